//! The flags that choose cases. Each stands for a `GOLDEN_*` variable, and wins over it.

use clap::Args;

use crate::flags::Flags;

#[derive(Args)]
#[command(next_help_heading = "Which cases (each flag wins over its GOLDEN_* variable)")]
pub struct Selection {
    /// One case in N, always the same ones
    #[arg(long, value_name = "N")]
    sample: Option<String>,
    /// The Kth of N parts, which together hold every case once
    #[arg(long, value_name = "K/N")]
    stripe: Option<String>,
    /// How many cases to generate for each format
    #[arg(long, value_name = "N")]
    cases: Option<String>,
    /// Other generated cases
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Only the cells of these widths, as in 18,38
    #[arg(long, value_name = "LIST")]
    widths: Option<String>,
    /// Only the cells of these scales
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    scales: Option<String>,
}

impl Selection {
    pub fn flags(&self) -> Flags {
        let Self { sample, stripe, cases, seed, widths, scales } = self;
        Flags::default().and([
            ("sample", sample),
            ("stripe", stripe),
            ("cases", cases),
            ("seed", seed),
            ("widths", widths),
            ("scales", scales),
        ])
    }
}
