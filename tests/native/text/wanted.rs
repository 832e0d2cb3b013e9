//! The messages that the product asks for, read from its source so that no list is kept by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use libtrax::text::{AdviceLabel, Label, LiveLabel, StudyLabel, Topic, TrainingLabel};
use proc_macro2::{TokenStream, TokenTree};
use strum::VariantNames;
use walkdir::WalkDir;

use crate::coach::lessons;
use libtrax::text::ClubLabel;

/// Each message's id, with the variables that it is given.
pub type Wanted = BTreeMap<String, BTreeSet<String>>;

/// The build copies these into the page, so they must be plain text.
pub const READ_BY_THE_BUILD: [&str; 11] = [
    "language-name",
    "boot-loading",
    "boot-failed",
    "boot-old",
    "boot-crashed",
    "boot-reload",
    "viewer-board",
    "viewer-open",
    "viewer-unreadable",
    "viewer-other-format",
    "viewer-failed",
];

pub fn wanted() -> Wanted {
    let ids =
        Label::VARIANTS.iter().flat_map(|name| label_ids(name)).chain(READ_BY_THE_BUILD.map(String::from));
    let mut wanted = ids.chain(lessons::message_ids()).map(|id| (id, BTreeSet::new())).collect();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/text")) {
        let path = file.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            find_calls(fs::read_to_string(path).unwrap().parse().unwrap(), &mut wanted);
        }
    }
    wanted
}

fn label_ids(name: &str) -> Vec<String> {
    match name {
        "advice" => AdviceLabel::VARIANTS.iter().map(|id| id.to_string()).collect(),
        "club" => ClubLabel::VARIANTS.iter().map(|id| id.to_string()).collect(),
        "live" => LiveLabel::VARIANTS.iter().map(|id| id.to_string()).collect(),
        "study" => StudyLabel::VARIANTS.iter().map(|id| id.to_string()).collect(),
        "training" => TrainingLabel::VARIANTS.iter().map(|id| id.to_string()).collect(),
        "help-title" | "help-text" => Topic::VARIANTS.iter().map(|topic| format!("{name}-{topic}")).collect(),
        _ => vec![name.to_owned()],
    }
}

/// Finds each `message!(bundle, "id", name, name = value)`.
fn find_calls(tokens: TokenStream, wanted: &mut Wanted) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..index], [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if name == "message" && bang.as_char() == '!')
        {
            add_call(group.stream(), wanted);
        }
        find_calls(group.stream(), wanted);
    }
}

fn add_call(arguments: TokenStream, wanted: &mut Wanted) {
    let tokens = Vec::from_iter(arguments);
    let arguments = tokens.split(|token| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ','));
    let mut first_words = arguments.skip(1).filter_map(|argument| Some(argument.first()?.to_string()));
    // The macro's call of itself has no id.
    if let Some(id) = first_words.next() {
        wanted.insert(id.trim_matches('"').to_owned(), first_words.collect());
    }
}
