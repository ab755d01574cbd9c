use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use blastbox_rules::{GameName, Mending};
use tempfile::TempDir;

use super::*;

/// Every file below a folder.
pub fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(snapshot(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

/// With the first levels of some of the real packs.
fn project() -> (TempDir, Project) {
    let (folder, real) = (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let project = Project { root: folder.path().into(), saves: folder.path().join("saves") };
    let download = LevelId { is_download: true, ..Pack::from(GameName::Rows).level("level_11") };
    let ids = (1..=4).map(|number| blast().level(format!("level_0{number}")));
    for id in ids.chain([download, Pack::from(GameName::Rows).level("level_01")]) {
        for path in [id.shipped(), id.solution(), change::meta_of(&id.shipped())] {
            fs::create_dir_all(project.root.join(&path).parent().unwrap()).unwrap();
            fs::copy(real.join(&path), project.root.join(&path)).ok();
        }
    }
    fs::write(project.root.join(operations::INDEX), "blastbox levels 1\nrows/level_11.txt\nend\n").unwrap();
    (folder, project)
}

fn blast() -> Pack {
    GameName::Blast.into()
}

fn order(project: &Project, pack: &Pack) -> String {
    project.levels(pack).iter().map(|id| id.stem.trim_start_matches("level_0")).collect::<Vec<_>>().join(" ")
}

/// Checks that an operation leaves no fault, and that its undo and its redo restore every byte.
fn perform(project: &Project, operation: Operation) -> Plan {
    let (before, mut history) = (snapshot(&project.root), History::default());
    let plan = project.plan(&operation, &|| false).unwrap();
    assert_eq!(snapshot(&project.root), before, "planning changes nothing");
    history.apply(project, plan.change.clone()).unwrap();
    let after = snapshot(&project.root);
    assert_eq!(project.validate().1, [""; 0]);
    history.undo(project).unwrap();
    assert!(snapshot(&project.root) == before && before != after);
    history.redo(project).unwrap();
    assert!(snapshot(&project.root) == after);
    plan
}

#[test]
fn a_duplicate_follows_its_original_with_a_number_a_replay_and_marks_of_its_own() {
    let (_folder, project) = project();
    let copy = perform(&project, Operation::Duplicate(blast().level("level_02"))).opens.unwrap();
    let level = project.shipped_level(&copy).unwrap();
    assert_eq!((order(&project, &blast()).as_str(), level.number()), ("1 2 5 3 4", Some(5)));
    assert!(level.marks().is_some() && level.name().unwrap().ends_with(" copy"));
}

#[test]
fn a_move_changes_only_the_manifest_and_joins_the_world_that_it_enters() {
    let (_folder, project) = project();
    let worlds = r#"{"worlds": [{"name": "A", "levels": ["level_01.json", "level_02.json"]},
        {"name": "B", "levels": [{"file": "level_03.json", "target": 40}, "level_04.json"]}]}"#;
    fs::write(project.root.join(blast().manifest()), worlds).unwrap();
    let worlds = || project.manifest(&blast()).unwrap().levels.iter().map(|it| it.world.unwrap()).collect::<Vec<_>>();
    perform(&project, Operation::Move(vec![blast().level("level_03")], 1));
    assert_eq!((order(&project, &blast()).as_str(), worlds()), ("1 3 2 4", vec![0, 0, 0, 1]));
    perform(&project, Operation::Move(vec![blast().level("level_01"), blast().level("level_02")], 9));
    assert_eq!((order(&project, &blast()).as_str(), worlds()), ("3 4 1 2", vec![0, 1, 1, 1]));
    assert_eq!(project.entries(&blast())[0].listed.target, Some(40));
}

#[test]
fn things_to_mend_stay_in_the_order_of_their_stars_and_each_is_listed_once() {
    let (_folder, project) = project();
    let worlds = r#"{"worlds": [{"name": "A", "levels": ["level_01.json", "level_02.json"]},
        {"name": "B", "levels": ["level_03.json", "level_04.json"]}]}"#;
    fs::write(project.root.join(blast().manifest()), worlds).unwrap();
    let edit = |thing: &str, stars: Option<u16>| {
        let mending = stars.map(|stars| Mending::new(thing.into(), stars.into(), thing.to_uppercase(), None));
        let beside = blast().level("level_03");
        Operation::EditManifest(blast(), ManifestEdit::Mending { beside, thing: thing.into(), mending })
    };
    let things = |world: usize| -> Vec<String> {
        project.manifest(&blast()).unwrap().worlds[world].mendings.iter().map(|it| it.thing.clone()).collect()
    };
    for (thing, stars) in [("mill", 5), ("pond", 9), ("mill", 12)] {
        perform(&project, edit(thing, Some(stars)));
    }
    assert_eq!([things(0), things(1)], [vec![], vec!["pond", "mill"]]);
    perform(&project, edit("pond", None));
    assert_eq!(things(1), ["mill"]);
    assert!(project.plan(&edit("pond", None), &|| false).unwrap_err().contains("no thing called pond"));
}

#[test]
fn a_deleted_level_or_download_leaves_nothing_behind() {
    let (_folder, project) = project();
    perform(&project, Operation::Delete(vec![blast().level("level_02")]));
    assert_eq!(order(&project, &blast()), "1 3 4");
    let rows = project.levels(&GameName::Rows.into());
    perform(&project, Operation::Delete(vec![rows[1].clone()]));
    assert_eq!(fs::read_to_string(project.root.join(operations::INDEX)).unwrap(), "blastbox levels 1\nend\n");
    assert!(project.plan(&Operation::Delete(vec![rows[0].clone()]), &|| false).unwrap_err().contains("at least one"));
}

#[test]
fn a_new_pack_of_any_game_can_be_played_and_a_bad_name_is_refused() {
    let (_folder, project) = project();
    for &game in GameName::ALL {
        let pack = Pack { name: format!("more-{game}"), game };
        perform(&project, Operation::NewPack(pack.clone()));
        assert!(project.packs().contains(&pack));
    }
    for name in ["", "../up", "a b", "Ten", "MORE-ten"] {
        assert!(project.check_pack_name(name).is_err(), "{name}");
    }
}

#[test]
fn an_import_reports_what_it_cannot_take_and_what_it_assumed_and_leaves_its_source_alone() {
    let ((_folder, project), source) = (project(), TempDir::new().unwrap());
    let folder = source.path().join("My Pack");
    fs::create_dir(&folder).unwrap();
    let level = |grid| format!(r#"{{"grid_width": 4, "grid_height": 1, "move_count": 1, "grid": {grid}}}"#);
    for (name, text) in [
        ("a 1.json", level(r#"["r", "r", "t", "s"]"#)),
        ("a+1.json", level(r#"["r", "r", "bo", "g"]"#)),
        ("hopeless.json", level(r#"["r", "r", "g", "s"]"#)),
        ("bad.json", "{".into()),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    let before = snapshot(&folder);
    let plan = perform(&project, Operation::Import(folder.clone()));
    let (notes, pack) = (plan.notes.join("\n"), plan.opens.unwrap().pack);
    assert_eq!((order(&project, &pack).as_str(), pack.name.as_str()), ("a_1 a_1-2 hopeless", "My_Pack"));
    for note in ["Not taken: bad.json: line 1", "\"tnt\" is assumed", "hopeless.json: kept as a draft"] {
        assert!(notes.contains(note), "{notes}");
    }
    let imported = fs::read_to_string(project.root.join(pack.level("a_1-2").shipped())).unwrap();
    assert!(imported.contains(r#""ruleset": "tnt""#), "it keeps its folder's rules: {imported}");
    assert_eq!(snapshot(&folder), before);
}

#[test]
fn a_slope_sets_each_target_and_move_count() {
    let (_folder, project) = project();
    let levels = project.levels(&blast())[1..].to_vec();
    perform(&project, Operation::Tune(levels, Some([80, 40])));
    let entries = project.entries(&blast());
    assert_eq!(
        entries.iter().map(|entry| entry.listed.target).collect::<Vec<_>>(),
        [None, Some(80), Some(60), Some(40)]
    );
    let level = entries[3].draft.as_ref().unwrap().level().unwrap();
    let rate = blastbox_rules::Playtest::new(&level, Default::default(), 5).play(0..1000).win_rate();
    assert!((0.3..0.5).contains(&rate), "{rate}");
}

#[test]
fn an_undo_does_not_replace_what_another_program_has_written() {
    let ((_folder, project), mut history) = (project(), History::default());
    let plan = project.plan(&Operation::Duplicate(blast().level("level_04")), &|| false).unwrap();
    history.apply(&project, plan.change).unwrap();
    fs::write(project.root.join(plan.opens.unwrap().shipped()), "theirs").unwrap();
    let before = snapshot(&project.root);
    assert!(history.undo(&project).unwrap_err().contains("level_05.json") && snapshot(&project.root) == before);
}

#[test]
fn validation_finds_orphans_and_gaps() {
    let (_folder, project) = project();
    fs::remove_file(project.root.join(blast().level("level_02").shipped())).unwrap();
    let expected = [
        "data/levels/blast: it has no level 2",
        "data/solutions/blast/level_02.replay: it belongs to no level",
        "data/levels/blast/level_02.json.meta: it belongs to no level",
    ];
    assert_eq!(project.validate(), (5, expected.map(String::from).into()));
    fs::write(project.root.join(blast().manifest()), r#"{"levels": ["level_01.json", "level_02.json"]}"#).unwrap();
    let faults = project.validate().1.join("\n");
    assert!(faults.contains("lists \"level_02.json\"") && faults.contains("leaves out \"level_04.json\""), "{faults}");
}
