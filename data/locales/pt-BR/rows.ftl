rows = Linhas de Cor
rows-keys = Enter escolhe um cubo, e uma seta o troca de lugar

rows-rule-swap = Deslize para trocar dois cubos vizinhos. Cada troca é uma jogada.
rows-rule-row = Preencha uma linha inteira com uma só cor para pontuar.
rows-rule-points = Pontos por cubo: vermelho 100, verde 150, azul 200, amarelo 250.
rows-rule-lock = A linha completa trava, e nenhum cubo passa por ela. Comece pelas bordas!
rows-rule-end = A partida acaba quando as jogadas restantes não bastam para completar outra linha.
rows-hint = Tente trocar estes dois!
rows-tip-swap = Deslize os cubos e complete uma linha de uma só cor!
rows-tip-lock = A linha completa trava, e nenhum cubo passa por ela!
rows-all-done = Linhas completas
rows-all-done-reason = Você completou todas as linhas!
rows-finished = Mandou bem
rows-finished-reason = Não há mais linhas ao seu alcance.
rows-out-of-moves-reason = Você usou todas as suas jogadas.
rows-no-row = Sem mais linhas
rows-no-row-reason = Nenhuma cor tem cubos suficientes juntos para completar uma linha.
rows-too-few = Faltam jogadas
rows-too-few-reason =
    A linha mais fácil exige { $needed ->
        [one] { $needed } jogada
       *[other] { $needed } jogadas
    }, e { $left ->
        [one] resta { $left }
       *[other] restam { $left }
    }.

rows-brush-red = Vermelho, 100 pontos
rows-brush-green = Verde, 150 pontos
rows-brush-blue = Azul, 200 pontos
rows-brush-yellow = Amarelo, 250 pontos
