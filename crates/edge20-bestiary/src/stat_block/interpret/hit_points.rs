//! Hit points: `57 (6 HD)`, `4d8+11 (29 hp)`, or Hit Dice alone.

use edge20_model::input::Result;

use super::Reader;
use crate::stat_block::block::{Field, split_outside_brackets};
use crate::stat_block::figures::Figures;

/// The field without the specials that later books add to it, and those: `55, fast healing 5`.
pub(super) fn and_specials(text: &str) -> (&str, &str) {
    let items = split_outside_brackets(text, &[',', ';']);
    let is_special = |item: &&str| {
        item.starts_with(char::is_alphabetic) && !item.starts_with("hp") && !item.starts_with("hd")
    };
    let first = items.into_iter().skip(1).find(is_special);
    text.split_at(first.and_then(|item| text.rfind(item)).unwrap_or(text.len()))
}

/// The hit points that the text states, and its Hit Dice.
fn stated<'a>(figures: &mut Figures<'a>, field: Field) -> (Option<i64>, Vec<&'a str>) {
    figures.pass_over(&["plus", "each", "average", "avg", "points"]);
    let first = (field == Field::HitPoints).then(|| figures.first()).flatten();
    let hp = first.or_else(|| figures.labelled([&["hp", "hps", "hit"]])[0]);
    let dice = figures.hit_dice();
    let hp = hp.or_else(|| figures.in_brackets().filter(|_| !dice.is_empty()));
    let hp = hp.or_else(|| figures.first().filter(|_| !dice.is_empty()));
    figures.pass_over(&["hp", "hps", "hit", "hd"]);
    (hp, dice)
}

/// Of `4d8+11`, `1/2 d8` or `3`.
fn mean(dice: &str) -> Option<f64> {
    let dice = dice.replace(' ', "").replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8");
    let term = |term: &str| {
        let Some((count, sides)) = term.split_once('d') else { return term.parse().ok() };
        let (over, under) = count.split_once('/').unwrap_or((count, "1"));
        let count = if over.is_empty() { 1.0 } else { over.parse().ok()? };
        Some(count / under.parse::<f64>().ok()? * (sides.parse::<f64>().ok()? + 1.0) / 2.0)
    };
    dice.replace('-', "+-").split('+').filter(|it| !it.is_empty()).map(term).sum()
}

/// The dice in `4d8+11 plus 2d12`, or the 6 of `(6 HD)`. A part of a die counts as one.
fn count_of_dice(text: &str) -> Option<i16> {
    let before = |at: usize| {
        let head = text[..at].trim_end();
        let (rest, digits) =
            head.split_at(head.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        if rest.ends_with(['/', '½', '¼', '⅛']) { Some(1) } else { digits.parse::<i16>().ok() }
    };
    let is_die = |&at: &usize| text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let dice = text.match_indices('d').map(|it| it.0).filter(is_die).filter_map(before);
    let stated = text.match_indices("hd").find_map(|it| before(it.0));
    stated.or(dice.reduce(i16::saturating_add)).filter(|count| (1..=1000).contains(count))
}

impl Reader<'_> {
    pub fn hit_points(&mut self) -> Result<()> {
        let given = !self.block.text(Field::HitPoints).is_empty();
        let field = if given { Field::HitPoints } else { Field::HitDice };
        // A mean of 4.5 is 4 hit points.
        let text = self.lower(field).replace(".5 hp", " hp").replace(".5)", ")");
        let mut figures = Figures::new(and_specials(&text).0);
        let (mut hp, dice) = stated(&mut figures, field);
        if hp.is_none() && !dice.is_empty() && !figures.left().is_some_and(has_figure) {
            hp = dice.into_iter().map(mean).sum::<Option<f64>>().map(|mean| (mean as i64).max(1));
            self.guess("no hit points given: taken as the mean of its Hit Dice".into());
        }
        self.keys.hp = Some(self.figure(field, "hit points", hp, 1..=10_000)?);
        let counts = [Field::HitDice, Field::HitPoints]
            .map(|it| count_of_dice(and_specials(&self.lower(it)).0));
        self.keys.hit_dice = counts[0].or(counts[1]);
        self.leave("hit points", &figures);
        Ok(())
    }
}

fn has_figure(text: String) -> bool {
    text.contains(char::is_numeric)
}
