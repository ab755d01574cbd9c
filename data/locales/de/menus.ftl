play = Spielen
open-code = Code öffnen
daily-puzzles = Tagesrätsel, { $date }
daily-of-game = Tagesrätsel: { $game }
no-streak = Keine Serie
daily-unfinished = Ein früheres Tagesrätsel ist noch offen. Es zählt weiterhin für seinen Tag.
daily-finish = Zu Ende spielen
daily-start = Heutiges starten
next-up = { $verb }: { $game }, { $level }
no-such-level = Level { $number } gibt es nicht.

level-title = Level { $number }
finished = Durchgespielt
all-levels-won = Du hast alle Level geschafft! Wähle eins und spiel es noch mal.
continue = Weiterspielen
continue-level = Weiter: { $level }
continue-shared = Geteiltes fortsetzen
start-level = Starten: { $level }
still-playing = Partie läuft noch
still-playing-help = Wenn du ein anderes Level startest, gehen deine Züge in „{ $level }“ verloren.
notes = Hinweise
notes-counted = Hinweise zum Ordner: { $count }
how-to-play = So geht’s
help-keys = Tasten: { $keys }.
help-shared-keys = Z nimmt zurück, Y wiederholt, H gibt einen Tipp, R startet neu, Esc pausiert.
got-it = Alles klar

classic = Klassisch
in-pack = { $pack }: { $what }
map = Karte
hard = Schwer
hard-level = Ein schweres Level!
side-path-locked = Gewinne { $level }, um diesen Seitenweg zu öffnen.
endless = Endlos
level-being-made = Das Level wird erstellt.

levels = Alle Level
locked = Gesperrt
play-level = { $level } spielen
level-details = { $moves } • { $name }
fewest-moves = Minimum: { $count }
my-levels = Meine Level
my-level = Mein Level
my-levels-empty = Hier erscheinen die Level, die du baust.
untitled = Ohne Titel
edit-level = { $level } bearbeiten
new-level = Neues Level
continue-draft = Entwurf fortsetzen
earlier = Archiv
earlier-levels = Frühere Level
earlier-help = Level, die du ersetzt oder gelöscht hast. Beim Zurückholen wird nichts überschrieben.
level-replaced = Ersetzt
level-deleted = Gelöscht
earlier-dated = { $fate } am { $date }
restore = Zurückholen
restore-level = { $level } zurückholen
level-restored = Das Level ist wieder da.

download-no-server = Für mehr Level trag in den Einstellungen die Adresse eines Level-Servers ein.
download-looking = Suche nach weiteren Leveln …
download-progress =
    { $count ->
        [one] { $count } weiteres Level wird geladen …
       *[other] { $count } weitere Level werden geladen …
    }
download-no-index = Die Suche nach neuen Leveln ist fehlgeschlagen ({ $cause }).
download-bad-line = Zeile { $number } im Index des Servers ist unzulässig und wurde ausgelassen: { $line }
download-failed = Download fehlgeschlagen ({ $level }: { $cause }). Er wird später erneut versucht.
download-failures = Nicht geladene Level: { $count }.

download-impossible = dieses Gerät kann nichts herunterladen
download-too-large = die Datei ist zu groß
download-web-page = der Server hat eine Webseite gesendet
download-not-playable = kein spielbares Level
download-unmeasured = die Antwort ist womöglich unvollständig
download-index-too-long = der Index hat mehr als { $count } Level
download-index-cut = der Index ist unvollständig
download-not-an-index = der Server hat keinen Level-Index

settings = Einstellungen
language = Sprache
language-of-device = Gerätesprache
settings-sound = Ton
settings-music = Musik
settings-vibration = Vibration
settings-motion = Weniger Bewegung
level-server = Level-Server
level-server-help = Die Webadresse eines Ordners mit Leveln. Lass das Feld leer, wenn du keinen nutzt.
level-server-refused = Ungültig: Die Adresse muss zu einem Ordner führen und mit http:// oder https:// beginnen.
offline-ready = Das Spiel ist in diesem Browser gespeichert und läuft auch offline.
offline-not-ready = Das Spiel läuft noch nicht offline.
key-shift = Umschalt
key-system = Tastatur
key-space = Leertaste
key-erase = Löschen

share = Teilen
share-help = Mit einem Code können Freunde dasselbe Level spielen oder sich deine Partie ansehen.
share-this-level = Dieses Level
share-this-game = Diese Partie
share-last-game = Meine letzte Partie
copying = Wird kopiert.
copied = Kopiert
not-copied = Nicht kopiert
share-link-copied = Der Link ist in der Zwischenablage. Füge ihn in eine Nachricht ein.
share-code-copied = Der Code ist in der Zwischenablage. Wer ihn bekommt, kopiert ihn und tippt auf „Code öffnen“.
shared-level = Geteiltes Level
level-adopted = „{ $name }“ gehört jetzt zu deinen Leveln für „{ $game }“.
code-not-opened = Nicht geöffnet
code-not-a-code = Das ist kein Blastbox-Code. Ein solcher beginnt mit „BB1-“.
code-newer = Der Code stammt aus einer neueren Version von Blastbox.
code-too-large = Der Code ist zu lang: Erlaubt sind höchstens 16.000 Zeichen und 5.000 Züge.
code-damaged = Der Code ist beschädigt oder unvollständig. Lass ihn dir noch mal schicken.
code-unplayable = Der Inhalt des Codes ist nicht spielbar ({ $cause }).
