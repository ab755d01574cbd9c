board = Spielfeld
designer-enter-board = Mit Enter kommst du aufs Spielfeld
designer-on-board = Enter malt, Esc verlässt das Spielfeld
brush-empty = Leer
clear = Leeren
mirror = Spiegeln
test = Testen
layer = Ebene { $number }
layer-up = Ebene höher
layer-down = Ebene tiefer
zoom = Zoom
more-brushes = Mehr Teile
size = Größe
size-width = Breite
size-height = Höhe
size-layers = Ebenen
size-chambers = Spielfelder
size-hammers = Hämmer
size-descent = Fehlschüsse
size-pearl = Blasen pro Perle
size-tall = Hohes Spielfeld
arcade-numbers-help = Nach je so vielen Fehlschüssen sinkt die Decke, und aus je so vielen gefallenen Blasen wächst eine Perle. 0 heißt nie.
tall-help = Ohne „Hohes Spielfeld“ bleiben nur die obersten { $count } Reihen.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Rätsel
    }
variant-help =
    { $variant ->
        [arcade] Ein Arcade-Level hat begrenzte Schüsse und keine Uhr.
       *[puzzle] Ein Rätsel hat keine Uhr und muss ganz abgeräumt werden.
    }
size-less = { $name }: weniger
size-more = { $name }: mehr

load = Laden
save = Speichern
save-as = Speichern als
rename = Umbenennen
level-name-help = So heißt das Level unter „Meine Level“.
level-needs-name = Das Level braucht einen Namen.
spare-level-name = Mein Level { $number }
saved = Gespeichert
saved-help = Du findest „{ $name }“ unter „Meine Level“.
keep-designing = Weiterbauen
not-saved = Nicht gespeichert
level-not-saved = Das Level lässt sich nicht speichern ({ $cause }).
delete = Löschen
delete-question = Löschen?
delete-help = „{ $name }“ wird aus „Meine Level“ entfernt. Dort kannst du es unter „Archiv“ zurückholen.
delete-keeps-draft = Deine ungespeicherten Änderungen bleiben hier als Entwurf erhalten.
keep-it = Behalten
not-deleted = Nicht gelöscht
level-not-deleted = Das Level lässt sich nicht löschen ({ $cause }).
unsaved-draft = Offener Entwurf
unsaved-draft-help = Dein letzter Entwurf hat ungespeicherte Änderungen.
discard-draft = Verwerfen

verdict-trying = Der Bot probiert es aus …
verdict-wins =
    Lösbar: { $moves }. Ein Gelegenheits-Bot gewinnt { $wins } von { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }.
verdict-fewest = Lösbar. Kürzester Weg: { $moves }.
verdict-scores = Ergebnis des Bots: { $score }.
verdict-no-score = Hier gibt es keine Punkte zu holen.
verdict-impossible = Der Bot hat alle Wege probiert, keiner führt zum Sieg.
verdict-unknown = Der Bot hat keinen Weg zum Sieg gefunden.

fault-unknown-piece = Ein markiertes Feld enthält etwas, das es in diesem Spiel nicht gibt. Übermale es.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Male ein paar Blasen, die platzen können. Stahl zählt nicht.
        [ten] Male ein paar Zahlen.
       *[blast] Male etwas zum Abräumen, etwa eine Kiste, oder lege unter „Regeln“ ein Ziel fest.
    }
fault-no-move = Es gibt keinen ersten Zug. Setze zwei Würfel nebeneinander oder füge eine Rakete hinzu.
fault-mixed-deal = Entweder sind alle Zahlen zufällig oder keine. Übermale die markierten Felder.
fault-floating = Eine markierte Blase schwebt. Verbinde sie mit der Decke oder lösche sie.
fault-not-one-rosie = Der Raum braucht genau eine Rosie.
fault-not-one-goal = Der Raum braucht genau ein Ziel.
fault-split-block = Der markierte Block ist zerteilt. Verbinde die Teile oder male eins neu.
fault-unsupported = Das Markierte würde fallen. Setze etwas darunter.
fault-would-join = Die markierten Blöcke würden sich sofort verbinden. Rücke sie auseinander.
fault-split-box = Ein Teil einer Kelchtruhe fehlt. Übermale die markierten Felder.
fault-not-in-ruleset = Die klassischen Regeln kennen weder TNT noch Prismen. Wähle unter „Regeln“ andere.
fault-not-in-tens = Alle Zahlen eines Rätsels müssen zusammen 10, 20, 30 usw. ergeben.
fault-needs-adventure = Das alles gibt es nur in den Abenteuer-Regeln. Wähle sie unter „Regeln“.
fault-needs-arcade = Freunde gibt es nur in den Arcade-Regeln.
fault-no-key = Ein Tor braucht einen Schlüssel auf seinem Spielfeld oder in einem Spender.
fault-open-space = Ein leeres Feld braucht ein festes Teil über sich, etwa ein Tor.
fault-not-one-boss = Auf ein Spielfeld passt nur ein ganzer Boss. Übermale die markierten Felder.
fault-misplaced-spout = Unter einem Spender ist kein Feld. Setze seine Anzahl auf 0.
fault-in-chamber = Spielfeld { $number } ist noch nicht fertig. Dort siehst du, warum.
fault-on-layer = { $fault } Siehe Ebene { $number }.
fault-other = Noch nicht fertig: { $cause }.
