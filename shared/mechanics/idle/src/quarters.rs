//! Moving heroes into the camp and out of it, and copies onto them and off.

use std::collections::BTreeMap;

use forja_core::{
    draft::Draft,
    ids::CopyId,
    inventory::Place,
    ledger::Account,
    need::{Need, Stop},
    refusal::Code,
};

use crate::{
    camp::{Camp, HEROES_EXPECTED},
    hero::{Gear, HeroId, Outfitted, Slot},
};

/// A copy of the gear of the player's own heroes in the party.
pub(crate) fn party_gear(draft: &Draft<'_>) -> Result<BTreeMap<HeroId, Gear>, Stop> {
    let own = Vec::from_iter(Camp::of(draft)?.own_party().map(|hero| hero.id));
    Stop::unless_none(own.iter().filter_map(|hero| Gear::of(draft, *hero).err()))?;
    own.into_iter().map(|id| Ok((id, Gear::of(draft, id)?.clone()))).collect()
}

fn gear_mut<'a>(draft: &'a mut Draft<'_>, hero: HeroId) -> Result<&'a mut Gear, Need> {
    draft.own_rows_mut().get_mut(hero)
}

/// What was in the slot goes where the new piece came from.
pub(crate) fn wear(
    draft: &mut Draft<'_>,
    hero: HeroId,
    slot: Slot,
    copy: CopyId,
) -> Result<(), Stop> {
    let (place, copy) = (draft.locate(copy)?.0, draft.take_copy(copy)?);
    let before = gear_mut(draft, hero)?.worn.insert(slot, copy);
    draft.container_mut(place)?.copies.extend(before);
    Ok(())
}

pub(crate) fn take_off(draft: &mut Draft<'_>, hero: HeroId, slot: Slot) -> Result<(), Stop> {
    let copy = gear_mut(draft, hero)?.worn.remove(&slot);
    let copy = copy.ok_or_else(|| Code::ItemNotOwned.because("slot: nothing is worn there"))?;
    if draft.free_slots(Place::Bag)? == 0 {
        return Err(Code::NoRoom.because("your bag is full").into());
    }
    draft.container_mut(Place::Bag)?.copies.push(copy);
    Ok(())
}

pub(crate) fn mint_hero(draft: &mut Draft<'_>, outfitted: &Outfitted) -> Result<(), Need> {
    draft.own_rows_mut().add(outfitted.hero.id, Gear::default());
    house(draft, Account::Mint, outfitted)
}

pub fn receive_hero_from_escrow(draft: &mut Draft<'_>, outfitted: &Outfitted) -> Result<(), Need> {
    draft.player_mut().standing.count(HEROES_EXPECTED, -1);
    house(draft, Account::Escrow, outfitted)
}

/// A hero always fits: the limit on a camp is checked when one is recruited or ordered.
fn house(draft: &mut Draft<'_>, from: Account, outfitted: &Outfitted) -> Result<(), Need> {
    let (Outfitted { hero, gear }, camp) = (outfitted, Camp::of_mut(draft)?);
    // A renter may buy the hero later, and its place in the party was the rental's.
    camp.party.retain(|member| *member != hero.id);
    camp.heroes.push(hero.clone());
    *gear_mut(draft, hero.id)? = gear.clone();
    draft.record(from, Account::Player, outfitted.as_asset());
    Ok(())
}

pub(crate) fn escrow_hero(draft: &mut Draft<'_>, id: HeroId) -> Result<Outfitted, Stop> {
    let gear = std::mem::take(gear_mut(draft, id)?);
    let camp = Camp::of_mut(draft)?;
    let outfitted = Outfitted { hero: camp.hero(id)?.clone(), gear };
    camp.heroes.retain(|hero| hero.id != id);
    camp.party.retain(|member| *member != id);
    draft.player_mut().standing.count(HEROES_EXPECTED, 1);
    draft.record(Account::Player, Account::Escrow, outfitted.as_asset());
    Ok(outfitted)
}
