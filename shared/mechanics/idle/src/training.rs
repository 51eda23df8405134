//! What skill points and gold make a party better with: skills, runes and pets.

use std::collections::BTreeMap;

use forja_core::{
    draft::Draft,
    ledger::Facts,
    need::Stop,
    refusal::{Code, Refusal, within},
    text::quoted,
};

use super::hunt::change_camp;
use crate::{
    camp::Camp,
    content::IdleContent,
    hero::HeroId,
    hunt::{CampAct, CampChange},
    refusals::{NO_SKILL_POINTS, NOT_UNLOCKED, TOP_RANK, WRONG_VOCATION},
};

fn published<'a, T>(field: &str, id: &str, all: &'a BTreeMap<String, T>) -> Result<&'a T, Refusal> {
    all.get(id)
        .ok_or_else(|| Code::NotFound.because(format!("{field}: there is no {}", quoted(id))))
}

fn check_has(ranks: &BTreeMap<String, u32>, required: Option<&String>) -> Result<(), Refusal> {
    match required {
        Some(id) if !ranks.contains_key(id) => {
            Err(NOT_UNLOCKED.because(format!("it needs a rank of {id} first")))
        }
        _ => Ok(()),
    }
}

pub fn learn(
    draft: &mut Draft<'_>,
    id: HeroId,
    skill_id: &str,
    ranks: u32,
) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::LearnSkill, |draft| {
        let rules = IdleContent::of(draft.content());
        let (skill, hero) =
            (published("skillId", skill_id, &rules.skills)?, Camp::of_mut(draft)?.hero_mut(id)?);
        let rank =
            hero.skills.get(skill_id).unwrap_or(&0) + within("ranks", ranks, 1..=skill.max_rank)?;
        check_has(&hero.skills, skill.requires.as_ref())?;
        let refusal = if skill.vocation.is_some_and(|vocation| vocation != hero.vocation) {
            WRONG_VOCATION.because(format!("{} is another vocation's", skill.name))
        } else if hero.level(rules) < skill.min_level {
            NOT_UNLOCKED
                .because(format!("{} needs level {}", skill.name, skill.min_level))
                .needing(skill.min_level)
        } else if rank > skill.max_rank {
            TOP_RANK.because(format!("{} has {} ranks", skill.name, skill.max_rank))
        } else if ranks > hero.skill_points(rules) {
            NO_SKILL_POINTS.because(format!(
                "{} has {} skill points",
                hero.name,
                hero.skill_points(rules)
            ))
        } else {
            hero.skills.insert(skill_id.to_owned(), rank);
            return Ok(Some(id));
        };
        Err(refusal.into())
    })
}

pub fn reset_skills(draft: &mut Draft<'_>, id: HeroId) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::ResetSkills, |draft| {
        if std::mem::take(&mut Camp::of_mut(draft)?.hero_mut(id)?.skills).is_empty() {
            return Err(NOT_UNLOCKED.because("this hero has no skills to reset").into());
        }
        draft.debit(IdleContent::of(draft.content()).idle.skill_reset_gold)?;
        Ok(Some(id))
    })
}

/// A game with a market buys runes through the market, which starts the time of their listing slots.
pub fn buy_rune(draft: &mut Draft<'_>, rune_id: &str) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::BuyRune, |draft| {
        let rules = IdleContent::of(draft.content());
        let (rune, camp) = (published("runeId", rune_id, &rules.runes)?, Camp::of_mut(draft)?);
        check_has(&camp.runes, rune.requires.as_ref())?;
        let rank = camp.runes.entry(rune_id.to_owned()).or_default();
        let price = rune.price_after(*rank).ok_or_else(|| {
            TOP_RANK.because(format!("{} has {} ranks", rune.name, rune.max_rank))
        })?;
        *rank = rune.max_rank.min(*rank + 1);

        draft.debit(price)?;
        Ok(None)
    })
}

pub fn buy_pet_slot(draft: &mut Draft<'_>) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::BuyPetSlot, |draft| {
        let (prices, camp) =
            (&IdleContent::of(draft.content()).idle.pet_slot_gold, Camp::of_mut(draft)?);
        let price = prices
            .get(camp.pet_slots)
            .ok_or_else(|| TOP_RANK.because("you have every pet slot"))?;
        camp.pet_slots += 1;
        draft.debit(*price)?;
        Ok(None)
    })
}

/// The pet joins the party if a slot is free.
pub fn buy_pet(draft: &mut Draft<'_>, pet_id: &str) -> Result<Facts<CampChange>, Stop> {
    change_camp(draft, CampAct::BuyPet, |draft| {
        let (pet, camp) = (
            published("petId", pet_id, &IdleContent::of(draft.content()).pets)?,
            Camp::of_mut(draft)?,
        );
        if !camp.pets.insert(pet_id.to_owned()) {
            return Err(TOP_RANK.because(format!("you have {} already", pet.name)).into());
        }
        camp.party_pets.extend((camp.party_pets.len() < camp.pet_slots).then(|| pet_id.to_owned()));
        draft.debit(pet.gold)?;
        Ok(None)
    })
}
