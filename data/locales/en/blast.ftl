blast = Blast
blast-keys = Arrows and Enter play

## How to play, tips and endings

blast-rule-tap = Tap two or more matching cubes. Clear all goals to win.
blast-rule-rocket = Four or more make a rocket. Tap it to clear a row or column.
blast-rule-combo = Rockets side by side clear three rows and three columns.
blast-rule-box = A box breaks when you match beside it, or with a rocket.
blast-rule-stone = Only a rocket breaks a stone.
blast-rule-vase = A vase falls, and takes two hits.
blast-tip-box = Tap matching cubes beside a box to break it!
blast-tip-stone = Only a rocket can break a stone!
blast-tip-vase = Vases fall, and take two hits to break!
blast-tip-combo = Tap rockets side by side for a huge combo!
blast-tip-rocket = Tap a rocket to clear its whole line!
blast-tip-badge = Four or more cubes make a rocket!
blast-hint = Try tapping here!
blast-won = Level won
blast-won-reason = Every obstacle is gone.
blast-lost-reason = Some obstacles are still standing.
blast-stuck = No way on
blast-stuck-reason = No two cubes are side by side, and there is no rocket.
blast-shuffling = No match: shuffling!

## The designer's brushes

blast-brush-any-cube = Cube of any colour
blast-brush-red = Red cube
blast-brush-green = Green cube
blast-brush-blue = Blue cube
blast-brush-yellow = Yellow cube
blast-brush-row-rocket = Row rocket
blast-brush-column-rocket = Column rocket
blast-brush-box = Box
blast-brush-stone = Stone
blast-brush-vase = Vase
blast-brush-cracked-vase = Cracked vase
