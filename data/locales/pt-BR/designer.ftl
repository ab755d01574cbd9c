board = Tabuleiro
designer-enter-board = Pressione Enter para entrar no tabuleiro
designer-on-board = Enter pinta, e Esc sai do tabuleiro
brush-empty = Vazio
clear = Limpar
mirror = Espelhar
test = Testar
layer = Camada { $number }
layer-up = Camada acima
layer-down = Camada abaixo
zoom = Zoom
more-brushes = Mais peças
size = Tamanho
size-width = Largura
size-height = Altura
size-layers = Camadas
size-chambers = Tabuleiros
size-hammers = Martelos
size-descent = Erros
size-pearl = Quedas por pérola
size-tall = Tabuleiro alto
arcade-numbers-help = O teto desce a cada tantos erros, e uma pérola se forma a cada tantas bolhas derrubadas; com 0, nunca.
tall-help = Ao desligar “Tabuleiro alto”, só ficam as { $count } linhas de cima.
variant-name =
    { $variant ->
        [arcade] Arcade
       *[puzzle] Enigma
    }
variant-help =
    { $variant ->
        [arcade] Uma fase arcade tem tiros limitados e não tem relógio.
       *[puzzle] Um enigma não tem relógio, e é preciso limpar o tabuleiro todo.
    }
size-less = { $name }: menos
size-more = { $name }: mais

load = Carregar
save = Salvar
save-as = Salvar como
rename = Renomear
level-name-help = O nome que a fase terá em Minhas fases.
level-needs-name = A fase precisa de um nome.
spare-level-name = Minha fase { $number }
saved = Fase salva
saved-help = “{ $name }” está em Minhas fases.
keep-designing = Continuar editando
not-saved = Fase não salva
level-not-saved = Não é possível salvar a fase: { $cause }.
delete = Excluir
delete-question = Excluir?
delete-help = “{ $name }” sairá de Minhas fases. Você pode recuperá-la em Anteriores, na mesma lista.
delete-keeps-draft = Suas alterações não salvas ficam aqui como rascunho.
keep-it = Manter
not-deleted = Fase não excluída
level-not-deleted = Não é possível excluir a fase: { $cause }.
unsaved-draft = Rascunho não salvo
unsaved-draft-help = Seu último rascunho tem alterações não salvas.
discard-draft = Descartar

verdict-trying = O bot está testando…
verdict-wins = Dá para vencer em { $moves }. Um bot casual vence { $wins } de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
verdict-fewest = Dá para vencer, com no mínimo { $moves }.
verdict-scores = O bot faz { $score }.
verdict-no-score = Não dá para pontuar aqui.
verdict-impossible = O bot tentou de tudo, e não há como vencer.
verdict-unknown = O bot não achou um jeito de vencer.

fault-unknown-piece = Uma casa marcada tem algo que não existe neste jogo. Pinte por cima.
fault-nothing-to-clear =
    { $game ->
        [bubbles] Pinte algumas bolhas para estourar. O aço não conta.
        [ten] Pinte alguns números.
       *[blast] Pinte algo para eliminar, como uma caixa, ou defina um objetivo em Regras.
    }
fault-no-move = Não há primeira jogada. Ponha dois cubos lado a lado ou adicione um foguete.
fault-mixed-deal = Ou todos os números são sorteados, ou nenhum. Pinte por cima das casas marcadas.
fault-floating = Uma bolha marcada está flutuando. Ligue-a ao teto ou apague-a.
fault-not-one-rosie = A sala precisa ter uma única Rosie.
fault-not-one-goal = A sala precisa ter uma única chegada.
fault-split-block = O bloco marcado está em pedaços. Junte-os ou pinte um deles de novo.
fault-unsupported = O que está marcado cairia. Ponha algo embaixo.
fault-would-join = Os blocos marcados se juntariam na hora. Afaste-os.
fault-split-box = Falta parte de uma caixa de cálices. Pinte por cima das casas marcadas.
fault-not-in-ruleset = As regras clássicas não têm TNT nem prismas. Escolha outras em Regras.
fault-not-in-tens = A soma de todos os números de um enigma deve ser 10, 20, 30 e assim por diante.
fault-needs-adventure = Só as regras de Aventura têm tudo isso. Escolha-as em Regras.
fault-needs-arcade = Os amigos precisam das regras de Arcade.
fault-no-key = Um portão precisa de uma chave no mesmo tabuleiro ou em um dosador.
fault-open-space = Uma casa vazia precisa de uma peça fixa acima dela, como um portão.
fault-not-one-boss = No tabuleiro só cabe um chefão, inteiro. Pinte por cima das casas marcadas.
fault-misplaced-spout = Um dosador não tem casa embaixo. Mude a quantidade dele para 0.
fault-in-chamber = O tabuleiro { $number } não está pronto. Vá até ele para ver por quê.
fault-on-layer = { $fault } Fica na camada { $number }.
fault-other = Ainda não está pronta: { $cause }.
