//! A Markdown table of figures.

use std::fmt;

pub(super) struct Table(Vec<String>);

impl Table {
    pub(super) fn new(title: &str, columns: &[&str]) -> Self {
        let heading = format!("| {title} | {} |", columns.join(" | "));
        Self(vec![heading, format!("|---|{}", "--:|".repeat(columns.len()))])
    }

    /// A row of figures, each to about two significant digits.
    pub(super) fn row(mut self, label: &str, figures: impl IntoIterator<Item = f64>) -> Self {
        let cells: String = figures.into_iter().map(|n| format!(" {} |", rounded(n))).collect();
        self.0.push(format!("| {label} |{cells}"));
        self
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn rounded(figure: f64) -> String {
    let decimals = [10.0, 1.0, 0.1].iter().filter(|&&bound| figure < bound).count();
    format!("{figure:.decimals$}")
}

pub(super) fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_shows_medians_to_two_digits() {
        let figures = [median([0.5, 0.0612, 0.01]), median([9.0, 1.0, 2.0, 3.0]), 123.4];
        let table = Table::new("ms", &["a", "b", "c"]).row("Time", figures);
        let expected = "| ms | a | b | c |\n|---|--:|--:|--:|\n| Time | 0.061 | 2.5 | 123 |\n";
        assert_eq!(table.to_string(), expected);
    }
}
