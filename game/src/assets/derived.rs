//! Values that are worked out from the files of `data`.

use std::sync::{PoisonError, RwLock};

use super::files;

/// Like a `LazyLock`, but made anew when it is first needed after the files have been replaced.
pub struct Derived<T: 'static> {
    make: fn() -> T,
    /// The latest value, with the revision of the files that it was made from.
    made: RwLock<Option<(u32, &'static T)>>,
}

impl<T> Derived<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self { make, made: RwLock::new(None) }
    }

    pub fn get(&self) -> &'static T {
        let revision = files::revision();
        let current = |made: Option<(u32, &'static T)>| made.filter(|made| made.0 == revision).map(|made| made.1);
        if let Some(value) = current(*self.made.read().unwrap_or_else(PoisonError::into_inner)) {
            return value;
        }
        let mut made = self.made.write().unwrap_or_else(PoisonError::into_inner);
        let value = current(*made).unwrap_or_else(|| Box::leak(Box::new((self.make)())));
        *made = Some((revision, value));
        value
    }
}
