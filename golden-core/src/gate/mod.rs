//! What `#[golden_test]` runs: every source of cases, over every cell and mode, under one policy.

mod baseline;
mod coverage;
mod export;
mod findings;
mod identities;
mod isolation;
mod job;
mod record;
mod regressions;
mod replay;
mod shrinking;
mod sources;
mod worker;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

pub use findings::Findings;

use self::isolation::Role;
use self::job::{Claimants, Job};
use crate::engine::catch;
use crate::{Claim, Error, FileLoader, Function, Subject, Trial};

/// Grades subjects as a generated test does: on the stored answers and on cases made for their formats.
///
/// The `GOLDEN_*` environment variables win over what is set here.
#[derive(Debug)]
#[must_use]
pub struct Gate<'a> {
    subjects: Vec<Subject<'a>>,
    name: Option<String>,
    answers: FileLoader,
    regressions: Option<PathBuf>,
    baseline: Option<PathBuf>,
    within_ulps: Option<u64>,
    cases: Option<usize>,
    sample: Option<NonZeroU64>,
    differential: bool,
    isolated: bool,
    timeout: Option<Duration>,
    memory_limit_mib: Option<u64>,
    stop_after: Option<usize>,
    observer: Option<Observer<'a>>,
}

type Observe<'a> = dyn Fn(&str, &Claim, &Trial<'_>) + 'a;

struct Observer<'a>(Box<Observe<'a>>);

impl std::fmt::Debug for Observer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Observer")
    }
}

impl<'a> Gate<'a> {
    /// A gate for one subject, or for all the cells of a family.
    pub fn new(subjects: Vec<Subject<'a>>) -> Self {
        Self {
            subjects,
            name: None,
            answers: FileLoader::default(),
            regressions: None,
            baseline: None,
            within_ulps: None,
            cases: None,
            sample: None,
            differential: false,
            isolated: false,
            timeout: None,
            memory_limit_mib: None,
            stop_after: None,
            observer: None,
        }
    }

    /// Names its files, as in `<name>.<function>.baseline`. The default is the first subject's name.
    pub fn name(self, name: &str) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Takes the stored answers from `folder`, whatever `GOLDEN_DIR` says.
    pub fn answers(self, folder: impl Into<PathBuf>) -> Self {
        Self { answers: FileLoader::new(folder), ..self }
    }

    /// Adds the cases of your own `<function>.au` files in `folder`.
    pub fn regressions(self, folder: impl Into<PathBuf>) -> Self {
        Self { regressions: Some(folder.into()), ..self }
    }

    /// Accepts exactly the failures that are listed in `folder`. `GOLDEN_UPDATE=1` writes the list.
    pub fn baseline(self, folder: impl Into<PathBuf>) -> Self {
        Self { baseline: Some(folder.into()), ..self }
    }

    /// Accepts errors up to this bound, whatever the subjects claim.
    pub fn within_ulps(self, ulps: u64) -> Self {
        Self { within_ulps: Some(ulps), ..self }
    }

    /// Generates this many cases for each format, in place of the default budget.
    pub fn cases(self, count: usize) -> Self {
        Self { cases: Some(count), ..self }
    }

    /// Generates cases for every function, and takes their answers from malachite.
    ///
    /// The worst failure is shrunk, and reported with the seed as a line for `lead/`. The run has a
    /// baseline of its own, `<name>.<function>.differential.baseline`.
    #[cfg(feature = "differential")]
    pub fn differential(self) -> Self {
        Self { differential: true, ..self }
    }

    /// Runs only one case in `one_in`, always the same ones.
    pub fn sample(self, one_in: u64) -> Self {
        Self { sample: NonZeroU64::new(one_in), ..self }
    }

    /// Calls the subjects in child processes, so that a hang or a crash is only a failed case.
    ///
    /// Each child starts this test, or this program, again. There, earlier runs of isolated gates
    /// return nothing at once, and the child exits inside the run that it was started for. So the
    /// way to each run must not depend on the findings of earlier ones, and must be safe to repeat.
    pub fn isolated(self) -> Self {
        Self { isolated: true, ..self }
    }

    /// The processor time that one isolated call may take. The default is 10 seconds.
    pub fn timeout(self, limit: Duration) -> Self {
        Self { timeout: Some(limit), ..self }
    }

    /// The memory that one child process may hold. The default is 2048 MiB.
    pub fn memory_limit_mib(self, limit: u64) -> Self {
        Self { memory_limit_mib: Some(limit), ..self }
    }

    /// Stops a function after this many hangs and crashes outside the baseline. The default is 3.
    pub fn stop_after(self, losses: usize) -> Self {
        Self { stop_after: Some(losses), ..self }
    }

    /// Shows each graded case to `observer`, with its subject's title and claim.
    ///
    /// In an isolated run it is called in the children, and some cases come twice after a hang or a crash.
    pub fn observe(self, observer: impl Fn(&str, &Claim, &Trial<'_>) + 'a) -> Self {
        Self { observer: Some(Observer(Box::new(observer))), ..self }
    }

    /// The functions that any of the subjects claims.
    pub fn functions(&self) -> Result<Vec<Function>, Error> {
        let claimed = catch(|| {
            self.subjects
                .iter()
                .flat_map(Subject::claims)
                .map(|claim| claim.function)
                .collect::<BTreeSet<_>>()
        });
        claimed.map(Vec::from_iter).map_err(|panic| {
            Error::new(format!("an adapter panicked while declaring its claims: {panic}"))
        })
    }

    /// Grades `function`. An error is a fault of a file, a setting or an adapter, not of the library.
    pub fn run(&self, function: Function) -> Result<Findings, Error> {
        self.run_for(function, Claimants::All)
    }

    fn run_for(&self, function: Function, claimants: Claimants) -> Result<Findings, Error> {
        match Role::next(self.isolated) {
            Role::Parent(ticket) => {
                let job = Job::new(self, function, claimants);
                record::recorded(self, function, job, |job| findings::gather(job, ticket))
            }
            Role::Worker(order) => order.carry_out(Job::new(self, function, claimants)),
            Role::Bystander => Ok(Findings::default()),
        }
    }

    /// Grades `function`, and prints nothing unless its coverage is thin.
    ///
    /// # Panics
    ///
    /// With the report, unless it passes.
    #[track_caller]
    pub fn assert(&self, function: Function) {
        self.assert_each(&[function], Claimants::All);
    }

    /// [`assert`](Self::assert) for every claimed function.
    #[track_caller]
    pub fn assert_all(&self) {
        match self.functions() {
            Ok(functions) if functions.is_empty() => {
                panic!("no subject claims any function; claim one")
            }
            Ok(functions) => self.assert_each(&functions, Claimants::Any),
            Err(error) => panic!("{error}"),
        }
    }

    #[track_caller]
    fn assert_each(&self, functions: &[Function], claimants: Claimants) {
        let mut reports = String::new();
        for &function in functions {
            match self.run_for(function, claimants) {
                Ok(findings) if findings.passed() => {
                    for warning in &findings.warnings {
                        // Straight to the stream, because a passing test's captured output is dropped.
                        let _ = writeln!(io::stderr(), "warning: {warning}");
                    }
                }
                Ok(findings) => reports += &format!("\n{findings}"),
                Err(error) => reports += &format!("\nerror: {error}\n"),
            }
        }
        assert!(reports.is_empty(), "{reports}");
    }
}
