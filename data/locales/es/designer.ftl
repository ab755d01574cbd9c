board = Tablero
designer-enter-board = Presiona Enter para entrar en el tablero
designer-on-board = Enter pinta y Escape sale del tablero
brush-empty = Vacío
clear = Vaciar
mirror = Espejo
test = Probar
layer = Capa { $number }
layer-up = Subir de capa
layer-down = Bajar de capa
zoom = Zoom
more-brushes = Más piezas
size = Tamaño
size-width = Ancho
size-height = Alto
size-layers = Capas
size-chambers = Tableros
size-hammers = Martillos
size-descent = Fallos
size-pearl = Caídas por perla
size-tall = Tablero alto
arcade-numbers-help = El techo baja cada cierto número de fallos, y se forma una perla cada cierto número de burbujas caídas; con 0, nunca.
tall-help = Al desactivar «Tablero alto» solo quedan las { $count } filas de arriba.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Acertijo
    }
variant-help =
    { $variant ->
        [arcade] Un nivel arcade tiene tiros limitados y no tiene reloj.
       *[puzzle] Un acertijo no tiene reloj y hay que despejarlo por completo.
    }
size-less = { $name }: menos
size-more = { $name }: más

load = Cargar
save = Guardar
save-as = Guardar como
rename = Cambiar nombre
level-name-help = El nombre que tendrá el nivel en Mis niveles.
level-needs-name = El nivel necesita un nombre.
spare-level-name = Mi nivel { $number }
saved = Guardado
saved-help = «{ $name }» está en Mis niveles.
keep-designing = Seguir editando
not-saved = No se guardó
level-not-saved = No se puede guardar el nivel: { $cause }.
delete = Eliminar
delete-question = ¿Eliminar?
delete-help = «{ $name }» saldrá de Mis niveles. Podrás recuperarlo desde Anteriores, en esa misma lista.
delete-keeps-draft = Tus cambios sin guardar se quedan aquí como borrador.
keep-it = Conservar
not-deleted = No se eliminó
level-not-deleted = No se puede eliminar el nivel: { $cause }.
unsaved-draft = Borrador sin guardar
unsaved-draft-help = Tu último borrador tiene cambios sin guardar.
discard-draft = Descartar

verdict-trying = El bot lo está probando…
verdict-wins = Se puede ganar en { $moves }. Un bot aficionado gana { $wins } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
verdict-fewest = Se puede ganar, en { $moves } como mínimo.
verdict-scores = El bot consigue { $score }.
verdict-no-score = Aquí no se puede puntuar.
verdict-impossible = El bot lo probó todo y es imposible ganar.
verdict-unknown = El bot no encontró la forma de ganar.

fault-unknown-piece = Una casilla marcada tiene algo que no es de este juego. Pinta encima.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Pinta burbujas para reventar. El acero no cuenta.
        [ten] Pinta algunos números.
       *[blast] Pinta algo que eliminar, como una caja, o fija un objetivo en Reglas.
    }
fault-no-move = No hay primera jugada. Pon dos cubos juntos o añade un cohete.
fault-mixed-deal = O todos los números salen al azar, o ninguno. Pinta sobre las casillas marcadas.
fault-floating = Una burbuja marcada está flotando. Únela al techo o bórrala.
fault-not-one-rosie = En la sala debe haber una sola Rosie.
fault-not-one-goal = En la sala debe haber una sola meta.
fault-split-block = El bloque marcado está partido. Une los trozos o vuelve a pintar uno.
fault-unsupported = Lo marcado se caería. Pon algo debajo.
fault-would-join = Los bloques marcados se unirían al instante. Sepáralos.
fault-split-box = Falta parte de una caja de cálices. Pinta sobre las casillas marcadas.
fault-not-in-ruleset = Las reglas clásicas no tienen TNT ni prismas. Elige otras en Reglas.
fault-not-in-tens = Los números de un acertijo deben sumar en total 10, 20, 30, etc.
fault-needs-adventure = Solo las reglas de Aventura tienen todo esto. Elígelas en Reglas.
fault-needs-arcade = Los amigos necesitan las reglas de Arcade.
fault-no-key = Una puerta necesita una llave en su tablero o en un dispensador.
fault-open-space = Una casilla vacía necesita una pieza fija encima, como una puerta.
fault-not-one-boss = En un tablero cabe un solo jefe entero. Pinta sobre las casillas marcadas.
fault-misplaced-spout = Un dispensador no tiene ninguna casilla debajo. Pon su cantidad en 0.
fault-in-chamber = El tablero { $number } no está listo. Ve allí para ver por qué.
fault-on-layer = { $fault } Está en la capa { $number }.
fault-other = No está listo: { $cause }.
