//! Who may read the log, and the files that hold its data.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
};

use crate::{backups::solve_on, sandbox::Sandbox};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn files_beside_a_log_that_all_can_read_are_only_for_its_writers() {
    for (of_log, beside) in [(0o644, 0o600), (0o664, 0o660), (0o660, 0o660)] {
        let log = Sandbox::with_example();
        set_mode(&log.log(), of_log);
        solve_on(&log, 11);
        log.ok("start 2 --player Madam");
        assert_eq!(mode(&log.log()), of_log);
        assert_eq!(mode(&log.path("log.ron.timers")), beside);
        for entry in fs::read_dir(log.path("log.ron.backups")).unwrap() {
            assert_eq!(mode(&entry.unwrap().path()), beside);
        }
    }
}

#[test]
fn a_private_log_that_a_checkout_opened_is_closed_again_but_a_chmod_stands() {
    let log = Sandbox::new();
    log.ok("player add Madam");
    log.write("pulled.ron", log.text());
    log.ok("--file pulled.ron player add Steve");
    set_mode(&log.path("pulled.ron"), 0o644);
    fs::rename(log.path("pulled.ron"), log.log()).unwrap();
    log.ok("player list");
    assert_eq!(mode(&log.log()), 0o600);

    set_mode(&log.log(), 0o644);
    log.ok("player add Ada");
    assert_eq!(mode(&log.log()), 0o644);
}

#[cfg(target_os = "linux")]
#[test]
fn a_rewrite_and_a_backup_keep_the_acl() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};

    const ACL: &str = "system.posix_acl_access";
    // The version, and then the tag, rights and id of: the owner, user 1234, the group, the mask
    // and the others.
    let mut acl = 2u32.to_le_bytes().to_vec();
    let nobody = u32::MAX;
    for (tag, rights, id) in [
        (1u16, 6u16, nobody),
        (2, 6, 1234),
        (4, 0, nobody),
        (16, 6, nobody),
        (32, 0, nobody),
    ] {
        acl.extend(tag.to_le_bytes());
        acl.extend(rights.to_le_bytes());
        acl.extend(id.to_le_bytes());
    }
    let log = Sandbox::with_example();
    setxattr(log.log(), ACL, &acl, XattrFlags::empty()).unwrap();
    log.ok("tipover starter");

    let backups = log.json("backup list");
    for path in [&log.log(), Path::new(backups[0]["path"].as_str().unwrap())] {
        let mut found = [0; 256];
        let length = getxattr(path, ACL, &mut found[..]).unwrap();
        assert_eq!(found[..length], acl);
    }
}
