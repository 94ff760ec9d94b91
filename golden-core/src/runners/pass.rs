//! One pass of one subject over a loader's cases, on one thread or many.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::case_list::{CaseCollector, CaseList};
use super::collector::{FunctionCollector, SubjectCollector};
use super::strategy::{CaseLabel, ExecutionStrategy};
use super::validator::{self, Validator};
use crate::cases::Reading;
use crate::cases::stored::{CaseLoader, Cases};
use crate::error::Error;
use crate::function::Function;
use crate::grade::Trial;
use crate::number::RoundingMode;
use crate::report::{Tally, not_claimed, nothing_graded};
use crate::run::{
    Activity, Entry, Plan, Posed, Proctor, Round, Slot, Source, Watch, count_ungraded, name_of,
    name_stuck_cases,
};
use crate::sorting::sort_by_key;
use crate::subject::{Subject, title};
use crate::verdict::Verdict;

pub(super) struct Pass<'a> {
    /// Each thread has its own way to the one subject.
    pub subject: &'a (dyn Fn() -> Subject<'a> + Sync),
    pub strategy: &'a dyn ExecutionStrategy,
    pub loader: &'a dyn CaseLoader,
    pub validators: &'a [Box<dyn Validator>],
    pub threads: usize,
}

/// Every `of`th case of a function, from the one at `first`.
#[derive(Clone, Copy)]
struct Portion {
    function: Function,
    first: usize,
    of: usize,
}

impl Pass<'_> {
    pub fn run(&self, functions: &[Function]) -> Result<SubjectCollector, Error> {
        let subject = (self.subject)();
        let name = name_of(&*subject.0)?;
        // Each portion loads its function's cases anew, so they are split only as far as keeps every thread busy.
        let of = (2 * self.threads).div_ceil(functions.len().max(1)).min(self.threads);
        let portions: Vec<Portion> = functions
            .iter()
            .flat_map(|&function| (0..of).map(move |first| Portion { function, first, of }))
            .collect();
        let limit = Plan::new(&Default::default())?.allowance.time;
        let mut parts =
            name_stuck_cases(&name, self.threads, limit, |slots| self.share_out(&portions, slots))?
                .into_iter();
        let (mut results, mut errors) = (Vec::new(), Vec::new());
        for &function in functions {
            let joined = join(parts.by_ref().take(of).collect());
            errors.extend(joined.is_empty().then(|| not_claimed(&name, function)));
            results.extend(joined);
        }
        errors.extend(results.iter().filter_map(|results| nothing_graded(&results.score)));
        let name = title(&name, results.first().and_then(|results| results.score.cell));
        Ok(SubjectCollector { name, functions: results, errors })
    }

    /// The results of each portion, in order.
    fn share_out(
        &self,
        portions: &[Portion],
        slots: &[Slot],
    ) -> Result<Vec<Vec<FunctionCollector>>, Error> {
        let taken = AtomicUsize::new(0);
        let work = |slot: &Slot| {
            let subject = (self.subject)();
            let next = || {
                let nth = Some(taken.fetch_add(1, Ordering::Relaxed))
                    .filter(|&nth| nth < portions.len())?;
                // The longest files are usually listed last. Starting with them leaves no thread idle at the end.
                let index = if slots.len() > 1 { portions.len() - 1 - nth } else { nth };
                Some((index, self.portion(&subject, portions[index], slot)))
            };
            std::iter::from_fn(next).collect::<Vec<_>>()
        };
        let mut parts = thread::scope(|scope| {
            let others: Vec<_> = slots[1..].iter().map(|slot| scope.spawn(|| work(slot))).collect();
            let own = work(&slots[0]);
            let others = others.into_iter().flat_map(|other| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            own.into_iter().chain(others).collect::<Vec<_>>()
        });
        sort_by_key(&mut parts, |&(index, _)| index);
        parts.into_iter().map(|(_, part)| part).collect()
    }

    /// One collector for each claim and mode.
    fn portion(
        &self,
        subject: &Subject<'_>,
        portion: Portion,
        slot: &Slot,
    ) -> Result<Vec<FunctionCollector>, Error> {
        let (mut results, mut round) = (Vec::new(), Round::default());
        for entry in Entry::all(subject, portion.function)? {
            let (title, modes) = (entry.title(), &entry.claim.modes);
            let lists = |&mode| (Tally::default(), CaseList::default(), mode);
            let (mut lists, mut outcome, mut passed): (Vec<_>, _, _) =
                (modes.iter().map(lists).collect(), Ok(()), 0);
            self.loader.load(portion.function, &mut |cases| {
                let first = (portion.first + portion.of - passed % portion.of) % portion.of;
                passed += cases.len();
                if outcome.is_ok() {
                    outcome = pose(&entry, cases, Portion { first, ..portion }, &mut round)
                        .and_then(|unasked| {
                            lists.iter_mut().try_for_each(|(tally, list, mode)| {
                                let (function, mode, cells) =
                                    (portion.function, *mode, unasked.clone());
                                let mut marker = Marker {
                                    strategy: self.strategy,
                                    validators: self.validators,
                                    slot,
                                    title: &title,
                                    function,
                                    mode,
                                    cells,
                                    tally,
                                };
                                entry.examine(&round, mode, &mut marker)?;
                                marker.cells.iter().for_each(|cell| list.push(cell));
                                let unasked =
                                    unasked.iter().filter(|cell| cell.verdict != Verdict::Pass);
                                unasked.for_each(|cell| count_ungraded(tally, cell.verdict));
                                Ok(())
                            })
                        });
                }
            })?;
            outcome?;
            let collect = |(tally, cells, mode)| FunctionCollector {
                function: portion.function,
                cells,
                score: entry.score(mode, tally),
            };
            results.extend(lists.into_iter().map(collect));
        }
        Ok(results)
    }
}

/// Puts the cases to ask in `round`, and gives a result for each row, which says `Pass` for those.
fn pose(
    entry: &Entry<'_>,
    cases: &Cases,
    portion: Portion,
    round: &mut Round,
) -> Result<Vec<CaseCollector>, Error> {
    cases.check(portion.function)?;
    let source = if cases.are_from_a_file { Source::Stored } else { Source::Written };
    round.renew();
    let mut cells = Vec::with_capacity(cases.len());
    for row in cases.share(portion.first, portion.of) {
        let posed = round.draft();
        (posed.position, posed.key, posed.source) = (cells.len(), row.key(), source);
        let readied =
            match entry.read_into(&mut posed.question, row.spelt(), Reading::Exact, &())? {
                Ok(()) => entry.settle(posed, Some(&row), &())?.map(|()| round.keep()),
                Err(reason) => Err(Verdict::Skipped(reason)),
            };
        let verdict = readied.err().unwrap_or(Verdict::Pass);
        cells.push(CaseCollector { line: row.line, verdict, ulps: None, timing: None });
    }
    Ok(cells)
}

/// Deals the cases of a function's portions back into the loader's order.
fn join(mut portions: Vec<Vec<FunctionCollector>>) -> Vec<FunctionCollector> {
    if portions.len() == 1 {
        return portions.remove(0);
    }
    let join = |(index, first): (usize, &FunctionCollector)| {
        let parts: Vec<_> = portions.iter().map(|portion| &portion[index]).collect();
        let mut whole = FunctionCollector { cells: CaseList::default(), ..first.clone() };
        whole.score.tally = parts.iter().map(|part| &part.score.tally).sum();
        for position in 0..first.cells.len() {
            parts
                .iter()
                .filter_map(|part| part.cells.get(position))
                .for_each(|cell| whole.cells.push(&cell));
        }
        whole
    };
    portions[0].iter().enumerate().map(join).collect()
}

/// Times and judges one round in one mode, as the runner's strategy and validators say.
struct Marker<'a> {
    strategy: &'a dyn ExecutionStrategy,
    validators: &'a [Box<dyn Validator>],
    slot: &'a Slot,
    title: &'a str,
    function: Function,
    mode: RoundingMode,
    cells: Vec<CaseCollector>,
    tally: &'a mut Tally,
}

impl Proctor for Marker<'_> {
    fn enter(&mut self, posed: Option<&Posed>) {
        let call = |posed| Activity::Call { function: self.function, question: posed, id: 0 };
        self.slot.show(posed.map_or(Activity::Harness, |posed| call(&posed.question)));
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn drive(
        &mut self,
        Posed { question, line, position, .. }: &Posed,
        repeat: &mut dyn FnMut(u64),
    ) {
        let Self { title: subject, function, mode, .. } = *self;
        let label = CaseLabel { subject, function, mode, line: *line, inputs: question.inputs() };
        self.cells[*position].timing = self.strategy.execute(&label, repeat);
    }

    fn record(&mut self, posed: &Posed, trial: Result<&Trial<'_>, Verdict>) {
        let cell = &mut self.cells[posed.position];
        match trial {
            Ok(trial) => {
                (cell.verdict, cell.ulps) =
                    (validator::verdict(self.validators, trial), trial.ulps());
                self.tally.record(trial, cell.verdict, false);
            }
            Err(verdict) => {
                cell.verdict = verdict;
                count_ungraded(self.tally, verdict);
            }
        }
    }
}
