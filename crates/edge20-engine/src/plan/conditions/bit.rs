//! The conditions that built-in rules give, as bits of one number.

pub const DENIED_DEX: i16 = 1;
pub const STUNNED: i16 = 1 << 1;
pub const UNCONSCIOUS: i16 = 1 << 2;
pub const PRONE: i16 = 1 << 3;
pub const BLOODIED: i16 = 1 << 4;
pub const OFF_BALANCE: i16 = 1 << 5;
pub const FLANKING: i16 = 1 << 6;
pub const AIMING: i16 = 1 << 7;
pub const DEFENSIVE: i16 = 1 << 8;

/// The conditions behind them, in order.
pub(super) const NAMES: [&str; 9] = [
    "denied-dex",
    "stunned",
    "helpless",
    "prone",
    "bloodied",
    "off-balance",
    "flanking",
    "aiming",
    "defensive",
];

/// The higher bits that tell that a creature has ever had these. Having been stunned is a status.
#[inline(always)]
pub const fn had(bits: i16) -> i16 {
    (bits & (UNCONSCIOUS | PRONE | BLOODIED | OFF_BALANCE)) << 8
        | (bits & (AIMING | DEFENSIVE)) << 7
}

pub(super) fn all_where(test: impl Fn(&str) -> bool) -> i16 {
    (0..).zip(NAMES).filter(|(_, name)| test(name)).map(|(place, _)| 1 << place).sum()
}

pub fn named(name: &str) -> i16 {
    all_where(|other| other == name)
}
