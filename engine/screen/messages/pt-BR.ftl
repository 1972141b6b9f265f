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
options-rebind-help = Escolha uma tecla para trocá-la. Durante a espera, clique para cancelar.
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
