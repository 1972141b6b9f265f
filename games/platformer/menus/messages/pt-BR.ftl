windfall = Windfall
windfall-tagline = Três sementinhas. Quatro estações roubadas.
windfall-play = Jogar
windfall-continue = Continuar
windfall-latest = Jogo { $number } · { $mode } · Fase { $stage }
windfall-slots = Jogos salvos
windfall-stage-editor = Editor de fases
windfall-how-to-play = Como jogar
windfall-next = Avançar
windfall-skip = Pular
windfall-done = Concluir
windfall-cancel = Cancelar

## Slots

windfall-empty = Vazio
windfall-new-game = Novo jogo
windfall-finished = As estações voltaram
windfall-which-mode = Como você quer jogar?
windfall-casual = Casual
windfall-classic = Clássico
windfall-about-casual = Sem vidas a perder. Errou? É só voltar no tempo.
windfall-about-classic = { $lives } vidas, sem voltar no tempo. Se acabarem, o mundo recomeça.
windfall-slot-taken = Outra janela acabou de ocupar esse espaço.
windfall-delete = Apagar
windfall-delete-title = Apagar o jogo { $number }?
windfall-delete-warning =
    { $count ->
        [0] Este jogo mal começou.
        [one] Este jogo já passou de 1 fase.
       *[other] Este jogo já passou de { $count } fases.
    } Os achados e os tempos não poderão ser recuperados.
windfall-keep = Manter
windfall-delete-for-good = Apagar de vez
windfall-unreadable = Não foi possível ler este jogo
windfall-set-aside = Pôr de lado
windfall-was-set-aside = O espaço está livre. O arquivo foi guardado como { $file }
windfall-unchanged = O jogo salvo ficou como estava. ({ $cause })
windfall-unsaved = Não foi possível salvar o seu jogo. ({ $cause })

## The map

windfall-world =
    .meadow = Prado do Pomar
    .caves = Cavernas dos Vaga-lumes
    .peaks = Picos Gelados
    .foundry = A Fundição
windfall-world-heading = Mundo { $number } · { $name }
windfall-world-before = Mundo anterior
windfall-world-after = Próximo mundo
windfall-closed = Termine a fase { $stage } primeiro.
windfall-story = História
windfall-ghost-on = Fantasma: ligado
windfall-ghost-off = Fantasma: desligado
windfall-about-ghost = Aposte corrida com o seu melhor tempo em cada fase.
windfall-no-time = Sem recorde

## Figures

windfall-exact-time = { $clock },{ $hundredths }
windfall-best-time = Melhor tempo
windfall-total-time = Soma dos melhores tempos
windfall-lives = Vidas
windfall-dewdrops = Gotas de orvalho
windfall-blossoms = Flores
windfall-amber = Âmbar
windfall-secrets = Segredos
windfall-deaths = Mortes

## After a stage

windfall-cleared = Fase concluída!
windfall-first-time = Seu primeiro tempo aqui. Agora supere-o!
windfall-new-best = Novo recorde! Antes era { $time }
windfall-best-stands = Seu recorde é { $time }
windfall-ghost-beaten = Você venceu o fantasma, que levou { $time }
windfall-ghost-stands = O fantasma levou { $time }
windfall-share = Compartilhar
windfall-shared = Envie este arquivo a alguém, que só precisa soltá-lo na tela inicial do jogo: { $file }
windfall-sent-back = { $world }: de volta ao começo, com { $lives } vidas novas.
windfall-finds-kept = Seus achados e recordes estão a salvo.
windfall-try-again = Tentar de novo

## How to play

windfall-keys = Teclas
windfall-change-keys = Mudar as teclas
windfall-help-pad = No controle, o botão de baixo pula, o da esquerda age, o de cima troca e o da direita usa um item. Os de ombro voltam no tempo.
windfall-help-pip = Pip, a bolota
    .text = { $action } atira uma semente. No ar, { $down } + { $action } golpeia o chão e quebra blocos rachados.
windfall-help-tuft = Tuft, o dente-de-leão
    .text = Segure { $jump } para planar e subir com o vento. No ar, { $action } dá um impulso para cima.
windfall-help-burr = Burr, o carrapicho
    .text = Gruda nas paredes e salta delas. { $action } dá uma arrancada que atropela blocos rachados e inimigos.
windfall-help-moves = Corra e pule
    .text = Segure { $jump } para ir mais alto e caia sobre os inimigos. { $swap } troca de herói, até no ar. { $up } entra em portas, e { $down } + { $jump } desce por pisos finos.
windfall-help-health = Corações e lanternas
    .text = Cada golpe custa um coração. Quando eles acabam, você volta à última lanterna que acendeu.
windfall-help-finds = Flores, âmbar e segredos
    .text = Termine a fase para guardá-los. Cada partida soma à sua coleção, e nem toda parede é tão sólida quanto parece.
windfall-help-items = Itens
    .text = { $item } usa um, e { $down } + { $item } escolhe o próximo. A pimenta queima, a frutinha cura e a ampulheta paralisa os inimigos.
windfall-help-modes = Casual ou clássico
    .text = No casual, segure { $rewind } para voltar no tempo. O clássico conta vidas, e 100 gotas de orvalho rendem mais uma.

## Credits

windfall-credits-cast =
    .pip = não caiu longe do pé
    .tuft = conheceu o chão, e gostou
    .burr = não desgruda mais
    .tree = ficou ali plantada o tempo todo
    .boar = voltou às trufas de verdade
    .moth = passa a noite esperando o sol
    .yeti = recebeu visitas
    .baron = está quentinho
windfall-credits-made = Feito com Arena
    .text =
        Um pequeno motor em Rust. Toda imagem é um SVG,
        e todo som é sintetizado enquanto você joga.
windfall-credits-typeface = Fonte
    .text =
        Noto Sans, sob a Licença Apache 2.0
windfall-credits-libraries = Obrigado a quem fez
    .text =
        egui e eframe · resvg e tiny-skia
        Kira · Fluent · Serde e toml
        fixed · tiled · gilrs e evdev
windfall-credits-inspired = Inspirado em
    .text =
        Super Bombinhas e Celeste
windfall-the-end = Fim
windfall-thanks = Obrigado por jogar.
windfall-to-the-map = Voltar ao mapa
