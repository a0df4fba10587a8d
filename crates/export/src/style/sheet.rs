//! As much of CSS as a still picture of the board needs: rules that select by class.
//!
//! The small CSS libraries stop at CSS 2, and so lose the variables that hold every colour.

/// A selector, and what it declares.
#[derive(Debug)]
pub(super) struct Rule<'a> {
    /// Outermost first. There are none for `:root`.
    parts: Vec<Part<'a>>,
    declarations: &'a str,
}

#[derive(Debug)]
struct Part<'a> {
    classes: Vec<&'a str>,
    /// Whether the part before it must match the parent, and not just any ancestor.
    is_child: bool,
}

pub(super) fn without_comments(css: &str) -> String {
    let mut pieces = css.split("/*");
    let first = pieces.next().unwrap_or_default();
    let after_comments = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    [first].into_iter().chain(after_comments).collect()
}

/// The rules, weakest first. Those for the dark, for motion and for a state are left out.
pub(super) fn rules(css: &str) -> Vec<Rule<'_>> {
    let (mut rules, mut rest) = (Vec::<Rule<'_>>::new(), css);
    while let Some((selectors, block)) = rest.split_once('{')
        && let Some((declarations, after)) = until_closed(block, ['{', '}'])
    {
        rest = after;
        if selectors.trim_start().starts_with('@') {
            continue;
        }
        for parts in selectors.split(',').filter_map(parts) {
            let rule = Rule { parts, declarations };
            let place = rules.partition_point(|other| other.specificity() <= rule.specificity());
            rules.insert(place, rule);
        }
    }
    rules
}

/// What lies before and after the bracket that closes one that is already open.
pub(super) fn until_closed(text: &str, [open, close]: [char; 2]) -> Option<(&str, &str)> {
    let mut depth = 1;
    text.split_once(|symbol| {
        depth += i32::from(symbol == open) - i32::from(symbol == close);
        depth == 0
    })
}

fn parts(selector: &str) -> Option<Vec<Part<'_>>> {
    let (mut parts, mut is_child) = (Vec::new(), false);
    for word in selector.split_ascii_whitespace() {
        match word {
            ":root" if selector.trim() == word => {}
            ">" => is_child = true,
            _ if word.contains([':', '[', '(', ')']) => return None,
            _ => {
                let classes = word.strip_prefix('.')?.split('.').collect();
                parts.push(Part { classes, is_child: std::mem::take(&mut is_child) });
            }
        }
    }
    Some(parts)
}

impl<'a> Rule<'a> {
    /// `lineage` is the `class` of each element, from the outermost down to the one in question.
    /// It is empty for the root of the document.
    pub(super) fn selects(&self, lineage: &[&str]) -> bool {
        if self.parts.is_empty() { lineage.is_empty() } else { selects(&self.parts, lineage) }
    }

    pub(super) fn declarations(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.declarations.split(';').filter_map(|pair| pair.split_once(':'));
        pairs.map(|(name, value)| (name.trim(), value.trim()))
    }

    fn specificity(&self) -> usize {
        self.parts.iter().map(|part| part.classes.len()).sum()
    }
}

fn selects(parts: &[Part<'_>], lineage: &[&str]) -> bool {
    let Some((part, outer)) = parts.split_last() else { return true };
    let Some((own, ancestors)) = lineage.split_last() else { return false };
    let nearest = if part.is_child { ancestors.len() } else { 0 };
    part.classes.iter().all(|class| own.split(' ').any(|own| own == *class))
        && (nearest..=ancestors.len()).any(|end| selects(outer, &ancestors[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(css: &str, lineage: &[&str]) -> String {
        let css = without_comments(css);
        let rules = rules(&css);
        let chosen = rules.iter().filter(|rule| rule.selects(lineage));
        chosen.flat_map(Rule::declarations).map(|(_, value)| value).collect()
    }

    #[test]
    fn rules_apply_by_specificity_and_then_in_order() {
        let css = ".a .b { x: 3 } .b { x: 1; } /* .b { x: 9 } */ .c, .b { x: 2 } .a .b.c { x: 4 }";
        assert_eq!(values(css, &["a", "b"]), "123");
        assert_eq!(values(css, &["b"]), "12");
    }

    #[test]
    fn a_child_differs_from_a_descendant() {
        let css = ".a > .b { x: 1 } .a .b { x: 2 }";
        assert_eq!(values(css, &["a", "b"]), "12");
        assert_eq!(values(css, &["a", "other", "b"]), "2");
    }

    #[test]
    fn conditional_rules_are_left_out() {
        let css =
            "@media (x) { :root { x: 9 } .a { x: 9 } } :root, :host { x: 1 } .a:hover { x: 9 }";
        assert_eq!(values(css, &[]), "1");
        assert_eq!(values(css, &["a"]), "");
    }
}
