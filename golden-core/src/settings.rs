//! The `GOLDEN_*` environment variables. An empty one is unset, and a malformed one is an error.

use std::env::{self, VarError};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::cases::{canonical_inputs, key_of};
use crate::number::abridge;
use crate::report::{Draw, Slice};
use crate::{Cell, Error, RoundingMode};

/// The processor time that one call may take.
pub(crate) const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) const REPORT_DIR: &str = "GOLDEN_REPORT_DIR";

#[derive(Debug)]
pub(crate) struct Settings {
    pub filter: Filter,
    pub seed: Option<u64>,
    pub cases: Option<usize>,
    pub threads: Option<NonZeroUsize>,
    pub timeout: Option<Duration>,
    pub memory_limit_mib: Option<NonZeroU64>,
    pub isolate: Option<bool>,
    pub update: bool,
}

/// The part of a run that is asked for.
#[derive(Debug)]
pub(crate) struct Filter {
    widths: Option<Vec<u32>>,
    scales: Option<Vec<i32>>,
    modes: Option<Vec<RoundingMode>>,
    pub sample: Option<NonZeroU64>,
    stripe: Option<(u64, u64)>,
    case: Option<u64>,
}

impl Settings {
    pub fn from_env() -> Result<Self, Error> {
        let modes = RoundingMode::ALL.map(|mode| mode.to_string()).join(", ");
        Ok(Self {
            filter: Filter {
                widths: read("GOLDEN_WIDTHS", "widths such as 18,38", list)?,
                scales: read("GOLDEN_SCALES", "scales such as 0,19", list)?,
                modes: read("GOLDEN_MODES", &format!("some of {modes}"), list)?,
                sample: read("GOLDEN_SAMPLE", "a whole number n, to run one case in n", one)?,
                stripe: read("GOLDEN_STRIPE", "k/n, with k from 1 to n", stripe)?,
                case: read(
                    "GOLDEN_CASE",
                    "a case's inputs with a space between, or the key that a failure prints",
                    case,
                )?,
            },
            seed: read("GOLDEN_SEED", "a whole number", one)?,
            cases: read("GOLDEN_CASES", "a whole number", one)?,
            threads: read("GOLDEN_THREADS", "a number from 1 to 1024", |text| {
                one(text).filter(|count: &NonZeroUsize| count.get() <= 1024)
            })?,
            timeout: timeout()?,
            memory_limit_mib: read("GOLDEN_MEMORY_LIMIT", "a whole number of MiB", one)?,
            isolate: read("GOLDEN_ISOLATE", "0 or 1", switch)?,
            update: read("GOLDEN_UPDATE", "0 or 1", switch)?.unwrap_or(false),
        })
    }

    /// How much of a test is asked for. `None` for the replay of one case, which reports leave out.
    pub fn slice(self, own_sample: Option<NonZeroU64>) -> Option<Slice> {
        let Filter { widths, scales, modes, sample, stripe, case } = self.filter;
        let (stripe, stripes) = stripe.filter(|&(_, stripes)| stripes > 1).unzip();
        let sample = sample.or(own_sample).filter(|one_in| one_in.get() > 1);
        let draw = Draw { stripes, sample, seed: self.seed, cases: self.cases };
        case.is_none().then_some(Slice { draw, stripe, widths, scales, modes })
    }
}

pub(crate) fn report_folder() -> Option<PathBuf> {
    env::var_os(REPORT_DIR)
        .filter(|path| !path.to_string_lossy().trim().is_empty())
        .map(PathBuf::from)
}

pub(crate) fn timeout() -> Result<Option<Duration>, Error> {
    read("GOLDEN_TIMEOUT", "a number of seconds above 0", |text| {
        Duration::try_from_secs_f64(one(text)?).ok().filter(|limit| !limit.is_zero())
    })
}

impl Filter {
    /// Widths and scales choose among cells, and leave a subject that has none alone.
    pub fn admits_cell(&self, cell: Option<Cell>) -> bool {
        cell.is_none_or(|cell| {
            allows(&self.widths, &cell.width) && allows(&self.scales, &cell.scale)
        })
    }

    pub fn admits_mode(&self, mode: RoundingMode) -> bool {
        allows(&self.modes, &mode)
    }

    /// Depends on the inputs alone, so that every machine and every source of cases agrees.
    pub fn admits_case(&self, key: u64) -> bool {
        !matches!(self.case, Some(only) if only != key)
            && !matches!(self.stripe, Some((stripe, stripes)) if key % stripes != stripe - 1)
            && !matches!(self.sample, Some(one_in) if (key >> 32) % one_in != 0)
    }

    pub fn drops_cases(&self) -> bool {
        self.case.is_some()
            || self.stripe.is_some_and(|(_, stripes)| stripes > 1)
            || self.sample.is_some_and(|one_in| one_in.get() > 1)
    }

    pub fn drops_lanes(&self) -> bool {
        self.widths.is_some() || self.scales.is_some() || self.modes.is_some()
    }
}

fn allows<T: PartialEq>(list: &Option<Vec<T>>, item: &T) -> bool {
    list.as_ref().is_none_or(|list| list.contains(item))
}

fn read<T>(
    name: &str,
    wanted: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Error> {
    let malformed = |text: &str| {
        Error::new(format!("{name} is `{}`; unset it, or set it to {wanted}", abridge(text, 80)))
    };
    match env::var(name) {
        Err(VarError::NotPresent) => Ok(None),
        Err(VarError::NotUnicode(text)) => Err(malformed(&text.to_string_lossy())),
        Ok(text) if text.trim().is_empty() => Ok(None),
        Ok(text) => parse(text.trim()).map(Some).ok_or_else(|| malformed(&text)),
    }
}

fn one<T: FromStr>(text: &str) -> Option<T> {
    text.trim().parse().ok()
}

fn list<T: FromStr>(text: &str) -> Option<Vec<T>> {
    text.split([',', ' '])
        .filter(|item| !item.is_empty())
        .map(one)
        .collect::<Option<Vec<T>>>()
        .filter(|items| !items.is_empty())
}

fn switch(text: &str) -> Option<bool> {
    match text {
        "0" | "false" => Some(false),
        "1" | "true" => Some(true),
        _ => None,
    }
}

fn stripe(text: &str) -> Option<(u64, u64)> {
    let (stripe, stripes) = text.split_once('/')?;
    Some((one(stripe)?, one(stripes)?)).filter(|&(stripe, stripes)| (1..=stripes).contains(&stripe))
}

fn case(text: &str) -> Option<u64> {
    match text.strip_prefix("0x") {
        Some(key) => u64::from_str_radix(key, 16).ok(),
        None => canonical_inputs(text).ok().map(|inputs| key_of(&inputs)),
    }
}
