//! Imports run one way.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::sandbox::in_repository;

const LAYERS: [&[&str]; 6] = [
    &["domain"],
    &["insight", "tipover"],
    &["clock", "exchange", "sample", "store"],
    &["app"],
    &["cli", "library", "tui"],
    &["program"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.with_extension(path.extension().unwrap_or("rs".as_ref()))],
    }
}

/// The first names of all paths from `crate::`, braces or no braces.
fn modules_used(code: &str) -> Vec<&str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| {
        let (mut depth, mut starts) = (0, vec![rest.trim_start_matches('{')]);
        for (at, character) in rest
            .char_indices()
            .take_while(|&(_, c)| rest.starts_with('{') && c != ';')
        {
            depth += i32::from(character == '{') - i32::from(character == '}');
            starts.extend((character == ',' && depth == 1).then(|| &rest[at + 1..]));
        }
        starts
    });
    paths
        .filter_map(|path| {
            path.trim_start()
                .split(|c: char| !c.is_alphanumeric())
                .next()
        })
        .collect()
}

#[test]
fn each_module_imports_only_from_the_layers_above_it() {
    assert_eq!(
        modules_used("use crate::{a::{B, C}, d::E}; crate::f::g();"),
        ["a", "d", "f"]
    );
    for (depth, module) in LAYERS
        .iter()
        .enumerate()
        .flat_map(|(depth, layer)| layer.iter().map(move |it| (depth, it)))
    {
        let files = sources(&in_repository("src").join(module)).into_iter();
        let is_product = |file: &PathBuf| {
            !file
                .strip_prefix(in_repository("src"))
                .unwrap()
                .to_string_lossy()
                .contains("tests")
        };
        for file in files.filter(is_product) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let forbidden = LAYERS[depth..].concat();
            let wrong: Vec<_> = modules_used(code)
                .into_iter()
                .filter(|used| used != module && forbidden.contains(used))
                .collect();
            assert!(wrong.is_empty(), "{} imports {wrong:?}", file.display());
        }
    }
}
