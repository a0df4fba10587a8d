//! The options that choose a path, which `solve` and `render` share.

use clap::{Args, ValueEnum};
use pencilmark_grid::Position;
use solver_core::{Path, Solver, Strategy, TechniqueSet};

use crate::arguments::techniques;

#[derive(Debug, Args)]
pub(super) struct Route {
    /// How to choose the steps
    #[arg(long, default_value = "short")]
    path: Choice,
    /// Techniques or families to do without
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = techniques)]
    without: Vec<TechniqueSet>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Choice {
    /// Few steps beyond singles
    Short,
    /// The easiest step each time
    First,
}

impl Route {
    pub(super) fn follow(&self, start: &Position) -> (Solver, Path) {
        let allowed = self.without.iter().fold(TechniqueSet::ALL, |allowed, &set| allowed - set);
        let strategy = match self.path {
            Choice::Short => Strategy::Short,
            Choice::First => Strategy::First,
        };
        let solver = Solver::new(start.clone(), allowed);
        let path = solver.path(strategy, &mut |_| {});
        (solver, path)
    }
}
