//! The options of a subject or of one function, and the claim that follows from both.

use super::carrier::Echo;
use super::encoding::Coding;
use super::form::Form;
use crate::format::Format;
use crate::function::{Bounds, Function, Gives, Operand};
use crate::number::{LIMIT, RoundingMode};
use crate::subject::claim::Claim;
use crate::subject::policy::{FloatAs, Inexact, MaxError, Overflow, Undefined, Underflow};

/// Each field is `None` where the option was not given.
pub struct Terms {
    pub modes: Option<Vec<RoundingMode>>,
    /// `Some(None)` where `limits` is a function.
    pub format: Option<Option<Format>>,
    pub operands: Option<Vec<Option<Format>>>,
    pub result: Option<Format>,
    pub overflow: Option<Overflow>,
    pub underflow: Option<Underflow>,
    pub undefined: Option<Undefined>,
    pub inexact: Option<Inexact>,
    pub specials: Option<bool>,
    pub float: Option<FloatAs>,
    pub within_ulps: Option<u64>,
    pub max_error: Option<MaxError>,
}

/// Which of these options a subject has.
#[derive(Clone, Copy)]
pub struct RawHooks {
    pub from_raw: bool,
    pub to_raw: bool,
}

/// What the types of a function say.
#[derive(Clone, Copy)]
pub(super) struct Forms {
    pub operands: &'static [Form],
    pub result: Form,
    pub fallible: bool,
}

/// A claim, and what its operands and its result stand for.
pub(crate) struct Outline {
    pub claim: Claim,
    pub forms: &'static [Form],
    pub operands: Vec<Place>,
    pub result: Place,
}

#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub is_own: bool,
    pub echo: Option<Echo>,
    pub coding: Coding,
}

impl Terms {
    pub const NONE: Self = Self {
        modes: None,
        format: None,
        operands: None,
        result: None,
        overflow: None,
        underflow: None,
        undefined: None,
        inexact: None,
        specials: None,
        float: None,
        within_ulps: None,
        max_error: None,
    };

    /// For a function with these terms, in a subject with the `shared` ones.
    ///
    /// # Panics
    ///
    /// If the terms leave it unclear what to ask, or what a raw value stands for.
    pub(super) fn outline(
        self,
        shared: &Self,
        function: Function,
        forms: Forms,
        RawHooks { from_raw, to_raw }: RawHooks,
        has_raw_integers: &dyn Fn() -> bool,
    ) -> Outline {
        let mut claim = self.claim(shared, function, forms.operands, forms.result);
        claim.fallible = forms.fallible;
        assert!(!claim.modes.is_empty(), "`modes` is empty for {function}; name at least one");

        let usual = Coding::of(shared.format.as_ref().and_then(Option::as_ref)).raw;
        let place = |form: &Form, format: Option<&Format>, hook: Option<&str>| {
            let raw = match hook.filter(|_| form.is_own) {
                Some(hook) => usual.within(format).unwrap_or_else(|| {
                    if has_raw_integers() { unclear(hook, function) } else { usual }
                }),
                None => usual,
            };
            Place {
                echo: form.echo,
                is_own: form.is_own,
                coding: Coding { raw, ..Coding::of(format) },
            }
        };
        let operand = |(position, form)| {
            let is_count = function.operand(position).is_count();
            let common = claim.format.as_ref().filter(|_| !is_count);
            let format = claim.operands.get(position).and_then(Option::as_ref).or(common);
            place(form, format, (from_raw && !is_count).then_some("from_raw"))
        };
        let operands: Vec<_> = forms.operands.iter().enumerate().map(operand).collect();
        let format = claim.result.as_ref().or(claim.format.as_ref());
        let mut result = place(&forms.result, format, to_raw.then_some("to_raw"));
        let is_exact = claim.result == Some(Format::Exact) && operands[0].coding.is_binary;
        result.coding.is_binary |= is_exact || function.gives() == Gives::Float;
        Outline { claim, forms: forms.operands, operands, result }
    }

    fn claim(self, shared: &Self, function: Function, operands: &[Form], result: Form) -> Claim {
        let overflow = self.overflow.or(shared.overflow).expect("the macro requires it");
        let mut claim = Claim::new(function, RoundingMode::HalfToEven, overflow);
        let operand =
            |(position, form)| self.operand(shared, function.operand(position), position, form);
        claim.operands = operands.iter().copied().enumerate().map(operand).collect();
        if claim.operands.iter().all(Option::is_none) {
            claim.operands.clear();
        }
        if function.gives() == Gives::Number {
            claim.result = self.result.or_else(|| shared.result.clone()).or_else(result.format);
        }
        claim.format = self.format.or_else(|| shared.format.clone()).flatten();

        // Conversion to `f64` rounds as `as` and `parse` do, whatever the type's own mode.
        let inherited = shared.modes.as_ref().filter(|_| function.gives() != Gives::Float);
        claim.modes = self.modes.or_else(|| inherited.cloned()).unwrap_or(claim.modes);
        claim.underflow = self.underflow.or(shared.underflow).unwrap_or_default();
        claim.undefined = self.undefined.or(shared.undefined);
        // A function that exists to round, or that gives no number, has nothing to refuse.
        let can_refuse = function.gives() == Gives::Number && function.bounds() != Bounds::Never;
        claim.inexact = self.inexact.or(shared.inexact.filter(|_| can_refuse));
        claim.specials = self.specials.or(shared.specials);
        let inherited = shared.float.filter(|_| function == Function::Convert);
        claim.float = self.float.or(inherited).unwrap_or_default();

        if self.within_ulps.is_some() || self.max_error.is_some() {
            (claim.within_ulps, claim.max_error) = (self.within_ulps.unwrap_or(0), self.max_error);
        } else if shared.within_ulps.is_some() || shared.max_error.is_some() {
            claim.inherit_bound(shared.within_ulps.unwrap_or(0), shared.max_error.clone());
        }
        claim
    }

    fn operand(&self, shared: &Self, kind: Operand, position: usize, form: Form) -> Option<Format> {
        let given = |terms: &Self| terms.operands.as_ref()?.get(position)?.clone();
        let within = |least: i64, most: i64| {
            let Format::Bounded { min, max, .. } = (form.format)()? else { return None };
            let (min, max) = (min.parse().unwrap_or(least), max.parse().unwrap_or(most));
            Some(Format::integers(least.max(min), most.min(max)))
        };
        given(self).or_else(|| match kind {
            Operand::Number | Operand::Numbers => given(shared).or_else(form.format),
            // `{:.n}` itself panics on more places than this.
            Operand::Places => within((-LIMIT).into(), u16::MAX.into()),
            Operand::Digits => within(1, LIMIT.into()),
            Operand::Power => within(i64::MIN, i64::MAX).or(Some(Format::integers(0, u32::MAX))),
            Operand::Text => None,
        })
    }
}

fn unclear(hook: &str, function: Function) -> ! {
    panic!(
        "{function} gives the value type a format with other steps than `limits`, and \
         the harness cannot tell which of them `{hook}` counts. Make that \
         operand or result a primitive number, which counts the steps of its own format and needs no \
         `{hook}`; or use `from_text` and `to_text`"
    )
}
