## In a level

daily-title = Daily puzzle, { $date }
test-play = Test play
thinking = Thinking…
gauge-moves = Moves
gauge-goals = Goals
gauge-time = Time
pause = Pause
undo = Undo
hint = Hint
restart = Restart
game-not-opened = This game cannot be opened: { $cause }.

## Its popups

ready = Ready?
ready-help =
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
undo-moves = Undo { $moves }
keep-trying = Keep trying

## Its end

you-win = You win!
new-best = New best!
tap-to-continue = Tap to continue
perfect = Perfect! There is no shorter way.
out-of-moves = Out of moves
you-scored = You scored { $score }. { $reason }
next-level = Next level
play-again = Play again
try-again = Try again
watch-the-solver = Watch the solver
solver-searching = The solver is looking for a high score on this board.
solver-no-score = There is no score to be had on this board.

## Replays

replay = Replay
replay-shared = Shared game
replay-of-solver = The solver's game
hold = Hold
go-on = Go on
step = Step
try-it = Try it
try-this-board = Try this board
watch-again = Watch again
