//! What a test and the rig say to each other, as lines of JSON.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Something that the system or the player does. Each is answered with [`Report::Done`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Command {
    /// Starts the activity from the launcher.
    Launch,
    /// Another app starts the activity, which is destroyed again once it finishes.
    Send(Sent),
    /// The Home key.
    Leave,
    Return,
    Resize {
        width: i32,
        height: i32,
    },
    /// The system destroys the activity, as when it is swiped from the recent apps.
    Destroy,
    Touch(Phase, [f32; 2]),
    Back,
    /// Types a line into the open dialog, and closes it.
    TypeInDialog(String),
    /// Moves to a time zone in which the day ends in so many seconds.
    MidnightIn(u32),
    UnplugAudio,
    /// Waits until the game sleeps on a picture.
    Settle,
    Wait {
        milliseconds: u64,
    },
    /// Writes the latest frame as a PPM file.
    Screenshot(PathBuf),
    /// Asks for [`Report::Load`].
    Measure,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Sent {
    Text(String),
    File(PathBuf),
}

/// The values are Android's own.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Phase {
    Down = 0,
    Up = 1,
    Move = 2,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    Done,
    /// Something that would be an error, a crash or a leak on a phone.
    Fault(String),
    /// The game has used a Java class, in the way that `what` names.
    Java {
        what: String,
        text: String,
    },
    /// A window's first frame with a picture, and the time and the work that it took since the window was made.
    FirstPicture {
        milliseconds: f64,
        programs: u32,
        depth_megabytes: f64,
    },
    StreamOpened {
        sample_rate: i32,
        callback_frames: i32,
        is_low_latency: bool,
    },
    /// A stream has been given a sound after silence, this long after a finger was last lifted.
    Heard {
        milliseconds: Option<f64>,
    },
    Load(Load),
}

/// The memory includes the JVM's and Mesa's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Load {
    pub resident_megabytes: f64,
    pub peak_megabytes: f64,
    /// The longest that the game has taken to fill an audio buffer, in its thread's own time.
    pub longest_mix_milliseconds: f64,
}
