//! A party meets foes that are named in a few words, as the fights of a day are.

use edge20_model::creature::CreatureKeys;
use edge20_model::encounter::ScenarioKeys;
use edge20_model::input::{Beside, FILE_LIMIT, Named, Placed};
use edge20_model::{Error, Result};

use crate::bestiary::written_out;
use crate::scenario::{look_up, scenario_source};
use crate::{Bestiary, BuiltIn, Party, Scenario};

/// The fight against `name`: creatures such as `2 ogres + orc`, or the foes of a scenario.
pub fn meet(party: &Party, name: &str, bestiary: &Bestiary, beside: &Beside) -> Result<Scenario> {
    let mut keys = foes(name, bestiary, beside)?;
    keys.name = Some(name.trim().into());
    keys.party.value.members.clone_from(&party.members);
    let mut scenario = keys.assemble(None)?;
    // A scenario drops the actions that its fight gives no occasion for. Their uses must still be
    // carried through it, so every fight keeps the whole list.
    let mut creatures = scenario.creatures.iter_mut();
    for Placed { value: keys, place } in &party.members {
        let actions = keys.build(place)?.actions;
        for creature in creatures.by_ref().take(keys.count.unwrap_or(1) as usize) {
            creature.actions.clone_from(&actions);
        }
    }
    Ok(Scenario(scenario))
}

/// Creatures of the bestiary; failing that, a scenario without its party.
fn foes(text: &str, bestiary: &Bestiary, beside: &Beside) -> Result<ScenarioKeys> {
    let mut keys = ScenarioKeys::default();
    let whole = group(text, bestiary).map(|only| vec![only]);
    match whole.or_else(|_| text.split('+').map(|part| group(part, bestiary)).collect()) {
        Ok(members) => keys.foes.value.members = members,
        Err(_) if text.to_lowercase().ends_with(".toml") || BuiltIn::named(text).is_ok() => {
            let source = scenario_source(text, beside)?;
            keys = ScenarioKeys::read(&source, FILE_LIMIT)?;
            keys.party = Placed::default();
            look_up(&mut keys, source.name(), beside.files)?;
        }
        Err(error) => return Err(error),
    }
    Ok(keys)
}

/// `Ogre`, `2 Ogre`, `2 ogres` or `2x Ogre`.
fn group(text: &str, bestiary: &Bestiary) -> Result<Placed<CreatureKeys>> {
    let text = text.trim();
    let counted = text.split_once(' ').and_then(|(count, name)| {
        let name = name.trim_start().trim_start_matches("x ").trim_start_matches("× ");
        Some((count.trim_end_matches(['x', '×']).parse::<u64>().ok()?, name))
    });
    let (count, name) = counted.unwrap_or((1, text));
    if !(1..64).contains(&count) {
        return Err(Error::new(format!("a fight takes 1 to 63 foes, not {count}")));
    }
    let singular = |&(plural, one): &(&str, &str)| {
        bestiary.find(&format!("{}{one}", name.strip_suffix(plural)?)).ok()
    };
    let plurals = [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")];
    let monster = bestiary.find(name).or_else(|e| plurals.iter().find_map(singular).ok_or(e))?;
    let from = Some(Named { name: monster.name().into(), ..Named::default() });
    let keys = CreatureKeys { from, count: Some(count as i16), ..CreatureKeys::default() };
    Ok(written_out(keys, Some(bestiary), "Foe")?.into())
}
