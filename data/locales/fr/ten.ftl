ten = Dix sur dix
ten-keys = Entrée pour placer un coin, flèches et Entrée pour finir le cadre

ten-rule-box = Trace un cadre autour de chiffres dont le total fait dix.
ten-rule-gold = À dix, ils deviennent dorés. Relâche : chacun rapporte un point.
ten-rule-red = En rouge, c’est trop. Un mauvais cadre ne coûte rien.
ten-rule-gaps = Rien ne tombe : un cadre peut donc enjamber les cases vides.
ten-rule-time = Marque un maximum de points avant la fin du chrono.
ten-rule-puzzle = Un casse-tête n’a pas de chrono : élimine tous les chiffres. L’ordre compte.
ten-hint = Ceux-là font dix !
ten-tip-box = Encadre des chiffres dont le total fait dix !
ten-tip-puzzle = Pas de chrono. Élimine tous les chiffres !
ten-numbers-left = Chiffres
ten-tens-left = Dix à faire
ten-cleared = Place nette
ten-cleared-reason = Tous les chiffres ont disparu !
ten-dead-end = Impasse
ten-dead-end-reason =
    Il reste { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }, et aucun cadre ne fait dix.
ten-time-up = Temps écoulé
ten-time-up-reason = Le chrono est arrivé à zéro.
ten-no-tens = Plus aucun dix
ten-no-tens-reason = Plus aucun cadre ne fait dix.

ten-seconds = Secondes
ten-brush-dealt = Au hasard : toutes les cases ou aucune
ten-brush-one = Un
ten-brush-two = Deux
ten-brush-three = Trois
ten-brush-four = Quatre
ten-brush-five = Cinq
ten-brush-six = Six
ten-brush-seven = Sept
ten-brush-eight = Huit
ten-brush-nine = Neuf
