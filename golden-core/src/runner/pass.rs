//! One pass of one subject over a loader's cases, on one thread or many.

use std::sync::Mutex;

use rayon::ThreadPool;
use rayon::prelude::*;

use super::{
    CaseCollector, CaseLabel, CaseList, ExecutionStrategy, FunctionCollector, SubjectCollector,
    Validator, validator,
};
use crate::engine::stuck::{self, Slot};
use crate::engine::{Erased, Examiner, Lane, name_of, title};
use crate::explain::{not_claimed, nothing_graded};
use crate::{
    Case, CaseLoader, Cases, Error, Function, RoundingMode, Score, Tally, Verdict, settings,
};

/// Few enough to share a slow subject's batch evenly, and enough to make sharing cheap.
const CASES_PER_TASK: usize = 16;

pub(super) struct Pass<'a> {
    pub subject: &'a (dyn Erased + Sync),
    pub strategy: &'a dyn ExecutionStrategy,
    pub loader: &'a dyn CaseLoader,
    pub validators: &'a [Box<dyn Validator>],
    pub pool: Option<&'a ThreadPool>,
}

/// What the threads share while they run one function.
struct Shared<'a> {
    lane: &'a Lane,
    title: String,
    slots: &'a [Slot],
    /// For each thread, a tally for each mode.
    tallies: Vec<Mutex<Vec<Tally>>>,
}

impl Pass<'_> {
    pub fn run(&self, functions: &[Function]) -> Result<SubjectCollector, Error> {
        let (mut lanes, mut errors) = (Vec::new(), Vec::new());
        let name = name_of(self.subject)?;
        for &function in functions {
            match Lane::new(self.subject, function)? {
                Some(lane) => lanes.push(lane),
                None => errors.push(not_claimed(&name, function)),
            }
        }
        let name = title(&name, lanes.first().and_then(|lane| lane.cell));
        let threads = self.pool.map_or(1, ThreadPool::current_num_threads);
        let limit = settings::timeout()?.unwrap_or(settings::DEFAULT_TIMEOUT);
        let results: Vec<_> = stuck::watch(&name, threads, limit, |slots| match self.pool {
            Some(pool) => pool.install(|| {
                // The longest files, those of two inputs, are usually listed last. Starting
                // with them leaves no thread idle for long at the end.
                let backwards = lanes.par_iter().rev().with_max_len(1);
                let results: Vec<_> = backwards.map(|lane| self.function(lane, slots)).collect();
                results.into_iter().rev().collect()
            }),
            None => lanes.iter().map(|lane| self.function(lane, slots)).collect(),
        });
        let functions: Vec<_> =
            results.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect();
        errors.extend(functions.iter().filter_map(|results| nothing_graded(&results.score)));
        Ok(SubjectCollector { name, functions, errors })
    }

    fn function(&self, lane: &Lane, slots: &[Slot]) -> Result<Vec<FunctionCollector>, Error> {
        let modes = &lane.claim.modes;
        let tallies =
            slots.iter().map(|_| Mutex::new(vec![Tally::default(); modes.len()])).collect();
        let shared = Shared { lane, title: lane.title(), slots, tallies };
        let (mut lists, mut cells) = (vec![CaseList::default(); modes.len()], Vec::new());
        let mut outcome = Ok(());
        self.loader.load(lane.claim.function, &mut |cases| {
            if outcome.is_ok() {
                outcome = self.batch(&shared, cases, &mut cells);
                for (index, list) in lists.iter_mut().enumerate() {
                    cells.iter().skip(index).step_by(modes.len()).for_each(|cell| list.push(cell));
                }
            }
        })?;
        outcome?;
        let tallies: Vec<_> =
            shared.tallies.into_iter().filter_map(|tallies| tallies.into_inner().ok()).collect();
        let collect = |(index, cells): (usize, _)| FunctionCollector {
            function: lane.claim.function,
            cells,
            score: Score::new(
                lane,
                modes[index],
                tallies.iter().map(|tallies| &tallies[index]).sum(),
            ),
        };
        Ok(lists.into_iter().enumerate().map(collect).collect())
    }

    /// Overwrites `cells` with one entry for each mode of each case.
    fn batch(
        &self,
        shared: &Shared<'_>,
        cases: &Cases,
        cells: &mut Vec<CaseCollector>,
    ) -> Result<(), Error> {
        shared.lane.check_cut(cases.reach)?;
        let modes = shared.lane.claim.modes.len();
        cells.clear();
        cells.resize(
            cases.len() * modes,
            CaseCollector { line: 0, verdict: Verdict::Undecided, ulps: None, timing: None },
        );
        let examiner = || Examiner::new(self.subject, shared.lane);
        if self.pool.is_none() {
            return self.task(shared, 0, &mut examiner(), cases, 0, cells);
        }
        cells.par_chunks_mut(CASES_PER_TASK * modes).enumerate().try_for_each_init(
            examiner,
            |examiner, (task, cells)| {
                self.task(
                    shared,
                    rayon::current_thread_index().unwrap_or(0),
                    examiner,
                    cases,
                    task * CASES_PER_TASK,
                    cells,
                )
            },
        )
    }

    /// Fills `cells` from the cases that start at `next`.
    fn task(
        &self,
        shared: &Shared<'_>,
        thread: usize,
        examiner: &mut Examiner<'_>,
        cases: &Cases,
        mut next: usize,
        mut cells: &mut [CaseCollector],
    ) -> Result<(), Error> {
        // A subject that uses rayon itself can bring this thread back here, so no lock is held while it runs.
        let stored = || shared.tallies[thread].lock().expect("nothing panics under this lock");
        let (modes, slot) = (shared.lane.claim.modes.as_slice(), &shared.slots[thread]);
        let mut tallies = std::mem::take(&mut *stored());
        tallies.resize_with(modes.len(), Tally::default);
        while let [_, ..] = cells {
            let case = cases.get(next);
            let skip = examiner.admit(&case)?;
            if skip.is_none() {
                slot.enter(shared.lane.claim.function, case.inputs);
            }
            let mut index = 0;
            while index < modes.len() {
                let (cell, tally) = (&mut cells[index], &mut tallies[index]);
                cell.line = case.line;
                match skip {
                    None => self.trial(shared, examiner, &case, modes[index], cell, tally),
                    Some(reason) => {
                        cell.verdict = Verdict::Skipped(reason);
                        tally.skip(reason);
                    }
                }
                index += 1;
            }
            (next, cells) = (next + 1, &mut cells[index..]);
        }
        slot.leave();
        let mut stored = stored();
        tallies.iter_mut().zip(stored.iter()).for_each(|(tally, meanwhile)| tally.merge(meanwhile));
        *stored = tallies;
        Ok(())
    }

    fn trial(
        &self,
        shared: &Shared<'_>,
        examiner: &mut Examiner<'_>,
        case: &Case<'_>,
        mode: RoundingMode,
        cell: &mut CaseCollector,
        tally: &mut Tally,
    ) {
        let Some(expected) = examiner.expect(case, mode) else { return tally.undecided += 1 };
        let label = CaseLabel {
            subject: &shared.title,
            function: shared.lane.claim.function,
            mode,
            line: case.line,
            inputs: case.inputs,
        };
        let outcome = examiner.call_driven(
            case,
            mode,
            Some(&mut |repeat| cell.timing = self.strategy.execute(&label, repeat)),
        );
        let trial = examiner.grade(case, mode, expected, &outcome);
        (cell.verdict, cell.ulps) = (validator::verdict(self.validators, &trial), trial.ulps());
        tally.record(&trial, cell.verdict, false);
    }
}
