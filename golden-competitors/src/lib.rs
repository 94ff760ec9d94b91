//! The libraries on the scoreboard, one file each.

mod libraries {
    pub mod bigdecimal;
    pub mod dashu_float;
    pub mod decimal_rs;
    pub mod decimal_scaled;
    pub mod f64;
    pub mod fastnum;
    pub mod g_math;
    pub mod rust_decimal;
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/scoreboard.md")]
mod scoreboard {}

use decimal_golden::{GoldenSubject, Subject};

use self::libraries::*;

/// A library on the scoreboard.
#[derive(Debug)]
pub struct Library {
    /// Its name on the command line and in reports.
    pub name: &'static str,
    /// Which of its types is graded, and what its own documents promise.
    pub promise: &'static str,
    /// Its declared subjects.
    pub subjects: fn() -> Vec<Subject<'static>>,
}

impl Library {
    /// The one of [`LIBRARIES`] that has this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        LIBRARIES.iter().find(|library| library.name == name)
    }

    /// The version that was built, and its promise.
    pub fn description(&self) -> String {
        let package = format!("name = \"{}\"", self.name);
        let mut lock = include_str!("../../Cargo.lock").lines().skip_while(|line| *line != package);
        match lock.nth(1).and_then(|line| line.split('"').nth(1)) {
            Some(version) => format!("{version}, {}", self.promise),
            None => self.promise.into(),
        }
    }
}

/// Every library, in the order of the reports.
pub const LIBRARIES: &[Library] = &[
    library("rust_decimal", rust_decimal::PROMISE, rust_decimal::RustDecimal::subjects),
    library("bigdecimal", bigdecimal::PROMISE, bigdecimal::Bigdecimal::subjects),
    library("dashu-float", dashu_float::PROMISE, dashu_float::DashuFloat::subjects),
    library("fastnum", fastnum::PROMISE, fastnum::Fastnum::subjects),
    library("decimal-rs", decimal_rs::PROMISE, decimal_rs::DecimalRs::subjects),
    library("g_math", g_math::PROMISE, g_math::GMath::subjects),
    library("decimal-scaled", decimal_scaled::PROMISE, decimal_scaled::DecimalScaled::subjects),
    library("f64", f64::PROMISE, f64::F64::subjects),
];

const fn library(
    name: &'static str,
    promise: &'static str,
    subjects: fn() -> Vec<Subject<'static>>,
) -> Library {
    Library { name, promise, subjects }
}
