play = Jouer
open-code = Ouvrir un code
daily-puzzles = Défis du jour, { $date }
daily-of-game = Défi du jour : { $game }
no-streak = Aucune série
daily-unfinished = Tu n’as pas fini le défi d’un jour précédent. Il compte toujours pour ce jour-là.
daily-finish = Le terminer
daily-start = Jouer celui du jour
next-up = { $verb } : { $game }, { $level }
no-such-level = Il n’y a pas de niveau { $number }.

level-title = Niveau { $number }
finished = Terminé
all-levels-won = Tu as réussi tous les niveaux ! Choisis-en un à rejouer.
continue = Continuer
continue-level = Suite : { $level }
continue-shared = Suite : plateau reçu
start-level = Lancer : { $level }
still-playing = Partie en cours
still-playing-help = Si tu lances un autre niveau, tu perdras les coups joués dans « { $level } ».
notes = Remarques
notes-counted = Remarques sur ce dossier : { $count }
how-to-play = Comment jouer
help-keys = Touches : { $keys }.
help-shared-keys = Z pour annuler, Y pour rétablir, H pour un indice, R pour recommencer, Échap pour la pause.
got-it = Compris

classic = Classique
in-pack = { $pack } : { $what }
map = Carte
hard = Corsé
hard-level = Un niveau corsé !
side-path-locked = Ce détour s’ouvre après une victoire : { $level }
endless = Sans fin
level-being-made = Le niveau est en préparation.

levels = Niveaux
locked = Verrouillé
play-level = Jouer : { $level }
level-details = { $moves } • { $name }
fewest-moves = Minimum : { $count }
my-levels = Mes niveaux
my-level = Mon niveau
my-levels-empty = Les niveaux que tu crées apparaissent ici.
untitled = Sans titre
edit-level = Modifier : { $level }
new-level = Nouveau niveau
continue-draft = Suite du brouillon
earlier = Corbeille
earlier-levels = Corbeille
earlier-help = Les niveaux que tu as remplacés ou supprimés. En restaurer un n’écrase rien.
level-replaced = Remplacé
level-deleted = Supprimé
earlier-dated = { $fate } le { $date }
restore = Restaurer
restore-level = Restaurer : { $level }
level-restored = Le niveau est de retour.

download-no-server = Pour plus de niveaux, saisis l’adresse d’un serveur de niveaux dans Réglages.
download-looking = Recherche de nouveaux niveaux…
download-progress =
    { $count ->
        [one] Encore { $count } niveau à télécharger…
       *[other] Encore { $count } niveaux à télécharger…
    }
download-no-index = Impossible de chercher de nouveaux niveaux : { $cause }.
download-bad-line = La ligne { $number } de l’index du serveur n’est pas autorisée et a été ignorée : { $line }
download-failed = Échec du téléchargement ({ $level } : { $cause }). Nouvel essai plus tard.
download-failures = Niveaux en échec : { $count }.

download-impossible = cet appareil ne peut pas télécharger
download-too-large = le fichier est trop volumineux
download-web-page = le serveur a envoyé une page web
download-not-playable = ce n’est pas un niveau jouable
download-unmeasured = la réponse a peut-être été tronquée
download-index-too-long =
    l’index compte plus de { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
download-index-cut = l’index est tronqué
download-not-an-index = le serveur n’a pas d’index de niveaux

settings = Réglages
language = Langue
language-of-device = Celle de l’appareil
settings-sound = Sons
settings-music = Musique
settings-vibration = Vibrations
settings-motion = Animations réduites
level-server = Serveur de niveaux
level-server-help = L’adresse web d’un dossier de niveaux. Laisse vide pour ne pas en utiliser.
level-server-refused = Adresse refusée : il faut celle d’un dossier, commençant par http:// ou https://
offline-ready = Le jeu est conservé dans ce navigateur et fonctionne hors ligne.
offline-not-ready = Le jeu ne fonctionne pas encore hors ligne.
key-shift = Maj
key-system = Clavier
key-space = Espace
key-erase = Effacer

share = Partager
share-help = Avec un code, tes amis peuvent jouer au même niveau ou regarder ta partie.
share-this-level = Ce niveau
share-this-game = Cette partie
share-last-game = Ma dernière partie
copying = Copie en cours.
copied = Copié
not-copied = Échec de la copie
share-link-copied = Le lien est dans le presse-papiers. Colle-le dans un message.
share-code-copied = Le code est dans le presse-papiers. Tes amis n’ont qu’à le copier, puis à appuyer sur « Ouvrir un code ».
shared-level = Niveau partagé
level-adopted = « { $name } » a rejoint tes niveaux du jeu { $game }.
code-not-opened = Ouverture impossible
code-not-a-code = Ce n’est pas un code Blastbox : il devrait commencer par « BB1- ».
code-newer = Ce code provient d’une version plus récente de Blastbox.
code-too-large = Ce code est trop long : la limite est de 16 000 caractères et 5 000 coups.
code-damaged = Ce code est endommagé ou incomplet. Redemande-le.
code-unplayable = Le contenu de ce code est injouable : { $cause }.
