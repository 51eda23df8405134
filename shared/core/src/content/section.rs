//! The mechanics' sections of the content.

use std::{
    any::{Any, TypeId, type_name},
    collections::BTreeSet,
    fmt::Debug,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Edition, Offered, Problems, Rules, choice::is_chosen};
use crate::{
    bundle::Goods,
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

    /// Whether a player can get this from the mechanic for money.
    fn sells(&self, _goods: Goods<'_>) -> bool {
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
type Read = Result<Arc<dyn Section>, Refusal>;

/// How to read one type of section.
#[derive(Debug)]
pub struct SectionKind {
    pub schemas: Schemas,
    type_id: TypeId,
    /// From the JSON of all the rules.
    read: fn(&str) -> Read,
    write: fn(&dyn Any) -> Value,
}

impl SectionKind {
    pub const fn of<S: Section + Serialize + DeserializeOwned + ToSchema>() -> Self {
        Self {
            schemas: schemas_of::<S>,
            type_id: TypeId::of::<S>(),
            read: |json| Ok(Arc::new(parse_under::<S>("rules", json)?)),
            write: |section| json!(section.downcast_ref::<S>()),
        }
    }
}

/// The mechanics' part of the rules. Stored rules are read only as far as they are used, because
/// reading all of them would add a millisecond to the start of every function.
#[derive(Clone, Debug, Default)]
pub(super) struct Sections {
    stored: Arc<str>,
    pub(super) offered: Vec<Offered>,
    /// Of the mechanics that are in use.
    each: Vec<Slot>,
    fields: OnceLock<Arc<Fields>>,
}

#[derive(Clone, Debug)]
struct Slot {
    kind: &'static SectionKind,
    section: OnceLock<Arc<dyn Section>>,
}

impl Sections {
    pub(super) fn stored_in(
        json: &str,
        offered: Vec<Offered>,
        chosen: Option<&BTreeSet<String>>,
    ) -> Self {
        let in_use = offered.iter().filter(|mechanic| is_chosen(mechanic.name, chosen));
        let each = in_use
            .flat_map(|mechanic| mechanic.sections)
            .map(|kind| Slot { kind, section: OnceLock::new() })
            .collect();
        Self { stored: json.into(), offered, each, fields: OnceLock::new() }
    }

    /// It was read before it was published, so only a mechanic that has broken its format can fail.
    fn read<'a>(&self, slot: &'a Slot) -> &'a dyn Section {
        let read = || (slot.kind.read)(&self.stored).expect("a mechanic reads what it published");
        &**slot.section.get_or_init(read)
    }

    /// With those that no mechanic of this game knows, so that an edit cannot drop them unseen.
    fn fields(&self) -> &Fields {
        self.fields.get_or_init(|| {
            let unread: Rules =
                serde_json::from_str(&self.stored).expect("they have been read once");
            self.written_over(unread.sections.fields().clone()).into()
        })
    }

    fn written_over(&self, mut fields: Fields) -> Fields {
        fields.extend(self.written());
        fields.retain(|_, value| !value.is_null());
        fields
    }

    fn written(&self) -> Fields {
        let mut fields = Fields::new();
        for slot in &self.each {
            if let Value::Object(written) = (slot.kind.write)(self.read(slot)) {
                fields.extend(written);
            }
        }
        fields
    }
}

impl PartialEq for Sections {
    fn eq(&self, other: &Self) -> bool {
        self.fields() == other.fields()
    }
}

impl Serialize for Sections {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fields().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sections {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self { fields: Arc::new(Fields::deserialize(deserializer)?).into(), ..Self::default() })
    }
}

impl Rules {
    pub(crate) fn read_by(self, offered: Vec<Offered>) -> Result<Self, Refusal> {
        self.check_choice_among(&offered)?;
        let sent = self.sections.fields();
        let json = serde_json::to_string(sent).expect("JSON can be written");
        let mut sections = Sections::stored_in(&json, offered, self.mechanics.as_ref());
        for slot in &mut sections.each {
            slot.section = (slot.kind.read)(&sections.stored)?.into();
        }
        let mut known = sections.written();
        if let Some(name) = sent.keys().find(|name| !known.contains_key(*name)) {
            let field = format!("rules.{}", quoted(name).trim_matches('"'));
            let problem = if self.mechanics.is_some() {
                "unknown field, or that of a mechanic which is not in rules.mechanics"
            } else {
                "unknown field"
            };
            return Err(Refusal::invalid(&field, problem).by_rule(FieldRule::Unknown));
        }
        known.retain(|_, value| !value.is_null());
        Ok(Self { sections: Sections { fields: Arc::new(known).into(), ..sections }, ..self })
    }

    /// `other`, read by the mechanics that have read these.
    pub(super) fn read_alike(&self, other: Self) -> Result<Self, Refusal> {
        other.read_by(self.sections.offered.clone())
    }

    pub fn sections(&self) -> impl Iterator<Item = &dyn Section> {
        self.sections.each.iter().map(|slot| self.sections.read(slot))
    }

    /// Panics unless the mechanic that declares `S` is in use.
    pub fn section<S: Section>(&self) -> &S {
        self.find_section()
            .unwrap_or_else(|| panic!("no mechanic in use declares {}", type_name::<S>()))
    }

    /// For the section of another mechanic, which a game may have left out.
    pub fn find_section<S: Section>(&self) -> Option<&S> {
        let slot = self.sections.each.iter().find(|slot| slot.kind.type_id == TypeId::of::<S>())?;
        (self.sections.read(slot) as &dyn Any).downcast_ref()
    }

    /// Whether it is a field of a mechanic's.
    pub(super) fn has_section_field(&self, name: &str) -> bool {
        self.sections.written().contains_key(name)
    }

    pub fn change<S: Section + Clone, Answer>(
        &mut self,
        change: impl FnOnce(&mut S) -> Answer,
    ) -> Answer {
        let mut section = self.section::<S>().clone();
        let answer = change(&mut section);
        let fields = self.sections.fields().clone();
        for slot in &mut self.sections.each {
            if slot.kind.type_id == TypeId::of::<S>() {
                slot.section = OnceLock::from(Arc::new(section.clone()) as Arc<dyn Section>);
            }
        }
        self.sections.fields = Arc::new(self.sections.written_over(fields)).into();
        answer
    }

    /// The first of the fields that only an owner may change in which `other` differs.
    pub fn owners_field_unlike(&self, other: &Self) -> Option<&'static str> {
        let owners = self.sections().flat_map(|section| section.numbers().owners_only).copied();
        let (mine, theirs) = (json!(self), json!(other));
        owners.chain(["starterKit", "mechanics"]).find(|name| {
            mine[name] != theirs[name]
                || !self.events_changing(name).eq(other.events_changing(name))
        })
    }
}
