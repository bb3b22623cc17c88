//! The figures of a fight as text, shared by the commands that show them.

use edge20_core::Estimate;
use edge20_core::fights::{CreatureFigures, Fight, Figures};

use crate::terminal::{percent, table};

pub type Format = fn(Estimate) -> String;

pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n")
}

pub fn heading(fight: &Fight) -> String {
    let Fight { scenario, rules, trials, seed, .. } = fight;
    if *trials == 0 {
        return format!("{scenario}\nRules {rules}; exact, each chance to within 0.0001 points");
    }
    format!("{scenario}\nRules {rules}; {trials} trials, seed {seed}; ± is a 95% interval")
}

/// Four decimals, and more for a rare event that is known that closely.
pub fn exact_chance(chance: Estimate) -> String {
    let known = chance.value > 100.0 * chance.half_width();
    match chance.value < 1e-5 && known {
        true => percent(chance.value),
        false => format!("{:.4}%", 100.0 * chance.value),
    }
}

pub fn exact_mean(mean: Estimate) -> String {
    format!("{:.3}", mean.value)
}

/// A figure with enough decimals to show its interval's first digit.
fn fine(estimate: Estimate, scale: f64, unit: &str) -> String {
    let (value, half_width) = (scale * estimate.value, scale * estimate.half_width());
    let most = if value == 0.0 { 2.0 } else { 6.0 };
    let decimals = (-half_width.log10().floor()).clamp(2.0, most) as usize;
    format!("{value:.decimals$}{unit} ±{half_width:.decimals$}")
}

pub fn fine_chance(estimate: Estimate) -> String {
    fine(estimate, 100.0, "%")
}

pub fn fine_mean(estimate: Estimate) -> String {
    fine(estimate, 1.0, "")
}

/// A difference of chances, in points: `+1.25 ±0.06`.
pub fn points(difference: Estimate) -> String {
    format!("{:+.2} ±{:.2}", 100.0 * difference.value, 100.0 * difference.half_width())
}

/// A difference of means: `-0.120 ±0.004`.
pub fn change(difference: Estimate) -> String {
    format!("{:+.3} ±{:.3}", difference.value, difference.half_width())
}

pub fn creatures(figures: &Figures, chance: Format, mean: Format) -> String {
    let row = |c: &CreatureFigures| {
        let chances = [c.bloodied, c.stunned, c.maimed, c.dropped, c.dead].map(chance);
        [c.name.clone()]
            .into_iter()
            .chain(chances)
            .chain([c.damage_dealt, c.bleed_damage].map(mean))
    };
    let header = ["Creature", "Bloodied", "Stunned", "Maimed", "Dropped", "Dead", "Dealt", "Bled"];
    table(header, figures.creatures.iter().map(row))
}

/// The causes that anybody died of.
pub fn deaths(figures: &Figures, chance: Format) -> String {
    let all: Vec<_> =
        figures.creatures.iter().map(|creature| creature.died_of.in_words()).collect();
    let seen: Vec<_> =
        (0..all[0].len()).filter(|&cause| all.iter().any(|c| c[cause].1.value != 0.0)).collect();
    if seen.is_empty() {
        return String::new();
    }
    let header = ["Died of"].into_iter().chain(seen.iter().map(|&cause| all[0][cause].0));
    let rows = figures.creatures.iter().zip(&all).map(|(creature, causes)| {
        [creature.name.clone()].into_iter().chain(seen.iter().map(|&cause| chance(causes[cause].1)))
    });
    table(header, rows)
}

/// What each creature fights with, and what of it is not modelled.
pub fn weapons(figures: &Figures) -> String {
    let armed = figures.creatures.iter().filter(|creature| !creature.uses.is_empty());
    let uses: Vec<_> =
        armed.map(|creature| format!("{} uses {}.", creature.name, creature.uses)).collect();
    paragraphs([
        uses.join("\n"),
        ignored(figures.creatures.iter().map(|c| (&*c.name, &*c.ignored))),
    ])
}

pub fn ignored<'a>(creatures: impl Iterator<Item = (&'a str, &'a [String])>) -> String {
    let partial = creatures.filter(|(_, ignored)| !ignored.is_empty());
    let lines: Vec<_> = partial
        .map(|(name, ignored)| format!("Ignored for {name}: {}.", ignored.join(", ")))
        .collect();
    lines.join("\n")
}
