use axum::{Json, extract::State};
use forja_api::{App, Command, Problem, Reply, auth::Staff, extract::PathId};
use forja_core::{account, ids::PlayerId, player::Role, refusal::Refusal};
use forja_store::{Error, identities::Identity, staff::membership};
use futures::future::try_join_all;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffMember {
    player_id: PlayerId,
    display_name: String,
    email: String,
    role: Role,
    second_factor: bool,
}

async fn member(app: &App, player_id: PlayerId) -> Result<StaffMember, Error> {
    let (player, profile) = (app.player(player_id).await?, app.profile(player_id).await?.value);
    Ok(StaffMember {
        player_id,
        display_name: profile.display_name,
        email: profile.email,
        role: player.role,
        second_factor: player.second_factor,
    })
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffList {
    staff: Vec<StaffMember>,
}

/// List the staff
#[utoipa::path(get, path = "/api/admin/staff", tag = "Staff",
    responses((status = OK, body = StaffList)))]
pub async fn list_staff(State(app): State<App>) -> Reply<StaffList> {
    Ok(Json(StaffList {
        staff: try_join_all(app.staff_members().await?.into_iter().map(|id| member(&app, id)))
            .await?,
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RoleChange {
    reason: String,
    role: Role,
}

/// Set another account's role
///
/// It acts at once. `player` takes staff rights away.
#[utoipa::path(put, path = "/api/admin/staff/{id}", tag = "Staff", params(("id" = String, Path)),
    request_body = RoleChange, responses((status = OK, body = StaffMember)))]
pub async fn set_role(
    PathId(id): PathId<PlayerId>,
    command: Command<RoleChange, Staff>,
) -> Reply<StaffMember> {
    let (app, role) = (&command.app, command.body.role);
    // An erased account has no profile, and cannot be given a role.
    let profile = app.profile(id).await?.value;
    if role != Role::Player
        && (profile.email().is_none()
            || profile.identities.iter().any(Identity::is_only_for_players))
    {
        return Err(Refusal::invalid("role", "a member of staff needs an account with an e-mail address, which no device secret or server opens").into());
    }
    app.commit(
        command.action_on(id, Some(&command.body.reason))?.with([membership(id, role)]),
        &|draft| account::set_role(draft, app.game(), role),
    )
    .await?;
    member(app, id).await.map(Json).map_err(Problem::after_commit)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SecondFactorRemoval {
    reason: String,
}

/// Remove the second factor of someone who lost it
#[utoipa::path(post, path = "/api/admin/staff/{id}/remove-totp", tag = "Staff",
    params(("id" = String, Path)), request_body = SecondFactorRemoval,
    responses((status = OK, body = StaffMember)))]
pub async fn remove_second_factor(
    PathId(id): PathId<PlayerId>,
    command: Command<SecondFactorRemoval, Staff>,
) -> Reply<StaffMember> {
    command.app.profile(id).await?;
    command
        .app
        .commit(command.action_on(id, Some(&command.body.reason))?, &account::remove_second_factor)
        .await?;
    member(&command.app, id).await.map(Json).map_err(Problem::after_commit)
}
