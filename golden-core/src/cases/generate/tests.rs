//! Users' baselines list generated cases, so those must not change, and must be found again.

use super::generator::{Generator, Request};
use crate::cases::admission::{Reading, admit};
use crate::cases::question::Question;
use crate::format::Format;
use crate::function::Function::{self, *};
use crate::function::Signature;

/// The hash of what release 0.1.0 asked in each format.
#[rustfmt::skip]
const FIRST_EDITION: &[(&str, u64)] = &[
    ("fixed(width = 38, scale = 19)", 0xda73474f16679295),
    ("fixed(width = 18, scale = 0)", 0xdff30661ef520af8),
    ("fixed(width = 5, scale = -2)", 0x41ce30b3da3f5a14),
    ("fixed(width = 3, scale = 5)", 0xc5a3b72cf31bd59b),
    ("fixed(width = 2, scale = 1)", 0xd31737ab113f7e7d),
    ("fixed(width = 1, scale = 0)", 0x271aca8078c751ed),
    ("fixed(width = 76, scale = 30)", 0x5533f0d1a0cdad2f),
    ("fixed(scale = 2, min = 0, max = 42949672.95)", 0x36983cb9848a9077),
    ("fixed(scale = 1, min = -0.4, max = 1.5)", 0x498637fbae4c3646),
    ("coefficient(bits = 96, max_scale = 28)", 0xe0c8f020b4ac3c5d),
    ("coefficient(bits = 9, min_scale = -5, max_scale = 23)", 0x3f9830c2ad644e00),
    ("significant(digits = 16, min_exponent = -383, max_exponent = 384, subnormals = true)", 0x95d1f4d6a74e7f62),
    ("significant(digits = 7, min_exponent = -95, max_exponent = 96, subnormals = false)", 0xe56241e7b769f38c),
    ("significant(digits = 28)", 0x23d6cef40c98b149),
    ("significant(digits = 1)", 0xe7a16637c0c5fee8),
    ("binary(bits = 24)", 0x312a42507030247f),
    ("binary(bits = 53)", 0x142ed81171578580),
    ("binary(bits = 2)", 0x56265c51c0a275f9),
    ("binary(bits = 11, min_exponent = -14, max_exponent = 15, subnormals = true)", 0x7f4b6d092d8ad1c2),
    ("binary(bits = 3, min_exponent = -2, max_exponent = 3, subnormals = true)", 0xc3dad45541b00502),
    ("exact", 0xe80e470b0321ce30),
];

fn questions(signature: &Signature, count: usize) -> Vec<Question> {
    let request = Request { count: Some(count), specials: true, ..Request::default() };
    let generator = Generator::new(signature, request).unwrap();
    let batch = |index| {
        let mut batch = Vec::new();
        generator.fill(index, &mut batch);
        batch
    };
    (0..generator.batches()).flat_map(batch).collect()
}

#[test]
fn the_first_edition_comes_first_and_is_the_same_everywhere() {
    let arithmetic = [Add, Sub, Mul, Div, Rem, Sqrt, Cbrt, Hypot];
    let functions =
        [&arithmetic[..], &[RoundPlaces, RoundDigits, Parse, PrintPlaces, Compare, ToF64]].concat();
    for &(format, expected) in FIRST_EDITION {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        for &function in &functions {
            let signature = Signature::new(function, &format.parse().unwrap(), &[], None).unwrap();
            for question in
                questions(&signature, 1200).iter().take_while(|question| question.edition == 1)
            {
                for byte in question.inputs().bytes().take(400) {
                    hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
                }
            }
        }
        assert_eq!(hash, expected, "{format}");
    }
}

#[test]
fn every_case_is_of_members_and_reads_back_from_its_text_as_the_same_case() {
    let newer = [
        "fixed(scale = 4)",
        "fixed(scale = 2, min = 1, max = 50000)",
        "fixed(fraction_bits = 123, min = -16, max = 15.9)",
        "fixed(fraction_bits = 32, min = 0, max = 0.9999999997)",
    ];
    let formats = FIRST_EDITION.iter().map(|(format, _)| *format).chain(newer);
    let formats: Vec<Format> = formats.map(|format| format.parse().unwrap()).collect();
    for (index, format) in formats.iter().enumerate() {
        let exact = Function::EVERY.iter().filter(|function| function.ends().is_none());
        for (step, &function) in exact.enumerate() {
            // The first operand has the result's format, and then some other.
            for first in [None, Some(formats[(index + step) % formats.len()].clone())] {
                let first = first.filter(|_| function != Parse);
                let signature = Signature::new(function, format, &[first], None).unwrap();
                for question in questions(&signature, 70) {
                    let mut read = Question::default();
                    let admitted = admit(
                        question.inputs().into(),
                        &signature,
                        Reading::Exact,
                        None,
                        &mut read,
                    );
                    let (inputs, why) = (question.inputs(), &question.why);
                    assert_eq!(
                        admitted.unwrap().map(|()| read.key()),
                        Ok(question.key()),
                        "{function}({inputs}) in {signature}: {why}"
                    );
                }
            }
        }
    }
}
