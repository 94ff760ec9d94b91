//! What `test` and `report` say of adapters that keep to the protocol.

use crate::Folder;

const MUL: &str = "functions = ['mul']\n";

#[test]
fn every_style_of_answering_gets_the_same_verdict() {
    let counts = |habit| {
        let folder = Folder::with_subject(habit, "functions = ['mul', 'div']\nsample = 5\n");
        folder.run("test subject.toml").expect(0, &[]).stdout
    };
    let plain = counts("none");
    for habit in ["eager", "windows", "shouts", "queries"] {
        assert_eq!(counts(habit), plain, "{habit}");
    }
}

#[test]
fn requests_are_spelt_as_the_manual_says() {
    let claim =
        "[[claim]]\nfunction = 'div'\nmode = 'Floor'\noperands = ['fixed(scale=0,width=3)', '_']\n";
    let folder = Folder::with_subject("records", claim);
    folder.run("test subject.toml --case '7 -1.50'").expect(0, &[]);
    let formats =
        "fixed(width = 3, scale = 0);fixed(width = 6, scale = 2);fixed(width = 6, scale = 2)";
    assert!(folder.read("requests").starts_with(&format!("div\tFloor\t{formats}\t7\t-1.50\n\n")));
}

#[test]
fn a_wrong_rounding_fails_replays_and_settles_in_a_baseline() {
    let folder = Folder::with_subject("truncates", MUL);
    let run =
        folder.run("test subject.toml --junit out/junit.xml").expect(1, &["wrong value", "Floor"]);
    assert!(folder.read("out/junit.xml").contains("<failure"));
    folder.shell(run.replay()).expect(1, &["1 of 1 "]);
    folder.replace("subject.toml", MUL, &format!("{MUL}baseline = 'known'\n"));
    folder.shell("CI=true decimal-golden test subject.toml --update").expect(2, &["refused"]);
    folder.run("test subject.toml --update").expect(0, &[]);
    folder
        .shell("mkdir elsewhere; cd elsewhere; decimal-golden test ../subject.toml")
        .expect(0, &[]);
    folder.replace("subject.toml", "truncates", "none");
    folder.run("test subject.toml").expect(1, &["baseline"]);
}

#[test]
fn a_result_that_depends_on_its_neighbours_is_found_and_replayed_with_them() {
    let folder = Folder::with_subject("forgets", MUL);
    let run = folder
        .run("test subject.toml")
        .expect(1, &["unstable", "0 among other cases, but alone an error"]);
    assert_eq!(run.replay().matches(';').count(), 1, "{}", run.replay());
    folder.shell(run.replay()).expect(1, &["unstable"]);
}

#[test]
fn the_answer_is_rounded_into_the_reported_type() {
    let folder = Folder::with_subject("reports", &format!("{MUL}result = 'reported'\n"));
    folder.run("test subject.toml").expect(0, &[]);
    folder.replace("adapter.py", "width = 5, scale = 1", "width = 6, scale = 2");
    folder.run("test subject.toml").expect(1, &["wrong value"]);
    folder.replace("subject.toml", "'reports'", "'none'");
    folder.run("test subject.toml").expect(2, &["a reply has no format"]);
}

#[test]
fn a_refused_pair_of_types_is_a_finding_of_its_own() {
    let operands = "operands = [['fixed(width = 4, scale = 2)', '_'], '_']\nsample = 10\n";
    let folder = Folder::with_subject("refuses-types", &format!("{MUL}{operands}"));
    folder.run("test subject.toml").expect(1, &["refused types", "no such operator"]);
}

#[test]
fn a_domain_keeps_other_cases_from_the_adapter() {
    let folder = Folder::with_subject(
        "records",
        &format!("{MUL}domain = '0 < x <= 50 and abs(y) > 1 or y == 0'\n"),
    );
    folder.run("test subject.toml").expect(0, &[]);
    let requests = folder.read("requests");
    let operands =
        |line: &str| line.split('\t').skip(3).map(|text| text.parse().unwrap()).collect();
    let cases: Vec<Vec<f64>> =
        requests.lines().filter(|line| !line.is_empty()).map(operands).collect();
    assert!(
        cases
            .iter()
            .all(|case| 0.0 < case[0] && case[0] <= 50.0 && case[1].abs() > 1.0 || case[1] == 0.0)
    );
    assert!(cases.iter().any(|case| case[1] < -1.0) && cases.iter().any(|case| case[0] < 0.0));
}

#[test]
fn a_family_names_the_cell_that_fails() {
    let folder =
        Folder::with_subject("none", &format!("{MUL}cells = [[6, 2], [7, 3]]\nsample = 5\n"));
    folder.replace("subject.toml", "width = 6, scale = 2", "width = WIDTH, scale = SCALE");
    folder.run("test subject.toml").expect(1, &["(7, 3)"]);
    folder.run("test subject.toml --scales 2").expect(0, &[]);
    // A flag wins over its variable.
    folder.shell("GOLDEN_SCALES=2 decimal-golden test subject.toml --scales 3").expect(1, &[]);
}

#[test]
fn stripes_merge_into_the_whole_run() {
    let folder = Folder::with_subject("truncates", MUL);
    folder.run("test subject.toml --report-dir whole").expect(1, &[]);
    for stripe in 1..=2 {
        folder
            .run(&format!("test subject.toml --stripe {stripe}/2 --report-dir part{stripe}"))
            .expect(1, &[]);
    }
    folder.run("report part1 part2 --out merged").expect(1, &["mul"]);
    assert_eq!(folder.read("merged/report.tsv"), folder.read("whole/report.tsv"));
    folder.replace("subject.toml", "truncates", "none");
    folder.run("test subject.toml --report-dir mended").expect(0, &[]);
    folder.run("report mended --since whole").expect(0, &["fixed"]);
}

#[test]
fn init_writes_a_short_adapter_that_passes_and_overwrites_nothing() {
    for language in ["python", "javascript", "decimal.js", "java", "go", "c", "csharp", "sql"] {
        let folder = Folder::new();
        folder.run(&format!("init {language}")).expect(0, &["decimal-golden test"]);
        let lines = folder.shell("cat [aA]dapter.*[!j] | wc -l").stdout;
        assert!(lines.trim().parse::<u32>().unwrap() <= 30, "{language}: {lines}");
        decimal_golden::SubjectFile::read(folder.0.path().join("subject.toml")).unwrap();
        if matches!(language, "python" | "c") {
            folder.run("test subject.toml --sample 100").expect(0, &[]);
        }
        folder.run("init python").expect(2, &["exists already"]);
    }
}

#[test]
fn a_bad_setting_is_named_as_it_was_given() {
    let folder = Folder::with_subject("none", &format!("{MUL}baseline = 'known'\n"));
    folder.write("known/file", "");
    for line in [
        "test --sample x",
        "test --stripe 3/2",
        "test --cases many",
        "test --case '1 2 3'",
        "test --memory-limit 0",
        "test --modes Floor",
        "test --report-dir known/file",
        "test --update",
        "cases add --seed x",
    ] {
        let flag = line.split(' ').find(|word| word.starts_with("--")).unwrap();
        let run = folder.shell(&format!("CI=1 decimal-golden {line}")).expect(2, &[flag]);
        assert!(!run.text.contains("GOLDEN_"), "{}", run.text);
    }
    let with_variable = |flags| folder.shell(&format!("GOLDEN_SEED=x decimal-golden test {flags}"));
    with_variable("--sample 9").expect(2, &["GOLDEN_SEED is `x`"]);
    with_variable("--seed y").expect(2, &["--seed is `y`"]);
    with_variable("--seed 1 --sample 9").expect(0, &["narrowed by --sample=9"]);
}
