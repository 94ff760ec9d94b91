//! `DecimalSubject` for a declared type. It is for users who call it: the engine takes the bindings.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use super::declared::{Facade, parts, subject};
use crate::format::Format;
use crate::function::Function;
use crate::number::{Radix, RoundingMode, Value};
use crate::runners::{Capabilities, DecimalSubject, FnSupport, Limits, Operation, Reply};
use crate::subject::native::{
    Code, Coding, Errand, Holders, Input, Library, Operands, Outline, Purpose, Returned, Shown,
    Spell, Written, outlines,
};
use crate::subject::{Cell, Claim, Computed, Overflow, Subject};

/// The claim that `DecimalSubject` means by a function: the one with its name, or else the first.
fn outline_of<D: Facade>(state: &D::State, function: Function) -> Option<(usize, Outline)> {
    let all = outlines(&Code::of::<D>(), state).into_iter().enumerate();
    let candidates = all.filter(|(_, outline)| outline.claim.function == function);
    candidates.min_by_key(|(_, outline)| outline.claim.method.is_some())
}

fn limits_near<D: Facade>(
    state: &D::State,
    claim: Option<usize>,
    format: Option<Format>,
    value: &str,
) -> Limits {
    let by_function = || D::LIMITS?(state, claim, value);
    format.map(|format| format.limits(value)).or_else(by_function).expect("`limits` is required")
}

fn coding<D: Facade>(state: &D::State) -> Coding {
    Coding::of(D::terms(state, None).format.flatten().as_ref())
}

fn beyond_the_trait<T>() -> Computed<T> {
    Computed::Error("the subject does not claim this function with its value type alone".into())
}

/// A result that is not of the value type, in the form that the trait gives if it has one.
fn narrow<T>(other: Computed<Shown>, convert: fn(Written) -> Option<T>) -> Computed<T> {
    match other {
        Computed::Value(Shown::Written(written)) => {
            convert(written).map_or_else(beyond_the_trait, Computed::Value)
        }
        Computed::Value(Shown::Printable(_)) => beyond_the_trait(),
        refusal => refusal.map(|_| unreachable!()),
    }
}

#[diagnostic::do_not_recommend]
impl<D: Facade> DecimalSubject for D {
    type Value = <D as Library>::Value;

    fn capabilities(&self) -> Capabilities {
        let claims = self.claims();
        let is_binary = claims.iter().any(|claim| Coding::of(claim.format.as_ref()).is_binary);
        let config = D::CELL.map(|Cell { width, scale }| {
            BTreeMap::from([
                ("width".into(), width.to_string()),
                ("scale".into(), scale.to_string()),
            ])
        });
        let support = |claim: &Claim| {
            (claim.function, FnSupport { mode: claim.modes[0], overflow: claim.overflow })
        };
        Capabilities {
            name: self.name(),
            radix: if is_binary { Radix::Binary } else { Radix::Decimal },
            config: config.unwrap_or_default(),
            functions: claims.iter().rev().map(support).collect(),
        }
    }

    fn name(&self) -> String {
        D::library_name(D::state(self))
    }

    fn cell(&self) -> Option<Cell> {
        D::CELL
    }

    fn claims(&self) -> Vec<Claim> {
        outlines(&Code::of::<D>(), D::state(self))
            .into_iter()
            .map(|outline| outline.claim)
            .collect()
    }

    fn limits(&self, value: &str) -> Limits {
        let state = D::state(self);
        limits_near::<D>(state, None, D::terms(state, None).format.flatten(), value)
    }

    fn limits_for(&self, function: Function, value: &str) -> Limits {
        let state = D::state(self);
        match outline_of::<D>(state, function) {
            Some((claim, outline)) => {
                limits_near::<D>(state, Some(claim), outline.claim.format, value)
            }
            None => self.limits(value),
        }
    }

    fn string_to_value(&self, text: &str) -> Self::Value {
        let (state, value) = (D::state(self), Value::parse(text));
        let value = value.unwrap_or_else(|problem| panic!("cannot parse `{text}`: it {problem}"));
        let spell: Spell<'_> = &|_| text.into();
        D::read(state, &Input::new(&value, &coding::<D>(state), &spell, 0))
    }

    fn value_to_string(&self, value: &Self::Value) -> String {
        let state = D::state(self);
        Coding { is_binary: false, ..coding::<D>(state) }.text(D::write(state, value))
    }

    fn execute(
        &self,
        function: Function,
        mode: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[Self::Value]) -> Computed<Self::Value> {
        let state = D::state(self);
        let found = outline_of::<D>(state, function);
        let claim =
            found.filter(|(_, it)| it.forms.iter().all(|form| form.is_own)).map(|(claim, _)| claim);
        let holders = Holders::default();
        move |slice| {
            let (Some(claim), holders) = (claim, &holders) else { return beyond_the_trait() };
            let operands =
                Operands { own: [slice.first(), slice.get(1), slice.get(2)], slice, holders };
            match D::call(state, &Errand::new(Purpose::Compute, claim, mode, holders), &operands) {
                Returned::Own(value) => Computed::Value(value),
                Returned::Other(other) => narrow(other, |_| None),
            }
        }
    }

    fn operate(
        &self,
        operation: Operation<'_, Self::Value>,
        mode: RoundingMode,
    ) -> Computed<Reply<Self::Value>> {
        let (function, first, second, text) = match operation {
            Operation::RoundPlaces(x, n) => (Function::RoundPlaces, Some(x), None, n.to_string()),
            Operation::RoundNegativePlaces(x, n) => {
                (Function::RoundPlaces, Some(x), None, format!("-{n}"))
            }
            Operation::RoundDigits(x, n) => (Function::RoundDigits, Some(x), None, n.to_string()),
            Operation::PrintPlaces(x, n) => (Function::PrintPlaces, Some(x), None, n.to_string()),
            Operation::Parse(text) => (Function::Parse, None, None, text.into()),
            Operation::Compare(x, y) => (Function::Compare, Some(x), Some(y), String::new()),
            Operation::ToF64(x) => (Function::ToF64, Some(x), None, String::new()),
        };
        let (state, own) = (D::state(self), [first, second, None]);
        let fits = |(_, it): &(_, Outline)| {
            it.forms.iter().zip(own).all(|(form, x)| form.is_own == x.is_some())
        };
        let Some((claim, outline)) = outline_of::<D>(state, function).filter(fits) else {
            return beyond_the_trait();
        };
        let (holders, value) =
            (&mut Holders::new(outline.forms), Value::parse(&text).unwrap_or(Value::NaN));
        let spell: Spell<'_> = &|_| text.as_str().into();
        holders.push(function.arity() - 1, &Input::new(&value, &Coding::PLAIN, &spell, 0));
        let errand = Errand::new(Purpose::Compute, claim, mode, holders);
        match D::call(state, &errand, &Operands { own, slice: &[], holders }) {
            Returned::Own(value) => Computed::Value(Reply::Value(value)),
            Returned::Other(other) => narrow(other, |written| match written {
                Written::Text(text) => Some(Reply::Text(text)),
                Written::Order(order) => Some(Reply::Order(order)),
                Written::Double(float) => Some(Reply::Float(float)),
                Written::Integer(_) | Written::Raw(_) | Written::Single(_) | Written::Exact(_) => {
                    None
                }
            }),
        }
    }

    fn declared<'a, P: Deref<Target = Self> + 'a>(this: P) -> Result<Subject<'a>, P>
    where
        Self: 'a,
    {
        Ok(subject(parts::<D>(), Rc::new(StateOf(this))))
    }
}

/// Turns a pointer to a declared type into one to its state.
struct StateOf<P>(P);

impl<P: Deref<Target: Facade>> Deref for StateOf<P> {
    type Target = <P::Target as Library>::State;

    fn deref(&self) -> &Self::Target {
        Facade::state(&*self.0)
    }
}
