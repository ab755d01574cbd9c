save-unreadable = { $file } ist nicht lesbar ({ $cause }). Die Datei bleibt unverändert. Was du inzwischen erreichst, wird später ergänzt.
save-unwritable = Dein Fortschritt lässt sich nicht speichern ({ $cause }). Du kannst weiterspielen, das Speichern wird erneut versucht.
save-newer = { $file } stammt aus einer neueren Version von Blastbox und bleibt unverändert.
save-damaged-with-copy = Ein beschädigter Spielstand wurde als { $copy } abgelegt. Es gilt der letzte intakte.
save-damaged = Ein beschädigter Spielstand wurde als { $copy } abgelegt. Dieser Teil beginnt von vorn.
save-restored = { $file } fehlte und wurde aus der Reservekopie wiederhergestellt.
save-displaced = Ein früherer Spielstand, der damals nicht lesbar war, wurde als { $copy } aufbewahrt.
save-retired = Eine gespeicherte Partie lässt sich nicht nachspielen. Sie wurde als { $copy } aufbewahrt, und ihr Level beginnt von vorn.
save-invalid-level = { $file } lässt sich nicht öffnen ({ $cause }).
cause-unreadable = { $file } ist nicht lesbar ({ $cause })
cause-newer = { $file } stammt aus einer neueren Version von Blastbox

backup = Sicherung
backup-help = Eine Sicherung enthält deinen ganzen Fortschritt und deine eigenen Level. Beim Import bleibt jeweils das bessere Ergebnis.
backup-export = Datei exportieren
backup-import = Datei importieren
backup-copy = Kopieren
backup-copied = Die Sicherung ist in der Zwischenablage. Kopiere sie auf dem anderen Gerät und tippe dort an dieser Stelle auf „Einfügen“.
backup-exporting = Die Sicherung wird erstellt.
backup-exported = Exportiert
backup-exported-to = Die Sicherung liegt hier: { $place }.
backup-not-exported = Nicht exportiert
backup-choose-file = Wähle die Sicherungsdatei.
backup-no-file = Keine Datei gewählt. Du kannst auch den Text der Datei kopieren und auf „Einfügen“ tippen.
backup-imported = Importiert
backup-merged = Die Sicherung wurde mit deinem Stand zusammengeführt.
backup-nothing-new = Du hast schon alles, was diese Sicherung enthält.
backup-results = Bessere Ergebnisse
backup-own-levels = Neue Level
backup-dailies = Tagesrätsel
backup-dailies-added = Ergänzt
backup-not-imported = Nicht importiert
backup-refused = { $reason } Es wurde nichts geändert.
backup-import-interrupted = Der Import wurde abgebrochen ({ $cause }). Nichts ist verloren, du kannst ihn wiederholen.
backup-not-a-backup = Das ist keine Blastbox-Sicherung.
backup-damaged = Die Sicherung ist beschädigt oder unvollständig.
backup-newer = Die Sicherung stammt aus einer neueren Version von Blastbox.
backup-too-large =
    Die Sicherung ist zu groß: Erlaubt sind höchstens { $megabytes } MB und { $levels ->
        [one] { $levels } eigenes Level
       *[other] { $levels } eigene Level
    } pro Spiel.

scene-not-opened = Die Szene { $file } lässt sich nicht öffnen ({ $cause }).
scene-undrawable-node = Das Spiel kann den Knoten „{ $name }“ vom Typ { $kind } nicht anzeigen. Es zeichnet nur Rechtecke.
scene-picture-without-rectangle = Der Knoten „{ $name }“ hat ein Bild, ist aber kein Rechteck.
scene-missing-picture = Der Knoten „{ $name }“ nennt das Bild „{ $picture }“, das weder ein Sprite noch eine PNG-Datei in data ist.
