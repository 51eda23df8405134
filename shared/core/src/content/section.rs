//! The mechanics' sections of the content.

use std::{
    any::{Any, type_name},
    fmt::Debug,
    sync::Arc,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Edition, Problems, Rules};
use crate::{
    gift::Gift,
    money::{Cents, Currency},
    refusal::{Refusal, parse_under, particulars::FieldRule},
    schemas::{Schemas, schemas_of},
    text::quoted,
    warning::Warning,
};

/// The fields of the rules that are one mechanic's. A field that is `None` is left out of the stored
/// content, and a new field needs `#[serde(default)]`, since old versions are still read.
pub trait Section: Any + Debug + Send + Sync {
    /// What it has to satisfy to be published. The mechanic's rules may rely on all of it.
    fn check(&self, edition: &Edition, found: &mut Problems);

    /// Checked first and alone, because other checks can take long on a list that is far too long.
    fn check_counts(&self, _found: &mut Problems) {}

    /// What the operator should know of an edition that is valid.
    fn warnings(&self, _edition: &Edition) -> Vec<Warning> {
        Vec::new()
    }

    fn numbers(&self) -> Numbers {
        Numbers::default()
    }

    /// Adds to the `edition` that replaces this section whatever players' goods still depend on.
    fn outlive(&self, _edition: &mut Edition) {}

    /// Whether what is earned by the passing of time is the same under its own edition and another.
    fn accrues_alike(&self, _own: &Edition, _other: &Edition) -> bool {
        true
    }

    /// The most that its diamonds and days would cost, if this mechanic sells them.
    fn price_of(&self, _gift: &Gift) -> Cents {
        Cents::ZERO
    }

    /// Whether it pays a currency as a reward that may not be turned into money.
    fn gives_away(&self, _currency: Currency) -> bool {
        false
    }
}

/// What a section's numbers do. A change to any other is taken for a raise, and so may need a second
/// person. Each is a field of the rules and a field anywhere within it; `*` is any.
#[derive(Clone, Copy, Default)]
pub struct Numbers {
    pub pays: &'static [(&'static str, &'static str)],
    pub costs: &'static [(&'static str, &'static str)],
    /// The fields of the rules that are not tables by id.
    pub without_ids: &'static [&'static str],
    /// Those that are real money, so that only an owner changes them.
    pub owners_only: &'static [&'static str],
}

type Fields = Map<String, Value>;
type Read = Result<(Arc<dyn Section>, Value), Refusal>;

/// How to read one type of section.
#[derive(Debug)]
pub struct SectionKind {
    pub schemas: Schemas,
    read: fn(&Fields) -> Read,
}

impl SectionKind {
    pub const fn of<S: Section + Serialize + DeserializeOwned + ToSchema>() -> Self {
        Self {
            schemas: schemas_of::<S>,
            read: |fields| {
                let section: S = parse_under("rules", fields)?;
                let written = json!(section);
                Ok((Arc::new(section), written))
            },
        }
    }
}

/// Every mechanic's fields, as they are stored, and as the mechanics have read them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Sections {
    fields: Fields,
    #[serde(skip)]
    read: Vec<(&'static SectionKind, Arc<dyn Section>)>,
}

impl PartialEq for Sections {
    fn eq(&self, other: &Self) -> bool {
        self.fields == other.fields
    }
}

impl Sections {
    fn store(&mut self, written: Value) {
        if let Value::Object(fields) = written {
            self.fields.extend(fields);
        }
    }
}

impl Rules {
    pub(crate) fn read_by(
        self,
        kinds: impl Iterator<Item = &'static SectionKind>,
    ) -> Result<Self, Refusal> {
        let mut sections = Sections::default();
        for kind in kinds {
            let (section, written) = (kind.read)(&self.sections.fields)?;
            sections.read.push((kind, section));
            sections.store(written);
        }
        if let Some(name) =
            self.sections.fields.keys().find(|name| !sections.fields.contains_key(*name))
        {
            let field = format!("rules.{}", quoted(name).trim_matches('"'));
            return Err(Refusal::invalid(&field, "unknown field").by_rule(FieldRule::Unknown));
        }
        sections.fields.retain(|_, value| !value.is_null());
        Ok(Self { sections, ..self })
    }

    /// `other`, read by the mechanics that have read these.
    pub(super) fn read_alike(&self, other: Self) -> Result<Self, Refusal> {
        other.read_by(self.sections.read.iter().map(|(kind, _)| *kind))
    }

    pub fn sections(&self) -> impl Iterator<Item = &dyn Section> {
        self.sections.read.iter().map(|(_, section)| &**section)
    }

    /// Panics unless the game has the mechanic that declares `S`.
    pub fn section<S: Section>(&self) -> &S {
        let found = self.sections().find_map(|section| (section as &dyn Any).downcast_ref());
        found.unwrap_or_else(|| panic!("no mechanic of this game declares {}", type_name::<S>()))
    }

    pub fn change<S: Section + Serialize + Clone, Answer>(
        &mut self,
        change: impl FnOnce(&mut S) -> Answer,
    ) -> Answer {
        let mut section = self.section::<S>().clone();
        let answer = change(&mut section);
        self.sections.store(json!(section));
        self.sections.fields.retain(|_, value| !value.is_null());
        for (_, old) in
            self.sections.read.iter_mut().filter(|(_, old)| (&**old as &dyn Any).is::<S>())
        {
            *old = Arc::new(section.clone());
        }
        answer
    }

    /// The first of the fields that only an owner may change in which `other` differs.
    pub fn owners_field_unlike(&self, other: &Self) -> Option<&'static str> {
        let mut fields = self.sections().flat_map(|section| section.numbers().owners_only).copied();
        let changed =
            fields.find(|name| self.sections.fields.get(*name) != other.sections.fields.get(*name));
        changed.or((self.starter_kit != other.starter_kit).then_some("starterKit"))
    }
}
