reader-board = Tablero. Filas: { $rows }. Columnas: { $columns }.
reader-place = fila { $row }, columna { $column }
reader-value = { $name }: { $value }
reader-hinted = sugerencia
reader-hint-at = Pista: { $places }.
reader-undone = Jugada deshecha.
reader-moves-left = Jugadas restantes: { $count }.
reader-scroll-up = Desplazar hacia arriba
reader-scroll-down = Desplazar hacia abajo

reader-blast-how = Elige un cubo que esté en un grupo, o un especial.
reader-blast-group = grupo de { $count }
reader-blast-makes-rocket = crea un cohete
reader-blast-makes-tnt = crea TNT
reader-blast-makes-prism = crea un prisma
reader-blast-combo = junto a otro especial
reader-blast-blasted = Eliminaste: { $cubes }.
reader-blast-set-off = Activaste: { $pieces }.
reader-blast-made = Nueva pieza: { $piece }, { $place }.
reader-blast-cleared = Para los objetivos: { $goals }.
reader-blast-spread = La baba se extendió.
reader-blast-hits-left = golpes necesarios: { $count }
reader-blast-marked = en la mira del jefe
reader-blast-spout = bajo un dispensador: { $piece }, { $count } por salir
reader-blast-hammers = Martillos: { $count }.
reader-blast-hammered = Rosie dio un martillazo.
reader-blast-new-hammer = Ganaste un martillo.
reader-blast-no-hit = Ahí un martillo no haría nada.
reader-blast-firework = Estallaron unos fuegos artificiales.
reader-blast-unlocked = Las puertas están abiertas.
reader-blast-carried = Las cintas avanzaron.
reader-blast-poured = De un dispensador: { $piece }.
reader-blast-aims = El jefe apunta a { $place }.
reader-blast-thrown = El jefe lanzó: { $piece }, { $place }.
reader-blast-goals = Por conseguir: { $goals }.
reader-blast-refused = Ahí no se puede eliminar nada.

reader-rows-how = Elige un cubo y luego uno vecino para intercambiarlos.
reader-rows-picked = Elegido. Ahora elige uno vecino.
reader-rows-swapped = Intercambiados.
reader-rows-completed = Fila { $row } completa: { $points }.
reader-rows-refused = Esos no se pueden intercambiar.

reader-ten-how = Elige una esquina del recuadro y luego la opuesta.
reader-ten-corner = Esquina fijada. Ahora elige la opuesta.
reader-ten-removed = ¡Diez! Eliminaste: { $numbers }.
reader-ten-refused = Ese recuadro suma { $sum }.

reader-bubbles-loaded = En el cañón: { $colour }. Siguiente: { $next }.
reader-bubbles-shot = Reventadas: { $popped }. Caídas: { $dropped }.
reader-bubbles-left = Burbujas restantes: { $count }.

reader-rosie-height = altura { $height }
