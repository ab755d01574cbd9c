ok = OK
cancel = Cancelar
done = Pronto
close = Fechar
back = Voltar
home = Início
on = Sim
off = Não
paste = Colar
dismiss = Dispensar
one-moment = Um momento
red = Vermelho
green = Verde
blue = Azul
yellow = Amarelo

moves =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
moves-to-spare =
    { $count ->
        [one] { $count } jogada de sobra
       *[other] { $count } jogadas de sobra
    }
shots =
    { $count ->
        [one] { $count } tiro
       *[other] { $count } tiros
    }
points =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
per-cent = { $share }%
no-value = –
day-and-month =
    { $day } de { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }

score = Pontos
best = Recorde
best-assisted = Com ajuda
fewest = Mínimo
streak = Sequência
no-score = Ainda sem pontos
new-board = Novo tabuleiro: sem pontos
skipped = Pulada
assisted-score = Com ajuda: { $score }
score-assisted = { $score } (com ajuda)
best-score = Recorde: { $score }
best-scores = Recorde: { $score } • com ajuda: { $assisted }
score-unaided = { $score }, sem ajuda

stars = Estrelas
stars-of-three = { $count } de 3 estrelas
two-stars = Duas estrelas
three-stars = Três estrelas
next-star = { $name }: { $mark }
part-of-whole = { $part } / { $whole }
