//! Options that several subcommands take.

use clap::Args;
use libtrax::rules::Variant;

#[derive(Args, Clone)]
pub struct VariantOption {
    #[arg(long, value_name = "NAME", default_value_t, help = format!("One of {}", Variant::names()))]
    pub variant: Variant,
}
