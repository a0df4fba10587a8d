//! The embeddable player, as `static/embed.js` sees it.

use pencilmark_web::{
    embed::{Command, Embed, Props},
    module::claim_root,
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Url};
use yew::{AppHandle, Renderer};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static SCRIPT: String;
}

/// It is 2 KB lighter than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[wasm_bindgen]
#[derive(Debug)]
pub struct Player {
    frame: Element,
    mounted: Option<AppHandle<Embed>>,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(frame: Element) -> Self {
        Self { frame, mounted: None }
    }

    /// `attributes` has each name and each value in turn, with a zero character between.
    pub fn show(
        &mut self,
        attributes: &str,
        prepared: Option<String>,
        site: Option<String>,
        may_move: bool,
        on_step: js_sys::Function,
    ) {
        let mut parts = attributes.split('\0').map(String::from);
        let attributes = std::iter::from_fn(|| parts.next().zip(parts.next())).collect();
        let site = SCRIPT.with(|script| Url::new_with_base(site.as_deref()?, script).ok());
        let site = site.map(|site| site.href()).unwrap_or_default();
        let props = Props { attributes, prepared, site, may_move, on_step };
        match &mut self.mounted {
            Some(embed) => embed.update(props),
            none => {
                claim_root();
                *none = Some(Renderer::with_root_and_props(self.frame.clone(), props).render());
            }
        }
    }

    /// Any other command goes to `step`.
    pub fn obey(&self, command: &str, step: usize) {
        let command = match command {
            "next" => Command::Next,
            "previous" => Command::Previous,
            "play" => Command::Play,
            "pause" => Command::Pause,
            "seen" => Command::InView(true),
            "unseen" => Command::InView(false),
            _ => Command::GoTo(step),
        };
        self.mounted.iter().for_each(|embed| embed.send_message(command));
    }

    pub fn destroy(self) {
        self.mounted.into_iter().for_each(AppHandle::destroy);
    }
}

fn main() {}
