//! Finds the copies that a sync service leaves beside a log when two machines changed it at once.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// What Syncthing and ownCloud put after the stem of the name.
const MARKERS: [&str; 2] = [".sync-conflict-", "_conflict-"];

/// The word that Dropbox, Nextcloud, Seafile and pCloud put in brackets after the stem, cut short
/// so that it matches in several languages.
const WORDS_IN_BRACKETS: [&str; 2] = ["confli", "konfli"];

/// The conflict copies of the log, sorted by name.
pub fn beside(log: &Path) -> Vec<PathBuf> {
    let Some(Ok(entries)) = log.parent().map(fs::read_dir) else {
        return Vec::new();
    };
    let stem = log.file_stem().unwrap_or_default().to_string_lossy();
    let mut copies = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name();
        if let Some(rest) = name.to_string_lossy().strip_prefix(&*stem)
            && marks_a_conflict(rest)
            && (log.extension().is_none() || Path::new(&name).extension() == log.extension())
        {
            copies.push(entry.path());
        }
    }
    copies.sort();
    copies
}

/// Whether what follows the stem of the log's name is that of a conflict copy.
fn marks_a_conflict(rest: &str) -> bool {
    if rest.starts_with(" (") || rest.starts_with(" [") {
        let rest = rest.to_lowercase();
        return WORDS_IN_BRACKETS.iter().any(|word| rest.contains(word));
    }
    MARKERS.iter().any(|marker| rest.starts_with(marker))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_copies_of_this_log_are_found_and_no_other_files() {
        let copies = [
            "log (Ada's conflicted copy 2026-03-11).ron",
            "log (In Konflikt stehende Kopie 2026-03-11).ron",
            "log (SFConflict ada 2026-03-11-12-00-00).ron",
            "log [conflicted].ron",
            "log.sync-conflict-20260311-120000-ABCDEFG.ron",
            "log_conflict-20260311-120000.ron",
        ];
        let others = [
            "log.ron",
            "log (old).ron",
            "log-b.sync-conflict-20260311-120000-ABCDEFG.ron",
            "log.ron.sync-conflict-20260311-120000-ABCDEFG.timers",
            "log.sync-conflict-20260311-120000-ABCDEFG.ron.lock",
        ];
        let folder = tempfile::tempdir().unwrap();
        for name in copies.iter().chain(&others) {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let expected = copies.map(|name| folder.path().join(name));
        assert_eq!(beside(&folder.path().join("log.ron")), expected);
    }
}
