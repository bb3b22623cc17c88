//! A bestiary file, entry by entry, so that one bad creature costs only itself.

use edge20_model::encounter::ScenarioKeys;
use edge20_model::input::{Node, Placed, Result, Source, Value};

use super::{LIMIT, written_out};
use crate::stat_block::{self, Entry};

pub(super) fn of(source: &Source) -> Result<Vec<Entry>> {
    let heads_side = |line: &str| {
        ["[[foes]]", "[[party]]"].iter().any(|head| line.trim().eq_ignore_ascii_case(head))
    };
    if source.name().to_lowercase().ends_with(".toml") || source.text().lines().any(heads_side) {
        return own_format(source);
    }
    Ok(stat_block::entries(source))
}

/// The creatures of a scenario file, of both sides.
fn own_format(source: &Source) -> Result<Vec<Entry>> {
    let mut root = Node::parse(source, LIMIT)?;
    let sides = ["party", "foes"].map(|side| root.remove(side));
    ScenarioKeys::read_node(&root)?;
    let entries =
        sides.iter().flatten().flat_map(Node::items).filter(|node| !node.entries().is_empty());
    let entry = |node: &Node| {
        let name = match node.get("name").or(node.get("from")).map(|name| &name.value) {
            Some(Value::Text(name)) => name.clone(),
            _ => String::new(),
        };
        let keys =
            ScenarioKeys::read_creature(node).and_then(|keys| written_out(keys, None, "Foe"));
        let place = node.place();
        (name, keys.map_err(|error| error.at(&place)).map(|value| Placed { value, place }))
    };
    Ok(entries.map(entry).collect())
}
