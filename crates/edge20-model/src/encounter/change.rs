//! Changing one key of a loaded scenario, as a sweep does.

use super::{Encounter, ScenarioKeys};
use crate::creature::Side;
use crate::input::{Error, Node, Result, fold, unknown};

impl Encounter {
    /// This encounter with one key changed, as in `Orc.count=5`.
    pub fn with(&self, change: &str) -> Result<Self> {
        let Some((path, value)) = change.split_once('=') else {
            return Err(Error::new(format!("`{change}` gives no value"))
                .with_fix("write NAME.key=value, as in Ogre.count=2"));
        };
        let value = Node::typed(change, value);
        let place = value.place();
        let mut keys = ScenarioKeys::clone(&self.written);
        match path.rsplit_once('.') {
            Some((who, key)) => keys.change_creatures(who.trim(), &value.under(&[key.trim()])),
            None => keys.change_terms(&value.under(&[path.trim()])),
        }
        .map_err(|error| error.at(&place))?;
        keys.assemble(None)
    }
}

impl ScenarioKeys {
    fn change_creatures(&mut self, who: &str, change: &Node) -> Result<()> {
        let change = Self::read_creature(change)?;
        if change.from.is_some() {
            return Err(Error::new("`from` can only be given in a file"));
        }
        let mut names = vec!["party".to_owned(), "foes".to_owned()];
        let mut found = false;
        for (side, everyone) in [(Side::Party, "party"), (Side::Foes, "foes")] {
            for member in self.side_mut(side) {
                let name = member.value.name.clone().unwrap_or_default();
                if [everyone, &name].iter().any(|name| fold(name) == fold(who)) {
                    member.value = change.clone().over(&member.value);
                    found = true;
                }
                names.push(name);
            }
        }
        if found { Ok(()) } else { Err(unknown("creature", who, names.iter().map(String::as_str))) }
    }

    fn change_terms(&mut self, change: &Node) -> Result<()> {
        let change = Self::read_node(change)?;
        let Self { max_rounds, flanking, surprise, opening_rounds, .. } = change;
        if change != (Self { max_rounds, flanking, surprise, opening_rounds, ..Self::default() }) {
            return Err(Error::new("that key can only be given in a file")
                .with_fix("change max_rounds, flanking, surprise, opening_rounds or NAME.key"));
        }
        self.max_rounds = max_rounds.or(self.max_rounds);
        self.flanking = flanking.or(self.flanking);
        self.surprise = surprise.or(self.surprise);
        self.opening_rounds = opening_rounds.or(self.opening_rounds);
        Ok(())
    }
}
