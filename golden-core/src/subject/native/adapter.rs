//! Answers the engine from a library's code.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use super::encoding::{Coding, Encoding, Spell, Written};
use super::errand::{Errand, Given, Purpose};
use super::form::Holders;
use super::library::{Binding, Code, RoundTrip};
use super::terms::{Outline, Place};
use crate::error::Error;
use crate::format::Grid;
use crate::number::{RoundingMode, Value, abridge};
use crate::subject::Adapter;
use crate::subject::batch::{Batch, Replies};
use crate::subject::call::{Call, Driver, answer_each};
use crate::subject::claim::{Cell, Claim};
use crate::subject::outcome::{Computed, Outcome, Output};
use crate::subject::panics::catch;
use crate::verdict::{Fault, Skip};

/// [`Adapter::grid_near`], for a subject whose `limits` is a function.
pub(crate) type LimitsHook<'a> = Box<dyn Fn(usize, &str) -> Result<Rc<Grid>, String> + 'a>;

pub(crate) type StatePointer<'a, State> = Rc<dyn Deref<Target = State> + 'a>;

/// For the errands that round nothing.
const ANY_MODE: RoundingMode = RoundingMode::HalfToEven;

pub(crate) struct Native<'a, State> {
    code: Code<State>,
    state: StatePointer<'a, State>,
    grid_near: Option<LimitsHook<'a>>,
    /// Made on first use, where the engine catches a panic in an option.
    outlines: OnceCell<Vec<Outline>>,
}

pub(crate) fn outlines<State>(code: &Code<State>, state: &State) -> Vec<Outline> {
    let (shared, holders) = ((code.terms)(state, None), Holders::default());
    // A float needs no encoding, so it alone comes back from a trip with none.
    let has_raw_integers = || {
        let place = Place {
            is_own: true,
            echo: None,
            coding: Coding { raw: Encoding::NONE, ..Coding::PLAIN },
        };
        let trip = || read_and_write(code, state, place, Value::from_f64(1.0), &|_| "1".into());
        matches!(catch(trip), Err(_) | Ok(Some(Written::Raw(_))))
    };
    let outline = |(claim, binding): (usize, &Binding)| {
        let errand = Errand::new(Purpose::Describe, claim, ANY_MODE, &holders);
        (code.run)(state, &errand, &Driver::default());
        let forms = errand.forms.get().expect("every claim tells its types");
        let mut outline = (code.terms)(state, Some(claim)).outline(
            &shared,
            binding.function,
            forms,
            code.raw,
            &has_raw_integers,
        );
        outline.claim.method = binding.method.map(String::from);
        outline.claim.has_domain = binding.has_domain;
        outline
    };
    code.bindings.iter().enumerate().map(outline).collect()
}

/// Takes `value` into the value type and out again.
fn read_and_write<'v, State>(
    code: &Code<State>,
    state: &State,
    place: Place,
    value: Value,
    spell: &dyn Fn(usize) -> Cow<'v, str>,
) -> Option<Written> {
    let spell: Spell<'_> = &|position| spell(position);
    let (given, holders) =
        (Given { places: &[place], values: &[value], spell: &spell }, &mut Holders::default());
    let errand = Errand::on(given, Purpose::Echo, 0, ANY_MODE, holders);
    match (code.run)(state, &errand, &Driver::default()) {
        Computed::Value(shown) => Some(shown.written()),
        _ => None,
    }
}

impl<'a, State> Native<'a, State> {
    pub fn new(
        code: Code<State>,
        state: StatePointer<'a, State>,
        grid_near: Option<LimitsHook<'a>>,
    ) -> Self {
        Self { code, state, grid_near, outlines: OnceCell::new() }
    }

    fn outlines(&self) -> &[Outline] {
        self.outlines.get_or_init(|| outlines(&self.code, &self.state))
    }

    #[inline(always)]
    fn answer_one(
        &self,
        claim: usize,
        outline: &Outline,
        holders: &mut Holders,
        call: &Call<'_>,
    ) -> Outcome {
        let (values, mode, driver) = (call.operands(), call.mode, &call.driver);
        let spell: Spell<'_> = &|position| call.text(position);
        let given = Given { places: &outline.operands, values, spell: &spell };
        if values.len() < given.places.len() {
            let round_trip = self.code.round_trip.filter(|_| given.places[0].is_own);
            let trip =
                round_trip.map(|round_trip| round_trip(&self.state, &given.input(0), driver));
            let outcome = trip.and_then(|trip| judge(trip, given.places[0].coding));
            return outcome.unwrap_or(Outcome::Skipped(Skip::OutsideDomain));
        }
        let errand = Errand::on(given, Purpose::Compute, claim, mode, holders);
        let computed = (self.code.run)(&self.state, &errand, driver);
        Outcome::Computed(computed.map(|shown| outline.result.coding.output(shown.written())))
    }
}

impl<State> Adapter for Native<'_, State> {
    fn name(&self) -> String {
        (self.code.name)(&self.state)
    }

    fn cell(&self) -> Option<Cell> {
        self.code.cell
    }

    fn claims(&self) -> Vec<Claim> {
        self.outlines().iter().map(|outline| outline.claim.clone()).collect()
    }

    fn answer(&self, batch: &Batch<'_>, replies: &mut dyn Replies) -> Result<(), Error> {
        let (claim, outline) = (batch.claim_index, &self.outlines()[batch.claim_index]);
        let mut holders = Holders::new(outline.forms);
        answer_each(batch, replies, |call| self.answer_one(claim, outline, &mut holders, call));
        Ok(())
    }

    fn admits(&self, claim: usize, values: &[Value]) -> bool {
        let outline = &self.outlines()[claim];
        let driver = Driver::default();
        let ask = || {
            let spell: Spell<'_> = &|position| values[position].to_string().into();
            let given = Given { places: &outline.operands, values, spell: &spell };
            let holders = &mut Holders::new(outline.forms);
            let errand = Errand::on(given, Purpose::Admit, claim, ANY_MODE, holders);
            (self.code.run)(&self.state, &errand, &driver);
            errand.is_admitted.get()
        };
        // A case that cannot be read is let in, to fail as the parser's fault.
        values.len() < outline.forms.len()
            || catch(ask).unwrap_or_else(|panic| {
                !driver.has_read_the_operands() || std::panic::resume_unwind(Box::new(panic))
            })
    }

    fn grid_near(&self, claim: usize, value: &str) -> Result<Rc<Grid>, String> {
        let grid_near = self.grid_near.as_ref().expect("a claim with no format has a function");
        grid_near(claim, value)
    }

    fn echo(&self, claim: usize, operand: Option<usize>, text: &str) -> Option<String> {
        let outline = &self.outlines()[claim];
        let place = operand
            .map_or(outline.result, |at| outline.operands[at.min(outline.operands.len() - 1)]);
        if !place.is_own {
            return place.echo?(text);
        }
        let (value, was_spelt) = (Value::parse(text).ok()?, std::cell::Cell::new(false));
        let spell: Spell<'_> = &|_| {
            was_spelt.set(true);
            text.into()
        };
        let written = read_and_write(&self.code, &self.state, place, value, spell)?;
        (was_spelt.get() || matches!(written, Written::Text(_))).then(|| place.coding.text(written))
    }

    fn identity(&self) -> Option<&'static str> {
        (size_of::<State>() == 0).then(self.code.type_name)
    }
}

/// Fails a value whose plain text its own parser does not read back. `None` if it has no such text.
fn judge((original, text, read_back): RoundTrip, coding: Coding) -> Option<Outcome> {
    // A primitive that counts steps prints the count, and not the number.
    if matches!((&original, coding.integers), (Written::Integer(_), Encoding::Steps(_, 1..))) {
        return None;
    }
    let original = coding.text(original);
    let complaint = match read_back.map(|read| read.map(|written| coding.text(written))) {
        Some(Computed::Value(read)) if !is_same_number(&read, &original) => {
            format!("reads back as {read}")
        }
        Some(Computed::Value(_)) | None => {
            return Some(Outcome::Computed(Computed::Value(Output::Text(text))));
        }
        Some(Computed::Error(reason)) => format!("its parser refuses: {reason}"),
        Some(_) => "its parser refuses".into(),
    };
    Some(Outcome::Broke(
        Fault::Parser,
        format!("the text `{}`, which {complaint}", abridge(&text, 200)),
    ))
}

fn is_same_number(a: &str, b: &str) -> bool {
    let number = |text| Value::parse(text).ok()?.number().cloned();
    a == b || number(a).zip(number(b)).is_some_and(|(a, b)| a.equals(&b))
}
