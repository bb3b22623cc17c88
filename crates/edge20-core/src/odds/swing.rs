//! One swing, with both creatures' conditions worked out.

use super::account::{Account, Source, Stack};
use super::faces::{self, Chances};
use super::words::{listed, signed};
use super::{AttackRequest, modest};
use crate::kernel::bulk::Standing;
use crate::kernel::d20::Ladder;
use crate::kernel::sneak;
use crate::lanes::{Int, Mask};
use crate::notation::{Attack, AttackLine, Dice, Routine, plain};
use crate::rules::{Keys, Mode, Roll};
use crate::{Error, Result, Rules};

/// A request, parsed and checked.
pub(super) struct Matchup<'a> {
    keys: &'a Keys,
    pub routine: Routine,
    /// True when no swing has any damage, as with a bare bonus.
    pub bare: bool,
    pub ac: i16,
    /// What the defender's AC loses with its Dexterity.
    dexterity: Option<i16>,
    edge: i16,
    sneak: Option<Dice>,
    attacker: Stack<'a>,
    defender: Stack<'a>,
    notes: Vec<String>,
}

pub(super) struct Swing<'a> {
    pub standing: Standing<'a>,
    pub account: Account,
}

impl<'a> Matchup<'a> {
    pub fn new(rules: &'a Rules, request: &AttackRequest) -> Result<Self> {
        let mut notes = Vec::new();
        let mut routine = match bare_bonus(&request.attack)? {
            Some(bonus) => vec![Attack { bonus, threat: 20, multiplier: 2, ..Attack::default() }],
            None => chosen_routine(request, &mut notes)?,
        };
        routine.iter_mut().for_each(|attack| attack.ranged |= request.ranged);
        let ac = modest("the AC", request.ac)?;
        let flat_footed = request.flat_footed_ac.map(|ac| modest("the flat-footed AC", ac));
        Ok(Self {
            keys: &rules.keys,
            bare: routine.iter().all(|attack| !attack.deals_damage && attack.energy.is_empty()),
            routine,
            ac,
            dexterity: flat_footed.transpose()?.map(|flat_footed| ac - flat_footed),
            edge: modest("the edge", request.edge)?,
            sneak: request.sneak.as_deref().map(str::parse).transpose()?,
            attacker: Stack::new(rules, &request.attacker, &mut notes)?,
            defender: Stack::new(rules, &request.defender, &mut notes)?,
            notes,
        })
    }

    pub fn swing<'s>(&self, ladder: &Ladder, attack: &'s Attack) -> Swing<'s> {
        let Self { keys, attacker, defender, .. } = self;
        let ranged = attack.ranged;
        let mut account = Account { notes: self.notes.clone(), ..Account::default() };
        account.sources.extend(attacker.sources(keys, Roll::Attack { ranged }, ""));
        account.sources.extend(defender.sources(keys, Roll::Against { ranged }, "target "));
        let lost_dex = defender.conditions().any(|condition| condition.loses_dex);
        if lost_dex {
            self.lose_dexterity(&mut account);
        }
        account.add_edge(keys, self.edge);
        let bare_need = i32::from(self.ac) - i32::from(attack.bonus);
        let challenge = account.settle(keys, ladder, bare_need, true);

        let own = attacker.conditions().map(|condition| condition.own_miss_chance);
        let miss_chances = own.chain(defender.conditions().map(|condition| condition.miss_chance));
        let miss_chance = miss_chances.max().unwrap_or(0);
        let exposed = Mask::all(lost_dex || !ranged && attacker.has("flanking"));
        let sneaks = sneak::applies(keys, challenge.edge, exposed, Int::all(miss_chance)).any();
        let points = attacker.conditions().map(|condition| condition.damage(ranged));
        let standing = Standing {
            attack,
            need: challenge.need.first(),
            steps: challenge.edge.first(),
            miss_chance,
            damage_points: points.fold(0, i16::saturating_add),
            sneak: self.sneak.filter(|_| sneaks),
        };
        self.remark(&standing, &mut account.notes);
        Swing { standing, account }
    }

    fn lose_dexterity(&self, account: &mut Account) {
        match (self.keys.edge.mode, self.dexterity) {
            (Mode::Off, Some(points)) => account.sources.push(Source {
                name: "flat-footed AC".into(),
                steps: 0,
                points: points.into(),
            }),
            (Mode::Off, None) => account
                .notes
                .push("The target has lost its Dexterity, but no flat-footed AC was given.".into()),
            (_, Some(_)) => account
                .notes
                .push("With edge on, losing Dexterity leaves the target's AC as it is.".into()),
            (_, None) => {}
        }
    }

    fn remark(&self, standing: &Standing, notes: &mut Vec<String>) {
        let Standing { attack, miss_chance, damage_points, sneak, .. } = *standing;
        if miss_chance > 0 {
            notes.push(format!("A miss chance takes {miss_chance}% of the hits."));
        }
        if self.bare {
            let threat = attack.threat;
            notes.push(format!("The attack has no damage to count, and threatens from {threat}."));
        } else if damage_points != 0 {
            notes.push(format!("Conditions add {} to damage.", signed(damage_points)));
        }
        if self.sneak.is_some() {
            let applies = if sneak.is_some() { "applies" } else { "does not apply" };
            notes.push(format!("Sneak attack {applies}."));
        }
        if attack.touch {
            notes.push("This is a touch attack: the AC given is taken as touch AC.".into());
        }
        if !attack.ignored.is_empty() {
            notes.push(format!("Not counted: {}.", listed(&attack.ignored)));
        }
        if self.attacker.conditions().any(|condition| condition.no_actions) {
            notes.push("In a fight, this attacker could not act at all.".into());
        }
    }
}

impl Swing<'_> {
    /// The swing's chances, were the target's AC higher by `harder`.
    pub fn chances(&self, keys: &Keys, ladder: &Ladder, harder: i32) -> Chances {
        let Standing { attack, need, steps, miss_chance, .. } = self.standing;
        let challenge = faces::challenge(ladder, i32::from(need) + harder, steps.into(), true);
        faces::attack(keys, ladder, &challenge, attack.threat, miss_chance)
    }
}

/// Such as `+1 longsword +9 melee`.
pub(super) fn title(attack: &Attack) -> String {
    let reach = if attack.ranged { "ranged" } else { "melee" };
    format!("{} {:+} {reach}", attack.name, attack.bonus).trim().into()
}

fn bare_bonus(text: &str) -> Result<Option<i16>> {
    let bonus = plain(text).parse().ok();
    bonus.map(|bonus| modest("the attack bonus", bonus)).transpose()
}

/// The line's first alternative, or its first ranged one when a ranged attack is asked for.
fn chosen_routine(request: &AttackRequest, notes: &mut Vec<String>) -> Result<Routine> {
    let line = request.attack.parse::<AttackLine>()?.all_rolled()?;
    let routine = line.routine(request.ranged);
    let Some(first) = routine.first() else {
        return Err(Error::new(format!("`{}` has no attack roll", request.attack)).with_fix(
            "give a bonus such as +7, or a line such as \"longsword +7 melee (1d8+3)\"",
        ));
    };
    if line.alternatives.len() > 1 {
        notes.push(format!("Of the line's alternatives, the one with {} is used.", title(first)));
    }
    Ok(routine)
}
