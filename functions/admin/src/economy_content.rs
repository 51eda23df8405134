//! Editing currencies, exchanges and events one at a time.

use forja_api::{
    Command,
    auth::Staff,
    extract::{Nothing, Params, PathId},
};
use forja_core::{
    content::{CurrencyRules, Edition, Event},
    refusal::{Code, Refusal, particulars::FieldRule},
    slug::Slug,
};
use mechanic_exchange::content::{Exchange, ExchangeContent};

use crate::publish::{PublicationReply, Published, Publishing, publish};

fn checked(id: &str) -> Result<Slug, Refusal> {
    id.parse().map_err(|problem| Refusal::invalid("id", problem).by_rule(FieldRule::Format))
}

fn missing() -> Refusal {
    Code::NotFound.because("nothing is published under this id")
}

/// Add or rename a currency
///
/// It can never be removed, since wallets may hold it.
#[utoipa::path(put, path = "/api/admin/content/currencies/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), request_body = CurrencyRules,
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_currency(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<CurrencyRules, Staff>,
) -> Published {
    let id = checked(&id)?;
    let edit = |edition: &mut Edition| {
        edition.rules.currencies.insert(id, command.body.clone());
        Ok(())
    };
    publish(&command, &options, &edit).await
}

/// Add or replace an exchange
#[utoipa::path(put, path = "/api/admin/content/exchanges/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), request_body = Exchange,
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_exchange(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<Exchange, Staff>,
) -> Published {
    let id = checked(&id)?;
    let edit = |edition: &mut Edition| {
        edition.rules.change(|rules: &mut ExchangeContent| {
            rules.exchanges.get_or_insert_default().insert(id, command.body.clone())
        });
        Ok(())
    };
    publish(&command, &options, &edit).await
}

/// Remove an exchange
#[utoipa::path(delete, path = "/api/admin/content/exchanges/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing),
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn remove_exchange(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<Nothing, Staff>,
) -> Published {
    let id = checked(&id)?;
    let edit = |edition: &mut Edition| {
        edition
            .rules
            .change(|rules: &mut ExchangeContent| rules.exchanges.as_mut()?.remove(&id))
            .map(drop)
            .ok_or_else(missing)
    };
    publish(&command, &options, &edit).await
}

/// Schedule or replace an event
///
/// It takes effect and lapses by itself. It never acts on time before it was published.
#[utoipa::path(put, path = "/api/admin/content/events/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), request_body = Event,
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_event(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<Event, Staff>,
) -> Published {
    let id = checked(&id)?;
    let edit = |edition: &mut Edition| {
        edition.rules.events.insert(id, command.body.clone());
        Ok(())
    };
    publish(&command, &options, &edit).await
}

/// Remove an event, and so end it now if it is running
#[utoipa::path(delete, path = "/api/admin/content/events/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing),
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn remove_event(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<Nothing, Staff>,
) -> Published {
    let id = checked(&id)?;
    let edit =
        |edition: &mut Edition| edition.rules.events.remove(&id).map(drop).ok_or_else(missing);
    publish(&command, &options, &edit).await
}
