play = Jugar
open-code = Abrir código
daily-puzzles = Retos diarios, { $date }
daily-of-game = Reto diario: { $game }
no-streak = Aún sin racha
daily-unfinished = Tienes sin terminar el reto de otro día. Aún cuenta para esa fecha.
daily-finish = Terminarlo
daily-start = Empezar el de hoy
next-up = { $verb }: { $game }, { $level }
no-such-level = El nivel { $number } no existe.

level-title = Nivel { $number }
finished = Completado
all-levels-won = ¡Superaste todos los niveles! Elige uno para volver a jugar.
continue = Continuar
continue-level = Continuar: { $level }
continue-shared = Tablero compartido
start-level = Empezar: { $level }
still-playing = Partida en curso
still-playing-help = Si empiezas otro nivel, perderás tus jugadas en «{ $level }».
notes = Notas
notes-counted = Notas de esta carpeta: { $count }
how-to-play = Cómo jugar
help-keys = Teclas: { $keys }.
help-shared-keys = Z deshace, Y rehace, H da una pista, R reinicia, Escape pausa.
got-it = Entendido

classic = Clásico
in-pack = { $pack }: { $what }
map = Mapa
hard = Difícil
hard-level = ¡Un nivel difícil!
side-path-locked = Este desvío se abre al superar: { $level }
endless = Sin fin
level-being-made = Preparando el nivel.

levels = Niveles
locked = Bloqueado
play-level = Jugar: { $level }
level-details = { $moves } • { $name }
fewest-moves = Mínimo: { $count }
my-levels = Mis niveles
my-level = Mi nivel
my-levels-empty = Aquí aparecerán los niveles que crees.
untitled = Sin título
edit-level = Editar: { $level }
new-level = Nuevo nivel
continue-draft = Continuar borrador
earlier = Anteriores
earlier-levels = Niveles anteriores
earlier-help = Niveles que reemplazaste o eliminaste. Al restaurar uno no se reemplaza nada.
level-replaced = Reemplazado
level-deleted = Eliminado
earlier-dated = { $fate } el { $date }
restore = Restaurar
restore-level = Restaurar: { $level }
level-restored = Nivel restaurado.

download-no-server = Para tener más niveles, escribe en Ajustes la dirección de un servidor de niveles.
download-looking = Buscando más niveles…
download-progress =
    { $count ->
        [one] Descargando { $count } nivel más…
       *[other] Descargando { $count } niveles más…
    }
download-no-index = No se pudieron buscar niveles nuevos: { $cause }.
download-bad-line = La línea { $number } del índice del servidor no está permitida y se omitió: { $line }
download-failed = Falló la descarga ({ $level }: { $cause }). Se reintentará más tarde.
download-failures = Niveles que fallaron: { $count }.

download-impossible = este dispositivo no permite descargas
download-too-large = el archivo es demasiado grande
download-web-page = el servidor envió una página web
download-not-playable = no es un nivel que se pueda jugar
download-unmeasured = puede que la respuesta esté incompleta
download-index-too-long =
    { $count ->
        [one] el índice tiene más de { $count } nivel
       *[other] el índice tiene más de { $count } niveles
    }
download-index-cut = el índice está incompleto
download-not-an-index = el servidor no tiene un índice de niveles

settings = Ajustes
language = Idioma
language-of-device = El del dispositivo
settings-sound = Sonido
settings-music = Música
settings-vibration = Vibración
settings-motion = Menos animaciones
level-server = Servidor de niveles
level-server-help = La dirección web de una carpeta de niveles. Déjala vacía para no usar ninguno.
level-server-refused = Dirección no válida: debe ser la de una carpeta y empezar por http:// o https://
offline-ready = El juego está guardado en este navegador y funciona sin conexión.
offline-not-ready = El juego aún no funciona sin conexión.
key-shift = Mayús
key-system = Teclado
key-space = Espacio
key-erase = Borrar

share = Compartir
share-help = Con un código, tus amigos pueden jugar el mismo nivel o ver tu partida.
share-this-level = Este nivel
share-this-game = Esta partida
share-last-game = Mi última partida
copying = Copiando…
copied = Copiado
not-copied = No se copió
share-link-copied = El enlace está en el portapapeles. Pégalo en cualquier mensaje.
share-code-copied = El código está en el portapapeles. Quien lo reciba debe copiarlo y tocar Abrir código.
shared-level = Nivel compartido
level-adopted = «{ $name }» ya está entre tus niveles de { $game }.
code-not-opened = No se abrió
code-not-a-code = No es un código de Blastbox: debe empezar por «BB1-».
code-newer = El código es de una versión más reciente de Blastbox.
code-too-large = El código es demasiado largo: el máximo es de 16{"\u00A0"}000 caracteres y 5000 jugadas.
code-damaged = El código está dañado o incompleto. Pídelo de nuevo.
code-unplayable = No se puede jugar el contenido del código: { $cause }.
