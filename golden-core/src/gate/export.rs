//! Writes out all that a gate asks.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::Gate;
use super::job::{Claimants, Job};
use super::sources::{self, Batch, Share, Sink};
use crate::cases::{HOW_TO_GET_THE_FULL_SET, key_of};
use crate::engine::Examiner;
use crate::export::AnswerFile;
use crate::number::abridge;
use crate::{Error, Function, files};

impl Gate<'_> {
    /// Writes every case that the subjects are asked to `<function>.au` files in `folder`, and gives
    /// the rows of each. Nothing is computed by the subjects.
    ///
    /// The inputs are spelt as the subjects get them, and inexact answers are cut at 1233 places.
    /// The cases that only `differential` adds are left out.
    pub fn export(&self, folder: impl AsRef<Path>) -> Result<BTreeMap<Function, usize>, Error> {
        let mut counts = BTreeMap::new();
        for function in self.functions()? {
            let job = Job { differential: false, ..Job::new(self, function, Claimants::Any)? };
            let mut writer =
                Writer { job: &job, seen: HashSet::new(), file: AnswerFile::default() };
            sources::feed(&job, Share::WHOLE, &mut writer)?;
            let path = folder.as_ref().join(format!("{function}.au"));
            files::replace(&path, &writer.file.text()).map_err(|problem| {
                Error::in_file(&path, format!("{problem}; name a folder that can be written to"))
            })?;
            counts.insert(function, writer.file.count);
        }
        Ok(counts)
    }
}

struct Writer<'a> {
    job: &'a Job<'a>,
    seen: HashSet<u64>,
    file: AnswerFile,
}

impl Sink for Writer<'_> {
    fn wants_next(&mut self) -> bool {
        true
    }

    fn run(&mut self, batch: &Batch<'_>) -> Result<(), Error> {
        let Job { function, entrants, settings, .. } = self.job;
        for entrant in batch.entrants.iter().map(|&index| &entrants[index]) {
            if batch.is_stored {
                entrant.lane.check_cut(batch.cases.reach)?;
            }
            let mut examiner = Examiner::new(entrant.subject, &entrant.lane);
            for case in batch.cases.iter().filter(|case| settings.filter.admits_case(case.key)) {
                if examiner.admit(&case)?.is_some() {
                    continue;
                }
                let inputs: Vec<&str> =
                    (0..case.arity).map(|index| examiner.spelt(&case, index)).collect();
                let inputs = inputs.join(" ");
                if self.seen.insert(key_of(&inputs))
                    && self.file.add(*function, &inputs, &case).is_none()
                {
                    return Err(Error::new(format!(
                        "the answer at hand for {function}({}) has too few places to export. {HOW_TO_GET_THE_FULL_SET}",
                        abridge(&inputs, 60)
                    )));
                }
            }
        }
        Ok(())
    }
}
