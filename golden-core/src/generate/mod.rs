//! Cases made for a subject's own format, and answered with exact integers.

mod answer;
mod draw;
pub(crate) mod kinds;
mod questions;
mod scaled;
mod shrink;
mod space;

pub(crate) use answer::{Answer, Depth};
pub(crate) use draw::Draw;
pub(crate) use questions::{Question, Questions};
pub(crate) use scaled::{Scaled, Truncated};
pub(crate) use shrink::shrink;
pub(crate) use space::Space;

use crate::cases::key_of;
use crate::settings::Filter;
use crate::{Cases, Format, Function};

/// Gives the true answer for some decimal inputs, or `None` to leave the case out.
type Oracle = fn(Function, &[Scaled], Depth) -> Option<Answer>;

/// The generated cases of one function in one format.
pub(crate) struct Generator {
    questions: Questions,
    oracle: Oracle,
    /// The places of the answers, if the format does not decide that.
    pub places: Option<i32>,
}

impl Generator {
    /// Gives `None` if the function has no exact answers.
    pub fn new(format: &Format, function: Function, seed: u64, count: usize) -> Option<Self> {
        let space = Space::new(format).filter(|_| Answer::is_known(function))?;
        let shares = kinds::shares(function, &space);
        let exact: Oracle = |function, inputs, depth| Some(Answer::of(function, inputs, depth));
        Some(Self::answering(Questions::new(space, function, seed, count, &shares), exact))
    }

    pub fn answering(questions: Questions, oracle: Oracle) -> Self {
        Self { questions, oracle, places: None }
    }

    pub fn batches(&self) -> usize {
        self.questions.batches()
    }

    /// Replaces `cases` with a batch, which depends on nothing but its index. What `filter` would
    /// drop is not answered.
    pub fn fill(&self, batch: usize, filter: &Filter, cases: &mut Cases) {
        let is_wanted = |question: &Question| {
            !filter.drops_cases() || filter.admits_case(key_of(question.texts.join(" ")))
        };
        cases.clear();
        self.questions
            .batch(batch)
            .filter(is_wanted)
            .for_each(|question| self.add(&question, cases));
    }

    /// Adds a question to `cases`, with its answer.
    pub fn add(&self, Question { inputs, texts, why }: &Question, cases: &mut Cases) {
        let Questions { function, space, .. } = &self.questions;
        let depth = self.places.map_or(Depth::Deciding(space), Depth::Places);
        if let Some(answer) = (self.oracle)(*function, inputs, depth) {
            let both = [texts[0].as_str(), &texts[texts.len() - 1]];
            // This refuses only a number past the limit on size, which no subject could be asked.
            let _ = cases.push(&both[..texts.len()], &answer.to_string(), why);
        }
    }
}

/// How many cases one format gets by default, when a run has `formats_in_family` of them.
pub(crate) fn default_count(
    function: Function,
    format: &Format,
    formats_in_family: usize,
) -> usize {
    use Function::{Add, Div, Mul, Rem, Sub};
    /// A family may take as long as this many lone formats.
    const FAMILY_BUDGET: usize = 6;
    /// A format that takes no more cases than this to cover is covered.
    const TINY: usize = 40_000;

    let Some(space) = Space::new(format) else { return 0 };
    let share =
        |count: usize| count.min(count.saturating_mul(FAMILY_BUDGET) / formats_in_family.max(1));
    if let Some(total) =
        kinds::exhaustive::total(&space, function).filter(|&total| total <= share(TINY))
    {
        return total;
    }
    // Where the scale varies, each pairing of scales is another path through the code.
    let has_scales = matches!(format, Format::Coefficient { .. });
    let at_38_digits = match function {
        Add | Sub | Mul | Div | Rem if has_scales => 16_000,
        Add | Sub | Mul | Div | Rem => 6_000,
        _ if has_scales => 8_000,
        _ => 4_000,
    };
    // A case costs about as much for its first 38 digits as for each 76 more.
    let cost = (space.decimal_digits() as usize).max(38) + 38;
    (share(at_38_digits) * 76 / cost).max(2 * questions::ESSENTIAL)
}
