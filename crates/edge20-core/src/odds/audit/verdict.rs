//! The audit in words that can be pasted into a talk page.

use std::fmt;

use edge20_model::rules::{Convert, Die, Keys, Mode, Roll};

use super::one_roll::{Audited, bare};
use super::{Audit, Fall, NeedRange, RollAudit};
use crate::odds::RollKind;
use crate::odds::words::{counted, listed, percent, signed};

impl fmt::Display for NeedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to - self.from {
            0 => write!(f, "{}", self.from),
            1 => write!(f, "{} or {}", self.from, self.to),
            _ => write!(f, "{} to {}", self.from, self.to),
        }
    }
}

pub(super) fn example(audited: Audited, fall: &Fall, die: Die) -> String {
    let roller = if matches!(audited, Audited::Attack { .. }) { "attacker" } else { "roller" };
    let bearers = [(roller, &fall.attacker), ("target", &fall.defender)].into_iter();
    let bearers: Vec<_> = bearers
        .filter(|(_, stack)| !stack.is_empty())
        .map(|(who, stack)| format!("{} on the {who}", listed(stack)))
        .collect();
    let mut worth = Vec::new();
    if fall.points != 0 {
        worth.push(format!("{} flat", signed(fall.points)));
    }
    if fall.edge != 0 {
        worth.push(format!("edge {}", signed(fall.edge)));
    }
    let fate = match (fall.always_succeeds, audited.has_naturals()) {
        (true, true) => &format!("fails only on a natural {}", die.lowest()),
        (true, false) => "cannot fail",
        (false, true) => &format!("succeeds only on a natural {}", die.highest()),
        (false, false) => "cannot succeed",
    };
    let name = audited.described().1;
    let article = if name.starts_with('a') { "an" } else { "a" };
    let (bearers, worth) = (bearers.join(" and "), worth.join(", "));
    format!("With {bearers} ({worth}), {article} {name} that needed {} {fate}.", fall.needs)
}

pub(super) fn paragraphs(audit: &Audit, keys: &Keys) -> Vec<String> {
    let Audit { rules, stacks, falls, .. } = audit;
    let conditions = counted(audit.conditions as f64, "condition");
    let (die, bare) = (keys.die.roll, bare(keys.die.roll));
    let (lowest, highest) = (die.lowest(), die.highest());
    let finding = match audit.examples.first() {
        None => format!(
            "{rules} stays on the RNG. No stack of its {conditions} makes an attack, save or \
             check certain if it needed {bare} without them. All {stacks} distinct net effects \
             were checked."
        ),
        Some(smallest) => format!(
            "{rules} falls off the RNG. Stacks of its {conditions} have {stacks} distinct net \
             effects on attacks, saves and checks, and {falls} of them make a roll certain that \
             needed {bare}, natural {lowest}s and {highest}s aside. {}",
            smallest.sentence
        ),
    };
    let mut paragraphs = vec![finding];
    if audit.falls_off {
        paragraphs.extend(causes(keys));
    }
    if keys.edge.mode == Mode::Off {
        let left_out = "The AC that a target loses with its Dexterity is its own, and is left out.";
        paragraphs.push(left_out.into());
    }
    paragraphs.push(extremes(audit, die));
    paragraphs.push(rescues(&audit.rolls[..2], die));
    let effects: Vec<_> =
        keys.effects.iter().filter(|it| it.1.value.enabled).map(|it| it.0).collect();
    if !effects.is_empty() {
        paragraphs.push(format!(
            "The effects ({}) change a roll only by giving conditions, and every stack of those \
             was checked at every level, whether or not a fight can come to it.",
            listed(&effects)
        ));
    }
    if !keys.adjust.changes().is_empty() {
        paragraphs.push(
            "What [adjust] does to a creature's numbers is part of what a roll needs bare.".into(),
        );
    }
    paragraphs
}

fn causes(keys: &Keys) -> Vec<String> {
    let edge = &keys.edge;
    match edge.mode {
        Mode::Off => return vec!["The cause: every modifier is flat points on one die.".into()],
        Mode::Flat => {
            let step = counted(edge.step.into(), "flat point");
            return vec![format!("The cause: each step of edge is {step} on one die.")];
        }
        Mode::Ladder => {}
    }
    let mut causes = Vec::new();
    if let Some(offset) = edge.gain.iter().find(|&&offset| offset > 0) {
        causes.push(format!(
            "The ladder keeps the higher of two dice with the second at {}, which lifts the \
             lowest possible roll. Keep every edge.gain at 0 or under.",
            signed(*offset)
        ));
    }
    if let Some(offset) = edge.lose.iter().find(|&&offset| offset < 0) {
        causes.push(format!(
            "The ladder keeps the lower of two dice with the second at {}, which cuts the \
             highest possible roll. Keep every edge.lose at 0 or over.",
            signed(*offset)
        ));
    }
    let attacks = [false, true].map(|ranged| [Roll::Attack { ranged }, Roll::Against { ranged }]);
    let rolls = [attacks.as_flattened(), &RollKind::ALL.map(|kind| kind.described().2)].concat();
    let flat = keys
        .conditions
        .iter()
        .filter(|(_, condition)| rolls.iter().any(|&roll| condition.worth(roll, edge).points != 0));
    let flat: Vec<_> = flat.map(|(name, _)| name).collect();
    if !flat.is_empty() && edge.convert != Convert::All {
        causes.push(format!(
            "Flat points on AC or on rolls remain in {}. Setting edge.convert = \"all\" turns \
             them into steps of edge.",
            listed(&flat)
        ));
    }
    causes
}

fn extremes(audit: &Audit, die: Die) -> String {
    let (lowest, highest) = (percent(audit.lowest_hit), percent(audit.highest_hit));
    let natural = die.results().last().map_or(0.0, |top| top.1 as f64) / die.outcomes() as f64;
    let floor = match audit.lowest_hit < natural * (1.0 - 1e-9) {
        true => &format!(
            " That goes under the {} floor that a natural {} gives one die.",
            percent(natural),
            die.highest()
        ),
        false => "",
    };
    format!("An attack's real chance runs from {lowest} to {highest}, miss chances aside.{floor}")
}

fn rescues(attacks: &[RollAudit], die: Die) -> String {
    let furthest = |ranges: fn(&RollAudit) -> Option<&Vec<NeedRange>>| {
        attacks.iter().filter_map(|roll| ranges(roll)?.last()).map(|range| range.to).max()
    };
    let own = furthest(|roll| Some(&roll.rescued));
    let mut text = match own {
        None => format!("No stack rescues an attack that needs {} or more.", die.highest() + 1),
        Some(need) => format!("Stacks bring attacks that need as much as {need} onto the RNG."),
    };
    let flat = furthest(|roll| roll.rescued_if_flat.as_ref());
    if let Some(need) = flat.filter(|_| flat > own) {
        text += &format!(
            " That is the ladder's price: as flat bonuses, the same steps would rescue attacks \
             that need as much as {need}."
        );
    }
    text
}
