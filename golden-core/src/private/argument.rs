//! Gives each parameter of a library's function what its type asks for.

use crate::RoundingMode;

/// A number of places or digits.
#[derive(Clone, Copy)]
pub struct Count(pub u32);

#[diagnostic::on_unimplemented(
    message = "a parameter of type `{Self}` cannot be given `{Source}`",
    label = "not a type that the harness can pass",
    note = "an operand is the value type, by reference or (if it is `Clone`) by value; a count is any integer",
    note = "if this function is not the golden one of that name, opt out with `#[golden(skip)]`"
)]
pub trait Argument<Source> {
    fn from_source(source: Source) -> Self;
}

#[diagnostic::do_not_recommend]
impl<'a, V: ?Sized> Argument<&'a V> for &'a V {
    fn from_source(operand: &'a V) -> Self {
        operand
    }
}

#[diagnostic::do_not_recommend]
impl<V: Clone> Argument<&V> for V {
    fn from_source(operand: &V) -> Self {
        operand.clone()
    }
}

#[diagnostic::do_not_recommend]
impl<T: TryFrom<u64>> Argument<Count> for T {
    fn from_source(Count(count): Count) -> Self {
        T::try_from(count.into()).unwrap_or_else(|_| {
            panic!("the count {count} does not fit `{}`", std::any::type_name::<T>())
        })
    }
}

pub fn argument<Source, A: Argument<Source>>(source: Source) -> A {
    A::from_source(source)
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` is taken by value, but it is not `Clone`",
    label = "each input is used many times",
    note = "derive `Clone` for it, or take the operands by reference"
)]
pub trait ByValue {
    fn by_value(&self) -> Self;
}

#[diagnostic::do_not_recommend]
impl<V: Clone> ByValue for V {
    fn by_value(&self) -> Self {
        self.clone()
    }
}

pub fn by_value<V: ByValue>(operand: &V) -> V {
    operand.by_value()
}

/// The library's own mode, in a subject that maps none.
pub struct Unmapped;

pub fn unmapped(_: RoundingMode) -> Unmapped {
    Unmapped
}

pub fn not_mapped(mode: RoundingMode) -> ! {
    panic!("the mode {mode} is claimed but not mapped; add `{mode} => ..` to `modes`")
}

#[diagnostic::on_unimplemented(
    message = "the parameter after the operands must take the rounding mode, but it is `{Self}`",
    label = "not `RoundingMode`",
    note = "to pass the library's own mode, write `modes = [Floor => Own::Down, ..]` or `to_mode = path`",
    note = "if this function is not the golden one of that name, opt out with `#[golden(skip)]`"
)]
pub trait Mode<Own, Way> {
    fn from_mode(mode: RoundingMode, map: &impl Fn(RoundingMode) -> Own) -> Self;
}

pub enum Converted {}
pub enum Mapped {}

#[diagnostic::do_not_recommend]
impl<M: From<RoundingMode>, Own> Mode<Own, Converted> for M {
    fn from_mode(mode: RoundingMode, _: &impl Fn(RoundingMode) -> Own) -> Self {
        mode.into()
    }
}

#[diagnostic::do_not_recommend]
impl<Own> Mode<Own, Mapped> for Own {
    fn from_mode(mode: RoundingMode, map: &impl Fn(RoundingMode) -> Own) -> Self {
        map(mode)
    }
}

pub fn mode<M: Mode<Own, Way>, Own, Way>(
    mode: RoundingMode,
    map: &impl Fn(RoundingMode) -> Own,
) -> M {
    M::from_mode(mode, map)
}

/// A function whose signature the macro has not seen. Inference finds the one `Shape` that fits.
#[diagnostic::on_unimplemented(
    message = "this function does not take what the harness passes",
    label = "it would be called with `{Sources}`",
    note = "it must take the operands by reference or (if `Clone`) by value, then perhaps the rounding mode",
    note = "to pass the library's own mode, write `modes = [Floor => Own::Down, ..]` or `to_mode = path`",
    note = "for any other signature, write a closure such as `|x, y| x.method(y, 10)`"
)]
pub trait Method<Sources, Own, Shape> {
    type Output;

    fn call_with(
        &self,
        sources: Sources,
        mode: RoundingMode,
        map: &impl Fn(RoundingMode) -> Own,
    ) -> Self::Output;
}

macro_rules! method {
    ($($index:tt: $Source:ident => $Parameter:ident),*) => {
        #[diagnostic::do_not_recommend]
        impl<F, R, Own, $($Source, $Parameter: Argument<$Source>),*>
            Method<($($Source,)*), Own, fn($($Parameter),*) -> R> for F
        where
            F: Fn($($Parameter),*) -> R,
        {
            type Output = R;

            fn call_with(&self, sources: ($($Source,)*), _: RoundingMode, _: &impl Fn(RoundingMode) -> Own) -> R {
                self($($Parameter::from_source(sources.$index)),*)
            }
        }

        #[diagnostic::do_not_recommend]
        impl<F, R, Own, Way, M: Mode<Own, Way>, $($Source, $Parameter: Argument<$Source>),*>
            Method<($($Source,)*), Own, fn($($Parameter,)* M, Way) -> R> for F
        where
            F: Fn($($Parameter,)* M) -> R,
        {
            type Output = R;

            fn call_with(&self, sources: ($($Source,)*), mode: RoundingMode, map: &impl Fn(RoundingMode) -> Own) -> R {
                self($($Parameter::from_source(sources.$index),)* M::from_mode(mode, map))
            }
        }
    };
}

method!(0: S => A);
method!(0: S => A, 1: T => B);

/// A function and its inputs. `(&&&call).golden_call(..)` finds [`ByReferences`], then [`ByClones`]
/// or [`ByClonesInMode`], then the method here.
pub struct Call<F, Sources>(pub F, pub Sources);

impl<F, Sources: Copy> Call<F, Sources> {
    pub fn golden_call<Own, Shape, R>(
        &self,
        mode: RoundingMode,
        map: &impl Fn(RoundingMode) -> Own,
    ) -> R
    where
        F: Method<Sources, Own, Shape, Output = R>,
    {
        self.0.call_with(self.1, mode, map)
    }
}

/// A generic parameter, such as `impl AsRef<Self>`, fits several shapes. This picks references.
pub trait ByReferences {
    type Output;

    fn golden_call<Map>(&self, mode: RoundingMode, map: &Map) -> Self::Output;
}

impl<'a, F: Fn(&'a V, &'a V) -> R, V, R> ByReferences for &&Call<F, (&'a V, &'a V)> {
    type Output = R;

    fn golden_call<Map>(&self, _: RoundingMode, _: &Map) -> R {
        let Call(function, (x, y)) = self;
        function(x, y)
    }
}

/// So does a trait that is generic over its right operand. This gives it the type of its left one.
pub trait ByClones {
    type Output;

    fn golden_call<Map>(&self, mode: RoundingMode, map: &Map) -> Self::Output;
}

impl<F: Fn(V, V) -> R, V: Clone, R> ByClones for &Call<F, (&V, &V)> {
    type Output = R;

    fn golden_call<Map>(&self, _: RoundingMode, _: &Map) -> R {
        let Call(function, (x, y)) = self;
        function(V::clone(x), V::clone(y))
    }
}

/// The same, for a function that takes the mode too.
pub trait ByClonesInMode<M> {
    type Output;

    fn golden_call<Own, Way>(
        &self,
        mode: RoundingMode,
        map: &impl Fn(RoundingMode) -> Own,
    ) -> Self::Output
    where
        M: Mode<Own, Way>;
}

impl<F: Fn(V, V, M) -> R, V: Clone, M, R> ByClonesInMode<M> for &Call<F, (&V, &V)> {
    type Output = R;

    fn golden_call<Own, Way>(&self, mode: RoundingMode, map: &impl Fn(RoundingMode) -> Own) -> R
    where
        M: Mode<Own, Way>,
    {
        let Call(function, (x, y)) = self;
        function(V::clone(x), V::clone(y), M::from_mode(mode, map))
    }
}
