//! Keeps the merged report of one folder right while tests in many processes add to it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::{BEFORE_SLICE, Origin, Part, Slice, TITLE, find, fingerprint, sections};
use crate::Error;
use crate::report::digest::{self, Digest, save, unwritable};
use crate::report::{Report, Section, json};

const PARTS: &str = "parts";
/// Hidden, so that CI uploads leave it out. Nothing in it is needed.
const CACHE: &str = ".cache";
/// In the cache: a file that the test which began last keeps locked until it ends, however it ends.
const NEWEST: &str = "newest";
const UNFINISHED: &str = "the test began and has not finished; it was killed, or is still running";

/// Writes the part of one run of one test.
pub(crate) struct Recorder {
    folder: PathBuf,
    origin: Origin,
    slice: Slice,
    running: File,
}

impl Recorder {
    /// Takes back what the test found before, so that a run that is killed cannot look green.
    pub fn begin(folder: PathBuf, origin: Origin, slice: Slice) -> Result<Self, Error> {
        let _lock = lock(&folder)?;
        let running = become_newest(&folder).map_err(|problem| unwritable(&folder, problem))?;
        let recorder = Self { folder, origin, slice, running };
        let mut unfinished = Report::new(TITLE);
        unfinished.add_problem(UNFINISHED);
        recorder.save_part(unfinished, 0)?;
        for path in digest::FILES.map(|name| recorder.folder.join(name)) {
            if path.exists() {
                fs::remove_file(&path).map_err(|problem| unwritable(&path, problem))?;
            }
        }
        Ok(recorder)
    }

    /// Writes the part, and the report of all the parts. The whole test has `lanes` scores.
    pub fn finish(self, found: Report, lanes: usize) -> Result<(), Error> {
        let _lock = lock(&self.folder)?;
        self.save_part(found, lanes)?;
        self.running.unlock().map_err(|problem| unwritable(&self.folder, problem))?;
        // Writing the report costs more with each test, so it is left to one that will end later.
        if newest_is_running(&self.folder) {
            return Ok(());
        }
        let mut all = Digest::default();
        for paths in find(&self.folder.join(PARTS))?.chunk_by(|a, b| test_of(a) == test_of(b)) {
            all.append(self.digest(paths)?);
        }
        all.write_all(&Report::new(TITLE).heading, &self.folder)
    }

    fn save_part(&self, mut found: Report, lanes: usize) -> Result<(), Error> {
        let part = Part {
            version: json::VERSION,
            origin: self.origin.clone(),
            slice: self.slice.clone(),
            lanes,
            written: SystemTime::now(),
            section: std::mem::take::<Section>(found.own_section()),
        };
        save(&self.folder.join(PARTS).join(part.file_name()), &json::write(&part))?;
        // Its stamp alone could miss a rerun within one tick of the file system's clock.
        let cache = self.cache_of(part.file_name().as_ref());
        File::create(&cache).map(drop).map_err(|problem| unwritable(&cache, problem))
    }

    /// The digest of one test's parts, made again only if they have changed.
    fn digest(&self, paths: &[PathBuf]) -> Result<Digest, Error> {
        let (cache, stamp) = (self.cache_of(&paths[0]), stamp(paths));
        let cached = fs::read_to_string(&cache).unwrap_or_default();
        if let Some(digest) = cached.strip_prefix(&stamp).and_then(Digest::unpack) {
            return Ok(digest);
        }
        let digest = Digest::new(&sections(paths));
        fs::write(&cache, stamp + &digest.pack()).map_err(|problem| unwritable(&cache, problem))?;
        Ok(digest)
    }

    fn cache_of(&self, part: &Path) -> PathBuf {
        self.folder.join(CACHE).join(format!("{}.digest", test_of(part)))
    }
}

/// Keeps other threads and processes out of the folder until it is dropped.
fn lock(folder: &Path) -> Result<File, Error> {
    let cache = folder.join(CACHE);
    let take = || -> io::Result<File> {
        fs::create_dir_all(&cache)?;
        let file = File::options().create(true).append(true).read(true).open(cache.join("lock"))?;
        file.lock()?;
        Ok(file)
    };
    take().map_err(|problem| unwritable(folder, problem))
}

fn become_newest(folder: &Path) -> io::Result<File> {
    let cache = folder.join(CACHE);
    let running = NamedTempFile::new_in(&cache)?.persist(cache.join(NEWEST))?;
    running.lock()?;
    Ok(running)
}

fn newest_is_running(folder: &Path) -> bool {
    File::open(folder.join(CACHE).join(NEWEST))
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn test_of(part: &Path) -> &str {
    let name = part.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    name.split(BEFORE_SLICE).next().unwrap_or(name)
}

/// Changes when a part is added, removed or replaced, or when the reports' code may have changed.
fn stamp(paths: &[PathBuf]) -> String {
    let describe = |path: &PathBuf| {
        let facts = fs::metadata(path).ok()?;
        Some((
            path.file_name()?.to_str()?.to_owned(),
            facts.len(),
            format!("{:?}", facts.modified().ok()?),
        ))
    };
    let files: Vec<_> = paths.iter().map(describe).collect();
    format!("{} {:016x}\n", env!("CARGO_PKG_VERSION"), fingerprint(&files))
}
