//! The window that lists the edits which would make the open level less dull.

use blastbox_rules::blast::{Improvement, Measures, Trial};
use fyrox::core::pool::Handle;
use fyrox::gui::button::Button;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::message::UiMessage;
use fyrox::gui::progress_bar::{ProgressBar, ProgressBarBuilder, ProgressBarMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{BuildContext, UiNode, UserInterface};

use super::Request;
use super::widgets::{button, cell, column, is_clicked, paragraph};

pub struct Improvements {
    window: Handle<Window>,
    progress: Handle<ProgressBar>,
    pub summary: Handle<Text>,
    pub offers: [Offer; Improvement::MOST_LISTED],
}

pub struct Offer {
    row: Handle<UiNode>,
    pub words: Handle<Text>,
    pub apply: Handle<Button>,
}

impl Offer {
    fn new(context: &mut BuildContext) -> Self {
        let (words, apply) = (paragraph(context, ""), button(context, "Apply", "Makes this edit, as one step of undo"));
        context[apply].set_column(1).set_height(26.0);
        let cells =
            GridBuilder::new(WidgetBuilder::new().with_child(words).with_child(apply)).add_row(Row::strict(66.0));
        let row = cells.add_columns(vec![Column::stretch(), Column::strict(80.0)]).build(context).to_base();
        Self { row, words, apply }
    }
}

impl Improvements {
    pub fn new(context: &mut BuildContext) -> Self {
        let (progress, summary) = (ProgressBarBuilder::new(cell()).build(context), paragraph(context, ""));
        let offers = [(); _].map(|()| Offer::new(context));
        let head = [(progress.to_base(), Row::strict(16.0)), (summary.to_base(), Row::strict(66.0))];
        let content = column(context, head.into_iter().chain(offers.iter().map(|offer| (offer.row, Row::auto()))));
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(720.0).with_height(390.0))
            .with_title(WindowTitle::text("Improve"))
            .with_content(content)
            .open(false)
            .build(context);
        Self { window, progress, summary, offers }
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        self.offers.iter().position(|offer| is_clicked(message, offer.apply)).map(Request::ApplyImprovement)
    }

    pub fn open(&self, interface: &UserInterface) {
        self.list(interface, "The bot is trying small edits...".into(), &[]);
        let alignment = WindowAlignment::Center;
        interface.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    }

    pub fn close(&self, interface: &UserInterface) {
        interface.send(self.window, WindowMessage::Close);
    }

    pub fn show_progress(&self, interface: &UserInterface, share: f32) {
        interface.send(self.progress, ProgressBarMessage::Progress(share));
    }

    pub fn show(&self, interface: &UserInterface, before: &Measures, best: &[Trial]) {
        let verdict = if best.is_empty() { "No small edit helps." } else { "Each edit keeps the win rate." };
        self.show_progress(interface, 1.0);
        self.list(interface, format!("Now: {}.\n{verdict}", before.summary()), best);
    }

    fn list(&self, interface: &UserInterface, summary: String, trials: &[Trial]) {
        interface.send(self.summary, TextMessage::Text(summary));
        for (index, offer) in self.offers.iter().enumerate() {
            let words = trials.get(index).map(|it| format!("{}. {}\n{}", index + 1, it.edit.words, it.after.summary()));
            interface.send(offer.row, WidgetMessage::Visibility(words.is_some()));
            interface.send(offer.words, TextMessage::Text(words.unwrap_or_default()));
        }
    }
}
