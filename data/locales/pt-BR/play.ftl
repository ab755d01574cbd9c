daily-title = Desafio diário, { $date }
hard-title = { $level } • Difícil
mark-unaided = Sem ajuda
next-star-gauge = +1 estrela
test-play = Partida de teste
thinking = Pensando…
gauge-moves = Jogadas
gauge-goals = Objetivos
gauge-time = Tempo
pause = Pausa
undo = Desfazer
redo = Refazer
hint = Dica
restart = Reiniciar
game-not-opened = Não é possível abrir esta partida: { $cause }.

ready = Tudo pronto?
ready-help = O tempo só corre quando você começar.
ready-help-first =
    { $rule }
    O tempo só corre quando você começar.
start = Começar
paused = Jogo pausado
resume = Retomar
main-screen = Tela principal
back-to-designer = Voltar ao editor
restart-question = Reiniciar?
restart-help = Você perderá as jogadas feitas até aqui.
keep-playing = Continuar jogando
no-hint = Sem dica
no-hint-help = Não achamos um jeito de vencer a partir daqui.
no-hint-offer = Não achamos um jeito de vencer a partir daqui. Voltar à última posição com solução conhecida?
way-back-is-help = Voltar conta como ajuda.
undo-moves = Desfazer { $moves }
keep-trying = Continuar tentando
help-question = Usar ajuda?
help-costs = Uma tentativa com ajuda vale no máximo duas estrelas, e sua pontuação fica à parte. Mesmo assim, ela libera a próxima fase.
help-accept = Usar ajuda
skip-question = Pular?
skip-help = Sua partida será perdida. A próxima fase é liberada, e você pode voltar a esta depois.
skip-later =
    { $count ->
        [one] Você poderá pular esta fase após mais uma derrota ou reinício.
       *[other] Você poderá pular esta fase após mais { $count } derrotas ou reinícios.
    }

new-best = Novo recorde!
new-star = Nova estrela!
tap-to-continue = Toque para continuar
perfect = Perfeito! Não existe solução mais curta.
out-of-moves = Sem jogadas
you-scored = Você conseguiu { $score }.
you-scored-below = Você conseguiu { $score }. { $name }: { $mark }.
round-rating = Isso dá { $share }% da pontuação do computador ({ $solver }).
last-rounds = Suas últimas rodadas, em % dos pontos do computador
next-level = Próxima fase
play-again = Jogar de novo
try-again = De novo
show-me = Mostrar
skip = Pular
skip-level = Pular esta fase
back-to-game = Voltar ao meu jogo
solver-searching-win = O computador está procurando como vencer neste mesmo tabuleiro.
solver-no-win = O computador não achou como vencer neste tabuleiro.
solver-searching = O computador está buscando uma pontuação alta neste tabuleiro.
solver-no-score = Não dá para pontuar neste tabuleiro.

the-end = Fim
pack-ending = Você concluiu “{ $pack }”! Jogue qualquer fase de novo para ganhar mais estrelas.
pack-ending-endless = Você concluiu “{ $pack }”! Agora vêm as fases sem fim: sempre novas, e as mesmas para todo mundo.
levels-won = Fases vencidas
hooray = Oba!

replay = Replay
replay-shared = Jogo compartilhado
replay-of-solver = Jogo do computador
replay-solver-won = É assim que o computador vence.
replay-won = A partida que você viu terminou em vitória.
replay-lost = A partida que você viu terminou em derrota.
replay-ended = A partida que você viu termina aqui.
hold = Pausar
go-on = Continuar
step = Um passo
try-it = Tentar
try-this-board = Jogar este tabuleiro
watch-again = Ver de novo
