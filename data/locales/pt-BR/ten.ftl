ten = Soma Dez
ten-keys = Enter marca um canto; as setas e Enter fecham o retângulo

ten-rule-box = Arraste um retângulo em volta de números que somem dez.
ten-rule-gold = Ao somar dez, eles ficam dourados. Solte, e cada um vale um ponto.
ten-rule-red = Vermelho quer dizer que passou de dez. Errar não custa nada.
ten-rule-gaps = Nada cai, então o retângulo pode passar por cima dos espaços vazios.
ten-rule-time = Faça o máximo de pontos antes que o tempo acabe.
ten-rule-puzzle = Os enigmas não têm relógio: elimine todos os números. A ordem importa.
ten-hint = Estes somam dez!
ten-tip-box = Arraste e cerque números que somem dez!
ten-tip-puzzle = Não há relógio. Elimine todos os números!
ten-numbers-left = Números
ten-tens-left = Dezenas
ten-cleared = Tudo limpo
ten-cleared-reason = Não sobrou nenhum número!
ten-dead-end = Sem saída
ten-dead-end-reason =
    { $count ->
        [one] Sobrou { $count } número, e nenhum retângulo soma dez.
       *[other] Sobraram { $count } números, e nenhum retângulo soma dez.
    }
ten-time-up = Tempo esgotado
ten-time-up-reason = O seu tempo acabou.
ten-no-tens = Acabaram as dezenas
ten-no-tens-reason = Não há mais retângulos que somem dez.

ten-seconds = Segundos
ten-brush-dealt = Sorteio: todas as casas ou nenhuma
ten-brush-one = Um
ten-brush-two = Dois
ten-brush-three = Três
ten-brush-four = Quatro
ten-brush-five = Cinco
ten-brush-six = Seis
ten-brush-seven = Sete
ten-brush-eight = Oito
ten-brush-nine = Nove
