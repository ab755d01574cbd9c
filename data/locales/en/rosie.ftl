rosie = Rosie
rosie-keys = Arrows walk, Backspace reverts, Enter steers, E and Q raise and lower, L lifts off a layer

## How to play, tips and endings

rosie-rule-walk = Swipe, or tap the floor, to walk to the star. Rosie can push, but not climb.
rosie-rule-revert = Revert moves the last pushed block back, while she stays.
rosie-rule-heavy = A heavy block can crush Rosie, so mind where it reverts to.
rosie-rule-paper = Paper pushes other paper. Heavy blocks crush it.
rosie-rule-magnet = Magnets that touch become one block.
rosie-rule-goo = Goo tears and merges. If it slides into her, she pops out.
rosie-rule-temple = Face a temple block and press Action to fly it.
rosie-tip-walk = Swipe to walk. Take Rosie to the star!
rosie-tip-aside = It is on the star! Step out of its way.
rosie-tip-revert = Revert pulls the block back. Rosie stays!
rosie-tip-undo = Undo is different: it takes Rosie back too.
rosie-tip-action = Press Action to fly the temple block!
rosie-tip-paper = Paper is light. It can push other paper!
rosie-tip-crush = A heavy block crushes paper that is stuck!
rosie-tip-magnet = Magnets that touch become one block!
rosie-tip-goo = Goo tears where it is held, and merges!
rosie-tip-temple = A temple block floats. Go and face it!
rosie-tip-heights = The numbers say how high each thing is.
rosie-tip-ghost = The orange ghost shows what Revert will do.
rosie-tip-tap = Tap where to go, and Rosie walks there!
rosie-tip-layers = Lift off layers to see what is under them.
rosie-hint-block = This block matters. Ask again for more.
rosie-hint-place = It must go here. Ask again for the move.
rosie-hint-revert = Revert now!
rosie-hint-let-go = Let go of the temple block!
rosie-hint-take-hold = Take hold of the temple block!
rosie-hint-step = Go this way!
rosie-hint-fly = Fly it this way!
rosie-lost = Squashed!
rosie-lost-reason = A block took Rosie's place.
rosie-won = Solved
rosie-won-reason = Rosie has reached the star!

## Why a move is refused

rosie-refusal-climbing = Rosie cannot climb.
rosie-refusal-wall = A wall or the edge is in the way.
rosie-refusal-blocked = Something is in that block's way.
rosie-refusal-unpushable = A temple block is steered, not pushed.
rosie-refusal-nothing-to-revert = There is no push to revert.
rosie-refusal-no-temple = Rosie is not facing a temple block.
rosie-refusal-steering = Rosie must let go of the temple block first.
rosie-refusal-sideways = It only goes to her sides, or up and down.
rosie-refusal-not-steering = Rosie is not steering a temple block.
rosie-refusal-no-way = Rosie cannot just walk there.
rosie-refusal-other = Rosie cannot do that now.

## The pad

rosie-up = Up
rosie-right = Right
rosie-down = Down
rosie-left = Left
rosie-revert = Revert
rosie-action = Action
rosie-let-go = Let go
rosie-raise = Raise
rosie-lower = Lower
rosie-layers = Layers

## The designer's brushes

rosie-brush-air = Air
rosie-brush-wall = Wall
rosie-brush-goal = Goal
rosie-brush-standard = Heavy block
rosie-brush-paper = Paper
rosie-brush-magnet = Magnet
rosie-brush-goo = Goo
rosie-brush-temple = Temple block
rosie-brush-raise = Grow the block below
