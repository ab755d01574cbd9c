save-unreadable = Não é possível ler { $file } ({ $cause }). O arquivo fica como está, e o que você ganhar até lá será somado a ele depois.
save-unwritable = Não é possível salvar seu progresso ({ $cause }). O jogo continua e tentará salvar de novo.
save-newer = { $file } é de uma versão mais recente do Blastbox. O arquivo fica como está.
save-damaged-with-copy = Um arquivo de progresso danificado foi guardado como { $copy }, e o último em bom estado está em uso.
save-damaged = Um arquivo de progresso danificado foi guardado como { $copy }. Essa parte recomeça do zero.
save-restored = { $file } tinha sumido e foi restaurado da cópia reserva.
save-displaced = Um arquivo de progresso anterior, que não pôde ser lido na época, foi guardado como { $copy }.
save-retired = Não é possível reproduzir uma partida salva. Ela foi guardada como { $copy }, e a fase recomeça do zero.
save-invalid-level = Não é possível abrir { $file }: { $cause }.
cause-unreadable = não é possível ler { $file } ({ $cause })
cause-newer = { $file } é de uma versão mais recente do Blastbox

backup = Backup
backup-help = O backup guarda todo o seu progresso e as suas fases. Ao importar, fica sempre a melhor de cada pontuação.
backup-export = Exportar arquivo
backup-import = Importar arquivo
backup-copy = Copiar
backup-copied = O backup está na área de transferência. No outro aparelho, copie-o e toque em Colar nesta tela.
backup-exporting = Gravando o backup.
backup-exported = Exportado
backup-exported-to = O backup está em { $place }.
backup-not-exported = Não exportado
backup-choose-file = Escolha o arquivo do backup.
backup-no-file = Nenhum arquivo foi escolhido. Você também pode copiar o texto do arquivo e tocar em Colar.
backup-imported = Importado
backup-merged = O backup foi somado ao que você já tinha.
backup-nothing-new = Você já tem tudo o que há neste backup.
backup-results = Resultados melhores
backup-own-levels = Novas fases
backup-dailies = Desafios diários
backup-dailies-added = Adicionados
backup-not-imported = Não importado
backup-refused = { $reason } Nada foi alterado.
backup-import-interrupted = A importação parou: { $cause }. Nada se perdeu, e você pode importar de novo.
backup-not-a-backup = Isto não é um backup do Blastbox.
backup-damaged = O backup está danificado ou incompleto.
backup-newer = O backup é de uma versão mais recente do Blastbox.
backup-too-large = O backup é grande demais: o máximo é de { $megabytes } MB e { $levels ->
        [one] { $levels } fase própria
       *[other] { $levels } fases próprias
    } por jogo.

scene-not-opened = Não é possível abrir a cena { $file }: { $cause }.
scene-undrawable-node = O jogo não pode mostrar o nó “{ $name }”, do tipo { $kind }. Ele só desenha retângulos.
scene-picture-without-rectangle = O nó “{ $name }” tem uma imagem, mas não é um retângulo.
scene-missing-picture = O nó “{ $name }” usa a imagem “{ $picture }”, que não é um sprite nem um PNG em data.
