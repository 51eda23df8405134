//! Reading reais as people write them: `12.5`, `R$ 1.234,56`, `1,234.56`.

use crate::{money::Cents, text::quoted};

const MARKS: [char; 2] = ['.', ','];

fn digits_and_marks(written: &str) -> String {
    let compact: String = written.chars().filter(|c| !c.is_whitespace()).collect();
    let compact = compact.to_uppercase();
    let currency = ["R$", "BRL"];
    let bare =
        currency.iter().find_map(|sign| compact.strip_prefix(sign).or(compact.strip_suffix(sign)));
    bare.unwrap_or(&compact).to_owned()
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// The decimal mark that `written` must be using. `1.234` does not tell.
pub(super) fn evident_decimal_mark(written: &str) -> Option<char> {
    let number = digits_and_marks(written);
    let last = number.rfind(MARKS)?;
    let (whole, mark) = (&number[..last], number[last..].chars().next()?);
    if whole.contains(mark) {
        return Some(other(mark));
    }
    let could_be_thousands = number.len() - last == 4
        && (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && !whole.contains(other(mark));
    (!could_be_thousands).then_some(mark)
}

/// `file_mark` is the decimal mark that the file's other values agree on, if they do.
pub(super) fn parse_reais(written: &str, file_mark: Option<char>) -> Result<Cents, String> {
    let refuse = |why: &str| format!("{} {why}", quoted(written));
    let number = digits_and_marks(written);
    if number.starts_with(['-', '−', '(']) {
        return Err(refuse("is negative"));
    }
    let not_an_amount = || refuse("is not an amount in reais, such as 1234.56 or R$ 1.234,56");
    let is_number = number.chars().all(|c| c.is_ascii_digit() || MARKS.contains(&c));
    if !is_number || !number.contains(|c: char| c.is_ascii_digit()) {
        return Err(not_an_amount());
    }
    let mark = match evident_decimal_mark(written).or(file_mark) {
        Some(mark) => mark,
        None if number.contains(MARKS) => {
            return Err(refuse("could be thousands or decimals; write it with two decimals"));
        }
        None => '.',
    };

    let (whole, fraction) = number.split_once(mark).unwrap_or((&number, ""));
    let groups: Vec<_> = whole.split(other(mark)).collect();
    let grouped_in_threes =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    if fraction.contains(MARKS) || (groups.len() > 1 && !grouped_in_threes) {
        return Err(not_an_amount());
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > 2 {
        return Err(refuse("has a fraction of a centavo; write it with two decimals"));
    }
    let cents = format!("{}{fraction:0<2}", groups.concat()).parse::<u64>().ok();
    cents.and_then(|cents| cents.try_into().ok()).ok_or_else(|| refuse("is too large"))
}
