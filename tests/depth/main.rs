//! Faults so rare that only deep cases find them. Each has a twin without the fault, which passes.

mod exposure;
mod mutants;
mod reported;
mod search;
mod sieve;
