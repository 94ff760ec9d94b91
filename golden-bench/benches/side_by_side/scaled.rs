//! decimal-scaled's 31 cells up to width 76, in 8 modes.

use std::marker::PhantomData;
use std::path::Path;

use decimal_golden::{Computed, DecimalSubject, Gate, GoldenSubject, Overflow};
use decimal_scaled::{D18, D38, D57, D76, RoundingMode as Mode};

use crate::bridge::Bridge;
use crate::harnesses::{ours, theirs};

#[derive(GoldenSubject)]
#[golden(value = T, overflow = Panic, limits = fixed(scale = SCALE, min = T::MIN, max = T::MAX),
    modes = all, to_mode = their_mode, operators(add, sub, rem),
    cells = band_edges(18 => D18<SCALE>, 38 => D38<SCALE>, 57 => D57<SCALE>, 76 => D76<SCALE>),
    methods(mul = mul_with, div = div_with, sqrt = sqrt_strict_with, cbrt = cbrt_strict_with,
        exp = exp_strict_with, exp2 = exp2_strict_with, ln = ln_strict_with, log2 = log2_strict_with,
        log10 = log10_strict_with, log = log_strict_with, powf = powf_strict_with,
        sin = sin_strict_with, cos = cos_strict_with, tan = tan_strict_with,
        asin = asin_strict_with, acos = acos_strict_with, atan = atan_strict_with,
        sinh = sinh_strict_with, cosh = cosh_strict_with, tanh = tanh_strict_with,
        asinh = asinh_strict_with, acosh = acosh_strict_with, atanh = atanh_strict_with,
        atan2 = atan2_strict_with, hypot = hypot_strict_with))]
struct Scaled<T>(PhantomData<T>);

fn their_mode(mode: decimal_golden::RoundingMode) -> Mode {
    use Mode::*;
    [HalfToEven, HalfAwayFromZero, HalfTowardZero, Ceiling, Floor, Trunc, AwayFromZero, ZeroFiveUp]
        [mode as usize]
}

pub fn our_run(answers: &Path) -> u64 {
    crate::graded(
        &Gate::new(Scaled::subjects()).answers(answers).cases(0).isolated(),
        &ours::FUNCTIONS,
    )
}

pub fn their_run(answers: &Path) -> u64 {
    // The reference prints each panic that stands for an overflow.
    std::panic::set_hook(Box::new(|_| {}));
    macro_rules! cells {
        ($($width:ident: $($scale:literal)*;)*) => { 0 $($(+ their_cell(&Scaled::<$width<$scale>>(PhantomData), answers))*)* };
    }
    cells!(D18: 0 3 4 9 13 17; D38: 0 2 6 9 10 12 17 18 19 28 37; D57: 0 14 20 28 30 42 56; D76: 0 18 19 38 40 57 75;)
}

fn their_cell(cell: &(impl DecimalSubject + Sync), answers: &Path) -> u64 {
    let run = |(our_mode, mode)| {
        let compute = |position: usize, inputs: &[String]| {
            let values: Vec<_> = inputs.iter().map(|input| cell.string_to_value(input)).collect();
            match cell.execute(ours::FUNCTIONS[position], our_mode, Overflow::Panic)(&values) {
                Computed::Value(value) => cell.value_to_string(&value),
                _ => unreachable!("it refuses only by panicking"),
            }
        };
        theirs::run(
            &Bridge { limits: cell.limits("1"), mode, compute: &compute },
            answers,
            crate::THREADS,
        )
    };
    ours::MODES.into_iter().zip(theirs::MODES).map(run).sum()
}
