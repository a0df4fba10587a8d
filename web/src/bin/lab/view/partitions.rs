//! The page on partitions.

use pencilmark_combinatorics::{Arrangement, Order, Partition, count};
use pencilmark_grid::{Digit, DigitSet};
use pencilmark_web::widgets::tag;
use pencilmark_words::{Message, lab_partitions as words};
use yew::prelude::*;

use super::{
    controls::{Action, Bench, boxed, formula, group, numbered, paragraph, switch, toggle},
    page::{Ui, View},
};
use crate::state::{
    figures,
    partitions::{Partitions, Rule},
};

impl View for Partitions {
    fn benches(&self, ui: &Ui<Self>) -> Vec<Html> {
        let Arrangement { within, strips } = self.arrangement();
        let sort_within = Action::new("sort-within", words::sort_within())
            .enabled(within != Arrangement::TIDY.within);
        let sort_strips =
            Action::new("sort-strips", words::sort_strips()).enabled(strips != Order::UNCHANGED);
        let sorts = [
            sort_within.button(ui, ui.on(Self::sort_within_strips)),
            sort_strips.button(ui, ui.on(Self::sort_strips)),
        ];
        vec![
            Bench::new("find", words::find_heading(), words::find_task())
                .on_tap(ui.with(Self::tap))
                .above(boxed("lab-row", sorts))
                .show(ui, self.swap_figure(), self.partition_note()),
            Bench::new("share", words::share_heading(), words::share_task())
                .below(self.wheels(ui))
                .show(ui, self.figure(), self.arrangement_note()),
            Bench::new("list", words::list_heading(), words::list_task())
                .above(self.filters(ui))
                .below(self.list(ui))
                .show(ui, self.figure(), self.list_note()),
        ]
    }

    fn answer(&self, ui: &Ui<Self>) -> Vec<Html> {
        let (orders, partitions) = (Order::all().len(), Partition::all().len());
        let [boxes, shared] = [count::boxes(), count::boxes_of_a_partition()].map(figures);
        vec![
            paragraph(ui, words::answer_shared(orders, &shared)),
            formula(format!("{orders} × {orders} × {orders} × {orders} = {shared}")),
            paragraph(ui, words::answer_count(&boxes, &shared, partitions)),
            formula(format!("{boxes} ÷ {shared} = {partitions}")),
        ]
    }
}

impl Partitions {
    fn wheels(&self, ui: &Ui<Self>) -> Html {
        let wheel = |name: Message, order: Order, onclick| {
            let place = format!("{} / {}", order.index() + 1, Order::all().len());
            html! { <button type="button" {onclick}>{ui.say(name)}{tag("b", "", place)}</button> }
        };
        let (arrangement, strips) = (self.arrangement(), self.partition().tidy().strips());
        let within = (0..3).map(|at| {
            let name = words::wheel_within(strips[at].to_string());
            wheel(name, arrangement.within[at], ui.on(move |page| page.turn_within(at)))
        });
        let first = wheel(words::wheel_strips(), arrangement.strips, ui.on(Self::turn_strips));
        boxed("lab-wheels", [first].into_iter().chain(within))
    }

    fn filters(&self, ui: &Ui<Self>) -> Html {
        let key = |digit: Digit| {
            toggle(
                digit.to_string(),
                self.filter.contains(digit),
                ui.on(move |page| page.toggle(digit)),
            )
        };
        let rules = vec![words::together(), words::apart()];
        let on_rule = ui.with(|page, at: usize| page.rule = [Rule::Together, Rule::Apart][at]);
        boxed(
            "lab-row",
            [
                group(
                    ui,
                    "lab-switch lab-keys",
                    words::filter(),
                    DigitSet::ALL.iter().map(key).collect(),
                ),
                switch(ui, words::rule(), rules, self.rule as usize, on_rule),
            ],
        )
    }

    fn list(&self, ui: &Ui<Self>) -> Html {
        let shown = self.partition();
        let item = |(number, partition): (usize, Partition)| {
            let content = numbered(number, partition.to_string());
            toggle(content, partition == shown, ui.on(move |page| page.show(partition.tidy())))
        };
        group(ui, "lab-list long", words::title(), self.listed().into_iter().map(item).collect())
    }
}
