//! Chooses the cases that a group is timed on.

use crate::engine::Examiner;
use crate::grade::{Expected, Outcome};
use crate::{Case, CaseLoader, Cases, Computed, Error, FileLoader, Function};

const MOST: usize = 32;
/// With fewer everyday cases than this, other short ones are taken too.
const ENOUGH: usize = 8;

/// Ordered as they are preferred: everyday ones first, and then in an order that never changes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    is_unusual: bool,
    key: u64,
    inputs: String,
    answer: String,
}

/// Cases that every subject holds and computes a value for. A refusal would be timed as fast.
pub(super) fn common(function: Function, examiners: &mut [Examiner<'_>]) -> Result<Cases, Error> {
    let mut candidates = Vec::new();
    FileLoader::default().load(function, &mut |cases| {
        let held = cases
            .iter()
            .filter(is_tame)
            .filter(|case| examiners.iter_mut().all(|one| holds(one, case)));
        candidates.extend(held.map(|case| Candidate {
            is_unusual: !is_everyday(&case),
            key: case.key,
            inputs: case.inputs.into(),
            answer: case.answer(),
        }));
    })?;
    candidates.sort_unstable();

    let mut chosen = Cases::default();
    for Candidate { is_unusual, key, inputs, answer } in candidates {
        if chosen.len() >= if is_unusual { ENOUGH } else { MOST } {
            break;
        }
        chosen.push(&inputs.split(' ').collect::<Vec<_>>(), &answer, "")?;
        let case = chosen.get(chosen.len() - 1);
        if !examiners.iter_mut().all(|one| computes(one, &case)) {
            chosen.retain(|case| case.key != key);
        }
    }
    if chosen.is_empty() {
        return Err(Error::new(format!(
            "no stored case of {function} is held and computed by all {} subjects; \
             compare fewer of them, or cells that are more alike",
            examiners.len()
        )));
    }
    Ok(chosen)
}

fn is_everyday(case: &Case<'_>) -> bool {
    case.why().starts_with("everyday")
}

/// Benchmarks run in this process, so they keep away from the magnitudes where libraries hang.
fn is_tame(case: &Case<'_>) -> bool {
    is_everyday(case) || case.parts.iter().all(|input| input.text.len() <= 4)
}

fn holds(examiner: &mut Examiner<'_>, case: &Case<'_>) -> bool {
    let mode = examiner.lane.claim.modes[0];
    matches!(examiner.admit(case), Ok(None))
        && matches!(examiner.expect(case, mode), Some(Expected::Value(_)))
}

fn computes(examiner: &mut Examiner<'_>, case: &Case<'_>) -> bool {
    let mode = examiner.lane.claim.modes[0];
    holds(examiner, case)
        && matches!(examiner.call(case, mode), Outcome::Computed(Computed::Value(_)))
}
