//! Keeping goods in order: locks, stash tabs, moves and the mailbox. Only a new tab costs anything.

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    draft::Draft,
    ids::CopyId,
    inventory::{DeliveryId, MAX_NAMED, Place, check_named},
    ledger::{Facts, Kind},
    need::Stop,
    refusal::{Code, Refusal},
};

/// It records the copies, and whether they are now locked.
pub const LOCK_CHANGE: Kind<(Vec<CopyId>, bool)> = Kind::new(19, "lockChange").spread();
pub const TAB_PURCHASE: Kind<u8> = Kind::new(20, "tabPurchase");
pub const MOVE: Kind<Moves> = Kind::new(21, "move");
pub const CLAIM: Kind<Claims> = Kind::new(22, "claim");

/// Each claim deletes a row, and a transaction holds 100.
pub const MAX_CLAIMED: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Obstacle {
    #[n(0)]
    Locked,
    #[n(1)]
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
pub struct MovedCopy {
    #[n(0)]
    pub id: CopyId,
    /// Where it is now; `null` is the bag.
    #[n(1)]
    pub tab: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
pub struct UnmovedCopy {
    #[n(0)]
    pub id: CopyId,
    #[n(1)]
    pub reason: Obstacle,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
pub struct Moves {
    #[n(0)]
    pub moved: Vec<MovedCopy>,
    #[n(1)]
    pub stayed: Vec<UnmovedCopy>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Claims {
    #[n(0)]
    #[schema(value_type = Vec<String>)]
    pub claimed: Vec<DeliveryId>,
    /// Deliveries that did not fit.
    #[n(1)]
    #[schema(value_type = Vec<String>)]
    pub stayed: Vec<DeliveryId>,
    /// How many the mailbox still holds.
    #[n(2)]
    pub mailbox_count: u64,
}

#[derive(Clone, Copy, Debug)]
pub enum Destination {
    Bag,
    /// One tab, or else the first with room.
    Stash(Option<u8>),
}

pub fn set_locks(
    draft: &mut Draft<'_>,
    copies: &[CopyId],
    locked: bool,
) -> Result<Facts<(Vec<CopyId>, bool)>, Stop> {
    check_named("inventoryItemIds", copies, 1..=MAX_NAMED)?;
    copies.iter().try_for_each(|id| draft.set_lock(*id, locked))?;
    Ok(LOCK_CHANGE.of(&(copies.to_vec(), locked)))
}

pub fn buy_tab(draft: &mut Draft<'_>) -> Result<Facts<u8>, Stop> {
    let terms = draft.content().rules.inventory;
    if draft.player().stash_tabs >= terms.max_tabs {
        return Err(Code::NoRoom
            .because(format!("a stash has at most {} tabs", terms.max_tabs))
            .at_most(terms.max_tabs)
            .into());
    }
    draft.debit(terms.tab_diamonds)?;
    draft.player_mut().stash_tabs += 1;
    Ok(TAB_PURCHASE.of(&draft.player().stash_tabs))
}

/// Moves all of these copies or none.
pub fn move_copies(
    draft: &mut Draft<'_>,
    copies: &[CopyId],
    to: Destination,
) -> Result<Facts<Moves>, Stop> {
    check_named("inventoryItemIds", copies, 1..=MAX_NAMED)?;
    let moves = move_what_fits(draft, copies, to)?;
    let refusal = match moves.stayed.first() {
        None => return Ok(MOVE.of(&moves)),
        Some(UnmovedCopy { id, reason: Obstacle::Locked }) => {
            Code::ItemLocked.because(format!("copy {id} is locked, so it cannot be stashed"))
        }
        Some(_) => Code::NoRoom
            .because(format!("there is room for only {} of these copies", moves.moved.len()))
            .having(moves.moved.len()),
    };
    Err(refusal.into())
}

pub fn deposit_all(draft: &mut Draft<'_>, tab: Option<u8>) -> Result<Facts<Moves>, Stop> {
    let copies = ids_in(draft, &[Place::Bag])?;
    Ok(MOVE.of(&move_what_fits(draft, &copies, Destination::Stash(tab))?))
}

pub fn take_all(draft: &mut Draft<'_>, tab: Option<u8>) -> Result<Facts<Moves>, Stop> {
    let copies = ids_in(draft, &tabs(draft, tab)?)?;
    Ok(MOVE.of(&move_what_fits(draft, &copies, Destination::Bag)?))
}

fn tabs(draft: &Draft<'_>, only: Option<u8>) -> Result<Vec<Place>, Stop> {
    let owned = draft.player().stash_tabs;
    match only {
        None => draft.stash(),
        Some(tab) if (1..=owned).contains(&tab) => Ok(vec![Place::Tab(tab)]),
        Some(_) => Err(Refusal::invalid("tab", format!("your stash has tabs 1 to {owned}")).into()),
    }
}

fn ids_in(draft: &Draft<'_>, places: &[Place]) -> Result<Vec<CopyId>, Stop> {
    let containers =
        places.iter().map(|place| draft.copies_in(*place)).collect::<Result<Vec<_>, _>>()?;
    Ok(containers.into_iter().flatten().map(|copy| copy.id).collect())
}

fn move_what_fits(
    draft: &mut Draft<'_>,
    copies: &[CopyId],
    to: Destination,
) -> Result<Moves, Stop> {
    let places = match to {
        Destination::Bag => vec![Place::Bag],
        Destination::Stash(tab) => tabs(draft, tab)?,
    };
    let mut moves = Moves::default();
    for id in copies.iter().copied() {
        match move_one(draft, id, &places)? {
            Ok(place) => moves.moved.push(MovedCopy { id, tab: place.tab() }),
            Err(reason) => moves.stayed.push(UnmovedCopy { id, reason }),
        }
    }
    Ok(moves)
}

/// Puts a copy in the first of `places` that has room, unless it is in one of them already.
fn move_one(
    draft: &mut Draft<'_>,
    id: CopyId,
    places: &[Place],
) -> Result<Result<Place, Obstacle>, Stop> {
    let (from, copy) = draft.locate(id)?;
    if places.contains(&from) {
        return Ok(Ok(from));
    }
    if copy.locked && places != [Place::Bag] {
        return Ok(Err(Obstacle::Locked));
    }
    for place in places {
        if draft.relocate(id, *place)? {
            return Ok(Ok(*place));
        }
    }
    Ok(Err(Obstacle::NoRoom))
}

/// Claims those of the named deliveries that fit the bag or pouch.
pub fn claim_named(
    draft: &mut Draft<'_>,
    deliveries: &[DeliveryId],
) -> Result<Facts<Claims>, Stop> {
    check_named("deliveryIds", deliveries, 1..=MAX_CLAIMED)?;
    if let Some(missing) = draft.missing_deliveries(deliveries)?.first() {
        return Err(Code::ItemNotOwned
            .because(format!("there is no delivery {missing} in your mailbox"))
            .into());
    }
    claim_listed(draft, deliveries)
}

/// Claims what fits of deliveries that were listed a moment ago, and so may be gone.
pub fn claim_listed(
    draft: &mut Draft<'_>,
    deliveries: &[DeliveryId],
) -> Result<Facts<Claims>, Stop> {
    let (gone, mut claims) = (draft.missing_deliveries(deliveries)?, Claims::default());
    for id in deliveries.iter().filter(|id| !gone.contains(id)) {
        let list = if draft.claim(*id)? { &mut claims.claimed } else { &mut claims.stayed };
        list.push(*id);
    }
    Ok(CLAIM.of(&Claims { mailbox_count: draft.player().mailbox_count, ..claims }))
}
