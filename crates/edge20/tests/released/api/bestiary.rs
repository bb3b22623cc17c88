//! `edge20_core::bestiary`

use std::fmt::Debug;

use edge20_core::bestiary::*;
use edge20_core::{Error, Files, Result, Scenario, Source};

use super::{Auto, Data};

implements!(Monster: Data);
const _: fn(&Monster) -> &str = Monster::name;
const _: fn(&Monster) -> Option<f64> = Monster::challenge_rating;
const _: fn(&Monster) -> &[String] = Monster::ignored;
const _: fn(&Monster) -> String = Monster::to_toml;

implements!(Party: Clone + Debug + Auto);
const _: [&str; 4] = Party::STANDARD;
const _: fn(&str) -> Result<Source> = Party::standard_source;
const _: fn(&str) -> Result<Party> = Party::standard;
const _: fn(&str, &dyn Files) -> Result<Party> = Party::load;
const _: fn(&Party) -> &str = Party::name;
const _: fn(&Party, &Monster) -> Result<Scenario> = Party::against;

implements!(Bestiary: Clone + Debug + Auto);
const _: fn() -> &'static Bestiary = Bestiary::starter;
const _: fn(&str, &dyn Files) -> Result<Bestiary> = Bestiary::open;
const _: fn(&Source) -> Result<Bestiary> = Bestiary::parse;
const _: fn(&Bestiary) -> &str = Bestiary::name;
const _: fn(&Bestiary) -> &[Monster] = Bestiary::monsters;
const _: () = {
    fn _call(it: &Bestiary) -> impl ExactSizeIterator<Item = &Error> {
        Bestiary::failures(it)
    }
};
const _: for<'a> fn(&'a Bestiary, &str) -> Result<&'a Monster> = Bestiary::find;
