//! Taking a hit, bleeding and dying.

use super::conditions::{BLOODIED, HELPLESS, PRONE, STUNNED};
use super::fight::{Life, Trial};
use super::tally::Cause;

#[derive(Clone, Copy, Default)]
pub struct Hit {
    pub damage: i32,
    pub critical: bool,
    pub double_critical: bool,
    pub sneak: bool,
    pub wounding: bool,
}

impl Trial<'_> {
    pub fn take(&mut self, who: usize, hit: Hit) {
        let (keys, creature) = (self.keys, &self.creatures[who]);
        let dc = || keys.injury.dc_base + hit.damage / keys.injury.dc_divisor;
        self.lose(who, hit.damage, Cause::Hit);

        let alive = |trial: &Self| trial.states[who].life != Life::Dead;
        if hit.double_critical && keys.double_critical.enabled && alive(self) {
            self.double_critical(who, dc());
        }
        let at_risk = if keys.massive.enabled {
            creature.takes_criticals
        } else {
            !creature.sheet.dies_at_zero
        };
        if hit.damage >= keys.massive.threshold && at_risk && alive(self) {
            if !keys.massive.enabled {
                if !self.saves(who, keys.massive.srd_dc) {
                    self.fall(who, Some(Cause::MassiveDamage));
                }
            } else if !self.saves(who, dc()) {
                let excess = self.states[who].hp - keys.massive.hit_points;
                self.lose(who, excess.max(0), Cause::MassiveDamage);
            }
        }
        if self.states[who].life != Life::Conscious {
            return;
        }
        let heavy = hit.damage * keys.stun.divisor >= creature.sheet.hp;
        if heavy && keys.stun.enabled && creature.can_be_stunned && !self.saves(who, dc()) {
            let state = &mut self.states[who];
            state.conditions |= STUNNED;
            state.stunned_until = state.turns_begun + keys.stun.rounds;
            state.disarmed |= creature.can_drop_weapon;
            state.was_stunned = true;
        }
        let (rule, state) = (&keys.bleeders, &mut self.states[who]);
        let cuts = hit.critical || hit.sneak;
        if (cuts || hit.wounding) && rule.enabled && creature.takes_criticals && state.hp > 0 {
            let wound = (hit.damage / rule.divisor).max(rule.least).min(rule.most);
            let added = i32::from(cuts) * wound + i32::from(hit.wounding) * rule.wounding;
            state.bleeding = (state.bleeding + added).min(rule.cap);
        }
    }

    fn double_critical(&mut self, who: usize, dc: i32) {
        let rule = &self.keys.double_critical;
        let (vital, saved) = (self.dice.die(4) <= rule.vital_faces, self.saves(who, dc));
        if vital && !saved {
            return self.fall(who, Some(Cause::DoubleCritical));
        }
        let state = &mut self.states[who];
        if (vital || !saved) && state.hp > 0 {
            state.bleeding = rule.bleed.min(self.keys.bleeders.cap);
        }
        if !vital && (!saved || rule.prone_on_save) {
            state.conditions |= PRONE;
            state.was_maimed |= !saved;
        }
    }

    fn saves(&mut self, who: usize, dc: i32) -> bool {
        let gain = self.standing(who).fort;
        let need = dc - self.creatures[who].sheet.fort - gain.points;
        self.dice.d20(&self.keys.edge.attack_or_save(need, gain.steps)).success
    }

    fn set_hit_points(&mut self, who: usize, hp: i32) {
        let (rule, creature, state) =
            (&self.keys.bloodied, &self.creatures[who], &mut self.states[who]);
        let low = hp * rule.divisor <= creature.sheet.hp;
        let bloodied = low && rule.enabled && creature.takes_criticals;
        state.hp = hp;
        state.conditions = state.conditions & !BLOODIED | if bloodied { BLOODIED } else { 0 };
        let conscious = hp > 0 || hp == 0 && !self.keys.dying.enabled && creature.dead_at < 0;
        state.was_bloodied |= bloodied && conscious;
    }

    pub fn lose(&mut self, who: usize, points: i32, cause: Cause) {
        let hp = self.states[who].hp - points;
        self.set_hit_points(who, hp);
        if hp > 0 {
            return;
        }
        self.states[who].bleeding = 0;
        if hp <= self.creatures[who].dead_at {
            self.fall(who, Some(cause));
        } else if hp < 0 || self.keys.dying.enabled {
            self.fall(who, None);
        }
    }

    /// Makes it dead if there is a cause, and otherwise dying.
    fn fall(&mut self, who: usize, death: Option<Cause>) {
        let (creature, state) = (&self.creatures[who], &mut self.states[who]);
        if state.life == Life::Conscious {
            state.conditions |= HELPLESS | PRONE;
            state.disarmed |= creature.can_drop_weapon;
            (state.was_dropped, state.run, state.bleeding) = (true, 0, 0);
            self.conscious[creature.side] -= 1;
            if self.conscious[creature.side] == 0 {
                self.winner.get_or_insert(1 - creature.side);
            }
        }
        state.life = if death.is_some() { Life::Dead } else { Life::Dying };
        state.died_of = death;
    }

    pub fn dying_roll_or_bleed(&mut self, who: usize, rate_at_start: i32) {
        let state = &mut self.states[who];
        let bleed = state.bleeding.min(rate_at_start);
        if state.life == Life::Dying {
            self.dying_roll(who);
        } else if bleed > 0 {
            state.bled += bleed as u32;
            self.lose(who, bleed, Cause::Bleeding);
        }
    }

    fn dying_roll(&mut self, who: usize) {
        let (rule, creature, state) =
            (&self.keys.dying, &self.creatures[who], &mut self.states[who]);
        if !rule.enabled {
            if self.dice.die(100) <= rule.srd_stable_chance {
                state.life = Life::Stable;
            } else {
                self.lose(who, rule.loss, Cause::Dying);
            }
            return;
        }
        let roll = self.dice.die(20) + creature.con_modifier;
        if roll >= rule.wakes_from {
            state.life = Life::Conscious;
            state.conditions &= !HELPLESS;
            self.conscious[creature.side] += 1;
            self.set_hit_points(who, (creature.sheet.hp / rule.wake_divisor).max(1));
        } else if roll <= rule.worse_up_to {
            state.run = 0;
            self.lose(who, rule.loss, Cause::Dying);
        } else {
            state.run += 1;
            if state.run >= rule.stable_after {
                state.life = Life::Stable;
            }
        }
    }
}
