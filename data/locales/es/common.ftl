ok = Aceptar
cancel = Cancelar
done = Listo
close = Cerrar
back = Atrás
home = Inicio
on = Sí
off = No
paste = Pegar
dismiss = Cerrar aviso
one-moment = Un momento
red = Rojo
green = Verde
blue = Azul
yellow = Amarillo

moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
moves-to-spare =
    { $count ->
        [one] { $count } jugada de sobra
       *[other] { $count } jugadas de sobra
    }
shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
per-cent = { $share }{"\u00A0"}%
no-value = –
day-and-month =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

score = Puntos
best = Récord
best-assisted = Con ayuda
fewest = Mínimo
streak = Racha
no-score = Aún sin puntuación
new-board = Tablero nuevo: sin puntuación
skipped = Omitido
assisted-score = Con ayuda: { $score }
score-assisted = { $score } (con ayuda)
best-score = Récord: { $score }
best-scores = Récord: { $score } • con ayuda: { $assisted }
score-unaided = { $score }, sin ayuda

stars = Estrellas
stars-of-three = { $count } de 3 estrellas
two-stars = Dos estrellas
three-stars = Tres estrellas
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }
