//! The engine's modules import each other in one direction only.

use std::fs;
use std::path::Path;

/// Each may use only those before it.
const LAYERS: [&str; 15] = [
    "sorting", "verdict", "error", "files", "number", "format", "function", "cases", "subject",
    "grade", "report", "run", "runners", "private", "bench",
];

/// The first segment of each `crate::` path in the code under `path`, with its file.
fn imports(path: &Path, found: &mut Vec<(String, String)>) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| imports(&entry.unwrap().path(), found));
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for (start, _) in
            line.match_indices("crate::").filter(|&(at, _)| !line[..at].ends_with('$'))
        {
            let rest = &line[start + "crate::".len()..];
            let segment = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            found.push((segment.into(), path.display().to_string()));
        }
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden-core/src");
    for (height, layer) in LAYERS.iter().enumerate() {
        let (folder, mut found) = (source.join(layer), Vec::new());
        let path = if folder.is_dir() { folder } else { folder.with_extension("rs") };
        assert!(path.exists(), "there is no module {layer}");
        imports(&path, &mut found);
        // Exported macros live at the root, wherever they are defined.
        let is_a_macro =
            |name: &str| name.starts_with("__golden") || name.is_empty() && *layer == "private";
        found.retain(|(name, _)| !LAYERS[..=height].contains(&&**name) && !is_a_macro(name));
        assert!(found.is_empty(), "{layer} reaches upward: {found:?}");
    }
}
