bubbles = Blubberblasen
bubbles-keys = Links und rechts zielen, oben und unten zielen fein, Enter schießt, S tauscht, P lädt die Perle

bubbles-rule-aim = Zum Zielen ziehen, zum Schießen loslassen. Zurück zur Kanone ziehen bricht ab.
bubbles-rule-pop = Drei Blasen einer Farbe platzen, und was daran hing, fällt herunter.
bubbles-rule-friend = Befreie Freunde: Lass sie fallen oder eine Blase daneben platzen.
bubbles-rule-climb = Auf hohen Spielfeldern musst du ganz nach oben.
bubbles-rule-pearl = Fallende Blasen lassen eine Perle wachsen. Tippe sie an: Wo sie landet, platzt alles ringsum.
bubbles-rule-steel = Stahl platzt nie. Lass ihn hängen oder bring ihn zu Fall.
bubbles-rule-specials = Ein Blitz lässt seine Reihe platzen, eine Bombe ihre Nachbarn.
bubbles-rule-star = Ein Stern lässt alle Blasen in der Farbe deines Schusses platzen.
bubbles-rule-line = Bleibt eine Blase unter der Linie, hast du verloren.
bubbles-rule-arcade = Klassisch belohnt Tempo. Bei Arcade sind Schüsse knapp, und Fehlschüsse senken die Decke.
bubbles-too-close = Zu nah!
bubbles-hint-swap-and-pop = Erst tauschen, dann hierhin schießen!
bubbles-hint-pop = Schieß mal hierhin!
bubbles-hint-swap-and-build = Nichts kann platzen. Tausche und bau hier an.
bubbles-hint-build = Nichts kann platzen. Bilde hier eine Gruppe.
bubbles-hint-pearl = Versuch es hier mit der Perle!
bubbles-tip-aim = Ziehen, zielen, loslassen. Drei gleiche platzen!
bubbles-tip-friend = Triff, was die Freunde hält. Befreie sie alle!
bubbles-tip-climb = Hinauf! Lass ganz oben eine Blase platzen.
bubbles-tip-pots = Fallen Blasen in die Töpfe, wächst eine Perle!
bubbles-tip-pearl = Tippe zum Laden auf die Perle. Sie sprengt viel!
bubbles-tip-steel = Stahl platzt nie. Lass ihn hängen oder fallen!
bubbles-tip-lightning = Triff den Blitz, dann platzt seine Reihe!
bubbles-tip-bomb = Triff die Bombe, dann platzt alles ringsum!
bubbles-tip-star = Ein Stern lässt alle Blasen deiner Farbe platzen!
bubbles-tip-shots = Schüsse sind knapp. Was fällt, zählt dreifach!
bubbles-tip-descent = Schüsse, bei denen nichts platzt, senken die Decke!
bubbles-shots = Schüsse
bubbles-misses = Decke in
bubbles-gauge-bubbles = Übrig
bubbles-gauge-friends = Freunde
bubbles-gauge-rows = Reihen übrig
bubbles-pearl = Perle
bubbles-friends =
    { $count ->
        [one] { $count } Freund
       *[other] { $count } Freunde
    }
bubbles-friends-left =
    { $count ->
        [one] { $count } Freund ist noch gefangen!
       *[other] { $count } Freunde sind noch gefangen!
    }
bubbles-rows-left =
    { $count ->
        [one] Noch { $count } Reihe bis ganz oben!
       *[other] Noch { $count } Reihen bis ganz oben!
    }
bubbles-rescued = Gerettet
bubbles-rescued-reason = Alle Freunde sind frei!
bubbles-climbed = Ganz oben
bubbles-climbed-reason = Du hast den Durchbruch geschafft!
bubbles-out-of-shots = Keine Schüsse mehr
bubbles-out-of-shots-reason =
    Noch { $count ->
        [one] { $count } Blase
       *[other] { $count } Blasen
    }!
bubbles-lost = Zu tief
bubbles-lost-reason = Eine Blase ist unter der Linie geblieben.
bubbles-won = Alles abgeräumt
bubbles-won-reason = Die Decke ist frei!
bubbles-won-steel-reason = Nur noch Stahl ist übrig!
bubbles-best-combo = Bester Schuss
bubbles-lucky-colour = Glücksfarbe
bubbles-best-chain = Längste Kette
bubbles-best-streak = Längste Serie
bubbles-accuracy = Trefferquote
bubbles-winning-score = Bei Sieg
bubbles-swap = Tauschen

bubbles-brush-steel = Stahl: platzt nie
bubbles-brush-lightning = Blitz: räumt seine Reihe ab
bubbles-brush-star = Stern: räumt die Schussfarbe ab
bubbles-brush-bomb = Bombe: räumt ihre Nachbarn ab
bubbles-brush-friend = Freund: zum Sieg alle befreien
