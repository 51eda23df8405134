//! Reading a CSV price list as spreadsheets and people really write it.

use std::{
    collections::{BTreeMap, BTreeSet},
    str::FromStr,
};

use csv::{ReaderBuilder, StringRecord, Trim};
use encoding_rs::{Encoding, UTF_8};

use super::{CatalogItem, MAX_NAME_CHARS, amount};
use crate::{
    item::{ItemId, ItemKind, ItemType, Quality, Vocation},
    money::{Cents, Gold},
    refusal::{Code, Refusal},
    text::{self, quoted},
};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// Titles and notes above the header.
const MAX_ROWS_ABOVE_HEADER: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Id,
    Name,
    Value,
    Kind,
    Type,
    Vocation,
    Quality,
    Upgradable,
    Gold,
}

impl Column {
    const REQUIRED: [(Self, &str); 3] =
        [(Self::Id, "id"), (Self::Name, "name"), (Self::Value, "value")];

    fn headed(heading: &str) -> Option<Self> {
        Some(match text::keyword(&text::fold(heading).replace("r$", "")).as_str() {
            "id" | "itemid" | "codigo" => Self::Id,
            "name" | "nome" => Self::Name,
            "value" | "price" | "valor" | "preco" => Self::Value,
            "kind" => Self::Kind,
            "type" => Self::Type,
            "vocation" => Self::Vocation,
            "quality" => Self::Quality,
            "upgradable" | "isupgradable" => Self::Upgradable,
            "gold" | "valuegold" => Self::Gold,
            _ => return None,
        })
    }
}

/// One item's row. What is `None` stays as the catalog has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// As a spreadsheet numbers it.
    pub number: u64,
    pub id: ItemId,
    name: String,
    value: Cents,
    kind: Option<ItemKind>,
    item_type: Option<ItemType>,
    vocation: Option<Vocation>,
    quality: Option<Quality>,
    upgradable: Option<bool>,
    gold: Option<Gold>,
}

impl Row {
    /// The item that this row makes of `existing`. `all_upgradable` applies where the row is silent.
    pub fn item(
        &self,
        existing: Option<&CatalogItem>,
        all_upgradable: bool,
    ) -> Result<CatalogItem, String> {
        let new = || CatalogItem::collectible(self.id.clone(), String::new(), self.value);
        let mut item = existing.cloned().unwrap_or_else(new);
        item.name.clone_from(&self.name);
        item.value_cents = self.value;
        item.kind = self.kind.unwrap_or(item.kind);
        item.item_type = self.item_type.or(item.item_type);
        item.vocation = self.vocation.or(item.vocation);
        item.quality = self.quality.unwrap_or(item.quality);
        item.value_gold = self.gold.or(item.value_gold);
        item.is_upgradable = self
            .upgradable
            .unwrap_or(item.is_upgradable || (all_upgradable && item.may_be_upgrade_target()));
        item.checked().map_err(|(field, problem)| {
            format!("row {}, column {}: {problem}", self.number, field.trim_end_matches("Cents"))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PriceList {
    pub rows: Vec<Row>,
    pub ignored_columns: Vec<String>,
}

impl PriceList {
    /// Reads the whole list or none of it. `encoding` is a label such as `windows-1252`; without
    /// one the file is UTF-8, or what its byte order mark says.
    pub fn read(bytes: &[u8], encoding: Option<&str>) -> Result<Self, Refusal> {
        let text = decode(bytes, encoding)?;
        let header = Header::find(&text)?;
        let records: Vec<_> = records(&text, header.separator)
            .filter(|(number, cells)| *number > header.row && *cells != header.cells)
            .collect();
        let values = records.iter().filter_map(|(_, cells)| header.cell(cells, Column::Value));
        let marks: BTreeSet<_> = values.filter_map(amount::evident_decimal_mark).collect();
        let decimal_mark = marks.first().copied().filter(|_| marks.len() == 1);

        let (mut rows, mut problems, mut first_rows) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (number, cells) in &records {
            let row = header.row(*number, cells, decimal_mark).and_then(|row| {
                match *first_rows.entry(row.id.clone()).or_insert(*number) {
                    first if first == *number => Ok(row),
                    first => {
                        Err(header.problem(Column::Id, format!("{} is on row {first} too", row.id)))
                    }
                }
            });
            match row {
                Ok(row) => rows.push(row),
                Err(problem) => problems.push(format!("row {number}, {problem}")),
            }
        }
        if records.is_empty() {
            problems.push(format!("there are no items under the header on row {}", header.row));
        }
        if !problems.is_empty() {
            return Err(Refusal::listing(Code::InvalidPriceList, &problems));
        }
        Ok(Self { rows, ignored_columns: header.ignored_columns() })
    }
}

fn decode(bytes: &[u8], label: Option<&str>) -> Result<String, Refusal> {
    let encoding = label.map_or(Some(UTF_8), |label| Encoding::for_label(label.as_bytes()));
    let encoding =
        encoding.ok_or_else(|| Refusal::invalid("encoding", "is not a known encoding"))?;
    let (text, encoding, malformed) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if malformed {
        let row =
            text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        return Err(Code::InvalidPriceList.because(format!(
            "row {} is not {} text; save the file as \"CSV UTF-8\", or name its encoding, which \
             for Excel's plain CSV is windows-1252",
            row + 1,
            encoding.name()
        )));
    }
    Ok(text)
}

/// The rows that are not blank, each with the number of the line that it starts on.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (u64, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // Reading valid text from memory, with rows of any length, has no way to fail.
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|cells| cells.iter().any(|cell| !cell.is_empty())).filter_map(|cells| {
        // The reader's position is where it began to look, above any empty lines.
        let position = cells.position()?;
        let rest = text.get(usize::try_from(position.byte()).ok()?..)?;
        let empty_lines = rest.bytes().take_while(|byte| *byte == b'\n').count();
        Some((position.line() + empty_lines as u64, cells))
    })
}

struct Header {
    separator: u8,
    row: u64,
    cells: StringRecord,
    columns: Vec<Option<Column>>,
}

impl Header {
    /// The first row, under any separator, that names the most required columns.
    fn find(text: &str) -> Result<Self, Refusal> {
        let candidates = SEPARATORS.into_iter().flat_map(|separator| {
            records(text, separator).take(MAX_ROWS_ABOVE_HEADER + 1).map(move |(row, cells)| {
                let columns = cells.iter().map(Column::headed).collect();
                Self { separator, row, cells, columns }
            })
        });
        let best = candidates.min_by_key(|header| (header.missing().len(), header.row));
        let Some(header) = best.filter(|header| header.missing().len() < Column::REQUIRED.len())
        else {
            let detail = "no header was found: a row must name the columns id, name and value";
            return Err(Code::InvalidPriceList.because(detail));
        };
        let missing = header.missing().into_iter();
        let mut problems: Vec<_> = missing
            .map(|name| format!("row {}: the header has no column {name}", header.row))
            .collect();
        for (index, column) in header.columns.iter().enumerate() {
            if let Some(first) =
                column.and_then(|column| header.position(column)).filter(|first| *first < index)
            {
                let (first, second) = (quoted(&header.cells[first]), quoted(&header.cells[index]));
                problems.push(format!(
                    "row {}: columns {first} and {second} mean the same",
                    header.row
                ));
            }
        }
        if problems.is_empty() {
            Ok(header)
        } else {
            Err(Refusal::listing(Code::InvalidPriceList, &problems))
        }
    }

    fn missing(&self) -> Vec<&'static str> {
        let required = Column::REQUIRED.into_iter();
        required
            .filter(|(column, _)| self.position(*column).is_none())
            .map(|(_, name)| name)
            .collect()
    }

    fn ignored_columns(&self) -> Vec<String> {
        let headings = self.cells.iter().zip(&self.columns);
        let ignored = headings.filter(|(heading, column)| column.is_none() && !heading.is_empty());
        ignored.map(|(heading, _)| quoted(heading)).collect()
    }

    fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|found| *found == Some(column))
    }

    fn cell<'a>(&self, cells: &'a StringRecord, column: Column) -> Option<&'a str> {
        cells.get(self.position(column)?).filter(|cell| !cell.is_empty())
    }

    fn problem(&self, column: Column, problem: String) -> String {
        let heading = self.position(column).map_or("", |index| &self.cells[index]);
        format!("column {heading}: {problem}")
    }

    fn optional<T>(
        &self,
        cells: &StringRecord,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.cell(cells, column)
            .map(parse)
            .transpose()
            .map_err(|problem| self.problem(column, problem))
    }

    fn required<T>(
        &self,
        cells: &StringRecord,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, String> {
        self.optional(cells, column, parse)?
            .ok_or_else(|| self.problem(column, "is empty".to_owned()))
    }

    fn row(
        &self,
        number: u64,
        cells: &StringRecord,
        decimal_mark: Option<char>,
    ) -> Result<Row, String> {
        // Without this, `1,Axe,12,50` would load as R$12.00.
        let last_headed =
            self.cells.iter().collect::<Vec<_>>().iter().rposition(|cell| !cell.is_empty());
        let mut beyond = cells.iter().enumerate().skip(last_headed.map_or(0, |last| last + 1));
        if let Some((index, cell)) = beyond.find(|(_, cell)| !cell.is_empty()) {
            return Err(format!(
                "column {}: {} has no heading; put a name or value that holds {:?} in quotes",
                index + 1,
                quoted(cell),
                char::from(self.separator)
            ));
        }
        Ok(Row {
            number,
            id: self.required(cells, Column::Id, parse_id)?,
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
