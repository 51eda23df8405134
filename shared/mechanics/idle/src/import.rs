//! The heroes of a player who comes from another system.

use forja_core::{
    draft::Draft,
    ids::{CopyId, EntryId},
    import::ImportedItem,
    item::Vocation,
    need::Stop,
    refusal::{Refusal, within},
    text,
};
use serde::Deserialize;

use crate::{
    IDLE_MECHANIC,
    content::IdleContent,
    hero::{Gear, Hero, Outfitted, Slot},
    roster,
};

const MAX_HERO_NAME_CHARS: usize = 32;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ImportedHero {
    vocation: Vocation,
    name: Option<String>,
    level: Option<u32>,
    #[serde(default)]
    gear: Vec<ImportedItem>,
}

pub fn bring_heroes(draft: &mut Draft<'_>, heroes: &[ImportedHero]) -> Result<(), Stop> {
    if heroes.is_empty() {
        return Ok(());
    }
    if !draft.content().rules.uses(IDLE_MECHANIC) {
        return Err(Refusal::invalid("heroes", "this game has no heroes").into());
    }
    ImportedItem::require_all(heroes.iter().flat_map(|hero| &hero.gear), draft.content())?;
    within(
        "the number of heroes",
        heroes.len(),
        0..=IdleContent::of(draft.content()).idle.max_heroes,
    )?;
    heroes
        .iter()
        .enumerate()
        .try_for_each(|(index, hero)| bring_hero(draft, hero, &format!("heroes[{index}]")))
}

fn bring_hero(draft: &mut Draft<'_>, imported: &ImportedHero, field: &str) -> Result<(), Stop> {
    let (content, recruit) = (draft.content(), roster::recruit_of(draft, imported.vocation)?);
    let level = within(
        &format!("{field}.level"),
        imported.level.unwrap_or(1),
        1..=IdleContent::of(content).idle.max_level,
    )?;
    let name = imported
        .name
        .as_ref()
        .map_or(Ok(recruit.name.clone()), |name| text::line(name, MAX_HERO_NAME_CHARS));
    let name = name.map_err(|problem| Refusal::invalid(&format!("{field}.name"), problem))?;
    let mut gear = Gear::default();
    for (index, piece) in imported.gear.iter().enumerate() {
        let (field, item) =
            (format!("{field}.gear[{index}]"), content.catalog.item(&piece.item_id)?);
        within(&format!("{field}.quantity"), piece.quantity.unwrap_or(1), 1..=1)?;
        let fits = |slot: &&Slot| {
            !gear.worn.contains_key(slot)
                && (!slot.is_a_hand()
                    || item.vocation.is_none_or(|wielder| wielder == imported.vocation))
        };
        let slot = item.item_type.map_or(&[][..], Slot::all_for).iter().find(fits);
        let slot = slot.ok_or_else(|| {
            Refusal::invalid(&field, format!("this hero has no free slot that takes {}", item.name))
        })?;
        gear.worn.insert(
            *slot,
            piece.copy(CopyId::minted_by(EntryId(recruit.id.0), index), &field, content)?,
        );
    }
    roster::welcome(
        draft,
        Outfitted {
            hero: Hero { name, xp: IdleContent::of(content).idle.xp_for(level), ..recruit },
            gear,
        },
    )
    .map(drop)
}
