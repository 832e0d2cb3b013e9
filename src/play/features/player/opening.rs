//! The question that a card asks when it is opened.

use serde_json::Value;

use crate::live::{RefusalCode, Token};
use crate::play::action::Action;
use crate::play::api::{ApiCall, ApiRequest};
use crate::play::effect::Effect;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::live::LiveGames;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{div, element};
use crate::play::widgets::ui::Ui;
use crate::text::{LiveLabel, LiveSentence, Sentence};

/// What the server says of the card: its player's name, which may be empty.
#[derive(Debug, PartialEq)]
pub struct CardName(pub Result<String, RefusalCode>);

#[derive(Debug, PartialEq)]
struct UseCard;

pub struct OpenCardDialog {
    key: Token,
    /// `None` until the server has answered.
    name: Option<Result<String, RefusalCode>>,
    choices: Shared<Choices>,
    live: Shared<LiveGames>,
}

impl OpenCardDialog {
    pub const NAME: &str = "open-card";

    pub fn new(
        key: Token,
        choices: Shared<Choices>,
        live: Shared<LiveGames>,
        host: &mut Host,
    ) -> OpenCardDialog {
        host.emit(Effect::Ask(ApiRequest { call: ApiCall::ReadCard, key: Some(key.clone()), body: None }));
        OpenCardDialog { key, name: None, choices, live }
    }
}

impl Screen for OpenCardDialog {
    fn name(&self) -> &'static str {
        OpenCardDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let words: Sentence = match &self.name {
            None => LiveLabel::Connecting.into(),
            Some(Ok(name)) if name.is_empty() => LiveLabel::UseThisCard.into(),
            Some(Ok(name)) => LiveSentence::UseCardOf(name.clone()).into(),
            Some(Err(RefusalCode::BadKey)) => LiveLabel::CardIsOld.into(),
            Some(Err(code)) => LiveSentence::Refusal(*code).into(),
        };
        let is_good = matches!(self.name, Some(Ok(_)));
        let has_own = is_good && self.live.read().identity().key.is_some();
        let body = div("body")
            .child(element("p").set("aria-live", "polite").text(ui.say(words)))
            .child(has_own.then(|| ui.note(LiveLabel::OwnGamesStay)));
        let confirm =
            ui.button("pill primary", LiveLabel::UseCard, Action::message(UseCard)).unavailable(!is_good);
        View::Dialog(Dialog::new("open-card", LiveLabel::PlayerCard, body).with_footer(confirm))
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.key)
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(CardName(name)) = message.get() {
            self.name = Some(name.clone());
        }
        if let (Some(UseCard), Some(Ok(name))) = (message.get(), &self.name) {
            self.live.write().use_card(self.key.clone());
            self.choices.write().name.clone_from(name);
            host.close();
            host.follow_up(Request::Games);
        }
    }
}
