//! One short fight from a few lines of TOML, and what came of it.

use edge20_engine::machine::dice::Use;
use edge20_engine::plan::Plan;
use edge20_model::input::{MemoryFiles, Source};

use super::script::Script;
use crate::fights::log::narrate;
use crate::fights::{self, Account, Figures, Log};
use crate::{Result, Rules, Run, Scenario};

/// A foe's weapon, which needs 15.
pub(super) const ARMED: &str = "attack = 'axe +0 melee (1d6)'";

/// A weapon that needs 10 and deals this much, on a critical hit too.
pub(super) fn blow(damage: i16) -> String {
    format!("attack = 'sword +5 melee ({damage}/19-20/x1)'")
}

/// Hero, Ally and Squire against Foe, Brute and Minion, who act in that order for one round.
/// Each has 40 hit points and AC 15, and is never flat-footed. The party's swords need 10 and
/// deal 1d8+2; the foes have no attack.
#[derive(Default)]
pub(super) struct Trial {
    rules: String,
    /// A rules file to lay on top.
    layer: String,
    terms: toml::Table,
    sides: [Vec<toml::Table>; 2],
    aftermath: bool,
    script: Script,
}

pub(super) fn under(rules: &str) -> Trial {
    Trial { rules: rules.into(), ..Trial::default() }.rounds(1)
}

fn table(keys: &str) -> toml::Table {
    let mut parsed: toml::Table = format!("keys = {{ {keys} }}").parse().unwrap();
    parsed.remove("keys").unwrap().try_into().unwrap()
}

impl Trial {
    fn add(mut self, side: usize, keys: &str) -> Self {
        let nth = self.sides[side].len();
        let name = [["Hero", "Ally", "Squire"], ["Foe", "Brute", "Minion"]][side][nth];
        let attack = ["sword +5 melee (1d8+2/19-20)", "none"][side];
        let initiative = 200 - 30 * (3 * side + nth);
        let mut creature = table(&format!(
            "name = '{name}', hp = 40, ac = 15, attack = '{attack}', initiative = {initiative}"
        ));
        creature.insert("uncanny_dodge".into(), true.into());
        creature.extend(table(keys));
        self.sides[side].push(creature);
        self
    }

    pub fn hero(self, keys: &str) -> Self {
        self.add(0, keys)
    }

    pub fn foe(self, keys: &str) -> Self {
        self.add(1, keys)
    }

    pub fn terms(mut self, keys: &str) -> Self {
        self.terms.extend(table(keys));
        self
    }

    pub fn rule(mut self, text: &str) -> Self {
        self.layer += &format!("{text}\n");
        self
    }

    pub fn rounds(self, rounds: i16) -> Self {
        self.terms(&format!("max_rounds = {rounds}"))
    }

    pub fn with_aftermath(self) -> Self {
        Self { aftermath: true, ..self }
    }

    /// The next results for this use: sums without their bonus, or the face of both d20s.
    pub fn dice(self, used_for: Use, faces: &[i16]) -> Self {
        faces.iter().fold(self, |trial, &face| trial.pair(used_for, [face; 2]))
    }

    pub fn pair(mut self, used_for: Use, faces: [i16; 2]) -> Self {
        self.script.queued.entry(used_for).or_default().push_back(faces);
        self
    }

    fn load(mut self) -> Result<(Scenario, Rules, Script)> {
        for side in [0, 1] {
            if self.sides[side].is_empty() {
                self = self.add(side, "");
            }
            self.terms.insert(["party", "foes"][side].into(), self.sides[side].clone().into());
        }
        let source = Source::new("trial.toml", &*self.terms.to_string());
        let rules = self.rules + if self.aftermath { "" } else { "+aftermath.rounds=0" };
        let scenario = Scenario::parse(&source, &MemoryFiles::default())?;
        let files = MemoryFiles::default().with("rule.toml", &self.layer);
        let rules = rules + if self.layer.is_empty() { "" } else { "+rule.toml" };
        Ok((scenario, Rules::load(&rules, &[], &files)?, self.script))
    }

    pub fn try_play(self) -> Result<Story> {
        let (scenario, rules, mut script) = self.load()?;
        let log = narrate(&Plan::new(&scenario, &rules)?, &mut script, [0; 3]);
        // Shown only when the test fails.
        println!("\n{}\n{}", rules.name(), log.lines.join("\n"));
        script.queued.retain(|_, faces| !faces.is_empty());
        assert!(script.queued.is_empty(), "dice were never rolled: {:?}", script.queued);
        Ok(Story { log, asked: script.asked, max_rounds: scenario.max_rounds as usize })
    }

    pub fn play(self) -> Story {
        self.try_play().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The same fight with real dice, on the vector lanes.
    pub fn sample(self, trials: u64) -> Figures {
        let (scenario, rules, _) = self.load().unwrap_or_else(|error| panic!("{error}"));
        let run = Run { trials: Some(trials), ..Run::default() };
        fights::fight(&scenario, &rules, &run).unwrap().figures
    }
}

pub(super) struct Story {
    pub log: Log,
    asked: Vec<(Use, i16, i16)>,
    max_rounds: usize,
}

impl Story {
    pub fn of(&self, name: &str) -> &Account {
        self.log.creatures.iter().find(|account| account.name == name).unwrap()
    }

    pub fn hp(&self, name: &str) -> i16 {
        self.of(name).hp
    }

    /// The damage that Hero dealt.
    pub fn dealt(&self) -> i64 {
        self.of("Hero").damage_dealt
    }

    pub fn died_of(&self, name: &str) -> Option<&str> {
        self.of(name).died_of.as_deref()
    }

    /// The `need` and edge of each such roll.
    pub fn rolls(&self, used_for: Use) -> Vec<(i16, i16)> {
        self.asked.iter().filter(|roll| roll.0 == used_for).map(|roll| (roll.1, roll.2)).collect()
    }

    pub fn needs(&self, used_for: Use) -> Vec<i16> {
        self.rolls(used_for).iter().map(|roll| roll.0).collect()
    }

    pub fn edges(&self, used_for: Use) -> Vec<i16> {
        self.rolls(used_for).iter().map(|roll| roll.1).collect()
    }

    /// The lines of the log that hold these words.
    pub fn count(&self, words: &str) -> usize {
        self.log.lines.iter().filter(|line| line.contains(words)).count()
    }

    pub fn says(&self, words: &str) -> bool {
        self.count(words) > 0
    }

    /// The attack rolls that a creature made in each round, from round 1.
    pub fn attacks_by(&self, name: &str) -> Vec<usize> {
        let (mut attacks, mut round) = (vec![0; self.max_rounds + 1], 0);
        for line in &self.log.lines {
            round = line.strip_prefix("Round ").map_or(round, |number| number.parse().unwrap());
            attacks[round] +=
                usize::from(line.trim().starts_with(name) && line.contains(" attacks "));
        }
        attacks.split_off(1)
    }

    /// Whom a creature attacked, in order.
    pub fn targets_of(&self, name: &str) -> Vec<&str> {
        let attacks = self.log.lines.iter().filter(|line| line.trim().starts_with(name));
        attacks.filter_map(|line| line.split_once(" attacks ")?.1.split(' ').next()).collect()
    }
}
