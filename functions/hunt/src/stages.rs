use std::collections::BTreeMap;

use axum::{Json, extract::State};
use forja_api::{App, Reply};
use mechanic_idle::content::{Difficulty, DropTable, IdleContent, Monster, Stage};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedStage {
    id: String,
    #[serde(flatten)]
    stage: Stage,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedDifficulty {
    id: String,
    #[serde(flatten)]
    difficulty: Difficulty,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Stages {
    stages: Vec<ListedStage>,
    difficulties: Vec<ListedDifficulty>,
    monsters: BTreeMap<String, Monster>,
    drop_tables: BTreeMap<String, DropTable>,
}

/// List the stages and difficulties, easiest first
#[utoipa::path(get, path = "/api/stages", tag = "Hunt", security(()),
    responses((status = OK, body = Stages)))]
pub async fn list_stages(State(app): State<App>) -> Reply<Stages> {
    let current = app.current().await?;
    let rules = IdleContent::of(&current.published.content);
    Ok(Json(Stages {
        stages: rules
            .stages_in_order()
            .into_iter()
            .map(|(id, stage)| ListedStage { id: id.clone(), stage: stage.clone() })
            .collect(),
        difficulties: rules
            .difficulties_in_order()
            .into_iter()
            .map(|(id, difficulty)| ListedDifficulty {
                id: id.clone(),
                difficulty: difficulty.clone(),
            })
            .collect(),
        monsters: rules.monsters.clone(),
        drop_tables: rules.drop_tables.clone(),
    }))
}
