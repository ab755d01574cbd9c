rows = Filas de color
rows-keys = Enter elige un cubo y una flecha lo intercambia

rows-rule-swap = Desliza para intercambiar dos cubos vecinos. Cada intercambio es una jugada.
rows-rule-row = Llena una fila entera de un solo color para puntuar.
rows-rule-points = Puntos por cubo: rojo 100, verde 150, azul 200, amarillo 250.
rows-rule-lock = Una fila completa se bloquea y ningún cubo puede cruzarla. ¡Empieza por los bordes!
rows-rule-end = La partida termina cuando no quedan jugadas suficientes para llenar otra fila.
rows-hint = ¡Prueba a intercambiar estos dos!
rows-tip-swap = ¡Desliza los cubos y llena una fila de un color!
rows-tip-lock = Una fila completa se bloquea: ¡ningún cubo la cruza!
rows-all-done = Filas completas
rows-all-done-reason = ¡Completaste todas las filas!
rows-finished = Bien jugado
rows-finished-reason = No quedan más filas a tu alcance.
rows-out-of-moves-reason = Usaste todas tus jugadas.
rows-no-row = No quedan filas
rows-no-row-reason = No quedan juntos suficientes cubos de un color para llenar una fila.
rows-too-few = Faltan jugadas
rows-too-few-reason =
    La fila más fácil requiere { $needed ->
        [one] { $needed } jugada
       *[other] { $needed } jugadas
    } y te { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }.

rows-brush-red = Rojo, 100 puntos
rows-brush-green = Verde, 150 puntos
rows-brush-blue = Azul, 200 puntos
rows-brush-yellow = Amarillo, 250 puntos
