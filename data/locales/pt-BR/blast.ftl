blast = Blast
blast-keys = Setas e Enter para jogar, M pega um martelo

blast-rule-tap = Toque em dois ou mais cubos iguais. Cumpra todos os objetivos para vencer.
blast-rule-rocket = Quatro ou mais criam um foguete. Toque nele para limpar uma linha ou coluna.
blast-rule-combo = Especiais lado a lado brilham. Toque em um para ter uma explosão muito maior.
blast-rule-box = A caixa perde uma camada com uma combinação ao lado ou com uma explosão.
blast-rule-stone = Só explosões quebram pedras.
blast-rule-vase = Os vasos caem e quebram com dois golpes.
blast-rule-tnt = Em algumas fases, um grupo grande cria TNT, que limpa uma área de 5 por 5.
blast-rule-prism = Em algumas, nove ou mais criam um prisma, que elimina todos os cubos da cor dele.
blast-rule-prism-combo = O prisma transforma os cubos da cor dele no especial que está ao lado.
blast-rule-balloon = Combine ao lado de um balão. Se ele tiver um símbolo, precisa daquela cor.
blast-rule-duck = Leve cada pato até o fim da coluna dele.
blast-rule-ice = O gelo prende um cubo. Combine ao lado para soltá-lo.
blast-rule-grass = Combine sobre a grama para cortá-la. Na grama alta, são duas vezes.
blast-rule-slime = A gosma engole um cubo a cada jogada em que você não a acerta.
blast-rule-hive = Cada combinação ao lado de uma colmeia rende um pote de mel.
blast-rule-chalice = Um golpe abre a caixa de cálices. Os seguintes pegam os dez cálices dela.
blast-rule-key = Qualquer golpe coleta uma chave. A última abre todos os portões.
blast-rule-firework = Combine a cor dos fogos de artifício ao lado deles. O terceiro golpe os acende.
blast-rule-boss = O chefão perde um ponto para cada cubo combinado ao lado dele.
blast-rule-mark = O chefão atira nos cubos marcados. Elimine-os antes para escapar.
blast-rule-belt = Após cada jogada, a esteira move em uma casa o que está sobre ela.
blast-rule-spout = O dosador mistura as peças dele aos novos cubos da coluna.
blast-rule-chambers = Conclua um tabuleiro para ir ao próximo. Seus especiais vão junto.
blast-rule-hammer = Cubos eliminados rendem um martelo. Ele acerta uma casa sem gastar jogada.
blast-tip-box = Toque em cubos iguais junto à caixa para quebrá-la!
blast-tip-stone = Pedra só quebra com explosão: use os especiais!
blast-tip-vase = Os vasos caem e quebram com dois golpes!
blast-tip-combo = Toque em especiais lado a lado e faça um supercombo!
blast-tip-prism-combo = O prisma transforma a cor dele no especial ao lado!
blast-tip-rocket = Toque no foguete para limpar a fileira toda!
blast-tip-badge = Quatro cubos ou mais criam um foguete!
blast-tip-tnt-badge = Um grupo desse tamanho cria TNT!
blast-tip-prism-badge = Nove cubos ou mais criam um prisma!
blast-tip-tnt = Toque no TNT para explodir tudo em volta!
blast-tip-prism = Toque no prisma para eliminar toda a cor dele!
blast-tip-layers = Caixas com cintas precisam de mais de um golpe!
blast-tip-balloon = Combine ao lado de um balão para estourá-lo!
blast-tip-coloured-balloon = Este balão só estoura com a cor dele!
blast-tip-duck = Abra caminho e leve o pato até embaixo!
blast-tip-ice = Combine ao lado do gelo para soltar o cubo!
blast-tip-grass = Combine sobre a grama para cortá-la!
blast-tip-slime = Acerte a gosma, senão ela se espalha!
blast-tip-hive = Combine ao lado da colmeia para coletar mel!
blast-tip-chalice = Abra a caixa e acerte-a para pegar os cálices!
blast-tip-colour = Colete os cubos que o objetivo mostra!
blast-tip-key = Combine ao lado de uma chave para coletá-la!
blast-tip-gate = Colete todas as chaves para abrir os portões!
blast-tip-firework = Combine a cor dos fogos ao lado deles três vezes!
blast-tip-boss = Combine ao lado do chefão para enfraquecê-lo!
blast-tip-mark = Elimine os cubos marcados, ou o chefão os acerta!
blast-tip-belt = A esteira anda depois de cada jogada!
blast-tip-spout = Elimine cubos sob o dosador para soltar as peças!
blast-tip-chambers = Vem aí outro tabuleiro. Seus especiais vão junto!
blast-tip-hammer = O martelo acerta qualquer casa, de graça!
blast-hint = Tente tocar aqui!
blast-hint-hammer = Tente o martelo aqui!
blast-hammer = Martelo
blast-hammer-away = Guardar o martelo
blast-hammer-aim = Escolha uma casa para acertar!
blast-hammer-last = Acabaram as jogadas, mas resta um martelo!
blast-give-up = Desistir
blast-chamber = Tabuleiro { $number }/{ $count }
blast-won = Fase concluída
blast-stamp = Conseguiu!
blast-stamp-last-move = Por um triz!
blast-stamp-boss = Vitória!
blast-encore = Bônus! Toque para pular
blast-stuck = Sem saída
blast-stuck-reason = Não há dois cubos lado a lado nem especiais.
blast-shuffling = Sem grupos: embaralhando!

blast-left = Ainda por coletar: { $what }
blast-left-two = Faltaram { $first } e { $second }!
blast-left-more = Faltaram { $first }, { $second } e mais { $count }!
blast-boxes =
    { $count ->
        [one] { $count } caixa
       *[other] { $count } caixas
    }
blast-stones =
    { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    }
blast-vases =
    { $count ->
        [one] { $count } vaso
       *[other] { $count } vasos
    }
blast-balloons =
    { $count ->
        [one] { $count } balão
       *[other] { $count } balões
    }
blast-ducks =
    { $count ->
        [one] { $count } pato
       *[other] { $count } patos
    }
blast-ice =
    { $count ->
        [one] { $count } bloco de gelo
       *[other] { $count } blocos de gelo
    }
blast-grass =
    { $count ->
        [one] { $count } tufo de grama
       *[other] { $count } tufos de grama
    }
blast-slime =
    { $count ->
        [one] { $count } poça de gosma
       *[other] { $count } poças de gosma
    }
blast-honey =
    { $count ->
        [one] { $count } pote de mel
       *[other] { $count } potes de mel
    }
blast-chalices =
    { $count ->
        [one] { $count } cálice
       *[other] { $count } cálices
    }
blast-gate-keys =
    { $count ->
        [one] { $count } chave
       *[other] { $count } chaves
    }
blast-fireworks =
    { $count ->
        [one] { $count } fogo de artifício
       *[other] { $count } fogos de artifício
    }
blast-boss-points =
    { $count ->
        [one] { $count } ponto do chefão
       *[other] { $count } pontos do chefão
    }
blast-red-cubes =
    { $count ->
        [one] { $count } cubo vermelho
       *[other] { $count } cubos vermelhos
    }
blast-green-cubes =
    { $count ->
        [one] { $count } cubo verde
       *[other] { $count } cubos verdes
    }
blast-blue-cubes =
    { $count ->
        [one] { $count } cubo azul
       *[other] { $count } cubos azuis
    }
blast-yellow-cubes =
    { $count ->
        [one] { $count } cubo amarelo
       *[other] { $count } cubos amarelos
    }
blast-purple-cubes =
    { $count ->
        [one] { $count } cubo roxo
       *[other] { $count } cubos roxos
    }

blast-brush-any-cube = Cubo de qualquer cor
blast-brush-red-cube = Cubo vermelho
blast-brush-green-cube = Cubo verde
blast-brush-blue-cube = Cubo azul
blast-brush-yellow-cube = Cubo amarelo
blast-brush-row-rocket = Foguete horizontal
blast-brush-column-rocket = Foguete vertical
blast-brush-box = Caixa
blast-brush-stone = Pedra
blast-brush-vase = Vaso
blast-brush-cracked-vase = Vaso rachado
blast-brush-purple-cube = Cubo roxo
blast-brush-tnt = TNT
blast-brush-red-prism = Prisma vermelho
blast-brush-green-prism = Prisma verde
blast-brush-blue-prism = Prisma azul
blast-brush-yellow-prism = Prisma amarelo
blast-brush-purple-prism = Prisma roxo
blast-brush-red-balloon = Balão vermelho
blast-brush-green-balloon = Balão verde
blast-brush-blue-balloon = Balão azul
blast-brush-yellow-balloon = Balão amarelo
blast-brush-purple-balloon = Balão roxo
blast-brush-balloon = Balão
blast-brush-double-box = Caixa dupla
blast-brush-triple-box = Caixa tripla
blast-brush-duck = Pato
blast-brush-slime = Gosma
blast-brush-hive = Colmeia
blast-brush-chalice-box = Caixa de cálices
blast-brush-ice = Gelo
blast-brush-grass = Grama
blast-brush-thick-grass = Grama alta
blast-brush-gap = Sem casa
blast-brush-key = Chave
blast-brush-gate = Portão
blast-brush-red-firework = Fogos vermelhos
blast-brush-green-firework = Fogos verdes
blast-brush-blue-firework = Fogos azuis
blast-brush-yellow-firework = Fogos amarelos
blast-brush-purple-firework = Fogos roxos
blast-brush-boss = Chefão
blast-brush-belt-left = Esteira para a esquerda
blast-brush-belt-right = Esteira para a direita
blast-brush-spout = Dosador
blast-brush-empty-cell = Casa vazia

rules = Regras
ruleset-name =
    { $ruleset ->
        [tnt] TNT
        [mixed] Misto
        [journey] Jornada
        [adventure] Aventura
       *[classic] Clássico
    }
ruleset-help =
    { $ruleset ->
        [tnt] Cinco cubos criam TNT.
        [mixed] Quatro cubos criam um foguete; seis, TNT.
        [journey] Quatro criam um foguete; sete, TNT; nove, um prisma.
        [adventure] Como Jornada, com martelos, portões, esteiras e chefões.
       *[classic] Quatro cubos criam um foguete.
    }
colours-help = Marque as cores que aparecem e defina quantos cubos de cada uma é preciso coletar.
honey = Mel
boss-settings = Ajustar o chefão
boss-look = Quem é
boss-points = Pontos
boss-throws = O que atira
boss-count = Peças por tiro
boss-every = Jogadas entre tiros
spout-settings = Ajustar os dosadores
spout-column = Coluna
spout-piece = O que solta
spout-count = Quantidade
spout-every = Uma peça a cada
