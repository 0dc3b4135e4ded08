### Italian, model-written. The English file explains the functions and attributes.

## Small parts

seconds = { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }

## Buttons

button-new-game = 🎲 Nuova partita
button-solo = 🤖 Gioca con due robot
button-add-to-group = 👥 Aggiungimi a un gruppo
button-join = Partecipa
button-begin = Inizia
button-add-computer = 🤖 Aggiungi un robot
button-settings = ⚙️ Opzioni
button-open-chat = 💬 Apri la chat privata
button-see-word = 👀 Mostrami la parola
button-see-clues = 🔎 Controlla gli indizi
button-to-group = ↩️ Torna al gruppo
button-words = Arbitra in { $title }
button-number = { $number }
button-unknown = Non conosco questa parola
button-overrule = { $verb ->
        [drop] Annulla «{ $clue }»
       *[keep] Recupera «{ $clue }»
    }
button-ok = OK
button-pass = Passo
button-accept = Accetta «{ $guess }»
button-let-stand = No, chiudi la partita
button-leave = Lascia il tavolo
button-end = Termina per tutti
button-leave-for-solo = Lascialo e gioca con i robot
button-confirm = Sì, «{ $word }»
button-heard = { $number }. { $word }
button-resume = Riprendi
button-back = Eccomi
button-again = Gioca ancora
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Ciao! Con me si gioca a { B("Just One") }, il gioco delle parole da indovinare, tutti nella stessa squadra.

    Uno di voi indovina una parola con gli indizi degli altri, ma gli indizi uguali si annullano. Si gioca da 3 a 7, e se manca qualcuno ci sono i robot. Tocca qui sotto o manda { CMD("newgame") }.
welcome =
    👋 Ciao! Con me si gioca a { B("Just One") }, il gioco delle parole da indovinare, tutti nella stessa squadra. Quando giochi in un gruppo, puoi ricevere qui le parole segrete oppure restare nel gruppo.

    Non hai compagnia? Inizia subito con due robot ({ CMD("solo") }). Hai il codice di un tavolo? Mandamelo.
rules =
    { B("Come si gioca") }
    Siete una sola squadra. A ogni turno, qualcuno indovina una parola che vedono solo gli altri.

    1. Chi indovina sceglie un numero, che decide la parola.
    2. Gli altri danno in segreto un indizio di una sola parola. In tre, due a testa.
    3. Gli indizi uguali si annullano, e anche le forme della parola stessa. Aiuta, ma evita l’ovvio!
    4. Chi indovina vede quelli rimasti, e risponde una volta sola oppure passa.

    Una risposta giusta vale un punto. Chi passa perde la carta, e chi sbaglia ne perde una in più. Quante ne vincerete?

    Questa è una versione non ufficiale del gioco da tavolo di Repos Production.
    .sms = Uno indovina una parola. Gli altri mandano un indizio, ma quelli uguali si annullano. Giusto: 1 punto. Passo: si perde una carta. Errore: due.
    .call = Siete una sola squadra. A ogni turno qualcuno indovina una parola, e ognuno degli altri dice una parola come indizio. Ma gli indizi uguali si annullano, e anche le forme della parola stessa. Una risposta giusta vale un punto. Chi passa perde la carta, e chi sbaglia ne perde una in più.
help =
    { B("Per giocare") }
    { CMD("newgame") } apre un tavolo, { CMD("join") } ti dà un posto e { CMD("begin") } dà le carte. { CMD("addbot") } aggiunge un robot, e { CMD("solo") } parte subito con due.
    Dai gli indizi in privato, o con il pulsante «Mostrami la parola» del gruppo. { CMD("unknown") } chiede un’altra parola.
    Quando tocca a te, { CMD("guess") } o { CMD("pass") }. { CMD("accept") } dà per buona una risposta quasi giusta.
    Nel controllo, { CMD("drop") } 2 annulla l’indizio 2, { CMD("keep") } 2 lo recupera e { CMD("ok") } approva.

    { B("Il tavolo") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Luca, { CMD("unkick") } Luca, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Anna, { CMD("settings") }, { CMD("deck") } per usare parole tue, { CMD("voice") } per la lettura ad alta voce, { CMD("link") } per giocare in un browser

    { B("Da consultare") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } spiega il gioco, { CMD("status") } ripete la domanda, { CMD("settings") } cambia durata e lingua. Inoltre: { CMD("name") } Anna, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Luca, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Se aspetto una parola, metti una barra prima del comando.
    .call = Premi asterisco per riascoltare, 9 per sapere a che punto siamo e 8 per uscire.
privacy =
    Conservo il tuo nome, il tuo id Telegram o numero di telefono, le tue opzioni, il tuo mazzo e le tue statistiche per { $days } giorni dall’ultima volta che giochi. Gli indizi restano finché il tavolo è aperto. Cancello ogni registrazione appena l’ho ascoltata, e non salvo le chiacchiere di un gruppo.

    { SLASH("forgetme") } cancella subito quello che so di te.
    .sms = Teniamo nome, numero e statistiche per { $days } giorni dall’ultima partita, e gli indizi finché il tavolo è aperto. Niente audio. { SLASH("forgetme") } cancella tutto.
forgotten = Fatto. Ho cancellato nome, posto, opzioni e statistiche.
opt-out = Per non ricevere SMS: STOP.
opted-out = Non riceverai più SMS da Just One. Manda START per riattivarli.
sms-limit = { $whose ->
        [own] Hai raggiunto il limite giornaliero di SMS da Just One, e il tavolo va avanti. Per rientrare, scrivi dopo la mezzanotte UTC.
       *[shared] Just One ha raggiunto il limite giornaliero di SMS, e il tuo tavolo è in pausa. Manda { SLASH("resume") } dopo la mezzanotte UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] una carta
       *[other] { $cards } carte
    }, una squadra
    .sms = Just One
    .call = La partita non è ancora iniziata.
lobby-players = Al tavolo ({ $count } su { $most }): { $names }
    .call = Al tavolo: { $names }
lobby-next = { $missing ->
        [0] Tocca Inizia quando ci siete tutti.
        [one] Manca una persona. { $where ->
                [group] Tocca Partecipa o aggiungi un robot.
               *[private] Invita qualcuno o aggiungi un robot.
            }
       *[other] Mancano { $missing } persone. { $where ->
                [group] Tocca Partecipa o aggiungi un robot.
               *[private] Invita gli amici o aggiungi un robot.
            }
    }
    .sms = { $missing ->
        [0] Manda { CMD("begin") } per giocare,
       *[other] Giocatori mancanti: { $missing }. Manda { CMD("addbot") },
    } o ad es. { CMD("settings") } 5 carte.
    .aloud = { $missing ->
        [0] Di’ { CMD("begin") } quando ci siete tutti.
       *[other] Giocatori mancanti: { $missing }. Di’ { CMD("addbot") } per aggiungere un robot.
    } Per cambiare la durata, di’ { CMD("settings") } 5 carte.
    .call = { $missing ->
        [0] Premi 9 per iniziare.
       *[other] Giocatori mancanti: { $missing }. Premi 0 per aggiungere un robot.
    }
lobby-unopened = { $names }: basta toccare «Apri la chat privata» e poi Avvia, così posso mandare le parole segrete.
lobby-line = In attesa di un posto: { $names }
lobby-begun = { $names } hanno iniziato. Chi arriva tardi può ancora mandare { CMD("join") }.
join-by-code = Chi non è qui può mandarmi JOIN { $code } in privato.
    .sms = { "" }
    .call = { "" }
join-by-phone = Niente Telegram? Manda un SMS con JOIN { $code } e il tuo nome al { $number }, oppure chiama e digita { $digits }.
    .sms = Gli amici mandano JOIN { $code } e il nome.
    .call = Gli amici chiamano questo numero e digitano: { $spelled }. Premi 1 per le regole, 2 per cambiare la durata o 3 per la lingua.
away-players = Assenti: { $names }
table-opened = Il tuo tavolo è aperto. Gli amici mandano JOIN { $code } e il loro nome, oppure chiamano e digitano { $digits }. Non hai compagnia? Manda { CMD("solo") }
    .sms = Tavolo aperto! Gli amici mandano qui JOIN { $code } e il nome, o chiamano e digitano { $digits }. Solo tu? Manda { CMD("solo") }. Vedi { CMD("rules") }, { CMD("settings") }.
    .call = Il tuo tavolo è aperto. Gli amici chiamano questo numero e digitano: { $spelled }. Oppure mandano un SMS con JOIN e quelle cifre. Premi asterisco per riascoltare, 1 per le regole, 2 per cambiare la durata o 3 per la lingua. Premi 0 per aggiungere un robot e 9 per iniziare.
save-texts = Per risparmiare SMS, { CMD("settings") } scelta auto estrae ogni parola senza chiedere un numero.
    .sms = { CMD("settings") } SCELTA AUTO evita di scegliere il numero e risparmia SMS.
    .call = { "" }
invitation = { $name }, hai un posto. Gli indizi si danno in chat privata con me: tocca qui sotto e poi Avvia.
seated-in-group = Sei dei nostri! Puoi giocare proprio qui: quando c’è una parola segreta, un pulsante la mostra solo a te.
only-you = 🤫 I messaggi come questo li vedi solo tu, e lo stesso vale per le tue risposte.
in-line = { $name }, la partita è al completo: i posti sono { $most }. Sei il numero { $place } in coda, e ti avviso quando se ne libera uno.
    .call = La partita è al completo. Sei il numero { $place } in coda. Richiama tra un po’.
more-seats = Chi già gioca può portare i posti a { $most } con { CMD("settings") } posti { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Non sei più in coda.
back-to-group = Apri il gruppo dall’elenco delle chat. Se dai un indizio lì, smetto di scriverti qui.
link-in-private = Il link è solo per te. Apri qui sotto la chat privata, tocca Avvia e manda lì { CMD("link") }.
ask-name = Come ti chiami? Rispondi solo con il nome.
    .call = Di’ il tuo nome, o premi 1 per giocare senza.
seated = Sei dei nostri, { $name }! { $when ->
        [lobby] Ti scrivo qui quando tocca a te.
        [next] Giochi dal prossimo turno.
       *[now] Giochi già in questo turno.
    }
    .sms = Ci sei, { $name }! { $when ->
        [lobby] Manda { CMD("begin") } quando ci siete tutti, o aspetta. { CMD("rules") } spiega il gioco, { CMD("help") } il resto.
        [next] Giochi dal prossimo turno.
       *[now] Giochi in questo turno.
    }
    .call = Sei dei nostri, { $name }! { $when ->
        [lobby] Premi 9 quando ci siete tutti, 1 per le regole, oppure aspetta.
        [next] Giochi dal prossimo turno.
       *[now] Giochi già in questo turno.
    } Resta in linea. Con asterisco ripeto quello che ho detto, e con 8 lasci il tavolo.
seated-toast = Hai un posto!
joined = Arriva { $name }. { $missing ->
        [0] Manda { CMD("begin") } quando ci siete tutti.
       *[other] Giocatori mancanti: { $missing }. Per un robot: { CMD("addbot") }.
    }
    .call = Arriva { $name }. { $missing ->
        [0] Premi 9 per iniziare.
       *[other] Giocatori mancanti: { $missing }.
    }
joined-late = 👋 { $name } gioca{ $when ->
        [next] { " " }dal prossimo turno.
       *[now] { " " }con noi.
    }
began = Si comincia! { $names } sono una squadra.
    .sms = Via!
    .call = Si comincia! { $names } sono una squadra. Con asterisco ripeto quello che ho detto, e con 8 esci.
reopened = { $name } vuole un’altra partita, e il tuo posto c’è. Manda { CMD("begin") } per giocare o { CMD("leave") } per saltarla.
    .call = { $name } vuole un’altra partita. Premi 9 per iniziare o 8 per uscire.

## Comings and goings

left = { $why ->
        [forgotten] Qualcuno ha lasciato il tavolo.
        [kicked] Hanno tolto { $name } dal tavolo.
        [opted-out] { $name } ha disattivato gli SMS e lascia il tavolo.
       *[other] { $name } ha lasciato il tavolo.
    }
you-left = { $why ->
        [kicked] Ti hanno tolto dal tavolo.
        [over] Hai lasciato il tavolo. Grazie di aver giocato!
       *[other] Hai lasciato il tavolo. Per tornare, manda JOIN { $code }
    }
    .call = { $why ->
        [kicked] Ti hanno tolto dal tavolo.
       *[other] Hai lasciato il tavolo. Grazie di aver giocato!
    }
new-host = Ora il tavolo lo gestisce { $name }.
renamed = { $names } ora si chiama { $name }.
named = D’ora in poi sei { $name }.
how-to-return = Che bello rivederti! Per tornare al tuo tavolo, manda JOIN { $code }
ask-solo = Sei a un tavolo con altre persone, quindi non ho avviato niente. { CMD("addbot") } ci aggiunge un robot. Per giocare per conto tuo, prima manda { CMD("leave") }.
ask-stop = Gli altri sono ancora al tavolo. { $who ->
        [host] Con { CMD("leave") } te ne vai solo tu, mentre { CMD("endgame") } chiude la partita per tutti.
       *[guest] Con { CMD("leave") } te ne vai, e smetto di scriverti della partita.
    }
way-out = { SLASH("pause") } ferma il tempo, e con { SLASH("leave") } te ne vai solo tu. Chi gestisce il tavolo può chiudere la partita per tutti con { SLASH("endgame") }
    .call = Per lasciare il tavolo, premi 8.
went-away = { $why ->
        [missed] 💤 { $name } sembra assente, quindi non aspettiamo. Per rientrare basta scrivermi.
        [blocked] { $name } non riceve i miei messaggi privati, quindi non aspettiamo. Per rientrare basta aprire la mia chat e toccare Avvia.
        [invalid] { $name } non riceve gli SMS: il numero non è valido. Non aspettiamo.
        [not-mobile] { $name } non riceve gli SMS: il numero non è di un cellulare. Però può chiamare.
        [country] { $name } non riceve gli SMS: questo bot non può mandarli nel suo paese. Non aspettiamo.
        [unreachable] { $name } non riceve gli SMS: il telefono sembra spento. Per rientrare basta mandarne uno.
        [unregistered] { $name } non riceve gli SMS: il numero di questo bot non è registrato presso gli operatori USA. Non aspettiamo.
        [capped] { $name } non riceve gli SMS: per oggi Twilio non ne consente altri. Non aspettiamo, ma può chiamare.
        [account] { $name } non riceve gli SMS: Twilio rifiuta l’account del bot, e chi lo gestisce deve sistemarlo. Non aspettiamo.
        [trial] { $name } non riceve gli SMS: l’account Twilio è di prova, e chi gestisce il bot deve cambiare piano. Non aspettiamo.
        [stalled] { $name } non riceve i miei messaggi, quindi andiamo avanti finché non ricominciano ad arrivare.
        [hung-up] È caduta la chiamata di { $name }. Per tenere il posto basta richiamare.
        [filtered] L’operatore ha bloccato un SMS per { $name }, che può mandare { SLASH("status") } per rimettersi in pari.
        [expired] È scaduto per strada un SMS per { $name }, che può mandare { SLASH("status") } per rimettersi in pari.
        [limit] { $name } non riceve gli SMS: il limite di oggi è esaurito.
        [call-limit] La chiamata di { $name } si è interrotta: i minuti di oggi sono finiti. Non aspettiamo.
       *[failed] Un messaggio non ha raggiunto { $name }, che può mandare { SLASH("status") } per riprovare.
    }
you-are-away = Hai saltato due turni, quindi risulti assente. Scrivimi qualsiasi cosa per rientrare.
    .call = Hai saltato due turni, quindi risulti assente. Premi 9 per rientrare.
you-were-cut-off = Per un po’ i miei messaggi non ti sono arrivati, e il tavolo è andato avanti.
waiting-out = ⏳ Non riesco a raggiungere { $name }: il suo servizio non funziona. Il tempo resta fermo finché non riparte.
from-abroad = Qualcuno ha mandato il codice di questo tavolo da un paese in cui non posso inviare SMS, e non ho potuto rispondere. Può entrare da Telegram o da un altro numero.
unkicked = { $name } può rientrare.
muted = 🔇 { $why ->
        [flood] Telegram sta rallentando i miei messaggi al gruppo, quindi per un po’ ti scrivo qui.
       *[rights] Non ho il permesso di scrivere nel gruppo, quindi ti scrivo qui. Un admin può darmelo nei permessi del gruppo.
    }
unmuted = Posso di nuovo scrivere nel gruppo, quindi tabellone e risultati tornano lì.
welcome-back = Che bello rivederti!{ $when ->
        [next] { " " }Giochi dal prossimo turno.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Un admin ha messo in pausa. Chiunque può mandare { CMD("resume") }.
        [asked] { $name } ha messo in pausa. Chiunque può mandare { CMD("resume") }.
        [cut-off] Partita in pausa: i miei messaggi non arrivano al gruppo. Quando arrivano, chiunque può mandare { CMD("resume") }.
        [sms-limit] Partita in pausa: il limite giornaliero di SMS è esaurito. Manda { CMD("resume") } dopo la mezzanotte UTC.
       *[too-few] Partita in pausa finché non siete in tre. Si entra con JOIN { $code }, e { CMD("addbot") } aggiunge un robot.
    }
    .call = { $why ->
        [admin] La partita è in pausa. Premi 9 per riprendere.
        [asked] { $name } ha messo in pausa. Premi 9 per riprendere.
        [cut-off] Partita in pausa: i miei messaggi non arrivano al gruppo. Premi 9 per riprendere.
        [sms-limit] La partita è in pausa: il limite giornaliero di SMS è esaurito.
       *[too-few] La partita è in pausa finché non siete in tre. Premi 0 per aggiungere un robot.
    }
paused-for-away = ⏸ Partita in pausa finché non siete in tre. Assenti: { $names }. Per rientrare basta scrivermi.
    .call = La partita è in pausa finché non siete in tre. Assenti: { $names }. Premi 0 per aggiungere un robot.
resumed = ▶️ Si riprende.
closed = { $why ->
        [idle] Nessuno gioca da un po’, quindi ho chiuso il tavolo.
        [empty] Se ne sono andati tutti, quindi il tavolo è chiuso.
        [removed] Mi hanno tolto dal gruppo, quindi il suo tavolo è chiuso.
        [broken] Scusate, ho avuto un problema e ho dovuto chiudere il tavolo.
        [operator] Chi gestisce questo bot ha chiuso il tavolo.
       *[stopped] La partita è stata interrotta.
    } { CMD("newgame") } apre un nuovo tavolo.
    .call = Il tavolo è chiuso.
replaced = Il gruppo ha aperto un nuovo tavolo. Per continuare a giocare, fatti dare il codice.

## A round

board = Turno { $round } · Indovina { B($name) }
    .sms = Turno { $round }: indovina { $name }.
board-picking = Aspettiamo che { $name } scelga un numero.
board-cluing = ✍️ Per gli indizi aspettiamo { $names }.
    .sms = Aspettiamo { $names }.
board-how = Tocca qui sotto per la parola, che vedrai { B("solo tu") }. Hai { $time }.
board-review = 🔎 Gli indizi ci sono. Chi li ha dati può controllarli qui sotto.
board-closed = Non si accettano altri indizi.
board-your-clues = 💡 { $name }, ecco i tuoi indizi:
board-ask-guess = { B("Rispondi a questo messaggio") } con il tuo unico tentativo, entro { $time }. Sbagliare costa una carta in più, quindi passa se non ti viene.
    .aloud = Qual è la tua risposta?
board-reminder = ⏳ { $names }: ancora { $time }!
go-private = { $task ->
        [review] Controlla gli indizi nella chat privata con me.
       *[clue] Manda { $count ->
                [one] un indizio di una parola
               *[other] due indizi di una parola
            } nella chat privata con me, non qui.
    }
missed-word = Questo non conta, perché non avevi ancora visto la parola.
board-comparing = Sto confrontando gli indizi.
board-guessing = Aspettiamo che { $name } indovini con:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Un indizio è stato annullato.
       *[other] { $count } indizi sono stati annullati.
    }
    .sms = (annullati: { $count })
guesses-next = Ora indovina { $name }.
you-guess = 🎯 In questo turno indovini tu. Gli altri stanno scrivendo gli indizi.
    .sms = Indovini tu.

ask-pick = 🎯 Tocca a te indovinare! Scegli un numero, e gli altri vedranno la parola che nasconde.
    .sms = { $free ->
        [all] Indovini tu! Scegli un numero da 1 a 5.
       *[some] Scegli di nuovo: { $numbers }.
    }
    .call = Tocca a te indovinare. Prima scegli un numero: premi o di’ { $numbers }.
picked = { $by ->
        [clock] Tempo scaduto, quindi ho scelto io il numero { $number }.
       *[player] Vada per il numero { $number }.
    } Gli altri stanno scrivendo gli indizi.
the-word = La parola è { B($word) }
    .sms = La parola è { $word }.
ask-clue = { $count ->
        [one] Rispondi con una parola che aiuti { $name } a indovinarla.
       *[other] Rispondi con due indizi, di una parola ciascuno, che aiutino { $name } a indovinarla.
    } Gli indizi uguali si annullano, quindi evita l’ovvio. Hai { $time }.
    .sms = { $lesson ->
        [first] Manda { $count ->
                [one] un indizio
               *[other] due indizi
            } di una parola per { $name } entro { $time }. Quelli uguali si annullano! Se è stop, scrivi { CMD("clue") } stop. Difficile? { SLASH("unknown") }
       *[later] Manda { $count ->
                [one] un indizio
               *[other] due indizi
            } per { $name }.
    }
    .call = Di’ { $count ->
        [one] una parola
       *[other] due indizi, di una parola ciascuno,
    } per aiutare { $name } a indovinarla.{ $lesson ->
        [first] { " " }Se il tuo indizio è uguale a un altro si annullano, quindi evita l’ovvio. Se non conosci la parola, premi 0.
       *[later] { "" }
    }
own-clues = Hai mandato: { $clues }
reminder = ⏳ Ancora { $time }! La parola è { B($word) }. Mandami { $owed ->
        [one] un indizio.
       *[other] due indizi.
    }
    .call = Ancora { $time }.
still-waiting = ⏳ Il tavolo ti sta ancora aspettando.
clue-taken = ✅ { $count ->
        [one] Il tuo indizio: { B($clues) }
       *[other] I tuoi indizi: { B($clues) }
    }
    { $state ->
        [owed] Ora mandamene un altro.
        [open] Per cambiare, manda un’altra parola prima che gli altri finiscano.
       *[closed] Ora ci sono tutti.
    }
    .sms = { $count ->
        [one] Il tuo indizio: { $clues }.
       *[other] I tuoi indizi: { $clues }.
    } { $state ->
        [owed] Ancora uno.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Segnato. Ora di’ un altro indizio.
        [open] Segnato: { $clues }. Aspettiamo gli altri.
       *[closed] Segnato: { $clues }.
    }
clue-or-command = Per il comando, manda { SLASH($command) }
clue-warning = ⚠️ Il tuo indizio «{ $clue }» sarà annullato: { $why }. Mandane un altro finché c’è tempo.
    .call = Il tuo indizio, { $clue }, sarà annullato: { $why }. Premi asterisco per darne un altro.
ask-back = { $verb ->
        [clue] Il tuo indizio è «{ $word }»?
       *[guess] La tua risposta è «{ $word }»?
    } Se è così, di’ di sì. Altrimenti manda la tua parola quando ce l’hai.
    .sms = { $verb ->
        [clue] Il tuo indizio è «{ $word }»?
       *[guess] La tua risposta è «{ $word }»?
    } Rispondi SI, o manda la tua parola.
ask-two = Un indizio è una parola sola. Intendi due indizi separati: { $clues }? Se è così, di’ di sì. Altrimenti mandane altri.
ask-instead = { $verb ->
        [pass] Vuoi passare? Questa carta va persa. Di’ di sì, o manda una risposta.
       *[unknown] Vuoi un’altra parola? Gli indizi di tutti vanno persi. Di’ di sì, o manda un indizio.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Quando vuoi, manda una parola come indizio.
               *[other] Quando vuoi, manda due indizi di una parola ciascuno.
            } { SLASH("unknown") } cambia la parola.
        [guessing] Quando vuoi, manda una parola come risposta, oppure { CMD("pass") }.
        [review] Se gli indizi vanno bene, manda { CMD("ok") }. Per annullarne o recuperarne uno, manda il suo numero.
       *[last-call] Manda { CMD("accept") } per dare per buona la risposta, oppure { CMD("ok") } per finire.
    } { SLASH("rules") } spiega il gioco.
    .call = { $phase ->
        [cluing] Quando vuoi, di’ { $owed ->
                [one] una parola come indizio,
               *[other] due indizi di una parola ciascuno,
            } o premi 0 per cambiare parola. Con asterisco ripeto la domanda.
        [guessing] Quando vuoi, di’ una parola come risposta, o premi 0 per passare.
        [review] Premi 0 se gli indizi vanno bene, o il numero di un indizio per annullarlo o recuperarlo.
       *[last-call] Premi 7 per dare per buona la risposta, o 0 per finire la partita.
    }
    .aloud = { $phase ->
        [cluing] Quando vuoi, di’ { $owed ->
                [one] una parola come indizio.
               *[other] due indizi di una parola ciascuno.
            } Per riascoltare la parola, di’ { SLASH("status") }.
        [guessing] Quando vuoi, di’ una parola come risposta, oppure di’ passo.
        [review] Di’ OK se gli indizi vanno bene, o il numero di un indizio per annullarlo o recuperarlo.
       *[last-call] Di’ accetta per dare per buona la risposta, oppure OK per finire la partita.
    }
taken-back = Ho ritirato «{ $clues }». Manda di nuovo la tua parola.
never-mind = Va bene, non conta. Manda la tua parola quando ce l’hai.
word-refused = { $name } non conosce quella parola, quindi { $card ->
        [fresh] peschiamo un’altra carta.
        [dealt] ne ho estratta un’altra.
       *[same] si sceglie un altro numero.
    } Gli indizi già dati sono scartati.

review-lead = 🔎 Controlla gli indizi per { B($word) } prima che li veda { $name }.
    .sms = Indizi per { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (resta, ma { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }FUORI ({ $why })
    }
    .call = Numero { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , resta, ma { $why }
       *[out] , è annullato: { $why }
    }
ask-review = Tocca per correggermi, oppure OK se va bene. Tra { $time } resta così.
    .sms = Rispondi { CMD("ok") }, o un numero per annullare o recuperare l’indizio.
    .call = Premi il numero di un indizio per annullarlo o recuperarlo, o 0 se va bene.
    .aloud = Di’ OK se va bene, o il numero di un indizio per annullarlo o recuperarlo.
review-approved = 👍 Grazie.
review-disputed = ↳ { $name } vorrebbe { $state ->
        [out] recuperarlo
       *[other] annullarlo
    }, e serve un altro voto.
cancelled-by = annullato da { $name }
restored-by = recuperato da { $name }

why-duplicate = { $reason ->
        [identical] uguale a un altro indizio
        [spelling] un altro indizio, scritto diversamente
        [inflection] una forma di un altro indizio
        [gender] un altro indizio, in un’altra forma
        [misspelling] quasi uguale a un altro indizio
       *[family] ha la stessa radice di un altro indizio
    }
    .sms = { $reason ->
        [identical] doppione
        [family] simile a un altro
       *[other] quasi doppione
    }
why-invalid = { $reason ->
        [identical] è la parola stessa
        [spelling] è la parola, scritta diversamente
        [inflection] è una forma della parola
        [gender] è la parola, in un altro genere
        [misspelling] è la parola, con un refuso
        [homophone] suona proprio come la parola
        [translation] è la parola in un’altra lingua
       *[family] ha la stessa radice della parola
    }
    .sms = { $reason ->
        [identical] è la parola
        [homophone] suona uguale
        [translation] traduzione
        [family] deriva dalla parola
       *[other] forma della parola
    }
why-other = { $reason ->
        [compound] forse è troppo simile alla parola
        [unknown] non conosco questa parola
        [dropped] annullato dal tavolo
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] troppo simile?
        [unknown] esiste?
        [dropped] annullato
       *[stands] { "" }
    }

ask-guess-lead = 💡 I tuoi indizi:
ask-guess = Qual è la parola? Hai un solo tentativo, entro { $time }. Sbagliare costa una carta in più, quindi passa se non ti viene.
    .sms = { $lesson ->
        [first] Un solo tentativo entro { $time }, o { CMD("pass") }: sbagliare costa una carta in più. Se è stop, scrivi { CMD("guess") } stop.
       *[later] Rispondi entro { $time }, o manda { CMD("pass") }.
    }
    .call = Di’ la tua risposta, o premi 0 per passare.{ $lesson ->
        [first] { " " }Hai un solo tentativo, e sbagliare costa una carta in più.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } ha indovinato: { B($word) }!
        [wrong] 😬 { $name } ha detto «{ $guess }». La parola era { B($word) }.
        [passed] 🙈 { $name } ha passato. La parola era { B($word) }.
        [late] ⌛ { $name } ha finito il tempo, ed è come passare. La parola era { B($word) }.
        [no-clues] 🦗 Nessun indizio per { $name }. La parola era { B($word) }.
       *[cancelled] 💥 Tutti gli indizi annullati: { $name } resta a mani vuote. La parola era { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } indovina { $word }!
        [wrong] { $name } dice { $guess }. Era { $word }.
        [passed] { $name } passa. Era { $word }.
        [late] { $name } fuori tempo. Era { $word }.
        [no-clues] Nessun indizio. Era { $word }.
       *[cancelled] Indizi tutti annullati. Era { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Le carte sono finite, quindi l’errore ne costa una già vinta.
       *[pile] L’errore costa anche la carta successiva.
    }
    .sms = { $penalty ->
        [won] Errore sull’ultima carta: -1 punto.
       *[pile] Errore: -2 carte.
    }
reveal-accept = Quasi giusta? { $who ->
        [you] Puoi darla per buona con { CMD("accept") }.
       *[anyone] Chi ha dato indizi può darla per buona con { CMD("accept") }.
    }
    .sms = Quasi? { SLASH("accept") }
    .call = Se era quasi giusta, premi 7 per accettarla.
ask-accept = Era l’ultimo tentativo. «{ $guess }» può andare? { CMD("accept") } lo dà per buono, e { CMD("ok") } chiude la partita. Tra { $time } resta così.
    .sms = { $guess } vale? Manda { CMD("accept") }, oppure { CMD("ok") } per finire.
    .call = { $guess } può andare? Premi 7 per accettare, o 0 per finire la partita.
score = Punti: { $score } · { $left ->
        [0] carte finite
        [one] resta 1 carta
       *[other] restano { $left } carte
    }
    .sms = Punti: { $score }, carte rimaste: { $left }.
score-alone = Punti: { $score }
accepted = 🤝 { $name } accetta «{ $guess }», quindi vale come giusta.
accept-proposed = { $name } accetterebbe «{ $guess }». Serve un { CMD("accept") } da qualcun altro che ha dato indizi.
    .call = { $name } accetterebbe { $guess }. Premi 7 se sei d’accordo.
computers-stumped = 🤖 { $lacks ->
        [language] I robot non sanno giocare con parole in questa lingua, quindi non danno indizi e passano.
       *[word] I robot non conoscono tutte queste parole, e per quelle ignote non danno indizi.
    }
abandoned = Quel turno è annullato, senza perdere carte. La parola era { B($word) }.

## The end

game-over = 🏁 { B("Partita finita!") } { $score }
final-score = Punti: { $score } su { $cards }
ended-early = Finita in anticipo, con { $count ->
        [one] una carta
       *[other] { $count } carte
    } ancora da giocare.
rating = { $band ->
        [1] Perfetto! Sicuri di non essere una persona sola?
        [2] Incredibile! A una carta dalla leggenda.
        [3] Fantastico! Questa squadra si merita una torta.
        [4] Molto bene! Vi capite al volo.
        [5] Proprio nella media. Riuscite a fare meglio?
        [6] Un buon inizio. State entrando in sintonia.
       *[7] È stata dura. Si può solo migliorare!
    }
    .sms = { $band ->
        [1] Perfetto!
        [2] Incredibile!
        [3] Fantastico!
        [4] Molto bene!
        [5] Nella media.
        [6] Buon inizio.
       *[7] Che fatica.
    }
recap-words = { $outcome ->
        [right] ✅ Indovinate
        [wrong] ❌ Sbagliate
        [passed] 🙈 Saltate
       *[cancelled] 💥 Senza indizi
    }: { $words }
    .sms = { "" }
recap-fallen = Indizi annullati: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Sbagliare è costato { $count ->
        [one] una carta in più
       *[other] { $count } carte in più
    }
    .sms = { "" }
recap-penalty-card = Carta persa
recap-penalty-note = Per l’errore su { $word }
recap-forfeit = { $name } ha indovinato, ma l’ultimo errore è costato questa carta
play-again = { "" }
    .sms = Un’altra? Manda { CMD("again") }
    .call = Premi 9 per giocare ancora, oppure riaggancia.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } ha indovinato
        [wrong] { $name } ha detto «{ $guess }»
        [passed] { $name } ha passato
       *[cancelled] Nessun indizio per { $name }
    }
recap-footer = Una parola a testa, una sola squadra

## Statistics

stats-none = Ancora nessuna partita finita. Giocane una, e terrò il conto.
stats-heading = 📊 { $whose ->
        [group] { B("Le partite di questo gruppo") }
       *[person] { B("Le tue partite") }
    }
stats-games = { $count ->
        [one] 1 partita
       *[other] { $count } partite
    }{ $company ->
        [computers] { " " }con i robot
       *[people] { "" }
    }
stats-scores = Miglior punteggio: { $best } · Ultime partite: { $recent }
stats-streak = Risposte giuste di fila: { $streak } (record: { $longest })
stats-own = Parole che hai indovinato: { $right } su { $guesses }. Tuoi indizi rimasti in gioco: { $survived } su { $clues }.
title-alike = 👯 Anime gemelle: { $names } hanno scritto lo stesso indizio { $times ->
        [one] una volta
       *[other] { $times } volte
    }.
title-original = 🦄 Più originale: { $name }, indizi rimasti in gioco: { $kept } su { $of }.
title-mind-reader = 🔮 Legge nel pensiero: { $name }, parole indovinate: { $right } su { $of }.

## Settings and decks

settings =
    ⚙️ { B("Opzioni") }
    Ritmo: { $pace }
    Durata: { $length }
    Controllo degli indizi: { $review }
    Lingua: { $language }
    Mazzo: { $deck }
    Parole in: { $tongue }
    A ogni turno: { $pick }
    Regole della casa: { $seats }, { $strict } (al tavolo severo decide solo l’organizzatore)
    Livello dei robot: { $level } (furbo è il più difficile)

    Tocca per cambiare, oppure scrivi: { CMD("settings") } ritmo lento. Un + aggiunge un mazzo agli altri. Per usare parole tue, vedi { CMD("deck") }.
    .sms = Ora: { $length }, { $language }, ritmo { $pace }, scelta { $pick }. Cambia con { CMD("settings") } e ad es. 5 carte, english, veloce, scelta auto o controllo mai.
    .call = { $length }, in { $language }.
    .aloud = { $length }, in { $language }. Ritmo: { $pace }.
setting-pace = { $choice ->
        [quick] Veloce
        [slow] Lento
        [post] Per posta
       *[normal] Normale
    }
setting-length = { $choice ->
        [one] 1 carta
       *[other] { $choice } carte
    }
setting-review = { $choice ->
        [always] Controlla sempre
        [off] Non controllare
       *[auto] Nel dubbio
    }
setting-pick = { $choice ->
        [auto] Estrai la parola
       *[number] Scegli un numero
    }
    .sms = { $choice ->
        [auto] auto
       *[number] numero
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } posti
setting-strict = { $choice ->
        [on] Tavolo severo
       *[off] Tavolo tra amici
    }
setting-level = { $choice ->
        [easy] 🤖 Facile
        [sly] 🤖 Furbo
       *[normal] 🤖 Normale
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, per i piccoli
        [famous] { $title }, nomi famosi
        [hard] { $title }, difficile
        [own] Le tue parole
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } ha cambiato { $setting ->
        [pace] il ritmo
        [length] la durata
        [review] il controllo
        [language] la lingua
        [deck] il mazzo
        [words] la lingua delle parole
        [level] il livello dei robot
       *[other] una regola della casa
    }: { $label }
deck-language = Queste parole sembrano in { $title }. Per farle arbitrare in quella lingua, manda { CMD("settings") } parole { $tag }
deck-needed = Non ho parole in quella lingua, quindi mandami le tue: vedi { CMD("deck") }.
deck-how = Per giocare con parole vostre, { $who ->
        [host] { $name }, che gestisce il tavolo, mi manda
       *[you] mandami
    } una lista di almeno { $fewest }: incollata in privato, o in un file di testo, CSV, Excel, JSON o YAML.{ $who ->
        [nobody] { " " }Se è per un gruppo, prima apri il suo tavolo.
       *[other] { "" }
    }
deck-taken = 📚 Ricevuto: un mazzo di { $count } parole, { $where ->
        [private] per i tavoli che apri in questa chat. Se è per un gruppo, apri il suo tavolo e rimanda la lista.
       *[table] in uso dalla prossima parola. Con { CMD("settings") } torni a quello di prima.
    } Comincia così: { $words }
deck-skipped = Voci saltate ({ $count }): { $examples }
deck-skipped-entry = «{ $entry }» ({ $why ->
        [several-words] più di una parola
        [too-long] troppo lunga
        [repeat] ripetuta
        [reserved] riservata dagli operatori SMS
       *[not-a-word] non è una parola
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Lettura ad alta voce attiva. In privato puoi anche rispondere con i vocali e dire comandi come { CMD("solo") }. Se aspetto una parola, prima di’ «comando». Per disattivarla: { CMD("voice") }
        [silent] 🔊 Lettura ad alta voce attiva, ma ora questo bot è senza voce, quindi per il momento riceverai solo testo.
       *[off] 🔇 Lettura ad alta voce disattivata.
    }
voice-refused = 🔇 Questa chat non accetta i miei vocali, quindi la lettura è disattivata. Consentili, poi manda { CMD("voice") }.
heard = 🎙 Ho sentito «{ $word }».
say-a-command = Di’ { CMD("solo") } per giocare con i robot, { CMD("newgame") } per aprire un tavolo, { CMD("begin") } per cominciare, oppure { CMD("help") }.
heard-clue = 🎙 Ho sentito e segnato: { B($word) }. { $owed ->
        [0] Se ho capito male, scegli qui sotto o ripeti.
       *[other] Se ho capito male, scegli qui sotto. Poi manda un altro indizio.
    }
    .sms = Ho sentito e segnato: { $word }. { $owed ->
        [0] Per correggere, manda un numero o la parola:
       *[other] Manda un altro indizio, o correggi con un numero:
    }
    .aloud = Ho sentito e segnato: { $word }. Se ho capito male, di’ di no.{ $owed ->
        [0] { "" }
       *[other] { " " }Altrimenti di’ un altro indizio.
    }
heard-guess = 🎙 Ho sentito { B($word) }. Hai un solo tentativo, quindi conferma qui sotto o rimandalo.
    .sms = Ho sentito { $word }. Per confermare, manda il suo numero o scrivi la parola:
    .aloud = Ho sentito { $word }. Di’ di sì se è la tua risposta, oppure ripetila.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = it-IT
call-voice = Polly.Bianca
call-recogniser = it-IT
call-welcome = Ti diamo il benvenuto a Just One.
call-welcome-back = Che bello risentirti, { $name }.
call-ask-code = Per unirti a un tavolo, digita il suo codice di { $digits } cifre. Per aprirne uno nuovo, premi 9. Per giocare con i robot, premi 0.
call-this-language = Per l’italiano, premi { $key }.
call-other-languages = Per altre lingue, premi 7.
call-confirm = { $verb ->
        [leave] Lasci il tavolo?
        [pass] Vuoi passare.
        [unknown] Non conosci la parola.
       *[other] Ho sentito: { $word }.
    } Premi 1 o di’ di sì per confermare. Premi 2 o di’ di no per tornare indietro.
call-waiting = { $verb ->
        [begin] Sono ancora qui. Premi 9 per iniziare, o asterisco per sentire chi c’è.
        [again] Premi 9 per giocare ancora, oppure riaggancia.
        [resume] La partita è in pausa. Premi 9 per riprendere.
       *[status] Sono ancora qui, aspettiamo gli altri. Premi 9 per sapere a che punto siamo.
    }
call-withheld = Il tuo numero è nascosto. Mi serve per tenerti il posto se cade la linea, quindi per favore richiama con il numero visibile.
call-limit = I minuti di chiamata di oggi sono finiti. Richiama domani.
call-keys-only = In questa chiamata non riesco a capire la voce. I tasti funzionano, e puoi mandare le tue parole via SMS a questo numero.
call-goodbye = A presto!

## Refusals. Each says why, and what would work.

refused-no-table = Non sei a nessun tavolo. Manda { CMD("solo") } per giocare con i robot, { CMD("newgame") } per aprire un tavolo, o il codice di qualcuno per unirti al suo.
    .sms = Just One: si indovinano parole. Manda JOIN, il codice e il tuo nome, o { CMD("newgame") } e il tuo nome per aprire un tavolo. Altra lingua? Scrivi quale.
refused-no-table-here = Qui non c’è ancora una partita. { CMD("newgame") } ne apre una.
refused-table-damaged = Scusa, non ho potuto recuperare il tuo tavolo, quindi quella partita è finita. { CMD("newgame") } ne apre un’altra.
refused-table-closed = Quel tavolo è chiuso. { CMD("newgame") } ne apre un altro.
refused-lobby-open = Qui c’è già un tavolo aperto. Tocca Partecipa per sederti.
    .sms = Il tavolo è aperto. Manda { CMD("begin") }.
refused-game-on = C’è una partita in corso. Manda { CMD("join") }, e giochi dal prossimo turno.
    .sms = La partita è ancora in corso.
refused-private-bot = Questo bot è privato: solo le persone autorizzate aprono tavoli. Puoi comunque unirti ai loro.
refused-too-many-tables = Oggi hai aperto { $most } tavoli, che è il massimo. Puoi comunque unirti a quello di qualcun altro.
refused-banned = Chi gestisce questo bot ti ha vietato di giocare.
refused-anonymous = Scrivi in forma anonima, e non so chi sei. Per giocare, scrivi con il tuo account.
refused-which-code = Quale tavolo? Manda JOIN e il codice, come lo vede chi l’ha aperto.
    .sms = Quale tavolo? Manda JOIN, il codice che hai ricevuto e il tuo nome.
    .call = Digita il codice sulla tastiera.
refused-wrong-code = Nessun tavolo aperto ha quel codice. Controllalo con chi te l’ha dato e riprova.
refused-too-many-codes = Troppi codici sbagliati. Riprova tra un’ora.
refused-already-seated = Hai già un posto a questo tavolo.
refused-seated-elsewhere = Hai già un posto a un tavolo. Prima mandami { SLASH("leave") } per lasciarlo.
refused-table-full = Mi dispiace, la partita è al completo: i posti sono { $most }.
refused-not-seated = Può farlo solo chi gioca a questo tavolo. Siediti con { CMD("join") }.
refused-host-only = Può farlo solo { $name }, che gestisce il tavolo, o un admin del gruppo.
refused-which-player = Chi? Manda { SLASH("kick") } e uno di questi nomi: { $names }.
refused-which-kicked = Chi? Manda { SLASH("unkick") } e uno di questi nomi: { $names }.
refused-nobody-kicked = Nessuno è stato tolto da questo tavolo.
refused-kicked = Ti hanno tolto da quel tavolo. { $name }, che lo gestisce, può farti rientrare con { CMD("unkick") }.
refused-still-away = Risulti assente. Manda { SLASH("status") } per rientrare.
refused-too-many-joins = Hai fatto troppo avanti e indietro a quel tavolo. Riprova tra un’ora.
refused-too-many-texts = Partirebbero SMS per tutto il tavolo, e ne hai già fatti partire molti. Chiedi a qualcun altro, o riprova più tardi.
refused-too-few = Bisogna essere in tre, quindi { $missing ->
        [one] manca una persona
       *[other] mancano { $missing } persone
    }. { CMD("addbot") } aggiunge un robot.
    .call = Bisogna essere in tre. Premi 0 per aggiungere un robot.
refused-not-begun = La partita non è ancora iniziata. Manda { CMD("begin") } quando ci siete tutti.
    .call = La partita non è ancora iniziata. Premi 9 quando ci siete tutti.
refused-already-begun = La partita è già iniziata.
refused-game-over = Quella partita è finita. { CMD("again") } ne comincia un’altra.
    .call = Quella partita è finita. Premi 9 per giocare ancora.
refused-paused = La partita è in pausa{ $why ->
        [too-few] { " " }finché non siete in tre. { CMD("addbot") } aggiunge un robot.
       *[other] . Manda { CMD("resume") } per continuare.
    }
    .call = La partita è in pausa. { $why ->
        [too-few] Premi 0 per aggiungere un robot.
       *[other] Premi 9 per riprendere.
    }
refused-not-paused = La partita non è in pausa.
refused-button-expired = Quel pulsante è scaduto. { CMD("status") } mostra a che punto siamo.
refused-next-round = Non sei in questo turno. Giochi dal prossimo.
refused-guesser-only = In questo turno può farlo solo { $name }.
refused-givers-only = In questo turno indovini tu, quindi questo spetta agli altri.
refused-already-picked = Il numero è già stato scelto.
refused-pick-a-number = Scegli uno di questi numeri: { $numbers }.
refused-clue-too-late = È arrivato troppo tardi per valere come indizio. Ti scrivo quando serve il prossimo.
refused-before-prompt = È arrivato tardi per il turno scorso, e non conta. Rispondi alla mia ultima domanda.
refused-clue-in-group = Quell’indizio potevano vederlo tutti, quindi non vale. Danne un altro: tocca «Mostrami la parola» e rispondi al messaggio che compare, oppure scrivimi in privato.
refused-clue-was-seen = «{ $clue }» è stato scritto dove chi indovina poteva vederlo. Dai un altro indizio.
refused-no-peeking = Non si sbircia! In questo turno indovini tu.
refused-one-other-word = A un tavolo severo puoi rifiutare una sola parola per turno.
refused-admin-only = Questo gruppo è severo: solo un admin o chi gestisce il tavolo può cambiare le opzioni.
refused-seats-taken = Ci sono già { $count } posti occupati.
refused-too-many-topics = Questo gruppo ha { $most } tavoli aperti, che è il massimo. Unisciti a uno, o chiudine uno.
refused-too-many-openings = In questo gruppo si sta già giocando, e hai già aperto dei tavoli qui. Unisciti a uno, o riprova tra un’ora.
refused-no-word = Quale parola? Mandala dopo il comando, o da sola in privato.
refused-too-many-words = { $most ->
        [one] Una parola sola, per favore! Il trattino va bene, come in ping-pong. Riprova.
       *[other] Troppe parole: manda due indizi di una parola ciascuno.
    }
refused-word-too-long = Sono più di { $most } caratteri. Prova con una parola più corta.
refused-same-clue-twice = I tuoi due indizi devono essere diversi, e «{ $clue }» c’è due volte. Mandane un altro.
refused-words-only = Mi serve una parola. Scrivila, o dilla in un vocale.
    .sms = Mi serve una parola. Scrivila.
refused-no-word-open = Ora nessuna parola aspetta indizi.
refused-no-review = Ora non ci sono indizi da controllare.
refused-no-such-clue = Quale indizio? Aggiungi il suo numero, da 1 a { $most }.
refused-word-stays-out = È la parola stessa, quindi non si può recuperare.
refused-just-changed = { $name } ha appena cambiato quell’indizio. Per rimetterlo com’era, manda { CMD($command) } { $number }
refused-no-clues-yet = Non ancora! Ti mando gli indizi appena ci sono.
refused-already-guessed = Hai già risposto.
refused-nothing-to-accept = Non c’è una risposta da accettare. Si può fare solo finché non viene svelata la parola successiva.
refused-last-call = La partita sta per finire: l’ultima risposta si può ancora accettare.
refused-late-edit = La modifica è arrivata troppo tardi, e non conta.
refused-name-mid-round = Conosci la parola, quindi puoi cambiare nome solo dopo questo turno.
refused-which-name = Quale nome? Manda { CMD("name") } e il nome, senza numeri di telefono.
refused-not-a-code = Il codice di un tavolo ha { $digits } cifre.
refused-givers-accept = Solo chi ha dato indizi per quella parola può accettare la risposta.
refused-setting = Non conosco questa opzione. Dopo { CMD("settings") }, prova: ritmo veloce, normale, lento o posta; durata da 1 a { $most }; controllo auto, sempre o mai; lingua { $either }; mazzo { $decks }, o più mazzi uniti da +; scelta auto; posti da 3 a 12; severo sì; livello facile o furbo; parole e una lingua.
    .sms = Opzione sconosciuta. Dopo { CMD("settings") }, prova: veloce, lento, posta, da 1 a { $most } carte, controllo mai, scelta auto, posti 10, severo, o una lingua.
refused-setting-mid-game = Durata e lingue si cambiano solo tra una partita e l’altra.
refused-deck-host-only = Solo { $name }, che gestisce il tavolo, può cambiare il mazzo.
refused-too-many-decks = Oggi hai mandato { $most } liste, che è il massimo. Riprova domani.
refused-deck = { $why ->
        [too-few] Parole trovate: { $count }. Per un mazzo ne servono almeno { $fewest }.
        [too-many] Troppe parole: un mazzo ne contiene al massimo { $most }.
        [too-big] Il file è troppo grande: un mazzo può pesare al massimo 1 MB, anche decompresso.
        [not-fetched] Non ho potuto scaricare il file. Mandalo di nuovo.
        [no-room] Per oggi non ho più spazio per altre liste. Prova con una più corta, o domani.
       *[unreadable] Non riesco a leggerlo come lista di parole. Manda testo semplice, CSV, XLSX, JSON o YAML.
    } Resta il mazzo di prima.
refused-voice-on-telegram = La lettura ad alta voce è per Telegram. Per giocare a voce, chiama questo numero.
refused-no-speech = Ora non posso ascoltare i vocali. Scrivi, per favore.
refused-nothing-to-say = È arrivato troppo tardi, o prima che toccasse a te, quindi non conta.
refused-no-word-heard = Non ho sentito nessuna parola. Riprova, o scrivila.
refused-heard-too-much = Ho sentito «{ $word }», ma { $most ->
        [one] mi serve una parola sola.
       *[other] mi servono una o due parole.
    } Riprova, oppure scrivi.
refused-audio = { $why ->
        [too-long] Dura più di { $seconds } secondi. Di’ solo la parola.
        [too-big] La registrazione supera 1 MB. Di’ solo la parola.
        [not-fetched] Non ho potuto ascoltare la registrazione. Rimandala, o scrivi la parola.
       *[not-audio] Non riesco a riprodurre questo audio. Prova con un vocale, o scrivi la parola.
    }
refused-too-fast = Sono più di { $most } messaggi in un minuto, quindi questo l’ho saltato. Aspetta un minuto e rimandalo.
refused-unheard-of = Non conosco questo comando. { SLASH("help") } li elenca tutti.
