//! What a run did and met, so that a clean one can be seen not to have been an idle one.

use std::{collections::BTreeMap, fmt};

#[derive(Default)]
pub struct Tally {
    /// By section, and then by what was counted.
    pub counts: BTreeMap<(&'static str, String), u64>,
    pub problems: Vec<String>,
    pub ledger_hash: String,
}

pub const DONE: &str = "Actions that were done";
pub const NOT_DONE: &str = "Actions that were not";

impl Tally {
    pub fn add(&mut self, section: &'static str, what: impl Into<String>, count: usize) {
        *self.counts.entry((section, what.into())).or_default() += count as u64;
    }

    pub fn absorb(&mut self, other: Self) {
        other
            .counts
            .into_iter()
            .for_each(|(key, count)| *self.counts.entry(key).or_default() += count);
        self.problems.extend(other.problems);
    }

    pub fn under(&self, wanted: &str) -> impl Iterator<Item = (&str, u64)> {
        let counts = self.counts.iter().filter(move |((section, _), _)| *section == wanted);
        counts.map(|((_, what), count)| (what.as_str(), *count))
    }

    pub fn actions(&self) -> u64 {
        self.counts
            .iter()
            .filter(|((section, _), _)| [DONE, NOT_DONE].contains(section))
            .map(|(_, count)| count)
            .sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for section in Vec::from_iter(&self.counts).chunk_by(|a, b| a.0.0 == b.0.0) {
            writeln!(f, "\n{}", section[0].0.0)?;
            section.iter().try_for_each(|((_, what), count)| writeln!(f, "{count:>10}  {what}"))?;
        }
        Ok(())
    }
}
