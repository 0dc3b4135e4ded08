### Brazilian Portuguese, model-written. The English file explains the functions and attributes.

## Small parts

seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

## Buttons

button-new-game = 🎲 Novo jogo
button-solo = 🤖 Jogar com dois robôs
button-add-to-group = 👥 Adicionar a um grupo
button-join = Entrar
button-begin = Começar
button-add-computer = 🤖 Chamar um robô
button-settings = ⚙️ Ajustes
button-open-chat = 💬 Abrir meu chat privado
button-see-word = 👀 Ver a palavra
button-see-clues = 🔎 Conferir as dicas
button-to-group = ↩️ Voltar ao grupo
button-words = Julgar em { $title }
button-number = { $number }
button-unknown = Não conheço essa palavra
button-overrule = { $verb ->
        [drop] Anular “{ $clue }”
       *[keep] Recuperar “{ $clue }”
    }
button-ok = OK
button-pass = Passo
button-accept = Aceitar “{ $guess }”
button-let-stand = Não, encerrar o jogo
button-leave = Sair da mesa
button-end = Encerrar para todos
button-leave-for-solo = Sair e jogar com robôs
button-confirm = Sim, “{ $word }”
button-heard = { $number }. { $word }
button-resume = Continuar
button-back = Voltei
button-again = Jogar de novo
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Oi! Eu apresento o { B("Just One") }, o jogo de palavras em que todo mundo joga no mesmo time.

    Alguém adivinha uma palavra pelas dicas dos outros, mas dicas iguais se anulam. É para 3 a 7 pessoas, e robôs podem completar a mesa. Toque abaixo ou mande { CMD("newgame") }.
welcome =
    👋 Oi! Eu apresento o { B("Just One") }, o jogo de palavras em que todo mundo joga no mesmo time. Quando jogar em grupo, você pode receber as palavras secretas aqui ou ficar só no grupo.

    Sem companhia? Comece agora com dois robôs ({ CMD("solo") }). Tem o código de uma mesa? Mande para mim.
rules =
    { B("Como jogar") }
    Vocês são um time só. A cada rodada, alguém adivinha uma palavra que só os outros veem.

    1. Quem adivinha escolhe um número, que define a palavra.
    2. Os outros dão, em segredo, uma dica de uma palavra só. Com três jogadores, duas cada um.
    3. Dicas iguais se anulam, e formas da própria palavra também. Ajude, mas fuja do óbvio!
    4. Quem adivinha vê o que sobrou e dá um palpite, ou passa.

    Acertar vale um ponto. Passar custa a carta, e errar custa mais uma. Quantas cartas vocês conseguem ganhar?

    Esta é uma versão não oficial do jogo de tabuleiro da Repos Production.
    .sms = Um adivinha a palavra. Os outros mandam uma dica cada, mas dicas iguais se anulam. Acertou: 1 ponto. Passou: perde uma carta. Errou: duas.
    .call = Vocês são um time só. A cada rodada, alguém adivinha uma palavra, e cada um dos outros diz uma palavra como dica. Mas dicas iguais se anulam, e formas da própria palavra também. Acertar vale um ponto. Passar custa a carta, e errar custa mais uma.
help =
    { B("Para jogar") }
    { CMD("newgame") } abre uma mesa, { CMD("join") } pega um lugar e { CMD("begin") } dá as cartas. { CMD("addbot") } chama um robô, e { CMD("solo") } começa na hora com dois.
    Dê as dicas no privado, ou pelo botão “Ver a palavra” do grupo. { CMD("unknown") } pede outra palavra.
    Na sua vez, { CMD("guess") } ou { CMD("pass") }. { CMD("accept") } conta como acerto um palpite que passou perto.
    Na revisão, { CMD("drop") } 2 anula a dica 2, { CMD("keep") } 2 traz de volta e { CMD("ok") } aprova.

    { B("A mesa") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Beto, { CMD("unkick") } Beto, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Ana, { CMD("settings") }, { CMD("deck") } para usar suas palavras, { CMD("voice") } para ouvir em voz alta, { CMD("link") } para jogar no navegador

    { B("Para consultar") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } explica o jogo, { CMD("status") } repete a pergunta, { CMD("settings") } muda duração e idioma. E mais: { CMD("name") } Ana, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Beto, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Se eu espero uma palavra, ponha uma barra antes do comando.
    .call = Aperte asterisco para repetir, 9 para saber onde estamos e 8 para sair.
privacy =
    Guardo seu nome, seu id do Telegram ou telefone, seus ajustes, seu baralho e suas estatísticas por { $days } dias depois do seu último jogo. As dicas ficam até a mesa fechar. Apago cada gravação assim que a ouço, e não guardo nada da conversa de um grupo.

    { SLASH("forgetme") } apaga na hora o que tenho sobre você.
    .sms = Guardamos nome, número e estatísticas por { $days } dias após seu último jogo, e dicas até a mesa fechar. Áudio, nunca. { SLASH("forgetme") } apaga tudo.
forgotten = Pronto. Apaguei seu nome, seu lugar, seus ajustes e suas estatísticas.
opt-out = Mande STOP para parar.
opted-out = Você não vai mais receber SMS do Just One. Mande START para desfazer.
sms-limit = { $whose ->
        [own] Você chegou ao limite diário de SMS do Just One, e a mesa segue jogando. Para voltar, escreva depois da meia-noite UTC.
       *[shared] O Just One chegou ao limite diário de SMS, e sua mesa está pausada. Mande { SLASH("resume") } depois da meia-noite UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] uma carta
       *[other] { $cards } cartas
    }, um time
    .sms = Just One
    .call = O jogo ainda não começou.
lobby-players = Na mesa ({ $count } de { $most }): { $names }
    .call = Na mesa: { $names }
lobby-next = { $missing ->
        [0] Toque em Começar quando todos chegarem.
        [one] Falta uma pessoa. { $where ->
                [group] Toque em Entrar ou chame um robô.
               *[private] Convide alguém ou chame um robô.
            }
       *[other] Faltam { $missing } pessoas. { $where ->
                [group] Toque em Entrar ou chame um robô.
               *[private] Convide seus amigos ou chame um robô.
            }
    }
    .sms = { $missing ->
        [0] Mande { CMD("begin") } para jogar,
       *[other] Precisamos de mais { $missing }. Mande { CMD("addbot") },
    } ou, p. ex., { CMD("settings") } 5 cartas.
    .aloud = { $missing ->
        [0] Diga { CMD("begin") } quando todos chegarem.
       *[other] Precisamos de mais { $missing }. Diga { CMD("addbot") } para chamar um robô.
    } Para mudar a duração, diga { CMD("settings") } 5 cartas.
    .call = { $missing ->
        [0] Aperte 9 para começar.
       *[other] Precisamos de mais { $missing }. Aperte 0 para chamar um robô.
    }
lobby-unopened = { $names }: é só tocar em “Abrir meu chat privado” e depois em Começar, para eu poder mandar as palavras secretas.
lobby-line = Esperando lugar: { $names }
lobby-begun = { $names } começaram. Quem chegar depois ainda pode { CMD("join") }.
join-by-code = Quem não está aqui pode me mandar JOIN { $code } no privado.
    .sms = { "" }
    .call = { "" }
join-by-phone = Sem Telegram? Mande um SMS com JOIN { $code } e seu nome para { $number }, ou ligue e digite { $digits }.
    .sms = Amigos mandam JOIN { $code } e o nome.
    .call = Seus amigos ligam para este número e digitam: { $spelled }. Aperte 1 para ouvir as regras, 2 para mudar a duração ou 3 para o idioma.
away-players = Ausentes: { $names }
table-opened = Sua mesa está aberta. Seus amigos mandam JOIN { $code } e o nome, ou ligam e digitam { $digits }. Sem companhia? Mande { CMD("solo") }
    .sms = Mesa aberta! Amigos mandam JOIN { $code } e o nome para cá, ou ligam e digitam { $digits }. Só você? Mande { CMD("solo") }. Veja { CMD("rules") }, { CMD("settings") }.
    .call = Sua mesa está aberta. Seus amigos ligam para este número e digitam: { $spelled }. Ou mandam um SMS com JOIN e esses dígitos. Aperte asterisco para ouvir de novo, 1 para as regras, 2 para mudar a duração ou 3 para o idioma. Aperte 0 para chamar um robô e 9 para começar.
save-texts = Para economizar SMS, { CMD("settings") } escolha auto sorteia cada palavra sem pedir número.
    .sms = { CMD("settings") } ESCOLHA AUTO dispensa os números e poupa SMS.
    .call = { "" }
invitation = { $name }, você tem lugar na mesa. As dicas vão num chat privado comigo: toque abaixo e depois em Começar.
seated-in-group = Você está no jogo! Dá para jogar aqui mesmo: quando houver palavra secreta, um botão mostra só para você.
only-you = 🤫 Mensagens como esta só aparecem para você, e suas respostas a elas também.
in-line = { $name }, o jogo está lotado: cabem { $most }. Você é o número { $place } da fila, e eu aviso quando tiver lugar.
    .call = O jogo está lotado. Você é o número { $place } da fila. Ligue de novo daqui a pouco.
more-seats = Quem já joga pode abrir lugar para até { $most } com { CMD("settings") } lugares { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Você saiu da fila.
back-to-group = Abra o grupo na sua lista de chats. Se der uma dica lá, eu paro de escrever aqui.
link-in-private = O link é só seu. Abra o chat privado abaixo, toque em Começar e mande { CMD("link") } lá.
ask-name = Qual é o seu nome? Responda só com o nome.
    .call = Diga seu primeiro nome, ou aperte 1 para jogar sem nome.
seated = Você está no jogo, { $name }! { $when ->
        [lobby] Escrevo aqui quando for sua vez.
        [next] Você joga a partir da próxima rodada.
       *[now] Você já joga nesta rodada.
    }
    .sms = Você entrou, { $name }! { $when ->
        [lobby] Mande { CMD("begin") } quando todos chegarem, ou espere. { CMD("rules") } explica o jogo, e { CMD("help") } o resto.
        [next] Joga na próxima rodada.
       *[now] Já joga nesta rodada.
    }
    .call = Você está no jogo, { $name }! { $when ->
        [lobby] Aperte 9 quando todos chegarem, 1 para ouvir as regras, ou só espere.
        [next] Você joga a partir da próxima rodada.
       *[now] Você já joga nesta rodada.
    } Fique na linha. Asterisco repete o que eu disse, e 8 sai da mesa.
seated-toast = Você está na mesa!
joined = { $name } entrou. { $missing ->
        [0] Mande { CMD("begin") } quando todos chegarem.
       *[other] Precisamos de mais { $missing }. Para um robô: { CMD("addbot") }.
    }
    .call = { $name } entrou. { $missing ->
        [0] Aperte 9 para começar.
       *[other] Precisamos de mais { $missing }.
    }
joined-late = 👋 { $name } entra{ $when ->
        [next] { " " }na próxima rodada.
       *[now] { " " }no jogo.
    }
began = Começou! { $names } são um time só.
    .sms = Valendo!
    .call = Começou! { $names } são um time só. Asterisco repete o que eu disse, e 8 sai.
reopened = { $name } quer jogar de novo, e seu lugar está guardado. Mande { CMD("begin") } para jogar ou { CMD("leave") } para ficar de fora.
    .call = { $name } quer jogar de novo. Aperte 9 para começar ou 8 para sair.

## Comings and goings

left = { $why ->
        [forgotten] Alguém saiu da mesa.
        [kicked] Tiraram { $name } da mesa.
        [opted-out] { $name } desativou os SMS e saiu da mesa.
       *[other] { $name } saiu da mesa.
    }
you-left = { $why ->
        [kicked] Tiraram você da mesa.
        [over] Você saiu da mesa. Valeu por jogar!
       *[other] Você saiu da mesa. Para voltar, mande JOIN { $code }
    }
    .call = { $why ->
        [kicked] Tiraram você da mesa.
       *[other] Você saiu da mesa. Valeu por jogar!
    }
new-host = Agora { $name } comanda a mesa.
renamed = { $names } agora se chama { $name }.
named = De agora em diante você é { $name }.
how-to-return = Que bom que você voltou! Para retomar seu lugar na mesa, mande JOIN { $code }
ask-solo = Você está numa mesa com outras pessoas, então não comecei nada. { CMD("addbot") } chama um robô para ela. Para jogar só com robôs, mande { CMD("leave") } antes.
ask-stop = Os outros ainda estão na mesa. { $who ->
        [host] Com { CMD("leave") } só você sai, e { CMD("endgame") } acaba o jogo para todos.
       *[guest] Com { CMD("leave") } você sai, e eu paro de escrever sobre ela.
    }
way-out = { SLASH("pause") } para o relógio, e com { SLASH("leave") } só você sai. Quem comanda a mesa pode acabar o jogo para todos com { SLASH("endgame") }
    .call = Para sair da mesa, aperte 8.
went-away = { $why ->
        [missed] 💤 Parece que { $name } não está, então não vamos esperar. Para voltar, é só me escrever.
        [blocked] Não consigo escrever para { $name } no privado, então não vamos esperar. Para voltar, é só abrir meu chat e tocar em Começar.
        [invalid] { $name } não recebe os SMS: o número não é válido. Não vamos esperar.
        [not-mobile] { $name } não recebe os SMS: o número não é de celular. Mas pode ligar.
        [country] { $name } não recebe os SMS: este bot não pode enviar para esse país. Não vamos esperar.
        [unreachable] { $name } não recebe os SMS: o celular parece desligado. Para voltar, é só mandar um.
        [unregistered] { $name } não recebe os SMS: o número deste bot não tem registro nas operadoras dos EUA. Não vamos esperar.
        [capped] { $name } não recebe os SMS: a Twilio não deixa enviar mais hoje. Não vamos esperar, mas dá para ligar.
        [account] { $name } não recebe os SMS: a Twilio recusa a conta do bot, e quem cuida dele precisa resolver. Não vamos esperar.
        [trial] { $name } não recebe os SMS: a conta na Twilio é de teste, e quem cuida do bot precisa mudar de plano. Não vamos esperar.
        [stalled] Minhas mensagens não estão chegando para { $name }, então seguimos jogando até chegarem.
        [hung-up] A ligação de { $name } caiu. Para manter o lugar, é só ligar de novo.
        [filtered] A operadora bloqueou um SMS para { $name }, que pode mandar { SLASH("status") } para se atualizar.
        [expired] Expirou no caminho um SMS para { $name }, que pode mandar { SLASH("status") } para se atualizar.
        [limit] { $name } não recebe os SMS: o limite de hoje acabou.
        [call-limit] A ligação de { $name } foi cortada: os minutos de hoje acabaram. Não vamos esperar.
       *[failed] Uma mensagem não chegou para { $name }, que pode mandar { SLASH("status") } para tentar de novo.
    }
you-are-away = Você ficou duas vezes sem jogar e consta como ausente. Mande qualquer coisa para voltar.
    .call = Você ficou duas vezes sem jogar e consta como ausente. Aperte 9 para voltar.
you-were-cut-off = Minhas mensagens ficaram um tempo sem chegar até você, e a mesa seguiu jogando.
waiting-out = ⏳ Não consigo falar com { $name }: o serviço está fora do ar. O relógio fica parado até ele voltar.
from-abroad = Alguém mandou o código desta mesa de um país para onde não posso enviar SMS, e não pude responder. A pessoa pode entrar pelo Telegram ou por outro número.
unkicked = { $name } já pode entrar de novo.
muted = 🔇 { $why ->
        [flood] O Telegram está segurando minhas mensagens no grupo, então vou escrever aqui por um tempo.
       *[rights] Não tenho permissão para escrever no grupo, então vou escrever aqui. Um admin pode liberar nas permissões do grupo.
    }
unmuted = Já posso escrever no grupo de novo, então o painel e os resultados voltam para lá.
welcome-back = Que bom que você voltou!{ $when ->
        [next] { " " }Você joga a partir da próxima rodada.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Um admin pausou o jogo. Qualquer pessoa pode { CMD("resume") }.
        [asked] { $name } pausou o jogo. Qualquer pessoa pode { CMD("resume") }.
        [cut-off] Jogo pausado: minhas mensagens não chegam ao grupo. Quando chegarem, qualquer pessoa pode { CMD("resume") }.
        [sms-limit] Jogo pausado: o limite diário de SMS acabou. Mande { CMD("resume") } depois da meia-noite UTC.
       *[too-few] Jogo pausado até termos três jogadores. JOIN { $code } pega um lugar, e { CMD("addbot") } chama um robô.
    }
    .call = { $why ->
        [admin] O jogo está pausado. Aperte 9 para continuar.
        [asked] { $name } pausou o jogo. Aperte 9 para continuar.
        [cut-off] Jogo pausado: minhas mensagens não chegam ao grupo. Aperte 9 para continuar.
        [sms-limit] O jogo está pausado: o limite diário de SMS acabou.
       *[too-few] O jogo está pausado até termos três jogadores. Aperte 0 para chamar um robô.
    }
paused-for-away = ⏸ Jogo pausado até termos três jogadores. Ausentes: { $names }. Para voltar, é só me escrever.
    .call = O jogo está pausado até termos três jogadores. Ausentes: { $names }. Aperte 0 para chamar um robô.
resumed = ▶️ Segue o jogo.
closed = { $why ->
        [idle] Faz tempo que ninguém joga, então fechei a mesa.
        [empty] Todo mundo saiu, então a mesa fechou.
        [removed] Me tiraram do grupo, então a mesa dele fechou.
        [broken] Desculpe, algo deu errado do meu lado e tive que fechar a mesa.
        [operator] Quem cuida deste bot fechou a mesa.
       *[stopped] O jogo foi encerrado.
    } { CMD("newgame") } abre outra mesa.
    .call = A mesa fechou.
replaced = O grupo abriu outra mesa. Para continuar jogando, peça o código.

## A round

board = Rodada { $round } · { B($name) } adivinha
    .sms = Rodada { $round }: { $name } adivinha.
board-picking = Esperando { $name } escolher um número.
board-cluing = ✍️ Esperando dica de { $names }.
    .sms = Esperando { $names }.
board-how = Toque abaixo para ver a palavra, que aparece { B("só para você") }. Você tem { $time }.
board-review = 🔎 As dicas chegaram. Quem deu dica toca abaixo para conferir.
board-closed = As dicas estão encerradas.
board-your-clues = 💡 { $name }, suas dicas:
board-ask-guess = { B("Responda a esta mensagem") } com seu único palpite, em até { $time }. Errar custa uma carta a mais, então passe se não souber.
    .aloud = Qual é o seu palpite?
board-reminder = ⏳ { $names }: só mais { $time }!
go-private = { $task ->
        [review] Confira as dicas no seu chat privado comigo.
       *[clue] Mande { $count ->
                [one] uma dica de uma palavra
               *[other] duas dicas de uma palavra
            } no seu chat privado comigo, não aqui.
    }
missed-word = Essa não valeu, porque você ainda não tinha visto esta palavra.
board-comparing = Estou comparando as dicas.
board-guessing = Esperando { $name } adivinhar com:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Uma dica foi anulada.
       *[other] { $count } dicas foram anuladas.
    }
    .sms = (anuladas: { $count })
guesses-next = É a vez de { $name } adivinhar.
you-guess = 🎯 Nesta rodada você adivinha. Os outros estão escrevendo as dicas.
    .sms = Você adivinha.

ask-pick = 🎯 Sua vez de adivinhar! Escolha um número, e os outros veem a palavra que ele esconde.
    .sms = { $free ->
        [all] Você adivinha! Escolha um número de 1 a 5.
       *[some] Escolha de novo: { $numbers }.
    }
    .call = Sua vez de adivinhar. Primeiro escolha um número: aperte ou diga { $numbers }.
picked = { $by ->
        [clock] O tempo acabou, então escolhi o { $number } por você.
       *[player] Vamos de número { $number }.
    } Os outros estão escrevendo as dicas.
the-word = A palavra é { B($word) }
    .sms = A palavra é { $word }.
ask-clue = { $count ->
        [one] Responda com uma palavra que ajude { $name } a adivinhar.
       *[other] Responda com duas dicas, de uma palavra cada, que ajudem { $name } a adivinhar.
    } Dicas iguais se anulam, então fuja do óbvio. Você tem { $time }.
    .sms = { $lesson ->
        [first] Mande { $count ->
                [one] uma dica
               *[other] duas dicas
            } de uma palavra para { $name } em { $time }. Dicas iguais se anulam! Se for stop, mande { CMD("clue") } stop. Difícil? { SLASH("unknown") }
       *[later] Mande { $count ->
                [one] uma dica
               *[other] duas dicas
            } para { $name }.
    }
    .call = Diga { $count ->
        [one] uma palavra
       *[other] duas dicas, de uma palavra cada,
    } para ajudar { $name } a adivinhar.{ $lesson ->
        [first] { " " }Se sua dica for igual a outra, as duas se anulam, então fuja do óbvio. Se não conhece a palavra, aperte 0.
       *[later] { "" }
    }
own-clues = Você mandou: { $clues }
reminder = ⏳ Só mais { $time }! A palavra é { B($word) }. Mande { $owed ->
        [one] uma dica.
       *[other] duas dicas.
    }
    .call = Só mais { $time }.
still-waiting = ⏳ A mesa ainda está esperando você.
clue-taken = ✅ { $count ->
        [one] Sua dica: { B($clues) }
       *[other] Suas dicas: { B($clues) }
    }
    { $state ->
        [owed] Agora mande mais uma.
        [open] Para trocar, mande outra palavra antes que os outros terminem.
       *[closed] Todas as dicas chegaram.
    }
    .sms = { $count ->
        [one] Sua dica é { $clues }.
       *[other] Suas dicas são { $clues }.
    } { $state ->
        [owed] Mande mais uma.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Anotei. Agora diga mais uma dica.
        [open] Anotei: { $clues }. Esperando os outros.
       *[closed] Anotei: { $clues }.
    }
clue-or-command = Para o comando, mande { SLASH($command) }
clue-warning = ⚠️ Sua dica “{ $clue }” vai ser anulada: { $why }. Mande outra enquanto dá tempo.
    .call = Sua dica, { $clue }, vai ser anulada: { $why }. Aperte asterisco para dar outra.
ask-back = { $verb ->
        [clue] Sua dica é “{ $word }”?
       *[guess] Seu palpite é “{ $word }”?
    } Se for, diga sim. Se não, mande sua palavra quando quiser.
    .sms = { $verb ->
        [clue] Sua dica é “{ $word }”?
       *[guess] Seu palpite é “{ $word }”?
    } Responda SIM, ou mande sua palavra.
ask-two = Uma dica é uma palavra só. São duas dicas separadas: { $clues }? Se forem, diga sim. Se não, mande outras.
ask-instead = { $verb ->
        [pass] Quer passar? O time perde esta carta. Diga sim, ou mande um palpite.
       *[unknown] Quer outra palavra? Isso descarta as dicas de todos. Diga sim, ou mande uma dica.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Quando quiser, mande uma palavra como dica.
               *[other] Quando quiser, mande duas dicas de uma palavra cada.
            } { SLASH("unknown") } troca a palavra.
        [guessing] Quando quiser, mande uma palavra como palpite, ou { CMD("pass") }.
        [review] Se as dicas estão certas, mande { CMD("ok") }. Para anular ou recuperar uma, mande o número dela.
       *[last-call] Mande { CMD("accept") } para contar o palpite como acerto, ou { CMD("ok") } para encerrar o jogo.
    } { SLASH("rules") } explica o jogo.
    .call = { $phase ->
        [cluing] Quando quiser, diga { $owed ->
                [one] uma palavra como dica,
               *[other] duas dicas de uma palavra cada,
            } ou aperte 0 para trocar a palavra. Asterisco repete a pergunta.
        [guessing] Quando quiser, diga uma palavra como palpite, ou aperte 0 para passar.
        [review] Aperte 0 se as dicas estão certas, ou o número de uma delas para anular ou recuperar.
       *[last-call] Aperte 7 para contar o palpite como acerto, ou 0 para encerrar o jogo.
    }
    .aloud = { $phase ->
        [cluing] Quando quiser, diga { $owed ->
                [one] uma palavra como dica.
               *[other] duas dicas de uma palavra cada.
            } Para ouvir a palavra de novo, diga { SLASH("status") }.
        [guessing] Quando quiser, diga uma palavra como palpite, ou diga passo.
        [review] Diga OK se as dicas estão certas, ou o número de uma delas para anular ou recuperar.
       *[last-call] Diga aceitar para contar o palpite como acerto, ou OK para encerrar o jogo.
    }
taken-back = Retirei “{ $clues }”. Mande sua palavra de novo.
never-mind = Tudo bem, essa não conta. Mande sua palavra quando quiser.
word-refused = { $name } não conhece essa palavra, então { $card ->
        [fresh] vamos pegar outra carta.
        [dealt] sorteei outra.
       *[same] vamos de outro número.
    } As dicas dadas para ela são descartadas.

review-lead = 🔎 Confira as dicas para { B($word) } antes que { $name } veja.
    .sms = Dicas para { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (fica, mas { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }FORA ({ $why })
    }
    .call = Número { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , fica, mas { $why }
       *[out] , foi anulada: { $why }
    }
ask-review = Toque para me corrigir, ou em OK se está tudo certo. Em { $time } fica assim.
    .sms = Responda { CMD("ok") }, ou um número para anular ou recuperar a dica.
    .call = Aperte o número de uma dica para anular ou recuperar, ou 0 se está tudo certo.
    .aloud = Diga OK se está tudo certo, ou o número de uma dica para anular ou recuperar.
review-approved = 👍 Valeu.
review-disputed = ↳ { $name } quer { $state ->
        [out] recuperar
       *[other] anular
    } essa, e precisa de mais um voto.
cancelled-by = anulada por { $name }
restored-by = recuperada por { $name }

why-duplicate = { $reason ->
        [identical] igual a outra dica
        [spelling] outra dica, com outra grafia
        [inflection] variação de outra dica
        [gender] outra dica, em outro gênero
        [misspelling] quase igual a outra dica
       *[family] da mesma família de outra dica
    }
    .sms = { $reason ->
        [identical] repetida
        [family] parecida com outra
       *[other] quase repetida
    }
why-invalid = { $reason ->
        [identical] é a própria palavra
        [spelling] é a palavra, com outra grafia
        [inflection] é uma forma da palavra
        [gender] é a palavra, em outro gênero
        [misspelling] é a palavra, escrita errado
        [homophone] soa igual à palavra
        [translation] é a palavra em outro idioma
       *[family] é derivada da palavra
    }
    .sms = { $reason ->
        [identical] é a palavra
        [homophone] soa igual
        [translation] tradução
        [family] derivada da palavra
       *[other] forma da palavra
    }
why-other = { $reason ->
        [compound] talvez seja parecida demais com a palavra
        [unknown] não conheço essa palavra
        [dropped] anulada pela mesa
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] parecida demais?
        [unknown] existe?
        [dropped] anulada
       *[stands] { "" }
    }

ask-guess-lead = 💡 Suas dicas:
ask-guess = Qual é a palavra? Você tem um palpite e { $time }. Errar custa uma carta a mais, então passe se não souber.
    .sms = { $lesson ->
        [first] Mande seu único palpite em { $time }, ou { CMD("pass") }: errar custa outra carta. Se for stop, mande { CMD("guess") } stop.
       *[later] Dê seu palpite em { $time }, ou mande { CMD("pass") }.
    }
    .call = Diga seu palpite, ou aperte 0 para passar.{ $lesson ->
        [first] { " " }Você só tem um palpite, e errar custa uma carta a mais.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } acertou: { B($word) }!
        [wrong] 😬 { $name } disse “{ $guess }”. A palavra era { B($word) }.
        [passed] 🙈 { $name } passou. A palavra era { B($word) }.
        [late] ⌛ O tempo de { $name } acabou, o que conta como passar. A palavra era { B($word) }.
        [no-clues] 🦗 Não chegou nenhuma dica para { $name }. A palavra era { B($word) }.
       *[cancelled] 💥 Todas as dicas foram anuladas, e { $name } ficou sem nada. A palavra era { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } acertou { $word }!
        [wrong] { $name } disse { $guess }. Era { $word }.
        [passed] { $name } passou. Era { $word }.
        [late] { $name } não respondeu. Era { $word }.
        [no-clues] Nenhuma dica. Era { $word }.
       *[cancelled] Todas as dicas anuladas. Era { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Como não há mais cartas, o erro custa uma das que vocês ganharam.
       *[pile] O erro custa também a próxima carta.
    }
    .sms = { $penalty ->
        [won] Erro na última carta: -1 ponto.
       *[pile] Erro: -2 cartas.
    }
reveal-accept = Passou perto? { $who ->
        [you] Você pode { CMD("accept") }.
       *[anyone] Quem deu dica pode { CMD("accept") }.
    }
    .sms = Quase? { SLASH("accept") }
    .call = Se passou perto o bastante, aperte 7 para aceitar.
ask-accept = Esse foi o último palpite. “{ $guess }” vale? { CMD("accept") } conta como acerto, e { CMD("ok") } encerra o jogo. Em { $time } fica assim.
    .sms = { $guess } vale? Mande { CMD("accept") }, ou { CMD("ok") } para encerrar.
    .call = { $guess } vale? Aperte 7 para aceitar, ou 0 para encerrar o jogo.
score = Pontos: { $score } · { $left ->
        [0] acabaram as cartas
        [one] resta 1 carta
       *[other] restam { $left } cartas
    }
    .sms = Pontos: { $score }, restam: { $left }.
score-alone = Pontos: { $score }
accepted = 🤝 { $name } aceitou “{ $guess }”, então conta como acerto.
accept-proposed = { $name } aceitaria “{ $guess }”. Falta outra pessoa que deu dica mandar { CMD("accept") }.
    .call = { $name } aceitaria { $guess }. Aperte 7 se você concorda.
computers-stumped = 🤖 { $lacks ->
        [language] Os robôs não sabem jogar com palavras neste idioma, então não dão dicas e passam.
       *[word] Os robôs não conhecem todas estas palavras, e não dão dicas para as que não conhecem.
    }
abandoned = Essa rodada foi descartada, sem perder carta. A palavra era { B($word) }.

## The end

game-over = 🏁 { B("Fim de jogo!") } { $score }
final-score = Pontos: { $score } de { $cards }
ended-early = Acabou mais cedo, com { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } sem jogar.
rating = { $band ->
        [1] Perfeito! Vocês têm certeza de que não são uma pessoa só?
        [2] Incrível! Faltou uma carta para virar lenda.
        [3] Sensacional! Este time merece um bolo.
        [4] Muito bem! Vocês se entendem.
        [5] Bem na média. Dá para superar?
        [6] Um bom começo. Vocês estão entrando em sintonia.
       *[7] Essa foi difícil! Daqui só melhora!
    }
    .sms = { $band ->
        [1] Perfeito!
        [2] Incrível!
        [3] Sensacional!
        [4] Muito bem!
        [5] Na média.
        [6] Bom começo.
       *[7] Essa foi difícil!
    }
recap-words = { $outcome ->
        [right] ✅ Acertos
        [wrong] ❌ Erros
        [passed] 🙈 Sem palpite
       *[cancelled] 💥 Sem dicas
    }: { $words }
    .sms = { "" }
recap-fallen = Dicas anuladas: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Os erros custaram { $count ->
        [one] mais uma carta
       *[other] mais { $count } cartas
    }
    .sms = { "" }
recap-penalty-card = Carta perdida
recap-penalty-note = Pelo erro em { $word }
recap-forfeit = { $name } acertou, mas o último erro custou esta carta
play-again = { "" }
    .sms = Mais? Mande { CMD("again") }
    .call = Aperte 9 para jogar de novo, ou desligue.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } acertou
        [wrong] { $name } disse “{ $guess }”
        [passed] { $name } passou
       *[cancelled] { $name } ficou sem dicas
    }
recap-footer = Uma palavra cada, um time só

## Statistics

stats-none = Nenhum jogo terminado ainda. Jogue um, que eu vou contando.
stats-heading = 📊 { $whose ->
        [group] { B("Os jogos deste grupo") }
       *[person] { B("Seus jogos") }
    }
stats-games = { $count ->
        [one] { $count } jogo
       *[other] { $count } jogos
    }{ $company ->
        [computers] { " " }com robôs
       *[people] { "" }
    }
stats-scores = Melhor: { $best } · Últimos: { $recent }
stats-streak = Acertos seguidos: { $streak } (recorde: { $longest })
stats-own = Palavras que você acertou: { $right } de { $guesses }. Dicas suas que valeram: { $survived } de { $clues }.
title-alike = 👯 Almas gêmeas: { $names } escreveram a mesma dica { $times ->
        [one] uma vez
       *[other] { $times } vezes
    }.
title-original = 🦄 Mais original: { $name }, com { $kept } de { $of } dicas valendo.
title-mind-reader = 🔮 Lê pensamentos: { $name }, que acertou { $right } de { $of } palavras.

## Settings and decks

settings =
    ⚙️ { B("Ajustes") }
    Ritmo: { $pace }
    Duração: { $length }
    Revisão das dicas: { $review }
    Idioma: { $language }
    Baralho: { $deck }
    Palavras em: { $tongue }
    A cada rodada: { $pick }
    Regras da casa: { $seats }, { $strict } (na rígida, só quem comanda a mesa decide)
    Nível dos robôs: { $level } (esperto é o mais difícil)

    Toque para mudar, ou escreva: { CMD("settings") } ritmo lento. Um + mistura outro baralho. Para usar suas palavras, veja { CMD("deck") }.
    .sms = Agora: { $length }, { $language }, ritmo { $pace }, escolha { $pick }. Mude com { CMD("settings") } e, p. ex., 5 cartas, english, rápido, escolha auto ou revisão nunca.
    .call = { $length }, em { $language }.
    .aloud = { $length }, em { $language }. Ritmo: { $pace }.
setting-pace = { $choice ->
        [quick] Rápido
        [slow] Lento
        [post] Por correio
       *[normal] Normal
    }
setting-length = { $choice ->
        [one] 1 carta
       *[other] { $choice } cartas
    }
setting-review = { $choice ->
        [always] Revisar sempre
        [off] Nunca revisar
       *[auto] Na dúvida
    }
setting-pick = { $choice ->
        [auto] Sortear a palavra
       *[number] Escolher um número
    }
    .sms = { $choice ->
        [auto] auto
       *[number] número
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } lugares
setting-strict = { $choice ->
        [on] Mesa rígida
       *[off] Mesa amigável
    }
setting-level = { $choice ->
        [easy] 🤖 Fácil
        [sly] 🤖 Esperto
       *[normal] 🤖 Normal
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, para crianças
        [famous] { $title }, nomes famosos
        [hard] { $title }, difícil
        [own] Suas palavras
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } mudou { $setting ->
        [pace] o ritmo
        [length] a duração
        [review] a revisão
        [language] o idioma
        [deck] o baralho
        [words] o idioma das palavras
        [level] o nível dos robôs
       *[other] uma regra da casa
    }: { $label }
deck-language = Estas palavras parecem estar em { $title }. Para eu julgar nesse idioma, mande { CMD("settings") } palavras { $tag }
deck-needed = Não tenho palavras nesse idioma, então me mande as suas: veja { CMD("deck") }.
deck-how = Para jogar com palavras próprias, { $who ->
        [host] { $name }, que comanda a mesa, me manda
       *[you] me mande
    } uma lista de pelo menos { $fewest }: colada no privado, ou num arquivo de texto, CSV, Excel, JSON ou YAML.{ $who ->
        [nobody] { " " }Se for para um grupo, abra a mesa dele antes.
       *[other] { "" }
    }
deck-taken = 📚 Recebi: um baralho de { $count } palavras, { $where ->
        [private] para as mesas que você abrir neste chat. Se for para um grupo, abra a mesa dele e mande a lista de novo.
       *[table] que vale a partir da próxima palavra. Dá para voltar ao outro em { CMD("settings") }.
    } Começa assim: { $words }
deck-skipped = Pulei { $count }: { $examples }
deck-skipped-entry = “{ $entry }” ({ $why ->
        [several-words] mais de uma palavra
        [too-long] longa demais
        [repeat] repetida
        [reserved] reservada pelas operadoras de SMS
       *[not-a-word] não é uma palavra
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Leitura em voz alta ligada. No privado você também pode responder por áudio e falar comandos como { CMD("solo") }. Se eu estiver esperando uma palavra, diga “comando” antes. Para desligar: { CMD("voice") }
        [silent] 🔊 Leitura em voz alta ligada, mas este bot está sem voz agora, então por enquanto você só recebe texto.
       *[off] 🔇 Leitura em voz alta desligada.
    }
voice-refused = 🔇 Este chat não aceita minhas mensagens de voz, então desliguei a leitura. Libere os áudios e mande { CMD("voice") }.
heard = 🎙 Ouvi “{ $word }”.
say-a-command = Diga { CMD("solo") } para jogar com robôs, { CMD("newgame") } para abrir uma mesa, { CMD("begin") } para dar as cartas, ou { CMD("help") }.
heard-clue = 🎙 Ouvi e anotei: { B($word) }. { $owed ->
        [0] Se ouvi errado, escolha abaixo ou mande de novo.
       *[other] Se ouvi errado, escolha abaixo. Depois mande mais uma dica.
    }
    .sms = Ouvi e anotei: { $word }. { $owed ->
        [0] Para corrigir, mande um número ou a palavra:
       *[other] Mande mais uma dica, ou corrija com um número:
    }
    .aloud = Ouvi e anotei: { $word }. Se ouvi errado, diga não.{ $owed ->
        [0] { "" }
       *[other] { " " }Se está certo, diga mais uma dica.
    }
heard-guess = 🎙 Ouvi { B($word) }. Você só tem um palpite, então confirme abaixo ou mande de novo.
    .sms = Ouvi { $word }. Para confirmar, mande o número ou escreva a palavra:
    .aloud = Ouvi { $word }. Diga sim se esse é seu palpite, ou fale de novo.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = pt-BR
call-voice = Polly.Camila
call-recogniser = pt-BR
call-welcome = Boas-vindas ao Just One.
call-welcome-back = Que bom que você voltou, { $name }.
call-ask-code = Para entrar numa mesa, digite o código de { $digits } dígitos. Para abrir uma nova, aperte 9. Para jogar com robôs, aperte 0.
call-this-language = Para português, aperte { $key }.
call-other-languages = Para outros idiomas, aperte 7.
call-confirm = { $verb ->
        [leave] Sair da mesa?
        [pass] Você quer passar.
        [unknown] Você não conhece a palavra.
       *[other] Ouvi: { $word }.
    } Aperte 1 ou diga sim para confirmar. Aperte 2 ou diga não para voltar.
call-waiting = { $verb ->
        [begin] Continuo aqui. Aperte 9 para começar, ou asterisco para ouvir quem chegou.
        [again] Aperte 9 para jogar de novo, ou desligue.
        [resume] O jogo está pausado. Aperte 9 para continuar.
       *[status] Continuo aqui, esperando os outros. Aperte 9 para saber onde estamos.
    }
call-withheld = Seu número está oculto. Preciso dele para guardar seu lugar se a ligação cair, então ligue de novo com o número visível, por favor.
call-limit = Os minutos de ligação de hoje acabaram. Ligue de novo amanhã.
call-keys-only = Nesta ligação não consigo entender a voz. As teclas funcionam, e você pode mandar suas palavras por SMS para este número.
call-goodbye = Tchau!

## Refusals. Each says why, and what would work.

refused-no-table = Você não está em nenhuma mesa. Mande { CMD("solo") } para jogar com robôs, { CMD("newgame") } para abrir uma mesa, ou o código de alguém para entrar na mesa da pessoa.
    .sms = Este é o Just One, um jogo de palavras. Mande JOIN, o código e seu nome, ou { CMD("newgame") } e seu nome para abrir uma mesa. Outro idioma? Diga qual.
refused-no-table-here = Ainda não tem jogo aqui. { CMD("newgame") } abre um.
refused-table-damaged = Desculpe, não consegui recuperar sua mesa, então aquele jogo acabou. { CMD("newgame") } abre outro.
refused-table-closed = Essa mesa já fechou. { CMD("newgame") } abre outra.
refused-lobby-open = Já tem uma mesa aberta aqui. Toque em Entrar para pegar um lugar.
    .sms = A mesa está aberta. Mande { CMD("begin") }.
refused-game-on = Tem um jogo rolando. Mande { CMD("join") }, e você joga a partir da próxima rodada.
    .sms = O jogo ainda está rolando.
refused-private-bot = Este bot é privado: só pessoas autorizadas abrem mesas. Você ainda pode entrar nas delas.
refused-too-many-tables = Você já abriu { $most } mesas hoje, que é o máximo. Ainda pode entrar na de outra pessoa.
refused-banned = Quem cuida deste bot proibiu você de jogar.
refused-anonymous = Você está no modo anônimo, e não sei quem você é. Para jogar, escreva com sua conta.
refused-which-code = Qual mesa? Mande JOIN e o código, como aparece para quem abriu a mesa.
    .sms = Qual mesa? Mande JOIN, o código que você recebeu e seu nome.
    .call = Digite o código no teclado.
refused-wrong-code = Nenhuma mesa aberta tem esse código. Confira com quem convidou você e tente de novo.
refused-too-many-codes = Foram códigos errados demais. Tente de novo daqui a uma hora.
refused-already-seated = Você já tem lugar nesta mesa.
refused-seated-elsewhere = Você já tem lugar numa mesa. Mande { SLASH("leave") } para deixar aquela primeiro.
refused-table-full = Desculpe, o jogo está lotado: cabem { $most }.
refused-not-seated = Isso é só para quem joga nesta mesa. Pegue um lugar com { CMD("join") }.
refused-host-only = Só { $name }, que comanda a mesa, ou um admin do grupo pode fazer isso.
refused-which-player = Quem? Mande { SLASH("kick") } e um destes nomes: { $names }.
refused-which-kicked = Quem? Mande { SLASH("unkick") } e um destes nomes: { $names }.
refused-nobody-kicked = Ninguém foi tirado desta mesa.
refused-kicked = Tiraram você dessa mesa. { $name }, que comanda, pode deixar você voltar com { CMD("unkick") }.
refused-still-away = Você consta como ausente. Mande { SLASH("status") } para voltar.
refused-too-many-joins = Você entrou e saiu muito dessa mesa. Tente daqui a uma hora.
refused-too-many-texts = Isso mandaria SMS para a mesa toda, e você já disparou muitos. Peça a outra pessoa, ou tente mais tarde.
refused-too-few = O jogo precisa de três pessoas, então { $missing ->
        [one] falta uma
       *[other] faltam { $missing }
    }. { CMD("addbot") } chama um robô.
    .call = O jogo precisa de três pessoas. Aperte 0 para chamar um robô.
refused-not-begun = O jogo ainda não começou. Mande { CMD("begin") } quando todos chegarem.
    .call = O jogo ainda não começou. Aperte 9 quando todos chegarem.
refused-already-begun = O jogo já começou.
refused-game-over = Esse jogo acabou. { CMD("again") } começa outro.
    .call = Esse jogo acabou. Aperte 9 para jogar de novo.
refused-paused = O jogo está pausado{ $why ->
        [too-few] { " " }até termos três jogadores. { CMD("addbot") } chama um robô.
       *[other] . Mande { CMD("resume") } para seguir.
    }
    .call = O jogo está pausado. { $why ->
        [too-few] Aperte 0 para chamar um robô.
       *[other] Aperte 9 para continuar.
    }
refused-not-paused = O jogo não está pausado.
refused-button-expired = Esse botão expirou. { CMD("status") } mostra onde estamos.
refused-next-round = Você não está nesta rodada. Joga a partir da próxima.
refused-guesser-only = Nesta rodada só { $name } pode fazer isso.
refused-givers-only = Nesta rodada você adivinha, então isso é com os outros.
refused-already-picked = O número já foi escolhido.
refused-pick-a-number = Escolha um destes números: { $numbers }.
refused-clue-too-late = Chegou tarde demais para valer como dica. Eu aviso quando precisar da próxima.
refused-before-prompt = Chegou tarde para a vez anterior, e não valeu. Responda à minha última pergunta.
refused-clue-in-group = Todo mundo podia ver essa dica, então ela não vale. Dê outra: toque em “Ver a palavra” e responda à mensagem que aparecer, ou me escreva no privado.
refused-clue-was-seen = “{ $clue }” apareceu onde quem adivinha podia ver. Dê outra dica.
refused-no-peeking = Não vale espiar! Nesta rodada você adivinha.
refused-one-other-word = Numa mesa rígida você só pode recusar uma palavra por rodada.
refused-admin-only = Este grupo é rígido: só um admin ou quem comanda a mesa pode mudar os ajustes.
refused-seats-taken = Já são { $count } lugares ocupados.
refused-too-many-topics = Este grupo tem { $most } mesas abertas, que é o máximo. Entre numa delas, ou encerre uma.
refused-too-many-openings = Já tem gente jogando neste grupo, e você já abriu mesas aqui. Entre em uma, ou tente de novo daqui a uma hora.
refused-no-word = Qual palavra? Mande depois do comando, ou sozinha no privado.
refused-too-many-words = { $most ->
        [one] Só uma palavra, por favor! Com hífen vale, como em guarda-chuva. Tente de novo.
       *[other] São palavras demais: mande duas dicas de uma palavra cada.
    }
refused-word-too-long = Isso tem mais de { $most } caracteres. Tente uma palavra mais curta.
refused-same-clue-twice = Suas duas dicas precisam ser diferentes, e “{ $clue }” está repetida. Mande outra.
refused-words-only = Preciso de uma palavra. Escreva, ou fale num áudio.
    .sms = Preciso de uma palavra escrita.
refused-no-word-open = Nenhuma palavra está esperando dicas agora.
refused-no-review = Não há dicas em revisão agora.
refused-no-such-clue = Qual dica? Inclua o número dela, de 1 a { $most }.
refused-word-stays-out = Essa é a própria palavra, então não dá para recuperar.
refused-just-changed = { $name } acabou de mudar essa dica. Para desfazer, mande { CMD($command) } { $number }
refused-no-clues-yet = Ainda não! Mando as dicas quando chegarem.
refused-already-guessed = Você já deu seu palpite.
refused-nothing-to-accept = Não há palpite para aceitar. Isso só vale até a próxima palavra ser revelada.
refused-last-call = O jogo está quase acabando: o último palpite ainda pode ser aceito.
refused-late-edit = Essa edição chegou tarde demais para valer.
refused-name-mid-round = Você sabe a palavra, então só pode mudar de nome depois desta rodada.
refused-which-name = Qual nome? Mande { CMD("name") } e o nome, sem número de telefone.
refused-not-a-code = O código de uma mesa tem { $digits } dígitos.
refused-givers-accept = Só quem deu dica para essa palavra pode aceitar o palpite.
refused-setting = Não conheço esse ajuste. Depois de { CMD("settings") }, tente: ritmo rápido, normal, lento ou correio; duração 1 a { $most }; revisão auto, sempre ou nunca; idioma { $either }; baralho { $decks }, ou vários unidos por +; escolha auto; lugares 3 a 12; rígida sim; nível fácil ou esperto; palavras e um idioma.
    .sms = Não conheço esse ajuste. Após { CMD("settings") }, tente: rápido, lento, correio, 1 a { $most } cartas, revisão não, escolha auto, lugares 10, rígida, ou um idioma.
refused-setting-mid-game = A duração e os idiomas só mudam entre um jogo e outro.
refused-deck-host-only = Só { $name }, que comanda a mesa, pode mudar o baralho.
refused-too-many-decks = Você já mandou { $most } listas hoje, que é o máximo. Tente amanhã.
refused-deck = { $why ->
        [too-few] Palavras que encontrei: { $count }. Um baralho precisa de pelo menos { $fewest }.
        [too-many] São palavras demais: num baralho cabem no máximo { $most }.
        [too-big] O arquivo é grande demais: um baralho pode ter até 1 MB, mesmo descompactado.
        [not-fetched] Não consegui baixar o arquivo. Mande de novo.
        [no-room] Hoje não tenho mais espaço para listas. Tente uma mais curta, ou amanhã.
       *[unreadable] Não consigo ler isso como lista de palavras. Mande texto, CSV, XLSX, JSON ou YAML.
    } O baralho de antes continua.
refused-voice-on-telegram = A leitura em voz alta é para o Telegram. Para jogar de ouvido, ligue para este número.
refused-no-speech = Não consigo ouvir áudios agora. Escreva, por favor.
refused-nothing-to-say = Chegou tarde demais, ou antes da sua vez, então não valeu.
refused-no-word-heard = Não ouvi nenhuma palavra. Tente de novo, ou escreva.
refused-heard-too-much = Ouvi “{ $word }”, mas preciso de { $most ->
        [one] uma palavra só.
       *[other] uma ou duas palavras.
    } Tente de novo, ou escreva.
refused-audio = { $why ->
        [too-long] Isso tem mais de { $seconds } segundos. Diga só a palavra.
        [too-big] A gravação tem mais de 1 MB. Diga só a palavra.
        [not-fetched] Não consegui ouvir a gravação. Mande de novo, ou escreva a palavra.
       *[not-audio] Não consigo tocar esse áudio. Tente uma mensagem de voz, ou escreva a palavra.
    }
refused-too-fast = Foram mais de { $most } mensagens em um minuto, então pulei essa. Espere um minuto e mande de novo.
refused-unheard-of = Não conheço esse comando. { SLASH("help") } mostra todos.
