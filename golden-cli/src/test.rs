//! `test`: all that a generated test does, for a subject file.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;

use clap::Args;
use decimal_golden::report::{Progress, Report, Status};
use decimal_golden::{Error, Function, Gate, RoundingMode, Subject, SubjectFile};

use crate::flags::Flags;
use crate::output::{print, shell_word, written};
use crate::selection::Selection;

const NARROWED: &str = " was narrowed by ";

#[derive(Args)]
pub struct Test {
    /// The subject file
    #[arg(default_value = "subject.toml")]
    file: PathBuf,
    /// Only these functions, as in add,sqrt
    #[arg(short, long, alias = "functions", value_name = "LIST", value_delimiter = ',')]
    function: Vec<Function>,
    /// Also write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Also write reports in HTML, JSON, TSV and Markdown
    #[arg(long, value_name = "FOLDER")]
    report_dir: Option<String>,
    /// The folder of known failures, in place of the file's
    #[arg(long, value_name = "FOLDER")]
    baseline: Option<PathBuf>,
    /// Record today's failures in the baseline. Where CI is set, that takes --update=always
    #[arg(long, value_name = "always", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    update: Option<String>,
    /// The seconds that a reply may take
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<String>,
    /// The memory that the adapter and its children may hold
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<String>,
    #[command(flatten)]
    selection: Selection,
    /// Only these modes, as in Floor,Ceiling
    #[arg(long, alias = "mode", value_name = "LIST", value_delimiter = ',')]
    modes: Vec<RoundingMode>,
    /// One case, as in '16 11', or one batch, as in '1 2; 3 4'
    #[arg(long, value_name = "INPUTS", allow_hyphen_values = true)]
    case: Option<String>,
}

impl Test {
    /// Says whether it passed.
    pub fn run(&self) -> Result<bool, Error> {
        let mut report = Report::new(self.file.display().to_string());
        let graded = self.grade(&mut report).map_err(|error| self.flags().error(&error));
        match &graded {
            Ok(()) => written(report.print())?,
            Err(error) => report.add_problem(error.to_string()),
        }
        if let Some(path) = &self.junit {
            report.write_junit(path)?;
        }
        graded.map(|()| report.status() == Status::Passed)
    }

    fn grade(&self, report: &mut Report) -> Result<(), Error> {
        let file = SubjectFile::read(&self.file)?;
        let gate = self.apply(file.gate());
        let functions = self.functions(&file, &gate)?;
        self.grade_each(gate, &functions, report)?;
        if file.has_identities() && self.function.is_empty() {
            let gate = self.apply(file.gate());
            gate.identities()?.into_iter().for_each(|broken| report.add_problem(broken));
        }
        Ok(())
    }

    fn grade_each(
        &self,
        gate: Gate<'_>,
        functions: &[Function],
        report: &mut Report,
    ) -> Result<(), Error> {
        let bar = RefCell::new(None);
        let mut gate: Gate<'_> = gate;
        for function in functions {
            gate = gate.replay_command(format!("{} -f {function}", self.command())).on_progress(
                |done, total| {
                    let begin = || {
                        let bar = Progress::new(total as usize);
                        bar.step(function.name());
                        bar
                    };
                    bar.borrow_mut().get_or_insert_with(begin).reach(done);
                },
            );
            let findings = gate.run(*function);
            bar.take();
            let mut findings = findings?;
            // The same settings narrow every function, which need be said only once.
            findings.notes.retain(|note| *function == functions[0] || !note.contains(NARROWED));
            for note in &mut findings.notes {
                if let Some((_, settings)) = note.split_once(NARROWED) {
                    *note = format!("the run{NARROWED}{}", self.flags().name_in(settings));
                }
            }
            if !findings.passed() {
                print(format_args!("{findings}\n"))?;
            }
            report.add_findings(findings);
        }
        Ok(())
    }

    /// Those that were named, or else all that are claimed in any of the chosen modes.
    fn functions(&self, file: &SubjectFile, gate: &Gate<'_>) -> Result<Vec<Function>, Error> {
        if !self.function.is_empty() {
            return Ok(self
                .function
                .iter()
                .copied()
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect());
        }
        let mut functions = gate.functions()?;
        let claims: Vec<_> = file.subjects().iter().flat_map(Subject::claims).collect();
        let is_chosen = |function: &Function| {
            let modes = claims
                .iter()
                .filter(|claim| claim.function == *function)
                .flat_map(|claim| &claim.modes);
            modes.into_iter().any(|mode| self.modes.contains(mode))
        };
        if functions.iter().any(is_chosen) {
            functions.retain(is_chosen);
        }
        Ok(functions)
    }

    fn apply<'a>(&self, gate: Gate<'a>) -> Gate<'a> {
        let mut gate = gate.built_in_answers();
        if let Some(folder) = &self.baseline {
            gate = gate.baseline(folder);
        }
        self.flags().apply(gate)
    }

    fn flags(&self) -> Flags {
        let modes: Vec<_> = self.modes.iter().map(RoundingMode::to_string).collect();
        self.selection.flags().and([
            ("modes", &Some(modes.join(",")).filter(|modes| !modes.is_empty())),
            ("case", &self.case),
            ("report-dir", &self.report_dir),
            ("update", &self.update),
            ("timeout", &self.timeout),
            ("memory-limit", &self.memory_limit),
        ])
    }

    /// This command, with no flags.
    fn command(&self) -> String {
        let program = env::args_os().next().unwrap_or("decimal-golden".into());
        format!("{} test {}", shell_word(program.as_ref()), shell_word(&self.file))
    }
}
