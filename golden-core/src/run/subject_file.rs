//! The test that a subject file describes.

use super::gate::Gate;
use crate::subject::process::SubjectFile;

impl SubjectFile {
    /// A gate for its subjects, with the file's options, such as `baseline` and `timeout`.
    pub fn gate(&self) -> Gate<'static> {
        let own = &self.options;
        Gate::new(self.subjects()).with(|options| {
            options.baseline.clone_from(&own.baseline);
            options.regressions.clone_from(&own.regressions);
            options.cases = own.cases;
            options.sample = own.sample.and_then(std::num::NonZeroU64::new);
            options.timeout = own.timeout;
            options.memory_limit_mib = own.memory_limit;
            options.search = own.search;
            options.stop_after = own.stop_after;
            options.exhaustive = own.exhaustive;
            options.differential = own.differential;
        })
    }
}
