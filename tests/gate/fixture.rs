//! Runs one gate in a process of its own, so that a test can set its environment and read all it prints.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use decimal_golden::{Function, Gate, GoldenSubject, golden_subject};
use tempfile::TempDir;

/// Adds whole numbers in cells (4, 0) and (6, 0), and does what `SCRIPT` says where `x` is named in it.
struct Adder<const WIDTH: u32, const SCALE: u32>;

#[golden_subject(name = "adder", modes = [HalfToEven, Floor], overflow = Absent,
                 limits = fixed(width = WIDTH, scale = SCALE), cells = [(4, 0), (6, 0)])]
impl<const WIDTH: u32, const SCALE: u32> Adder<WIDTH, SCALE> {
    fn add(x: i64, y: i64, mode: decimal_golden::RoundingMode) -> Option<i64> {
        let script = env::var("SCRIPT").unwrap_or_default();
        let action = script.split(' ').find_map(|step| step.strip_prefix(&format!("{x}:")));
        let is_scripted = WIDTH == 4 && mode == decimal_golden::RoundingMode::Floor;
        Some(x + y + action.filter(|_| is_scripted).map_or(0, act))
            .filter(|sum| sum.abs() < 10i64.pow(WIDTH))
    }
}

/// Misbehaves, or gives the error to add.
fn act(action: &str) -> i64 {
    fn descend(depth: u64) -> u64 {
        if depth == u64::MAX { 0 } else { std::hint::black_box(descend(depth + 1)) + 1 }
    }
    match action {
        "spin" => loop {
            std::hint::spin_loop();
        },
        "block" => loop {
            fs::write(env::var("PID_FILE").unwrap(), std::process::id().to_string()).unwrap();
            thread::sleep(Duration::MAX);
        },
        "hoard" => loop {
            std::hint::black_box(vec![1u8; 1 << 20].leak());
        },
        "abort" => std::process::abort(),
        "exit" => std::process::exit(0),
        "recurse" => descend(0) as i64,
        "panic" => panic!("as scripted"),
        "nap" => {
            thread::sleep(Duration::from_millis(1100));
            0
        }
        "chatter" => {
            println!("{{\"Done\": null}}\ntest result: ok");
            eprintln!("{}", "noise".repeat(50_000));
            0
        }
        error => error.parse().unwrap(),
    }
}

/// The gate that [`Project`] runs. With nothing set, the adder is correct.
#[test]
fn adder() {
    let mut gate = Gate::new(Adder::subjects()).isolated();
    if env::var_os("PID_FILE").is_some() {
        gate = gate.cases(0);
    }
    if let Ok(folder) = env::var("BASELINE") {
        gate = gate.baseline(folder);
    }
    if let Ok(folder) = env::var("REGRESSIONS") {
        gate = gate.regressions(folder);
    }
    gate.assert(Function::Add);
}

/// A folder whose `add.au` asks x + 1, for x from 1 up.
pub struct Project(pub TempDir);

pub struct Run {
    pub passed: bool,
    pub output: String,
}

impl Project {
    pub fn with_rows(rows: u32) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        project.set_rows(rows);
        project
    }

    pub fn set_rows(&self, rows: u32) {
        let rows: String = (1..=rows)
            .map(|x| format!("// {}\n{x} 1 {}\n", "a long reason ".repeat(20), x + 1))
            .collect();
        fs::write(self.path("add.au"), format!("#gen_precision=9\n{rows}")).unwrap();
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    /// `program`, with none of the settings that the whole suite was given.
    pub fn command(
        &self,
        program: impl AsRef<std::ffi::OsStr>,
        variables: &[(&str, &str)],
    ) -> Command {
        let mut command = Command::new(program);
        for (name, _) in env::vars().filter(|(name, _)| name.starts_with("GOLDEN_")) {
            command.env_remove(name);
        }
        command
            .env("RUST_BACKTRACE", "0")
            .env("PID_FILE", self.path("pid"))
            .envs(variables.iter().copied())
            .stdin(Stdio::null());
        command
    }

    pub fn gate(&self, variables: &[(&str, &str)]) -> Command {
        let mut command = self.command(
            env::current_exe().unwrap(),
            &[&[("GOLDEN_DIR", self.path("").as_str())], variables].concat(),
        );
        command.args(["--exact", "fixture::adder", "--nocapture"]);
        command
    }

    pub fn run(&self, variables: &[(&str, &str)]) -> Run {
        Run::of(&mut self.gate(variables))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            passed: output.status.success(),
            output: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
        }
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        assert!(self.passed && self.output.contains("1 passed"), "{}", self.output);
        self
    }

    #[track_caller]
    pub fn fails_with(self, phrases: &[&str]) -> Self {
        assert!(!self.passed, "it passed:\n{}", self.output);
        for phrase in phrases {
            assert!(self.output.contains(phrase), "`{phrase}` is missing from:\n{}", self.output);
        }
        self
    }
}
