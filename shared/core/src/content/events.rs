//! Events: changes to the rules that hold from one time until another. Each stretch of time is worked
//! out when the content is published, and stored as a version of its own, so nothing has to run for an
//! event to begin or end.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Edition, Problems, Rules, validation};
use crate::{
    catalog::presentation::{UNFIT_FOR_A_FILE, fits_a_file},
    refusal::{Code, Refusal, parse},
    slug::Slug,
    text,
    time::Timestamp,
    warning::Warning,
};

const MAX_EVENTS: usize = 20;
const MAX_BYTES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Event {
    pub name: String,
    pub starts_at: Timestamp,
    /// The first instant without it.
    pub ends_at: Timestamp,
    /// Laid over the rules while it runs. Objects are merged, and anything else is replaced.
    #[schema(value_type = HashMap<String, Value>)]
    pub changes: Map<String, Value>,
}

impl Event {
    pub fn runs_at(&self, at: Timestamp) -> bool {
        (self.starts_at..self.ends_at).contains(&at)
    }
}

/// The time from the start or end of one event until the next.
pub struct Stretch {
    pub from: Timestamp,
    /// `None` while no event runs.
    pub rules: Option<Rules>,
    /// Whether time earns otherwise than in the stretch before.
    pub changes_accrual: bool,
}

impl Rules {
    pub(super) fn events_changing(&self, field: &str) -> impl Iterator<Item = (&Slug, &Event)> {
        self.events.iter().filter(move |(_, event)| event.changes.contains_key(field))
    }

    pub fn events_at(&self, at: Timestamp) -> impl Iterator<Item = (&Slug, &Event)> {
        self.events.iter().filter(move |(_, event)| event.runs_at(at))
    }

    fn turning_points(&self) -> BTreeSet<Timestamp> {
        self.events.values().flat_map(|event| [event.starts_at, event.ends_at]).collect()
    }

    fn with_events_at(&self, at: Timestamp) -> Result<Self, Refusal> {
        let mut document = json!(self);
        self.events_at(at)
            .for_each(|(_, event)| json_patch::merge(&mut document, &json!(event.changes)));
        self.read_alike(parse(&document)?)
    }
}

impl Edition {
    /// In order of time. Call it on an edition that has passed its review.
    pub fn stretches(&self) -> Vec<Stretch> {
        if self.rules.events.is_empty() {
            return Vec::new();
        }
        let (mut before, mut during) = (self.clone(), self.clone());
        let stretch = |from| {
            std::mem::swap(&mut before, &mut during);
            let changed =
                |_| self.rules.with_events_at(from).expect("the review has applied every event");
            let rules = self.rules.events_at(from).next().map(changed);
            during.rules = rules.as_ref().unwrap_or(&self.rules).clone();
            Stretch { from, rules, changes_accrual: !during.accrues_like(&before) }
        };
        self.rules.turning_points().into_iter().map(stretch).collect()
    }
}

/// On an edition that is sound but for its events. Returns the warnings that only they cause.
pub(super) fn check(edition: &Edition, found: &mut Problems) -> Vec<Warning> {
    let (rules, mut warnings) = (&edition.rules, Vec::new());
    check_each(rules, found);
    if !found.is_empty() || rules.events.is_empty() {
        return warnings;
    }
    let mut during = edition.clone();
    for at in rules.turning_points() {
        let running = Vec::from_iter(rules.events_at(at).map(|(id, _)| id.to_string()));
        if running.is_empty() {
            continue;
        }
        let problems = match rules.with_events_at(at) {
            Ok(changed) => {
                during.rules = changed;
                problems_during(&mut during, edition)
            }
            Err(refusal) => vec![refusal],
        };
        if problems.is_empty() {
            warnings.extend(during.rules.sections().flat_map(|section| section.warnings(&during)));
        }
        for problem in problems {
            found.add(&format!("events.{}.changes", running.join("+")), problem.detail);
        }
    }
    warnings
}

fn check_each(rules: &Rules, found: &mut Problems) {
    found.within("the number of events", rules.events.len(), 0..=MAX_EVENTS);
    found.within("the bytes of events", json!(rules.events).to_string().len(), 0..=MAX_BYTES);
    if !found.is_empty() {
        return;
    }
    for (id, event) in &rules.events {
        found.line(&format!("events.{id}.name"), &event.name);
        if event.ends_at <= event.starts_at {
            found.add(&format!("events.{id}.endsAt"), "must be after startsAt");
        }
        let path = format!("events.{id}.changes");
        if !fits_a_file(&event.changes) {
            found.add(&path, UNFIT_FOR_A_FILE);
        }
        for field in event
            .changes
            .keys()
            .filter(|field| *field != "starterKit" && !rules.has_section_field(field))
        {
            found.add(
                &path,
                format!(
                    "an event can change starterKit and the mechanics' fields, and not {}",
                    text::quoted(field)
                ),
            );
        }
    }
}

fn problems_during(during: &mut Edition, usual: &Edition) -> Vec<Refusal> {
    let mut problems = validation::problems_without_events(during, usual);
    let changed = std::mem::replace(&mut during.rules, usual.rules.clone());
    changed.sections().for_each(|section| section.outlive(during));
    if during.rules != usual.rules {
        problems.push(Code::InvalidContent.because("it adds something that players' goods would need after it ends; publish that outside the event"));
    }
    during.rules = changed;
    problems
}
