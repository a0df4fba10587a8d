//! The page on untangling.

use pencilmark_combinatorics::{
    Order,
    untangle::{FirstBox, Method},
};
use pencilmark_words::lab_untangle as words;
use yew::prelude::*;

use super::{
    controls::{Action, Bench, boxed, bullets, paragraph, stepper, switch},
    page::{Ui, View},
};
use crate::state::untangle::{Shape, Untangle};

impl View for Untangle {
    fn benches(&self, ui: &Ui<Self>) -> Vec<Html> {
        let on_shape = ui.with(|page, at: usize| page.reshape([Shape::Stack, Shape::Band][at]));
        let shapes = vec![words::stack(), words::band()];
        let shapes = switch(ui, words::shape(), shapes, self.shape as usize, on_shape);
        let task = words::hand_task(self.shape.strip(0), self.shape.line(0));
        let restart = Action::restart();
        vec![
            Bench::new("hand", words::hand_heading(), task)
                .on_tap(ui.with(Self::tap))
                .above(shapes.clone())
                .below(boxed("lab-row", [restart.button(ui, ui.on(Self::restart_by_hand))]))
                .show(ui, self.hand_figure(), self.hand_note()),
            Bench::new("methods", words::methods_heading(), words::methods_task())
                .above(self.methods(ui))
                .above(boxed("lab-row", [shapes, self.keep_first(ui)]))
                .beside(stepper(
                    ui,
                    self.step,
                    self.steps().len(),
                    ui.with(|page, step| page.step = step),
                ))
                .show(ui, self.method_figure(), self.method_note()),
            Bench::new("rounds", words::round_heading(), words::round_task())
                .beside(stepper(
                    ui,
                    self.round,
                    Order::all().len(),
                    ui.with(|page, round| page.round = round),
                ))
                .show(ui, self.round_figure(), self.round_note()),
        ]
    }

    fn answer(&self, ui: &Ui<Self>) -> Vec<Html> {
        let methods = [words::answer_reorder(), words::answer_ring(), words::answer_rebuild()];
        vec![
            paragraph(ui, words::answer_rule()),
            bullets(ui, methods),
            paragraph(ui, words::answer_always()),
        ]
    }
}

impl Untangle {
    fn methods(&self, ui: &Ui<Self>) -> Html {
        let names = vec![words::method_reorder(), words::method_ring(), words::method_rebuild()];
        let on_method = ui.with(|page, at: usize| page.plan(Method::ALL[at], page.first_box));
        switch(ui, words::method(), names, self.method as usize, on_method)
    }

    fn keep_first(&self, ui: &Ui<Self>) -> Html {
        let (kept, always) = (self.first_box == FirstBox::Kept, self.method == Method::Rebuild);
        let other = if kept { FirstBox::Free } else { FirstBox::Kept };
        let onchange = ui.with(move |page, _: Event| page.plan(page.method, other));
        html! {
            <label class="lab-check">
                <input type="checkbox" checked={kept || always} disabled={always} {onchange} />
                {ui.say(words::keep_first())}
            </label>
        }
    }
}
