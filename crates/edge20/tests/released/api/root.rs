//! `edge20_core`

use std::fmt::{Debug, Display};
use std::ops::ControlFlow;
use std::sync::Arc;

use edge20_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Auto, Data};

const _: u32 = DICE_VERSION;

implements!(Rules: Data);
const _: fn(&Rules) -> String = Rules::to_toml;
const _: &str = Rules::DEFAULT;
const _: fn(&str, &[String], &dyn Files) -> Result<Rules> = Rules::load;
const _: fn(&str) -> Result<Rules> = Rules::built_in;
const _: fn(&Scenario, &[String], &dyn Files) -> Result<Rules> = Rules::for_scenario;
const _: fn(&Rules, &str) -> Result<Rules> = Rules::with;
const _: fn(&Rules) -> Result<Rules> = Rules::with_house;
const _: fn(&Rules) -> &str = Rules::name;

implements!(Progress: Clone + Copy + Debug + Auto);
fields!(Progress { done: u64, total: u64 });

implements!(Run: Clone + Default + Send + Sync + Unpin);
fields!(Run {
    trials: Option<u64>, seed: u64, error: Option<f64>, threads: Option<usize>, simd: Simd,
    on_progress: Option<Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>>,
});

implements!(Simd: Clone + Copy + Debug + Default + PartialEq + Eq + Auto);
const _: &[Simd] = &[Simd::Auto, Simd::Avx512, Simd::Avx2, Simd::Neon, Simd::Portable];
const _: fn(Simd) -> &'static str = Simd::name;

implements!(BuiltIn: Clone + Copy + Debug + Serialize + Auto);
fields!(BuiltIn { name: &'static str, in_report: bool, text: &'static str });
const _: fn(&str) -> Result<BuiltIn> = BuiltIn::named;
const _: fn(&BuiltIn) -> &'static str = BuiltIn::about;

implements!(Scenario: Clone + Debug + PartialEq + Auto);
const _: &[BuiltIn] = Scenario::BUILT_IN;
const _: fn(&str) -> Result<Scenario> = Scenario::built_in;
const _: fn(&Scenario, &str) -> Result<Scenario> = Scenario::with;
const _: fn(&Source, &dyn Files) -> Result<Scenario> = Scenario::parse;
const _: fn(&str, &dyn Files) -> Result<Scenario> = Scenario::load;
const _: fn(&Scenario) -> &str = Scenario::name;
const _: fn(&Scenario) -> String = Scenario::to_toml;

implements!(Estimate: Data + Copy + Default + DeserializeOwned);
fields!(Estimate { value: f64, low: f64, high: f64 });
const _: fn(f64) -> Estimate = Estimate::exact;
const _: fn(&Estimate) -> f64 = Estimate::half_width;

implements!(Error: Data + std::error::Error + Display);
const _: () = {
    fn _call(cause: impl Into<String>) -> Error {
        Error::new(cause)
    }
};
const _: () = {
    fn _call(it: Error, fix: impl Into<String>) -> Error {
        Error::with_fix(it, fix)
    }
};
const _: fn(&Error) -> bool = Error::is_cancelled;
const _: fn(&str, u64) -> Error = Error::too_large;

const _: fn(Result<u8>) -> std::result::Result<u8, Error> = |it| it;

/// A user's own implementation, which a new required method would break.
struct Own;
impl Files for Own {
    fn read(&self, _: &str, _: u64) -> Result<Source> {
        unreachable!()
    }
}
const _: fn(&Own, &str, u64) -> Result<Source> = <Own as Files>::read;
const _: &dyn Files = &Own;

implements!(MemoryFiles: Clone + Debug + Default + Files + Auto);
const _: fn(MemoryFiles, &str, &str) -> MemoryFiles = MemoryFiles::with;

const _: fn(&str) -> Result<Value> = json_schema;

const _: () = {
    fn _call() -> impl Iterator<Item = &'static str> {
        schema_kinds()
    }
};

implements!(Source: Clone + Debug + Auto);
const _: () = {
    fn _call(name: impl Into<String>, text: impl AsRef<str>) -> Source {
        Source::new(name, text)
    }
};
const _: () = {
    fn _call(name: impl Into<String>, bytes: &[u8]) -> Source {
        Source::decode(name, bytes)
    }
};
const _: fn(&Source) -> &str = Source::name;
const _: fn(&Source) -> &str = Source::text;
