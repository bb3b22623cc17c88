//! First aid, until nobody is dying or bleeding.

use super::fight::{Life, Trial};

impl Trial<'_> {
    pub fn aftermath(&mut self, next: usize) {
        let (size, rounds) = (self.order.len(), self.keys.aftermath.rounds);
        // The rest of the deciding round is not one of the aftermath's own.
        let turns = if rounds == 0 { 0 } else { size - next + size * rounds };
        for place in (0..size).cycle().skip(next).take(turns) {
            if !self.states.iter().any(|state| state.life == Life::Dying || state.bleeding > 0) {
                break;
            }
            self.turn(self.order[place].1, false);
        }
    }

    pub fn first_aid(&mut self, who: usize) {
        let (allies, states) = (&self.creatures[who].allies, &self.states);
        let dying = allies.clone().find(|&ally| states[ally].life == Life::Dying);
        let bleeding = allies.clone().filter(|&ally| states[ally].bleeding > 0);
        let patient = dying.or_else(|| bleeding.min_by_key(|&ally| -states[ally].bleeding));
        let Some(patient) = patient.filter(|_| states[who].hp > 0) else { return };
        let gain = self.standing(who).skill;
        let need = self.keys.first_aid.dc - self.creatures[who].sheet.heal - gain.points;
        if self.dice.d20(&self.keys.edge.check(need, gain.steps)).success {
            let state = &mut self.states[patient];
            state.bleeding = 0;
            if state.life == Life::Dying {
                state.life = Life::Stable;
            }
        }
    }
}
