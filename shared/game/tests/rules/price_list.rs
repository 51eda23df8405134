use forja_core::{
    catalog::price_list::{KnownIds, PriceList},
    money::Money,
    refusal::Code,
};
use forja_tabletop::{content_of, id, starter};
use serde_json::json;

const CLEAN: &str = "id,name,value\n1,Espada Ação,5.75\n2,\"Faca, a boa\",1234.56\n";

fn read_bytes(bytes: &[u8], encoding: Option<&str>) -> Result<Vec<(String, String, u64)>, String> {
    let list = PriceList::read(bytes, encoding).map_err(|refusal| refusal.detail)?;
    let items = list
        .rows
        .iter()
        .map(|row| row.item(&KnownIds::default().id_for(row).unwrap(), None, false).unwrap());
    Ok(items.map(|item| (item.id.to_string(), item.name, item.value_cents.units())).collect())
}

fn read(text: &str) -> Result<Vec<(String, String, u64)>, String> {
    read_bytes(text.as_bytes(), None)
}

fn cents(values: &[&str]) -> Result<Vec<u64>, String> {
    let rows: Vec<_> =
        values.iter().enumerate().map(|(id, value)| format!("{id};Item;{value}")).collect();
    Ok(read(&format!("id;name;value\n{}", rows.join("\n")))?.into_iter().map(|row| row.2).collect())
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let expected = Ok(vec![
        ("1".into(), "Espada Ação".into(), 575),
        ("2".into(), "Faca, a boa".into(), 123_456),
    ]);
    for text in [
        CLEAN,
        "\u{feff}id;name;value\r\n1;Espada Ação;R$ 5,75\r\n2;Faca, a boa;R$\u{a0}1.234,56\r\n;;\r\n",
        "sep=;\nTabela de preços;;\n\nCódigo;Nome;Preço (R$)\n1;Espada\u{a0}Ação;5,75\n\n2;Faca, a boa;1234,56",
        "VALUE\t Name \tID\tnotes\r5.75\tEspada Ac\u{327}a\u{303}o\t1\tnew\r1,234.56\t Faca, a boa \t2\r",
        "\"id\",\"name\",\"value\",\n\"1\",\"Espada Ação\",\"5,75\",\nid,name,value,\n2,\"Faca, a boa\",\"1.234,56\",\n",
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_bytes(&utf16, None), expected);

    let (latin, ..) = encoding_rs::WINDOWS_1252.encode(CLEAN);
    assert_eq!(read_bytes(&latin, Some("windows-1252")), expected);
    assert!(read_bytes(&latin, None).unwrap_err().starts_with("row 2 is not UTF-8 text"));
}

#[test]
fn amounts_are_exact() {
    let written = [
        "19.99",
        "0,07",
        "1.1",
        "12",
        "1.234.567",
        "1.234,5",
        "r$1,00",
        "3.5000",
        "0.100",
        ",5",
        "7 BRL",
    ];
    assert_eq!(
        cents(&written),
        Ok(vec![1999, 7, 110, 1200, 123_456_700, 123_450, 100, 350, 10, 50, 700])
    );
}

#[test]
fn three_digits_after_a_mark_are_read_by_the_rest_of_the_file_or_refused() {
    assert_eq!(cents(&["1.234", "5,75"]), Ok(vec![123_400, 575]));
    assert_eq!(cents(&["1,234", "5.75"]), Ok(vec![123_400, 575]));
    assert_eq!(cents(&["1.230", "5.75"]), Ok(vec![123, 575]));
    assert!(cents(&["1.234", "5.75"]).unwrap_err().contains("fraction of a centavo"));
    assert!(cents(&["1.234", "5"]).unwrap_err().contains("could be thousands or decimals"));
    assert!(
        cents(&["1.230", "5.75", "5,75"]).unwrap_err().contains("could be thousands or decimals")
    );
}

#[test]
fn a_bad_cell_is_named_by_row_and_column() {
    for (rows, problem) in [
        ("1,Axe,abc", "row 2, column value: \"abc\" is not an amount"),
        ("1,Axe,-5", "row 2, column value: \"-5\" is negative"),
        ("1,Axe,1.2.3", "row 2, column value: \"1.2.3\" is not an amount"),
        ("1,Axe,$5", "row 2, column value: \"$5\" is not an amount"),
        (
            "1,Axe,99999999999999999999",
            "row 2, column value: \"99999999999999999999\" is too large",
        ),
        ("1,Axe,1\r\n\r\n\r\n2,,1", "row 5, column name: is empty"),
        ("1,Axe", "row 2, column value: is empty"),
        ("1,Axe,12,50", "row 2, column 4: \"50\" has no heading"),
        ("1,Axe,1\n1,Bow,2", "row 3, column id: 1 is on row 2 too"),
        ("1.00E+05,Axe,1", "row 2, column id: \"1.00E+05\" looks like a reformatted number"),
        ("1,\"Axe,1\n2,Bow,2", "row 2: a cell runs over several lines"),
        ("", "there are no items"),
    ] {
        let found = read(&format!("id,name,value\n{rows}")).unwrap_err();
        assert!(found.starts_with(problem), "{rows:?} gave {found}");
    }
    assert_eq!(read("id,name\n1,Axe"), Err("row 1: the header has no column value".into()));
    assert_eq!(
        read("id,name,value,price\n1,Axe,1,2"),
        Err("row 1: columns \"value\" and \"price\" mean the same".into())
    );
    assert!(read("1,Axe,5").unwrap_err().starts_with("no header was found"));
    assert!(cents(&["x"; 25]).unwrap_err().ends_with("\nand 5 more"));
}

#[test]
fn a_list_changes_only_what_it_says() {
    let text = "id,name,value,Type,Quality,upgradable,colour\nespada-ferro,Espada,2.00\npedra-deuses,Pedra,30\n\
                a,Arco,1,Main Hand,RARE\nb,Bota,1,,,não";
    let (before, mut after) = (starter(), starter());
    after.apply_price_list(&PriceList::read(text.as_bytes(), None).unwrap(), true).unwrap();
    let review = after.review(&before).unwrap();
    assert_eq!((review.created, review.updated), (2, 2));
    assert_eq!(review.warnings[0], "column \"colour\" was ignored");

    let content = content_of(&after);
    let item = |name| json!(content.catalog.item(&id(name)).unwrap());
    assert_eq!(
        (&item("espada-ferro")["vocation"], &item("espada-ferro")["valueCents"]),
        (&json!("warrior"), &json!(200))
    );
    assert_eq!(
        [&item("a")["kind"], &item("a")["type"], &item("a")["quality"]],
        ["equipment", "mainHand", "rare"]
    );
    assert_eq!(
        ["a", "b", "pedra-deuses"].map(|name| item(name)["isUpgradable"] == true),
        [true, false, false]
    );
}

#[test]
fn a_row_that_makes_no_valid_item_is_named() {
    let list =
        PriceList::read(b"id,name,value,kind\nrubi,Rubi,1,collectible\nx,Free,0,", None).unwrap();
    let refusal = starter().apply_price_list(&list, true).unwrap_err();
    assert_eq!(refusal.code, Code::InvalidPriceList);
    assert_eq!(
        refusal.detail,
        "row 2, column kind: rubi is gemstone and cannot become collectible\n\
         row 3, column value: must be more than zero for an upgrade target"
    );
}
