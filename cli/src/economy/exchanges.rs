//! The simulated players' exchanges, and what those made and used up.

use std::collections::BTreeMap;

use anyhow::Context;
use forja_core::{
    content::Content,
    gift::{Gift, GiftItem},
    grant,
    ids::Sha256Hash,
    ledger::{Asset, Entry},
    money::Currency,
    roll::SeedChoice,
    slug::Slug,
};
use forja_store::Error;
use mechanic_exchange::{
    EXCHANGE, EXCHANGE_BET, EXCHANGE_DRAW, content::ExchangeContent, play::exchange,
};

use super::seat::Seat;

/// In one visit, of each exchange.
const MOST_TIMES: usize = 10;

pub fn parse_income(written: &str) -> Result<(String, u64), String> {
    let parts = written
        .split_once('=')
        .and_then(|(id, amount)| Some((id.trim().to_owned(), amount.trim().parse().ok()?)));
    parts.ok_or_else(|| "write it as ore=100".to_owned())
}

/// `None` for nothing.
pub fn income(lines: &[(String, u64)], content: &Content) -> anyhow::Result<Option<Gift>> {
    let mut gift = Gift::default();
    for (id, amount) in lines {
        match id.parse().map(Currency::named) {
            Ok(Currency::Own(own)) if content.rules.currencies.contains_key(&own) => {
                gift.add_currency(Currency::Own(own), *amount)
            }
            Ok(Currency::Own(_)) | Err(_) => {
                gift.add_item(GiftItem::plain(id.parse().map_err(anyhow::Error::msg)?, *amount))
            }
            Ok(built_in) => gift.add_currency(built_in, *amount),
        }
    }
    gift.check(&content.rules, &content.catalog).map_err(Error::from).context("--give")?;
    Ok((gift != Gift::default()).then_some(gift))
}

/// Takes the exchanges in another order each time, so that the first does not use up what they all cost.
pub fn visit(seat: &mut Seat<'_>, income: Option<&Gift>) -> anyhow::Result<()> {
    if let Some(gift) = income {
        seat.act(|draft| grant::grant(draft, gift))?;
    }
    let content = seat.content.rules.find_section::<ExchangeContent>();
    let mut ids =
        Vec::from_iter(content.into_iter().flat_map(ExchangeContent::all).map(|(id, _)| *id));
    let player = &seat.holdings.player;
    ids.sort_by_cached_key(|id| Sha256Hash::of(format!("{}:{}:{id}", player.id, player.sequence)));
    for _ in 0..MOST_TIMES {
        for id in &ids {
            seat.act(|draft| exchange(draft, *id, 1, &SeedChoice::default()))?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Totals {
    times: u64,
    /// By currency or item. What was used up is negative.
    goods: BTreeMap<String, i128>,
}

#[derive(Default)]
pub struct Trade(BTreeMap<Slug, Totals>);

impl Trade {
    pub fn count(&mut self, entry: &Entry) {
        let Some(facts) =
            [EXCHANGE, EXCHANGE_DRAW, EXCHANGE_BET].iter().find_map(|kind| kind.read(&entry.facts))
        else {
            return;
        };
        let totals = self.0.entry(facts.id).or_default();
        totals.times += 1;
        for (sign, asset) in entry
            .received()
            .map(|asset| (1, asset))
            .chain(entry.given_up().map(|asset| (-1, asset)))
        {
            let (name, amount) = match asset {
                Asset::Currency(currency, units) => (currency.to_string(), *units),
                Asset::Stack(id, quantity) => (id.to_string(), *quantity),
                Asset::Copy(copy) => (copy.item_id.to_string(), 1),
                Asset::Character(_) => continue,
            };
            *totals.goods.entry(name).or_default() += sign * i128::from(amount);
        }
    }

    /// As the average of `seats`.
    pub fn print(&self, seats: &[Seat<'_>]) {
        let Some(content) = seats[0].content.rules.find_section::<ExchangeContent>() else {
            return;
        };
        let (players, never) = (seats.len() as f64, Totals::default());
        if content.all().next().is_some() {
            println!("\n{:<32} {:>9}  Made and used up", "Exchange", "Times");
        }
        for (id, _) in content.all() {
            let Totals { times, goods } = self.0.get(id).unwrap_or(&never);
            let goods = Vec::from_iter(
                goods
                    .iter()
                    .map(|(name, amount)| format!("{:+.1} {name}", *amount as f64 / players)),
            );
            println!("{:<32} {:>9.1}  {}", id.as_str(), *times as f64 / players, goods.join(", "));
        }
        for id in seats[0].content.rules.currencies.keys() {
            let held = seats
                .iter()
                .map(|seat| seat.holdings.player.wallet.balance(Currency::Own(*id)) as f64);
            println!("Left of {id} at the end: {:.1}", held.sum::<f64>() / players);
        }
    }
}
