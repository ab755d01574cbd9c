bubbles = Bolhas
bubbles-keys = Esquerda e direita miram, cima e baixo ajustam a mira, Enter atira, S troca, P carrega a pérola

bubbles-rule-aim = Arraste para mirar e solte para atirar. Volte ao canhão para cancelar.
bubbles-rule-pop = Três da mesma cor estouram, e o que estava pendurado nelas cai.
bubbles-rule-friend = Para soltar um amigo, estoure uma bolha vizinha ou derrube-o.
bubbles-rule-climb = Em um tabuleiro alto, chegue à linha do topo.
bubbles-rule-pearl = Bolhas derrubadas formam uma pérola. Toque nela, e ela estoura tudo em volta de onde parar.
bubbles-rule-steel = O aço nunca estoura. Ignore-o ou derrube-o.
bubbles-rule-specials = O raio estoura a linha dele, e a bomba, as bolhas vizinhas.
bubbles-rule-star = A estrela estoura todas as bolhas da cor do seu tiro.
bubbles-rule-line = Se uma bolha ficar abaixo da linha, você perde.
bubbles-rule-arcade = O Clássico premia a rapidez. No Arcade, os tiros acabam e os erros fazem o teto descer.
bubbles-too-close = Perto demais!
bubbles-hint-swap-and-pop = Troque primeiro e atire aqui!
bubbles-hint-pop = Tente atirar aqui!
bubbles-hint-swap-and-build = Nada para estourar. Troque e forme um grupo aqui.
bubbles-hint-build = Nada para estourar. Forme um grupo aqui.
bubbles-hint-pearl = Tente a pérola aqui!
bubbles-tip-aim = Arraste para mirar, solte para atirar. Junte três!
bubbles-tip-friend = Estoure o que prende os amigos. Solte todos!
bubbles-tip-climb = Suba! Estoure qualquer bolha da linha do topo.
bubbles-tip-pots = Derrube bolhas nos potes e forme uma pérola!
bubbles-tip-pearl = Toque na pérola para carregar. É um estouro!
bubbles-tip-steel = O aço nunca estoura. Ignore-o ou derrube-o!
bubbles-tip-lightning = Acerte ao lado do raio para estourar a linha dele!
bubbles-tip-bomb = Acerte ao lado da bomba e estoure tudo em volta!
bubbles-tip-star = A estrela estoura todas as bolhas da sua cor!
bubbles-tip-shots = Os tiros acabam. O que cai vale o triplo!
bubbles-tip-descent = Tiros que não estouram nada fazem o teto descer!
bubbles-shots = Tiros
bubbles-misses = Teto em
bubbles-gauge-bubbles = Faltam
bubbles-gauge-friends = Amigos
bubbles-gauge-rows = Faltam linhas
bubbles-pearl = Pérola
bubbles-friends =
    { $count ->
        [one] { $count } amigo
       *[other] { $count } amigos
    }
bubbles-friends-left =
    { $count ->
        [one] { $count } amigo ainda está preso!
       *[other] { $count } amigos ainda estão presos!
    }
bubbles-rows-left =
    { $count ->
        [one] A { $count } linha do topo!
       *[other] A { $count } linhas do topo!
    }
bubbles-rescued = Resgatados
bubbles-rescued-reason = Todos os amigos estão livres!
bubbles-climbed = No topo
bubbles-climbed-reason = Você abriu caminho!
bubbles-out-of-shots = Sem tiros
bubbles-out-of-shots-reason =
    { $count ->
        [one] Sobrou { $count } bolha!
       *[other] Sobraram { $count } bolhas!
    }
bubbles-lost = Baixo demais
bubbles-lost-reason = Uma bolha ficou abaixo da linha.
bubbles-won = Tudo limpo
bubbles-won-reason = O teto está limpo!
bubbles-won-steel-reason = Só sobrou aço!
bubbles-best-combo = Melhor tiro
bubbles-lucky-colour = Cor da sorte
bubbles-best-chain = Melhor cadeia
bubbles-best-streak = Melhor sequência
bubbles-accuracy = Precisão
bubbles-winning-score = Se vencer já
bubbles-swap = Trocar

bubbles-brush-steel = Aço: nunca estoura
bubbles-brush-lightning = Raio: estoura a linha
bubbles-brush-star = Estrela: estoura a cor do tiro
bubbles-brush-bomb = Bomba: estoura as vizinhas
bubbles-brush-friend = Amigo: solte todos para vencer
