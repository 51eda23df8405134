//! Recruiting heroes, dressing them, and choosing who hunts.

use std::collections::BTreeMap;

use forja_core::{
    draft::Draft,
    ids::CopyId,
    inventory::check_named,
    item::Vocation,
    ledger::Facts,
    money::Gold,
    need::Stop,
    refusal::{Code, Refusal, particulars::FieldRule},
    text::quoted,
};

use super::{
    camp::PARTY_SIZE,
    hero::{Gear, Hero, Outfitted, Slot},
    hunt::{change_camp, settle_and_change},
};
use crate::{
    camp::Camp,
    content::IdleContent,
    hero::HeroId,
    hunt::{CampAct, CampChange},
    quarters,
    refusals::{LAST_HERO, WRONG_VOCATION},
};

/// The hero that this draft would make next.
pub(crate) fn recruit_of(draft: &Draft<'_>, vocation: Vocation) -> Result<Hero, Refusal> {
    let (id, vocations) =
        (HeroId(draft.next_copy_id().0), &IdleContent::of(draft.content()).idle.vocations);
    let unknown = || {
        let known = Vec::from_iter(vocations.keys().map(Vocation::as_str)).join(", ");
        Refusal::invalid("vocation", format!("{vocation} is not one of {known}"))
            .by_rule(FieldRule::Format)
    };
    let names = &vocations.get(&vocation).ok_or_else(unknown)?.names;
    Ok(Hero {
        id,
        vocation,
        name: names[usize::from(id.0[0]) % names.len()].clone(),
        xp: 0,
        skills: BTreeMap::new(),
    })
}

/// Makes a hero, who joins the party if it has room.
pub(crate) fn welcome(draft: &mut Draft<'_>, outfitted: Outfitted) -> Result<HeroId, Stop> {
    let id = outfitted.hero.id;
    quarters::mint_hero(draft, &outfitted)?;
    let party = &mut Camp::of_mut(draft)?.party;
    party.extend((party.len() < PARTY_SIZE).then_some(id));
    Ok(id)
}

pub(crate) fn enlist(draft: &mut Draft<'_>, vocation: Vocation) -> Result<HeroId, Stop> {
    welcome(draft, Outfitted { hero: recruit_of(draft, vocation)?, gear: Gear::default() })
}

pub fn recruit_price(each: Gold, heroes: usize) -> Gold {
    Gold::saturating(each.wide() * heroes.max(1) as u128)
}

pub fn recruit(draft: &mut Draft<'_>, vocation: Vocation) -> Result<Facts<CampChange>, Stop> {
    recruit_of(draft, vocation)?;
    change_camp(draft, CampAct::Recruit, |draft| {
        let (rules, camp) = (IdleContent::of(draft.content()), Camp::of(draft)?);
        camp.check_room_for_a_hero(draft.player(), rules)?;
        draft.debit(recruit_price(rules.idle.recruit_gold, camp.hero_count(draft.player())))?;
        enlist(draft, vocation).map(Some)
    })
}

/// Without a slot, the first free one that takes the piece, or else the first.
pub fn equip(
    draft: &mut Draft<'_>,
    id: HeroId,
    copy: CopyId,
    slot: Option<Slot>,
) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::Equip, |draft| {
        let (vocation, gear) = (Camp::of(draft)?.hero(id)?.vocation, Gear::of(draft, id)?);
        let item = draft.content().catalog.item(&draft.locate(copy)?.1.item_id)?;
        let fitting = item.item_type.map_or(&[][..], Slot::all_for);
        let free = fitting.iter().find(|slot| !gear.worn.contains_key(slot));
        let slot = slot.or(free.or(fitting.first()).copied()).filter(|slot| fitting.contains(slot));
        let slot = slot.ok_or_else(|| {
            Code::WrongKindOfItem.because(format!("{} is not worn there", item.name))
        })?;
        if let Some(wielder) =
            item.vocation.filter(|wielder| slot.is_a_hand() && *wielder != vocation)
        {
            return Err(WRONG_VOCATION
                .because(format!("{} is for the {wielder} vocation", item.name))
                .into());
        }
        quarters::wear(draft, id, slot, copy)?;
        Ok(Some(id))
    })
}

pub fn unequip(draft: &mut Draft<'_>, id: HeroId, slot: Slot) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::Unequip, |draft| {
        Camp::of(draft)?.hero(id)?;
        quarters::take_off(draft, id, slot)?;
        Ok(Some(id))
    })
}

/// What is left out stays as it is.
pub fn set_party(
    draft: &mut Draft<'_>,
    heroes: Option<&[HeroId]>,
    pets: Option<&[String]>,
) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::SetParty, |draft| {
        let camp = Camp::of_mut(draft)?;
        if let Some(heroes) = heroes {
            check_named("heroIds", heroes, 1..=PARTY_SIZE)?;
            let rented = camp.mercenary.as_ref().map(|mercenary| mercenary.id);
            heroes
                .iter()
                .filter(|id| Some(**id) != rented)
                .try_for_each(|id| camp.hero(*id).map(drop))?;
            camp.party = heroes.to_vec();
        }
        if let Some(pets) = pets {
            if let Some(stranger) = pets.iter().find(|id| !camp.pets.contains(*id)) {
                return Err(Refusal::invalid(
                    "petIds",
                    format!("you have no {}", quoted(stranger)),
                )
                .into());
            }
            check_named("petIds", pets, 0..=camp.pet_slots)?;
            camp.party_pets = pets.to_vec();
        }
        Ok(None)
    })
}

/// Settles the hunt, and moves a hero with its gear into escrow, to be sold or rented out.
pub fn send_away(draft: &mut Draft<'_>, id: HeroId) -> Result<Outfitted, Stop> {
    let leave = |draft: &mut Draft<'_>| {
        let camp = Camp::of(draft)?;
        let name = &camp.hero(id)?.name;
        if camp.heroes.len() == 1 {
            return Err(LAST_HERO.because(format!("{name} is your last hero")).into());
        }
        if Gear::of(draft, id)?.worn.values().any(|copy| copy.locked) {
            return Err(Code::ItemLocked.because(format!("{name} wears a locked piece")).into());
        }
        quarters::escrow_hero(draft, id)
    };
    let (_, outfitted) = settle_and_change(draft, leave)?;
    Ok(outfitted)
}
