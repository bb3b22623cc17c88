//! The rolls that real matchups need, and what common stacks of conditions do to them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::kernel::d20::Ladder;
use crate::odds::account::Stack;
use crate::odds::faces;
use crate::odds::words::percent;
use crate::rules::{Mode, Roll};
use crate::scenario::Side;
use crate::{Rules, Scenario};

/// The attacker's conditions, and its target's.
const STACKS: [(&[&str], &[&str]); 10] = [
    (&["flanking"], &[]),
    (&["flanking"], &["prone"]),
    (&["flanking"], &["stunned"]),
    (&["flanking"], &["prone", "stunned"]),
    (&["flanking"], &["bloodied"]),
    (&["shaken"], &[]),
    (&["shaken"], &["cover"]),
    (&["shaken", "sickened", "fatigued"], &[]),
    (&["prone", "entangled"], &[]),
    (&["bloodied", "off-balance"], &["defensive"]),
];

/// One swing of a routine at one foe.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Swing {
    by_party: bool,
    ranged: bool,
    need: i32,
    flat_footed_need: i32,
}

/// Every swing of each side's routines, counted once for each foe that it can meet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Needs {
    /// How many of the party's swings have each need, before any condition.
    pub party: BTreeMap<i32, u64>,
    pub foes: BTreeMap<i32, u64>,
    /// The share of all swings that are off the RNG before any condition.
    pub off_the_rng: f64,
    pub stacks: Vec<StackFall>,
    pub verdict: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StackFall {
    pub attacker: Vec<String>,
    pub defender: Vec<String>,
    /// Under each rule set, the share of the swings on the RNG that the stack pushes off it.
    /// None where the rules lack one of its conditions.
    pub falls: [Option<f64>; 2],
}

pub(super) fn swings(scenario: &Scenario) -> Vec<Swing> {
    let mut swings = Vec::new();
    for attacker in &scenario.creatures {
        for target in scenario.creatures.iter().filter(|target| target.side != attacker.side) {
            swings.extend(attacker.routine.iter().map(|attack| {
                let ac = if attack.touch { target.touch_ac } else { target.ac };
                let need = i32::from(ac) - i32::from(attack.bonus);
                let flat_footed_need = need - i32::from(target.ac - target.flat_footed_ac);
                let by_party = attacker.side == Side::Party;
                Swing { by_party, ranged: attack.ranged, need, flat_footed_need }
            }));
        }
    }
    swings
}

/// The share of these swings, each with its count, that the stack pushes off the RNG.
fn falls(swings: &BTreeMap<Swing, u64>, stack: [&[String]; 2], rules: &Rules) -> Option<f64> {
    let [attacker, defender] = stack.map(|names| Stack::new(rules, names, &mut Vec::new()).ok());
    let (attacker, defender, keys) = (attacker?, defender?, &rules.keys);
    let flat_footed = keys.edge.mode == Mode::Off && defender.conditions().any(|it| it.loses_dex);
    let ladder = Ladder::new(&keys.edge);
    let fallen = swings.iter().filter(|(swing, _)| {
        let own = attacker.sources(keys, Roll::Attack { ranged: swing.ranged }, "");
        let all = own.chain(defender.sources(keys, Roll::Against { ranged: swing.ranged }, ""));
        let (points, steps) = all.fold((0, 0), |sum, it| (sum.0 + it.points, sum.1 + it.steps));
        let need = if flat_footed { swing.flat_footed_need } else { swing.need };
        ladder.off_the_rng(&faces::challenge(&ladder, need - points, steps, true)).any()
    });
    let fallen: u64 = fallen.map(|(_, count)| count).sum();
    Some(fallen as f64 / swings.values().sum::<u64>().max(1) as f64)
}

impl Needs {
    pub(super) fn of(swings: &[Swing], rules: [&Rules; 2]) -> Self {
        let (mut party, mut foes, mut on_the_rng) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for swing in swings {
            *if swing.by_party { &mut party } else { &mut foes }.entry(swing.need).or_default() +=
                1;
            if (2..=20).contains(&swing.need) {
                *on_the_rng.entry(*swing).or_default() += 1;
            }
        }
        let off = swings.len() as u64 - on_the_rng.values().sum::<u64>();
        let off_the_rng = off as f64 / swings.len().max(1) as f64;
        let stacks = STACKS.map(|(attacker, defender)| {
            let [attacker, defender]: [Vec<String>; 2] =
                [attacker, defender].map(|names| names.iter().map(|&name| name.into()).collect());
            let falls = rules.map(|rules| falls(&on_the_rng, [&attacker, &defender], rules));
            StackFall { attacker, defender, falls }
        });
        let worst = [0, 1].map(|set| {
            let worst = stacks.iter().filter_map(|stack| stack.falls[set]).fold(0.0, f64::max);
            let share =
                if worst > 0.0 { format!("up to {}", percent(worst)) } else { "none".into() };
            format!("{share} under {}", rules[set].name())
        });
        let verdict = format!(
            "Before any condition, {} of swings are off the RNG. Of the rest, these common stacks push off {}, and {}.",
            percent(off_the_rng),
            worst[0],
            worst[1],
        );
        Self { party, foes, off_the_rng, stacks: stacks.into(), verdict }
    }
}
