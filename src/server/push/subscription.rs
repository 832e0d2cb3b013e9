//! Where a browser takes its notifications, and which places those may be.

use axum::http::Uri;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::PublicKey;
use serde::{Deserialize, Serialize};
use web_push_native::Auth;

use crate::live::{Refusal, RefusalCode};
use crate::text::Language;

/// Google's, Mozilla's, Apple's and Microsoft's. A leading dot takes any host under that name.
const BROWSERS_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// A browser's `PushSubscription`, with what the server adds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: String,
    keys: Keys,
    #[serde(default)]
    pub language: Option<Language>,
    /// The address of the site on which it was made. Push services want to know who sends.
    #[serde(default)]
    pub site: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

/// The origins that the operator has named in place of the browsers' own services, if any.
#[derive(Clone, Default)]
pub struct PushServices(pub Vec<String>);

impl PushServices {
    /// The origin of an endpoint that may be used.
    pub fn origin_of(&self, endpoint: &str) -> Option<String> {
        let address: Uri = endpoint.parse().ok()?;
        let (scheme, authority) = (address.scheme_str()?, address.authority()?.as_str());
        let origin = format!("{scheme}://{authority}");
        let is_host = authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
        let is_listed =
            |host: &&str| if host.starts_with('.') { authority.ends_with(host) } else { authority == *host };
        let is_allowed = if self.0.is_empty() {
            scheme == "https" && is_host && BROWSERS_HOSTS.iter().any(is_listed)
        } else {
            self.0.iter().any(|named| named.trim_end_matches('/') == origin)
        };
        is_allowed.then_some(origin)
    }

    pub fn check(&self, subscription: &Subscription) -> Result<(), Refusal> {
        let refusal = |message| Err(RefusalCode::BadSubscription.because(message));
        if self.origin_of(&subscription.endpoint).is_none() {
            refusal("endpoint: it is not at a push service that this server sends to")
        } else if subscription.keys().is_none() {
            refusal("keys: p256dh must be a point of P-256, and auth 16 bytes, both in base64url")
        } else {
            Ok(())
        }
    }
}

impl Subscription {
    pub fn encrypt(&self, message: String) -> Option<Vec<u8>> {
        let (public, auth) = self.keys()?;
        web_push_native::encrypt(message.into_bytes(), &public, &auth).ok()
    }

    fn keys(&self) -> Option<(PublicKey, Auth)> {
        let bytes = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let auth: [u8; 16] = bytes(&self.keys.auth)?.try_into().ok()?;
        Some((PublicKey::from_sec1_bytes(&bytes(&self.keys.p256dh)?).ok()?, auth.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_browsers_own_services_are_allowed_unless_others_are_named() {
        let (usual, mock) = (PushServices::default(), PushServices(vec!["http://127.0.0.1:9/".to_owned()]));
        for (endpoint, allowed) in [
            ("https://fcm.googleapis.com/fcm/send/a", [true, false]),
            ("https://web.push.apple.com/a", [true, false]),
            ("http://fcm.googleapis.com/a", [false, false]),
            ("https://fcm.googleapis.com:8443/a", [false, false]),
            ("https://fcm.googleapis.com.example.org/a", [false, false]),
            ("https://example.org@web.push.apple.com/a", [false, false]),
            ("https://notpush.apple.com/a", [false, false]),
            ("http://127.0.0.1:9/a", [false, true]),
            ("http://127.0.0.1:90/a", [false, false]),
        ] {
            assert_eq!(
                [&usual, &mock].map(|services| services.origin_of(endpoint).is_some()),
                allowed,
                "{endpoint}"
            );
        }
    }
}
