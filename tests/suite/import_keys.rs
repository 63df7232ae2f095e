//! Logs store the key of each imported attempt. If the same row got another key, importing a file
//! again would double its attempts. These are the keys that the first release gave.

use crate::sandbox::{Sandbox, in_repository};

/// The keys in the log, in the order of their attempts.
fn keys_in(sandbox: &Sandbox) -> Vec<String> {
    let text = sandbox.text();
    let after_each_key = text.split("key:\"").skip(1);
    after_each_key.map(|rest| rest[..16].to_owned()).collect()
}

#[test]
fn a_row_has_the_key_that_it_had_in_the_first_release() {
    let rows = [
        ("a,solved,,", "28668d0c43c9f514"),
        ("a,solved,,", "4985d5b0620fc5ed"),
        ("b,helped,90,", "3d3bc6b09978c8da"),
        ("c,abandoned,1.5,", "34fff6f66be033d9"),
        ("d,solved,1500,2026-03-01 18:30", "30831ff5b55b9f93"),
        ("e,solved,,2026-03-01T18:30:00+01:00", "ea1cab012daa6a52"),
        ("f,solved,,2026-03-02", "9584e74d3cbf4545"),
    ];
    let mut sheet = String::from("puzzle,outcome,seconds,date\n");
    for (row, _) in rows {
        sheet += &format!("{row}\n");
    }
    for zone in ["UTC", "Asia/Tokyo"] {
        let sandbox = Sandbox::new();
        sandbox.write("rows.csv", &sheet);
        sandbox.ok(&format!("TZ={zone} import rows.csv --player Ada"));
        assert_eq!(keys_in(&sandbox), rows.map(|(_, key)| key), "in {zone}");
    }
}

#[test]
fn a_verdict_has_the_key_that_it_had_in_the_first_release() {
    let sandbox = Sandbox::new();
    let file = in_repository("tests/fixtures/import/atcoder.json");
    sandbox.ok(&format!("import '{}'", file.display()));
    assert_eq!(keys_in(&sandbox), ["36f6a79eeaf603f2"; 2]);
}
