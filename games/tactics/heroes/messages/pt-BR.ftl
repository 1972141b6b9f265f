## O editor de personagens

builder-name = Nome
builder-random-name = Sortear um nome
builder-skin = Pele
builder-hair = Cabelo
builder-cloth = Tecido
builder-class = Classe
    .about = Clique para recomeçar com uma ficha sugerida desta classe. É de graça e dá para desfazer.
builder-attributes = Atributos
builder-skills = Perícias
builder-actions = Ações e caminhos
builder-equipment = Equipamento
builder-suggest = Sugerir ficha
    .about = Recomeça com uma boa ficha desta classe e deste caminho. Dá para desfazer.
builder-complete = Gastar o resto
    .about = Mantém todas as suas escolhas e gasta os pontos que sobram.
builder-playtest = Testar
    .about = Uma batalha rápida, dois contra dois, com esta ficha. Não rende nem altera nada.
builder-costs = Custa { $points ->
        [one] 1 ponto
       *[other] { $points } pontos
    }
builder-frees = Devolve { $points ->
        [one] 1 ponto
       *[other] { $points } pontos
    }
builder-trade-in = Custa { $price }; a troca devolve { $back }.
builder-gives-up = Para pagar, o clique abre mão de: { $steps }
builder-no-change = Sozinho, este passo não muda nenhum dos números.
builder-innate = Já vem com a classe.
builder-path = Um dos dois caminhos da classe. Ensina { $actions }:
builder-talent = A partir do nível { $level }
builder-nothing = Nada
builder-forge = Forjar um item
    .about = Crie sua própria arma, armadura, escudo ou utensílio. Depois de salvo, o item aparece aqui.
builder-takes-skill = Perícia: { $skill }
builder-no-hand = A arma ocupa as duas mãos, então o escudo só pesa.
builder-experience = Experiência. Toda batalha rende um pouco, com vitória ou derrota.
builder-level-up = Subir de nível
builder-levelled = Mais { $points } pontos para gastar. A ficha do nível anterior fica guardada.
builder-level-unearned = Falta ganhar { $amount } de experiência. Toda batalha rende um pouco.
builder-top-level = Este é o nível máximo.
builder-levels = A ficha de cada nível
builder-level-tab = Feita com { $points } pontos. Numa partida de limite baixo, o herói pode lutar neste nível.
builder-level-ahead = Ainda não alcançado. Exige { $amount } de experiência e dá um total de { $points } pontos.
builder-notice = Esta ficha precisa ser refeita
builder-repriced = Os preços ou os limites mudaram desde que esta ficha foi feita. { $why } Refazer é de graça, e nenhuma experiência se perde.
builder-unpaid = A ficha vai até o nível { $level }, mas os recibos só pagam o nível { $earned }, e é nele que o herói luta. A lista de heróis mostra quais recibos não valem, e por quê. Refazer é de graça e mantém todos os recibos.
builder-mend = Refazer de graça
builder-leave-be = Deixar como está
builder-mend-first = Refaça a ficha primeiro.

slot-weapon = Arma
slot-armour = Armadura
slot-shield = Escudo
slot-pack = Mochila { $number }
    .first = Mochila
slot-empty = Vazio. Clique para ver o que cabe aqui.

hitch-least = Já está no mínimo.
hitch-most = Já está no máximo.
hitch-short = { $points ->
        [one] Falta 1 ponto.
       *[other] Faltam { $points } pontos.
    }
hitch-locked = Só se aprende a partir do nível { $level }.
hitch-other-path = Escolha primeiro o caminho deste talento.
hitch-spent = Não sobram pontos para comprar nada de útil.
hitch-illegal = { $why }

trait-strength = Carrega mais peso. A cada dois pontos, aumenta o dano das armas corpo a corpo de 4 ou mais pontos de ação e a precisão com machados, maças e armas de haste.
trait-agility = A cada dois pontos, aumenta a esquiva e a precisão com lâminas, arcos e armas de arremesso.
trait-mind = Cada ponto acima de 10 dá mana; a cada dois, aumenta a precisão das magias; a cada quatro, a visão.
trait-vitality = Cada ponto dá vida; a cada dois, dá um ponto de ação.
trait-blades = Precisão e aparo com adagas e espadas.
trait-axes = Precisão e aparo com machados.
trait-maces = Precisão e aparo com maças, martelos e manguais.
trait-polearms = Precisão e aparo com lanças, alabardas e cajados.
trait-bows = Precisão com arcos e bestas.
trait-thrown = Precisão com facas, fundas, dardos e frascos.
trait-shield = A cada dois níveis, melhora o bloqueio com escudo.
trait-stealth = O primeiro, o terceiro e o quinto níveis dão ocultação.
trait-magic = Precisão com magias.

## O que uma ficha faz

sheet-left = Pontos livres
    .about = Aponte para qualquer opção para ver o preço e o que ela muda nestes números.
sheet-health = Vida
    .about = O dano que o herói aguenta.
sheet-mana = Mana
    .about = É o que paga as magias.
sheet-armour = Armadura
    .about = Descontada de cada golpe.
sheet-avoid = Evita um golpe
    .about = A chance de um espadachim à frente não ferir o herói.
sheet-points = Pontos de ação
    .about = É o que paga os passos e os ataques de cada turno.
sheet-walk = Casas por turno
    .about = Quanto o herói anda em campo aberto.
sheet-burden = Sobrecarga
    .about = O que o excesso de peso tira dos pontos de ação e da esquiva. A força a reduz.
sheet-sight = Visão
    .about = Quantas casas à frente o herói enxerga.
sheet-stealth = Ocultação
    .about = Quanto mais perto um inimigo precisa chegar para ver o herói.
sheet-hit = Acerto
    .about = A chance de um ataque passar pela defesa do inimigo, frente a frente em campo aberto.
sheet-damage = Dano
    .about = O dano médio de um ataque, contando os erros e a armadura.
sheet-each-turn = Ataques por turno
    .about = Quantos os pontos de ação pagam, sem andar.
sheet-range = Alcance
    .about = A quantas casas de distância atinge.
sheet-light = vs. couro
    .about = Contra um espadachim de armadura de couro.
sheet-heavy = vs. placas
    .about = Contra um espadachim de armadura de placas e escudo.
sheet-decimal = { $whole },{ $tenths }

## A lista de heróis

roster-title = Seus heróis
roster-heroes = Heróis
roster-teams = Equipes
roster-new = Novo herói
roster-in-browser = Os seus heróis ficam neste navegador, e só para { $address }. Exporte o perfil para guardar uma cópia e importe-o em outro endereço ou no programa instalado.
roster-welcome = Toda lenda tem um começo
    .about = Crie seu próprio herói. Ele ganha experiência em toda batalha, contra bots, com amigos ou em campanha, e fica mais forte do jeito que você escolher.
roster-edit = Editar
    .about = Refazer a ficha é sempre de graça.
roster-grow = Editar e subir de nível
    .about = Este herói já conquistou mais um nível.
roster-duplicate = Duplicar
    .about = Cria um novo herói com a ficha de nível 1 deste, sem experiência.
roster-retire = Aposentar
    .about = Tira o herói da lista. O arquivo fica guardado.
    .warning = { $name } vai sair da lista e das equipes. Para trazer de volta, escolha Importar e procure na pasta “retired”.
roster-needs-rebuild = Refazer
roster-forge = Forja
    .about = Crie suas próprias armas, armaduras, escudos e utensílios.
roster-import = Importar
    .about = Traz um personagem ou um perfil inteiro. Também dá para soltar o arquivo na janela.
roster-export = Exportar perfil
    .about = Salva tudo o que você criou e conquistou num só arquivo, como cópia de segurança ou para outro computador.
roster-unreadable = Um arquivo não pôde ser lido e ficou como estava: { $cause }

history-title = Batalhas
history-none = Nenhuma ainda. Ponha este herói numa equipe, e cada batalha ficará registrada aqui.
history-summary = { $battles ->
        [0] Nenhuma batalha ainda
       *[other] Batalhas: { $battles } · Vitórias: { $won }
    }
history-date = { $day }/{ $month }/{ $year }
history-deeds = Dano { $damage } · Cura { $healing } · Derrotados { $felled }
history-signer = Assinado com a chave { $key }
history-void = Não vale: { $why }
history-void-unsigned = não está assinado.
history-void-edited = foi alterado depois de assinado.
history-void-foreign = é de outro personagem.
history-void-repeated = essa partida já pagou este herói.
history-void-untrusted = quem assinou não é de confiança aqui.

teams-new = Nova equipe
teams-untitled = Equipe { $number }
teams-none = Uma equipe tem até seis heróis, seus ou prontos. Salve uma aqui para escolhê-la com um clique antes da batalha. Ela evolui junto com eles.
teams-name = Nome da equipe
teams-cap = O limite com que a equipe é comparada.
teams-cost = { $points } pontos
teams-delete = Excluir equipe
    .warning = A equipe { $name } será excluída. Os heróis continuam na lista.

## Perfis

export-warning = O arquivo terá seus heróis, itens, equipes, mapas, campanhas e progresso, além da chave secreta que assina sua experiência. Não o compartilhe: quem o tiver pode assinar em seu nome. Para compartilhar um herói, exporte-o pelo editor.
export-download = Baixar
export-choose = Escolher onde
export-done = Seu perfil foi salvo em { $file }
export-left-out = Ficou de fora: { $cause }
export-failed = Não foi salvo: { $cause }
import-title = Importar um personagem ou um perfil
import-nothing = Tudo isso já estava aqui.
import-failed = Não foi importado: { $cause }
import-joined = Novos heróis: { $count }
import-merged = Heróis que ganharam batalhas ou níveis: { $count }
import-set-aside = Heróis que já estavam aqui com outra ficha: { $count }. Eles a mantêm e ganham as batalhas novas; a ficha importada fica na pasta “retired”.
import-teams = Novas equipes: { $count }
import-items = Novos itens: { $count }
import-maps = Novos mapas: { $count }
import-campaigns = Novas campanhas: { $count }
import-journeys = Novas campanhas em andamento: { $count }
import-trusted = Novas chaves de confiança: { $count }
import-key-adopted = A chave do perfil passa a assinar sua experiência.
import-key-kept = Sua chave continua a mesma. A do perfil fica guardada ao lado dela.
