bubbles = Bubbles
bubbles-keys = Left and right aim, up and down aim finely, Enter shoots, S swaps

## How to play, tips and endings

bubbles-rule-aim = Drag to aim, and let go to shoot. Slide back to the cannon to cancel.
bubbles-rule-pop = Three of a colour pop, and what hung from them drops.
bubbles-rule-steel = Steel never pops. Leave it, or drop it.
bubbles-rule-specials = Lightning pops its row, and a bomb its neighbours.
bubbles-rule-star = A star pops every bubble of your shot's colour.
bubbles-rule-line = A bubble that stays below the line loses the game.
bubbles-rule-arcade = Classic rewards speed. In the Arcade shots run out, and misses lower the ceiling.
bubbles-too-close = Too close!
bubbles-hint-swap-and-pop = Swap first, then shoot here!
bubbles-hint-pop = Try shooting here!
bubbles-hint-swap-and-build = Nothing can pop. Swap, and build a group here.
bubbles-hint-build = Nothing can pop. Build a group here.
bubbles-tip-aim = Drag to aim, let go to shoot. Match three!
bubbles-tip-steel = Steel never pops. Leave it, or drop it!
bubbles-tip-lightning = Land beside lightning to pop its row!
bubbles-tip-bomb = Land beside a bomb to pop all round it!
bubbles-tip-star = A star pops every bubble of your colour!
bubbles-tip-shots = Shots run out. What drops scores triple!
bubbles-tip-descent = Shots that pop nothing bring the ceiling down!
bubbles-shots = Shots
bubbles-misses = Misses left
bubbles-out-of-shots = Out of shots
bubbles-out-of-shots-reason =
    { $count ->
        [one] { $count } bubble
       *[other] { $count } bubbles
    } left!
bubbles-lost = Too low
bubbles-lost-reason = A bubble stayed below the line.
bubbles-won = All clear
bubbles-won-reason = The ceiling is clear!
bubbles-won-steel-reason = Only steel is left!
bubbles-best-combo = Best combo
bubbles-lucky-colour = Lucky colour
bubbles-best-chain = Best chain
bubbles-best-streak = Best streak
bubbles-accuracy = Accuracy
bubbles-winning-score = A win now
bubbles-swap = Swap

## The designer's brushes

bubbles-brush-steel = Steel: never pops
bubbles-brush-lightning = Lightning: pops its row
bubbles-brush-star = Star: pops the shot's colour
bubbles-brush-bomb = Bomb: pops its neighbours
