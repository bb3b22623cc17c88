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
        (a & 7).look_up(&table),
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

        let lines: Vec<Line> = (0..64).map(|i| std::array::from_fn(|k| 8 * i + k as i16)).collect();
        let starts: Vec<u32> = (0..32).map(|lane| lane * 7 % 64).collect();
        let numbers = Int::<L>::gather(&lines, &starts);
        let mut written = vec![[0; 8]; 64];
        Int::scatter(numbers, &mut written, &starts);
        for (lane, &start) in starts[..L::WIDTH].iter().enumerate() {
            assert_eq!(numbers.map(|number| number.each()[lane]), lines[start as usize]);
            assert_eq!(written[start as usize], lines[start as usize]);
        }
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
