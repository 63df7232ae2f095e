//! Which file of `src/` uses which, read from the source. Test code is left out, and a re-export
//! counts as a use of the file that defines the item.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{
    Attribute, ItemImpl, ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

/// The path of a module from the root of the crate, such as `["app", "timer", "start"]`.
pub type Module = Vec<String>;

/// For each module, the modules whose items it names.
pub type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// Reads the crate whose `lib.rs` is in `folder`.
pub fn read(folder: &Path) -> Imports {
    let mut files = BTreeMap::new();
    read_module(&folder.join("lib.rs"), Vec::new(), &mut files);
    let mut imports = Imports::new();
    for (module, file) in &files {
        let paths = file.uses.values().chain(&file.paths);
        let mut used: BTreeSet<Module> = paths
            .filter_map(|path| owner(&files, module, path))
            .collect();
        used.remove(module);
        imports.insert(module.clone(), used);
    }
    imports
}

/// What one file says of others.
#[derive(Default)]
struct File {
    /// The modules that it declares, each in a file of its own.
    children: Vec<String>,
    /// The path behind each name that it imports.
    uses: BTreeMap<String, Vec<String>>,
    /// Every other path in its code.
    paths: Vec<Vec<String>>,
}

fn read_module(path: &Path, module: Module, files: &mut BTreeMap<Module, File>) {
    let mut file = File::default();
    file.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
    let is_index = path.ends_with("mod.rs") || path.ends_with("lib.rs");
    let folder = if is_index {
        path.parent().unwrap().to_owned()
    } else {
        path.with_extension("")
    };
    for child in &file.children {
        let mut child_path = folder.join(format!("{child}.rs"));
        if !child_path.exists() {
            child_path = folder.join(child).join("mod.rs");
        }
        let mut child_module = module.clone();
        child_module.push(child.clone());
        read_module(&child_path, child_module, files);
    }
    files.insert(module, file);
}

/// The module that defines the item which `path` names in `start`. Returns `None` for a module
/// itself, and for what another crate defines.
fn owner(files: &BTreeMap<Module, File>, start: &Module, path: &[String]) -> Option<Module> {
    let mut module = start.clone();
    for (index, name) in path.iter().enumerate() {
        let file = &files[&module];
        let rest = &path[index + 1..];
        // A function may be re-exported under the name of its own module.
        let is_module =
            file.children.contains(name) && !(rest.is_empty() && file.uses.contains_key(name));
        if name == "crate" {
            module.clear();
        } else if name == "super" {
            module.pop();
        } else if is_module {
            module.push(name.clone());
        } else if let Some(imported) = file
            .uses
            .get(name)
            .filter(|path| path[0] != *name || file.children.contains(name))
        {
            return owner(files, &module, &[imported, rest].concat());
        } else if name != "self" {
            return if index == 0 { None } else { Some(module) };
        }
    }
    None
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes
        .iter()
        .filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl File {
    fn add_use(&mut self, mut path: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree);
                }
            }
            UseTree::Name(last) => {
                if last.ident != "self" {
                    path.push(last.ident.to_string());
                }
                self.uses.insert(path.last().unwrap().clone(), path);
            }
            UseTree::Rename(last) => {
                path.push(last.ident.to_string());
                self.uses.insert(last.rename.to_string(), path);
            }
            UseTree::Glob(_) => {
                let path = path.join("::");
                assert!(
                    path.ends_with("::prelude"),
                    "a glob hides what is used of {path}"
                );
            }
        }
    }
}

impl Visit<'_> for File {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && !is_for_tests(&item.attrs) {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if !is_for_tests(&item.attrs) {
            visit::visit_item_impl(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if !is_for_tests(&item.attrs) {
            self.add_use(Vec::new(), &item.tree);
        }
    }

    /// The path in `pub(in crate::app)` is no use of anything.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter();
        self.paths
            .push(segments.map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
