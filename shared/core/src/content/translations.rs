//! Names in other languages. They go by the name as it is written and not by an id, so that one
//! table also serves the names that orders, listings and notices have kept.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text;

/// By language, such as `en`, and then by a name in the content: that name in the language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Translations(pub BTreeMap<String, BTreeMap<String, String>>);

impl Translations {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each name as it is written, with one of its translations.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.values().flatten()
    }

    pub(super) fn tidy_names(&mut self) {
        for names in self.0.values_mut() {
            *names = std::mem::take(names)
                .into_iter()
                .map(|(name, translated)| (text::tidy(&name), translated))
                .collect();
        }
    }
}

/// Finds a name by any part of it in any language, ignoring case and accents.
#[derive(Clone, Debug, Default)]
pub struct NameSearch {
    wanted: String,
    /// The folded names whose translations hold what is wanted.
    translated: Vec<String>,
}

impl NameSearch {
    pub fn new(typed: &str, translations: &Translations) -> Self {
        let wanted = text::fold(typed.trim());
        let found = translations.pairs().filter(|(_, translated)| {
            !wanted.is_empty() && text::fold(translated).contains(&wanted)
        });
        Self { translated: found.map(|(name, _)| text::fold(name)).collect(), wanted }
    }

    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty()
    }

    /// `folded` may end in a copy's sub-level, as in `espada [3]`.
    pub fn matches(&self, folded: &str) -> bool {
        let is_named = |name: &String| {
            folded.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ["))
        };
        folded.contains(&self.wanted) || self.translated.iter().any(is_named)
    }
}
