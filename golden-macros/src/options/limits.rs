//! `limits = ..`: the numbers that a type holds.

use std::ops::RangeInclusive;

use quote::ToTokens;
use syn::{Expr, Ident, Lit, parse_quote};

use super::entry::{Entry, Value};
use super::value::{signed_literal, single_name};
use super::{Hook, Number, Reader};
use crate::errors::{Errors, nearest};
use crate::names::DEEPEST_SCALE;

const POSITIVE: RangeInclusive<i64> = 1..=u32::MAX as i64;
const SIGNED: RangeInclusive<i64> = i32::MIN as i64..=i32::MAX as i64;

/// Each format, with its options and an example.
const FORMATS: &[(&str, &[&str], &str)] = &[
    ("fixed", &["width", "scale", "min", "max"], "fixed(width = 18, scale = 4)"),
    (
        "significant",
        &["digits", "min_exponent", "max_exponent", "subnormals"],
        "significant(digits = 34)",
    ),
    ("coefficient", &["bits", "max_scale", "min_scale"], "coefficient(bits = 96, max_scale = 28)"),
    ("binary", &["bits", "min_exponent", "max_exponent", "subnormals"], "binary(bits = 53)"),
    ("exact", &[], "exact"),
];

#[derive(Clone)]
pub enum Limits {
    Fixed { width: Number, scale: Number },
    Bounded { scale: Number, min: Bound, max: Bound },
    Significant { digits: Number, exponents: Exponents },
    Coefficient { bits: Number, min_scale: Option<Number>, max_scale: Number },
    Binary { bits: Number, exponents: Exponents },
    Exact,
    Function(Hook),
}

#[derive(Clone)]
pub enum Bound {
    Text(String),
    Computed(Box<Expr>),
}

#[derive(Clone)]
pub struct Exponents {
    pub min: Option<Number>,
    pub max: Option<Number>,
    pub subnormals: Option<Box<Expr>>,
}

impl Number {
    pub fn name(&self) -> Option<&Ident> {
        single_name(&self.expression)
    }
}

impl Reader {
    pub(super) fn limits(&mut self, entry: &Entry) -> Option<Limits> {
        let names: Vec<_> = FORMATS.iter().map(|(name, ..)| *name).collect();
        let written = match &entry.value {
            Value::Assigned(tokens) => syn::parse2::<syn::Meta>(tokens.clone()).ok(),
            _ => None,
        };
        let format = written.as_ref().and_then(|meta| {
            let word = meta.path().get_ident()?;
            let is_call = matches!(meta, syn::Meta::List(_));
            // Any other bare word, such as `fixed18`, may be a function of the user's.
            let is_format = names.iter().any(|name| word == name)
                || nearest(&word.to_string(), &["exact"]).is_some();
            (is_call || is_format).then_some((word, meta))
        });
        let Some((word, meta)) = format else {
            self.value::<Expr>(entry, FORMATS[0].2)?;
            return self.hook(entry).map(Limits::Function);
        };
        let name = self.errors.choose("format", word, &names)?;
        let &(_, options, example) = FORMATS.iter().find(|format| format.0 == name)?;
        let before = self.errors.count();
        let entries = self.known(crate::gather::arguments(meta), "option", options);
        let complete = self.errors.count() == before;
        let mut format = Format { reader: self, word, example, entries, complete };
        match name {
            "fixed" => format.fixed(),
            "significant" => format.significant(),
            "coefficient" => format.coefficient(),
            "binary" => format.binary(),
            _ => Some(Limits::Exact),
        }
    }
}

/// The options of one format, as they are taken out.
struct Format<'a> {
    reader: &'a mut Reader,
    word: &'a Ident,
    example: &'a str,
    entries: Vec<(&'static str, Entry)>,
    /// Whether an absent option is a mistake that has no error yet.
    complete: bool,
}

impl Format<'_> {
    fn fixed(&mut self) -> Option<Limits> {
        let is_bounded = self.entries.iter().any(|(name, _)| matches!(*name, "min" | "max"));
        if is_bounded {
            self.example = "fixed(scale = 4, min = Self::MIN, max = Self::MAX)";
            if let Some(width) = self.take("width") {
                let advice = "`min` and `max` set the range already; remove `width`, or them";
                self.reader.errors.add(width.key, advice);
            }
            let (scale, min, max) = (self.scale("scale"), self.bound("min"), self.bound("max"));
            return Some(Limits::Bounded { scale: scale?, min: min?, max: max? });
        }
        let (width, scale) = (self.positive("width"), self.scale("scale"));
        let (width, scale) = (width?, scale?);
        self.in_order(&scale, &width);
        Some(Limits::Fixed { width, scale })
    }

    fn significant(&mut self) -> Option<Limits> {
        let (digits, exponents) = (self.positive("digits"), self.exponents(false));
        Some(Limits::Significant { digits: digits?, exponents })
    }

    fn coefficient(&mut self) -> Option<Limits> {
        let (bits, min_scale) = (self.positive("bits"), self.signed("min_scale"));
        let max_scale = self.require("max_scale")?;
        let max_scale = self.reader.number(&max_scale, SIGNED)?;
        if let Some(min_scale) = &min_scale {
            self.in_order(min_scale, &max_scale);
        }
        Some(Limits::Coefficient { bits: bits?, min_scale, max_scale })
    }

    fn binary(&mut self) -> Option<Limits> {
        let bits = self.positive("bits");
        let may_be_ieee = matches!(bits.as_ref().and_then(|b| b.literal), None | Some(24 | 53));
        let exponents = self.exponents(may_be_ieee);
        Some(Limits::Binary { bits: bits?, exponents })
    }

    fn exponents(&mut self, has_default_range: bool) -> Exponents {
        let has_least =
            has_default_range || self.entries.iter().any(|(name, _)| *name == "min_exponent");
        let (min, max) = (self.signed("min_exponent"), self.signed("max_exponent"));
        if let (Some(min), Some(max)) = (&min, &max) {
            self.in_order(min, max);
        }
        let subnormals = self.take("subnormals").and_then(|entry| {
            if !has_least && self.complete {
                let advice = "subnormals lie below the least exponent; add `min_exponent = ..`";
                self.reader.errors.add(&entry.key, advice);
            }
            match entry.value {
                Value::Absent => Some(parse_quote!(true)),
                _ => self.reader.value(&entry, "true"),
            }
        });
        Exponents { min, max, subnormals }
    }

    fn bound(&mut self, name: &str) -> Option<Bound> {
        let entry = self.require(name)?;
        let expression = self.reader.value(&entry, "Self::MAX")?;
        Some(match signed_literal(&expression) {
            Some((sign, Lit::Int(int))) => Bound::Text(format!("{sign}{}", int.base10_digits())),
            Some((sign, Lit::Float(x))) => Bound::Text(format!("{sign}{}", x.base10_digits())),
            _ => Bound::Computed(Box::new(expression)),
        })
    }

    fn scale(&mut self, name: &str) -> Option<Number> {
        let entry = self.require(name)?;
        let scale = self.reader.number(&entry, SIGNED)?;
        let errors = &mut self.reader.errors;
        scale.literal.is_none_or(|s| is_answered(s, &scale.expression, errors)).then_some(scale)
    }

    fn positive(&mut self, name: &str) -> Option<Number> {
        let entry = self.require(name)?;
        self.reader.number(&entry, POSITIVE)
    }

    fn signed(&mut self, name: &str) -> Option<Number> {
        let entry = self.take(name)?;
        self.reader.number(&entry, SIGNED)
    }

    fn in_order(&mut self, low: &Number, high: &Number) {
        if let Some((a, b)) = low.literal.zip(high.literal).filter(|(a, b)| a > b) {
            let (low_name, high_name) = (&low.option, &high.option);
            let advice = format!("{low_name} {a} is above {high_name} {b}; are they swapped?");
            self.reader.errors.add(&low.expression, advice);
        }
    }

    fn take(&mut self, name: &str) -> Option<Entry> {
        let index = self.entries.iter().position(|(key, _)| *key == name)?;
        Some(self.entries.remove(index).1)
    }

    fn require(&mut self, name: &str) -> Option<Entry> {
        let entry = self.take(name);
        if entry.is_none() && std::mem::take(&mut self.complete) {
            let Self { word, example, .. } = self;
            self.reader.errors.add(&word, format!("`{word}` needs `{name}`, as in `{example}`"));
        }
        entry
    }
}

/// Reports a scale that the answers do not reach.
pub(super) fn is_answered(scale: i64, at: impl ToTokens, errors: &mut Errors) -> bool {
    if scale > DEEPEST_SCALE {
        let advice = format!("test at a scale of at most {DEEPEST_SCALE}");
        errors.add(at, format!("scale {scale} is deeper than the answers go; {advice}"));
    }
    scale <= DEEPEST_SCALE
}
