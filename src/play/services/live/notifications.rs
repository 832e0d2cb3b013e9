//! This browser's subscription to notifications.

use serde_json::{Value, json};

use crate::live::Token;
use crate::play::environment::PushSupport;
use crate::text::Language;

#[derive(Default)]
pub struct Notifications {
    pub support: PushSupport,
    /// The browser has been asked for a subscription in this visit.
    pub is_asked_for: bool,
    pub subscription: Option<Value>,
    /// For whom, and in which language, the server has been given it in this visit.
    pub sent: Option<(Token, Language)>,
}

impl Notifications {
    pub fn can_be_turned_on(&self) -> bool {
        matches!(self.support, PushSupport::Granted | PushSupport::Unasked | PushSupport::Failed)
    }

    /// The body of the request that renews it, unless the server has that already.
    pub fn renewal(&mut self, key: &Token, language: Language) -> Option<String> {
        let mut body = self.subscription.clone()?;
        let wanted = Some((key.clone(), language));
        body.as_object_mut()?.insert("language".to_owned(), json!(language));
        (std::mem::replace(&mut self.sent, wanted.clone()) != wanted).then(|| body.to_string())
    }
}
