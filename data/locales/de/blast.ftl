blast = Blast
blast-keys = Pfeiltasten und Enter spielen, M nimmt den Hammer

blast-rule-tap = Tippe auf zwei oder mehr gleiche Würfel. Erfülle alle Ziele, um zu gewinnen.
blast-rule-rocket = Ab vier Würfeln gibt es eine Rakete. Tippe darauf, und sie räumt eine Reihe oder Spalte ab.
blast-rule-combo = Extras nebeneinander leuchten. Tippe auf eins, und es knallt erst richtig.
blast-rule-box = Eine Kiste verliert eine Schicht, wenn du Würfel daneben sprengst, oder durch Explosionen.
blast-rule-stone = Steine zerbrechen nur durch Explosionen.
blast-rule-vase = Vasen fallen nach unten und brauchen zwei Treffer.
blast-rule-tnt = In manchen Leveln ergibt eine große Gruppe TNT. Es räumt 5 mal 5 Felder ab.
blast-rule-prism = In manchen gibt es ab neun Würfeln ein Prisma. Es räumt alle Würfel seiner Farbe ab.
blast-rule-prism-combo = Ein Prisma verwandelt alle Würfel seiner Farbe in das Extra daneben.
blast-rule-balloon = Sprenge Würfel neben einem Ballon. Trägt er ein Zeichen, muss die Farbe passen.
blast-rule-duck = Bring jede Ente in ihrer Spalte ganz nach unten.
blast-rule-ice = Eis hält einen Würfel fest. Sprenge Würfel daneben, um ihn zu befreien.
blast-rule-grass = Sprenge Würfel auf dem Gras, um es zu mähen. Dichtes Gras braucht zwei Treffer.
blast-rule-slime = Schleim frisst nach jedem Zug, der ihn nicht trifft, einen Würfel.
blast-rule-hive = Jede gesprengte Gruppe neben einem Bienenstock bringt ein Glas Honig.
blast-rule-chalice = Ein Treffer öffnet eine Kelchtruhe. Weitere Treffer holen ihre zehn Kelche heraus.
blast-rule-key = Jeder Treffer sammelt einen Schlüssel ein. Der letzte Schlüssel öffnet alle Tore.
blast-rule-firework = Sprenge neben einem Feuerwerk Würfel seiner Farbe. Der dritte Treffer zündet es.
blast-rule-boss = Ein Boss verliert einen Punkt für jeden Würfel, den du neben ihm sprengst.
blast-rule-mark = Der Boss wirft auf markierte Würfel. Räume sie vorher ab, um auszuweichen.
blast-rule-belt = Nach jedem Zug schiebt ein Fließband alles, was darauf liegt, ein Feld weiter.
blast-rule-spout = Ein Spender mischt seine Teile unter die neuen Würfel seiner Spalte.
blast-rule-chambers = Schaffe ein Spielfeld, um zum nächsten zu gelangen. Deine Extras kommen mit.
blast-rule-hammer = Abgeräumte Würfel bringen einen Hammer. Er trifft ein Feld und kostet keinen Zug.
blast-tip-box = Tippe auf gleiche Würfel neben einer Kiste!
blast-tip-stone = Gegen Steine helfen nur Explosionen: Nutze Extras!
blast-tip-vase = Vasen fallen und brauchen zwei Treffer!
blast-tip-combo = Tippe auf benachbarte Extras für eine Riesenkombo!
blast-tip-prism-combo = Ein Prisma macht seine Farbe zum Extra daneben!
blast-tip-rocket = Tippe auf die Rakete: Sie räumt ihre Bahn frei!
blast-tip-badge = Ab vier Würfeln gibt es eine Rakete!
blast-tip-tnt-badge = Eine so große Gruppe ergibt TNT!
blast-tip-prism-badge = Ab neun Würfeln gibt es ein Prisma!
blast-tip-tnt = Tippe auf TNT und sprenge alles ringsum!
blast-tip-prism = Tippe auf das Prisma: Es räumt seine Farbe ab!
blast-tip-layers = Kisten mit Gurten brauchen mehrere Treffer!
blast-tip-balloon = Sprenge Würfel neben dem Ballon, dann platzt er!
blast-tip-coloured-balloon = Dieser Ballon platzt nur bei seiner Farbe!
blast-tip-duck = Mach den Weg frei und bring die Ente nach unten!
blast-tip-ice = Sprenge Würfel neben dem Eis, dann taut es!
blast-tip-grass = Sprenge Würfel auf dem Gras, um es zu mähen!
blast-tip-slime = Triff den Schleim, sonst breitet er sich aus!
blast-tip-hive = Sprenge Würfel am Bienenstock und sammle Honig!
blast-tip-chalice = Öffne die Truhe, dann bringen Treffer Kelche!
blast-tip-colour = Sammle die Würfel, die das Ziel zeigt!
blast-tip-key = Sprenge Würfel am Schlüssel, um ihn zu holen!
blast-tip-gate = Sammle alle Schlüssel, um die Tore zu öffnen!
blast-tip-firework = Sprenge am Feuerwerk dreimal seine Farbe!
blast-tip-boss = Sprenge Würfel am Boss, um ihn zu schwächen!
blast-tip-mark = Sprenge markierte Würfel, sonst trifft der Boss!
blast-tip-belt = Das Fließband rückt nach jedem Zug weiter!
blast-tip-spout = Räume unter dem Spender ab, dann liefert er!
blast-tip-chambers = Ein Spielfeld folgt noch. Extras kommen mit!
blast-tip-hammer = Ein Hammer trifft ein Feld deiner Wahl, gratis!
blast-hint = Tipp mal hier!
blast-hint-hammer = Probier den Hammer mal hier!
blast-hammer = Hammer
blast-hammer-away = Hammer weglegen
blast-hammer-aim = Wähle ein Feld für den Schlag!
blast-hammer-last = Kein Zug mehr, aber noch ein Hammer!
blast-give-up = Aufgeben
blast-chamber = Spielfeld { $number }/{ $count }
blast-won = Level geschafft
blast-stamp = Geschafft!
blast-stamp-last-move = Gerade noch!
blast-stamp-boss = Sieg!
blast-encore = Bonus! Tippen kürzt ab
blast-stuck = Nichts geht mehr
blast-stuck-reason = Keine zwei Würfel liegen nebeneinander, und es gibt kein Extra.
blast-shuffling = Nichts passt: Es wird gemischt!

blast-left = Noch { $what }!
blast-left-two = Noch { $first } und { $second }!
blast-left-more = Noch { $first }, { $second } und { $count } mehr!
blast-boxes =
    { $count ->
        [one] { $count } Kiste
       *[other] { $count } Kisten
    }
blast-stones =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
blast-vases =
    { $count ->
        [one] { $count } Vase
       *[other] { $count } Vasen
    }
blast-balloons =
    { $count ->
        [one] { $count } Ballon
       *[other] { $count } Ballons
    }
blast-ducks =
    { $count ->
        [one] { $count } Ente
       *[other] { $count } Enten
    }
blast-ice =
    { $count ->
        [one] { $count } Eisblock
       *[other] { $count } Eisblöcke
    }
blast-grass =
    { $count ->
        [one] { $count } Grasfeld
       *[other] { $count } Grasfelder
    }
blast-slime =
    { $count ->
        [one] { $count } Schleimklecks
       *[other] { $count } Schleimkleckse
    }
blast-honey =
    { $count ->
        [one] { $count } Glas Honig
       *[other] { $count } Gläser Honig
    }
blast-chalices =
    { $count ->
        [one] { $count } Kelch
       *[other] { $count } Kelche
    }
blast-gate-keys =
    { $count ->
        [one] { $count } Schlüssel
       *[other] { $count } Schlüssel
    }
blast-fireworks =
    { $count ->
        [one] { $count } Feuerwerk
       *[other] { $count } Feuerwerke
    }
blast-boss-points =
    { $count ->
        [one] { $count } Bosspunkt
       *[other] { $count } Bosspunkte
    }
blast-red-cubes =
    { $count ->
        [one] { $count } roter Würfel
       *[other] { $count } rote Würfel
    }
blast-green-cubes =
    { $count ->
        [one] { $count } grüner Würfel
       *[other] { $count } grüne Würfel
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } blauer Würfel
       *[other] { $count } blaue Würfel
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } gelber Würfel
       *[other] { $count } gelbe Würfel
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } violetter Würfel
       *[other] { $count } violette Würfel
    }

blast-brush-any-cube = Beliebiger Würfel
blast-brush-red-cube = Roter Würfel
blast-brush-green-cube = Grüner Würfel
blast-brush-blue-cube = Blauer Würfel
blast-brush-yellow-cube = Gelber Würfel
blast-brush-row-rocket = Reihenrakete
blast-brush-column-rocket = Spaltenrakete
blast-brush-box = Kiste
blast-brush-stone = Stein
blast-brush-vase = Vase
blast-brush-cracked-vase = Vase mit Sprung
blast-brush-purple-cube = Violetter Würfel
blast-brush-tnt = TNT
blast-brush-red-prism = Rotes Prisma
blast-brush-green-prism = Grünes Prisma
blast-brush-blue-prism = Blaues Prisma
blast-brush-yellow-prism = Gelbes Prisma
blast-brush-purple-prism = Violettes Prisma
blast-brush-red-balloon = Roter Ballon
blast-brush-green-balloon = Grüner Ballon
blast-brush-blue-balloon = Blauer Ballon
blast-brush-yellow-balloon = Gelber Ballon
blast-brush-purple-balloon = Violetter Ballon
blast-brush-balloon = Ballon
blast-brush-double-box = Zweilagige Kiste
blast-brush-triple-box = Dreilagige Kiste
blast-brush-duck = Ente
blast-brush-slime = Schleim
blast-brush-hive = Bienenstock
blast-brush-chalice-box = Kelchtruhe
blast-brush-ice = Eis
blast-brush-grass = Gras
blast-brush-thick-grass = Dichtes Gras
blast-brush-gap = Kein Feld
blast-brush-key = Schlüssel
blast-brush-gate = Tor
blast-brush-red-firework = Rotes Feuerwerk
blast-brush-green-firework = Grünes Feuerwerk
blast-brush-blue-firework = Blaues Feuerwerk
blast-brush-yellow-firework = Gelbes Feuerwerk
blast-brush-purple-firework = Violettes Feuerwerk
blast-brush-boss = Boss
blast-brush-belt-left = Band nach links
blast-brush-belt-right = Band nach rechts
blast-brush-spout = Spender
blast-brush-empty-cell = Leeres Feld

rules = Regeln
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Gemischt
        [journey] Reise
        [adventure] Abenteuer
       *[classic] Klassisch
    }
ruleset-help =
    { $ruleset ->
        [tnt] Fünf Würfel ergeben TNT.
        [mixed] Vier Würfel ergeben eine Rakete, sechs TNT.
        [journey] Vier ergeben eine Rakete, sieben TNT, neun ein Prisma.
        [adventure] Wie Reise, mit Hämmern, Toren, Bändern und Bossen.
       *[classic] Vier Würfel ergeben eine Rakete.
    }
colours-help = Wähle, welche Farben vorkommen und wie viele Würfel davon zu sammeln sind.
honey = Honig
boss-settings = Boss einstellen
boss-look = Figur
boss-points = Punkte
boss-throws = Wirft mit
boss-count = Teile pro Wurf
boss-every = Züge bis zum Wurf
spout-settings = Spender einstellen
spout-column = Spalte
spout-piece = Inhalt
spout-count = Anzahl
spout-every = Ein neues Teil von
