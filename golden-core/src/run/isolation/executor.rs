//! Decides where a run's tasks are carried out: in children, or in this process.

use std::cell::Cell;
use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, fs, thread};

use super::order::{ORDER_VARIABLE, Order, RunId, Task, test_arguments};
use super::supervisor::supervise;
use crate::error::Error;
use crate::run::job::Job;
use crate::run::results::Results;
use crate::run::shared::{Shared, Total};
use crate::run::sink::Share;
use crate::run::station::Station;
use crate::run::watch::name_stuck_cases;
use crate::run::worker::Journal;

/// What a process has to do with a run.
pub(in crate::run) enum Role {
    Parent(Option<RunId>),
    Child(Box<Order>),
    /// A child on its way to another run.
    Bystander,
}

impl Role {
    /// For the next run on this thread, whose gate has this fingerprint if it is isolated.
    pub fn next(fingerprint: Option<u64>) -> Self {
        thread_local!(static RUNS: Cell<u64> = const { Cell::new(0) });
        static IS_TAKEN: AtomicBool = AtomicBool::new(false);
        let Some(fingerprint) = fingerprint else { return Self::Parent(None) };
        let run = RunId { nth: RUNS.replace(RUNS.get() + 1), fingerprint };
        let Some(path) = env::var_os(ORDER_VARIABLE) else { return Self::Parent(Some(run)) };
        match fs::read_to_string(path)
            .ok()
            .and_then(|order| serde_json::from_str::<Order>(&order).ok())
        {
            Some(order) if order.run == run && !IS_TAKEN.swap(true, Relaxed) => {
                Self::Child(Box::new(order))
            }
            _ => Self::Bystander,
        }
    }
}

/// Carries out one job's tasks.
pub(in crate::run) struct Executor<'a> {
    pub job: &'a Job<'a>,
    run: Option<RunId>,
    /// The arguments that may bring a child to this run, best first.
    ways: Vec<Vec<OsString>>,
    /// Hears how many generated cases are done, of how many.
    on_progress: &'a dyn Fn(u64, u64),
}

impl<'a> Executor<'a> {
    pub fn new(job: &'a Job<'a>, run: Option<RunId>, on_progress: &'a dyn Fn(u64, u64)) -> Self {
        let adapters = || job.subjects.iter().map(|subject| &subject.0);
        let run = run.filter(|_| job.plan.isolates && !is_all_remote(job));
        // From a thread that a test spawned, a child must pass other tests' gates on its way, and could
        // not tell subjects that differ only in their state.
        let is_unmistakable = thread::current().name() == Some("main")
            || adapters().all(|adapter| adapter.identity().is_some());
        let same_arguments = is_unmistakable.then(|| env::args_os().skip(1).collect());
        Self {
            job,
            run,
            ways: test_arguments().into_iter().chain(same_arguments).collect(),
            on_progress,
        }
    }

    /// Says so if children were wanted, and could not be used.
    pub fn warning(&self) -> Option<String> {
        (self.run.is_some() && self.ways.is_empty()).then(|| {
            format!(
                "{} ran in this process, where a hang or a crash is not survived, since no child could find its way \
                 back to it; run an isolated gate on its test's own thread",
                self.job.file_stem
            )
        })
    }

    pub fn execute(&mut self, task: Task) -> Result<Results, Error> {
        let job = self.job;
        let generated = if matches!(task, Task::Grade) { job.generated()? } else { 0 };
        let cases = job.cases(generated);
        let on_progress = self.on_progress;
        let show = |shared: &Shared| {
            if generated > 0 {
                on_progress(shared.total(Total::Done).load(Relaxed).min(generated), generated);
            }
        };
        while let (Some(run), Some(arguments)) = (self.run, self.ways.first()) {
            match supervise(job, run, &task, arguments, cases, &show)? {
                Some(results) => return Ok(results),
                None => drop(self.ways.remove(0)),
            }
        }
        let shared = Shared::for_one_worker(cases)?;
        let mut journal = OnEachBatch(|| show(&shared));
        if is_all_remote(job) {
            return task.carry_out(
                Station::new(job, &shared, &(), &[]),
                Share::WHOLE,
                0,
                &mut journal,
            );
        }
        name_stuck_cases(&job.entries[0].name, 1, job.plan.allowance.time, |slots| {
            task.carry_out(
                Station::new(job, &shared, &slots[0], &[]),
                Share::WHOLE,
                0,
                &mut journal,
            )
        })
    }
}

/// Such subjects are in processes of their own already.
fn is_all_remote(job: &Job<'_>) -> bool {
    job.entries.iter().all(|entry| entry.is_remote)
}

struct OnEachBatch<F>(F);

impl<F: Fn()> Journal for OnEachBatch<F> {
    fn checkpoint(&mut self, _: u64, _: Option<&Results>) -> bool {
        self.0();
        false
    }
}
