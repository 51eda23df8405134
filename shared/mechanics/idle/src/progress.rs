//! Which stages a player has cleared, and which that opens.

use std::mem::take;

use forja_core::parts::Field;

use super::camp::Camp;
use crate::content::IdleContent;

/// The stages in the order that format 1 counted progress in, kept by the first publication since.
/// Until then it is the current order.
pub(crate) const COUNTED_STAGES: Field<(), Option<Vec<String>>> = Field::at(6);

impl Camp {
    /// Turns counts of cleared stages into their ids. `order` is the one that they were counted in.
    pub(crate) fn name_counted_clears(&mut self, order: Option<&[String]>, rules: &IdleContent) {
        for (difficulty, count) in take(&mut self.counted_clears) {
            let current =
                || rules.stages_in_order().into_iter().map(|(id, _)| id.clone()).collect();
            let order: Vec<String> = order.map_or_else(current, <[String]>::to_vec);
            self.cleared.entry(difficulty).or_default().extend(order.into_iter().take(count));
        }
    }

    /// The published stages that are cleared at a difficulty, in their order.
    pub fn cleared_at<'a>(&self, difficulty: &str, rules: &'a IdleContent) -> Vec<&'a String> {
        let ids = rules.stages_in_order().into_iter().map(|(id, _)| id);
        ids.filter(|id| self.has_cleared(id, difficulty)).collect()
    }

    fn has_cleared(&self, stage: &str, difficulty: &str) -> bool {
        self.cleared.get(difficulty).is_some_and(|stages| stages.contains(stage))
    }

    /// Whether the stage and the difficulty at these positions in their orders may be hunted. A
    /// stage that is added among those already passed is open, and closes nothing.
    pub fn has_opened(&self, stage: usize, difficulty: usize, rules: &IdleContent) -> bool {
        let (stages, difficulties) = (rules.stages_in_order(), rules.difficulties_in_order());
        let passed = |position: usize| {
            let furthest =
                stages.iter().rposition(|(id, _)| self.has_cleared(id, difficulties[position].0));
            furthest.map_or(0, |furthest| furthest + 1)
        };
        // Having begun counts too, so that a new last stage does not shut a difficulty again.
        stage <= passed(difficulty)
            && (difficulty == 0 || passed(difficulty) > 0 || passed(difficulty - 1) == stages.len())
    }
}
