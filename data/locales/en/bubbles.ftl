bubbles = Bubbles
bubbles-keys = Left and right aim, up and down aim finely, Enter shoots, S swaps, P loads the pearl

## How to play, tips and endings

bubbles-rule-aim = Drag to aim, and let go to shoot. Slide back to the cannon to cancel.
bubbles-rule-pop = Three of a colour pop, and what hung from them drops.
bubbles-rule-friend = Pop a bubble beside a friend, or drop it, to free it.
bubbles-rule-climb = On a tall board, reach the top row.
bubbles-rule-pearl = Dropped bubbles grow a pearl. Tap it, and it bursts all round where it lands.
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
bubbles-hint-pearl = Try the pearl here!
bubbles-tip-aim = Drag to aim, let go to shoot. Match three!
bubbles-tip-friend = Pop or drop what holds a friend. Free them all!
bubbles-tip-climb = Climb! Pop any bubble in the very top row.
bubbles-tip-pots = Drop bubbles into the pots to grow a pearl!
bubbles-tip-pearl = Tap the pearl to load it. It bursts wide!
bubbles-tip-steel = Steel never pops. Leave it, or drop it!
bubbles-tip-lightning = Land beside lightning to pop its row!
bubbles-tip-bomb = Land beside a bomb to pop all round it!
bubbles-tip-star = A star pops every bubble of your colour!
bubbles-tip-shots = Shots run out. What drops scores triple!
bubbles-tip-descent = Shots that pop nothing bring the ceiling down!
bubbles-shots = Shots
bubbles-misses = Ceiling in
bubbles-gauge-bubbles = To clear
bubbles-gauge-friends = Friends
bubbles-gauge-rows = Rows to go
bubbles-pearl = Pearl
bubbles-friends =
    { $count ->
        [one] { $count } friend
       *[other] { $count } friends
    }
bubbles-friends-left =
    { $count ->
        [one] { $count } friend is
       *[other] { $count } friends are
    } still caught!
bubbles-rows-left =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    } from the top!
bubbles-rescued = Rescued
bubbles-rescued-reason = Every friend is free!
bubbles-climbed = At the top
bubbles-climbed-reason = You have broken through!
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
bubbles-best-combo = Most in one shot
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
bubbles-brush-friend = Friend: free them all to win
