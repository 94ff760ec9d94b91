//! Hands a gate's findings to reports.

use super::Findings;
use crate::report::Report;

impl Report {
    /// Adds a gate's scores, problems and warnings.
    pub fn add_findings(&mut self, findings: Findings) {
        self.add_scores(findings.scores);
        findings.problems.into_iter().for_each(|problem| self.add_problem(problem));
        findings.warnings.into_iter().for_each(|warning| self.add_warning(warning));
    }
}
