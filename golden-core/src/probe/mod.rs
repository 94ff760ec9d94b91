//! Works out a subject file from how an adapter behaves.

mod experiment;
mod modes;
mod precision;
mod range;
mod toml;

use self::experiment::{ask, offers, value_of, whole};
use self::range::Mirror;
use self::toml::{list, quoted};
use crate::error::Error;
use crate::format::{Format, Grid};
use crate::function::Function;
use crate::number::{RoundingMode, Value, abridge};
use crate::subject::Overflow;
use crate::subject::process::{Direct, SubjectFile};

/// The functions that are tried first, to find a mode and a format that the adapter takes.
const COMMON: [Function; 4] = [Function::Add, Function::Mul, Function::Div, Function::Sqrt];

impl SubjectFile {
    /// Runs `command` in the current folder, and gives the text of a subject file that fits what it
    /// does. Comments say what could not be told.
    pub fn probe(command: &[String]) -> Result<String, Error> {
        let (program, arguments) =
            command.split_first().ok_or_else(|| Error::new("give a command to probe"))?;
        let adapter = &mut Direct::start(program, arguments)?;
        let (first, modes) = first_contact(adapter)?;
        let mut offered = Vec::new();
        for &function in Function::EVERY {
            offered.extend(
                (function == first || offers(adapter, function)?.is_ok()).then_some(function),
            );
        }
        let name = arguments.last().unwrap_or(program);
        let name = std::path::Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let name = if name.trim().is_empty() || name.contains(char::is_control) {
            "subject"
        } else {
            &name
        };
        let mut file = format!("name = {}\ncommand = {}\n", quoted(name), list(command));
        let grid = limits(adapter, &offered, &mut file)?;
        overflow(adapter, &offered, &grid, &mut file)?;
        if offered.contains(&Function::Powi) {
            file += "counts = [-20, 20] # Not probed, since a huge power can stall. Widen it to what is promised\n";
        }
        modes::write_claims(&mut file, &offered, &modes)?;
        Ok(file)
    }
}

/// Leaves the adapter with a format and a mode that it takes. Gives a function that it offers, and the
/// modes in which it answers that.
fn first_contact(adapter: &mut Direct) -> Result<(Function, Vec<RoundingMode>), Error> {
    let formats = [Format::Exact, Format::Fixed { width: 18, scale: 4 }, Format::significant(28)];
    let mut first_outcome = None;
    let attempts = [
        (&COMMON[..], &formats[..], &RoundingMode::ALL[..]),
        (Function::EVERY, &formats[..1], &[adapter.mode]),
    ];
    for (functions, formats, modes) in attempts {
        for (&function, format) in functions
            .iter()
            .flat_map(|function| formats.iter().map(move |format| (function, format)))
        {
            adapter.format = format.clone();
            let mut taken = Vec::new();
            for &mode in modes {
                adapter.mode = mode;
                match offers(adapter, function)? {
                    Ok(()) => taken.push(mode),
                    Err(outcome) => drop(first_outcome.get_or_insert(outcome)),
                }
            }
            if let Some(&mode) = taken.first() {
                adapter.mode = mode;
                return Ok((
                    function,
                    if modes.len() > 1 { taken } else { RoundingMode::ALL.into() },
                ));
            }
        }
    }
    let outcome = first_outcome.expect("something was asked").to_string();
    Err(Error::new(format!(
        "the command answered no function rightly; add(7, 2) gave {}. A request is the function, the mode, \
         the formats and the operands, with tabs between them",
        abridge(&outcome, 600)
    )))
}

fn limits(adapter: &mut Direct, offered: &[Function], file: &mut String) -> Result<Grid, Error> {
    let requested = adapter.format.clone();
    let (format, is_sure) = precision::find(adapter, offered)?.unwrap_or((Format::Exact, false));
    let format = match Mirror::new(adapter, offered) {
        Some(mut mirror) => mirror.bound(format)?,
        None => {
            *file += "# Could not tell the range, with none of add, sub, mul, div, parse and convert to ask.\n";
            format
        }
    };
    if !is_sure {
        *file +=
            "# Could not tell the format for sure: this one fits best, but not every result.\n";
    }
    if requested != Format::Exact {
        *file +=
            &format!("# It takes its format from each request, and was asked for {requested}.\n");
    }
    *file += &format!("limits = {}\n", quoted(&format));
    if adapter.reported.is_some() {
        *file += "result = \"reported\"\n";
    }
    Grid::new(&format)
        .map_err(|problem| Error::new(format!("could not tell the format: the results suggest `{format}`, but {problem}. Write `limits` yourself, in the file that `decimal-golden init` makes")))
}

fn overflow(
    adapter: &mut Direct,
    offered: &[Function],
    grid: &Grid,
    file: &mut String,
) -> Result<(), Error> {
    let overflow = match range::overflow(adapter, offered, grid)? {
        Some(overflow) => overflow,
        None if grid.max.is_none() && !grid.is_floating() => Overflow::Never,
        None => {
            *file +=
                "# Could not tell the overflow, since none was seen: this is a guess from 1 / 0.\n";
            range::refusal(&ask(adapter, Function::Div, &[whole(1), whole(0)])?)
                .unwrap_or(Overflow::Error)
        }
    };
    *file += &format!("overflow = \"{overflow}\"\n");
    if overflow == Overflow::Infinity && grid.is_floating() {
        let mut follows = true;
        for special in ["NaN", "-inf", "-0"] {
            let function = offered.iter().find(|it| matches!(it, Function::Mul | Function::Div));
            let outcome =
                function.map(|&it| adapter.ask(it, &[special.into(), "1".into()])).transpose()?;
            let got = outcome.as_ref().and_then(value_of);
            follows &= got.zip(Value::parse(special).ok()).is_some_and(|(got, sent)| got.is(&sent));
        }
        if !follows {
            *file += "specials = false # NaN, infinities and -0 were not all seen to work\n";
        }
    }
    Ok(())
}
