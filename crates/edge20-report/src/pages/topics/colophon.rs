//! How the page was made: rules, fights, seed, trials, command and credits.

use std::collections::BTreeSet;

use edge20_core::DICE_VERSION;
use serde_json::Value;

use crate::pages::contenders::Contenders;
use crate::pages::document::{Block, Cell, Section};
use crate::pages::fights::{Bout, Fights, kind};
use crate::pages::words::{code, listed, thousands};

/// The most differences between two rule sets that are spelt out.
const MOST_KEYS: usize = 12;

pub(super) fn section(sets: &Contenders, fights: &Fights, command: &str) -> Section {
    let mut section = Section::new("How this page was made");
    let Contenders { subject, against, .. } = sets;
    let mut changed = Vec::new();
    differences("", [&subject.keys, &against.keys], &mut changed);
    let header = ["Key".into(), subject.to_string(), against.to_string()];
    let caption = match changed.len() {
        ..=MOST_KEYS => "Where the two rule sets differ".into(),
        all => format!("The first {MOST_KEYS} of {all} keys in which the two rule sets differ"),
    };
    if changed.is_empty() {
        section.say(format!("{subject} and {against} agree in every key."));
    }
    section.table(caption, header, changed.into_iter().take(MOST_KEYS));

    let rows = fights
        .bouts
        .iter()
        .map(|bout| vec![bout.label().into(), side(bout, "party"), side(bout, "foes")]);
    section.table("The fights", ["Fight", "Party", "Foes"], rows);
    section.say(
        "The edge rules are from “The Edge” by Ghostwheel. The house rules are from a campaign's house rules page (CC BY-SA 3.0). \
         Other rules and the monsters are from the 3.5 System Reference Document (SRD), which is Open Game Content.",
    );
    let names: Vec<_> = sets.all().iter().map(ToString::to_string).collect();
    section.say(format!(
        "Made by edge20 with the rules {}. The odds of single rolls are exact. Each fight was played for {} trials \
         under each rule set, with seed {} and dice version {DICE_VERSION}.{}",
        listed(&names),
        thousands(fights.trials),
        fights.seed,
        if command.is_empty() { "" } else { " This command remakes the page, its charts and its tables:" },
    ));
    section.blocks.extend((!command.is_empty()).then(|| Block::Command(command.into())));
    section
}

fn differences(path: &str, values: [&Value; 2], rows: &mut Vec<Vec<Cell>>) {
    if values[0] == values[1] {
        return;
    }
    if values.iter().all(|value| value.is_object() || value.is_null()) {
        let keys: BTreeSet<_> =
            values.iter().filter_map(|value| value.as_object()).flat_map(|it| it.keys()).collect();
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|key| ["conditions", "items"].contains(&key.as_str()));
        for key in keys {
            let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
            differences(&path, values.map(|value| &value[key]), rows);
        }
        return;
    }
    let shown = |value: &Value| {
        if value.is_null() { Cell::blank() } else { code(&value.to_string()).into() }
    };
    rows.push([code(path).into()].into_iter().chain(values.map(shown)).collect());
}

/// `Fighter, Ogre ×3`.
fn side(bout: &Bout, side: &str) -> Cell {
    let names: Vec<_> = bout
        .sample
        .figures
        .creatures
        .iter()
        .filter(|it| it.side == side)
        .map(|it| &it.name)
        .collect();
    let groups = names.chunk_by(|a, b| kind(a) == kind(b)).map(|group| match group {
        [one] => crate::escape::one_line(one),
        _ => format!("{} ×{}", kind(group[0]), group.len()),
    });
    groups.collect::<Vec<_>>().join(", ").into()
}
