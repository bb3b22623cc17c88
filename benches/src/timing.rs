//! Two ways to time the same races: criterion, and the best of short interleaved slices.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use criterion::{Criterion, SamplingMode, Throughput};

use crate::{Result, processes};

/// Long enough to dwarf a question's fixed costs, and short enough to run undisturbed.
const SLICE: Duration = Duration::from_millis(25);
const SLICES: usize = 10;
/// Under criterion, contenders take this many turns each, so that all meet the same drift.
const HEATS: usize = 5;

/// Contenders at the same work.
pub struct Race {
    pub name: &'static str,
    /// What the times are per.
    pub unit: &'static str,
    contenders: Vec<Contender>,
}

struct Contender {
    name: String,
    /// Units in each repeat.
    units: f64,
    /// Does that many repeats, and says how long they took.
    work: Box<dyn FnMut(u64) -> Duration>,
}

impl Race {
    pub fn new(name: &'static str, unit: &'static str) -> Self {
        Self { name, unit, contenders: Vec::new() }
    }

    pub fn enter(&mut self, name: &str, units: f64, work: impl FnMut(u64) -> Duration + 'static) {
        self.contenders.push(Contender { name: name.into(), units, work: Box::new(work) });
    }
}

/// The processor time of this thread, which other programs do not add to.
pub fn on_this_thread<T>(work: impl FnOnce() -> T) -> Duration {
    let start = ThreadTime::now();
    black_box(work());
    start.elapsed()
}

pub fn on_the_clock<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

impl Contender {
    /// The repeats that take about one slice.
    fn slice(&mut self) -> u64 {
        let mut repeats = 1;
        loop {
            let took = (self.work)(repeats);
            if took > SLICE / 2 {
                return (repeats as f64 * SLICE.div_duration_f64(took)).ceil() as u64;
            }
            repeats *= 4;
        }
    }
}

pub struct Time {
    pub race: &'static str,
    pub unit: &'static str,
    pub contender: String,
    pub nanoseconds: f64,
}

pub struct Times(pub Vec<Time>);

impl Times {
    /// Nanoseconds a unit, if that contender ran.
    pub fn of(&self, race: &str, contender: &str) -> Option<f64> {
        let found = self.0.iter().find(|time| time.race == race && time.contender == contender);
        found.map(|time| time.nanoseconds)
    }

    pub fn best_of_slices(races: Vec<Race>) -> Self {
        let (mut times, mut entries) = (Vec::new(), Vec::new());
        for Race { name: race, unit, contenders } in races {
            for mut entry in contenders {
                let contender = entry.name.clone();
                times.push(Time { race, unit, contender, nanoseconds: f64::INFINITY });
                entries.push((entry.slice(), entry));
            }
        }
        for _ in 0..SLICES {
            for ((repeats, entry), time) in entries.iter_mut().zip(&mut times) {
                let took = (entry.work)(*repeats).as_nanos() as f64;
                time.nanoseconds = time.nanoseconds.min(took / (*repeats as f64 * entry.units));
            }
        }
        Self(times)
    }

    /// The mean over the heats of criterion's median.
    pub fn by_criterion(races: Vec<Race>) -> Result<Self> {
        let folder = processes::in_target("criterion")?;
        let mut criterion = Criterion::default()
            .output_directory(&folder)
            .sample_size(10)
            .nresamples(2_000)
            .warm_up_time(Duration::from_millis(50))
            .measurement_time(Duration::from_millis(600));
        let mut times = Vec::new();
        for Race { name: race, unit, contenders } in races {
            let mut group = criterion.benchmark_group(race);
            group.sampling_mode(SamplingMode::Flat);
            let mut entries: Vec<_> =
                contenders.into_iter().map(|mut entry| (entry.slice(), entry, 0.0)).collect();
            for heat in 1..=HEATS {
                for (repeats, entry, nanoseconds) in &mut entries {
                    let (name, units) =
                        (format!("{} {heat}", entry.name), *repeats as f64 * entry.units);
                    group.throughput(Throughput::Elements(units as u64));
                    group.bench_function(&name, |bencher| {
                        bencher.iter_custom(|slices| (entry.work)(slices * *repeats));
                    });
                    let path = folder.join(race).join(&name).join("new/estimates.json");
                    let saved: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
                    let median = saved["median"]["point_estimate"].as_f64().ok_or("no median")?;
                    *nanoseconds += median / units / HEATS as f64;
                }
            }
            for (_, entry, nanoseconds) in entries {
                times.push(Time { race, unit, contender: entry.name, nanoseconds });
            }
        }
        Ok(Self(times))
    }
}
