//! The ratchet: a run must fail exactly where its baseline says, and exactly as badly.

mod file;

use std::fmt::Write as _;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::file::Entry;
use super::job::{Job, Track};
use crate::cases::{KeyMap, key_of};
use crate::number::abridge;
use crate::{Error, Trial};

const STALE_SHOWN: usize = 5;

pub(super) struct Baseline {
    pub path: PathBuf,
    entries: Vec<Entry>,
    /// Each entry's place, by the sum of the keys of its track and its case.
    places: KeyMap<usize>,
}

/// How a run compared with the baseline.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    /// Entries that failed just as listed.
    confirmed: Vec<usize>,
    /// Entries that passed, or failed by less.
    improved: Vec<usize>,
    /// Entries that failed by more, or in another way.
    worsened: Vec<usize>,
    /// When updating, each failure that is not listed as it now is.
    fresh: Vec<Entry>,
}

impl Ledger {
    pub fn merge(&mut self, other: Self) {
        self.confirmed.extend(other.confirmed);
        self.improved.extend(other.improved);
        self.worsened.extend(other.worsened);
        self.fresh.extend(other.fresh);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Kept,
    Stale,
    Worsened,
}

impl Baseline {
    /// A missing file lists no failures.
    pub fn open(path: PathBuf) -> Result<Self, Error> {
        let text = match fs::read_to_string(&path) {
            Err(problem) if problem.kind() == ErrorKind::NotFound => String::new(),
            text => text.map_err(|problem| {
                Error::in_file(&path, format!("{problem}; a baseline is a UTF-8 text file"))
            })?,
        };
        let listed =
            file::parse(&text).map_err(|(line, problem)| Error::at_line(&path, line, problem))?;
        let (mut entries, mut places) = (Vec::with_capacity(listed.len()), KeyMap::default());
        places.reserve(listed.len());
        for (line, entry) in listed {
            let key = key_of(&entry.track).wrapping_add(key_of(&entry.inputs));
            match entries.get(*places.entry(key).or_insert(entries.len())) {
                None => entries.push(entry),
                Some(earlier) if *earlier == entry => {}
                Some(_) => {
                    let problem =
                        "an earlier line lists this case differently; remove one of the two";
                    return Err(Error::at_line(&path, line, problem));
                }
            }
        }
        Ok(Self { path, entries, places })
    }

    /// How many hangs and crashes are listed.
    pub fn losses(&self) -> usize {
        self.entries.iter().filter(|entry| entry.fault.is_fatal()).count()
    }

    /// Notes `trial` in the ledger, and says whether it is a failure that the baseline covers.
    pub fn check(
        &self,
        track: &Track,
        trial: &Trial<'_>,
        updating: bool,
        ledger: &mut Ledger,
    ) -> bool {
        let listed = self.places.get(&track.key.wrapping_add(trial.case.key));
        let Some(fault) = trial.grade.fault else {
            ledger.improved.extend(listed);
            return false;
        };
        let ulps = trial.ulps();
        let known = match listed.map(|&index| (index, &self.entries[index])) {
            Some((index, entry)) if (entry.fault, entry.ulps) == (fault, ulps) => {
                ledger.confirmed.push(index);
                return true;
            }
            Some((index, entry)) if entry.fault == fault && ulps < entry.ulps => {
                ledger.improved.push(index);
                true
            }
            Some((index, _)) => {
                ledger.worsened.push(index);
                false
            }
            None => false,
        };
        if updating {
            ledger.fresh.push(Entry {
                track: track.label.clone(),
                inputs: trial.case.inputs.into(),
                fault,
                ulps,
            });
        }
        known || updating
    }

    /// An entry that was not run is stale only if the run was `whole`, and so shows that its case is gone.
    fn standings(&self, job: &Job<'_>, ledger: &Ledger, whole: bool) -> Vec<Standing> {
        // A cell can be missing because this build has its feature off.
        let cells: Vec<String> = job
            .entrants
            .iter()
            .filter_map(|entrant| entrant.lane.cell)
            .map(|cell| cell.to_string())
            .collect();
        let is_built = |entry: &Entry| {
            !entry.track.starts_with('(') || cells.iter().any(|cell| entry.track.starts_with(cell))
        };
        let unseen =
            |entry| if whole && is_built(entry) { Standing::Stale } else { Standing::Kept };
        let mut seen = vec![None; self.entries.len()];
        for (indices, standing) in [
            (&ledger.improved, Standing::Stale),
            (&ledger.confirmed, Standing::Kept),
            (&ledger.worsened, Standing::Worsened),
        ] {
            indices.iter().for_each(|&index| seen[index] = Some(standing));
        }
        seen.into_iter()
            .zip(&self.entries)
            .map(|(seen, entry)| seen.unwrap_or_else(|| unseen(entry)))
            .collect()
    }

    fn with_standing<'a>(
        &'a self,
        standings: &'a [Standing],
        wanted: Standing,
    ) -> impl Iterator<Item = &'a Entry> {
        self.entries
            .iter()
            .zip(standings)
            .filter(move |(_, standing)| **standing == wanted)
            .map(|(entry, _)| entry)
    }

    /// What makes the run red, apart from new failures.
    pub fn objections(&self, job: &Job<'_>, ledger: &Ledger, whole: bool) -> Vec<String> {
        let standings = self.standings(job, ledger, whole);
        let describe = |standing, what: &str| {
            let entries: Vec<_> = self.with_standing(&standings, standing).collect();
            let mut text =
                format!("{} of the entries in {} {what}:", entries.len(), self.path.display());
            for entry in entries.iter().take(STALE_SHOWN) {
                let _ = write!(text, "\n    {}", abridge(&entry.to_string(), 160));
            }
            (!entries.is_empty()).then_some(text)
        };
        let stale = "became stale: the case now passes, misses by less, or is no longer asked. Run with GOLDEN_UPDATE=1 to tighten it";
        describe(Standing::Worsened, "got worse, or now fail in another way")
            .into_iter()
            .chain(describe(Standing::Stale, stale))
            .collect()
    }

    /// Replaces the file with what this run saw, and keeps what it did not run.
    pub fn update(&self, job: &Job<'_>, ledger: &Ledger, whole: bool) -> Result<(), Error> {
        let standings = self.standings(job, ledger, whole);
        let mut entries: Vec<&Entry> =
            ledger.fresh.iter().chain(self.with_standing(&standings, Standing::Kept)).collect();
        entries.sort_by(|a, b| a.order(b));
        entries.dedup_by(|a, b| a.order(b).is_eq());
        self.write(&entries).map_err(|problem| {
            Error::in_file(&self.path, format!("cannot write the baseline: {problem}"))
        })
    }

    fn write(&self, entries: &[&Entry]) -> io::Result<()> {
        if entries.is_empty() {
            return if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) };
        }
        crate::files::replace(&self.path, &file::print(entries))
    }
}
