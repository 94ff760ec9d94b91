//! Running a part of a test.

use std::fs;

use crate::fixture::{Project, Run};

/// Makes every case fail in one cell and mode, so that each run says how many it graded.
fn graded(project: &Project, filter: (&str, &str)) -> u32 {
    let script: Vec<_> = (1..=200).map(|x| format!("{x}:1")).collect();
    let run = project.run(&[("SCRIPT", &script.join(" ")), filter]).fails_with(&[" graded cases"]);
    run.output.split(" graded cases").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn filters_choose_cells_modes_and_cases() {
    let project = Project::with_rows(200);
    assert_eq!(graded(&project, ("GOLDEN_THREADS", "3")), 800);
    assert_eq!(graded(&project, ("GOLDEN_WIDTHS", "4, 18")), 400);
    assert_eq!(graded(&project, ("GOLDEN_MODES", "floor")), 400);
    assert_eq!(graded(&project, ("GOLDEN_CASE", "1e2 +1")), 4);
    assert!((40..140).contains(&graded(&project, ("GOLDEN_SAMPLE", "10"))));
    project.run(&[("GOLDEN_SCALES", "2")]).fails_with(&["leave nothing"]);
    project.run(&[("GOLDEN_CASE", "5 5")]).fails_with(&["no case of add was graded"]);
}

#[test]
fn stripes_add_up_to_the_whole() {
    let project = Project::with_rows(200);
    let stripes = ["1/3", "2/3", "3/3"].map(|stripe| graded(&project, ("GOLDEN_STRIPE", stripe)));
    assert!(
        stripes.iter().sum::<u32>() == 800 && stripes.iter().all(|&graded| graded > 160),
        "{stripes:?}"
    );
}

#[test]
fn a_malformed_setting_is_an_error_that_names_it() {
    let project = Project::with_rows(3);
    for setting in [
        "STRIPE=0/2",
        "STRIPE=3/2",
        "STRIPE=2",
        "WIDTHS=4;6",
        "SCALES=,",
        "MODES=Nearest",
        "SAMPLE=0",
        "SAMPLE=10%",
        "THREADS=0",
        "TIMEOUT=-1",
        "TIMEOUT=5s",
        "MEMORY_LIMIT=1G",
        "UPDATE=please",
        "SEED=x",
        "CASES=-4",
        "CASE=two",
        "ISOLATE=2",
    ] {
        let (name, value) = setting.split_once('=').unwrap();
        project
            .run(&[(&format!("GOLDEN_{name}"), value)])
            .fails_with(&[&format!("GOLDEN_{name} is `{value}`")]);
    }
}

#[test]
#[cfg(unix)]
fn the_replay_command_runs_just_its_case() {
    let project = Project(tempfile::Builder::new().prefix("it's $HOME ").tempdir().unwrap());
    project.set_rows(20);
    let script = [("SCRIPT", "7:5 9:1")];
    let run =
        project.run(&script).fails_with(&["2 of 80", "only in cell (4, 0)", "only in mode Floor"]);
    let replay = run.output.lines().find_map(|line| line.trim().strip_prefix("replay")).unwrap();
    Run::of(project.command("sh", &script).args(["-c", replay]))
        .fails_with(&["1 of 1 graded", "add(7, 1)"]);
}

#[test]
fn regressions_run_beside_the_stored_cases() {
    let project = Project::with_rows(3);
    let variables = [("SCRIPT", "77:1"), ("REGRESSIONS", &project.path("mine"))];
    project.run(&variables).fails_with(&["mine: there are no regressions"]);
    fs::create_dir(project.path("mine")).unwrap();
    fs::write(project.path("mine/add.au"), "#gen_precision=1233\n77 3 80 // from a bug report")
        .unwrap();
    project.run(&variables).fails_with(&["1 of 16", "add(77, 3)", "from a bug report"]);
}
