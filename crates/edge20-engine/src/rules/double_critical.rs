//! House rule: two natural 20s strike the head, the torso or a limb, and call for a Fortitude save.
//! Failing it kills at a vital spot; elsewhere it takes the limb, and the victim falls. Whoever
//! survives a vital hit or loses a limb bleeds heavily.

use edge20_model::creature::SaveKind;
use edge20_model::rules::FateUse;

use super::prelude::*;

impl<L: Lanes, R: Roller<L>, S: Shape> Fight<'_, L, R, S> {
    #[inline(always)]
    pub(super) fn double_critical(
        &mut self,
        body: &mut Body<L>,
        damage: Int<L>,
        purpose: Purpose,
        lanes: Mask<L>,
    ) {
        apart!(body, {
            let rule = &self.plan.rules.double_critical;
            let lanes = lanes
                & damage.above(0)
                & body.is_alive()
                & !body.has_trait(traits::NO_CONSTITUTION);
            let location = self.dice.die(purpose.of(Use::Location), lanes, Int::all(4));
            let (vital, dc) = (location.at_most(rule.vital_faces), self.injury_dc(damage));
            let failed =
                self.fails_save(body, SaveKind::Fort, dc, purpose.of(Use::DoubleCritical), lanes);

            let slain =
                failed & vital & !self.spend_fate(&body.who, FateUse::Death, failed & vital);
            self.kill(body, slain, Cause::DoubleCritical);
            let severed = failed & !vital;
            self.tell(severed, &body.who, What::Maimed);
            body.mark(severed, status::MAIMED);
            self.knock_prone(body, if rule.prone_on_save { lanes & !vital } else { severed });
            self.bleed_at(body, Int::all(rule.bleed), lanes & vital & !slain | severed);
        })
    }
}
