//! Gives each new file in `data` its `.meta`, and brings `data/resources.registry` up to date.

use std::path::Path;

use blastbox::Blastbox;
use fyrox::engine::executor::Executor;

fn main() -> std::io::Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let mut engine = Executor::new(None);
    engine.add_plugin(Blastbox::default());
    engine.resource_manager.update_or_load_registry();
    engine.resource_manager.state().resource_registry.lock().save_sync();
    Ok(())
}
