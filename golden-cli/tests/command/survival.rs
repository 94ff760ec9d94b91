//! Adapters that misbehave on the one case mul(7.77, 1), which stands among others.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ExitStatus};
use std::time::Duration;
use std::{fs, thread};

use crate::{Folder, Run};

fn folder(habit: &str) -> Folder {
    let folder =
        Folder::with_subject(habit, "functions = ['mul']\nregressions = 'own'\nsample = 10\n");
    folder.write(
        "own/mul.au",
        "#gen_precision=1233\n1.11 2 2.22\n2.22 3 6.66\n7.77 1 7.77\n3.33 2 6.66\n1.5 3 4.5\n",
    );
    folder
}

fn test(habit: &str, flags: &str) -> Run {
    folder(habit).run(&format!("test subject.toml {flags}"))
}

/// Only the guilty case fails, and its replay fails again.
#[track_caller]
fn blames_the_case(habit: &str, flags: &str, phrases: &[&str]) {
    let folder = folder(habit);
    let run = folder
        .run(&format!("test subject.toml {flags}"))
        .expect(1, phrases)
        .expect(1, &["mul(7.77, 1)", " 1 of "]);
    folder.shell(run.replay()).expect(1, phrases);
}

#[test]
fn a_crash_is_one_failed_case_with_its_stderr() {
    blames_the_case("aborts", "", &["crash", "SIGABRT", "last words"]);
}

#[test]
fn a_hang_is_one_failed_case() {
    blames_the_case("spins", "--timeout 0.3", &["hang", "still computing"]);
}

#[test]
fn runaway_memory_is_one_failed_case() {
    blames_the_case("grows", "--memory-limit 100", &["runaway memory"]);
}

#[test]
fn a_reply_that_is_no_number_is_one_failed_case() {
    blames_the_case("garbles", "", &["printer", "7,77"]);
}

#[test]
fn a_line_too_many_is_an_error_and_no_verdict() {
    let text = test("chats", "").expect(2, &["too many lines", "`debug`", "last words"]).text;
    let number = test("counts", "").expect(2, &["too many lines"]).text;
    assert!(!(text + &number).contains("wrong value"));
}

#[test]
fn a_line_too_few_is_an_error_and_no_verdict() {
    let run = test("omits", "--timeout 1").expect(2, &["too few replies", "last words"]);
    assert!(!run.text.contains("wrong value"), "{}", run.text);
}

#[test]
fn replies_in_another_order_are_an_error_and_no_verdict() {
    let run = test("reverses", "").expect(2, &["out of order"]);
    assert!(!run.text.contains("wrong value"), "{}", run.text);
}

#[test]
fn one_swapped_pair_is_an_error_and_no_verdict() {
    for habit in ["swaps", "swaps-and-truncates"] {
        let run = test(habit, "").expect(2, &["out of order", "mul(7.77, 1)", "mul(3.33, 2)"]);
        assert!(!run.text.contains("wrong value"), "{}", run.text);
    }
}

#[test]
fn a_library_that_is_wrong_alone_too_has_swapped_nothing() {
    let folder = folder("none");
    folder.write("own/mul.au", "#gen_precision=1233\n7.77 1 7.77\n3.33 2 6.66\n");
    let crossed = "    if operands in [('7.77', '1'), ('3.33', '2')]:\n        \
                   return '6.66' if operands[1] == '1' else '7.77'\n    scale =";
    folder.replace("adapter.py", "    scale =", crossed);
    folder.run("test subject.toml").expect(1, &["wrong value", " 2 of "]);
}

#[test]
fn an_adapter_that_never_flushes_is_told_to() {
    test("hoards", "--case '2 3' --timeout 1").expect(2, &["Flush stdout"]);
}

#[test]
fn a_start_that_takes_longer_than_the_timeout_is_no_hang() {
    test("dawdles", "--case '2 3' --timeout 0.1").expect(0, &[]);
}

#[test]
fn a_crash_that_no_case_causes_is_blamed_on_none() {
    test("tires", "").expect(2, &["no case causes on its own"]);
}

#[test]
fn a_batch_that_is_late_only_because_each_case_is_slow_is_graded() {
    let test = |habit, more| {
        Folder::with_subject(habit, &format!("functions = ['mul']\n{more}"))
            .run("test subject.toml")
    };
    test("plods", "timeout = 1\nsample = 2").expect(0, &[]);
    test("stalls", "timeout = 5\nsample = 5").expect(2, &["no case causes on its own"]);
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    let folder = folder("none");
    folder.write("adapter.py", "import no_such_module");
    folder.run("test subject.toml").expect(2, &["no_such_module", "no request at all"]);
    folder.write("adapter.py", "");
    folder.run("test subject.toml").expect(2, &["exited with 0"]);
    folder.write("adapter.py", "while True: print('1' * 10000, end='')");
    folder.run("test subject.toml").expect(2, &["bytes in one line"]);
    folder.replace("subject.toml", "python3", "no-such-python");
    folder.run("test subject.toml").expect(2, &["`no-such-python` cannot be run"]);
}

fn wait_until(what: &str, is_done: impl Fn() -> bool) {
    let mut looks = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(20)));
    assert!(looks.any(|_| is_done()), "it never happened that {what}");
}

/// Stops a run whose adapter sleeps, and gives how it ended once all that it started has ended too.
fn stopped(stop: impl Fn(&mut Child)) -> ExitStatus {
    let folder = folder("sleeps");
    // A background job inherits an order to ignore SIGINT, which a terminal's job does not have.
    let line = "exec env --default-signal=INT decimal-golden test subject.toml --timeout 600";
    let mut run = folder.command(line).process_group(0).spawn().unwrap();
    wait_until("the adapter slept", || folder.0.path().join("asleep").exists());
    let is_alive = |pid: &str| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
    };
    let pids = folder.read("pids");
    assert_eq!(pids.split_whitespace().filter(|pid| is_alive(pid)).count(), 3);
    stop(&mut run);
    let status = run.wait().unwrap();
    wait_until("all three ended", || !pids.split_whitespace().any(is_alive));
    status
}

#[test]
fn no_descendant_outlives_a_killed_run() {
    stopped(|run| run.kill().unwrap());
}

#[test]
fn ctrl_c_ends_the_run_with_no_verdict_and_all_that_it_started() {
    // As a terminal does, this signals the whole of the job's process group.
    let status = stopped(|run| {
        drop(Folder::new().shell(&format!("kill -INT -{}", run.id())).expect(0, &[]))
    });
    assert_eq!(status.signal(), Some(2));
}
