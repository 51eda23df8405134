//! Each parser that reads what a stranger or a file can send. None may panic, overflow or hang,
//! whatever the bytes.

use std::{
    fmt::Debug,
    fs,
    io::{Cursor, Read, Write},
    path::Path,
    sync::{Arc, LazyLock},
};

use axum::{body::Bytes, http::Response};
use forja_account::{import, oidc::Providers};
use forja_ads::admob::AdMob;
use forja_api::{extract::FromBody, page::Page};
use forja_core::{
    catalog::price_list::PriceList,
    content::{ContentFile, Edition},
    gift::Gift,
    ids::{PlayerId, Sha256Hash},
    inventory::DeliveryId,
    item::{ItemId, Quality},
    kinds::GRANT,
    ledger::{Account, Actor, Asset, Entry, Movement},
    money::Currency,
    parts::{Board, Stored},
    receipt::{Commitment, Receipt, receipt_text},
    report::Month,
    text,
    time::Timestamp,
};
use forja_game::GAME;
use forja_https::Http;
use forja_keys::{Key, Purpose};
use forja_mercadopago::{Settings, signature, wire};
use forja_passwords::password::check_foreign_hash;
use forja_store::row::{decode_body, encode_body};
use forja_tlog::{Checkpoint, Signer, TilePath, Tree, Verifier};
use futures::FutureExt;
use mechanic_idle::import::ImportedHero;
use mechanic_market::settlement::Payment;
use mechanic_slot::book::{BookLog, Replay};
use serde_json::{Value, json};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

pub struct Parser {
    pub name: &'static str,
    /// Says whether the bytes were accepted.
    pub parse: fn(&[u8]) -> bool,
    /// Inputs that it accepts, for the fuzzer to start from.
    pub examples: fn() -> Vec<Vec<u8>>,
}

fn texts(examples: &[&str]) -> Vec<Vec<u8>> {
    examples.iter().map(|example| example.as_bytes().to_vec()).collect()
}

pub const PARSERS: &[Parser] = &[
    Parser {
        name: "price-list",
        parse: price_list,
        examples: || {
            texts(&[
                "id,name,value\n1,Axe,12.50\n",
                "Title\n\nID;Nome;Preço;Quality;Upgradable;Gold\r\nb;\"A; b\";R$ 1.234,56;rare;sim;7\r\n",
            ])
        },
    },
    Parser { name: "workbook", parse: workbook, examples: || vec![part_of_the_workbook(SHEET)] },
    Parser { name: "content", parse: content, examples: content_examples },
    Parser {
        name: "accounts",
        parse: accounts,
        examples: || {
            texts(&[
                r#"{"externalId":7,"email":"a@b.c","banned":null,"wallet":{"gold":12.0},"items":[{"itemId":"axe","quantity":2}],"heroes":[{"vocation":"knight"}],"premiumUntil":"2027-01-01T00:00:00Z"}"#,
                "$2b$04$abcdefghijklmnopqrstuuAbcdefghijklmnopqrstuvwxyzAbcde",
                "$argon2id$v=19$m=8,t=1,p=1$c29tZXNhbHQ$AAAAAAAAAAAAAAAAAAAAAA",
                "google:1.apps,studio-2:game@https://id.example.com/a",
            ])
        },
    },
    Parser { name: "proof", parse: proof, examples: released_proofs },
    Parser { name: "log", parse: log, examples: log_examples },
    Parser { name: "row", parse: row, examples: || vec![encode_body(&an_entry())] },
    Parser {
        name: "mercado-pago",
        parse: mercado_pago,
        examples: || {
            texts(&[
                r#"{"id":"5","status":"approved","transaction_amount":10.5,"transaction_amount_refunded":0,"fee_details":[{"type":"application_fee","amount":1.05}],"collector_id":7,"cause":[{"code":2}]}"#,
            ])
        },
    },
    Parser {
        name: "signatures",
        parse: signatures,
        examples: || {
            texts(&["ts=1,v1=00ff", "ad_unit=1&custom_data=a%2Db&signature=AAAA&key_id=1"])
        },
    },
    Parser {
        name: "request",
        parse: request,
        examples: || {
            texts(&[
                r#"{"gold":1,"items":[{"itemId":7,"qualityIndex":3}]}"#,
                r#"{"limit":3,"cursor":"MTI"}"#,
                "2027-01",
                "12-3",
                "1:00000000000000000000000000000000000000000000000000000000000000ff",
            ])
        },
    },
];

fn price_list(bytes: &[u8]) -> bool {
    let Ok(list) = PriceList::read(bytes, None) else {
        return PriceList::read(bytes, Some("windows-1252")).is_ok();
    };
    let id = "x".parse().unwrap();
    for row in &list.rows {
        if let Ok(item) = row.item(&id, None, false) {
            // What was read comes out the same when it is written plainly and read again.
            let plain = format!("id,name,value\nx,x,{}\n", item.value_cents);
            let again = PriceList::read(plain.as_bytes(), None).unwrap().rows[0]
                .item(&id, None, false)
                .unwrap();
            assert_eq!(again.value_cents, item.value_cents);
        }
    }
    true
}

const WORKBOOK: &[u8] = include_bytes!("../../files/prices.xlsx");
const SHEET: &str = "xl/worksheets/sheet1.xml";

fn part_of_the_workbook(name: &str) -> Vec<u8> {
    let (mut archive, mut part) = (ZipArchive::new(Cursor::new(WORKBOOK)).unwrap(), Vec::new());
    archive.by_name(name).unwrap().read_to_end(&mut part).unwrap();
    part
}

/// The bytes are a sheet, which is packed here, since a fuzzer would never get past a checksum.
fn workbook(sheet: &[u8]) -> bool {
    let mut sample = ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels"] {
        packed.raw_copy_file(sample.by_name(name).unwrap()).unwrap();
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    packed.start_file(SHEET, stored).unwrap();
    packed.write_all(sheet).unwrap();
    price_list(&packed.finish().unwrap().into_inner())
}

/// As JSON or as a file, with the validation, the warnings and the events that follow.
fn content(bytes: &[u8]) -> bool {
    let as_json = serde_json::from_slice::<ContentFile>(bytes)
        .ok()
        .and_then(|file| Some(ContentFile { rules: GAME.open(file.rules).ok()?, ..file }));
    let file = as_json.or_else(|| GAME.read_content(str::from_utf8(bytes).ok()?).ok());
    file.and_then(|file| Edition::first(file).ok()).map(|edition| edition.stretches()).is_some()
}

fn content_examples() -> Vec<Vec<u8>> {
    let mut starter = json!(GAME.starter_content().unwrap());
    starter["rules"]["events"] = json!({ "a": {
        "name": "A festival",
        "startsAt": "2027-01-01T00:00:00Z",
        "endsAt": "2027-01-02T00:00:00Z",
        "changes": { "monsters": { "lobo": { "xp": 9 } } },
    } });
    texts(&[&starter.to_string(), include_str!("../../../examples/mining/content.toml")])
}

/// An imported player, an imported password hash, and the setting that names OpenID providers.
fn accounts(bytes: &[u8]) -> bool {
    let written = String::from_utf8_lossy(bytes);
    let player = serde_json::from_slice::<Value>(bytes);
    player.is_ok_and(|mut player| import::Line::read(&mut player).is_ok())
        | check_foreign_hash(&written).is_ok()
        | Providers::parse(&written, false).is_ok()
}

fn released_proofs() -> Vec<Vec<u8>> {
    let releases = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../releases")).unwrap();
    let files =
        releases.flat_map(|release| fs::read_dir(release.unwrap().path().join("proofs")).unwrap());
    files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
}

fn proof(bytes: &[u8]) -> bool {
    let Ok(document) = serde_json::from_slice::<Value>(bytes) else { return false };
    let described = match serde_json::from_slice::<BookLog>(bytes) {
        Ok(log) => Replay::begin(&log)
            .and_then(|mut book| book.read(&log).and_then(|()| book.finish()))
            .ok()
            .map(|book| book.to_string()),
        Err(_) => GAME.verify(&document).ok().map(|(_, story)| story),
    };
    described.is_some()
}

fn an_entry() -> Entry {
    let hash = &Sha256Hash::of("an entry");
    Entry {
        id: hash.into(),
        transaction: hash.into(),
        player: hash.into(),
        sequence: 1,
        at: Timestamp::default(),
        actor: Actor::System,
        request: hash.into(),
        content_version: *hash,
        movements: vec![Movement {
            bound: 0,
            from: Account::Mint,
            to: Account::Player,
            asset: Asset::Currency(Currency::Gold, 5),
        }],
        facts: GRANT.of(&(1, 0)).untyped(),
        roll: None,
        events: Vec::new(),
    }
}

fn row(bytes: &[u8]) -> bool {
    fn holds<T: Stored + PartialEq + Debug>(bytes: &[u8]) -> bool {
        decode_body::<T>(bytes)
            .inspect(|value| assert_eq!(decode_body(&encode_body(value)).as_ref(), Ok(value)))
            .is_ok()
    }
    holds::<Entry>(bytes) | holds::<Board>(bytes)
}

fn mercado_pago(bytes: &[u8]) -> bool {
    wire::failure(400, None, bytes).to_string();
    drop(Settings::parse(&String::from_utf8_lossy(bytes)));
    serde_json::from_slice::<wire::PaymentReply>(bytes).map(Payment::from).is_ok()
}

/// Nothing that a fuzzer makes up is signed.
fn signatures(bytes: &[u8]) -> bool {
    static WITH_KEYS: LazyLock<(AdMob, Http)> = LazyLock::new(|| {
        let keys = |_| {
            async { Ok(Response::new(r#"{"keys":[{"keyId":1,"base64":"AAAA"}]}"#).into()) }.boxed()
        };
        (AdMob::new("http://keys.invalid", "1"), Http::new().unwrap().answered_by(Arc::new(keys)))
    });
    let (Ok(written), (admob, http)) = (str::from_utf8(bytes), &*WITH_KEYS) else { return false };
    assert!(!signature::is_valid("secret", written, Some(written), Some(written)));
    assert!(admob.verify(http, written, Timestamp::FOREVER).now_or_never().unwrap().is_err());
    true
}

/// Bodies, cursors, and the short texts in paths, queries and keys.
fn request(bytes: &[u8]) -> bool {
    let (body, written) = (|| Bytes::copy_from_slice(bytes), String::from_utf8_lossy(bytes));
    if let Ok(line) = text::line(&written, 64) {
        assert_eq!(text::line(&line, 64), Ok(line));
    }
    [
        Gift::from_body(body()).is_ok(),
        ImportedHero::from_body(body()).is_ok(),
        Page::from_body(body())
            .is_ok_and(|(page, _)| page.paging().is_ok() | page.numbers(50).is_ok()),
        written.parse::<Month>().is_ok_and(|month| month.start() <= month.end()),
        written.parse::<DeliveryId>().is_ok(),
        written.parse::<PlayerId>().is_ok(),
        written.parse::<ItemId>().is_ok(),
        written.parse::<Quality>().is_ok(),
        Key::raised(Purpose::Seeds, &written).is_ok(),
    ]
    .contains(&true)
}

#[test]
fn each_parser_accepts_its_examples() {
    for parser in PARSERS {
        let examples = (parser.examples)();
        assert!(
            !examples.is_empty() && examples.iter().all(|example| (parser.parse)(example)),
            "{}",
            parser.name
        );
    }
}

static SIGNER: LazyLock<Signer> = LazyLock::new(|| Signer::new("forja/0", &[1; 32]).unwrap());

/// The text is also signed, since a fuzzer would never get past a signature.
fn log(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let accepted = [
        SIGNER.verifier().open(&text).is_ok(),
        Checkpoint::open(&SIGNER.sign(&text), SIGNER.verifier()).is_ok(),
        text.parse::<Verifier>().is_ok(),
        text.parse::<TilePath>().is_ok(),
        Receipt::read(&text).is_some(),
        Commitment::read(&text).is_some(),
    ];
    accepted.contains(&true)
}

fn log_examples() -> Vec<Vec<u8>> {
    let checkpoint = Checkpoint { origin: "forja/0".to_owned(), tree: Tree::empty() }.to_string();
    let receipt = receipt_text(&an_entry(), Sha256Hash([0; 32]));
    texts(&[
        &SIGNER.sign(&receipt),
        &receipt,
        &checkpoint,
        &SIGNER.verifier().to_string(),
        "entries/x001/234.p/5",
    ])
}
