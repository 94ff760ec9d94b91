//! Sets each trial beside what the baseline says of its case.

use std::collections::HashMap;
use std::hint::black_box;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::cases::{KeyMap, KeySet, Question, Reading, key_of};
use crate::error::Error;
use crate::grade::{Got, Trial};
use crate::number::{Number, Value};
use crate::run::baseline::{Baseline, Detail, Listed};
use crate::run::job::Job;
use crate::run::posed::{Posed, Source};
use crate::run::regions::{Reach, Regions};
use crate::run::station::{Station, call_id};
use crate::subject::{Computed, Outcome, catch};
use crate::verdict::Fault;

/// How a run compared with the baseline.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(in crate::run) struct Ledger {
    /// What became of the entries that were run, by their positions.
    pub(super) standings: Vec<(usize, Fate)>,
    /// When updating, each failure that is not listed as it now is, and where it lies if it was fatal.
    pub(super) fresh: Vec<(Listed, Option<Regions>)>,
    /// The regions in which cases were set aside.
    pub closed: KeySet,
    /// The regions that confirmed entries stand for.
    pub(super) covered: KeySet,
    /// The unlisted failures on cases that the baseline's edition did not ask, and on the others.
    pub(super) on_new_cases: u64,
    pub(super) on_old_cases: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Fate {
    Confirmed,
    /// It fails as listed, and an update would say more of how.
    Vague,
    /// It passes, or fails by less.
    Improved,
    /// It fails by more, or in another way.
    Worsened,
}

impl Ledger {
    pub fn merge(&mut self, other: Self) {
        self.standings.extend(other.standings);
        self.fresh.extend(other.fresh);
        self.closed.extend(other.closed);
        self.covered.extend(other.covered);
        self.on_new_cases += other.on_new_cases;
        self.on_old_cases += other.on_old_cases;
    }
}

/// Finds a baseline's entries by the calls that they are of.
pub(in crate::run) struct Lookup<'a> {
    job: &'a Job<'a>,
    baseline: &'a Baseline,
    /// Two lines can be spellings of one case.
    places: KeyMap<Vec<usize>>,
    closed: KeySet,
}

impl Baseline {
    /// The positions of its entries, each with that of its track if the job runs it.
    pub(super) fn tracks<'a>(
        &'a self,
        job: &'a Job<'_>,
    ) -> impl Iterator<Item = (usize, Option<usize>)> {
        let tracks = || job.tracks.iter().enumerate();
        let aliases = tracks().filter_map(|(index, track)| Some((track.alias.as_deref()?, index)));
        let labels: HashMap<&str, usize> =
            aliases.chain(tracks().map(|(index, track)| (&*track.label, index))).collect();
        let runs = self.listed.chunk_by(|a, b| a.track == b.track);
        runs.flat_map(move |run| {
            std::iter::repeat_n(labels.get(&*run[0].track).copied(), run.len())
        })
        .enumerate()
    }

    /// The inputs that it lists for one of the job's entries.
    pub fn inputs_of(&self, job: &Job<'_>, entry: usize) -> Vec<&str> {
        let (own, mut seen) = (job.tracks_of(entry), KeySet::default());
        let listed =
            self.tracks(job).filter(|(_, track)| track.is_some_and(|track| own.contains(&track)));
        let inputs = listed.map(|(index, _)| &*self.listed[index].inputs);
        let fits = |inputs: &&str| job.function.takes(inputs.split(' ').count());
        inputs.filter(fits).filter(|inputs| seen.insert(key_of(inputs))).collect()
    }

    /// Also tells `station` which calls are owed, and which regions are closed.
    pub fn lookup<'a>(&'a self, station: &mut Station<'a>) -> Result<Lookup<'a>, Error> {
        let (job, mut places) = (station.job, KeyMap::<Vec<usize>>::default());
        for (index, track) in self.tracks(job) {
            let listed = &self.listed[index];
            station.closed.extend(region_of(listed, track, job));
            let Some(track) = track else { continue };
            let entry = &job.entries[job.tracks[track].entry];
            let Ok(question) = entry.read(&listed.inputs, Reading::Exact, station.watch)? else {
                continue;
            };
            let id = call_id(entry, track, question.key());
            places.entry(id).or_default().push(index);
            station.listed.insert(id, listed.fault.is_fatal());
        }
        Ok(Lookup { job, baseline: self, places, closed: station.closed.clone() })
    }
}

impl Lookup<'_> {
    pub fn closes(&self, region: u64) -> bool {
        self.closed.contains(&region)
    }

    /// Notes `trial` in the ledger, and says whether it is a failure that the baseline covers.
    #[inline]
    pub fn check(
        &self,
        track: usize,
        posed: &Posed,
        trial: &Trial<'_>,
        ledger: &mut Ledger,
    ) -> bool {
        let id = call_id(&self.job.entries[self.job.tracks[track].entry], track, posed.key);
        let places = self.places.get(&id).map_or(&[][..], Vec::as_slice);
        if places.is_empty() && trial.grade.fault.is_none() {
            return false;
        }
        let Job { plan, tracks, .. } = self.job;
        let regions = || Regions::of(trial.question, tracks[track].entry, track);
        let (detail, mut standing) = (detail(trial), None);
        for &index in places {
            let listed = &self.baseline.listed[index];
            let now = *standing.insert(compare(listed, trial, &detail));
            ledger.standings.push((index, now));
            if let (Detail::Region(reach), Fate::Confirmed) = (&listed.detail, now) {
                ledger.covered.insert(regions().0[*reach as usize]);
            }
        }
        let Some(fault) = trial.grade.fault else { return false };
        if plan.updates && standing != Some(Fate::Confirmed) {
            // The user's rows are asked even in a closed region, so each needs its own entry.
            let stands_for_others = fault.is_fatal() && posed.source != Source::Regression;
            let (track, inputs) = (tracks[track].label.clone(), trial.inputs().into());
            ledger
                .fresh
                .push((Listed { track, inputs, fault, detail }, stands_for_others.then(regions)));
        }
        match standing {
            None if trial.question.edition > self.baseline.edition => ledger.on_new_cases += 1,
            None => ledger.on_old_cases += 1,
            Some(_) => {}
        }
        plan.updates || standing.is_some_and(|standing| standing != Fate::Worsened)
    }
}

/// The region that an entry stands for. A wide one is closed whether or not its own `track` is run.
fn region_of(listed: &Listed, track: Option<usize>, job: &Job<'_>) -> Option<u64> {
    let Detail::Region(reach) = listed.detail else { return None };
    let cell = |label: &str| label.rsplit_once(' ').map(|(cell, _)| cell.to_owned());
    let track = track.or_else(|| match reach {
        Reach::EveryCell => Some(0),
        Reach::EveryMode => {
            job.tracks.iter().position(|other| cell(&other.label) == cell(&listed.track))
        }
        Reach::Signs | Reach::SignsAndSizes => None,
    })?;
    let entry = job.tracks[track].entry;
    let operand = |(position, input)| {
        let value = Value::parse(input).unwrap_or(Value::NaN);
        job.entries[entry].signature.operand(position).read_back(value)
    };
    let question =
        Question::new(listed.inputs.split(' ').enumerate().map(operand).collect(), "", 1);
    Some(Regions::of(&question, entry, track).0[reach as usize])
}

/// What happened in a trial.
fn detail(trial: &Trial<'_>) -> Detail {
    /// A longer number is told from others by a hash.
    const LONGEST: usize = 80;
    if debug_check(&trial.response.outcome).is_some() {
        return Detail::DebugCheck;
    }
    let gave = match (trial.ulps(), trial.got) {
        (Some(ulps), _) => return Detail::Ulps(ulps),
        (_, Got::Panic | Got::Broke(_)) => return Detail::None,
        (_, Got::Absent) => "None".into(),
        (_, Got::Error) => "an error".into(),
        (_, Got::Imaginary) => "an imaginary number".into(),
        (_, Got::Value(Value::Finite(number))) => number.clone().decimal().trimmed().readable(),
        (_, Got::Value(value)) => value.clone().map(Number::trimmed).to_string(),
    };
    Detail::Gave(match gave.get(..LONGEST) {
        Some(start) => format!("{start}... #{:016x}", key_of(&gave)),
        None => gave,
    })
}

fn compare(listed: &Listed, trial: &Trial<'_>, now: &Detail) -> Fate {
    // One baseline serves both kinds of build: what follows a check that is left out cannot be known.
    let is_the_other_build = match (&listed.detail, now) {
        (Detail::DebugCheck, _) => !*HAS_DEBUG_CHECKS,
        (Detail::None, Detail::DebugCheck) if Some(listed.fault) == trial.grade.fault => {
            return Fate::Vague;
        }
        // An assertion may be there in every build, and is then a new way to fail.
        _ => debug_check(&trial.response.outcome) == Some(Check::Overflow),
    };
    let fault = match trial.grade.fault {
        _ if is_the_other_build => return Fate::Confirmed,
        Some(fault) => fault,
        None => return Fate::Improved,
    };
    let is_blamed_anew =
        matches!(fault, Fault::Parser | Fault::Printer) && matches!(trial.got, Got::Value(_));
    match (&listed.detail, now) {
        _ if fault != listed.fault && !is_blamed_anew => Fate::Worsened,
        (Detail::Ulps(listed), Detail::Ulps(now)) if listed.is_about(*now) => Fate::Confirmed,
        (Detail::Ulps(listed), Detail::Ulps(now)) if now < listed => Fate::Improved,
        (Detail::None, Detail::Gave(_)) => Fate::Vague,
        (Detail::Region(_), Detail::None) => Fate::Confirmed,
        (listed, now) if listed == now => Fate::Confirmed,
        _ => Fate::Worsened,
    }
}

/// Whether this build panics on an integer overflow, as the subject's then does too.
static HAS_DEBUG_CHECKS: LazyLock<bool> =
    LazyLock::new(|| catch(|| black_box(u8::MAX) + 1).is_err());

#[derive(PartialEq)]
enum Check {
    Overflow,
    Assertion,
}

/// The check that panicked, if an optimised build may leave it out and this one does not.
fn debug_check(outcome: &Outcome) -> Option<Check> {
    let (Outcome::Computed(Computed::Panic(message))
    | Outcome::Broke(Fault::Parser | Fault::Printer, message)) = outcome
    else {
        return None;
    };
    let is_an_overflow = message.contains("attempt to ") && message.contains(" with overflow");
    // The least integer over -1 panics in every build.
    let is_a_division = message.contains("to divide") || message.contains("the remainder");
    let is_an_assertion =
        message.contains("assertion failed") || message.contains("assertion `left");
    let overflow = (is_an_overflow && !is_a_division).then_some(Check::Overflow);
    overflow.or(is_an_assertion.then_some(Check::Assertion)).filter(|_| *HAS_DEBUG_CHECKS)
}
