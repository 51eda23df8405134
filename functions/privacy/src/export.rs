use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    ledger::{LedgerEntry, LedgerPage},
    page::cursor,
    views::Estate,
};
use forja_core::{gate::Gate, ids::PlayerId, money::Wallet, roll::ClientSeed, time::Timestamp};
use forja_market_store::{
    alerts::watches_of,
    orders::{Orders, page_of_orders},
    shops::shop_names,
};
use forja_payments::view::OrderView;
use forja_store::paging::Paging;
use mechanic_cash_out::{CASH_OUTS_OF, row::CashOut};
use mechanic_market::{standing::COLLECTOR, watch::Watch};
use serde::Serialize;
use utoipa::ToSchema;

/// Of each list. A list of large things ends sooner, so that the whole stays under Lambda's 6 MB.
const MOST: usize = 1000;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ExportedMessage {
    from_player_id: PlayerId,
    to_player_id: PlayerId,
    text: String,
    created_at: Timestamp,
}

/// For a list that did not fit: the `cursor` at which its own route goes on.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ExportCursors {
    orders: Option<String>,
    cash_outs: Option<String>,
    messages: Option<String>,
    ledger: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DataExport {
    exported_at: Timestamp,
    player_id: PlayerId,
    email: String,
    display_name: String,
    birth_date: String,
    identities: Vec<String>,
    external_id: Option<String>,
    registered_at: Timestamp,
    shop_name: Option<String>,
    mercado_pago_account: Option<u64>,
    client_seed: ClientSeed,
    watches: Vec<Watch>,
    push_devices: usize,
    blocked_player_ids: Vec<PlayerId>,
    gate: Gate,
    wallet: Wallet,
    #[serde(flatten)]
    estate: Estate,
    orders: Vec<OrderView>,
    cash_outs: Vec<CashOut>,
    messages: Vec<ExportedMessage>,
    ledger: Vec<LedgerEntry>,
    more: ExportCursors,
}

/// Export my data
#[utoipa::path(get, path = "/api/me/export", tag = "Privacy",
    responses((status = OK, body = DataExport)))]
pub async fn export_my_data(State(app): State<App>, caller: Caller) -> Reply<DataExport> {
    let (id, holdings, newest) =
        (caller.id, Estate::holdings_of(&app, caller.id).await?, Paging::first(MOST));
    holdings.player.check_session(caller.session_epoch)?;
    let estate = app
        .read_from(holdings.content_revision(), |content| Estate::of(&holdings, content))
        .await?;
    let (player, profile) = (holdings.player, app.profile(id).await?.value);
    let (orders, cash_outs, messages) = (
        page_of_orders(&app, Orders::Involving(id), &newest).await?,
        app.read_page::<CashOut>(CASH_OUTS_OF.of(id).descending(), &newest).await?,
        app.messages(id, None, &newest).await?,
    );
    let ledger = LedgerPage::numbered(
        &app,
        id,
        player.sequence.saturating_sub(MOST as u64) + 1..=player.sequence,
    )
    .await?;
    Ok(Json(DataExport {
        exported_at: app.now(),
        player_id: id,
        identities: profile.providers(),
        external_id: profile.external_id(),
        email: profile.email,
        display_name: profile.display_name,
        birth_date: profile.birth_date,
        registered_at: player.registered_at,
        shop_name: shop_names(&app, [id]).await?.remove(&id),
        mercado_pago_account: player.standing.get(COLLECTOR),
        client_seed: player.seeds.stored_client_seed.clone(),
        watches: watches_of(&app, id).await?,
        push_devices: app.devices(id).await?.len(),
        blocked_player_ids: app.blocked_by(id, &newest).await?.items().copied().collect(),
        gate: player.gate.clone(),
        wallet: player.wallet.clone(),
        estate,
        orders: orders.items().map(|order| OrderView::of(order, id)).collect(),
        cash_outs: cash_outs.items().cloned().collect(),
        messages: messages
            .items()
            .map(|message| ExportedMessage {
                from_player_id: message.from,
                to_player_id: message.to,
                text: message.text.clone(),
                created_at: message.at,
            })
            .collect(),
        ledger: ledger.entries,
        more: ExportCursors {
            orders: orders.next.as_ref().map(cursor),
            cash_outs: cash_outs.next.as_ref().map(cursor),
            messages: messages.next.as_ref().map(cursor),
            ledger: ledger.next_cursor,
        },
    }))
}
