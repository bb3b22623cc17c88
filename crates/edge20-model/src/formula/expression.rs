//! A formula that has been read, and its arithmetic on plain numbers.

use super::Variable;

/// The count of a roll is held to this.
pub const MOST_DICE: i16 = 100;

/// `-x` is read as `0 - x`, and `not x` as `x == 0`.
#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i16),
    Variable(Variable),
    Dice { count: Box<Self>, sides: i16 },
    Both(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Divide,
    Min,
    Max,
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
    And,
    Or,
}

impl Operator {
    /// Every step saturates. Division rounds down, and by zero gives 0.
    #[inline]
    pub fn apply(self, a: i16, b: i16) -> i16 {
        match self {
            Self::Plus => a.saturating_add(b),
            Self::Minus => a.saturating_sub(b),
            Self::Times => a.saturating_mul(b),
            Self::Divide if b == 0 => 0,
            Self::Divide => (f64::from(a) / f64::from(b)).floor() as i16,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Below => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Above => (a > b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        }
    }

    pub fn of(self, a: Expression, b: Expression) -> Expression {
        Expression::Both(self, Box::new([a, b]))
    }
}

impl Expression {
    /// Its value, unless that hangs on dice or on a variable that is not `known`.
    pub fn value(&self, known: &dyn Fn(&Variable) -> Option<i16>) -> Option<i16> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Variable(variable) => known(variable),
            Self::Dice { .. } => None,
            Self::Both(operator, both) => {
                match (operator, both.each_ref().map(|it| it.value(known))) {
                    (_, [Some(a), Some(b)]) => Some(operator.apply(a, b)),
                    (Operator::And | Operator::Times, [Some(0), _] | [_, Some(0)]) => Some(0),
                    _ => None,
                }
            }
        }
    }

    /// Each variable that it reads, in the order written.
    pub fn variables(&self) -> Vec<&Variable> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Variable(variable) => vec![variable],
            Self::Dice { count, .. } => count.variables(),
            Self::Both(_, both) => both.iter().flat_map(Self::variables).collect(),
        }
    }
}
