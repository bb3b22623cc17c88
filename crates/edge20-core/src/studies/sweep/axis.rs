//! A key and the values that it runs over.

use std::str::FromStr;

use serde::Serialize;

use super::MOST_POINTS;
use crate::{Error, Result};

pub(super) const HOW: &str =
    "write KEY=FROM..TO, KEY=FROM..TO:STEP or KEY=A,B,C, as in Ogre.count=1..6";

/// Read from `Ogre.count=1..6`, `Ogre.hp=20..60:10` or `edge.convert=none,attack,all`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    pub key: String,
    pub values: Vec<String>,
}

impl Axis {
    /// The values as numbers, if they all are.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.values.iter().map(|value| value.parse::<i32>().ok().map(f64::from)).collect()
    }

    pub(super) fn change(&self, value: &str) -> String {
        format!("{}={value}", self.key)
    }
}

pub(super) fn too_many(points: u128) -> Error {
    Error::new(format!("{points} points is past a sweep's limit of {MOST_POINTS}"))
        .with_fix("narrow a range, or give it a step, as in 10..200:10")
}

impl FromStr for Axis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((key, list)) = text.split_once('=') else {
            return Err(Error::new(format!("`{text}` gives no values")).with_fix(HOW));
        };
        let list = list.replace(['−', '–'], "-").replace('…', "..");
        let (mut values, mut depth) = (Vec::new(), 0);
        // A comma inside brackets belongs to a value: `edge.gain=[-6,-4],[-5,-3]`.
        let items = list.split(|c| {
            depth += i32::from("[({".contains(c)) - i32::from("])}".contains(c));
            c == ',' && depth == 0
        });
        for item in items.map(str::trim).filter(|item| !item.is_empty()) {
            match item.split_once("..") {
                Some((from, rest)) => values.extend(range(item, from, rest)?),
                None => values.push(item.to_owned()),
            }
            if values.len() > MOST_POINTS {
                return Err(too_many(values.len() as u128));
            }
        }
        if values.is_empty() {
            return Err(Error::new(format!("`{text}` gives no values")).with_fix(HOW));
        }
        // Numbers go in order, so that neighbours on the curve are neighbours here.
        let numbers: Option<Vec<i32>> = values.iter().map(|value| value.parse().ok()).collect();
        if let Some(mut numbers) = numbers {
            numbers.sort_unstable();
            numbers.dedup();
            values = numbers.iter().map(ToString::to_string).collect();
        }
        Ok(Self { key: key.trim().into(), values })
    }
}

/// Both ends count.
fn range(item: &str, from: &str, rest: &str) -> Result<Vec<String>> {
    let rest = rest.trim_start_matches(['.', '=']);
    let (to, step) = rest.split_once(':').unwrap_or((rest, "1"));
    let [Ok(from), Ok(to), Ok(step @ 1..)] = [from, to, step].map(|n| n.trim().parse::<i64>())
    else {
        let cause = format!("`{item}` is not a range of whole numbers with a step of 1 or more");
        return Err(Error::new(cause).with_fix(HOW));
    };
    let points = u128::from(from.abs_diff(to) / step as u64) + 1;
    if points > MOST_POINTS as u128 {
        return Err(too_many(points));
    }
    let step = i128::from(if from <= to { step } else { -step });
    Ok((0..points as i128).map(|nth| (i128::from(from) + nth * step).to_string()).collect())
}
