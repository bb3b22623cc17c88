//! Action lists, with their names resolved and their uses given cells.

use edge20_model::creature::{Action, Activity, Subject, Test, Trade, Trigger};
use edge20_model::input::{Named, nearest};
use edge20_model::notation::Dice;
use edge20_model::{Error, Result, Rules};

use super::build::Builder;
use super::conditions::{Lasts, resolve};
use super::{Cell, CreatureSet, Fighter, MOST_CREATURES, Swing};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub when: Vec<PlannedTrigger>,
    /// Its uses and its spell slots, where it has either.
    pub spends: Vec<Cell>,
    pub spell_level: Option<i16>,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlannedTrigger {
    Round { from: i16, to: i16 },
    FoesUp { from: i16, to: i16 },
    Is(Subject, StateTest),
}

/// What a trigger asks of a creature.
#[derive(Clone, Debug, PartialEq)]
pub enum StateTest {
    Dying,
    Down,
    Bloodied,
    Bleeds {
        at_least: i16,
    },
    Hurt {
        percent: i16,
    },
    /// `always` are the creatures that have the condition all fight.
    Has {
        name: String,
        bits: i16,
        always: CreatureSet,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    Attack,
    Aim {
        aiming: i16,
    },
    FightDefensively {
        defensive: i16,
    },
    PowerAttack(Trade),
    FinishOff,
    CoupDeGrace,
    FirstAid,
    Heal(Dice),
    Potion(Dice),
    /// A spell or a flask.
    Cast {
        swing: Box<Swing>,
        targets: usize,
        wasted: Wasted,
    },
    Rage {
        rounds: i16,
    },
}

/// The foes on whom a spell or flask would do nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Wasted {
    /// Those whom its damage cannot hurt.
    pub unhurt: CreatureSet,
    /// Of those, it is still worth casting on one who does not show its condition.
    pub condition: Option<StateTest>,
}

impl Wasted {
    fn of(swing: &Swing) -> Self {
        let sneak = swing.damage.sneak.filter(|_| swing.bonus.is_some()).map_or(0, Dice::highest);
        let most = swing.damage.weapon.map_or(0, |weapon| (weapon.dice.highest() + sneak).max(1));
        let proof = |creature: usize| {
            let stopped = i32::from(swing.resistance.reduction.as_flattened()[creature]);
            stopped >= most.min(i16::MAX.into()) && !(swing.half_energy && most > 0)
        };
        Self {
            unhurt: CreatureSet::of(proof, MOST_CREATURES),
            condition: swing.inflicts.as_ref().map(|infliction| has(infliction.name.clone())),
        }
    }
}

fn has(name: String) -> StateTest {
    StateTest::Has { name, bits: 0, always: CreatureSet::default() }
}

impl Builder<'_> {
    /// Adds the action to the fighter's list, unless the rule set has switched it off.
    pub(super) fn choice(
        &mut self,
        owner: usize,
        fighter: &mut Fighter,
        action: &Action,
    ) -> Result<()> {
        let when =
            action.when.iter().map(|trigger| self.trigger(trigger)).collect::<Result<_>>()?;
        let Some(act) = self.act(owner, fighter, action)? else { return Ok(()) };
        let slots = self.creatures[owner].slots;
        let slot = action.cost.spell_level.filter(|_| slots != [0; 10]).map(|level| {
            if !fighter.slots.iter().any(|slot| slot.0 == level) {
                fighter.slots.push((level, self.layout.cell(slots[level as usize])));
            }
            fighter.slots.iter().find(|slot| slot.0 == level).expect("just added").1
        });
        fighter.choices.push(Choice {
            name: action.name.clone(),
            when,
            spends: action
                .cost
                .uses
                .map(|uses| self.layout.cell(uses))
                .into_iter()
                .chain(slot)
                .collect(),
            spell_level: action.cost.spell_level,
            act,
        });
        Ok(())
    }

    fn trigger(&self, trigger: &Trigger) -> Result<PlannedTrigger> {
        Ok(match *trigger {
            Trigger::Round { from, to } => PlannedTrigger::Round { from, to },
            Trigger::FoesUp { from, to } => PlannedTrigger::FoesUp { from, to },
            Trigger::Is(subject, ref test) => PlannedTrigger::Is(
                subject,
                match *test {
                    Test::Dying => StateTest::Dying,
                    Test::Down => StateTest::Down,
                    Test::Bleeds { at_least } => StateTest::Bleeds { at_least },
                    Test::Hurt { percent } => StateTest::Hurt { percent },
                    Test::Has(ref named) if named.name.eq_ignore_ascii_case("bloodied") => {
                        StateTest::Bloodied
                    }
                    Test::Has(ref named) => has(self.awaited(named)?),
                },
            ),
        })
    }

    /// The condition that a trigger waits for. One of a house rule that is off never comes.
    fn awaited(&self, named: &Named) -> Result<String> {
        let known =
            resolve(self.rules, named).or_else(|_| resolve(&Rules::built_in("house")?, named));
        known.map_err(|_| {
            let conditions = self.rules.keys.conditions.keys().map(String::as_str);
            let fix = match nearest(&named.name, conditions) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "a creature can be dying, down, bleeding, hurt or below half, or have a \
                    condition that `edge20 rules` lists"
                    .into(),
            };
            Error::new(format!("unknown trigger: `{}` is no state or condition", named.name))
                .with_fix(fix)
                .at(&named.place)
        })
    }

    fn act(&mut self, owner: usize, fighter: &mut Fighter, action: &Action) -> Result<Option<Act>> {
        let rules = self.rules;
        Ok(Some(match &action.activity {
            Activity::Attack => Act::Attack,
            Activity::Aim if !rules.keys.aim.enabled => return Ok(None),
            Activity::Aim => {
                Act::Aim { aiming: self.conditions.bit_for("aiming", Lasts::UntilNextTurn)? }
            }
            Activity::FightDefensively => Act::FightDefensively {
                defensive: self.conditions.bit_for("defensive", Lasts::UntilNextTurn)?,
            },
            Activity::PowerAttack(trade) => {
                fighter.trade.get_or_insert_with(|| self.layout.cell(0));
                Act::PowerAttack(*trade)
            }
            Activity::FinishOff => Act::FinishOff,
            Activity::CoupDeGrace => Act::CoupDeGrace,
            Activity::FirstAid => Act::FirstAid,
            Activity::Heal { amount } => Act::Heal(*amount),
            Activity::Potion { amount } => Act::Potion(*amount),
            Activity::Spell(spell) => {
                let swing = Box::new(self.spell(owner, &action.name, spell)?);
                Act::Cast { wasted: Wasted::of(&swing), swing, targets: spell.targets as usize }
            }
            Activity::Throw { item, bonus } => {
                let (name, found) =
                    rules.item(&item.name).map_err(|error| error.at(&item.place))?;
                let Some(flask) = &found.flask else {
                    return Err(Error::new(format!(
                        "{name} is not a flask, so it cannot be thrown"
                    ))
                    .with_fix("list it under `items` instead")
                    .at(&item.place));
                };
                if !found.enabled {
                    return Ok(None);
                }
                let swing = Box::new(self.flask(owner, name, flask, *bonus)?);
                Act::Cast { wasted: Wasted::of(&swing), swing, targets: 1 }
            }
            Activity::Rage { rounds } => {
                self.constitution_changes();
                self.after_rage = self.conditions.bit_for("fatigued", Lasts::Otherwise)?;
                if self.layout.rage_rounds.is_none() {
                    self.layout.rage_rounds = Some(self.layout.field());
                }
                let con = self.creatures[owner].con.unwrap_or(10) + rules.keys.rage.constitution;
                Act::Rage { rounds: rounds.unwrap_or(rules.keys.rage.rounds + con / 2 - 5).max(1) }
            }
        }))
    }

    /// Points each condition test at its bits, once all of them have been handed out.
    pub(super) fn bind_tests(&self, choice: &mut Choice) {
        let tests = choice.when.iter_mut().filter_map(|trigger| match trigger {
            PlannedTrigger::Is(_, test) => Some(test),
            _ => None,
        });
        let inflicted = match &mut choice.act {
            Act::Cast { wasted, .. } => wasted.condition.as_mut(),
            _ => None,
        };
        for test in tests.chain(inflicted) {
            if let StateTest::Has { name, bits, always } = test {
                *bits = self.conditions.bits_named(name);
                let bears = |creature| self.conditions.always_has(creature, name);
                *always = CreatureSet::of(bears, self.creatures.len());
            }
        }
    }
}
