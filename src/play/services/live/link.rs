//! The links to a live game, and the player's card.

use crate::live::{INVITATION_QUERY, RoomId, Token};

const GAME: &str = "#live=";
const SEAT: &str = "&seat=";
const CARD: &str = "#player=";

/// The key lies in the fragment, which a browser sends to no server.
pub fn card_link(address: &str, key: &Token) -> String {
    [address, CARD, key.as_str()].concat()
}

/// The key of the first card within `text`. `Some(None)` if that has been cut short.
pub fn find_card(text: &str) -> Option<Option<Token>> {
    word_after(text, CARD).map(Token::parse)
}

fn word_after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(|sign: char| !sign.is_ascii_alphanumeric()).next()
}

pub struct LiveLink {
    pub id: RoomId,
    /// It lies in the fragment, which a browser sends to no server.
    pub token: Option<Token>,
}

impl LiveLink {
    /// The first such link within `text`.
    pub fn find(text: &str) -> Option<LiveLink> {
        Some(LiveLink {
            id: RoomId::parse(word_after(text, GAME)?)?,
            token: word_after(text, SEAT).and_then(Token::parse),
        })
    }

    /// The query tells the server to give the page an invitation's card, since it never sees the fragment.
    pub fn invitation(address: &str, id: &RoomId) -> String {
        format!("{address}?{INVITATION_QUERY}{}", LiveLink::fragment(id))
    }

    /// With its `#`.
    pub fn fragment(id: &RoomId) -> String {
        [GAME, id.as_str()].concat()
    }
}
