//! What a crash, a power cut or a bad copy leaves at the end of the file.

use std::fs;

use super::support::*;
use crate::{
    store::{Backup, format::FOOTER},
    testing::{now, owner},
};

/// The example without its footer.
fn body() -> &'static str {
    EXAMPLE.strip_suffix(FOOTER).unwrap()
}

/// The file opens with so many attempts, is kept among the backups, and is sound afterwards.
#[track_caller]
fn assert_recovers(torn: &[u8], whole_attempts: usize) {
    let folder = Folder::holding(torn);
    let shown = String::from_utf8_lossy(torn);
    let mut store = match folder.try_open() {
        Ok(store) => store,
        Err(error) => panic!("{error}\n{shown}"),
    };
    assert_eq!(attempts(&store), whole_attempts, "{shown}");
    let kept = Backup::all(&folder.location()).remove(0).path;
    assert_eq!(fs::read(&kept).unwrap(), torn);
    let notice = store.take_notices().concat();
    assert!(notice.contains("log.ron was"), "{notice}");
    assert!(notice.contains(kept.to_str().unwrap()), "{notice}");

    let mut mended = folder.open();
    assert_eq!(attempts(&mended), whole_attempts);
    assert!(mended.take_notices().is_empty());
}

#[test]
fn a_file_cut_at_any_byte_of_its_last_records_keeps_every_whole_one() {
    let text = EXAMPLE.replace(":160.0,", r#":160.0,note:"字 \"]), // ","#);
    // The first two records that end like this add the players, and the rest are the attempts.
    let attempt_ends: Vec<usize> = text
        .match_indices("\")]), //")
        .skip(2)
        .map(|(start, _)| start + "\")])".len())
        .collect();
    assert_eq!(attempt_ends.len(), 6);
    for cut in attempt_ends[3]..text.len() - 1 {
        let whole = attempt_ends.iter().filter(|&&end| end <= cut).count();
        assert_recovers(&text.as_bytes()[..cut], whole);
    }
    let lacks_only_its_line_feed = Folder::holding(text.trim_end());
    assert_eq!(attempts(&lacks_only_its_line_feed.open()), 6);
}

#[test]
fn a_file_cut_inside_its_header_is_kept_and_starts_anew() {
    assert_recovers(&EXAMPLE.as_bytes()[..40], 0);
}

#[test]
fn a_power_cut_that_leaves_nul_bytes_loses_no_whole_record() {
    let inside_last_record = &EXAMPLE[..EXAMPLE.rfind("seconds").unwrap()];
    for (start, whole_attempts) in [
        (EXAMPLE, 6),
        (body(), 6),
        (body().trim_end(), 6),
        (inside_last_record, 5),
    ] {
        for nuls in [1, 4096, 5 << 20] {
            let torn = [start.as_bytes(), &vec![0; nuls]].concat();
            assert_recovers(&torn, whole_attempts);
        }
    }
}

#[test]
fn half_overwritten_brackets_lose_nothing() {
    for tail in [
        "()\n",
        "(i\n",
        "(id",
        "(id\0\0\0\0",
        "])\n\0\0\0\0 // solved\n])\n",
    ] {
        assert_recovers([body(), tail].concat().as_bytes(), 6);
    }
}

#[test]
fn nul_bytes_before_a_whole_record_are_damage_and_a_repair_keeps_that_record() {
    let mut bytes = EXAMPLE.as_bytes().to_vec();
    let last_record = EXAMPLE.rfind("(id:\"").unwrap();
    bytes[last_record - 100..last_record].fill(0);
    let folder = Folder::holding(&bytes);
    let error = folder.try_open().err().unwrap();
    assert!(error.cause().contains("line 16: it holds NUL bytes"));
    assert_eq!(fs::read(folder.log()).unwrap(), bytes);

    folder.diagnose().repair(&owner(), &now()).unwrap();
    let repaired = folder.open();
    let kept = repaired.state().attempts();
    let ids: Vec<u32> = kept.map(|(_, attempt)| attempt.id.0).collect();
    assert_eq!(ids, [1, 2, 3, 4, 6]);
}
