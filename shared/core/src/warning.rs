//! What the operator should know of a publication that is valid all the same.

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{item::QualityIndex, money::Cents};

/// Its name, and the warning in English.
#[derive(Clone, Copy)]
pub struct WarningKind(pub &'static str, pub fn(&Warning) -> String);

/// `subject` is its heading, in quotes.
pub const COLUMN_IGNORED: WarningKind =
    WarningKind("columnIgnored", |warning| format!("column {} was ignored", warning.subject()));
pub const NO_ID_COLUMN: WarningKind = WarningKind("noIdColumn", |_| {
    "there is no column id, so items were identified by their names".to_owned()
});
/// `count` items of a price list.
pub const STAY_RETIRED: WarningKind = WarningKind("stayRetired", |warning| {
    let count = warning.count.unwrap_or_default();
    format!(
        "{count} of these items stay retired; a column named retired that says no brings them back"
    )
});
/// `subject` is the first change that needs one.
pub const SECOND_PERSON: WarningKind = WarningKind("secondPerson", |warning| {
    format!("this will wait for a second person: {}", warning.subject())
});
/// `count` warnings are not listed.
pub const MORE: WarningKind =
    WarningKind("more", |warning| format!("and {} more", warning.count.unwrap_or_default()));

/// The name of a [`WarningKind`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(transparent)]
#[schema(as = WarningKind)]
pub struct WarningName(#[n(0)] String);

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Warning {
    #[n(0)]
    pub kind: WarningName,
    #[n(1)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[n(2)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<usize>,
    #[n(3)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality_index: Option<QualityIndex>,
    #[n(4)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost_cents: Option<Cents>,
    #[n(5)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average_cents: Option<Cents>,
    /// A review keeps it apart, among its `warnings`.
    #[cbor(skip)]
    #[serde(skip)]
    pub text: String,
}

impl Warning {
    pub fn subject(&self) -> &str {
        self.subject.as_deref().unwrap_or_default()
    }
}

impl WarningKind {
    pub fn with(self, details: Warning) -> Warning {
        Warning { kind: WarningName(self.0.to_owned()), text: self.1(&details), ..details }
    }

    pub fn about(self, subject: impl ToString) -> Warning {
        self.with(Warning { subject: Some(subject.to_string()), ..Warning::default() })
    }

    pub fn counting(self, count: usize) -> Warning {
        self.with(Warning { count: Some(count), ..Warning::default() })
    }
}
