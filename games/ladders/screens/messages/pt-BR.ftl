## The title

ladders = Ladders
ladders-tagline = O Rei Gralha roubou a Estrela-d’Alva!
ladders-arcade = Fliperama
ladders-classic = Clássico
ladders-about-arcade = Barris, elevadores e marretas, cada vez mais rápido
ladders-about-classic = Uma fase só, contra o relógio
ladders-to-beat = Recorde a bater: { $score }
ladders-high-scores = Recordes
ladders-how-to-play = Como jogar

## The game

ladders-screen-five-floors = Cinco Andares
ladders-screen-barrel-run = Rola-Barril
ladders-screen-the-hoist = O Guindaste
ladders-screen-the-smithy = A Ferraria
ladders-screen-the-cascade = A Cascata
ladders-score = Pontos
ladders-best = Recorde
ladders-screen = Fase
ladders-get-ready = Prepare-se!
ladders-faster = De novo, e mais rápido!
ladders-hurry = Depressa!
ladders-extra-life = Vida extra!
ladders-rescued = Resgatada!
ladders-bonus = Bônus de tempo: +{ $count }
ladders-hit = Ai!
ladders-fell = Cuidado com o vão!
ladders-out-of-time = Acabou o tempo!
ladders-lives-left =
    { $count ->
        [0] Essa era a última vida
        [one] Resta uma vida
       *[other] Restam { $count } vidas
    }
ladders-you-lose = Você perdeu
ladders-clock-runs = …um tempo precioso. O relógio não para!
ladders-game-over = Fim de jogo
ladders-king-wins = O Rei Gralha fica com o tesouro, por enquanto
ladders-won = A estrela está livre!
ladders-points = { $count } pontos
ladders-show-boxes = Colisões
ladders-show-art = Desenhos

## High scores

ladders-play = Jogar
ladders-you-scored = Sua pontuação: { $score }
ladders-watch-last = Rever a partida
ladders-race = Desafiar
ladders-ghost-on = Com fantasma
ladders-ghost-off = Sem fantasma
ladders-no-scores = Ainda não há recordes. O primeiro lugar espera por você!
ladders-nameless = Vaga-Lume
ladders-reached = Fase { $screen }
ladders-all-screens = Todas as fases
ladders-other-rules = Outras regras
ladders-placed =
    { $place ->
        [1] Novo recorde!
       *[other] { $place }º lugar na tabela!
    }
ladders-your-name = Seu nome
ladders-sign = Assinar a tabela
ladders-kept = Seus { $count } pontos continuam valendo.
ladders-unread = Não foi possível usar um arquivo, que ficou como estava. ({ $cause })
ladders-unnoted = Não foi possível alterar a lista de recordes. ({ $cause })

## How to play

ladders-help-goal = Liberte a estrela
    .text = Suba até a gaiola antes que o tempo acabe. O que sobrar no relógio é somado aos seus pontos.
ladders-help-enemies = Pule os tique-taques
    .text = Um toque custa uma vida. Cada inimigo saltado vale { $vault } pontos, e dá para mudar de direção no ar.
ladders-help-barrels = Olho nos barris
    .text = Eles rolam ladeira abaixo e às vezes descem uma escada. As escadas quebradas barram você, mas não eles.
ladders-help-hammer = Pegue uma marreta
    .text = Pule se estiver alta. Ela golpeia sozinha por alguns segundos, menos nas escadas, e cada acerto vale { $smash } pontos.
ladders-help-lifts = Use os elevadores
    .text = Eles param um instante em cada ponta. Não caia para fora da tela.
ladders-help-lives = Sobreviva
    .text = Você tem { $lives } vidas e ganha outra a cada { $extra } pontos. Cada fase é mais rápida que a anterior.
ladders-help-classic = Uma fase só, sem vidas: cada batida custa três segundos. O relógio é a pontuação.
ladders-help-pad = Também dá para jogar com um controle.
ladders-keys = Teclas

control-ladders-boxes = Caixas de colisão
