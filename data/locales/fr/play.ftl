daily-title = Défi du jour, { $date }
hard-title = { $level } • Corsé
mark-unaided = Sans aide
next-star-gauge = Étoile suiv.
test-play = Partie test
thinking = Je réfléchis…
gauge-moves = Coups
gauge-goals = Objectifs
gauge-time = Temps
pause = Pause
undo = Annuler
redo = Rétablir
hint = Indice
restart = Recommencer
game-not-opened = Impossible d’ouvrir cette partie : { $cause }.

ready = On y va ?
ready-help = Le chrono démarre en même temps que toi.
ready-help-first =
    { $rule }
    Le chrono démarre en même temps que toi.
start = C’est parti
paused = En pause
resume = Reprendre
main-screen = Menu du jeu
back-to-designer = Retour à l’éditeur
restart-question = Recommencer ?
restart-help = Tu perdras les coups déjà joués.
keep-playing = Continuer à jouer
no-hint = Aucun indice
no-hint-help = Aucune solution trouvée à partir d’ici.
no-hint-offer = Aucune solution trouvée à partir d’ici. Revenir à la dernière position gagnante connue ?
way-back-is-help = Revenir en arrière compte comme une aide.
undo-moves = Annuler { $moves }
keep-trying = Chercher encore
help-question = Utiliser l’aide ?
help-costs = Un essai avec aide rapporte au plus deux étoiles, et son score est compté à part. Il débloque quand même le niveau suivant.
help-accept = Utiliser l’aide
skip-question = Passer ?
skip-help = Tu perdras ta partie. Le niveau suivant se débloque, et tu pourras revenir à celui-ci.
skip-later =
    { $count ->
        [one] Encore { $count } défaite ou partie recommencée, et tu pourras passer ce niveau.
       *[other] Encore { $count } défaites ou parties recommencées, et tu pourras passer ce niveau.
    }

new-best = Nouveau record !
new-star = Nouvelle étoile !
tap-to-continue = Touche pour avancer
perfect = Parfait ! Impossible de faire plus court.
out-of-moves = Coups épuisés
you-scored = Ton score : { $score }.
you-scored-below = Ton score : { $score }. { $name } : { $mark }.
round-rating = Soit { $share } % du score du solveur ({ $solver }).
last-rounds = Tes dernières parties, en % du score du solveur
next-level = Niveau suivant
play-again = Rejouer
try-again = Réessayer
show-me = Solution
skip = Passer
skip-level = Passer ce niveau
back-to-game = Retour à ma partie
solver-searching-win = Le solveur cherche comment gagner sur ce même plateau.
solver-no-win = Le solveur n’a pas trouvé de solution sur ce plateau.
solver-searching = Le solveur cherche un gros score sur ce plateau.
solver-no-score = Il n’y a aucun point à marquer sur ce plateau.

the-end = Fin
pack-ending = Tu as terminé « { $pack } » ! Rejoue les niveaux de ton choix pour gagner plus d’étoiles.
pack-ending-endless = Tu as terminé « { $pack } » ! Place aux niveaux Sans fin : tous inédits, et les mêmes pour tout le monde.
levels-won = Niveaux réussis
hooray = Hourra !

replay = Rediffusion
replay-shared = Partie partagée
replay-of-solver = Partie du solveur
replay-solver-won = Voilà comment le solveur gagne.
replay-won = La partie que tu as regardée a été gagnée.
replay-lost = La partie que tu as regardée a été perdue.
replay-ended = La partie que tu as regardée s’arrête ici.
hold = Figer
go-on = Continuer
step = Un coup
try-it = Essayer
try-this-board = Essayer ce plateau
watch-again = Revoir
