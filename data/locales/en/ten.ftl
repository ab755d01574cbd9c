ten = Ten by Ten
ten-keys = Enter sets a corner, arrows and Enter finish the box

## How to play, tips and endings

ten-rule-box = Drag a box round numbers that add up to ten.
ten-rule-gold = They turn gold at ten. Let go, and each one scores a point.
ten-rule-red = Red is too much. A wrong box costs nothing.
ten-rule-gaps = Nothing falls, so a box can reach across the gaps.
ten-rule-time = Score as much as you can before the time is up.
ten-rule-puzzle = A puzzle has no clock: clear every number. The order matters.
ten-hint = These make ten!
ten-tip-box = Drag a box round numbers that make ten!
ten-tip-puzzle = There is no clock. Clear every number!
ten-numbers-left = Numbers left
ten-tens-left = Tens to make
ten-cleared = Cleared
ten-cleared-reason = Every number is gone!
ten-dead-end = Dead end
ten-dead-end-reason =
    { $count ->
        [one] { $count } number is
       *[other] { $count } numbers are
    } left, and no box makes ten.
ten-time-up = Time's up
ten-time-up-reason = The clock has run out.
ten-no-tens = No tens left
ten-no-tens-reason = No box adds up to ten any more.

## The designer

ten-seconds = Seconds
ten-brush-dealt = Dealt anew: every cell, or none
ten-brush-one = One
ten-brush-two = Two
ten-brush-three = Three
ten-brush-four = Four
ten-brush-five = Five
ten-brush-six = Six
ten-brush-seven = Seven
ten-brush-eight = Eight
ten-brush-nine = Nine
