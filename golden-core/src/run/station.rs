//! What stands between a worker and the subject: it shows each call, and never repeats a fatal one.

use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::examine::Proctor;
use super::job::Job;
use super::posed::{Posed, Source};
use super::regions::{Regions, signs};
use super::round::Round;
use super::shared::{Shared, Total};
use super::sieve::Sieve;
use super::watch::{Activity, Watch};
use crate::cases::{KeyMap, KeySet, Question, mix};
use crate::error::Error;
use crate::grade::Trial;
use crate::number::RoundingMode;
use crate::subject::{Outcome, Response};
use crate::verdict::{Fault, Verdict};

/// After this many times the plan's `stop_after` of hangs and crashes, nothing more is run.
const MOST_LOSSES: u64 = 10;

/// A call that ended its worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Loss {
    /// See [`Activity::Call`].
    pub id: u64,
    pub batch: u64,
    pub fault: Fault,
    pub message: String,
}

/// What became of a case.
pub(super) enum Event<'a> {
    Graded(&'a Trial<'a>),
    Ungraded(Verdict),
    /// It lies in a closed region, or the whole run has been stopped.
    SetAside(Option<u64>),
}

pub(super) struct Station<'a> {
    pub job: &'a Job<'a>,
    pub shared: &'a Shared,
    pub watch: &'a dyn Watch,
    losses: KeyMap<&'a Loss>,
    /// The last of them, which no worker has counted yet.
    fresh_loss: Option<u64>,
    /// The regions that the baseline closes.
    pub closed: KeySet,
    /// The baseline's calls, which are made even in a closed region, and whether each is fatal.
    pub listed: KeyMap<bool>,
}

/// Tells one case of one track from the job's other calls.
#[inline]
pub(super) fn call_id(entry: &Entry<'_>, track: usize, key: u64) -> u64 {
    mix(key, (track as u64) << 8 | entry.function() as u64)
}

impl<'a> Station<'a> {
    pub fn new(
        job: &'a Job<'a>,
        shared: &'a Shared,
        watch: &'a dyn Watch,
        losses: &'a [Loss],
    ) -> Self {
        Self {
            job,
            shared,
            watch,
            losses: losses.iter().map(|loss| (loss.id, loss)).collect(),
            fresh_loss: losses.last().map(|loss| loss.id),
            closed: KeySet::default(),
            listed: KeyMap::default(),
        }
    }

    /// Runs `round` as the job's track of this index, on an entry of its subject.
    pub fn run(
        &mut self,
        entry: &Entry<'_>,
        track: usize,
        mode: RoundingMode,
        round: &Round,
        sieve: Option<&mut Sieve<'_>>,
        take: &mut dyn FnMut(&Posed, Event<'_>),
    ) -> Result<(), Error> {
        let mut turns = Turns { station: self, entry, track, sieve, take, returned: 0 };
        entry.examine(round, mode, &mut turns)
    }

    /// Asks one question, and gives what `look` makes of its trial if it has one.
    pub fn ask<T>(
        &mut self,
        entry: &Entry<'_>,
        track: usize,
        mode: RoundingMode,
        question: Question,
        mut look: impl FnMut(&Trial<'_>) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let (key, mut seen) = (question.key(), None);
        let posed = entry.pose(question, key, None, Source::Live, self.watch)?;
        self.run(
            entry,
            track,
            mode,
            &Round::of(posed.into_iter().collect()),
            None,
            &mut |_, event| {
                if let Event::Graded(trial) = event {
                    seen = look(trial);
                }
            },
        )?;
        Ok(seen)
    }

    pub fn regions(&self, question: &Question, track: usize) -> Regions {
        Regions::of(question, self.job.tracks[track].entry, track)
    }

    /// Whether a call outside any round is not to be made: it was fatal, or too many have been.
    pub fn avoids(&self, id: u64) -> bool {
        self.losses.contains_key(&id)
            || self.losses.len() as u64 >= self.job.plan.stop_after.min(MOST_LOSSES)
    }

    pub fn follows_a_loss(&self) -> bool {
        !self.losses.is_empty()
    }

    pub fn is_calm(&self) -> bool {
        self.losses.is_empty()
            && self.closed.is_empty()
            && self.shared.total(Total::Losses).load(Relaxed) == 0
    }

    fn is_stopped(&self) -> bool {
        self.shared.total(Total::Losses).load(Relaxed)
            >= self.job.plan.stop_after.saturating_mul(MOST_LOSSES)
    }
}

/// A station, while it runs one round.
struct Turns<'t, 'a, 's> {
    station: &'t mut Station<'a>,
    entry: &'t Entry<'t>,
    track: usize,
    sieve: Option<&'t mut Sieve<'s>>,
    take: &'t mut dyn FnMut(&Posed, Event<'_>),
    /// A bit for each pattern of signs whose return has been noted.
    returned: u64,
}

impl Turns<'_, '_, '_> {
    fn note_loss(&mut self, posed: &Posed) {
        let Self { station, entry, track, .. } = self;
        if station.listed.get(&call_id(entry, *track, posed.key)) != Some(&true) {
            station.shared.total(Total::Losses).fetch_add(1, Relaxed);
            // The user's rows are the known trouble, and say nothing of the inputs around them.
            if posed.source != Source::Regression {
                station.regions(&posed.question, *track).note_loss(station.shared);
            }
        }
    }
}

impl Proctor for Turns<'_, '_, '_> {
    fn is_calm(&self) -> bool {
        self.station.is_calm()
    }

    fn lost(&mut self, posed: &Posed) -> Option<Outcome> {
        let loss = *self.station.losses.get(&call_id(self.entry, self.track, posed.key))?;
        if self.station.fresh_loss.take_if(|fresh| *fresh == loss.id).is_some() {
            self.note_loss(posed);
        }
        Some(Outcome::Broke(loss.fault, loss.message.clone()))
    }

    fn sets_aside(&mut self, posed: &Posed) -> bool {
        let id = call_id(self.entry, self.track, posed.key);
        let station = &*self.station;
        let regions = station.regions(&posed.question, self.track);
        let closed = || {
            let by_the_baseline = regions.0.into_iter().find(|key| station.closed.contains(key));
            by_the_baseline.or_else(|| regions.closed(station.shared, station.job.plan.stop_after))
        };
        let is_owed = posed.source == Source::Regression || station.listed.contains_key(&id);
        let region = match closed().filter(|_| !is_owed) {
            None if !station.is_stopped() => return false,
            region => region,
        };
        (self.take)(posed, Event::SetAside(region));
        true
    }

    #[inline(always)]
    fn enter(&mut self, posed: Option<&Posed>) {
        // A subject in another process is watched by its adapter.
        self.station.watch.show(match posed.filter(|_| !self.entry.is_remote) {
            Some(Posed { question, key, .. }) => {
                let (function, id) = (self.entry.function(), call_id(self.entry, self.track, *key));
                Activity::Call { function, question, id }
            }
            None => Activity::Harness,
        });
    }

    #[inline(always)]
    fn ended(&mut self, posed: &Posed, was_fatal: bool) {
        let signs = 1 << signs(&posed.question);
        if was_fatal {
            self.note_loss(posed);
        } else if self.returned & signs == 0 {
            self.returned |= signs;
            self.station.regions(&posed.question, self.track).note_return(self.station.shared);
        }
    }

    fn sift(&mut self, cases: &[&Posed], responses: &[Response]) -> Vec<usize> {
        let (entry, track, listed) = (self.entry, self.track, &self.station.listed);
        let is_listed = |posed: &Posed| listed.contains_key(&call_id(entry, track, posed.key));
        let sieve = self.sieve.as_mut().expect("a round with spans has a sieve");
        sieve.sift(cases, responses, (!listed.is_empty()).then_some(&is_listed))
    }

    #[inline]
    fn record(&mut self, posed: &Posed, trial: Result<&Trial<'_>, Verdict>) {
        (self.take)(posed, trial.map_or_else(Event::Ungraded, Event::Graded));
    }
}
