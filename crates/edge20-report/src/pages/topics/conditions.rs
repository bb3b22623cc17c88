//! What does each condition cost?

use std::collections::BTreeSet;

use edge20_core::{Estimate, Result};
use serde_json::json;

use super::{EVEN, bear, swing};
use crate::charts::{Bars, Unit};
use crate::pages::contenders::{Contenders, Set};
use crate::pages::document::{Cell, Section};
use crate::pages::frame::frame;
use crate::pages::words::{capital, chance_cell, largest, listed, percent, plain};

/// The chance of an even attack.
const BARE: f64 = 0.5;
/// The most conditions in one chart; the table has them all.
const MOST_BARS: usize = 14;

/// What a condition does to an even melee attack, on one side of it.
struct Effect<'a> {
    condition: &'a str,
    on_attacker: bool,
    /// For each rule set, unless it lacks the condition or the bearer cannot attack.
    hits: Vec<Option<f64>>,
}

impl Effect<'_> {
    fn shifts(&self) -> impl Iterator<Item = Option<f64>> {
        self.hits.iter().map(|hit| hit.map(|hit| hit - BARE))
    }

    fn described(&self) -> String {
        let condition = plain(self.condition);
        if self.on_attacker {
            format!("{condition} on the attacker")
        } else {
            format!("{condition} on the target")
        }
    }
}

fn hit(set: &Set, condition: &str, on_attacker: bool, ranged: bool) -> Result<Option<f64>> {
    if !set.has_condition(condition)
        || on_attacker && set.keys["conditions"][condition]["no_actions"] == true
    {
        return Ok(None);
    }
    let odds = swing(set, EVEN, |request| {
        request.ranged = ranged;
        bear(request, condition, on_attacker);
    });
    Ok(Some(odds?.exact.hit))
}

pub(super) fn section(contenders: &Contenders) -> Result<Section> {
    let sets = contenders.plain();
    let names: BTreeSet<_> = sets.iter().flat_map(|set| set.conditions()).collect();
    let (mut effects, mut rows) = (Vec::new(), Vec::new());
    for (condition, on_attacker) in
        [true, false].into_iter().flat_map(|side| names.iter().map(move |&name| (name, side)))
    {
        let mut effect = Effect { condition, on_attacker, hits: Vec::new() };
        for set in &sets {
            let (melee, ranged) =
                (hit(set, condition, on_attacker, false)?, hit(set, condition, on_attacker, true)?);
            let bearer = if on_attacker { "attacker" } else { "target" };
            rows.push(json!({"rules": set.name(), "condition": condition, "bearer": bearer, "melee_hit": melee, "ranged_hit": ranged}));
            effect.hits.push(melee);
        }
        if effect.shifts().flatten().any(|shift| shift.abs() > 1e-9) {
            effects.push(effect);
        }
    }

    let mut section = Section::new("What conditions cost");
    find(&mut section, contenders, &effects);
    section.say(format!(
        "Each condition is applied alone to a melee attack that needs {EVEN}, and so hits 50% of the time. \
         The target has 2 points of AC from Dexterity. Miss chances are included."
    ));
    for (name, on_attacker) in [("conditions-attacker", true), ("conditions-target", false)] {
        let side: Vec<_> =
            effects.iter().filter(|effect| effect.on_attacker == on_attacker).collect();
        if let Some(chart) = bars(&sets, side) {
            section.chart(name, &chart);
        }
    }
    let header = ["Condition".into(), "On the".into()]
        .into_iter()
        .chain(sets.iter().map(ToString::to_string));
    let table = effects.iter().map(|effect| {
        let hits = effect.hits.iter().map(|hit| hit.map_or_else(Cell::blank, chance_cell));
        let bearer = if effect.on_attacker { "attacker" } else { "target" };
        [plain(effect.condition).into(), bearer.into()].into_iter().chain(hits).collect()
    });
    section.table("Chance of an even melee attack", header, table);
    section.data.push(("conditions", frame(&rows)?));
    Ok(section)
}

/// Sets the subject beside `srd`, then beside its yardstick.
fn find(section: &mut Section, contenders: &Contenders, effects: &[Effect]) {
    let (sets, subject) = (contenders.plain(), &contenders.subject);
    let mut sentences = Vec::new();
    for (index, other) in sets.iter().enumerate().skip(1).rev() {
        let pairs: Vec<_> = effects
            .iter()
            .filter_map(|effect| Some((effect, effect.hits[0]?, effect.hits[index]?)))
            .collect();
        let gap =
            |&(_, ours, theirs): &(&Effect, f64, f64)| (ours - BARE).abs() - (theirs - BARE).abs();
        let count = |sign: f64| pairs.iter().filter(|pair| gap(pair) * sign > 1e-9).count();
        let ways = [(count(-1.0), "weaker"), (count(1.0), "stronger")];
        let ways: Vec<_> = ways
            .iter()
            .filter(|way| way.0 > 0)
            .map(|(count, way)| format!("{count} {} {way}", if *count == 1 { "is" } else { "are" }))
            .collect();
        let widest = largest(&pairs, |(_, ours, theirs)| ours - theirs)
            .filter(|(_, ours, theirs)| (ours - theirs).abs() > 1e-9);
        sentences.push(match (ways.is_empty(), widest) {
            (_, None) => format!("Each condition that they share does as much to an even melee attack under {subject} as under {other}."),
            (true, _) => format!("Conditions are as strong under {subject} as under {other}, but some pull the other way."),
            _ => format!("Of {} effects of conditions on an even melee attack, {} under {subject} than under {other}.", pairs.len(), listed(&ways)),
        });
        sentences.extend(widest.map(|(effect, ours, theirs)| {
            format!(
                "The widest gap is {}: {} to hit, against {}.",
                effect.described(),
                percent(*ours),
                percent(*theirs)
            )
        }));
    }
    let lead = sentences.remove(0);
    section.find(lead, sentences);
}

fn bars(sets: &[&Set], mut effects: Vec<&Effect>) -> Option<Bars> {
    let size = |effect: &Effect| effect.shifts().flatten().map(f64::abs).fold(0.0, f64::max);
    let ours = |effect: &Effect| effect.shifts().next().flatten().unwrap_or(0.0);
    let strongest = *largest(&effects, |effect| ours(effect))?;
    let title = match strongest.hits[0] {
        Some(hit) => format!(
            "{} moves an even attack to {} under {}; none does more",
            capital(&strongest.described()),
            percent(hit),
            sets[0].name()
        ),
        None => format!("Under {}, none of these conditions moves an attack", sets[0].name()),
    };
    let left_out = effects.len().saturating_sub(MOST_BARS);
    effects.sort_by(|a, b| size(b).total_cmp(&size(a)));
    effects.truncate(MOST_BARS);
    effects.sort_by(|a, b| ours(a).total_cmp(&ours(b)));
    let note =
        if left_out > 0 { format!(" The weakest {left_out} are left out.") } else { String::new() };
    let chart = Bars::new(
        title,
        "Change in the chance to hit, in points",
        Unit::Points,
        effects.iter().map(|effect| effect.condition),
    )
    .note(format!("A melee attack that needs {EVEN}. Exact.{note}"));
    Some(sets.iter().enumerate().fold(chart, |chart, (index, set)| {
        chart.series(
            set.name(),
            effects.iter().map(|effect| effect.hits[index].map(|hit| Estimate::exact(hit - BARE))),
        )
    }))
}
