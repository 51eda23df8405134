use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    ledger::LedgerEntry,
    page::{Page, cut_to_fit, next_cursor},
    views::{CopyView, Estate},
};
use forja_core::{
    ids::{CopyId, EntryId, PlayerId},
    inventory::Place,
    ledger::{Account, Entry},
    refusal::Code,
};
use forja_store::{Error, paging::Paging};
use futures::future::try_join_all;
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Whereabouts {
    Bag,
    Stash,
    Hero,
    Mailbox,
    Escrow,
    Destroyed,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CopyTrace {
    /// As it last moved.
    item: CopyView,
    /// Who has it, put it in escrow, or had it last.
    player_id: PlayerId,
    whereabouts: Whereabouts,
    /// The entries that moved or changed it, newest first.
    history: Vec<LedgerEntry>,
    next_cursor: Option<String>,
}

async fn entry(app: &App, id: EntryId) -> Result<Entry, Error> {
    app.entry(id).await?.ok_or_else(|| Error::Broken(format!("there is no entry {id}")))
}

async fn whereabouts(app: &App, player: PlayerId, id: CopyId) -> Result<Whereabouts, Error> {
    let holdings = Estate::holdings_of(app, player).await?;
    let place = holdings
        .containers
        .iter()
        .find(|(_, container)| container.copies.iter().any(|copy| copy.id == id));
    Ok(match place {
        Some((Place::Bag, _)) => Whereabouts::Bag,
        Some(_) => Whereabouts::Stash,
        None if holdings
            .own
            .goods()
            .any(|asset| asset.as_copy().is_some_and(|copy| copy.id == id)) =>
        {
            Whereabouts::Hero
        }
        None => Whereabouts::Mailbox,
    })
}

/// Find a copy, and its history
///
/// It is some seconds behind the ledger.
#[utoipa::path(get, path = "/api/admin/copies/{id}", tag = "Back office",
    params(("id" = String, Path), Page), responses((status = OK, body = CopyTrace)))]
pub async fn trace_copy(
    State(app): State<App>,
    PathId(id): PathId<CopyId>,
    Params(page): Params<Page>,
) -> Reply<CopyTrace> {
    let unknown = || Code::NotFound.because(format!("there has been no copy {id}"));
    let latest = *app.trail(id, &Paging::first(1)).await?.items().next().ok_or_else(unknown)?;
    let latest = entry(&app, latest).await?;
    let mut moves = latest.movements.iter().filter_map(|movement| {
        Some((movement.to, movement.asset.copies().into_iter().find(|copy| copy.id == id)?))
    });
    let (account, copy) = moves.next_back().ok_or_else(unknown)?;
    let mut trail = app.trail(id, &page.paging()?).await?;
    let mut history = Vec::from_iter(
        try_join_all(trail.items().map(|id| entry(&app, *id)))
            .await?
            .into_iter()
            .map(|entry| LedgerEntry::of(&app, entry)),
    );
    cut_to_fit(&mut history);
    trail.cut_after(history.len());
    Ok(Json(CopyTrace {
        item: app
            .read(&*app.published(latest.content_version).await?, |content| {
                CopyView::of(copy, content)
            })
            .await?,
        player_id: latest.player,
        whereabouts: match account {
            Account::Player => whereabouts(&app, latest.player, id).await?,
            Account::Escrow => Whereabouts::Escrow,
            _ => Whereabouts::Destroyed,
        },
        history,
        next_cursor: next_cursor(&trail),
    }))
}
