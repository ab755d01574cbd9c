//! `AConfiguration`, and the assets, of which the game has none.

use std::ffi::c_int;

use crate::report::fault;

const DOTS_PER_INCH: c_int = 240;
/// A pointer that is not null, to something that never changes and so needs no memory.
const HANDLE: usize = 8;

/// Exports functions that ignore their arguments, and give a constant.
macro_rules! constants {
    ($($name:ident = $value:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name() -> usize {
            $value
        }
    )*};
}

constants! {
    AConfiguration_new = HANDLE;
    AConfiguration_delete = 0;
    AConfiguration_copy = 0;
    AConfiguration_fromAssetManager = 0;
    AConfiguration_getDensity = DOTS_PER_INCH as usize;
    AAssetManager_fromJava = HANDLE;
    AAssetManager_open = 0;
    AAssetManager_openDir = HANDLE;
    AAssetDir_close = 0;
}

/// Exports functions that the library needs in order to load, and is not expected to call.
macro_rules! unexpected {
    ($($name:ident)*) => {
        constants! {$(
            $name = {
                fault(concat!(stringify!($name), " has no stand-in"));
                0
            };
        )*}
    };
}

unexpected! {
    AAsset_close AAsset_getBuffer AAsset_getLength64 AConfiguration_getCountry AConfiguration_getKeyboard
    AConfiguration_getKeysHidden AConfiguration_getLanguage AConfiguration_getMcc AConfiguration_getMnc
    AConfiguration_getNavHidden AConfiguration_getNavigation AConfiguration_getOrientation AConfiguration_getScreenLong
    AConfiguration_getScreenSize AConfiguration_getSdkVersion AConfiguration_getTouchscreen
    AConfiguration_getUiModeNight AConfiguration_getUiModeType ANativeActivity_setWindowFlags
}
