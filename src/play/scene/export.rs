//! A position as a picture to keep. The page and `trax render` both get their bytes here.

use super::{Details, Figure, LastMove, Look, Mark, Palette, Path, Scene};
use crate::play::element::{Element, Node, element};
use crate::record::{Game, NodeId};
use crate::rules::Colour;

/// The side of a cell, in pixels.
const CELL: f32 = 64.0;
/// A larger position gets smaller cells, so that every browser can make a PNG of it.
const MOST_FULL_CELLS: i32 = 30;

/// The position at `node` on the light theme's ground, whatever the settings.
pub fn export_scene(game: &Game, node: NodeId) -> Scene {
    let board = game.board(node);
    let look = Look { palette: &Palette::LIGHT, starter: game.starter };
    let is_empty = board.tile_count() == 0;
    let details = Details { last_move: LastMove::Dots, playable: is_empty, ..Details::NONE };
    let cells = board.bounds().width().max(board.bounds().height()).max(MOST_FULL_CELLS);
    let scale = (CELL * MOST_FULL_CELLS as f32 / cells as f32).floor();
    let mut scene = Figure { board: &board, details, aimed: None }.scene(look, scale);
    scene.marks.insert(0, Mark::Fill(Path::rounded(scene.rect(), 0.0), look.palette.page));
    scene
}

/// [`export_scene`] as an SVG file, with the game's title and players as its title.
pub fn export_svg(game: &Game, node: NodeId) -> String {
    let mut svg = export_scene(game, node).to_svg().set("xmlns", "http://www.w3.org/2000/svg");
    svg.children.insert(0, element("title").text(title(game)).into());
    let mut text = String::new();
    write_element(&mut text, &svg);
    text
}

/// In no language, so that the bytes are the same everywhere.
fn title(game: &Game) -> String {
    let name = |colour| match game.names[game.shown(colour) as usize].as_str() {
        "" => "?",
        name => name,
    };
    let title = if game.title.is_empty() { "Trax" } else { &game.title };
    if game.names.iter().all(String::is_empty) {
        return title.to_owned();
    }
    format!("{title}: {} – {}", name(Colour::White), name(Colour::Black))
}

fn write_element(out: &mut String, element: &Element) {
    out.extend(["<", element.tag]);
    for (name, value) in &element.attributes {
        out.extend([" ", name, "=\""]);
        write_text(out, value);
        out.push('"');
    }
    if element.children.is_empty() {
        return out.push_str("/>\n");
    }
    out.push('>');
    for child in &element.children {
        match child {
            Node::Nothing => {}
            Node::Text(text) => write_text(out, text),
            Node::Element(child) => write_element(out, child),
            Node::Picture(scene) => write_element(out, &scene.to_svg()),
        }
    }
    out.extend(["</", element.tag, ">\n"]);
}

fn write_text(out: &mut String, text: &str) {
    for sign in text.chars() {
        match sign {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' | '\u{7f}'..='\u{9f}' => {
                out.push_str(&format!("&#{};", u32::from(sign)));
            }
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(sign),
        }
    }
}
