//! Owns `examples/` and `tests/`, which use `decimal-golden` as its users do.

#[cfg(doctest)]
#[doc = include_str!("../docs/series-vectors.md")]
mod series_vectors {}
