### The page in a browser, in Italian. Labels stand on a phone's buttons, so keep them short.

## Before a seat is taken

page-home =
    .title = Una parola a testa, una sola squadra
    .lead = Aiuta qualcuno a indovinare la parola segreta. Ma se il tuo indizio è uguale a un altro, si annullano entrambi.
    .example-match = giallo
    .example-clue = scimmia
    .name = Il tuo nome
    .code = Codice del tavolo
    .which-code = Scrivi il codice che vede sullo schermo chi ha aperto il tavolo.
    .join = Partecipa
    .or = oppure
    .open = Apri un nuovo tavolo
    .solo = Gioca con due robot
    .join-only = Chi organizza apre il tavolo da una chat con il bot, e ti dà il codice.
    .watch = Mostra un tavolo su questo schermo
    .invited = Fai una partita con { $name }
    .sit = Prendi posto
    .knocking = Aspettiamo che { $name } ti faccia entrare
    .knocking-hint = La richiesta è partita. Tieni aperta questa pagina.
    .in-line = Il tavolo è al completo
    .in-line-hint = Sei in coda per un posto. Tieni aperta questa pagina.
    .leave-line = Esci dalla coda
    .step-1 = Siete una sola squadra. A ogni turno uno di voi indovina, e gli altri vedono una parola segreta.
    .step-2 = Gli altri scrivono un indizio di una parola, senza consultarsi. In tre, due a testa.
    .step-3 = Gli indizi uguali si annullano, e anche le forme della parola stessa.
    .step-4 = Chi indovina vede gli indizi rimasti, e risponde una volta sola oppure passa.
    .scoring = Una risposta giusta vale un punto. Chi passa perde la carta, e chi sbaglia ne perde una in più.
    .unofficial = Questa è una versione non ufficiale del gioco da tavolo di Repos Production.

## The lobby

page-lobby =
    .title = Chi gioca?
    .ready = Inizia quando ci siete tutti.
    .players = Giocatori
    .empty-seat = Posto libero
    .join-at = Inquadra, oppure vai su { $name } e scrivi
    .qr = Codice QR per unirsi a questo tavolo
    .invite = Condividi il link
    .copied = Link copiato.
    .only-here = Questo indirizzo funziona solo su questo computer. Per i telefoni degli amici, avvia il gioco con: justone run --lan
    .add-computer = Aggiungi un robot
    .remove = Rimuovi { $name }
    .remove-sure = Perde il posto, e da quel momento chi entra da un browser deve avere il tuo permesso.
    .begin = Inizia
page-missing = { $missing ->
        [one] Manca un giocatore: una persona o un robot.
       *[other] Mancano { $missing } giocatori: persone o robot.
    }
page-by-phone = Oppure manda un SMS con JOIN { $code } e il tuo nome al { $number }.

## A round

page-round-number = Turno { $round }
page-cards-left = { $left ->
        [0] Carte finite
        [one] Resta 1 carta
       *[other] Restano { $left } carte
    }
page-round =
    .time-left = Tempo rimasto
    .you-pick = Tocca a te indovinare
    .you-pick-hint = Scegli un numero. Gli altri vedranno la parola che nasconde.
    .picking = { $name } sta scegliendo la parola
    .picking-hint = Gli altri la vedranno e scriveranno un indizio.
    .you-guess = In questo turno indovini tu
    .guesser-is = In questo turno indovina { $name }
    .writing = Gli altri stanno scrivendo gli indizi. Non si sbircia!
    .next-round = Giochi dal prossimo turno.
    .the-word = La parola è
    .write = Scrivi per { $name } un indizio di una parola
    .write-two = Scrivi per { $name } due indizi di una parola
    .write-hint = Gli indizi uguali si annullano: evita l’ovvio.
    .your-clue = Il tuo indizio
    .send = Invia l’indizio
    .send-two = Invia gli indizi
    .speak = Dillo a voce. Premi di nuovo per fermare.
    .unknown = Non conosco questa parola
    .unknown-sure = La parola viene cambiata, e gli indizi di tutti sono scartati.
    .sent = Inviato!
    .waiting-for = Aspettiamo { $names }.
    .change = Cambia
    .comparing = Confronto degli indizi
    .comparing-hint = Quelli uguali saranno annullati.
    .review = Va bene così?
    .review-hint = Controlla gli indizi prima che li veda { $name }.
    .cancel = Annulla l’indizio
    .restore = Recupera l’indizio
    .fair = Va bene
    .guess = Qual è la parola?
    .guess-lead = Tutti gli indizi portano alla stessa parola segreta.
    .guessing = { $name } prova a indovinare
    .your-guess = La tua risposta
    .send-guess = Rispondi
    .guess-hint = Hai un solo tentativo. Sbagliare costa una carta in più.
    .pass = Passo
    .pass-sure = Perdete questa carta, ma nessun’altra.
    .the-word-was = La parola era
    .right = { $name } ha indovinato!
    .wrong = { $name } ha detto «{ $guess }»
    .passed = { $name } ha passato
    .cancelled = Tutti gli indizi annullati
    .no-clues = Nessun indizio per { $name }
    .accept = Dai per buona «{ $guess }»
    .last-call = Era l’ultimo tentativo. «{ $guess }» può andare?
    .let-stand = No, chiudi la partita
    .continue = Continua
    .paused = Partita in pausa
    .paused-too-few = Riprende quando siete in tre.
    .paused-cut-off = I miei messaggi non arrivano al gruppo.
    .paused-sms-limit = Il limite di SMS di oggi è esaurito. Si azzera a mezzanotte UTC.
    .resume = Riprendi

## The end

page-end =
    .over = Partita finita!
    .again = Gioca ancora
    .share = Condividi l’immagine
    .closed = Il tavolo è chiuso.
    .gone = Questo tavolo è chiuso, o non hai più il posto.
    .home = Pagina iniziale
    .return = Rientra

## The menu

page-menu =
    .menu = Menu
    .close = Chiudi
    .sure = Confermi?
    .back = Indietro
    .rules = Come si gioca
    .players = Giocatori e invito
    .settings = Opzioni
    .deck = Le tue parole
    .deck-hint = Gioca con una lista tua, dalla prossima parola.
    .deck-paste = Incolla le tue parole, una per riga
    .deck-use = Usa queste parole
    .deck-file = Oppure scegli un file di testo, CSV, Excel, JSON o YAML
    .deck-reading = Leggo la tua lista…
    .deck-host = Solo { $name }, che gestisce il tavolo, può cambiare le parole.
    .aloud = Leggi ad alta voce
    .pause = Pausa
    .screen = Mostra in TV
    .screen-hint = Apri questo indirizzo su un televisore, o condividilo in videochiamata. Non mostra mai segreti.
    .screen-here = Aprilo qui
    .stats = Statistiche
    .name = Cambia nome
    .save = Salva
    .command = Scrivi un comando
    .command-hint = Qualsiasi comando che il bot conosce. /aiuto li elenca tutti.
    .send = Invia
    .privacy = Privacy
    .forget = Dimenticami
    .forget-sure = Nome, posto, opzioni e statistiche vengono cancellati.
    .leave = Lascia il tavolo
    .leave-sure = Lasci il tuo posto, e gli altri continuano a giocare.
    .end = Termina la partita
    .end-sure = La partita finisce e il tavolo si chiude, per tutti.

## How things stand

page-state =
    .you = Tu
    .host = Organizza
    .away = Assente
    .guesser = Indovina
    .thinking = Ci pensa
    .ready = Fatto
    .your-turn = Tocca a te
    .loading = Cerco il tuo tavolo…
    .offline = Nessuna connessione. Riprovo…
    .unreachable = Il gioco non risponde. Controlla la connessione e riprova.
    .too-big = Il file è troppo grande: può pesare al massimo 1 MB.
    .no-microphone = Il browser non ha concesso il microfono. Scrivi la tua parola.
    .no-voice = Questo dispositivo non ha una voce per la lingua del tavolo, quindi non legge ad alta voce.
    .knock = { $name } chiede di entrare.
    .admit = Fai entrare
    .decline = Rifiuta
    .you-are-away = Risulti assente, quindi il tavolo non ti aspetta.
    .back = Eccomi

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Nessuno giocava da un po’, quindi il tavolo è stato chiuso.
        [broken] Ci dispiace, abbiamo avuto un problema e il tavolo è stato chiuso.
        [stopped] La partita è stata interrotta.
       *[other] Il tavolo è chiuso.
    }
    .you-left = { $why ->
        [kicked] Ti hanno tolto dal tavolo.
       *[other] Hai lasciato il tavolo. Grazie di aver giocato!
    }
    .went-away = { $name } è assente, quindi non aspettiamo.
    .voice-set = { $state ->
        [off] Lettura ad alta voce disattivata.
       *[other] Lettura ad alta voce attiva.
    }
    .privacy = Il tuo nome, le tue opzioni, le tue parole e le tue statistiche restano per { $days } giorni dall’ultima volta che giochi. Gli indizi restano finché il tavolo è aperto, e una registrazione solo finché non è stata ascoltata. Questo browser custodisce la chiave del tuo posto.
    .refused-button-expired = La partita era già andata avanti, quindi non conta.
    .refused-which-name = Scrivi un nome, senza numeri di telefono.
    .refused-too-many-words = { $most ->
        [one] Una parola sola, per favore! Il trattino va bene, come in ping-pong.
       *[other] Una sola parola per indizio, per favore! Il trattino va bene, come in ping-pong.
    }

## Said in chats too

join-by-link = In un browser: { $url }
    .call = { "" }
link = Il tuo posto in un browser: { $url }
    Questo link è solo per te. Funziona una volta, entro { $minutes } minuti.
    .sms = Il tuo posto, senza SMS finché è aperto: { $url }
knock = 🚪 { $name } chiede di entrare da un browser.
    .sms = { $name } chiede di entrare dal web. Manda { SLASH("admit") } o { SLASH("decline") }
    .call = { $name } chiede di entrare da un browser. Per dire di sì, manda un SMS con { CMD("admit") } a questo numero.
button-admit = Fai entrare
button-decline = Rifiuta
admitted = { $name } può entrare.
declined = La richiesta di { $name } è stata rifiutata.
you-were-declined = Chi gestisce il tavolo non ti ha fatto entrare.
refused-nobody-knocks = Nessuno sta chiedendo di entrare.
refused-which-knock = Chi? Aggiungi uno di questi nomi: { $names }.
refused-too-many-knocks = In troppi hanno chiesto di entrare a quel tavolo. Riprova tra un’ora.
refused-too-many-from-here = Da questa rete sono stati presi troppi tavoli o posti. Riprova più tardi.
refused-too-many-files = Sono appena arrivati troppi file. Riprova tra un minuto.
refused-join-only = Qui i tavoli si aprono da una chat con il bot. Chiedi il codice a chi organizza.
refused-no-pages = Questo bot non ha un indirizzo per i browser.
refused-already-linked = Questa pagina è già il tuo posto.
refused-repeat = Era già stato inviato, e non è stato contato.
refused-link-used = Quel link è già stato usato, o è scaduto. Manda { SLASH("link") } al bot per averne un altro.
