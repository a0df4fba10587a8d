//! A picture as a tree of SVG elements, which a page turns into DOM nodes and a file into text.

use std::fmt::{self, Write};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    /// Unique among siblings, and the same in every picture that shows the same thing. So an
    /// element with a new key has just appeared, and a style sheet can animate it.
    pub key: String,
    pub attributes: Vec<(&'static str, String)>,
    pub text: Option<String>,
    pub children: Vec<Element>,
}

impl Element {
    /// The class is also the key, until another is given.
    pub(crate) fn new(tag: &'static str, class: &str) -> Self {
        let attributes = vec![("class", class.into())];
        Self { tag, key: class.into(), attributes, text: None, children: Vec::new() }
    }

    pub(crate) fn path(class: &str, data: &str) -> Self {
        Self::new("path", class).set("d", data)
    }

    pub(crate) fn text(class: &str, text: &str) -> Self {
        Self { text: Some(text.into()), ..Self::new("text", class) }
    }

    pub(crate) fn group(class: &str, children: Vec<Self>) -> Self {
        Self { children, ..Self::new("g", class) }
    }

    pub(crate) fn keyed(self, key: &str) -> Self {
        Self { key: key.into(), ..self }
    }

    pub(crate) fn set(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub(crate) fn set_some(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.set(name, value),
            None => self,
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value.as_str())
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", Xml(value))?;
        }
        write!(f, ">{}", Xml(self.text.as_deref().unwrap_or_default()))?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.tag)
    }
}

/// Text in SVG or HTML, or in an attribute between double quotes.
#[derive(Debug)]
pub struct Xml<'a>(pub &'a str);

impl fmt::Display for Xml<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => f.write_char(symbol),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_and_attributes_stay_text() {
        let note = Element::text("a\"b", "<script>&");
        assert_eq!(
            Element::group("notes", vec![note]).to_string(),
            r#"<g class="notes"><text class="a&quot;b">&lt;script&gt;&amp;</text></g>"#
        );
    }
}
