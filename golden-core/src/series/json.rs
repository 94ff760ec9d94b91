//! Turns a file into JSON values.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

const MAX_MEBIBYTES: u64 = 64;

pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    let text = read_text(path)?;
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err("a vector is one JSON object, but this file does not start with `{`; \
                    mend or remove it, or run `git lfs pull` if it is an LFS pointer"
            .to_owned());
    }
    serde_json::from_str(&quote_non_finite(text))
        .map_err(|error| format!("{error}; mend the JSON or generate the file again"))
}

fn read_text(path: &Path) -> Result<String, String> {
    let unreadable = |error| format!("{error}; check the path of the vector");
    let file = File::open(path).map_err(unreadable)?;
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(format!("a vector may take {MAX_MEBIBYTES} MiB at most; split the series"));
    }
    String::from_utf8(bytes).map_err(|_| "this is not UTF-8; save it as UTF-8".to_owned())
}

/// Makes strings of the bare `NaN`, `Infinity` and `-Infinity` that Python writes and JSON forbids.
fn quote_non_finite(text: &str) -> String {
    let mut quoted = String::with_capacity(text.len());
    let mut in_string = false;
    for piece in text.split_inclusive('"') {
        if in_string {
            quoted.push_str(piece);
            let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
            in_string = backslashes % 2 == 1;
        } else {
            let piece = piece.replace("NaN", r#""NaN""#).replace("Infinity", r#""Infinity""#);
            quoted.push_str(&piece.replace(r#"-"Infinity"#, r#""-Infinity"#));
            in_string = true;
        }
    }
    quoted
}
