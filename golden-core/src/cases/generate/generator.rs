//! Puts a signature's cases in order, and hands them out in batches.

use super::count::default_count;
use super::deal::Deal;
use super::domain::{Domain, Predicate};
use super::draw::Draw;
use super::exhaustive::{self, Inputs};
use super::{kinds, listed, shares};
use crate::cases::question::Question;
use crate::function::{Function, Signature};
use crate::number::Value;

/// A signature with no more inputs than this is covered whole by default.
const WHOLE_BY_DEFAULT: usize = 1 << 17;
/// The same for edition 1, which counted every spelling of a binary member.
const WHOLE_IN_FIRST_EDITION: usize = 40_000;

/// What a run wants of the cases.
#[derive(Clone, Copy, Default)]
pub(crate) struct Request<'a> {
    pub seed: u64,
    /// How many to draw, in place of the default. Where a function has kinds from both editions, the
    /// newer ones add a quarter.
    pub count: Option<usize>,
    /// Whether the subject is one cell of a family, which gets fewer.
    pub is_cell: bool,
    /// Whether to ask every input, even past 2^17 of them.
    pub exhaustive: bool,
    /// Whether to ask IEEE 754's special cases.
    pub specials: bool,
    /// Where to aim. Cases outside it still come, and must be skipped.
    pub domain: Option<Predicate<'a>>,
}

enum Stretch {
    Drawn(Deal),
    Listed(Vec<Question>),
    Every(Inputs),
}

impl Stretch {
    /// How many cases it has, and how many of them make a batch.
    fn lengths(&self) -> (u64, u64) {
        match self {
            Self::Drawn(deal) => (deal.count as u64, 200),
            Self::Listed(questions) => (questions.len() as u64, 200),
            Self::Every(inputs) => (inputs.count, 256),
        }
    }

    fn batches(&self) -> u64 {
        let (cases, batch) = self.lengths();
        cases.div_ceil(batch)
    }
}

/// How many cases edition 1 takes to ask every input, if it does that.
fn whole_in_first_edition(signature: &Signature, request: Request) -> Option<usize> {
    let all =
        kinds::lists::spellings(signature).filter(|_| shares::is_in_first_edition(signature))?;
    (all <= request.count.unwrap_or(WHOLE_IN_FIRST_EDITION)).then_some(all)
}

/// The cases that are dealt out among kinds. Where every input follows, only those of edition 1.
fn drawn(signature: &Signature, request: Request, is_whole: bool) -> Vec<Stretch> {
    let count = request.count.unwrap_or_else(|| default_count(signature, request.is_cell));
    let is_old = shares::is_in_first_edition(signature);
    let first = match whole_in_first_edition(signature, request) {
        Some(all) => Deal::new(&[(kinds::EVERY, 1)], all, 1, 0),
        None => Deal::new(&shares::in_one_grid(signature), count, if is_old { 1 } else { 2 }, 0),
    };
    if is_whole {
        return Vec::from_iter(is_old.then_some(Stretch::Drawn(first)));
    }
    let count = if first.count == 0 { count } else { count.div_ceil(4) };
    let second = Deal::new(&shares::in_any_grids(signature), count, 2, 1);
    vec![Stretch::Drawn(first), Stretch::Drawn(second)]
}

/// The generated cases of one signature. Those of edition 1 come first.
pub(crate) struct Generator<'a> {
    run: Draw<'a>,
    specials: bool,
    domain: Option<Domain<'a>>,
    parts: Vec<Stretch>,
    whole: Option<u64>,
}

impl<'a> Generator<'a> {
    /// Fails if `exhaustive` is asked of a signature that has too many inputs.
    pub fn new(signature: &'a Signature, request: Request<'a>) -> Result<Self, String> {
        let Request { seed, count, exhaustive, specials, domain, .. } = request;
        let inputs = Inputs::of(signature, specials);
        if exhaustive && inputs.is_none() {
            return Err(format!(
                "`exhaustive` covers up to 2^{} inputs, and {} in {signature} has more; \
                 remove it, and raise `cases` or add `search` to look further",
                exhaustive::MOST.ilog2(),
                signature.function,
            ));
        }
        let most = count.unwrap_or(WHOLE_BY_DEFAULT) as u64;
        let inputs = inputs.filter(|inputs| exhaustive || inputs.count <= most);
        // Every member that is printed and read back is still not every count of places.
        let whole = inputs.as_ref().filter(|_| signature.function != Function::PrintPlaces);
        let whole = whole.map(|inputs| inputs.count);

        let run = Draw::new(signature, seed);
        let has_positives = signature.numbers().all(|grid| !grid.largest(false).is_zero());
        // So many inputs are not checked for repeats, and hold all that could be drawn.
        let is_vast = exhaustive && whole.is_some_and(|whole| whole > WHOLE_BY_DEFAULT as u64);
        let draws = count != Some(0) && has_positives && !is_vast;
        let domain = domain.filter(|_| draws && whole.is_none());
        let domain = domain.map(|predicate| Domain::survey(&run, predicate));
        let mut parts = if draws { drawn(signature, request, whole.is_some()) } else { Vec::new() };
        if draws && whole.is_none() {
            let mut list = listed::malformed(signature);
            list.extend(domain.iter().flat_map(Domain::edges));
            list.extend(if specials { listed::specials(signature) } else { Vec::new() });
            parts.push(Stretch::Listed(list));
        }
        parts.extend(inputs.map(Stretch::Every));
        Ok(Self { run, specials, domain, parts, whole })
    }

    /// How many inputs the signature has, if the cases include them all.
    pub fn whole(&self) -> Option<u64> {
        self.whole
    }

    /// The most cases that the batches hold.
    pub fn count(&self) -> u64 {
        self.parts.iter().map(|part| part.lengths().0).sum()
    }

    pub fn batches(&self) -> u64 {
        self.parts.iter().map(Stretch::batches).sum()
    }

    /// Whether a batch has every input between its first and its last, in order.
    pub fn is_in_order(&self, batch: u64) -> bool {
        matches!(self.part_of(batch), Some((Stretch::Every(_), _)))
    }

    /// The part that has a batch, and which of its own that is.
    fn part_of(&self, mut batch: u64) -> Option<(&Stretch, u64)> {
        let holds_it = |part: &&Stretch| {
            let later = batch.checked_sub(part.batches());
            batch = later.unwrap_or(batch);
            later.is_none()
        };
        self.parts.iter().find(holds_it).map(|part| (part, batch))
    }

    /// Replaces `questions` with a batch, which depends on nothing but its index.
    pub fn fill(&self, batch: u64, questions: &mut Vec<Question>) {
        let Some((part, batch)) = self.part_of(batch) else { return questions.clear() };
        let (cases, length) = part.lengths();
        let (start, end) = (batch * length, cases.min((batch + 1) * length));
        match part {
            Stretch::Every(inputs) => inputs.fill(start..end, questions),
            Stretch::Listed(list) => list[start as usize..end as usize].clone_into(questions),
            Stretch::Drawn(deal) => {
                deal.fill(&self.run, start..end, self.domain.as_ref(), questions);
                self.keep_members(questions);
            }
        }
        if !self.specials {
            questions.retain(|question| !question.is_special(self.run.function));
        }
    }

    /// Kinds take it that a range includes zero. Where one does not, some of their cases lie outside it.
    fn keep_members(&self, questions: &mut Vec<Question>) {
        let signature = self.run.signature;
        let is_member = |(position, x): (usize, &Value)| {
            x.number().is_none_or(|x| signature.operand(position).in_range(x))
        };
        if signature.numbers().any(|grid| !grid.in_range(&grid.radix.number(0, 0))) {
            questions.retain(|question| question.operands.iter().enumerate().all(is_member));
        }
    }
}
