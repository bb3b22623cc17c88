//! The three armour classes.

use edge20_model::input::Result;

use super::{BONUS, Reader};
use crate::stat_block::block::Field;
use crate::stat_block::figures::Figures;

const TOUCH: &[&str] = &["touch", "tch", "t", "tac"];
const FLAT: &[&str] = &["flat-footed", "flatfooted", "flat-foot", "flatfoot", "flat", "ff"];

/// The parts of an AC that a touch passes, that need it to be alert, and that always count.
const WORN: &str = "natural nat armor armour shield mail plate leather hide chain buckler bracers \
    padded heavy light barding";
const ALERT: &str = "dex dodge haste";
const ALWAYS: &str = "size deflection insight luck sacred profane wis monk protection rage";

/// Touch and flat-footed AC by the parts in `16 (-1 size, +2 Dex, +5 natural)`, and whether those
/// account for all of it.
fn from_parts(ac: i64, parts: &[(i64, &str)]) -> ([i64; 2], bool) {
    let is = |part: &str, kinds: &str| kinds.split(' ').any(|kind| part.contains(kind));
    let sum = |kinds| -> i64 {
        parts.iter().filter(|(_, part)| is(part, kinds)).map(|(bonus, _)| *bonus.max(&0)).sum()
    };
    let known = parts.iter().all(|(_, part)| [WORN, ALERT, ALWAYS].iter().any(|it| is(part, it)));
    let total: i64 = parts.iter().map(|(bonus, _)| bonus).sum();
    ([ac - sum(WORN), ac - sum(ALERT)], known && 10 + total == ac)
}

/// The parts that are armour, shields aside, and natural armour.
fn armour_and_natural(parts: &[(i64, &str)]) -> [i16; 2] {
    let sum = |counts: &dyn Fn(&str) -> bool| -> i64 {
        parts.iter().filter(|(_, part)| counts(part)).map(|(bonus, _)| bonus).sum()
    };
    let is_natural = |part: &str| part.starts_with("nat") || part.contains("natural");
    let is_armour = |part: &str| {
        let is_shield = part.contains("shield") || part.contains("buckler");
        WORN.split(' ').any(|kind| part.contains(kind)) && !is_shield && !is_natural(part)
    };
    [sum(&is_armour), sum(&is_natural)].map(|points| points.clamp(0, 1000) as i16)
}

impl Reader<'_> {
    pub fn armour_class(&mut self) -> Result<()> {
        let text = self.lower(Field::Ac).replace("- f", "-f").replace("t -f", "t-f");
        let mut figures = Figures::new(&text);
        figures.pass_over(&["ac", "normal", "total", "footed", "foot"]);
        let ac = figures.first();
        let ac = self.figure(Field::Ac, "armour class", ac, BONUS)?;
        let given = match figures.labelled([TOUCH, FLAT]) {
            [None, None] => figures.pair().map_or([None; 2], |both| both.map(Some)),
            // No creature is that easy to hit: in `touch-12`, the dash is no sign.
            given => given.map(|it| it.map(|it| if it < -9 { -it } else { it })),
        };
        let parts = figures.parts();
        let (worked_out, certain) = from_parts(ac.into(), &parts);
        if 10 + parts.iter().map(|(bonus, _)| bonus).sum::<i64>() == i64::from(ac) {
            let [armour, natural] = armour_and_natural(&parts);
            // One is enough to say that both were thought of.
            self.keys.armour = (armour > 0 || natural == 0).then_some(armour);
            self.keys.natural_armour = (natural > 0).then_some(natural);
        }
        let [touch, flat] =
            [(0, Field::TouchAc, "touch AC"), (1, Field::FlatFootedAc, "flat-footed AC")].map(
                |(at, field, what)| {
                    let own = self.lower(field);
                    let mut own_figures = Figures::new(&own);
                    own_figures.pass_over(&["ac"]);
                    let figure = if own.is_empty() { given[at] } else { own_figures.first() };
                    self.leave(what, &own_figures);
                    let figure = figure.or(own.is_empty().then_some(worked_out[at]));
                    if own.is_empty() && given[at].is_none() && !certain {
                        let taken = worked_out[at];
                        let taken = if taken == i64::from(ac) {
                            "its AC".into()
                        } else {
                            taken.to_string()
                        };
                        self.guess(format!("no {what} given: taken as {taken}"));
                    }
                    self.figure(field, what, figure, BONUS)
                },
            );
        (self.keys.ac, self.keys.touch_ac) = (Some(ac), Some(touch?));
        self.keys.flat_footed_ac = Some(flat?);
        self.leave("AC", &figures);
        Ok(())
    }
}
