//! Serde over a [`Node`]: forgiving of letter case and quotes, strict about unknown keys.

use std::fmt::Display;

use serde::de::value::SeqDeserializer;
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};

use super::error::BEFORE_FIX;
use super::placed::PLACED;
use super::{Error, Node, Result, Value, fold, unknown};

/// Asks for text as it is, and for a table as a struct that is read with all our care.
pub(crate) const TEXT_OR_TABLE: &str = "$edge20::TextOrTable";

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        // Our own errors pass through serde as text.
        let message = message.to_string();
        match message.split_once(BEFORE_FIX) {
            Some((cause, fix)) => Self::new(cause).with_fix(fix),
            None => Self::new(message),
        }
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format!("`{key}` is missing")).with_fix(format!("add a line `{key} = ...`"))
    }
}

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub node: &'a Node,
    pub key: &'a str,
}

impl Reader<'_> {
    fn must_be(self, expected: &str) -> Error {
        let found = match &self.node.value {
            Value::List(_) => "a list".into(),
            Value::Table(_) => "a table".into(),
            _ => format!("`{}`", self.text().unwrap_or_default()),
        };
        Error::new(format!("`{}` must be {expected}, not {found}", self.key))
    }

    fn text(self) -> Option<String> {
        match &self.node.value {
            Value::Text(text) => Some(text.clone()),
            Value::Integer(number) => Some(number.to_string()),
            Value::Float(number) => Some(number.to_string()),
            Value::Bool(flag) => Some(flag.to_string()),
            Value::List(_) | Value::Table(_) => None,
        }
    }

    fn placed<T>(self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at(&self.node.place()))
    }
}

impl<'de> IntoDeserializer<'de, Error> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Hands out a table's entries or a list's items, and places whatever error each one raises.
struct Children<'a, I> {
    rest: I,
    next: Option<Reader<'a>>,
}

impl<'de, 'a, I: Iterator<Item = Reader<'a>>> de::SeqAccess<'de> for Children<'a, I> {
    type Error = Error;

    fn next_element_seed<S: de::DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>> {
        self.rest.next().map(|item| item.placed(seed.deserialize(item))).transpose()
    }
}

impl<'de, 'a, I: Iterator<Item = Reader<'a>>> de::MapAccess<'de> for Children<'a, I> {
    type Error = Error;

    fn next_key_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next = self.rest.next();
        let Some(entry) = self.next else { return Ok(None) };
        let node = entry.node.holding(Value::Text(entry.key.into()));
        entry.placed(seed.deserialize(Reader { node: &node, key: "key" })).map(Some)
    }

    fn next_value_seed<S: de::DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let entry = self.next.take().ok_or_else(|| Error::new("a value has no key"))?;
        entry.placed(seed.deserialize(entry))
    }
}

/// The one of `valid` that `typed` is a spelling of.
fn spelt(typed: &str, valid: &[&'static str]) -> Option<&'static str> {
    let exact = valid.iter().find(|name| **name == typed);
    exact.or_else(|| valid.iter().find(|name| fold(name) == fold(typed))).copied()
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            visitor.visit_i64(self.node.integer().ok_or_else(|| self.must_be("a whole number"))?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match &self.node.value {
            Value::Text(text) => visitor.visit_str(text),
            Value::Integer(number) => visitor.visit_i64(*number),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    whole_numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = self.text().and_then(|text| text.trim().parse::<f64>().ok());
        visitor.visit_f64(number.filter(|n| n.is_finite()).ok_or_else(|| self.must_be("a number"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.text().unwrap_or_default().trim().to_lowercase().as_str() {
            "true" | "yes" | "on" => visitor.visit_bool(true),
            "false" | "no" | "off" => visitor.visit_bool(false),
            _ => Err(self.must_be("true or false")),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text().ok_or_else(|| self.must_be("text"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        if let (TEXT_OR_TABLE, Some(text)) = (name, self.text()) {
            return visitor.visit_string(text);
        }
        if name != PLACED {
            return visitor.visit_newtype_struct(self);
        }
        let place = serde_json::to_string(&self.node.place()).map_err(<Error as de::Error>::custom);
        let place = self.node.holding(Value::Text(place?));
        visitor.visit_seq(SeqDeserializer::new([Reader { node: &place, ..self }, self].into_iter()))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let rest = self.node.items().iter().map(|node| Reader { node, ..self });
        visitor.visit_seq(Children { rest, next: None })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        if self.node.items().len() != length {
            return Err(Error::new(format!("`{}` must be a list of {length} values", self.key)));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Value::Table(entries) = &self.node.value else { return Err(self.must_be("a table")) };
        let rest = entries.iter().map(|(key, node)| Reader { node, key });
        visitor.visit_map(Children { rest, next: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let Value::Table(entries) = &self.node.value else {
            let keys = keys.join(", ");
            return Err(self.must_be("a table").with_fix(format!("its keys are: {keys}")));
        };
        let known = entries.iter().map(|(typed, node)| match spelt(typed, keys) {
            Some(key) => Ok(Reader { node, key }),
            None => Err(unknown("key", typed, keys.iter().copied()).at(&node.place())),
        });
        let rest = known.collect::<Result<Vec<_>>>()?.into_iter();
        visitor.visit_map(Children { rest, next: None })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let typed = self.text();
        let typed = typed.ok_or_else(|| self.must_be(&format!("one of {}", choices.join(", "))))?;
        let choice = spelt(&typed, choices)
            .ok_or_else(|| unknown(self.key, &typed, choices.iter().copied()))?;
        visitor.visit_enum(choice.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        f32 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}
