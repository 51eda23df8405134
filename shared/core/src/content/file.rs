//! All the content but the collectibles, as one TOML file that a studio keeps in git.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Content, Rules};
use crate::{catalog::CatalogItem, item::ItemKind, need::Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ContentFile {
    /// The revision that this was exported from. Publishing it is refused if that would undo
    /// anything published since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base_revision: Option<u64>,
    pub rules: Rules,
    pub items: Vec<CatalogItem>,
}

impl ContentFile {
    pub fn of(content: &Content) -> Result<Self, Stop> {
        let items = content.catalog.items()?.filter(|item| item.kind != ItemKind::Collectible);
        let mut items: Vec<_> = items.cloned().collect();
        items.sort_by(|a, b| (a.kind, a.item_type, &a.id).cmp(&(b.kind, b.item_type, &b.id)));
        Ok(Self { base_revision: None, rules: Rules::clone(&content.rules), items })
    }

    pub fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }
}
