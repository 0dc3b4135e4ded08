### The page in a browser, in Brazilian Portuguese. Labels stand on a phone's buttons, so keep them short.

## Before a seat is taken

page-home =
    .title = Uma palavra cada, um time só
    .lead = Ajude alguém a adivinhar a palavra secreta. Mas se sua dica for igual a outra, as duas se anulam.
    .example-match = amarelo
    .example-clue = macaco
    .name = Seu nome
    .code = Código da mesa
    .which-code = Digite o código que aparece na tela de quem abriu a mesa.
    .join = Entrar
    .or = ou
    .open = Abrir uma mesa
    .solo = Jogar com dois robôs
    .join-only = Quem organiza abre a mesa num chat com o bot e passa o código para você.
    .watch = Mostrar uma mesa nesta tela
    .invited = Venha jogar com { $name }
    .sit = Pegar um lugar
    .knocking = Esperando { $name } deixar você entrar
    .knocking-hint = O pedido já foi feito. Deixe esta página aberta.
    .in-line = A mesa está lotada
    .in-line-hint = Você está na fila. Deixe esta página aberta.
    .leave-line = Sair da fila
    .step-1 = Vocês são um time só. A cada rodada alguém adivinha, e os outros veem uma palavra secreta.
    .step-2 = Os outros escrevem uma dica de uma palavra, sem combinar. Com três jogadores, duas cada um.
    .step-3 = Dicas iguais se anulam, e formas da própria palavra também.
    .step-4 = Quem adivinha vê as dicas que sobraram e dá um palpite, ou passa.
    .scoring = Acertar vale um ponto. Passar perde a carta, e errar perde mais uma.
    .unofficial = Esta é uma versão não oficial do jogo de tabuleiro da Repos Production.

## The lobby

page-lobby =
    .title = Quem vai jogar?
    .ready = Comece quando todos chegarem.
    .players = Jogadores
    .empty-seat = Lugar vago
    .join-at = Escaneie, ou acesse { $name } e digite
    .qr = QR code para entrar nesta mesa
    .invite = Compartilhar link
    .copied = Link copiado.
    .only-here = Este endereço só funciona neste computador. Para os celulares dos amigos, inicie o jogo com: justone run --lan
    .add-computer = Chamar um robô
    .remove = Remover { $name }
    .remove-sure = A pessoa perde o lugar, e depois disso quem entrar pelo navegador precisa da sua permissão.
    .begin = Começar
page-missing = { $missing ->
        [one] Falta um jogador: gente ou robô.
       *[other] Faltam { $missing } jogadores: gente ou robôs.
    }
page-by-phone = Ou mande um SMS com JOIN { $code } e seu nome para { $number }.

## A round

page-round-number = Rodada { $round }
page-cards-left = { $left ->
        [0] Acabaram as cartas
        [one] Resta 1 carta
       *[other] Restam { $left } cartas
    }
page-round =
    .time-left = Tempo restante
    .you-pick = Sua vez de adivinhar
    .you-pick-hint = Escolha um número. Os outros veem a palavra que ele esconde.
    .picking = { $name } está escolhendo a palavra
    .picking-hint = Os outros vão ver qual é e escrever uma dica.
    .you-guess = Nesta rodada você adivinha
    .guesser-is = Nesta rodada { $name } adivinha
    .writing = Os outros estão escrevendo as dicas. Não vale espiar!
    .next-round = Você joga a partir da próxima rodada.
    .the-word = A palavra é
    .write = Dê a { $name } uma dica de uma palavra
    .write-two = Dê a { $name } duas dicas de uma palavra
    .write-hint = Dicas iguais se anulam, então fuja do óbvio.
    .your-clue = Sua dica
    .send = Enviar dica
    .send-two = Enviar dicas
    .speak = Falar em vez de digitar. Toque de novo para parar.
    .unknown = Não conheço essa palavra
    .unknown-sure = A palavra é trocada por outra, e as dicas de todos são descartadas.
    .sent = Enviado!
    .waiting-for = Esperando { $names }.
    .change = Trocar
    .comparing = Comparando as dicas
    .comparing-hint = As que forem iguais serão anuladas.
    .review = Está justo?
    .review-hint = Confira as dicas antes que { $name } veja.
    .cancel = Anular dica
    .restore = Recuperar dica
    .fair = Está justo
    .guess = Qual é a palavra?
    .guess-lead = Todas as dicas apontam para a mesma palavra secreta.
    .guessing = { $name } está adivinhando
    .your-guess = Seu palpite
    .send-guess = Arriscar
    .guess-hint = Você tem um palpite. Errar custa uma carta a mais.
    .pass = Passo
    .pass-sure = Vocês perdem esta carta, mas só ela.
    .the-word-was = A palavra era
    .right = { $name } acertou!
    .wrong = { $name } disse “{ $guess }”
    .passed = { $name } passou
    .cancelled = Todas as dicas foram anuladas
    .no-clues = Não chegou nenhuma dica para { $name }
    .accept = Contar “{ $guess }” como acerto
    .last-call = Esse foi o último palpite. “{ $guess }” vale?
    .let-stand = Não, encerrar o jogo
    .continue = Continuar
    .paused = Jogo pausado
    .paused-too-few = Continua quando houver três jogadores.
    .paused-cut-off = Minhas mensagens não chegam ao grupo.
    .paused-sms-limit = O limite de SMS de hoje acabou. Ele renova à meia-noite UTC.
    .resume = Continuar

## The end

page-end =
    .over = Fim de jogo!
    .again = Jogar de novo
    .share = Compartilhar imagem
    .closed = A mesa fechou.
    .gone = Esta mesa fechou, ou você não tem mais lugar nela.
    .home = Página inicial
    .return = Entrar de novo

## The menu

page-menu =
    .menu = Menu
    .close = Fechar
    .sure = Tem certeza?
    .back = Voltar
    .rules = Como jogar
    .players = Jogadores e convite
    .settings = Ajustes
    .deck = Suas palavras
    .deck-hint = Jogue com uma lista sua, a partir da próxima palavra.
    .deck-paste = Cole suas palavras, uma por linha
    .deck-use = Usar estas palavras
    .deck-file = Ou escolha um arquivo de texto, CSV, Excel, JSON ou YAML
    .deck-reading = Lendo sua lista…
    .deck-host = Só { $name }, que comanda a mesa, pode mudar as palavras.
    .aloud = Ler em voz alta
    .pause = Pausar
    .screen = Mostrar na TV
    .screen-hint = Abra este endereço numa TV, ou compartilhe numa chamada de vídeo. Ele nunca mostra segredos.
    .screen-here = Abrir aqui
    .stats = Estatísticas
    .name = Mudar de nome
    .save = Salvar
    .command = Digitar um comando
    .command-hint = Qualquer comando que o bot conheça. /ajuda mostra todos.
    .send = Enviar
    .privacy = Privacidade
    .forget = Apagar meus dados
    .forget-sure = Seu nome, seu lugar, seus ajustes e suas estatísticas são apagados.
    .leave = Sair da mesa
    .leave-sure = Você deixa seu lugar, e os outros continuam jogando.
    .end = Encerrar o jogo
    .end-sure = O jogo acaba e a mesa fecha, para todos.

## How things stand

page-state =
    .you = Você
    .host = Comanda
    .away = Ausente
    .guesser = Adivinha
    .thinking = Pensando
    .ready = Já foi
    .your-turn = Sua vez
    .loading = Procurando sua mesa…
    .offline = Sem conexão. Tentando de novo…
    .unreachable = O jogo não respondeu. Confira sua conexão e tente de novo.
    .too-big = O arquivo é grande demais: pode ter até 1 MB.
    .no-microphone = O navegador não liberou o microfone. Digite sua palavra.
    .no-voice = Este aparelho não tem voz para o idioma da mesa, então nada é lido em voz alta.
    .knock = { $name } quer entrar.
    .admit = Deixar entrar
    .decline = Recusar
    .you-are-away = Você consta como ausente, então a mesa não está esperando você.
    .back = Voltei

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Fazia tempo que ninguém jogava, então a mesa fechou.
        [broken] Desculpe, algo deu errado do nosso lado e a mesa teve que fechar.
        [stopped] O jogo foi encerrado.
       *[other] A mesa fechou.
    }
    .you-left = { $why ->
        [kicked] Tiraram você da mesa.
       *[other] Você saiu da mesa. Valeu por jogar!
    }
    .went-away = { $name } está ausente, então não vamos esperar.
    .voice-set = { $state ->
        [off] Leitura em voz alta desligada.
       *[other] Leitura em voz alta ligada.
    }
    .privacy = Seu nome, seus ajustes, suas palavras e suas estatísticas ficam guardados por { $days } dias depois do seu último jogo. As dicas ficam até a mesa fechar, e uma gravação só até ser ouvida. Este navegador guarda a chave do seu lugar.
    .refused-button-expired = O jogo já tinha avançado, então isso não valeu.
    .refused-which-name = Digite um nome, sem número de telefone.
    .refused-too-many-words = { $most ->
        [one] Só uma palavra, por favor! Com hífen vale, como em guarda-chuva.
       *[other] Só uma palavra por dica, por favor! Com hífen vale, como em guarda-chuva.
    }

## Said in chats too

join-by-link = No navegador: { $url }
    .call = { "" }
link = Seu lugar no navegador: { $url }
    Este link é só seu. Funciona uma vez, em até { $minutes } minutos.
    .sms = Seu lugar, sem SMS enquanto estiver aberto: { $url }
knock = 🚪 { $name } quer entrar pelo navegador.
    .sms = { $name } quer entrar pelo navegador. Mande { SLASH("admit") } ou { SLASH("decline") }
    .call = { $name } quer entrar pelo navegador. Para deixar, mande um SMS com { CMD("admit") } para este número.
button-admit = Deixar entrar
button-decline = Recusar
admitted = { $name } pode entrar.
declined = O pedido de { $name } foi recusado.
you-were-declined = Quem comanda a mesa não deixou você entrar.
refused-nobody-knocks = Ninguém está pedindo para entrar.
refused-which-knock = Quem? Inclua um destes nomes: { $names }.
refused-too-many-knocks = Muita gente pediu para entrar nessa mesa. Tente daqui a uma hora.
refused-too-many-from-here = Esta rede já pegou mesas ou lugares demais. Tente mais tarde.
refused-too-many-files = Chegaram arquivos demais agora há pouco. Tente daqui a um minuto.
refused-join-only = Aqui as mesas são abertas num chat com o bot. Peça o código a quem organiza.
refused-no-pages = Este bot não tem endereço para navegadores.
refused-already-linked = Esta página já é o seu lugar.
refused-repeat = Isso já tinha sido enviado, e não contou.
refused-link-used = Esse link já foi usado ou expirou. Mande { SLASH("link") } para o bot e receba outro.
