## A página de jogo online

play-online = Jogar online
online-tab-host = Hospedar
online-tab-join = Entrar
online-tab-matches = Minhas partidas
online-name = Seu nome
online-name-needed = Digite o nome que os seus amigos vão ver.
host-where = Onde estão os seus amigos?
route-network = Nesta rede
    .about = Para amigos no mesmo Wi-Fi ou cabo. Não há nada a configurar, mas o firewall pode perguntar se deve liberar o Arena.
route-internet = Na internet
    .about = Digite o endereço pelo qual eles chegam a este computador: o seu endereço público, com a porta TCP { $port } redirecionada para ele no roteador; ou o seu endereço em uma VPN em comum; ou o de um túnel para a porta { $port }.
route-server = Em um servidor
    .about = A sala é criada em um computador que roda “arena serve” e continua mesmo com o seu desligado. O endereço fica guardado.
host-address = Endereço
host-port = Porta
host-port-in-use = Você está hospedando nesta porta. Ela poderá ser trocada quando o Arena abrir de novo sem nenhuma sala em andamento.
host-opens = Hospedar abre a porta { $port } deste computador para a sua rede local enquanto o Arena estiver aberto. Só entra quem tiver o seu link.
host-from-browser = A sala é criada no servidor desta página, { $address }, e continua quando você fecha a aba.
host-not-from-browser = Um navegador não hospeda sozinho. Peça um convite a um amigo, hospede pelo programa instalado ou abra a página de um servidor que rode “arena serve”.
host-open = Abrir uma sala
hosting-resumed = { $rooms ->
        [1] Sua sala está aberta de novo na porta { $port }.
       *[other] Suas { $rooms } salas estão abertas de novo na porta { $port }.
    }
hosting-port-taken = Outro programa está usando a porta { $port }. Feche-o ou escolha outra porta em Hospedar.
hosting-elsewhere = Outra janela do Arena está hospedando as suas salas.
hosting-failed = Não foi possível hospedar. ({ $cause })
stop-hosting = Sair e parar de hospedar
stop-hosting-warning = { $rooms ->
        [1] Com o Arena fechado, os seus amigos não conseguem jogar na sua sala. Nada se perde, e ela continua quando você abrir de novo.
       *[other] Com o Arena fechado, os seus amigos não conseguem jogar nas suas { $rooms } salas. Nada se perde, e elas continuam quando você abrir de novo.
    }
join-link = Link
join-about = Cole um convite, um link de espectador ou o link do seu próprio lugar.
join-abroad = Este link leva a outro endereço, cuja página abrirá nesta aba. Os seus heróis ficam aqui: para levá-los, use Exportar e Importar em Heróis.
join-go = Entrar na sala
paste = Colar
link-error-address = Isso não é um endereço. Ele tem a forma 192.168.0.5 ou https://arena.example.
link-error-room = Um link tem a forma http://192.168.0.5:4747/sala#chave.
link-error-key = O fim do link, depois do #, está faltando ou cortado. Copie-o inteiro.
familiar = Você já tem um lugar nesta sala
familiar-moved = A sala ficava em { $old }, e este link leva a { $new }. Só volte ao seu lugar se o link veio do anfitrião, pois quem estiver nesse endereço receberá a chave do seu lugar.
familiar-resume = Voltar ao meu lugar
familiar-other = Entrar como outra pessoa
matches-none = Toda sala que você hospedar ou em que entrar fica à sua espera aqui.
matches-your-turn = Sua vez · rodada { $round }
matches-their-turn = Esperando { $name } · rodada { $round }
matches-gathering = Na sala de espera
matches-offline = O anfitrião está offline
matches-dormant = Neste computador, que não está hospedando agora
open = Abrir
forget = Esquecer
forget-warning = Este aparelho não poderá mais ocupar o seu lugar nessa sala, nem receber a experiência que estiver esperando lá.
forget-hosted = Você hospeda esta sala. Feche-a ou termine a partida antes.

## Conexão

connecting = Conectando…
reconnecting = Reconectando…
still-trying = O Arena continua tentando.
nothing-lost = Nada foi perdido.
take-seat-back = Retomar o lugar aqui
trouble-unknown-host = Esse endereço é desconhecido.
    .advice = Confira se o link está inteiro e se este computador tem internet.
trouble-not-listening = O Arena não está aberto nesse endereço.
    .advice = Peça ao anfitrião para abrir o Arena. Se já estiver aberto, o endereço pode ter mudado: peça um link novo. Pela internet, o anfitrião deve conferir para onde a porta é redirecionada.
trouble-no-answer = O anfitrião não responde.
    .advice = Um link que começa com 192.168 ou 10 só funciona na rede do anfitrião. Ele deve liberar o Arena no firewall e, pela internet, redirecionar a porta ou usar uma VPN ou um túnel.
trouble-insecure = A conexão segura falhou.
    .advice = O certificado do servidor pode estar errado ou vencido, ou o servidor pode não usar https. Confira também o relógio deste computador.
trouble-not-arena = O que responde ali não é o Arena.
    .advice = Confira a porta. Se houver um proxy ou túnel na frente, ele precisa repassar WebSockets, e o servidor atrás dele precisa estar no ar.
trouble-lost = A conexão caiu.
    .advice = Confira a rede deste computador e se o link deveria começar com https.
trouble-refused = O servidor recusou.
    .advice = Isso pode passar em instantes.

## A sala de espera

lobby = Sala de espera
lobby-host = Anfitrião
lobby-cap = Limite
lobby-cap-of = { $heroes ->
        [1] Equipes de { $cap } pontos (1 herói)
       *[other] Equipes de { $cap } pontos ({ $heroes } heróis)
    }
lobby-timer = Relógio
lobby-timer-of = { $time } por turno
lobby-no-timer = Sem limite de tempo
lobby-open-seat = Lugar vago
lobby-watching = Você está assistindo. A batalha começa quando todos estiverem prontos.
lobby-sit = Sentar aqui
lobby-kick = Tirar { $name } da sala. O convite também muda.
lobby-is-ready = Tudo pronto
lobby-is-choosing = Escolhendo
lobby-your-team = Sua equipe
lobby-seats-open = Mande o link a um amigo. A batalha começa quando todos os lugares estiverem ocupados e prontos.
lobby-starts-when = A batalha começa quando todos estiverem prontos.
ready = Pronto
not-ready = Espere, ainda não
away = Ausente
close-room = Fechar a sala
    .warning = A sala e os links dela deixam de existir para todos.
give-up-seat = Ceder o lugar
    .warning = Outra pessoa poderá ocupá-lo. Voltar guarda o lugar para depois.
minutes = { $count ->
        [1] 1 minuto
       *[other] { $count } minutos
    }
hours = { $count ->
        [1] 1 hora
       *[other] { $count } horas
    }
days = { $count ->
        [1] 1 dia
       *[other] { $count } dias
    }

## Links e conversa

copy-link = Copiar link
link-copied = Link copiado.
link-copied-lonely = Link copiado, mas ele só funciona neste computador. Para um amigo, é preciso um endereço de rede.
links = Links
links-more = Outros links
links-address = O endereço pelo qual os seus amigos chegam a este computador:
link-invite = Convite
    .copy = Copiar o convite
    .about = Dá um lugar vago. Também informa a um jogador o seu novo endereço, se ele mudou.
link-watch = Link de espectador
    .copy = Copiar link de espectador
    .about = Mostra tudo o que o seu lado vê. Não o passe aos adversários.
link-seat = Seu lugar
    .copy = Copiar o link do seu lugar
    .about = Leva o seu lugar para outro aparelho. Quem o tiver joga como você.
chat = Conversa
chat-and-players = Conversa e jogadores
chat-say = Diga algo
chat-to-all = Para todos
chat-to-allies = Para aliados
chat-privately = { $name }, aos aliados
control-chat = Conversa, online

## A batalha

your-turn = Sua vez
player-is-away = { $name } está ausente
let-bot-play = Pôr um bot
    .about = Um bot joga neste lugar até a pessoa voltar.
bot-stands-in = Um bot substitui
rematch = Revanche
rematch-waiting = Esperando os outros aceitarem.
rematch-wanted = { $name } quer revanche
dice-checking = Conferindo os dados…
dice-verified = Conferido: os dados foram os prometidos, e o replay é o que você viu.
dice-doubted = Não foi possível confirmar os dados: { $why }
doubt-commitment = o segredo do servidor não é o que ele prometeu.
doubt-seed = a sua parte dos dados não foi usada, a menos que você tenha confirmado de novo em outro aparelho.
doubt-rerun = as jogadas e os dados não resultam nesta partida.
doubt-shown = o replay não é o que você viu.
doubt-other-rules = a partida foi jogada com regras diferentes das desta versão.

## Recusas do servidor

fault-garbled = Uma mensagem não foi compreendida.
fault-wrong-version = Você e o anfitrião têm versões diferentes do Arena. Atualize a mais antiga.
fault-not-joined = Você não está na sala.
fault-already-joined = Você já está na sala.
fault-too-large = Isso é grande demais para enviar.
fault-too-fast = Foi enviada coisa demais de uma vez.
fault-silent = A conexão ficou muda por tempo demais.
fault-busy = O servidor está lotado.
fault-too-many-rooms = O servidor não aceita mais salas por enquanto.
fault-private = Esse é o jogo de outra pessoa, e só ela abre salas ali. Peça um link.
fault-no-such-room = Essa sala não existe ali. Ela pode ter sido fechada.
fault-room-exists = Já existe uma sala com esse nome. Tente de novo.
fault-wrong-key = Esse link não abre esta sala. Peça um novo.
fault-room-full = A sala não tem lugar vago. Para assistir, peça a um jogador o link de espectador.
fault-replaced = O seu lugar foi ocupado em outro aparelho ou janela.
fault-unseated = Esse lugar foi cedido, ou o anfitrião o retirou.
fault-closed = O anfitrião fechou a sala.
fault-spectator = Um espectador só assiste.
fault-not-host = Só o anfitrião pode mudar isto.
fault-wrong-phase = Não dá para fazer isso agora.
fault-seat-taken = Há alguém nesse lugar.
fault-nobody-there = Ninguém ocupa esse lugar.
fault-player-present = Essa pessoa está presente.
fault-bad-settings = Não dá para jogar uma batalha assim.
fault-bad-map = O servidor não consegue ler esse mapa.
fault-bad-team = Essa equipe não é permitida.
fault-no-team = Escolha uma equipe antes.
fault-out-of-order = Essa ordem chegou tarde demais.
fault-disk-full = O disco do servidor está cheio, então isso não foi feito. A partida está a salvo; tente de novo quando houver espaço.
fault-storage = O servidor não conseguiu usar o banco de dados, então isso não foi feito.
fault-turn-too-long = São ações demais para um turno. Passe a vez.

## Veterans, forged items and kept maps

lobby-cap-named = { $name }: { $cap } pontos
lobby-monsters = Há monstros aqui. Aliem-se contra eles, ou não.
lobby-the-monsters = Os monstros
lobby-team-first = Sua equipe precisa ser válida e caber no limite.
lobby-team-is-final = Você já confirmou. Desfaça isso para mudar a equipe.
lobby-strict = Só chaves confiáveis
    .about = A experiência só conta se foi assinada por você, por este servidor ou por uma chave em que você confia. Os outros veteranos entram com nível menor.
keep-map = Guardar este mapa
    .done = O mapa agora está entre os seus.
credentials = Veteranos e itens forjados
    .about = O servidor conferiu todas as fichas e todos os preços. Quem assina a experiência apenas afirma que ela foi ganha: qualquer um pode criar uma chave.
credentials-of = Veteranos e itens forjados de { $name }
credentials-veteran = { $name }, nível { $level }
credentials-item = { $name }, { $cost } pontos
standing-self-signed = Assinado pelo próprio jogador
standing-this-server = Assinado por este servidor
standing-trusted = Assinatura confiável
standing-unknown = Assinatura desconhecida
trust = Confiar
distrust = Deixar de confiar
rematch-without = Seguir sem quem saiu
back-pay = Seus heróis receberam a experiência daquela partida.
matches-back-pay = Terminou. Abra para ver o resultado e receber a experiência.
online-pay-failed = Não foi possível salvar a experiência dos seus heróis. Abra esta partida de novo para tentar outra vez. { $cause }
dice-unwitnessed = O replay é o que você viu. Este aparelho não participou dos dados, então não pode garanti-los.
fault-unearned = Nesta sala, a experiência de um herói não basta para o nível dele.
lobby-promote = Subir o nível de { $name }
    .about = Gasta bem os novos pontos. Você pode refazer a ficha em Heróis, de graça.
lobby-lowered-by-cap = { $name } entra no nível { $level }. Um limite maior permite mais.
lobby-lowered-by-trust = { $name } entra no nível { $level } até o anfitrião confiar nas chaves.
credentials-uncounted = A experiência que não conta aqui foi assinada por
send-away = Mandar embora
