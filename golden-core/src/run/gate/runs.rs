//! The ways to run a gate.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use super::Gate;
use crate::cases::key_of;
use crate::error::Error;
use crate::files;
use crate::function::Function;
use crate::grade::IDENTITIES;
use crate::report::Progress;
use crate::run::export::{self, Preview};
use crate::run::findings::{self, Findings};
use crate::run::isolation::{Executor, Role, Task};
use crate::run::job::{self, Job, Wanted};
use crate::run::plan::Options;
use crate::run::record::recorded;
use crate::sorting::distinct;
use crate::subject::{Subject, catch};

impl Gate<'_> {
    /// The functions that any of the subjects claims.
    pub fn functions(&self) -> Result<Vec<Function>, Error> {
        let subjects = self.subjects()?;
        let claims = subjects.iter().flat_map(Subject::claims);
        catch(|| distinct(claims.map(|claim| claim.function))).map_err(|panic| {
            Error::new(format!("an adapter panicked while declaring its claims: {panic}"))
        })
    }

    /// Grades `function`. An error is a fault of a file, a setting or an adapter, not of the library.
    pub fn run(&self, function: Function) -> Result<Findings, Error> {
        self.grade(Wanted::Function(function))
    }

    /// Grades the claims whose [name](crate::Claim::name) is `name`.
    pub fn run_method(&self, name: &str) -> Result<Findings, Error> {
        self.grade(Wanted::Method(name))
    }

    /// Grades `function`, and prints nothing unless it was narrowed or its coverage is thin.
    ///
    /// # Panics
    ///
    /// With the report, unless it passes.
    #[track_caller]
    pub fn assert(&self, function: Function) {
        assert_passed([self.run(function)]);
    }

    /// [`assert`](Self::assert) for the claims whose [name](crate::Claim::name) is `name`.
    #[track_caller]
    pub fn assert_method(&self, name: &str) {
        assert_passed([self.run_method(name)]);
    }

    /// [`assert`](Self::assert) for every claimed function.
    #[track_caller]
    pub fn assert_all(&self) {
        let none = || Error::new("no subject claims any function; claim one");
        match self.functions().and_then(|all| if all.is_empty() { Err(none()) } else { Ok(all) }) {
            Ok(all) => assert_passed(
                all.into_iter().map(|function| self.grade(Wanted::IfClaimed(function))),
            ),
            Err(error) => {
                assert_passed([recorded(&self.options, self.title("all"), None, || Err(error))])
            }
        }
    }

    /// Checks each identity, such as exp(ln x) = x, whose functions a subject claims.
    ///
    /// Gives one report for each that is broken, with the seed and a shrunk input.
    pub fn identities(&self) -> Result<Vec<String>, Error> {
        self.check_identities().map(|findings| findings.problems)
    }

    /// Checks the [`identities`](Self::identities).
    ///
    /// # Panics
    ///
    /// With the reports, unless they all hold.
    #[track_caller]
    pub fn assert_identities(&self) {
        assert_passed([self.check_identities()]);
    }

    /// Shows `visit` each case of `function` in each mode, with its right result. No subject computes anything.
    pub fn preview(
        &self,
        function: Function,
        visit: &mut dyn FnMut(&Preview<'_>),
    ) -> Result<(), Error> {
        export::preview(&self.job(Wanted::IfClaimed(function))?, visit)
    }

    /// Writes every case that the subjects are asked to `<function>.au` files in `folder`, and gives
    /// the rows of each. Nothing is computed by the subjects.
    ///
    /// The inputs are spelt as the subjects get them, and inexact answers are cut at 1233 places.
    pub fn export(&self, folder: impl AsRef<Path>) -> Result<BTreeMap<Function, usize>, Error> {
        let export = |function| {
            let (text, rows) = export::answer_file(&self.job(Wanted::IfClaimed(function))?)?;
            let path = folder.as_ref().join(format!("{function}.au"));
            let cannot = |problem| {
                Error::in_file(&path, format!("{problem}; name a folder that can be written to"))
            };
            files::replace(&path, &text).map_err(cannot).map(|()| (function, rows))
        };
        self.functions()?.into_iter().map(export).collect()
    }

    fn subjects(&self) -> Result<&[Subject<'_>], Error> {
        self.subjects.as_deref().map_err(Error::clone)
    }

    fn job(&self, wanted: Wanted<'_>) -> Result<Job<'_>, Error> {
        Job::new(self.subjects()?, &self.options, self.observer.as_deref(), wanted)
    }

    /// Its name in reports, for the test of `what`.
    fn title(&self, what: &str) -> String {
        let subjects = self.subjects().unwrap_or_default();
        job::file_stem(subjects, &self.options, Wanted::Method(what))
            .unwrap_or_else(|_| what.into())
    }

    fn grade(&self, wanted: Wanted<'_>) -> Result<Findings, Error> {
        let graded = self.as_parent(wanted, |job, executor| {
            let name = self.title(wanted.name());
            recorded(&self.options, name, job, || findings::gather(executor?))
        });
        graded.unwrap_or_else(|| Ok(Findings::default()))
    }

    fn check_identities(&self) -> Result<Findings, Error> {
        recorded(&self.options, self.title("identities"), None, || {
            let (claimed, mut findings, mut checked) = (self.functions()?, Findings::default(), 0);
            let is_claimed = |function: &Function| claimed.contains(function);
            for (index, identity) in
                IDENTITIES.iter().enumerate().filter(|(_, it)| it.functions.iter().all(is_claimed))
            {
                let results =
                    self.as_parent(Wanted::IfClaimed(identity.functions[0]), |_, executor| {
                        let mut executor = executor?;
                        findings.notes =
                            findings::narrowing(executor.job, &self.title("identities"))?
                                .into_iter()
                                .collect();
                        executor.execute(Task::Identity(index))
                    });
                let results = results.transpose()?;
                checked += results.as_ref().map_or(1, |results| results.checked);
                findings.problems.extend(results.into_iter().flat_map(|results| results.messages));
            }
            if checked == 0 {
                return Err(Error::new(
                    "no identity could be checked. They need a format that rounds, and one of these: sqrt, cbrt, \
                     sin, cos, atan, exp with ln, or tanh with atanh. Claim one, or leave `identities` out",
                ));
            }
            Ok(findings)
        })
    }

    /// Calls `lead` unless this process is a child, which either carries out its order or passes by.
    fn as_parent<T>(
        &self,
        wanted: Wanted<'_>,
        lead: impl FnOnce(Option<&Job<'_>>, Result<Executor<'_>, Error>) -> T,
    ) -> Option<T> {
        let run = match Role::next(self.options.isolated.then(|| self.fingerprint(wanted))) {
            Role::Parent(run) => run,
            Role::Child(order) => order.carry_out(self.job(wanted)),
            Role::Bystander => return None,
        };
        let (job, bar) = (self.job(wanted), OnceCell::new());
        let on_progress = |done, total: u64| match &self.on_progress {
            Some(listener) => listener(done, total),
            None if self.options.exhaustive => {
                bar.get_or_init(|| Progress::new(total as usize)).reach(done)
            }
            None => {}
        };
        let executor = job.as_ref().map(|job| Executor::new(job, run, &on_progress));
        Some(lead(job.as_ref().ok(), executor.map_err(Error::clone)))
    }

    /// A hash of all that a child can check of a run. Its folders may differ, if they are temporary.
    fn fingerprint(&self, wanted: Wanted<'_>) -> u64 {
        let (answers, regressions, baseline, replay_command, overrides) = Default::default();
        let options = Options {
            answers,
            regressions,
            baseline,
            replay_command,
            overrides,
            ..self.options.clone()
        };
        let describe = |Subject(adapter): &Subject<'_>| {
            catch(|| (adapter.name(), adapter.cell(), adapter.identity()))
        };
        let subjects: Vec<_> = self.subjects().unwrap_or_default().iter().map(describe).collect();
        key_of(format!("{wanted:?} {options:?} {subjects:?}"))
    }
}

#[track_caller]
fn assert_passed(runs: impl IntoIterator<Item = Result<Findings, Error>>) {
    let mut reports = String::new();
    for run in runs {
        match run {
            // Straight to the stream, because a passing test's captured output is dropped.
            Ok(findings) if findings.passed() => {
                let lines = findings.asides() + findings.proof.as_deref().unwrap_or_default();
                drop(io::stderr().write_all(lines.as_bytes()))
            }
            Ok(findings) => reports += &format!("\n{findings}"),
            Err(error) => reports += &format!("\nerror: {error}\n"),
        }
    }
    assert!(reports.is_empty(), "{reports}");
}
