//! Between fights: healing and re-study.

use edge20_model::creature::Subject;
use edge20_model::notation::Dice;
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::member::{Member, stores};
use crate::plan::{Act, Numbers, Plan, PlannedTrigger};
use crate::rules::dying::awake_from;
use crate::rules::healing::Healing;

/// What can be had again and again heals all that it can.
const WITHOUT_LIMIT: i16 = i16::MAX;

/// When a caster re-studies.
#[derive(Clone, Copy, Debug)]
pub enum Policy {
    Below { percent: i16 },
    After { fights: usize },
}

/// A heal or a potion from somebody's action list.
struct Remedy {
    owner: usize,
    amount: Dice,
    /// Places among its owner's stores.
    spends: Vec<usize>,
    is_potion: bool,
    /// A heal that only its owner's own state sets off.
    is_personal: bool,
}

/// How a party spends the time between fights.
pub struct Rest<'a> {
    /// Any of the day's: the party is the same in all.
    plan: &'a Plan,
    /// In order of preference.
    remedies: Vec<Remedy>,
    heal_below: i16,
    policy: Policy,
    /// Re-studies that each caster has in a day.
    restudies: i16,
}

impl<'a> Rest<'a> {
    pub fn new(plan: &'a Plan, heal_below: i16, policy: Policy, restudies: i16) -> Self {
        let mut remedies = Vec::new();
        for (owner, fighter) in plan.fighters[..plan.party_size].iter().enumerate() {
            let stores = stores(plan, owner);
            for choice in &fighter.choices {
                let (Act::Heal(amount) | Act::Potion(amount)) = choice.act else { continue };
                let spends = (0..stores.len()).filter(|&at| choice.spends.contains(&stores[at]));
                let is_potion = matches!(choice.act, Act::Potion(_));
                let about = |wanted: &[Subject]| {
                    choice
                        .when
                        .iter()
                        .any(|trigger| matches!(trigger, PlannedTrigger::Is(who, _) if wanted.contains(who)))
                };
                let is_personal = !is_potion
                    && about(&[Subject::Me])
                    && !about(&[Subject::Ally, Subject::AnyOfUs]);
                let spends = spends.collect();
                remedies.push(Remedy { owner, amount, spends, is_potion, is_personal });
            }
        }
        // What is free goes first, potions last, and small heals are used before great ones.
        remedies.retain(|remedy| remedy.amount.highest() > 0);
        remedies.sort_by_key(|it| (!it.spends.is_empty(), it.is_potion, it.amount.highest()));
        Self { plan, remedies, heal_below, policy, restudies }
    }

    /// One trial's rest after `fights` fights.
    pub(super) fn take(
        &self,
        party: &mut [Member],
        trial: usize,
        fights: usize,
        dice: &mut Xoshiro256PlusPlus,
    ) {
        for (who, member) in party.iter_mut().enumerate() {
            let Numbers { fast_healing, regeneration, .. } = &self.plan.numbers;
            for (by, rate) in [(Healing::Fast, fast_healing), (Healing::Regeneration, regeneration)]
            {
                if rate.as_flattened()[who] > 0 && !member.dead[trial] {
                    member.heal(self.plan, who, trial, by, WITHOUT_LIMIT);
                }
            }
        }
        self.heal(party, trial, dice);
        if self.restudy(party, trial, fights) {
            self.heal(party, trial, dice);
        }
    }

    fn is_awake(&self, member: &Member, trial: usize) -> bool {
        !member.dead[trial] && member.hp[trial] >= awake_from(&self.plan.rules)
    }

    fn remedy_for(&self, party: &[Member], patient: usize, trial: usize) -> Option<&Remedy> {
        self.remedies.iter().find(|remedy| {
            let owner = &party[remedy.owner];
            // Anybody who is awake can hand a potion round.
            let givers = if remedy.is_potion { party } else { std::slice::from_ref(owner) };
            remedy.spends.iter().all(|&store| owner.stores[store][trial] > 0)
                && givers.iter().any(|giver| self.is_awake(giver, trial))
                && (!remedy.is_personal || remedy.owner == patient)
        })
    }

    /// Heals whoever has the smallest share of their hit points, for as long as anybody needs it.
    fn heal(&self, party: &mut [Member], trial: usize, dice: &mut Xoshiro256PlusPlus) {
        loop {
            let needy = party.iter().enumerate().filter_map(|(who, member)| {
                let most = member.max_hp(self.plan, who, trial);
                let share = (100 * i32::from(member.hp[trial])).div_euclid(most.into());
                let needs = !member.dead[trial] && share.max(0) < self.heal_below.into();
                Some((share, who, needs.then(|| self.remedy_for(party, who, trial))??))
            });
            let Some((_, who, remedy)) = needy.min_by_key(|needy| needy.0) else { return };
            for &store in &remedy.spends {
                party[remedy.owner].stores[store][trial] -= 1;
            }
            let Dice { count, sides, bonus } = remedy.amount;
            let rolled: i32 = (0..count).map(|_| dice.random_range(1..=i32::from(sides))).sum();
            let amount =
                if remedy.spends.is_empty() { WITHOUT_LIMIT } else { rolled as i16 + bonus };
            if amount > 0 {
                party[who].heal(self.plan, who, trial, Healing::Magical, amount);
            }
        }
    }

    /// Refills the slots of each caster whom the policy sends to its books. Charges stay spent.
    fn restudy(&self, party: &mut [Member], trial: usize, fights: usize) -> bool {
        let mut anybody = false;
        for (member, fighter) in party.iter_mut().zip(&self.plan.fighters) {
            let full = fighter.slots.iter().map(|&(_, cell)| self.plan.layout.start_of(cell));
            let slots = &member.stores[..fighter.slots.len()];
            let all: i32 = full.clone().map(i32::from).sum();
            let left: i32 = slots.iter().map(|slots| i32::from(slots[trial])).sum();
            let is_due = match self.policy {
                Policy::Below { percent } => 100 * left < i32::from(percent) * all,
                Policy::After { fights: every } => fights.is_multiple_of(every) && left < all,
            };
            if is_due && member.restudied[trial] < self.restudies && self.is_awake(member, trial) {
                for (slots, full) in member.stores.iter_mut().zip(full) {
                    slots[trial] = full;
                }
                member.restudied[trial] += 1;
                anybody = true;
            }
        }
        anybody
    }
}
