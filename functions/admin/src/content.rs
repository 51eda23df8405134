//! The rules and the game's items: as a whole, or a piece at a time.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Staff,
    extract::{Nothing, Params, PathId},
};
use forja_core::{
    content::{AffixModifier, ContentFile, Edition, QualityRules},
    item::{ItemType, Quality},
    refusal::Code,
    text::quoted,
};
use mechanic_crafting::content::{CraftingContent, SynthesisBase};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::publish::{PublicationReply, Published, Publishing, publish};

/// Read the rules and every item but the collectibles
#[utoipa::path(get, path = "/api/admin/content", tag = "Admin",
    responses((status = OK, body = ContentFile)))]
pub async fn export_content(State(app): State<App>) -> Reply<ContentFile> {
    let current = app.reread_head().await?;
    Ok(Json(ContentFile {
        base_revision: Some(current.revision()),
        ..app.read(&current.edited, ContentFile::of).await?
    }))
}

/// Replace the rules and every item but the collectibles
///
/// Items and affix modifiers that are left out are retired. The query's `baseRevision` wins over the
/// body's.
#[utoipa::path(put, path = "/api/admin/content", tag = "Admin",
    params(Publishing), request_body = ContentFile, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn import_content(
    Params(mut options): Params<Publishing>,
    command: Command<ContentFile, Staff>,
) -> Published {
    options.base_revision = options.base_revision.or(command.body.base_revision);
    publish(&command, &options, &|edition| edition.replace_with(&command.body)).await
}

/// Change a quality
#[utoipa::path(put, path = "/api/admin/content/qualities/{id}", tag = "Admin",
    params(("id" = Quality, Path), Publishing), request_body = QualityRules, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_quality(
    PathId(id): PathId<Quality>,
    Params(options): Params<Publishing>,
    command: Command<QualityRules, Staff>,
) -> Published {
    let edit = |edition: &mut Edition| {
        edition.rules.qualities.insert(id, command.body.clone());
        Ok(())
    };
    publish(&command, &options, &edit).await
}

/// Add or change an affix modifier
#[utoipa::path(put, path = "/api/admin/content/affixes/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), request_body = AffixModifier, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_affix(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<AffixModifier, Staff>,
) -> Published {
    let edit = |edition: &mut Edition| {
        edition.rules.affixes.insert(id.clone(), command.body.clone());
        Ok(())
    };
    publish(&command, &options, &edit).await
}

/// Retire an affix modifier
#[utoipa::path(delete, path = "/api/admin/content/affixes/{id}", tag = "Admin",
    params(("id" = String, Path), Publishing), responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn retire_affix(
    PathId(id): PathId<String>,
    Params(options): Params<Publishing>,
    command: Command<Nothing, Staff>,
) -> Published {
    let edit = |edition: &mut Edition| {
        let missing =
            || Code::NotFound.because(format!("there is no affix modifier {}", quoted(&id)));
        edition.rules.affixes.get_mut(&id).ok_or_else(missing)?.retired = true;
        Ok(())
    };
    publish(&command, &options, &edit).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SynthesisBases {
    bases: Vec<SynthesisBase>,
}

/// Set the bases that synthesis draws from for one type
#[utoipa::path(put, path = "/api/admin/content/synthesis/{id}", tag = "Admin",
    params(("id" = ItemType, Path), Publishing), request_body = SynthesisBases, responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn put_bases(
    PathId(id): PathId<ItemType>,
    Params(options): Params<Publishing>,
    command: Command<SynthesisBases, Staff>,
) -> Published {
    let edit = |edition: &mut Edition| {
        edition.rules.change(|rules: &mut CraftingContent| {
            rules.synthesis.insert(id, command.body.bases.clone())
        });
        Ok(())
    };
    publish(&command, &options, &edit).await
}
