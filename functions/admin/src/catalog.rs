use forja_api::{
    Command,
    auth::Staff,
    extract::{Nothing, Params, PathId, Upload},
};
use forja_core::{
    catalog::{CatalogItem, price_list::PriceList},
    item::ItemId,
    refusal::within,
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::publish::{PublicationReply, Published, Publishing, publish};

const MAX_ITEMS_AT_ONCE: usize = 500;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemBatch {
    #[schema(min_items = 1, max_items = 500)]
    items: Vec<CatalogItem>,
}

/// Add items, or replace them whole
#[utoipa::path(put, path = "/api/admin/catalog/items", tag = "Admin",
    params(Publishing), request_body = ItemBatch, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_items(
    Params(options): Params<Publishing>,
    command: Command<ItemBatch, Staff>,
) -> Published {
    let items = &command.body.items;
    within("the number of items", items.len(), 1..=MAX_ITEMS_AT_ONCE)?;
    publish(&command, &options, &|edition| edition.put_items(items)).await
}

/// Retire an item
///
/// It can no longer be found, granted or won. Its copies stay with their owners.
#[utoipa::path(delete, path = "/api/admin/catalog/items/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn retire_item(
    PathId(id): PathId<ItemId>,
    Params(options): Params<Publishing>,
    command: Command<Nothing, Staff>,
) -> Published {
    publish(&command, &options, &|edition| edition.retire_item(&id)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Import {
    /// Make the items upgrade targets, except where a row says otherwise.
    upgradable: Option<bool>,
    /// For a file that is not UTF-8 and has no byte order mark, such as `windows-1252`.
    encoding: Option<String>,
}

/// Import a price list
///
/// A CSV file or an `.xlsx` workbook of up to 4 MB, with the columns `id`, `name` and `value` (in
/// reais). Without `id`, items go by their names. It is published whole or not at all, and what it
/// does not say about an item stays as it was. Send it as `application/octet-stream` unless it is
/// UTF-8, because AWS's gateway reads every `text/csv` body as that.
#[utoipa::path(post, path = "/api/admin/catalog/import", tag = "Admin",
    params(Import, Publishing), request_body(content((String = "application/octet-stream"))),
    responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn import_price_list(
    Params(import): Params<Import>,
    Params(options): Params<Publishing>,
    command: Command<Upload, Staff>,
) -> Published {
    let list = PriceList::read(&command.body.0, import.encoding.as_deref())?;
    let upgradable = import.upgradable.unwrap_or_default();
    publish(&command, &options, &|edition| edition.apply_price_list(&list, upgradable)).await
}
