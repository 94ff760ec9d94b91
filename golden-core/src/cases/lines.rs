//! Reads a file in blocks of whole lines, so that memory does not grow with the file.

use std::io::{self, Read};

use crate::number::LIMIT;

/// Small enough to stay in the processor's cache, and large enough to share between threads.
const BLOCK: usize = 128 * 1024;
const ALIGNMENT: usize = 64;
const LONGEST_LINE: usize = 4 * LIMIT as usize;

pub(super) struct Blocks<R> {
    reader: R,
    /// The start of a line that the last block cut.
    partial_line: Vec<u8>,
}

impl<R: Read> Blocks<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, partial_line: Vec::new() }
    }

    /// Overwrites `block` with the next lines. Only the last block can end without a line feed.
    pub fn read(&mut self, block: &mut Vec<u8>) -> io::Result<()> {
        block.reserve((BLOCK + 8192).saturating_sub(block.len()));
        loop {
            let carried = self.partial_line.len();
            if carried > LONGEST_LINE {
                return Err(io::Error::other(format!(
                    "this line is too long: a number has a limit of {LIMIT} digits"
                )));
            }
            // Unoptimised, `resize` would write one byte at a time.
            while block.len() < ALIGNMENT + carried + BLOCK {
                block.extend_from_slice(&[0; 512]);
            }
            // The system copies fastest to an aligned place, and an indent changes no line.
            let indent = (block.as_ptr().addr() + carried).wrapping_neg() % ALIGNMENT;
            let start = indent + carried;
            block[..ALIGNMENT].copy_from_slice(&[b' '; ALIGNMENT]);
            block[indent..start].copy_from_slice(&self.partial_line);
            let end = start + self.reader.read(&mut block[start..start + BLOCK])?;
            let lines = match block[indent..end].iter().rposition(|&byte| byte == b'\n') {
                Some(last) => indent + last + 1,
                None if end == start => end,
                None => indent,
            };
            self.partial_line.clear();
            self.partial_line.extend_from_slice(&block[lines..end]);
            if lines > indent || end == start {
                block.truncate(if lines > indent { lines } else { 0 });
                return Ok(());
            }
        }
    }
}
