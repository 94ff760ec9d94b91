//! Measures runs of bytes sixteen at a time.
//!
//! Users build this crate unoptimised, where an iterator costs several calls for each byte and a
//! stored answer has over a thousand. These loops make one call for each word.

const ONES: u128 = u128::MAX / 0xFF;

/// The length of the run at the start of `$bytes`. `$stops` flags the bytes of `$word` that end it,
/// and `$pad` is one such byte.
macro_rules! run {
    ($bytes:ident, $pad:literal, |$word:ident| $stops:expr) => {{
        let (mut words, tail) = $bytes.as_chunks::<16>();
        let mut length = 0;
        loop {
            let $word = u128::from_le_bytes(if let [first, rest @ ..] = words {
                words = rest;
                *first
            } else {
                padded(tail, $pad)
            });
            let stops = $stops;
            if stops != 0 {
                break length + stops.trailing_zeros() as usize / 8;
            }
            length += 16;
        }
    }};
}

fn padded(tail: &[u8], pad: u8) -> [u8; 16] {
    let mut word = [pad; 16];
    word[..tail.len()].copy_from_slice(tail);
    word
}

/// How many ASCII digits `bytes` starts with.
#[inline(always)]
pub fn digits(bytes: &[u8]) -> usize {
    if let [b'0'..=b'9', b'.', ..] = bytes { 1 } else { many_digits(bytes) }
}

fn many_digits(bytes: &[u8]) -> usize {
    let (_, rest) = bytes.split_at(digit_blocks(bytes));
    bytes.len() - rest.len()
        + run!(rest, b' ', |word| {
            let above_nine = (word & const { ONES * 0x0F }) + const { ONES * 6 };
            (above_nine | (word ^ const { ONES * 0x30 })) & const { ONES * 0xF0 }
        })
}

/// A head start on a long run, in a shape that the optimiser turns into vector instructions and
/// that is slow without it.
fn digit_blocks(bytes: &[u8]) -> usize {
    if cfg!(debug_assertions) || !matches!(bytes, [_, b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]) {
        return 0;
    }
    let is_digits = |block: &&[u8; 64]| {
        let mut most = [0u8; 16];
        for row in block.as_chunks::<16>().0 {
            most = std::array::from_fn(|lane| most[lane].max(row[lane] ^ b'0'));
        }
        most.iter().fold(true, |all, &digit| all & (digit < 10))
    };
    64 * bytes.as_chunks().0.iter().take_while(is_digits).count()
}

/// How many zeros `bytes` starts with.
pub fn zeros(bytes: &[u8]) -> usize {
    let [b'0', ..] = bytes else { return 0 };
    run!(bytes, b' ', |word| word ^ const { ONES * 0x30 })
}

/// How many bytes come before the first line feed, or the end.
pub fn line(bytes: &[u8]) -> usize {
    run!(bytes, b'\n', |word| {
        let others = word ^ const { ONES * 0x0A };
        !(((others & const { ONES * 0x7F }) + const { ONES * 0x7F }) | others)
            & const { ONES * 0x80 }
    })
}

/// `bytes` without the zeros at its end.
#[inline]
pub fn trim_zeros(mut bytes: &[u8]) -> &[u8] {
    let [.., b'0'] = bytes else { return bytes };
    while let [rest @ .., b'0', b'0', b'0', b'0', b'0', b'0', b'0', b'0'] = bytes {
        bytes = rest;
    }
    while let [rest @ .., b'0'] = bytes {
        bytes = rest;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_at_every_position_ends_a_run_as_a_plain_loop_says() {
        for position in 0..150 {
            for byte in 0..=u8::MAX {
                let mut bytes = [b'0'; 150];
                bytes[position] = byte;
                let run =
                    |goes_on: fn(&u8) -> bool| bytes.iter().copied().take_while(goes_on).count();
                assert_eq!(digits(&bytes), run(u8::is_ascii_digit));
                assert_eq!(zeros(&bytes), run(|&byte| byte == b'0'));
                assert_eq!(line(&bytes), run(|&byte| byte != b'\n'));
                assert_eq!(trim_zeros(&bytes).len(), if byte == b'0' { 0 } else { position + 1 });
            }
        }
    }
}
