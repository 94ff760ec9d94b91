//! Cases by the size of their first input.

use serde::{Deserialize, Serialize};

use super::region::{lead_of_binary, rough_leads};
use super::severity::Severity;
use crate::grade::Ulps;
use crate::number::Value;
use crate::verdict::Fault;

pub(super) const BANDS: usize = Band::STARTS.len() + 1;

/// The graded cases whose first input lies between two powers of ten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Band {
    /// How many there were.
    pub graded: u64,
    /// How many failed.
    pub failed: u64,
    /// The largest error.
    pub worst_ulps: Ulps,
    /// The gravest fault that is more than a wrong number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gravest: Option<Fault>,
}

impl Band {
    /// The exponent at which each band after the first starts. The first holds zero and all that is smaller.
    pub const STARTS: [i32; 12] = [-40, -20, -10, -5, -2, 0, 1, 2, 5, 10, 20, 40];

    #[inline]
    pub(crate) fn index_of(operands: &[Value]) -> usize {
        const FIRST: i32 = Band::STARTS[0];
        const LAST: i32 = Band::STARTS[BANDS - 2];
        // A table, since this runs for every case, and mostly unoptimised.
        static OF_LEAD: [u8; (LAST - FIRST) as usize] = {
            let (mut table, mut place, mut band) = ([0; (LAST - FIRST) as usize], 0, 0);
            while place < table.len() {
                band += (Band::STARTS[band as usize] == FIRST + place as i32) as u8;
                (table[place], place) = (band, place + 1);
            }
            table
        };
        let first = match operands {
            [Value::Infinity { .. }, ..] => return BANDS - 1,
            [Value::Finite(first), ..] if !first.is_zero() => first,
            _ => return 0,
        };
        let band = |lead: i32| match lead {
            ..FIRST => 0,
            LAST.. => BANDS - 1,
            _ => OF_LEAD[(lead - FIRST) as usize] as usize,
        };
        match rough_leads(first) {
            (least, most) if least == most || band(least) == band(most) => band(least),
            _ => band(lead_of_binary(first)),
        }
    }

    pub(super) fn plus(self, other: &Self) -> Self {
        let faults = self.gravest.into_iter().chain(other.gravest);
        Self {
            graded: self.graded + other.graded,
            failed: self.failed + other.failed,
            worst_ulps: self.worst_ulps.max(other.worst_ulps),
            gravest: faults.max_by_key(|&fault| (Severity::of_fault(fault, Ulps::ZERO), fault)),
        }
    }
}
