blast = Blast
blast-keys = flèches et Entrée pour jouer, M pour le marteau

blast-rule-tap = Touche au moins deux cubes de même couleur. Remplis tous les objectifs pour gagner.
blast-rule-rocket = Quatre cubes ou plus créent une fusée. Touche-la pour vider une ligne ou une colonne.
blast-rule-combo = Les bonus côte à côte brillent. Touches-en un pour une énorme explosion.
blast-rule-box = Une caisse perd une couche si un groupe éclate à côté ou si une explosion l’atteint.
blast-rule-stone = Seule une explosion brise une pierre.
blast-rule-vase = Un vase tombe et se brise en deux coups.
blast-rule-tnt = Dans certains niveaux, un grand groupe crée de la TNT, qui souffle 5 cases sur 5.
blast-rule-prism = Parfois, neuf cubes ou plus créent un prisme. Il emporte tous les cubes de sa couleur.
blast-rule-prism-combo = Un prisme change les cubes de sa couleur en copies du bonus voisin.
blast-rule-balloon = Éclate un groupe à côté d’un ballon. S’il porte un symbole, il faut cette couleur.
blast-rule-duck = Fais descendre chaque canard tout en bas de sa colonne.
blast-rule-ice = La glace retient un cube. Éclate un groupe à côté pour le libérer.
blast-rule-grass = Éclate un groupe sur l’herbe pour la tondre. L’herbe haute se tond en deux fois.
blast-rule-slime = Le slime avale un cube après chaque coup qui l’épargne.
blast-rule-hive = Chaque groupe éclaté à côté d’une ruche donne un pot de miel.
blast-rule-chalice = Un coup ouvre un coffre à calices. Les suivants en sortent ses dix calices.
blast-rule-key = Il suffit d’un coup pour récolter une clé. La dernière ouvre toutes les portes.
blast-rule-firework = Éclate un groupe de sa couleur près d’un feu d’artifice. Il part au troisième coup.
blast-rule-boss = Un boss perd un point pour chaque cube d’un groupe éclaté qui le touche.
blast-rule-mark = Le boss vise les cubes marqués. Élimine-les avant son tir pour l’esquiver.
blast-rule-belt = Après chaque coup, un tapis roulant décale d’une case ce qu’il porte.
blast-rule-spout = Un distributeur mêle ses éléments aux nouveaux cubes de sa colonne.
blast-rule-chambers = Termine un plateau pour passer au suivant. Tes bonus te suivent.
blast-rule-hammer = Élimine des cubes pour gagner un marteau. Il frappe une case sans coûter de coup.
blast-tip-box = Éclate un groupe près d’une caisse pour la casser !
blast-tip-stone = Fais sauter les pierres avec tes bonus !
blast-tip-vase = Les vases tombent et se brisent en deux coups !
blast-tip-combo = Touche des bonus côte à côte : combo géant !
blast-tip-prism-combo = Le prisme copie le bonus voisin sur toute sa couleur !
blast-tip-rocket = Touche une fusée : elle rase tout sur son passage !
blast-tip-badge = Quatre cubes ou plus créent une fusée !
blast-tip-tnt-badge = Un groupe aussi grand crée de la TNT !
blast-tip-prism-badge = Neuf cubes ou plus créent un prisme !
blast-tip-tnt = Touche la TNT pour tout faire sauter autour !
blast-tip-prism = Touche un prisme pour éliminer toute sa couleur !
blast-tip-layers = Les caisses sanglées demandent plusieurs coups !
blast-tip-balloon = Éclate un groupe près d’un ballon pour le crever !
blast-tip-coloured-balloon = Seule sa propre couleur crève ce ballon !
blast-tip-duck = Dégage la voie et fais descendre le canard !
blast-tip-ice = Éclate un groupe près de la glace pour la briser !
blast-tip-grass = Éclate un groupe sur l’herbe pour la tondre !
blast-tip-slime = Attaque le slime, sinon il s’étend !
blast-tip-hive = Éclate un groupe près d’une ruche : à toi le miel !
blast-tip-chalice = Ouvre le coffre, puis frappe-le : à toi les calices !
blast-tip-colour = Récolte les cubes indiqués dans l’objectif !
blast-tip-key = Éclate un groupe près d’une clé pour la récolter !
blast-tip-gate = Récolte toutes les clés pour ouvrir les portes !
blast-tip-firework = Éclate 3 fois sa couleur près d’un feu d’artifice !
blast-tip-boss = Éclate un groupe près du boss pour l’affaiblir !
blast-tip-mark = Élimine les cubes marqués avant le tir du boss !
blast-tip-belt = Le tapis roulant avance après chaque coup !
blast-tip-spout = Fais de la place sous le distributeur : il se vide !
blast-tip-chambers = Un autre plateau t’attend. Tes bonus te suivent !
blast-tip-hammer = Le marteau frappe une case au choix, gratuitement !
blast-hint = Essaie de toucher ici !
blast-hint-hammer = Essaie le marteau ici !
blast-hammer = Marteau
blast-hammer-away = Ranger le marteau
blast-hammer-aim = Choisis une case à frapper !
blast-hammer-last = Plus de coups, mais il reste un marteau !
blast-give-up = Abandon
blast-chamber = Plateau { $number }/{ $count }
blast-won = Niveau réussi
blast-stamp = Réussi !
blast-stamp-last-move = De justesse !
blast-stamp-boss = Victoire !
blast-encore = Bouquet final ! Touche pour passer
blast-stuck = Plus d’issue
blast-stuck-reason = Il n’y a plus ni cubes côte à côte ni bonus.
blast-shuffling = Aucun groupe : on mélange !

blast-left = Il reste { $what } !
blast-left-two = Il reste { $first } et { $second } !
blast-left-more =
    Il reste { $first }, { $second } et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    } !
blast-boxes =
    { $count ->
        [one] { $count } caisse
       *[other] { $count } caisses
    }
blast-stones =
    { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
blast-vases =
    { $count ->
        [one] { $count } vase
       *[other] { $count } vases
    }
blast-balloons =
    { $count ->
        [one] { $count } ballon
       *[other] { $count } ballons
    }
blast-ducks =
    { $count ->
        [one] { $count } canard
       *[other] { $count } canards
    }
blast-ice =
    { $count ->
        [one] { $count } bloc de glace
       *[other] { $count } blocs de glace
    }
blast-grass =
    { $count ->
        [one] { $count } carré d’herbe
       *[other] { $count } carrés d’herbe
    }
blast-slime =
    { $count ->
        [one] { $count } flaque de slime
       *[other] { $count } flaques de slime
    }
blast-honey =
    { $count ->
        [one] { $count } pot de miel
       *[other] { $count } pots de miel
    }
blast-chalices =
    { $count ->
        [one] { $count } calice
       *[other] { $count } calices
    }
blast-gate-keys =
    { $count ->
        [one] { $count } clé
       *[other] { $count } clés
    }
blast-fireworks =
    { $count ->
        [one] { $count } feu d’artifice
       *[other] { $count } feux d’artifice
    }
blast-boss-points =
    { $count ->
        [one] { $count } point du boss
       *[other] { $count } points du boss
    }
blast-red-cubes =
    { $count ->
        [one] { $count } cube rouge
       *[other] { $count } cubes rouges
    }
blast-green-cubes =
    { $count ->
        [one] { $count } cube vert
       *[other] { $count } cubes verts
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } cube bleu
       *[other] { $count } cubes bleus
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } cube jaune
       *[other] { $count } cubes jaunes
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } cube violet
       *[other] { $count } cubes violets
    }

blast-brush-any-cube = Cube au hasard
blast-brush-red-cube = Cube rouge
blast-brush-green-cube = Cube vert
blast-brush-blue-cube = Cube bleu
blast-brush-yellow-cube = Cube jaune
blast-brush-row-rocket = Fusée horizontale
blast-brush-column-rocket = Fusée verticale
blast-brush-box = Caisse
blast-brush-stone = Pierre
blast-brush-vase = Vase
blast-brush-cracked-vase = Vase fêlé
blast-brush-purple-cube = Cube violet
blast-brush-tnt = TNT
blast-brush-red-prism = Prisme rouge
blast-brush-green-prism = Prisme vert
blast-brush-blue-prism = Prisme bleu
blast-brush-yellow-prism = Prisme jaune
blast-brush-purple-prism = Prisme violet
blast-brush-red-balloon = Ballon rouge
blast-brush-green-balloon = Ballon vert
blast-brush-blue-balloon = Ballon bleu
blast-brush-yellow-balloon = Ballon jaune
blast-brush-purple-balloon = Ballon violet
blast-brush-balloon = Ballon
blast-brush-double-box = Caisse à 2 couches
blast-brush-triple-box = Caisse à 3 couches
blast-brush-duck = Canard
blast-brush-slime = Slime
blast-brush-hive = Ruche
blast-brush-chalice-box = Coffre à calices
blast-brush-ice = Glace
blast-brush-grass = Herbe
blast-brush-thick-grass = Herbe haute
blast-brush-gap = Pas de case
blast-brush-key = Clé
blast-brush-gate = Porte
blast-brush-red-firework = Feu d’artifice rouge
blast-brush-green-firework = Feu d’artifice vert
blast-brush-blue-firework = Feu d’artifice bleu
blast-brush-yellow-firework = Feu d’artifice jaune
blast-brush-purple-firework = Feu d’artifice violet
blast-brush-boss = Boss
blast-brush-belt-left = Tapis vers la gauche
blast-brush-belt-right = Tapis vers la droite
blast-brush-spout = Distributeur
blast-brush-empty-cell = Case vide

rules = Règles
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Mixte
        [journey] Voyage
        [adventure] Aventure
       *[classic] Classique
    }
ruleset-help =
    { $ruleset ->
        [tnt] Cinq cubes créent de la TNT.
        [mixed] Quatre cubes créent une fusée, six de la TNT.
        [journey] Quatre cubes créent une fusée, sept de la TNT, neuf un prisme.
        [adventure] Comme Voyage, avec marteaux, portes, tapis roulants et boss.
       *[classic] Quatre cubes créent une fusée.
    }
colours-help = Coche les couleurs en jeu et indique combien de cubes de chacune il faut récolter.
honey = Miel
boss-settings = Régler le boss
boss-look = Personnage
boss-points = Points
boss-throws = Ce qu’il lance
boss-count = Éléments par tir
boss-every = Coups entre les tirs
spout-settings = Régler les distributeurs
spout-column = Colonne
spout-piece = Ce qu’il verse
spout-count = Quantité
spout-every = Un élément sur
