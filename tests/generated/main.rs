//! Generated cases, identities, export and differential testing, as users meet them.

#[cfg(feature = "differential")]
mod differential;
mod export;
mod identities;
mod model;
mod mutants;
mod reported;
mod sequence;
mod support;
