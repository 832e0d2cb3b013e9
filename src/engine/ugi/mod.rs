//! UGI, the Universal Game Interface, as `docs/bots/ugi.md` describes it. A [`Port`] does all input and output, so
//! the command line and the web worker share everything else.

mod command;
mod go;
mod options;
mod port;
mod query;
mod refusal;
mod search_host;
mod session;

pub use port::{Message, Port};
pub use session::{Resource, Session};
