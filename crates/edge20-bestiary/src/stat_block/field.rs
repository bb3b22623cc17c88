//! The fields of a stat block, and the labels that books and sheets give them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use edge20_model::input::fold;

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
    /// A line or a column whose label is none of these.
    Unread,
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
    (
        Field::FullAttack,
        "atkfullatk atkorfullatk atkandfullatk attackfullattack attackorfullattack",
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
        if label.len() > LONGEST_LABEL { None } else { BY_LABEL.get(&*fold(label)).copied() }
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
                    && bare.starts_with(&known[..1])
                    && known.len().abs_diff(bare.len()) <= 1
                    && strsim::damerau_levenshtein(known, &bare) == 1
            };
            BY_LABEL.iter().find(|(known, _)| close(known)).map(|(_, field)| *field)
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

const LONGEST_LABEL: usize = 60;

static BY_LABEL: LazyLock<BTreeMap<&str, Field>> = LazyLock::new(|| {
    LABELS.iter().flat_map(|(field, all)| all.split(' ').map(|label| (label, *field))).collect()
});
