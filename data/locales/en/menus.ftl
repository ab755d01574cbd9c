## The home screen

play = Play
open-code = Open code
daily-puzzles = Daily puzzles, { $date }
daily-of-game = Daily { $game }
no-streak = No streak yet
daily-unfinished = An earlier day's puzzle is not finished. It still counts for that day.
daily-finish = Finish it
daily-start = Start today's
next-up = { $verb }: { $game }, { $level }
no-such-level = There is no level { $number }.

## A game's main screen

level-title = Level { $number }
finished = Finished
all-levels-won = You have won every level! Choose one to play again.
continue = Continue
continue-level = Continue { $level }
continue-shared = Continue shared board
start-level = Start { $level }
still-playing = Still playing
still-playing-help = If you start another level, your moves in { $level } will be lost.
notes = Notes
notes-counted = Notes on this folder: { $count }
how-to-play = How to play
help-keys = Keys: { $keys }.
help-shared-keys = Z undoes, Y redoes, H hints, R restarts, Escape pauses.
got-it = Got it

## Packs and maps

classic = Classic
in-pack = { $pack }: { $what }
map = Map
hard = Hard
hard-level = A hard level!
side-path-locked = Win { $level } to open this side path.
endless = Endless
level-being-made = The level is being made.

## Lists of levels

levels = Levels
locked = Locked
play-level = Play { $level }
level-details = { $moves } • { $name }
fewest-moves = Fewest: { $count }
my-levels = My Levels
my-level = My level
my-levels-empty = Levels that you design appear here.
untitled = Untitled
edit-level = Edit { $level }
new-level = New level
continue-draft = Continue draft
earlier = Earlier
earlier-levels = Earlier levels
earlier-help = Levels that you have replaced or deleted. Restoring one replaces nothing.
level-replaced = Replaced
level-deleted = Deleted
earlier-dated = { $fate }, { $date }
restore = Restore
restore-level = Restore { $level }
level-restored = The level is back.

## Downloads

download-no-server = For more levels, enter a level server's address in Settings.
download-looking = Looking for more levels…
download-progress =
    { $count ->
        [one] Downloading { $count } more level…
       *[other] Downloading { $count } more levels…
    }
download-no-index = Could not look for new levels: { $cause }.
download-bad-line = Line { $number } of the server's index is not allowed, and was left out: { $line }
download-failed = Download failed ({ $level }: { $cause }). It will be tried again later.
download-failures = Levels that failed: { $count }.

## Each of these is a $cause above.

download-impossible = this device cannot download
download-too-large = the file is too large
download-web-page = the server sent a web page
download-not-playable = not a playable level
download-unmeasured = the reply may have been cut short
download-index-too-long = the index has more than { $count } levels
download-index-cut = the index is cut short
download-not-an-index = the server has no index of levels

## Settings

settings = Settings
language = Language
language-of-device = Device language
settings-sound = Sound
settings-music = Music
settings-vibration = Vibration
settings-motion = Reduced motion
level-server = Level server
level-server-help = The web address of a folder of levels. Leave it empty for none.
level-server-refused = Not accepted: a level server's address is that of a folder, starting with http:// or https://
offline-ready = The game is kept in this browser, and works offline.
offline-not-ready = The game does not work offline yet.
key-shift = Shift
key-system = Keyboard
key-space = Space
key-erase = Erase

## Sharing

share = Share
share-help = A code lets a friend play the same level, or watch your game.
share-this-level = This level
share-this-game = This game
share-last-game = My last game
copying = It is being copied.
copied = Copied
not-copied = Not copied
share-link-copied = The link is on the clipboard. Paste it into any message.
share-code-copied = The code is on the clipboard. Your friend copies it, and presses Open code.
shared-level = Shared level
level-adopted = “{ $name }” is among your { $game } levels.
code-not-opened = Not opened
code-not-a-code = This is not a Blastbox code, which starts with “BB1-”.
code-newer = The code is from a newer version of Blastbox.
code-too-large = The code is too large: the most is 16,000 characters, and 5,000 moves.
code-damaged = The code is damaged or cut short. Ask for it again.
code-unplayable = What the code holds cannot be played: { $cause }.
