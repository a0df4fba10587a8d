//! A module's own side: it draws itself in the element that the app lends it.

use std::cell::RefCell;

use js_sys::Function;
use pencilmark_words::Voice;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Element;
use yew::{AppHandle, Renderer, html::ChildrenProps, prelude::*};

use super::{Module, claim_root};
use crate::protocol;

/// Makes a binary into a [`Module`], drawn by a `fn(Input, Voice, Callback<Output>) -> Html`.
///
/// The exports cannot be in this library, since every binary would then hold them.
#[macro_export]
macro_rules! export_module {
    ($module:expr, $draw:expr) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn show(host: web_sys::Element, input: wasm_bindgen::JsValue, send: js_sys::Function) {
            $module.show(host, &input, send, $draw);
        }

        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn hide() {
            $crate::module::hide();
        }

        fn main() {}
    };
}

thread_local! {
    static MOUNTED: RefCell<Option<AppHandle<Root>>> = const { RefCell::new(None) };
}

#[component]
fn Root(props: &ChildrenProps) -> Html {
    props.children.clone()
}

impl<Input: DeserializeOwned, Output: Serialize + 'static> Module<Input, Output> {
    /// Draws the module in `host`, or brings it up to date.
    pub fn show(
        &self,
        host: Element,
        input: &JsValue,
        send: Function,
        draw: fn(Input, Voice, Callback<Output>) -> Html,
    ) {
        let (input, voice) = protocol::decode(input).unwrap_throw();
        let send = move |output| _ = send.call1(&JsValue::NULL, &protocol::encode(&output));
        let props = ChildrenProps { children: draw(input, voice, send.into()) };
        MOUNTED.with_borrow_mut(|mounted| match mounted {
            Some(root) => root.update(props),
            None => {
                claim_root();
                *mounted = Some(Renderer::with_root_and_props(host, props).render());
            }
        });
    }
}

/// Takes the module out of its host, which stops its clocks and its work.
pub fn hide() {
    if let Some(root) = MOUNTED.take() {
        root.destroy();
    }
}
