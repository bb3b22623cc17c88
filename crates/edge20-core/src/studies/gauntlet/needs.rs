//! The rolls that real matchups need, and what common stacks of conditions do to them.

use std::collections::BTreeMap;

use edge20_engine::lanes::One;
use edge20_engine::machine::challenge::Challenge;
use edge20_engine::plan::{Ladder, Stack};
use edge20_engine::rules::Pairing;
use edge20_model::creature::{Creature, Side};
use edge20_model::rules::Keys;
use serde::Serialize;

use crate::Rules;
use crate::odds::words::percent;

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
pub(super) struct SwingAtFoe {
    by_party: bool,
    ranged: bool,
    bonus: i16,
    ac: i16,
    dex_to_ac: i16,
}

impl SwingAtFoe {
    fn roll(
        &self,
        rules: &Keys,
        ladder: &Ladder,
        [attacker, target]: &[Stack; 2],
    ) -> Challenge<One> {
        let Self { bonus, ranged, ac, dex_to_ac, .. } = *self;
        let pairing = Pairing { attacker, target, ac, dex_to_ac, steps: 0, sneak: None };
        pairing.roll(rules, ladder, bonus, ranged)
    }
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

pub(super) fn swings(creatures: &[Creature]) -> Vec<SwingAtFoe> {
    let mut swings = Vec::new();
    for attacker in creatures {
        for target in creatures.iter().filter(|target| target.side != attacker.side) {
            swings.extend(attacker.routine.iter().map(|attack| SwingAtFoe {
                by_party: attacker.side == Side::Party,
                ranged: attack.ranged,
                bonus: attack.bonus,
                ac: target.ac_against(attack.touch),
                dex_to_ac: target.dex_to_ac(),
            }));
        }
    }
    swings
}

/// The share of these swings, each with its count, that the stack pushes off the RNG.
fn falls(swings: &BTreeMap<SwingAtFoe, u64>, stack: [&[String]; 2], rules: &Rules) -> Option<f64> {
    let [attacker, defender] = stack.map(|names| Stack::new(rules, names).ok());
    let (stacks, ladder) = ([attacker?, defender?], Ladder::new(&rules.keys));
    let falls =
        |swing: &SwingAtFoe| ladder.off_the_rng(&swing.roll(&rules.keys, &ladder, &stacks)).any();
    let fallen = swings.iter().filter(|(swing, _)| falls(swing));
    let fallen: u64 = fallen.map(|(_, count)| count).sum();
    Some(fallen as f64 / swings.values().sum::<u64>().max(1) as f64)
}

impl Needs {
    pub(super) fn of(swings: &[SwingAtFoe], rules: [&Rules; 2]) -> Self {
        let (mut party, mut foes, mut on_the_rng) =
            (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        let (keys, unhindered) = (&rules[0].keys, Default::default());
        let ladder = Ladder::new(keys);
        for swing in swings {
            let roll = swing.roll(keys, &ladder, &unhindered);
            *if swing.by_party { &mut party } else { &mut foes }
                .entry(roll.need.first().into())
                .or_default() += 1;
            if !ladder.off_the_rng(&roll).any() {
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
