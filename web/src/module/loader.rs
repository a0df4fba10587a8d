//! The app's side of a module: it downloads the binary, and keeps it up to date.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use pencilmark_words::{Voice, shell as words};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;
use yew::prelude::*;

use super::Module;
use crate::{
    browser, protocol,
    widgets::{button, holder, tag, with},
};

#[wasm_bindgen]
extern "C" {
    fn import(url: &str) -> Promise;

    /// What wasm-bindgen and `export_module!` export.
    #[derive(Clone)]
    type Exports;
    #[wasm_bindgen(method, js_name = default)]
    fn start(this: &Exports, options: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn show(this: &Exports, host: &Element, input: &JsValue, send: &Closure<dyn Fn(JsValue)>);
    #[wasm_bindgen(method)]
    fn hide(this: &Exports);
}

thread_local! {
    static LOADED: RefCell<Vec<(&'static str, Exports)>> = const { RefCell::new(Vec::new()) };
    static ATTEMPTS: Cell<usize> = const { Cell::new(0) };
}

impl<Input: Serialize, Output: DeserializeOwned + 'static> Module<Input, Output> {
    /// The module, or until then a `.pending` note. A page holds each module at most once.
    pub(crate) fn view(&self, input: &Input, voice: Voice, on_output: Callback<Output>) -> Html {
        let (binary, input) = (self.binary, protocol::encode(&(input, voice)));
        let on_output = move |bytes| {
            if let Some(output) = protocol::decode(&bytes) {
                on_output.emit(output);
            }
        };
        html! { <Loader key={binary} {binary} is_page={self.is_page} {input} {voice} {on_output} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    binary: &'static str,
    is_page: bool,
    input: JsValue,
    voice: Voice,
    on_output: Callback<JsValue>,
}

enum Download {
    Running,
    Failed,
    Done(Exports),
}

enum Message {
    Download(Download),
    Retry,
    Output(JsValue),
}

struct Loader {
    download: Download,
    host: NodeRef,
    send: Closure<dyn Fn(JsValue)>,
}

impl Component for Loader {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let send = Closure::new(move |bytes| link.send_message(Message::Output(bytes)));
        Self { download: Self::fetch(context), host: NodeRef::default(), send }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Download(download) => self.download = download,
            Message::Retry => self.download = Self::fetch(context),
            Message::Output(bytes) => {
                context.props().on_output.emit(bytes);
                return false;
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let say = |message| context.props().voice.plain(&message);
        let line = if context.props().is_page { "h1" } else { "p" };
        let note = match self.download {
            Download::Done(_) => return html! { <div key="host" ref={&self.host} /> },
            Download::Running => vec![tag(line, "hint", say(words::loading()))],
            Download::Failed => vec![
                with(
                    holder("div", "", vec![tag(line, "hint", say(words::not_loaded()))]),
                    "role",
                    "alert",
                ),
                button(
                    "",
                    "retry",
                    say(words::retry()),
                    context.link().callback(|_| Message::Retry),
                ),
            ],
        };
        holder("div", "pending", note)
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let (Download::Done(module), Some(host)) = (&self.download, self.host.cast()) {
            module.show(&host, &context.props().input, &self.send);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Download::Done(module) = &self.download {
            module.hide();
        }
    }
}

impl Loader {
    fn fetch(context: &Context<Self>) -> Download {
        let binary = context.props().binary;
        let known = LOADED.with_borrow(|all| all.iter().find(|(name, _)| *name == binary).cloned());
        if let Some((_, module)) = known {
            return Download::Done(module);
        }
        context.link().send_future(async move {
            Message::Download(load(binary).await.map_or(Download::Failed, Download::Done))
        });
        Download::Running
    }
}

/// Runs one of this release's scripts, and gives its exports.
pub(crate) async fn import_released(script: &str) -> Result<JsValue, JsValue> {
    // A browser remembers that an import failed, so each attempt has an address of its own.
    let attempt = ATTEMPTS.replace(ATTEMPTS.get() + 1);
    JsFuture::from(import(&format!("{}#{attempt}", browser::released(script)?))).await
}

async fn load(binary: &'static str) -> Result<Exports, JsValue> {
    let module: Exports = import_released(&format!("{binary}.js")).await?.unchecked_into();
    let (options, code) = (js_sys::Object::new(), browser::released(&format!("{binary}_bg.wasm"))?);
    js_sys::Reflect::set(&options, &"module_or_path".into(), &code.into())?;
    JsFuture::from(module.start(&options)).await?;
    LOADED.with_borrow_mut(|all| all.push((binary, module.clone())));
    Ok(module)
}
