//! The one way in which any edit of the content is published: whole or not at all.

use axum::{Json, http::StatusCode};
use forja_api::{App, Asking, Command, Problem, auth::Staff, status_of};
use forja_core::{
    content::{Edition, Publication, Raises},
    draft::Draft,
    ids::{EntryId, PlayerId},
    kinds::{PUBLICATION, PUBLICATION_REQUEST},
    money::Cents,
    player::Role,
    refusal::{Code, Refusal},
    warning::SECOND_PERSON,
};
use forja_store::{
    Error,
    approvals::Asked,
    content::{Current, Staged},
    row::Write,
    until_uncontended,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Publishing {
    /// Why, for the staff log.
    reason: Option<String>,
    /// Validate and show the changes, and publish nothing.
    dry_run: Option<bool>,
    /// The revision that I was looking at. It is refused if it would alter anything published since.
    pub base_revision: Option<u64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PublicationReply {
    #[serde(flatten)]
    publication: Publication,
    /// Set, with status 202, when nothing is published until a second person approves.
    approval_id: Option<EntryId>,
}

pub type Published = Result<(StatusCode, Json<PublicationReply>), Problem>;
pub type Edit<'a> = &'a (dyn Fn(&mut Edition) -> Result<(), Refusal> + Sync);

/// An edit that has been applied to the current content, and is valid.
pub struct Proposal {
    pub publication: Publication,
    raises: Raises,
    /// `None` when it changes nothing.
    staged: Option<Staged>,
}

impl Proposal {
    /// `edit` gets the current content, and a copy to change.
    pub async fn of(
        app: &App,
        current: &Current,
        unaided: Option<&Edition>,
        edit: impl Fn(&Edition, &mut Edition) -> Result<(), Refusal>,
    ) -> Result<Result<Self, Refusal>, Error> {
        let before = app.read(&current.edited, Edition::of).await?;
        let mut after = before.clone();
        Ok(edit(&before, &mut after).and_then(|()| after.review(&before)).map(|review| {
            let staged = (!review.changes_nothing()).then(|| Staged::replacing(&before, &after));
            let publication = Publication {
                version: staged
                    .as_ref()
                    .map_or(current.edited.content.version, |staged| staged.version),
                review,
                base_revision: Some(current.revision()),
                revision: Some(current.revision() + u64::from(staged.is_some())),
            };
            Self {
                publication,
                raises: Raises::between(unaided.unwrap_or(&before), &before, &after),
                staged,
            }
        }))
    }

    /// Stores the new version, and returns the writes that would make it current.
    pub async fn upload(
        &mut self,
        app: &App,
        current: &Current,
        author: PlayerId,
    ) -> Result<Vec<Write>, Error> {
        match self.staged.take() {
            Some(staged) => app.upload(staged, current, author).await,
            None => Ok(Vec::new()),
        }
    }

    /// As it stands for as long as it is not published.
    fn unpublished(&self) -> Publication {
        Publication { revision: self.publication.base_revision, ..self.publication.clone() }
    }
}

/// Prices, fees and the starter kit are real money, and could mint credits without a second person.
fn check_rights(role: Role, before: &Edition, after: &Edition) -> Result<(), Refusal> {
    match before.rules.owners_field_unlike(&after.rules).filter(|_| role != Role::Owner) {
        Some(field) => Err(Code::WrongRole.because(format!("only an owner changes {field}"))),
        None => Ok(()),
    }
}

/// `None` if there is no such revision.
pub async fn edition_at(app: &App, number: u64) -> Result<Option<Edition>, Error> {
    match app.revisions(number..=number).await?.pop() {
        Some(revision) => app.edition(revision.version).await.map(Some),
        None => Ok(None),
    }
}

async fn propose(
    app: &App,
    current: &Current,
    &Staff { id: author, role, .. }: &Staff,
    base_revision: Option<u64>,
    edit: Edit<'_>,
) -> Result<Result<Proposal, Refusal>, Error> {
    let mut base = None;
    if let Some(number) = base_revision.filter(|number| *number != current.revision()) {
        base = edition_at(app, number).await?;
        if base.is_none() {
            let detail = format!(
                "baseRevision: there is no revision {number}; for content from another backend, give this one's, {}",
                current.revision()
            );
            return Ok(Err(Code::ContentChanged.because(detail)));
        }
    }
    let checked_edit = |before: &Edition, after: &mut Edition| {
        edit(after)?;
        after.tidy();
        base.iter().try_for_each(|base| after.check_keeps_work_since(base, before))?;
        check_rights(role, before, after)
    };
    let unaided =
        if role == Role::Owner { None } else { app.edition_before_run_of(author, current).await? };
    Proposal::of(app, current, unaided.as_ref(), checked_edit).await
}

fn asking(publication: Publication, worth: Cents) -> Asking {
    let facts = PUBLICATION_REQUEST.of(&publication).untyped();
    Asking { asked: Asked::Publication(publication), worth, facts, changes: Vec::new() }
}

/// Applies `edit` to the newest content, and again if somebody else publishes meanwhile.
pub async fn publish<T: Sync>(
    command: &Command<T, Staff>,
    options: &Publishing,
    edit: Edit<'_>,
) -> Published {
    let (app, &Staff { id: author, role, .. }) = (&command.app, &command.sender);
    let action = command.action_on_the_game(options.reason.as_deref())?;
    if options.dry_run == Some(true) {
        let current = app.reread_head().await?;
        let proposal =
            propose(app, &current, &command.sender, options.base_revision, edit).await??;
        let (mut publication, has_a_threshold) =
            (proposal.unpublished(), current.switches().approval_above_cents.is_some());
        let raise = proposal.raises.first.filter(|_| role != Role::Owner && has_a_threshold);
        if let Some(raise) = raise {
            publication.review.warn(SECOND_PERSON.about(raise));
        }
        return Ok((StatusCode::OK, Json(PublicationReply { publication, approval_id: None })));
    }
    let attempt = || async {
        let current = app.reread_head().await?;
        let mut proposal =
            match propose(app, &current, &command.sender, options.base_revision, edit).await? {
                Ok(proposal) => proposal,
                // A refusal goes through the commit too, where a repeated request finds its first result.
                Err(refusal) => {
                    return Ok(app
                        .commit::<()>(action.clone(), &|_| Err(refusal.clone().into()))
                        .await?
                        .entry);
                }
            };
        let writes = proposal.upload(app, &current, author).await?;
        let rule = |draft: &mut Draft<'_>| {
            if role != Role::Owner {
                draft.declare_worth(proposal.raises.worth);
                proposal.raises.first.iter().for_each(|raise| draft.demand_second_person(raise));
            }
            Ok(PUBLICATION.of(&proposal.publication).untyped())
        };
        command
            .commit_or_ask(
                action.clone().with(writes),
                &rule,
                asking(proposal.unpublished(), proposal.raises.worth),
            )
            .await
    };
    let entry = until_uncontended(attempt).await?;
    let (status, approval_id) = status_of(&entry, &PUBLICATION_REQUEST);
    let publication = app.game().read(&entry.facts).map_err(Error::from)?;
    Ok((status, Json(PublicationReply { publication, approval_id })))
}
