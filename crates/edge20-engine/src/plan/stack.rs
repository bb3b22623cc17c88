//! One creature's conditions outside a fight, where they are a plain list.

use std::collections::BTreeMap;

use edge20_model::rules::{Condition, Keys, Roll};
use edge20_model::{Result, Rules};

#[derive(Default)]
pub struct Stack<'a> {
    /// Those that count.
    pub shown: BTreeMap<&'a str, &'a Condition>,
    /// Each of the others, after the one that hides it.
    pub hidden: Vec<[&'a str; 2]>,
}

impl<'a> Stack<'a> {
    pub fn new(rules: &'a Rules, names: &[String]) -> Result<Self> {
        let names = names.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        let all: BTreeMap<_, _> = names.map(|name| rules.condition(name)).collect::<Result<_>>()?;
        let mut stack = Self { shown: all.clone(), hidden: Vec::new() };
        for &hidden in all.keys() {
            if let Some((by, _)) = all.iter().find(|(by, it)| rules.keys.hides((by, it), hidden)) {
                stack.hidden.push([by, hidden]);
                stack.shown.remove(hidden);
            }
        }
        Ok(stack)
    }

    pub fn conditions(&self) -> impl Iterator<Item = &'a Condition> {
        self.shown.values().copied()
    }

    /// The sum of some number of each condition, held short of overflowing a lane.
    pub fn sum(&self, number: impl Fn(&Condition) -> i16) -> i16 {
        let sum: i32 = self.conditions().map(|condition| i32::from(number(condition))).sum();
        sum.clamp(-10_000, 10_000) as i16
    }

    /// The points and the steps that the conditions add to a roll.
    pub fn on(&self, roll: Roll, rules: &Keys) -> [i16; 2] {
        let effect = |condition: &Condition| condition.effect(roll, &rules.edge);
        [self.sum(|it| effect(it).points), self.sum(|it| effect(it).steps)]
    }
}
