//! Triggers in plain words: "an ally is dying and three foes are up".

use std::fmt;
use std::str::FromStr;

use super::{Named, Subject, Test, Trigger};
use crate::input::{Error, Place, Result, nearest, written_as_text};
use crate::notation::{plain, spelt_number};

/// The open end of a range of rounds or foes.
const ANY: i16 = i16::MAX;

const EXAMPLES: [&str; 14] = [
    "an ally is dying",
    "an ally is down",
    "an ally is below half",
    "an ally bleeds",
    "any of us is below a quarter",
    "I am below half",
    "I bleed 5 or more",
    "a foe is down",
    "a foe is prone",
    "three foes are up",
    "only one foe is up",
    "round 1",
    "rounds 2 to 4",
    "round 3 or later",
];

/// An action's `when`, with the words that it was written in.
#[derive(Clone, Debug, PartialEq)]
pub struct When {
    text: String,
    pub triggers: Vec<Trigger>,
}

impl When {
    /// The triggers, with any condition that they name placed at `place`.
    pub fn at(&self, place: &Place) -> Vec<Trigger> {
        let mut triggers = self.triggers.clone();
        for trigger in &mut triggers {
            if let Trigger::Is(_, Test::Has(condition)) = trigger {
                condition.place = place.clone();
            }
        }
        triggers
    }
}

impl FromStr for When {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let lower = plain(text)
            .to_lowercase()
            .replace('’', "'")
            .replace("i'm ", "i am ")
            .replace(',', " and ");
        let words: Vec<_> = lower.trim_end_matches('.').split_whitespace().collect();
        let phrases = words.split(|word| *word == "and").filter(|p| !matches!(p, [] | ["always"]));
        let triggers =
            phrases.map(|words| trigger(words).ok_or_else(|| unknown_trigger(&words.join(" "))));
        Ok(Self { text: text.into(), triggers: triggers.collect::<Result<_>>()? })
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

written_as_text!(When, { "type": "string", "examples": EXAMPLES });

fn unknown_trigger(typed: &str) -> Error {
    Error::new(format!("unknown trigger `{typed}`")).with_fix(match nearest(typed, EXAMPLES) {
        _ if typed.contains(" or ") && !typed.contains(" or more") => {
            "triggers are joined by \"and\"; for \"or\", list the action twice".into()
        }
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("triggers read like these: {}", EXAMPLES.join("; ")),
    })
}

fn number(word: &str) -> Option<i16> {
    word.parse().ok().or_else(|| spelt_number(word)).filter(|n| (0..ANY).contains(n))
}

fn trigger(words: &[&str]) -> Option<Trigger> {
    let filler = ["if", "when", "the", "in", "on", "it", "there", "is", "are", "am", "still"];
    let words: Vec<_> = words.iter().copied().filter(|word| !filler.contains(word)).collect();
    let rounds = rounds(&words).map(|(from, to)| Trigger::Round { from, to });
    rounds.or_else(|| foes_up(&words)).or_else(|| {
        let (subject, rest) = subject(&words)?;
        Some(Trigger::Is(subject, test(rest)?))
    })
}

fn rounds(words: &[&str]) -> Option<(i16, i16)> {
    Some(match words {
        ["first", "round"] => (1, 1),
        ["round" | "rounds", span] => {
            let (from, to) = span.split_once('-').unwrap_or((span, span));
            (number(from)?, number(to)?)
        }
        ["round" | "rounds", from, "to" | "-", to] => (number(from)?, number(to)?),
        ["round", from, "or", "later"] | ["from", "round", from] => (number(from)?, ANY),
        ["after", "round", last] => (number(last)? + 1, ANY),
        ["round", to, "or", "earlier"] | ["up", "to", "round", to] => (1, number(to)?),
        ["before" | "until", "round", next] => (1, number(next)? - 1),
        _ => return None,
    })
}

fn foes_up(words: &[&str]) -> Option<Trigger> {
    let [count @ .., "foe" | "foes" | "enemy" | "enemies", state] = words else { return None };
    let left = matches!(*state, "left" | "remain" | "remains");
    if !left && !matches!(*state, "up" | "standing" | "conscious") {
        return None;
    }
    let (from, to) = match count {
        [n] if left => (1, number(n)?),
        [n] | [n, "or", "more"] | ["at", "least", n] => (number(n)?, ANY),
        ["more", "than", n] => (number(n)? + 1, ANY),
        [n, "or", "fewer" | "less"] | ["at", "most", n] | ["only", n] => (1, number(n)?),
        ["fewer" | "less", "than", n] => (1, number(n)? - 1),
        ["exactly", n] => (number(n)?, number(n)?),
        _ => return None,
    };
    Some(Trigger::FoesUp { from, to })
}

fn subject<'a>(words: &'a [&'a str]) -> Option<(Subject, &'a [&'a str])> {
    Some(match words {
        ["i", rest @ ..] => (Subject::Me, rest),
        ["any" | "one", "of", "us", rest @ ..] => (Subject::AnyOfUs, rest),
        ["a" | "an" | "any", "ally" | "friend", rest @ ..] | ["ally", rest @ ..] => {
            (Subject::Ally, rest)
        }
        ["a" | "an" | "any", "foe" | "enemy", rest @ ..] | ["foe", rest @ ..] => {
            (Subject::Foe, rest)
        }
        _ => return None,
    })
}

fn test(words: &[&str]) -> Option<Test> {
    const OWN_WORDS: [&str; 7] =
        ["dying", "down", "bleeds", "bleeding", "hurt", "bloodied", "dead"];
    Some(match words {
        ["dying"] => Test::Dying,
        ["down" | "unconscious" | "fallen"] => Test::Down,
        ["hurt" | "wounded"] => Test::Hurt { percent: 99 },
        ["bleed" | "bleeds" | "bleeding", rate @ ..] => Test::Bleeds {
            at_least: match rate {
                [] => 1,
                [n] | [n, "or", "more"] | ["at", "least", n] => number(n)?.max(1),
                ["more", "than", n] => number(n)? + 1,
                _ => return None,
            },
        },
        ["at", "or", "below" | "under", share @ ..] | ["below" | "under" | "at", share @ ..] => {
            Test::Hurt { percent: percent(share)? }
        }
        // A slip in one of our own words is no condition's name.
        [word] if OWN_WORDS.iter().any(|own| strsim::damerau_levenshtein(own, word) == 1) => {
            return None;
        }
        ["not" | "has" | "have" | "dead", ..] => return None,
        [_] | [_, _] => Test::Has(Named { name: words.join(" "), place: Place::default() }),
        _ => return None,
    })
}

fn percent(words: &[&str]) -> Option<i16> {
    let filler = ["a", "of", "my", "its", "their", "hp", "hit", "points", "health"];
    let words: Vec<_> = words.iter().copied().filter(|word| !filler.contains(word)).collect();
    let percent = match words[..] {
        ["half"] => 50,
        ["third"] => 33,
        ["quarter"] => 25,
        ["three", "quarters"] => 75,
        [n, "%" | "percent"] => number(n)?,
        [n] => number(n.strip_suffix('%')?)?,
        _ => return None,
    };
    (percent <= 100).then_some(percent)
}
