//! The one row that holds a player's idle game.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    draft::Draft,
    holdings::Holdings,
    ids::EntryId,
    item::Vocation,
    ledger::Asset,
    need::Need,
    own_row::OwnRow,
    parts::Field,
    player::Player,
    refusal::{Code, Refusal},
    standing::StandingRecord,
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::{ads::AdViews, hero::Hero, hunt::Hunt, stats::Stats, web_ads::WebAdViews};
use crate::{
    content::IdleContent,
    hero::{Gear, HeroId, Outfitted},
    refusals::{HERO_NOT_OWNED, HERO_RENTED},
};

pub const PARTY_SIZE: usize = 4;

/// A rented hero, as its renter has it: only its strength. The hero itself stays in escrow, so
/// there is nothing here to strip or sell, and nothing to take back.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mercenary {
    #[n(0)]
    pub id: HeroId,
    #[n(1)]
    pub rental_id: EntryId,
    #[n(2)]
    pub name: String,
    #[n(3)]
    pub vocation: Vocation,
    #[n(4)]
    pub level: u32,
    #[n(5)]
    pub stats: Stats,
    #[n(6)]
    pub until: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Camp {
    #[n(0)]
    pub heroes: Vec<Hero>,
    /// The mercenary may be one of them.
    #[n(1)]
    pub party: Vec<HeroId>,
    #[n(2)]
    pub mercenary: Option<Mercenary>,
    #[n(3)]
    pub pets: BTreeSet<String>,
    #[n(4)]
    pub pet_slots: usize,
    #[n(5)]
    pub party_pets: Vec<String>,
    /// Ranks, by the rune's id.
    #[n(6)]
    pub runes: BTreeMap<String, u32>,
    /// Format 1's progress: how many stages are cleared, by the difficulty's id. Settling a hunt moves
    /// it to `cleared`.
    #[n(7)]
    pub(crate) counted_clears: BTreeMap<String, usize>,
    #[n(8)]
    pub hunt: Option<Hunt>,
    /// Drops that are earned and not yet rolled, in millionths, by the table's id.
    #[n(9)]
    pub drops_due: BTreeMap<String, u64>,
    #[n(10)]
    pub ads: AdViews,
    /// The ids of the stages whose boss has fallen, by the difficulty's id.
    #[cbor(n(11), skip_if = "forja_core::is_default")]
    pub cleared: BTreeMap<String, BTreeSet<String>>,
    /// Whole drops that first clearings have earned, by the table's id. They come out bound.
    #[cbor(n(12), skip_if = "forja_core::is_default")]
    pub first_drops_due: BTreeMap<String, u64>,
    /// After a hunt has stopped, when the next can begin to earn.
    #[cbor(n(13), skip_if = "forja_core::is_default")]
    pub rests_until: Timestamp,
    #[cbor(n(14), skip_if = "forja_core::is_default")]
    pub web_ads: WebAdViews,
}

/// Heroes that may yet come to a player's camp: their own that are in escrow, and those on order.
pub const HEROES_EXPECTED: Field<StandingRecord, u32> = Field::at(14);

impl OwnRow for Camp {
    const STEM: &str = "CAMP";

    fn goods(&self) -> Vec<Asset> {
        let bare = |hero: &Hero| Outfitted { hero: hero.clone(), gear: Gear::default() }.as_asset();
        self.heroes.iter().map(bare).collect()
    }
}

impl Camp {
    pub fn need() -> Need {
        Need::own::<Self>("")
    }

    pub fn of<'a>(draft: &'a Draft<'_>) -> Result<&'a Self, Need> {
        draft.own_rows().get("")
    }

    /// Heroes come and go only through [`quarters`](crate::quarters), or the commit will not balance.
    pub fn of_mut<'a>(draft: &'a mut Draft<'_>) -> Result<&'a mut Self, Need> {
        draft.own_rows_mut().get_mut("")
    }

    pub fn held(holdings: &Holdings) -> Result<&Self, Need> {
        holdings.own.get("")
    }

    /// The rows of all that the heroes wear, once the camp is loaded.
    pub fn gear_needs(holdings: &Holdings) -> Vec<Need> {
        Self::held(holdings)
            .iter()
            .flat_map(|camp| &camp.heroes)
            .map(|hero| Need::own::<Gear>(hero.id))
            .collect()
    }

    pub fn hero(&self, id: HeroId) -> Result<&Hero, Refusal> {
        self.heroes.iter().find(|hero| hero.id == id).ok_or_else(|| self.not_owned(id))
    }

    pub(crate) fn hero_mut(&mut self, id: HeroId) -> Result<&mut Hero, Refusal> {
        let refusal = self.not_owned(id);
        self.heroes.iter_mut().find(|hero| hero.id == id).ok_or(refusal)
    }

    fn not_owned(&self, id: HeroId) -> Refusal {
        match &self.mercenary {
            Some(rented) if rented.id == id => {
                HERO_RENTED.because(format!("{} is only rented", rented.name))
            }
            _ => HERO_NOT_OWNED.because(format!("hero {id} is not in your camp")),
        }
    }

    /// The party without its mercenary.
    pub(crate) fn own_party(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| self.party.contains(&hero.id))
    }

    pub fn rune_stats(&self, rules: &IdleContent) -> Stats {
        let mut stats = Stats::default();
        for (rune, rank) in
            self.runes.iter().filter_map(|(id, rank)| Some((rules.runes.get(id)?, *rank)))
        {
            stats
                .add(rune.attribute, u64::from(rune.per_rank) * u64::from(rank.min(rune.max_rank)));
        }
        stats
    }

    /// What runes and pets give the party.
    pub fn bonus(&self, rules: &IdleContent) -> Stats {
        let mut stats = self.rune_stats(rules);
        self.party_pets
            .iter()
            .filter_map(|id| rules.pets.get(id))
            .for_each(|pet| stats.add_all(&pet.bonus, 1));
        stats
    }

    /// With those that are listed, for hire, or on order.
    pub fn hero_count(&self, owner: &Player) -> usize {
        self.heroes.len() + owner.standing.get(HEROES_EXPECTED) as usize
    }

    pub fn check_room_for_a_hero(
        &self,
        owner: &Player,
        rules: &IdleContent,
    ) -> Result<(), Refusal> {
        if self.hero_count(owner) >= rules.idle.max_heroes {
            return Err(Code::NoRoom
                .because(format!("your camp holds {} heroes at most, with those that are listed, for hire or on order", rules.idle.max_heroes)).at_most(rules.idle.max_heroes));
        }
        Ok(())
    }
}
