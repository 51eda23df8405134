use forja_game::GAME;
use forja_tabletop::{
    Table,
    proofs::{altered, assert_tamper_evident, proof_of},
};

#[test]
fn an_upgrade_proof_fails_with_any_field_altered() {
    let mut table = Table::new();
    for win in [true, false] {
        let entry = table.upgrade("r50", "r200", win).unwrap();
        let deciding = [
            "/roll",
            "/calculatedRoll",
            "/threshold",
            "/probability",
            "/success",
            "/fromItem/valueCents",
            "/toItem/valueCents",
            "/odds/houseEdge",
        ];
        assert_tamper_evident(&proof_of(&table, &entry), &deciding);
    }
}

#[test]
fn a_proof_with_a_field_removed_or_of_a_later_format_fails() {
    let mut table = Table::new();
    let entry = table.upgrade("r50", "r200", true).unwrap();
    let proof = proof_of(&table, &entry);
    for name in proof.as_object().unwrap().keys() {
        let mut cut = proof.clone();
        cut.as_object_mut().unwrap().remove(name);
        assert!(GAME.verify(&cut).is_err(), "{name}");
    }
    assert_eq!(
        GAME.verify(&altered(&proof, "/format", 1)).unwrap_err(),
        ["format: this proof needs a newer forja"]
    );
}
