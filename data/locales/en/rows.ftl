rows = Row Match
rows-keys = Enter picks a cube, an arrow swaps it

## How to play, tips and endings

rows-rule-swap = Swipe to swap two neighbours. Each swap is a move.
rows-rule-row = Fill a whole row with one colour to score.
rows-rule-points = Each cube scores: red 100, green 150, blue 200, yellow 250.
rows-rule-lock = A full row locks, and no cube can cross it. Start at the edges!
rows-rule-end = The game ends when the moves left cannot fill another row.
rows-hint = Try swapping these two!
rows-tip-swap = Swipe cubes to fill a row with one colour!
rows-tip-lock = A full row locks, and no cube can cross it!
rows-all-done = All rows done
rows-all-done-reason = Every row is complete!
rows-finished = Well played
rows-finished-reason = No more rows are within reach.
rows-out-of-moves-reason = You have used all your moves.
rows-no-row = No row left
rows-no-row-reason = No colour has enough cubes left together to fill a row.
rows-too-few = Too few moves
rows-too-few-reason =
    The nearest row needs { $needed ->
        [one] { $needed } move
       *[other] { $needed } moves
    }, with { $left ->
        [one] { $left } move
       *[other] { $left } moves
    } left.

## The designer's brushes

rows-brush-red = Red, 100 points
rows-brush-green = Green, 150 points
rows-brush-blue = Blue, 200 points
rows-brush-yellow = Yellow, 250 points
