//! `forja log watch`, beside an operator who holds the key.

use std::{fs, path::Path};

use forja::dev::{DEMO_EMAIL, DEMO_PASSWORD};
use forja_keys::{Key, Purpose};
use forja_tests::{DevServer, User, block_on, each, forja};
use serde_json::json;
use tempfile::TempDir;

use super::{checkpoint_of, key_of, receipt, upgrade, verify};
use crate::{
    restore::{back_up, restore},
    text,
};

fn watch(server: &DevServer, folder: &Path, more: &[&str]) -> (i32, String) {
    let state = folder.join("watch.json");
    forja(
        &[
            &[
                "log",
                "watch",
                "--once",
                "--url",
                &server.api.url,
                "--state",
                state.to_str().unwrap(),
            ],
            more,
        ]
        .concat(),
        &[],
    )
}

async fn demo(server: &DevServer) -> User {
    server.api.log_in(DEMO_EMAIL, DEMO_PASSWORD).await
}

#[test]
fn a_forked_log_fails_the_watch_with_both_signed_checkpoints() {
    let [live, watcher] = [(); 2].map(|()| TempDir::new().unwrap());
    block_on(async {
        let first = DevServer::start(live.path());
        assert!(watch(&first, watcher.path(), &[]).1.contains(&key_of(&first.api).await));
        let (honest, copy) = back_up(first, &live);
        upgrade(&demo(&honest).await).await;
        let (kept, checkpoint) = checkpoint_of(&honest.api).await;
        let grown = format!("{} has {} entries\n", checkpoint.origin, checkpoint.tree.size);
        assert_eq!(watch(&honest, watcher.path(), &[]), (0, grown));

        // The copy is served without `forja restore`: shorter, then as long, then longer.
        let forked = DevServer::start(copy.path());
        let player = demo(&forked).await;
        for fault in ["SHRUNK or FORKED", "has FORKED", "has FORKED"] {
            let (code, said) = watch(&forked, watcher.path(), &[]);
            assert!(code == 1 && said.contains(fault), "{said}");
            assert!(
                said.contains(&kept) && said.contains(&checkpoint_of(&forked.api).await.0),
                "{said}"
            );
            upgrade(&player).await;
        }
        assert!(watch(&honest, watcher.path(), &[]).1.contains("still has its"));

        let elsewhere = TempDir::new().unwrap();
        let (code, said) = watch(&DevServer::start(elsewhere.path()), watcher.path(), &[]);
        assert!(code == 1 && said.contains("does not verify with the key"), "{said}");
    });
}

#[test]
fn a_restore_begins_an_origin_that_names_the_old_checkpoint_and_tells_every_reader() {
    let [live, watcher] = [(); 2].map(|()| TempDir::new().unwrap());
    block_on(async {
        let server = DevServer::start(live.path());
        let new_key = json!({ "name": "analytics", "scopes": ["events"], "reason": "a test" });
        let feed_key =
            server.api.admin().await.post("/api/admin/keys", new_key).await.ok()["key"].take();
        let (old_key, kept) = (key_of(&server.api).await, upgrade(&demo(&server).await).await);
        let at_the_backup = checkpoint_of(&server.api).await.1.tree.size;
        let (server, backup) = back_up(server, &live);
        let player = demo(&server).await;
        let undone = receipt(&player, &upgrade(&player).await).await;
        let cursor = server.api.with_token(text(&feed_key)).get("/api/server/events").await.ok()["nextCursor"].take();
        let (last, old) = checkpoint_of(&server.api).await;
        assert_eq!(watch(&server, watcher.path(), &[]).0, 0);
        drop(server);

        for _ in 0..2 {
            restore(&backup, Some(&live));
        }
        let server = DevServer::start(backup.path());
        let origins = server.api.get("/api/log/origins").await.ok()["origins"].take();
        let new = checkpoint_of(&server.api).await.1.origin;
        assert_eq!(each(&origins, "origin"), [json!(old.origin), json!(new)]);
        assert_eq!(origins[1]["previousCheckpoint"], last);

        let (code, said) = watch(&server, watcher.path(), &[]);
        let statement = [
            format!("tree {at_the_backup} "),
            format!("previous {} {} ", old.origin, old.tree.size),
        ];
        assert!(
            code == 1 && said.contains(&last) && statement.iter().all(|line| said.contains(line)),
            "{said}"
        );
        assert_eq!(watch(&server, watcher.path(), &["--accept-origin", &new]).0, 0);
        assert_eq!(watch(&server, watcher.path(), &[]).0, 0);

        for saved in [undone, receipt(&demo(&server).await, &kept).await] {
            assert_eq!(verify(&saved, &["--key", &old_key]).0, 0);
        }
        let feed = server.api.with_token(text(&feed_key));
        let page = feed.get(&format!("/api/server/events?cursor={}", text(&cursor))).await.ok();
        assert_eq!(page["undoneFrom"], at_the_backup);
        let next = feed
            .get(&format!("/api/server/events?cursor={}", text(&page["nextCursor"])))
            .await
            .ok();
        assert_eq!(next["undoneFrom"], json!(null));
        assert_eq!(server.api.get("/_dev/audit").await.ok()["problems"], json!([]));
    });
}

#[test]
fn a_new_version_of_the_key_begins_an_origin_over_the_same_tree() {
    let folder = TempDir::new().unwrap();
    block_on(async {
        let server = DevServer::start(folder.path());
        let id = upgrade(&demo(&server).await).await;
        let (old_key, before) = (key_of(&server.api).await, checkpoint_of(&server.api).await.1);
        drop(server);
        let file = folder.path().join("log.key");
        fs::write(&file, Key::raised(Purpose::Log, &fs::read_to_string(&file).unwrap()).unwrap())
            .unwrap();

        let server = DevServer::start(folder.path());
        let (after, saved) =
            (checkpoint_of(&server.api).await.1, receipt(&demo(&server).await, &id).await);
        assert!(after.tree == before.tree && after.origin != before.origin);
        assert_eq!(
            [old_key, key_of(&server.api).await].map(|key| verify(&saved, &["--key", &key]).0),
            [1, 0]
        );
    });
}
