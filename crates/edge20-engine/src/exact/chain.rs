//! Moving the chances of many states through one step. What a step does is worked out once.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::ops::Range;

use edge20_model::Result;
use rustc_hash::FxHashMap;

use super::size;
use super::steps::{self, Counts, MARKS, Posture, Stage, Step, Vitals};
use crate::plan::Plan;

/// A state's chance, and the part of that which bears each mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Mass {
    pub chance: f64,
    pub marked: [f64; MARKS],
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
    /// Its attack rolls at each net edge but 0.
    by_edge: Vec<(i16, f64)>,
    /// The chance of all the states that have made it.
    made: f64,
}

pub(super) struct Chain<'a> {
    plan: &'a Plan,
    stage: Stage<'a>,
    pub postures: Numbered<Posture>,
    /// A posture with the subject's vitals: all that a step sees.
    scenes: Numbered<(u32, Vitals)>,
    /// The round that `moves` hold for.
    round: i16,
    moves: Vec<Move>,
    known: FxHashMap<(Step, u32, Vitals), usize>,
    edges: Vec<Edge>,
    /// What has reached each scene from the states in hand.
    arrived: Vec<Mass>,
    /// The expected counts of the moves that have been forgotten.
    counts: Counts,
    by_edge: BTreeMap<i16, f64>,
}

impl<'a> Chain<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            stage: Stage::new(plan),
            postures: Numbered::new(),
            scenes: Numbered::new(),
            round: 0,
            moves: Vec::new(),
            known: FxHashMap::default(),
            edges: Vec::new(),
            arrived: Vec::new(),
            counts: Counts::default(),
            by_edge: BTreeMap::new(),
        }
    }

    /// The states after initiative.
    pub fn starts(&mut self) -> Vec<State> {
        let posture = Posture::blank(self.plan);
        let (mut states, blank) = (Vec::new(), (&posture, Vitals::default()));
        self.stage.play((Step::Initiative, 0), blank, 0, |played| {
            let marked =
                std::array::from_fn(|nth| f64::from(played.marks >> nth & 1) * played.chance);
            let mass = Mass { chance: played.chance, marked };
            let posture = self.postures.number(played.posture);
            states.push(State { posture, vitals: played.vitals, mass });
        });
        states
    }

    pub fn begin_round(&mut self, round: i16) {
        let round = steps::first_round_like(self.plan, round);
        if round != self.round {
            self.forget_moves();
            self.round = round;
        }
    }

    fn forget_moves(&mut self) {
        for Move { counts, by_edge, made, .. } in self.moves.drain(..) {
            self.counts.iter_mut().zip(counts).for_each(|(total, count)| *total += made * count);
            for (edge, rolls) in by_edge {
                *self.by_edge.entry(edge).or_default() += made * rolls;
            }
        }
        self.known.clear();
        self.edges.clear();
    }

    /// The expected counts of every step, and the attack rolls at each net edge but 0.
    pub fn totals(mut self) -> (Counts, BTreeMap<i16, f64>) {
        self.forget_moves();
        (self.counts, self.by_edge)
    }

    /// Plays a step from every state, and merges those that end alike. `watch` may cancel.
    pub fn advance(
        &mut self,
        states: &[State],
        (step, subject): (Step, usize),
        watch: impl Fn() -> Result<()>,
    ) -> Result<Vec<State>> {
        // States that differ in the other's vitals cannot meet, so each lot merges in an array.
        let other = |(nth, state): (usize, &State)| state.vitals[1 - subject].then_place(nth);
        let mut order: Vec<_> = states.iter().enumerate().map(other).collect();
        order.sort_unstable();
        let state_at = |&place: &u64| &states[place as u32 as usize];
        let (mut next, mut reached) = (Vec::with_capacity(states.len()), Vec::new());
        for lot in order.chunk_by(|a, b| a >> 32 == b >> 32) {
            for state in lot.iter().map(state_at) {
                let key = (step, state.posture, state.vitals[subject]);
                let known = match self.known.get(&key) {
                    Some(&known) => known,
                    None => {
                        watch()?;
                        size::check_growth(self.moves.len(), self.edges.len(), next.len())?;
                        let found = self.work_out(key, subject);
                        self.known.insert(key, self.moves.len());
                        self.moves.push(found);
                        self.moves.len() - 1
                    }
                };
                self.spread(state.mass, known, &mut reached);
            }
            for scene in reached.drain(..) {
                let (mut vitals, posture);
                vitals = state_at(&lot[0]).vitals;
                (posture, vitals[subject]) = self.scenes.values[scene];
                let mass = std::mem::take(&mut self.arrived[scene]);
                next.push(State { posture, vitals, mass });
            }
        }
        watch()?;
        size::check_growth(self.moves.len(), self.edges.len(), next.len())?;
        Ok(next)
    }

    fn spread(&mut self, from: Mass, by_move: usize, reached: &mut Vec<usize>) {
        self.moves[by_move].made += from.chance;
        let mut marked = (0, from.marked);
        for edge in &self.edges[self.moves[by_move].edges.clone()] {
            let to = &mut self.arrived[edge.scene as usize];
            if to.chance == 0.0 {
                reached.push(edge.scene as usize);
            }
            to.chance += from.chance * edge.chance;
            if edge.marks != marked.0 {
                let bears = |nth: usize| edge.marks >> nth & 1 == 1;
                let part = |nth| if bears(nth) { from.chance } else { from.marked[nth] };
                marked = (edge.marks, std::array::from_fn(part));
            }
            to.marked.iter_mut().zip(marked.1).for_each(|(sum, part)| *sum += part * edge.chance);
        }
    }

    fn work_out(&mut self, (step, posture, vitals): (Step, u32, Vitals), subject: usize) -> Move {
        let before = self.postures.values[posture as usize].clone();
        let (mut ends, mut counts) = (FxHashMap::<_, f64>::default(), Counts::default());
        // Most plays differ from the last only in damage.
        let (mut last, mut by_edge) = (posture, BTreeMap::new());
        self.stage.play((step, subject), (&before, vitals), self.round, |played| {
            if self.postures.values[last as usize] != *played.posture {
                last = self.postures.number(played.posture);
            }
            *ends.entry((last, played.vitals[subject], played.marks)).or_default() += played.chance;
            for (mean, count) in counts.iter_mut().zip(played.counts) {
                *mean += played.chance * count;
            }
            for edge in played.edges.iter().map(|edge| edge.first()).filter(|&edge| edge != 0) {
                *by_edge.entry(edge).or_default() += played.chance;
            }
        });
        // Hash order differs between platforms, and the order of a sum decides its last bits.
        // Like marks go together, for `spread`.
        let mut ends: Vec<_> = ends.into_iter().collect();
        ends.sort_unstable_by_key(|&((posture, vitals, marks), _)| (marks, posture, vitals));
        let first = self.edges.len();
        for ((posture, vitals, marks), chance) in ends {
            self.edges.push(Edge { scene: self.scenes.number(&(posture, vitals)), marks, chance });
        }
        self.arrived.resize(self.scenes.values.len(), Mass::default());
        Move {
            edges: first..self.edges.len(),
            counts,
            by_edge: by_edge.into_iter().collect(),
            made: 0.0,
        }
    }
}
