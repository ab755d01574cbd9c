ten = Suma diez
ten-keys = Enter fija una esquina; las flechas y Enter completan el recuadro

ten-rule-box = Arrastra para rodear con un recuadro números que sumen diez.
ten-rule-gold = Al sumar diez se vuelven dorados. Suelta y cada uno te dará un punto.
ten-rule-red = El rojo indica que te pasaste. Equivocarse no cuesta nada.
ten-rule-gaps = Nada cae, así que un recuadro puede abarcar los huecos.
ten-rule-time = Consigue todos los puntos que puedas antes de que se acabe el tiempo.
ten-rule-puzzle = En los acertijos no hay reloj: elimina todos los números. El orden importa.
ten-hint = ¡Estos suman diez!
ten-tip-box = ¡Arrastra y rodea números que sumen diez!
ten-tip-puzzle = No hay reloj. ¡Elimina todos los números!
ten-numbers-left = Números
ten-tens-left = Decenas
ten-cleared = Despejado
ten-cleared-reason = ¡No queda ningún número!
ten-dead-end = Sin salida
ten-dead-end-reason =
    { $count ->
        [one] Queda { $count } número y ningún recuadro suma diez.
       *[other] Quedan { $count } números y ningún recuadro suma diez.
    }
ten-time-up = ¡Tiempo!
ten-time-up-reason = Se acabó el tiempo.
ten-no-tens = No quedan decenas
ten-no-tens-reason = Ya no hay recuadros que sumen diez.

ten-seconds = Segundos
ten-brush-dealt = Al azar: todas las casillas o ninguna
ten-brush-one = Uno
ten-brush-two = Dos
ten-brush-three = Tres
ten-brush-four = Cuatro
ten-brush-five = Cinco
ten-brush-six = Seis
ten-brush-seven = Siete
ten-brush-eight = Ocho
ten-brush-nine = Nueve
