//! From a scenario and a rule set to a plan.

use edge20_model::creature::{Activity, Creature, Rank, Rider, Side, Spell};
use edge20_model::input::Named;
use edge20_model::rules::Item;
use edge20_model::{Encounter, Result, Rules};

use super::conditions::bit;
use super::layout::status;
use super::{
    Conditions, Delayed, Divisors, Fighter, Infliction, Ladder, Layout, Numbers, Plan,
    PlannedRider, Ranks, table, traits,
};
use crate::lanes::Divisor;

/// More than any creature has to lose, and no more than fits a lane on top of what it has.
const MOST_HP_SHIFT: i16 = 20_000;

pub(super) struct Builder<'a> {
    pub rules: &'a Rules,
    /// With their items' effects added in.
    pub creatures: Vec<Creature>,
    pub layout: Layout,
    pub conditions: Conditions,
    pub delayed: Vec<Delayed>,
    pub riders: Vec<(usize, Rider, PlannedRider)>,
    pub after_rage: i16,
}

impl Plan {
    pub fn new(scenario: &Encounter, rules: &Rules) -> Result<Self> {
        let mut creatures = scenario.creatures.clone();
        let equipped = creatures.iter_mut().map(|creature| equip(creature, rules));
        let mut fighters = equipped.collect::<Result<Vec<_>>>()?;
        let mut builder = Builder {
            rules,
            layout: Layout::new(creatures.len()),
            conditions: Conditions::new(rules, &creatures)?,
            creatures,
            delayed: Vec::new(),
            riders: Vec::new(),
            after_rage: 0,
        };
        for (index, fighter) in fighters.iter_mut().enumerate() {
            builder.arm(index, fighter)?;
        }
        builder.conditions.finish(rules, &builder.creatures)?;
        for (index, fighter) in fighters.iter_mut().enumerate() {
            let flat_footed =
                if builder.creatures[index].uncanny_dodge { 0 } else { bit::DENIED_DEX };
            fighter.conditions = builder.conditions.starting_bits(index) | flat_footed;
            fighter.choices.iter_mut().for_each(|choice| builder.bind_tests(choice));
        }

        let (keys, numbers) = (&rules.keys, builder.numbers());
        builder.add_fate_and_regeneration();
        let mut plan = Self {
            rules: keys.clone(),
            ladder: Ladder::new(&keys.edge),
            divisors: Divisors {
                injury: Divisor::new(keys.injury.dc_divisor),
                stun: Divisor::new(keys.stun.divisor),
                bleeders: Divisor::new(keys.bleeders.divisor),
                bloodied: Divisor::new(keys.bloodied.divisor),
                dead: Divisor::new(keys.dying.dead_divisor),
                wake: Divisor::new(keys.dying.wake_divisor),
                hundred: Divisor::new(100),
            },
            party_size: builder.creatures.iter().filter(|c| c.side == Side::Party).count(),
            ranks: [Side::Party, Side::Foes].map(|side| {
                let creatures = &builder.creatures;
                let members = (0..creatures.len()).filter(|&c| creatures[c].side == side);
                let (back, front) = members.partition(|&c| creatures[c].rank == Rank::Back);
                Ranks { front, back }
            }),
            fighters,
            numbers,
            conditions: builder.conditions,
            delayed: builder.delayed,
            layout: builder.layout,
            after_rage: builder.after_rage,
            max_rounds: scenario.max_rounds,
            flanking: scenario.flanking,
            surprise: scenario.surprise,
            opening_rounds: scenario.opening_rounds,
        };
        plan.add_carries();
        Ok(plan)
    }
}

/// Its level, or else as many d8s as would give its hit points.
fn hit_dice(creature: &Creature) -> i16 {
    if creature.level > 0 {
        return creature.level;
    }
    let two_dice = 9 + 2 * (creature.con.unwrap_or(10) / 2 - 5);
    (2 * creature.hp / two_dice.max(2)).clamp(1, 1000)
}

/// Adds a creature's items to its numbers.
fn equip(creature: &mut Creature, rules: &Rules) -> Result<Fighter> {
    let find = |named: &Named| rules.item(&named.name).map_err(|error| error.at(&named.place));
    let unskilled = creature.not_proficient.iter().map(find).collect::<Result<Vec<_>>>()?;
    let mut items = creature.items.iter().map(find).collect::<Result<Vec<(&str, &Item)>>>()?;
    items.sort_by_key(|(name, _)| *name);
    items.dedup_by_key(|(name, _)| *name);
    items.retain(|(_, item)| item.enabled);
    for (name, item) in &items {
        creature.ac += item.ac;
        creature.flat_footed_ac += item.ac;
        creature.balance += item.armour_check;
        creature.keeps_weapon |= item.keeps_weapon;
        let clumsy = unskilled.iter().any(|(other, _)| other == name);
        for attack in creature.routine.iter_mut().chain(&mut creature.ranged_routine) {
            attack.bonus += if clumsy { item.armour_check } else { 0 };
            attack.bonus += if attack.two_handed { item.two_handed_attack } else { 0 };
            attack.wounding |= item.wounding && !attack.natural;
        }
        for action in creature.actions.iter_mut().filter(|_| clumsy) {
            if let Activity::Throw { bonus, .. }
            | Activity::Spell(Spell { touch: Some(bonus), .. }) = &mut action.activity
            {
                *bonus += item.armour_check;
            }
        }
    }
    let spell_failure = items.iter().map(|(_, item)| item.spell_failure).sum::<i16>();
    Ok(Fighter {
        name: creature.name.clone(),
        initiative: creature.initiative,
        target: creature.target,
        concentration: creature.concentration,
        spell_failure: if creature.arcane { spell_failure } else { 0 },
        footing: items.iter().any(|(_, item)| item.keeps_footing).then_some(creature.balance),
        leader: creature.leader,
        ..Fighter::default()
    })
}

impl Builder<'_> {
    fn arm(&mut self, index: usize, fighter: &mut Fighter) -> Result<()> {
        let creature = self.creatures[index].clone();
        fighter.same_initiative = (0..index)
            .filter(|&other| self.creatures[other].initiative == creature.initiative)
            .collect();
        fighter.routine = self.routine(index, &creature.routine)?;
        let melee = fighter.routine.first().filter(|swing| !swing.ranged);
        fighter.threatens_unless = melee.map(|swing| if swing.held { status::DISARMED } else { 0 });
        fighter.ranged_routine = match creature.routine.first() {
            Some(first) if first.ranged => fighter.routine.clone(),
            _ => self.routine(index, &creature.ranged_routine)?,
        };
        for action in &creature.actions {
            self.choice(index, fighter, action).map_err(|error| error.at(&action.place))?;
        }
        Ok(())
    }

    pub fn infliction(&mut self, named: Option<&Named>, rounds: i16) -> Result<Option<Infliction>> {
        let inflict = |named| {
            self.conditions.infliction(self.rules, &mut self.layout, &self.creatures, named, rounds)
        };
        named.map(inflict).transpose()
    }

    pub fn constitution_changes(&mut self) {
        if self.layout.con_change.is_none() {
            self.layout.con_change = Some(self.layout.field());
        }
    }

    fn numbers(&self) -> Numbers {
        let creatures = &self.creatures;
        let indices: Vec<_> = (0..creatures.len()).collect();
        let regeneration = |c: &Creature| c.regeneration.as_ref().map_or(0, |r| r.rate);
        Numbers {
            hp: table(creatures, |c| c.hp),
            con: table(creatures, |c| c.con.unwrap_or(10)),
            level: table(creatures, hit_dice),
            most_con_shift: table(creatures, |c| MOST_HP_SHIFT / hit_dice(c)),
            dex_to_ac: table(creatures, Creature::dex_to_ac),
            saves: [
                table(creatures, |c| c.fort),
                table(creatures, |c| c.reflex),
                table(creatures, |c| c.will),
            ],
            heal: table(creatures, |c| c.heal),
            fast_healing: table(creatures, |c| c.fast_healing),
            regeneration: table(creatures, regeneration),
            traits: table(&indices, |&index| self.traits(index)),
        }
    }

    fn traits(&self, index: usize) -> i16 {
        let c = &self.creatures[index];
        let holds_weapon = c.routine.iter().any(|attack| !attack.natural);
        let lost_dex = self.conditions.lasting(self.rules, index).iter().any(|c| c.loses_dex);
        let all = [
            (c.immune.criticals, traits::IMMUNE_TO_CRITICALS),
            (c.immune.stun, traits::IMMUNE_TO_STUN),
            (c.immune.flanking, traits::IMMUNE_TO_FLANKING),
            (c.dies_at_zero, traits::DIES_AT_ZERO),
            (holds_weapon && !c.keeps_weapon, traits::CAN_DROP_WEAPON),
            (c.evasion || c.improved_evasion, traits::EVASION),
            (c.improved_evasion, traits::IMPROVED_EVASION),
            (c.regeneration.is_some(), traits::REGENERATES),
            (c.con.is_none(), traits::NO_CONSTITUTION),
            (lost_dex, traits::LOST_DEX),
        ];
        all.iter().filter(|(has, _)| *has).map(|(_, bit)| bit).sum()
    }

    fn add_fate_and_regeneration(&mut self) {
        let fate = &self.rules.keys.fate;
        let earned = |c: &Creature| match (c.side, c.leader) {
            (Side::Party, None) => (c.level - fate.first_level + 1).max(0),
            _ => 0,
        };
        let points: Vec<_> = self.creatures.iter().map(|c| c.fate.unwrap_or(earned(c))).collect();
        if fate.enabled && points.iter().any(|&points| points > 0) {
            self.layout.fate = Some(self.layout.field_of(points));
        }
        if self.creatures.iter().any(|c| c.regeneration.is_some()) {
            self.layout.lethal = Some(self.layout.field());
        }
    }
}
