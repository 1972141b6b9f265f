back = Voltar
switch-on = Sim
switch-off = Não
metrics = { $fps } FPS · passo { $tick } ms

## Options

options = Opções
options-general = Geral
options-language = Idioma
options-music = Música
options-effects = Efeitos sonoros
options-full-screen = Tela cheia
options-scale = Tamanho da interface
options-speed = Velocidade das animações
options-speed-normal = Normal
options-speed-fast = Rápida
options-speed-fastest = Máxima
options-shake = Tremor da tela
options-hints = Dicas
options-first-key = { $control }: primeira tecla
options-second-key = { $control }: segunda tecla
options-press-key = Aperte uma tecla…
options-rebind-help = Escolha uma tecla para trocá-la. Durante a espera, Esc ou um clique cancela.
options-reset-keys = Restaurar teclas
options-keys-are-default = Estas teclas não foram alteradas.
options-key-taken = { $key } era a tecla de “{ $control }”, que também mudou.
options-key-needed = { $key } é a única tecla de “{ $control }”. Troque essa primeiro.
options-set-aside = Não foi possível ler seu arquivo de opções, que foi guardado como { $file }. ({ $cause })
options-unreadable = Não foi possível ler suas opções, e as alterações não serão salvas. ({ $cause })
options-unsaved = Não foi possível salvar suas opções. ({ $cause })

## Controls

controls-menu = Teclas dos menus
control-menu-up = Cima
control-menu-down = Baixo
control-menu-left = Esquerda
control-menu-right = Direita
control-menu-confirm = Confirmar
control-menu-back = Retornar

key =
    .ArrowUp = ▲
    .ArrowDown = ▼
    .ArrowLeft = ◀
    .ArrowRight = ▶
    .Escape = Esc
    .Space = Espaço
    .Delete = Del
    .PageUp = PgUp
    .PageDown = PgDn
    .ShiftLeft = Shift esq.
    .ShiftRight = Shift dir.
    .ControlLeft = Ctrl esq.
    .ControlRight = Ctrl dir.
    .AltLeft = Alt esq.
    .AltRight = Alt dir.

## Builders

desk-undo = Desfazer
desk-redo = Refazer
desk-no-undo = Não há nada para desfazer.
desk-no-redo = Não há nada para refazer.
desk-save = Salvar
desk-open = Abrir…
desk-export = Exportar…
desk-export-hint = Salve uma cópia onde quiser, para compartilhar.
desk-cancel = Cancelar
desk-close = Fechar
desk-untitled = Sem nome
desk-unsaved = Alterações não salvas
desk-saved = Salvo como { $file }
desk-exported = Exportado para { $file }
desk-open-title = Abrir um arquivo
desk-export-title = Exportar uma cópia
desk-save-title = Manter as alterações?
desk-save-question = “{ $name }” tem alterações que não foram salvas.
desk-unfinished-question =
    Ainda não é possível salvar “{ $name }”: { $reason }

    O rascunho será oferecido na próxima vez que você abrir este editor.
desk-save-changes = Salvar alterações
desk-keep-draft = Guardar como rascunho
desk-discard = Descartar
desk-conflict-title = O arquivo mudou
desk-conflict-question = O arquivo { $file } foi alterado depois que você o abriu. Se você o substituir, essas alterações serão perdidas.
desk-save-copy = Salvar como novo arquivo
desk-rename-title = Renomear ou salvar uma cópia?
desk-rename-question = “{ $former }” agora se chama “{ $name }”. Uma cópia deixa “{ $former }” como estava; renomear substitui o original.
desk-keep-both = Salvar uma cópia
desk-rename = Renomear
desk-old-copy = O texto anterior, com os seus comentários, ficou em { $file }
desk-recover-title = Há trabalho não salvo
desk-recover-question = Você estava editando “{ $name }” { $age } e não salvou.{ $others ->
        [0] {""}
        [one] {" "}Há mais um rascunho.
       *[other] {" "}Há mais { $others } rascunhos.
    }
desk-minutes-ago = { $count ->
        [0] agora há pouco
        [one] há um minuto
       *[other] há { $count } minutos
    }
desk-hours-ago = { $count ->
        [one] há uma hora
       *[other] há { $count } horas
    }
desk-days-ago = { $count ->
        [one] há um dia
       *[other] há { $count } dias
    }
desk-recover = Recuperar
desk-later = Agora não
fault-not-found = Esse arquivo não existe.
fault-unwritable = Não foi possível gravar. Há espaço, e você pode gravar ali?
fault-too-large = O arquivo é grande demais.
fault-empty = O arquivo está vazio.
fault-not-text = Esse arquivo não é do Arena.
fault-no-format = Esse arquivo não é do Arena.
fault-truncated = O arquivo parece ter sido cortado.
fault-bad-toml = O arquivo está danificado.
fault-other-kind = Esse arquivo é de outro tipo. Solte-o no menu principal para abri-lo.
fault-newer = Esse arquivo é de uma versão mais nova do Arena.
desk-not-opened = Não foi possível abrir o arquivo
desk-not-saved = Não foi possível salvar o arquivo
desk-not-recovered = Um rascunho ilegível foi posto de lado
desk-import-warnings = Importado, com algumas mudanças
desk-no-autosave = O salvamento automático falhou; salve com frequência. ({ $cause })
desk-answer-first = Feche esta janela e solte o arquivo de novo.
desk-one-file = Um arquivo por vez: abrindo { $file }.

## Choosing a file

files-own = Pasta do jogo
files-home = Pasta pessoal
files-desktop = Área de trabalho
files-documents = Documentos
files-downloads = Downloads
files-upload = Enviar…
files-up = Subir uma pasta
files-at-top = Esta é a pasta raiz.
files-name = Nome ou caminho do arquivo
files-open = Abrir
files-save = Salvar aqui
files-none = Não há arquivos deste tipo aqui.
files-unreadable = Não é possível ler esta pasta.
files-too-many = Esta pasta tem mais de { $most } itens, e nem todos aparecem. Você pode digitar qualquer nome.
files-no-name = Escolha um arquivo ou digite um nome.
files-no-file = Esse arquivo não existe.
files-no-folder = Essa pasta não existe.
files-replace-title = Substituir o arquivo?
files-replace-question = { $file } já existe. Se você o substituir, o conteúdo dele será perdido.
files-replace = Substituir
files-other-name = Escolher outro nome

forms-at-least = Não dá para diminuir mais.
forms-at-most = Não dá para aumentar mais.
