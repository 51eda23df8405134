use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{App, Reply, auth::Caller, views::HeroView};
use forja_core::{content::Content, holdings::Holdings, money::Gold, need::Stop, time::Timestamp};
use mechanic_idle::{
    camp::{Camp, HEROES_EXPECTED, Mercenary},
    content::{IdleContent, Pet, Rune, Skill},
    hero::HeroId,
    roster::recruit_price,
    stats::Stats,
};
use mechanic_market::{perks, standing::EXTRA_LISTINGS};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CampRune {
    id: String,
    #[serde(flatten)]
    rune: Rune,
    rank: u32,
    /// `null` at the top rank.
    next_gold: Option<Gold>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CampPet {
    id: String,
    #[serde(flatten)]
    pet: Pet,
    owned: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Camp)]
pub struct CampView {
    heroes: Vec<HeroView>,
    /// Listed, for hire or on order. They count towards `maxHeroes` and the price of a recruit.
    heroes_away: u32,
    max_heroes: usize,
    recruit_gold: Gold,
    /// The hero that I rent.
    mercenary: Option<Mercenary>,
    party_hero_ids: Vec<HeroId>,
    party_pet_ids: Vec<String>,
    /// Every skill, by id.
    skills: BTreeMap<String, Skill>,
    skill_reset_gold: Gold,
    runes: Vec<CampRune>,
    pets: Vec<CampPet>,
    pet_slots: usize,
    /// `null` when I have them all.
    next_pet_slot_gold: Option<Gold>,
    /// What runes and pets give each hero in the party.
    bonus: Stats,
    /// On gold that players pay me, in basis points.
    gold_tax: u32,
    extra_listings_until: Option<Timestamp>,
}

impl CampView {
    fn of(holdings: &Holdings, content: &Content, now: Timestamp) -> Result<Self, Stop> {
        let (rules, camp) = (IdleContent::of(content), Camp::held(holdings)?);

        let mercenary = camp.mercenary.clone().filter(|mercenary| now < mercenary.until);
        let is_there = |id: &HeroId| camp.hero(*id).is_ok() || mercenary.is_some();
        let rune = |(id, rune): (&String, &Rune)| {
            let rank = camp.runes.get(id).copied().unwrap_or(0);
            CampRune { id: id.clone(), rune: rune.clone(), rank, next_gold: rune.price_after(rank) }
        };
        Ok(Self {
            heroes: HeroView::all(holdings, content)?,
            heroes_away: holdings.player.standing.get(HEROES_EXPECTED),
            max_heroes: rules.idle.max_heroes,
            recruit_gold: recruit_price(rules.idle.recruit_gold, camp.hero_count(&holdings.player)),
            party_hero_ids: camp.party.iter().copied().filter(is_there).collect(),
            party_pet_ids: camp.party_pets.clone(),
            mercenary,
            skills: rules.skills.clone(),
            skill_reset_gold: rules.idle.skill_reset_gold,
            runes: rules.runes.iter().map(rune).collect(),
            pets: rules
                .pets
                .iter()
                .map(|(id, pet)| CampPet {
                    id: id.clone(),
                    pet: pet.clone(),
                    owned: camp.pets.contains(id),
                })
                .collect(),
            pet_slots: camp.pet_slots,
            next_pet_slot_gold: rules.idle.pet_slot_gold.get(camp.pet_slots).copied(),
            bonus: camp.bonus(rules),
            gold_tax: perks::gold_tax(camp, content),
            extra_listings_until: holdings
                .player
                .standing
                .get(EXTRA_LISTINGS)
                .map(|(_, until)| until)
                .filter(|until| now < *until),
        })
    }
}

/// Read my heroes, party, runes and pets, and what each next step costs
#[utoipa::path(get, path = "/api/camp", tag = "Heroes", responses((status = OK, body = CampView)))]
pub async fn read_camp(State(app): State<App>, caller: Caller) -> Reply<CampView> {
    let holdings = app.holdings_with(caller.id, &[Camp::need()], Camp::gear_needs).await?;
    holdings.player.check_session(caller.session_epoch)?;
    Ok(Json(
        app.read_from(holdings.content_revision(), |content| {
            CampView::of(&holdings, content, app.now())
        })
        .await?,
    ))
}
