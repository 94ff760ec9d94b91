//! One function of one gate, with its settings resolved. Parent and children each build the same.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::Gate;
use super::baseline::Baseline;
use crate::cases::key_of;
use crate::engine::{Erased, Lane, name_of};
use crate::explain::not_claimed;
use crate::settings::{DEFAULT_TIMEOUT, Settings};
use crate::{Error, Function, RoundingMode};

/// Which of a gate's subjects must claim the function.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Claimants {
    All,
    Any,
}

pub(super) struct Job<'a> {
    pub gate: &'a Gate<'a>,
    pub function: Function,
    /// `<name>.<function>`, fit to name a file.
    pub file_stem: String,
    pub settings: Settings,
    /// Every subject that claims the function, even if the filter leaves it no track.
    pub entrants: Vec<Entrant<'a>>,
    pub baseline: Option<Baseline>,
    /// Whether the generated cases are the live oracle's.
    pub differential: bool,
}

pub(super) struct Entrant<'a> {
    pub subject: &'a dyn Erased,
    pub lane: Lane,
    pub tracks: Vec<Track>,
}

/// One mode of one entrant.
pub(super) struct Track {
    pub mode: RoundingMode,
    /// Its position among all the tracks of the job.
    pub index: usize,
    /// Its name in the baseline: the cell, the subject if that does not tell it apart, and the mode.
    pub label: String,
    /// The label's key.
    pub key: u64,
}

impl<'a> Job<'a> {
    pub fn new(
        gate: &'a Gate<'a>,
        function: Function,
        claimants: Claimants,
    ) -> Result<Self, Error> {
        let mut settings = Settings::from_env()?;
        settings.filter.sample = settings.filter.sample.or(gate.sample);
        let first_name = first_name(gate)?;
        let mut entrants = Vec::new();
        for subject in &gate.subjects {
            if let Some(mut lane) = Lane::new(&*subject.0, function)? {
                lane.claim.within_ulps = gate.within_ulps.unwrap_or(lane.claim.within_ulps);
                entrants.push(Entrant { subject: &*subject.0, lane, tracks: Vec::new() });
            } else if claimants == Claimants::All {
                return Err(Error::new(not_claimed(&name_of(&*subject.0)?, function)));
            }
        }
        if lay_tracks(&mut entrants, &settings) == 0 {
            return Err(Error::new(format!(
                "GOLDEN_WIDTHS, GOLDEN_SCALES and GOLDEN_MODES leave nothing of `{first_name}` to run; widen them, or leave this test out"
            )));
        }
        let differential = gate.differential;
        let file_stem = file_stem(gate, function)?;
        let baseline = gate
            .baseline
            .as_ref()
            .map(|folder| Baseline::open(folder.join(format!("{file_stem}.baseline"))))
            .transpose()?;
        Ok(Self { gate, function, file_stem, settings, entrants, baseline, differential })
    }

    pub fn tracks(&self) -> impl Iterator<Item = (&Entrant<'a>, &Track)> {
        self.entrants
            .iter()
            .flat_map(|entrant| entrant.tracks.iter().map(move |track| (entrant, track)))
    }

    pub fn seed(&self) -> u64 {
        self.settings.seed.unwrap_or(0)
    }

    /// The count of generated cases that was asked for, if any was.
    pub fn cases(&self) -> Option<usize> {
        self.settings.cases.or(self.gate.cases)
    }

    pub fn timeout(&self) -> Duration {
        self.settings.timeout.or(self.gate.timeout).unwrap_or(DEFAULT_TIMEOUT)
    }

    /// Whether it asks all that it would with nothing set in the environment.
    pub fn is_whole(&self) -> bool {
        let Settings { filter, seed, cases, .. } = &self.settings;
        !filter.drops_cases() && !filter.drops_lanes() && seed.is_none() && cases.is_none()
    }
}

fn first_name(gate: &Gate<'_>) -> Result<String, Error> {
    match gate.subjects.first() {
        Some(first) => name_of(&*first.0),
        None => Err(Error::new("there is no subject to test; give at least one")),
    }
}

pub(super) fn file_stem(gate: &Gate<'_>, function: Function) -> Result<String, Error> {
    let name = gate.name.clone().map_or_else(|| first_name(gate), Ok)?;
    let kind = if gate.differential { ".differential" } else { "" };
    Ok(format!("{}.{function}{kind}", file_name(&name)))
}

/// Gives each entrant the tracks that the filter admits, and counts them.
fn lay_tracks(entrants: &mut [Entrant<'_>], settings: &Settings) -> usize {
    let names_differ =
        entrants.iter().map(|entrant| &entrant.lane.name).collect::<BTreeSet<_>>().len() > 1;
    let (mut uses, mut index) = (HashMap::new(), 0);
    for Entrant { lane, tracks, .. } in entrants {
        for &mode in &lane.claim.modes {
            let parts = [
                lane.cell.map(|cell| cell.to_string()),
                names_differ.then(|| file_name(&lane.name)),
                Some(mode.to_string()),
            ];
            let label = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
            let nth = *uses.entry(label.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            if settings.filter.admits_cell(lane.cell) && settings.filter.admits_mode(mode) {
                let label = if nth > 1 { format!("{label} #{nth}") } else { label };
                tracks.push(Track { mode, index, key: key_of(&label), label });
                index += 1;
            }
        }
    }
    index
}

/// `name` with only characters that every file system takes.
fn file_name(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || matches!(c, '-' | '.') { c } else { '_' };
    name.replace("::", ".").chars().map(safe).collect()
}
