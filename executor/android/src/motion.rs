//! Whether the phone has been asked for less motion.

use jni::errors::Result;
use jni::{Env, jni_sig, jni_str};

/// The setting "Remove animations" switches all animators off.
pub fn is_reduced(env: &mut Env) -> Result<bool> {
    let class = jni_str!("android/animation/ValueAnimator");
    Ok(!env.call_static_method(class, jni_str!("areAnimatorsEnabled"), jni_sig!("()Z"), &[])?.z()?)
}
