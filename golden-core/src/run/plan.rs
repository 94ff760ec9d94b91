//! What to run, resolved once from a test's options and the environment.

use std::env;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use super::locate;
use super::variables::{Variables, list, one, switch};
use crate::cases::stored::{FileLoader, canonical_inputs};
use crate::error::Error;
use crate::number::RoundingMode;
use crate::subject::{Allowance, Cell, MaxError};

/// Tests run side by side, and each worker reads the answers for itself.
const MOST_DEFAULT_WORKERS: usize = 8;

/// What a test asks for in its own code.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub name: Option<String>,
    pub answers: Option<PathBuf>,
    /// The answers to take if no folder is named, in place of the crate's files.
    pub usual_answers: Option<FileLoader>,
    pub regressions: Option<PathBuf>,
    pub baseline: Option<PathBuf>,
    pub within_ulps: Option<u64>,
    pub max_error: Option<MaxError>,
    pub cases: Option<usize>,
    pub sample: Option<NonZeroU64>,
    pub exhaustive: bool,
    pub search: Option<u64>,
    pub differential: bool,
    pub isolated: bool,
    pub timeout: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    pub stop_after: Option<usize>,
    pub replay_command: Option<String>,
    /// Variables that win over the environment's.
    pub overrides: Vec<(String, String)>,
}

/// A test's options, with the `GOLDEN_*` variables applied. Nothing below it reads those.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub options: Options,
    pub(super) variables: Variables,
    pub answers: FileLoader,
    pub filter: Filter,
    pub seed: u64,
    pub cases: Option<usize>,
    pub workers: usize,
    pub allowance: Allowance,
    /// Whether child processes may be used.
    pub isolates: bool,
    pub updates: bool,
    /// Whether the four files of a report are left to a later merge.
    pub parts_only: bool,
    /// How many hangs and crashes close a region of inputs.
    pub stop_after: u64,
}

/// The part of a run that is asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    pub widths: Option<Vec<u32>>,
    pub scales: Option<Vec<i32>>,
    pub modes: Option<Vec<RoundingMode>>,
    pub sample: Option<NonZeroU64>,
    /// Which stripe, from 1, of how many.
    pub stripe: Option<(u64, u64)>,
    /// The inputs of the only cases to ask.
    pub cases: Option<Vec<String>>,
}

impl Plan {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let variables = Variables::read(&options.overrides)?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let workers = variables.parse("GOLDEN_THREADS", "a number from 1 to 1024", |text| {
            one(text).filter(|count| (1..=1024).contains(count))
        })?;
        let time = variables.parse("GOLDEN_TIMEOUT", "a number of seconds above 0", |text| {
            Duration::try_from_secs_f64(one(text)?).ok().filter(|limit| !limit.is_zero())
        })?;
        let memory =
            variables.parse("GOLDEN_MEMORY_LIMIT", "a whole number of MiB", one::<NonZeroU64>)?;
        let usual = Allowance::default();
        let answers = options.answers.clone().or(variables.text("GOLDEN_DIR").map(PathBuf::from));
        // Valgrind does not follow a child into a new program, and would miss all that a subject does there.
        let is_under_valgrind = env::var("LD_PRELOAD").is_ok_and(|list| list.contains("vgpreload"));
        let isolates = variables.parse("GOLDEN_ISOLATE", "0 or 1", switch)?;
        Ok(Self {
            answers: (answers.map(FileLoader::new).or(options.usual_answers.clone()))
                .unwrap_or_else(|| FileLoader::new(locate::answers())),
            filter: Filter::new(&variables, options)?,
            seed: variables.parse("GOLDEN_SEED", "a whole number", one)?.unwrap_or(0),
            cases: variables.parse("GOLDEN_CASES", "a whole number", one)?.or(options.cases),
            workers: workers.unwrap_or_else(|| cores().min(MOST_DEFAULT_WORKERS)),
            allowance: Allowance {
                time: time.or(options.timeout).unwrap_or(usual.time),
                memory_mib: memory
                    .map(u64::from)
                    .or(options.memory_limit_mib)
                    .unwrap_or(usual.memory_mib),
            },
            isolates: options.isolated && isolates.unwrap_or(!is_under_valgrind),
            updates: updates(&variables, options)?,
            parts_only: variables.parse("GOLDEN_PARTS_ONLY", "0 or 1", switch)?.unwrap_or(false),
            stop_after: options.stop_after.unwrap_or(3).max(1) as u64,
            options: options.clone(),
            variables,
        })
    }

    /// The folder for reports, which must be known even if the rest of the plan is an error.
    pub fn report_folder(options: &Options) -> Option<PathBuf> {
        const NAME: &str = "GOLDEN_REPORT_DIR";
        let own = options.overrides.iter().rfind(|(name, _)| name == NAME);
        let folder = own.map(|(_, folder)| folder.into()).or_else(|| env::var_os(NAME))?;
        (!folder.to_string_lossy().trim().is_empty()).then(|| folder.into())
    }

    /// The variables that leave out cases which the test itself would ask, as they were set.
    pub fn narrowing(&self, asks_fewer: bool) -> Vec<String> {
        let Filter { widths, scales, modes, sample, stripe, cases } = &self.filter;
        let narrows = [
            ("GOLDEN_CASE", cases.is_some()),
            ("GOLDEN_WIDTHS", widths.is_some()),
            ("GOLDEN_SCALES", scales.is_some()),
            ("GOLDEN_MODES", modes.is_some()),
            ("GOLDEN_SAMPLE", sample.is_some() && *sample != self.options.sample),
            ("GOLDEN_STRIPE", stripe.is_some()),
            ("GOLDEN_CASES", asks_fewer),
        ];
        let setting = |(name, _)| Some(format!("{name}={}", self.variables.text(name)?));
        narrows.into_iter().filter(|&(_, narrows)| narrows).filter_map(setting).collect()
    }
}

fn updates(variables: &Variables, options: &Options) -> Result<bool, Error> {
    const NAME: &str = "GOLDEN_UPDATE";
    if variables.text(NAME) == Some("always") {
        return Ok(true);
    }
    let updates = variables.parse(NAME, "0, 1 or always", switch)?.unwrap_or(false);
    let is_in_ci = env::var("CI").is_ok_and(|ci| !ci.is_empty() && switch(&ci) != Some(false));
    if updates && is_in_ci && options.baseline.is_some() {
        return Err(Error::new(
            "GOLDEN_UPDATE=1 is refused while CI is set, since it would accept any failure; update on \
             your own machine and commit the baseline, or set GOLDEN_UPDATE=always",
        ));
    }
    Ok(updates)
}

impl Filter {
    fn new(variables: &Variables, options: &Options) -> Result<Self, Error> {
        let modes = RoundingMode::ALL.map(|mode| mode.to_string()).join(", ");
        let sample =
            variables.parse("GOLDEN_SAMPLE", "a whole number n, to run one case in n", one)?;
        let stripe = variables.parse("GOLDEN_STRIPE", "k/n, with k from 1 to n", |text| {
            let (stripe, stripes) = text.split_once('/')?;
            Some((one(stripe)?, one(stripes)?)).filter(|&(k, n): &(u64, u64)| (1..=n).contains(&k))
        })?;
        let cases =
            variables.parse("GOLDEN_CASE", "a case's inputs, with a space between", |text| {
                text.split(';')
                    .map(|inputs| canonical_inputs(inputs).ok())
                    .collect::<Option<Vec<_>>>()
            })?;
        Ok(Self {
            widths: variables.parse("GOLDEN_WIDTHS", "widths such as 18,38", list)?,
            scales: variables.parse("GOLDEN_SCALES", "scales such as 0,19", list)?,
            modes: variables.parse("GOLDEN_MODES", &format!("some of {modes}"), list)?,
            // A case that is asked for by name runs wherever it would have been dealt.
            sample: sample.or(options.sample).filter(|one_in| one_in.get() > 1 && cases.is_none()),
            stripe: stripe.filter(|&(_, stripes)| stripes > 1 && cases.is_none()),
            cases,
        })
    }

    /// Widths and scales choose among cells, and leave a subject that has none alone.
    pub fn admits_cell(&self, cell: Option<Cell>) -> bool {
        cell.is_none_or(|cell| {
            allows(&self.widths, &cell.width) && allows(&self.scales, &cell.scale)
        })
    }

    pub fn admits_mode(&self, mode: RoundingMode) -> bool {
        allows(&self.modes, &mode)
    }

    /// Depends on the inputs alone, so that every machine and every source of cases agrees.
    #[inline]
    pub fn admits_key(&self, key: u64) -> bool {
        self.is_in_stripe(key) && !matches!(self.sample, Some(one_in) if (key >> 32) % one_in != 0)
    }

    #[inline]
    pub fn is_in_stripe(&self, key: u64) -> bool {
        !matches!(self.stripe, Some((stripe, stripes)) if key % stripes != stripe - 1)
    }

    pub fn drops_cases(&self) -> bool {
        self.cases.is_some() || self.stripe.is_some() || self.sample.is_some()
    }

    pub fn drops_tracks(&self) -> bool {
        self.widths.is_some() || self.scales.is_some() || self.modes.is_some()
    }
}

fn allows<T: PartialEq>(list: &Option<Vec<T>>, item: &T) -> bool {
    list.as_ref().is_none_or(|list| list.contains(item))
}
