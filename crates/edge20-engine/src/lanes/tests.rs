use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::*;

fn operations<L: Lanes>(a: Int<L>, b: Int<L>) -> Vec<Int<L>> {
    let table = [-300, 1, 2, 515, 4, -5, 6, 32767];
    vec![
        a + b,
        a - b,
        a * b,
        a.mul_high(b),
        a.saturating_add(b),
        a.saturating_sub(b),
        a.min(b) ^ a.max(b) << 3,
        (a & b) | a >> 5,
        (a.above(b) & !a.has(4) | (a & 3).is(b & 3)).pick(a, b),
        a.key().look_up(&table),
    ]
}

struct AgreesWithOneLane;

impl Job for AgreesWithOneLane {
    type Output = ();
    fn run<L: Lanes>(self) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| [(); MAX_WIDTH].map(|()| rng.next_u32() as i16));
            let wide = operations::<L>(Int::load(&a), Int::load(&b));
            let above = Int::<L>::load(&a).above(Int::load(&b)).bits();
            for lane in 0..L::WIDTH {
                let narrow = operations::<One>(Int::all(a[lane]), Int::all(b[lane]));
                for (wide, narrow) in wide.iter().zip(narrow) {
                    assert_eq!(wide.each()[lane], narrow.first());
                }
                assert_eq!(above >> lane & 1 == 1, a[lane] > b[lane]);
            }
        }

        let line = |row: usize, line| std::array::from_fn(|k| (16 * row + 8 * line + k) as i16);
        let rows: Vec<i16> = (0..32).map(|lane| lane * 7 % 32).collect();
        let (mut from, mut to) = (Rows::new(32, 2), Rows::new(32, 2));
        (0..64).for_each(|at| *from.line_mut(at / 2, at % 2) = line(at / 2, at % 2));
        from.choose::<L>(Int::load(&rows));
        to.choose::<L>(Int::load(&rows));
        for at in 0..2 {
            let numbers = from.read::<L>(at);
            to.write(at, &numbers);
            for (lane, &row) in rows[..L::WIDTH].iter().enumerate() {
                assert_eq!(numbers.map(|number| number.each()[lane]), line(row as usize, at));
                assert_eq!(*to.line_mut(row as usize, at), line(row as usize, at));
            }
        }

        let (numbers, mut packed) = (Int::<L>::load(&rows), [0; MAX_WIDTH]);
        numbers.pack(numbers.above(11), &mut packed);
        let expected: Vec<_> = rows[..L::WIDTH].iter().copied().filter(|&row| row > 11).collect();
        assert_eq!(packed[..expected.len()], expected);
    }
}

#[test]
fn every_instruction_set_agrees_with_one_lane() {
    for isa in Isa::available() {
        isa.run(AgreesWithOneLane);
    }
}

#[test]
fn division_is_exact() {
    for divisor in (1..=100).chain([1000, 32767]) {
        for value in 0..=i16::MAX {
            assert_eq!((Int::<One>::all(value) / Divisor::new(divisor)).first(), value / divisor);
        }
    }
}

#[test]
#[should_panic(expected = "no such row")]
fn a_row_past_the_end_is_never_chosen() {
    Rows::new(3, 1).choose(Int::<One>::all(3));
}
