use forja_core::time::Timestamp;
use mechanic_idle::{combat::Run, content::IdleContent, hunt::Hunt};
use serde::Serialize;
use utoipa::ToSchema;

/// Averages, for counting up between claims.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PerSecond {
    kills: f64,
    gold: f64,
    xp: f64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Hunt)]
pub struct HuntView {
    stage_id: String,
    difficulty: String,
    /// What repeats, for as long as the party stays as it is.
    run: Run,
    /// How far into a run the party was at `at`.
    position_millis: u64,
    at: Timestamp,
    /// Set while the party waits out the walk and the rest of a run that it left.
    rests_until: Option<Timestamp>,
    /// It earns nothing after this without a claim.
    earns_until: Timestamp,
    /// When a rented hero leaves the party, and another run takes over.
    run_until: Option<Timestamp>,
    per_second: PerSecond,
}

impl HuntView {
    pub fn of(hunt: &Hunt, rules: &IdleContent) -> Option<Self> {
        let leg = hunt.legs.first()?;
        let (whole, seconds) =
            (leg.run.earnings(0, leg.run.millis), leg.run.millis as f64 / 1000.0);
        let [kills, gold, xp] =
            [whole.kills, whole.gold, whole.xp].map(|amount| amount as f64 / seconds);
        Some(Self {
            stage_id: hunt.stage.clone(),
            difficulty: hunt.difficulty.clone(),
            run: leg.run.clone(),
            position_millis: leg.position_millis,
            at: hunt.settled_at,
            rests_until: Some(hunt.rests_until).filter(|until| *until > hunt.settled_at),
            earns_until: hunt.earns_until(rules),
            run_until: Some(leg.until).filter(|until| *until < Timestamp::FOREVER),
            per_second: PerSecond { kills, gold, xp },
        })
    }

    /// The hunt as a claim would leave it, which still earns only until `earns_until`.
    pub fn unclaimed(self, earns_until: Timestamp) -> Self {
        Self { earns_until, ..self }
    }
}
