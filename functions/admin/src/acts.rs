//! The staff log.

use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::Params,
    ledger::LedgerMovement,
    page::{Page, cut_to_fit, next_cursor},
};
use forja_core::{
    content::Publication,
    ids::{EntryId, PlayerId},
    item::ItemId,
    kinds::{IMPORT_BATCH, INVITATIONS, PUBLICATION, PUBLICATION_REQUEST, REQUEUE},
    ledger::{Account, Asset, Entry, Facts},
    money::{Cents, Currency},
    staff::changes::FieldChange,
    time::Timestamp,
};
use forja_store::staff::StaffAct;
use mechanic_cash_out::CASH_OUT;
use mechanic_market::{ids::OrderId, order_in};
use mechanic_slot::POOL_CHANGE;
use serde::Serialize;
use utoipa::ToSchema;

const CONTENT_CHANGES_SHOWN: usize = 5;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Act {
    entry_id: EntryId,
    kind: String,
    staff_id: PlayerId,
    staff_name: Option<String>,
    /// Whose ledger holds the entry: the player acted on, or else the member of staff.
    player_id: PlayerId,
    player_name: Option<String>,
    /// Who asked for it, when `staffId` was the second person.
    asked_by: Option<PlayerId>,
    /// The service key that acted in `staffId`'s name, if one did.
    key_name: Option<String>,
    reason: Option<String>,
    created_at: Timestamp,
    /// The fields below in a line of English.
    summary: String,
    /// Of an act that moves value.
    worth_cents: Option<Cents>,
    order_id: Option<OrderId>,
    /// Switches, roles, bans and statuses.
    changes: Vec<FieldChange>,
    /// What the player got or gave up.
    movements: Vec<LedgerMovement>,
    /// The first five changes of a publication.
    content_changes: Vec<String>,
    /// The same as data, with each value as JSON.
    content_change_details: Vec<FieldChange>,
}

impl Act {
    fn of(act: &StaffAct, entry: Entry, names: &BTreeMap<PlayerId, String>) -> Self {
        let publication =
            [PUBLICATION, PUBLICATION_REQUEST].iter().find_map(|kind| kind.read(&entry.facts));
        let (content_changes, content_change_details) = publication
            .map(|Publication { review, .. }| {
                (first_few(&review.changes), first_few(&review.change_details))
            })
            .unwrap_or_default();
        let changed = |FieldChange { field, from, to }: &FieldChange| {
            format!(
                "{field}: {} -> {}",
                from.as_deref().unwrap_or("none"),
                to.as_deref().unwrap_or("none")
            )
        };
        let parts = subject(&entry.facts)
            .into_iter()
            .chain(moved(&entry))
            .chain(act.changes.iter().map(changed))
            .chain(content_changes.clone());
        Self {
            entry_id: act.entry,
            kind: act.kind.clone(),
            staff_id: act.staff,
            staff_name: names.get(&act.staff).cloned(),
            player_id: act.player,
            player_name: names.get(&act.player).cloned(),
            asked_by: act.asked_by,
            key_name: act.key_name.clone(),
            reason: act.reason.clone(),
            created_at: act.at,
            summary: Vec::from_iter(parts.chain(act.worth.map(|worth| format!("worth {worth}"))))
                .join("; "),
            worth_cents: act.worth,
            order_id: order_in(&entry.facts),
            changes: act.changes.clone(),
            movements: entry.movements.into_iter().map(Into::into).collect(),
            content_changes,
            content_change_details,
        }
    }
}

fn first_few<T: Clone>(changes: &[T]) -> Vec<T> {
    changes.iter().take(CONTENT_CHANGES_SHOWN).cloned().collect()
}

fn subject(facts: &Facts) -> Option<String> {
    let subjects = [
        CASH_OUT
            .read(facts)
            .map(|cash_out| format!("cash-out {} of {}", cash_out.id, cash_out.amount)),
        INVITATIONS.read(facts).map(|count| format!("{count} invitations")),
        IMPORT_BATCH.read(facts).map(|count| format!("{count} players")),
        REQUEUE.read(facts).map(|count| format!("{count} messages")),
        POOL_CHANGE.read(facts).map(|id| format!("pool {id}")),
        order_in(facts).map(|id| format!("order {id}")),
    ];
    subjects.into_iter().flatten().next()
}

fn moved(entry: &Entry) -> Vec<String> {
    let (mut lines, mut items) = (Vec::new(), BTreeMap::<(char, &ItemId), u64>::new());
    for movement in &entry.movements {
        let sign = if movement.to == Account::Player { '+' } else { '-' };
        match &movement.asset {
            Asset::Currency(Currency::CreditsCents, cents) => {
                lines.push(format!("{sign}{} of credits", Cents::saturating((*cents).into())))
            }
            Asset::Currency(currency, amount) => lines.push(format!("{sign}{amount} {currency}")),
            Asset::Stack(id, quantity) => *items.entry((sign, id)).or_default() += quantity,
            Asset::Copy(copy) => *items.entry((sign, &copy.item_id)).or_default() += 1,
            Asset::Character(hero) => lines.push(format!("{sign}hero {}", hero.id())),
        }
    }
    lines.extend(items.into_iter().map(|((sign, id), count)| format!("{sign}{count} {id}")));
    lines
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffLog {
    acts: Vec<Act>,
    next_cursor: Option<String>,
}

/// Read what staff did, newest first
#[utoipa::path(get, path = "/api/admin/acts", tag = "Admin", params(Page), responses((status = OK, body = StaffLog)))]
pub async fn read_staff_log(State(app): State<App>, Params(page): Params<Page>) -> Reply<StaffLog> {
    let mut found = app.staff_acts(&page.paging()?).await?;
    let entries = app.entries(Vec::from_iter(found.items().map(|act| act.entry))).await?;
    let names =
        app.names(Vec::from_iter(found.items().flat_map(|act| [act.staff, act.player]))).await?;
    let mut acts =
        Vec::from_iter(found.items().zip(entries).map(|(act, entry)| Act::of(act, entry, &names)));
    cut_to_fit(&mut acts);
    found.cut_after(acts.len());
    Ok(Json(StaffLog { acts, next_cursor: next_cursor(&found) }))
}
