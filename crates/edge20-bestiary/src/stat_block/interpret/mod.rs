//! From a stat block's fields to a creature's keys.

mod abilities;

use std::ops::RangeInclusive;

use edge20_model::creature::CreatureKeys;
use edge20_model::creature::abilities::{Kind, Score};
use edge20_model::input::{Error, Placed, Result, Source, fold};

use super::attacks;
use super::block::{Block, Field};
use super::figures::{after, from_parts, hit_points, leading, number_after, slashed};

const BONUS: RangeInclusive<i64> = -1000..=1000;
const LONGEST_FIELD: usize = 20_000;

pub(super) fn name(block: &Block) -> String {
    let name = block.text(Field::Name);
    // The run-in form goes on after a colon, and counts a group in brackets.
    let name = name.split(": ").next().unwrap_or(name);
    let counted = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    match counted.filter(|(_, count)| count.parse::<u8>().is_ok()).map_or(name, |(name, _)| name) {
        "" => format!("Creature at line {}", block.line),
        name => name.chars().take(200).collect(),
    }
}

pub(super) fn keys(block: &Block, source: &Source) -> Result<Placed<CreatureKeys>> {
    let mut reader = Reader {
        block,
        source,
        keys: CreatureKeys::default(),
        ignored: Vec::new(),
        notes: Vec::new(),
    };
    reader.keys.name = Some(name(block));
    reader.read().map_err(|error| error.about(name(block)))?;
    let Reader { mut keys, ignored, notes, .. } = reader;
    let mut seen = std::collections::HashSet::new();
    let mut ignored: Vec<_> = ignored.into_iter().filter(|item| seen.insert(fold(item))).collect();
    ignored.sort();
    keys.ignored = (!ignored.is_empty()).then_some(ignored);
    keys.notes = (!notes.is_empty()).then_some(notes);
    Ok(Placed { value: keys, place: source.place_of_line(block.line) })
}

struct Reader<'a> {
    block: &'a Block,
    source: &'a Source,
    keys: CreatureKeys,
    ignored: Vec<String>,
    notes: Vec<String>,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<()> {
        if let Some(field) = self.block.longer_than(LONGEST_FIELD) {
            return Err(
                self.fault(field, format!("a field takes at most {LONGEST_FIELD} characters"))
            );
        }
        self.keys.kind =
            Kind::within(&format!("{} ({})", self.lower(Field::Type), self.lower(Field::Subtypes)));
        self.hit_points()?;
        self.armour_class()?;
        self.initiative()?;
        self.saves()?;
        self.rating();
        self.attack()?;
        self.specials();
        self.constitution();
        self.skills_and_feats();
        match self.block.text(Field::Unread) {
            "" => {}
            text => self.notes.push(format!("not read: {text}")),
        }
        Ok(())
    }

    fn lower(&self, field: Field) -> String {
        self.block.text(field).to_lowercase()
    }

    fn fault(&self, field: Field, cause: String) -> Error {
        Error::new(cause).at(&self.source.place_of_line(self.block.line_of(field)))
    }

    /// A figure read from `field`, which must be there and within `range`.
    fn figure(
        &self,
        field: Field,
        what: &str,
        figure: Option<i64>,
        range: RangeInclusive<i64>,
    ) -> Result<Option<i16>> {
        let cause = match (figure, self.block.text(field)) {
            (Some(figure), _) if range.contains(&figure) => return Ok(Some(figure as i16)),
            (Some(figure), _) => {
                format!("{what} must be from {} to {}, not {figure}", range.start(), range.end())
            }
            (None, "") => format!("the stat block gives no {what}"),
            (None, text) => format!("cannot read {what} from `{text}`"),
        };
        Err(self.fault(field, cause))
    }

    fn hit_points(&mut self) -> Result<()> {
        let field = if self.block.text(Field::HitPoints).is_empty() {
            Field::HitDice
        } else {
            Field::HitPoints
        };
        let text = self.lower(field);
        let plain =
            leading(&text).filter(|(_, rest)| field == Field::HitPoints && !rest.starts_with('d'));
        let hp = plain.map(|(hp, _)| hp).or_else(|| hit_points(&text));
        self.keys.hp = self.figure(field, "hit points", hp, 1..=10_000)?;
        Ok(())
    }

    fn armour_class(&mut self) -> Result<()> {
        let text = self.lower(Field::Ac).replace("- ", "-");
        let ac = leading(text.trim_start_matches("ac"));
        self.keys.ac = self.figure(Field::Ac, "armour class", ac.map(|(ac, _)| ac), BONUS)?;
        let Some((ac, rest)) = ac else { return Ok(()) };
        let slashed = slashed(&text).map(|[_, touch, flat]| (touch, flat));
        let worked_out = slashed.or_else(|| from_parts(ac, rest));
        let flat_words = ["flat-footed", "flatfooted", "flat footed", "flat-foot", "flat", "ff"];
        let [touch, flat] = [
            (Field::TouchAc, "touch AC", &["touch", "tch", "t"][..], worked_out.map(|both| both.0)),
            (Field::FlatFootedAc, "flat-footed AC", &flat_words, worked_out.map(|both| both.1)),
        ]
        .map(|(field, what, words, worked_out)| {
            let own = leading(self.block.text(field)).map(|(figure, _)| figure);
            let figure = own.or_else(|| number_after(rest, words)).or(worked_out);
            if figure.is_none() {
                self.notes.push(format!("no {what} given: taken as its AC"));
            }
            self.figure(field, what, figure.or(Some(ac)), BONUS)
        });
        (self.keys.touch_ac, self.keys.flat_footed_ac) = (touch?, flat?);
        Ok(())
    }

    fn initiative(&mut self) -> Result<()> {
        match self.block.text(Field::Initiative) {
            "" => self.notes.push("no initiative given: taken as +0".into()),
            text => {
                let figure = leading(text).map(|(figure, _)| figure);
                self.keys.initiative =
                    self.figure(Field::Initiative, "initiative", figure, BONUS)?;
            }
        }
        Ok(())
    }

    fn saves(&mut self) -> Result<()> {
        let [all, fort, reflex, will] =
            [Field::Saves, Field::Fort, Field::Reflex, Field::Will].map(|field| self.lower(field));
        let text = format!("{all}; fort {fort}; ref {reflex}; will {will}");
        let in_order = slashed(&all);
        let [fort, reflex, will] = [
            (0, Field::Fort, "Fortitude", ["fort", "fortitude", "for", "f"]),
            (1, Field::Reflex, "Reflex", ["ref", "reflex", "refl", "r"]),
            (2, Field::Will, "Will", ["will", "wil", "willpower", "w"]),
        ]
        .map(|(index, field, what, words)| {
            let figure = number_after(&text, &words).or(in_order.map(|saves| saves[index]));
            let field = if self.block.has(field) { field } else { Field::Saves };
            let written = self.block.text(field);
            let has_none =
                words.iter().flat_map(|word| after(&text, word)).any(|rest| rest.starts_with('-'));
            if figure.is_none() && (written.is_empty() || has_none) {
                self.notes.push(format!("no {what} save given: taken as +0"));
                return Ok(None);
            }
            self.figure(field, &format!("the {what} save"), figure, BONUS)
        });
        (self.keys.fort, self.keys.reflex, self.keys.will) = (fort?, reflex?, will?);
        Ok(())
    }

    fn rating(&mut self) {
        let text = self.lower(Field::ChallengeRating).replace(" /", "/").replace("/ ", "/");
        let first =
            text.trim_start_matches("cr").trim().split([' ', '(', ';']).next().unwrap_or("");
        self.keys.challenge_rating =
            first.trim_end_matches([',', '.']).replace(',', ".").parse().ok();
        if self.keys.challenge_rating.is_none() && !text.is_empty() {
            self.notes.push(format!("cannot read a challenge rating from `{text}`"));
        }
    }

    fn attack(&mut self) -> Result<()> {
        if ![Field::Attack, Field::FullAttack, Field::Melee, Field::Ranged]
            .iter()
            .any(|&f| self.block.has(f))
        {
            let fault = self.fault(Field::Attack, "the stat block gives no attack".into());
            return Err(fault.with_fix("add `Full Attack`, with a dash if it has none"));
        }
        let (field, text) = attacks::written(self.block);
        let place = self.source.place_of_line(self.block.line_of(field));
        let line = attacks::read(&text, self.block.text(Field::Damage), &mut self.ignored);
        let line = line.map_err(|error| error.at(&place))?;
        let alignments =
            ["chaotic", "evil", "good", "lawful"].into_iter().filter(|kind| self.has_subtype(kind));
        let bypasses: Vec<_> =
            attacks::materials(&line).chain(alignments).map(String::from).collect();
        self.keys.bypasses = (!bypasses.is_empty()).then_some(bypasses);
        self.keys.attack = Some(Placed { value: line, place });
        Ok(())
    }

    fn constitution(&mut self) {
        let text = format!("con {}; {}", self.lower(Field::Con), self.lower(Field::Abilities));
        let score = |rest: &str| match leading(rest).filter(|_| !rest.starts_with('-')) {
            Some((score @ 1..=200, _)) => Some(Score(Some(score as i16))),
            Some((0, _)) => Some(Score(None)),
            _ => rest.starts_with(['-', 'ø']).then_some(Score(None)),
        };
        self.keys.con =
            ["con", "constitution"].iter().flat_map(|word| after(&text, word)).find_map(score);
        if self.keys.con.is_none() && !self.keys.kind.is_some_and(Kind::is_lifeless) {
            self.notes.push("no Constitution given: taken as 10".into());
        }
    }
}
