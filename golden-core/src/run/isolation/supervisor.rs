//! The parent's side: starts children, watches them, and replaces those that are lost.

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::ExitStatus;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, io};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use temp_dir::TempDir;

use super::order::{Message, Order, RunId, Signal, Signals, Task};
use super::process::Process;
use super::stopwatch::{TICK, Usage};
use crate::error::Error;
use crate::run::job::Job;
use crate::run::results::Results;
use crate::run::shared::Shared;
use crate::run::sink::Share;
use crate::run::station::Loss;
use crate::subject::Allowance;
use crate::verdict::Fault;

/// One share of the work, and the child that has it now.
struct Supervised<'a> {
    order: Order,
    process: Process,
    signals: Signals<'a>,
}

enum Ending {
    Done,
    Lost,
    /// It never came to its run.
    Astray,
}

/// Gives `None` if `arguments` do not bring a child to this run.
pub(super) fn supervise(
    job: &Job<'_>,
    run: RunId,
    task: &Task,
    arguments: &[OsString],
    cases: u64,
    on_tick: &dyn Fn(&Shared),
) -> Result<Option<Results>, Error> {
    let is_one_step = job.plan.filter.cases.is_some() || matches!(task, Task::Probe);
    let workers = if is_one_step { 1 } else { job.plan.workers };
    let folder = TempDir::with_prefix("decimal-golden").map_err(cannot_isolate)?;
    let order = |worker| Order {
        run,
        task: task.clone(),
        share: Share { worker, workers },
        done: 0,
        losses: Vec::new(),
        folder: folder.path().into(),
    };
    let shared = Shared::create(&order(0).shared_file(), workers, cases).map_err(cannot_isolate)?;
    let lifeline = File::create(order(0).lifeline()).map_err(cannot_isolate)?;
    lifeline.lock().map_err(cannot_isolate)?;
    let (ended, endings) = mpsc::channel();
    let start = |order: Order| {
        let signals = Signals(shared.own_words(order.share.worker));
        signals.set(Signal::Step, 0);
        let process = Process::start(&order, arguments, &ended).map_err(cannot_isolate)?;
        Ok::<_, Error>(Supervised { order, process, signals })
    };
    let mut children = (0..workers).map(order).map(start).collect::<Result<Vec<_>, _>>()?;
    let (mut results, mut system) = (Results::default(), System::new());
    while !children.is_empty() {
        if endings.recv_timeout(TICK).is_err() {
            enforce(job.plan.allowance, &mut system, &mut children);
            on_tick(&shared);
        }
        for index in (0..children.len()).rev() {
            let Some(status) = children[index].process.ended().map_err(cannot_isolate)? else {
                continue;
            };
            let mut child = children.swap_remove(index);
            match child.collect(job, status, &mut results)? {
                Ending::Done => {}
                Ending::Lost => children.push(start(child.order)?),
                Ending::Astray => return Ok(None),
            }
        }
    }
    Ok(Some(results))
}

fn cannot_isolate(problem: io::Error) -> Error {
    Error::new(format!(
        "cannot run cases in a child process: {problem}. Its files go in {}, which TMPDIR changes; \
         or set GOLDEN_ISOLATE=0 to run the cases in this process",
        env::temp_dir().display()
    ))
}

/// Kills each child that is past a limit.
fn enforce(allowance: Allowance, system: &mut System, children: &mut [Supervised<'_>]) {
    let pids: Vec<Pid> =
        children.iter().map(|child| Pid::from_u32(child.process.child.id())).collect();
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
    for (Supervised { process, signals, .. }, pid) in children.iter_mut().zip(pids) {
        let (processor_time, memory_bytes) =
            system.process(pid).map_or((0, 0), |seen| (seen.accumulated_cpu_time(), seen.memory()));
        let usage = Usage { processor_time: Duration::from_millis(processor_time), memory_bytes };
        let [id, batch, step] =
            [Signal::Call, Signal::Batch, Signal::Step].map(|signal| signals.get(signal));
        if process.killed_for.is_none()
            && let Some((fault, message)) = process.stopwatch.tick(step, usage, allowance)
        {
            process.killed_for = Some(Loss { id, batch, fault, message });
            let _ = process.child.kill();
        }
    }
}

impl Supervised<'_> {
    /// Takes what an ended child logged, and notes its loss in the order if it did not finish.
    fn collect(
        &mut self,
        job: &Job<'_>,
        status: ExitStatus,
        results: &mut Results,
    ) -> Result<Ending, Error> {
        let Self { order, process, signals } = self;
        if signals.get(Signal::Arrived) == 0 {
            return Ok(Ending::Astray);
        }
        let crash = format!("a crash ({status}){}", process.last_words());
        let (id, batch) = (signals.get(Signal::Call), signals.get(Signal::Batch));
        let crashed_in_a_call = || Loss { id, batch, fault: Fault::Crash, message: crash.clone() };
        let loss = process
            .killed_for
            .clone()
            .or_else(|| (signals.get(Signal::Step) != 0).then(crashed_in_a_call));
        let log = fs::read(order.own_file("log")).map_err(cannot_isolate)?;
        // A child may be killed in the middle of a line, or of a character.
        let log = String::from_utf8_lossy(&log);
        for message in
            log.lines().map_while(|line| serde_json::from_str::<Message<Results>>(line).ok())
        {
            match message {
                // A child can get further in the moment before it is killed.
                Message::Checkpoint(batch, _)
                    if loss.as_ref().is_some_and(|loss| batch >= loss.batch) =>
                {
                    break;
                }
                Message::Checkpoint(batch, more) => {
                    results.merge(more);
                    order.done = batch;
                }
                Message::Done(more) if status.success() || loss.is_some() => {
                    results.merge(more);
                    return Ok(Ending::Done);
                }
                // This is how a sanitizer reports a leak or a race.
                Message::Done(_) => {
                    return Err(Error::new(format!(
                        "a child process graded its cases, and then ended in {crash}"
                    )));
                }
                Message::Failed(message) => return Err(Error::new(message)),
            }
        }
        match loss {
            Some(Loss { id: 0, message, .. }) => Err(Error::in_adapter(
                &job.entries[0].name,
                format!("its `limits` or `domain` ended in {message}"),
            )),
            Some(loss) => {
                order.losses.retain(|earlier| earlier.batch > order.done || order.done == 0);
                order.losses.push(loss);
                Ok(Ending::Lost)
            }
            None => Err(Error::new(format!(
                "a child process ended outside any case, with {crash}. Set GOLDEN_ISOLATE=0 to run the cases in this process"
            ))),
        }
    }
}
