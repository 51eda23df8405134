//! The part of a draft that handles the camp, heroes and what they wear.

use std::collections::BTreeMap;

use super::{Draft, Need, Stop};
use crate::{
    idle::{
        camp::Camp,
        hero::{Gear, Outfitted, Slot},
    },
    ids::{CopyId, HeroId},
    inventory::Place,
    ledger::{Account, Asset},
    refusal::Code,
};

impl Draft<'_> {
    pub fn camp(&self) -> Result<&Camp, Need> {
        self.holdings.camp.as_ref().ok_or(Need::Camp)
    }

    /// Heroes come and go only through the methods below, or the commit will not balance.
    pub(crate) fn camp_mut(&mut self) -> Result<&mut Camp, Need> {
        self.holdings.camp.as_mut().ok_or(Need::Camp)
    }

    pub fn gear(&self, hero: HeroId) -> Result<&Gear, Need> {
        self.holdings.gear.get(&hero).ok_or(Need::Gear(hero))
    }

    pub(crate) fn require_gear(&self, heroes: impl Iterator<Item = HeroId>) -> Result<(), Stop> {
        Stop::unless_none(heroes.filter_map(|hero| self.gear(hero).err()))
    }

    /// A copy of the gear of the player's own heroes in the party.
    pub(crate) fn party_gear(&self) -> Result<BTreeMap<HeroId, Gear>, Stop> {
        let own = Vec::from_iter(self.camp()?.own_party().map(|hero| hero.id));
        self.require_gear(own.iter().copied())?;
        own.into_iter().map(|id| Ok((id, self.gear(id)?.clone()))).collect()
    }

    fn gear_mut(&mut self, hero: HeroId) -> Result<&mut Gear, Need> {
        self.holdings.gear.get_mut(&hero).ok_or(Need::Gear(hero))
    }

    /// What was in the slot goes where the new piece came from.
    pub(crate) fn wear(&mut self, hero: HeroId, slot: Slot, copy: CopyId) -> Result<(), Stop> {
        let (place, copy) = (self.locate(copy)?.0, self.take_copy(copy)?);
        let before = self.gear_mut(hero)?.worn.insert(slot, copy);
        self.container_mut(place)?.copies.extend(before);
        Ok(())
    }

    pub(crate) fn take_off(&mut self, hero: HeroId, slot: Slot) -> Result<(), Stop> {
        let copy = self
            .gear_mut(hero)?
            .worn
            .remove(&slot)
            .ok_or_else(|| Code::ItemNotOwned.because("slot: nothing is worn there"))?;
        if self.free_slots(Place::Bag)? == 0 {
            return Err(Code::NoRoom.because("your bag is full").into());
        }
        self.container_mut(Place::Bag)?.copies.push(copy);
        Ok(())
    }

    pub(crate) fn mint_hero(&mut self, outfitted: Outfitted) -> Result<(), Stop> {
        // A new id has no row to read.
        self.holdings.gear.insert(outfitted.hero.id, Gear::default());
        self.receive(Account::Mint, Asset::Hero(outfitted.into()))
    }

    /// A hero always fits: the limit on a camp is checked when one is recruited or ordered.
    pub(super) fn house(&mut self, Outfitted { hero, gear }: &Outfitted) -> Result<(), Need> {
        let camp = self.camp_mut()?;
        // A renter may buy the hero later, and its place in the party was the rental's.
        camp.party.retain(|member| *member != hero.id);
        camp.heroes.push(hero.clone());
        *self.gear_mut(hero.id)? = gear.clone();
        Ok(())
    }

    pub(crate) fn escrow_hero(&mut self, id: HeroId) -> Result<Box<Outfitted>, Stop> {
        let (gear, camp) = (std::mem::take(self.gear_mut(id)?), self.camp_mut()?);
        let outfitted = Box::new(Outfitted { hero: camp.hero(id)?.clone(), gear });
        camp.heroes.retain(|hero| hero.id != id);
        camp.party.retain(|member| *member != id);
        self.player_mut().standing.heroes_expected += 1;
        self.record(Account::Player, Account::Escrow, Asset::Hero(outfitted.clone()));
        Ok(outfitted)
    }
}
