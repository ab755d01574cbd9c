//! The languages: one for each folder of `data/locales`.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, thousands};
use crate::assets::{self, Derived};

static ALL: Derived<Vec<Language>> = Derived::new(|| {
    let paths = assets::files_in("data/locales").filter(|(path, _)| path.ends_with(".ftl"));
    let mut tags: Vec<_> = paths.filter_map(|(path, _)| path.split('/').nth(2)).collect();
    tags.dedup();
    tags.into_iter().map(|tag| Language { tag, bundle: OnceLock::new(), font: OnceLock::new() }).collect()
});

thread_local! {
    /// A game runs on one thread, and tests run several games at once.
    static CURRENT: Cell<&'static Language> = Cell::new(Language::english());
}

pub struct Language {
    /// The name of its folder, such as `pt-BR`.
    pub tag: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    font: OnceLock<String>,
}

impl Language {
    pub fn all() -> &'static [Self] {
        ALL.get()
    }

    pub fn english() -> &'static Self {
        Self::matching("en").expect("the English catalogue is built in")
    }

    pub fn current() -> &'static Self {
        CURRENT.get()
    }

    pub fn make_current(&'static self) {
        CURRENT.set(self);
    }

    /// Takes a tag as any system writes it, such as `de_AT.UTF-8`. Another region's language will do.
    pub fn matching(tag: &str) -> Option<&'static Self> {
        fn without_region(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let exact = Self::all().iter().find(|language| language.tag.eq_ignore_ascii_case(&tag));
        exact
            .or_else(|| Self::all().iter().find(|it| without_region(it.tag).eq_ignore_ascii_case(without_region(&tag))))
    }

    /// In itself.
    pub fn name(&self) -> String {
        self.format(Message("language-name"), None).unwrap_or_else(|| self.tag.into())
    }

    /// The file in `data/fonts` that is tried first.
    pub fn font(&self) -> &str {
        self.font.get_or_init(|| self.format(Message("language-font"), None).unwrap_or_default())
    }

    /// `None` if it lacks the message, or has a mistake in it.
    pub(super) fn format(&self, Message(id): Message, values: Option<&FluentArgs>) -> Option<String> {
        let (bundle, mut errors) = (self.bundle.get_or_init(|| bundle(self.tag, self.sources())), Vec::new());
        let text = bundle.format_pattern(bundle.get_message(id)?.value()?, values, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = String> + use<> {
        let files = assets::files_in(&format!("data/locales/{}", self.tag)).filter(|(path, _)| path.ends_with(".ftl"));
        files.filter_map(|(_, bytes)| blastbox_rules::decode_text(bytes).ok())
    }

    #[cfg(test)]
    pub(super) fn of_source(tag: &'static str, source: &str) -> &'static Self {
        let bundle = bundle(tag, [source.to_owned()]).into();
        Box::leak(Box::new(Self { tag, bundle, font: OnceLock::new() }))
    }
}

/// Says what is wrong with a `.ftl` file, and on which line.
pub fn check_messages(bytes: &[u8]) -> Result<(), String> {
    let source = blastbox_rules::decode_text(bytes).map_err(|error| error.to_string())?;
    let Err((resource, errors)) = FluentResource::try_new(source) else { return Ok(()) };
    let Some(error) = errors.first() else { return Ok(()) };
    let line = resource.source().bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
    Err(format!("line {line}: {error}"))
}

fn bundle(tag: &str, sources: impl IntoIterator<Item = String>) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // All text runs from left to right, and a name or a code that is copied must not carry hidden marks.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(thousands(number.value as u32)),
        _ => None,
    }));
    for source in sources {
        // A mistake in one message leaves the others usable, and the tests point it out.
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(usable, _)| usable));
    }
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_understood_as_any_system_writes_it() {
        let tags = ["de_AT.UTF-8", "PT-br", "pt", "zh-Hans-CN", "ru_RU@x", " ja ", "C", "", "pl"];
        let found = tags.map(|tag| Language::matching(tag).map_or("none", |language| language.tag));
        assert_eq!(found, ["de", "pt-BR", "pt-BR", "zh-CN", "ru", "ja", "none", "none", "none"]);
    }
}
