//! What a refusal says in words, as data, so that a client can word it in its own language.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use crate::{money::Currency, refusal::Refusal, time::Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum FieldRule {
    /// A number from `min` to `max`.
    Range,
    /// Text of `min` to `max` characters, without control characters.
    Length,
    Required,
    /// The route has no such field or parameter.
    Unknown,
    /// Not of the type or the form that the field takes.
    Format,
    /// Either this field or another has to be given, and not both.
    Choice,
    /// It names something that is not there, or is retired.
    Reference,
    /// It is there twice.
    Duplicate,
    /// Only `detail` says which.
    Other,
}

/// A field, and the rule that it broke.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct FieldAtFault {
    /// Its path in the request, such as `items[2].quantity`, or a price list's column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Of a price list, as a spreadsheet numbers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<FieldRule>,
    /// The least that is allowed, in the unit of the field or of `currency`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<u64>,
    /// The most that is allowed. Without a field, the limit that the code names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<u64>,
}

/// One of several problems in a file or in content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Fault {
    pub detail: String,
    #[serde(flatten)]
    pub at_fault: FieldAtFault,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Particulars {
    #[serde(flatten)]
    pub at_fault: FieldAtFault,
    /// Of `needed`, `available`, `min` and `max`. `creditsCents` stands for any sum in centavos.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub currency: Option<Currency>,
    /// What the action takes, or what has to be paid or cashed out first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed: Option<u64>,
    /// What there is for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub available: Option<u64>,
    /// When the cause ends. In the year 9999 if it never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Timestamp>,
    /// The first 20, when there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Fault>,
}

impl Refusal {
    /// A problem with one cell of a price list.
    pub(crate) fn in_column(heading: &str, rule: FieldRule, problem: impl Display) -> Self {
        Self {
            detail: format!("column {heading}: {problem}"),
            ..Self::invalid(heading, "").by_rule(rule)
        }
    }

    pub(crate) fn on_row(mut self, row: u64) -> Self {
        (self.detail, self.particulars.at_fault.row) =
            (format!("row {row}, {}", self.detail), Some(row));
        self
    }
    pub fn by_rule(mut self, rule: FieldRule) -> Self {
        self.particulars.at_fault.rule = Some(rule);
        self
    }

    pub fn at_least(mut self, min: impl TryInto<u64>) -> Self {
        self.particulars.at_fault.min = min.try_into().ok();
        self
    }

    pub fn at_most(mut self, max: impl TryInto<u64>) -> Self {
        self.particulars.at_fault.max = max.try_into().ok();
        self
    }

    pub fn in_currency(mut self, currency: Currency) -> Self {
        self.particulars.currency = Some(currency);
        self
    }

    pub fn needing(mut self, needed: impl TryInto<u64>) -> Self {
        self.particulars.needed = needed.try_into().ok();
        self
    }

    pub fn having(mut self, available: impl TryInto<u64>) -> Self {
        self.particulars.available = available.try_into().ok();
        self
    }

    pub fn until(mut self, end: Timestamp) -> Self {
        self.particulars.until = Some(end);
        self
    }
}
