board = Plateau
designer-enter-board = Appuie sur Entrée pour aller sur le plateau
designer-on-board = Entrée pour peindre, Échap pour quitter le plateau
brush-empty = Vide
clear = Effacer
mirror = Miroir
test = Tester
layer = Étage { $number }
layer-up = Étage supérieur
layer-down = Étage inférieur
zoom = Zoom
more-brushes = Autres pièces
size = Taille
size-width = Largeur
size-height = Hauteur
size-layers = Étages
size-chambers = Plateaux
size-hammers = Marteaux
size-descent = Ratés
size-pearl = Chutes par perle
size-tall = Plateau haut
arcade-numbers-help = Le plafond descend chaque fois que le nombre de ratés est atteint, et une perle se forme chaque fois que celui des chutes l’est (0 : jamais).
tall-help = Sans « Plateau haut », seuls les { $count } rangs du haut restent.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Casse-tête
    }
variant-help =
    { $variant ->
        [arcade] En Arcade, les tirs sont comptés et il n’y a pas de chrono.
       *[puzzle] Un casse-tête n’a pas de chrono : il faut vider tout le plateau.
    }
size-less = { $name } : moins
size-more = { $name } : plus

load = Charger
save = Sauver
save-as = Sauver sous
rename = Renommer
level-name-help = Le nom que porte le niveau dans Mes niveaux.
level-needs-name = Il faut un nom à ce niveau.
spare-level-name = Mon niveau { $number }
saved = Sauvegardé
saved-help = Retrouve « { $name } » dans Mes niveaux.
keep-designing = Continuer à créer
not-saved = Non sauvegardé
level-not-saved = Impossible de sauvegarder le niveau : { $cause }.
delete = Supprimer
delete-question = Supprimer ?
delete-help = « { $name } » va quitter Mes niveaux. Tu pourras récupérer ce niveau dans la Corbeille de cette liste.
delete-keeps-draft = Tes modifications non sauvegardées restent ici comme brouillon.
keep-it = Le garder
not-deleted = Non supprimé
level-not-deleted = Impossible de supprimer le niveau : { $cause }.
unsaved-draft = Brouillon en cours
unsaved-draft-help = Ton dernier brouillon contient des modifications non sauvegardées.
discard-draft = L’abandonner

verdict-trying = Le robot fait un essai…
verdict-wins =
    Gagnable en { $moves }. Un robot amateur gagne { $wins ->
        [one] { $wins } partie
       *[other] { $wins } parties
    } sur { $games }.
verdict-fewest = Gagnable en { $moves } au minimum.
verdict-scores = Score du robot : { $score }.
verdict-no-score = Impossible de marquer des points ici.
verdict-impossible = Le robot a tout essayé : impossible de gagner.
verdict-unknown = Le robot n’a pas trouvé comment gagner.

fault-unknown-piece = Une case marquée contient un élément étranger à ce jeu. Peins par-dessus.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Peins des bulles à éclater. L’acier ne compte pas.
        [ten] Peins quelques chiffres.
       *[blast] Peins un élément à éliminer, comme une caisse, ou fixe un objectif dans Règles.
    }
fault-no-move = Aucun premier coup possible. Place deux cubes côte à côte ou ajoute une fusée.
fault-mixed-deal = Soit tous les chiffres sont tirés au hasard, soit aucun. Repeins les cases marquées.
fault-floating = Une bulle marquée flotte. Relie-la au plafond ou efface-la.
fault-not-one-rosie = Il faut une Rosie dans la salle, et une seule.
fault-not-one-goal = Il faut une arrivée dans la salle, et une seule.
fault-split-block = Le bloc marqué est en morceaux. Relie-les ou repeins-en un.
fault-unsupported = L’élément marqué tomberait. Place quelque chose dessous.
fault-would-join = Les blocs marqués s’uniraient aussitôt. Écarte-les.
fault-split-box = Un coffre à calices est incomplet. Repeins les cases marquées.
fault-not-in-ruleset = Les règles classiques n’ont ni TNT ni prismes. Choisis-en d’autres dans Règles.
fault-not-in-tens = Le total des chiffres d’un casse-tête doit faire 10, 20, 30, etc.
fault-needs-adventure = Seules les règles Aventure offrent tout cela. Choisis-les dans Règles.
fault-needs-arcade = Les amis demandent les règles Arcade.
fault-no-key = Une porte demande une clé sur son plateau ou dans un distributeur.
fault-open-space = Il faut un élément fixe, comme une porte, au-dessus d’une case vide.
fault-not-one-boss = Un plateau n’accueille qu’un boss, en entier. Repeins les cases marquées.
fault-misplaced-spout = Il n’y a pas de case sous un distributeur. Mets sa quantité à 0.
fault-in-chamber = Le plateau { $number } n’est pas prêt. Vas-y pour savoir pourquoi.
fault-on-layer = { $fault } C’est à l’étage { $number }.
fault-other = Pas encore prêt : { $cause }.
