journey-built-in = A brasa emprestada
journey-done = Pronto
journey-locked = Vença antes as batalhas anteriores.
journey-absent = Alguém do bando não está mais no seu elenco. Um recruta ou outro herói pode ocupar o lugar.
journey-over-cap = Mesmo no nível 1 o bando custa { $cost } pontos, e esta batalha permite { $cap }. Deixe alguém para trás.
journey-unplayable = Não é possível jogar esta batalha. ({ $cause })

## The list

campaigns = Campanhas
campaigns-journeys = Suas jornadas
campaigns-new = Uma nova jornada
campaigns-won = Batalhas vencidas
campaigns-next = A seguir: { $title }
campaigns-finished = Todas as batalhas foram vencidas.
campaigns-length = { $count ->
        [one] uma batalha
       *[other] { $count } batalhas
    }
campaigns-set-out = Partir
    .label = Partir em { $name }
campaigns-open = Abrir uma campanha…
    .about = Ou solte o arquivo de uma campanha nesta janela.
campaigns-unreadable = Arquivos que não puderam ser lidos
campaigns-delete-warning = O bando “{ $band }” perderá para sempre o progresso e os espólios. Os heróis continuam no seu elenco, com a experiência que ganharam.

## Choosing the band

outset-band = Os Andarilhos
    .label = Nome do bando
outset-name = Nome: { $class }
outset-recruit = Recruta
outset-rebuild = Refazer
outset-about = Os recrutas entram no seu elenco e levam o que aprenderem a qualquer outra batalha. Refazer um herói não custa nada.
outset-begin = Começar
outset-keep = Levar este bando
outset-pick = Escolher heróis
    .about = Na campanha, cada herói luta no nível mais alto que a batalha permitir.
outset-others = Outras campanhas
outset-change = O bando
    .about = Os heróis podem entrar e sair entre as batalhas, e os espólios ficam com o bando. Esta batalha permite { $cap } pontos. Um novato pode ganhar experiência nas batalhas que você já venceu.

## Between battles

camp-battle = Batalha { $number }
    .of = Batalha { $number } de { $count }
camp-won = vencida
camp-treasure = Tesouros achados: { $found } de { $hidden }
    .about = Depois de uma vitória, o bando fica com os tesouros que carrega ou que estão à vista. Você pode voltar para buscar o resto.
camp-cap = Bando: { $cost } de { $cap } pontos
    .about = Se o bando custa mais do que a batalha permite, os heróis mais avançados lutam em um nível anterior. Os espólios não custam nada.
camp-fight = Lutar
camp-fight-again = Lutar de novo
camp-retreat = Recuar
    .warning = O que aconteceu nesta batalha será esquecido e não dará experiência. Depois você pode recomeçá-la.
camp-return = Voltar à batalha { $number }
    .about = Termine aquela batalha, ou recue dela, antes de lutar outra.
camp-mend-band = Ajustar o bando
camp-change-band = Mudar bando
camp-gone = Não está mais no seu elenco
camp-open-hero = Abrir { $name } no editor de personagens
camp-fielded = Nível { $level }, aqui { $fielded }
camp-level-up = Evoluir!
    .for-me = Evoluir e gastar os pontos por mim
camp-grown = { $name } subiu de nível. { $gains }
camp-spoils = Espólios
    .none = Os tesouros que o bando ganhar ficam aqui.
    .shared = Tudo distribuído
    .unused = { $count ->
        [0] O baú está vazio
       *[other] { $count } no baú
    }

spoils-about = Clique em um rosto para entregar o item; a estrela indica a quem ele serve. Espólios não custam pontos, e as poções se renovam.
spoils-give = Dar { $item } a { $name }
spoils-take = Tirar { $item } de { $name }
spoils-with = com { $name }
spoils-replaces = No lugar de: { $item }
spoils-obsolete = Este item não existe nesta versão do jogo.
spoils-share = Distribuir por mim
    .needless = Nada no baú é melhor do que o que o bando já tem.

relief-cap = Depois de { $defeats ->
        [one] uma derrota
       *[other] { $defeats } derrotas
    }, esta batalha permite { $points } pontos a mais.
relief-soon = Um voluntário virá ajudar se você perder mais { $defeats ->
        [one] uma vez
       *[other] { $defeats } vezes
    }.
relief-volunteer = { $name } veio lutar ao seu lado.
relief-both = { $first } e { $second } vieram lutar ao seu lado.

news-victory = Vitória: { $title }
news-defeat = Derrota: { $title }
news-try-again = O bando se recupera e fica com a experiência. Tente de novo quando quiser, ou fortaleça-se em uma batalha já vencida.
news-do-both = Evoluir e distribuir por mim
news-myself = Deixa comigo
news-onward = Em frente

finale = { $name }: fim
finale-see = Ver o final
finale-felled = { $count ->
        [0] nenhum inimigo derrotado
        [one] um inimigo derrotado
       *[other] { $count } inimigos derrotados
    }
finale-tale = A estrada chega ao fim, e o bando volta para casa. Batalhas vencidas: { $battles }. Tesouros achados: { $spoils }.
finale-after = Seus heróis mantêm os níveis em outras campanhas e nas partidas com amigos.
finale-map = Voltar ao mapa
