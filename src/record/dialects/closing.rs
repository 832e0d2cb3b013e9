//! The words that end a game: "Resign", "Black wins on time", "Ann resigns", "1-0".

use super::players::{Players, colour_named};
use super::signs::key;
use super::tokens::{Kind, Token, Tokens};
use super::wording::is_hypothetical;
use crate::record::Ending;
use crate::record::builder::Builder;
use crate::record::look_alikes::plain;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default)]
pub struct Closing {
    /// As players see it. With none, the side to move is meant.
    subject: Option<Colour>,
    verb: Option<Verb>,
    on_time: bool,
    /// Whether "gives" or "gave" waits for its "up".
    gives: bool,
}

/// Where a phrase has several, the one that comes later here holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verb {
    Resigns,
    Loses,
    Wins,
    /// A score, whose subject is the winner.
    Scores,
    Draws,
}

impl Closing {
    /// Reads a phrase that holds such words and no others, and returns it with the tokens after it.
    pub fn parse<'a>(tokens: &Tokens<'a>, players: &Players) -> Option<(Closing, Tokens<'a>)> {
        let (closing, after) = Closing::parse_start(tokens, players)?;
        let goes_on = after.peek().is_some_and(|token| token.kind == Kind::Word && !token.is_set_off);
        if goes_on { None } else { Some((closing, after)) }
    }

    /// Reads a single word, whatever follows it.
    pub fn of_word(word: &str) -> Option<Closing> {
        let mut closing = Closing::default();
        closing.add_word(word).map(|()| closing).filter(Closing::is_said)
    }

    /// Reads the value of a header, where a colour or a name alone gives the winner.
    pub fn of_result(value: &str, players: &Players) -> Option<Closing> {
        let tokens = Tokens::new(value, false);
        let winner = || {
            let mut closing = Closing { verb: Some(Verb::Wins), ..Closing::default() };
            tokens.ahead().try_for_each(|token| closing.add_name(&key(token.text), players))?;
            closing.subject.map(|_| closing)
        };
        let phrase = Closing::parse(&tokens, players).map(|(closing, _)| closing);
        phrase.or_else(winner).or_else(|| Closing::in_sentence(value, players))
    }

    /// Finds an ending that a sentence states as a fact: a score at its start, or a player who resigns or
    /// runs out of time. "White wins" is not enough there, since that is how people judge a position.
    pub fn in_sentence(sentence: &str, players: &Players) -> Option<Closing> {
        let all = Tokens::new(sentence, true);
        let is_analysis = |token: Token| matches!(token.kind, Kind::Move(_)) || is_hypothetical(&token);
        if sentence.ends_with('?') || all.ahead().any(is_analysis) {
            return None;
        }
        all.ahead().enumerate().find_map(|(index, token)| {
            let (closing, after) = Closing::parse_start(&Tokens::new(token.tail, true), players)?;
            let is_whole = index == 0 && after.peek().is_none();
            let is_fact = match closing.verb? {
                Verb::Scores => index == 0,
                Verb::Draws => is_whole,
                Verb::Resigns => is_whole || closing.subject.is_some(),
                Verb::Wins | Verb::Loses => closing.on_time && closing.subject.is_some(),
            };
            is_fact.then_some(closing)
        })
    }

    /// Whether the word is a score or speaks of resigning.
    pub fn is_result_word(word: &str) -> bool {
        Closing::of_word(word).is_some_and(|it| matches!(it.verb, Some(Verb::Resigns | Verb::Scores)))
    }

    /// Reads "wins" or "loses" straight after a move as said of that move.
    pub fn after_move(self, first_word: &str, mover: Colour) -> Closing {
        let is_of_move = match key(first_word).as_str() {
            "wins" | "won" => true,
            word => word == "loses" && !self.on_time,
        };
        Closing { subject: self.subject.or(is_of_move.then_some(mover)), ..self }
    }

    pub fn ending(self, builder: &Builder) -> Ending {
        let to_move = Colour::to_move_after(builder.count);
        let subject = self.subject.map_or(to_move, |colour| builder.game.shown(colour));
        let loser = match self.verb {
            Some(Verb::Draws) => return Ending::Agreement,
            Some(Verb::Wins | Verb::Scores) => !subject,
            _ => subject,
        };
        if self.on_time { Ending::Time(loser) } else { Ending::Resignation(loser) }
    }

    /// Reads as many such words as there are.
    fn parse_start<'a>(tokens: &Tokens<'a>, players: &Players) -> Option<(Closing, Tokens<'a>)> {
        let (mut closing, mut after) = (Closing::default(), tokens.clone());
        for (index, token) in tokens.ahead().enumerate() {
            let is_word = token.kind == Kind::Word;
            // A name such as "R2" or "Player 1" is not all words.
            let may_be_name =
                is_word || matches!(token.kind, Kind::Broken(_)) || (token.is_number() && index > 0);
            let is_known = !(token.is_set_off && closing.is_said())
                && ((is_word && closing.add_word(token.text).is_some())
                    || (may_be_name && closing.add_name(&key(token.text), players).is_some()));
            if !is_known {
                break;
            }
            after.next();
        }
        closing.is_said().then_some((closing, after))
    }

    fn is_said(&self) -> bool {
        self.verb.is_some() || self.on_time
    }

    fn add_word(&mut self, word: &str) -> Option<()> {
        let signs: String =
            word.chars().filter(|&sign| sign != ' ').take("1/2-1/2 ".len()).map(plain).collect();
        let verb = match (signs.as_str(), key(word).as_str()) {
            ("1-0" | "0-1" | "1:0" | "0:1", score) => {
                self.subject = Some(if score == "10" { Colour::White } else { Colour::Black });
                Some(Verb::Scores)
            }
            ("1/2-1/2" | "½-½" | "½:½", _) | (_, "draw" | "drawn" | "remiza") => Some(Verb::Draws),
            (_, "win" | "wins" | "won" | "vyhral" | "vyhrala") => Some(Verb::Wins),
            (_, "loses" | "lost") => Some(Verb::Loses),
            (_, "resign" | "resigns" | "resigned" | "resignation" | "forfeit" | "forfeits")
            | (_, "vzdal" | "vzdala" | "vzdava" | "vzdano") => Some(Verb::Resigns),
            (_, "up") if self.gives => Some(Verb::Resigns),
            (_, "gives" | "gave") => {
                self.gives = true;
                None
            }
            (_, "time" | "timeout") => {
                self.on_time = true;
                None
            }
            (_, "agreed" | "agreement" | "and" | "by" | "game" | "on" | "out" | "of" | "se") => None,
            (_, "i") if self.subject.is_some() => None,
            _ => return None,
        };
        self.verb = self.verb.max(verb);
        Some(())
    }

    /// Takes a colour, or a word of a player's name. One that both players have says nothing.
    fn add_name(&mut self, word: &str, players: &Players) -> Option<()> {
        if let Some(subject) = self.subject {
            return players.is_called(subject, word).then_some(());
        }
        // White and Black are colours even where they are surnames too.
        let is_colour = matches!(word, "white" | "black");
        self.subject = match Colour::ALL.map(|colour| !is_colour && players.is_called(colour, word)) {
            [true, true] => None,
            [true, false] => Some(Colour::White),
            [false, true] => Some(Colour::Black),
            [false, false] => Some(colour_named(word)?),
        };
        Some(())
    }
}
