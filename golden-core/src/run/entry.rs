//! One claim of one subject, checked and made ready to be asked.

use std::cell::RefCell;
use std::rc::Rc;

use crate::cases::Question;
use crate::error::Error;
use crate::format::Grid;
use crate::function::{Function, Signature};
use crate::grade::{Bound, Rules};
use crate::number::{RoundingMode, abridge};
use crate::report::{Score, Tally};
use crate::subject::{Adapter, Allowance, Batch, Cell, Claim, Subject, catch, title};

/// One claim of one subject.
pub(crate) struct Entry<'a> {
    pub subject: &'a dyn Adapter,
    pub name: String,
    pub cell: Option<Cell>,
    pub claim_index: usize,
    pub claim: Claim,
    /// For a claim with no format, the nearest to its limits at 1.
    pub signature: Signature,
    /// Those limits.
    pub near_one: Option<Rc<Grid>>,
    /// Whether the subject is in another process.
    pub is_remote: bool,
    /// Whether the subject chose the result's format.
    pub is_reported: bool,
    pub bound: Bound,
    pub specials: bool,
    pub allowance: Allowance,
    /// Whether `differential` answers its cases.
    pub differential: bool,
    /// Memory for text that is needed for a moment.
    pub(super) scratch: RefCell<String>,
}

impl<'a> Entry<'a> {
    /// The subject's claims on `function`.
    pub fn all(subject: &'a Subject<'_>, function: Function) -> Result<Vec<Self>, Error> {
        Self::chosen(subject, Allowance::default(), |claim| claim.function == function)
    }

    /// The claims that `choose` accepts, as it leaves them.
    pub fn chosen(
        Subject(subject): &'a Subject<'_>,
        allowance: Allowance,
        choose: impl Fn(&mut Claim) -> bool,
    ) -> Result<Vec<Self>, Error> {
        let (subject, name) = (&**subject, name_of(&**subject)?);
        let (cell, claims) = catch(|| (subject.cell(), subject.claims())).map_err(|panic| {
            Error::in_adapter(&name, format!("declaring its claims panicked: {panic}"))
        })?;
        let prepare = |(claim_index, mut claim): (usize, Claim)| {
            let reported = subject.reported_format(claim_index, allowance)?;
            let is_reported = reported.is_some();
            if let Some(format) = reported {
                claim.report(format);
            }
            let blame = |problem| Error::in_adapter(&title(&name, cell), problem);
            let near_one = claim.format.is_none().then(|| grid_near(subject, claim_index, "1"));
            let near_one = near_one.transpose().map_err(blame)?;
            let signature = checked_signature(&claim, near_one.as_deref()).map_err(blame)?;
            Ok(Self {
                subject,
                name: name.clone(),
                cell,
                claim_index,
                bound: Bound::new(&claim, &signature).map_err(blame)?,
                specials: claim.has_specials(&signature),
                claim,
                signature,
                near_one,
                is_remote: subject.is_remote(),
                is_reported,
                allowance,
                differential: false,
                scratch: RefCell::default(),
            })
        };
        let chosen = |(index, mut claim)| choose(&mut claim).then_some((index, claim));
        claims.into_iter().enumerate().filter_map(chosen).map(prepare).collect()
    }

    /// The subject's name, with its cell.
    pub fn title(&self) -> String {
        title(&self.name, self.cell)
    }

    #[inline(always)]
    pub fn function(&self) -> Function {
        self.signature.function
    }

    /// What it promises in `mode`, of a result in `grid` or else in its signature's.
    #[inline]
    pub fn rules<'r>(&'r self, mode: RoundingMode, grid: Option<&'r Grid>) -> Rules<'r> {
        let Self { claim, signature, bound, specials, .. } = self;
        let grid = grid.unwrap_or(&signature.result);
        Rules { claim, signature, grid, mode, overflow: claim.overflow, bound, specials: *specials }
    }

    pub fn batch<'b>(&'b self, mode: RoundingMode, questions: &'b [&'b Question]) -> Batch<'b> {
        Batch {
            id: Batch::new_ids(1),
            claim_index: self.claim_index,
            claim: &self.claim,
            signature: &self.signature,
            mode,
            questions,
            due_to_fail: &[],
            verbatim: false,
            allowance: self.allowance,
        }
    }

    /// What a subject with no format holds near `value`.
    #[inline(always)]
    pub fn grid_near(&self, value: &str) -> Result<Rc<Grid>, Error> {
        grid_near(self.subject, self.claim_index, value)
            .map_err(|problem| Error::in_adapter(&self.title(), problem))
    }

    pub fn score(&self, mode: RoundingMode, tally: Tally) -> Score {
        let mut score =
            Score::new(&self.name, self.cell, &self.claim, &self.signature, mode, tally);
        if let Some(limits) = &self.near_one {
            score.format = limits.to_string();
        }
        score
    }
}

pub(crate) fn name_of(subject: &dyn Adapter) -> Result<String, Error> {
    match catch(|| subject.name()) {
        Ok(name) if name.trim().is_empty() => {
            Err(Error::new("a subject's name is empty; give it one, for its reports and baselines"))
        }
        name => name.map_err(|panic| {
            Error::new(format!("an adapter panicked when asked for its name: {panic}"))
        }),
    }
}

#[inline(always)]
fn grid_near(subject: &dyn Adapter, claim: usize, value: &str) -> Result<Rc<Grid>, String> {
    catch(|| subject.grid_near(claim, value))
        .unwrap_or_else(|panic| Err(format!("there was a panic: {panic}")))
        .map_err(|problem| format!("in `limits(\"{}\")`, {problem}", abridge(value, 60)))
}

fn checked_signature(claim: &Claim, near_one: Option<&Grid>) -> Result<Signature, String> {
    if claim.modes.is_empty() {
        return Err(format!("it claims {} in no rounding mode; name at least one", claim.function));
    }
    let common = claim.format.as_ref().or(near_one.map(|grid| &grid.format));
    let signature = claim.signature(common.expect("a claim with no format has limits"))?;
    if claim.overflow.wraps() && signature.result.is_floating() && claim.function != Function::ToF64
    {
        let (overflow, format) = (claim.overflow, &signature.result);
        return Err(format!(
            "`{overflow}` has no meaning for `{format}`; declare another overflow"
        ));
    }
    Ok(signature)
}
