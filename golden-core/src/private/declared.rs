//! A subject as the macros declare it, and the `DecimalSubject` that follows from that.

use crate::{
    Cell, Claim, Computed, DecimalSubject, Function, Limits, Operation, Reply, RoundingMode,
    Subject,
};

/// A type with `#[golden_subject]` or `#[derive(GoldenSubject)]`.
///
/// It gives the subjects with no instance of the type, so `Money::subjects()` and, for a family,
/// `Fixed::subjects()` are all that a [`Gate`](crate::Gate) needs. An adapter with state comes
/// from its `Default`.
#[diagnostic::on_unimplemented(
    message = "no subject can be made from `{Self}` alone",
    note = "an adapter with state needs `Default`; or put `#[golden_test]` on a function that returns it",
    note = "any type needs `#[golden_subject(..)]` on an impl block, or `#[derive(GoldenSubject)]`"
)]
pub trait GoldenSubject {
    /// The subject, or one for each cell of a family.
    fn subjects() -> Vec<Subject<'static>>;
}

pub type SubjectList = Vec<Subject<'static>>;

/// A subject that needs only its `State`, which is `()` unless a function takes `&self` as state.
pub trait Declared {
    type Value;
    type State;
    const CELL: Option<Cell>;

    fn declared_name(state: &Self::State) -> String;
    fn promises(state: &Self::State) -> Vec<Claim>;
    fn limits_of(state: &Self::State, function: Option<Function>, value: &str) -> Limits;
    fn read(state: &Self::State, text: &str) -> Computed<Self::Value>;
    fn write(state: &Self::State, value: &Self::Value) -> String;

    fn compute(
        state: &Self::State,
        function: Function,
        mode: RoundingMode,
        inputs: &[Self::Value],
    ) -> Computed<Self::Value>;

    fn carry_out(
        _state: &Self::State,
        _operation: Operation<'_, Self::Value>,
        _mode: RoundingMode,
    ) -> Computed<Reply<Self::Value>> {
        super::unclaimed()
    }
}

/// The body of an `impl DecimalSubject`, given the `Declared` type and the way to its state.
#[doc(hidden)]
#[macro_export]
macro_rules! __golden_subject_methods {
    ($declared:ty, |$this:pat_param| $state:expr) => {
        type Value = <$declared as $crate::__private::Declared>::Value;

        fn capabilities(&self) -> $crate::Capabilities {
            $crate::__private::capabilities(
                $crate::DecimalSubject::name(self),
                $crate::DecimalSubject::cell(self),
                &$crate::DecimalSubject::claims(self),
            )
        }

        fn name(&self) -> $crate::__private::String {
            let $this = self;
            <$declared as $crate::__private::Declared>::declared_name($state)
        }

        fn cell(&self) -> ::core::option::Option<$crate::Cell> {
            <$declared as $crate::__private::Declared>::CELL
        }

        fn claims(&self) -> $crate::__private::Vec<$crate::Claim> {
            let $this = self;
            <$declared as $crate::__private::Declared>::promises($state)
        }

        fn limits(&self, value: &::core::primitive::str) -> $crate::Limits {
            let ($this, function) = (self, ::core::option::Option::None);
            <$declared as $crate::__private::Declared>::limits_of($state, function, value)
        }

        fn limits_for(
            &self,
            function: $crate::Function,
            value: &::core::primitive::str,
        ) -> $crate::Limits {
            let ($this, function) = (self, ::core::option::Option::Some(function));
            <$declared as $crate::__private::Declared>::limits_of($state, function, value)
        }

        fn string_to_value(
            &self,
            text: &::core::primitive::str,
        ) -> <Self as $crate::DecimalSubject>::Value {
            let $this = self;
            match <$declared as $crate::__private::Declared>::read($state, text) {
                $crate::Computed::Value(value) => value,
                $crate::Computed::Error(reason) => $crate::__private::unreadable(text, &reason),
                _ => $crate::__private::unreadable(text, "it gave no value"),
            }
        }

        fn value_to_string(
            &self,
            value: &<Self as $crate::DecimalSubject>::Value,
        ) -> $crate::__private::String {
            let $this = self;
            <$declared as $crate::__private::Declared>::write($state, value)
        }

        fn execute(
            &self,
            function: $crate::Function,
            mode: $crate::RoundingMode,
            _: $crate::Overflow,
        ) -> impl ::core::ops::Fn(
            &[<Self as $crate::DecimalSubject>::Value],
        ) -> $crate::Computed<<Self as $crate::DecimalSubject>::Value> {
            let $this = self;
            let state = $state;
            move |inputs| {
                <$declared as $crate::__private::Declared>::compute(state, function, mode, inputs)
            }
        }

        fn operate(
            &self,
            operation: $crate::Operation<'_, <Self as $crate::DecimalSubject>::Value>,
            mode: $crate::RoundingMode,
        ) -> $crate::Computed<$crate::Reply<<Self as $crate::DecimalSubject>::Value>> {
            let $this = self;
            <$declared as $crate::__private::Declared>::carry_out($state, operation, mode)
        }
    };
}

/// Stands in for an instance of `T`, which a library's own type cannot be asked for.
struct Standin<T: Declared>(T::State);

impl<T: Declared> DecimalSubject for Standin<T> {
    __golden_subject_methods!(T, |this| &this.0);
}

pub fn enlist<T: Declared + 'static>(list: &mut SubjectList, state: T::State) {
    list.push(Subject::new(Standin::<T>(state)));
}

/// Stands in for a declaration that has errors, in a build that will fail.
pub enum Faulty {}

impl Declared for Faulty {
    type Value = ();
    type State = ();
    const CELL: Option<Cell> = None;

    fn declared_name((): &()) -> String {
        unreachable!()
    }

    fn promises((): &()) -> Vec<Claim> {
        unreachable!()
    }

    fn limits_of((): &(), _: Option<Function>, _: &str) -> Limits {
        unreachable!()
    }

    fn read((): &(), _: &str) -> Computed<()> {
        unreachable!()
    }

    fn write((): &(), (): &()) -> String {
        unreachable!()
    }

    fn compute((): &(), _: Function, _: RoundingMode, _: &[()]) -> Computed<()> {
        unreachable!()
    }
}
