//! Modes are chosen at run time, and reach the library in its own terms.

use decimal_golden::Function::*;
use decimal_golden::RoundingMode::{self, *};
use decimal_golden::{GoldenSubject, golden_subject};

use crate::{claim, run_in, value};

#[derive(Clone, Copy)]
enum Direction {
    Down = -1,
    Up = 1,
}

fn nudge(x: i32, direction: Direction) -> i32 {
    x + direction as i32
}

fn nudge_sum(x: &i32, y: i32, direction: Direction) -> i32 {
    nudge(x + y, direction)
}

struct Paired;

#[golden_subject(modes = [Floor => Direction::Down, Ceiling => Direction::Up], overflow = Panic,
    limits = exact, methods(
        sqrt = self::nudge,
        add = self::nudge_sum,
        cbrt = |x, direction| nudge(*x, direction),
        #[golden(modes = [Trunc => Direction::Up])] sin = self::nudge,
        #[golden(mode = Trunc)] cos = self::nudge,
))]
impl Paired {
    fn exp(x: i32, direction: Direction) -> i32 {
        nudge(x, direction)
    }

    #[golden(modes = all)]
    fn ln(_: i32, mode: RoundingMode) -> i32 {
        mode as i32
    }
}

#[test]
fn one_mapping_serves_every_kind_of_function() {
    assert_eq!(claim(&Paired, Sqrt).modes, [Floor, Ceiling]);
    for (function, inputs) in [(Sqrt, "10"), (Cbrt, "10"), (Exp, "10"), (Add, "4 6")] {
        assert_eq!(run_in(&Paired, function, Floor, inputs), value("9"));
        assert_eq!(run_in(&Paired, function, Ceiling, inputs), value("11"));
    }
}

#[test]
fn a_function_may_have_modes_and_a_mapping_of_its_own() {
    assert_eq!(claim(&Paired, Sin).modes, [Trunc]);
    assert_eq!(run_in(&Paired, Sin, Trunc, "10"), value("11"));
    assert_eq!(claim(&Paired, Ln).modes, RoundingMode::ALL);
    assert_eq!(run_in(&Paired, Ln, ZeroFiveUp, "1"), value("7"));
}

#[test]
#[should_panic(expected = "the mode Trunc is claimed but not mapped")]
fn a_mode_without_a_mapping_is_named() {
    run_in(&Paired, Cos, Trunc, "10");
}

const DIRECTED: &[RoundingMode] = &[Ceiling, Floor];

fn direction(mode: RoundingMode) -> Direction {
    if mode == Floor { Direction::Down } else { Direction::Up }
}

#[derive(GoldenSubject)]
#[golden(value = i32, modes = DIRECTED, to_mode = direction, overflow = Panic, limits = exact,
    methods(sqrt = self::nudge))]
struct Converted;

#[test]
fn a_function_can_do_the_mapping() {
    assert_eq!(claim(&Converted, Sqrt).modes, DIRECTED);
    assert_eq!(run_in(&Converted, Sqrt, Floor, "10"), value("9"));
}

struct Rounding(bool);

impl From<RoundingMode> for Rounding {
    fn from(mode: RoundingMode) -> Self {
        Self(mode == Ceiling)
    }
}

#[derive(Clone, Copy)]
struct Whole(i32);

#[golden_subject(modes(Floor, Ceiling), overflow = Panic, limits = exact,
    from_text = |text| text.parse().map(Whole), to_text = |x| x.0)]
impl Whole {
    fn sqrt(&self, rounding: Rounding) -> Self {
        Self(self.0.isqrt() + i32::from(rounding.0))
    }
}

#[test]
fn an_own_mode_with_from_needs_no_mapping() {
    assert_eq!(run_in(&Whole(0), Sqrt, Floor, "17"), value("4"));
    assert_eq!(run_in(&Whole(0), Sqrt, Ceiling, "17"), value("5"));
}
