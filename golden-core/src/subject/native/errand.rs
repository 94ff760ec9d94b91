//! What the generated code of one claim is asked to do.

use std::cell::Cell;

use super::carrier::{Carrier, Wrapper};
use super::encoding::{Input, Spell};
use super::form::{Form, Holders, Parameters, Type};
use super::terms::{Forms, Place};
use crate::number::{RoundingMode, Value};

/// Only the code that makes a call knows its types, so that code runs every errand.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Compute,
    /// Tell the types of the parameters and the result.
    Describe,
    /// Say whether the operands lie in the domain.
    Admit,
    /// Read a value of the subject's type and write it again.
    Echo,
}

/// The operands of a case, before they are read.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    /// One for each parameter. The items of a slice share theirs.
    pub places: &'a [Place],
    pub values: &'a [Value],
    pub spell: &'a Spell<'a>,
}

impl<'a> Given<'a> {
    #[inline]
    fn parameter(&self, position: usize) -> usize {
        if position < self.places.len() { position } else { 0 }
    }

    fn read_into(&self, holders: &mut Holders) {
        holders.clear();
        for position in 0..self.values.len() {
            holders.push(self.parameter(position), &self.input(position));
        }
    }

    #[inline]
    pub fn input(&self, position: usize) -> Input<'a> {
        let coding = &self.places[self.parameter(position)].coding;
        Input::new(&self.values[position], coding, self.spell, position)
    }
}

pub struct Errand<'a> {
    /// The claim's position among the subject's.
    pub claim: usize,
    pub mode: RoundingMode,
    pub(super) purpose: Purpose,
    pub(super) holders: &'a Holders,
    given: Option<Given<'a>>,
    pub(super) forms: Cell<Option<Forms>>,
    pub(super) is_admitted: Cell<bool>,
}

impl<'a> Errand<'a> {
    #[inline]
    pub(crate) fn new(
        purpose: Purpose,
        claim: usize,
        mode: RoundingMode,
        holders: &'a Holders,
    ) -> Self {
        let (forms, is_admitted) = (Cell::new(None), Cell::new(true));
        Self { claim, mode, purpose, holders, given: None, forms, is_admitted }
    }

    /// Reads those operands into `holders` that are not of the value type.
    #[inline(always)]
    pub(super) fn on(
        given: Given<'a>,
        purpose: Purpose,
        claim: usize,
        mode: RoundingMode,
        holders: &'a mut Holders,
    ) -> Self {
        if !holders.is_empty() {
            given.read_into(holders);
        }
        Self { given: Some(given), ..Self::new(purpose, claim, mode, holders) }
    }

    /// Whether to make the call. If not, this notes its types.
    #[inline]
    pub fn computes<P: Parameters, R: Wrapper, C: Carrier>(
        &self,
        _: P,
        _: Type<R>,
        _: Type<C>,
    ) -> bool {
        if !matches!(self.purpose, Purpose::Compute) {
            self.forms.set(Some(Forms {
                operands: P::FORMS,
                result: Form::plain::<C>(),
                fallible: R::CAN_REFUSE,
            }));
        }
        matches!(self.purpose, Purpose::Compute)
    }

    pub fn asks_the_domain(&self) -> bool {
        self.purpose == Purpose::Admit
    }

    pub fn admit(&self, is_admitted: bool) {
        self.is_admitted.set(is_admitted);
    }

    /// Whether there is an operand at `position`, and it is of the value type.
    #[inline]
    pub(super) fn is_own(&self, position: usize) -> bool {
        matches!(&self.given, Some(given)
            if position < given.values.len() && given.places[given.parameter(position)].is_own)
    }

    #[inline]
    pub(super) fn input(&self, position: usize) -> Input<'a> {
        let Some(given) = &self.given else { unreachable!("it has that operand") };
        given.input(position)
    }
}
