//! Runs the identities that a gate's subjects have the functions for.

use std::fmt::Write as _;

use super::Gate;
use super::isolation::{self, Role};
use super::job::{Claimants, Entrant, Job, Track};
use super::sources::Share;
use super::worker::{Task, Worker};
use crate::engine::{Examiner, Lane};
use crate::generate::{Scaled, Space, shrink};
use crate::identities::{Check, IDENTITIES, Identity, Party};
use crate::number::abridge;
use crate::{Cases, Error};

/// The inputs for one identity: for a lone subject, for a whole family, and for each cell at least.
const CASES: usize = 200;
const FAMILY_CASES: usize = 1_600;
const FEWEST_CASES: usize = 4;
/// How many cells and modes are shrunk and reported for one identity, by each worker.
const MOST_REPORTS: usize = 2;

impl Gate<'_> {
    /// Checks each identity, such as exp(ln x) = x, whose functions a subject claims.
    ///
    /// Gives one report for each that is broken, with the seed and a shrunk input.
    pub fn identities(&self) -> Result<Vec<String>, Error> {
        let claimed = self.functions()?;
        let (mut reports, mut checked, mut is_parent) = (Vec::new(), 0, true);
        for (index, identity) in IDENTITIES.iter().enumerate() {
            if !identity.functions.iter().all(|function| claimed.contains(function)) {
                continue;
            }
            let job = || Job::new(self, identity.functions[0], Claimants::Any);
            match Role::next(self.isolated) {
                Role::Parent(ticket) => {
                    let harvest = isolation::harvest(&job()?, ticket, Task::Identity(index))?;
                    checked += harvest.admitted;
                    reports.extend(harvest.reports);
                }
                Role::Worker(order) => order.carry_out(job()),
                Role::Bystander => is_parent = false,
            }
        }
        if checked == 0 && is_parent {
            return Err(Error::new(
                "no identity could be checked. They need a format that rounds, and one of these: sqrt, cbrt, \
                 sin, cos, atan, exp with ln, or tanh with atanh. Claim one, or leave `identities` out",
            ));
        }
        Ok(reports)
    }

    /// Checks the [`identities`](Self::identities).
    ///
    /// # Panics
    ///
    /// With the reports, unless they all hold.
    #[track_caller]
    pub fn assert_identities(&self) {
        match self.identities() {
            Ok(reports) => assert!(reports.is_empty(), "\n{}", reports.join("\n")),
            Err(error) => panic!("{error}"),
        }
    }
}

/// A worker's share of the cells and modes, for one identity.
pub(super) fn work(
    job: &Job<'_>,
    index: usize,
    share: Share,
    worker: &mut Worker<'_>,
) -> Result<(), Error> {
    let budget = (FAMILY_CASES
        / job.entrants.iter().map(|entrant| entrant.lane.claim.modes.len()).sum::<usize>())
    .clamp(FEWEST_CASES, CASES);
    for (entrant, track) in job.tracks().skip(share.worker).step_by(share.workers) {
        if worker.harvest.reports.len() < MOST_REPORTS {
            check(
                job,
                &IDENTITIES[index],
                (entrant, track),
                job.cases().unwrap_or(budget),
                worker,
            )?;
        }
    }
    Ok(())
}

fn check(
    job: &Job<'_>,
    identity: &Identity,
    (entrant, track): (&Entrant<'_>, &Track),
    cases: usize,
    worker: &mut Worker<'_>,
) -> Result<(), Error> {
    let subject = entrant.subject;
    let lanes = identity.functions.iter().map(|&function| Lane::new(subject, function));
    let Some(mut lanes) = lanes.collect::<Result<Option<Vec<Lane>>, Error>>()? else {
        return Ok(());
    };
    for lane in &mut lanes {
        lane.claim.within_ulps = job.gate.within_ulps.unwrap_or(lane.claim.within_ulps);
    }
    let parties = lanes.iter().map(|lane| {
        let modes = &lane.claim.modes;
        let mode = if modes.contains(&track.mode) { track.mode } else { modes[0] };
        Some(Party {
            subject,
            lane,
            space: Space::new(&lane.format).filter(|space| space.rounds)?,
            mode,
        })
    });
    let Some(parties) = parties.collect::<Option<Vec<_>>>() else { return Ok(()) };

    let (mut batch, mut trouble, mut checked) = (Cases::default(), Ok(()), 0);
    let mut call = |party: &Party<'_>, text: &str| {
        batch.clear();
        batch.push(&[text], "undefined", "").ok()?;
        let (case, mut examiner) = (batch.get(0), Examiner::new(party.subject, party.lane));
        let skip = worker.admit(&mut examiner, &case).map_err(|error| trouble = Err(error)).ok()?;
        (skip.is_none() && !worker.is_stopped())
            .then(|| worker.outcome(&examiner, party.mode, &case))
    };
    let mut broken = |x: &Scaled| match identity.check(&parties, x, &mut call) {
        Check::Silent => None,
        check => {
            checked += 1;
            if let Check::Broken(how) = check { Some(how) } else { None }
        }
    };
    let (space, seed) = (&parties[0].space, job.seed());
    let mut inputs = (0..cases).filter_map(|index| identity.input(space, seed, index));
    let report = inputs.find_map(|x| Some((broken(&x)?, x))).map(|(mut how, x)| {
        let shrunk = shrink(space, vec![x], 1, |inputs| {
            broken(&inputs[0]).map(|shorter| how = shorter).is_some()
        });
        let mut report =
            format!("`{}` breaks {} in {}", entrant.lane.title(), identity.name, track.mode);
        let _ = write!(
            report,
            ", at x = {} (GOLDEN_SEED={seed}):\n  {how}.",
            abridge(&shrunk[0].to_string(), 200)
        );
        report
    });
    worker.harvest.admitted += checked;
    worker.harvest.reports.extend(report);
    trouble
}
