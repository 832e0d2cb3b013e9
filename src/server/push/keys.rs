//! The keys by which push services know this server.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::json;

/// Seconds. Apple refuses a token that lasts for more than a day.
const TOKEN_LIFE: u64 = 12 * 3600;

#[derive(Clone)]
pub struct PushKeys(SigningKey);

impl PushKeys {
    /// `secret` gives random bytes for a purpose, and the same ones at every start.
    pub fn new(secret: impl Fn(&[u8]) -> [u8; 32]) -> PushKeys {
        // One number in four thousand million is too large for the curve.
        let mut keys = (0..).filter_map(|attempt: u32| {
            SigningKey::from_slice(&secret(format!("push key {attempt}").as_bytes())).ok()
        });
        PushKeys(keys.next().expect("some number fits"))
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The `Authorization` header for the push service at `origin`.
    pub fn authorization(&self, origin: &str, contact: &str) -> String {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let parts = [
            json!({ "typ": "JWT", "alg": "ES256" }),
            json!({ "aud": origin, "exp": now + TOKEN_LIFE, "sub": contact }),
        ];
        let signed = parts.map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public())
    }
}
