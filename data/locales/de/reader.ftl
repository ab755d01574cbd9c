reader-board = Spielfeld. Reihen: { $rows }. Spalten: { $columns }.
reader-place = Reihe { $row }, Spalte { $column }
reader-value = { $name }: { $value }
reader-hinted = als Tipp markiert
reader-hint-at = Tipp: { $places }.
reader-undone = Zurückgenommen.
reader-moves-left = Verbleibende Züge: { $count }.
reader-scroll-up = Nach oben scrollen
reader-scroll-down = Nach unten scrollen

reader-blast-how = Wähle einen Würfel in einer Gruppe oder ein Extra.
reader-blast-group = Gruppe aus { $count } Würfeln
reader-blast-makes-rocket = ergibt eine Rakete
reader-blast-makes-tnt = ergibt TNT
reader-blast-makes-prism = ergibt ein Prisma
reader-blast-combo = neben einem anderen Extra
reader-blast-blasted = Gesprengt: { $cubes }.
reader-blast-set-off = Gezündet: { $pieces }.
reader-blast-made = Neu: { $piece }, { $place }.
reader-blast-cleared = Für die Ziele gesammelt: { $goals }.
reader-blast-spread = Der Schleim hat sich ausgebreitet.
reader-blast-hits-left = nötige Treffer: { $count }
reader-blast-marked = vom Boss markiert
reader-blast-spout = unter einem Spender: { $piece }, noch { $count }
reader-blast-hammers = Hämmer: { $count }.
reader-blast-hammered = Rosie hat den Hammer geschwungen.
reader-blast-new-hammer = Du hast einen Hammer verdient.
reader-blast-no-hit = Dort würde ein Hammer nichts bewirken.
reader-blast-firework = Ein Feuerwerk ist losgegangen.
reader-blast-unlocked = Die Tore sind offen.
reader-blast-carried = Die Fließbänder sind weitergerückt.
reader-blast-poured = Aus einem Spender: { $piece }.
reader-blast-aims = Der Boss zielt auf { $place }.
reader-blast-thrown = Der Boss hat geworfen: { $piece }, { $place }.
reader-blast-goals = Noch nötig: { $goals }.
reader-blast-refused = Dort lässt sich nichts sprengen.

reader-rows-how = Wähle einen Würfel und dann einen Nachbarn zum Tauschen.
reader-rows-picked = Ausgewählt. Wähle jetzt einen Nachbarn.
reader-rows-swapped = Getauscht.
reader-rows-completed = Reihe { $row } ist komplett: { $points }.
reader-rows-refused = Diese beiden lassen sich nicht tauschen.

reader-ten-how = Wähle eine Ecke des Rahmens und dann die gegenüberliegende.
reader-ten-corner = Ecke gesetzt. Wähle jetzt die gegenüberliegende.
reader-ten-removed = Zehn! Entfernt: { $numbers }.
reader-ten-refused = Dieser Rahmen ergibt { $sum }.

reader-bubbles-loaded = In der Kanone: { $colour }. Danach: { $next }.
reader-bubbles-shot = Geplatzt: { $popped }. Gefallen: { $dropped }.
reader-bubbles-left = Verbleibende Blasen: { $count }.

reader-rosie-height = Höhe { $height }
