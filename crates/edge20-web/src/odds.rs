//! One attack under several rule sets, at its own AC and at those around it.

use edge20_core::odds::{AttackRequest, attack};
use edge20_core::{Result, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::rules::Layers;

#[derive(Deserialize)]
pub struct Question {
    rules: Vec<Layers>,
    request: AttackRequest,
    /// The armour classes of the chart.
    curve: Vec<i32>,
}

impl Question {
    pub fn answer(&self) -> Result<Value> {
        self.rules.iter().map(|layers| self.under(&layers.load()?)).collect()
    }

    fn under(&self, rules: &Rules) -> Result<Value> {
        // `srd` has no bloodied condition, but can still stand beside a set that has.
        let keys = json!(rules);
        let known = |name: &String| keys["conditions"].get(name).is_some();
        let mut request = self.request.clone();
        let mut lacks: Vec<_> = [&mut request.attacker, &mut request.defender]
            .into_iter()
            .flat_map(|names| names.extract_if(.., |name| !known(name)))
            .collect();
        lacks.sort();
        lacks.dedup();
        let odds = attack(rules, &request, None)?;
        let hit_at = |&ac: &i32| {
            let mut moved = request.clone();
            moved.ac = ac;
            moved.flat_footed_ac = request.flat_footed_ac.map(|flat| flat + ac - request.ac);
            Some((ac, attack(rules, &moved, None).ok()?.exact.hit))
        };
        let curve: Vec<_> = self.curve.iter().filter_map(hit_at).collect();
        Ok(json!({ "odds": odds, "curve": curve, "lacks": lacks }))
    }
}
