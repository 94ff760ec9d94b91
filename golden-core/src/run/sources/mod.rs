//! Where a job's cases come from. Every worker walks the same batches, and takes its share.

mod generated;

use std::mem;

use super::job::Job;
use super::posed::Source;
use super::regressions;
use super::round::Round;
use super::shared::Shared;
use super::sink::{Share, Sink};
use super::watch::Watch;
use crate::cases::stored::{Case, CaseLoader, Cases, FileLoader, check_count};
use crate::cases::{KeySet, Question, Reading, mix};
use crate::error::Error;
use crate::verdict::Verdict;

/// Past this many inputs, those of an exhaustive run are not remembered, and no other source is asked.
const MANY_INPUTS: u64 = 1 << 20;

pub(super) struct Feeder<'a> {
    pub job: &'a Job<'a>,
    share: Share,
    shared: &'a Shared,
    watch: &'a dyn Watch,
    /// How the project's stored answers are taken.
    pub stored_as: Source,
    /// Whether neighbouring inputs may be left to a sieve, with no answers of their own.
    pub shares_answers: bool,
    /// Whether this worker takes over from one that was lost.
    pub is_resumed: bool,
    /// The cases that the user's own rows ask, by [`case_key`].
    reserved: KeySet,
    /// The only cases to ask, likewise.
    named: Option<KeySet>,
    /// Whether each generated case counts even with no answer, as in a proof or a replay.
    is_owed: bool,
    /// Tells each case that this worker puts from any other's.
    asker: u64,
    /// The last round of stored cases, for its memory.
    spare: Round,
}

/// Tells the cases of all a job's entries apart.
#[inline]
pub(super) fn case_key(entry: usize, key: u64) -> u64 {
    mix(key, entry as u64)
}

impl<'a> Feeder<'a> {
    pub fn new(job: &'a Job<'a>, share: Share, shared: &'a Shared, watch: &'a dyn Watch) -> Self {
        let (reserved, named) = (KeySet::default(), None);
        Self {
            job,
            share,
            shared,
            watch,
            stored_as: Source::Stored,
            shares_answers: false,
            is_resumed: false,
            reserved,
            named,
            is_owed: false,
            asker: 0,
            spare: Round::default(),
        }
    }

    /// Gives `sink` each case once: the user's rows, the stored ones, generated ones, and then any
    /// that only the baseline has.
    pub fn feed(&mut self, sink: &mut dyn Sink) -> Result<(), Error> {
        let job = self.job;
        let mut running: Vec<usize> = job.running().collect();
        let named = job.plan.filter.cases.as_deref();
        if let Some(named) = named {
            if named.len() > 1 {
                return self.feed_named(named, &running, sink);
            }
            let mut keys = KeySet::default();
            for &entry in &running {
                keys.extend(
                    self.read_named(entry, &named[0])?.map(|it| case_key(entry, it.key())).ok(),
                );
            }
            (self.named, self.is_owed) = (Some(keys), true);
        }
        if let Some(loader) = regressions::loader(job)? {
            self.feed_file(&loader, Source::Regression, &running, sink)?;
        }
        let all = running.clone();
        running.retain(|&entry| named.is_some() || !self.has_many_inputs(entry));
        if job.function.is_stored() {
            self.feed_file(&job.plan.answers, self.stored_as, &running, sink)?;
        }
        if let Some(named) = named {
            return self.feed_named(named, &all, sink);
        }
        // Or a quick worker could generate a case that another has yet to read, and replace its row.
        self.shared.meet(self.share.worker);
        let mut dealt = 0;
        all.into_iter().try_for_each(|entry| self.feed_generated(entry, &mut dealt, sink))?;
        running.into_iter().try_for_each(|entry| self.feed_listed(entry, sink))
    }

    fn has_many_inputs(&self, entry: usize) -> bool {
        let Job { plan, entries, .. } = self.job;
        let inputs = || self.job.generator(&entries[entry], plan.cases, None).ok()?.whole();
        plan.options.exhaustive && inputs().is_some_and(|inputs| inputs > MANY_INPUTS)
    }

    /// Starts the next batch, and says whether it is still to be run.
    pub fn begin(&mut self, sink: &mut dyn Sink) -> bool {
        let batch = sink.next_batch();
        self.asker = mix(batch.unwrap_or(0), self.share.worker as u64);
        batch.is_some()
    }

    /// Whether this worker is the one to count the case.
    #[inline]
    pub fn is_first(&mut self, entry: usize, key: u64) -> bool {
        self.asker = self.asker.wrapping_add(2);
        self.is_free(entry, key)
            && self.shared.is_first(case_key(entry, key), self.asker, self.is_resumed)
    }

    /// Whether none of the user's rows asks the case.
    #[inline]
    fn is_free(&self, entry: usize, key: u64) -> bool {
        self.reserved.is_empty() || !self.reserved.contains(&case_key(entry, key))
    }

    #[inline]
    fn is_wanted(&self, entry: usize, key: u64) -> bool {
        match &self.named {
            Some(named) => named.contains(&case_key(entry, key)),
            None => self.job.plan.filter.admits_key(key),
        }
    }

    fn feed_file(
        &mut self,
        loader: &FileLoader,
        source: Source,
        running: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let mut outcome = Ok(());
        let is_regressions = !std::ptr::eq(loader, &self.job.plan.answers);
        loader.load(self.job.function, &mut |cases| {
            if outcome.is_ok() {
                outcome = match is_regressions {
                    true => self.feed_regressions(cases, running, sink),
                    false => self.feed_stored(cases, source, running, sink),
                };
            }
        })?;
        outcome
    }

    /// The user's rows run whatever the sample or stripe, and no other source repeats them.
    fn feed_regressions(
        &mut self,
        cases: &Cases,
        running: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let (is_due, filter) = (self.begin(sink), &self.job.plan.filter);
        for &index in running {
            let (entry, mut round) = (&self.job.entries[index], Round::default());
            for (row, position) in cases.iter().zip(0..) {
                let Ok(question) = entry.read(row.inputs, Reading::Exact, self.watch)? else {
                    continue;
                };
                let key = question.key();
                let is_new = self.reserved.insert(case_key(index, key));
                if !(is_new && is_due && self.share.takes(position))
                    || self.named.is_some() && !self.is_wanted(index, key)
                {
                    continue;
                }
                sink.supply(index).others += 1;
                if let Ok(mut posed) =
                    entry.pose(question, key, Some(&row), Source::Regression, self.watch)?
                {
                    posed.is_counted = filter.is_in_stripe(key);
                    round.push(posed);
                }
            }
            sink.take(index, &mut round)?;
        }
        if is_due {
            sink.end_batch();
        }
        Ok(())
    }

    fn feed_stored(
        &mut self,
        cases: &Cases,
        source: Source,
        running: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        if !self.begin(sink) {
            return Ok(());
        }
        let rows: Vec<Case<'_>> = cases.share(self.share.worker, self.share.workers).collect();
        let mut round = mem::take(&mut self.spare);
        for &index in running {
            let (entry, mut held) = (&self.job.entries[index], 0);
            for row in &rows {
                let question = &mut round.draft().question;
                match entry.read_into(question, row.spelt(), Reading::Exact, self.watch)? {
                    Ok(()) => {
                        held += 1;
                        self.offer(index, Some(row), source, &mut round, sink)?;
                    }
                    Err(reason) if self.named.is_none() && self.is_wanted(index, row.key()) => {
                        sink.ungraded(index, Verdict::Skipped(reason));
                    }
                    Err(_) => {}
                }
            }
            let supply = sink.supply(index);
            (supply.stored, supply.held) = (supply.stored + rows.len() as u64, supply.held + held);
            sink.take(index, &mut round)?;
            round.renew();
        }
        self.spare = round;
        sink.end_batch();
        Ok(())
    }

    /// A baseline's entries stay checked, whichever release or seed first asked them.
    fn feed_listed(&mut self, index: usize, sink: &mut dyn Sink) -> Result<(), Error> {
        const BATCH: usize = 256;
        let Some(baseline) = &self.job.baseline else { return Ok(()) };
        for inputs in baseline.inputs_of(self.job, index).chunks(BATCH) {
            if !self.begin(sink) {
                continue;
            }
            let mut round = Round::default();
            for inputs in inputs.iter().skip(self.share.worker).step_by(self.share.workers) {
                if let Ok(mut question) =
                    self.job.entries[index].read(inputs, Reading::Exact, self.watch)?
                {
                    question.why = "listed: in the baseline".into();
                    round.draft().question = question;
                    self.offer(index, None, Source::Live, &mut round, sink)?;
                }
            }
            sink.take(index, &mut round)?;
            sink.end_batch();
        }
        Ok(())
    }

    /// The cases of `GOLDEN_CASE` that no file holds. Several are asked together, just as they are.
    fn feed_named(
        &mut self,
        named: &[String],
        running: &[usize],
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        if !self.begin(sink) {
            return Ok(());
        }
        for &index in running {
            let mut round = Round::default();
            round.verbatim = named.len() > 1;
            for inputs in named {
                match self.read_named(index, inputs)? {
                    Ok(question) if round.verbatim => {
                        let key = question.key();
                        round.draft().question = question;
                        self.pose(index, key, None, Source::Live, &mut round, sink)?;
                    }
                    Ok(question) => {
                        round.draft().question = question;
                        self.offer(index, None, Source::Live, &mut round, sink)?
                    }
                    Err(verdict) => sink.ungraded(index, verdict),
                }
            }
            sink.take(index, &mut round)?;
        }
        Ok(())
    }

    fn read_named(&self, entry: usize, inputs: &str) -> Result<Result<Question, Verdict>, Error> {
        check_count(self.job.function, inputs.split(' ').count()).map_err(|problem| {
            Error::new(format!("in GOLDEN_CASE, {problem}. For a count of cases, set GOLDEN_CASES"))
        })?;
        let mut read = self.job.entries[entry].read(inputs, Reading::Nearest, self.watch)?;
        if let Ok(question) = &mut read {
            question.why = "named: in GOLDEN_CASE".into();
        }
        Ok(read.map_err(Verdict::Skipped))
    }

    /// Poses the round's draft, unless it is unwanted or has been asked.
    #[inline]
    fn offer(
        &mut self,
        entry: usize,
        row: Option<&Case<'_>>,
        source: Source,
        round: &mut Round,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let key = round.draft().question.key();
        if self.is_wanted(entry, key) && self.is_first(entry, key) {
            self.pose(entry, key, row, source, round, sink)?;
        }
        Ok(())
    }

    /// Keeps the round's draft if it has an answer.
    #[inline(always)]
    fn pose(
        &self,
        entry: usize,
        key: u64,
        row: Option<&Case<'_>>,
        source: Source,
        round: &mut Round,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let posed = round.draft();
        (posed.key, posed.source) = (key, source);
        match self.job.entries[entry].settle(posed, row, self.watch)? {
            Ok(()) => round.keep(),
            // A generator may well make a case whose answer no format holds.
            Err(Verdict::Undecided) if row.is_none() && !self.is_owed => {}
            Err(verdict) => sink.ungraded(entry, verdict),
        }
        Ok(())
    }
}
