//! A check on an attack's exact odds. It takes no trials, and none of the gate's risk.

use edge20_model::input::{fold, unknown};

use super::file::CheckKeys;
use super::{Checked, Verdict};
use crate::fights::Metric;
use crate::odds::words::trimmed;
use crate::odds::{self, AttackRequest, DamageRequest};
use crate::{Error, Estimate, Result, Rules};

const METRICS: [&str; 3] = ["hit", "critical", "damage"];

/// More than floating point loses, so that a figure on the band's very end is inside it.
const ROUNDING: f64 = 1e-12;

pub(super) fn metric(name: &str) -> Result<Metric> {
    let found = METRICS.into_iter().find(|it| *it == fold(name));
    let name = found.ok_or_else(|| unknown("metric of an attack", name, METRICS))?;
    Ok(Metric { name: name.into(), estimate: Estimate::default(), is_chance: name != "damage" })
}

impl CheckKeys {
    /// Whether it has any key that only an attack takes.
    pub(super) fn has_attack_keys(&self) -> bool {
        [self.ac, self.flat_footed_ac, self.dr, self.edge].iter().any(Option::is_some)
            || [&self.attacker, &self.defender, &self.given].iter().any(|it| it.is_some())
            || self.attack.is_some()
            || self.ranged.is_some()
            || self.sneak.is_some()
    }

    fn request(&self) -> Result<AttackRequest> {
        let (Some(attack), Some(ac)) = (&self.attack, self.ac) else {
            return Err(Error::new("a check of an attack needs both `attack` and `ac`").with_fix(
                "add lines such as attack = \"longsword +7 melee (1d8+3)\" and ac = 18",
            ));
        };
        Ok(AttackRequest {
            attack: attack.name.clone(),
            ac: ac.into(),
            flat_footed_ac: self.flat_footed_ac.map(i32::from),
            edge: self.edge.unwrap_or(0).into(),
            attacker: self.attacker.clone().unwrap_or_default(),
            defender: self.defender.clone().unwrap_or_default(),
            ranged: self.ranged == Some(true),
            sneak: self.sneak.clone(),
            given: self.given.clone().unwrap_or_default(),
        })
    }

    /// The figure under one rule set, and what it leaves out.
    fn figure(&self, rules: &Rules, metric: &Metric) -> Result<(f64, Vec<String>)> {
        let attack = self.request()?;
        if metric.is_chance {
            let odds = odds::attack(rules, &attack, None)?;
            let chance = if metric.name == "hit" { odds.exact.hit } else { odds.exact.critical };
            return Ok((chance, odds.account.notes));
        }
        let (dr, acs) = (self.dr.unwrap_or(0).into(), Some([attack.ac; 2]));
        let odds =
            odds::damage(rules, &DamageRequest { attack, dr, acs, ..DamageRequest::default() })?;
        Ok((odds.mean, odds.notes))
    }

    /// Also gives the notes of the rules under test.
    pub(super) fn decide_exactly(
        &self,
        rules: &Rules,
        base: Option<&Rules>,
        metric: Metric,
        between: [f64; 2],
    ) -> Result<(Checked, Vec<String>)> {
        let (mut value, notes) = self.figure(rules, &metric)?;
        if let Some(base) = base {
            value -= self.figure(base, &metric)?.0;
        }
        let (verdict, place) = match between {
            [least, _] if value < least - ROUNDING => (Verdict::Fail, "below"),
            [_, most] if value > most + ROUNDING => (Verdict::Fail, "above"),
            _ => (Verdict::Pass, "inside"),
        };
        let (scale, unit) = match (metric.is_chance, base) {
            (true, None) => (100.0, "%"),
            (true, Some(_)) => (100.0, " points"),
            (false, _) => (1.0, " a round"),
        };
        let [figure, least, most] =
            [value, between[0], between[1]].map(|it| trimmed(it * scale, 6));
        let is = base.map_or("is".into(), |base| format!("differs from {} by", base.name()));
        let checked = Checked {
            verdict,
            rules: rules.name().into(),
            reason: format!(
                "{} {is} exactly {figure}{unit}: {place} the band {least} to {most}{unit}.",
                metric.name
            ),
            metric: Some(metric.name),
            against: base.map(|base| base.name().into()),
            between: Some(between),
            estimate: Some(Estimate::exact(value)),
            ..Checked::default()
        };
        Ok((checked, notes))
    }
}
