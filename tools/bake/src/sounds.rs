//! Names each sound effect and sets its level.

use crate::synth::Track;
use crate::{adventure_recipes, blast_recipes, recipes};

pub struct Sound {
    pub name: &'static str,
    /// Sounds that are frequent or sustained peak lower, to sit level with the rest.
    peak_db: f64,
    recipe: fn(&mut Track),
}

impl Sound {
    pub fn render(&self) -> Vec<i16> {
        let mut track = Track::default();
        (self.recipe)(&mut track);
        track.finish(self.peak_db)
    }
}

pub const ALL: &[Sound] = &[
    Sound { name: "click", peak_db: -9.0, recipe: recipes::click },
    Sound { name: "refuse", peak_db: -10.0, recipe: recipes::refuse },
    Sound { name: "pop", peak_db: -6.0, recipe: recipes::pop },
    Sound { name: "gather", peak_db: -7.0, recipe: recipes::gather },
    Sound { name: "rocket", peak_db: -6.0, recipe: recipes::rocket },
    Sound { name: "combo", peak_db: -4.0, recipe: recipes::combo },
    Sound { name: "box", peak_db: -6.0, recipe: recipes::wooden_box },
    Sound { name: "stone", peak_db: -6.0, recipe: recipes::stone },
    Sound { name: "crack", peak_db: -8.0, recipe: recipes::crack },
    Sound { name: "vase", peak_db: -7.0, recipe: recipes::vase },
    Sound { name: "land", peak_db: -20.0, recipe: recipes::land },
    Sound { name: "shuffle", peak_db: -9.0, recipe: recipes::shuffle },
    Sound { name: "undo", peak_db: -11.0, recipe: recipes::undo },
    Sound { name: "goal", peak_db: -7.0, recipe: recipes::goal },
    Sound { name: "win", peak_db: -5.0, recipe: recipes::win },
    Sound { name: "lose", peak_db: -9.0, recipe: recipes::lose },
    Sound { name: "swap", peak_db: -12.0, recipe: recipes::swap },
    Sound { name: "row", peak_db: -7.0, recipe: recipes::row },
    Sound { name: "ten", peak_db: -7.0, recipe: recipes::ten },
    Sound { name: "tick", peak_db: -12.0, recipe: recipes::tick },
    Sound { name: "unlock", peak_db: -8.0, recipe: recipes::unlock },
    Sound { name: "shoot", peak_db: -9.0, recipe: recipes::shoot },
    Sound { name: "bounce", peak_db: -13.0, recipe: recipes::bounce },
    Sound { name: "zap", peak_db: -8.0, recipe: recipes::zap },
    Sound { name: "boom", peak_db: -4.0, recipe: recipes::boom },
    Sound { name: "shine", peak_db: -10.0, recipe: recipes::shine },
    Sound { name: "step", peak_db: -22.0, recipe: recipes::step },
    Sound { name: "push", peak_db: -13.0, recipe: recipes::push },
    Sound { name: "crush", peak_db: -9.0, recipe: recipes::crush },
    Sound { name: "magnet", peak_db: -9.0, recipe: recipes::magnet },
    Sound { name: "goo", peak_db: -9.0, recipe: recipes::goo },
    Sound { name: "revert", peak_db: -10.0, recipe: recipes::revert },
    Sound { name: "fuse", peak_db: -14.0, recipe: blast_recipes::fuse },
    Sound { name: "tnt", peak_db: -4.0, recipe: blast_recipes::tnt },
    Sound { name: "big_bang", peak_db: -3.0, recipe: blast_recipes::big_bang },
    Sound { name: "prism", peak_db: -7.0, recipe: blast_recipes::prism },
    Sound { name: "prism_storm", peak_db: -3.5, recipe: blast_recipes::prism_storm },
    Sound { name: "balloon", peak_db: -6.0, recipe: blast_recipes::balloon },
    Sound { name: "duck", peak_db: -9.0, recipe: blast_recipes::duck },
    Sound { name: "ice", peak_db: -8.0, recipe: blast_recipes::ice },
    Sound { name: "grass", peak_db: -12.0, recipe: blast_recipes::grass },
    Sound { name: "slime", peak_db: -8.0, recipe: blast_recipes::slime },
    Sound { name: "slime_spread", peak_db: -11.0, recipe: blast_recipes::slime_spread },
    Sound { name: "hive", peak_db: -13.0, recipe: blast_recipes::hive },
    Sound { name: "chalice", peak_db: -9.0, recipe: blast_recipes::chalice },
    Sound { name: "chalice_box", peak_db: -7.0, recipe: blast_recipes::chalice_box },
    Sound { name: "collect", peak_db: -18.0, recipe: blast_recipes::collect },
    Sound { name: "stamp", peak_db: -5.0, recipe: blast_recipes::stamp },
    Sound { name: "star", peak_db: -8.0, recipe: blast_recipes::star },
    Sound { name: "key", peak_db: -8.0, recipe: adventure_recipes::key },
    Sound { name: "gate", peak_db: -7.0, recipe: adventure_recipes::gate },
    Sound { name: "firework_fuse", peak_db: -13.0, recipe: adventure_recipes::firework_fuse },
    Sound { name: "firework", peak_db: -6.0, recipe: adventure_recipes::firework },
    Sound { name: "belt", peak_db: -22.0, recipe: adventure_recipes::belt },
    Sound { name: "spout", peak_db: -16.0, recipe: adventure_recipes::spout },
    Sound { name: "boss_hit", peak_db: -5.0, recipe: adventure_recipes::boss_hit },
    Sound { name: "boss_glare", peak_db: -10.0, recipe: adventure_recipes::boss_glare },
    Sound { name: "boss_throw", peak_db: -11.0, recipe: adventure_recipes::boss_throw },
    Sound { name: "boss_fall", peak_db: -4.0, recipe: adventure_recipes::boss_fall },
    Sound { name: "hammer", peak_db: -5.0, recipe: adventure_recipes::hammer },
    Sound { name: "hammer_earned", peak_db: -10.0, recipe: adventure_recipes::hammer_earned },
    Sound { name: "travel", peak_db: -12.0, recipe: adventure_recipes::travel },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::SAMPLE_RATE;

    #[test]
    fn sounds_are_audible_and_do_not_clip() {
        for sound in ALL {
            let peak = sound.render().iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
            assert!((2_000..24_000).contains(&peak), "{} peaks at {peak}", sound.name);
        }
    }

    #[test]
    fn sounds_are_short_and_start_and_end_in_silence() {
        for sound in ALL {
            let samples = sound.render();
            assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{} is too long", sound.name);
            let mut ends = samples[..2].iter().chain(&samples[samples.len() - 2..]);
            assert!(ends.all(|sample| sample.abs() < 32), "{} clicks", sound.name);
        }
    }

    #[test]
    fn noise_is_the_same_on_every_run() {
        assert!(ALL.iter().all(|sound| sound.render() == sound.render()));
    }
}
