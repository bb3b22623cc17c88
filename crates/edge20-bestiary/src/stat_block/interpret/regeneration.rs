//! What gets past a creature's regeneration.

use edge20_model::creature::Regeneration;
use edge20_model::creature::abilities::Immunity;
use edge20_model::notation::Energy;

use super::Reader;
use crate::stat_block::block::{Field, excerpt};
use crate::stat_block::specials::weapon_kind;

/// Words of `good weapons and spells` that name no kind of damage.
const IDLE: &str = "weapon weapons spell spells effect effects damage attacks aligned \
    energy and or see below text special";

/// Adds the kinds in `acid, fire or good-aligned silvered weapons`, and gives the other words.
fn add_kinds(healing: &mut Regeneration, text: &str) -> Vec<String> {
    let text = text.replace("cold iron", "coldiron").replace("weapons and ", "weapons, ");
    let (text, mut other) = (text.replace(" or ", ", "), Vec::new());
    let mut by_spell = Vec::new();
    for choice in text.split([',', ';', '/']) {
        let mut all_of = Vec::new();
        for word in choice.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            match (Energy::named(word), weapon_kind(word)) {
                (Some(kind), _) if !healing.lethal_energy.contains(&kind) => {
                    healing.lethal_energy.push(kind)
                }
                (_, Some(kind)) => all_of.push(kind.to_owned()),
                (None, None) if !IDLE.split(' ').any(|idle| idle == word) => {
                    other.push(word.into())
                }
                _ => {}
            }
        }
        // No spell of ours has an alignment.
        let is_spell =
            ["spell", "effect"].iter().any(|it| choice.contains(it)) && !choice.contains("weapon");
        let list = if is_spell { &mut by_spell } else { &mut healing.lethal_weapons };
        list.extend((!all_of.is_empty() && !list.contains(&all_of)).then_some(all_of));
    }
    if healing.lethal_weapons.is_empty() && text.contains("weapon") {
        healing.lethal_weapons = by_spell;
    }
    other
}

fn names_any(healing: &Regeneration) -> bool {
    !healing.lethal_energy.is_empty() || !healing.lethal_weapons.is_empty()
}

impl Reader<'_> {
    /// `stated` follows its rate in the stat block. Without that, the description may say.
    pub fn what_kills_it(&mut self, stated: &str) {
        let Some(mut healing) = self.keys.regeneration.take() else { return };
        let other = add_kinds(&mut healing, stated);
        let described = self.lower(Field::RegenerationText);
        let sentence = described.split('.').next().unwrap_or("");
        if !other.is_empty() {
            self.unread(format!("`{}` in its regeneration", excerpt(&other.join(" "))));
        } else if !names_any(&healing) && !sentence.contains("no form of") && stated != "-" {
            let is_plain =
                !["except", " not ", "other than"].iter().any(|it| sentence.contains(it));
            // Only the kinds count, and not the name of a fire giant.
            let name = self.lower(Field::Name);
            let kinds = if name.is_empty() { sentence.into() } else { sentence.replace(&name, "") };
            add_kinds(&mut healing, &kinds);
            if !names_any(&healing) {
                self.usual_kinds(&mut healing);
                self.guess(format!(
                    "the stat block does not say what can kill it: taken as regeneration {healing}"
                ));
            } else if !is_plain {
                self.guess(format!("its description is taken as regeneration {healing}"));
            }
        }
        self.keys.regeneration = Some(healing);
    }

    fn usual_kinds(&self, healing: &mut Regeneration) {
        match (self.keys.kind.and_then(|kind| kind.name), &self.keys.dr) {
            (Some("outsider"), Some(dr)) => healing.lethal_weapons = dr.passed_by.clone(),
            _ => {
                let immune = self.keys.immune.as_deref().unwrap_or_default();
                let usual = [Energy::Fire, Energy::Acid].into_iter();
                healing.lethal_energy =
                    usual.filter(|&kind| !immune.contains(&Immunity::Energy(kind))).collect();
            }
        }
    }
}
