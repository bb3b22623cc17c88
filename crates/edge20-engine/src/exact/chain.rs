//! Moving the chances of many states through one step. What a step does is worked out once.

use std::hash::Hash;
use std::ops::Range;

use edge20_model::Result;
use rustc_hash::FxHashMap;

use super::size;
use super::steps::{self, Counts, MARKS, Posture, Stage, Step, Vitals};
use crate::plan::Plan;

/// A state's chance, and the part of that which bears each of [`MARKS`].
#[derive(Clone, Copy, Default)]
pub(super) struct Mass {
    pub chance: f64,
    pub marked: [f64; MARKS.len()],
}

#[derive(Clone, Copy)]
pub(super) struct State {
    pub posture: u32,
    pub vitals: [Vitals; 2],
    pub mass: Mass,
}

/// Gives each distinct value the next number.
pub(super) struct Numbered<T> {
    pub values: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn new() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn number(&mut self, value: &T) -> u32 {
        self.numbers.get(value).copied().unwrap_or_else(|| {
            self.numbers.insert(value.clone(), self.values.len() as u32);
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }
}

struct Edge {
    scene: u32,
    marks: u8,
    chance: f64,
}

/// What a step does to one scene: where it leads, and what it counts on average.
struct Move {
    edges: Range<usize>,
    counts: Counts,
}

pub(super) struct Chain<'a> {
    plan: &'a Plan,
    stage: Stage<'a>,
    pub postures: Numbered<Posture>,
    /// A posture with the subject's vitals: all that a step sees.
    scenes: Numbered<(u32, Vitals)>,
    /// The round that `moves` hold for.
    round: i16,
    moves: FxHashMap<(Step, u32, Vitals), Move>,
    edges: Vec<Edge>,
    /// What has reached each scene from the states in hand.
    arrived: Vec<Mass>,
    /// The expected counts of every step so far.
    pub counts: Counts,
}

impl<'a> Chain<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            stage: Stage::new(plan),
            postures: Numbered::new(),
            scenes: Numbered::new(),
            round: 0,
            moves: FxHashMap::default(),
            edges: Vec::new(),
            arrived: Vec::new(),
            counts: Counts::default(),
        }
    }

    /// The states after initiative.
    pub fn starts(&mut self) -> Vec<State> {
        let posture = Posture::blank(self.plan);
        let (mut states, blank) = (Vec::new(), (&posture, Vitals::default()));
        self.stage.play((Step::Initiative, 0), blank, 0, |played| {
            let mass = Mass { chance: played.chance, ..Mass::default() };
            let posture = self.postures.number(played.posture);
            states.push(State { posture, vitals: played.vitals, mass });
        });
        states
    }

    pub fn begin_round(&mut self, round: i16) {
        let round = steps::first_round_like(self.plan, round);
        if round != self.round {
            self.moves.clear();
            self.edges.clear();
            self.round = round;
        }
    }

    /// Plays a step from every state, and merges those that end alike. `watch` may cancel.
    pub fn advance(
        &mut self,
        mut states: Vec<State>,
        (step, subject): (Step, usize),
        watch: impl Fn() -> Result<()>,
    ) -> Result<Vec<State>> {
        // States that differ in the other's vitals cannot meet, so each lot merges in an array.
        let other = |state: &State| state.vitals[1 - subject];
        states.sort_by_key(other);
        let (mut next, mut reached) = (Vec::with_capacity(states.len()), Vec::new());
        for lot in states.chunk_by(|a, b| other(a) == other(b)) {
            for state in lot {
                let key = (step, state.posture, state.vitals[subject]);
                match self.moves.get(&key) {
                    Some(known) => {
                        let (edges, counts) = (known.edges.clone(), known.counts);
                        self.spread(state.mass, edges, counts, &mut reached);
                    }
                    None => {
                        watch()?;
                        size::check_growth(self.moves.len(), self.edges.len(), next.len())?;
                        let found = self.work_out(key, subject);
                        self.spread(state.mass, found.edges.clone(), found.counts, &mut reached);
                        self.moves.insert(key, found);
                    }
                }
            }
            for scene in reached.drain(..) {
                let (mut vitals, posture);
                vitals = lot[0].vitals;
                (posture, vitals[subject]) = self.scenes.values[scene];
                let mass = std::mem::take(&mut self.arrived[scene]);
                next.push(State { posture, vitals, mass });
            }
        }
        watch()?;
        size::check_growth(self.moves.len(), self.edges.len(), next.len())?;
        Ok(next)
    }

    fn spread(
        &mut self,
        from: Mass,
        edges: Range<usize>,
        counts: Counts,
        reached: &mut Vec<usize>,
    ) {
        for (total, count) in self.counts.iter_mut().zip(counts) {
            *total += from.chance * count;
        }
        for edge in &self.edges[edges] {
            let to = &mut self.arrived[edge.scene as usize];
            if to.chance == 0.0 {
                reached.push(edge.scene as usize);
            }
            to.chance += from.chance * edge.chance;
            let mut marked = from.marked;
            if edge.marks != 0 {
                let newly = (0..MARKS.len()).filter(|nth| edge.marks >> nth & 1 == 1);
                newly.for_each(|nth| marked[nth] = from.chance);
            }
            to.marked.iter_mut().zip(marked).for_each(|(sum, part)| *sum += part * edge.chance);
        }
    }

    fn work_out(&mut self, (step, posture, vitals): (Step, u32, Vitals), subject: usize) -> Move {
        let before = self.postures.values[posture as usize].clone();
        let (mut ends, mut counts) = (FxHashMap::<_, f64>::default(), Counts::default());
        // Most plays differ from the last only in damage.
        let mut last = posture;
        self.stage.play((step, subject), (&before, vitals), self.round, |played| {
            if self.postures.values[last as usize] != *played.posture {
                last = self.postures.number(played.posture);
            }
            *ends.entry((last, played.vitals[subject], played.marks)).or_default() += played.chance;
            for (mean, count) in counts.iter_mut().zip(played.counts) {
                *mean += played.chance * count;
            }
        });
        // Hash order differs between platforms, and the order of a sum decides its last bits.
        let mut ends: Vec<_> = ends.into_iter().collect();
        ends.sort_unstable_by_key(|&(end, _)| end);
        let first = self.edges.len();
        for ((posture, vitals, marks), chance) in ends {
            self.edges.push(Edge { scene: self.scenes.number(&(posture, vitals)), marks, chance });
        }
        self.arrived.resize(self.scenes.values.len(), Mass::default());
        Move { edges: first..self.edges.len(), counts }
    }
}
