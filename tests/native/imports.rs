//! The direction of imports in `src/`: the order of the folders, and no circles.

mod graph;
mod rules;

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use self::graph::{Sources, imports};
use self::rules::faults;

fn sources() -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let paths = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(|path| read(&path))
        .collect()
}

#[test]
fn imports_go_one_way() {
    let imports = imports(&sources());
    assert!(imports.contains(&("rules/perft.rs".to_owned(), "rules/board.rs".to_owned())));
    let faults = faults(&imports);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn faults_in(files: &[(&str, &str)]) -> Vec<String> {
    faults(&imports(&files.iter().map(|&(name, code)| (name.to_owned(), code.to_owned())).collect()))
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for import in [
        "use super::b::B;",
        "use super::{b::{self}};",
        "use super::b::*;",
        "use super::*; struct C(B);",
        "use super::B as Other;",
        "use crate::rules::Renamed;",
        "use crate::rules; struct C(rules::B);",
        "fn f() { use super::B; }",
        "fn f() -> super::B { todo!() }",
        "fn f() { super::B::new(); }",
        "fn f() { assert!(matches!(x, crate::rules::B::One)); }",
        "macro_rules! m { () => { $crate::rules::B } }",
        "mod inner { use super::super::B; }",
        "use super::FromGlob;",
    ] {
        let files = [
            ("rules/mod.rs", "mod a; mod b; pub use a::A; pub use self::b::{B, B as Renamed, *};"),
            ("rules/a.rs", &format!("{import} pub struct A;")),
            ("rules/b.rs", "use super::A; pub enum B {} pub struct FromGlob;"),
        ];
        assert_eq!(faults_in(&files), ["circle: rules/a.rs -> rules/b.rs -> rules/a.rs"], "{import}");
    }
}

#[test]
fn a_circle_may_be_long_and_pass_through_a_parent() {
    let files = [
        ("rules/mod.rs", "mod a; mod b; pub struct Top(a::A);"),
        ("rules/a.rs", "pub struct A(super::b::B);"),
        ("rules/b.rs", "pub struct B(super::Top);"),
    ];
    assert_eq!(faults_in(&files), ["circle: rules/a.rs -> rules/b.rs -> rules/mod.rs -> rules/a.rs"]);
}

#[test]
fn a_program_is_a_crate_of_its_own() {
    let files = [("bin/x/main.rs", "mod a; struct Top(a::A);"), ("bin/x/a.rs", "use crate::Top;")];
    assert_eq!(faults_in(&files), ["circle: bin/x/a.rs -> bin/x/main.rs -> bin/x/a.rs"]);
}

#[test]
fn modules_re_exports_visibilities_and_comments_are_not_imports() {
    let files = [
        ("rules/mod.rs", "mod a; pub use a::A; pub(crate) use a::f; pub struct Top; fn g(a: u8) -> u8 { a }"),
        ("rules/a.rs", "use super::Top; /** [`crate::play::App`] */ pub(in crate::play) struct A;"),
        ("play/mod.rs", "use crate::rules::A; pub struct App;"),
    ];
    assert_eq!(faults_in(&files), [""; 0]);
}

#[test]
fn sibling_folders_form_no_circle_even_through_different_files() {
    let files = [
        ("play/ui/a.rs", "use crate::play::game::b::B;"),
        ("play/game/b.rs", ""),
        ("play/game/c.rs", "use crate::play::ui::d::D;"),
        ("play/ui/d.rs", ""),
    ];
    let [fault] = &faults_in(&files)[..] else { panic!("expected one fault") };
    assert!(fault.starts_with("circle: play/game/ -> play/ui/ -> play/game/"), "{fault}");
}

#[test]
fn each_forbidden_direction_is_found() {
    for (from, to, is_allowed) in [
        ("record/a", "rules/b", true),
        ("rules/a", "record/b", false),
        ("text/a", "play/b", false),
        ("unlisted/a", "rules/b", false),
        ("play/features/lessons/a", "play/features/lessons/b", true),
        ("play/features/lessons/a", "play/navigation/screen", true),
        ("play/features/lessons/a", "play/features/puzzles/b", false),
        ("play/features/lessons/a", "play/features/help", false),
        ("play/features/lessons/a", "play/app/b", false),
        ("play/features/lessons/a", "play/page_state", false),
        ("play/widgets/a", "play/features/lessons/b", false),
        ("web/page/a", "web/platform/b", true),
        ("web/platform/a", "web/page/b", false),
        ("web/platform/a", "play/b", false),
    ] {
        let code = format!("use crate::{}::Item;", to.replace('/', "::"));
        let faults = faults_in(&[(&format!("{from}.rs"), &code), (&format!("{to}.rs"), "")]);
        assert_eq!(faults.is_empty(), is_allowed, "{from} imports {to}: {faults:?}");
    }
}
