//! What the tests of every crate share.

use crate::Result;

/// Asserts that an error's message holds each of `parts`.
#[track_caller]
pub fn assert_says<T>(result: Result<T>, parts: &[&str]) {
    let Err(error) = result else { panic!("accepted, though it should say {parts:?}") };
    let message = error.to_string();
    for part in parts {
        assert!(message.contains(part), "`{part}` is not in: {message}");
    }
}

/// A property test's settings: seeded, so that a failure repeats.
#[macro_export]
macro_rules! seeded {
    ($cases:expr) => {
        proptest::test_runner::Config {
            cases: $cases,
            rng_seed: proptest::test_runner::RngSeed::Fixed(20),
            failure_persistence: None,
            ..Default::default()
        }
    };
}

/// Sixty-four creatures, so that each side is more than one table lookup wide.
pub const HORDE: &str = r#"
    [[party]]
    name = "Guard"
    count = 27
    hp = 14
    ac = 16
    heal = 3
    target = "weakest"
    attack = "longsword +4 melee (1d8+2/19-20)"
    [[foes]]
    name = "Orc"
    count = 37
    hp = 7
    ac = 13
    target = "random"
    attack = "falchion +4 melee (2d4+4/18-20)"
"#;
