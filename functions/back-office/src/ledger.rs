//! A player's ledger, as support searches it.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    ledger::{LedgerEntry, LedgerPage},
    page::{Page, cursor, cut_to_fit},
};
use forja_core::{
    game::Game,
    ids::PlayerId,
    item::ItemId,
    ledger::{Asset, Entry},
    money::Currency,
    refusal::{Refusal, particulars::FieldRule},
    slug::Slug,
    text::quoted,
    time::{Timestamp, days},
};
use forja_store::Error;
use jiff::civil::Date;
use serde::Deserialize;
use utoipa::IntoParams;

/// How many entries one request looks through.
const MAX_READ: u64 = 500;
const READ_AT_ONCE: u64 = 100;

#[derive(Default, PartialEq, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Entries that moved this item.
    item_id: Option<ItemId>,
    /// Entries that moved this currency.
    currency: Option<Slug>,
    /// As entries name it, such as `grant`.
    kind: Option<String>,
    /// The first day, in São Paulo.
    #[param(value_type = Option<String>, format = Date)]
    from: Option<Date>,
    /// The last day.
    #[param(value_type = Option<String>, format = Date)]
    to: Option<Date>,
}

impl Filter {
    fn check(&self, game: &Game) -> Result<(), Refusal> {
        let is_known = |name: &String| {
            game.all(|declared| declared.kinds).any(|kind| kind.heading().name == name)
        };
        match self.kind.as_ref().filter(|name| !is_known(name)) {
            Some(name) => {
                Err(Refusal::invalid("kind", format!("no entry is of the kind {}", quoted(name)))
                    .by_rule(FieldRule::Reference))
            }
            None => Ok(()),
        }
    }

    fn admits(&self, entry: &Entry, game: &Game) -> bool {
        let (day, assets) = (entry.at.date_in_sao_paulo(), || {
            entry.movements.iter().map(|movement| &movement.asset)
        });
        let has_item = |id: &ItemId| {
            assets().any(|asset| {
                asset.item_id() == Some(id) || asset.copies().iter().any(|copy| copy.item_id == *id)
            })
        };
        let has_currency = |id| {
            assets().any(
                |asset| matches!(asset, Asset::Currency(moved, _) if *moved == Currency::named(id)),
            )
        };
        self.item_id.as_ref().is_none_or(has_item)
            && self.currency.is_none_or(has_currency)
            && self.kind.as_ref().is_none_or(|kind| game.kind_of(&entry.facts).name == kind)
            && self.from.is_none_or(|from| from <= day)
            && self.to.is_none_or(|to| day <= to)
    }

    /// Whether nothing older can match. A day's margin allows for clocks that disagree.
    fn is_past(&self, entry: &Entry) -> bool {
        self.from
            .is_some_and(|from| entry.at.plus(days(1)) < Timestamp::midnight_in_sao_paulo(from))
    }
}

/// The matches, and the number of the newest entry that has not been looked at.
async fn search(
    app: &App,
    player: PlayerId,
    filter: &Filter,
    newest: u64,
    limit: usize,
) -> Result<(Vec<Entry>, u64), Error> {
    let at_once = if *filter == Filter::default() { limit as u64 } else { READ_AT_ONCE };
    let (mut found, mut next) = (Vec::new(), newest);
    while next > 0 && newest - next < MAX_READ {
        let rest = next.saturating_sub(at_once);
        for entry in app.ledger(player, rest + 1..=next).await? {
            let older = entry.sequence - 1;
            if filter.is_past(&entry) {
                return Ok((found, 0));
            }
            found.extend(filter.admits(&entry, app.game()).then_some(entry));
            if found.len() == limit {
                return Ok((found, older));
            }
        }
        next = rest;
    }
    Ok((found, next))
}

/// Read a player's ledger, newest first
///
/// A filter looks through 500 entries at a time, so a page can be short, or empty, and still have a `nextCursor`.
#[utoipa::path(get, path = "/api/admin/players/{id}/ledger", tag = "Back office",
    params(("id" = String, Path), Filter, Page), responses((status = OK, body = LedgerPage)))]
pub async fn read_players_ledger(
    State(app): State<App>,
    PathId(id): PathId<PlayerId>,
    Params(filter): Params<Filter>,
    Params(page): Params<Page>,
) -> Reply<LedgerPage> {
    filter.check(app.game())?;
    let newest = *page.numbers(app.player(id).await?.sequence)?.0.end();
    let (found, mut next) = search(&app, id, &filter, newest, page.limit()?).await?;
    let mut reasons = app.reasons(&found).await?;
    let with_reason = |entry: Entry| {
        let (key_name, reason) = reasons.remove(&entry.id).unzip();
        let mut shown = LedgerEntry::of(&app, entry);
        (shown.key_name, shown.reason) = (key_name, reason.flatten());
        shown
    };
    let mut entries = Vec::from_iter(found.into_iter().map(with_reason));
    if cut_to_fit(&mut entries) {
        next = entries.last().map_or(next, |oldest| oldest.sequence - 1);
    }
    Ok(Json(LedgerPage { entries, next_cursor: (next > 0).then(|| cursor(&next)) }))
}
