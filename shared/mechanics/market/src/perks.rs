//! What runes do for a trader.

use forja_core::{content::Content, draft::Draft, ledger::Facts, need::Stop, time::days};
use mechanic_idle::{
    camp::Camp, content::IdleContent, hunt::CampChange, stats::Attribute, training,
};

use crate::{MARKET_MECHANIC, standing::EXTRA_LISTINGS, terms::MarketContent};

/// On gold that other players pay the camp's owner, in basis points.
pub fn gold_tax(camp: &Camp, content: &Content) -> u32 {
    let runes = content.rules.find_section().map(|rules| camp.rune_stats(rules));
    let cut = runes.map_or(0, |runes| runes.get(Attribute::TaxCutBp) as u32);
    let terms = content.rules.find_section::<MarketContent>();
    terms.map_or(0, |terms| terms.trading.gold_tax.saturating_sub(cut))
}

/// Each purchase of a rune's listing slots makes them last longer.
pub fn buy_rune(draft: &mut Draft<'_>, rune_id: &str) -> Result<Facts<CampChange>, Stop> {
    let facts = training::buy_rune(draft, rune_id)?;
    let (rules, now) = (IdleContent::of(draft.content()), draft.now());
    if rules.runes[rune_id].attribute == Attribute::ListingSlots
        && draft.content().rules.uses(MARKET_MECHANIC)
    {
        let slots = Camp::of(draft)?.rune_stats(rules).get(Attribute::ListingSlots) as u32;
        let lasting = days(MarketContent::of(draft.content()).trading.extra_listing_days);
        let standing = &mut draft.player_mut().standing;
        let from = standing.get(EXTRA_LISTINGS).map_or(now, |(_, until)| until.max(now));
        standing.set(EXTRA_LISTINGS, Some((slots, from.plus(lasting))));
    }
    Ok(facts)
}
