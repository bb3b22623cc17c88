//! What a trial counts. A counter holds 15 bits, and carries over where the plan gives it a cell.

use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub fn count_dealt(&mut self, by: &Who<L>, damage: Int<L>) {
        self.count(by, creature::DEALT, self.plan.layout.dealt_carries, damage);
    }

    #[inline(always)]
    pub fn count_bled(&mut self, who: &Who<L>, loss: Int<L>) {
        self.count(who, creature::BLED, self.plan.layout.bled_carries, loss);
    }

    #[inline(always)]
    pub fn count_attack(&mut self, by: usize, lanes: Mask<L>, off_the_rng: Mask<L>, hit: Mask<L>) {
        let layout = &self.plan.layout;
        let (made, off) = (self.trial[trial::ATTACKS], self.trial[trial::OFF_THE_RNG]);
        let carries = layout.attack_carries;
        self.trial[trial::ATTACKS] = self.carry(made, carries.map(|c| c[0]), lanes.then(1));
        self.trial[trial::OFF_THE_RNG] =
            self.carry(off, carries.map(|c| c[1]), (lanes & off_the_rng).then(1));
        if let Some(by_side) = self.extra(layout.hits.as_ref()) {
            let [rolls, hits] = by_side[self.plan.side_of(by) as usize];
            *self.cell_mut(rolls) = self.cell(rolls).saturating_add(lanes.then(1));
            *self.cell_mut(hits) = self.cell(hits).saturating_add(hit.then(1));
        }
    }

    #[inline(always)]
    fn count(&mut self, who: &Who<L>, place: usize, carries: Option<Field>, amount: Int<L>) {
        for creature in who.candidates() {
            let (counter, amount) = (self.lines[creature][place], who.is(creature).then(amount));
            *self.cell_mut(Field::own(place).of(creature)) =
                self.carry(counter, carries.map(|field| field.of(creature)), amount);
        }
    }

    #[inline(always)]
    fn carry(&mut self, counter: Int<L>, carries: Option<Cell>, amount: Int<L>) -> Int<L> {
        let Some(carries) = self.extra(carries) else { return counter.saturating_add(amount) };
        *self.cell_mut(carries) += (counter + amount) >> 15;
        (counter + amount) & i16::MAX
    }
}
