use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    mailbox::Mail,
    page::{Page, next_cursor},
    views::{Estate, StandingView},
};
use forja_core::{gate::Gate, ids::PlayerId, money::Wallet, player::Role, text, time::Timestamp};
use forja_store::{Error, accounts::Profile, identities::Identity, paging::Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{escrow, escrow::Escrowed};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// A whole id, a whole e-mail address, a whole `externalId`, or how a name begins.
    q: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FoundPlayer {
    player_id: PlayerId,
    display_name: String,
    email: String,
}

impl From<&Profile> for FoundPlayer {
    fn from(profile: &Profile) -> Self {
        Self {
            player_id: profile.player,
            display_name: profile.display_name.clone(),
            email: profile.email.clone(),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FoundPlayers {
    players: Vec<FoundPlayer>,
    next_cursor: Option<String>,
}

async fn profile(app: &App, id: PlayerId) -> Result<Option<Profile>, Error> {
    match app.profile(id).await {
        Err(Error::Refused(_)) => Ok(None),
        found => Ok(Some(found?.value)),
    }
}

/// Find players, by name
#[utoipa::path(get, path = "/api/admin/players", tag = "Back office", params(Search, Page),
    responses((status = OK, body = FoundPlayers)))]
pub async fn find_players(
    State(app): State<App>,
    Params(search): Params<Search>,
    Params(page): Params<Page>,
) -> Reply<FoundPlayers> {
    let typed = text::tidy(&search.q.unwrap_or_default());
    let wanted = typed.to_lowercase();
    let mut exact = match wanted.parse() {
        Ok(id) => profile(&app, id).await?,
        Err(_) => app.profile_by_email(&wanted).await?.map(|profile| profile.value),
    };
    if exact.is_none()
        && let Some(id) = app.owner_of(&Identity::of_studio(&typed)).await?
    {
        exact = profile(&app, id).await?;
    }
    if let Some(profile) = exact {
        return Ok(Json(FoundPlayers { players: vec![(&profile).into()], next_cursor: None }));
    }
    let found = app.profiles_named(&wanted, &page.paging()?).await?;
    Ok(Json(FoundPlayers {
        players: found.items().map(Into::into).collect(),
        next_cursor: next_cursor(&found),
    }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayerFile {
    player_id: PlayerId,
    /// `null` once the account is erased, like the address.
    display_name: Option<String>,
    email: Option<String>,
    /// `guest`, `studio`, or the names of OpenID providers.
    identities: Vec<String>,
    external_id: Option<String>,
    role: Role,
    registered_at: Timestamp,
    wallet: Wallet,
    premium_until: Option<Timestamp>,
    merchant_pass_until: Option<Timestamp>,
    gate: Gate,
    market: StandingView,
    #[serde(flatten)]
    estate: Estate,
    escrow: Vec<Escrowed>,
    /// The oldest 20 deliveries, which is as many as one transaction takes.
    mailbox: Vec<Mail>,
}

/// Read a player, and what they hold
#[utoipa::path(get, path = "/api/admin/players/{id}", tag = "Back office",
    params(("id" = String, Path)), responses((status = OK, body = PlayerFile)))]
pub async fn read_player(
    State(app): State<App>,
    PathId(id): PathId<PlayerId>,
) -> Reply<PlayerFile> {
    let (holdings, profile) = (Estate::holdings_of(&app, id).await?, profile(&app, id).await?);
    let estate = app
        .read_from(holdings.content_revision(), |content| Estate::of(&holdings, content))
        .await?;
    let (player, currencies) =
        (holdings.player, &app.current().await?.published.content.rules.currencies.clone());
    Ok(Json(PlayerFile {
        player_id: id,
        display_name: profile.as_ref().map(|profile| profile.display_name.clone()),
        email: profile.as_ref().map(|profile| profile.email.clone()),
        identities: profile.as_ref().map(Profile::providers).unwrap_or_default(),
        external_id: profile.as_ref().and_then(Profile::external_id),
        role: player.role,
        registered_at: player.registered_at,
        wallet: player.wallet.listing(currencies.keys()),
        premium_until: player.premium_until,
        merchant_pass_until: player.merchant_pass_until,
        gate: player.gate.at(app.now()),
        market: StandingView::of(&player.standing),
        estate,
        escrow: escrow::of(&app, id).await?,
        mailbox: forja_api::mailbox::page(&app, &player, &Paging::first(20)).await?.mailbox,
    }))
}
