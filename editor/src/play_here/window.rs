//! The embedded game's window: a picture that covers the scene view, and takes the mouse and the keys.

use blastbox::authoring::{Input, Key, Vec2};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::color::Color;
use fyrox::core::log::Log;
use fyrox::core::pool::Handle;
use fyrox::core::uuid::Uuid;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::gui::image::{Image, ImageBuilder, ImageMessage};
use fyrox::gui::message::{KeyCode, MouseButton, UiMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMaterial, WidgetMessage};
use fyrox::gui::{BuildContext, UserInterface};
use fyrox::material::shader::{ShaderResource, ShaderResourceExtension};
use fyrox::material::{Material, MaterialResource};
use fyrox::renderer::ui_renderer::UiRenderInfo;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};

pub struct GameWindow {
    pub widget: Handle<Image>,
    texture: Option<(Vec2, TextureResource)>,
    is_pressed: bool,
}

impl GameWindow {
    pub fn new(context: &mut BuildContext) -> Self {
        let shader = ShaderResource::from_str(Uuid::new_v4(), include_str!("opaque.shader"), ResourceKind::Embedded);
        let opaque = MaterialResource::new_embedded(Material::from_shader(shader.expect("the shader is our own")));
        let widget = WidgetBuilder::new().with_material(WidgetMaterial(opaque)).with_visibility(false);
        let image =
            ImageBuilder::new(widget).with_flip(true).with_keep_aspect_ratio(false).with_sync_with_texture_size(false);
        Self { widget: image.build(context), texture: None, is_pressed: false }
    }

    /// `None` until it has been laid out.
    pub fn size(&self, interface: &UserInterface) -> Option<Vec2> {
        Some(interface[self.widget].screen_bounds().size.map(f32::round)).filter(|size| size.min() >= 1.0)
    }

    pub fn draw(&mut self, engine: &mut Engine, canvas: &UserInterface) {
        let size = canvas.screen_size();
        self.texture.take_if(|(old_size, _)| *old_size != size);
        let (_, texture) = self.texture.get_or_insert_with(|| {
            let texture = TextureResource::new_render_target(size.x as u32, size.y as u32);
            engine.user_interfaces.first().send(self.widget, ImageMessage::Texture(Some(texture.clone())));
            (size, texture)
        });
        if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context {
            Log::verify(graphics.renderer.render_ui(UiRenderInfo {
                ui: canvas,
                render_target: Some(texture.clone()),
                clear_color: Color::BLACK,
                resource_manager: &engine.resource_manager,
            }));
        }
    }

    /// What a message means to the game. The editor keeps the shortcuts that have Ctrl in them.
    pub fn inputs(&mut self, message: &UiMessage, interface: &mut UserInterface) -> Vec<Input> {
        let Some(event) = message.data::<WidgetMessage>().filter(|_| message.destination() == self.widget) else {
            return Vec::new();
        };
        let corner = interface[self.widget].screen_position();
        let is_for_the_editor = interface.keyboard_modifiers().control;
        let input = match *event {
            WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
                self.is_pressed = true;
                interface.capture_mouse(self.widget);
                Some(Input::Press(pos - corner))
            }
            WidgetMessage::MouseUp { pos, button: MouseButton::Left } if std::mem::take(&mut self.is_pressed) => {
                interface.release_mouse_capture();
                Some(Input::Release(pos - corner))
            }
            WidgetMessage::MouseMove { pos, .. } if self.is_pressed => Some(Input::Drag(pos - corner)),
            WidgetMessage::MouseMove { pos, .. } => Some(Input::Hover(Some(pos - corner))),
            WidgetMessage::MouseLeave => Some(Input::Hover(None)),
            WidgetMessage::MouseWheel { amount, .. } => Some(Input::Wheel(-amount)),
            WidgetMessage::KeyDown(code) if !is_for_the_editor => {
                message.set_handled(true);
                named_key(code).map(Input::Key)
            }
            WidgetMessage::Text(ref text) if !is_for_the_editor => {
                let letters = text.chars().filter(|letter| !letter.is_control());
                return letters.map(|letter| Input::Typed(letter, Key::of_letter(letter))).collect();
            }
            _ => None,
        };
        Vec::from_iter(input)
    }
}

/// Tab stays the editor's, for moving its focus.
fn named_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::ArrowLeft => Key::Left,
        KeyCode::ArrowRight => Key::Right,
        KeyCode::ArrowUp => Key::Up,
        KeyCode::ArrowDown => Key::Down,
        KeyCode::Enter | KeyCode::NumpadEnter => Key::Confirm,
        KeyCode::Backspace => Key::Erase,
        KeyCode::Escape => Key::Escape,
        _ => return None,
    })
}
