//! Reads reports and parts of format version 1, which has no causes.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::band::Band;
use super::cause::Cause;
use super::symptom::Symptom;
use crate::grade::Failure;
use crate::number;
use crate::sorting::sort_by;
use crate::verdict::Fault;

/// What a tally of version 1 knew of its causes.
struct OldTally {
    faults: BTreeMap<Fault, u64>,
    known: u64,
    worst: Vec<Failure>,
    simplest: Option<Failure>,
    /// Each place in the source, with its count and its simplest inputs.
    panics: Vec<(String, (u64, String))>,
}

pub(super) fn from_version_1<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let mut document = serde_json::from_str(text)?;
    add_causes(&mut document)?;
    convert(&document)
}

/// Goes by way of text, so that no type is compiled for a second reader and writer.
fn convert<T: DeserializeOwned>(value: &impl Serialize) -> serde_json::Result<T> {
    serde_json::from_str(&serde_json::to_string(value)?)
}

fn add_causes(value: &mut Value) -> serde_json::Result<()> {
    match value {
        Value::Array(items) => items.iter_mut().try_for_each(add_causes),
        Value::Object(fields) => match fields.get_mut("tally") {
            Some(tally @ Value::Object(_)) => {
                let old = OldTally::read(tally)?;
                tally["causes"] = convert(&old.causes())?;
                for (band, fault) in old.faults_by_band() {
                    if let Some(Value::Object(band)) =
                        tally.pointer_mut(&format!("/by_magnitude/{band}"))
                    {
                        band.insert("gravest".into(), convert(&fault)?);
                    }
                }
                Ok(())
            }
            _ => fields.values_mut().try_for_each(add_causes),
        },
        _ => Ok(()),
    }
}

impl OldTally {
    fn read(tally: &Value) -> serde_json::Result<Self> {
        let mut panics = Vec::new();
        if let Value::Object(places) = &tally["clues"]["panics"] {
            for (place, seen) in places {
                panics.push((place.clone(), convert(seen)?));
            }
        }
        Ok(Self {
            faults: convert(&tally["faults"])?,
            known: convert(&tally["known"])?,
            worst: convert(&tally["worst"])?,
            simplest: convert(&tally["simplest"])?,
            panics,
        })
    }

    /// One for each place that panicked, and one for each other fault outside the baseline.
    fn causes(&self) -> Vec<Cause> {
        let outside_baseline = self.faults.values().sum::<u64>().saturating_sub(self.known);
        let mut causes = Vec::new();
        for (&fault, &count) in &self.faults {
            let Some(worst) = self.worst.iter().find(|kept| kept.fault == fault) else { continue };
            let places = self.panics.iter().filter(|_| fault == Fault::Panic);
            let by_place: Vec<_> =
                places.map(|(place, seen)| self.panic(worst, place, seen)).collect();
            if by_place.is_empty() {
                let simplest = self.simplest.as_ref().filter(|kept| kept.fault == fault);
                let cause =
                    Cause::new(Symptom::of_fault(fault, ""), simplest.unwrap_or(worst).clone());
                let (count, worst_ulps) =
                    (count.min(outside_baseline), worst.ulps.unwrap_or_default());
                causes.push(Cause { count, worst_ulps, ..cause });
            }
            causes.extend(by_place);
        }
        sort_by(&mut causes, |a, b| a.symptom.cmp(&b.symptom));
        causes
    }

    /// The bands that the kept failures lie in, with the gravest fault last.
    fn faults_by_band(&self) -> impl Iterator<Item = (usize, Fault)> {
        let faulty = self.worst.iter().rev().filter(|kept| kept.fault != Fault::WrongValue);
        faulty.filter_map(|kept| {
            let first = number::Value::parse(kept.inputs.split(' ').next()?).ok()?;
            Some((Band::index_of(&[first]), kept.fault))
        })
    }

    fn panic(&self, any: &Failure, place: &str, (count, inputs): &(u64, String)) -> Cause {
        let symptom = Symptom::of_panic_at(place);
        let kept = self.worst.iter().chain(&self.simplest).find(|kept| kept.inputs == *inputs);
        let example = kept.cloned().unwrap_or_else(|| Failure {
            inputs: inputs.clone(),
            got: symptom.gave.to_string(),
            expected: "not recorded".into(),
            answer: "not recorded".into(),
            why: String::new(),
            ..any.clone()
        });
        Cause { count: *count, ..Cause::new(symptom, example) }
    }
}
