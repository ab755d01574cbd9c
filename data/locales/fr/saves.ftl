save-unreadable = Impossible de lire { $file } ({ $cause }). Le fichier reste tel quel, et ce que tu gagnes entre-temps y sera ajouté plus tard.
save-unwritable = Impossible de sauvegarder ta progression ({ $cause }). Le jeu continue et réessaiera.
save-newer = { $file } provient d’une version plus récente de Blastbox. Le fichier reste tel quel.
save-damaged-with-copy = Une sauvegarde endommagée a été mise de côté sous le nom { $copy }. La dernière en bon état la remplace.
save-damaged = Une sauvegarde endommagée a été mise de côté sous le nom { $copy }. Son contenu repart de zéro.
save-restored = Le fichier { $file } manquait et a été restauré à partir de son double.
save-displaced = Une ancienne sauvegarde, alors illisible, a été conservée sous le nom { $copy }.
save-retired = Une partie sauvegardée ne peut pas être rejouée. Elle a été conservée sous le nom { $copy }, et son niveau repart de zéro.
save-invalid-level = Impossible d’ouvrir { $file } : { $cause }.
cause-unreadable = { $file } est illisible ({ $cause })
cause-newer = { $file } provient d’une version plus récente de Blastbox

backup = Copie de secours
backup-help = Une copie de secours contient toute ta progression et tes propres niveaux. À l’import, les meilleurs scores sont conservés.
backup-export = Exporter un fichier
backup-import = Importer un fichier
backup-copy = Copier
backup-copied = La copie de secours est dans le presse-papiers. Sur l’autre appareil, copie-la, puis appuie ici sur Coller.
backup-exporting = Création de la copie de secours en cours.
backup-exported = Export réussi
backup-exported-to = La copie de secours se trouve ici : { $place }.
backup-not-exported = Échec de l’export
backup-choose-file = Choisis le fichier de la copie de secours.
backup-no-file = Aucun fichier choisi. Tu peux aussi copier le texte du fichier et appuyer sur Coller.
backup-imported = Import réussi
backup-merged = La copie de secours a été ajoutée à ce que tu avais déjà.
backup-nothing-new = Tu as déjà tout ce que contient cette copie de secours.
backup-results = Meilleurs résultats
backup-own-levels = Nouveaux niveaux
backup-dailies = Défis du jour
backup-dailies-added = Ajoutés
backup-not-imported = Échec de l’import
backup-refused = { $reason } Rien n’a été modifié.
backup-import-interrupted = L’import s’est interrompu : { $cause }. Rien n’est perdu, et tu peux le relancer.
backup-not-a-backup = Ce n’est pas une copie de secours Blastbox.
backup-damaged = La copie de secours est endommagée ou incomplète.
backup-newer = La copie de secours provient d’une version plus récente de Blastbox.
backup-too-large =
    La copie de secours est trop volumineuse : la limite est de { $megabytes } Mo et de { $levels ->
        [one] { $levels } niveau créé
       *[other] { $levels } niveaux créés
    } par jeu.

scene-not-opened = Impossible d’ouvrir la scène { $file } : { $cause }.
scene-undrawable-node = Le jeu ne peut pas afficher le nœud « { $name } », de type { $kind }. Il ne dessine que des rectangles.
scene-picture-without-rectangle = Le nœud « { $name } » a une image, mais n’est pas un rectangle.
scene-missing-picture = Le nœud « { $name } » fait appel à l’image « { $picture } », qui n’est ni un sprite ni un PNG du dossier data.
