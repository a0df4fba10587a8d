//! The frame round every page: the address, the reader's language, and the header.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use pencilmark_words::{Language, Notation, Voice, shell as words};
use yew::prelude::*;

use crate::{
    address::{Address, History, LabQuery, LearnQuery, Route},
    browser,
    focus::Keeper,
    learn::LearnPage,
    module::{LAB, PLAY},
    solve::SolvePage,
    widgets::{holder, tag},
};

/// How long to wait when the browser finds that the address changes too often.
const RETRY_MILLISECONDS: u32 = 1000;

#[derive(Debug)]
pub struct Shell {
    address: Address,
    retry: Option<Timeout>,
    focus: Keeper,
    _on_hash_change: EventListener,
}

#[derive(Debug)]
pub struct Message(Change);

#[derive(Debug)]
enum Change {
    /// The reader has followed a link, gone back, or edited the address.
    Followed,
    Route(Route, History),
    Language(Language),
    Notation(Notation),
    Retry(History),
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let followed = move |_: &Event| link.send_message(Message(Change::Followed));
        Self {
            address: Address::read(&browser::hash()),
            retry: None,
            focus: Keeper::start(),
            _on_hash_change: EventListener::new(&browser::window(), "hashchange", followed),
        }
    }

    fn update(&mut self, context: &Context<Self>, Message(change): Message) -> bool {
        let mut history = History::Replace;
        self.retry = None;
        match change {
            Change::Followed => {
                self.go_to(Address::read(&browser::hash()));
                return true;
            }
            Change::Route(route, how) => {
                self.go_to(self.address.with(route));
                history = how;
            }
            Change::Language(language) => self.address.language = Some(language),
            Change::Notation(notation) => self.address.notation = notation,
            Change::Retry(how) => history = how,
        }
        if !browser::set_hash(&self.address.to_string(), history) {
            let link = context.link().clone();
            let retry = move || link.send_message(Message(Change::Retry(history)));
            self.retry = Some(Timeout::new(RETRY_MILLISECONDS, retry));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (voice, change) = (self.voice(), context.link().callback(Message));
        let page = match &self.address.route {
            Route::Solve(query) => html! {
                <SolvePage
                    query={query.clone()}
                    {voice}
                    on_query={change.reform(|(query, how)| Change::Route(Route::Solve(query), how))}
                    on_notation={change.reform(Change::Notation)}
                    on_play={change.reform(|line| Change::Route(Route::Play(Some(line)), History::Push))}
                />
            },
            Route::Play(_) => {
                let go = change.reform(|(puzzle, how)| Change::Route(Route::Play(puzzle), how));
                holder("main", "", vec![PLAY.view(&self.address.to_string(), voice, go)])
            }
            Route::Learn(query) => html! {
                <LearnPage query={query.clone()} address={self.address.clone()} {voice} />
            },
            Route::Lab(query) => {
                let page = query.page.clone();
                let go = change.reform(move |settings| {
                    let query = LabQuery { page: page.clone(), settings };
                    Change::Route(Route::Lab(query), History::Replace)
                });
                let input = (query.clone(), self.address.reader());
                holder("main", "", vec![LAB.view(&input, voice, go)])
            }
            Route::Unknown(_) => html! {
                <main class="lost">
                    {tag("h1", "", voice.plain(&words::no_such_page()))}
                    <a href={self.home()}>{voice.plain(&words::go_home())}</a>
                </main>
            },
        };
        html! {
            <ContextProvider<Address> context={self.address.clone()}>
                {self.header(&change)}{page}
            </ContextProvider<Address>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (voice, document) = (self.voice(), browser::document());
        let tag = voice.language.tag();
        if let Some(root) = document.document_element() {
            // Setting it restyles the whole page, even to the same value.
            if root.get_attribute("lang").as_deref() != Some(tag) {
                root.set_attribute("lang", tag).ok();
            }
        }
        let named = |page| words::page_title(voice.plain(&page));
        let title = match self.address.route {
            Route::Play(_) => named(words::play()),
            Route::Lab(_) => named(words::lab()),
            // These pages know their own titles.
            Route::Learn(_) => return,
            _ => words::title(),
        };
        document.set_title(&voice.plain(&title));
    }
}

impl Shell {
    fn go_to(&mut self, address: Address) {
        let same_page = match (&self.address.route, &address.route) {
            (Route::Solve(_), Route::Solve(_)) | (Route::Play(_), Route::Play(_)) => true,
            (Route::Lab(old), Route::Lab(new)) => old.page == new.page,
            (old, new) => old == new,
        };
        if !same_page {
            self.focus.arrive();
        }
        self.address = address;
    }

    fn voice(&self) -> Voice {
        let language = self.address.language.unwrap_or_else(browser::language);
        Voice { language, notation: self.address.notation }
    }

    fn home(&self) -> String {
        self.address.with(Route::Solve(Default::default())).to_string()
    }

    fn header(&self, change: &Callback<Change>) -> Html {
        let voice = self.voice();
        let other = match voice.language {
            Language::English => Language::Chinese,
            Language::Chinese => Language::English,
        };
        let learning = matches!(self.address.route, Route::Learn(_));
        let learn = self.address.with(Route::Learn(LearnQuery::Course)).to_string();
        let solving = matches!(self.address.route, Route::Solve(_));
        let playing = matches!(self.address.route, Route::Play(_));
        let play = self.address.with(Route::Play(None)).to_string();
        let in_lab = matches!(self.address.route, Route::Lab(_));
        let lab = self.address.with(Route::Lab(Default::default())).to_string();
        html! {
            <header class="masthead">
                <a class="brand" href={self.home()}>{"Pencilmark"}</a>
                <nav aria-label={voice.plain(&words::pages())}>
                    {page_link(self.home(), solving, voice.plain(&words::solve()))}
                    {page_link(play, playing, voice.plain(&words::play()))}
                    {page_link(learn, learning, voice.plain(&words::learn()))}
                    {page_link(lab, in_lab, voice.plain(&words::lab()))}
                </nav>
                <button
                    type="button"
                    class="quiet"
                    data-action="language"
                    lang={other.tag()}
                    onclick={change.reform(move |_| Change::Language(other))}
                >
                    {Voice { language: other, ..voice }.plain(&words::language_name())}
                </button>
            </header>
        }
    }
}

fn page_link(href: String, current: bool, name: String) -> Html {
    html! { <a {href} aria-current={current.then_some("page")}>{name}</a> }
}
