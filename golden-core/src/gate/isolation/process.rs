//! One child process, which is killed when it is dropped.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use super::board::{Activity, Board};
use super::limits::{Stopwatch, TICK};
use super::{ORDER_VARIABLE, Order};
use crate::Fault;
use crate::gate::replay;

/// The bytes of a child's error stream that are kept, to say why it crashed.
const LAST_WORDS: usize = 300;

pub(super) struct Process {
    pub child: Child,
    /// The end of its error stream, and whether that has closed.
    errors: Arc<Mutex<(Vec<u8>, bool)>>,
    pub stopwatch: Stopwatch,
    pub killed_for: Option<(Activity, Fault, String)>,
}

impl Process {
    pub fn start(order: &Order, board: &Board, ended: &Sender<()>) -> io::Result<Self> {
        board.show(Activity::Harness);
        fs::write(&order.log, "")?;
        let mut child = Command::new(env::current_exe()?)
            .args(replay::arguments())
            .env(ORDER_VARIABLE, serde_json::to_string(order)?)
            .env("RUST_BACKTRACE", "0")
            .env_remove(crate::settings::REPORT_DIR)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut stream = child.stderr.take().expect("it was piped");
        let errors = Arc::new(Mutex::new((Vec::new(), false)));
        let (shared, ended) = (Arc::clone(&errors), ended.clone());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let (tail, _) = &mut *shared.lock().expect("nothing panics under this lock");
                tail.extend_from_slice(&buffer[..length]);
                tail.drain(..tail.len().saturating_sub(LAST_WORDS));
            }
            shared.lock().expect("nothing panics under this lock").1 = true;
            let _ = ended.send(());
        });
        Ok(Self { child, errors, stopwatch: Stopwatch::STOPPED, killed_for: None })
    }

    fn errors(&self) -> (Vec<u8>, bool) {
        self.errors.lock().expect("nothing panics under this lock").clone()
    }

    /// A child's exit and the close of its error stream come a moment apart, in either order.
    pub fn ended(&mut self) -> io::Result<Option<ExitStatus>> {
        let deadline = Instant::now() + TICK;
        loop {
            let status = self.child.try_wait()?;
            if status.is_some() == self.errors().1 || Instant::now() > deadline {
                return Ok(status);
            }
            thread::sleep(Duration::from_micros(200));
        }
    }

    pub fn last_words(&self) -> String {
        let (tail, _) = self.errors();
        let words = String::from_utf8_lossy(&tail).split_whitespace().collect::<Vec<_>>().join(" ");
        if words.is_empty() { words } else { format!(": {words}") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
