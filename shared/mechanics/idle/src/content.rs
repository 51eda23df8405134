//! The idle game as published content. Each kind is kept by id, which is what players' rows name.

use std::collections::BTreeMap;

use forja_core::{
    content::Content,
    item::{ItemId, Quality, Vocation},
    money::{Currency, Diamonds, Gold, Money},
    slug::Slug,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::stats::{Attribute, Stats};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct IdleContent {
    pub ads: AdRules,
    pub idle: IdleRules,
    pub difficulties: BTreeMap<String, Difficulty>,
    pub stages: BTreeMap<String, Stage>,
    pub monsters: BTreeMap<String, Monster>,
    pub drop_tables: BTreeMap<String, DropTable>,
    /// By the id of the box in the catalog.
    pub loot_boxes: BTreeMap<ItemId, LootBox>,
    pub skills: BTreeMap<String, Skill>,
    pub runes: BTreeMap<String, Rune>,
    pub pets: BTreeMap<String, Pet>,
}

impl IdleContent {
    pub fn of(content: &Content) -> &Self {
        content.rules.section()
    }

    pub fn stages_in_order(&self) -> Vec<(&String, &Stage)> {
        in_order(&self.stages, |stage| stage.order)
    }

    pub fn difficulties_in_order(&self) -> Vec<(&String, &Difficulty)> {
        in_order(&self.difficulties, |difficulty| difficulty.order)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct IdleRules {
    /// How long a hunt goes on earning without a claim.
    pub max_away_hours: u32,
    /// From one wave to the next.
    pub walk_seconds: u32,
    /// After the party falls.
    pub rest_seconds: u32,
    pub max_heroes: usize,
    /// A recruit costs this for each hero that the player has.
    pub recruit_gold: Gold,
    pub skill_reset_gold: Gold,
    /// What the first pet slot costs, the second, and so on.
    pub pet_slot_gold: Vec<Gold>,
    pub max_level: u32,
    /// From level `n` to the next takes this times `n` squared.
    pub level_xp: u64,
    /// What each step of quality index above the catalog's adds to a piece's base attributes.
    pub power_per_index_bp: u32,
    pub starter_vocation: Vocation,
    /// Those that heroes can have: built-in ones, and any of `classes`. None is ever removed.
    pub vocations: BTreeMap<Vocation, VocationRules>,
}

impl IdleRules {
    /// All the XP that reaching `level` takes.
    pub fn xp_for(&self, level: u32) -> u64 {
        let below = u64::from(level.saturating_sub(1));
        self.level_xp * (below * (below + 1) * (2 * below + 1) / 6)
    }

    pub fn level_at(&self, xp: u64) -> u32 {
        (2..=self.max_level).take_while(|level| self.xp_for(*level) <= xp).last().unwrap_or(1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct VocationRules {
    /// A recruit is given one of these.
    pub names: Vec<String>,
    /// At level 1.
    pub base: Stats,
    pub per_level: Stats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Difficulty {
    pub name: String,
    /// Lowest first. One opens when every stage is cleared at the one before.
    pub order: u32,
    /// Scales monsters' health and attack; 10,000 leaves them as they are.
    pub power_bp: u32,
    /// Scales gold and XP.
    pub reward_bp: u32,
    /// Scales the number of drops.
    pub drop_bp: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Monster {
    pub name: String,
    pub health: u32,
    /// A second.
    pub attack: u32,
    pub defence: u32,
    pub gold: u32,
    pub xp: u32,
}

/// Monster ids. The back line falls last, and gets past half of the party's defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub front: Vec<String>,
    #[serde(default)]
    pub back: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Stage {
    pub name: String,
    /// Lowest first. One opens when the boss before it has fallen.
    pub order: u32,
    pub waves: Vec<Wave>,
    pub boss: String,
    /// For each drop table, its drops in 10,000 kills.
    pub drops: BTreeMap<String, u32>,
    /// The same, in 10,000 kills of the boss. Its first fall gives one of each besides.
    pub boss_drops: BTreeMap<String, u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DropOdds {
    /// A gemstone, a material or a loot box.
    pub item_id: ItemId,
    pub weight: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DropTable {
    /// What makes it drop more often, besides `dropChanceBp`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub favoured_by: Option<Attribute>,
    pub items: Vec<DropOdds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Reward {
    /// A piece of this quality, forged as synthesis forges it.
    Equipment(Quality),
    /// One, just as the catalog describes it.
    Item(ItemId),
    /// So many of an item that stacks.
    #[serde(rename_all = "camelCase")]
    Stack {
        item_id: ItemId,
        quantity: u64,
    },
    Gold(Gold),
    Diamonds(Diamonds),
    /// One of the studio's own.
    Currency {
        id: Slug,
        amount: u64,
    },
}

impl Reward {
    pub fn currency(&self) -> Option<(Currency, u64)> {
        match self {
            Self::Gold(gold) => Some((Currency::Gold, gold.units())),
            Self::Diamonds(diamonds) => Some((Currency::Diamonds, diamonds.units())),
            Self::Currency { id, amount } => Some((Currency::Own(*id), *amount)),
            Self::Equipment(_) | Self::Item(_) | Self::Stack { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RewardOdds {
    pub weight: u32,
    pub reward: Reward,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LootBox {
    pub rewards: Vec<RewardOdds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    /// Every hero's when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vocation: Option<Vocation>,
    pub attribute: Attribute,
    pub per_rank: u32,
    pub max_rank: u32,
    pub min_level: u32,
    /// A skill that must have a rank first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<String>,
    /// Makes it active: it gives its effect for one second in every so many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cooldown_seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum RuneBranch {
    Combat,
    Utility,
    Commerce,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rune {
    pub name: String,
    pub branch: RuneBranch,
    pub attribute: Attribute,
    pub per_rank: u32,
    pub max_rank: u32,
    /// Rank `n` costs this times `n` squared.
    pub gold: Gold,
    /// A rune that must have a rank first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<String>,
}

impl Rune {
    /// What a player who has `rank` of it pays next, if there is more to buy. Listing slots run
    /// out, so their top rank can be bought again.
    pub fn price_after(&self, rank: u32) -> Option<Gold> {
        let next = u128::from((rank + 1).min(self.max_rank));
        (rank < self.max_rank || self.attribute == Attribute::ListingSlots)
            .then(|| Gold::saturating(self.gold.wide() * next * next))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Pet {
    pub name: String,
    pub gold: Gold,
    /// What it gives the party that it hunts with.
    pub bonus: Stats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AdRules {
    pub diamonds: Diamonds,
    /// For each player, since midnight in São Paulo.
    pub daily_cap: u32,
    /// When left out, 2 diamonds 5 times a day, and never more than the two above.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub web: Option<WebAdRules>,
}

/// For ads on the web, whose views no server can verify.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct WebAdRules {
    pub diamonds: Diamonds,
    /// For each player, since midnight in São Paulo.
    pub daily_cap: u32,
}

impl AdRules {
    pub fn on_the_web(&self) -> WebAdRules {
        self.web.unwrap_or(WebAdRules {
            diamonds: self.diamonds.min(Diamonds::new(2)),
            daily_cap: self.daily_cap.min(5),
        })
    }
}

/// Ids and values, by `order` and then by id.
fn in_order<T>(all: &BTreeMap<String, T>, order: impl Fn(&T) -> u32) -> Vec<(&String, &T)> {
    let mut all: Vec<_> = all.iter().collect();
    all.sort_by_key(|(_, value)| order(value));
    all
}
