//! What one visitor may use. A classroom shares one address, so the limits are far above one player's needs.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::log::trouble;
use crate::live::{Refusal, RefusalCode};

/// The bytes of a request's body or of a socket's message.
pub const LARGEST_MESSAGE: usize = 4_096;
const MOST_SOCKETS: usize = 500;
const GAMES: Quota = Quota::per_minute(count(20)).allow_burst(count(200));
const REQUESTS: Quota = Quota::per_second(count(100)).allow_burst(count(1_000));
/// A class that mistypes stays far below this, and trying every code would take years.
const WRONG_CODES: Quota = Quota::per_minute(count(10)).allow_burst(count(100));
/// For each of a player's sockets, which starts with a hello for each game.
const PLAYERS_MESSAGES: Quota = MESSAGES.allow_burst(count(500));
/// For each of a game's sockets.
const MESSAGES: Quota = Quota::per_second(count(20)).allow_burst(count(100));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a limit is not zero")
}

/// An IPv4 address, or an IPv6 network: one household has a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Visitor(IpAddr);

pub struct Limits {
    are_on: bool,
    trusts_proxy: bool,
    games: DefaultKeyedRateLimiter<Visitor>,
    requests: DefaultKeyedRateLimiter<Visitor>,
    wrong_codes: DefaultKeyedRateLimiter<Visitor>,
    /// Those who have tried too many wrong codes, and when they may try again.
    guessers: Mutex<HashMap<Visitor, Instant>>,
    sockets: Mutex<HashMap<Visitor, usize>>,
}

impl Limits {
    pub fn new(are_on: bool, trusts_proxy: bool) -> Limits {
        let (games, requests) = (RateLimiter::keyed(GAMES), RateLimiter::keyed(REQUESTS));
        Limits {
            are_on,
            trusts_proxy,
            games,
            requests,
            wrong_codes: RateLimiter::keyed(WRONG_CODES),
            guessers: Mutex::default(),
            sockets: Mutex::default(),
        }
    }

    /// Only the last forwarded address is the proxy's own word. The visitor may have sent the others.
    pub(super) fn visitor(&self, peer: SocketAddr, headers: &HeaderMap) -> Visitor {
        let header =
            headers.get_all("x-forwarded-for").iter().next_back().and_then(|value| value.to_str().ok());
        let forwarded = header.and_then(|list| list.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
        if forwarded.is_some() && !self.trusts_proxy && self.are_on {
            trouble(
                "proxy",
                "requests come through a proxy, so all visitors share one set of limits; if that is yours, pass --trust-proxy",
            );
        }
        let address = if self.trusts_proxy { forwarded.unwrap_or(peer.ip()) } else { peer.ip() };
        Visitor(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    pub(super) fn count_request(&self, visitor: Visitor) -> Result<(), Refusal> {
        let is_allowed = !self.are_on || self.requests.check_key(&visitor).is_ok();
        require(is_allowed, RefusalCode::TooFast, "your address may make 100 requests a second")
    }

    pub(super) fn count_game(&self, visitor: Visitor) -> Result<(), Refusal> {
        let is_allowed = !self.are_on || self.games.check_key(&visitor).is_ok();
        require(is_allowed, RefusalCode::TooManyGames, "your address may start 20 games a minute")
    }

    pub(super) fn admit_code(&self, visitor: Visitor) -> Result<(), Refusal> {
        let is_allowed = self.guessers().get(&visitor).is_none_or(|&until| until <= Instant::now());
        require(is_allowed, RefusalCode::TooFast, "your address may try 10 wrong codes a minute")
    }

    pub(super) fn count_wrong_code(&self, visitor: Visitor) -> Result<(), Refusal> {
        if self.are_on && self.wrong_codes.check_key(&visitor).is_err() {
            self.guessers().insert(visitor, Instant::now() + WRONG_CODES.replenish_interval());
        }
        self.admit_code(visitor)
    }

    fn guessers(&self) -> MutexGuard<'_, HashMap<Visitor, Instant>> {
        self.guessers.lock().expect("nothing panics while it holds the times")
    }

    pub(super) fn open_socket(
        self: &Arc<Limits>,
        visitor: Visitor,
        is_players: bool,
    ) -> Result<SocketPermit, Refusal> {
        let mut sockets = self.sockets();
        let open = sockets.entry(visitor).or_default();
        let message = format!("your address may have {MOST_SOCKETS} sockets");
        require(!self.are_on || *open < MOST_SOCKETS, RefusalCode::TooManySockets, &message)?;
        *open += 1;
        Ok(SocketPermit {
            limits: self.clone(),
            visitor,
            messages: RateLimiter::direct(if is_players { PLAYERS_MESSAGES } else { MESSAGES }),
        })
    }

    pub(super) fn forget_idle_visitors(&self) {
        self.games.retain_recent();
        self.requests.retain_recent();
        self.wrong_codes.retain_recent();
        self.guessers().retain(|_, &mut until| Instant::now() < until);
    }

    fn sockets(&self) -> MutexGuard<'_, HashMap<Visitor, usize>> {
        self.sockets.lock().expect("nothing panics while it holds the counts")
    }
}

/// Counts as one of a visitor's sockets until it is dropped.
pub struct SocketPermit {
    limits: Arc<Limits>,
    visitor: Visitor,
    messages: DefaultDirectRateLimiter,
}

impl SocketPermit {
    pub fn count_message(&self) -> Result<(), Refusal> {
        let is_allowed = !self.limits.are_on || self.messages.check().is_ok();
        require(is_allowed, RefusalCode::TooFast, "a socket may send 20 messages a second")
    }

    pub fn count_game(&self) -> Result<(), Refusal> {
        self.limits.count_game(self.visitor)
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut sockets = self.limits.sockets();
        if let Some(open @ 2..) = sockets.remove(&self.visitor) {
            sockets.insert(self.visitor, open - 1);
        }
    }
}

pub fn too_large() -> Refusal {
    RefusalCode::TooLarge.because(format!("a message has at most {LARGEST_MESSAGE} bytes"))
}

fn require(is_allowed: bool, code: RefusalCode, message: &str) -> Result<(), Refusal> {
    if is_allowed {
        return Ok(());
    }
    trouble(code.into(), format_args!("a visitor has met a limit, and was told: {message}"));
    Err(code.because(message))
}
