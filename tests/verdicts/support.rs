//! A subject that says what it is told to, and cases that are typed in the test.

use decimal_golden::*;

pub const SMALL: Format = Format::Fixed { width: 3, scale: 2 };
pub const BITS_96: Format = Format::Coefficient { bits: 96, min_scale: 0, max_scale: 28 };
pub const WRONG: Verdict = Verdict::Fail(Fault::WrongValue);

type Script = Box<dyn Fn(&[String]) -> Computed<String> + Sync>;

/// Its values are text. The parser panics on `666`, and the printer on `unprintable`.
pub struct Puppet {
    pub claim: Claim,
    pub limits: fn(&str) -> Limits,
    pub script: Script,
}

pub fn places(max_precision: u32, max_significant_digits: Option<u32>) -> Limits {
    Limits { min_value: None, max_value: None, max_precision, max_significant_digits }
}

impl Puppet {
    pub fn new(function: Function, format: impl Into<Option<Format>>) -> Self {
        let mut claim = Claim::new(function, RoundingMode::HalfToEven, Overflow::Absent);
        claim.format = format.into();
        Self { claim, limits: |_| places(2, None), script: Box::new(|_| Computed::Absent) }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Claim)) -> Self {
        change(&mut self.claim);
        self
    }

    pub fn script(self, script: impl Fn(&[String]) -> Computed<String> + Sync + 'static) -> Self {
        Self { script: Box::new(script), ..self }
    }

    /// `None`, `Err` and `panic` are those refusals, and anything else is printed as it is.
    pub fn gives(self, output: &str) -> Self {
        let output = output.to_owned();
        self.script(move |_| match output.as_str() {
            "None" => Computed::Absent,
            "Err" => Computed::Error("no".into()),
            "panic" => panic!("as scripted"),
            text => Computed::Value(text.into()),
        })
    }

    pub fn run(&self, loader: impl CaseLoader + 'static) -> SubjectCollector {
        runner(loader).run(self, &[self.claim.function])
    }

    /// Runs one row, written as in an answer file.
    pub fn case(&self, row: &str) -> CaseCollector {
        self.run(Rows::of(&[row])).functions[0].cells.get(0).unwrap()
    }

    pub fn verdict(&self, row: &str) -> Verdict {
        self.case(row).verdict
    }
}

impl DecimalSubject for Puppet {
    type Value = String;

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            name: "puppet".into(),
            radix: Radix::Decimal,
            config: Default::default(),
            functions: Default::default(),
        }
    }

    fn claims(&self) -> Vec<Claim> {
        vec![self.claim.clone()]
    }

    fn string_to_value(&self, text: &str) -> String {
        assert_ne!(text, "666");
        text.into()
    }

    fn value_to_string(&self, value: &String) -> String {
        assert_ne!(value, "unprintable");
        value.clone()
    }

    fn limits(&self, value: &str) -> Limits {
        (self.limits)(value)
    }

    fn execute(
        &self,
        _: Function,
        _: RoundingMode,
        _: Overflow,
    ) -> impl Fn(&[String]) -> Computed<String> {
        &self.script
    }

    fn operate(&self, _: Operation<'_, String>, _: RoundingMode) -> Computed<Reply<String>> {
        (self.script)(&[]).map(Reply::Value)
    }
}

pub struct Rows(pub Vec<String>);

impl Rows {
    pub fn of(rows: &[&str]) -> Self {
        Self(rows.iter().map(|&row| row.into()).collect())
    }
}

impl CaseLoader for Rows {
    fn load(&self, _: Function, visit: &mut dyn FnMut(&mut Cases)) -> Result<(), Error> {
        let mut cases = Cases::default();
        for row in &self.0 {
            let fields: Vec<&str> = row.split(' ').collect();
            let (answer, inputs) = fields.split_last().unwrap();
            cases.push(inputs, answer, "typed in a test")?;
        }
        visit(&mut cases);
        Ok(())
    }
}

pub fn runner(loader: impl CaseLoader + 'static) -> SequentialRunner<RunOnce> {
    SequentialRunner {
        strategy: RunOnce,
        loader: Box::new(loader),
        validators: vec![
            Box::new(RoundingValidator { gen_precision: 1233 }),
            Box::new(OverflowValidator),
        ],
    }
}

/// What the gate's console reporter prints, and its totals.
pub fn report(results: SubjectCollector) -> (String, RunSummary) {
    let (mut run, mut text) = (RunCollector::new(), Vec::new());
    run.add(results);
    let summary = ConsoleReporter::gate().report(&[run], &mut text).unwrap();
    (String::from_utf8(text).unwrap(), summary)
}

/// A folder whose `ln.au` holds `content`.
pub fn folder_with(content: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ln.au"), content).unwrap();
    folder
}

/// The inputs, answer and reason of each case in a file of one-input rows.
pub fn read(content: impl AsRef<[u8]>) -> Result<Vec<[String; 3]>, String> {
    let (folder, mut rows) = (folder_with(content), Vec::new());
    let mut collect = |cases: &mut Cases| {
        rows.extend(cases.iter().map(|case| [case.inputs.into(), case.answer(), case.why().into()]))
    };
    FileLoader::new(folder.path())
        .load(Function::Ln, &mut collect)
        .map_err(|error| error.to_string())?;
    Ok(rows)
}

#[track_caller]
pub fn assert_mentions(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "`{phrase}` is missing from:\n{text}");
    }
}
