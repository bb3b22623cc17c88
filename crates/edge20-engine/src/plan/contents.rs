//! What a plan holds beyond weapons and plain rounds.
//!
//! Each `let` here names every field, so a new one does not compile until it is placed.

use super::{Fighter, Numbers, Plan, Swing, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub actions: bool,
    pub riders: bool,
    pub fast_healing: bool,
    /// Anything else that `machine/extras.rs` hides from a plain fight.
    others: bool,
}

impl Contents {
    pub fn of(plan: &Plan) -> Self {
        let Plan {
            rules: _,
            ladder: _,
            divisors: _,
            party_size: _,
            ranks: _,
            max_rounds: _,
            flanking: _,
            after_rage: _,
            fighters,
            numbers,
            conditions,
            delayed,
            layout,
            surprise,
            opening_rounds,
        } = plan;
        let Numbers {
            hp: _,
            con: _,
            level: _,
            most_con_shift: _,
            dex_to_ac: _,
            saves: _,
            heal: _,
            traits: _,
            regeneration,
            fast_healing,
        } = numbers;
        let mut contents = Self {
            riders: !delayed.is_empty(),
            fast_healing: [*fast_healing, *regeneration] != [Table::default(); 2],
            others: !layout.extras.is_empty()
                || !conditions.timed.is_empty()
                || surprise.is_some()
                || *opening_rounds > 0,
            ..Self::default()
        };
        fighters.iter().for_each(|fighter| contents.add_fighter(fighter));
        contents
    }

    fn add_fighter(&mut self, fighter: &Fighter) {
        let Fighter {
            name: _,
            initiative: _,
            same_initiative: _,
            target: _,
            threatens_unless: _,
            conditions: _,
            concentration: _,
            spell_failure: _,
            leader: _,
            slots: _,
            routine,
            ranged_routine,
            choices,
            footing,
            trade,
        } = fighter;
        self.actions |= !choices.is_empty();
        self.others |= footing.is_some() || trade.is_some();
        routine.iter().chain(ranged_routine).for_each(|swing| self.add_swing(swing));
    }

    fn add_swing(&mut self, swing: &Swing) {
        let Swing {
            name: _,
            bonus: _,
            ranged: _,
            held: _,
            two_handed: _,
            power_attack: _,
            wounding: _,
            has_burst: _,
            always_carries: _,
            rays: _,
            immune: _,
            half_energy,
            ac: _,
            threat: _,
            damage: _,
            resistance: _,
            energy_resistances: _,
            splash: _,
            is_weapon,
            save,
            inflicts,
            riders,
        } = swing;
        self.riders |= !riders.is_empty() || inflicts.is_some();
        self.others |= !is_weapon || save.is_some() || *half_energy;
    }

    /// Whether more than weapons can change a creature. If not, one who is stable never wakes,
    /// and a side with nobody dying or bleeding has nothing left to do.
    pub fn beyond_weapons(self) -> bool {
        self.actions || self.riders || self.fast_healing
    }

    pub fn is_plain(self) -> bool {
        self == Self::default()
    }
}
