//! A player's watch list: they are told when an item is listed at or under their price.

use forja_core::{
    draft::Draft,
    ids::{Fingerprint, PlayerId},
    item::{ItemId, Quality},
    key::{Family, Index, List, Position, ordinal},
    ledger::{Asset, Facts},
    money::{Currency, MAX_AMOUNT},
    need::Stop,
    row::Row,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    WATCH_CHANGE,
    price::{Denomination, Price},
    refusals::TOO_MANY_WATCHES,
    standing::check_may_deal,
    trader::Trader,
};

const MAX_WATCHES: usize = 50;
/// Those who watch an item, by their price.
pub const WATCHERS: List = List(Index::Selections, "WATCHERS#");

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Watch {
    #[n(0)]
    pub item_id: ItemId,
    #[n(1)]
    pub name: String,
    /// `null` is reais.
    #[n(2)]
    pub currency: Option<Currency>,
    /// Of one unit: in `currency`, or else in centavos.
    #[n(3)]
    pub price: u64,
    #[n(4)]
    pub min_quality: Option<Quality>,
}

/// Puts one watch where a listing of its item can find it.
#[derive(Encode, Decode)]
pub struct Watcher {
    #[n(0)]
    id: Fingerprint,
    #[n(1)]
    pub player: PlayerId,
    /// `None` once it has been taken off their list.
    #[n(2)]
    pub watch: Option<Watch>,
}

impl Row for Watcher {
    type Id = Fingerprint;
    const NAME: &str = "watch";
    const FAMILY: Family = Family("WATCH#");

    fn id(&self) -> Fingerprint {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let position = |watch: &Watch| {
            WATCHERS.of(&watch.item_id).at(format!(
                "{}#{}#{}",
                Denomination(watch.currency),
                ordinal(watch.price),
                self.id
            ))
        };
        self.watch.iter().map(position).collect()
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

fn id_of(player: PlayerId, item: &ItemId) -> Fingerprint {
    Fingerprint::of(format!("{player}:{item}"))
}

/// Returns the list as that leaves it.
fn change(draft: &mut Draft<'_>, item: &ItemId, watch: Option<Watch>) -> Result<Vec<Watch>, Stop> {
    let player = draft.player().id;
    let id = id_of(player, item);
    if draft.find::<Watcher>(id)?.is_some() || watch.is_some() {
        draft.put(&Watcher { id, player, watch: watch.clone() });
    }
    let watches = &mut Trader::of(draft)?.watches;
    watches.retain(|other| other.item_id != *item);
    watches.extend(watch);
    if watches.len() > MAX_WATCHES {
        return Err(TOO_MANY_WATCHES
            .because(format!("you may watch {MAX_WATCHES} items"))
            .at_most(MAX_WATCHES)
            .into());
    }
    Ok(watches.clone())
}

/// It replaces any watch of the same item.
pub fn set(
    draft: &mut Draft<'_>,
    item_id: &ItemId,
    each: Price,
    min_quality: Option<Quality>,
) -> Result<Facts<Vec<Watch>>, Stop> {
    check_may_deal(draft)?;
    each.check_within(1..=MAX_AMOUNT, draft.content())?;
    let item = draft.content().catalog.item(item_id)?;
    item.check_tradable()?;
    let watch = Watch {
        item_id: item.id.clone(),
        name: item.name.clone(),
        currency: each.currency,
        price: each.amount,
        min_quality,
    };
    Ok(WATCH_CHANGE.of(&change(draft, item_id, Some(watch))?))
}

pub fn remove(draft: &mut Draft<'_>, item: &ItemId) -> Result<Facts<Vec<Watch>>, Stop> {
    Ok(WATCH_CHANGE.of(&change(draft, item, None)?))
}

pub fn remove_all(draft: &mut Draft<'_>) -> Result<Facts<Vec<Watch>>, Stop> {
    let (player, watches) = (draft.player().id, Trader::of(draft)?.watches.clone());
    draft.require::<Watcher>(watches.iter().map(|watch| id_of(player, &watch.item_id)))?;
    watches.iter().try_for_each(|watch| change(draft, &watch.item_id, None).map(drop))?;
    Ok(WATCH_CHANGE.of(&Vec::new()))
}
