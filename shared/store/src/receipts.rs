//! Receipts of money that staff have paid outside Forja. Each can be used once.

use forja_core::{
    ids::EntryId,
    key::Key,
    refusal::{Code, Refusal},
};

use crate::{Error, Store, row::Write};

/// Fails its commit with [`Error::Contended`] if the receipt has been used.
pub fn use_receipt(receipt_id: &str, by: EntryId) -> Write {
    Write::create(Key::receipt(receipt_id), &by)
}

impl Store {
    /// The write that uses up a receipt, if there is one, or the refusal for its rule to make.
    pub async fn receipt_for(
        &self,
        receipt_id: Option<&str>,
        by: EntryId,
    ) -> Result<Result<Option<Write>, Refusal>, Error> {
        let Some(receipt_id) = receipt_id else { return Ok(Ok(None)) };
        Ok(match self.table.get(&Key::receipt(receipt_id)).await? {
            Some(_) => Err(Code::ReceiptUsed.because("receiptId: it has paid something else")),
            None => Ok(Some(use_receipt(receipt_id, by))),
        })
    }
}
