//! Which imports are forbidden.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::graph::Imports;

/// A folder may use only those before it.
const ORDER: [&str; 16] = [
    "rules", "record", "engine", "coach", "archive", "live", "club", "board", "picture", "text", "play",
    "web", "server", "bot", "api", "bin",
];

/// What would give a feature the whole page.
const APP: [&str; 3] = ["play/app", "play/page_state", "play/services/set"];

pub fn faults(imports: &Imports) -> Vec<String> {
    let forbidden =
        |(from, to): &(String, String)| Some(format!("{from} imports {to}: {}", objection(from, to)?));
    let mut faults = Vec::from_iter(imports.iter().filter_map(forbidden));
    faults.extend(circles(imports).iter().map(|circle| format!("circle: {}", circle.join(" -> "))));
    faults.extend(folder_circles(imports));
    faults
}

fn objection(from: &str, to: &str) -> Option<&'static str> {
    let rank = |file: &str| ORDER.iter().position(|&folder| file.split(['/', '.']).next() == Some(folder));
    let (Some(from_rank), Some(to_rank)) = (rank(from), rank(to)) else {
        return Some("a folder is missing from the order");
    };
    if from_rank < to_rank {
        Some("a folder uses only those above it")
    } else if feature(from).is_some() && APP.iter().any(|module| is_within(to, module)) {
        Some("a feature does not know the app")
    } else if feature(to).is_some() && feature(from) != feature(to) && from != "play/features/mod.rs" {
        Some("a feature is known only to the list of features")
    } else if is_within(from, "web/platform") && (is_within(to, "web/page") || is_within(to, "play")) {
        Some("the platform does not know the page")
    } else {
        None
    }
}

fn is_within(file: &str, module: &str) -> bool {
    file.strip_prefix(module).is_some_and(|rest| rest.starts_with(['/', '.']))
}

fn feature(file: &str) -> Option<&str> {
    file.strip_prefix("play/features/")?.split(['/', '.']).next().filter(|&name| name != "mod")
}

/// Each circle comes with one import for each of its steps.
fn folder_circles(imports: &Imports) -> Vec<String> {
    let examples: BTreeMap<_, _> = imports
        .iter()
        .filter_map(|(from, to)| Some((sibling_folders(from, to)?, format!("\n  {from} imports {to}"))))
        .collect();
    let describe = |circle: Vec<String>| {
        let steps = circle.windows(2).map(|step| examples[&(step[0].clone(), step[1].clone())].as_str());
        format!("circle: {}{}", circle.join(" -> "), String::from_iter(steps))
    };
    circles(&examples.keys().cloned().collect()).into_iter().map(describe).collect()
}

/// The two folders at which the files' paths part, if both lie in a folder there.
fn sibling_folders(from: &str, to: &str) -> Option<(String, String)> {
    let folders =
        |file: &str| Vec::from_iter(file.match_indices('/').map(|(end, _)| file[..=end].to_owned()));
    folders(from).into_iter().zip(folders(to)).find(|(one, other)| one != other)
}

/// A shortest circle through each node that lies on one, unless an earlier circle has shown that node.
fn circles(edges: &Imports) -> Vec<Vec<String>> {
    let mut found: Vec<Vec<String>> = Vec::new();
    for start in BTreeSet::from_iter(edges.iter().map(|(from, _)| from)) {
        if !found.iter().any(|circle| circle.contains(start)) {
            found.extend(shortest_circle(edges, start));
        }
    }
    found
}

fn shortest_circle(edges: &Imports, start: &str) -> Option<Vec<String>> {
    let (mut paths, mut seen) = (VecDeque::from([vec![start.to_owned()]]), BTreeSet::new());
    while let Some(path) = paths.pop_front() {
        for (_, next) in edges.iter().filter(|(from, _)| Some(from) == path.last()) {
            let longer = [&path[..], std::slice::from_ref(next)].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                paths.push_back(longer);
            }
        }
    }
    None
}
