play = Jogar
open-code = Abrir código
daily-puzzles = Desafios diários, { $date }
daily-of-game = Desafio diário: { $game }
no-streak = Ainda sem sequência
daily-unfinished = Você não terminou o desafio de outro dia. Ele ainda vale para aquela data.
daily-finish = Terminar
daily-start = Começar o de hoje
next-up = { $verb }: { $game }, { $level }
no-such-level = A fase { $number } não existe.

level-title = Fase { $number }
finished = Concluído
all-levels-won = Você venceu todas as fases! Escolha uma para jogar de novo.
continue = Continuar
continue-level = Continuar: { $level }
continue-shared = Jogo compartilhado
start-level = Começar: { $level }
still-playing = Partida em andamento
still-playing-help = Se começar outra fase, você perderá suas jogadas em “{ $level }”.
notes = Notas
notes-counted = Notas sobre esta pasta: { $count }
how-to-play = Como jogar
help-keys = Teclas: { $keys }.
help-shared-keys = Z desfaz, Y refaz, H dá uma dica, R reinicia, Esc pausa.
got-it = Entendi

classic = Clássico
in-pack = { $pack }: { $what }
map = Mapa
hard = Difícil
hard-level = Fase difícil!
side-path-locked = Este desvio abre depois de vencer: { $level }
endless = Sem fim
level-being-made = Preparando a fase.

levels = Fases
locked = Bloqueada
play-level = Jogar: { $level }
level-details = { $moves } • { $name }
fewest-moves = Mínimo: { $count }
my-levels = Minhas fases
my-level = Minha fase
my-levels-empty = As fases que você criar aparecem aqui.
untitled = Sem título
edit-level = Editar: { $level }
new-level = Nova fase
continue-draft = Continuar rascunho
earlier = Anteriores
earlier-levels = Fases anteriores
earlier-help = Fases que você substituiu ou excluiu. Restaurar uma delas não substitui nada.
level-replaced = Substituída
level-deleted = Excluída
earlier-dated = { $fate } em { $date }
restore = Restaurar
restore-level = Restaurar: { $level }
level-restored = A fase está de volta.

download-no-server = Para ter mais fases, digite o endereço de um servidor de fases em Ajustes.
download-looking = Procurando mais fases…
download-progress =
    { $count ->
        [one] Baixando mais { $count } fase…
       *[other] Baixando mais { $count } fases…
    }
download-no-index = Não foi possível procurar novas fases: { $cause }.
download-bad-line = A linha { $number } do índice do servidor não é permitida e foi ignorada: { $line }
download-failed = O download falhou ({ $level }: { $cause }). Haverá nova tentativa mais tarde.
download-failures = Fases que falharam: { $count }.

download-impossible = este aparelho não faz downloads
download-too-large = o arquivo é grande demais
download-web-page = o servidor enviou uma página da web
download-not-playable = não é uma fase jogável
download-unmeasured = a resposta pode ter vindo incompleta
download-index-too-long =
    { $count ->
        [one] o índice tem mais de { $count } fase
       *[other] o índice tem mais de { $count } fases
    }
download-index-cut = o índice está incompleto
download-not-an-index = o servidor não tem um índice de fases

settings = Ajustes
language = Idioma
language-of-device = Igual ao do aparelho
settings-sound = Som
settings-music = Música
settings-vibration = Vibração
settings-motion = Menos animações
level-server = Servidor de fases
level-server-help = O endereço na web de uma pasta de fases. Deixe em branco para não usar nenhum.
level-server-refused = Endereço inválido: ele deve ser o de uma pasta e começar com http:// ou https://
offline-ready = O jogo está guardado neste navegador e funciona offline.
offline-not-ready = O jogo ainda não funciona offline.
key-shift = Shift
key-system = Teclado
key-space = Espaço
key-erase = Apagar

share = Compartilhar
share-help = Com um código, seus amigos podem jogar a mesma fase ou assistir à sua partida.
share-this-level = Esta fase
share-this-game = Esta partida
share-last-game = Minha última partida
copying = Copiando…
copied = Copiado
not-copied = Não copiado
share-link-copied = O link está na área de transferência. Cole-o em qualquer mensagem.
share-code-copied = O código está na área de transferência. Quem receber só precisa copiá-lo e tocar em Abrir código.
shared-level = Fase compartilhada
level-adopted = “{ $name }” já está entre as suas fases de { $game }.
code-not-opened = Não deu para abrir
code-not-a-code = Este não é um código do Blastbox: ele deve começar com “BB1-”.
code-newer = O código é de uma versão mais recente do Blastbox.
code-too-large = O código é grande demais: o máximo é de 16.000 caracteres e 5.000 jogadas.
code-damaged = O código está danificado ou incompleto. Peça-o de novo.
code-unplayable = Não é possível jogar o conteúdo do código: { $cause }.
