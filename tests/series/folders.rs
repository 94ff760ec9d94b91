//! Running over a folder.

use std::collections::BTreeSet;

use decimal_golden::series::{GoldenVector, Vectors};
use serde_json::json;
use tempfile::tempdir;

use crate::operators::sma;
use crate::{VECTORS, assert_says, changed, document, write};

#[test]
fn the_talib_vectors_all_load_and_say_where_they_came_from() {
    let vectors = Vectors::in_folder(VECTORS).load().unwrap();
    let indicators: BTreeSet<_> = vectors.iter().map(|vector| &vector.metadata.indicator).collect();
    assert!(vectors.len() >= 55 && indicators.len() >= 27);
    for GoldenVector { metadata, .. } in &vectors {
        assert_eq!(metadata.source, "talib");
        assert!(metadata.version.starts_with(|first: char| first.is_ascii_digit()));
    }
}

#[test]
fn a_new_file_is_noticed_and_stray_ones_are_not() {
    let folder = tempdir().unwrap();
    let vectors = Vectors::in_folder(folder.path());
    assert_says(vectors.check(sma).unwrap_err(), "no `.json` file");

    write(folder.path(), "good.json", document().to_string());
    write(folder.path(), "notes.txt", "");
    write(folder.path(), "._good.json", "");
    assert_eq!(vectors.check(sma), Ok(1));

    write(folder.path(), "deeper/new.JSON", changed(json!({"expected_output": [null, 1.5, 9]})));
    let report = vectors.check(sma).unwrap_err();
    assert_says(&report, "1 of 2 vectors failed");
    assert_says(&report, "new.JSON (paper 1)");
    assert_says(&report, "[2] expected 9.0, got 3.0");

    write(folder.path(), "broken.json", "{");
    assert_says(vectors.check(sma).unwrap_err(), "broken.json");
}

#[test]
fn an_indicator_that_no_vector_has_is_an_error() {
    let vectors = Vectors::in_folder(format!("{VECTORS}/sma")).indicator("smaa");
    assert_says(vectors.check(sma).unwrap_err(), "`smaa`; use one of `sma`");
}

#[test]
fn a_panic_or_an_error_fails_only_its_own_vector() {
    let moody = |vector: &GoldenVector| match vector.param("period") {
        Ok(5) => panic!("too short"),
        Ok(20) => vector.param("absent"),
        _ => sma(vector),
    };
    let report = Vectors::in_folder(format!("{VECTORS}/sma")).check(moody).unwrap_err();
    assert_says(&report, "2 of 3 vectors failed");
    assert_says(&report, "the operator panicked");
    assert_says(&report, "\n`params` has no `absent`");
}
