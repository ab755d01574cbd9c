blast = Blast
blast-keys = Flechas y Enter para jugar, M toma un martillo

blast-rule-tap = Toca dos o más cubos iguales. Cumple todos los objetivos para ganar.
blast-rule-rocket = Cuatro o más crean un cohete. Tócalo para despejar una fila o una columna.
blast-rule-combo = Los especiales brillan si están juntos. Toca uno y la explosión será mucho mayor.
blast-rule-box = Una caja pierde una capa si combinas a su lado o con una explosión.
blast-rule-stone = Las piedras solo se rompen con explosiones.
blast-rule-vase = Los jarrones caen y se rompen con dos golpes.
blast-rule-tnt = En algunos niveles, un grupo grande crea TNT, que despeja un área de 5 por 5.
blast-rule-prism = En algunos, nueve o más crean un prisma, que elimina todos los cubos de su color.
blast-rule-prism-combo = Un prisma convierte los cubos de su color en el especial que tiene al lado.
blast-rule-balloon = Combina junto a un globo. Si lleva un símbolo, necesita ese color.
blast-rule-duck = Lleva cada pato hasta el fondo de su columna.
blast-rule-ice = El hielo atrapa un cubo. Combina a su lado para liberarlo.
blast-rule-grass = Combina sobre el césped para cortarlo. Si es espeso, hazlo dos veces.
blast-rule-slime = La baba se come un cubo tras cada jugada en la que no la golpees.
blast-rule-hive = Cada combinación junto a una colmena da un frasco de miel.
blast-rule-chalice = Un golpe abre la caja de cálices. Los siguientes sacan sus diez cálices.
blast-rule-key = Cualquier golpe recoge una llave. La última abre todas las puertas.
blast-rule-firework = Combina su color junto a los fuegos artificiales. El tercer golpe los enciende.
blast-rule-boss = Un jefe pierde un punto por cada cubo que combines a su lado.
blast-rule-mark = El jefe apunta a los cubos marcados. Elimínalos antes para esquivar el tiro.
blast-rule-belt = Tras cada jugada, la cinta desplaza una casilla lo que lleva encima.
blast-rule-spout = Un dispensador mezcla sus piezas con los cubos nuevos de su columna.
blast-rule-chambers = Supera un tablero para pasar al siguiente. Tus especiales van contigo.
blast-rule-hammer = Elimina cubos y gana un martillo. Golpea una casilla sin gastar jugada.
blast-tip-box = ¡Toca cubos iguales junto a una caja para romperla!
blast-tip-stone = ¡Usa tus especiales para volar las piedras!
blast-tip-vase = ¡Los jarrones caen y se rompen con dos golpes!
blast-tip-combo = ¡Toca especiales juntos y logra un gran combo!
blast-tip-prism-combo = ¡El prisma convierte su color en el especial vecino!
blast-tip-rocket = ¡Toca un cohete para despejar toda su línea!
blast-tip-badge = ¡Cuatro cubos o más crean un cohete!
blast-tip-tnt-badge = ¡Un grupo así de grande crea TNT!
blast-tip-prism-badge = ¡Nueve cubos o más crean un prisma!
blast-tip-tnt = ¡Toca el TNT para volar todo a su alrededor!
blast-tip-prism = ¡Toca un prisma para eliminar todo su color!
blast-tip-layers = ¡Las cajas con correas necesitan más de un golpe!
blast-tip-balloon = ¡Combina junto a un globo para reventarlo!
blast-tip-coloured-balloon = ¡Este globo solo revienta con su color!
blast-tip-duck = ¡Abre camino y lleva el pato hasta abajo!
blast-tip-ice = ¡Combina junto al hielo para liberar el cubo!
blast-tip-grass = ¡Combina sobre el césped para cortarlo!
blast-tip-slime = ¡Golpea la baba o se extenderá!
blast-tip-hive = ¡Combina junto a una colmena para recoger miel!
blast-tip-chalice = ¡Abre la caja y golpéala para sacar cálices!
blast-tip-colour = ¡Reúne los cubos que indica el objetivo!
blast-tip-key = ¡Combina junto a una llave para recogerla!
blast-tip-gate = ¡Reúne todas las llaves para abrir las puertas!
blast-tip-firework = ¡Combina su color junto a los fuegos tres veces!
blast-tip-boss = ¡Combina junto al jefe para debilitarlo!
blast-tip-mark = ¡Quita los cubos marcados o el jefe les dará!
blast-tip-belt = ¡La cinta avanza tras cada jugada!
blast-tip-spout = ¡Quita cubos bajo el dispensador y soltará piezas!
blast-tip-chambers = ¡Hay otro tablero y tus especiales van contigo!
blast-tip-hammer = ¡El martillo golpea gratis la casilla que elijas!
blast-hint = ¡Prueba a tocar aquí!
blast-hint-hammer = ¡Prueba el martillo aquí!
blast-hammer = Martillo
blast-hammer-away = Guardar el martillo
blast-hammer-aim = ¡Elige qué casilla golpear!
blast-hammer-last = ¡No quedan jugadas, pero sí un martillo!
blast-give-up = Rendirse
blast-chamber = Tablero { $number }/{ $count }
blast-won = Nivel superado
blast-stamp = ¡Conseguido!
blast-stamp-last-move = ¡Por los pelos!
blast-stamp-boss = ¡Victoria!
blast-encore = ¡Bonus! Toca para omitir
blast-stuck = Sin salida
blast-stuck-reason = No hay dos cubos juntos ni queda ningún especial.
blast-shuffling = Sin grupos: ¡a mezclar!

blast-left = Por conseguir: { $what }
blast-left-two = ¡Faltaron { $first } y { $second }!
blast-left-more = ¡Faltaron { $first }, { $second } y { $count } más!
blast-boxes =
    { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    }
blast-stones =
    { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }
blast-vases =
    { $count ->
        [one] { $count } jarrón
       *[other] { $count } jarrones
    }
blast-balloons =
    { $count ->
        [one] { $count } globo
       *[other] { $count } globos
    }
blast-ducks =
    { $count ->
        [one] { $count } pato
       *[other] { $count } patos
    }
blast-ice =
    { $count ->
        [one] { $count } bloque de hielo
       *[other] { $count } bloques de hielo
    }
blast-grass =
    { $count ->
        [one] { $count } casilla de césped
       *[other] { $count } casillas de césped
    }
blast-slime =
    { $count ->
        [one] { $count } mancha de baba
       *[other] { $count } manchas de baba
    }
blast-honey =
    { $count ->
        [one] { $count } frasco de miel
       *[other] { $count } frascos de miel
    }
blast-chalices =
    { $count ->
        [one] { $count } cáliz
       *[other] { $count } cálices
    }
blast-gate-keys =
    { $count ->
        [one] { $count } llave
       *[other] { $count } llaves
    }
blast-fireworks =
    { $count ->
        [one] { $count } fuego artificial
       *[other] { $count } fuegos artificiales
    }
blast-boss-points =
    { $count ->
        [one] { $count } punto del jefe
       *[other] { $count } puntos del jefe
    }
blast-red-cubes =
    { $count ->
        [one] { $count } cubo rojo
       *[other] { $count } cubos rojos
    }
blast-green-cubes =
    { $count ->
        [one] { $count } cubo verde
       *[other] { $count } cubos verdes
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } cubo azul
       *[other] { $count } cubos azules
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } cubo amarillo
       *[other] { $count } cubos amarillos
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } cubo morado
       *[other] { $count } cubos morados
    }

blast-brush-any-cube = Cubo al azar
blast-brush-red-cube = Cubo rojo
blast-brush-green-cube = Cubo verde
blast-brush-blue-cube = Cubo azul
blast-brush-yellow-cube = Cubo amarillo
blast-brush-row-rocket = Cohete horizontal
blast-brush-column-rocket = Cohete vertical
blast-brush-box = Caja
blast-brush-stone = Piedra
blast-brush-vase = Jarrón
blast-brush-cracked-vase = Jarrón agrietado
blast-brush-purple-cube = Cubo morado
blast-brush-tnt = TNT
blast-brush-red-prism = Prisma rojo
blast-brush-green-prism = Prisma verde
blast-brush-blue-prism = Prisma azul
blast-brush-yellow-prism = Prisma amarillo
blast-brush-purple-prism = Prisma morado
blast-brush-red-balloon = Globo rojo
blast-brush-green-balloon = Globo verde
blast-brush-blue-balloon = Globo azul
blast-brush-yellow-balloon = Globo amarillo
blast-brush-purple-balloon = Globo morado
blast-brush-balloon = Globo
blast-brush-double-box = Caja de dos capas
blast-brush-triple-box = Caja de tres capas
blast-brush-duck = Pato
blast-brush-slime = Baba
blast-brush-hive = Colmena
blast-brush-chalice-box = Caja de cálices
blast-brush-ice = Hielo
blast-brush-grass = Césped
blast-brush-thick-grass = Césped espeso
blast-brush-gap = Sin casilla
blast-brush-key = Llave
blast-brush-gate = Puerta
blast-brush-red-firework = Fuego artificial rojo
blast-brush-green-firework = Fuego artificial verde
blast-brush-blue-firework = Fuego artificial azul
blast-brush-yellow-firework = Fuego artificial amarillo
blast-brush-purple-firework = Fuego artificial morado
blast-brush-boss = Jefe
blast-brush-belt-left = Cinta a la izquierda
blast-brush-belt-right = Cinta a la derecha
blast-brush-spout = Dispensador
blast-brush-empty-cell = Casilla vacía

rules = Reglas
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Mixto
        [journey] Viaje
        [adventure] Aventura
       *[classic] Clásico
    }
ruleset-help =
    { $ruleset ->
        [tnt] Cinco cubos crean TNT.
        [mixed] Cuatro cubos crean un cohete; seis, TNT.
        [journey] Cuatro crean un cohete; siete, TNT; nueve, un prisma.
        [adventure] Como Viaje, con martillos, puertas, cintas y jefes.
       *[classic] Cuatro cubos crean un cohete.
    }
colours-help = Marca los colores que aparecen y elige cuántos cubos de cada uno hay que reunir.
honey = Miel
boss-settings = Ajustar el jefe
boss-look = Quién es
boss-points = Puntos
boss-throws = Qué lanza
boss-count = Piezas por tiro
boss-every = Jugadas entre tiros
spout-settings = Ajustar los dispensadores
spout-column = Columna
spout-piece = Qué suelta
spout-count = Cantidad
spout-every = Una pieza de cada
