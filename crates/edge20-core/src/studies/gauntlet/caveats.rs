//! The gauntlet's caveats: the party's once, and the creatures' summed up.

use edge20_model::creature::{Creature, Side};

use super::Matchup;
use crate::fights::contest::Entrant;
use crate::fights::{Figures, caveats};
use crate::odds::words::{counted, listed};

const MOST_NAMED: usize = 8;

/// What one creature's fight under the variant has to say.
pub(super) struct Meeting {
    creature: String,
    /// Whether the party can do harm, and whether the creature can.
    harms: [bool; 2],
    of_party: Vec<String>,
    /// Whether the rules read a key that the creature lacks, or lack something that it lists.
    is_unmatched: bool,
    /// The party's fate points spent, as a figure and in words.
    fate: Option<(f64, String)>,
}

impl Meeting {
    pub fn of(
        creature: &str,
        Entrant { scenario, plan, rules }: &Entrant,
        figures: &Figures,
    ) -> Self {
        let is_member = |it: &Creature| it.side == Side::Party;
        let spent = figures.party_fate_spent;
        Self {
            creature: creature.into(),
            harms: [Side::Party, Side::Foes]
                .map(|side| plan.side(side).any(|it| plan.can_harm(it))),
            of_party: [
                caveats::unplayed(scenario, plan, is_member),
                caveats::unmatched(scenario, plan, rules, is_member),
            ]
            .concat(),
            is_unmatched: !caveats::unmatched(scenario, plan, rules, |it| !is_member(it))
                .is_empty(),
            fate: caveats::fate(plan, Side::Party, spent, "a fight").map(|it| (spent.value, it)),
        }
    }
}

fn some_of(mut names: Vec<String>) -> String {
    if names.len() > MOST_NAMED + 1 {
        let more = names.split_off(MOST_NAMED).len();
        names.push(format!("{more} more"));
    }
    listed(&names)
}

pub(super) fn of(meetings: &[Meeting], creatures: &[Matchup]) -> Vec<String> {
    let mut all = Vec::new();
    let [unharmed, harmless] = [0, 1].map(|side| {
        let idle = meetings.iter().filter(|it| !it.harms[side]);
        some_of(idle.map(|it| it.creature.clone()).collect())
    });
    if !harmless.is_empty() {
        all.push(format!("{harmless} can do no harm to the party with what is played."));
    }
    if !unharmed.is_empty() {
        all.push(format!("The party can do no harm to {unharmed} with what is played."));
    }
    caveats::merge(&mut all, meetings.iter().flat_map(|it| it.of_party.clone()));
    let unmatched = meetings.iter().filter(|it| it.is_unmatched).map(|it| it.creature.clone());
    let unmatched = some_of(unmatched.collect());
    if !unmatched.is_empty() {
        all.push(format!(
            "The rules read keys that are not given, or lack something that is listed, for \
             {unmatched}. A fight against one says what."
        ));
    }

    type List = fn(&Matchup) -> &Vec<String>;
    let lists: [(List, &str); 4] = [
        (|it| &it.ignored, "abilities that are ignored"),
        (|it| &it.unused_feats, "feats that are not used"),
        (|it| &it.guessed, "values that were guessed"),
        (|it| &it.unread, "lines that were not read"),
    ];
    let counts = lists.iter().filter_map(|(list, what)| {
        let count = creatures.iter().filter(|it| !list(it).is_empty()).count();
        (count > 0).then(|| format!("{count} with {what}"))
    });
    if let counts @ [_, ..] = &counts.collect::<Vec<_>>()[..] {
        let among = counted(creatures.len() as f64, "creature");
        all.push(format!("Of {among}: {}. CSV and JSON list each one's.", listed(counts)));
    }

    let fated = meetings.iter().filter_map(|it| Some((it.fate.as_ref()?, &it.creature)));
    if let Some(((_, spends), creature)) = fated.max_by(|a, b| a.0.0.total_cmp(&b.0.0)) {
        all.push(format!("At most, against {creature}, {spends} on average."));
    }
    all
}
