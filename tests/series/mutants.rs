//! Wrong operators that the TA-Lib vectors must catch. Their right twins are in `operators`.

use decimal_golden::Error;
use decimal_golden::series::{GoldenVector, Vectors, validate};

use crate::operators::{Series, bands, ema, ema_from, mean, rolling, rsi_by, sma};
use crate::{VECTORS, assert_says};

/// The report on a mutant of the indicator `name`, over that indicator's own folder.
fn caught(name: &str, mutant: impl Fn(&GoldenVector) -> Result<Series, Error>) -> Error {
    let report = Vectors::in_folder(format!("{VECTORS}/{name}")).check(mutant).unwrap_err();
    assert_says(&report, "3 of 3 vectors failed");
    report
}

#[test]
fn a_swapped_smoothing_method() {
    let simple = |vector: &_| rsi_by(vector, |values, period| rolling(values, period, mean));
    // Both start from a plain mean, so they part at the second value.
    let report = caught("rsi", simple).to_string();
    let rsi_14 = report.split("rsi_14.json").nth(1).unwrap();
    assert_says(rsi_14.lines().nth(2).unwrap(), "[15] expected");

    let exponential = |vector: &_| rsi_by(vector, |values, period| ema_from(values, period, mean));
    assert_says(caught("rsi", exponential), "off by");
}

#[test]
fn a_warm_up_that_is_one_short() {
    let report = caught("sma", |vector| {
        let (mut series, period) = (sma(vector)?, vector.param::<usize>("period")?);
        series[period - 2] = Some(mean(&vector.input()?[..period - 1]));
        Ok(series)
    });
    assert_says(report, "[18] expected no value");
}

#[test]
fn a_warm_up_that_is_one_long() {
    let report = caught("sma", |vector| {
        let mut series = sma(vector)?;
        series[vector.param::<usize>("period")? - 1] = None;
        Ok(series)
    });
    assert_says(&report, "480 of 481 samples match");
    assert_says(report, "got no value (the reference has warmed up)");
}

#[test]
fn a_wrong_seed_value() {
    let from_first = |v: &GoldenVector| Ok(ema_from(v.input()?, v.param("period")?, |x| x[0]));
    assert_says(caught("ema", from_first), "[25] expected");
}

#[test]
fn nan_turned_into_zero() -> Result<(), Error> {
    let vector = GoldenVector::load(format!("{VECTORS}/edge_cases/ema_nan_in_middle.json"))?;
    let expected = vector.expected_output_single()?;
    let zeroed = |x: f64| if x.is_nan() { 0.0 } else { x };

    let input: Vec<f64> = vector.input()?.iter().copied().map(zeroed).collect();
    let on_the_way_in = ema_from(&input, vector.param("period")?, mean);
    let on_the_way_out = ema(&vector)?.into_iter().map(|sample| sample.map(zeroed)).collect();
    for results in [on_the_way_in, on_the_way_out] {
        let result = validate(&expected, &results, 1e-6);
        assert!(!result.passed);
        assert_eq!(result.mismatches[0].index, 50);
    }
    Ok(())
}

#[test]
fn swapped_channels() {
    let upside_down = |vector: &GoldenVector| -> Vec<_> {
        bands(vector).unwrap().into_iter().map(|row| row.map(|[a, b, c]| [c, b, a])).collect()
    };
    let folder = Vectors::in_folder(format!("{VECTORS}/bollinger_bands"));
    let report = folder.check(upside_down).unwrap_err().to_string();
    assert!(report.contains("upper: 0 of") && report.contains("lower: 0 of"), "{report}");
    assert!(!report.contains("middle"), "{report}");
}
