reader-board = Tabuleiro. Linhas: { $rows }. Colunas: { $columns }.
reader-place = linha { $row }, coluna { $column }
reader-value = { $name }: { $value }
reader-hinted = sugestão
reader-hint-at = Dica: { $places }.
reader-undone = Jogada desfeita.
reader-moves-left = Jogadas restantes: { $count }.
reader-scroll-up = Rolar para cima
reader-scroll-down = Rolar para baixo

reader-blast-how = Escolha um cubo que esteja em um grupo, ou um especial.
reader-blast-group = grupo de { $count }
reader-blast-makes-rocket = cria um foguete
reader-blast-makes-tnt = cria TNT
reader-blast-makes-prism = cria um prisma
reader-blast-combo = ao lado de outro especial
reader-blast-blasted = Você eliminou: { $cubes }.
reader-blast-set-off = Você ativou: { $pieces }.
reader-blast-made = Nova peça: { $piece }, { $place }.
reader-blast-cleared = Para os objetivos: { $goals }.
reader-blast-spread = A gosma se espalhou.
reader-blast-hits-left = golpes necessários: { $count }
reader-blast-marked = na mira do chefão
reader-blast-spout = sob um dosador: { $piece }, mais { $count } por vir
reader-blast-hammers = Martelos: { $count }.
reader-blast-hammered = Rosie deu uma martelada.
reader-blast-new-hammer = Você ganhou um martelo.
reader-blast-no-hit = Um martelo não faria nada aí.
reader-blast-firework = Os fogos de artifício estouraram.
reader-blast-unlocked = Os portões estão abertos.
reader-blast-carried = As esteiras andaram.
reader-blast-poured = De um dosador: { $piece }.
reader-blast-aims = O chefão mira em { $place }.
reader-blast-thrown = O chefão atirou: { $piece }, { $place }.
reader-blast-goals = Ainda por coletar: { $goals }.
reader-blast-refused = Não dá para eliminar nada aí.

reader-rows-how = Escolha um cubo e depois um vizinho para trocar com ele.
reader-rows-picked = Escolhido. Agora escolha um vizinho.
reader-rows-swapped = Trocados.
reader-rows-completed = Linha { $row } completa: { $points }.
reader-rows-refused = Não dá para trocar esses dois.

reader-ten-how = Escolha um canto do retângulo e depois o canto oposto.
reader-ten-corner = Canto marcado. Agora escolha o oposto.
reader-ten-removed = Dez! Você eliminou: { $numbers }.
reader-ten-refused = Esse retângulo soma { $sum }.

reader-bubbles-loaded = No canhão: { $colour }. A seguir: { $next }.
reader-bubbles-shot = Estouradas: { $popped }. Derrubadas: { $dropped }.
reader-bubbles-left = Bolhas restantes: { $count }.

reader-rosie-height = altura { $height }
