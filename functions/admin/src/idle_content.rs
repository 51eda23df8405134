//! Editing the idle game one piece at a time. Each edit is a publication like any other.

use forja_api::{
    Command,
    auth::Staff,
    extract::{Nothing, Params, PathId},
};
use forja_core::{content::Edition, item::ItemId, refusal::Code};
use mechanic_idle::content::{
    Difficulty, DropTable, IdleContent, LootBox, Monster, Pet, Rune, Skill, Stage,
};

use crate::publish::{PublicationReply, Published, Publishing, publish};

// rustfmt indents an attribute inside a macro further on every run.
#[rustfmt::skip]
macro_rules! section {
    ($path:literal, $field:ident: $id:ty => $value:ident, $put:ident, $remove:ident) => {
        section!($path, $field: $id => $value, $put);

        /// Remove one that nothing else names
        #[utoipa::path(delete, path = $path, tag = "Idle content",
            params(("id" = String, Path), Publishing),
            responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
        pub async fn $remove(
            PathId(id): PathId<$id>,
            Params(options): Params<Publishing>,
            command: Command<Nothing, Staff>,
        ) -> Published {
            let missing = || Code::NotFound.because("nothing is published under this id");
            publish(&command, &options, &|edition| {
                let removed = edition.rules.change(|rules: &mut IdleContent| rules.$field.remove(&id));
                removed.map(drop).ok_or_else(missing)
            })
            .await
        }
    };
    ($path:literal, $field:ident: $id:ty => $value:ident, $put:ident) => {
        /// Add or replace one, by its id
        #[utoipa::path(put, path = $path, tag = "Idle content",
            params(("id" = String, Path), Publishing), request_body = $value,
            responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
        pub async fn $put(
            PathId(id): PathId<$id>,
            Params(options): Params<Publishing>,
            command: Command<$value, Staff>,
        ) -> Published {
            publish(&command, &options, &|edition| {
                let (id, piece) = (id.clone(), command.body.clone());
                edition.rules.change(|rules: &mut IdleContent| rules.$field.insert(id, piece));
                Ok(())
            })
            .await
        }
    };
}

section!("/api/admin/content/difficulties/{id}", difficulties: String => Difficulty, put_difficulty, remove_difficulty);
section!("/api/admin/content/stages/{id}", stages: String => Stage, put_stage, remove_stage);
section!("/api/admin/content/monsters/{id}", monsters: String => Monster, put_monster, remove_monster);
section!("/api/admin/content/drop-tables/{id}", drop_tables: String => DropTable, put_drop_table, remove_drop_table);
section!("/api/admin/content/loot-boxes/{id}", loot_boxes: ItemId => LootBox, put_loot_box);
section!("/api/admin/content/skills/{id}", skills: String => Skill, put_skill, remove_skill);
section!("/api/admin/content/runes/{id}", runes: String => Rune, put_rune, remove_rune);
section!("/api/admin/content/pets/{id}", pets: String => Pet, put_pet, remove_pet);

/// Retire a box that nothing drops or gives
///
/// It keeps its odds, so that the boxes which players hold still open.
#[utoipa::path(delete, path = "/api/admin/content/loot-boxes/{id}", tag = "Idle content", params(("id" = String, Path), Publishing), responses((status = OK, body = PublicationReply), (status = ACCEPTED, body = PublicationReply)))]
pub async fn remove_loot_box(
    PathId(id): PathId<ItemId>,
    Params(options): Params<Publishing>,
    command: Command<Nothing, Staff>,
) -> Published {
    let edit = |edition: &mut Edition| {
        edition
            .rules
            .section::<IdleContent>()
            .loot_boxes
            .get(&id)
            .ok_or_else(|| Code::NotFound.because("nothing is published under this id"))?;
        edition.retire_item(&id)
    };
    publish(&command, &options, &edit).await
}
