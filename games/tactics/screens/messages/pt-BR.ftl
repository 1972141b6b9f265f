## Menus

quick-battle = Batalha rápida
custom-battle = Montar batalha
saved-games = Jogos salvos
how-to-play = Como jogar
continue = Continuar
watch = Assistir
close = Fechar
confirm = Sim
cancel = Não
delete = Excluir
delete-warning = O arquivo será apagado de vez.
saved-matches = Batalhas em andamento
saved-replays = Replays
saved-no-matches = A batalha é salva a cada ação e fica à sua espera aqui.
saved-no-replays = Cada batalha terminada deixa um replay aqui.

setup-map = Mapa
setup-map-size = { $width } × { $height } casas · { $sides ->
        [1] 1 equipe
       *[more] até { $sides } equipes
    }
setup-mode = Como vencer
setup-sides = Lados
setup-player = Jogador
setup-team = Equipe
setup-alliances = Aliança
setup-alliance = Aliança { $number }
setup-all-allied = Todos os lados estão na mesma aliança, então não há com quem lutar.
setup-start = Começar
setup-cap = Limite
setup-change = Mudar a equipe do { $side }
setup-team-of = Equipe do { $side }
setup-monsters = Há monstros neste mapa.
setup-hero-twice = { $name } não pode lutar por dois lados ao mesmo tempo.
setup-own-map = { $name } (seu)
picker-own-pick = Sua escolha
picker-about = Clique nos heróis para incluí-los ou tirá-los.
picker-seasoned = Com um bot, estes heróis prontos lutam no nível { $level }.
picker-crowded = Equipe lotada: { $percent }% menos vida contra outras equipes.
picker-fit = Ajustar
picker-fits = A equipe já cabe no limite.
picker-own = Nv { $level } · { $cost }
picker-leave-out = Tirar { $name }
picker-raise = Escalar { $name } um nível acima
picker-lower = Escalar { $name } um nível abaixo
picker-points = Pontos
    .about = Quanto a equipe custa, e o máximo que pode custar.

player-human = Pessoa
player-normal = Bot normal
player-hard = Bot difícil
player-easy = Bot fácil
player-random = Bot aleatório

side-a = Azul
side-b = Vermelho
side-c = Dourado
side-d = Violeta
side-heroes = Heróis
side-monsters = Monstros

mode-skirmish = Confronto
    .about = Seja o último lado de pé.
mode-hill = Rei da colina
    .about = Comece um turno na colina, sem inimigos nela, para ganhar uma marca. Vence quem fizer { $marks } marcas primeiro, ou o último lado de pé.
mode-relic = Relíquia
    .about = Pegue a relíquia na colina e leve-a de volta à sua zona inicial. Quem a carrega fica mais lento e à vista de todos.
goal-skirmish = Derrote todos
goal-hill = Domine a colina
goal-relic = Traga a relíquia
round-limit = Depois da última rodada, os pontos decidem: a porcentagem de vida que resta a cada lado, mais { $points } por turno que ele começou sozinho na colina.
quest-limit = A missão fracassa se a última rodada terminar antes.
objective-zone = Chegue ao farol
objective-leaders = Derrote os líderes coroados
objective-round = Resista até a rodada { $round }

## A batalha

battlefield = Campo de batalha
minimap = Minimapa
the-hill = Objetivo
turn-of = Vez do { $side }
turn-of-heroes = Vez dos heróis
turn-of-monsters = Vez dos monstros
card-monster = Monstro
card-leader = Líder dos monstros
speech-next = Avançar
speech-skip = Pular
deployment-of = { $side } se posiciona
deployment-of-heroes = Tomem posição
battle-over = Fim da batalha
walk-startled = { $name } parou: há um inimigo à vista.
round-number = Rodada { $round }
round-of = Rodada { $round } de { $last }
last-seen = { $name } estava aqui na rodada { $round }
rounds-left = { $rounds ->
        [one] resta 1 rodada
       *[other] restam { $rounds } rodadas
    }
ready-in = { $rounds ->
        [one] Disponível no próximo turno.
       *[other] Disponível em { $rounds } rodadas.
    }
key-is = Tecla: { $key }

begin-battle = Iniciar batalha
end-turn = Passar a vez
end-turn-warning = { $name } ainda pode atacar.
undo = Desfazer
face = Virar
face-about = Olhe para outro lado. Uma unidade enxerga mais longe à frente, defende-se mal pelo flanco e não se defende pelas costas.
guard = Vigiar
guard-about = Gasta o resto dos pontos da unidade. Até o próximo turno, ela se defende melhor e ataca o primeiro inimigo que vir entrar no seu alcance.
pack = Mochila
pack-about = Equipe, largue e pegue itens.
take-relic = Pegar a relíquia
take-item = Pegar { $name }

pack-of = Mochila de { $name }
pack-load = Pontos de ação: { $points } · { $burden ->
        [0] a carga não atrapalha
       *[other] a carga custa { $burden } por turno
    }
pack-worn = Em uso
pack-carried = Na mochila ({ $count } de { $most })
pack-near = No chão
drop = Largar
equip = Equipar ({ $points })
pick-up = Pegar ({ $points })

menu = Menu
resume = Voltar ao jogo
main-menu = Menu principal
back-to-builder = Voltar ao editor
back-to-campaign = Voltar à campanha
resign = Desistir
resign-warning = O seu lado abandona a batalha e perde.
resign-own-turn = Você pode desistir na sua vez.
leave = Sair
leave-unsaved-warning = Não foi possível salvar esta batalha, e o que aconteceu desde o último salvamento será perdido.
saved-as-you-go = A batalha é salva a cada ação.
save-failed = Não foi possível salvar a batalha. ({ $cause })
curtain-look-away = Os outros não podem olhar.
curtain-ready = Pode mostrar

float-miss = Errou
float-dodge = Esquivou
float-parry = Aparou
float-block = Bloqueou
float-critical = Crítico!
float-guarding = De guarda
float-guard = Guarda!
float-parting = Golpe de oportunidade!
parting-strikes = { $count ->
        [one] Golpe de oportunidade!
       *[other] { $count } golpes de oportunidade!
    }

## Chances

forecast-hit = Ferir { $name }
forecast-fell = Derrubar
forecast-attack = Ataque
forecast-undefended = Sem defesa
forecast-damage = Dano
forecast-dice = Dados
forecast-effects = Se ferir
defence-dodge = Esquiva
defence-parry = Aparo
defence-block = Bloqueio
undefended-behind = Ataque pelas costas
undefended-unseen = Não vê quem ataca
reason-skill = Perícia
reason-weapon = Arma
reason-ability = Esta ação
reason-might = Força
reason-ambush = Emboscada
reason-armour = Armadura
reason-distance = Distância
reason-obstruction = Terreno no caminho
reason-cover = Cobertura
reason-crowd = Unidades no caminho
reason-harried = Inimigo colado
reason-flank = Pelo flanco
reason-guarding = De guarda

## O registro

log-turn = Rodada { $round } · { $side }
log-used = { $name } usa { $what }
log-guard = { $name } estava de guarda
log-parting = { $name } dá um golpe de oportunidade
log-attacks = { $attacker } ataca { $target }
log-hit = no alvo
log-miss = errou
log-critical = crítico!
log-undefended = { $defence } falha
log-damage = { $plus } com armadura = { $damage }
log-hurt = { $name } perde { $amount } e fica com { $health }
log-healed = { $name } recupera { $amount }
log-undone = { $name } volta atrás
log-fell = { $name } cai
log-picked-up = { $name } pega { $what }
log-dropped = { $name } larga { $what }
log-equipped = { $name } equipa { $what }
log-scored = { $side } domina a colina: { $marks ->
        [one] 1 marca
       *[other] { $marks } marcas
    }
log-defeated = { $side } está fora
log-heroes-scored = Os heróis dominam a colina: { $marks }ª marca
log-monsters-scored = Os monstros dominam a colina: { $marks }ª marca
log-heroes-defeated = Os heróis foram derrotados
log-monsters-defeated = Os monstros foram vencidos

## O resultado e o replay

victory = Vitória
defeat = Derrota
draw = Empate
ending-last-standing = Vitória do { $side }: não sobrou nenhum inimigo.
ending-hill = Vitória do { $side }, que dominou a colina.
ending-relic = Vitória do { $side }, que trouxe a relíquia.
ending-points = Vitória do { $side } por pontos.
bots-play-on = Você está fora. Os bots terminam a partida em ritmo acelerado.
ending-draw = Ninguém venceu.
ending-quest = { $side } cumpriu a missão.
quest-cleared = Não sobrou nenhum inimigo de pé.
quest-hill = A colina foi dominada, e o inimigo desistiu.
quest-relic = A relíquia está a salvo.
quest-done = Missão cumprida.
ending-monsters = O inimigo levou a melhor.
ending-too-late = O tempo acabou.
reward-gain = +{ $amount } XP
reward-experience = Experiência
reward-level-up = Subiu!
reward-none = Batalha que acaba antes de ser travada não dá experiência.
pay-failed = Não foi possível registrar o resultado. A batalha ficou salva: abra-a de novo para tentar outra vez. ({ $cause })
result-damage = Dano
result-healing = Cura
result-felled = Abates
play-again = Jogar de novo
watch-replay = Ver o replay
view-field = Ver o campo
show-result = Resultado
replay-play = Reproduzir
replay-pause = Pausar
replay-back = Voltar um passo
replay-forward = Avançar um passo
replay-everything = Sem névoa

## Recusas

refusal-match-over = A batalha acabou.
refusal-not-your-turn = Não é a sua vez.
refusal-not-your-unit = Essa unidade não é sua.
refusal-still-deploying = Só depois que a batalha começar.
refusal-already-deployed = O posicionamento já terminou.
refusal-outside-zone = Isso fica fora da sua zona.
refusal-no-change = Isso não mudaria nada.
refusal-no-points = Faltam pontos de ação.
refusal-no-mana = Falta mana.
refusal-no-ammunition = A munição acabou.
refusal-cooling-down = Ainda em recarga.
refusal-no-such-ability = Esta unidade não sabe fazer isso.
refusal-no-such-item = Esse item não está ali.
refusal-needs-melee = Requer uma arma corpo a corpo.
refusal-needs-missile = Requer uma arma de longo alcance.
refusal-unreachable = Longe demais para este turno.
refusal-out-of-range = Fora de alcance.
refusal-no-line-of-fire = Sem linha de tiro.
refusal-no-enemy = Mire em um inimigo.
refusal-no-ally = Mire em um aliado.
refusal-bad-aim = Não dá para mirar ali.
refusal-pack-full = A mochila está cheia.
refusal-not-wearable = Isso não pode ser equipado.
refusal-nothing-to-undo = Só dá para desfazer o que não rolou dados nem mostrou nada de novo.

## Dicas

hint-done = Entendi
hint-deploy = Estes são os seus heróis. Clique em um e depois em uma casa da sua zona para mudá-lo de lugar. Ou aperte logo Iniciar batalha.
hint-walk = Clique em uma casa iluminada para andar. Cada passo gasta pontos de ação: na área azul ainda sobra o bastante para atacar. Quem joga primeiro tem menos na rodada 1.
hint-team = Cada herói tem os próprios pontos. Clique em outro ou aperte { $next }. Depois de mover todos, aperte Passar a vez.
hint-attack = Um inimigo! Aponte para ele para ver as suas chances exatas e clique para atacar. Se precisar, o herói se aproxima antes.
hint-abilities = A barra abaixo traz as ações de classe e os itens deste herói. Aponte para ler; clique na ação e depois no alvo.
hint-fog = Os inimigos se escondem nas casas escuras, em moitas e em bosques. Todos veem quem está na colina dourada, e dominá-la conta se o tempo acabar.
hint-last-seen = Uma figura apagada marca onde um inimigo foi visto pela última vez. Ele pode ter saído dali.
hint-parting = Afastar-se de um inimigo dá a ele um golpe de graça. O caminho fica laranja quando isso vai acontecer.
hint-facing = Ninguém se defende de um ataque pelas costas. Use os pontos que sobrarem para virar ({ $face }) ou vigiar ({ $guard }).

## Como jogar

help-tab-basics = O básico
help-tab-keys = Teclas
help-tab-rules = Regras
help-tab-terrain = Terrenos
help-tab-classes = Classes
help-tab-items = Itens
help-rebind = As teclas podem ser trocadas em Opções.
help-winning = Vitória
help-statuses = Condições
help-path-only = Só { $path }
help-tab-monsters = Monstros
help-talent = Talento a partir do nível { $level }, por { $cost } pontos
help-tab-growth = Evolução
help-level = { $experience } XP · { $points } pontos
help-monsters = Os monstros jogam depois de todas as equipes e não se aliam a ninguém. Alguns ficam à espreita até serem feridos ou verem um inimigo por perto. Uma coroa marca os líderes.
help-levels = Experiência e níveis
    .text = Os seus heróis ganham experiência em toda batalha que for de fato travada, e mais quando vencem. Cada nível aumenta os pontos com que o herói é montado, e alguns níveis liberam talentos: novas ações de classe para comprar.
help-caps = Limites
    .text = Uma equipe não pode custar mais que o limite da batalha. Um veterano sempre pode ser escalado em um nível anterior, então evoluir nunca deixa ninguém de fora. Abaixo dos limites mais altos há lugar para quatro heróis: cada um a mais reduz a vida de todos, exceto em missões.
help-quests = Missões
    .text = Em um mapa com monstros, as equipes aliadas vencem juntas ao cumprir o objetivo. Um farol marca o lugar a alcançar. Para pegar um item do chão, fique sobre ele ou ao lado.
help-terrain = A cobertura torna mais difícil acertar quem está na casa, e a ocultação, enxergar. Um terreno que bloqueia a visão encurta toda linha de visão que passa por ele.

help-goal = A batalha
    .text = Você comanda uma pequena equipe de heróis. Os lados se alternam; na sua vez, cada herói gasta os próprios pontos de ação, em qualquer ordem. Depois, aperte Passar a vez.
help-moving = Movimento
    .text = Clique em um herói e depois em uma casa iluminada. Na área azul ainda sobram pontos para atacar. Clique de novo no herói para virá-lo.
help-attacking = Ataque
    .text = Aponte para um inimigo para ver as chances exatas e o porquê, e clique para atacar. Pelo flanco, pelas costas ou de um esconderijo, as chances são maiores.
help-abilities = Ações de classe
    .text = A barra de baixo traz as magias, manobras e itens de cada herói. Escolha uma e depois o alvo. O botão direito cancela.
help-fog = Névoa de guerra
    .text = Você só vê o que os seus heróis veem: longe à frente, menos para os lados, pouco para trás. Bosques, moitas e fumaça escondem quem está neles.
help-camera = A câmera
    .text = Arraste para mover o mapa, role para aproximar ou clique no minimapa. Clique durante uma animação para apressá-la.

rule-points = Pontos de ação
    .text = Cada unidade tem cerca de 10 por turno: mais com vitalidade alta, menos com carga pesada. Um passo custa o valor do terreno, virar custa 1 e atacar custa o valor da arma. A mana volta à razão de 1 por turno. O lado que joga primeiro tem menos pontos na primeira rodada.
rule-attack = Ataques
    .text = Role três dados: acerta quem tira até o valor da perícia. A distância, o terreno e as unidades no caminho e a cobertura do alvo reduzem a perícia. 5 ou menos é crítico: não tem defesa e causa o dano máximo. 17 e 18 sempre erram.
rule-defence = Defesas
    .text = O alvo rola três dados contra a sua melhor defesa. É possível esquivar-se de tudo, aparar um golpe e, com escudo, bloquear tudo menos explosões. Pelo flanco, a defesa cai 2. Não há defesa pelas costas nem contra quem o alvo não vê.
rule-damage = Dano
    .text = A armadura é descontada do dano, mas todo acerto causa pelo menos 1. Uma unidade sem vida cai e deixa no chão tudo o que levava.
rule-sight = Visão
    .text = Uma unidade enxerga o raio inteiro à frente, 2 a menos para os lados e 2 casas para trás. O terreno no caminho encurta a visão, e as muralhas a cortam. Aliados compartilham o que veem.
rule-ambush = Esconder-se
    .text = Para ver uma unidade, é preciso chegar tantas casas mais perto quanto for a ocultação dela, que vem do terreno e da furtividade; um vizinho é sempre visto. Atacar revela a sua posição até você se mover. A caminhada para quando um inimigo aparece.
rule-reactions = Reações
    .text = Uma vez por rodada, uma unidade com arma corpo a corpo golpeia o inimigo que sai de uma casa vizinha, salvo a que fica às suas costas. De guarda, ela pode usar essa reação para atacar o primeiro inimigo que vir entrar no seu alcance.
rule-items = Itens
    .text = Cabem 4 itens na mochila. Equipar um, ou pegá-lo da própria casa ou de uma vizinha, custa 2 pontos. O escudo não serve com uma arma de duas mãos.
rule-hill = A colina
    .text = As casas douradas estão sempre à vista de todos. O lado que começa o turno com uma unidade ali, e nenhum inimigo, ganha uma marca.
rule-undo = Desfazer
    .text = Você pode desfazer uma ação que não rolou dados nem melhorou a sua visão de casa alguma.

## Teclas

controls-battle = Teclas da batalha
control-next-unit = Próxima unidade
control-face = Virar
control-guard = Vigiar
control-pack = Mochila
control-take-relic = Pegar relíquia ou item
control-undo = Desfazer
control-end-turn = Passar a vez
control-cancel = Cancelar, ou menu
control-buttons = Ir aos botões
control-log = Mostrar o registro
control-help = Como jogar
control-pan-up = Câmera para cima
control-pan-down = Câmera para baixo
control-pan-left = Câmera à esquerda
control-pan-right = Câmera à direita
control-zoom-in = Aproximar
control-zoom-out = Afastar
control-cursor-up = Cursor para cima
control-cursor-down = Cursor para baixo
control-cursor-left = Cursor à esquerda
control-cursor-right = Cursor à direita
control-cursor-confirm = Clicar no cursor
control-slot-1 = Ação 1
control-slot-2 = Ação 2
control-slot-3 = Ação 3
control-slot-4 = Ação 4
control-slot-5 = Ação 5
control-slot-6 = Ação 6
control-slot-7 = Ação 7
control-slot-8 = Ação 8
control-slot-9 = Ação 9
control-slot-10 = Ação 10
control-slot-11 = Ação 11
