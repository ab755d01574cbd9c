ten = Zehnerjagd
ten-keys = Enter setzt eine Ecke, Pfeiltasten und Enter schließen den Rahmen

ten-rule-box = Zieh einen Rahmen um Zahlen, die zusammen zehn ergeben.
ten-rule-gold = Bei zehn werden sie golden. Lass los, und jede bringt einen Punkt.
ten-rule-red = Rot heißt zu viel. Ein falscher Rahmen kostet nichts.
ten-rule-gaps = Nichts fällt nach, also darf ein Rahmen über Lücken reichen.
ten-rule-time = Hol so viele Punkte wie möglich, bevor die Zeit abläuft.
ten-rule-puzzle = Ein Rätsel hat keine Uhr: Räume alle Zahlen ab. Auf die Reihenfolge kommt es an.
ten-hint = Die hier ergeben zehn!
ten-tip-box = Zieh einen Rahmen um Zahlen, die zehn ergeben!
ten-tip-puzzle = Hier läuft keine Uhr. Räume alle Zahlen ab!
ten-numbers-left = Zahlen übrig
ten-tens-left = Zehner übrig
ten-cleared = Abgeräumt
ten-cleared-reason = Alle Zahlen sind weg!
ten-dead-end = Sackgasse
ten-dead-end-reason =
    { $count ->
        [one] { $count } Zahl ist
       *[other] { $count } Zahlen sind
    } übrig, und kein Rahmen ergibt zehn.
ten-time-up = Die Zeit ist um
ten-time-up-reason = Die Uhr ist abgelaufen.
ten-no-tens = Keine Zehner mehr
ten-no-tens-reason = Kein Rahmen ergibt mehr zehn.

ten-seconds = Sekunden
ten-brush-dealt = Zufällig: alle Felder oder keins
ten-brush-one = Eins
ten-brush-two = Zwei
ten-brush-three = Drei
ten-brush-four = Vier
ten-brush-five = Fünf
ten-brush-six = Sechs
ten-brush-seven = Sieben
ten-brush-eight = Acht
ten-brush-nine = Neun
