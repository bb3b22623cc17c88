//! Choosing a target and attacking it.

use super::conditions::{FLANKING, OFF_BALANCE, PRONE};
use super::dice::{Pool, Rolled};
use super::fight::{Life, Trial};
use super::injury::Hit;
use super::keys::{ExtraDice, FirstRoll, Mode};
use super::roster::{Swing, Targeting};

impl Trial<'_> {
    pub fn choose_target(&mut self, who: usize, ranged: bool) -> usize {
        let (creatures, states) = (self.creatures, &self.states);
        let enemies = creatures[who].enemies.clone();
        let up = enemies.filter(|&foe| states[foe].life == Life::Conscious);
        let screened = !ranged && up.clone().any(|foe| !creatures[foe].in_back_rank);
        let mut in_reach = up.filter(|&foe| !(screened && creatures[foe].in_back_rank));
        let target = match creatures[who].sheet.target {
            Targeting::First => in_reach.next(),
            Targeting::Weakest => in_reach.min_by_key(|&foe| states[foe].hp),
            Targeting::Random => {
                let kept = in_reach.clone().find(|&foe| states[who].target == Some(foe as u8));
                kept.or_else(|| {
                    let face = self.dice.die(in_reach.clone().count() as i32);
                    in_reach.nth(face as usize - 1)
                })
            }
        };
        let target = target.expect("the fight is not over");
        self.states[who].target = Some(target as u8);
        target
    }

    fn threatens(&self, who: usize, target: usize) -> bool {
        let state = &self.states[who];
        state.target == Some(target as u8) && self.can_act(who) && {
            let first = &self.creatures[who].swings[0];
            !first.ranged && (first.natural || !state.disarmed)
        }
    }

    /// Takes the attacks of opportunity, and says whether the action goes ahead.
    pub fn provoke(&mut self, who: usize) -> bool {
        let creatures = self.creatures;
        for foe in creatures[who].enemies.clone() {
            if self.states[foe].has_opportunity && self.threatens(foe, who) {
                self.states[foe].has_opportunity = false;
                self.attack(foe, who, &creatures[foe].swings[0]);
                if self.states[who].life != Life::Conscious {
                    break;
                }
            }
        }
        self.can_act(who)
    }

    pub fn attack(&mut self, who: usize, target: usize, swing: &Swing) {
        let (keys, attacker, defender) = (self.keys, &self.creatures[who], &self.creatures[target]);
        let flanking = self.flanking
            && !swing.ranged
            && defender.can_be_flanked
            && attacker.allies.clone().any(|ally| ally != who && self.threatens(ally, target));
        let conditions = self.states[who].conditions | if flanking { FLANKING } else { 0 };
        let (mine, theirs) = (&attacker.standings[usize::from(conditions)], self.standing(target));
        let (reach, published) = (usize::from(swing.ranged), keys.edge.mode == Mode::Off);

        let flat_footed = defender.sheet.flat_footed_ac.filter(|_| published && theirs.loses_dex);
        let (own, given) = (mine.attack[reach], theirs.against[reach]);
        let need =
            flat_footed.unwrap_or(defender.sheet.ac) - swing.bonus - own.points - given.points;
        let roll = keys.edge.attack_or_save(need, own.steps + given.steps);
        let again = if keys.edge.on_confirm { roll } else { keys.edge.attack_or_save(need, 0) };
        self.attacks += 1;
        self.off_the_rng += u64::from(roll.is_off_the_rng());

        let first = self.dice.d20(&roll);
        if !first.success {
            if first.natural == 1 && keys.fumble.enabled {
                let second = self.dice.d20(&again);
                self.fumble(who, swing, need, second);
            }
            return;
        }
        let miss_chance = mine.own_miss_chance.max(theirs.miss_chance);
        if miss_chance > 0 && self.dice.die(100) <= miss_chance {
            return;
        }

        let mut hit = Hit { wounding: swing.wounding, ..Hit::default() };
        if first.natural >= swing.threat && defender.takes_criticals {
            let second = self.dice.d20(&again);
            hit.critical = second.success;
            hit.double_critical = second.natural == 20
                && (first.natural == 20 || keys.double_critical.first == FirstRoll::Threat);
        }
        let sneak = attacker.sneak.filter(|_| {
            let exposed = theirs.loses_dex || mine.flanking && !swing.ranged;
            let by_edge = roll.edge >= keys.sneak.always_from || exposed;
            defender.takes_criticals
                && match published {
                    true => exposed && miss_chance == 0,
                    false => by_edge && roll.edge > keys.sneak.never_from,
                }
        });
        hit.sneak = sneak.is_some();

        let weapon = self.weapon_damage(swing, hit.critical, mine.damage[reach]);
        let physical = (weapon + self.extra_damage(sneak, hit.critical)).max(1);
        hit.damage = (physical - defender.sheet.dr).max(0);
        hit.damage += self.extra_damage(swing.energy, hit.critical);
        if hit.damage > 0 {
            self.states[who].dealt += hit.damage as u32;
            self.take(target, hit);
        }
    }

    fn weapon_damage(&mut self, swing: &Swing, critical: bool, points: i32) -> i32 {
        let dice = swing.damage;
        if critical && self.keys.critical.enabled {
            let multiplied = dice.count * dice.sides + swing.enhancement;
            return multiplied * swing.multiplier + dice.bonus - swing.enhancement + points;
        }
        let times = if critical { swing.multiplier } else { 1 };
        (0..times).map(|_| self.dice.pool(dice) + points).sum()
    }

    fn extra_damage(&mut self, dice: Option<Pool>, critical: bool) -> i32 {
        let rule = &self.keys.critical;
        match dice {
            None => 0,
            Some(dice) if critical && rule.enabled && rule.extra_dice == ExtraDice::Max => {
                dice.highest()
            }
            Some(dice) => self.dice.pool(dice),
        }
    }

    fn fumble(&mut self, who: usize, swing: &Swing, need: i32, second: Rolled) {
        if second.success {
            return;
        }
        let (rule, state) = (&self.keys.fumble, &mut self.states[who]);
        state.conditions |= OFF_BALANCE | if second.natural == 1 { PRONE } else { 0 };
        state.off_balance_until = state.turns_begun + rule.rounds;
        if second.natural == 1 || need - second.value >= rule.drop_margin {
            state.disarmed |= !swing.natural && self.creatures[who].can_drop_weapon;
        }
    }
}
