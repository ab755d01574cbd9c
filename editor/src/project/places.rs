//! The places that a world can be in.

use std::fs;
use std::path::{Path, PathBuf};

use fyrox::resource::texture::Texture;

use super::{Plan, Project};

const SCENES: &str = "data/scenes/places";
/// The game takes no larger file from a live data folder.
const MOST_MEGABYTES: u64 = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct NewPlace {
    pub name: String,
    /// The place whose scene and tune it starts with.
    pub like: String,
    /// A picture from anywhere, for its painting. Without one it gets a copy of the other place's.
    pub painting: Option<PathBuf>,
}

fn scene_of(place: &str) -> PathBuf {
    format!("{SCENES}/{place}.rgs").into()
}

fn tune_of(place: &str) -> PathBuf {
    format!("data/music/{place}.tune").into()
}

fn painting_of(place: &str, ending: &str) -> String {
    format!("data/art/places/{place}.{ending}")
}

impl Project {
    pub fn places(&self) -> Vec<String> {
        self.names_in(SCENES, ".rgs")
    }

    /// A manifest spells a place in small letters.
    pub fn check_place_name(&self, name: &str) -> Result<(), String> {
        let stems = ["jpg", "png"].map(|ending| self.names_in("data/art/places", &format!(".{ending}")));
        Self::check_new_name(name, [self.places(), self.names_in("data/music", ".tune"), stems.concat()].concat())?;
        if name == name.to_lowercase() { Ok(()) } else { Err("A place's name has no capitals.".into()) }
    }

    pub(super) fn new_place(&self, NewPlace { name, like, painting }: &NewPlace) -> Result<Plan, String> {
        self.check_place_name(name)?;
        let scene = self.read(&scene_of(like))?.ok_or_else(|| format!("The place {like} has no scene."))?;
        let mut scene = String::from_utf8(scene).map_err(|_| format!("The scene of {like} is not saved as text."))?;
        let mut plan = Plan::new(format!("New place {name}"), None);

        let in_scene = |path: &str| format!("\"{path}\"");
        let theirs =
            ["jpg", "png"].map(|ending| painting_of(like, ending)).into_iter().find(|it| scene.contains(&in_scene(it)));
        let theirs =
            theirs.ok_or_else(|| format!("The place {like} has no painting of its own name. Choose another."))?;
        let (ending, picture) = read_picture(&painting.clone().unwrap_or_else(|| self.root.join(&theirs)))?;
        let ours = painting_of(name, ending);
        scene = scene.replace(&in_scene(&theirs), &in_scene(&ours));
        plan.change.put(self, ours.clone().into(), picture)?;
        plan.change.put(self, scene_of(name), scene)?;
        let copies =
            [(format!("{theirs}.options").into(), format!("{ours}.options").into()), (tune_of(like), tune_of(name))];
        for (from, to) in copies {
            if let Some(bytes) = self.read(&from)? {
                plan.change.put(self, to, bytes)?;
            }
        }
        plan.notes.push(format!(
            "Its painting is {ours}, its tune {}, and its scene {}, which can be decorated. A world's heading chooses it.",
            tune_of(name).display(),
            scene_of(name).display()
        ));
        Ok(plan)
    }
}

/// Gives the ending that the file's contents call for, and its bytes.
fn read_picture(path: &Path) -> Result<(&'static str, Vec<u8>), String> {
    let fault = |why: &dyn std::fmt::Display| format!("{}: {why}", path.display());
    if fs::metadata(path).map_err(|error| fault(&error))?.len() > MOST_MEGABYTES << 20 {
        return Err(fault(&format!("a picture may have {MOST_MEGABYTES} MB at most")));
    }
    let bytes = fs::read(path).map_err(|error| fault(&error))?;
    let ending = match bytes[..] {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xFF, 0xD8, ..] => "jpg",
        _ => return Err(fault(&"it is neither a PNG nor a JPEG")),
    };
    Texture::load_from_memory(&bytes, Default::default()).map_err(|error| fault(&error))?;
    Ok((ending, bytes))
}
