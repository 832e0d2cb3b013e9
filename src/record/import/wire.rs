//! A value as a message between the page and a worker. Both come from one build, so it has no version.
//!
//! It is written by postcard, and each of its bytes is one character of the message.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn to_message(value: &impl Serialize) -> String {
    postcard::to_allocvec(value).expect("postcard can hold any message").into_iter().map(char::from).collect()
}

pub fn from_message<T: DeserializeOwned>(message: &str) -> Option<T> {
    postcard::from_bytes(&Vec::from_iter(message.chars().map(|sign| sign as u8))).ok()
}
