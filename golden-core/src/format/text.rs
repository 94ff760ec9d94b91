//! Formats as `limits = ..` spells them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Exponents, Format};
use crate::error::Error;
use crate::number::abridge;

const FORMS: &str = "fixed(width = 18, scale = 4), fixed(scale = 4), fixed(scale = 4, min = .., max = ..), \
    fixed(fraction_bits = 16, min = .., max = ..), significant(digits = 28), \
    coefficient(bits = 96, max_scale = 28), binary(bits = 53) or exact";

/// Writes the format as it is written in `limits = ..`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed { width, scale } => write!(f, "fixed(width = {width}, scale = {scale})"),
            Self::Bounded { scale, min, max } => {
                write!(f, "fixed(scale = {scale}, min = {min}, max = {max})")
            }
            Self::Unbounded { scale } => write!(f, "fixed(scale = {scale})"),
            Self::BinaryFixed { fraction_bits, min, max } => {
                write!(f, "fixed(fraction_bits = {fraction_bits}, min = {min}, max = {max})")
            }
            Self::Significant { digits, exponents } => {
                write!(
                    f,
                    "significant(digits = {digits}{})",
                    exponents.options(Exponents::default())
                )
            }
            Self::Coefficient { bits, min_scale: 0, max_scale } => {
                write!(f, "coefficient(bits = {bits}, max_scale = {max_scale})")
            }
            Self::Coefficient { bits, min_scale, max_scale } => {
                write!(
                    f,
                    "coefficient(bits = {bits}, min_scale = {min_scale}, max_scale = {max_scale})"
                )
            }
            Self::Binary { bits, exponents } => {
                write!(f, "binary(bits = {bits}{})", exponents.options(Exponents::of_binary(*bits)))
            }
            Self::Exact => f.write_str("exact"),
        }
    }
}

impl Exponents {
    fn options(self, default: Self) -> String {
        if self == default {
            return String::new();
        }
        let min = self.min.map(|min| format!(", min_exponent = {min}"));
        let max = self.max.map(|max| format!(", max_exponent = {max}"));
        let subnormals = self.min.map(|_| format!(", subnormals = {}", self.subnormals));
        [min, max, subnormals].into_iter().flatten().collect()
    }
}

/// Reads what `Display` writes, with the options in any order.
impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read(text.trim()).map_err(|problem| {
            Error::new(format!("`{}` is not a format: {problem}", abridge(text, 120)))
        })
    }
}

fn read(text: &str) -> Result<Format, String> {
    let unknown = || format!("write one of {FORMS}");
    if text == "exact" {
        return Ok(Format::Exact);
    }
    let (name, list) =
        text.strip_suffix(')').and_then(|text| text.split_once('(')).ok_or_else(unknown)?;
    let options = &mut Unread(BTreeMap::new());
    for option in list.split(',').filter(|option| !option.trim().is_empty()) {
        let flag = (option.trim() == "subnormals").then_some((option, "true"));
        let (key, value) = option.split_once('=').or(flag).ok_or_else(unknown)?;
        if options.0.insert(key.trim(), value.trim().trim_matches('"')).is_some() {
            return Err(format!("`{}` is given twice", key.trim()));
        }
    }
    let format = match name.trim() {
        "fixed" if options.has(&["fraction_bits"]) => Format::BinaryFixed {
            fraction_bits: options.need("fraction_bits")?,
            min: options.need("min")?,
            max: options.need("max")?,
        },
        "fixed" if options.has(&["width"]) => {
            Format::Fixed { width: options.need("width")?, scale: options.need("scale")? }
        }
        "fixed" if options.has(&["min", "max"]) => Format::Bounded {
            scale: options.need("scale")?,
            min: options.need("min")?,
            max: options.need("max")?,
        },
        "fixed" => Format::Unbounded { scale: options.need("scale")? },
        "significant" => Format::Significant {
            digits: options.need("digits")?,
            exponents: options.exponents(Exponents::default())?,
        },
        "coefficient" => Format::Coefficient {
            bits: options.need("bits")?,
            min_scale: options.take("min_scale")?.unwrap_or(0),
            max_scale: options.need("max_scale")?,
        },
        "binary" => {
            let bits = options.need("bits")?;
            Format::Binary { bits, exponents: options.exponents(Exponents::of_binary(bits))? }
        }
        _ => return Err(unknown()),
    };
    match options.0.keys().next() {
        Some(key) => Err(format!("`{key}` does not belong in it; {}", unknown())),
        None => Ok(format),
    }
}

/// The options that are still to be read.
struct Unread<'a>(BTreeMap<&'a str, &'a str>);

impl Unread<'_> {
    fn has(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.0.contains_key(key))
    }

    fn take<T: FromStr<Err: fmt::Display>>(&mut self, key: &str) -> Result<Option<T>, String> {
        let value = self.0.remove(key).map(|value| value.replace('_', "").parse());
        value.transpose().map_err(|problem| format!("`{key}` cannot be read: {problem}"))
    }

    fn need<T: FromStr<Err: fmt::Display>>(&mut self, key: &str) -> Result<T, String> {
        self.take(key)?.ok_or_else(|| format!("add `{key} = ..`"))
    }

    fn exponents(&mut self, default: Exponents) -> Result<Exponents, String> {
        let exponents = Exponents {
            min: self.take("min_exponent")?.or(default.min),
            max: self.take("max_exponent")?.or(default.max),
            subnormals: self.take("subnormals")?.unwrap_or(default.subnormals),
        };
        if exponents.subnormals && exponents.min.is_none() {
            return Err("`subnormals` needs a `min_exponent` to lie below".into());
        }
        Ok(exponents)
    }
}
