//! Runs one share of a job's cases, on one thread.

use serde::{Deserialize, Serialize};

use super::baseline::Ledger;
use super::identities;
use super::job::{Job, Track};
use super::shrinking::{self, Culprit};
use super::sources::{self, Batch, Share, Sink};
use crate::engine::Examiner;
use crate::grade::Outcome;
use crate::{Case, Error, Fault, RoundingMode, Skip, Tally};

/// One case in this many is asked twice, to see that it gives the same.
const ASKED_TWICE: u64 = 16;
/// Probes use short inputs, which a type that is wider than it says will take.
const LONGEST_PROBE: usize = 24;

/// What to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Assignment {
    pub share: Share,
    pub task: Task,
    /// Where an earlier worker's last checkpoint left off.
    pub resume: Position,
    /// The steps that ended earlier workers. They are recorded, not run.
    pub losses: Vec<Loss>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Task {
    Grade,
    /// Grades nothing, and tries the skipped cases to see whether the subject holds them after all.
    Probe,
    Shrink(Box<Culprit>),
    /// Checks the identity that has this index.
    Identity(usize),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Position {
    batch: u64,
    /// A step is one call to a subject. The first is 1.
    pub step: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Loss {
    pub step: u64,
    pub fault: Fault,
    pub message: String,
}

/// What some batches yielded.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Harvest {
    /// One for each track.
    pub tallies: Vec<Tally>,
    pub ledger: Ledger,
    /// The stored cases offered to each entrant, and how many it admitted.
    pub offered: u64,
    pub admitted: u64,
    /// The shortest skipped inputs that a probe saw the subject handle.
    pub outgrown: Option<String>,
    /// A shrunk failure, or broken identities.
    pub reports: Vec<String>,
}

impl Harvest {
    pub fn new(job: &Job<'_>) -> Self {
        Self { tallies: vec![Tally::default(); job.tracks().count()], ..Self::default() }
    }

    pub fn merge(&mut self, other: Self) {
        // Copying the first worker's failures would keep the parent busy while no child is.
        if self.tallies.is_empty() {
            self.tallies = other.tallies;
        } else {
            self.tallies.iter_mut().zip(&other.tallies).for_each(|(tally, more)| tally.merge(more));
        }
        self.ledger.merge(other.ledger);
        self.offered += other.offered;
        self.admitted += other.admitted;
        self.reports.extend(other.reports);
        self.reports.sort();
        self.outgrown = self
            .outgrown
            .take()
            .into_iter()
            .chain(other.outgrown)
            .min_by_key(|inputs| (inputs.len(), inputs.clone()));
    }
}

/// Who looks on while a worker runs.
pub(super) trait Monitor {
    /// The subject's code is about to run: as this step, or else to give its limits.
    fn enter(&mut self, step: Option<u64>, case: &Case<'_>);
    fn leave(&mut self);
    /// Whether the function has been stopped for too many losses.
    fn is_stopped(&self) -> bool;
    /// A batch has ended. Takes the harvest, and says so, if it is time for a checkpoint.
    fn checkpoint(&mut self, position: Position, harvest: &Harvest) -> bool;
}

pub(super) struct Worker<'a> {
    job: &'a Job<'a>,
    assignment: &'a Assignment,
    monitor: &'a mut dyn Monitor,
    position: Position,
    losses: &'a [Loss],
    pub harvest: Harvest,
}

/// Gives all that no checkpoint took.
pub(super) fn work(
    job: &Job<'_>,
    assignment: &Assignment,
    monitor: &mut dyn Monitor,
) -> Result<Harvest, Error> {
    let position = Position { batch: 0, step: assignment.resume.step };
    let mut worker = Worker {
        job,
        assignment,
        monitor,
        position,
        losses: &assignment.losses,
        harvest: Harvest::new(job),
    };
    let share = assignment.share;
    match &assignment.task {
        Task::Grade | Task::Probe => sources::feed(job, share, &mut worker)?,
        Task::Shrink(culprit) if share.worker == 0 => shrinking::work(job, culprit, &mut worker),
        Task::Shrink(_) => {}
        Task::Identity(index) => identities::work(job, *index, share, &mut worker)?,
    }
    Ok(worker.harvest)
}

impl Sink for Worker<'_> {
    fn wants_next(&mut self) -> bool {
        self.position.batch += 1;
        self.position.batch > self.assignment.resume.batch
    }

    fn run(&mut self, batch: &Batch<'_>) -> Result<(), Error> {
        let job = self.job;
        let own = (batch.share.worker..batch.cases.len())
            .step_by(batch.share.workers)
            .map(|index| batch.cases.get(index));
        let cases: Vec<Case<'_>> =
            own.filter(|case| job.settings.filter.admits_case(case.key)).collect();
        for entrant in batch.entrants.iter().map(|&index| &job.entrants[index]) {
            if batch.is_stored {
                entrant.lane.check_cut(batch.cases.reach)?;
                entrant.lane.check_depth(batch.cases.reach)?;
                self.harvest.offered += cases.len() as u64;
            }
            let mut examiner = Examiner::new(entrant.subject, &entrant.lane);
            let mut rest = cases.as_slice();
            while let [case, later @ ..] = rest {
                self.case(&mut examiner, &entrant.tracks, case, batch.is_stored)?;
                rest = later;
            }
        }
        if self.monitor.checkpoint(self.position, &self.harvest) {
            self.harvest = Harvest::new(job);
        }
        Ok(())
    }
}

impl<'a> Worker<'a> {
    fn case(
        &mut self,
        examiner: &mut Examiner<'_>,
        mut tracks: &[Track],
        case: &Case<'_>,
        is_stored: bool,
    ) -> Result<(), Error> {
        let skip = self.admit(examiner, case)?;
        if matches!(self.assignment.task, Task::Probe) {
            if skip.is_some() && is_stored && case.inputs.len() <= LONGEST_PROBE {
                self.probe(examiner, &tracks[0], case);
            }
            return Ok(());
        }
        self.harvest.admitted += (is_stored && skip.is_none()) as u64;
        while let [track, others @ ..] = tracks {
            match skip {
                Some(reason) => self.harvest.tallies[track.index].skip(reason),
                None => self.trial(examiner, track, case),
            }
            tracks = others;
        }
        Ok(())
    }

    /// One call outside any batch. `None` if the case is skipped, or the run has been stopped.
    pub fn ask(
        &mut self,
        examiner: &mut Examiner<'_>,
        mode: RoundingMode,
        case: &Case<'_>,
    ) -> Result<Option<Outcome>, Error> {
        let is_open = self.admit(examiner, case)?.is_none() && !self.is_stopped();
        Ok(is_open.then(|| self.outcome(examiner, mode, case)))
    }

    fn admit(
        &mut self,
        examiner: &mut Examiner<'_>,
        case: &Case<'_>,
    ) -> Result<Option<Skip>, Error> {
        if examiner.lane.claim.format.is_some() {
            return examiner.admit(case);
        }
        self.monitor.enter(None, case);
        let skip = examiner.admit(case);
        self.monitor.leave();
        skip
    }

    /// Calls the subject as the next step, unless that step ended an earlier worker.
    fn outcome(&mut self, examiner: &Examiner<'_>, mode: RoundingMode, case: &Case<'_>) -> Outcome {
        match self.next_step() {
            Some(loss) => Outcome::Broke(loss.fault, loss.message.clone()),
            None => self.call(examiner, mode, case),
        }
    }

    /// Starts the next step, and gives the loss that it ended in before, if it did.
    fn next_step(&mut self) -> Option<&'a Loss> {
        self.position.step += 1;
        let [loss, later @ ..] = self.losses else { return None };
        (loss.step == self.position.step).then(|| {
            self.losses = later;
            loss
        })
    }

    /// Cases before a loss had been run, and must be run again even if the function has since been stopped.
    fn is_stopped(&self) -> bool {
        matches!(self.losses, []) && self.monitor.is_stopped()
    }

    fn trial(&mut self, examiner: &mut Examiner<'_>, track: &Track, case: &Case<'_>) {
        if self.is_stopped() {
            return self.harvest.tallies[track.index].not_run += 1;
        }
        let Some(expected) = examiner.expect(case, track.mode) else {
            return self.harvest.tallies[track.index].undecided += 1;
        };
        let outcome = self.outcome(examiner, track.mode, case);
        let lane = examiner.lane;
        let trial = examiner.grade(case, track.mode, expected, &outcome);
        if let Some(observer) = &self.job.gate.observer {
            (observer.0)(&lane.title(), &lane.claim, &trial);
        }
        let verdict = trial.verdict();
        let known = match &self.job.baseline {
            Some(baseline) => {
                baseline.check(track, &trial, self.job.settings.update, &mut self.harvest.ledger)
            }
            None => false,
        };
        self.harvest.tallies[track.index].record(&trial, verdict, known);
    }

    fn call(&mut self, examiner: &Examiner<'_>, mode: RoundingMode, case: &Case<'_>) -> Outcome {
        self.monitor.enter(Some(self.position.step), case);
        let mut outcome = examiner.call(case, mode);
        if (case.key >> 20).is_multiple_of(ASKED_TWICE) {
            self.monitor.enter(Some(self.position.step), case);
            let second = examiner.call(case, mode);
            if !second.matches(&outcome) {
                outcome =
                    Outcome::Broke(Fault::Unstable, format!("first {outcome}, and then {second}"));
            }
        }
        self.monitor.leave();
        outcome
    }

    fn probe(&mut self, examiner: &mut Examiner<'_>, track: &Track, case: &Case<'_>) {
        if self.is_stopped() || self.next_step().is_some() || self.harvest.outgrown.is_some() {
            return;
        }
        self.monitor.enter(Some(self.position.step), case);
        self.harvest.outgrown =
            examiner.outgrows_its_format(case, track.mode).then(|| case.inputs.into());
        self.monitor.leave();
    }
}
