bubbles = Burbujas
bubbles-keys = Izquierda y derecha apuntan, arriba y abajo afinan, Enter dispara, S cambia, P carga la perla

bubbles-rule-aim = Arrastra para apuntar y suelta para disparar. Vuelve al cañón para cancelar.
bubbles-rule-pop = Tres del mismo color revientan, y lo que colgaba de ellas cae.
bubbles-rule-friend = Libera a un amigo reventando una burbuja vecina o haciéndolo caer.
bubbles-rule-climb = En un tablero alto, llega a la fila de arriba.
bubbles-rule-pearl = Las burbujas que caen forman una perla. Tócala y reventará todo alrededor de donde llegue.
bubbles-rule-steel = El acero nunca revienta. Déjalo o hazlo caer.
bubbles-rule-specials = El rayo revienta su fila, y la bomba, lo que tiene alrededor.
bubbles-rule-star = La estrella revienta todas las burbujas del color de tu tiro.
bubbles-rule-line = Si una burbuja se queda bajo la línea, pierdes.
bubbles-rule-arcade = Clásico premia la rapidez. En Arcade, los tiros se agotan y los fallos bajan el techo.
bubbles-too-close = ¡Demasiado cerca!
bubbles-hint-swap-and-pop = ¡Cambia de burbuja y dispara aquí!
bubbles-hint-pop = ¡Prueba a disparar aquí!
bubbles-hint-swap-and-build = Nada que reventar. Cambia y forma un grupo aquí.
bubbles-hint-build = Nada que reventar. Forma un grupo aquí.
bubbles-hint-pearl = ¡Prueba la perla aquí!
bubbles-tip-aim = Arrastra, apunta y suelta. ¡Junta tres iguales!
bubbles-tip-friend = Revienta lo que sujeta a tus amigos. ¡Libéralos!
bubbles-tip-climb = ¡Sube! Revienta una burbuja de la fila más alta.
bubbles-tip-pots = ¡Echa burbujas a las vasijas y crea una perla!
bubbles-tip-pearl = Toca la perla para cargarla. ¡Revienta mucho!
bubbles-tip-steel = El acero nunca revienta. ¡Déjalo o hazlo caer!
bubbles-tip-lightning = ¡Dispara junto al rayo para reventar su fila!
bubbles-tip-bomb = ¡Dale a la bomba y reventará lo que la rodea!
bubbles-tip-star = ¡La estrella revienta todas las de tu color!
bubbles-tip-shots = Los tiros se agotan. ¡Lo que cae vale el triple!
bubbles-tip-descent = ¡Los tiros que no revientan nada bajan el techo!
bubbles-shots = Tiros
bubbles-misses = Techo en
bubbles-gauge-bubbles = Quedan
bubbles-gauge-friends = Amigos
bubbles-gauge-rows = Faltan filas
bubbles-pearl = Perla
bubbles-friends =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
bubbles-friends-left =
    { $count ->
        [one] ¡{ $count } amigo sigue atrapado!
       *[other] ¡{ $count } amigos siguen atrapados!
    }
bubbles-rows-left =
    { $count ->
        [one] ¡A { $count } fila de la cima!
       *[other] ¡A { $count } filas de la cima!
    }
bubbles-rescued = Rescatados
bubbles-rescued-reason = ¡Todos tus amigos están libres!
bubbles-climbed = En la cima
bubbles-climbed-reason = ¡Te abriste paso!
bubbles-out-of-shots = Sin tiros
bubbles-out-of-shots-reason =
    { $count ->
        [one] ¡Quedó { $count } burbuja!
       *[other] ¡Quedaron { $count } burbujas!
    }
bubbles-lost = Demasiado abajo
bubbles-lost-reason = Una burbuja se quedó bajo la línea.
bubbles-won = Todo despejado
bubbles-won-reason = ¡El techo está despejado!
bubbles-won-steel-reason = ¡Solo queda acero!
bubbles-best-combo = Mejor disparo
bubbles-lucky-colour = Color de la suerte
bubbles-best-chain = Mejor cadena
bubbles-best-streak = Mejor racha
bubbles-accuracy = Puntería
bubbles-winning-score = Si ganas ya
bubbles-swap = Cambiar

bubbles-brush-steel = Acero: nunca revienta
bubbles-brush-lightning = Rayo: revienta su fila
bubbles-brush-star = Estrella: revienta el color del tiro
bubbles-brush-bomb = Bomba: revienta lo que la rodea
bubbles-brush-friend = Amigo: libéralos a todos para ganar
