## Who speaks

windfall-speaker =
    .pip = Pip
    .tuft = Tuft
    .burr = Burr
    .tree = A Velha Árvore
    .boar = Velho Dentuço
    .moth = Rainha Penumbra
    .yeti = Grande Calafrio
    .baron = Barão Ferrugem

## Each attribute is one line of a tale.

windfall-tale-theft =
    .line-1 = A Velha Árvore faz o ano girar com quatro frutos de ouro, um para cada estação. Nunca se atrasou.
    .line-2 = Brr! Tanta lenha, e alguém deixou tudo em pé. E esses frutos parecem quentinhos. São meus!
    .line-3 = Lá se foi ele, levando as estações. Mas a ventania do dirigível derrubou três sementes.
    .line-4 = Traga os frutos de volta, bolotinha. Eu mesma iria, mas… raízes, sabe como é.
    .line-5 = Eu? Mas eu caí do galho agora há pouco! Está bem, vai. Deixa que eu quebro esse galho.

windfall-tale-tuft =
    .line-1 = Olá, aí embaixo! Isso é o chão? Já ouvi falar tanto dele.
    .line-2 = Estou indo salvar o ano. Você sabe voar?
    .line-3 = Não, mas caio bem devagarinho. Aperte { $swap } quando precisar de mim!

windfall-tale-spring =
    .line-1 = Ai. Ele me disse que era uma trufa. Podem levar. Pior trufa que eu já vigiei.
    .line-2 = A primavera voltou! O sujeito da chaminé largou o próximo fruto lá nas cavernas.
    .line-3 = Até que enfim. Grudei nesse porco na terça-feira. Meu nome é Burr, e vou junto.
    .line-4 = Que alegria! Vamos dar um abraço? …Ah. Parece que já estamos dando.

windfall-tale-summer =
    .line-1 = Meu lustre! Meu lustre lindo, dourado e meio grudento!
    .line-2 = São uvas, Majestade. Mas, se elas voltarem para a Árvore, acende uma lâmpada bem maior. O verão inteiro.
    .line-3 = Maior? E o que vocês ainda estão fazendo aqui? O próximo está no alto da montanha. Xô!

windfall-tale-winter =
    .line-1 = Calafrio só queria uma coisa quentinha para abraçar. Ninguém nunca visita.
    .line-2 = A gente vem todo inverno! Assim que o inverno voltar a existir.
    .line-3 = Três frutos. Faltam o outono e um fogão. Mais alguém reparou que a gente pega fogo?

windfall-tale-autumn =
    .line-1 = Podem levar. Já queimei tudo o que tinha e continuo com f-f-frio.
    .line-2 = Sua portinha de trás está aberta. Esteve aberta esse tempo todo. Pronto.
    .line-3 = …Ah. Ah, assim está bem melhor. Então é isso que chamam de aconchego?
    .line-4 = Primavera, verão, outono, inverno. O ano deu um rangido e voltou a girar.
    .line-5 = Muito bem, minhas sementinhas. E você, Barão, fique: alguém aqui precisa passar o café.
    .line-6 = Hoje ele só queima gravetos caídos e, no inverno, ninguém na floresta tem mais amigos.
