//! Finding the header of a price list, and what each of its columns is.

use csv::StringRecord;

use super::{currency, sheet::Sheet};
use crate::{
    refusal::{Code, Refusal, particulars::FieldRule},
    text::quoted,
};

/// Titles and notes above the header.
pub(super) const MAX_ROWS_ABOVE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Id,
    Name,
    Value,
    Kind,
    Type,
    Vocation,
    Quality,
    Upgradable,
    Gold,
    Retired,
    Tradable,
    Currency,
}

impl Column {
    const REQUIRED: [(Self, &str); 2] = [(Self::Name, "name"), (Self::Value, "value")];

    fn headed(heading: &str) -> Option<Self> {
        if currency::names_another(heading) {
            return None;
        }
        Some(match currency::keyword_without_reais(heading).as_str() {
            "id" | "itemid" | "codigo" => Self::Id,
            "name" | "nome" => Self::Name,
            "value" | "price" | "valor" | "preco" => Self::Value,
            "kind" => Self::Kind,
            "type" => Self::Type,
            "vocation" => Self::Vocation,
            "quality" => Self::Quality,
            "upgradable" | "isupgradable" => Self::Upgradable,
            "gold" | "valuegold" => Self::Gold,
            "retired" => Self::Retired,
            "tradable" => Self::Tradable,
            "currency" | "moeda" => Self::Currency,
            _ => return None,
        })
    }
}

pub(super) struct Header {
    pub(super) separator: Option<u8>,
    pub(super) row: u64,
    pub(super) cells: StringRecord,
    columns: Vec<Option<Column>>,
}

impl Header {
    /// The first row that names the most of the columns that matter.
    fn likeliest(sheet: &Sheet) -> Option<Self> {
        let candidates = sheet.rows.iter().take(MAX_ROWS_ABOVE + 1).map(|(row, cells)| Self {
            separator: sheet.separator,
            row: *row,
            cells: cells.clone(),
            columns: cells.iter().map(Column::headed).collect(),
        });
        candidates.min_by_key(Self::shortcomings)
    }

    fn shortcomings(&self) -> (usize, bool, u64) {
        (self.missing().len(), self.position(Column::Id).is_none(), self.row)
    }

    pub(super) fn misfit(sheet: &Sheet) -> impl Ord + use<> {
        Self::likeliest(sheet).map_or((usize::MAX, true, 0), |header| header.shortcomings())
    }

    pub(super) fn find(sheet: &Sheet) -> Result<Self, Refusal> {
        let Some(header) =
            Self::likeliest(sheet).filter(|header| header.columns.iter().any(Option::is_some))
        else {
            let detail = "no header was found: a row must name the columns id, name and value";
            return Err(Code::InvalidPriceList.because(detail));
        };
        header.check_is_in_reais(sheet)?;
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

    /// A value column that says reais settles it. Otherwise no title or heading may say anything else,
    /// except that of a further column beside the values.
    fn check_is_in_reais(&self, sheet: &Sheet) -> Result<(), Refusal> {
        let values = self.position(Column::Value);
        if values.is_some_and(|at| currency::names_reais(&self.cells[at])) {
            return Ok(());
        }
        let telling = sheet
            .rows
            .iter()
            .take_while(|(row, _)| *row < self.row || (*row == self.row && values.is_none()));
        let mut cells = telling.flat_map(|(row, cells)| cells.iter().map(move |cell| (row, cell)));
        match cells.find(|(_, cell)| currency::names_another(cell)) {
        Some((row, cell)) => Err(Code::InvalidPriceList.because(format!("row {row}: {} names another currency; values must be in reais, under a heading such as \"Price (BRL)\"", quoted(cell)))),
        None => Ok(()),
    }
    }

    /// A separator in a name or an amount shifts the cells after it, so that `1,Axe,12,50` would load
    /// as R$12.00. That shows as a cell without a heading, or as one cell too many after the value.
    pub(super) fn check_not_shifted(&self, cells: &StringRecord) -> Result<(), Refusal> {
        let Some(separator) = self.separator.map(char::from) else { return Ok(()) };
        let advice = format!("put a name or value that holds {separator:?} in quotes");
        let headed = Vec::from_iter(&self.cells)
            .iter()
            .rposition(|cell| !cell.is_empty())
            .map_or(0, |last| last + 1);
        if let Some((index, cell)) =
            cells.iter().enumerate().skip(headed).find(|(_, cell)| !cell.is_empty())
        {
            return Err(Refusal::in_column(
                &(index + 1).to_string(),
                FieldRule::Unknown,
                format!("{} has no heading; {advice}", quoted(cell)),
            ));
        }
        let after_value = self.position(Column::Value).and_then(|at| cells.get(at + 1));
        if cells.len() > self.cells.len() && after_value.is_some_and(|cell| !cell.is_empty()) {
            return Err(Refusal::in_column(
                &cells.len().to_string(),
                FieldRule::Unknown,
                format!("the row has more cells than the header; {advice}"),
            ));
        }
        Ok(())
    }

    fn missing(&self) -> Vec<&'static str> {
        let required = Column::REQUIRED.into_iter();
        required
            .filter(|(column, _)| self.position(*column).is_none())
            .map(|(_, name)| name)
            .collect()
    }

    pub(super) fn ignored_columns(&self) -> Vec<String> {
        let headings = self.cells.iter().zip(&self.columns);
        let ignored = headings.filter(|(heading, column)| column.is_none() && !heading.is_empty());
        ignored.map(|(heading, _)| quoted(heading)).collect()
    }

    pub(super) fn position(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|found| *found == Some(column))
    }

    pub(super) fn cell<'a>(&self, cells: &'a StringRecord, column: Column) -> Option<&'a str> {
        cells.get(self.position(column)?).filter(|cell| !cell.is_empty())
    }

    pub(super) fn problem(&self, column: Column, rule: FieldRule, problem: &str) -> Refusal {
        let heading = self.position(column).map_or("", |index| &self.cells[index]);
        Refusal::in_column(heading, rule, problem)
    }

    pub(super) fn optional<T>(
        &self,
        cells: &StringRecord,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Refusal> {
        self.cell(cells, column)
            .map(parse)
            .transpose()
            .map_err(|problem| self.problem(column, FieldRule::Format, &problem))
    }

    pub(super) fn required<T>(
        &self,
        cells: &StringRecord,
        column: Column,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<T, Refusal> {
        self.optional(cells, column, parse)?
            .ok_or_else(|| self.problem(column, FieldRule::Required, "is empty"))
    }
}
