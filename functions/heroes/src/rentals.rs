use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    page::{Page, next_cursor},
    views::{HeroView, render},
};
use forja_core::{
    content::Content,
    ids::PlayerId,
    money::Gold,
    need::{Need, Stop},
    time::Timestamp,
};
use forja_store::Rule;
use mechanic_idle::{
    camp::Camp,
    hero::{Gear, HeroId},
};
use mechanic_market::{
    ids::RentalId,
    rental,
    rental::{Rental, RentalStatus},
    rows::{FOR_HIRE, RENTALS_OF},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Rental)]
pub struct RentalView {
    id: RentalId,
    status: RentalStatus,
    owner_id: PlayerId,
    renter_id: Option<PlayerId>,
    hero: HeroView,
    /// For the whole time.
    price_gold: Gold,
    hours: u32,
    created_at: Timestamp,
    /// When the offer runs out or, once it is taken, the rental.
    ends_at: Timestamp,
}

impl RentalView {
    fn of(rental: &Rental, content: &Content) -> Result<Self, Stop> {
        Ok(Self {
            id: rental.id,
            status: rental.status,
            owner_id: rental.owner,
            renter_id: rental.renter,
            hero: HeroView::of(&rental.outfitted.hero, &rental.outfitted.gear, content)?,
            price_gold: rental.price,
            hours: rental.hours,
            created_at: rental.created_at,
            ends_at: rental.ends_at,
        })
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RentalPage {
    rentals: Vec<RentalView>,
    next_cursor: Option<String>,
}

async fn page_of(app: &App, owner: Option<PlayerId>, page: &Page) -> Reply<RentalPage> {
    let list = owner.map_or(FOR_HIRE.only().ascending(), |owner| RENTALS_OF.of(owner).descending());
    let found = app.read_page::<Rental>(list, &page.paging()?).await?;
    let shown = || {
        found.items().filter(|rental| {
            owner.is_some()
                || (rental.status == RentalStatus::Offered && app.now() < rental.ends_at)
        })
    };
    let revision = shown().map(|rental| rental.content_revision).max().unwrap_or(0);
    let rentals = app
        .read_from(revision, |content| {
            shown().map(|rental| RentalView::of(rental, content)).collect()
        })
        .await?;
    Ok(Json(RentalPage { rentals, next_cursor: next_cursor(&found) }))
}

/// Browse heroes for hire, cheapest first
#[utoipa::path(get, path = "/api/market/rentals", tag = "Rentals", security(()), params(Page),
    responses((status = OK, body = RentalPage)))]
pub async fn browse_rentals(
    State(app): State<App>,
    Params(page): Params<Page>,
) -> Reply<RentalPage> {
    page_of(&app, None, &page).await
}

/// Read the heroes that I have offered, newest first
#[utoipa::path(get, path = "/api/market/rentals/mine", tag = "Rentals", params(Page),
    responses((status = OK, body = RentalPage)))]
pub async fn read_my_rentals(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<RentalPage> {
    page_of(&app, Some(caller.player(&app).await?.id), &page).await
}

async fn commit<T: Sync>(
    command: &Command<T>,
    need: Need,
    rule: Rule<'_, Rental>,
) -> Reply<RentalView> {
    let entry = command.commit(&[need, Camp::need()], rule).await?;
    render(&command.app, &entry, |content| RentalView::of(&entry.facts, content)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RentalOffer {
    hero_id: HeroId,
    price_gold: Gold,
    hours: u32,
}

/// Offer a hero for hire
///
/// It leaves the camp with its gear, and comes back by itself. The price is paid at once, less the
/// gold tax.
#[utoipa::path(post, path = "/api/market/rentals", tag = "Rentals", request_body = RentalOffer,
    responses((status = OK, body = RentalView)))]
pub async fn offer_rental(command: Command<RentalOffer>) -> Reply<RentalView> {
    let RentalOffer { hero_id, price_gold, hours } = command.body;
    commit(&command, Need::own::<Gear>(hero_id), &|draft| {
        rental::offer(draft, hero_id, price_gold, hours)
    })
    .await
}

/// Rent a hero
///
/// One at a time. It joins the party if there is room.
#[utoipa::path(post, path = "/api/market/rentals/{id}/rent", tag = "Rentals",
    params(("id" = String, Path)), responses((status = OK, body = RentalView)))]
pub async fn rent_hero(
    PathId(id): PathId<RentalId>,
    command: Command<Nothing>,
) -> Reply<RentalView> {
    commit(&command, Need::row::<Rental>(id), &|draft| rental::rent(draft, id)).await
}

/// Withdraw an offer that nobody has taken
#[utoipa::path(post, path = "/api/market/rentals/{id}/cancel", tag = "Rentals",
    params(("id" = String, Path)), responses((status = OK, body = RentalView)))]
pub async fn withdraw_rental(
    PathId(id): PathId<RentalId>,
    command: Command<Nothing>,
) -> Reply<RentalView> {
    commit(&command, Need::row::<Rental>(id), &|draft| rental::withdraw(draft, id)).await
}
