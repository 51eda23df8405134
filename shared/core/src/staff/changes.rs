//! What a staff act changed besides goods and currency, for the staff log.

use minicbor::{Decode, Encode};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::holdings::Holdings;

/// One setting or status, before and after. `null` is one that was not set.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
pub struct FieldChange {
    #[n(0)]
    pub field: String,
    #[n(1)]
    pub from: Option<String>,
    #[n(2)]
    pub to: Option<String>,
}

impl FieldChange {
    /// The fields in which two values of one type differ.
    pub fn between<T: Serialize>(before: &T, after: &T) -> Vec<Self> {
        let shown = |value: &Value| match value {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        };
        let (before, after) = (json!(before), json!(after));
        let fields = after.as_object().into_iter().flatten();
        fields
            .filter(|(field, value)| before[field] != **value)
            .map(|(field, value)| Self {
                field: field.clone(),
                from: shown(&before[field]),
                to: shown(value),
            })
            .collect()
    }

    pub fn in_holdings(before: &Holdings, after: &Holdings) -> Vec<Self> {
        Self::between(&what_staff_set(before), &what_staff_set(after))
    }
}

fn what_staff_set(holdings: &Holdings) -> Value {
    let player = &holdings.player;
    let mut fields = json!({
    "role": player.role,
    "banned": player.gate.banned,
    "ageConfirmed": player.gate.age_confirmed,
    "guardianConsent": player.gate.guardian_consent,
    "secondFactor": player.second_factor,
    "premiumUntil": player.premium_until,
    "merchantPassUntil": player.merchant_pass_until,
    });
    for (name, value) in
        holdings.rows.present().filter_map(|(_, row)| row.for_the_staff_log.as_object()).flatten()
    {
        fields[name] = value.clone();
    }
    fields
}
