//! The player's own account: wallet, seeds, and the limits that they set themselves.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply, auth::Caller, extract::present, renew_seed, views::StandingView,
};
use forja_core::{
    account,
    account::LimitsChange,
    gate::Gate,
    ids::{PlayerId, Sha256Hash},
    money::{Cents, Wallet},
    player::{Player, Role},
    refusal::{Refusal, particulars::FieldRule},
    roll::ClientSeed,
    time::Timestamp,
};
use forja_store::Error;
use mechanic_market::terms::{MarketContent, Tier};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The hash to push to the player. It is never that of a seed which would be thrown away.
pub async fn seed_hash(app: &App, player: &Player) -> Result<Sha256Hash, Error> {
    if app.has_stale_seed(player)? {
        renew_seed(app, player.id).await
    } else {
        Ok(player.seeds.unused.hash)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Me {
    player_id: PlayerId,
    display_name: String,
    /// Empty if the account has none.
    email: String,
    /// Its other ways to sign in: `guest`, `studio`, or the names of OpenID providers.
    identities: Vec<String>,
    /// Until it is, the player counts as a minor.
    birth_date_known: bool,
    has_password: bool,
    email_confirmed: bool,
    /// Whether logging in takes a TOTP code.
    second_factor: bool,
    role: Role,
    wallet: Wallet,
    premium_until: Option<Timestamp>,
    merchant_pass_until: Option<Timestamp>,
    next_server_seed_hash: Sha256Hash,
    /// The nonce of the next roll.
    nonce: u64,
    /// Used when a roll brings neither a client seed nor an idempotency key.
    client_seed: ClientSeed,
    gate: Gate,
    market: StandingView,
    /// The terms that I sell on now. All are zero in a game without a market.
    seller_tier: Tier,
}

/// Who I am, what I have, and my limits
#[utoipa::path(get, path = "/api/me", tag = "Account", responses((status = OK, body = Me)))]
pub async fn me(State(app): State<App>, caller: Caller) -> Reply<Me> {
    let (player, profile) = tokio::join!(caller.player(&app), app.profile(caller.id));
    // In this order, so that an erased account is told that its session is over.
    let (player, profile) = (player?, profile?);
    // Only an import gives an account an address without a password.
    let has_password = profile.value.email().is_some()
        && (profile.value.external_id().is_none()
            || !app.credentials(caller.id).await?.value.password_hash.is_empty());
    let (now, rules) = (app.now(), app.current().await?.published.content.rules.clone());
    Ok(Json(Me {
        player_id: player.id,
        has_password,
        identities: profile.value.providers(),
        birth_date_known: !profile.value.birth_date.is_empty(),
        display_name: profile.value.display_name,
        email: profile.value.email,
        email_confirmed: player.email_confirmed,
        second_factor: player.second_factor,
        seller_tier: rules
            .find_section()
            .map(|terms: &MarketContent| terms.market.tiers.of(&player, now))
            .unwrap_or_default(),
        role: player.role,
        wallet: player.wallet.listing(rules.currencies.keys()),
        premium_until: player.premium_until.filter(|until| *until > now),
        merchant_pass_until: player.merchant_pass_until.filter(|until| *until > now),
        next_server_seed_hash: seed_hash(&app, &player).await?,
        nonce: player.seeds.nonce,
        gate: player.gate.at(now),
        client_seed: player.seeds.stored_client_seed.clone(),
        market: StandingView::of(&player.standing),
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewClientSeed {
    client_seed: ClientSeed,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StoredSeeds {
    client_seed: ClientSeed,
    next_server_seed_hash: Sha256Hash,
}

/// Store a client seed
///
/// The server can see a stored seed coming, so prefer to send a new one with each roll.
#[utoipa::path(put, path = "/api/me/client-seed", tag = "Account",
    request_body = NewClientSeed, responses((status = OK, body = StoredSeeds)))]
pub async fn set_client_seed(command: Command<NewClientSeed>) -> Reply<StoredSeeds> {
    let entry = command
        .commit(&[], &|draft| account::set_client_seed(draft, &command.body.client_seed))
        .await?;
    let (client_seed, seed_hash) = entry.facts;
    Ok(Json(StoredSeeds { client_seed, next_server_seed_hash: seed_hash }))
}

/// A limit that is left out stays as it is, and `null` removes it.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewLimits {
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<Cents>)]
    daily_loss_cents: Option<Option<Cents>>,
    #[serde(default, deserialize_with = "present")]
    #[schema(value_type = Option<u32>, maximum = 1440)]
    daily_minutes: Option<Option<u32>>,
}

/// Set my daily limits
///
/// A stricter limit applies at once, and a looser one after 24 hours.
#[utoipa::path(put, path = "/api/me/limits", tag = "Account",
    request_body = NewLimits, responses((status = OK, body = Gate)))]
pub async fn set_limits(command: Command<NewLimits>) -> Reply<Gate> {
    let NewLimits { daily_loss_cents, daily_minutes } = command.body;
    let change = LimitsChange { daily_loss_cents, daily_minutes };
    Ok(Json(command.commit(&[], &|draft| account::set_limits(draft, change)).await?.facts))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pause {
    #[schema(minimum = 1, maximum = 1080)]
    hours: u32,
}

/// Pause my betting
///
/// A pause can be lengthened, never shortened.
#[utoipa::path(post, path = "/api/me/pause", tag = "Account",
    request_body = Pause, responses((status = OK, body = Gate)))]
pub async fn pause(command: Command<Pause>) -> Reply<Gate> {
    Ok(Json(command.commit(&[], &|draft| account::pause(draft, command.body.hours)).await?.facts))
}

/// Either `days`, or `permanent: true`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SelfExclusion {
    #[schema(minimum = 1, maximum = 36500)]
    days: Option<u32>,
    #[serde(default)]
    permanent: bool,
}

/// Exclude myself from betting
///
/// Nobody can shorten it, staff included.
#[utoipa::path(post, path = "/api/me/self-exclusion", tag = "Account",
    request_body = SelfExclusion, responses((status = OK, body = Gate)))]
pub async fn exclude_self(command: Command<SelfExclusion>) -> Reply<Gate> {
    let SelfExclusion { days, permanent } = command.body;
    if days.is_some() == permanent {
        return Err(Refusal::invalid("days", "give either days or permanent: true")
            .by_rule(FieldRule::Choice)
            .into());
    }
    Ok(Json(command.commit(&[], &|draft| account::exclude_self(draft, days)).await?.facts))
}
