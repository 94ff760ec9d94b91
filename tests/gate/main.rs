//! Generated tests as their users meet them: wrong libraries, subjects that misbehave, baselines and filters.

mod baselines;
mod coverage;
mod filters;
mod fixture;
mod mutants;
mod survival;
mod toy;
