//! The forms: what each one asks, and what it makes of the answers.

use std::path::Path;

use blastbox_rules::GameName;
use fyroxed_base::Editor;

use super::manifest_forms;
use super::tasks::{Task, Tasks};
use super::tools::Tools;
use crate::campaign::Subject;
use crate::dialogs::{Answers, Form, Questions};
use crate::project::{Operation, Pack, Project};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    LevelNumber,
    NewPack,
    Import,
    SaveAs,
    MoveTo,
    Tune,
    Describe(Subject),
}

pub fn open(editor: &mut Editor, tools: &mut Tools, purpose: Purpose) {
    let open = tools.level.id();
    let place = (tools.campaign.list.place_of(&open).unwrap_or(0) + 1).to_string();
    let plain = |title, fields, help| Questions { title, choice: None, fields, tick: None, help };
    let questions = match purpose {
        Purpose::Describe(subject) => match manifest_forms::questions(subject, &tools.project, &open) {
            Ok(questions) => questions,
            Err(why) => return tools.prompts.tell(editor, "The manifest cannot be edited", &why),
        },
        Purpose::LevelNumber => {
            let packs = &tools.campaign.packs;
            let first = packs.iter().position(|pack| *pack == open.pack).unwrap_or(0);
            let help = "Makes this the current level in your own saved progress, and clears the game in hand.";
            let choice = Some(("Pack", packs.iter().map(|pack| pack.name.clone()).collect(), first));
            Questions { choice, ..plain("Set Level Number", vec![("Level", place)], help) }
        }
        Purpose::NewPack => {
            let first = GameName::ALL.iter().position(|&game| game == open.pack.game).unwrap_or(0);
            let choice = Some(("Game", GameName::ALL.iter().map(ToString::to_string).collect(), first));
            let help = "The name of its folder in data/levels. Players' progress is kept under it.";
            Questions { choice, ..plain("New pack", vec![("Name", String::new())], help) }
        }
        Purpose::Import => plain(
            "Import a folder of levels",
            vec![("Folder", String::new())],
            "Type or paste its path, or leave this empty to browse. The folder is only read.",
        ),
        Purpose::SaveAs => plain(
            "Save as",
            vec![("File name", tools.project.next_level(&open.pack).1.stem)],
            "The new level follows the open one, whose file stays as it is.",
        ),
        Purpose::MoveTo => plain("Move", vec![("To place", place)], "No file is renamed, so nobody's progress shifts."),
        Purpose::Tune => plain(
            "Tune the selected levels",
            vec![("Win rate of the first, %", String::new()), ("Of the last, %", String::new())],
            "One number is a target for all, and two make a slope. With none, each level is tuned to the target \
                 that it has. You will see the changes before they are made.",
        ),
    };
    tools.prompts.form = Some(Form::open(editor.engine.user_interfaces.first_mut(), questions, purpose));
}

/// An error is shown in the form.
pub fn submit(
    editor: &mut Editor,
    tools: &mut Tools,
    tasks: &mut Tasks,
    purpose: Purpose,
    answers: &Answers,
) -> Result<(), String> {
    let number = |text: &str| text.parse::<usize>().map_err(|_| format!("\"{text}\" is not a whole number."));
    let (choice, texts) = (answers.choice, &answers.texts);
    let selected = tools.campaign.list.selected();
    let operation = match purpose {
        Purpose::Describe(subject) => manifest_forms::operation(subject, answers, &tools.project, tools.level.id())?,
        Purpose::LevelNumber => {
            let (pack, number) = (tools.campaign.packs.get(choice).ok_or("Choose a pack.")?, number(&texts[0])?);
            tools.project.set_level_number(pack, number)?;
            tools.say(editor, format!("Your saved progress is now at level {number} of {}.", pack.name));
            return Ok(());
        }
        Purpose::SaveAs => {
            let (pack, stem) = (tools.level.id().pack, texts[0].trim_end_matches(".json"));
            Project::check_new_name(stem, tools.project.levels(&pack).into_iter().map(|id| id.stem))?;
            tasks.save_as(editor, tools, pack.level(stem));
            return Ok(());
        }
        Purpose::NewPack => {
            tools.project.check_pack_name(&texts[0])?;
            Operation::NewPack(Pack { name: texts[0].clone(), game: GameName::ALL[choice] })
        }
        Purpose::Import => match typed_path(&texts[0]) {
            folder if folder.as_os_str().is_empty() => {
                tools.prompts.ask_for_folder(editor, &tools.project.root);
                return Ok(());
            }
            folder if folder.is_dir() => Operation::Import(folder.into()),
            other => return Err(format!("{} is not a folder.", other.display())),
        },
        Purpose::MoveTo => {
            let count = tools.campaign.list.rows.len();
            let place = number(&texts[0])?.checked_sub(1).filter(|&place| place < count);
            Operation::Move(selected, place.ok_or(format!("The places are 1 to {count}."))?)
        }
        Purpose::Tune => {
            let given = texts.iter().filter(|text| !text.is_empty());
            let rates = given.map(|text| percentage(text)).collect::<Result<Vec<_>, _>>()?;
            Operation::Tune(selected, rates.first().zip(rates.last()).map(|(&first, &last)| [first, last]))
        }
    };
    tasks.request(editor, tools, Task::Operate(operation));
    Ok(())
}

/// File managers copy a path in quotes.
pub fn typed_path(text: &str) -> &Path {
    Path::new(text.trim_matches(['"', '\'']))
}

pub fn percentage(text: &str) -> Result<u8, String> {
    let number = text.trim_end_matches('%').trim().parse().ok().filter(|number| (1..=100).contains(number));
    number.ok_or_else(|| format!("\"{text}\" is not a whole percentage from 1 to 100."))
}
