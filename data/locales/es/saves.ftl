save-unreadable = No se puede leer { $file } ({ $cause }). Se deja como está, y lo que ganes mientras tanto se le añadirá después.
save-unwritable = No se puede guardar tu progreso ({ $cause }). Puedes seguir jugando; se volverá a intentar.
save-newer = { $file } es de una versión más reciente de Blastbox. Se deja como está.
save-damaged-with-copy = Un archivo de guardado dañado se apartó como { $copy }, y se usa el último en buen estado.
save-damaged = Un archivo de guardado dañado se apartó como { $copy }. Esa parte empieza de cero.
save-restored = Faltaba { $file } y se restauró desde su copia de reserva.
save-displaced = Un archivo de guardado anterior que no se pudo leer en su momento se conservó como { $copy }.
save-retired = No se puede reproducir una partida guardada. Se conservó como { $copy } y su nivel empieza de cero.
save-invalid-level = No se puede abrir { $file }: { $cause }.
cause-unreadable = no se puede leer { $file } ({ $cause })
cause-newer = { $file } es de una versión más reciente de Blastbox

backup = Copia de seguridad
backup-help = La copia guarda todo tu progreso y tus niveles. Al importarla, se conserva la mejor puntuación en cada caso.
backup-export = Exportar archivo
backup-import = Importar archivo
backup-copy = Copiar
backup-copied = La copia está en el portapapeles. En el otro dispositivo, copia ese texto y toca Pegar en esta pantalla.
backup-exporting = Creando la copia de seguridad.
backup-exported = Copia exportada
backup-exported-to = La copia está en { $place }.
backup-not-exported = No se exportó
backup-choose-file = Elige el archivo de la copia.
backup-no-file = No elegiste ningún archivo. También puedes copiar su texto y tocar Pegar.
backup-imported = Copia importada
backup-merged = La copia se añadió a lo que ya tenías.
backup-nothing-new = Ya tienes todo lo que hay en esta copia.
backup-results = Mejores resultados
backup-own-levels = Niveles nuevos
backup-dailies = Retos diarios
backup-dailies-added = Añadidos
backup-not-imported = No se importó
backup-refused = { $reason } No se cambió nada.
backup-import-interrupted = La importación se detuvo: { $cause }. No se perdió nada y puedes volver a importar.
backup-not-a-backup = Esto no es una copia de seguridad de Blastbox.
backup-damaged = La copia está dañada o incompleta.
backup-newer = La copia es de una versión más reciente de Blastbox.
backup-too-large = La copia es demasiado grande: el máximo es de { $megabytes } MB y { $levels ->
        [one] { $levels } nivel propio
       *[other] { $levels } niveles propios
    } por juego.

scene-not-opened = No se puede abrir la escena { $file }: { $cause }.
scene-undrawable-node = El juego no puede mostrar el nodo «{ $name }», de tipo { $kind }. Solo dibuja rectángulos.
scene-picture-without-rectangle = El nodo «{ $name }» tiene una imagen, pero no es un rectángulo.
scene-missing-picture = El nodo «{ $name }» usa la imagen «{ $picture }», que no es un sprite ni un PNG de data.
