//! The copy of a stack's keys.

use std::fs;

use forja_tests::{LocalAws, block_on};
use tempfile::TempDir;

use crate::text;

const PASSPHRASE: &str = "correct horse battery";

#[test]
fn a_copy_of_the_keys_opens_only_with_its_passphrase_and_never_replaces_a_key() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("keys.age");
    let keys = |aws: &LocalAws, verb: &str, passphrase: &str| {
        aws.forja_with(
            &["keys", verb, file.to_str().unwrap()],
            &[("FORJA_KEYS_PASSPHRASE", passphrase)],
        )
    };
    let refusal = |(code, output): (i32, String)| {
        assert_eq!(code, 1, "{output}");
        output
    };
    block_on(async {
        let (live, other) = (LocalAws::start().await, LocalAws::start().await);
        assert!(refusal(keys(&live, "export", PASSPHRASE)).contains("key is missing"));
        live.set_up().await;
        assert!(refusal(keys(&live, "export", "")).contains("set FORJA_KEYS_PASSPHRASE"));
        assert!(refusal(keys(&live, "export", "short")).contains("at least 12"));
        assert!(!file.exists());

        assert_eq!(keys(&live, "export", PASSPHRASE).0, 0);
        let (sealed, stored) = (fs::read(&file).unwrap(), live.parameters.lock().unwrap().clone());
        assert!(sealed.starts_with(b"age-encryption.org/v1\n-> scrypt "));
        assert!(
            stored
                .values()
                .all(|key| !String::from_utf8_lossy(&sealed).contains(text(&key["Value"])))
        );
        assert!(refusal(keys(&live, "export", PASSPHRASE)).contains("exists"));
        assert!(!live.forja(&["setup"]).1.contains("forja keys export"));

        assert!(
            refusal(keys(&other, "import", "another passphrase")).contains("passphrase is wrong")
        );
        assert!(other.parameters.lock().unwrap().is_empty());
        assert_eq!(keys(&other, "import", PASSPHRASE).0, 0);
        assert_eq!(*other.parameters.lock().unwrap(), stored);

        let mut differing = stored.clone();
        differing.remove("/forja/forja-local/tokens");
        differing.get_mut("/forja/forja-local/totp").unwrap()["Value"] =
            format!("1:{}", "ab".repeat(32)).into();
        other.parameters.lock().unwrap().clone_from(&differing);
        assert!(
            refusal(keys(&other, "import", PASSPHRASE)).contains("already has another totp key")
        );
        assert_eq!(*other.parameters.lock().unwrap(), differing);

        assert_eq!(live.forja(&["restore"]).0, 0);
        assert!(
            live.forja(&["setup"]).1.contains("forja keys export"),
            "the seeds key has changed"
        );
    });
}
