//! The ratchet.

use std::fs;

use crate::fixture::{Project, Run};

const UPDATE: (&str, &str) = ("GOLDEN_UPDATE", "1");
const KNOWN: &str = "3:2 12:panic 20:abort";
const LISTED: [&str; 3] = [
    "(4, 0) Floor | 3 1 | wrong value | 2",
    "(4, 0) Floor | 12 1 | panic",
    "(4, 0) Floor | 20 1 | crash",
];

impl Project {
    fn adopted() -> Self {
        let project = Self::with_rows(20);
        project.ratchet(KNOWN, &[UPDATE]).passes();
        project
    }

    fn ratchet(&self, script: &str, more: &[(&str, &str)]) -> Run {
        self.run(&[&[("SCRIPT", script), ("BASELINE", &self.path("known"))], more].concat())
    }

    fn file(&self) -> String {
        self.path("known/adder.add.baseline")
    }

    fn entries(&self) -> Vec<String> {
        let text = fs::read_to_string(self.file()).unwrap_or_default();
        text.lines().filter(|line| !line.starts_with(['#', '/'])).map(Into::into).collect()
    }
}

#[test]
fn only_an_update_writes_and_then_the_same_failures_pass() {
    let project = Project::with_rows(20);
    project.ratchet(KNOWN, &[]).fails_with(&["3 of 80", "GOLDEN_UPDATE=1"]);
    assert!(!fs::exists(project.path("known")).unwrap());
    project.ratchet(KNOWN, &[UPDATE]).passes();
    assert_eq!(project.entries(), LISTED);
    project.ratchet(KNOWN, &[]).passes();
    project.ratchet("", &[UPDATE]).passes();
    assert_eq!(fs::read_dir(project.path("known")).unwrap().count(), 0);
}

#[test]
fn any_change_in_either_direction_is_red() {
    let project = Project::adopted();
    project
        .ratchet("3:2 12:panic 20:abort 5:1", &[])
        .fails_with(&["1 of 80 graded cases failed, besides 3 in the baseline", "add(5, 1)"]);
    project.ratchet("3:3 12:panic 20:abort", &[]).fails_with(&["got worse", "add(3, 1)"]);
    project.ratchet("3:2 12:1 20:abort", &[]).fails_with(&["in another way", "add(12, 1)"]);
    project.ratchet("3:1 12:panic 20:abort", &[]).fails_with(&["stale", LISTED[0]]);
    project.ratchet("3:2 20:abort", &[]).fails_with(&["stale", LISTED[1]]);
    project.set_rows(19);
    project.ratchet(KNOWN, &[]).fails_with(&["stale", LISTED[2]]);
    assert_eq!(project.entries(), LISTED);
}

#[test]
fn a_filtered_run_neither_drops_nor_condemns_what_it_did_not_run() {
    let project = Project::adopted();
    for filter in [("GOLDEN_CASE", "4 1"), ("GOLDEN_WIDTHS", "6"), ("GOLDEN_MODES", "HalfToEven")] {
        project.ratchet("", &[filter]).passes();
        project.ratchet("", &[filter, UPDATE]).passes();
        assert_eq!(project.entries(), LISTED);
    }
    project.ratchet("", &[("GOLDEN_CASE", "3 1")]).fails_with(&["1 of the entries", "stale"]);
    project.ratchet("", &[("GOLDEN_CASE", "3 1"), UPDATE]).passes();
    assert_eq!(project.entries(), LISTED[1..]);
}

#[test]
fn a_baseline_as_people_edit_it_means_the_same() {
    let project = Project::with_rows(20);
    fs::create_dir(project.path("known")).unwrap();
    let edited = "\u{feff}#format=1\r\n\r\n(4, 0)  Floor|2e1\t1|crash // reported\r\n(4, 0) Floor | +3 1 | wrong value | 2.0\r\n\
        (4, 0) Floor | 12 1 | panic\r\n(4, 0) Floor | 12 1 | panic\r\n(57, 0) Floor | 1 1 | hang";
    fs::write(project.file(), edited).unwrap();
    project.ratchet(KNOWN, &[]).passes();
}

#[test]
fn a_damaged_or_newer_baseline_is_an_error_and_is_left_alone() {
    let project = Project::adopted();
    for (text, message) in [
        ("#format=2\n", ":1: this baseline has format 2"),
        ("#format=1\r// old\rFloor | 3 1 | hang\r", ":1: the lines end in CR alone"),
        ("#format=1\n<<<<<<< HEAD\n", ":2: `<<<<<<< HEAD` is not"),
    ] {
        fs::write(project.file(), text).unwrap();
        project.ratchet(KNOWN, &[UPDATE]).fails_with(&[message]);
        assert_eq!(fs::read_to_string(project.file()).unwrap(), text);
    }
}

#[test]
fn listed_crashes_do_not_count_toward_stopping() {
    let (project, script) = (Project::with_rows(20), "2:abort 4:abort 6:abort 8:abort");
    project.ratchet(script, &[UPDATE, ("GOLDEN_THREADS", "1")]).fails_with(&["not run"]);
    project.ratchet(script, &[UPDATE]).passes();
    project.ratchet(script, &[]).passes();
}
