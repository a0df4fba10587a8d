//! The layout of the dialog, with what it gives the author and the preview.

use pencilmark_words::{Message as Words, Voice, share as words, shell, solve_page};
use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, VTag},
};

use super::{
    dialog::{Message, State},
    draft::{Document, Host, Image, Way},
    make::{Made, Shown},
    pace::Work,
    prepared::Prepared,
    snippet::Snippets,
};
use crate::{
    browser,
    widgets::{aria, button, holder, tag, with},
};

/// Common servers refuse a longer address.
const LONGEST_ADDRESS: usize = 8000;

pub(super) struct View<'a> {
    pub(super) state: &'a State,
    /// The reader's own, which need not be that of what is shared.
    pub(super) voice: Voice,
    pub(super) to_dialog: Callback<Message>,
}

impl View<'_> {
    pub(super) fn dialog(&self) -> Html {
        let outcome = match self.state.draft.way {
            Way::Link => self.link(),
            Way::Embed => self.embed(),
            Way::Picture => self.picture(),
            Way::Document => self.document(),
        };
        html! {
            <div class="sharing">
                {self.ways()}
                <div class="what">{self.scope()}{self.format()}{holder("div", "outcome", outcome)}</div>
                {self.preview()}
                {self.options()}
            </div>
        }
    }

    pub(super) fn say(&self, name: &'static str, class: &'static str, words: Words) -> Html {
        tag(name, class, self.voice.plain(&words))
    }

    fn hint(&self, words: Words) -> Html {
        self.say("p", "hint", words)
    }

    fn snippets(&self) -> Snippets<'_> {
        Snippets { draft: &self.state.draft, site: &self.state.site }
    }

    fn link(&self) -> Vec<Html> {
        let draft = &self.state.draft;
        let caption = match draft.chosen().len() {
            0 => words::scan_for_puzzle(),
            1 => words::scan_for_step(),
            _ => words::scan_for_first_step(),
        };
        let beside = vec![
            self.hint(caption),
            self.download("button"),
            self.say("p", "hint touch", words::long_press()),
        ];
        vec![
            self.output("link", words::link(), self.snippets().link().into(), Html::default()),
            if draft.is_bare() { Html::default() } else { self.hint(words::link_lasts()) },
            holder("div", "qr", vec![self.image(), holder("div", "", beside)]),
        ]
    }

    fn embed(&self) -> Vec<Html> {
        let Work::Done(prepared) = &self.state.prepared else {
            return vec![self.awaited(&self.state.prepared, words::finding_steps())];
        };
        let (draft, snippets) = (&self.state.draft, self.snippets());
        let advice = match draft.host {
            _ if snippets.needs_file(prepared) => words::needs_file(prepared.file_name("json")),
            Host::Tag => words::tag_help(),
            Host::Iframe if snippets.frame_address().len() > LONGEST_ADDRESS => {
                words::long_address()
            }
            Host::Iframe => words::iframe_help(),
            Host::Hugo => words::hugo_help(),
            Host::Jekyll => words::jekyll_help(),
        };
        let file = if draft.can_freeze() { self.download("button") } else { Html::default() };
        let mut parts = vec![
            self.output("snippet", words::snippet(), snippets.embed(prepared).into(), file),
            self.hint(advice),
        ];
        if draft.host == Host::Hugo {
            parts.push(self.output(
                "shortcode",
                words::shortcode(),
                snippets.shortcode().into(),
                Html::default(),
            ));
        }
        parts
    }

    fn picture(&self) -> Vec<Html> {
        let image = self.state.draft.image();
        let actions = if image == Image::Sheet && matches!(self.state.made, Work::Done(_)) {
            let print = Callback::from(|_| _ = browser::window().print());
            vec![
                button("primary", "print", self.voice.plain(&words::print()), print),
                self.download("button"),
            ]
        } else {
            vec![self.download("button primary")]
        };
        let advice = match image {
            Image::Png | Image::Gif => self.say("p", "hint touch", words::long_press()),
            Image::Svg | Image::Sheet => self.no_downloads(),
        };
        vec![holder("div", "actions", actions), advice]
    }

    fn document(&self) -> Vec<Html> {
        let (advice, name) = match self.state.draft.document {
            Document::Text => (words::text_help(), words::text()),
            Document::Markdown => (words::markdown_help(), words::text()),
            Document::Zip => (words::zip_help(), words::markdown_text()),
            Document::Html => (words::html_help(), words::text()),
        };
        let file = match self.on_show().map(|made| &made.shown) {
            Some(Shown::Text(text)) => {
                self.output("text", name, text.clone(), self.download("button"))
            }
            _ => holder("div", "actions", vec![self.download("button primary")]),
        };
        vec![file, self.hint(advice), self.no_downloads()]
    }

    fn no_downloads(&self) -> Html {
        let agent = browser::window().navigator().user_agent().unwrap_or_default();
        if agent.contains("MicroMessenger") {
            self.hint(words::no_downloads())
        } else {
            Html::default()
        }
    }

    /// Text to copy. It stays in view, since a page may be denied the clipboard.
    fn output(&self, name: &'static str, label: Words, value: AttrValue, other: Html) -> Html {
        let outcome = self.state.copied.filter(|(field, _)| *field == name).map(|(_, taken)| taken);
        let status = match outcome {
            Some(true) => self.say("span", "copied", solve_page::copied()),
            Some(false) => self.say("span", "", words::copy_blocked()),
            None => Html::default(),
        };
        let (class, action) =
            if name == "shortcode" { ("", "copy-shortcode") } else { ("primary", "copy") };
        let mut copy = button(
            class,
            action,
            self.voice.plain(&solve_page::copy()),
            self.to_dialog.reform(move |_| Message::Copy(name)),
        );
        if name == "text" && !matches!(self.state.made, Work::Done(_)) {
            copy = with(copy, "disabled", "");
        }
        html! {
            <>
                <textarea data-output={name} readonly=true spellcheck="false" aria-label={self.voice.plain(&label)} {value} />
                {holder("div", "actions", vec![copy, other, with(holder("p", "", vec![status]), "role", "status")])}
            </>
        }
    }

    /// The link to the file, or what stands in its way.
    fn download(&self, class: &'static str) -> Html {
        match (&self.state.made, &self.state.prepared) {
            (Work::Done(made), _) => {
                let kind = made.name.rsplit('.').next().unwrap_or_default().to_ascii_uppercase();
                let label = words::download(kind, size(made.size));
                html! {
                    <a {class} data-action="download" href={made.url.clone()} download={made.name.clone()}>
                        {self.voice.plain(&label)}
                    </a>
                }
            }
            (making, Work::Done(_)) => self.awaited(making, words::making()),
            (making, _) if self.state.draft.way == Way::Link => {
                self.awaited(making, words::making())
            }
            (_, finding) => self.awaited(finding, words::finding_steps()),
        }
    }

    fn awaited<T>(&self, work: &Work<T>, doing: Words) -> Html {
        match work {
            Work::Done(_) => Html::default(),
            Work::Running(percent) => self.progress(*percent, doing),
            Work::Failed(cause) => self.failure(cause),
        }
    }

    fn progress(&self, percent: usize, doing: Words) -> Html {
        let value = (percent > 0).then(|| percent.to_string());
        html! { <label class="busy">{self.voice.plain(&doing)}<progress max="100" {value} /></label> }
    }

    fn failure(&self, cause: &Words) -> Html {
        let retry = button(
            "quiet",
            "retry",
            self.voice.plain(&shell::retry()),
            self.to_dialog.reform(|_| Message::Retry),
        );
        with(holder("p", "trouble", vec![self.voice.plain(cause).into(), retry]), "role", "alert")
    }

    /// The file or, while it is being made, the one before.
    fn on_show(&self) -> Option<&Made> {
        match (&self.state.made, &self.state.prepared) {
            (Work::Done(made), _) => Some(made),
            (Work::Failed(_), _) | (_, Work::Failed(_)) => None,
            (Work::Running(_), _) => self.state.stale.as_deref(),
        }
    }

    fn image(&self) -> Html {
        let Some(Shown::Image(src, alt)) = self.on_show().map(|made| &made.shown) else {
            return holder("div", "blank", Vec::new());
        };
        let is_stale = !matches!(self.state.made, Work::Done(_));
        html! { <img {src} alt={alt.clone()} aria-busy={aria(is_stale)} /> }
    }

    fn preview(&self) -> Html {
        let State { draft, prepared, player, .. } = self.state;
        let blank = |inside| holder("div", "blank", vec![inside]);
        let shown = match (prepared, player) {
            _ if draft.way == Way::Picture => self.image(),
            (Work::Done(prepared), Work::Done(_)) => self.player(prepared),
            (Work::Done(_), _) => blank(self.awaited(player, shell::loading())),
            // The other ways say so where their text or file will be.
            _ if draft.way == Way::Link => blank(self.awaited(prepared, words::finding_steps())),
            _ => blank(Html::default()),
        };
        with(
            holder("section", "preview", vec![shown]),
            "aria-label",
            &self.voice.plain(&words::preview()),
        )
    }

    /// The real player, open at the step that the author is writing about.
    fn player(&self, prepared: &Prepared) -> Html {
        let draft = &self.state.settled;
        let mut attributes = Snippets { draft, site: &self.state.site }.attributes();
        let is_carried = |name: &str| match name {
            "mode" => draft.is_bare() || draft.way == Way::Embed,
            "theme" | "autoplay" | "controls" => draft.way == Way::Embed,
            _ => name == "lang" || draft.way != Way::Link,
        };
        attributes.retain(|(name, _)| is_carried(name));
        if draft.way != Way::Link {
            let step = (draft.focus() - draft.chosen().start + 1).min(prepared.cards.len().max(1));
            attributes.push(("step".into(), step.to_string()));
        }
        let mut player = VTag::new("pencilmark-player");
        for (name, value) in attributes {
            let value = AttributeOrProperty::Attribute(value.into());
            player.attributes.get_mut_index_map().insert(name.into(), value);
        }
        player
            .add_child(html! { <script type="application/json">{prepared.json.clone()}</script> });
        player.into()
    }
}

fn size(bytes: usize) -> String {
    match bytes.div_ceil(1000) {
        kilobytes @ ..1000 => format!("{kilobytes} KB"),
        kilobytes => format!("{}.{} MB", kilobytes / 1000, kilobytes % 1000 / 100),
    }
}
