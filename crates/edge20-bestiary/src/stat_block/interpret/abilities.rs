//! What a creature can do besides attack: subtypes, specials, skills and feats.

use edge20_model::creature::Immunities;
use edge20_model::creature::abilities::Immunity;
use edge20_model::notation::Energy;

use super::{BONUS, Reader};
use crate::stat_block::block::{Field, split_outside_brackets};
use crate::stat_block::figures::{after, number_after};
use crate::stat_block::specials;

/// Feats that are choices in a fight, rather than figures already in the stat block.
const TACTICS: [&str; 9] = [
    "power attack",
    "cleave",
    "great cleave",
    "combat reflexes",
    "combat expertise",
    "dodge",
    "rapid shot",
    "awesome blow",
    "blind-fight",
];

impl Reader<'_> {
    pub fn has_subtype(&self, subtype: &str) -> bool {
        let own = self.lower(Field::Type);
        let all = format!(
            "{} {}",
            own.split_once('(').map_or("", |(_, all)| all),
            self.lower(Field::Subtypes)
        );
        after(&all, subtype).next().is_some()
    }

    pub fn specials(&mut self) {
        let mut text = self.lower(Field::Specials);
        // Later books go on after the hit points: `55 (5 HD), fast healing 5`.
        let hit_points = self.lower(Field::HitPoints);
        let more = split_outside_brackets(&hit_points, &[',']).into_iter().skip(1);
        text.extend(
            more.filter(|item| item.starts_with(char::is_alphabetic)).flat_map(|item| ["; ", item]),
        );
        for (subtype, implied) in [
            ("fire", "immunity to fire; vulnerability to cold"),
            ("cold", "immunity to cold; vulnerability to fire"),
            ("incorporeal", "incorporeal traits"),
            ("swarm", "swarm traits"),
        ] {
            text.extend(self.has_subtype(subtype).then(|| format!("; {implied}")));
        }
        let mut left = specials::read(&text, &mut self.keys);
        self.ignored.extend(left.ignored);
        left.harmless.sort();
        if !left.harmless.is_empty() {
            self.notes.push(format!("no bearing on a fight: {}", left.harmless.join(", ")));
        }
        if let Some(immune) = &mut self.keys.immune {
            immune.sort();
            immune.dedup();
        }
        self.what_kills_it();
    }

    /// The line `regeneration 5` does not say what gets past it; the description does.
    fn what_kills_it(&mut self) {
        let described = self.lower(Field::RegenerationText);
        let Some(healing) = &mut self.keys.regeneration else { return };
        if !healing.lethal_energy.is_empty() || !healing.lethal_weapons.is_empty() {
            return;
        }
        if let Some(sentence) = described.split('.').next().filter(|sentence| !sentence.is_empty())
        {
            let words = || sentence.split(|c: char| !c.is_alphabetic());
            let weapons =
                ["bludgeoning", "slashing", "piercing", "silver", "good", "evil", "adamantine"];
            let named =
                weapons.into_iter().filter(|kind| words().any(|word| word.starts_with(kind)));
            healing.lethal_weapons = named.map(|kind| vec![kind.to_owned()]).collect();
            let kinds = Immunity::ENERGY.map(|(_, kind)| kind).into_iter();
            healing.lethal_energy =
                kinds.filter(|kind| words().any(|word| word == kind.name())).collect();
            return;
        }
        match (self.keys.kind.and_then(|kind| kind.name), &self.keys.dr) {
            (Some("outsider"), Some(dr)) => healing.lethal_weapons = dr.passed_by.clone(),
            _ => {
                let immune = Immunities::of(self.keys.immune.as_deref().unwrap_or_default()).energy;
                healing.lethal_energy = [Energy::Fire, Energy::Acid]
                    .into_iter()
                    .filter(|kind| !immune.contains(kind))
                    .collect();
            }
        }
        self.notes.push(format!(
            "the stat block does not say what can kill it: taken as regeneration {healing}"
        ));
    }

    pub fn skills_and_feats(&mut self) {
        let skills = self.lower(Field::Skills);
        let skill = |name| {
            number_after(&skills, &[name])
                .filter(|bonus| BONUS.contains(bonus))
                .map(|bonus| bonus as i16)
        };
        (self.keys.heal, self.keys.concentration) = (skill("heal"), skill("concentration"));
        self.keys.balance = skill("balance");
        let feats = self.lower(Field::Feats);
        let feats = split_outside_brackets(&feats, &[',']);
        // A trailing B marks a bonus feat.
        let unplayed: Vec<_> = TACTICS
            .into_iter()
            .filter(|feat| feats.iter().any(|own| own.trim_end_matches('b') == *feat))
            .collect();
        if !unplayed.is_empty() {
            self.notes.push(format!("feats that it does not use: {}", unplayed.join(", ")));
        }
    }
}
