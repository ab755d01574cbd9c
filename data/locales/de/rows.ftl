rows = Farbreihen
rows-keys = Enter wählt einen Würfel, eine Pfeiltaste tauscht ihn

rows-rule-swap = Wische, um zwei Nachbarn zu tauschen. Jeder Tausch ist ein Zug.
rows-rule-row = Fülle eine ganze Reihe mit einer Farbe, um zu punkten.
rows-rule-points = Punkte pro Würfel: Rot 100, Grün 150, Blau 200, Gelb 250.
rows-rule-lock = Eine volle Reihe rastet ein und lässt keinen Würfel mehr durch. Fang am Rand an!
rows-rule-end = Das Spiel endet, wenn die übrigen Züge für keine Reihe mehr reichen.
rows-hint = Tausch mal diese beiden!
rows-tip-swap = Wische Würfel zu einer einfarbigen Reihe zusammen!
rows-tip-lock = Volle Reihen rasten ein und lassen nichts durch!
rows-all-done = Alle Reihen voll
rows-all-done-reason = Jede Reihe ist komplett!
rows-finished = Gut gespielt
rows-finished-reason = Keine weitere Reihe ist zu schaffen.
rows-out-of-moves-reason = Du hast alle Züge verbraucht.
rows-no-row = Keine Reihe mehr
rows-no-row-reason = Von keiner Farbe liegen noch genug Würfel für eine Reihe beisammen.
rows-too-few = Zu wenige Züge
rows-too-few-reason =
    Die nächste Reihe braucht { $needed ->
        [one] { $needed } Zug
       *[other] { $needed } Züge
    }, du hast nur noch { $left ->
        [one] { $left } Zug
       *[other] { $left } Züge
    }.

rows-brush-red = Rot, 100 Punkte
rows-brush-green = Grün, 150 Punkte
rows-brush-blue = Blau, 200 Punkte
rows-brush-yellow = Gelb, 250 Punkte
