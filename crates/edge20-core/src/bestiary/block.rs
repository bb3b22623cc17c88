//! A stat block cut into labelled fields, whatever form it came in.

use std::collections::BTreeMap;

use crate::input::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Field {
    Name,
    Type,
    Subtypes,
    ChallengeRating,
    HitDice,
    HitPoints,
    Initiative,
    Ac,
    TouchAc,
    FlatFootedAc,
    Attack,
    FullAttack,
    Melee,
    Ranged,
    /// Before 3.5, damage had a line of its own.
    Damage,
    Saves,
    Fort,
    Reflex,
    Will,
    Abilities,
    Con,
    Skills,
    Feats,
    /// Special attacks and qualities.
    Specials,
    /// A list of specials under a label that says what they are, such as `Immune`.
    Special(&'static str),
    /// The paragraph that says what gets past its regeneration.
    RegenerationText,
    /// Speed, treasure and the like.
    Other,
}

/// Labels, folded, by the field that they stand for.
const LABELS: &[(Field, &str)] = &[
    (Field::Name, "name monster creature monstername creaturename npc npcname"),
    (Field::Type, "type sizeandtype sizetype typeandsize creaturetype monstertype"),
    (Field::Subtypes, "subtype subtypes descriptor descriptors"),
    (Field::ChallengeRating, "cr challengerating challenge cralt"),
    (Field::HitDice, "hd hitdice hitdie hdhp hitdicehp hitdiceandhitpoints hitdicehitpoints"),
    (Field::HitPoints, "hp hps hitpoints hitpts maxhp averagehp avghp totalhp health"),
    (Field::Initiative, "init initiative ini"),
    (Field::Ac, "ac armorclass armourclass totalac normalac"),
    (Field::TouchAc, "touch touchac actouch tac toucharmorclass toucharmourclass"),
    (
        Field::FlatFootedAc,
        "flat ff ffac acff flatac acflat flatfoot flatfooted flatfootedac acflatfooted",
    ),
    (Field::FlatFootedAc, "flatfootedarmorclass flatfootedarmourclass"),
    (Field::Attack, "at atk att attack attacks singleattack standardattack"),
    (
        Field::FullAttack,
        "fullat fullatk fullatt fullattack fullattacks fullroundattack attackroutine",
    ),
    (Field::Melee, "melee meleeattack meleeattacks"),
    (Field::Ranged, "ranged rangedattack rangedattacks"),
    (Field::Damage, "damage dmg"),
    (Field::Saves, "sv saves savingthrows fortrefwill"),
    (Field::Fort, "fort fortitude"),
    (Field::Reflex, "ref reflex"),
    (Field::Will, "will"),
    (Field::Abilities, "abilities abilityscores stats str strength"),
    (Field::Con, "con constitution"),
    (Field::Skills, "skills skillsandfeats skillsfeats"),
    (Field::Feats, "feats"),
    (Field::Specials, "sa sq special specials specialattack specialattacks specialquality"),
    (Field::Specials, "specialqualities specialabilities specialactions qualities senses"),
    (Field::Specials, "atkoptions attackoptions defensiveabilities specialdefenses"),
    (Field::Special("damage reduction"), "dr damagereduction"),
    (Field::Special("immunity to"), "immune immunity immunities"),
    (Field::Special("resistance to"), "resist resistance resistances energyresistance"),
    (Field::Special("spell resistance"), "sr spellresistance"),
    (Field::Special("weakness:"), "weakness weaknesses vulnerable vulnerability vulnerabilities"),
    (Field::Special("aura:"), "aura auras"),
    (Field::Special("regeneration"), "regeneration regen"),
    (Field::Special("fast healing"), "fasthealing"),
    (Field::Special("sneak attack"), "sneakattack sneak"),
    (Field::Special("rend"), "rend"),
    (Field::Special("spell-like abilities"), "spelllikeabilities sla slas"),
    (Field::Special("spells"), "spells spellsknown spellsprepared"),
    (Field::Other, "speed spd size bab baseatk baseattack baseattackbonus baseattackgrapple grp"),
    (Field::Other, "babgrapple baseatkgrapple grapple cmb cmd space reach spacereach facereach al"),
    (Field::Other, "alignment environment climateterrain organization organisation treasure la xp"),
    (Field::Other, "advancement leveladjustment languages possessions gear combatgear source"),
    (Field::Other, "listen spot perception dex int wis cha defense offense statistics tactics id"),
    (Field::Other, "ecology combat"),
];

impl Field {
    /// The field that a label names, in any spelling of case, spaces and punctuation.
    pub fn labelled(label: &str) -> Option<Self> {
        let label = fold(label);
        labels().find(|(_, known)| *known == label).map(|(field, _)| field)
    }

    /// As [`Self::labelled`], for text that is surely a label: a remark, a word such as "bonus"
    /// or a slip of the finger is forgiven.
    pub fn headed(header: &str) -> Option<Self> {
        let bare = fold(header.split('(').next().unwrap_or(header));
        let endings = ["bonus", "modifier", "mod", "save", "score", "value", "total"];
        let stem = endings.iter().fold(&*bare, |stem, end| stem.strip_suffix(end).unwrap_or(stem));
        let slip = || {
            let close = |known: &str| {
                known.len() >= 8
                    && known.len().abs_diff(bare.len()) <= 1
                    && strsim::damerau_levenshtein(known, &bare) == 1
            };
            labels().find(|(_, known)| close(known)).map(|(field, _)| field)
        };
        Self::labelled(header).or_else(|| Self::labelled(stem)).or_else(slip)
    }

    /// Whether its value starts with a number.
    pub fn is_number(self) -> bool {
        use Field::*;
        let defence = matches!(self, Ac | TouchAc | FlatFootedAc | Fort | Reflex | Will | Con);
        defence || matches!(self, ChallengeRating | HitDice | HitPoints | Initiative)
    }
}

fn labels() -> impl Iterator<Item = (Field, &'static str)> {
    LABELS.iter().flat_map(|(field, labels)| labels.split(' ').map(|label| (*field, label)))
}

/// One creature's fields, each with its line.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub line: usize,
    fields: BTreeMap<Field, (String, usize)>,
}

impl Block {
    pub fn at(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Lists add up; of anything else the first value stands.
    pub fn add(&mut self, field: Field, text: &str, line: usize) {
        let text = text.trim_matches([' ', ',', ';', ':']);
        let blank =
            matches!(&*text.to_lowercase(), "" | "-" | "--" | "none" | "n/a" | "null" | "nil");
        let (field, text) = match field {
            Field::Other => return,
            // A dash for Constitution is a value: the creature has none.
            Field::Con if text.starts_with('-') => (field, text.into()),
            _ if blank => (field, String::new()),
            Field::Special(_) if matches!(&*text.to_lowercase(), "0" | "no" | "false") => return,
            Field::Special(kind @ ("spells" | "spell-like abilities")) => {
                (Field::Specials, kind.into())
            }
            Field::Special(kind) => (Field::Specials, super::specials::under_label(kind, text)),
            _ => (field, text.into()),
        };
        let joint = match field {
            Field::Specials => Some("; "),
            Field::Abilities | Field::Subtypes => Some(", "),
            Field::Melee | Field::Ranged => Some(" or "),
            _ => None,
        };
        match (self.fields.get_mut(&field), joint) {
            (Some((old, _)), Some(joint)) if !old.is_empty() && !text.is_empty() => {
                old.extend([joint, &text]);
            }
            (Some((old, _)), _) if !old.is_empty() => {}
            _ => drop(self.fields.insert(field, (text, line))),
        }
    }

    /// Whether the block has this label, even with nothing after it.
    pub fn has(&self, field: Field) -> bool {
        self.fields.contains_key(&field)
    }

    /// Empty for a field that is missing or blank.
    pub fn text(&self, field: Field) -> &str {
        self.fields.get(&field).map_or("", |(text, _)| text)
    }

    pub fn longer_than(&self, bytes: usize) -> Option<Field> {
        self.fields.iter().find(|(_, (text, _))| text.len() > bytes).map(|(field, _)| *field)
    }

    pub fn line_of(&self, field: Field) -> usize {
        self.fields.get(&field).map_or(self.line, |(_, line)| *line)
    }
}

/// Splits at any of `marks` that stands outside brackets.
pub(super) fn split_outside_brackets<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    // A bracket that never closes would swallow the rest.
    let balanced = text.matches('(').count() <= text.matches(')').count();
    let mut depth = 0_usize;
    let splits = |c: char| {
        match c {
            '(' if balanced => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && marks.contains(&c)
    };
    text.split(splits).map(str::trim).filter(|part| !part.is_empty()).collect()
}
