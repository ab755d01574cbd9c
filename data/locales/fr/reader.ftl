reader-board = Plateau. Lignes : { $rows }. Colonnes : { $columns }.
reader-place = ligne { $row }, colonne { $column }
reader-value = { $name } : { $value }
reader-hinted = coup suggéré
reader-hint-at = Indice : { $places }.
reader-undone = Coup annulé.
reader-moves-left = Coups restants : { $count }.
reader-scroll-up = Faire défiler vers le haut
reader-scroll-down = Faire défiler vers le bas

reader-blast-how = Choisis un cube dans un groupe, ou un bonus.
reader-blast-group = groupe de { $count }
reader-blast-makes-rocket = crée une fusée
reader-blast-makes-tnt = crée de la TNT
reader-blast-makes-prism = crée un prisme
reader-blast-combo = à côté d’un autre bonus
reader-blast-blasted = Tu as éclaté : { $cubes }.
reader-blast-set-off = Tu as déclenché : { $pieces }.
reader-blast-made = Nouveau bonus : { $piece }, { $place }.
reader-blast-cleared = Pour les objectifs : { $goals }.
reader-blast-spread = Le slime s’est étendu.
reader-blast-hits-left = coups nécessaires : { $count }
reader-blast-marked = cible du boss
reader-blast-spout = sous un distributeur : { $piece }, encore { $count }
reader-blast-hammers = Marteaux : { $count }.
reader-blast-hammered = Rosie a donné un coup de marteau.
reader-blast-new-hammer = Tu as gagné un marteau.
reader-blast-no-hit = Un marteau ne ferait rien ici.
reader-blast-firework = Un feu d’artifice est parti.
reader-blast-unlocked = Les portes sont ouvertes.
reader-blast-carried = Les tapis roulants ont avancé.
reader-blast-poured = D’un distributeur : { $piece }.
reader-blast-aims = Le boss vise : { $place }.
reader-blast-thrown = Le boss a lancé : { $piece }, { $place }.
reader-blast-goals = Il manque encore : { $goals }.
reader-blast-refused = Il n’y a rien à éclater ici.

reader-rows-how = Choisis un cube, puis un voisin avec lequel l’échanger.
reader-rows-picked = Cube sélectionné. Choisis maintenant un voisin.
reader-rows-swapped = Cubes échangés.
reader-rows-completed = La ligne { $row } est complète : { $points }.
reader-rows-refused = Impossible d’échanger ces cubes.

reader-ten-how = Choisis un coin du cadre, puis le coin opposé.
reader-ten-corner = Coin placé. Choisis maintenant le coin opposé.
reader-ten-removed = Dix ! Chiffres retirés : { $numbers }.
reader-ten-refused = Le total de ce cadre fait { $sum }.

reader-bubbles-loaded = Dans le canon : { $colour }. Ensuite : { $next }.
reader-bubbles-shot = Bulles éclatées : { $popped }. Bulles tombées : { $dropped }.
reader-bubbles-left = Bulles restantes : { $count }.

reader-rosie-height = hauteur { $height }
