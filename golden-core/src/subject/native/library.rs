//! What a macro emits, and the little code that depends on its types.

use std::hint::black_box;

use super::carrier::{Returned, Shown};
use super::encoding::{Input, Written};
use super::errand::{Errand, Purpose};
use super::operands::Operands;
use super::terms::{RawHooks, Terms};
use crate::function::Function;
use crate::subject::call::Driver;
use crate::subject::claim::Cell;
use crate::subject::outcome::Computed;

/// One claim. `claim` in the methods of [`Library`] is a position among these.
pub struct Binding {
    pub function: Function,
    pub method: Option<&'static str>,
    pub has_domain: bool,
}

/// A type with `#[golden_subject]` or the derive.
pub trait Library {
    type Value;
    /// `()`, unless it is an adapter that reads `self`.
    type State;
    const CELL: Option<Cell>;
    const BINDINGS: &'static [Binding];
    /// Whether any function takes a slice, and whether any prints. If not, no code is made for that.
    const TAKES_SLICES: bool = false;
    const PRINTS: bool = false;
    const RAW: RawHooks = RawHooks { from_raw: false, to_raw: false };

    fn library_name(state: &Self::State) -> String;

    /// The options of one claim, or else those of the subject.
    fn terms(state: &Self::State, claim: Option<usize>) -> Terms;

    fn call(
        state: &Self::State,
        errand: &Errand<'_>,
        operands: &Operands<'_, Self::Value>,
    ) -> Returned<Self::Value>;

    /// Panics if the type refuses the input.
    fn read(state: &Self::State, input: &Input<'_>) -> Self::Value;

    fn write(state: &Self::State, value: &Self::Value) -> Written;

    /// Prints a value plainly.
    fn display(_state: &Self::State, _value: &Self::Value) -> String {
        unreachable!("the macro writes this if it sets `PRINTS`")
    }

    /// Reads what [`display`](Self::display) gave, if the type can.
    fn undisplay(_state: &Self::State, _text: &str) -> Option<Computed<Self::Value>> {
        None
    }
}

/// A value, the text that it prints as, and what its parser makes of that.
pub(super) type RoundTrip = (Written, String, Option<Computed<Written>>);

/// A library, without the type of its values.
pub struct Code<State> {
    pub(super) cell: Option<Cell>,
    pub(super) bindings: &'static [Binding],
    pub(super) raw: RawHooks,
    pub(super) type_name: fn() -> &'static str,
    pub(super) name: fn(&State) -> String,
    pub(super) terms: fn(&State, Option<usize>) -> Terms,
    pub(super) run: fn(&State, &Errand<'_>, &Driver<'_>) -> Computed<Shown>,
    pub(super) round_trip: Option<fn(&State, &Input<'_>, &Driver<'_>) -> RoundTrip>,
}

impl<State> Code<State> {
    pub const fn of<L: Library<State = State>>() -> Self {
        Self {
            cell: L::CELL,
            bindings: L::BINDINGS,
            raw: L::RAW,
            type_name: std::any::type_name::<L>,
            name: L::library_name,
            terms: L::terms,
            run: run::<L>,
            round_trip: if L::PRINTS { Some(round_trip::<L>) } else { None },
        }
    }
}

fn run<L: Library>(state: &L::State, errand: &Errand<'_>, driver: &Driver<'_>) -> Computed<Shown> {
    let read = |position| L::read(state, &errand.input(position));
    if L::TAKES_SLICES
        && L::BINDINGS[errand.claim].function.takes_a_slice()
        && errand.purpose != Purpose::Echo
    {
        let slice: Vec<_> = (0..).take_while(|&at| errand.is_own(at)).map(read).collect();
        return call::<L>(
            state,
            errand,
            &Operands { own: [None; 3], slice: &slice, holders: errand.holders },
            driver,
        );
    }
    let first = if errand.is_own(0) { Some(read(0)) } else { None };
    let second = if errand.is_own(1) { Some(read(1)) } else { None };
    let third = if errand.is_own(2) { Some(read(2)) } else { None };
    if let (Purpose::Echo, Some(value)) = (errand.purpose, &first) {
        return Computed::Value(Shown::Written(L::write(state, value)));
    }
    let own = [first.as_ref(), second.as_ref(), third.as_ref()];
    call::<L>(state, errand, &Operands { own, slice: &[], holders: errand.holders }, driver)
}

#[inline]
fn call<L: Library>(
    state: &L::State,
    errand: &Errand<'_>,
    operands: &Operands<'_, L::Value>,
    driver: &Driver<'_>,
) -> Computed<Shown> {
    match driver.compute(|| L::call(state, errand, black_box(operands))) {
        Returned::Own(value) => Computed::Value(Shown::Written(L::write(state, &value))),
        Returned::Other(other) => other,
    }
}

fn round_trip<L: Library>(state: &L::State, input: &Input<'_>, driver: &Driver<'_>) -> RoundTrip {
    let value = L::read(state, input);
    let text = driver.compute(|| L::display(state, &value));
    let read_back = L::undisplay(state, &text).map(|read| read.map(|it| L::write(state, &it)));
    (L::write(state, &value), text, read_back)
}
