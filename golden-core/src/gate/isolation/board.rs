//! Two words of memory that a parent and its child share. They outlast the child's death.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapRaw;

/// What a child is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Activity {
    /// Our own code, which has no limit.
    Harness,
    /// The subject's `limits`.
    Limits,
    Step(u64),
}

pub(super) struct Board(MmapRaw);

impl Board {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        if file.metadata()?.len() == 0 {
            file.set_len(size_of::<[AtomicU64; 2]>() as u64)?;
        }
        MmapRaw::map_raw(&file).map(Self)
    }

    #[allow(unsafe_code)]
    fn words(&self) -> &[AtomicU64; 2] {
        // SAFETY: the mapping is page-aligned, is as long as two words, and lives as long as `self`.
        // Its file is in a private folder, and both processes touch it only through these atomics.
        unsafe { &*self.0.as_ptr().cast() }
    }

    pub fn show(&self, activity: Activity) {
        let word = match activity {
            Activity::Harness => 0,
            Activity::Limits => u64::MAX,
            Activity::Step(step) => step,
        };
        self.words()[0].store(word, Relaxed);
    }

    pub fn activity(&self) -> Activity {
        match self.words()[0].load(Relaxed) {
            0 => Activity::Harness,
            u64::MAX => Activity::Limits,
            step => Activity::Step(step),
        }
    }

    pub fn stop(&self) {
        self.words()[1].store(1, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.words()[1].load(Relaxed) != 0
    }
}
