# Words that several screens and games share.

ok = OK
cancel = Cancel
done = Done
close = Close
back = Back
home = Home
on = On
off = Off
paste = Paste
dismiss = Dismiss
one-moment = One moment
red = Red
green = Green
blue = Blue
yellow = Yellow

## Numbers and dates

moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
moves-to-spare =
    { $count ->
        [one] { $count } move to spare
       *[other] { $count } moves to spare
    }
shots =
    { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
per-cent = { $share }%
no-value = –
day-and-month =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }

## Scores

score = Score
best = Best
best-assisted = Assisted best
fewest = Fewest
streak = Streak
no-score = No score yet
new-board = New board: no score yet
skipped = Skipped
assisted-score = Assisted: { $score }
score-assisted = { $score } (assisted)
best-score = Best: { $score }
best-scores = Best: { $score } • assisted: { $assisted }
score-unaided = { $score }, unaided

## Stars

stars = Stars
stars-of-three = { $count } of 3 stars
two-stars = Two stars
three-stars = Three stars
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }
