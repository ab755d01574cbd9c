## In a level

daily-title = Daily puzzle, { $date }
hard-title = { $level } • Hard
mark-unaided = No help
next-star-gauge = Next star
test-play = Test play
thinking = Thinking…
gauge-moves = Moves
gauge-goals = Goals
gauge-time = Time
pause = Pause
undo = Undo
redo = Redo
hint = Hint
restart = Restart
game-not-opened = This game cannot be opened: { $cause }.

## Its popups

ready = Ready?
ready-help = The clock starts when you do.
ready-help-first =
    { $rule }
    The clock starts when you do.
start = Start
paused = Paused
resume = Resume
main-screen = Main screen
back-to-designer = Back to designer
restart-question = Restart?
restart-help = Your moves so far will be lost.
keep-playing = Keep playing
no-hint = No hint
no-hint-help = No way to win was found from here.
no-hint-offer = No way to win was found from here. Go back to the last position known to have one?
way-back-is-help = Going back counts as help.
undo-moves = Undo { $moves }
keep-trying = Keep trying
help-question = Use help?
help-costs = An attempt with help earns at most two stars, and its score is kept apart. It still opens the next level.
help-accept = Use help
skip-question = Skip?
skip-help = Your game will be lost. The next level opens, and you can come back to this one.
skip-later =
    { $count ->
        [one] You may skip this level after one more loss or restart.
       *[other] You may skip this level after { $count } more losses or restarts.
    }

## Its end

new-best = New best!
new-star = New star!
tap-to-continue = Tap to continue
perfect = Perfect! There is no shorter way.
out-of-moves = Out of moves
you-scored = You scored { $score }.
you-scored-below = You scored { $score }. { $name }: { $mark }.
round-rating = That is { $share }% of the solver's { $solver } points.
last-rounds = Your last rounds, in % of the solver's score
next-level = Next level
play-again = Play again
try-again = Try again
show-me = Show me
skip = Skip
skip-level = Skip this level
back-to-game = Back to my game
solver-searching-win = The solver is looking for a win on this very board.
solver-no-win = The solver has found no win on this board.
solver-searching = The solver is looking for a high score on this board.
solver-no-score = There is no score to be had on this board.

## The end of a pack

the-end = The End
pack-ending = You have finished { $pack }! Any level can be played again for more stars.
pack-ending-endless = You have finished { $pack }! From here on the levels are Endless: each is new, and the same for everyone.
levels-won = Levels won
hooray = Hooray!

## Replays

replay = Replay
replay-shared = Shared game
replay-of-solver = The solver's game
replay-solver-won = That is how the solver wins it.
replay-won = The game that you have watched was won.
replay-lost = The game that you have watched was lost.
replay-ended = The game that you have watched ends here.
hold = Hold
go-on = Go on
step = Step
try-it = Try it
try-this-board = Try this board
watch-again = Watch again
