use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;

/// The messages that are found by their English words begin with this.
const PHRASE: &str = "phrase-";

/// In alphabetical order.
static ENGLISH_IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut ids = ids(Language::english());
    ids.sort();
    ids
});

static PHRASES: LazyLock<HashMap<String, Message>> = LazyLock::new(|| {
    let phrases = ENGLISH_IDS.iter().filter(|id| id.starts_with(PHRASE)).map(|id| Message(id));
    phrases.filter_map(|phrase| Some((Language::english().format(phrase, None)?, phrase))).collect()
});

/// The id of a message in the catalogue, for a table that is written before the words are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(pub &'static str);

impl Message {
    /// The message with an id that is put together at run time, if there is one.
    pub fn find(id: &str) -> Option<Self> {
        ENGLISH_IDS.binary_search_by(|known| known.as_str().cmp(id)).ok().map(|index| Self(&ENGLISH_IDS[index]))
    }

    pub fn text(self) -> String {
        self.with([])
    }

    /// What the current language lacks is said in English.
    pub fn with<const N: usize>(self, values: [(&str, FluentValue); N]) -> String {
        let values = FluentArgs::from_iter(values);
        let text = Language::current().format(self, Some(&values));
        let text = text.or_else(|| Language::english().format(self, Some(&values)));
        debug_assert!(text.is_some(), "{} is missing, or is not given its values", self.0);
        text.unwrap_or_else(|| self.0.into())
    }

    /// The words, in each language, of each message whose id has one of these parts.
    #[cfg(test)]
    pub fn in_all_languages(parts: &[&str], values: &FluentArgs, mut check: impl FnMut(&str)) {
        let ids: Vec<_> = ENGLISH_IDS.iter().filter(|id| parts.iter().any(|part| id.contains(part))).collect();
        assert!(!ids.is_empty());
        for language in Language::all() {
            language.make_current();
            for id in &ids {
                check(&language.format(Message(id), Some(values)).unwrap());
            }
        }
    }
}

/// English words from a manifest or from the system. Those that the catalogue does not know stay as they are.
pub fn translated(english: &str) -> String {
    PHRASES.get(english).map_or_else(|| english.to_owned(), |phrase| phrase.text())
}

fn ids(language: &Language) -> Vec<String> {
    let in_file = |source: String| {
        let firsts = source.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
        firsts.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned())).collect::<Vec<_>>()
    };
    language.sources().flat_map(in_file).collect()
}

#[cfg(test)]
mod tests;
