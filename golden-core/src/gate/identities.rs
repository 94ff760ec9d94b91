//! Runs the identities that a gate's subjects have the functions for.

use super::Gate;
use super::isolation::{self, Role};
use super::job::{Claimants, Entrant, Job};
use super::sources::Share;
use super::worker::{Task, Worker};
use crate::engine::{Examiner, Lane};
use crate::generate::{Scaled, shrink};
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
    let identity = &IDENTITIES[index];
    let tracks: usize = job.entrants.iter().map(|entrant| entrant.lane.claim.modes.len()).sum();
    let cases = job.cases().unwrap_or((FAMILY_CASES / tracks).clamp(FEWEST_CASES, CASES));
    for (entrant, track) in job.tracks().skip(share.worker).step_by(share.workers) {
        let Some(lanes) = lanes(job, entrant, identity)? else { continue };
        let parties = lanes.iter().map(|lane| Party::new(entrant.subject, lane, track.mode));
        if let Some(parties) = parties.collect::<Option<Vec<_>>>()
            && worker.harvest.reports.len() < MOST_REPORTS
        {
            search(identity, &parties, job.seed(), cases, worker)?;
        }
    }
    Ok(())
}

/// An entrant's claims on the functions of an identity, if it makes them all.
fn lanes(
    job: &Job<'_>,
    entrant: &Entrant<'_>,
    identity: &Identity,
) -> Result<Option<Vec<Lane>>, Error> {
    let lane = |&function| {
        let mut lane = Lane::new(entrant.subject, function)?;
        if let (Some(lane), Some(ulps)) = (&mut lane, job.gate.within_ulps) {
            lane.claim.within_ulps = ulps;
        }
        Ok(lane)
    };
    identity.functions.iter().map(lane).collect()
}

/// Checks inputs until one breaks the identity, and then shrinks and reports it.
fn search(
    identity: &Identity,
    parties: &[Party<'_>],
    seed: u64,
    cases: usize,
    worker: &mut Worker<'_>,
) -> Result<(), Error> {
    let Party { lane, space, mode, .. } = &parties[0];
    let (mut trouble, mut checked) = (Ok(()), 0);
    let mut call = |party: &Party<'_>, text: &str| {
        let mut batch = Cases::default();
        batch.push(&[text], "undefined", "").ok()?;
        let mut examiner = Examiner::new(party.subject, party.lane);
        worker
            .ask(&mut examiner, party.mode, &batch.get(0))
            .map_err(|error| trouble = Err(error))
            .ok()?
    };
    let mut report_at = |inputs: &[Scaled]| {
        let check = identity.check(parties, &inputs[0], &mut call);
        checked += u64::from(!matches!(check, Check::Silent));
        let Check::Broken(how) = check else { return None };
        let (title, name, x) = (lane.title(), identity.name, abridge(&inputs[0].to_string(), 200));
        Some(format!(
            "`{title}` breaks {name} in {mode}, at x = {x} (GOLDEN_SEED={seed}):\n  {how}."
        ))
    };
    let mut inputs = (0..cases).filter_map(|index| Some(vec![identity.input(space, seed, index)?]));
    let first = inputs.find_map(|inputs| Some((report_at(&inputs)?, inputs)));
    let report =
        first.map(|(report, inputs)| shrink(space, inputs, 1, report_at).unwrap_or(report));
    worker.harvest.admitted += checked;
    worker.harvest.reports.extend(report);
    trouble
}
