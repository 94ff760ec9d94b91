//! The cases that are made for an entry's own formats.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;

use super::{Feeder, case_key};
use crate::cases::Question;
use crate::error::Error;
use crate::number::Value;
use crate::run::posed::Source;
use crate::run::round::Round;
use crate::run::shared::Total;
use crate::run::sieve::spans;
use crate::run::sink::Sink;

impl Feeder<'_> {
    /// Each worker makes only its own batches.
    pub(super) fn feed_generated(
        &mut self,
        index: usize,
        dealt: &mut u64,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let (job, watch) = (self.job, self.watch);
        let entry = &job.entries[index];
        // A domain that panics admits the case, so that posing it gives the error.
        let admits = |operands: &[Value]| entry.admits(operands, watch).unwrap_or(true);
        let generator =
            job.generator(entry, job.plan.cases, entry.claim.has_domain.then_some(&admits))?;
        self.is_owed = generator.whole().is_some();
        let (is_distinct, mut questions) = (self.has_many_inputs(index), Vec::new());
        let (mut chosen, mut round) = (Vec::new(), Round::default());
        for batch in 0..generator.batches() {
            *dealt += 1;
            if !(self.share.takes(*dealt) && self.begin(sink)) {
                continue;
            }
            generator.fill(batch, &mut questions);
            sink.supply(index).others += questions.len() as u64;
            self.shared.total(Total::Done).fetch_add(questions.len() as u64, Relaxed);
            if entry.near_one.is_some() {
                for question in mem::take(&mut questions) {
                    questions.extend(entry.recheck(question, watch)?);
                }
            }
            // Outside a domain, the answers that spans need may be costly, and no case needs them.
            let mut ends = questions.first().into_iter().chain(questions.last());
            if self.shares_answers
                && generator.is_in_order(batch)
                && ends.any(|end| admits(&end.operands))
            {
                round.spans = spans(entry, &questions);
            }
            self.choose(index, &questions, is_distinct, &mut chosen);
            self.pose_chosen(index, &mut questions, &chosen, &mut round, sink)?;
            sink.take(index, &mut round)?;
            sink.end_batch();
            round.renew();
        }
        Ok(())
    }

    /// Leaves in `chosen` the position and the key of each question that this worker is to ask.
    fn choose(
        &mut self,
        entry: usize,
        questions: &[Question],
        is_distinct: bool,
        chosen: &mut Vec<(usize, u64)>,
    ) {
        chosen.clear();
        chosen.extend(questions.iter().map(Question::key).enumerate());
        if self.job.plan.filter.drops_cases() {
            chosen.retain(|&(_, key)| self.is_wanted(entry, key));
        }
        if !is_distinct {
            self.shared.fetch(chosen.iter().map(|&(_, key)| case_key(entry, key)));
            chosen.retain(|&(_, key)| self.is_first(entry, key));
        } else if !self.reserved.is_empty() {
            chosen.retain(|&(_, key)| self.is_free(entry, key));
        }
    }

    /// Moves generated questions into `round`, and gives those outside its spans their answers.
    fn pose_chosen(
        &self,
        entry: usize,
        questions: &mut [Question],
        mut chosen: &[(usize, u64)],
        round: &mut Round,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let (has_domain, mut span) = (self.job.entries[entry].claim.has_domain, 0);
        while let &[(position, key), ref later @ ..] = chosen {
            let spans = round.spans.as_slice();
            while span < spans.len() && spans[span].positions.end <= position {
                span += 1;
            }
            let is_spanned = span < spans.len() && spans[span].positions.start <= position;
            let posed = round.draft();
            (posed.key, posed.span) = (key, if is_spanned { Some(span as u8) } else { None });
            if posed.answered.get().is_some() {
                posed.answered.take();
            }
            mem::swap(&mut posed.question, &mut questions[position]);
            if is_spanned && !has_domain {
                round.keep();
            } else {
                self.pose(entry, key, None, Source::Live, round, sink)?;
            }
            chosen = later;
        }
        Ok(())
    }
}
