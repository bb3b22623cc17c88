//! Feats and fate points by character level.

use serde::Serialize;

use crate::odds::within;
use crate::{Result, Rules};

/// What characters have at each level.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Levels {
    pub rules: String,
    pub levels: Vec<Level>,
}

/// Totals at one level. Feats that a class gives are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Level {
    pub level: i32,
    pub feats: i32,
    pub human_feats: i32,
    /// If none has been spent.
    pub fate_points: i32,
}

/// Feats and fate points at one level, or at each from 1 to 20.
pub fn levels(rules: &Rules, only: Option<i32>) -> Result<Levels> {
    let range = match only.map(|level| within("the level", level, 1..=20)).transpose()? {
        Some(level) => level..=level,
        None => 1..=20,
    };
    let (humans, fate) = (&rules.keys.humans, &rules.keys.fate);
    let at = |level: i16| {
        let feats = 1 + i32::from(level) / 3;
        let further = humans.feat_levels.iter().filter(|&&from| humans.enabled && from <= level);
        Level {
            level: level.into(),
            feats,
            human_feats: feats + 1 + further.count() as i32,
            fate_points: if fate.enabled {
                (level - fate.first_level + 1).max(0).into()
            } else {
                0
            },
        }
    };
    Ok(Levels { rules: rules.name().into(), levels: range.map(at).collect() })
}
