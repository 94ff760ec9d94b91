//! Keeps the report of one folder right while tests in many processes add to it.
//!
//! A test writes only its own part. Its process holds a shared lock on the folder until it exits,
//! and the process that finds no other holder then writes the four files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::mem;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};
use std::time::SystemTime;

use super::files::{NAMES, save, unwritable};
use super::part::{Origin, Part, Slice};
use crate::error::Error;
use crate::report::contents::Report;
use crate::report::json;

const PARTS: &str = "parts";
/// Hidden, so that CI uploads leave it out.
const LOCK: &str = ".lock";
const UNFINISHED: &str =
    "the test began and has not finished; it panicked or was killed, or is still running";

/// The lock of each folder that a test of this process has written to.
static HELD_UNTIL_EXIT: Mutex<Vec<(PathBuf, File)>> = Mutex::new(Vec::new());

/// Writes the part of one run of one test. Dropped unfinished, it leaves the report red.
pub(crate) struct Recorder {
    folder: PathBuf,
    origin: Origin,
    slice: Slice,
    /// Leaves the four files to a later merge.
    parts_only: bool,
    /// `None` once it is dropped.
    lock: Option<File>,
}

impl Recorder {
    /// Takes back what the test found before, so that a run that is killed cannot look green.
    pub fn begin(
        folder: PathBuf,
        origin: Origin,
        slice: Slice,
        parts_only: bool,
    ) -> Result<Self, Error> {
        let (folder, lock) = enter(&folder).map_err(|problem| unwritable(&folder, problem))?;
        let recorder = Self { folder, origin, slice, parts_only, lock: Some(lock) };
        let mut unfinished = Report::new("");
        unfinished.add_problem(UNFINISHED);
        recorder.save_part(unfinished, 0)?;
        Ok(recorder)
    }

    /// Writes the part. When nothing filters its cells and modes, the test has `lanes` scores.
    pub fn finish(self, found: Report, lanes: usize) -> Result<(), Error> {
        self.save_part(found, lanes)
    }

    fn save_part(&self, mut found: Report, lanes: usize) -> Result<(), Error> {
        let part = Part {
            version: json::VERSION,
            origin: self.origin.clone(),
            slice: self.slice.clone(),
            lanes,
            written: SystemTime::now(),
            section: mem::take(found.own_section()),
        };
        save(&self.folder.join(PARTS).join(part.file_name()), &json::write(&part))
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        static HOOK: Once = Once::new();
        let Some(lock) = self.lock.take().filter(|_| !self.parts_only) else { return };
        // On Windows, a test program that fails exits without running its hooks.
        if cfg!(windows) {
            return leave(&self.folder, lock);
        }
        HOOK.call_once(|| _ = shutdown_hooks::add_shutdown_hook(leave_all));
        let mut held = HELD_UNTIL_EXIT.lock().unwrap_or_else(PoisonError::into_inner);
        if held.iter().all(|(folder, _)| *folder != self.folder) {
            held.push((mem::take(&mut self.folder), lock));
        }
    }
}

/// Takes the shared lock, and removes the four files, which are about to be out of date.
fn enter(folder: &Path) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let lock = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
    lock.lock_shared()?;
    for name in NAMES {
        match fs::remove_file(folder.join(name)) {
            Err(problem) if problem.kind() != ErrorKind::NotFound => return Err(problem),
            _ => {}
        }
    }
    Ok((path::absolute(folder)?, lock))
}

extern "C" fn leave_all() {
    let held = mem::take(&mut *HELD_UNTIL_EXIT.lock().unwrap_or_else(PoisonError::into_inner));
    held.into_iter().for_each(|(folder, lock)| leave(&folder, lock));
}

/// Writes the four files, unless another holder of the lock will.
fn leave(folder: &Path, lock: File) {
    let written = match lock.unlock().map_err(TryLockError::Error).and_then(|()| lock.try_lock()) {
        Ok(()) => Report::merge_dir(folder.join(PARTS)).and_then(|all| all.write_all(folder)),
        Err(TryLockError::WouldBlock) => Ok(()),
        Err(TryLockError::Error(problem)) => Err(unwritable(folder, problem)),
    };
    if let Err(error) = written {
        // The tests have ended, so there is none left to fail.
        let _ = writeln!(io::stderr(), "error: GOLDEN_REPORT_DIR: {error}");
    }
}
