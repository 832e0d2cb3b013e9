//! Options that several subcommands take.

use clap::Args;
use libtrax::rules::{NoMoves, Rules, Variant};

#[derive(Args)]
pub struct VariantOption {
    /// 8x8, 12x12, unlimited or loop
    #[arg(long, value_name = "NAME", default_value_t)]
    pub variant: Variant,
}

#[derive(Args)]
pub struct RulesOptions {
    #[command(flatten)]
    variant: VariantOption,
    /// When no legal move is left: draw or last-loses
    #[arg(long, value_name = "RULE", default_value_t)]
    no_moves: NoMoves,
}

impl RulesOptions {
    pub fn rules(&self) -> Rules {
        Rules { variant: self.variant.variant, no_moves: self.no_moves }
    }
}
