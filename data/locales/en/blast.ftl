blast = Blast
blast-keys = Arrows and Enter play, M takes a hammer

## How to play, tips and endings

blast-rule-tap = Tap two or more matching cubes. Clear all goals to win.
blast-rule-rocket = Four or more make a rocket. Tap it to clear a row or column.
blast-rule-combo = Specials side by side glow. Tap one for a far bigger blast.
blast-rule-box = A box loses a layer to a match beside it, or to an explosion.
blast-rule-stone = Only an explosion breaks a stone.
blast-rule-vase = A vase falls, and takes two hits.
blast-rule-tnt = In some levels a large group makes TNT, which clears 5 by 5.
blast-rule-prism = In some, nine or more make a prism. It takes all of its colour.
blast-rule-prism-combo = A prism turns its colour into the special beside it.
blast-rule-balloon = Match beside a balloon. One with a sign needs that colour.
blast-rule-duck = Bring each duck down to the bottom of its column.
blast-rule-ice = Ice holds a cube in place. Match beside it to free the cube.
blast-rule-grass = Match on top of grass to mow it. Thick grass takes two.
blast-rule-slime = Slime eats a cube after each move that clears none of it.
blast-rule-hive = Each match beside a hive gives a jar of honey.
blast-rule-chalice = One hit opens a chalice box. Later hits take its ten chalices.
blast-rule-key = Any hit collects a key. The last key opens all the gates.
blast-rule-firework = Match its colour beside a firework. The third hit sets it off.
blast-rule-boss = A boss loses a point for each matched cube beside it.
blast-rule-mark = The boss throws at marked cubes. Clear them first to dodge.
blast-rule-belt = After each move, a belt shifts what lies on it by one cell.
blast-rule-spout = A spout mixes its pieces into the new cubes of its column.
blast-rule-chambers = Clear a board to reach the next. Your specials come along.
blast-rule-hammer = Cleared cubes earn a hammer. It hits one cell, and is no move.
blast-tip-box = Tap matching cubes beside a box to break it!
blast-tip-stone = Stones need an explosion: use your specials!
blast-tip-vase = Vases fall, and take two hits to break!
blast-tip-combo = Tap specials side by side for a huge combo!
blast-tip-prism-combo = A prism turns its colour into the special beside it!
blast-tip-rocket = Tap a rocket to clear its whole line!
blast-tip-badge = Four or more cubes make a rocket!
blast-tip-tnt-badge = A group this large makes TNT!
blast-tip-prism-badge = Nine or more cubes make a prism!
blast-tip-tnt = Tap TNT to blow up all around it!
blast-tip-prism = Tap a prism to clear all of its colour!
blast-tip-layers = Boxes with straps take more than one hit!
blast-tip-balloon = Match beside a balloon to pop it!
blast-tip-coloured-balloon = This balloon pops only for its own colour!
blast-tip-duck = Clear the way, and bring the duck down!
blast-tip-ice = Match beside ice to free the cube!
blast-tip-grass = Match on the grass to mow it!
blast-tip-slime = Hit the slime, or it will spread!
blast-tip-hive = Match beside a hive to collect honey!
blast-tip-chalice = Open the box, then hit it for chalices!
blast-tip-colour = Collect the cubes that the goal shows!
blast-tip-key = Match beside a key to collect it!
blast-tip-gate = Collect every key to open the gates!
blast-tip-firework = Match its colour beside a firework, three times!
blast-tip-boss = Match beside the boss to wear it down!
blast-tip-mark = Clear marked cubes, or the boss hits them!
blast-tip-belt = The belt moves on after every move!
blast-tip-spout = Clear cubes under a spout to get its pieces!
blast-tip-chambers = Another board follows. Spare specials come along!
blast-tip-hammer = A hammer hits any one cell, for free!
blast-hint = Try tapping here!
blast-hint-hammer = Try the hammer here!
blast-hammer = Hammer
blast-hammer-away = Put the hammer away
blast-hammer-aim = Choose a cell to hit!
blast-hammer-last = No move is left, but a hammer is!
blast-give-up = Give up
blast-chamber = Board { $number } of { $count }
blast-won = Level won
blast-stamp = Cleared!
blast-stamp-last-move = Just in time!
blast-stamp-boss = Victory!
blast-encore = Bonus! Tap to skip
blast-stuck = No way on
blast-stuck-reason = No two cubes are side by side, and there is no special.
blast-shuffling = No match: shuffling!

## What a lost game has left

blast-left = { $what } left!
blast-left-two = { $first } and { $second } left!
blast-left-more = { $first }, { $second } and { $count } more left!
blast-boxes =
    { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
blast-stones =
    { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
blast-vases =
    { $count ->
        [one] { $count } vase
       *[other] { $count } vases
    }
blast-balloons =
    { $count ->
        [one] { $count } balloon
       *[other] { $count } balloons
    }
blast-ducks =
    { $count ->
        [one] { $count } duck
       *[other] { $count } ducks
    }
blast-ice =
    { $count ->
        [one] { $count } block of ice
       *[other] { $count } blocks of ice
    }
blast-grass =
    { $count ->
        [one] { $count } patch of grass
       *[other] { $count } patches of grass
    }
blast-slime =
    { $count ->
        [one] { $count } blob of slime
       *[other] { $count } blobs of slime
    }
blast-honey =
    { $count ->
        [one] { $count } jar of honey
       *[other] { $count } jars of honey
    }
blast-chalices =
    { $count ->
        [one] { $count } chalice
       *[other] { $count } chalices
    }
blast-gate-keys =
    { $count ->
        [one] { $count } key
       *[other] { $count } keys
    }
blast-fireworks =
    { $count ->
        [one] { $count } firework
       *[other] { $count } fireworks
    }
blast-boss-points =
    { $count ->
        [one] { $count } point of the boss
       *[other] { $count } points of the boss
    }
blast-red-cubes =
    { $count ->
        [one] { $count } red cube
       *[other] { $count } red cubes
    }
blast-green-cubes =
    { $count ->
        [one] { $count } green cube
       *[other] { $count } green cubes
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } blue cube
       *[other] { $count } blue cubes
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } yellow cube
       *[other] { $count } yellow cubes
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } purple cube
       *[other] { $count } purple cubes
    }

## The designer's brushes

blast-brush-any-cube = Cube of any colour
blast-brush-red-cube = Red cube
blast-brush-green-cube = Green cube
blast-brush-blue-cube = Blue cube
blast-brush-yellow-cube = Yellow cube
blast-brush-row-rocket = Row rocket
blast-brush-column-rocket = Column rocket
blast-brush-box = Box
blast-brush-stone = Stone
blast-brush-vase = Vase
blast-brush-cracked-vase = Cracked vase
blast-brush-purple-cube = Purple cube
blast-brush-tnt = TNT
blast-brush-red-prism = Red prism
blast-brush-green-prism = Green prism
blast-brush-blue-prism = Blue prism
blast-brush-yellow-prism = Yellow prism
blast-brush-purple-prism = Purple prism
blast-brush-red-balloon = Red balloon
blast-brush-green-balloon = Green balloon
blast-brush-blue-balloon = Blue balloon
blast-brush-yellow-balloon = Yellow balloon
blast-brush-purple-balloon = Purple balloon
blast-brush-balloon = Balloon
blast-brush-double-box = Box of two layers
blast-brush-triple-box = Box of three layers
blast-brush-duck = Duck
blast-brush-slime = Slime
blast-brush-hive = Hive
blast-brush-chalice-box = Chalice box
blast-brush-ice = Ice
blast-brush-grass = Grass
blast-brush-thick-grass = Thick grass
blast-brush-gap = No cell
blast-brush-key = Key
blast-brush-gate = Gate
blast-brush-red-firework = Red firework
blast-brush-green-firework = Green firework
blast-brush-blue-firework = Blue firework
blast-brush-yellow-firework = Yellow firework
blast-brush-purple-firework = Purple firework
blast-brush-boss = Boss
blast-brush-belt-left = Belt to the left
blast-brush-belt-right = Belt to the right
blast-brush-spout = Spout
blast-brush-empty-cell = Empty cell

## The designer's rules

rules = Rules
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Mixed
        [journey] Journey
        [adventure] Adventure
       *[classic] Classic
    }
ruleset-help =
    { $ruleset ->
        [tnt] Five cubes make TNT.
        [mixed] Four cubes make a rocket, and six TNT.
        [journey] Four make a rocket, seven TNT, nine a prism.
        [adventure] Like Journey, with hammers, gates, belts and bosses.
       *[classic] Four cubes make a rocket.
    }
colours-help = Tick the colours that are dealt, and set how many of each must be collected.
honey = Honey
boss-settings = Set the boss
boss-look = Who it is
boss-points = Points
boss-throws = What it throws
boss-count = Pieces in a throw
boss-every = Moves between throws
spout-settings = Set the spouts
spout-column = Column
spout-piece = What it pours
spout-count = How many
spout-every = One new piece in
