//! Learning by self-play: samples are played out with one network, and the next is trained on them.

mod descent;
mod sample;
pub mod self_play;
pub mod train;
