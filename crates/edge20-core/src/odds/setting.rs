//! An attack's setting: its maker and its target as creatures, for the rules that read their
//! numbers. Those are `[adjust]`, and the effects that change a hit's damage.

use std::sync::Arc;

use edge20_engine::plan::Plan;
use edge20_model::creature::Creature;
use edge20_model::effect::{Effect, Moment};
use edge20_model::formula::{OfCreature, Variable, Whose};
use edge20_model::input::{Named, fold, unknown};
use edge20_model::notation::Routine;

use super::AttackRequest;
use super::words::listed;
use crate::fights::unmatched::default_of;
use crate::{Error, MemoryFiles, Result, Rules, Scenario, Source};

const NAMES: [&str; 2] = ["attacker", "target"];

/// What `given` may set, besides `numbers.NAME`.
const KEYS: &str = "hp level size str dex con int wis cha armour natural_armour touch_ac fort reflex \
    will initiative immune effects";

pub(super) struct Setting {
    /// As the rules adjust them.
    pub attacker: Creature,
    pub target: Creature,
    /// Where any effect is counted.
    pub plan: Option<Arc<Plan>>,
    pub notes: Vec<String>,
}

/// Says which effects a figure leaves out.
pub(super) fn left_out<'a>(names: impl Iterator<Item = &'a String>) -> Option<String> {
    let names: Vec<_> = names.collect();
    let note = format!("Effects that only a fight can count are left out: {}.", listed(&names));
    (!names.is_empty()).then_some(note)
}

/// Which of the two a `given` is about, and its key.
fn subject(given: &str) -> Result<(usize, &str)> {
    let path = given.split_once('=').and_then(|(path, _)| path.split_once('.'));
    let who = path.and_then(|(who, _)| NAMES.iter().position(|name| *name == fold(who)));
    let (Some(who), Some((_, key))) = (who, path) else {
        return Err(Error::new(format!("`{given}` gives no number of the attacker or the target"))
            .with_fix("write it as in attacker.level=5 or target.hp=30"));
    };
    let key = key.trim();
    match key.starts_with("numbers.") || KEYS.split_whitespace().any(|it| it == key) {
        true => Ok((who, key)),
        false => Err(unknown("number that a formula reads", key, KEYS.split_whitespace())),
    }
}

fn two_creatures(request: &AttackRequest, routine: &Routine) -> Result<Scenario> {
    let (ac, flat_footed) = (request.ac, request.flat_footed_ac.unwrap_or(request.ac));
    let text = format!(
        "party = [{{ name = 'attacker', hp = 10000, ac = 10, attack = 'none' }}]
         foes = [{{ name = 'target', hp = 10000, ac = {ac}, flat_footed_ac = {flat_footed}, attack = 'none' }}]"
    );
    let blank = Scenario::parse(&Source::new("the attack", text), &MemoryFiles::default())?;
    let mut scenario = request.given.iter().try_fold(blank, |it, given| it.with(given))?;
    let creatures = &mut edge20_bestiary::encounter_mut(&mut scenario).creatures;
    creatures[0].routine = routine.clone();
    for (creature, names) in creatures.iter_mut().zip([&request.attacker, &request.defender]) {
        let names = names.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        creature.conditions =
            names.map(|name| Named { name: name.into(), ..Named::default() }).collect();
    }
    Ok(scenario)
}

impl Setting {
    /// None where the rules read nothing of the two. `swings` are counted as one round.
    pub fn new(
        rules: &Rules,
        request: &AttackRequest,
        routine: &Routine,
        swings: usize,
    ) -> Result<Option<Self>> {
        let given = request.given.iter().map(|it| subject(it)).collect::<Result<Vec<_>>>()?;
        if rules.keys.effects.is_empty()
            && rules.keys.adjust.changes().is_empty()
            && given.is_empty()
        {
            return Ok(None);
        }
        let scenario = two_creatures(request, routine)?;
        let has_hp = [0, 1].map(|who| given.contains(&(who, "hp")));
        let (mut counting, mut notes) = (rules.clone(), Vec::new());
        let (mut counted, mut others) = (Vec::new(), Vec::new());
        for (name, placed) in counting.keys.effects.iter_mut().filter(|it| it.1.value.enabled) {
            let effect = &mut placed.value;
            let bearer = bearer_of(effect);
            let lists =
                scenario.creatures[bearer].listed_effects.iter().any(|it| fold(it) == fold(name));
            let reason = match effect.damage_becomes {
                Some(_) if effect.everyone || lists => {
                    obstacle(rules, effect, bearer, has_hp, swings)?
                }
                Some(_) => Some(format!(
                    "only a creature that lists it has it ({}.effects={name})",
                    NAMES[bearer]
                )),
                None => {
                    others.push(name.clone());
                    effect.enabled = false;
                    continue;
                }
            };
            effect.enabled = reason.is_none();
            match reason {
                Some(reason) => notes.push(format!("The effect {name} is left out: {reason}.")),
                None if effect.has_other_results() => {
                    counted.push(format!("{name} (but not its other results)"))
                }
                None => counted.push(name.clone()),
            }
        }
        notes.extend(left_out(others.iter()));
        let [attacker, target] =
            <[Creature; 2]>::try_from(rules.keys.adjusted(&scenario.creatures)?)
                .map_err(|_| Error::new("an attack has one attacker and one target"))?;
        let mut setting = Self { attacker, target, plan: None, notes };
        setting.note_numbers(&counting, &scenario, has_hp)?;
        if !counted.is_empty() {
            setting
                .notes
                .insert(0, format!("Effects that the damage counts: {}.", listed(&counted)));
            setting.plan = Some(Arc::new(Plan::new(&scenario, &counting)?));
        }
        Ok(Some(setting))
    }

    /// What `[adjust]` has changed, and what was taken for the numbers that were not given.
    fn note_numbers(&mut self, rules: &Rules, written: &Scenario, has_hp: [bool; 2]) -> Result<()> {
        let changes = [
            ("the attack bonus", self.attacker.attack_bonus),
            ("the damage", self.attacker.damage_bonus),
            ("the AC", self.target.ac - written.creatures[1].ac),
            ("damage reduction", self.target.extra_dr),
        ];
        let changes =
            changes.iter().filter(|it| it.1 != 0).map(|(what, by)| format!("{what} by {by:+}"));
        if let changes @ [_, ..] = &changes.collect::<Vec<_>>()[..] {
            self.notes.push(format!("The rules adjust {}.", listed(changes)));
        }
        for (who, reads) in numbers_read(rules)?.into_iter().enumerate() {
            let name = NAMES[who];
            if !has_hp[who] && reads.contains(&"hp") {
                return Err(Error::new(format!(
                    "the rules read the {name}'s hit points, and none are given"
                ))
                .with_fix(format!("add --given {name}.hp=30")));
            }
            let unknown = written.creatures[who].not_given.iter().filter(|key| reads.contains(key));
            let unknown: Vec<_> = unknown.map(|key| format!("{key} {}", default_of(key))).collect();
            if !unknown.is_empty() {
                let unknown = listed(&unknown);
                self.notes
                    .push(format!("Formulas take {unknown} for the {name}; --given sets them."));
            }
        }
        Ok(())
    }
}

/// The keys of the attacker, and of the target, that bear on the attack under these rules.
fn numbers_read(rules: &Rules) -> Result<[Vec<&'static str>; 2]> {
    let (keys, mut formulas) = (&rules.keys, Vec::new());
    for (key, formula, _) in keys.adjust.changes() {
        if key.ends_with("_bonus") || key.ends_with("ac") || key == "extra_dr" {
            formulas.push((usize::from(!key.ends_with("_bonus")), keys.read_early(formula)?));
        }
    }
    for effect in keys.effects.values().map(|it| &it.value).filter(|it| it.enabled) {
        for formula in effect.formulas() {
            formulas.push((bearer_of(effect), formula.read(&effect.scope(keys))?));
        }
    }
    let mut reads = [Vec::new(), Vec::new()];
    while let Some((bearer, formula)) = formulas.pop() {
        for variable in formula.variables() {
            let Variable::Creature(whose, number) = variable else { continue };
            let who = bearer ^ usize::from(*whose == Whose::Other);
            match number {
                OfCreature::Fixed(number) => reads[who].push(number.key()),
                OfCreature::Hp | OfCreature::MaxHp => reads[who].push("hp"),
                OfCreature::Number(name) => {
                    formulas.push((who, keys.read_early(&keys.numbers[name])?))
                }
                _ => {}
            }
        }
    }
    Ok(reads)
}

/// A place in [`NAMES`].
fn bearer_of(effect: &Effect) -> usize {
    usize::from(effect.on == Some(Moment::Taking))
}

fn is_hp(variable: &Variable) -> bool {
    matches!(variable, Variable::Creature(_, OfCreature::Hp | OfCreature::MaxHp))
}

/// Why an effect that changes damage cannot be counted outside a fight.
fn obstacle(
    rules: &Rules,
    effect: &Effect,
    bearer: usize,
    has_hp: [bool; 2],
    swings: usize,
) -> Result<Option<String>> {
    let is_limited = effect.uses.is_some() || effect.per_round.is_some() || effect.once_each;
    if swings > 1 && is_limited {
        return Ok(Some("its uses tie the swings together".into()));
    }
    for formula in effect.formulas() {
        for variable in formula.read(&effect.scope(&rules.keys))?.variables() {
            match variable {
                Variable::Fight(_) => return Ok(Some("it reads the round or the sides".into())),
                Variable::Creature(whose, _) if is_hp(variable) => {
                    let who = bearer ^ usize::from(*whose == Whose::Other);
                    if !has_hp[who] {
                        return Ok(Some(format!(
                            "it reads hit points, and none are given (--given {}.hp=30)",
                            NAMES[who]
                        )));
                    }
                }
                _ => {}
            }
        }
    }
    Ok(None)
}
