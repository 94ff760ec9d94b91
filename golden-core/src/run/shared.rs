//! Words of memory that a job's workers share. They outlast a child's death.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::thread;
use std::time::Duration;

use memmap2::{MmapMut, MmapRaw};

use crate::error::Error;

/// The words that each worker has to itself, which fill two cache lines.
pub(super) const WORKER_WORDS: usize = 16;
/// Each counter takes two words: its key, and its count.
const COUNTERS: usize = 1 << 15;
/// Enough to tell a million cases apart. Any later ones are only checked against those.
const MOST_KEYS: u64 = 3 << 19;
/// The low bits of a remembered key say who asked it.
const ASKER_BITS: u32 = 20;
const ASKER_MASK: u64 = (1 << ASKER_BITS) - 1;

/// What the whole job counts.
#[derive(Clone, Copy)]
pub(super) enum Total {
    /// Hangs and crashes outside the baseline.
    Losses,
    /// Generated cases, for a progress bar.
    Done,
    Keys,
}

pub(super) struct Shared {
    memory: MmapRaw,
    workers: usize,
}

impl Shared {
    pub fn for_one_worker(cases: u64) -> Result<Self, Error> {
        let memory = MmapMut::map_anon(bytes(1, cases));
        let memory = memory.map_err(|problem| Error::new(format!("out of memory: {problem}")))?;
        Ok(Self { memory: memory.into(), workers: 1 })
    }

    pub fn create(path: &Path, workers: usize, cases: u64) -> io::Result<Self> {
        // A sparse file would fail later, with a signal, if its disk were full.
        File::create_new(path)?.write_all(&vec![0; bytes(workers, cases)])?;
        Self::open(path, workers)
    }

    pub fn open(path: &Path, workers: usize) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        Ok(Self { memory: MmapRaw::map_raw(&file)?, workers })
    }

    #[allow(unsafe_code)]
    #[inline(always)]
    fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is page-aligned and lives as long as `self`. Its file is in a private
        // folder, and every process touches it only through these atomics.
        unsafe { std::slice::from_raw_parts(self.memory.as_ptr().cast(), self.memory.len() / 8) }
    }

    #[inline]
    pub fn total(&self, total: Total) -> &AtomicU64 {
        &self.words()[total as usize * WORKER_WORDS]
    }

    pub fn own_words(&self, worker: usize) -> &[AtomicU64] {
        &self.words()[(3 + worker) * WORKER_WORDS..][..WORKER_WORDS]
    }

    /// Waits until every worker has called this. A replaced one may call it again.
    pub fn meet(&self, worker: usize) {
        let flag = |worker| &self.own_words(worker)[WORKER_WORDS - 1];
        flag(worker).store(1, Release);
        while (0..self.workers).any(|other| flag(other).load(Acquire) == 0) {
            thread::sleep(Duration::from_micros(200));
        }
    }

    /// The counter of `key`, if it has one, or if it `may_start` one and there is room.
    pub fn counter(&self, key: u64, may_start: bool) -> Option<&AtomicU64> {
        const TRIES: usize = 64;
        let (counters, key) = (&self.words()[(3 + self.workers) * WORKER_WORDS..], key | 1);
        let places = (0..TRIES).map(|step| ((key >> 32) as usize + step) * 2 % COUNTERS);
        let owner = |place: usize| match may_start {
            true => counters[place].compare_exchange(0, key, Relaxed, Relaxed).err().unwrap_or(key),
            false => counters[place].load(Relaxed),
        };
        let mut owners =
            places.map(|place| (place, owner(place))).take_while(|&(_, owner)| owner != 0);
        owners.find(|&(_, owner)| owner == key).map(|(place, _)| &counters[place + 1])
    }

    #[inline(always)]
    fn keys(&self) -> &[AtomicU64] {
        self.words().split_at((3 + self.workers) * WORKER_WORDS + COUNTERS).1
    }

    /// Brings what [`is_first`](Self::is_first) needs for some cases into the processor's cache. One by
    /// one, each would wait for memory for as long as its answer takes.
    pub fn fetch(&self, cases: impl Iterator<Item = u64>) {
        let keys = self.keys();
        black_box(cases.fold(0, |any, key| any | keys[home(key, keys)].load(Relaxed)));
    }

    /// Whether no one has put the case with this key before. A worker that `is_resumed` after a loss
    /// gets the same answer again for the same `asker`, though a few askers are alike by chance.
    #[inline]
    pub fn is_first(&self, key: u64, asker: u64, is_resumed: bool) -> bool {
        let keys = self.keys();
        let mine = key & !ASKER_MASK | asker & ASKER_MASK | 1;
        let mut index = home(key, keys);
        loop {
            let slot = &keys[index];
            let mut held = slot.load(Relaxed);
            if held == 0 {
                if self.total(Total::Keys).load(Relaxed) > keys.len() as u64 / 4 * 3 {
                    return true;
                }
                let Err(taken) = slot.compare_exchange(0, mine, Relaxed, Relaxed) else {
                    // One key in 64 is counted for them all, which spares the workers a shared word.
                    if key >> 58 == 0 {
                        self.total(Total::Keys).fetch_add(64, Relaxed);
                    }
                    return true;
                };
                held = taken;
            }
            if (held ^ mine) & !ASKER_MASK == 0 {
                return is_resumed && held == mine;
            }
            index = if index + 1 == keys.len() { 0 } else { index + 1 };
        }
    }
}

/// Where the search for a key starts, which is chosen by the bits that are not remembered.
#[inline(always)]
fn home(key: u64, keys: &[AtomicU64]) -> usize {
    ((key.rotate_right(ASKER_BITS) as u128 * keys.len() as u128) >> 64) as usize
}

fn bytes(workers: usize, cases: u64) -> usize {
    let keys = (cases / 3 * 5 + (1 << 15)).min(MOST_KEYS) as usize;
    8 * ((3 + workers) * WORKER_WORDS + COUNTERS + keys)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_counts_again_only_for_the_worker_that_resumes_its_first_asker() {
        let (shared, key) = (Shared::for_one_worker(10).unwrap(), u64::MAX / 3);
        let asks = [(8, false), (8, false), (10, true), (8, true)];
        let answers = asks.map(|(asker, is_resumed)| shared.is_first(key, asker, is_resumed));
        assert_eq!(answers, [true, false, false, true]);
    }
}
