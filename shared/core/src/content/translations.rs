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

    /// What a name is in each language that has it.
    pub fn of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a String> {
        self.0.values().filter_map(move |names| names.get(name))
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

/// More words of a search are passed over.
const MAX_WORDS: usize = 16;

/// Finds a name by the beginnings of its words, in any order, whatever the case, accents and signs.
#[derive(Clone, Debug, Default)]
pub struct WordSearch {
    folded: String,
    words: Vec<String>,
}

impl WordSearch {
    pub fn new(typed: &str) -> Self {
        let folded = text::fold(typed.trim());
        Self { words: text::words(&folded).take(MAX_WORDS).map(str::to_owned).collect(), folded }
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// A search of signs alone, such as a star, finds the names that have them.
    pub fn matches(&self, folded: &str) -> bool {
        if self.words.is_empty() {
            return folded.contains(&self.folded);
        }
        self.words.iter().all(|word| text::has_a_word_beginning(folded, word))
    }
}

/// Finds a catalog item by its words or by any part of its name, in any language.
pub(super) struct NameSearch {
    wanted: WordSearch,
    /// The folded names whose translations match.
    translated: Vec<String>,
}

impl NameSearch {
    pub(super) fn new(typed: &str, translations: &Translations) -> Self {
        let direct = Self { wanted: WordSearch::new(typed), translated: Vec::new() };
        let found = translations
            .pairs()
            .filter(|(_, translated)| !typed.is_empty() && direct.matches(&text::fold(translated)));
        Self { translated: found.map(|(name, _)| text::fold(name)).collect(), ..direct }
    }

    pub(super) fn matches(&self, folded: &str) -> bool {
        folded.contains(&self.wanted.folded)
            || self.wanted.matches(folded)
            || self.translated.iter().any(|name| name == folded)
    }
}
