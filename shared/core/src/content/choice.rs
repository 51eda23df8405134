//! Which of a game's mechanics its content uses.

use std::collections::BTreeSet;

use super::{Rules, SectionKind};
use crate::{
    refusal::{Refusal, particulars::FieldRule},
    text::quoted,
};

/// A mechanic, as far as content has to know it.
#[derive(Clone, Copy, Debug)]
pub struct Offered {
    pub name: &'static str,
    pub needs: &'static [&'static str],
    pub sections: &'static [SectionKind],
}

pub(super) fn is_chosen(mechanic: &str, chosen: Option<&BTreeSet<String>>) -> bool {
    mechanic.is_empty() || chosen.is_none_or(|chosen| chosen.contains(mechanic))
}

impl Rules {
    /// A mechanic without a name is always in use.
    pub fn uses(&self, mechanic: &str) -> bool {
        is_chosen(mechanic, self.mechanics.as_ref())
    }

    /// The names of those that are in use.
    pub fn mechanics_in_use(&self) -> impl Iterator<Item = &'static str> {
        self.sections
            .offered
            .iter()
            .map(|mechanic| mechanic.name)
            .filter(|name| !name.is_empty() && self.uses(name))
    }

    pub(super) fn check_choice_among(&self, offered: &[Offered]) -> Result<(), Refusal> {
        let names = Vec::from_iter(
            offered.iter().map(|mechanic| mechanic.name).filter(|name| !name.is_empty()),
        );
        let invalid = |problem| {
            Err(Refusal::invalid("rules.mechanics", problem).by_rule(FieldRule::Reference))
        };
        if let Some(unknown) =
            self.mechanics.iter().flatten().find(|name| !names.contains(&name.as_str()))
        {
            return invalid(format!("{} is not one of {}", quoted(unknown), names.join(", ")));
        }
        for Offered { name, needs, .. } in
            offered.iter().filter(|mechanic| self.uses(mechanic.name))
        {
            if let Some(lacking) = needs.iter().find(|needed| !self.uses(needed)) {
                return invalid(format!("{name} needs {lacking}"));
            }
        }
        Ok(())
    }
}
