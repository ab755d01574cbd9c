//! Gives each new file in `data` its `.meta`, and brings `data/resources.registry` up to date.
//! With `--scenes` it also builds the scenes anew, which drops any edits made to them in the editor.

use std::error::Error;
use std::path::Path;

use blastbox::internal::authoring::MATERIAL;
use blastbox::{Blastbox, internal};
use fyrox::core::futures::executor::block_on;
use fyrox::core::visitor::Visitor;
use fyrox::engine::executor::Executor;
use fyrox::material::Material;
use fyrox::resource::texture::Texture;

fn main() -> Result<(), Box<dyn Error>> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut engine = Executor::new(None);
    engine.add_plugin(Blastbox::default());
    let resources = engine.resource_manager.clone();
    resources.update_or_load_registry();

    if std::env::args().any(|argument| argument == "--scenes") {
        let mut material = Material::standard_2d();
        material.bind("diffuseTexture", resources.request::<Texture>(internal::ATLAS));
        fyrox::asset::ResourceData::save(&mut material, Path::new(MATERIAL))?;
        resources.update_or_load_registry();
        let material = block_on(resources.request::<Material>(MATERIAL)).map_err(|error| error.to_string())?;
        for (path, mut scene) in internal::authoring::build_scenes(&material) {
            let mut visitor = Visitor::new();
            scene.save("Scene", &mut visitor)?;
            visitor.save_ascii_to_file(path)?;
        }
        resources.update_or_load_registry();
    }
    resources.state().resource_registry.lock().save_sync();
    Ok(())
}
