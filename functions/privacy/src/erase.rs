use axum::{Json, extract::State};
use forja_api::{App, Origin, Reply, auth::Caller, extract::Body};
use forja_core::{account, draft::Draft, ids::PlayerId, ledger::Actor, refusal::Code};
use forja_market_store::{alerts::watches_of, sellers::leave_account, shops::forget_shop};
use forja_passwords::reauthenticate_if_possible;
use forja_store::{
    Action, Error,
    erasure::{IfOpen, last_writes},
    paging::Paging,
    until_uncontended,
};
use mechanic_auction::{
    opening,
    rows::{AUCTIONS_OF, Auction, AuctionStatus},
};
use mechanic_market::{
    buy_order,
    buy_order::{BuyOrder, BuyOrderStatus},
    listing::{Listing, ListingStatus},
    rental,
    rental::{Rental, RentalStatus},
    rows::{BUY_ORDERS_OF, ESCROWS, RENTALS_OF},
    selling,
    standing::{ACTIVE_LISTINGS, OPEN_BUY_ORDERS},
    watch,
};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Erasure {
    /// Needed unless the account has none.
    #[schema(value_type = Option<String>, format = Password)]
    password: Option<SecretString>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Erased {
    erased: bool,
}

async fn withdraw_offers(app: &App, actor: Actor, id: PlayerId) -> Result<(), Error> {
    let action = || Action::unrepeatable(actor, id);
    for listing in app
        .read_page::<Listing>(ESCROWS.of(id).descending(), &Paging::ALL)
        .await?
        .items()
        .filter(|listing| listing.status == ListingStatus::Active)
    {
        app.commit(action(), &|draft| selling::cancel(draft, listing.id)).await?;
    }
    for order in app
        .read_page::<BuyOrder>(BUY_ORDERS_OF.of(id).descending(), &Paging::ALL)
        .await?
        .items()
        .filter(|order| order.status == BuyOrderStatus::Open)
    {
        app.commit(action(), &|draft| buy_order::cancel(draft, order.id)).await?;
    }
    for rental in app
        .read_page::<Rental>(RENTALS_OF.of(id).descending(), &Paging::ALL)
        .await?
        .items()
        .filter(|rental| rental.status == RentalStatus::Offered)
    {
        app.commit(action(), &|draft| rental::withdraw(draft, rental.id)).await?;
    }
    let auctions = app.read_page::<Auction>(AUCTIONS_OF.of(id).descending(), &Paging::ALL).await?;
    // One that has a bid runs to its end, and is void.
    for auction in auctions
        .items()
        .filter(|auction| auction.status == AuctionStatus::Open && auction.bids == 0)
    {
        app.commit(action(), &|draft| opening::cancel(draft, auction.id)).await?;
    }
    if !watches_of(app, id).await?.is_empty() {
        app.commit(action(), &watch::remove_all).await?;
    }
    Ok(())
}

/// Erase my account, for good
///
/// It is refused while I have credits, debt, or open orders or cash-outs. My items and other
/// currencies are lost. Payment records and the ledger stay, without a name, and so do my limits and
/// any pause, self-exclusion, minority or ban.
#[utoipa::path(post, path = "/api/me/erase", tag = "Privacy", request_body = Erasure,
    responses((status = OK, body = Erased)))]
pub async fn erase_my_account(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(erasure): Body<Erasure>,
) -> Reply<Erased> {
    let player = caller.player(&app).await?;
    reauthenticate_if_possible(
        &app,
        &origin.address,
        &player,
        "password",
        erasure.password.as_ref(),
    )
    .await?;

    account::check_may_erase(&player, app.game())?;
    let action = Action {
        session_epoch: Some(caller.session_epoch),
        ..Action::unrepeatable(Actor::Player(player.id), player.id)
    };
    // So that maintenance refuses it before anything is gone.
    app.commit(Action { dry_run: true, ..action.clone() }, &|draft| {
        account::erase(draft, app.game())
    })
    .await?;
    until_uncontended(|| erase(&app, &action)).await?;
    Ok(Json(Erased { erased: true }))
}

/// [`Error::Contended`] if anything has happened to the account meanwhile, which may have left a trace.
async fn erase(app: &App, action: &Action) -> Result<(), Error> {
    withdraw_offers(app, action.request.actor, action.request.player).await?;
    let player = app.player(action.request.player).await?;
    action.session_epoch.map_or(Ok(()), |epoch| player.check_session(epoch))?;
    // After the player, so that an identity which is linked meanwhile makes this try again.
    let profile = app.profile(player.id).await?.value;
    account::check_may_erase(&player, app.game())?;
    // The index has yet to show them.
    if player.standing.get(ACTIVE_LISTINGS) + player.standing.get(OPEN_BUY_ORDERS) > 0 {
        return Err(Error::Contended);
    }
    // Before the account goes, since after that nobody could ask again.
    app.erase_traces(player.id, IfOpen::Refuse).await?;
    let action = action
        .clone()
        .with(last_writes(&profile, &player.gate, app.now()))
        .with([forget_shop(player.id)])
        .with(leave_account(app, &player).await?);
    let unless_moved = |draft: &mut Draft<'_>| {
        if draft.player().sequence != player.sequence + 1 {
            return Err(Code::TooEarly.because("the account is in use").into());
        }
        account::erase(draft, app.game())
    };
    match app.commit(action, &unless_moved).await {
        Err(Error::Refused(refusal)) if refusal.code == Code::TooEarly => Err(Error::Contended),
        outcome => outcome.map(drop),
    }
}

/// Erases an account that nobody is using, whatever it holds or has open: one that a backup has
/// brought back, or the throwaway one of `forja doctor`.
pub async fn erase_regardless(app: &App, id: PlayerId) -> Result<(), Error> {
    withdraw_offers(app, Actor::System, id).await?;
    app.erase_traces(id, IfOpen::GoOn).await?;
    let (player, profile) = (app.player(id).await?, app.profile(id).await?.value);
    let action = Action::unrepeatable(Actor::System, id)
        .with(last_writes(&profile, &player.gate, app.now()))
        .with([forget_shop(player.id)])
        .with(leave_account(app, &player).await?);
    app.commit(action, &account::erase_regardless).await.map(drop)
}
