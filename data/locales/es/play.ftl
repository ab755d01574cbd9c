daily-title = Reto diario, { $date }
hard-title = { $level } • Difícil
mark-unaided = Sin ayuda
next-star-gauge = +1 estrella
test-play = Partida de prueba
thinking = Pensando…
gauge-moves = Jugadas
gauge-goals = Objetivos
gauge-time = Tiempo
pause = Pausa
undo = Deshacer
redo = Rehacer
hint = Pista
restart = Reiniciar
game-not-opened = No se puede abrir esta partida: { $cause }.

ready = ¿Todo listo?
ready-help = El reloj arranca cuando empieces.
ready-help-first =
    { $rule }
    El reloj arranca cuando empieces.
start = Empezar
paused = En pausa
resume = Reanudar
main-screen = Menú principal
back-to-designer = Volver al editor
restart-question = ¿Reiniciar?
restart-help = Perderás las jugadas que llevas.
keep-playing = Seguir jugando
no-hint = No hay pista
no-hint-help = No se encontró cómo ganar desde aquí.
no-hint-offer = No se encontró cómo ganar desde aquí. ¿Volver a la última posición con solución conocida?
way-back-is-help = Volver atrás cuenta como ayuda.
undo-moves = Deshacer { $moves }
keep-trying = Seguir intentando
help-question = ¿Usar ayuda?
help-costs = Un intento con ayuda da dos estrellas como máximo, y su puntuación se guarda aparte. Aun así, desbloquea el siguiente nivel.
help-accept = Usar ayuda
skip-question = ¿Omitir?
skip-help = Perderás tu partida. Se desbloquea el siguiente nivel y podrás volver a este.
skip-later =
    { $count ->
        [one] Podrás omitir este nivel tras una derrota o un reinicio más.
       *[other] Podrás omitir este nivel tras { $count } derrotas o reinicios más.
    }

new-best = ¡Nuevo récord!
new-star = ¡Nueva estrella!
tap-to-continue = Toca para continuar
perfect = ¡Perfecto! No hay solución más corta.
out-of-moves = Sin jugadas
you-scored = Conseguiste { $score }.
you-scored-below = Conseguiste { $score }. { $name }: { $mark }.
round-rating = Es el { $share }{"\u00A0"}% de la puntuación de la máquina ({ $solver }).
last-rounds = Tus últimas rondas, en % de los puntos de la máquina
next-level = Siguiente nivel
play-again = Volver a jugar
try-again = Otra vez
show-me = Enséñame
skip = Omitir
skip-level = Omitir este nivel
back-to-game = Volver a mi partida
solver-searching-win = La máquina busca cómo ganar en este mismo tablero.
solver-no-win = La máquina no encontró cómo ganar en este tablero.
solver-searching = La máquina busca una puntuación alta en este tablero.
solver-no-score = En este tablero no se puede puntuar.

the-end = Fin
pack-ending = ¡Completaste «{ $pack }»! Puedes repetir cualquier nivel para ganar más estrellas.
pack-ending-endless = ¡Completaste «{ $pack }»! Ahora vienen los niveles sin fin: siempre nuevos, y los mismos para todos.
levels-won = Niveles superados
hooray = ¡Hurra!

replay = Repetición
replay-shared = Partida compartida
replay-of-solver = Juega la máquina
replay-solver-won = Así es como gana la máquina.
replay-won = La partida que viste terminó en victoria.
replay-lost = La partida que viste terminó en derrota.
replay-ended = La partida que viste termina aquí.
hold = Pausar
go-on = Seguir
step = Un paso
try-it = Inténtalo
try-this-board = Jugar este tablero
watch-again = Volver a ver
