## Its tools

board = Board
designer-enter-board = Press Enter to go onto the board
designer-on-board = Enter paints, and Escape leaves the board
brush-empty = Empty
clear = Clear
mirror = Mirror
test = Test
layer = Layer { $number }
layer-up = Layer up
layer-down = Layer down
zoom = Zoom
more-brushes = More pieces
size = Size
size-width = Width
size-height = Height
size-layers = Layers
size-chambers = Boards
size-hammers = Hammers
size-descent = Misses
size-pearl = Drops for a pearl
size-tall = Tall board
arcade-numbers-help = The ceiling comes down with every so many misses, and a pearl grows with every so many drops. 0 is never.
tall-help = Turning Tall board off removes all rows but the top { $count }.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Puzzle
    }
variant-help =
    { $variant ->
        [arcade] An arcade level has limited shots and no clock.
       *[puzzle] A puzzle has no clock, and must be cleared whole.
    }
size-less = { $name }: less
size-more = { $name }: more

## Saving and loading

load = Load
save = Save
save-as = Save as
rename = Rename
level-name-help = The name that the level has under My Levels.
level-needs-name = A level needs a name.
spare-level-name = My level { $number }
saved = Saved
saved-help = “{ $name }” is under My Levels.
keep-designing = Keep designing
not-saved = Not saved
level-not-saved = The level cannot be saved: { $cause }.
delete = Delete
delete-question = Delete?
delete-help = “{ $name }” will leave My Levels. Earlier, in that list, can bring it back.
delete-keeps-draft = Your unsaved changes stay here as a draft.
keep-it = Keep it
not-deleted = Not deleted
level-not-deleted = The level cannot be deleted: { $cause }.
unsaved-draft = Unsaved draft
unsaved-draft-help = Your last draft has changes that are not saved.
discard-draft = Discard it

## What the bot finds

verdict-trying = The bot is trying it…
verdict-wins = It can be won in { $moves }. A casual bot wins { $wins } of { $games } games.
verdict-fewest = It can be won, in { $moves } at the fewest.
verdict-scores = The bot scores { $score }.
verdict-no-score = Nothing can be scored here.
verdict-impossible = The bot tried every way, and none wins.
verdict-unknown = The bot found no way to win.

## Why a draft is not a level yet

fault-unknown-piece = A marked cell holds something that this game does not have. Paint over it.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Paint some bubbles to pop. Steel does not count.
        [ten] Paint some numbers.
       *[blast] Paint something to clear, such as a box, or set a goal under Rules.
    }
fault-no-move = There is no first move. Put two cubes side by side, or add a rocket.
fault-mixed-deal = Either every number is dealt anew, or none. Paint over the marked cells.
fault-floating = A marked bubble floats. Join it to the ceiling, or erase it.
fault-not-one-rosie = The room needs one Rosie.
fault-not-one-goal = The room needs one goal.
fault-split-block = The marked block is in pieces. Join them, or paint one anew.
fault-unsupported = What is marked would fall. Put something under it.
fault-would-join = The marked blocks would join at once. Move them apart.
fault-split-box = Part of a chalice box is missing. Paint over the marked cells.
fault-not-in-ruleset = The classic rules have no TNT or prisms. Choose others under Rules.
fault-not-in-tens = All the numbers of a puzzle must add up to 10, 20, 30 or so on.
fault-needs-adventure = Only the Adventure rules have all of this. Choose them under Rules.
fault-needs-arcade = Friends need the arcade rules.
fault-no-key = A gate needs a key on its board, or in a spout.
fault-open-space = An empty cell needs a fixed piece above it, such as a gate.
fault-not-one-boss = A board has room for one whole boss. Paint over the marked cells.
fault-misplaced-spout = A spout has no cell under it. Set its number to 0.
fault-in-chamber = Board { $number } is not ready. Go there to see why.
fault-on-layer = { $fault } It is on layer { $number }.
fault-other = Not ready: { $cause }.
