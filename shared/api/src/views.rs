//! Parts of replies that several functions share.

use std::collections::BTreeMap;

use forja_core::{
    catalog::CatalogItem,
    content::Content,
    holdings::Holdings,
    ids::{CopyId, EntryId, PlayerId},
    item::{Affix, ItemCopy, ItemId, ItemKind, ItemType, Quality, QualityIndex, Vocation},
    ledger::{Account, Asset, Entry, Movement},
    money::{Cents, Gold, Wallet},
    need::{Need, Stop},
    proof::Fairness,
    slug::Slug,
    standing::Standing,
};
use forja_store::Error;
use mechanic_cash_out::OPEN_CASH_OUTS;
use mechanic_idle::{
    camp::Camp,
    content::IdleContent,
    hero::{Gear, Hero, HeroId, Slot, stats_of},
    stats::Stats,
};
use mechanic_market::standing::{
    ACTIVE_LISTINGS, OPEN_BUY_ORDERS, OPEN_RENTALS, OPEN_SALES, SALES_IN_REVIEW, UNPAID_ORDERS,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{App, Problem};

/// One owned instance of an item.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Copy)]
pub struct CopyView {
    pub id: CopyId,
    pub item_id: ItemId,
    /// With the sub-level, when it is not zero: `Espada [3]`.
    pub name: String,
    pub kind: ItemKind,
    #[serde(rename = "type")]
    pub item_type: Option<ItemType>,
    pub vocation: Option<Vocation>,
    pub quality: Quality,
    pub quality_index: QualityIndex,
    /// With its gems counted; for display and combat only.
    pub effective_quality: Quality,
    pub affixes: Vec<Affix>,
    pub gems: Vec<ItemId>,
    /// All that it gives its wearer: its base at its quality, its affixes and its gems.
    pub stats: Stats,
    pub locked: bool,
    /// `false` when it is bound: it cannot be listed, staked or sold on a hero.
    pub tradable: bool,
    pub value_cents: Cents,
    pub value_gold: Gold,
    #[serde(flatten)]
    pub looks: Looks,
}

/// How a client can show an item, where the catalog says.
#[derive(Clone, Serialize, ToSchema)]
pub struct Looks {
    #[serde(skip_serializing_if = "Option::is_none")]
    rarity: Option<Slug>,
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<String>,
    /// By language.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    names: BTreeMap<Slug, String>,
}

impl From<&CatalogItem> for Looks {
    fn from(item: &CatalogItem) -> Self {
        Self { rarity: item.rarity, image: item.image.clone(), names: item.names.clone() }
    }
}

impl CopyView {
    pub fn of(copy: &ItemCopy, content: &Content) -> Result<Self, Stop> {
        let item = content.catalog.item(&copy.item_id)?;
        Ok(Self {
            id: copy.id,
            item_id: item.id.clone(),
            name: copy.display_name(&item.name),
            kind: item.kind,
            item_type: item.item_type,
            vocation: item.vocation,
            quality: copy.quality(),
            quality_index: copy.quality_index,
            effective_quality: copy.effective_quality(),
            affixes: copy.affixes.clone(),
            gems: copy.gems.clone(),
            stats: stats_of(copy, content)?,
            locked: copy.locked,
            looks: item.into(),
            tradable: !item.binds(copy),
            value_cents: content.rules.value_cents(item, copy.quality_index),
            value_gold: content.rules.value_gold(item, copy.quality_index),
        })
    }
}

/// A number of one stacking item.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Stack)]
pub struct StackView {
    pub item_id: ItemId,
    pub name: String,
    pub kind: ItemKind,
    pub quantity: u64,
    /// How many of them are bound, and so cannot be traded.
    pub bound_quantity: u64,
    /// Of one.
    pub value_cents: Cents,
    #[serde(flatten)]
    pub looks: Looks,
}

impl StackView {
    pub fn of(id: &ItemId, quantity: u64, bound: u64, content: &Content) -> Result<Self, Stop> {
        let item = content.catalog.item(id)?;
        Ok(Self {
            item_id: id.clone(),
            name: item.name.clone(),
            kind: item.kind,
            quantity,
            bound_quantity: if item.is_tradable() { bound } else { quantity },
            value_cents: item.value_cents,
            looks: item.into(),
        })
    }

    pub fn all(holdings: &Holdings, content: &Content) -> Result<Vec<Self>, Stop> {
        let Some(pouch) = &holdings.pouch else { return Ok(Vec::new()) };
        pouch
            .stacks
            .iter()
            .map(|(id, quantity)| Self::of(id, *quantity, pouch.bound_of(id), content))
            .collect()
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Hero)]
pub struct HeroView {
    id: HeroId,
    name: String,
    vocation: Vocation,
    level: u32,
    /// In all.
    xp: u64,
    /// The `xp` at which this level began.
    level_xp: u64,
    /// `null` at the top level.
    next_level_xp: Option<u64>,
    skill_points: u32,
    /// Ranks, by the skill's id.
    skills: BTreeMap<String, u32>,
    gear: BTreeMap<Slot, CopyView>,
    /// From vocation, level, skills and gear; without runes and pets.
    stats: Stats,
}

impl HeroView {
    pub fn all(holdings: &Holdings, content: &Content) -> Result<Vec<Self>, Stop> {
        let heroes = Camp::held(holdings)?.heroes.iter();
        heroes.map(|hero| Self::of(hero, holdings.own.get(hero.id)?, content)).collect()
    }

    pub fn of(hero: &Hero, gear: &Gear, content: &Content) -> Result<Self, Stop> {
        let rules = IdleContent::of(content);
        let (idle, level) = (&rules.idle, hero.level(rules));
        Ok(Self {
            id: hero.id,
            name: hero.name.clone(),
            vocation: hero.vocation,
            level,
            xp: hero.xp,
            level_xp: idle.xp_for(level),
            next_level_xp: (level < idle.max_level).then(|| idle.xp_for(level + 1)),
            skill_points: hero.skill_points(rules),
            skills: hero.skills.clone(),
            stats: hero.stats(gear, content)?,
            gear: gear
                .worn
                .iter()
                .map(|(slot, copy)| Ok((*slot, CopyView::of(copy, content)?)))
                .collect::<Result<_, Stop>>()?,
        })
    }
}

/// A player's goods and heroes, without their mailbox and what is in escrow.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Estate {
    /// In the bag and the stash.
    items: Vec<CopyView>,
    stacks: Vec<StackView>,
    heroes: Vec<HeroView>,
    mailbox_count: u64,
}

impl Estate {
    /// All that the player holds but their mailbox, as it was at one instant.
    pub async fn holdings_of(app: &App, id: PlayerId) -> Result<Holdings, Error> {
        app.holdings_with(id, &[Need::BAG, Need::Pouch, Camp::need()], |holdings| {
            [holdings.stash_needs(), Camp::gear_needs(holdings)].concat()
        })
        .await
    }

    pub fn of(holdings: &Holdings, content: &Content) -> Result<Self, Stop> {
        let stacks = || holdings.pouch.iter().flat_map(|pouch| &pouch.stacks);
        content.catalog.require(
            holdings.copies().map(|copy| &copy.item_id).chain(stacks().map(|(id, _)| id)),
        )?;
        let copies = holdings.containers.values().flat_map(|container| &container.copies);
        Ok(Self {
            items: copies.map(|copy| CopyView::of(copy, content)).collect::<Result<_, _>>()?,
            stacks: StackView::all(holdings, content)?,
            heroes: HeroView::all(holdings, content)?,
            mailbox_count: holdings.player.mailbox_count,
        })
    }
}

/// What an action gave the player.
#[derive(Default, Serialize, ToSchema)]
pub struct Received {
    pub items: Vec<CopyView>,
    pub stacks: Vec<StackView>,
}

impl Received {
    pub async fn in_entry(app: &App, entry: &Entry) -> Result<Self, Problem> {
        render(app, entry, |content| {
            content.catalog.require(entry.received().filter_map(Asset::item_id))?;
            let mut received = Self::default();
            for Movement { asset, bound, .. } in
                entry.movements.iter().filter(|movement| movement.to == Account::Player)
            {
                match asset {
                    Asset::Copy(copy) => received.items.push(CopyView::of(copy, content)?),
                    Asset::Stack(id, quantity) => {
                        received.stacks.push(StackView::of(id, *quantity, *bound, content)?)
                    }
                    Asset::Currency(..) | Asset::Character(_) => {}
                }
            }
            Ok(received)
        })
        .await
    }
}

/// The currencies that an action gave the player, by id.
pub fn currencies_received(entry: &Entry) -> BTreeMap<String, u64> {
    let mut totals = BTreeMap::new();
    for asset in entry.received() {
        if let Asset::Currency(currency, units) = asset {
            *totals.entry(currency.to_string()).or_default() += units;
        }
    }
    totals
}

/// What a transaction did.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Transacted {
    entry_id: EntryId,
    /// As it was left.
    wallet: Wallet,
    /// What was given.
    #[serde(flatten)]
    received: Received,
}

impl Transacted {
    pub async fn of(app: &App, entry: &Entry, wallet: &Wallet) -> Result<Self, Problem> {
        let wallet =
            render(app, entry, |content| Ok(wallet.listing(content.rules.currencies.keys())))
                .await?;
        Ok(Self { entry_id: entry.id, wallet, received: Received::in_entry(app, entry).await? })
    }
}

/// The one copy that an action made or changed.
pub async fn received_copy(app: &App, entry: &Entry) -> Result<CopyView, Problem> {
    let copy = entry
        .received()
        .find_map(Asset::as_copy)
        .ok_or_else(|| Problem::after_commit("the entry gave no copy"))?;
    render(app, entry, |content| CopyView::of(copy, content)).await
}

/// Renders a reply with the content that its entry was decided on, so that a repeat of the
/// request gets the same reply whatever has been published since.
pub async fn render<T>(
    app: &App,
    entry: &Entry,
    view: impl Fn(&Content) -> Result<T, Stop>,
) -> Result<T, Problem> {
    let published = app.published(entry.content_version).await.map_err(Problem::after_commit)?;
    app.read(&published, view).await.map_err(Problem::after_commit)
}

/// For the entry of a rolled kind.
pub fn fairness_of(entry: &Entry) -> Result<Fairness, Problem> {
    Fairness::of(entry).ok_or_else(|| Problem::after_commit("the entry has no roll"))
}

/// Where a player stands in the market.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Standing)]
pub struct StandingView {
    active_listings: u32,
    /// Orders for their goods that are unpaid or owe a refund.
    open_sales: u32,
    /// While there is one, nobody can buy from them.
    sales_in_review: u32,
    unpaid_orders: u32,
    /// Their chargebacks and mediations that staff have not closed.
    open_disputes: u32,
    /// What a reversed purchase could not take back. New currency pays it off first.
    debt: Wallet,
    open_cash_outs: u32,
    open_buy_orders: u32,
    /// Their heroes that are offered for rent or rented out.
    open_rentals: u32,
}

impl StandingView {
    pub fn of(standing: &Standing) -> Self {
        Self {
            active_listings: standing.get(ACTIVE_LISTINGS),
            open_sales: standing.get(OPEN_SALES),
            sales_in_review: standing.get(SALES_IN_REVIEW),
            unpaid_orders: standing.get(UNPAID_ORDERS),
            open_disputes: standing.open_disputes,
            debt: standing.debt.clone(),
            open_cash_outs: standing.get(OPEN_CASH_OUTS),
            open_buy_orders: standing.get(OPEN_BUY_ORDERS),
            open_rentals: standing.get(OPEN_RENTALS),
        }
    }
}
