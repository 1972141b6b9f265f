## Teclas e ferramentas

controls-mapper = Editor de mapas
control-mapper-brush = Pincel
    .about = Arraste para pintar. O botão direito copia um terreno.
control-mapper-line = Linha
    .about = Arraste de uma ponta à outra.
control-mapper-fill = Balde
    .about = Repinta todas as casas ligadas de um terreno.
control-mapper-eraser = Borracha
    .about = Comece em um monstro, item, base ou na colina para apagar essas coisas. Comece em outro lugar para deixar campo aberto.
control-mapper-eyedropper = Conta-gotas
    .about = Copia um terreno, como o botão direito em qualquer ferramenta.
control-mapper-start = Bases
    .about = Cada lado se posiciona em volta da sua base. Com simetria, as outras acompanham.
control-mapper-hill = Colina
    .about = O lugar a dominar, e onde fica a relíquia. Sem marcação, fica à mesma distância de todas as bases.
control-mapper-loot = Itens
    .about = Deixa um item no chão. Os que você forja vêm primeiro e viajam dentro do mapa.
control-mapper-monster = Monstros
    .about = Clique para pôr um, ou sobre um para alterá-lo.
control-mapper-zone = Zona de gatilho
    .about = Arraste a partir do centro. Algo acontece quando um herói entra pela primeira vez: escolha o quê à direita.
control-mapper-select = Selecionar
    .about = Clique em algo para alterar e arraste para mover. Clique de novo para pegar o que está embaixo.
control-mapper-vision = Visão
    .about = Mostra o que se vê de uma casa. Clique para fixá-la enquanto pinta.
control-mapper-resize = Redimensionar
    .about = Acrescenta ou corta casas em qualquer lado. À esquerda, as colunas vão aos pares, para manter as formas.
control-mapper-generate = Gerador
    .about = Cria um terreno novo, com bases justas. Desfazer traz o antigo de volta.
control-mapper-smaller = Diminuir o pincel
control-mapper-larger = Aumentar o pincel
control-mapper-symmetry = Próxima simetria
control-mapper-delete = Excluir a seleção
control-mapper-buttons = Ir aos botões
control-mapper-fit = Mostrar o mapa inteiro
control-mapper-playtest = Testar

## O tabuleiro

mapper-steering = Arraste com o botão direito para mover; role para dar zoom.
mapper-size = { $columns } × { $rows } casas
mapper-symmetry-about = Pintura, bases, monstros e itens se repetem do outro lado. Tecla: { $key }
mapper-symmetry-none = Sem simetria
mapper-symmetry-half-turn = Meia-volta
mapper-symmetry-left-right = Esquerda e direita
mapper-symmetry-top-bottom = Em cima e embaixo
mapper-symmetry-four-way = Quatro cantos
mapper-wave = Os monstros e itens que você puser agora chegam com ele.
mapper-done = Pronto
mapper-full = O máximo é { $most }.
mapper-earlier = Mover para antes
    .refusal = Já está no começo.
mapper-later = Mover para depois
    .refusal = Já está no fim.
mapper-remove = Remover

## Opções das ferramentas

mapper-brush-size = Tamanho
mapper-sight = Alcance
mapper-unpin = Seguir o cursor
    .refusal = Já segue, até você clicar em uma casa.
mapper-seen = Hexágonos à vista: { $count }
mapper-edge-top = Em cima
mapper-edge-bottom = Embaixo
mapper-edge-left = Esquerda
mapper-edge-right = Direita
mapper-stride = Passos por vez
mapper-columns = Colunas
mapper-rows = Linhas
mapper-teams = Equipes
mapper-seed = Semente
mapper-generate = Usar esta semente
mapper-roll = Sortear um mapa
mapper-in-order = Marque primeiro as bases anteriores.
mapper-no-hill = Tirar a marcação
    .refusal = Não há colina marcada.
mapper-health = Vida { $health }
mapper-lurks = À espreita
    .about = Fica parado até ser ferido, ou até seu lado ver um herói por perto.
mapper-leader = Líder
    .about = Um gatilho pode esperar que todos os líderes caiam.
mapper-drops = Deixa cair
mapper-drops-item = Deixa: { $item }
mapper-drops-nothing = Não deixa nada
mapper-facing = { $way ->
        [0] Olha para cima
        [1] Olha para cima e à direita
        [2] Olha para baixo e à direita
        [3] Olha para baixo
        [4] Olha para baixo e à esquerda
        [5] Olha para cima e à esquerda
       *[6] Olha para a primeira base
    }
mapper-thing-start = Base
mapper-thing-hill = Colina
mapper-thing-trigger = Zona de gatilho
mapper-thing-loot = Item
mapper-thing-monster = Monstro
mapper-delete = Excluir

## O mapa

mapper-new-map = Novo mapa
mapper-maps = Mapas…
mapper-choose-map = Escolha um mapa
mapper-blank-map = Mapa em branco
mapper-copy-of = { $name } (cópia)
mapper-duplicate = Duplicar { $name }
mapper-discard = Excluir { $name }
mapper-delete-question = Excluir { $name }?
mapper-keep = Manter
mapper-with-companions = { $name } e companhia
mapper-campaigns = Campanhas
mapper-gallery-own = Os seus
mapper-gallery-built-in = Copiar um mapa do jogo
mapper-gallery-campaign = Copiar uma batalha da campanha
mapper-browse = De um arquivo…
mapper-playtest = Testar
    .about = Jogue agora com a equipe escolhida na aba Mapa. Nada é salvo. Tecla: { $key }
mapper-tab-map = Mapa
mapper-tab-triggers = Gatilhos{ $count ->
        [0] {""}
       *[other] {" "}({ $count })
    }
mapper-name = Nome
mapper-objective = Objetivo
mapper-mode = Modo
mapper-any-mode = Qualquer modo
mapper-set-rounds = Definir a última rodada
    .about = Senão, ela depende de quanto os lados têm de marchar.
mapper-rounds = Última rodada
mapper-trial-team = Testar com

## Gatilhos

mapper-no-triggers = Um gatilho faz algo acontecer uma vez: alguém fala, chegam monstros ou itens, ou os heróis vencem.
mapper-add-trigger = Criar um gatilho
mapper-all-triggers = Todos os gatilhos
mapper-when = Quando
mapper-when-round = Começa uma rodada
    .about = A rodada 0 é o posicionamento.
mapper-when-zone = Um herói entra na zona
    .about = Para movê-la, arraste o centro com Selecionar.
mapper-when-cleared = O campo fica limpo
    .about = Sempre que não resta nenhum monstro, dispara o próximo gatilho deste tipo.
mapper-when-leaders-fall = Os líderes caem
    .about = Todos os monstros marcados como líderes.
mapper-when-won = Os heróis vencem
    .about = Só o diálogo conta.
mapper-in-round = Rodada { $round }
mapper-in-zone = Zona em { $hex }
mapper-round = Rodada
mapper-radius = Raio
mapper-wins = Vence a batalha
mapper-victory = Vitória
mapper-does-nothing = Ainda não faz nada
mapper-count-lines = { $count ->
        [one] { $count } fala
       *[other] { $count } falas
    }
mapper-count-monsters = { $count ->
        [0] sem monstros
        [one] { $count } monstro
       *[other] { $count } monstros
    }
mapper-count-items = { $count ->
        [one] { $count } item
       *[other] { $count } itens
    }
mapper-arrivals = O que chega
mapper-place-monsters = Pôr os monstros que chegam
mapper-place-loot = Pôr os itens que aparecem
mapper-dialogue = Diálogo
mapper-write-line = Escrever uma fala
mapper-add-line = Mais uma fala
mapper-close-dialogue = Fechar
mapper-narrator = Narrador
mapper-speaker = Quem fala
mapper-words = Fala

## Campanhas

mapper-new = Nova…
mapper-new-campaign = Nova campanha
    .about = Por onde você quer começar?
mapper-blank-campaign = Uma pequena batalha
mapper-copy-campaign = Uma cópia da campanha do jogo
mapper-new-battle = Nova batalha
mapper-about = Do que se trata
mapper-battles = Batalhas
mapper-add-battle = Acrescentar uma batalha
mapper-edit-map = Editar o mapa
mapper-to-campaign = Ir à campanha
mapper-cap = Limite de pontos
    .about = O máximo que o bando pode custar. Um herói novo custa { $points }. O teste usa uma equipe à altura.
mapper-count-points = { $count } pontos
mapper-order = Lugar na campanha
mapper-title = Título
mapper-story = História
mapper-in-battle = Batalha { $number }: { $advice }
mapper-needs-battle = Acrescente uma batalha primeiro.

## Verificações

mapper-needs-name = Falta um nome.
mapper-needs-starts = Marque duas bases, ou uma base e um monstro.
mapper-needs-room = Não cabe uma equipe em volta da base { $number }.
mapper-needs-monsters = O mapa precisa de um monstro para enfrentar.
mapper-needs-leader = O gatilho { $number } espera pelos líderes, mas nenhum monstro é líder.
mapper-needs-fewer-items = Um mapa leva no máximo { $most } itens forjados.
mapper-checking = Verificando…
mapper-sound = Pronto para jogar.
mapper-quest = Pronto para jogar, como uma missão contra os monstros.
mapper-fair = Pronto para jogar. As distâncias até a colina são equilibradas: { $marches } pontos de ação.
mapper-finding-shared-start = Dois lados dividem a base { $subject }.
mapper-finding-blocked-start = Ninguém consegue ficar na base { $subject }.
mapper-finding-no-room = Na base { $subject } não cabe uma equipe de seis.
mapper-finding-apart = A base { $subject } está isolada; a partida abrirá uma estrada até ela.
mapper-finding-unreachable-hill = A colina está isolada; a partida abrirá uma estrada até ela.
mapper-finding-unfair = As distâncias até a colina são desiguais: { $subject } pontos de ação.
mapper-finding-unreachable-monster = Fora de alcance a pé: { $subject }.
mapper-finding-unreachable-loot = Fora de alcance a pé: { $subject }.
mapper-finding-unreachable-goal = A zona de vitória em { $subject } está fora de alcance a pé.

## Importação

mapper-unknown-code = O terreno desconhecido “{ $subject }” virou campo aberto (casas: { $count }, a primeira em { $first }).
mapper-unknown-tile = Nem a classe nem a propriedade “terrain” do tile “{ $subject }” indicam um terreno. Ele vira campo aberto, a menos que uma camada abaixo dê outro (casas: { $count }, a primeira em { $first }).
mapper-start-ignored = A base do lado { $subject } ficou de fora: está na borda ou repete outra.
mapper-object-ignored = O objeto { $subject } ficou de fora: está fora do mapa ou sobre outra base.
mapper-start-added = Havia menos de duas bases, e uma foi acrescentada em { $subject }.
