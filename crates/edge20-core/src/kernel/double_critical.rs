//! House rule: two natural 20s strike the head, the torso or a limb.

use super::prelude::*;
use crate::rules::FateUse;
use crate::scenario::SaveKind;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    pub(super) fn double_critical(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        vectorised!({
            let rule = &self.plan.rules.double_critical;
            let lanes = lanes & body.status.lacks(status::DEAD);
            let vital = self
                .dice
                .die(purpose.of(Use::Location), lanes, Int::all(4))
                .at_most(rule.vital_faces);
            let dc = self.injury_dc(damage);
            let failed =
                self.fails_save(body, SaveKind::Fort, dc, purpose.of(Use::DoubleCritical), lanes);

            let slain =
                failed & vital & !self.spend_fate(&body.who, FateUse::Death, failed & vital);
            self.kill(body, slain, Cause::DoubleCritical);
            let severed = failed & !vital;
            self.tell(severed, &body.who, What::Maimed);
            body.status.add_bits(severed, status::MAIMED);
            self.knock_prone(body, if rule.prone_on_save { lanes & !vital } else { severed });
            self.bleed_at(body, Int::all(rule.bleed), lanes & vital & !slain | severed);
        })
    }
}
