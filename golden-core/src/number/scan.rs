//! Measures runs of bytes sixteen at a time.
//!
//! Users build this crate unoptimised, where an iterator costs several calls for each byte and a
//! stored answer has over a thousand. These loops make one call for each word.

/// How many ASCII digits `bytes` starts with.
#[inline(always)]
pub fn digits(bytes: &[u8]) -> usize {
    match bytes.first_chunk() {
        Some(word) => match leading::<b'0', b'9'>(word) {
            16 => many_digits(bytes),
            length => length,
        },
        None => run::<b'0', b'9'>(bytes),
    }
}

fn many_digits(bytes: &[u8]) -> usize {
    let head = if cfg!(debug_assertions) { 0 } else { 16 + digit_blocks(bytes.split_at(16).1) };
    head + run::<b'0', b'9'>(bytes.split_at(head).1)
}

/// A head start on a long run, in a shape that the optimiser turns into vector instructions and
/// that is slow without it.
fn digit_blocks(bytes: &[u8]) -> usize {
    fn blocks<const LENGTH: usize>(bytes: &[u8]) -> usize {
        let is_digits = |block: &&[u8; LENGTH]| {
            let mut most = [0u8; 16];
            for row in block.as_chunks::<16>().0 {
                most = std::array::from_fn(|lane| most[lane].max(row[lane] ^ b'0'));
            }
            most.iter().fold(true, |all, &digit| all & (digit < 10))
        };
        LENGTH * bytes.as_chunks().0.iter().take_while(is_digits).count()
    }
    let head = blocks::<128>(bytes);
    head + blocks::<16>(&bytes[head..])
}

/// The number that up to 38 ASCII digits make.
#[inline]
pub fn value(digits: &[u8]) -> u128 {
    let (mut head, mut words) = digits.as_rchunks::<8>();
    let mut first = 0;
    while let [digit, later @ ..] = head {
        (head, first) = (later, first * 10 + (*digit - b'0') as u64);
    }
    let mut value = first as u128;
    while let [word, later @ ..] = words {
        // Neighbouring digits are joined into pairs, then fours, and then all eight.
        let ones = u64::from_le_bytes(*word) & 0x0F0F_0F0F_0F0F_0F0F;
        let pairs = (ones * 10 + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
        let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
        let eight = (fours & 0xFFFF) * 10_000 + (fours >> 32);
        (words, value) = (later, value * 100_000_000 + eight as u128);
    }
    value
}

/// How many zeros `bytes` starts with.
#[inline]
pub fn zeros(bytes: &[u8]) -> usize {
    let [b'0', ..] = bytes else { return 0 };
    run::<b'0', b'0'>(bytes)
}

/// How many bytes of ASCII text come before its first space.
#[inline]
pub fn word(bytes: &[u8]) -> usize {
    run::<b'!', 0x7F>(bytes)
}

/// How many bytes come before the first that is below a space or is not ASCII.
#[inline]
pub fn printable(bytes: &[u8]) -> usize {
    run::<b' ', 0x7F>(bytes)
}

/// The length of the run at the start of `bytes` that lies within `LOW..=HIGH`, a range of ASCII.
#[inline]
fn run<const LOW: u8, const HIGH: u8>(bytes: &[u8]) -> usize {
    let (mut words, mut tail) = bytes.as_chunks();
    let mut length = 0;
    while let [word, later @ ..] = words {
        match leading::<LOW, HIGH>(word) {
            16 => (words, length) = (later, length + 16),
            last => return length + last,
        }
    }
    while let [byte, later @ ..] = tail
        && LOW <= *byte
        && *byte <= HIGH
    {
        (tail, length) = (later, length + 1);
    }
    length
}

/// The same, for one word.
#[inline(always)]
fn leading<const LOW: u8, const HIGH: u8>(word: &[u8; 16]) -> usize {
    const ONES: u128 = u128::MAX / 0xFF;
    let word = u128::from_le_bytes(*word);
    let ascii = word & const { ONES * 0x7F };
    let from_low = ascii + const { ONES * (0x80 - LOW as u128) };
    let past_high = ascii + const { ONES * (0x7F - HIGH as u128) };
    match (word | !from_low | past_high) & const { ONES * 0x80 } {
        0 => 16,
        stops => stops.trailing_zeros() as usize / 8,
    }
}

/// `bytes` without the zeros at its end.
#[inline]
pub fn trim_zeros(mut bytes: &[u8]) -> &[u8] {
    let [.., b'0'] = bytes else { return bytes };
    while let Some((rest, word)) = bytes.split_last_chunk()
        && u128::from_le_bytes(*word) == const { u128::from_le_bytes([b'0'; 16]) }
    {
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
    fn digits_of_every_length_have_the_value_that_std_reads() {
        for digits in ["98765432109876543210987654321098765432", &"9".repeat(38)] {
            for length in 1..=digits.len() {
                assert_eq!(Ok(value(&digits.as_bytes()[..length])), digits[..length].parse());
            }
        }
    }

    #[test]
    fn every_byte_at_every_position_ends_a_run_as_a_plain_loop_says() {
        for position in 0..150 {
            for byte in 0..=u8::MAX {
                let mut bytes = [b'0'; 150];
                bytes[position] = byte;
                let run =
                    |goes_on: fn(&u8) -> bool| bytes.iter().copied().take_while(goes_on).count();
                assert_eq!(digits(&bytes), run(u8::is_ascii_digit));
                assert_eq!(digit_blocks(&bytes), run(u8::is_ascii_digit) / 16 * 16);
                assert_eq!(zeros(&bytes), run(|&byte| byte == b'0'));
                assert_eq!(printable(&bytes), run(|&byte| byte >= b' ' && byte.is_ascii()));
                assert_eq!(trim_zeros(&bytes).len(), if byte == b'0' { 0 } else { position + 1 });
            }
        }
    }
}
