//! A drawing as DOM nodes, of which only those that differ from the last drawing are touched.
//!
//! A board has some 800 elements, and a beat changes a few. Yew would rebuild and visit them all.

use std::iter::successors;

use pencilmark_scene::Element;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element as Node;
use yew::Html;

use crate::browser;

const SVG: &str = "http://www.w3.org/2000/svg";

pub(super) struct Picture {
    drawn: Element,
    root: Node,
}

impl Picture {
    pub(super) fn new(drawn: Element) -> Self {
        Self { root: create(&drawn), drawn }
    }

    pub(super) fn html(&self) -> Html {
        Html::VRef(self.root.clone().into())
    }

    pub(super) fn show(&mut self, drawing: Element) {
        patch(&self.root, &self.drawn, &drawing);
        self.drawn = drawing;
    }
}

fn create(element: &Element) -> Node {
    let node = browser::document().create_element_ns(Some(SVG), element.tag).unwrap_throw();
    patch(&node, &Element::default(), element);
    node
}

fn patch(node: &Node, old: &Element, new: &Element) {
    for (name, _) in &old.attributes {
        if new.attribute(name).is_none() {
            node.remove_attribute(name).ok();
        }
    }
    for (name, value) in &new.attributes {
        if old.attribute(name) != Some(value) {
            node.set_attribute(name, value).ok();
        }
    }
    if old.text != new.text {
        node.set_text_content(new.text.as_deref());
    }
    if old.children != new.children {
        patch_children(node, &old.children, &new.children);
    }
}

/// A child that keeps its key keeps its node, and so its focus and the state of its animation.
fn patch_children(parent: &Node, old: &[Element], new: &[Element]) {
    let is_same = |a: &Element, b: &Element| a.key == b.key && a.tag == b.tag;
    let nodes: Vec<_> =
        successors(parent.first_element_child(), Node::next_element_sibling).collect();
    for (was, node) in old.iter().zip(&nodes) {
        if !new.iter().any(|child| is_same(was, child)) {
            node.remove();
        }
    }
    let mut place = parent.first_element_child();
    for child in new {
        let node = match old.iter().zip(&nodes).find(|(was, _)| is_same(was, child)) {
            Some((was, node)) => {
                patch(node, was, child);
                node.clone()
            }
            None => create(child),
        };
        if place.as_ref() == Some(&node) {
            place = node.next_element_sibling();
        } else {
            parent.insert_before(&node, place.as_deref()).ok();
        }
    }
}
