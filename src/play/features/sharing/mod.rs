//! Sends a game out: as a link, a file or a picture.

mod dialog;
mod export;
mod link;
mod publish;

use serde_json::Value;

use self::dialog::ShareDialog;
use self::export::{Pictures, Subject};
use self::link::LinkDialog;
use self::publish::PublishDialog;
use crate::play::effect::Effect;
use crate::play::event::{Event, ShareEvent};
use crate::play::ids;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::open_game::{Cursor, CursorPlace, GameKey, GameTree, Keeping, SharedGame};
use crate::play::request::Request;
use crate::play::services::archives::Archives;
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::play::widgets::link::SendText;
use crate::text::{Label, StudyLabel};

struct Sharing {
    games: OpenGames,
    archives: Shared<Archives>,
    pictures: Shared<Pictures>,
}

pub fn feature(games: &OpenGames, archives: &Shared<Archives>) -> Box<dyn Feature> {
    Box::new(Sharing { games: games.clone(), archives: archives.clone(), pictures: Shared::default() })
}

impl Sharing {
    fn dialog(&self, subject: Subject, is_whole: bool) -> Box<dyn Screen> {
        Box::new(ShareDialog {
            subject,
            is_whole,
            archives: self.archives.clone(),
            pictures: self.pictures.clone(),
        })
    }

    /// A game that is only viewed is shared for the position shown, since in the explorer that is all there is.
    fn open(&self, game: SharedGame, cursor: Cursor, host: &mut Host) {
        let is_whole = game.read().keeping != Keeping::Viewed
            || game.read().game().variation_start(cursor.node(game.read().game())).is_none();
        host.open(self.dialog(Subject { game, cursor, games: self.games.clone() }, is_whole));
    }

    fn subject(&self, key: GameKey, place: CursorPlace) -> Option<Subject> {
        let game = self.games.get(key)?;
        let cursor = Cursor::at_place(game.read().game(), place);
        Some(Subject { game, cursor, games: self.games.clone() })
    }

    /// A link to a position, a lesson or a puzzle, or one that the game has moved on from, changes nothing.
    fn on_sent(&self, link: &str, host: &mut Host) {
        let is_sent = |game: &SharedGame| {
            game.read().game().id.is_some() && link.ends_with(&game.read().link().fragment())
        };
        for game in self.games.all().into_iter().filter(is_sent) {
            game.write().mark_sent();
            // Undoing an edit now would also forget that it was sent.
            host.clear_notice();
        }
    }
}

impl Feature for Sharing {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match (request, host.game()) {
            (Request::Share, Some((game, cursor))) => self.open(game, cursor, host),
            (Request::ShareGame(game), _) => {
                let cursor = game.read().cursor().clone();
                self.open(game.clone(), cursor, host);
            }
            (Request::ShareLink(link), _) => host.open(Box::new(LinkDialog(link.clone()))),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        match name {
            ShareDialog::NAME => {
                let ((key, place), is_whole) = restored(state)?;
                Some(self.dialog(self.subject(key, place)?, is_whole))
            }
            PublishDialog::NAME => {
                let (key, place) = restored(state)?;
                Some(Box::new(PublishDialog {
                    subject: self.subject(key, place)?,
                    archives: self.archives.clone(),
                }))
            }
            LinkDialog::NAME => Some(Box::new(LinkDialog(restored(state)?))),
            _ => None,
        }
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(SendText(text)) = message.get() {
            host.emit(Effect::SendLink(text.clone()));
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        let Event::Share(event) = event else { return };
        match event {
            ShareEvent::Sent(link) => self.on_sent(link, host),
            ShareEvent::Copied(text) if text.starts_with('<') => host.tell(StudyLabel::SnippetCopied),
            ShareEvent::Copied(link) => {
                self.on_sent(link, host);
                host.tell(if link.contains('\n') { Label::ResultCopied } else { Label::LinkCopied });
            }
            // Where no field holds the text, it is put in one.
            ShareEvent::Failed(text) => {
                if text.contains('\n') {
                    host.open(Box::new(LinkDialog(text.replace('\n', " "))));
                }
                host.tell(Label::CopyItYourself);
                host.emit(Effect::Select(ids::LINK));
            }
            ShareEvent::GifFinished(is_saved) => {
                self.pictures.write().is_making_gif = false;
                if !is_saved {
                    host.tell(StudyLabel::WorkerFailed);
                }
            }
        }
    }
}
