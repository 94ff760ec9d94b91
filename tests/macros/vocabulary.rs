//! The macros' own lists of names, against the core's.

#[path = "../../golden-macros/src/names.rs"]
mod names;

use decimal_golden::{Function, Overflow, RoundingMode, Underflow};

#[test]
fn functions_are_the_cores() {
    let core = [Function::ALL, Function::OPERATIONS].concat();
    assert_eq!(names::FUNCTIONS.len(), core.len());
    for function in core {
        let ours = names::Function::named(function.name())
            .unwrap_or_else(|| panic!("{function} is missing"));
        assert_eq!(ours.variant(), format!("{function:?}"));
        assert_eq!(ours.inputs.len(), function.arity(), "{function}");
        assert_eq!(ours.reply.is_some(), function.is_operation(), "{function}");
    }
}

#[test]
fn modes_are_the_cores() {
    assert_eq!(names::MODES, RoundingMode::ALL.map(|mode| mode.to_string()));
}

/// The names of an enum's variants. It stops compiling when the enum gains or loses one.
macro_rules! variants {
    ($ty:ident: $($variant:ident)*) => {{
        let _exhaustive = |policy| match policy { $($ty::$variant)|* => () };
        [$(stringify!($variant)),*]
    }};
}

#[test]
fn policies_are_the_cores() {
    let overflows = variants!(Overflow: Panic Error Absent Infinity Saturate Truncate Wrap Never);
    assert_eq!(names::OVERFLOWS, overflows);
    assert_eq!(names::UNDERFLOWS, variants!(Underflow: Round Zero Absent Error Panic));
}

#[test]
fn the_deepest_scale_is_that_of_the_answers() {
    let answers = std::fs::read_to_string("golden/sqrt.au").unwrap();
    let header = |key| -> i64 {
        answers.lines().find_map(|line| line.strip_prefix(key)).unwrap().parse().unwrap()
    };
    assert_eq!(names::DEEPEST_SCALE, header("#gen_precision=") - header("#guard="));
}
