//! What the designer's buttons, strokes and keys do.

use blastbox_rules::blast::Options;
use blastbox_rules::{Draft, Shared};

use super::drawing;
use super::machinery::{Machine, MachinePopup};
use super::opening;
use super::rules::OptionsPopup;
use super::size::{Dimension, Size};
use super::workbench::Workbench;
use crate::animation::Time;
use crate::input::{Input, Key};
use crate::progress::Origin;
use crate::render::Placement;
use crate::scenes::SceneId;
use crate::screens::dialog::Dialog;
use crate::screens::lists::OwnLevelList;
use crate::screens::play::{self, WayOut};
use crate::screens::text_entry::TextEntry;
use crate::screens::{Answer, Context, Kind, Screen, Transition, sharing, wording};
use crate::storage::SaveTrouble;
use crate::text::{shortened, tr};
use crate::ui::{Tone, Ui};

pub struct Designer {
    bench: Workbench,
    /// Where the diagram was last drawn.
    placement: Placement,
    is_painting: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Action {
    Back,
    Load,
    Pick(usize),
    /// Turns to the next page of the palette.
    MoreBrushes,
    Zoom,
    /// Takes the keyboard to the board.
    Board,
    /// Goes one layer up. One above the top only becomes part of the level when it is painted.
    LayerUp,
    LayerDown,
    ShowChamber(usize),
    /// Opens the settings of the boss or of a spout.
    Adjust(Machine),
    Undo,
    Redo,
    Clear,
    Mirror,
    Size,
    Resize(Dimension, i8),
    Rules,
    SetRules(Options),
    Test,
    /// Replaces the level that is open. For a draft that is no level yet, it is like `SaveAs`.
    Save,
    /// Makes another level.
    SaveAs,
    /// The draft has been stored under this number and name.
    Saved(u32, String),
    Rename,
    Renamed(String),
    AskToDelete,
    Delete,
}

impl Designer {
    pub fn new(bench: Workbench) -> Self {
        Self { bench, placement: Placement::default(), is_painting: false }
    }

    /// An edit also ends a stroke.
    fn edit(&mut self, context: &mut Context, change: impl FnOnce(&mut Draft)) {
        self.bench.edits.edit(change);
        self.bench.review();
        self.bench.keep(&mut context.profile.store);
    }

    /// Asks for a name, and offers the level's own or else one that no other level has.
    fn ask_for_name(
        &self,
        title: String,
        offered: &str,
        context: &Context,
        accept: impl Fn(&str, &mut Context) -> Result<Action, SaveTrouble> + 'static,
    ) -> Transition {
        let own = context.profile.pack(self.bench.game.name()).own();
        let mut spare = (1..).map(|number: u32| tr!("spare-level-name", number = number.to_string()));
        let offered = Some(offered.to_owned()).filter(|name| !name.is_empty());
        let offered = offered.or_else(|| spare.find(|name| own.iter().all(|it| it.level.name() != Some(name))));
        let entry = TextEntry::new(
            title,
            tr!("level-name-help"),
            &offered.unwrap_or_default(),
            move |name, context| match name.trim() {
                "" => Err(tr!("level-needs-name")),
                name => accept(name, context).map(Transition::answer).map_err(|trouble| not_saved(&trouble)),
            },
        );
        Transition::push(entry.selected())
    }

    fn save(&mut self, context: &mut Context) -> Transition {
        if self.bench.name.is_empty() {
            return self.save_as(context);
        }
        let (draft, number, today) = (self.bench.named_draft(), self.bench.number, context.today());
        let saved = context.profile.library().with_own_levels(draft.game(), |own| match number {
            Some(number) => own.replace(number, &draft, today).map(|()| number),
            None => own.add(&draft),
        });
        match saved {
            Ok(number) => self.act(Action::Saved(number, self.bench.name.clone()), context),
            Err(trouble) => Transition::push(Dialog::note(tr!("not-saved"), not_saved(&trouble))),
        }
    }

    fn save_as(&self, context: &Context) -> Transition {
        let draft = self.bench.named_draft();
        let offered = if self.bench.number.is_some() { "" } else { &self.bench.name };
        self.ask_for_name(tr!("save-as"), offered, context, move |name, context| {
            let mut draft = draft.clone();
            draft.set_name(name);
            Ok(Action::Saved(
                context.profile.library().with_own_levels(draft.game(), |own| own.add(&draft))?,
                name.into(),
            ))
        })
    }

    fn confirm_saving(&self) -> Transition {
        let level = self.bench.named_draft().level().ok();
        let saved = Dialog::new(tr!("saved"), tr!("saved-help", name = shortened(&self.bench.name)))
            .answer(tr!("my-levels"), Tone::Main, Action::Load)
            .button(tr!("share"), Tone::Plain, move |_| {
                sharing::ask(level.clone().map(|level| (tr!("share-this-level"), Shared::Level(level))))
            });
        Transition::push(saved.closing(tr!("keep-designing"), Tone::Plain))
    }

    /// Renaming a saved level stores its new name, and none of the draft's other changes.
    fn rename(&self, context: &Context) -> Transition {
        let (game, number) = (self.bench.game.name(), self.bench.number);
        self.ask_for_name(tr!("rename"), &self.bench.name, context, move |name, context| {
            if let Some(number) = number.filter(|&number| context.profile.pack(game).find_own(number).is_some()) {
                let mut stored = context.profile.pack(game).own_draft(Some(number));
                stored.set_name(name);
                context.profile.library().with_own_levels(game, |own| own.replace(number, &stored, None))?;
            }
            Ok(Action::Renamed(name.into()))
        })
    }

    fn ask_to_delete(&self, context: &mut Context) -> Transition {
        let mut words = tr!("delete-help", name = shortened(&self.bench.name));
        if opening::unsaved_draft(self.bench.game.name(), context).is_some() {
            words = format!("{words}\n{}", tr!("delete-keeps-draft"));
        }
        let question = Dialog::new(tr!("delete-question"), words).answer(tr!("delete"), Tone::Caution, Action::Delete);
        Transition::push(question.closing(tr!("keep-it"), Tone::Main))
    }

    /// Earlier only has a level as it was saved, so what has been painted since stays here as a draft.
    fn delete(&mut self, context: &mut Context) -> Transition {
        let Some(number) = self.bench.number else { return Transition::Stay };
        let (game, today) = (self.bench.game.name(), context.today());
        let has_changes = opening::unsaved_draft(game, context).is_some();
        match context.profile.library().with_own_levels(game, |own| own.delete(number, today)) {
            Ok(()) if has_changes => {
                self.bench.number = None;
                self.bench.keep(&mut context.profile.store);
                Transition::Stay
            }
            Ok(()) => opening::open(self.bench.game.clone(), None, context),
            Err(trouble) => Transition::push(Dialog::note(
                tr!("not-deleted"),
                tr!("level-not-deleted", cause = wording::cause(&trouble)),
            )),
        }
    }

    fn test(&self, context: &mut Context) -> Transition {
        let level = self.bench.named_draft().level().ok();
        let play = level.and_then(|level| play::begin_or_resume(Origin::Test(level), WayOut::Designer, context));
        play.map_or(Transition::Stay, |opened| opened.push(context))
    }

    fn drop_stroke(&mut self) {
        if std::mem::take(&mut self.is_painting) {
            self.bench.edits.drop_stroke();
            self.bench.review();
        }
    }
}

fn not_saved(trouble: &SaveTrouble) -> String {
    tr!("level-not-saved", cause = wording::cause(trouble))
}

impl Answer for Action {
    type To = Designer;
}

impl Screen for Designer {
    type Action = Action;

    fn kind(&self) -> Kind {
        Kind::Full(SceneId::Backdrop)
    }

    fn draw(&mut self, ui: &mut Ui<Action>, _: &Context) {
        self.placement = drawing::draw(ui, &self.bench);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let bench = &mut self.bench;
        match action {
            Action::Back => return Transition::Pop,
            Action::Load => return Transition::push(OwnLevelList::new(bench.game.clone(), context)),
            Action::Pick(brush) => bench.brush = brush,
            Action::MoreBrushes => bench.brush = drawing::next_page(bench),
            Action::Zoom => bench.zoom_on(),
            Action::Board => bench.cursor = Some(bench.diagram.cells.len() / 2),
            Action::LayerUp => {
                bench.layer += u8::from(bench.has_room_above());
                bench.review();
            }
            Action::LayerDown => {
                bench.layer = bench.layer.saturating_sub(1);
                bench.review();
            }
            Action::ShowChamber(index) => {
                bench.edits.show_chamber(index);
                bench.cursor = None;
                bench.review();
            }
            Action::Adjust(machine) => {
                let options = bench.edits.draft().blast_options().unwrap_or_default();
                return Transition::push(MachinePopup { game: bench.game.clone(), options, machine });
            }
            Action::Undo => {
                bench.edits.undo();
                self.edit(context, |_| {});
            }
            Action::Redo => {
                bench.edits.redo();
                self.edit(context, |_| {});
            }
            Action::Clear => self.edit(context, Draft::clear),
            Action::Mirror => self.edit(context, Draft::mirror),
            Action::Size => return Transition::push(Size::new(bench.game.entry, bench.named_draft())),
            Action::Resize(dimension, step) => {
                if let Some(stepped) = dimension.stepped(bench.edits.draft(), step) {
                    bench.layer = bench.layer.min(stepped.layers() - 1);
                    self.edit(context, |draft| *draft = stepped);
                }
            }
            Action::Rules => {
                return match bench.edits.draft().blast_options() {
                    Some(options) => Transition::push(OptionsPopup { game: bench.game.clone(), options }),
                    None => Transition::push(Size::of_rules(bench.game.entry, bench.named_draft())),
                };
            }
            Action::SetRules(options) => self.edit(context, |draft| draft.set_blast_options(&options)),
            Action::Test => return self.test(context),
            Action::Save | Action::SaveAs if !bench.verdict.is_a_level => {}
            Action::Save => return self.save(context),
            Action::SaveAs => return self.save_as(context),
            Action::Saved(number, name) => {
                (bench.number, bench.name) = (Some(number), name);
                bench.keep(&mut context.profile.store);
                return self.confirm_saving();
            }
            Action::Rename => return self.rename(context),
            Action::Renamed(name) => {
                bench.name = name;
                bench.keep(&mut context.profile.store);
            }
            Action::AskToDelete => return self.ask_to_delete(context),
            Action::Delete => return self.delete(context),
        }
        Transition::Stay
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Option<Transition> {
        match input {
            Input::Press(point) => self.is_painting = self.bench.stroke_to(self.placement.inward(point), true),
            Input::Drag(point) if self.is_painting => _ = self.bench.stroke_to(self.placement.inward(point), false),
            Input::Release(_) if std::mem::take(&mut self.is_painting) => self.edit(context, |_| {}),
            Input::Cancel | Input::Focus(_) | Input::Hidden => self.drop_stroke(),
            Input::Key(Key::Undo) => return Some(self.act(Action::Undo, context)),
            Input::Key(Key::Redo) => return Some(self.act(Action::Redo, context)),
            Input::Key(Key::Confirm) if self.bench.steer(Key::Confirm) => self.edit(context, |_| {}),
            Input::Key(key) if key.direction().is_some() && self.bench.steer(key) => {}
            Input::Key(Key::Next) => {
                self.bench.cursor = None;
                return None;
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    fn back(&mut self, _: Key, _: &mut Context) -> Transition {
        if self.bench.cursor.take().is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn update(&mut self, _: bool, _: &mut Context) -> Transition {
        self.bench.verdict.think(self.bench.game.entry);
        Transition::Stay
    }

    fn is_moving(&self, _: Time) -> bool {
        self.bench.verdict.is_thinking()
    }

    fn covered(&mut self, _: &mut Context) {
        self.drop_stroke();
    }
}
