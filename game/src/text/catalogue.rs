use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::thousands;
use crate::assets;

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    // The font has no glyphs for the marks that isolate one direction of writing from another.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(thousands(number.value as u32)),
        _ => None,
    }));
    for source in sources() {
        // A mistake in one message leaves the others usable, and the tests point it out.
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(usable, _)| usable));
    }
    bundle
});

fn sources() -> impl Iterator<Item = String> {
    let files = assets::files_in("data/locales/en").filter(|(path, _)| path.ends_with(".ftl"));
    files.filter_map(|(_, bytes)| blastbox_rules::decode_text(bytes).ok())
}

/// The id of a message in the catalogue, for a table that is written before the words are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub &'static str);

impl Message {
    pub fn text(self) -> String {
        self.with([])
    }

    /// A message that the catalogue lacks shows as its id.
    pub fn with<const N: usize>(self, values: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = BUNDLE.get_message(self.0).and_then(|message| message.value()) else {
            return self.0.into();
        };
        let mut errors = Vec::new();
        let text = BUNDLE.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.0);
        text
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::text::tr;

    fn ids_in(folder: &Path, ids: &mut BTreeSet<String>) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                ids_in(&path, ids);
            } else if !path.ends_with(file!().rsplit("src/").next().unwrap()) {
                let code: String = fs::read_to_string(path).unwrap().split_whitespace().collect();
                let uses = ["Message(\"", "tr!(\""].into_iter().flat_map(|start| {
                    code.match_indices(start)
                        .filter(|&(at, _)| !code[..at].ends_with("include_s"))
                        .map(|(at, start)| at + start.len())
                });
                ids.extend(uses.map(|at| code[at..].split('"').next().unwrap().to_owned()));
            }
        }
    }

    #[test]
    fn the_catalogue_has_exactly_the_messages_that_the_code_uses() {
        let (mut used, mut defined) = (BTreeSet::new(), BTreeSet::new());
        ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
        for source in sources() {
            let ids = source.lines().filter(|line| line.starts_with(char::is_lowercase));
            for id in ids.map(|line| line.split(' ').next().unwrap()) {
                assert!(defined.insert(id.to_owned()), "{id} is there twice");
            }
            FluentResource::try_new(source).unwrap();
        }
        assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), Vec::<&String>::new());
    }

    #[test]
    fn numbers_are_grouped_and_counted() {
        assert_eq!([1, 2, 4050].map(|count| tr!("moves", count = count)), ["1 move", "2 moves", "4,050 moves"]);
    }
}
