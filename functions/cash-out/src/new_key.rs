//! Telling a player of a cash-out to a key that they have not used, in case it is not theirs.

use forja_api::App;
use forja_core::refusal::Code;
use forja_mail::Mailer;
use forja_store::{Action, Error, Rule, paging::Paging};
use mechanic_cash_out::{
    CASH_OUTS_OF, CashOutFacts, pix_key,
    row::{CashOut, CashOutStatus},
};

const CASH_OUTS_LOOKED_BACK: usize = 50;
const SUBJECT: &str = "Saque para uma nova chave Pix / A cash-out to a new Pix key";

/// Before the commit, so that a request whose e-mail failed is not left standing unannounced.
pub async fn announce(
    app: &App,
    action: &Action,
    request: Rule<'_, CashOutFacts>,
    typed_key: &str,
) -> Result<(), Error> {
    // A stack without mail sends none, and the rule refuses a bad key.
    let (Ok(mailer), Ok(key)) = (Mailer::of(app), pix_key::normal(typed_key)) else {
        return Ok(());
    };
    let (player, entry_id) = (action.request.player, action.request.entry_id);
    let earlier = app
        .read_page::<CashOut>(
            CASH_OUTS_OF.of(player).descending(),
            &Paging::first(CASH_OUTS_LOOKED_BACK),
        )
        .await?;
    let mut standing = earlier
        .items()
        .filter(|earlier| earlier.status.is_open() || earlier.status == CashOutStatus::Paid);
    let is_known = standing.any(|earlier| {
        earlier.pix_key.as_deref().and_then(|key| pix_key::normal(key).ok()).as_ref() == Some(&key)
    });
    if is_known || app.entry(entry_id).await?.is_some() {
        return Ok(());
    }
    let amount =
        app.commit(Action { dry_run: true, ..action.clone() }, request).await?.facts.amount;
    let (ending, url) = (&key[key.len().saturating_sub(4)..], &app.settings().web_url);
    let text = format!(
        "Foi pedido um saque de {amount} para uma chave Pix nova, que termina em {ending}. Se não foi você, cancele-o e troque sua senha.\n\
         A cash-out of {amount} was requested to a new Pix key, which ends in {ending}. If it was not you, cancel it and change your password.\n\n{url}\n"
    );
    let profile = app.profile(player).await?.value;
    let email = profile.email().ok_or_else(|| {
        Code::EmailNotConfirmed
            .because("link an e-mail address first, so that you can be told of a new Pix key")
    })?;
    mailer.send(email, SUBJECT, &text).await
}
