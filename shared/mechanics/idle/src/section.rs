//! What publishing has to know of the idle game's content.

use forja_core::{
    catalog::CatalogItem,
    content::{Edition, Numbers, Problems, Section},
    item::ItemId,
    money::Currency,
    warning::WarningKind,
};

use crate::{content::IdleContent, validation};

/// `subject` is the id of the box.
pub(crate) const BOX_KEEPS_ODDS: WarningKind = WarningKind("boxKeepsOdds", |warning| {
    let id = warning.subject();
    format!("lootBoxes.{id} keeps its odds, so that the boxes which players hold still open")
});

impl Section for IdleContent {
    fn check(&self, edition: &Edition, found: &mut Problems) {
        validation::check(self, edition, found);
    }

    fn check_counts(&self, found: &mut Problems) {
        let counts = [
            ("difficulties", self.difficulties.len(), 1..=10),
            ("monsters", self.monsters.len(), 1..=500),
            ("stages", self.stages.len(), 1..=200),
            ("dropTables", self.drop_tables.len(), 0..=50),
            // Retired boxes count, since they keep their odds.
            ("lootBoxes", self.loot_boxes.len(), 0..=300),
            ("skills", self.skills.len(), 0..=200),
            ("runes", self.runes.len(), 0..=100),
            ("pets", self.pets.len(), 0..=100),
        ];
        for (section, count, allowed) in counts {
            found.within(&format!("the number of {section}"), count, allowed);
        }
    }

    fn numbers(&self) -> Numbers {
        Numbers {
            pays: &[
                ("ads", "*"),
                ("difficulties", "dropBp"),
                ("difficulties", "rewardBp"),
                ("idle", "maxAwayHours"),
                ("lootBoxes", "diamonds"),
                ("lootBoxes", "gold"),
                ("monsters", "gold"),
                ("monsters", "xp"),
                ("pets", "bonus"),
                ("runes", "perRank"),
                ("skills", "perRank"),
                ("stages", "bossDrops"),
                ("stages", "drops"),
            ],
            costs: &[
                ("difficulties", "powerBp"),
                ("idle", "levelXp"),
                ("idle", "recruitGold"),
                ("idle", "restSeconds"),
                ("idle", "skillResetGold"),
                ("idle", "walkSeconds"),
                ("monsters", "attack"),
                ("monsters", "defence"),
                ("monsters", "health"),
                ("pets", "gold"),
                ("runes", "gold"),
            ],
            without_ids: &["ads", "idle"],
            owners_only: &[],
        }
    }

    fn outlive(&self, edition: &mut Edition) {
        for (vocation, rules) in &self.idle.vocations {
            if !edition.rules.section::<Self>().idle.vocations.contains_key(vocation) {
                edition
                    .rules
                    .change(|new: &mut Self| new.idle.vocations.insert(*vocation, rules.clone()));
            }
        }
        for (id, odds) in &self.loot_boxes {
            if !edition.rules.section::<Self>().loot_boxes.contains_key(id) {
                edition.notes.push(BOX_KEEPS_ODDS.about(id));
                edition
                    .rules
                    .change(|new: &mut Self| new.loot_boxes.insert(id.clone(), odds.clone()));
            }
        }
    }

    /// Whether any party would earn the same.
    fn accrues_alike(&self, own: &Edition, other: &Edition) -> bool {
        let worn_alike = |(id, item): (&ItemId, &CatalogItem)| {
            other.items.get(id).is_none_or(|old| {
                (&old.attributes, old.quality) == (&item.attributes, item.quality)
            })
        };
        let for_hunts = Self {
            ads: self.ads,
            loot_boxes: self.loot_boxes.clone(),
            ..other.rules.section::<Self>().clone()
        };
        *self == for_hunts
            && own.rules.affixes == other.rules.affixes
            && own.items.iter().all(worn_alike)
    }

    fn gives_away(&self, currency: Currency) -> bool {
        currency == Currency::Diamonds
            && (self.ads.daily_cap > 0 || self.ads.on_the_web().daily_cap > 0)
    }
}
