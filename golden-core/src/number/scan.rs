//! Measures runs of bytes sixteen at a time.
//!
//! Users build this crate unoptimised, where an iterator costs several calls for each byte and a
//! stored answer has over a thousand. These loops make one call for each word.

const ONES: u128 = u128::MAX / 0xFF;

/// The length of the run of `$member` bytes at the start of `$bytes`. `$stops` flags the other bytes of `$word`.
macro_rules! run {
    ($bytes:ident, $member:pat, |$word:ident| $stops:expr) => {{
        let (mut words, mut tail) = $bytes.as_chunks::<16>();
        let mut length = 0;
        while let [first, later @ ..] = words {
            let $word = u128::from_le_bytes(*first);
            let stops = $stops;
            if stops != 0 {
                return length + stops.trailing_zeros() as usize / 8;
            }
            (words, length) = (later, length + 16);
        }
        while let [$member, later @ ..] = tail {
            (tail, length) = (later, length + 1);
        }
        length
    }};
}

/// How many ASCII digits `bytes` starts with.
#[inline(always)]
pub fn digits(bytes: &[u8]) -> usize {
    match bytes.first_chunk() {
        Some(first) => match non_digits(u128::from_le_bytes(*first)) {
            0 => many_digits(bytes),
            stops => stops.trailing_zeros() as usize / 8,
        },
        None => last_digits(bytes),
    }
}

#[inline(always)]
fn non_digits(word: u128) -> u128 {
    let above_nine = (word & const { ONES * 0x0F }) + const { ONES * 6 };
    (above_nine | (word ^ const { ONES * 0x30 })) & const { ONES * 0xF0 }
}

fn many_digits(bytes: &[u8]) -> usize {
    let head = if cfg!(debug_assertions) { 0 } else { digit_blocks(bytes) };
    head + last_digits(bytes.split_at(head).1)
}

#[inline]
fn last_digits(bytes: &[u8]) -> usize {
    run!(bytes, b'0'..=b'9', |word| non_digits(word))
}

/// A head start on a long run, in a shape that the optimiser turns into vector instructions and
/// that is slow without it.
fn digit_blocks(bytes: &[u8]) -> usize {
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
#[inline]
pub fn zeros(bytes: &[u8]) -> usize {
    let [b'0', ..] = bytes else { return 0 };
    run!(bytes, b'0', |word| word ^ const { ONES * 0x30 })
}

/// How many bytes come before the first that is below a space or is not ASCII.
pub fn printable(bytes: &[u8]) -> usize {
    run!(bytes, 32..128, |word| {
        let from_space = (word & const { ONES * 0x7F }) + const { ONES * 0x60 };
        (word | !from_space) & const { ONES * 0x80 }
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
                assert_eq!(digit_blocks(&bytes), run(u8::is_ascii_digit) / 64 * 64);
                assert_eq!(zeros(&bytes), run(|&byte| byte == b'0'));
                assert_eq!(printable(&bytes), run(|&byte| byte >= b' ' && byte.is_ascii()));
                assert_eq!(trim_zeros(&bytes).len(), if byte == b'0' { 0 } else { position + 1 });
            }
        }
    }
}
