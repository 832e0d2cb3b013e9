use super::open_game::Seat;
use super::settings::Preferences;
use crate::live::Token;
use crate::text::Language;

/// What the browser tells the app at the start.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The site's languages, each with its own name for itself.
    pub languages: Vec<(Language, String)>,
    /// The URL's parameters.
    pub parameters: Vec<(String, String)>,
    pub preferences: Preferences,
    /// Our keys in the storage, with their texts.
    pub storage: Vec<(String, String)>,
    /// What this tab stored for itself before it was reloaded.
    pub tab: Option<String>,
    /// If the page has been at this entry of the history before: how many screens lay over the first one.
    pub history_depth: Option<usize>,
    /// The page's address, with no parameters and no fragment.
    pub address: String,
    /// If the server is on this machine: the address by which other devices reach it.
    pub network_address: Option<String>,
    /// The system has a share sheet.
    pub can_share: bool,
    /// If the site has a server: the token for the next live game.
    pub token: Option<Token>,
    pub push: PushSupport,
    /// The processors that workers can use.
    pub cores: usize,
    /// Different at each visit.
    pub seed: u64,
}

/// Whether this browser can show notifications, or why not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PushSupport {
    Granted,
    /// The player has yet to be asked.
    Unasked,
    Denied,
    /// On iOS only an app on the Home Screen can.
    NeedsHomeScreen,
    /// The site is not served over HTTPS.
    Insecure,
    /// The browser's push service has not taken the subscription.
    Failed,
    #[default]
    Unsupported,
}

impl Environment {
    /// The opponent that the URL asks for.
    pub(super) fn opponent(&self) -> Option<Seat> {
        let (_, name) = self.parameters.iter().find(|(name, _)| name == "opponent")?;
        Seat::from_name(name).filter(|&seat| seat != Seat::ByLinks)
    }
}

/// What the browser has said of itself.
pub struct Browser {
    pub preferences: Preferences,
    /// Where the page's links lead, with no parameters and no fragment.
    pub address: String,
    pub can_share: bool,
    pub has_server: bool,
    pub languages: Vec<(Language, String)>,
}

impl Browser {
    pub fn of(environment: &Environment) -> Browser {
        let for_others = environment.network_address.as_ref().filter(|_| is_local(&environment.address));
        Browser {
            preferences: environment.preferences,
            address: for_others.unwrap_or(&environment.address).clone(),
            can_share: environment.can_share,
            has_server: environment.token.is_some(),
            languages: environment.languages.clone(),
        }
    }

    /// The page's links work on this machine alone.
    pub fn is_local(&self) -> bool {
        is_local(&self.address)
    }
}

fn is_local(address: &str) -> bool {
    ["//localhost", "//127.", "//[::1]", "//0.0.0.0"].iter().any(|host| address.contains(host))
}
