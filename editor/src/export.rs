//! Makes a package with one of the project's scripts, and shows what that prints.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;

use fyrox::core::pool::Handle;
use fyrox::gui::UserInterface;
use fyrox::gui::button::Button;
use fyrox::gui::grid::Row;
use fyrox::gui::message::UiMessage;
use fyrox::gui::scroll_viewer::{ScrollViewer, ScrollViewerBuilder, ScrollViewerMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};

use crate::panel::widgets::{button, cell, column, is_clicked, label, paragraph, row};

/// Earlier ones scroll away.
const MOST_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Package {
    Desktop,
    Web,
    Android,
}

impl Package {
    pub const ALL: [Self; 3] = [Self::Desktop, Self::Web, Self::Android];

    pub fn name(self) -> &'static str {
        ["Desktop archive", "Web site", "Android APK"][self as usize]
    }

    fn script(self) -> &'static str {
        ["scripts/desktop", "scripts/web", "scripts/android"][self as usize]
    }
}

pub struct Export {
    package: Package,
    root: PathBuf,
    /// `None` once it has ended.
    script: Option<Child>,
    output: Receiver<String>,
    lines: Vec<String>,
    window: Handle<Window>,
    viewer: Handle<ScrollViewer>,
    log: Handle<Text>,
    status: Handle<Text>,
    pub close: Handle<Button>,
}

impl Export {
    pub fn start(package: Package, root: &Path, interface: &mut UserInterface) -> io::Result<Self> {
        let (script, output) = run(package.script(), root)?;
        let context = &mut interface.build_ctx();
        let waiting = format!("Running {}. A first build takes up to half an hour. Close stops it.", package.script());
        let [log, status] = ["", &waiting].map(|text| paragraph(context, text));
        let (viewer, close) =
            (ScrollViewerBuilder::new(cell()).with_content(log).build(context), button(context, "Close", ""));
        let foot = [(label(context, ""), None), (close.to_base(), Some(100.0))];
        let foot = row(context, foot);
        let content = column(
            context,
            [(viewer.to_base(), Row::stretch()), (status.to_base(), Row::strict(64.0)), (foot, Row::auto())],
        );
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(720.0).with_height(460.0))
            .with_title(WindowTitle::text(format!("Export: {}", package.name())))
            .with_content(content)
            .can_close(false)
            .with_remove_on_close(true)
            .open(false)
            .build(context);
        interface.send(
            window,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: false, focus_content: true },
        );
        Ok(Self {
            package,
            root: root.into(),
            script: Some(script),
            output,
            lines: Vec::new(),
            window,
            viewer,
            log,
            status,
            close,
        })
    }

    pub fn is_running(&self) -> bool {
        self.script.is_some()
    }

    pub fn is_closed_by(&self, message: &UiMessage) -> bool {
        is_clicked(message, self.close)
    }

    pub fn close(self, interface: &UserInterface) {
        interface.send(self.window, WindowMessage::Close);
    }

    pub fn update(&mut self, interface: &UserInterface) {
        let mut has_news = false;
        let has_ended = loop {
            match self.output.try_recv() {
                Ok(line) => self.lines.push(line),
                Err(why) => break why == TryRecvError::Disconnected,
            }
            has_news = true;
        };
        if has_news {
            self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
            interface.send(self.log, TextMessage::Text(self.lines.join("\n")));
            interface.send(self.viewer, ScrollViewerMessage::ScrollToEnd);
        }
        if let Some(mut script) = self.script.take_if(|_| has_ended) {
            // Each script ends on a line that names what it has made, or why it has not.
            let last = self.lines.iter().rfind(|line| !line.trim().is_empty()).map_or("", String::as_str);
            let status = match script.wait() {
                Ok(status) if status.success() => format!("Done. In {} you will find {last}", self.root.display()),
                Ok(status) => format!("{} failed ({status}): {last}", self.package.script()),
                Err(error) => format!("{} failed: {error}", self.package.script()),
            };
            interface.send(self.status, TextMessage::Text(status));
        }
    }
}

impl Drop for Export {
    fn drop(&mut self) {
        if let Some(script) = &mut self.script {
            // The build that the script has started must end too. If either has just ended, there is nothing to do.
            let _ = Command::new("bash").args(["-c", "kill -- -$0", &script.id().to_string()]).output();
            let _ = script.kill().and_then(|()| script.wait());
        }
    }
}

/// Gives the lines of both its outputs, in their order.
fn run(script: &str, root: &Path) -> io::Result<(Child, Receiver<String>)> {
    let ((reader, writer), (sender, lines)) = (io::pipe()?, channel());
    let mut command = Command::new("bash");
    command.arg(script).current_dir(root).stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let child = command.env("CARGO_TERM_COLOR", "never").spawn()?;
    let read = BufReader::new(reader).split(b'\n').map_while(Result::ok);
    thread::spawn(move || {
        read.map(|line| String::from_utf8_lossy(&line).into_owned()).try_for_each(|line| sender.send(line))
    });
    Ok((child, lines))
}
