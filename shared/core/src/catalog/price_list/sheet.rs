//! The cells of a CSV file, or of the first sheet of a workbook.

use std::{
    collections::BTreeMap,
    io,
    io::{Cursor, Read},
};

use calamine::{DataRef, Reader, Xlsx};
use csv::{ReaderBuilder, StringRecord, Trim};
use encoding_rs::{Encoding, UTF_8};

use crate::refusal::{Code, Refusal};

const SEPARATORS: [u8; 4] = *b",;\t|";
const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";
const MAX_UNPACKED_BYTES: u64 = 64 << 20;
const MAX_COLUMNS: usize = 64;
const MAX_CELLS: usize = 4_000_000;

/// One way to read a file. Rows are numbered as a spreadsheet shows them, and none is blank.
pub(super) struct Sheet {
    /// `None` for a workbook.
    pub separator: Option<u8>,
    pub rows: Vec<(u64, StringRecord)>,
}

impl Sheet {
    /// A text file is read with the separator under which its first rows have the lowest `misfit`.
    pub(super) fn read<Misfit: Ord>(
        bytes: &[u8],
        encoding: Option<&str>,
        misfit: impl Fn(&Self) -> Misfit,
    ) -> Result<Self, Refusal> {
        if bytes.starts_with(ZIP) || bytes.starts_with(OLD_EXCEL) {
            let unreadable = |why| {
                Code::InvalidPriceList.because(format!("this workbook cannot be read ({why}); save it as .xlsx or CSV, without a password"))
            };
            return Ok(Self { separator: None, rows: first_sheet(bytes).map_err(unreadable)? });
        }
        let text = decode(bytes, encoding)?;
        let split = |separator, most| Self {
            separator: Some(separator),
            rows: records(&text, separator).take(most).collect(),
        };
        let best = SEPARATORS
            .into_iter()
            .min_by_key(|separator| misfit(&split(*separator, super::header::MAX_ROWS_ABOVE + 1)));
        let sheet = split(best.unwrap_or(b','), usize::MAX);
        match sheet.rows.iter().find(|(_, cells)| cells.iter().any(|cell| cell.contains('\n'))) {
            Some((row, _)) => Err(Code::InvalidPriceList.because(format!("row {row}: a cell runs over several lines; close its quote (\"), or remove the line break"))),
            None => Ok(sheet),
        }
    }
}

fn first_sheet(bytes: &[u8]) -> Result<Vec<(u64, StringRecord)>, Box<dyn std::error::Error>> {
    // Measured by unpacking, since the sizes that a file states can be false.
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes))?, MAX_UNPACKED_BYTES);
    for index in 0..archive.len() {
        let unpacked = io::copy(&mut archive.by_index(index)?.take(room + 1), &mut io::sink())?;
        room = room.checked_sub(unpacked).ok_or("it is over 64 MB unpacked")?;
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let name = workbook.sheet_names().into_iter().next().ok_or("it has no sheet")?;
    // Cell by cell, since one far cell would make a whole range vast.
    let (mut reader, mut rows) =
        (workbook.worksheet_cells_reader(&name)?, BTreeMap::<u64, Vec<String>>::new());
    let (mut cell_count, mut text_room) = (0, MAX_UNPACKED_BYTES);
    while let Some(cell) = reader.next_cell()? {
        let ((row, column), written) = (cell.get_position(), as_typed(cell.get_value()));
        if written.is_empty() {
            continue;
        }
        let (cells, column) = (rows.entry(u64::from(row) + 1).or_default(), column as usize);
        cell_count += (column + 1).saturating_sub(cells.len());
        text_room = text_room.saturating_sub(written.len() as u64);
        if column >= MAX_COLUMNS || cell_count > MAX_CELLS || text_room == 0 {
            return Err(format!(
                "it has over {MAX_COLUMNS} columns, {MAX_CELLS} cells or 64 MB of text"
            )
            .into());
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = written;
    }
    Ok(rows.into_iter().map(|(number, cells)| (number, cells.into())).collect())
}

fn as_typed(cell: &DataRef<'_>) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::String(text) => text.trim().to_owned(),
        DataRef::SharedString(text) => text.trim().to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Bool(yes) => yes.to_string(),
        // Six places drop the noise of binary fractions, and cannot be taken for a group of thousands.
        DataRef::Float(number) => format!("{number:.6}").trim_end_matches(".000000").to_owned(),
        DataRef::Error(error) => error.to_string(),
        _ => "(a date)".to_owned(),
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
