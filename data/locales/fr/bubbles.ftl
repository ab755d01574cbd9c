bubbles = Bulles
bubbles-keys = gauche et droite pour viser, haut et bas pour ajuster, Entrée pour tirer, S pour échanger, P pour charger la perle

bubbles-rule-aim = Glisse pour viser, relâche pour tirer. Reviens sur le canon pour annuler.
bubbles-rule-pop = Trois bulles de même couleur éclatent, et ce qu’elles retenaient tombe.
bubbles-rule-friend = Libère un ami en éclatant une bulle voisine ou en le faisant tomber.
bubbles-rule-climb = Sur un plateau haut, atteins le sommet.
bubbles-rule-pearl = Les bulles tombées forment une perle. Touche-la : elle éclate tout autour de son point d’arrivée.
bubbles-rule-steel = L’acier n’éclate jamais. Laisse-le ou fais-le tomber.
bubbles-rule-specials = L’éclair fait éclater sa rangée, et la bombe ses voisines.
bubbles-rule-star = L’étoile fait éclater toutes les bulles de la couleur de ton tir.
bubbles-rule-line = Si une bulle reste sous la ligne, la partie est perdue.
bubbles-rule-arcade = En Classique, va vite. En Arcade, les tirs sont comptés et les ratés abaissent le plafond.
bubbles-too-close = Trop près !
bubbles-hint-swap-and-pop = Échange d’abord, puis tire ici !
bubbles-hint-pop = Essaie de tirer ici !
bubbles-hint-swap-and-build = Rien à éclater. Échange et forme un groupe ici.
bubbles-hint-build = Rien à éclater. Forme un groupe ici.
bubbles-hint-pearl = Essaie la perle ici !
bubbles-tip-aim = Glisse pour viser et relâche. Réunis trois bulles !
bubbles-tip-friend = Éclate ce qui retient tes amis. Libère-les !
bubbles-tip-climb = Grimpe ! Éclate une bulle tout en haut.
bubbles-tip-pots = Remplis les pots de bulles pour une perle !
bubbles-tip-pearl = Touche la perle pour la charger. Gros boum !
bubbles-tip-steel = L’acier n’éclate pas. Laisse-le ou fais-le tomber !
bubbles-tip-lightning = Tire contre un éclair pour éclater sa rangée !
bubbles-tip-bomb = Tire contre une bombe pour tout éclater autour !
bubbles-tip-star = L’étoile éclate toutes les bulles de ta couleur !
bubbles-tip-shots = Tes tirs sont comptés. Ce qui tombe vaut triple !
bubbles-tip-descent = Les tirs qui n’éclatent rien abaissent le plafond !
bubbles-shots = Tirs
bubbles-misses = Baisse dans
bubbles-gauge-bubbles = À éclater
bubbles-gauge-friends = Amis
bubbles-gauge-rows = Rangs à gravir
bubbles-pearl = Perle
bubbles-friends =
    { $count ->
        [one] { $count } ami
       *[other] { $count } amis
    }
bubbles-friends-left =
    { $count ->
        [one] { $count } ami est encore prisonnier !
       *[other] { $count } amis sont encore prisonniers !
    }
bubbles-rows-left =
    { $count ->
        [one] À { $count } rangée du sommet !
       *[other] À { $count } rangées du sommet !
    }
bubbles-rescued = Sauvés
bubbles-rescued-reason = Tous tes amis sont libres !
bubbles-climbed = Au sommet
bubbles-climbed-reason = Tu as réussi la percée !
bubbles-out-of-shots = Tirs épuisés
bubbles-out-of-shots-reason =
    Il reste { $count ->
        [one] { $count } bulle
       *[other] { $count } bulles
    } !
bubbles-lost = Trop bas
bubbles-lost-reason = Une bulle est restée sous la ligne.
bubbles-won = Place nette
bubbles-won-reason = Le plafond est dégagé !
bubbles-won-steel-reason = Il ne reste que de l’acier !
bubbles-best-combo = Meilleur tir
bubbles-lucky-colour = Couleur fétiche
bubbles-best-chain = Meilleure chaîne
bubbles-best-streak = Meilleure série
bubbles-accuracy = Précision
bubbles-winning-score = Si victoire
bubbles-swap = Échanger

bubbles-brush-steel = Acier : n’éclate jamais
bubbles-brush-lightning = Éclair : éclate sa rangée
bubbles-brush-star = Étoile : éclate la couleur du tir
bubbles-brush-bomb = Bombe : éclate ses voisines
bubbles-brush-friend = Ami : libère-les tous pour gagner
