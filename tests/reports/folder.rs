//! `GOLDEN_REPORT_DIR`, and merging what it holds.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, thread};

use decimal_golden::report::{Report, Status};
use tempfile::tempdir;

use crate::assert_has;
use crate::fixture::{CASES, LANES, MISSES};

const FAULTY: (&str, &str) = ("FAULTY", "1");
const ALL: u64 = CASES * LANES;

pub fn run(test: &str, folder: &Path, variables: &[(&str, &str)]) -> Output {
    let mut command = Command::new(env::current_exe().unwrap());
    for (name, _) in env::vars().filter(|(name, _)| name.starts_with("GOLDEN_")) {
        command.env_remove(name);
    }
    command.args(["--ignored", "--exact", &format!("fixture::{test}")]);
    command.env("GOLDEN_REPORT_DIR", folder).envs(variables.iter().copied()).output().unwrap()
}

/// The report in `folder`, whose four files must be just what a fresh merge gives.
#[track_caller]
fn written(folder: &Path) -> Report {
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let fresh = Report::merge_dir(folder).unwrap();
    assert_eq!(read("report.json"), fresh.to_json());
    assert_eq!(read("report.tsv"), fresh.to_tsv());
    assert_eq!(read("report.md"), fresh.to_markdown());
    assert_eq!(read("report.html"), fresh.to_html());
    fresh
}

/// The status, the graded cases and the failed ones.
fn outcome(report: &Report) -> (Status, u64, u64) {
    let tallies = || report.scores().map(|score| &score.tally);
    (
        report.status(),
        tallies().map(|tally| tally.graded()).sum(),
        tallies().map(|tally| tally.failed()).sum(),
    )
}

fn parts(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder.join("parts")).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn a_rerun_replaces_its_part() {
    let folder = tempdir().unwrap();
    assert!(!run("plain", folder.path(), &[FAULTY]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Failed, ALL, MISSES * LANES));
    assert!(run("plain", folder.path(), &[]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, ALL, 0));
}

#[test]
fn a_run_of_parts_only_leaves_no_old_report_and_merges_like_any_other() {
    let folder = tempdir().unwrap();
    run("plain", folder.path(), &[]);
    run("plain", folder.path(), &[FAULTY, ("GOLDEN_PARTS_ONLY", "1")]);
    for kind in ["json", "tsv", "md", "html"] {
        assert!(!folder.path().join(format!("report.{kind}")).exists(), "{kind}");
    }
    let merged = Report::merge_dir(folder.path()).unwrap();
    assert_eq!(outcome(&merged), (Status::Failed, ALL, MISSES * LANES));
    assert!(!run("plain", folder.path(), &[("GOLDEN_PARTS_ONLY", "perhaps")]).status.success());
    assert_has(&written(folder.path()).to_tsv(), "GOLDEN_PARTS_ONLY is `perhaps`");
}

#[test]
fn stripes_add_up_to_the_whole_run_and_a_missing_one_is_named() {
    let (whole, jobs) = (tempdir().unwrap(), tempdir().unwrap());
    run("plain", whole.path(), &[FAULTY]);
    for (job, stripe) in [("a", "1/3"), ("b/deeper", "3/3")] {
        run("plain", &jobs.path().join(job), &[FAULTY, ("GOLDEN_STRIPE", stripe)]);
    }
    assert_has(&Report::merge_dir(jobs.path()).unwrap().to_tsv(), "no result for stripe 2/3;");
    run("plain", &jobs.path().join("c"), &[FAULTY, ("GOLDEN_STRIPE", "2/3")]);
    assert_eq!(Report::merge_dir(jobs.path()).unwrap(), written(whole.path()));
}

#[test]
fn a_green_run_is_incomplete_until_every_stripe_and_width_is_in() {
    let folder = tempdir().unwrap();
    for (width, stripe) in [("6", "1/2"), ("6", "2/2"), ("9", "2/2")] {
        run("plain", folder.path(), &[("GOLDEN_WIDTHS", width), ("GOLDEN_STRIPE", stripe)]);
        assert_eq!(written(folder.path()).status(), Status::Incomplete);
    }
    run("plain", folder.path(), &[("GOLDEN_WIDTHS", "9"), ("GOLDEN_STRIPE", "1/2")]);
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, ALL, 0));
}

#[test]
fn runs_that_overlap_are_named_and_not_summed() {
    for other in [("GOLDEN_STRIPE", "1/2"), ("GOLDEN_SAMPLE", "2"), ("GOLDEN_SEED", "7")] {
        let folder = tempdir().unwrap();
        run("plain", folder.path(), &[other]);
        run("plain", folder.path(), &[]);
        let report = written(folder.path());
        assert_eq!(outcome(&report), (Status::Incomplete, ALL, 0), "{other:?}");
        assert_has(&report.to_tsv(), "overlaps a whole run");
    }
}

#[test]
fn a_full_set_of_stripes_wins_over_a_newer_stray_whose_failures_still_show() {
    let folder = tempdir().unwrap();
    for stripe in ["1/2", "2/2"] {
        run("plain", folder.path(), &[("GOLDEN_STRIPE", stripe)]);
    }
    run("plain", folder.path(), &[FAULTY, ("GOLDEN_STRIPE", "1/3")]);
    let report = written(folder.path());
    assert_eq!(outcome(&report), (Status::Failed, ALL, 0));
    assert_has(&report.to_tsv(), "a run in 3 stripes overlaps a run in 2 stripes");
}

#[test]
fn the_same_job_twice_counts_once_and_a_newer_pass_hides_no_failure() {
    let jobs = tempdir().unwrap();
    let [red, green, copy] = ["red", "green", "copy"].map(|job| jobs.path().join(job));
    run("plain", &red, &[FAULTY]);
    run("plain", &green, &[]);
    run("plain", &copy, &[]);
    assert_eq!(outcome(&Report::merge_dirs([&green, &copy]).unwrap()), (Status::Passed, ALL, 0));
    assert_eq!(outcome(&Report::merge_dirs([&red, &green]).unwrap()), (Status::Failed, ALL, 0));
}

#[test]
fn tests_that_share_a_name_are_kept_apart() {
    let folder = tempdir().unwrap();
    run("plain", folder.path(), &[FAULTY]);
    run("namesake", folder.path(), &[]);
    let report = written(folder.path());
    assert_eq!(outcome(&report), (Status::Failed, 2 * ALL, MISSES * LANES));
    assert_has(&report.to_string(), "adder (test 2)");
}

#[test]
fn gates_of_one_test_replace_each_other_only_if_their_subjects_are_the_same() {
    let folder = tempdir().unwrap();
    run("one_gate_for_each_cell", folder.path(), &[]);
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, ALL, 0));
}

#[test]
fn parallel_threads_and_processes_all_get_in() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| run("many", folder.path(), &[("GATES", "5")]));
        }
    });
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, 15 * ALL, 0));
}

#[test]
fn the_files_are_written_once_however_many_tests_a_process_runs() {
    let folder = tempdir().unwrap();
    assert!(run("one_after_another", folder.path(), &[]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, 3 * ALL, 0));
}

#[test]
fn children_write_nothing() {
    let folder = tempdir().unwrap();
    assert!(run("isolated", folder.path(), &[]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, 2 * ALL, 0));
}

#[test]
fn a_replay_leaves_the_report_alone() {
    let folder = tempdir().unwrap();
    run("plain", folder.path(), &[FAULTY]);
    let before = written(folder.path());
    assert!(run("plain", folder.path(), &[("GOLDEN_CASE", "10 1")]).status.success());
    assert_eq!(written(folder.path()), before);
}

#[test]
fn errors_make_the_report_red() {
    for (test, variables, wanted) in [
        ("unclaimed", &[][..], "does not claim sqrt"),
        ("plain", &[("GOLDEN_STRIPE", "5/4")], "GOLDEN_STRIPE is `5/4`"),
    ] {
        let folder = tempdir().unwrap();
        run("plain", folder.path(), &[]);
        run(test, folder.path(), variables);
        let report = written(folder.path());
        assert_eq!(report.status(), Status::Failed);
        assert_has(&report.to_tsv(), wanted);
    }
}

#[test]
fn a_baseline_passes_until_it_is_stale() {
    let (folder, baselines) = (tempdir().unwrap(), tempdir().unwrap());
    let baseline = ("BASELINE", baselines.path().to_str().unwrap());
    run("plain", folder.path(), &[FAULTY, baseline, ("GOLDEN_UPDATE", "1"), ("CI", "")]);
    run("plain", folder.path(), &[FAULTY, baseline]);
    let report = written(folder.path());
    assert_eq!(outcome(&report), (Status::Passed, ALL, MISSES * LANES));
    assert_has(&report.to_markdown(), "80 in a baseline");
    assert!(!run("plain", folder.path(), &[baseline]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Failed, ALL, 0));
}

#[test]
fn a_killed_test_takes_back_its_pass() {
    let folder = tempdir().unwrap();
    run("may_be_killed", folder.path(), &[]);
    assert_eq!(run("may_be_killed", folder.path(), &[("DIE", "1")]).status.code(), Some(9));
    assert!(!folder.path().join("report.md").exists());
    run("plain", folder.path(), &[]);
    let report = written(folder.path());
    assert_eq!(outcome(&report), (Status::Failed, ALL, 0));
    assert_has(&report.to_tsv(), "has not finished");
}

#[test]
fn the_report_is_not_left_to_a_later_test_that_was_killed() {
    let folder = tempdir().unwrap();
    assert!(run("outlives_a_killed_test", folder.path(), &[]).status.success());
    assert_eq!(outcome(&written(folder.path())), (Status::Failed, ALL, 0));
}

#[test]
fn a_damaged_part_is_named_and_a_deleted_one_is_forgotten() {
    let folder = tempdir().unwrap();
    run("plain", folder.path(), &[]);
    let part = parts(folder.path()).remove(0);
    fs::write(&part, &fs::read(&part).unwrap()[..500]).unwrap();
    assert!(run("namesake", folder.path(), &[]).status.success());
    let report = written(folder.path());
    assert_eq!(outcome(&report), (Status::Failed, ALL, 0));
    assert_has(&report.to_tsv(), part.to_str().unwrap());
    fs::remove_file(part).unwrap();
    run("namesake", folder.path(), &[]);
    assert_eq!(outcome(&written(folder.path())), (Status::Passed, ALL, 0));
}

#[test]
fn a_folder_that_cannot_serve_is_an_error() {
    let folder = tempdir().unwrap();
    assert_has(&Report::merge_dir(folder.path()).unwrap_err().to_string(), "no *.part.json");
    let file = folder.path().join("a file");
    fs::write(&file, "").unwrap();
    let output = run("plain", &file, &[]);
    assert!(!output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stdout), "GOLDEN_REPORT_DIR: ");
}
