//! Stable sorting and grouping that are quick to compile.
//!
//! The standard sort is compiled anew for each closure, and a `BTreeMap` for each pair of types.
//! These compile one sort for the whole crate. They allocate, so they are not for hot loops.

use std::cmp::Ordering;

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for (a, b) in swaps(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(a, b);
    }
}

pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// In order, and each once.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if let Err(place) = kept.binary_search(&item) {
            kept.insert(place, item);
        }
    }
    kept
}

/// The items that share each key, in the order of the keys.
pub(crate) fn groups<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    sort_by_key(&mut items, &key);
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.last_mut() {
            Some(group) if key(&group[0]) == key(&item) => group.push(item),
            _ => groups.push(vec![item]),
        }
    }
    groups
}

/// The exchanges that put `count` items in order.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..count {
        // Follows one cycle, and marks each place in it as its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn they_agree_with_the_standard_library() {
        for count in 0..60 {
            let key = |nth| rapidhash::v3::rapidhash_v3(&[count, nth]) % 9;
            let items: Vec<(u64, u8)> = (0..count).map(|nth| (key(nth), nth)).collect();
            let mut map = BTreeMap::<_, Vec<_>>::new();
            items.iter().for_each(|&item| map.entry(item.0).or_default().push(item));
            assert_eq!(groups(items, |item| item.0), Vec::from_iter(map.into_values()));
            let set = BTreeSet::from_iter((0..count).map(key));
            assert_eq!(distinct((0..count).map(key)), Vec::from_iter(set));
        }
    }
}
