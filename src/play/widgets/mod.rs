//! Elements and the controls that features share. Each is a function of its arguments. `styles/` lays them out.

pub mod archives;
pub mod board;
pub mod cards;
pub mod clock;
pub mod comment;
pub mod daily;
pub mod dialog;
pub mod dock;
pub mod element;
pub mod examples;
pub mod game_panel;
pub mod header;
pub mod icons;
pub mod invitation;
pub mod judgement;
pub mod link;
pub mod live;
pub mod moves;
pub mod notices;
pub mod page;
pub mod panel;
pub mod player;
pub mod players;
pub mod rows;
pub mod status;
pub mod ui;
