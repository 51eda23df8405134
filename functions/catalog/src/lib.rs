//! What anyone may read: the catalog, the published rules and the API document.

mod status;

use std::sync::Arc;

use axum::{Json, extract::State, http::header, response::IntoResponse};
use forja_api::{
    App, Function, MECHANICS, Problem, Reply, Routes, Use,
    extract::{Params, PathId},
    page,
    page::Page,
};
use forja_core::{
    catalog::CatalogItem,
    content::{
        Content, Rules,
        search::{CatalogOrder, Search},
    },
    ids::Sha256Hash,
    item::{ItemId, ItemKind},
    key::Family,
    money::Cents,
    slug::Slug,
};
use forja_store::{Error, content::Published};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "catalog",
    keys: &[],
    uses: &[
        Use::Read(&[Family::CONTENT]),
        // A search holds and reads the whole catalog.
        Use::Megabytes(1024),
    ],
    routes,
};

fn routes() -> Routes {
    Routes::new()
        .routes(routes!(status::read_status))
        .routes(routes!(search_items))
        .routes(routes!(read_item))
        .routes(routes!(read_rules))
        .routes(routes!(read_openapi))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Version {
    /// A proof's `contentVersion`, to read what it was made on. The current content when left out.
    version: Option<Sha256Hash>,
}

impl Version {
    async fn content(&self, app: &App) -> Result<Arc<Published>, Error> {
        match self.version {
            Some(version) => app.published(version).await,
            None => Ok(app.current().await?.published),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct Filter {
    /// The beginnings of words of the name in any order, or any part of it. It is tried in every language,
    /// whatever the case, accents and signs.
    q: Option<String>,
    min_value_cents: Option<Cents>,
    max_value_cents: Option<Cents>,
    kind: Option<ItemKind>,
    is_upgradable: Option<bool>,
    include_retired: Option<bool>,
    tag: Option<String>,
    rarity: Option<Slug>,
    #[param(inline)]
    sort: Option<CatalogOrder>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CatalogPage {
    items: Vec<CatalogItem>,
    /// Matches on all pages.
    total: usize,
    next_cursor: Option<String>,
}

/// Search the catalog
#[utoipa::path(get, path = "/api/catalog/items", tag = "Catalog", security(()),
    params(Filter, Page), responses((status = OK, body = CatalogPage)))]
async fn search_items(
    State(app): State<App>,
    Params(filter): Params<Filter>,
    Params(page): Params<Page>,
) -> Reply<CatalogPage> {
    let search = Search {
        text: filter.q.unwrap_or_default(),
        min_value: filter.min_value_cents,
        max_value: filter.max_value_cents,
        kind: filter.kind,
        upgradable: filter.is_upgradable,
        tag: filter.tag,
        rarity: filter.rarity,
        include_retired: filter.include_retired.unwrap_or_default(),
        order: filter.sort.unwrap_or_default(),
    };
    let (after, limit) = (page.position()?, page.limit()?);
    let find = |content: &Content| {
        let found = search.run(content, after.as_ref(), limit)?;
        let next_cursor = found.next.as_ref().map(page::cursor);
        Ok(CatalogPage {
            items: found.items.into_iter().cloned().collect(),
            total: found.total,
            next_cursor,
        })
    };
    Ok(Json(app.read_current(find).await?))
}

/// Read one item
#[utoipa::path(get, path = "/api/catalog/items/{id}", tag = "Catalog", security(()),
    params(("id" = String, Path), Version), responses((status = OK, body = CatalogItem)))]
async fn read_item(
    State(app): State<App>,
    PathId(id): PathId<ItemId>,
    Params(version): Params<Version>,
) -> Reply<CatalogItem> {
    let published = version.content(&app).await?;
    Ok(Json(app.read(&published, |content| content.catalog.item(&id).cloned()).await?))
}

#[derive(Serialize, ToSchema)]
struct PublishedRules {
    version: Sha256Hash,
    rules: Rules,
}

/// Read the odds and every other number of the game
#[utoipa::path(get, path = "/api/catalog/rules", tag = "Catalog", security(()),
    params(Version), responses((status = OK, body = PublishedRules)))]
async fn read_rules(
    State(app): State<App>,
    Params(version): Params<Version>,
) -> Reply<PublishedRules> {
    let content = &version.content(&app).await?.content;
    Ok(Json(PublishedRules { version: content.version, rules: Rules::clone(&content.rules) }))
}

/// A game with functions of its own puts its document in the context, as this.
#[derive(Clone)]
pub struct ApiDocument(pub Arc<dyn Fn() -> String + Send + Sync>);

/// Without the operations of mechanics that the game leaves out.
fn of_this_game(whole: &str, rules: &Rules) -> Result<String, Problem> {
    let mut document: Value = serde_json::from_str(whole).map_err(Problem::internal)?;
    let is_served = |operation: &Value| {
        operation[MECHANICS]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .all(|name| rules.uses(name))
    };
    if let Some(paths) = document["paths"].as_object_mut() {
        paths.retain(|_, operations| {
            operations.as_object_mut().is_some_and(|operations| {
                operations.retain(|_, operation| is_served(operation));
                !operations.is_empty()
            })
        });
    }
    Ok(document.to_string())
}

/// This document
#[utoipa::path(get, path = "/openapi.json", tag = "Catalog", security(()),
    responses((status = OK, body = Object)))]
async fn read_openapi(State(app): State<App>) -> Result<impl IntoResponse, Problem> {
    // No function links every route, so Forja's own serves the copy that a test keeps current.
    let ApiDocument(document) = app
        .part(|| Ok(ApiDocument(Arc::new(|| include_str!("../../../docs/openapi.json").into()))))?;
    let rules = app.current().await?.published.content.rules.clone();
    let document =
        if rules.mechanics.is_some() { of_this_game(&document(), &rules)? } else { document() };
    Ok(([(header::CONTENT_TYPE, "application/json")], document))
}
