//! Sending e-mail, through SES.

use aws_sdk_sesv2::{
    Client,
    error::ProvideErrorMetadata,
    types::{Body, Content, Destination, EmailContent, Message},
};
use forja_context::{Context, MailSettings};
use forja_store::Error;

pub struct Mailer {
    client: Client,
    from: String,
}

impl Mailer {
    pub fn of(app: &Context) -> Result<Self, Error> {
        let MailSettings { aws, from } =
            app.part(|| Err(Error::NotSetUp("give the stack a MailFrom address")))?;
        Ok(Self { client: app.part(|| Ok(Client::new(&aws)))?, from })
    }

    pub async fn send(&self, to: &str, subject: &str, text: &str) -> Result<(), Error> {
        let content = |text: &str| Content::builder().data(text).charset("UTF-8").build().ok();
        let message = Message::builder()
            .set_subject(content(subject))
            .body(Body::builder().set_text(content(text)).build());
        let call = self
            .client
            .send_email()
            .from_email_address(&self.from)
            .destination(Destination::builder().to_addresses(to).build())
            .content(EmailContent::builder().simple(message.build()).build());
        // Only the code: SES quotes the address in its messages.
        call.send().await.map(drop).map_err(|error| {
            let cause = format!("SES: {}", error.code().unwrap_or("no answer"));
            // An alarm counts these lines, since most callers go on without the mail.
            tracing::error!(code = "MAIL_FAILED", cause, "an e-mail was not sent");
            Error::Unavailable(cause)
        })
    }
}
