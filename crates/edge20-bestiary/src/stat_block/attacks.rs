//! A stat block's attack, from whichever of its lines give it.

use edge20_model::input::{Error, Result, fold};
use edge20_model::notation::{Attack, AttackLine, singular};

use super::block::{Block, Field, split_outside_brackets};

/// Weapon properties that the attack line's figures leave out.
const UNPLAYED: [&str; 11] = [
    "vorpal",
    "holy",
    "unholy",
    "anarchic",
    "axiomatic",
    "bane",
    "disruption",
    "dancing",
    "burst",
    "brilliant",
    "vicious",
];

/// The field that holds the full attack, and its text.
pub(super) fn written(block: &Block) -> (Field, String) {
    let one = |field| (field, block.text(field).to_owned());
    let led = |field, reach: &str| {
        let text = block.text(field);
        (!text.is_empty())
            .then(|| format!("{reach} {}", text.replace(" or ", &format!(" or {reach} "))))
    };
    let both: Vec<_> =
        [led(Field::Melee, "melee"), led(Field::Ranged, "ranged")].into_iter().flatten().collect();
    let by_reach =
        (if block.has(Field::Melee) { Field::Melee } else { Field::Ranged }, both.join(" or "));
    let gives = |(_, text): &(Field, String)| {
        !text.is_empty()
            && !["same", "as above"].iter().any(|same| text.to_lowercase().starts_with(same))
    };
    [one(Field::FullAttack), by_reach, one(Field::Attack)]
        .into_iter()
        .find(gives)
        .unwrap_or((Field::Attack, String::new()))
}

/// The attack line, with what it holds that is not modelled added to `ignored`.
pub(super) fn read(text: &str, damage: &str, ignored: &mut Vec<String>) -> Result<AttackLine> {
    // A spreadsheet may drop the sign of a bare bonus.
    let text = if text.parse::<u16>().is_ok() { format!("+{text}") } else { text.into() };
    let mut line = text.parse::<AttackLine>().or_else(|error| {
        // A fault in a later alternative need not cost the first.
        let (first, rest) =
            text.split_once(") or ").or_else(|| text.split_once("); or ")).ok_or(error.clone())?;
        ignored.push(format!("unreadable attack: {rest}"));
        format!("{first})").parse().map_err(|_: Error| error)
    })?;
    let damaging = |entry: &String| entry.contains(|c: char| c.is_ascii_digit());
    if line.alternatives.is_empty() && line.unrolled.iter().any(damaging) {
        line = line.all_rolled()?;
    }
    ignored.append(&mut line.unrolled);
    for swing in line.alternatives.iter_mut().flatten().filter(|swing| swing.does_nothing()) {
        if let Some(brackets) = damage_of(&swing.name, damage) {
            let whole: AttackLine =
                format!("{} {:+} ({brackets})", swing.name, swing.bonus).parse()?;
            if let Some(found) = whole.routine(false).pop() {
                *swing = Attack { ranged: swing.ranged, touch: swing.touch, ..found };
            }
        }
    }
    for swing in line.routine(false) {
        let name = swing.name.to_lowercase();
        let properties = UNPLAYED.iter().filter(|word| name.split(' ').any(|own| own == **word));
        ignored.extend(properties.map(|property| format!("{property} weapon")));
        ignored.extend(swing.does_nothing().then(|| format!("{name} (no damage given)")));
    }
    Ok(line)
}

/// This weapon's part of a separate Damage line: `Claw 1d6+6, bite 1d6+3`.
fn damage_of(weapon: &str, damage: &str) -> Option<String> {
    let damage = damage.replace(" or ", ", ");
    let parts = split_outside_brackets(&damage, &[',', ';']);
    let named = parts.iter().filter_map(|part| {
        let figure =
            part.char_indices().find(|&(at, c)| c.is_ascii_digit() && !part[..at].ends_with('+'));
        let (name, dice) = part.split_at(figure?.0);
        Some((singular(&fold(name)), dice.replace(['(', ')'], "")))
    });
    let weapon = singular(&fold(weapon));
    let fits = |name: &str| {
        parts.len() == 1 || (!name.is_empty() && (weapon.contains(name) || name.contains(&weapon)))
    };
    named.into_iter().find(|(name, _)| fits(name)).map(|(_, dice)| dice)
}

/// The materials that every weapon of its routine is made of.
pub(super) fn materials(line: &AttackLine) -> impl Iterator<Item = &'static str> {
    let routine = line.routine(false);
    let all_of = move |material: &&str| {
        !routine.is_empty()
            && routine.iter().all(|swing| swing.name.to_lowercase().contains(material))
    };
    ["adamantine", "cold iron", "silver"].into_iter().filter(all_of)
}
