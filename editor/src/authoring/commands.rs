//! What the menu, the Campaign panel's buttons and the answers to prompts lead to.

use fyroxed_base::Editor;

use super::forms::{self, Purpose};
use super::prompts::{Answer, Reply};
use super::tasks::{Task, Tasks};
use super::tools::Tools;
use crate::campaign::CampaignCommand;
use crate::export::Package;
use crate::menu::Choice;
use crate::project::Operation;

pub fn of_menu(editor: &mut Editor, tools: &mut Tools, tasks: &mut Tasks, choice: Choice) {
    match choice {
        Choice::NewLevel => tasks.request(editor, tools, Task::New { after: None }),
        Choice::ValidateAll => {
            let text = match tools.project.validate() {
                (count, faults) if faults.is_empty() => {
                    format!(
                        "All {count} levels are valid, each has a winning replay, and no file is missing or left over."
                    )
                }
                (count, faults) => format!("Faults among {count} levels: {}\n{}", faults.len(), faults.join("\n")),
            };
            tools.prompts.tell(editor, "Validate All", &text);
        }
        Choice::Export => {
            let packages = Package::ALL.map(|package| (package.name(), Some(Answer::Export(package))));
            let text = "Builds the game with all that is saved, and writes the package to the project's folder dist.";
            tools.prompts.ask(editor, "Export", text, packages.into_iter().chain([("Cancel", None)]).collect());
        }
        Choice::SetLevelNumber => forms::open(editor, tools, Purpose::LevelNumber),
        Choice::ResetProgress => {
            let text = "Forget every unlocked level, score and game in hand in your own saves? This cannot be undone.";
            tools.prompts.ask(
                editor,
                "Reset Progress",
                text,
                vec![("Cancel", None), ("Reset", Some(Answer::ResetProgress))],
            );
        }
    }
}

pub fn of_campaign(editor: &mut Editor, tools: &mut Tools, tasks: &mut Tasks, command: CampaignCommand) {
    let (open, selected) = (tools.level.id(), tools.campaign.list.selected());
    let task = match command {
        CampaignCommand::OpenPack(pack) if pack == open.pack && tools.level.view.stage.is_some() => return,
        CampaignCommand::OpenPack(pack) => Task::OpenPack(pack),
        CampaignCommand::Open(id) if id == open => return,
        CampaignCommand::Open(id) => Task::Open(id),
        CampaignCommand::New => Task::New { after: Some(open) },
        CampaignCommand::Duplicate => Task::Operate(Operation::Duplicate(open)),
        CampaignCommand::Delete => Task::Operate(Operation::Delete(selected)),
        CampaignCommand::Shift(by) => {
            let first = selected.first().and_then(|id| tools.campaign.list.place_of(id)).unwrap_or(0);
            Task::Operate(Operation::Move(selected, first.saturating_add_signed(by)))
        }
        CampaignCommand::Undo => Task::Undo,
        CampaignCommand::Redo => Task::Redo,
        CampaignCommand::SelectAll => {
            tools.campaign.list.select_all();
            return tools.campaign.show_measures(editor.engine.user_interfaces.first_mut());
        }
        CampaignCommand::Import => return forms::open(editor, tools, Purpose::Import),
        CampaignCommand::NewPack => return forms::open(editor, tools, Purpose::NewPack),
        CampaignCommand::Describe(subject) => return forms::open(editor, tools, Purpose::Describe(subject)),
        CampaignCommand::SaveAs => return forms::open(editor, tools, Purpose::SaveAs),
        CampaignCommand::MoveTo => return forms::open(editor, tools, Purpose::MoveTo),
        CampaignCommand::Tune => return forms::open(editor, tools, Purpose::Tune),
    };
    tasks.request(editor, tools, task);
}

pub fn of_reply(editor: &mut Editor, tools: &mut Tools, tasks: &mut Tasks, reply: Reply) {
    match reply {
        Reply::Form(purpose, answers) => {
            let accepted = forms::submit(editor, tools, tasks, purpose, &answers);
            tools.prompts.settle_form(editor.engine.user_interfaces.first(), accepted);
        }
        Reply::Folder(folder) => tasks.request(editor, tools, Task::Operate(Operation::Import(folder))),
        Reply::Answer(Answer::SaveAnd(task)) => tasks.save_and(editor, tools, task),
        Reply::Answer(Answer::DiscardAnd(task)) => tasks.discard_and(editor, tools, task),
        Reply::Answer(Answer::Overwrite(copy)) => tasks.saver.overwrite(editor, tools, copy),
        Reply::Answer(Answer::Apply(plan)) => tasks.apply(editor, tools, plan),
        Reply::Answer(Answer::Export(package)) => tasks.request(editor, tools, Task::Export(package)),
        Reply::Answer(Answer::ResetProgress) => match tools.project.reset_progress() {
            Ok(()) => tools.say(editor, "Your saved progress was reset."),
            Err(why) => tools.prompts.tell(editor, "Progress was not reset", &why),
        },
        Reply::Dismissed => tools.refresh(editor),
    }
}
