//! One function of one gate, with its plan. A parent and its children each build the same.

use std::collections::HashMap;
use std::ops::Range;

use super::baseline::Baseline;
use super::entry::{Entry, name_of};
use super::plan::{Options, Plan};
use crate::cases::generate::{Generator, Predicate, Request};
use crate::cases::search::Climb;
use crate::error::Error;
use crate::function::Function;
use crate::grade::Trial;
use crate::number::{RoundingMode, abridge};
use crate::report::not_claimed;
use crate::subject::{Claim, Subject};

pub(super) type Observer<'a> = dyn Fn(&str, &Claim, &Trial<'_>) + 'a;

/// Which claims a run is of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Wanted<'a> {
    /// Every subject must claim it.
    Function(Function),
    /// Of the subjects that claim it.
    IfClaimed(Function),
    /// Those with this [`Claim::name`].
    Method(&'a str),
}

pub(super) struct Job<'a> {
    pub plan: Plan,
    pub subjects: &'a [Subject<'a>],
    pub observer: Option<&'a Observer<'a>>,
    pub function: Function,
    /// `<name>.<function>`, fit to name a file.
    pub file_stem: String,
    /// Every claim, even if the filter leaves it no track.
    pub entries: Vec<Entry<'a>>,
    /// The position of each entry's subject.
    pub owners: Vec<usize>,
    /// Those that the filter admits, entry by entry.
    pub tracks: Vec<Track>,
    /// Where the tracks of each entry start, and where the last ends.
    first_tracks: Vec<usize>,
    pub baseline: Option<Baseline>,
}

/// One mode of one entry.
pub(super) struct Track {
    pub entry: usize,
    pub mode: RoundingMode,
    /// Its name in the baseline: the cell, what else tells it from the others, and the mode.
    pub label: String,
    /// Its name if the job had subjects of other names, or had none.
    pub alias: Option<String>,
}

impl<'a> Job<'a> {
    pub fn new(
        subjects: &'a [Subject<'a>],
        options: &Options,
        observer: Option<&'a Observer<'a>>,
        wanted: Wanted<'_>,
    ) -> Result<Self, Error> {
        let (plan, file_stem) = (Plan::new(options)?, file_stem(subjects, options, wanted)?);
        let (mut entries, mut owners) = (Vec::new(), Vec::new());
        for (owner, subject) in subjects.iter().enumerate() {
            let own = entries_of(subject, &plan, wanted)?;
            if let (Wanted::Function(function), []) = (wanted, own.as_slice()) {
                return Err(Error::new(not_claimed(&name_of(&*subject.0)?, function)));
            }
            entries.extend(own);
            owners.resize(entries.len(), owner);
        }
        let Some(first) = entries.first() else {
            let name = abridge(wanted.name(), 80);
            return Err(Error::new(format!(
                "no subject claims {name}; claim it, or leave it out of the test"
            )));
        };
        let tracks = tracks(&entries, &plan);
        if tracks.is_empty() {
            return Err(Error::new(format!(
                "GOLDEN_WIDTHS, GOLDEN_SCALES and GOLDEN_MODES leave nothing of `{}` to run; widen them, or leave this test out",
                first.name
            )));
        }
        let open = |folder: &_| Baseline::open(folder, &file_stem, plan.updates);
        let baseline = options.baseline.as_deref().map(open).transpose()?;
        let function = first.function();
        let start = |entry| tracks.partition_point(|track| track.entry < entry);
        let first_tracks = (0..=entries.len()).map(start).collect();
        Ok(Self {
            plan,
            subjects,
            observer,
            function,
            file_stem,
            entries,
            owners,
            tracks,
            first_tracks,
            baseline,
        })
    }

    /// The positions of an entry's tracks.
    pub fn tracks_of(&self, entry: usize) -> Range<usize> {
        self.first_tracks[entry]..self.first_tracks[entry + 1]
    }

    /// The positions of the entries that have a track.
    pub fn running(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&entry| !self.tracks_of(entry).is_empty())
    }

    /// Makes `count` cases for an entry, or as many as it gets by default.
    pub fn generator<'g>(
        &self,
        entry: &'g Entry<'_>,
        count: Option<usize>,
        domain: Option<Predicate<'g>>,
    ) -> Result<Generator<'g>, Error> {
        let request = Request {
            seed: self.plan.seed,
            count,
            is_cell: entry.cell.is_some(),
            exhaustive: self.plan.options.exhaustive,
            specials: entry.specials,
            domain,
        };
        Generator::new(&entry.signature, request).map_err(|problem| {
            Error::new(format!("`{}` {}: {problem}", entry.title(), entry.claim.name()))
        })
    }

    /// How many chains climb toward an entry's worst error. Among known failures they could find others
    /// after any change, so there they climb only for an update, which lists what they find.
    pub fn climbs(&self, entry: &Entry<'_>) -> u64 {
        let by_default = entry.claim.has_bound()
            && (self.plan.updates || self.baseline.as_ref().is_none_or(|it| it.len() == 0))
            && self.plan.cases != Some(0)
            && entry.cell.is_none();
        let chain = Climb::cases(&entry.signature);
        let default = if by_default { chain } else { 0 };
        let sample = self.plan.filter.sample.map_or(1, u64::from);
        self.plan.options.search.unwrap_or(default).div_ceil(chain.saturating_mul(sample))
    }

    /// About how many cases there are in all, given how many are `generated`.
    pub fn cases(&self, generated: u64) -> u64 {
        const STORED: u64 = 4000;
        let listed = self.baseline.as_ref().map_or(0, Baseline::len) as u64;
        generated + listed + STORED * self.running().count() as u64
    }

    /// About how many cases will be generated.
    pub fn generated(&self) -> Result<u64, Error> {
        let count = |entry: usize| {
            let entry = &self.entries[entry];
            Ok(self.generator(entry, self.plan.cases, None)?.count()
                + self.climbs(entry) * Climb::cases(&entry.signature))
        };
        self.running().map(count).sum()
    }
}

impl Wanted<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Function(function) | Self::IfClaimed(function) => function.name(),
            Self::Method(name) => name,
        }
    }
}

/// A subject's wanted claims, under the test's own bound if it has one.
pub(super) fn entries_of<'a>(
    subject: &'a Subject<'_>,
    plan: &Plan,
    wanted: Wanted<'_>,
) -> Result<Vec<Entry<'a>>, Error> {
    let Options { within_ulps, max_error, differential, .. } = &plan.options;
    let choose = |claim: &mut Claim| {
        let is_wanted = match wanted {
            Wanted::Function(function) | Wanted::IfClaimed(function) => claim.function == function,
            Wanted::Method(name) => claim.name() == name,
        };
        if is_wanted && (within_ulps.is_some() || max_error.is_some()) {
            let within_ulps = within_ulps.unwrap_or(0);
            // A test may always ask for correct rounding.
            if within_ulps == 0 && max_error.is_none() {
                (claim.within_ulps, claim.max_error) = (0, None);
            }
            claim.inherit_bound(within_ulps, max_error.clone());
        }
        is_wanted
    };
    let entries = Entry::chosen(subject, plan.allowance, choose)?.into_iter();
    Ok(entries.map(|entry| Entry { differential: *differential, ..entry }).collect())
}

pub(super) fn file_stem(
    subjects: &[Subject<'_>],
    options: &Options,
    wanted: Wanted<'_>,
) -> Result<String, Error> {
    let first = subjects
        .first()
        .ok_or_else(|| Error::new("there is no subject to test; give at least one"));
    let name = options.name.clone().map_or_else(|| name_of(&*first?.0), Ok)?;
    let kind = if options.differential { ".differential" } else { "" };
    Ok(format!("{}.{}{kind}", file_name(&name), file_name(wanted.name())))
}

fn tracks(entries: &[Entry<'_>], plan: &Plan) -> Vec<Track> {
    let names_differ = entries.iter().any(|entry| entry.name != entries[0].name);
    let (mut uses, mut tracks) = (HashMap::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        // Many claims of a subject in another process differ only in their formats.
        let formats = entry.is_remote.then(|| entry.signature.to_string());
        let method =
            entry.claim.method.as_deref().filter(|&method| method != entry.function().name());
        for &mode in &entry.claim.modes {
            let label = |is_named: bool| {
                let (cell, name) = (
                    entry.cell.map(|cell| cell.to_string()),
                    is_named.then(|| file_name(&entry.name)),
                );
                let parts =
                    [cell, name, method.map(file_name), formats.clone(), Some(mode.to_string())];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
            };
            let (label, alias) = (label(names_differ), label(!names_differ));
            let nth = *uses.entry(label.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            if plan.filter.admits_cell(entry.cell) && plan.filter.admits_mode(mode) {
                let label = if nth > 1 { format!("{label} #{nth}") } else { label };
                let alias = (nth == 1 && (!names_differ || entry.cell.is_some())).then_some(alias);
                tracks.push(Track { entry: index, mode, label, alias });
            }
        }
    }
    tracks
}

/// `name` with only characters that every file system takes.
fn file_name(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || matches!(c, '-' | '.') { c } else { '_' };
    name.replace("::", ".").chars().map(safe).collect()
}
