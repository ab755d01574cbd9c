ok = OK
cancel = Annuler
done = Terminé
close = Fermer
back = Retour
home = Accueil
on = Oui
off = Non
paste = Coller
dismiss = Masquer
one-moment = Un instant
red = Rouge
green = Vert
blue = Bleu
yellow = Jaune

moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
moves-to-spare =
    { $count ->
        [one] { $count } coup restant
       *[other] { $count } coups restants
    }
shots =
    { $count ->
        [one] { $count } tir
       *[other] { $count } tirs
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
per-cent = { $share } %
no-value = –
day-and-month =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }

score = Score
best = Record
best-assisted = Record aidé
fewest = Minimum
streak = Série
no-score = Aucun score
new-board = Nouveau plateau : aucun score
skipped = Passé
assisted-score = Avec aide : { $score }
score-assisted = { $score } (avec aide)
best-score = Record : { $score }
best-scores = Record : { $score } • avec aide : { $assisted }
score-unaided = { $score }, sans aide

stars = Étoiles
stars-of-three =
    { $count ->
        [one] { $count } étoile sur 3
       *[other] { $count } étoiles sur 3
    }
two-stars = Deux étoiles
three-stars = Trois étoiles
next-star = { $name } : { $mark }
part-of-whole = { $part } / { $whole }
