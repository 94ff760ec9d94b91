//! Reading one vector file.

use std::fs::File;

use decimal_golden::Error;
use decimal_golden::series::GoldenVector;
use serde_json::json;
use tempfile::tempdir;

use crate::{assert_says, changed, document, write};

fn load(content: impl AsRef<[u8]>) -> Result<GoldenVector, Error> {
    GoldenVector::load(write(tempdir().unwrap().path(), "one.json", content))
}

#[test]
fn a_plain_vector_opens_however_it_was_saved() -> Result<(), Error> {
    let pretty = format!("{:#}", document());
    for text in [&pretty, &format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n"))] {
        let vector = load(text)?;
        assert_eq!(vector.input()?, [1.0, 2.0, 4.0]);
        assert_eq!(vector.expected_output_single()?, [None, Some(1.5), Some(3.0)]);
        assert_eq!((vector.param::<usize>("period")?, vector.warmup_samples), (2, 2));
        assert_eq!((&*vector.metadata.source, &*vector.metadata.provenance), ("paper", "sums"));
    }
    Ok(())
}

#[test]
fn inputs_have_names_and_channels_warm_up_apart() -> Result<(), Error> {
    let vector = load(changed(json!({
        "input": {"low": [1, 2, 3], "high": [4, 5, 6]},
        "expected_output": [[7, 8, 9], [null, null, 10]],
        "warmup_samples": 3
    })))?;
    assert_eq!(vector.input_named("high")?, [4.0, 5.0, 6.0]);
    assert_eq!(vector.expected_output()[1].samples, [None, None, Some(10.0)]);
    assert_says(vector.input().unwrap_err(), "pick one with `input_named`");
    assert_says(vector.input_named("open").unwrap_err(), "`low`");
    assert_says(vector.expected_output_single().unwrap_err(), "has 2 channels");
    assert_says(vector.grade(vec![7.0, 8.0, 9.0], 1e-6).unwrap_err(), "has 1 channel");
    assert_says(vector.param::<usize>("length").unwrap_err(), "no `length`; it has `period`");
    assert_says(vector.param::<bool>("period").unwrap_err(), "`params.period`");
    Ok(())
}

#[test]
fn nan_and_infinity_are_read_quoted_or_bare_and_text_stays_text() -> Result<(), Error> {
    let note = r#"a "NaN", -Infinity \"#;
    let quoted = changed(json!({
        "params": {"note": note},
        "input": [null, "NaN", "-Infinity"],
        "expected_output": [null, "NaN", "Infinity"]
    }));
    let bare = quoted.replace(r#""NaN","-Infinity""#, "NaN,-Infinity");
    let bare = bare.replace(r#""NaN","Infinity""#, "NaN,Infinity");
    for vector in [load(quoted)?, load(bare)?] {
        assert_eq!(format!("{:?}", vector.input()?), "[NaN, NaN, -inf]");
        assert_eq!(
            format!("{:?}", vector.expected_output_single()?),
            "[None, Some(NaN), Some(inf)]"
        );
        assert_eq!(vector.param::<String>("note")?, note);
    }
    Ok(())
}

#[test]
fn a_whole_parameter_may_have_a_point() -> Result<(), Error> {
    let vector = load(changed(json!({"params": {"whole": 14.0, "half": 14.5}})))?;
    assert_eq!(vector.param::<usize>("whole")?, 14);
    assert_says(vector.param::<usize>("half").unwrap_err(), "14.5");
    Ok(())
}

#[test]
fn samples_are_read_to_the_last_bit() -> Result<(), Error> {
    let samples: Vec<f64> = (1..200).map(|n| f64::from(n).exp()).collect();
    let fields = json!({"input": samples, "expected_output": samples, "warmup_samples": 0});
    assert_eq!(load(changed(fields))?.input()?, samples);
    Ok(())
}

#[test]
fn a_bad_field_is_named_with_its_file() {
    for (fields, message) in [
        (json!({"metadata": {"indicator": "sma"}}), "`metadata.provenance` is missing"),
        (json!({"metadata": {"provenance": " "}}), "`metadata.provenance` is \" \""),
        (json!({"metadata": {"provenance": "sums"}}), "`metadata.indicator` is missing"),
        (json!({"params": null}), "`params` is missing"),
        (json!({"input": []}), "`input` is []"),
        (json!({"input": {}}), "`input` is {}"),
        (json!({"input": [1, "2,5", 4]}), "`input[1]` is \"2,5\""),
        (json!({"input": {"a": [1, 2, 3], "b": [1, 2]}}), "`input.b` has 2 samples"),
        (
            json!({"expected_output": [null, 1]}),
            "`expected_output` has 2 samples and `input` has 3",
        ),
        (json!({"expected_output": [[null, 1, 2], [1]]}), "`expected_output[1]` has 1 samples"),
        (json!({"expected_output": [null, 1, null]}), "`expected_output[2]` is null after"),
        (json!({"expected_output": [null, null, null]}), "`expected_output` is all null"),
        (json!({"output_names": ["a", "b"]}), "`output_names` is"),
        (json!({"warmup_samples": 0}), "`warmup_samples` is 0; it should be 2"),
        (json!({"warmup_samples": 1}), "`warmup_samples` is 1; it should be 2"),
        (json!({"warmup_samples": 3}), "`warmup_samples` is 3; it should be 2"),
        (json!({"warmup_samples": null}), "`warmup_samples` is missing"),
    ] {
        assert_says(load(changed(fields)).unwrap_err(), &format!("one.json: {message}"));
    }
}

#[test]
fn a_file_that_is_not_a_vector_is_refused() {
    let text = document().to_string();
    for end in 0..text.len() {
        assert_says(load(&text[..end]).unwrap_err(), "one.json");
    }
    assert_says(load(text.replacen('{', r#"{"input":[],"#, 1)).unwrap_err(), "duplicate field");
    assert_says(load(text.replace("1.5", "1e999")).unwrap_err(), "out of range");
    assert_says(load("version https://git-lfs").unwrap_err(), "git lfs pull");
    assert_says(load(b"\xff\xfe{\0").unwrap_err(), "save it as UTF-8");
    assert_says(GoldenVector::load("absent.json").unwrap_err(), "absent.json");

    let folder = tempdir().unwrap();
    let huge = folder.path().join("huge.json");
    File::create(&huge).unwrap().set_len(65 << 20).unwrap();
    assert_says(GoldenVector::load(huge).unwrap_err(), "64 MiB");
}
