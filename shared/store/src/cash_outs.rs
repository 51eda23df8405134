//! Cash-outs. They change only through [`Store::commit`].

use forja_core::{
    cash_out::CashOut,
    ids::{CashOutId, EntryId, PlayerId},
    market::review::Ruling,
    refusal::{Code, Refusal},
};

use crate::{
    Error, Store,
    key::Key,
    list::{List, Partition},
    paging::{Paged, Paging},
    row::Write,
};

pub(crate) fn cash_out_write(cash_out: &CashOut, read_version: Option<u64>) -> Write {
    let by_age = |list: Partition| list.dated(cash_out.created_at, cash_out.id);
    Write::put(Key::cash_out(cash_out.id), cash_out, read_version)
        .listed(by_age(List::CASH_OUTS.of(cash_out.player_id)))
        .listed(by_age(List::ALL_CASH_OUTS.only()))
        .listed(cash_out.status.is_open().then(|| by_age(List::OPEN_CASH_OUTS.only())))
}

/// Fails its commit with [`Error::Contended`] if the receipt has been used.
pub fn use_receipt(receipt_id: &str, by: EntryId) -> Write {
    Write::create(Key::receipt(receipt_id), &by)
}

#[derive(Clone, Copy, Debug)]
pub enum CashOuts {
    Of(PlayerId),
    Open,
    All,
}

impl Store {
    /// The write that uses up a ruling's receipt, if it has one, or the refusal for its rule to make.
    pub async fn receipt_for(
        &self,
        ruling: &Ruling,
        by: EntryId,
    ) -> Result<Result<Option<Write>, Refusal>, Error> {
        let Some(receipt_id) = ruling.receipt_id() else { return Ok(Ok(None)) };
        Ok(match self.table.get(&Key::receipt(receipt_id)).await? {
            Some(_) => Err(Code::ReceiptUsed.because("receiptId: it has paid something else")),
            None => Ok(Some(use_receipt(receipt_id, by))),
        })
    }

    pub async fn cash_out(&self, id: CashOutId) -> Result<CashOut, Error> {
        Ok(self.table.named("cash-out", &Key::cash_out(id)).await?.value)
    }

    /// Newest first, except the open ones, which are a queue.
    pub async fn cash_outs(
        &self,
        which: CashOuts,
        paging: &Paging,
    ) -> Result<Paged<CashOut>, Error> {
        let range = match which {
            CashOuts::Of(player) => List::CASH_OUTS.of(player).descending(),
            CashOuts::All => List::ALL_CASH_OUTS.only().descending(),
            CashOuts::Open => List::OPEN_CASH_OUTS.only().ascending(),
        };
        self.read_page(range, paging).await
    }
}
