use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    ledger::LedgerPage,
    page::{Page, next_cursor},
    views::{Estate, StandingView},
};
use forja_core::{gate::Gate, ids::PlayerId, money::Wallet, player::Role, time::Timestamp};
use forja_store::{Error, accounts::Profile};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// A whole id, a whole e-mail address, or how a name begins.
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
    let wanted = search.q.unwrap_or_default().trim().to_lowercase();
    let exact = match wanted.parse() {
        Ok(id) => profile(&app, id).await?,
        Err(_) => app.profile_by_email(&wanted).await?.map(|profile| profile.value),
    };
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
    role: Role,
    registered_at: Timestamp,
    wallet: Wallet,
    premium_until: Option<Timestamp>,
    merchant_pass_until: Option<Timestamp>,
    gate: Gate,
    market: StandingView,
    #[serde(flatten)]
    estate: Estate,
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
    let ((display_name, email), player) =
        (profile.map(|profile| (profile.display_name, profile.email)).unzip(), holdings.player);
    Ok(Json(PlayerFile {
        player_id: id,
        display_name,
        email,
        role: player.role,
        registered_at: player.registered_at,
        wallet: player.wallet,
        premium_until: player.premium_until,
        merchant_pass_until: player.merchant_pass_until,
        gate: player.gate.at(app.now()),
        market: StandingView::of(&player.standing),
        estate,
    }))
}

/// Read a player's ledger, newest first
#[utoipa::path(get, path = "/api/admin/players/{id}/ledger", tag = "Back office",
    params(("id" = String, Path), Page), responses((status = OK, body = LedgerPage)))]
pub async fn read_players_ledger(
    State(app): State<App>,
    PathId(id): PathId<PlayerId>,
    Params(page): Params<Page>,
) -> Reply<LedgerPage> {
    Ok(Json(LedgerPage::of(&app, &app.player(id).await?, &page).await?))
}
