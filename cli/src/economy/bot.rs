//! What a sensible player does on a visit. It never trades, bets or pays, so that the figures are
//! those of the content alone.

use forja_core::{
    inventory::Place,
    item::{ItemCopy, Quality, Vocation},
    roll::SeedChoice,
};
use mechanic_crafting::{alchemy, synthesis};
use mechanic_idle::{
    camp::{Camp, PARTY_SIZE},
    content::IdleContent,
    hero::{Gear, Slot},
    hunt, loot, roster, training,
};
use mechanic_market::perks;

use super::seat::Seat;

const RECRUITS: [Vocation; 3] = [Vocation::Mage, Vocation::Priest, Vocation::Archer];
/// A visit lasts long enough to see this many bosses fall.
const STAGES_IN_A_VISIT: usize = 2;

pub fn visit(seat: &mut Seat<'_>) -> anyhow::Result<()> {
    for _ in 0..STAGES_IN_A_VISIT {
        seat.act(|draft| hunt::claim(draft, &SeedChoice::default()))?;
        open_boxes(seat)?;
        spend_gold(seat)?;
        learn_skills(seat)?;
        let millis = hunt_the_hardest(seat)?;
        seat.wait(std::time::Duration::from_millis(millis));
    }
    Ok(())
}

fn open_boxes(seat: &mut Seat<'_>) -> anyhow::Result<()> {
    let rules = IdleContent::of(seat.content);
    for id in rules.loot_boxes.keys() {
        // Counted first, since a box may hold another.
        let held = seat
            .holdings
            .pouch
            .as_ref()
            .and_then(|pouch| pouch.stacks.get(id))
            .copied()
            .unwrap_or(0);
        for _ in 0..held {
            seat.act(|draft| loot::open(draft, id, 1, &SeedChoice::default()))?;
            if seat.holdings.copies_in(Place::Bag).len() >= seat.content.rules.inventory.bag_slots {
                tidy_bag(seat)?;
            }
        }
    }
    tidy_bag(seat)
}

/// Wears what is better, synthesises what it can, and breaks the worst when the bag is crowded.
fn tidy_bag(seat: &mut Seat<'_>) -> anyhow::Result<()> {
    for copy in seat.holdings.copies_in(Place::Bag).to_vec() {
        wear_if_better(seat, &copy)?;
    }
    for quality in Quality::ALL {
        while seat.act(|draft| {
            synthesis::synthesise(
                draft,
                &synthesis::Selection::Cheapest(*quality),
                &SeedChoice::default(),
            )
        })? {}
    }
    let mut bag = seat.holdings.copies_in(Place::Bag).to_vec();
    bag.sort_by_key(|copy| copy.quality_index);
    for copy in &bag[..bag.len().saturating_sub(seat.content.rules.inventory.bag_slots * 2 / 3)] {
        seat.act(|draft| alchemy::break_down(draft, &alchemy::Selection::Named(vec![copy.id])))?;
    }
    Ok(())
}

fn wear_if_better(seat: &mut Seat<'_>, copy: &ItemCopy) -> anyhow::Result<()> {
    let slots = seat
        .content
        .catalog
        .item(&copy.item_id)
        .ok()
        .and_then(|item| item.item_type)
        .map_or(&[][..], Slot::all_for);
    for (hero, slot) in
        seat.camp().party.into_iter().flat_map(|hero| slots.iter().map(move |slot| (hero, *slot)))
    {
        let worn = seat.holdings.own.get::<Gear>(hero).ok().and_then(|gear| gear.worn.get(&slot));
        if worn.is_none_or(|worn| worn.quality_index < copy.quality_index)
            && seat.act(|draft| roster::equip(draft, hero, copy.id, Some(slot)))?
        {
            break;
        }
    }
    Ok(())
}

/// Fills the party first, then buys whatever is cheapest, for as long as the gold lasts.
fn spend_gold(seat: &mut Seat<'_>) -> anyhow::Result<()> {
    let rules = IdleContent::of(seat.content);
    for vocation in RECRUITS
        .into_iter()
        .take(PARTY_SIZE.min(rules.idle.max_heroes) - 1)
        .skip(seat.camp().heroes.len() - 1)
    {
        if !seat.act(|draft| roster::recruit(draft, vocation))? {
            return Ok(());
        }
    }
    while seat.act(training::buy_pet_slot)? {}
    for id in rules.pets.keys() {
        seat.act(|draft| training::buy_pet(draft, id))?;
    }
    let mut pets = Vec::from_iter(seat.camp().pets);
    pets.sort_by_key(|id| std::cmp::Reverse(rules.pets[id].gold));
    pets.truncate(seat.camp().pet_slots);
    seat.act(|draft| roster::set_party(draft, None, Some(&pets)))?;
    loop {
        let ranks = seat.camp().runes;
        let open = rules
            .runes
            .iter()
            .filter(|(_, rune)| rune.requires.as_ref().is_none_or(|id| ranks.contains_key(id)));
        let priced = open.filter_map(|(id, rune)| {
            let rank = ranks.get(id).copied().unwrap_or(0);
            Some((rune.price_after(rank).filter(|_| rank < rune.max_rank)?, id))
        });
        match priced.min() {
            Some((_, id)) if seat.act(|draft| perks::buy_rune(draft, id))? => {}
            _ => return Ok(()),
        }
    }
}

/// Spreads points evenly over the skills that each hero can learn.
fn learn_skills(seat: &mut Seat<'_>) -> anyhow::Result<()> {
    let rules = IdleContent::of(seat.content);
    for hero in seat.camp().heroes {
        let mut points = hero.skill_points(rules);
        let own: Vec<_> = rules
            .skills
            .iter()
            .filter(|(_, skill)| skill.vocation.is_none_or(|vocation| vocation == hero.vocation))
            .collect();
        for (id, _) in own.iter().cycle().take(own.len() * points as usize) {
            if points > 0 && seat.act(|draft| training::learn(draft, hero.id, id, 1))? {
                points -= 1;
            }
        }
    }
    Ok(())
}

/// Starts the hardest open stage whose boss the party beats, or else the first. Returns how long
/// one run takes.
fn hunt_the_hardest(seat: &mut Seat<'_>) -> anyhow::Result<u64> {
    let (rules, camp) = (IdleContent::of(seat.content), seat.camp());
    for (level, (difficulty, _)) in rules.difficulties_in_order().into_iter().enumerate().rev() {
        for (position, (stage, _)) in rules.stages_in_order().into_iter().enumerate().rev() {
            if !camp.has_opened(position, level, rules) {
                continue;
            }
            let Some(decision) =
                seat.consider(|draft| hunt::start(draft, stage, Some(difficulty)))?
            else {
                continue;
            };
            let run = Camp::held(&decision.holdings)
                .ok()
                .and_then(|camp| Some(camp.hunt.as_ref()?.legs.first()?.run.clone()));
            if let Some(run) = run.filter(|run| run.beats_boss || (level, position) == (0, 0)) {
                seat.accept(decision);
                return Ok(run.millis);
            }
        }
    }
    Ok(0)
}
