# What a screen reader says. None of it is drawn.

reader-board = Board. Rows: { $rows }. Columns: { $columns }.
reader-place = row { $row }, column { $column }
reader-value = { $name }: { $value }
reader-hinted = hinted
reader-hint-at = Hint: { $places }.
reader-undone = Taken back.
reader-moves-left = Moves left: { $count }.
reader-scroll-up = Scroll up
reader-scroll-down = Scroll down

## Blast

reader-blast-how = Choose a cube that is in a group, or a special.
reader-blast-group = group of { $count }
reader-blast-makes-rocket = makes a rocket
reader-blast-makes-tnt = makes TNT
reader-blast-makes-prism = makes a prism
reader-blast-combo = beside another special
reader-blast-blasted = Blasted: { $cubes }.
reader-blast-set-off = Set off: { $pieces }.
reader-blast-made = New: { $piece }, { $place }.
reader-blast-cleared = Towards the goals: { $goals }.
reader-blast-spread = The slime has spread.
reader-blast-hits-left = hits needed: { $count }
reader-blast-marked = marked by the boss
reader-blast-spout = under a spout: { $piece }, { $count } to come
reader-blast-hammers = Hammers: { $count }.
reader-blast-hammered = Rosie has swung the hammer.
reader-blast-new-hammer = You have earned a hammer.
reader-blast-no-hit = A hammer would do nothing there.
reader-blast-firework = A firework has gone off.
reader-blast-unlocked = The gates are open.
reader-blast-carried = The belts have moved on.
reader-blast-poured = From a spout: { $piece }.
reader-blast-aims = The boss aims at { $place }.
reader-blast-thrown = The boss has thrown: { $piece }, { $place }.
reader-blast-goals = Still needed: { $goals }.
reader-blast-refused = Nothing can be blasted there.

## Row Match

reader-rows-how = Choose a cube, and then a neighbour to swap it with.
reader-rows-picked = Picked. Now choose a neighbour.
reader-rows-swapped = Swapped.
reader-rows-completed = Row { $row } is complete: { $points }.
reader-rows-refused = Those cannot be swapped.

## Ten by Ten

reader-ten-how = Choose one corner of a box, and then the opposite one.
reader-ten-corner = Corner set. Now choose the opposite one.
reader-ten-removed = Ten! Removed: { $numbers }.
reader-ten-refused = That box adds up to { $sum }.

## Bubbles

reader-bubbles-loaded = In the cannon: { $colour }. Next: { $next }.
reader-bubbles-shot = Popped: { $popped }. Dropped: { $dropped }.
reader-bubbles-left = Bubbles left: { $count }.

## Rosie

reader-rosie-height = height { $height }
