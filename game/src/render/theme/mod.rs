//! The look of the interface: its colours, its fonts, and the pictures of its buttons and panels. Layout stays in code.

mod hex;
mod resource;

use fyrox::core::color::Color;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use serde::{Deserialize, Serialize};

pub use resource::{ThemeLoader, register_property_editors};

use super::PictureName;
use crate::assets::{self, Derived};

/// The theme of the game's data.
pub fn theme() -> &'static Theme {
    static CURRENT: Derived<Theme> = Derived::new(|| {
        Theme::parse(assets::file(Theme::PATH).unwrap_or_default()).expect("a theme is tested, or has been checked")
    });
    CURRENT.get()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect, TypeUuidProvider)]
#[serde(deny_unknown_fields)]
#[type_uuid(id = "4f0c9d62-7b1e-4a85-9e3d-c82a6f15b7d0")]
pub struct Theme {
    /// The button that leads on, such as Play.
    pub main_button: ButtonLook,
    /// Any other button.
    pub button: ButtonLook,
    /// A button that starts again or gives something up.
    pub caution_button: ButtonLook,
    /// A button that cannot be used now.
    pub disabled_button: ButtonLook,
    /// The ground of a popup and of a card.
    pub panel: Plate,
    /// The ground of a title.
    pub banner: Plate,
    /// The ground of a level's goals, moves and score.
    pub top_bar: Plate,
    pub colours: Colours,
    pub fonts: Fonts,
}

/// A picture that is stretched over an area, with its corners kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Plate {
    pub picture: PictureName,
    /// Multiplies the picture's colours.
    #[serde(with = "hex")]
    pub tint: Color,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect)]
#[serde(deny_unknown_fields)]
pub struct ButtonLook {
    pub picture: PictureName,
    /// Multiplies the picture's colours. With the picture `button_white` it is the button's colour.
    #[serde(with = "hex")]
    pub tint: Color,
    /// The edge of its white label.
    #[serde(with = "hex")]
    pub outline: Color,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    /// Text and icons on a panel.
    #[serde(with = "hex")]
    pub ink: Color,
    /// Text that matters less.
    #[serde(with = "hex")]
    pub soft_ink: Color,
    /// Shades, dark grounds, and the edge of a title.
    #[serde(with = "hex")]
    pub night: Color,
    /// Warnings, and the last moves.
    #[serde(with = "hex")]
    pub alarm: Color,
    /// Highlights and rewards.
    #[serde(with = "hex")]
    pub gold: Color,
}

/// A language that names another font than Fredoka keeps its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Visit, Reflect)]
#[serde(deny_unknown_fields)]
pub struct Fonts {
    /// For plain text.
    pub text: FontName,
    /// For text with an edge: titles, buttons and counts.
    pub headings: FontName,
}

/// A file in `data/fonts`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Visit, Reflect)]
pub struct FontName(pub String);

impl Theme {
    pub const PATH: &str = "data/game.theme";

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = blastbox_rules::decode_text(bytes).map_err(|error| error.to_string())?;
        serde_json::from_str(&text).map_err(|error| error.to_string())
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a theme has only text in it") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use super::super::Image;
    use super::*;

    #[test]
    fn the_shipped_theme_is_as_the_editor_would_save_it_and_names_only_what_exists() {
        let Theme { main_button, button, caution_button, disabled_button, panel, banner, top_bar, fonts, .. } = theme();
        assert_eq!(theme().to_text().as_bytes(), assets::file(Theme::PATH).unwrap());
        let of_buttons = [main_button, button, caution_button, disabled_button].map(|it| &it.picture);
        for PictureName(name) in of_buttons.into_iter().chain([panel, banner, top_bar].map(|it| &it.picture)) {
            assert!(Image::named(name).is_some(), "{name}");
        }
        for FontName(name) in [&fonts.text, &fonts.headings] {
            assert!(assets::file(&format!("data/fonts/{name}")).is_some(), "{name}");
        }
    }

    #[test]
    fn a_colour_may_be_typed_in_any_usual_way_and_a_mistake_is_named() {
        let with_ink = |ink: &str| {
            Theme::parse(
                theme().to_text().replace("#55357E\",\n    \"soft", &format!("{ink}\",\n    \"soft")).as_bytes(),
            )
        };
        for (typed, alpha) in [("#10a0FF", 255), (" 10A0FF ", 255), ("#10A0FF80", 128)] {
            assert_eq!(with_ink(typed).unwrap().colours.ink, Color::from_rgba(16, 160, 255, alpha));
        }
        for typed in ["red", "#12345", "#+1+2+3", "#ééé"] {
            assert!(with_ink(typed).unwrap_err().contains("a colour such as #FF4757"), "{typed}");
        }
        assert!(Theme::parse(br#"{"buton": {}}"#).unwrap_err().contains("unknown field `buton`"));
    }
}
