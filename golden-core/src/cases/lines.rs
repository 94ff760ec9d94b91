//! Reads a file in blocks of whole lines, so that memory does not grow with the file.

use std::io::{self, Read};

use crate::number::LIMIT;

/// Small enough to stay in the processor's cache, and large enough to share between threads.
const BLOCK: usize = 192 * 1024;
const LONGEST_LINE: usize = 4 * LIMIT as usize;

pub(super) struct Blocks<R> {
    reader: R,
    buffer: Vec<u8>,
    lent: usize,
}

impl<R: Read> Blocks<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, buffer: Vec::with_capacity(BLOCK + 4096), lent: 0 }
    }

    /// The next lines. Only the last block can end without a line feed.
    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.buffer.drain(..self.lent);
        self.lent = loop {
            if (&mut self.reader).take(BLOCK as u64).read_to_end(&mut self.buffer)? == 0 {
                break self.buffer.len();
            }
            match self.buffer.iter().rposition(|&byte| byte == b'\n') {
                Some(last) => break last + 1,
                None if self.buffer.len() > LONGEST_LINE => {
                    return Err(io::Error::other(format!(
                        "this line is too long: a number has a limit of {LIMIT} digits"
                    )));
                }
                None => {}
            }
        };
        Ok((self.lent > 0).then(|| &self.buffer[..self.lent]))
    }
}
