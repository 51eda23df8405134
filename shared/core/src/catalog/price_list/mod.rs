//! Reading a price list as spreadsheets and people really write it.

mod amount;
mod currency;
mod header;
mod known_ids;
mod sheet;

use std::{
    collections::{BTreeMap, BTreeSet},
    str::FromStr,
};

use csv::StringRecord;

pub use self::known_ids::KnownIds;
use self::{
    header::{Column, Header},
    sheet::Sheet,
};
use super::{CatalogItem, MAX_NAME_CHARS};
use crate::{
    item::{ItemId, ItemKind, ItemType, Quality, Vocation},
    money::{Cents, Gold},
    refusal::{Code, Refusal, particulars::FieldRule},
    text,
    text::quoted,
    warning::{COLUMN_IGNORED, NO_ID_COLUMN, Warning},
};

/// One item's row. What is `None` stays as the catalog has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: u64,
    /// `None` in a list that identifies its items by name.
    id: Option<ItemId>,
    name: String,
    value: Cents,
    kind: Option<ItemKind>,
    item_type: Option<ItemType>,
    vocation: Option<Vocation>,
    quality: Option<Quality>,
    upgradable: Option<bool>,
    gold: Option<Gold>,
    pub(crate) retired: Option<bool>,
    tradable: Option<bool>,
}

impl Row {
    /// The item that this row makes of `existing`. `all_upgradable` applies where the row is silent.
    pub fn item(
        &self,
        id: &ItemId,
        existing: Option<&CatalogItem>,
        all_upgradable: bool,
    ) -> Result<CatalogItem, Refusal> {
        let new = || CatalogItem::collectible(id.clone(), String::new(), self.value);
        let mut item = existing.cloned().unwrap_or_else(new);
        item.name.clone_from(&self.name);
        item.value_cents = self.value;
        item.kind = self.kind.unwrap_or(item.kind);
        item.item_type = self.item_type.or(item.item_type);
        item.vocation = self.vocation.or(item.vocation);
        item.quality = self.quality.unwrap_or(item.quality);
        item.retired = self.retired.unwrap_or(item.retired && !item.left_out);
        item.tradable = self.tradable.or(item.tradable);
        item.value_gold = self.gold.or(item.value_gold);
        item.is_upgradable = self
            .upgradable
            .unwrap_or(item.is_upgradable || (all_upgradable && item.may_be_upgrade_target()));
        item.checked().map_err(|(field, problem)| {
            Refusal::in_column(field.trim_end_matches("Cents"), FieldRule::Other, problem)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceList {
    pub rows: Vec<Row>,
    /// What the operator should know of how it was read.
    pub notes: Vec<Warning>,
}

impl PriceList {
    /// Reads the whole list or none of it. `encoding` is a label such as `windows-1252`; without
    /// one the file is UTF-8, or what its byte order mark says.
    pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Self, Refusal> {
        let sheet = Sheet::read(bytes, encoding, Header::misfit)?;
        let header = Header::find(&sheet)?;
        let records: Vec<_> = sheet
            .rows
            .iter()
            .filter(|(number, cells)| *number > header.row && *cells != header.cells)
            .collect();
        let values = records.iter().filter_map(|(_, cells)| header.cell(cells, Column::Value));
        let marks: BTreeSet<_> = values.filter_map(amount::evident_decimal_mark).collect();
        let decimal_mark = marks.first().copied().filter(|_| marks.len() == 1);

        let (mut rows, mut problems, mut first_rows) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (number, cells) in &records {
            let row = header.row(*number, cells, decimal_mark).and_then(|row| {
                let (column, identity) = row
                    .id
                    .as_ref()
                    .map_or((Column::Name, row.name.clone()), |id| (Column::Id, id.to_string()));
                match *first_rows.entry(identity.clone()).or_insert(*number) {
                    first if first == *number => Ok(row),
                    first => Err(header.problem(
                        column,
                        FieldRule::Duplicate,
                        &format!("{identity} is on row {first} too"),
                    )),
                }
            });
            match row {
                Ok(row) => rows.push(row),
                Err(problem) => problems.push(problem.on_row(*number)),
            }
        }
        if records.is_empty() {
            return Err(Code::InvalidPriceList
                .because(format!("there are no items under the header on row {}", header.row)));
        }
        if !problems.is_empty() {
            return Err(Refusal::of_all(Code::InvalidPriceList, problems));
        }
        let mut notes = Vec::from_iter(
            header.ignored_columns().iter().map(|heading| COLUMN_IGNORED.about(heading)),
        );
        if header.position(Column::Id).is_none() {
            notes.push(NO_ID_COLUMN.with(Warning::default()));
        }
        Ok(Self { rows, notes })
    }
}

impl Header {
    fn row(
        &self,
        number: u64,
        cells: &StringRecord,
        decimal_mark: Option<char>,
    ) -> Result<Row, Refusal> {
        self.check_not_shifted(cells)?;
        self.optional(cells, Column::Currency, check_is_reais)?;
        Ok(Row {
            number,
            id: self
                .position(Column::Id)
                .map(|_| self.required(cells, Column::Id, parse_id))
                .transpose()?,
            retired: self.optional(cells, Column::Retired, parse_yes_or_no)?,
            tradable: self.optional(cells, Column::Tradable, parse_yes_or_no)?,
            name: self.required(cells, Column::Name, |name| text::line(name, MAX_NAME_CHARS))?,
            value: self
                .required(cells, Column::Value, |value| amount::parse_reais(value, decimal_mark))?,
            kind: self.optional(cells, Column::Kind, FromStr::from_str)?,
            item_type: self.optional(cells, Column::Type, FromStr::from_str)?,
            vocation: self.optional(cells, Column::Vocation, FromStr::from_str)?,
            quality: self.optional(cells, Column::Quality, FromStr::from_str)?,
            upgradable: self.optional(cells, Column::Upgradable, parse_yes_or_no)?,
            gold: self.optional(cells, Column::Gold, parse_gold)?,
        })
    }
}

/// Refuses what a spreadsheet makes of a numeric id (`1,00E+05`, `100.001`, `100001.0`), which
/// would otherwise load as a second item beside the real one.
fn parse_id(cell: &str) -> Result<ItemId, String> {
    let numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '\u{a0}');
    let mantissa = cell.split_once("E+").map_or(cell, |(mantissa, _)| mantissa);
    if mantissa.chars().all(numeric) && !cell.chars().all(|c| c.is_ascii_digit()) {
        return Err(format!(
            "{} looks like a reformatted number; format the column as text",
            quoted(cell)
        ));
    }
    cell.parse()
}

fn check_is_reais(cell: &str) -> Result<(), String> {
    if currency::names_reais(cell) {
        Ok(())
    } else {
        Err(format!("{} is another currency; values must be in reais", quoted(cell)))
    }
}

fn parse_yes_or_no(cell: &str) -> Result<bool, String> {
    match text::fold(cell).as_str() {
        "true" | "yes" | "y" | "1" | "sim" | "s" | "verdadeiro" => Ok(true),
        "false" | "no" | "n" | "0" | "nao" | "falso" => Ok(false),
        _ => Err(format!("{} is not yes or no", quoted(cell))),
    }
}

fn parse_gold(cell: &str) -> Result<Gold, String> {
    let gold = cell.parse::<u64>().map_err(|_| format!("{} is not plain digits", quoted(cell)))?;
    gold.try_into()
}
