//! Keys: hashes of text that are the same on every platform.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

pub(crate) type KeySet = HashSet<u64, BuildHasherDefault<AlreadyHashed>>;
pub(crate) type KeyMap<V> = HashMap<u64, V, BuildHasherDefault<AlreadyHashed>>;

pub(crate) fn key_of(text: impl AsRef<[u8]>) -> u64 {
    rapidhash::v3::rapidhash_v3(text.as_ref())
}

/// Keys are hashes, so hashing them again would be wasted work.
#[derive(Default)]
pub(crate) struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only u64 keys are hashed");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
