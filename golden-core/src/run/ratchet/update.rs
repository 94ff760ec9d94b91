//! Rewrites a baseline, and loses nothing that the run did not see.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::lookup::{Fate, Ledger};
use crate::cases::{EDITION, KeyMap, KeySet};
use crate::error::Error;
use crate::files;
use crate::run::baseline::{Baseline, Contents, Detail, Line, Listed, read};
use crate::run::job::Job;
use crate::run::regions::{Reach, Regions};
use crate::sorting::sort_by;

impl Baseline {
    /// Applies what this run saw to the file as it is by now, and says what changed.
    pub fn update(&self, job: &Job<'_>, ledger: &Ledger, whole: bool) -> Result<String, Error> {
        let cannot =
            |problem| Error::in_file(&self.path, format!("cannot write the baseline: {problem}"));
        let folder = self.path.parent().expect("it lies in the folder that was named");
        let _others_wait = lock(folder).map_err(cannot)?;
        let mut contents = read(&self.path)?;
        let standings = self.standings(job, ledger, whole).into_iter();
        let gone: KeySet = standings
            .filter(|&(_, standing)| standing != Fate::Confirmed)
            .map(|(listed, _)| listed.key())
            .collect();
        let mut fresh: KeyMap<Listed> =
            folded(ledger).into_iter().map(|listed| (listed.key(), listed)).collect();
        let (mut changed, mut removed) = (0, 0);
        contents.lines.retain_mut(|line| {
            let key = line.listed.key();
            if let Some(listed) = fresh.remove(&key) {
                changed += usize::from(line.listed != listed);
                line.listed = listed;
            } else if gone.contains(&key) {
                removed += 1;
                contents.closing += &line.above;
                contents.closing.extend(line.beside.lines().map(|comment| format!("{comment}\n")));
                return false;
            }
            true
        });
        let added = fresh.len();
        let line = |listed| Line { number: 0, listed, above: String::new(), beside: String::new() };
        contents.lines.extend(fresh.into_values().map(line));
        sort_by(&mut contents.lines, |a, b| a.listed.order(&b.listed));
        if !job.plan.filter.drops_tracks() && job.plan.filter.cases.is_none() {
            contents.edition = contents.edition.max(EDITION);
        }
        self.write(&contents, folder).map_err(cannot)?;
        Ok(format!(
            "updated {}: {added} added, {removed} removed, {changed} changed",
            self.path.display()
        ))
    }

    /// A file with nothing to say goes, unless that would break a link or leave version control an
    /// empty folder to drop.
    fn write(&self, contents: &Contents, folder: &Path) -> io::Result<()> {
        let is_blank =
            contents.lines.is_empty() && contents.opening.is_empty() && contents.closing.is_empty();
        let has_company = fs::read_dir(folder)?.flatten().any(|other| other.path() != self.path);
        match is_blank && has_company && !self.path.is_symlink() {
            true if self.path.exists() => fs::remove_file(&self.path),
            true => Ok(()),
            false => files::replace(&self.path, &contents.to_string()),
        }
    }
}

/// The fresh entries, with one to stand for all the hangs and crashes of each closed region.
fn folded(ledger: &Ledger) -> Vec<Listed> {
    let mut fresh: Vec<_> = ledger.fresh.iter().collect();
    sort_by(&mut fresh, |a, b| a.0.order(&b.0));
    let mut covered = ledger.covered.clone();
    let is_closed =
        |(_, key): &(Reach, u64)| ledger.closed.contains(key) || ledger.covered.contains(key);
    let fold = |(listed, regions): &(Listed, Option<Regions>)| match regions
        .and_then(|regions| Reach::ALL.into_iter().zip(regions.0).find(is_closed))
    {
        Some((reach, key)) => {
            covered.insert(key).then(|| Listed { detail: Detail::Region(reach), ..listed.clone() })
        }
        None => Some(listed.clone()),
    };
    fresh.into_iter().filter_map(fold).collect()
}

/// Keeps other updates out of `folder`, which it makes, until the file is dropped.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows cannot lock a folder.
    let file = match cfg!(unix) {
        true => File::open(folder)?,
        false => File::create(std::env::temp_dir().join("decimal-golden-baselines.lock"))?,
    };
    file.lock().map(|()| file)
}
