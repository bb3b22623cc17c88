//! One creature's conditions outside a fight, where they are a plain list.

use std::collections::BTreeMap;

use edge20_model::rules::{Condition, Keys, Roll};
use edge20_model::{Error, Result, Rules};

use super::conditions::lean;

#[derive(Default)]
pub struct Stack<'a> {
    /// The level of each, hidden or not.
    pub levels: BTreeMap<&'a str, i16>,
    /// Those that count, each at its level.
    pub shown: BTreeMap<&'a str, Condition>,
    /// Each of the others, after the one that hides it.
    pub hidden: Vec<[&'a str; 2]>,
}

impl<'a> Stack<'a> {
    pub fn new(rules: &'a Rules, names: &[String]) -> Result<Self> {
        let mut stack = Self::default();
        for listed in names.iter().map(|name| name.trim()).filter(|name| !name.is_empty()) {
            let (name, condition, level) = rules.listed_condition(listed)?;
            if level > condition.top_level() {
                let top = condition.top_level();
                return Err(Error::new(format!("`{name}` has no level {level}: its top is {top}"))
                    .with_fix(format!(
                        "give it more with --set conditions.{name}.levels={level}"
                    )));
            }
            let level = level.max(stack.levels.get(name).copied().unwrap_or(0));
            stack.levels.insert(name, level);
            stack.shown.insert(name, condition.at_level(level));
        }
        let all = stack.shown.clone();
        for &hidden in all.keys() {
            if let Some((by, _)) = all.iter().find(|(by, it)| rules.keys.hides((by, it), hidden)) {
                stack.hidden.push([by, hidden]);
                stack.shown.remove(hidden);
            }
        }
        Ok(stack)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.shown.values()
    }

    /// The sum of some number of each condition, held short of overflowing a lane.
    pub fn sum(&self, number: impl Fn(&Condition) -> i16) -> i16 {
        let sum: i32 = self.conditions().map(|condition| i32::from(number(condition))).sum();
        sum.clamp(-10_000, 10_000) as i16
    }

    /// The points and the steps that the conditions add to a roll, and the ways that those lean.
    pub fn on(&self, roll: Roll, rules: &Keys) -> [i16; 3] {
        let worth = |condition: &Condition| condition.worth(roll, &rules.edge);
        let leans = self.conditions().fold(0, |all, it| all | lean::of(worth(it).steps));
        [self.sum(|it| worth(it).points), self.sum(|it| worth(it).steps), leans]
    }
}
