//! Runs one piece of work in a process of its own, so that its memory and its children are its own too.

use std::process::Command;
use std::time::Instant;
use std::{env, fmt};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

pub const WORK_VARIABLE: &str = "BENCH_WORK";

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub processor_seconds: f64,
    /// The peak resident memory of the largest process.
    pub megabytes: f64,
    pub graded: u64,
}

/// The child's side.
pub fn report(work: impl FnOnce() -> u64) {
    let start = Instant::now();
    let graded = work();
    let seconds = start.elapsed().as_secs_f64();
    let usages = [UsageWho::RUSAGE_SELF, UsageWho::RUSAGE_CHILDREN]
        .map(|who| getrusage(who).expect("both exist"));
    let microseconds: i64 = usages
        .iter()
        .map(|usage| (usage.user_time() + usage.system_time()).num_microseconds())
        .sum();
    let peak = usages[0].max_rss().max(usages[1].max_rss()) as f64
        / if cfg!(target_os = "macos") { 1e6 } else { 1e3 };
    println!("{}", serde_json::json!([seconds, microseconds as f64 / 1e6, peak, graded]));
}

impl Cost {
    pub fn of(work: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = Command::new(env::current_exe().expect("this program has a path"));
        command
            .env(WORK_VARIABLE, work)
            .env("GOLDEN_THREADS", crate::THREADS.to_string())
            .envs(variables.iter().copied());
        let output = command.output().expect("this program can start");
        let (seconds, processor_seconds, megabytes, graded) =
            serde_json::from_slice(&output.stdout).unwrap_or_else(|_| {
                panic!("`{work}` failed: {}", String::from_utf8_lossy(&output.stderr))
            });
        Self { seconds, processor_seconds, megabytes, graded }
    }

    /// The run of middling length. The quickest would favour the side that fits in more runs.
    pub fn median(mut runs: Vec<Self>) -> Self {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs[runs.len() / 2]
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seconds, processor_seconds, megabytes, graded } = self;
        write!(
            f,
            "{seconds:8.3} s {processor_seconds:8.3} s of processor {megabytes:6.1} MB {graded:9} graded"
        )
    }
}
