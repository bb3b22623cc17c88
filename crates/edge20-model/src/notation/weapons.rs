//! What a weapon's name tells us.

const NATURAL: &str = "antenna antennae antler appendage arm beak bite branch butt claw fang \
    fist foreclaw foreleg gore head headbutt hoof horn jaw kick mandible maw pincer pseudopod \
    punch quill rake ram ray slam slap snake spit spittle stamp sting stinger stomp swarm tail \
    talon teeth tendril tentacle tongue touch trunk tusk unarmed vine web wing flurry gauntlet \
    pauldron paw nip peck root strand";

const TWO_HANDED: &str = "falchion glaive greataxe greatclub greatsword guisarme halberd \
    longspear maul quarterstaff ranseur scythe spear chain urgrosh fullblade";

const RANGED: &str = "bow longbow shortbow greatbow crossbow sling javelin dart shuriken rock \
    boulder ray bolas net blowgun spit spittle web thrown";

/// Held, whatever else the name says: `claw hammer`, `tooth blade`.
const HELD: &str = "sword longsword axe dagger mace hammer club blade bow staff whip flail";

const SLASHING: &str = "axe battleaxe greataxe handaxe waraxe urgrosh sword longsword greatsword \
    broadsword fullblade blade falchion scimitar sabre saber cutlass katana kukri kama sickle glaive \
    guisarme halberd scythe whip dagger knife bite jaw teeth claw foreclaw talon rake beak";

const PIERCING: &str = "rapier shortsword dagger knife spear shortspear longspear javelin lance \
    trident ranseur halberd scythe urgrosh pick pickaxe morningstar siangham harpoon pike dart \
    shuriken bow longbow shortbow greatbow crossbow arrow bolt blowgun spike spiked bite jaw teeth \
    fang claw foreclaw talon rake beak peck gore horn antler tusk sting stinger quill spine";

const BLUDGEONING: &str = "club greatclub mace morningstar hammer warhammer maul flail staff \
    quarterstaff sap sai nunchaku gauntlet pauldron shield sling bolas rock boulder stone bite jaw \
    teeth slam slap punch fist kick unarmed flurry hoof stamp stomp butt headbutt ram tail wing \
    tentacle tendril pseudopod trunk vine";

const LIGHT: &str =
    "dagger knife shortsword handaxe kukri kama sickle sap sai siangham nunchaku light";

fn words(name: &str) -> Vec<String> {
    let name = without_ghost_touch(name);
    let thing = name.split(" of ").next().unwrap_or(&name);
    let words = thing.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(singular).collect()
}

/// In lower case. That property makes neither a touch attack nor a natural weapon.
fn without_ghost_touch(name: &str) -> String {
    name.to_lowercase().replace("ghost touch", "").replace("ghost-touch", "")
}

pub(super) fn is_touch(name: &str) -> bool {
    without_ghost_touch(name).split(' ').any(|word| word == "touch" || word == "touches")
}

/// Whether the name holds these whole words, in this order.
pub(super) fn says(name: &str, phrase: &str) -> bool {
    let name = name.to_lowercase();
    if !name.contains(phrase.split(' ').next().unwrap_or(phrase)) {
        return false;
    }
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    format!(" {} ", words.join(" ")).contains(&format!(" {phrase} "))
}

/// None for a name that is not known.
pub(super) fn damage_types(name: &str) -> Vec<&'static str> {
    let thrusts = ["short sword", "punching dagger", "spiked gauntlet", "spiked shield"];
    if thrusts.iter().any(|phrase| says(name, phrase)) {
        return vec!["piercing"];
    }
    let lists = [("bludgeoning", BLUDGEONING), ("piercing", PIERCING), ("slashing", SLASHING)];
    let types_of = |word: &String| {
        let known = lists.iter().filter(|(_, list)| is_listed(word, list));
        Some(known.map(|(kind, _)| *kind).collect::<Vec<_>>()).filter(|types| !types.is_empty())
    };
    // The last word that is known is the thing itself: a `stone axe`, a `claw hammer`.
    let thing = name.split(['(', '[']).next().unwrap_or(name);
    words(thing).iter().rev().find_map(types_of).unwrap_or_default()
}

pub(super) fn is_light(name: &str) -> bool {
    says(name, "short sword") || says(name, "throwing axe") || names_any(name, LIGHT)
}

fn names_any(name: &str, list: &str) -> bool {
    words(name).iter().any(|word| is_listed(word, list))
}

fn is_listed(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

pub(super) fn is_natural(name: &str) -> bool {
    // `shock` is a will-o'-wisp's attack, and also a property of weapons.
    (names_any(name, NATURAL) || words(name) == ["shock"]) && !names_any(name, HELD)
}

pub(super) fn is_two_handed(name: &str) -> bool {
    let joined = words(name).concat();
    (names_any(name, TWO_HANDED) && !joined.contains("shortspear"))
        || ["twohanded", "heavyflail", "direflail", "greatsword", "greataxe", "greatclub"]
            .iter()
            .any(|phrase| joined.contains(phrase))
}

/// For lines that say neither melee nor ranged.
pub(super) fn is_ranged(name: &str) -> bool {
    names_any(name, RANGED)
}

pub(super) fn is_wounding(name: &str) -> bool {
    name.to_lowercase().split(' ').any(|word| word == "wounding")
}

/// The `+1` of `+1 longsword` or `longsword +1`, but not a bow's `(+4 Str bonus)`.
pub(super) fn enhancement(name: &str) -> i16 {
    let before_brackets = name.split(['(', '[']).next().unwrap_or(name);
    let mut bonuses = before_brackets.split(' ').filter_map(|word| word.strip_prefix('+'));
    // A double weapon has one for each end: `+1/+1`.
    bonuses.find_map(|digits| digits.split('/').next()?.parse::<u8>().ok()).map_or(0, i16::from)
}

const ENDINGS: [(&str, &str); 10] = [
    ("hoof", "hooves"),
    ("knife", "knives"),
    ("staff", "staves"),
    ("antenna", "antennae"),
    ("ss", "sses"),
    ("ch", "ches"),
    ("sh", "shes"),
    ("ss", "ss"),
    ("us", "us"),
    ("", "s"),
];

pub fn singular(name: &str) -> String {
    let changed =
        ENDINGS.iter().find_map(|(one, many)| Some(name.strip_suffix(many)?.to_owned() + one));
    changed.filter(|name| !name.is_empty()).unwrap_or_else(|| name.into())
}

pub(super) fn plural(name: &str) -> String {
    let changed =
        ENDINGS.iter().find_map(|(one, many)| Some(name.strip_suffix(one)?.to_owned() + many));
    changed.unwrap_or_else(|| name.into())
}
