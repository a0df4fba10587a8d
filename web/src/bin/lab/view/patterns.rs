//! The page on patterns and their variants.

use pencilmark_combinatorics::{Order, Pattern, Specimen, Variant};
use pencilmark_words::lab_patterns as words;
use yew::Html;

use super::{
    controls::{
        Action, Bench, boxed, bullets, formula, group, numbered, paragraph, sample, slider, switch,
        toggle,
    },
    page::{Ui, View},
};
use crate::state::{
    State,
    patterns::{Patterns, with_spread},
    stagger::specimen_sample,
};

impl View for Patterns {
    fn benches(&self, ui: &Ui<Self>) -> Vec<Html> {
        let strips = (1..=3).map(words::strip).collect();
        let on_strip = ui.with(|page, strip| page.strip = strip);
        let clear = Action::restart().enabled(self.draft != [None; 3]);
        let (variant, last) = (self.variant.number() - 1, Variant::all().len() - 1);
        let on_variant = ui.with(|page, at: usize| page.slide_to(Variant::all()[at]));
        vec![
            Bench::new("fit", words::fit_heading(), words::fit_task())
                .above(switch(ui, words::which_strip(), strips, self.strip, on_strip))
                .above(self.specimens(ui))
                .below(boxed("lab-row", [clear.button(ui, ui.on(Self::clear_draft))]))
                .show(ui, self.draft_figure(), self.draft_note()),
            Bench::new("list", words::list_heading(), words::list_task())
                .below(self.list(ui))
                .show(ui, self.pattern_figure(), self.pattern_note()),
            Bench::new("slide", words::slide_heading(), words::slide_task())
                .on_tap(ui.with(Self::tap))
                .below(slider(ui.say(words::which_variant()), variant, last, on_variant))
                .show(ui, self.variant_figure(), self.variant_note()),
        ]
    }

    fn answer(&self, ui: &Ui<Self>) -> Vec<Html> {
        let (orders, variants) = (Order::all().len(), Variant::all().len());
        let (patterns, [all, one, none]) = (Pattern::all().len(), [3, 1, 0].map(with_spread));
        let kinds = [words::all_spread(all), words::one_spread(one), words::none_spread(none)];
        vec![
            paragraph(ui, words::answer_variants(orders, variants)),
            formula(format!("{orders} × {orders} × {orders} = {variants}")),
            paragraph(ui, words::answer_patterns(Specimen::all().len().pow(3), patterns)),
            bullets(ui, kinds),
            formula(format!("{all} + {one} + {none} = {patterns}")),
        ]
    }
}

impl Patterns {
    fn specimens(&self, ui: &Ui<Self>) -> Html {
        let option = |&specimen: &Specimen| {
            let figure = specimen_sample(self.subject(), self.strip, specimen);
            let chosen = self.draft[self.strip] == Some(specimen);
            let content = sample(ui, &figure, specimen.letter().into());
            toggle(content, chosen, ui.on(move |page| page.choose(specimen)))
        };
        let name = words::choose_for(self.strip + 1);
        group(ui, "lab-specimens", name, Specimen::all().iter().map(option).collect())
    }

    fn list(&self, ui: &Ui<Self>) -> Html {
        let item = |(number, &pattern): (usize, &Pattern)| {
            let content = numbered(number, pattern.to_string());
            toggle(content, pattern == self.pattern, ui.on(move |page| page.browse(pattern)))
        };
        group(ui, "lab-list", words::title(), (1..).zip(Pattern::all()).map(item).collect())
    }
}
