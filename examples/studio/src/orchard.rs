//! A player plants gold. An hour later it comes back, and one tree in four bears a ruby too.

use forja_core::{
    booking::Booking,
    content::Rules,
    draft::Draft,
    ids::{EntryId, PlayerId},
    key::{Family, Key, Position},
    ledger::{Asset, Entry, Facts, Kind},
    mechanic::{Declaration, Mechanic},
    money::{Currency, Gold, Money},
    need::Stop,
    proof::{Fairness, Findings, Outcome, ProofKind, Provable},
    refusal::Code,
    roll::{Draws, SeedChoice},
    row::{Row, RowKind, Rows},
    switches::{Feature, Switch},
    time::{Timestamp, minutes},
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const PLANTING: Kind = Kind::bare(1000, "planting");
const HARVEST: Kind<Harvest> = Kind::new(1001, "harvest").rolled();
const ORCHARD: Feature = Feature(32, "orchard");
const PRICE: Gold = Gold::new(100);

#[derive(Encode, Decode)]
pub struct Tree {
    #[n(0)]
    id: EntryId,
    #[n(1)]
    owner: PlayerId,
    /// `None` once it is harvested.
    #[n(2)]
    ripe_at: Option<Timestamp>,
}

impl Row for Tree {
    type Id = EntryId;
    const NAME: &str = "tree";
    const FAMILY: Family = Family("TREE#");

    fn id(&self) -> EntryId {
        self.id
    }
    fn positions(&self) -> Vec<Position> {
        Vec::new()
    }
    fn escrow(&self) -> Option<Asset> {
        self.ripe_at.map(|_| Asset::Currency(Currency::Gold, PRICE.units()))
    }
    fn erased(&self) -> Option<Self> {
        None
    }
}

#[derive(Encode, Decode, Serialize, Deserialize, ToSchema)]
pub struct Harvest {
    #[n(0)]
    tree: EntryId,
    #[n(1)]
    ruby: bool,
}

pub fn plant(draft: &mut Draft<'_>) -> Result<Facts, Stop> {
    draft.escrow_gold(PRICE)?;
    let ripe_at = Some(draft.now().plus(minutes(60)));
    draft.put(&Tree { id: draft.entry_id(), owner: draft.player().id, ripe_at });
    Ok(PLANTING.alone())
}

pub fn harvest(
    draft: &mut Draft<'_>,
    id: EntryId,
    seeds: &SeedChoice,
) -> Result<Facts<Harvest>, Stop> {
    let tree = draft.get::<Tree>(id)?;
    if tree.owner != draft.player().id || tree.ripe_at.is_none_or(|at| draft.now() < at) {
        return Err(Code::TooEarly.because("this is no ripe tree of yours").into());
    }
    let ruby = draft.content().catalog.item(&"rubi".parse().map_err(Stop::Broken)?)?;
    draft.put(&Tree { ripe_at: None, ..tree });
    draft.receive_gold_from_escrow(PRICE, 0)?;
    let harvest = Harvest { tree: id, ruby: draft.roll(seeds)?.below(4) == 0 };
    if harvest.ruby {
        // It cost nothing, so it is bound: free accounts could otherwise farm it for money.
        draft.mint_plain_bound_if(true, ruby)?;
    }
    Ok(HARVEST.of(&harvest))
}

impl Provable for Harvest {
    const KIND: &str = "harvest";

    fn check(&self, fairness: &Fairness, findings: &mut Findings) -> String {
        findings.compare("ruby", &self.ruby, &(fairness.dice().below(4) == 0));
        format!("the tree bore {}", if self.ruby { "a ruby" } else { "nothing" })
    }
}

pub struct Orchard;

const DECLARATION: Declaration = Declaration {
    kinds: &[&PLANTING, &HARVEST],
    rows: &[RowKind::of::<Tree>()],
    features: &[ORCHARD],
    proofs: &[ProofKind::of::<Harvest>()],
    ..Declaration::EMPTY
};

impl Mechanic for Orchard {
    fn declaration(&self) -> &'static Declaration {
        &DECLARATION
    }
    fn switch(&self, facts: &Facts) -> Switch {
        if PLANTING.is(facts) { Switch::Play(&[ORCHARD]) } else { Switch::Maintenance }
    }
    fn prove(&self, entry: &Entry, _: &Rules, _: &Rows) -> Result<Option<Outcome>, Stop> {
        Ok(HARVEST.read(&entry.facts).as_ref().map(Outcome::of))
    }
    fn audit(&self, entry: &Entry, _: &Rules) -> bool {
        let due = HARVEST.read(&entry.facts).map_or(0, |harvest| 1 + usize::from(harvest.ruby));
        entry.received().count() == due
    }
    fn report(&self, entry: &Entry) -> Booking {
        Booking::of_no_money(entry)
    }
    fn escrow_row(&self, entry: &Entry) -> Option<Key> {
        Some(Key::of::<Tree>(HARVEST.read(&entry.facts).map_or(entry.id, |harvest| harvest.tree)))
    }
}
