//! Turns a subject's options into claims.

use std::collections::BTreeMap;

use super::Declared;
use crate::{
    Capabilities, Cell, Claim, Exponents, FnSupport, Format, Function, Overflow, Radix,
    RoundingMode, Underflow,
};

/// The terms that some functions share.
pub struct Promise<'a> {
    pub functions: &'a [Function],
    pub modes: &'a [RoundingMode],
    pub overflow: Overflow,
    pub underflow: Underflow,
    pub format: Option<Format>,
    pub within_ulps: u64,
}

pub fn claims(promises: &[Promise<'_>]) -> Vec<Claim> {
    let claims = promises.iter().flat_map(|promise| {
        promise.functions.iter().map(|&function| {
            assert!(
                !promise.modes.is_empty(),
                "`modes` is empty for {function}; name at least one"
            );
            Claim {
                function,
                modes: promise.modes.to_vec(),
                overflow: promise.overflow,
                underflow: promise.underflow,
                format: promise.format.clone(),
                within_ulps: promise.within_ulps,
            }
        })
    });
    let mut claims: Vec<_> = claims.collect();
    claims.sort_by_key(|claim| claim.function);
    claims
}

pub fn capabilities(name: String, cell: Option<Cell>, claims: &[Claim]) -> Capabilities {
    let is_binary = claims.iter().any(|claim| matches!(claim.format, Some(Format::Binary { .. })));
    let config = cell.map(|Cell { width, scale }| {
        BTreeMap::from([("width".into(), width.to_string()), ("scale".into(), scale.to_string())])
    });
    let support = |claim: &Claim| {
        (claim.function, FnSupport { mode: claim.modes[0], overflow: claim.overflow })
    };
    Capabilities {
        name,
        radix: if is_binary { Radix::Binary } else { Radix::Decimal },
        config: config.unwrap_or_default(),
        functions: claims.iter().map(support).collect(),
    }
}

/// An option's value, from whichever integer type the user's constant has.
pub fn integer<T>(option: &str, value: impl TryInto<T>) -> T {
    value.try_into().unwrap_or_else(|_| {
        panic!("the option `{option}` must fit `{}`", std::any::type_name::<T>())
    })
}

pub fn exponents(
    defaults: Exponents,
    min: Option<i32>,
    max: Option<i32>,
    subnormals: Option<bool>,
) -> Exponents {
    Exponents {
        min: min.or(defaults.min),
        max: max.or(defaults.max),
        subnormals: subnormals.unwrap_or(defaults.subnormals),
    }
}

#[diagnostic::on_unimplemented(
    message = "a bound of type `{Self}` cannot be read",
    label = "expected `{V}`, a number written out, or text",
    note = "a bound is the value itself, such as `Self::MAX` or `\"999.99\"`, and not the stored integer"
)]
pub trait Bound<V, Kind> {
    fn into_text<T: Declared<Value = V>>(self, state: &T::State) -> String;
}

pub enum AsValue {}
pub enum AsText {}

#[diagnostic::do_not_recommend]
impl<V> Bound<V, AsValue> for V {
    fn into_text<T: Declared<Value = V>>(self, state: &T::State) -> String {
        T::write(state, &self)
    }
}

#[diagnostic::do_not_recommend]
impl<V> Bound<V, AsText> for &str {
    fn into_text<T: Declared<Value = V>>(self, _: &T::State) -> String {
        self.into()
    }
}

#[diagnostic::do_not_recommend]
impl<V> Bound<V, AsText> for String {
    fn into_text<T: Declared<Value = V>>(self, _: &T::State) -> String {
        self
    }
}

pub fn bound<T: Declared, B: Bound<T::Value, Kind>, Kind>(state: &T::State, bound: B) -> String {
    bound.into_text::<T>(state)
}
