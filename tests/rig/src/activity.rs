//! `ANativeActivity`, and the order in which Android calls it.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use jni::sys::{JNIEnv, JavaVM, jobject};

use crate::input::Queue;
use crate::window::Window;

pub type OnCreate = extern "C" fn(*mut NativeActivity, *const c_void, usize);
type Callback = Option<extern "C" fn(*mut NativeActivity)>;
type CallbackWith<T> = Option<extern "C" fn(*mut NativeActivity, T)>;

#[repr(C)]
#[derive(Clone, Copy, Default)]
struct Callbacks {
    start: Callback,
    resume: Callback,
    save_state: CallbackWith<*mut usize>,
    pause: Callback,
    stop: Callback,
    destroy: Callback,
    focus_changed: CallbackWith<c_int>,
    window_created: CallbackWith<&'static Window>,
    window_resized: CallbackWith<&'static Window>,
    redraw_needed: CallbackWith<&'static Window>,
    window_destroyed: CallbackWith<&'static Window>,
    queue_created: CallbackWith<&'static Queue>,
    queue_destroyed: CallbackWith<&'static Queue>,
    content_changed: CallbackWith<*const [c_int; 4]>,
    configuration_changed: Callback,
    low_memory: Callback,
}

/// Android's structure, with one field of the rig's own at its end.
#[repr(C)]
pub struct NativeActivity {
    callbacks: &'static Cell<Callbacks>,
    machine: *mut JavaVM,
    env: *mut JNIEnv,
    object: jobject,
    internal_data_path: *const c_char,
    external_data_path: *const c_char,
    sdk: i32,
    instance: *mut c_void,
    assets: *const c_void,
    obb_path: *const c_char,
    is_finishing: AtomicBool,
}

/// What Java's side of a new activity has.
pub struct JavaSide {
    pub machine: *mut JavaVM,
    pub env: *mut JNIEnv,
    pub object: jobject,
    pub data_folder: &'static CStr,
    pub sdk: i32,
}

pub struct Activity {
    native: *mut NativeActivity,
    on: Callbacks,
    pub queue: &'static Queue,
    pub window: Option<&'static Window>,
}

impl Activity {
    pub fn create(on_create: OnCreate, java: JavaSide) -> Self {
        let callbacks = crate::forever(Cell::default());
        let native = Box::into_raw(Box::new(NativeActivity {
            callbacks,
            machine: java.machine,
            env: java.env,
            object: java.object,
            internal_data_path: java.data_folder.as_ptr(),
            external_data_path: null(),
            sdk: java.sdk,
            instance: null_mut(),
            assets: std::ptr::dangling(),
            obb_path: null(),
            is_finishing: AtomicBool::new(false),
        }));
        on_create(native, null(), 0);
        let activity = Self { native, on: callbacks.get(), queue: Queue::new(), window: None };
        activity.call_with(activity.on.queue_created, activity.queue);
        activity
    }

    pub fn is_finishing(&self) -> bool {
        // SAFETY: the structure is never freed.
        unsafe { &(*self.native).is_finishing }.load(Relaxed)
    }

    pub fn show(&mut self, size: [c_int; 2]) {
        self.call(self.on.start);
        self.call(self.on.resume);
        let window = *self.window.insert(Window::new(size));
        self.call_with(self.on.window_created, window);
        self.lay_out(window);
        self.set_focus(true);
    }

    pub fn hide(&mut self) {
        let Some(window) = self.window.take() else { return };
        self.set_focus(false);
        self.call(self.on.pause);
        self.call_with(self.on.window_destroyed, window);
        window.destroy();
        self.call(self.on.stop);
        self.call_with(self.on.save_state, &mut 0);
    }

    pub fn resize(&self, size: [c_int; 2]) {
        let Some(window) = self.window else { return };
        window.state().size = size;
        self.call(self.on.configuration_changed);
        self.call_with(self.on.window_resized, window);
        self.lay_out(window);
    }

    pub fn set_focus(&self, has_focus: bool) {
        self.call_with(self.on.focus_changed, has_focus.into());
    }

    /// The activity has to be hidden.
    pub fn destroy(self) {
        self.call_with(self.on.queue_destroyed, self.queue);
        self.call(self.on.destroy);
    }

    fn lay_out(&self, window: &'static Window) {
        let [width, height] = window.state().size;
        self.call_with(self.on.content_changed, &[0, 0, width, height]);
        self.call_with(self.on.redraw_needed, window);
    }

    fn call(&self, callback: Callback) {
        callback.expect("the library sets every callback")(self.native);
    }

    fn call_with<T>(&self, callback: CallbackWith<T>, argument: T) {
        callback.expect("the library sets every callback")(self.native, argument);
    }
}

#[unsafe(no_mangle)]
extern "C" fn ANativeActivity_finish(activity: &NativeActivity) {
    activity.is_finishing.store(true, Relaxed);
}
