//! What the operator should know of a publication that is valid all the same.

use std::fmt;

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{item::QualityIndex, money::Cents};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum WarningKind {
    /// `subject` is its heading, in quotes.
    #[n(0)]
    ColumnIgnored,
    #[n(1)]
    NoIdColumn,
    /// `count` items of a price list.
    #[n(2)]
    StayRetired,
    /// `subject` is the id of the box.
    #[n(3)]
    BoxKeepsOdds,
    /// Nine of `subject` at `qualityIndex` cost `costCents`, and give `averageCents`.
    #[n(4)]
    ProfitableSynthesis,
    /// The same, of two.
    #[n(5)]
    ProfitableFusion,
    #[n(6)]
    ProfitableFusionWithStone,
    /// `subject` is the first change that needs one.
    #[n(7)]
    SecondPerson,
    /// `count` warnings are not listed.
    #[n(8)]
    More,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Warning {
    #[n(0)]
    pub kind: WarningKind,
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
}

impl WarningKind {
    pub fn alone(self) -> Warning {
        Warning {
            kind: self,
            subject: None,
            count: None,
            quality_index: None,
            cost_cents: None,
            average_cents: None,
        }
    }

    pub fn about(self, subject: impl ToString) -> Warning {
        Warning { subject: Some(subject.to_string()), ..self.alone() }
    }

    pub fn counting(self, count: usize) -> Warning {
        Warning { count: Some(count), ..self.alone() }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use WarningKind::*;
        let subject = self.subject.as_deref().unwrap_or_default();
        let count = self.count.unwrap_or_default();
        let index = self.quality_index.unwrap_or(crate::item::Quality::Common.into());
        let [cost, average] = [self.cost_cents, self.average_cents].map(Option::unwrap_or_default);
        let gain = format!("costs {cost} and gives {average} on average");
        match self.kind {
            ColumnIgnored => write!(f, "column {subject} was ignored"),
            NoIdColumn => {
                write!(f, "there is no column id, so items were identified by their names")
            }
            StayRetired => write!(
                f,
                "{count} of these items stay retired; a column named retired that says no brings them back"
            ),
            BoxKeepsOdds => write!(
                f,
                "lootBoxes.{subject} keeps its odds, so that the boxes which players hold still open"
            ),
            ProfitableSynthesis => {
                write!(f, "synthesis of nine {} {subject} {gain}", index.quality())
            }
            ProfitableFusion => write!(f, "fusion of two {subject} at {index} {gain}"),
            ProfitableFusionWithStone => {
                write!(f, "fusion of two {subject} at {index} with a God Stone {gain}")
            }
            SecondPerson => write!(f, "this will wait for a second person: {subject}"),
            More => write!(f, "and {count} more"),
        }
    }
}
