rows = Alignements
rows-keys = Entrée pour choisir un cube, une flèche pour l’échanger

rows-rule-swap = Glisse pour échanger deux cubes voisins. Chaque échange coûte un coup.
rows-rule-row = Remplis toute une ligne d’une même couleur pour marquer des points.
rows-rule-points = Points par cube : rouge 100, vert 150, bleu 200, jaune 250.
rows-rule-lock = Une ligne complète se fige et aucun cube ne la franchit. Commence par les bords !
rows-rule-end = La partie s’arrête quand les coups restants ne suffisent plus à remplir une ligne.
rows-hint = Essaie d’échanger ces deux-là !
rows-tip-swap = Glisse les cubes pour faire une ligne d’une couleur !
rows-tip-lock = Une ligne complète se fige : aucun cube ne passe !
rows-all-done = Carton plein
rows-all-done-reason = Toutes les lignes sont complètes !
rows-finished = Bien joué
rows-finished-reason = Plus aucune ligne n’est à ta portée.
rows-out-of-moves-reason = Tu as utilisé tous tes coups.
rows-no-row = Plus aucune ligne
rows-no-row-reason = Aucune couleur n’a assez de cubes dans une même zone pour remplir une ligne.
rows-too-few = Pas assez de coups
rows-too-few-reason =
    La ligne la plus accessible demande { $needed ->
        [one] { $needed } coup
       *[other] { $needed } coups
    }, et il t’en reste { $left }.

rows-brush-red = Rouge, 100 points
rows-brush-green = Vert, 150 points
rows-brush-blue = Bleu, 200 points
rows-brush-yellow = Jaune, 250 points
