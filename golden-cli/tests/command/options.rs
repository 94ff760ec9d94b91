//! The keys that change what is asked. Each test fails if its key is read and then ignored.

use crate::{Folder, Run};

fn graded(habit: &str, more: &str) -> Run {
    let folder = Folder::new();
    folder.write("adapter.py", include_str!("three_digits.py"));
    let declared = format!(
        "name = 'three'\ncommand = ['python3', 'adapter.py', '{habit}']\n\
         limits = 'significant(digits = 3, min_exponent = -40, max_exponent = 40)'\n\
         mode = 'HalfToEven'\noverflow = 'Error'\n"
    );
    folder.write("subject.toml", &(declared + more));
    folder.run("test subject.toml")
}

#[test]
fn exhaustive_proves_a_format_too_large_for_the_default() {
    assert!(!graded("right", "functions = ['sqrt']").expect(0, &[]).text.contains("100%="));
    graded("right", "functions = ['sqrt']\nexhaustive = true").expect(0, &["100%="]);
}

#[test]
fn identities_are_checked() {
    let more = "functions = ['sqrt']\nidentities = true\ncases = 50";
    graded("right", more).expect(0, &[]);
    graded("flawed", more).expect(1, &["breaks sqrt(x)² = x"]);
}

#[test]
fn a_search_asks_more_cases() {
    let cases = |search| {
        let more = format!("functions = ['ln']\nwithin_ulps = 1\ncases = 10\nsearch = {search}");
        let run = graded("right", &more).expect(0, &[]);
        let (_, count) = run.text.split_once("PASSED: 0 of ").unwrap();
        count.split(' ').next().unwrap().replace(',', "").parse::<u64>().unwrap()
    };
    assert!(cases(5000) > cases(0) + 1000);
}

#[test]
fn a_float_can_stand_for_its_shortest_digits() {
    let more =
        "functions = ['convert']\noperands = ['binary(bits = 53)']\ndomain = '1e-20 < x < 1e20'\n";
    graded("right", more).expect(1, &["wrong value"]);
    graded("right", &format!("{more}float = 'shortest'")).expect(0, &[]);
}

#[test]
#[cfg(not(feature = "differential"))]
fn differential_without_its_feature_is_refused_before_any_grading() {
    let run = graded("flawed", "functions = ['ln']\ndifferential = true");
    assert_eq!(run.expect(2, &["subject.toml:7", "--features differential"]).stdout, "");
}

#[test]
#[cfg(feature = "differential")]
fn differential_takes_the_place_of_the_usual_run() {
    let run = |more| graded("flawed", &format!("functions = ['ln']\ncases = 300\n{more}"));
    let usual = run("").expect(1, &[]).stdout;
    let total = usual.lines().last().unwrap();
    run("differential = true").expect(1, &["// differential: three", total]);
}
