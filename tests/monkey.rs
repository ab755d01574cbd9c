//! Seeded random taps and keys, at random moments, on every screen.

use blastbox::Start;
use blastbox::internal::Key::*;
use fyrox::core::rand::prelude::*;

use crate::harness::*;

#[test]
fn random_input_never_parts_the_screen_from_the_rules_or_the_save() {
    let keys = [Left, Right, Up, Down, Confirm, Confirm, Undo, Hint, Restart, Escape];
    let mut checked = 0;
    for seed in 0..6 {
        let (mut chance, device) = (StdRng::seed_from_u64(seed), Device::default());
        let mut player =
            device.launch(if seed < 3 { Start::Game } else { Start::LevelNumber(seed as usize * 9) }, None);
        for step in 1..=1000 {
            let sight = player.sight();
            let anywhere = Point::new(chance.gen_range(0.0..540.0), chance.gen_range(0.0..960.0));
            match chance.gen_range(0..10) {
                0 => player.key(*keys.choose(&mut chance).unwrap()),
                1 => player.click(sight.buttons.choose(&mut chance).map_or(anywhere, |button| button.1)),
                2 => player.click(anywhere),
                _ => player.click(sight.pieces.choose(&mut chance).map_or(anywhere, |piece| piece.centre)),
            }
            player.frame(chance.gen_range(0.0..0.3));
            if step % 25 != 0 {
                continue;
            }
            if player.sees("Time") {
                continue;
            }
            assert!(player.settle() <= 5.0);
            if player.buttons().contains(&"Pause".into()) && player.sees("Goals") {
                player.assert_nodes_match_rules();
                let outcome = player.sight().record.unwrap().to_json()["outcome"].take();
                let is_saved = |name: &String| device.json(name)["data"]["record"]["outcome"] == outcome;
                let names: Vec<_> =
                    device.state().files.keys().filter(|name| !name.contains("my-level")).cloned().collect();
                assert!(names.iter().any(is_saved), "seed {seed}, step {step}");
                checked += 1;
            }
        }
    }
    assert!(checked > 40, "only {checked} boards were checked");
}
