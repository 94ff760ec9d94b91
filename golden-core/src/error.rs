//! The one error type.

use std::fmt::{self, Display};
use std::path::Path;

/// Why a run could not give verdicts. The message names the cause and what to do next.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// An error with this message, for loaders of your own.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    pub(crate) fn in_file(path: &Path, problem: impl Display) -> Self {
        Self(format!("{}: {problem}", path.display()))
    }

    pub(crate) fn at_line(path: &Path, line: usize, problem: impl Display) -> Self {
        Self(format!("{}:{line}: {problem}", path.display()))
    }

    pub(crate) fn in_adapter(name: &str, problem: impl Display) -> Self {
        Self(format!("the adapter of `{name}` needs mending: {problem}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// `unwrap` and `main` print errors with `Debug`, and should show the same readable message.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// The one of `choices` that is called `name`, in any letter case.
pub(crate) fn choose<T: Copy + Display>(kind: &str, name: &str, choices: &[T]) -> Result<T, Error> {
    let mut names = Vec::new();
    for choice in choices {
        names.push(choice.to_string());
    }
    Ok(choices[position(kind, name, &names)?])
}

fn position(kind: &str, name: &str, names: &[String]) -> Result<usize, Error> {
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| Error(format!("`{name}` is not a {kind}; use one of {}", names.join(", "))))
}
