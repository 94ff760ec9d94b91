//! Grades one share of a job's cases, on one thread.

use std::mem;

use super::posed::{Posed, Source};
use super::ratchet::Lookup;
use super::regressions;
use super::results::Results;
use super::round::Round;
use super::sieve::Sieve;
use super::sink::{Share, Sink, Supply};
use super::sources::Feeder;
use super::station::{Event, Station};
use crate::cases::search::Climb;
use crate::error::Error;
use crate::number::Value;
use crate::report::Tally;
use crate::verdict::{Skip, Verdict};

/// A subject in another process gets about this many cases at a time.
const REMOTE_ROUND: usize = 2000;

/// Hears of a worker's progress from batch to batch.
pub(super) trait Journal {
    fn begin(&mut self, _batch: u64) {}

    /// Says whether it has taken the results so far, which are given if they run to the end of `batch`.
    fn checkpoint(&mut self, batch: u64, results: Option<&Results>) -> bool;
}

pub(super) struct Worker<'a> {
    station: Station<'a>,
    journal: &'a mut dyn Journal,
    lookup: Option<Lookup<'a>>,
    batch: u64,
    /// The last batch that an earlier worker's checkpoint holds.
    done: u64,
    /// For each remote entry, the cases that wait for company.
    gathering: Vec<Round>,
    /// The round that a remote subject is working on.
    announced: Option<(usize, Round)>,
    results: Results,
}

/// Gives all that no checkpoint took.
pub(super) fn grade<'a>(
    mut station: Station<'a>,
    share: Share,
    done: u64,
    journal: &'a mut dyn Journal,
) -> Result<Results, Error> {
    let job = station.job;
    let mut feeder = Feeder::new(job, share, station.shared, station.watch);
    // An observer is shown every trial.
    feeder.shares_answers = job.observer.is_none();
    feeder.is_resumed = station.follows_a_loss();
    let lookup = job.baseline.as_ref().map(|baseline| baseline.lookup(&mut station)).transpose()?;
    let gathering = job.entries.iter().map(|_| Round::default()).collect();
    let results = Results::new(job);
    let mut worker =
        Worker { station, journal, lookup, batch: 0, done, gathering, announced: None, results };
    feeder.feed(&mut worker)?;
    for entry in job.running() {
        worker.announce(entry)?;
    }
    worker.catch_up()?;
    if job.plan.filter.cases.is_none() {
        job.running().try_for_each(|entry| worker.search(entry, share, &mut feeder))?;
    }
    Ok(worker.results)
}

impl Sink for Worker<'_> {
    fn next_batch(&mut self) -> Option<u64> {
        self.batch += 1;
        self.journal.begin(self.batch);
        (self.batch > self.done).then_some(self.batch)
    }

    fn take(&mut self, entry: usize, round: &mut Round) -> Result<(), Error> {
        if round.verbatim || !self.station.job.entries[entry].is_remote {
            return self.run(entry, round, &mut |_, _| {});
        }
        self.gathering[entry].append(round);
        if self.gathering[entry].cases().len() >= REMOTE_ROUND {
            self.announce(entry)
        } else {
            Ok(())
        }
    }

    fn ungraded(&mut self, entry: usize, verdict: Verdict) {
        let mut tallies = &mut self.results.tallies[self.station.job.tracks_of(entry)];
        while let [tally, others @ ..] = tallies {
            count_ungraded(tally, verdict);
            tallies = others;
        }
    }

    fn supply(&mut self, entry: usize) -> &mut Supply {
        &mut self.results.supplies[entry]
    }

    fn end_batch(&mut self) {
        let is_whole =
            self.announced.is_none() && self.gathering.iter().all(|round| round.cases().is_empty());
        if self.journal.checkpoint(self.batch, is_whole.then_some(&self.results)) {
            let tallies = self.results.tallies.iter().map(Tally::continued).collect();
            self.results = Results { tallies, ..Results::new(self.station.job) };
        }
    }
}

impl Worker<'_> {
    /// Sends an entry's gathered cases off, and grades the round before while they are computed.
    fn announce(&mut self, index: usize) -> Result<(), Error> {
        let (job, round) = (self.station.job, mem::take(&mut self.gathering[index]));
        if round.cases().is_empty() {
            return Ok(());
        }
        if self.station.is_calm() {
            let tracks = &job.tracks[job.tracks_of(index)];
            tracks.iter().try_for_each(|track| job.entries[index].announce(&round, track.mode))?;
        }
        self.catch_up()?;
        self.announced = Some((index, round));
        Ok(())
    }

    fn catch_up(&mut self) -> Result<(), Error> {
        self.announced
            .take()
            .map_or(Ok(()), |(entry, round)| self.run(entry, &round, &mut |_, _| {}))
    }

    /// Grades a round in each of its entry's modes, and shows `measure` each distance from the truth.
    fn run(
        &mut self,
        index: usize,
        round: &Round,
        measure: &mut dyn FnMut(&Posed, f32),
    ) -> Result<(), Error> {
        let Self { station, lookup, results, .. } = self;
        let job = station.job;
        let (entry, title) =
            (&job.entries[index], job.observer.map(|_| job.entries[index].title()));
        let excuses_all = job.plan.updates && lookup.is_some();
        for track in job.tracks_of(index).filter(|_| !round.cases().is_empty()) {
            let Results { tallies, ledger, strays, messages, .. } = results;
            let tally = &mut tallies[track];
            let (mode, spans) = (job.tracks[track].mode, &round.spans);
            let mut sieve = (!spans.is_empty())
                .then(|| Sieve::new(entry, mode, spans, &round.cases()[0], tally));
            station.run(
                entry,
                track,
                mode,
                round,
                sieve.as_mut(),
                &mut |posed, event| match event {
                    Event::Graded(trial) => {
                        if let Some(error) = trial.grade.true_ulps {
                            measure(posed, error);
                        }
                        let is_owed = posed.is_counted || posed.source == Source::Regression;
                        let known = match lookup {
                            Some(lookup) if is_owed => lookup.check(track, posed, trial, ledger),
                            _ => false,
                        };
                        if posed.is_counted {
                            if let (Some(observer), Some(title)) = (job.observer, &title) {
                                observer(title, &entry.claim, trial);
                            }
                            tally.record(trial, trial.verdict(), known);
                        } else if let Some(fault) = trial.grade.fault.filter(|_| is_owed && !known)
                        {
                            strays.push((track, trial.failure(fault)));
                        }
                    }
                    Event::Ungraded(verdict) if posed.source == Source::Regression => {
                        messages.push(regressions::ungraded(entry, posed.line, verdict));
                    }
                    _ if !posed.is_counted => {}
                    Event::Ungraded(verdict) => count_ungraded(tally, verdict),
                    Event::SetAside(Some(region))
                        if excuses_all || lookup.as_ref().is_some_and(|it| it.closes(region)) =>
                    {
                        ledger.closed.insert(region);
                        tally.skip(Skip::KnownToHang);
                    }
                    Event::SetAside(_) => tally.not_run += 1,
                },
            )?;
            if let Some(sieve) = sieve {
                sieve.count_into(tally);
            }
        }
        Ok(())
    }

    /// Climbs toward an entry's worst error, in chains that each depend only on their own number.
    fn search(&mut self, index: usize, share: Share, feeder: &mut Feeder<'_>) -> Result<(), Error> {
        let (job, watch) = (self.station.job, self.station.watch);
        let (entry, plan) = (&job.entries[index], &job.plan);
        if job.climbs(entry) == 0 || job.generator(entry, plan.cases, None)?.whole().is_some() {
            return Ok(());
        }
        let admits = |operands: &[Value]| entry.admits(operands, watch).unwrap_or(true);
        let chains = (0..job.climbs(entry)).filter(|&chain| plan.filter.is_in_stripe(chain));
        for chain in chains.skip(share.worker).step_by(share.workers) {
            if !feeder.begin(self) {
                continue;
            }
            let mut climb = Climb::new(
                &entry.signature,
                plan.seed,
                chain,
                entry.claim.has_domain.then_some(&admits),
            );
            let mut errors = Vec::new();
            loop {
                let (questions, mut round) = (climb.next(&errors), Round::default());
                if questions.is_empty() {
                    break;
                }
                errors = vec![None; questions.len()];
                for (position, question) in questions.into_iter().enumerate() {
                    let Ok(question) = entry.recheck(question, watch)? else { continue };
                    let key = question.key();
                    if let Ok(posed) = entry.pose(question, key, None, Source::Live, watch)? {
                        round.push(Posed {
                            position,
                            is_counted: feeder.is_first(index, key),
                            ..posed
                        });
                    }
                }
                self.run(index, &round, &mut |posed, error| {
                    let worst: &mut Option<f32> = &mut errors[posed.position];
                    *worst = Some(worst.map_or(error, |worst| worst.max(error)));
                })?;
            }
            self.end_batch();
        }
        Ok(())
    }
}

pub(crate) fn count_ungraded(tally: &mut Tally, verdict: Verdict) {
    match verdict {
        Verdict::Skipped(reason) => tally.skip(reason),
        _ => tally.undecided += 1,
    }
}
