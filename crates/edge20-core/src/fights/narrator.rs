//! Turns the kernel's events into sentences.

use super::Account;
use crate::kernel::d20::{Challenge, Kept};
use crate::kernel::dice::{Purpose, Roller, Use};
use crate::kernel::event::{Change, Event, What};
use crate::lanes::{Int, Mask, One};
use crate::notation::Dice;
use crate::plan::Plan;
use crate::plan::layout::result;
use crate::rules::Mode;

pub(super) struct Narrator<'a, R> {
    plan: &'a Plan,
    dice: R,
    lines: Vec<String>,
    accounts: Vec<Account>,
    /// Headings that wait until something happens under them.
    headings: [Option<String>; 2],
    round: i16,
    decided: bool,
    /// Who makes the next save or check, its bonus and its DC.
    check: (usize, i16, i16),
}

fn index(who: Int<One>) -> usize {
    who.first() as usize
}

fn label(used_for: Use) -> &'static str {
    match used_for {
        Use::Initiative => "initiative",
        Use::Tie => "tie-break",
        Use::Target => "choice of target",
        Use::Attack => "attack",
        Use::Reroll => "second chance",
        Use::MissChance => "miss chance",
        Use::Confirm => "confirmation",
        Use::Damage => "damage",
        Use::Sneak => "sneak attack",
        Use::Energy => "energy",
        Use::Rend => "rend",
        Use::Balance => "Balance check",
        Use::Location => "double critical's location",
        Use::DoubleCritical => "Fortitude save against the double critical",
        Use::Massive => "Fortitude save against massive damage",
        Use::Stun => "Fortitude save against stunning",
        Use::Dying => "dying roll",
        Use::Heal => "Heal check",
        Use::Healing => "healing",
        Use::Concentration => "Concentration check",
        Use::SpellFailure => "spell failure",
        Use::Save | Use::RiderSave => "save",
        Use::RiderDamage => "further damage",
        Use::ConDamage => "Constitution damage",
        Use::CoupDeGrace => "Fortitude save against the coup de grace",
    }
}

impl<'a, R> Narrator<'a, R> {
    pub fn new(plan: &'a Plan, dice: R) -> Self {
        let account = |fighter: &crate::plan::Fighter| Account {
            name: fighter.name.clone(),
            ..Account::default()
        };
        Self {
            plan,
            dice,
            lines: Vec::new(),
            accounts: plan.fighters.iter().map(account).collect(),
            headings: [Some("Initiative".into()), None],
            round: -1,
            decided: false,
            check: (0, 0, 0),
        }
    }

    pub fn finish(self) -> (Vec<String>, Vec<Account>) {
        (self.lines, self.accounts)
    }

    fn name(&self, who: usize) -> &'a str {
        &self.plan.fighters[who].name
    }

    fn say(&mut self, line: String) {
        self.lines.extend(self.headings.iter_mut().filter_map(Option::take));
        self.lines.push(format!("    {line}"));
    }

    /// A name with its conditions.
    fn describe(&self, who: usize, bits: Int<One>) -> String {
        let conditions = self.plan.conditions.names(who, bits.first());
        match conditions.is_empty() {
            true => self.name(who).into(),
            false => format!("{} ({})", self.name(who), conditions.join(", ")),
        }
    }

    fn d20(&mut self, used_for: Use, challenge: Challenge<One>, faces: [i16; 2], kept: Kept<One>) {
        let (edge, total, [first, second]) = (challenge.edge.first(), kept.total.first(), faces);
        let rolled = match self.plan.ladder.mode {
            _ if edge == 0 => first.to_string(),
            Mode::Ladder => {
                let offset = challenge.offset.first();
                format!("{first} and {second}{offset:+} at edge {edge:+}, keeps {total}")
            }
            _ => format!("{first}{:+} for edge {edge:+}, making {total}", total - first),
        };
        let natural = match kept.natural.first() {
            natural @ (1 | 20) if challenge.naturals => format!(" on a natural {natural}"),
            _ => String::new(),
        };
        let ((who, bonus, dc), need) = (self.check, challenge.need.first());
        let (name, what, success) = (self.name(who), label(used_for), kept.success.any());
        self.say(match used_for {
            Use::Initiative => format!("{name} rolls {rolled}; with {bonus:+}, {}", total + bonus),
            Use::Attack | Use::Reroll | Use::Confirm => {
                format!(
                    "  {what}: needs {need}, rolls {rolled}: {}{natural}",
                    if success { "hits" } else { "misses" }
                )
            }
            _ => format!(
                "  {name}'s {what} ({bonus:+}, DC {dc}): needs {need}, rolls {rolled}: {}{natural}",
                if success { "succeeds" } else { "fails" }
            ),
        });
    }

    fn befalls(&mut self, who: usize, what: What) {
        let account = &mut self.accounts[who];
        account.bloodied |= what == What::Bloodied;
        account.stunned |= what == What::Stunned;
        account.maimed |= what == What::Maimed;
        account.dropped |= matches!(what, What::Drops | What::Dies(_));
        let words = match what {
            What::Critical => "takes a critical hit",
            What::SneakAttack => "is open to a sneak attack",
            What::Rent => "is rent",
            What::Fumbles => "misses critically and is off-balance",
            What::DropsWeapon => "drops the weapon",
            What::FallsProne => "falls prone",
            What::Stands => "stands up",
            What::PicksUpWeapon => "picks the weapon up",
            What::Provokes => "provokes an attack of opportunity",
            What::Bloodied => "is bloodied",
            What::Stunned => "is stunned",
            What::Maimed => "loses a limb",
            What::Drops => "falls, unconscious and dying",
            What::Stable => "is stable",
            What::Wakes => "wakes",
            What::StopsBleeding => "stops bleeding",
            What::Evades => "evades it",
            What::LosesSpell => "loses the spell",
            What::SpendsFate => "spends a fate point",
            What::RageEnds => "stops raging and is fatigued",
            What::Gains(condition) => &format!("is now {condition}"),
            What::Suffers(rider) => &format!("is exposed to {rider}"),
            What::Dies(cause) => {
                (account.dead, account.died_of) = (true, Some(cause.key().into()));
                &format!("dies of {}", cause.words())
            }
        };
        let indent = if matches!(what, What::Stands | What::PicksUpWeapon | What::Provokes) {
            ""
        } else {
            "  "
        };
        self.say(format!("{indent}{} {words}", self.name(who)));
    }

    fn changes(&mut self, who: usize, what: Change, by: i16, to: i16) {
        let words = match what {
            Change::Damage { by: attacker } => {
                self.accounts[attacker].damage_dealt += i64::from(by);
                format!("takes {by} damage, down to {to} hp")
            }
            Change::Bleeds => {
                self.accounts[who].bleed_damage += i64::from(by);
                format!("bleeds {by}, down to {to} hp")
            }
            Change::Loses => format!("goes to {to} hp"),
            Change::Heals => format!("gains {by}, up to {to} hp"),
            Change::Bleeding => format!("is now bleeding {to} a round"),
            Change::Constitution => format!("has Constitution {to} ({by:+})"),
            Change::Trade => format!("trades {by} of attack for damage"),
        };
        self.say(format!("  {} {words}", self.name(who)));
    }

    fn turn(&mut self, round: i16, who: usize) {
        if round != self.round {
            self.round = round;
            self.headings[0] = Some(match round {
                _ if self.decided => format!("Aftermath, round {round}"),
                0 => "Surprise round".into(),
                _ => format!("Round {round}"),
            });
        }
        self.headings[1] = Some(format!("  {}'s turn", self.name(who)));
    }

    fn decided(&mut self, outcome: i16) {
        let rounds = outcome >> result::ROUNDS_SHIFT;
        self.lines.push(match outcome & result::DECIDED {
            result::PARTY_WINS => format!("The party wins in round {rounds}."),
            result::FOES_WIN => format!("The foes win in round {rounds}."),
            _ => format!("After round {rounds} it is a draw."),
        });
        (self.decided, self.round) = (true, -1);
    }
}

impl<R: Roller<One>> Roller<One> for Narrator<'_, R> {
    fn begin_turn(&mut self, key: [Int<One>; 3], round: Int<One>, creature: Int<One>) {
        self.dice.begin_turn(key, round, creature);
    }

    fn faces(
        &mut self,
        purpose: Purpose,
        lanes: Mask<One>,
        challenge: &Challenge<One>,
    ) -> [Int<One>; 2] {
        self.dice.faces(purpose, lanes, challenge)
    }

    fn roll(&mut self, purpose: Purpose, lanes: Mask<One>, dice: Dice) -> Int<One> {
        let total = self.dice.roll(purpose, lanes, dice);
        if lanes.any() && dice.count > 0 {
            self.say(format!("  {}: {dice} rolls {}", label(purpose.used_for), total.first()));
        }
        total
    }

    fn die(&mut self, purpose: Purpose, lanes: Mask<One>, sides: Int<One>) -> Int<One> {
        let face = self.dice.die(purpose, lanes, sides);
        if lanes.any() && sides.first() > 1 && purpose.used_for != Use::Tie {
            self.say(format!(
                "  {}: d{} rolls {}",
                label(purpose.used_for),
                sides.first(),
                face.first()
            ));
        }
        face
    }

    fn note(&mut self, lanes: Mask<One>, event: Event<One>) {
        if !lanes.any() {
            return;
        }
        match event {
            Event::Turn { round, who } => self.turn(round.first(), index(who)),
            Event::Attack { attacker, with, target, conditions: [own, theirs] } => {
                let (attacker, target) =
                    (self.describe(attacker, own), self.describe(index(target), theirs));
                self.say(format!("{attacker} attacks {target} with {with}"));
            }
            Event::Check { who, bonus, dc } => self.check = (index(who), bonus.first(), dc.first()),
            Event::D20 { used_for, challenge, faces, kept } => {
                self.d20(used_for, challenge, faces.map(Int::first), kept)
            }
            Event::LostToMissChance => self.say("  the hit is lost to the miss chance".into()),
            Event::Tends { patient } => {
                self.say(format!("first aid for {}", self.name(index(patient))))
            }
            Event::Does { who, action, to } => {
                let to = to.map_or(String::new(), |to| format!(", on {}", self.name(index(to))));
                self.say(format!("{}: {action}{to}", self.name(who)));
            }
            Event::Befalls { who, what } => self.befalls(index(who), what),
            Event::Changes { who, what, by, to } => {
                self.changes(index(who), what, by.first(), to.first())
            }
            Event::Decided { result } => self.decided(result.first()),
        }
    }
}
