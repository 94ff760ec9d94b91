//! Owns `examples/` and `tests/`, which use `decimal-golden` as its users do.

#[cfg(doctest)]
#[doc = include_str!("../docs/series-vectors.md")]
mod series_vectors {}

#[cfg(doctest)]
#[doc = include_str!("../docs/declaring-a-subject.md")]
mod declaring_a_subject {}

#[cfg(doctest)]
#[doc = include_str!("../docs/benchmarks.md")]
mod benchmarks {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../docs/adopting.md")]
mod adopting {}

#[cfg(doctest)]
#[doc = include_str!("../docs/moving-from-the-reference.md")]
mod moving_from_the_reference {}

#[cfg(doctest)]
#[doc = include_str!("../docs/reports.md")]
mod reports {}

#[cfg(doctest)]
#[doc = include_str!("../docs/generated-cases.md")]
mod generated_cases {}

#[cfg(doctest)]
#[doc = include_str!("../docs/differential-testing.md")]
mod differential_testing {}
