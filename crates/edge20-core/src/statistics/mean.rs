//! Score intervals for means, paired differences and ratios.
//!
//! A sample's own variance knows nothing of events that it missed. So each bound asks how far
//! the mean could lie if the gap were made of unseen trials of size `reach`, which would add
//! variance of their own. For a chance (`reach` 1) this is the idea of Wilson's interval.

use edge20_engine::play::Moments;

use super::{Estimate, standard_errors};

/// The sum of squared distances from the mean, with Bessel's correction.
fn scatter(moments: Moments, trials: u64) -> f64 {
    if trials < 2 {
        return 0.0;
    }
    // Integers first: a large, nearly constant figure would cancel to noise in floats.
    let scaled = match moments.squares.checked_mul(trials.into()) {
        Some(scaled) => scaled.saturating_sub(moments.sum.unsigned_abs().pow(2)) as f64,
        None => moments.squares as f64 * trials as f64 - moments.sum as f64 * moments.sum as f64,
    };
    scaled.max(0.0) / (trials - 1) as f64
}

/// How far the true total may lie from the sampled one: the root of
/// `gap² = z² (scatter + gap × reach)`.
fn gap(scatter: f64, reach: f64, alpha: f64) -> f64 {
    let z = standard_errors(alpha);
    let unseen = z * z * reach / 2.0;
    unseen + (unseen * unseen + z * z * scatter).sqrt()
}

/// The mean of a figure that is never negative. `reach` is a plausible size of one trial's
/// value; 0 says that the figure cannot vary.
pub(crate) fn mean(moments: Moments, trials: u64, reach: f64, alpha: f64) -> Estimate {
    let (n, sum) = (trials.max(1) as f64, moments.sum as f64);
    let (value, scatter) = (sum / n, scatter(moments, trials));
    // The sizes that were seen overrule a guess that was too small.
    let reach = if scatter > 0.0 { reach.max(moments.squares as f64 / sum) } else { reach };
    Estimate {
        value,
        // No trial falls further than to zero.
        low: (value - gap(scatter, reach.min(value), alpha) / n).max(0.0),
        high: value + gap(scatter, reach, alpha) / n,
    }
}

/// The mean of per-trial differences. `reach` is a plausible size of one difference.
pub(crate) fn paired_mean(differences: Moments, trials: u64, reach: f64, alpha: f64) -> Estimate {
    let n = trials.max(1) as f64;
    let value = differences.sum as f64 / n;
    let gap = gap(scatter(differences, trials), reach, alpha) / n;
    Estimate { value, low: value - gap, high: value + gap }
}

/// The change in a chance, from the trials in which only the variant (`gained`) or only the
/// base (`lost`) saw the event.
pub(crate) fn paired_chance(gained: u64, lost: u64, trials: u64, alpha: f64) -> Estimate {
    let differences = Moments {
        sum: i128::from(gained) - i128::from(lost),
        squares: u128::from(gained) + u128::from(lost),
    };
    paired_mean(differences, trials, 1.0, alpha).within(-1.0, 1.0)
}

/// The ratio of two per-trial counts' totals, such as hits over attacks, by the delta method.
/// `cross` sums each trial's product of the two, and `reach` is a plausible size of one trial's
/// `top`. With nothing in `bottom` there is no ratio.
pub(crate) fn ratio(
    top: Moments,
    bottom: Moments,
    cross: i128,
    reach: f64,
    alpha: f64,
) -> Option<Estimate> {
    if bottom.sum <= 0 {
        return None;
    }
    let total = bottom.sum as f64;
    let value = top.sum as f64 / total;
    let scatter =
        top.squares as f64 - 2.0 * value * cross as f64 + value * value * bottom.squares as f64;
    let gap = gap(scatter.max(0.0), reach, alpha) / total;
    Some(Estimate { value, low: (value - gap).max(0.0), high: value + gap })
}

/// The sums behind a [`ratio`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ratio {
    pub top: Moments,
    pub bottom: Moments,
    pub cross: i128,
}

/// One ratio less another from the same trials, by the delta method. `products` sums each trial's
/// top and bottom of `ours` times top and bottom of `theirs`, in that order.
pub(crate) fn paired_ratio(
    ours: Ratio,
    theirs: Ratio,
    products: [i128; 4],
    alpha: f64,
) -> Estimate {
    let parts = |Ratio { top, bottom, cross }| {
        let total = (bottom.sum as f64).max(1.0);
        let value = top.sum as f64 / total;
        let scatter =
            top.squares as f64 - 2.0 * value * cross as f64 + value * value * bottom.squares as f64;
        (value, total, scatter)
    };
    let ((a, total_a, scatter_a), (b, total_b, scatter_b)) = (parts(ours), parts(theirs));
    let [tops, top_bottom, bottom_top, bottoms] = products.map(|product| product as f64);
    let shared = tops - b * top_bottom - a * bottom_top + a * b * bottoms;
    let scale = total_a / total_b;
    let scatter = scatter_a - 2.0 * scale * shared + scale * scale * scatter_b;
    let gap = gap(scatter.max(0.0), 1.0, alpha) / total_a;
    Estimate { value: a - b, low: a - b - gap, high: a - b + gap }
}
