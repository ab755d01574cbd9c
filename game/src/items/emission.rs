//! One of the engine's particle systems, as a function of the time.
//!
//! The engine moves particles by a step in each frame, so their flight would depend on the frame rate. Here its
//! emitters still deal the particles, and their flight is what the engine shows at 60 frames a second.

use std::ops::Range;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::Vector3;
use fyrox::core::color::Color;
use fyrox::core::color_gradient::ColorGradient;
use fyrox::core::reflect::prelude::*;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::particle_system::emitter::{Emit, Emitter};
use fyrox::scene::particle_system::particle::Particle;
use fyrox::scene::particle_system::{ParticleSystem, ParticleSystemRng};

use crate::render::{Figure, Image, Page};

/// An emitter's velocities are distances in one frame.
const FRAMES_PER_SECOND: f32 = 60.0;
/// No emitter has more particles than this in the air.
const MOST_PARTICLES: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Emission {
    emitters: Vec<Emitter>,
    acceleration: Vector3<f32>,
    colours: ColorGradient,
    /// The particles take turns with these. Without any they have the material's texture.
    pictures: Vec<Image>,
    texture: Option<TextureResource>,
}

/// The moment of an emission that is drawn.
#[derive(Clone, Copy, Debug)]
pub enum Moment {
    /// This long after its cue. Each emitter lets its particles out once, and no more than `most`.
    Burst { seconds: f64, most: u32 },
    /// This far into a flow that has always been going, unless its emitter does not resurrect particles.
    Flow { seconds: f64 },
}

impl Emission {
    pub fn read(system: &ParticleSystem, pictures: Vec<Image>) -> Self {
        let mut colours = ColorGradient::new();
        // A particle system has no other way to its gradient than reflection.
        system.get_resolve_path("color_over_lifetime", &mut |found: Result<&ColorGradient, _>| {
            colours = found.expect("a particle system has a gradient").clone();
        });
        let texture = system.texture_ref().data_ref().as_loaded_ref().and_then(|it| it.texture("diffuseTexture"));
        Self { emitters: (*system.emitters).clone(), acceleration: system.acceleration(), colours, pictures, texture }
    }

    pub fn first_colour(&self) -> Color {
        self.colours.get_color(0.0)
    }

    /// How many particles a burst has.
    pub fn burst_size(&self) -> u32 {
        self.emitters.iter().map(burst_size).sum()
    }

    /// The fewest particles that show each picture.
    pub fn variety(&self) -> u32 {
        self.pictures.len().max(1) as u32
    }

    /// How long a burst lasts, at most.
    pub fn burst_seconds(&self) -> f64 {
        let seconds = |it: &Emitter| f64::from(burst_size(it)) / f64::from(it.spawn_rate().max(1)) + longest_life(it);
        self.emitters.iter().map(seconds).fold(0.0, f64::max)
    }

    /// The particles in the air, round the system's node and in its units, with x to the right and y down.
    pub fn figures(&self, moment: Moment, seed: u32, resources: &ResourceManager) -> Vec<Figure> {
        let of_material = [self.material_image(resources)];
        let images = if self.pictures.is_empty() { &of_material[..] } else { &self.pictures };
        let mut figures = Vec::new();
        for (emitter, place) in self.emitters.iter().filter(|emitter| emitter.spawn_rate() > 0).zip(0_u64..) {
            let (numbers, rate, seconds) = births(emitter, moment);
            for number in numbers {
                let mut particle = Particle::default();
                let seed = (u64::from(seed) << 32 | place << 24).wrapping_add_signed(number);
                emitter.emit(&mut particle, &mut ParticleSystemRng::new(seed));
                let image = images[number.rem_euclid(images.len() as i64) as usize];
                figures.extend(self.fly(&particle, (seconds - number as f64 / rate) as f32, image));
            }
        }
        figures
    }

    fn fly(&self, born: &Particle, age: f32, image: Image) -> Option<Figure> {
        (0.0..born.initial_lifetime).contains(&age).then(|| {
            let position = born.position + (born.velocity * FRAMES_PER_SECOND + self.acceleration * age / 2.0) * age;
            Figure::new(image, -position.xy(), 2.0 * (born.size + born.size_modifier * age).max(0.0))
                .turned(born.rotation + born.rotation_speed * age)
                .tinted(self.colours.get_color(age / born.initial_lifetime))
        })
    }

    fn material_image(&self, resources: &ResourceManager) -> Image {
        let texture = self.texture.as_ref().filter(|_| self.pictures.is_empty());
        Image::whole(texture.map_or(Page::PLAIN, |texture| Page::of_texture(texture, resources)))
    }
}

/// The numbers of the particles that may be in the air, how many are born in a second, and the time.
fn births(emitter: &Emitter, moment: Moment) -> (Range<i64>, f64, f64) {
    let rate = f64::from(emitter.spawn_rate());
    match moment {
        Moment::Burst { seconds, most } => (0..burst_size(emitter).min(most).into(), rate, seconds),
        Moment::Flow { seconds } if emitter.max_particles().is_some() && !emitter.is_particles_resurrects() => {
            (0..burst_size(emitter).into(), rate, seconds)
        }
        Moment::Flow { seconds } => {
            let (most, life) = (emitter.max_particles().unwrap_or(u32::MAX).min(MOST_PARTICLES), longest_life(emitter));
            let rate = rate.min(f64::from(most) / life);
            (((seconds - life) * rate).ceil() as i64..(seconds * rate).ceil() as i64, rate, seconds)
        }
    }
}

/// An emitter with no largest number of particles gives a second's worth.
fn burst_size(emitter: &Emitter) -> u32 {
    emitter.max_particles().unwrap_or(emitter.spawn_rate()).min(MOST_PARTICLES)
}

fn longest_life(emitter: &Emitter) -> f64 {
    let life = emitter.life_time_range();
    life.start.max(life.end).max(0.0).into()
}
