//! One subject's claim on one function, checked and made ready.

use super::{Erased, catch};
use crate::cases::{HOW_TO_GET_THE_FULL_SET, Reach};
use crate::format::{Grid, LimitsGrid};
use crate::number::Number;
use crate::{Cell, Claim, Error, Format, Function, Overflow};

pub(crate) struct Lane {
    pub name: String,
    pub cell: Option<Cell>,
    pub claim: Claim,
    /// The declared format, or the nearest to the subject's `Limits`.
    pub format: Format,
    /// The declared format's grid, or that of the subject's `Limits` at 1.
    pub grid: Grid,
    /// The grid of the results, where they are not values of the subject's type.
    pub(super) foreign_results: Option<Grid>,
}

impl Lane {
    /// Gives `None` if the subject does not claim `function`.
    pub fn new(subject: &dyn Erased, function: Function) -> Result<Option<Self>, Error> {
        let name = name_of(subject)?;
        let (cell, claims) =
            catch(|| (subject.erased_cell(), subject.erased_claims())).map_err(|panic| {
                Error::in_adapter(&name, format!("declaring its claims panicked: {panic}"))
            })?;
        let Some(claim) = claims.into_iter().find(|claim| claim.function == function) else {
            return Ok(None);
        };
        let (format, grid) = prepare(subject, &claim)
            .map_err(|problem| Error::in_adapter(&title(&name, cell), problem))?;
        let foreign_results = match function {
            Function::PrintPlaces | Function::Compare => Some(Grid::EXACT),
            Function::ToF64 => Grid::new(&Format::binary(f64::MANTISSA_DIGITS)).ok(),
            _ => None,
        };
        Ok(Some(Self { name, cell, claim, format, grid, foreign_results }))
    }

    /// The subject's name, with its cell.
    pub fn title(&self) -> String {
        title(&self.name, self.cell)
    }

    /// The format in words, for reports.
    pub fn format_name(&self) -> String {
        match &self.claim.format {
            Some(format) => format.to_string(),
            None => format!("Limits ({} places at 1)", -self.grid.place(&Number::ONE)),
        }
    }

    /// Refuses a shallow cut that lacks rows or digits that this format needs.
    pub fn check_cut(&self, reach: Option<Reach>) -> Result<(), Error> {
        let Some(most) = reach.and_then(|reach| reach.max_digits) else { return Ok(()) };
        let served = match self.claim.format {
            Some(Format::Binary { bits, .. }) => bits <= f64::MANTISSA_DIGITS,
            _ => self.grid.digits().is_some_and(|digits| digits <= most),
        };
        if served {
            Ok(())
        } else {
            Err(self.too_deep(&format!(
                "are a shallow cut, for formats of up to {most} digits or 53 bits"
            )))
        }
    }

    /// Refuses answers that stop short of the format's last place.
    pub fn check_depth(&self, reach: Option<Reach>) -> Result<(), Error> {
        let needed = match self.grid.digits() {
            Some(digits) if self.grid.is_binary() => digits as i64,
            _ if self.grid.is_exact() => 0,
            _ => -i64::from(self.grid.place(&Number::ONE)),
        };
        match reach {
            Some(Reach { places, .. }) if needed > places as i64 => {
                Err(self
                    .too_deep(&format!("grade {places} places, where the full set grades 1231")))
            }
            _ => Ok(()),
        }
    }

    fn too_deep(&self, limit: &str) -> Error {
        Error::new(format!(
            "`{}` holds {}, but the answers at hand {limit}. {HOW_TO_GET_THE_FULL_SET}",
            self.title(),
            self.format_name()
        ))
    }
}

pub(crate) fn name_of(subject: &dyn Erased) -> Result<String, Error> {
    catch(|| subject.erased_name()).map_err(|panic| {
        Error::new(format!("an adapter panicked when asked for its name: {panic}"))
    })
}

pub(crate) fn title(name: &str, cell: Option<Cell>) -> String {
    cell.map_or_else(|| name.to_owned(), |cell| format!("{name} {cell}"))
}

fn prepare(subject: &dyn Erased, claim: &Claim) -> Result<(Format, Grid), String> {
    if claim.modes.is_empty() {
        return Err(format!("it claims {} in no rounding mode; name at least one", claim.function));
    }
    let Some(format) = &claim.format else {
        let limits = catch(|| subject.erased_limits(claim.function, "1"))
            .map_err(|panic| format!("`limits(\"1\")` panicked: {panic}"))?;
        let mut grid = LimitsGrid::default();
        grid.set(&limits).map_err(|problem| format!("in `limits(\"1\")`, {problem}"))?;
        return Ok((limits.nearest_format(), grid.get().clone()));
    };
    let grid = Grid::new(format).map_err(|problem| format!("in `{format}`, {problem}"))?;
    if matches!(claim.overflow, Overflow::Wrap | Overflow::Truncate) && grid.is_floating() {
        return Err(format!(
            "`{:?}` has no meaning for `{format}`; declare another overflow",
            claim.overflow
        ));
    }
    Ok((format.clone(), grid))
}
