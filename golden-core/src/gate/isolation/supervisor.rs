//! The parent's side: starts children, watches them, and replaces those that are lost.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{fs, io, thread};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::board::{Activity, Board};
use super::limits::{Limits, TICK, Usage};
use super::process::Process;
use super::{Message, Order};
use crate::gate::baseline::Baseline;
use crate::gate::job::Job;
use crate::gate::sources::Share;
use crate::gate::worker::{Assignment, Harvest, Loss};
use crate::{Error, Fault};

/// After this many hangs and crashes that the baseline does not list, the function is stopped.
const MOST_LOSSES: usize = 3;
const DEFAULT_MEMORY_MIB: u64 = 2048;
/// Tests run side by side, and each child reads the answers for itself.
const MOST_DEFAULT_WORKERS: usize = 8;

pub(super) fn supervise(
    job: &Job<'_>,
    ticket: u64,
    assignment: &Assignment,
) -> Result<Harvest, Error> {
    let cores =
        || thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_DEFAULT_WORKERS);
    let workers = job.settings.threads.map_or_else(cores, NonZeroUsize::get);
    let memory_mib = job
        .settings
        .memory_limit_mib
        .map(u64::from)
        .or(job.gate.memory_limit_mib)
        .unwrap_or(DEFAULT_MEMORY_MIB);
    let limits = Limits { time: job.timeout(), memory_mib };
    let folder =
        tempfile::Builder::new().prefix("decimal-golden").tempdir().map_err(cannot_isolate)?;
    let (ended, endings) = mpsc::channel();
    let mut posts = Vec::new();
    for worker in 0..workers {
        let assignment = Assignment { share: Share { worker, workers }, ..assignment.clone() };
        posts.push(
            Post::open(job, ticket, assignment, folder.path(), &ended).map_err(cannot_isolate)?,
        );
    }
    let (mut harvest, mut system) = (Harvest::default(), System::new());
    let known_losses = job.baseline.as_ref().map_or(0, Baseline::losses);
    let mut losses_left = job.gate.stop_after.unwrap_or(MOST_LOSSES).saturating_add(known_losses);
    while !posts.is_empty() {
        if endings.recv_timeout(TICK).is_err() {
            enforce(limits, &mut system, &mut posts);
        }
        for index in (0..posts.len()).rev() {
            let Some(status) = posts[index].process.ended().map_err(cannot_isolate)? else {
                continue;
            };
            if posts[index].collect(job, status, &mut harvest)? {
                posts.swap_remove(index);
                continue;
            }
            losses_left = losses_left.saturating_sub(1);
            if losses_left == 0 {
                posts.iter().for_each(|post| post.board.stop());
            }
            let post = &mut posts[index];
            post.process =
                Process::start(&post.order, &post.board, &ended).map_err(cannot_isolate)?;
        }
    }
    Ok(harvest)
}

fn cannot_isolate(problem: io::Error) -> Error {
    Error::new(format!(
        "cannot run cases in a child process: {problem}. Set GOLDEN_ISOLATE=0 to run them in this one"
    ))
}

/// Kills each child that is past a limit.
fn enforce(limits: Limits, system: &mut System, posts: &mut [Post]) {
    let pids: Vec<Pid> = posts.iter().map(|post| Pid::from_u32(post.process.child.id())).collect();
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
    for (Post { process, board, .. }, pid) in posts.iter_mut().zip(pids) {
        let (processor_time, memory_bytes) =
            system.process(pid).map_or((0, 0), |seen| (seen.accumulated_cpu_time(), seen.memory()));
        let usage = Usage { processor_time: Duration::from_millis(processor_time), memory_bytes };
        let activity = board.activity();
        if process.killed_for.is_none()
            && let Some((fault, message)) = process.stopwatch.tick(activity, usage, limits)
        {
            process.killed_for = Some((activity, fault, message));
            let _ = process.child.kill();
        }
    }
}

/// One share of the work, and the child that has it now.
struct Post {
    order: Order,
    process: Process,
    board: Board,
}

impl Post {
    fn open(
        job: &Job<'_>,
        ticket: u64,
        assignment: Assignment,
        folder: &Path,
        ended: &Sender<()>,
    ) -> io::Result<Self> {
        let file = |kind| folder.join(format!("{}.{kind}", assignment.share.worker));
        let order = Order {
            ticket,
            file_stem: job.file_stem.clone(),
            board: file("board"),
            log: file("log"),
            assignment,
        };
        let board = Board::open(&order.board)?;
        Ok(Self { process: Process::start(&order, &board, ended)?, order, board })
    }

    /// Takes what an ended child logged. Says whether it finished, and otherwise notes its loss in the order.
    fn collect(
        &mut self,
        job: &Job<'_>,
        status: ExitStatus,
        harvest: &mut Harvest,
    ) -> Result<bool, Error> {
        let crash = || {
            (
                self.board.activity(),
                Fault::Crash,
                format!("a crash ({status}){}", self.process.last_words()),
            )
        };
        let (activity, fault, message) = self.process.killed_for.clone().unwrap_or_else(crash);
        let assignment = &mut self.order.assignment;
        let log = fs::read(&self.order.log).map_err(cannot_isolate)?;
        for entry in serde_json::Deserializer::from_slice(&log)
            .into_iter::<Message<Harvest>>()
            .map_while(Result::ok)
        {
            match (entry, activity) {
                // A child can get further in the moment before it is killed.
                (Message::Checkpoint(position, _), Activity::Step(lost))
                    if position.step >= lost =>
                {
                    break;
                }
                (Message::Checkpoint(position, more), _) => {
                    harvest.merge(more);
                    assignment.resume = position;
                }
                (Message::Done(more), _) => {
                    harvest.merge(more);
                    return Ok(true);
                }
                (Message::Failed(message), _) => return Err(Error::new(message)),
            }
        }
        match activity {
            Activity::Step(step) => {
                assignment.losses.retain(|loss| loss.step > assignment.resume.step);
                assignment.losses.push(Loss { step, fault, message });
                assignment.losses.sort_by_key(|loss| loss.step);
                Ok(false)
            }
            Activity::Limits => Err(Error::in_adapter(
                &job.entrants[0].lane.name,
                format!("`limits` ended in {message}"),
            )),
            Activity::Harness => Err(Error::new(format!(
                "a child process ended outside any case, with {message}. Set GOLDEN_ISOLATE=0 to run the cases in this process"
            ))),
        }
    }
}
