//! From merged layers to checked keys.

use super::layers::Stack;
use super::names::find;
use super::{Keys, SCHEMA};
use crate::input::{Error, Node, Place, Result, fold, unknown};

const MOST_STEPS: i64 = 20;

pub(super) fn keys(stack: &Stack) -> Result<Keys> {
    stack.check_size()?;
    // Making the schema would be most of a short command's time. A test holds the built-in layers
    // to it.
    let limits = if stack.has_own { &SCHEMA } else { &serde_json::Value::Null };
    let mut keys: Keys = stack.root.read(limits)?;
    let written = stack.root.get("conditions").map_or(&[][..], Node::entries);
    for (_, condition) in written {
        condition.get("edge").map_or(Ok(()), check_steps)?;
    }
    check_bleeding(&keys, &stack.root)?;
    spell_out_names(&mut keys, written)?;
    drop_unplayed(&mut keys, stack);
    Ok(keys)
}

fn check_steps(steps: &Node) -> Result<()> {
    for (roll, amount) in steps.entries() {
        let roll = fold(roll);
        let error = if roll.ends_with("ac") {
            Error::new("AC takes no steps, because nobody rolls it")
                .with_fix("give attackers steps with `against`, or move it to `flat`")
        } else if roll.ends_with("damage") {
            Error::new("damage takes no steps").with_fix("move it to `flat`")
        } else if amount.integer().is_some_and(|steps| steps.abs() > MOST_STEPS) {
            Error::new(format!("steps must be from -{MOST_STEPS} to {MOST_STEPS}"))
        } else {
            continue;
        };
        return Err(error.at(&amount.place()));
    }
    Ok(())
}

fn check_bleeding(keys: &Keys, root: &Node) -> Result<()> {
    let (least, most) = (keys.bleeders.least, keys.bleeders.most);
    if least <= most {
        return Ok(());
    }
    let places = ["least", "most"].map(|key| root.get("bleeders")?.get(key).map(Node::place));
    let own = places.into_iter().flatten().find(|place| place.file.as_deref() != Some("srd"));
    Err(Error::new(format!("bleeders.least ({least}) is more than bleeders.most ({most})"))
        .at(&own.unwrap_or_default()))
}

/// Makes every mention of a condition the exact key of its entry.
fn spell_out_names(keys: &mut Keys, written: &[(String, Node)]) -> Result<()> {
    let known = keys.conditions.clone();
    let exact = |name: &str, place: &Place| match find(&known, name) {
        Some((name, _)) => Ok(name.to_owned()),
        None => Err(unknown("condition", name, known.keys().map(String::as_str)).at(place)),
    };
    for (name, node) in written {
        let place = node.get("hides").unwrap_or(node).place();
        for hidden in keys.conditions.get_mut(name).into_iter().flat_map(|c| &mut c.hides) {
            *hidden = exact(hidden, &place)?;
            if hidden == name {
                return Err(Error::new(format!("`{name}` cannot hide itself")).at(&place));
            }
        }
    }
    let flasks = keys.items.values_mut().filter_map(|item| item.flask.as_mut());
    for given in flasks.flat_map(|flask| &mut flask.riders).filter_map(|r| r.condition.as_mut()) {
        given.name = exact(&given.name, &given.place)?;
    }
    Ok(())
}

/// An audit stacks every condition of a set, so one that only a disabled rule gives is left out.
fn drop_unplayed(keys: &mut Keys, stack: &Stack) {
    let flasks = keys.items.values().filter(|item| item.enabled).filter_map(|i| i.flask.as_ref());
    let mut given = flasks.flat_map(|flask| &flask.riders).filter_map(|r| r.condition.as_ref());
    let played = [
        ("darkflame", given.any(|condition| condition.name == "darkflame")),
        ("bloodied", keys.bloodied.enabled),
        ("off-balance", keys.fumble.enabled),
        ("aiming", keys.aim.enabled),
    ];
    for (name, played) in played {
        if !played && !stack.own_conditions.contains(&fold(name)) {
            keys.conditions.remove(name);
            keys.conditions.values_mut().for_each(|c| c.hides.retain(|hidden| hidden != name));
        }
    }
}
