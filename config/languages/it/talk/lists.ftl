## How people talk around a move, beside the English. docs/talk.md says what each list does.
## Model-written. People leave accents out, so both spellings are listed.
## An elided article is a word of its own, so "l'indizio" is listed as "l indizio".

# English talk that is an ordinary word in Italian.
not-english = gonna, fine, mine, do, gran, n

frames =
    .naming =
        (il)? mio (primo|secondo|altro|ultimo)? (indizio|suggerimento) (è|e|sarà|sara)?,
        (la)? mia (risposta|parola) (finale|definitiva)? (è|e|sarà|sara)?,
        (i)? miei (due)? indizi (sono)?, il (mio|primo|secondo) (è|e), l altro (è|e),
        (il)? (primo|secondo) indizio (è|e)?, indizio (1|2|uno|due), risposta (finale|definitiva),
        la parola segreta (è|e), ecco il mio indizio, come indizio (do|metto|dico)?,
        e (l altro|il secondo) (è|e)?, (il mio indizio|la mia parola|la mia risposta) sarebbe,
        (le mie|i miei) sono, ecco (i miei|le mie)
    .renaming =
        (volevo|voglio) (dire|scrivere), intendevo (dire)?, ho detto, (mi)? correggo, correzione,
        doveva essere, nuovo indizio, il mio nuovo indizio (è|e), o meglio, anzi,
        (posso|puoi|voglio)? (cambia|cambio|cambiare|cambialo|cambiarlo) (il mio indizio)? (in|con),
        (è|e|forse) meglio, meglio (mettere|dire), (metti|metto|facciamo) piuttosto, piuttosto,
        preferisco
    .leads =
        è, é, sarà, sara, sarebbe, era, (può|puo|potrebbe|deve|dovrebbe) essere,
        non (sarà|sara) (mica)?, che sia, e se fosse, che ne (dici|dite) di,
        (io)? (dico|direi|scelgo|metto|scrivo|rispondo|tento|azzardo),
        (io)? (penso|credo|immagino|direi) (che)? sia, (penso|credo|dico|direi|scommetto) che (è|e),
        (per me|secondo me|forse|magari) (è|e), mi sa (che è|che e|di), (mi)? sembra, provo (con)?,
        (proviamo|vado) con, punto su, (penso|pensavo|sto pensando) (a|al|alla), metti, indizio,
        indizi, risposta, la (risposta|parola) (è|e), l indizio (è|e), gli indizi sono, dirò, diro,
        diciamo, propongo, vada per, mi butto (su|con)?, la butto (lì|li), meglio,
        (ti|gli|le|io) do, (sarà|sara) mica, (credo|penso) che la (parola|risposta) sia,
        (non)? saranno (mica)?, sono (i|gli|le|dei|degli|delle), non (è|e) che (è|e|sia),
        dev'essere, (devono|potrebbero|possono) essere, uno è, mi (viene|è venuto) (solo)? in mente,
        mi viene (solo|da dire), mi fa pensare (a|al|allo|alla|ai|alle), mi ricorda,
        ho pensato (a|al|alla), si tratta (di|del|della), (opto|propendo) per,
        vuoi vedere che (è|e), provo a dire, tento con, (io)? vado di, (io)? (metterei|scriverei),
        (ti|gli|le) (mando|dico|scrivo), segna, segnati, scrivi,
        sono (quasi)? (sicuro|sicura) che (è|e|sia), è proprio, (per me|secondo me) (è|e) proprio,
        io (penso|credo|dico|direi) che (è|e), (può|puo) darsi (che)? sia, scommetto (su|sul|sulla),
        parlate (di|del|della), (penso|credo) (che)? siano, facciamo, (ci)? provo (con|cn),
        sparo a caso, (dovrebbe|non può che) essere, si (tratta|tratti) (di|del|della),
        (segna|scriva|scrivo), ci metto, mi sa (tanto)? che è, x me (è)?, per forza,
        (andando)? per esclusione, ti dico (solo)?
    .hedges =
        forse, magari, probabilmente, sicuramente, ovviamente, (io)? (credo|penso), suppongo,
        immagino, secondo me, mi sa, per caso, di sicuro, per me, sec me, senza dubbio, ovvio,
        a occhio e croce, se non sbaglio
    .tails =
        (è|e) il mio indizio, (è|e) la mia (risposta|parola), sono i miei indizi,
        o qualcosa (del genere|di simile), o no, invece, da parte mia, di nuovo,
        spero (che)? (aiuti|vada bene|valga), dita incrociate, inviato da (iphone|ipad),
        ho indovinato, per esempio, speriamo bene, vero
    .articles = il, lo, la, l, i, gli, le, un, uno, una
    .reasons =
        perché, perche, perchè, xché, xche, xké, xke, come in, visto che, dato che, nel senso di
    .sounds = eh, ehm, uhm, mm, ah, oh, mah
    .fillers =
        sì, si, va bene, vabbè, vabbe, vabbé, vabè, vabe, allora, dunque, quindi, beh, bè, be, ecco,
        cioè, cioe, insomma, dai, senti, (ce)? l ho, ci sono, lo so, ho capito, capito, vediamo,
        d'accordo, ahi, ahia, uffa, uff, urca, wow, evviva, cavolo, cavoli, accidenti, caspita,
        mannaggia, cazzo, merda, oddio, mamma mia, madonna, per (favore|piacere), ma, però, pero, e,
        anche, poi, okok, evvai, daje, azz, ammazza, caspiterina, cribbio, ahah, eheh, ecco qua,
        santo cielo, eccoli, eccolo
    .greetings =
        ciao, ciao a tutti, salve, ehi, buongiorno, buonasera, buonanotte, buon giorno,
        buona (sera|notte), arrivederci, a (dopo|presto|domani), grazie, grazie (mille|tante),
        ragazzi, ragazze, raga, complimenti, ti voglio bene, tvb, prego, figurati, di niente,
        (buonasera|buongiorno|ciao) (a tutti|belli), (cari|carissimi) (nipoti|ragazzi)
    .corrections =
        no, scusa, scusate, scusami, ops, in (realtà|realta), (ho)? sbagliato a scrivere,
        ho sbagliato, no aspetta, aspetta no, lascia (stare|perdere), ripensandoci,
        ho cambiato idea, (colpa del)? correttore, anzi no, no anzi
    .waits =
        aspetta, aspettate, aspettami, aspettatemi, aspè, aspe, attimo, arrivo,
        (aspetta|aspettate|dammi|datemi|solo)? (un|1) (attimo|attimino|momento|secondo|secondino|sec|minuto|minutino|min),
        (dammi|datemi)? (due|2|cinque|5) (minuti|secondi), (torno|arrivo) subito, non ancora,
        (fammi|fatemi|devo) (pensare|vedere), ci (penso|sto pensando|devo pensare),
        sto (ancora)? pensando, ci sono quasi, (mi serve)? (più|piu) tempo, ci rifletto,
        (ora|adesso|mo) ti dico, un attimino solo, quasi quasi
    .remarks =
        fatto, inviato, mandato, finito, pronto, pronta, eccomi, cosa, che cosa, che, chi, come,
        quale, dove, quando, davvero, sul serio, fa lo stesso, andiamo, sbrigati, sbrigatevi,
        buona fortuna, in bocca al lupo, bravo, brava, bravi, ben fatto, molto bene, bella partita,
        bell'indizio, tocca a (me|te|chi), a chi tocca, (che|troppo|molto) (difficile|facile),
        (è|e|questa è|questa e) (troppo|molto|proprio)? (difficile|facile|dura|impossibile),
        che (peccato|bello|ridere|rabbia), non sono (sicuro|sicura), nessun problema, non vale,
        (chat|numero) (sbagliata|sbagliato), e (adesso|ora), ripeti, ripetete, aiutami, aiutatemi,
        dimmi, tranquilli, tranqui, pronti, indovinato, (un|altro)? indizio per (favore|piacere),
        (altri|più|piu) indizi, indovina (un po|chi|cosa),
        (forza|dai) (ragazzi|ragazze|raga|squadra), (è|e|era) uno scherzo, scherzavo,
        facciamo (presto|pausa|una pausa), basta, basta (così|cosi), smetto, esco, vado,
        (io)? scappo, me ne vado, devo andare, mi (annoio|ritiro), sono (stufo|stufa),
        non voglio (più|piu) giocare, voglio (smettere|uscire), macché, macche, suonano, che indizi,
        non è (un|una|il|lo|la|l), scherzi, stai scherzando, state bene
    .shrugs =
        boh, bho, (io)? (non|nn) (lo|la)? so (proprio)?, non so (cos'è|cos'e|cosa sia), non saprei,
        chi lo sa, che ne so, non (ne)? ho (la più pallida|la piu pallida|la minima)? idea,
        nessuna idea, buio totale, non so proprio (cos'è|cos'e|cosa sia)
    .passes =
        (io)? (passo|mi arrendo|rinuncio), passo (la mano|il turno|parola), passiamo,
        ci arrendiamo, (voglio|devo|preferisco|posso)? passare, ci rinuncio,
        non mi viene (niente|nulla|in mente niente|in mente nulla)?, non ci arrivo,
        questa la (passo|salto), non (la|lo) trovo
    .unknowns =
        non (conosco|capisco|so) (la|questa|quella) parola, non (la|lo) conosco,
        (non so)? (che|cosa|che cosa) (significa|vuol dire) (questa parola)?, (che)? (cos'è|cos'e),
        (non l ho)? mai (sentita|sentito|vista), (un)? altra parola, nuova parola,
        (possiamo)? (cambia|cambiare|cambiamo) (la)? parola, (dammene|ce n'è|non ce n'è) un altra,
        questa non la (so|conosco)
    .titles =
        babbo natale, cappuccetto rosso, re leone, uomo ragno, topo gigio, new york, stati uniti,
        torre eiffel, monte bianco, giulio cesare, leonardo da vinci, divina commedia,
        san (valentino|marino|pietro), peter pan, via lattea

templates =
    .swaps =
        NEW (non|e non|invece di|al posto di|anziché|anziche) OLD, non OLD (ma|intendevo) NEW,
        (invece di|al posto di) OLD (metti)? NEW,
        (cambia|cambio|sostituisci|correggi) OLD (con|in) NEW
    .unknowns =
        (non so)? (che|cosa|che cosa) (significa|vuol dire|è|e|sono) OLD,
        (non so|che)? (cos'è|cos'e) OLD, (non so)? chi (è|e) OLD, non conosco (parola)? OLD,
        mai sentito (parlare di)? OLD

cues =
    dico, direi, dicevo, scrivo, scrivi, scriva, segna, metto, metti, scelgo, propongo, provo,
    punto, sparo, facciamo, credo, penso, pensato, tratti, essere, sarà, tipo, indizio, parola,
    però, rimetti, lascia

classes =
    .grammar =
        io, mi, mio, mia, tu, ti, te, tuo, tua, lui, lei, noi, ci, voi, vi, loro, si, ne, suo, sua,
        questo, questa, quello, quella, qui, qua, lì, li, è, é, sono, siamo, siete, era, ho, hai,
        abbiamo, avete, hanno, c'è, c'e, sto, stai, sta, stiamo, posso, puoi, può, puo, voglio,
        devo, deve, faccio, fa, che, chi, cosa, come, quale, qual, dove, quando, quanto, quanti,
        quante, non, nn, mai, nessuno, qualcuno, qualcosa, il, lo, la, l, gli, le, un, una, di,
        del, della, dei, da, dal, al, alla, nel, nella, con, per, senza, ma, se, molto, troppo,
        tanto, così, cosi, già, gia, quasi, anche, proprio, altra, altro
    .particles = più, piu, meno, adesso, dopo, poi, tutto, tutti, poco, tocca, manca, ancora
    .opinions =
        difficile, difficili, complicato, complicata, impossibile, facile, ovvio, bene, bello,
        bella, ottimo, perfetto, fantastico, incredibile, divertente, interessante, male, brutto,
        strano, noioso, ingiusto, sbagliato, sbagliata, corretto, occupato, occupata, guidando,
        confuso, confusa, prossima, niente, nulla, meglio, uguale, bellissimo, bellissima,
        difficilissimo, difficilissima, facilissimo, facilissima, tosta, tosto, dura, forza,
        peccato, aiuto, tranquillo, tranquilla, plurale, singolare, verbo, sostantivo, aggettivo,
        baci, lunga, strani, brutti, facili, orribile, orribili, pessimi, assurdo, assurdi,
        ridicolo, pazzesco, bravissima, bravissimo, mitica, mitico, figo
    .padding = tipo, giusto, vero, certo
    .topics = parola, parole, indizio, indizi, risposta, gioco, partita, turno, carta, regole
    .people = nonna, nonno, mamma, papà, papa, babbo, zia, zio, caro, cara
    .and =
        e, ed, nonché
    .or = o, oppure

answers =
    .yes =
        sì, si, sí, sisi, s, certo, certamente, certo che (sì|si), esatto, esattamente, giusto,
        corretto, confermo, confermato, (sono)? d'accordo, assolutamente (sì|si),
        proprio (così|cosi|quello|quella), (è|e) (giusto|corretto|così|cosi|quella|quello),
        (per me)? (va|vanno) (bene|benissimo), tutto (ok|bene|giusto|a posto), a posto, vai,
        vai pure, procedi, nessun problema, (perché|perche) no, (direi|penso|credo) di (sì|si),
        ci sta, ci stanno, tutto apposto, apposto,
        (mi)? (sembra|sembrano|pare) (giusto|giusti|ok|a posto|tutto ok),
        (va|vanno) bene (così|cosi), sissignore, sissignora, come no, quella, quello, approvo,
        tutto corretto, (niente|nulla) da (dire|ridire|cambiare),
        (sono)? tutti (buoni|validi|giusti)
    .mild-yes = bene, benissimo, perfetto, ottimo, vabbè, vabbe, dai
    .no =
        no, no grazie, negativo, certo che no, assolutamente no, meglio di no, non ancora,
        (è|e)? sbagliato, non (è|e) (giusto|così|cosi|quello|quella), non va bene,
        non ho detto (questo|così|cosi), lascia (stare|perdere), annulla, macché, macche,
        per niente, (direi|penso|credo) di no, nossignore, non era (quello|quella|così|cosi|questo)
    .neither = per me, a me, signore, signora, da parte mia

requests =
    .rules =
        come (si gioca|gioco|giochiamo|giocare|funziona|si fa a giocare), quali sono le regole,
        (spiega|spiegami|mi spieghi|spiegarmi|dimmi) (le regole|il gioco), in (cosa|che) consiste,
        (che|cosa) (devo|dobbiamo|bisogna|si deve) fare, (che|cosa) faccio, che gioco (è|e),
        non so giocare, mai giocato, non (capisco|ho capito) (il gioco|le regole|niente|nulla),
        come si fa, non so (che|cosa) fare
    .status =
        a che punto (siamo|eravamo), dove (siamo|eravamo) (rimasti|arrivati),
        (che|cosa) (succede|sta succedendo), a chi tocca, tocca a chi, di chi (è|e) il turno,
        chi (indovina|deve indovinare|manca|aspettiamo|stiamo aspettando),
        quante (carte|ne mancano|ne restano), quanti (punti|turni), quanto manca, a quanto (siamo|stiamo),
        (qual era|qual'era|quale era|com'era) (la parola|la domanda|il mio indizio),
        quali erano gli indizi, (ripeti|ripetimi|ripetere|rimanda) (la parola|gli indizi|la domanda),
        (puoi|potresti) ripetere, (ripeti|ripeta|ripetete), che parola (era|è|e),
        (qual|quale) (è|e) la parola, qual'è la parola, tocca a me, (è|e) il mio turno,
        (qual è|qual e|com'è) il punteggio
    .voice =
        (leggi|leggilo|leggimi|leggere) (tutto|i messaggi)? (ad alta voce|a voce alta),
        leggimi i messaggi, sono (cieco|cieca|non vedente|ipovedente),
        non (vedo|riesco a vedere|riesco a leggere) (bene)? (lo schermo|il testo|i messaggi)
    .way-out =
        una (piccola)? pausa,
        (devo|dobbiamo) (andare|scappare|smettere),
        (voglio|vorrei|possiamo|posso) (smettere|uscire|fermarci|finire), (facciamo|fare) una pausa,
        come (esco|si esce|smetto|si smette|si ferma),
        (fermare|finire|terminare|lascio|lasciare) (la partita|il gioco),
        non voglio (più|piu) giocare, senza di me, vado a (dormire|letto)
    .go-on =
        (possiamo|puoi)? (iniziare|cominciare|partire|continuare|riprendere) (la partita|il gioco)?,
        (iniziamo|cominciamo|inizia|comincia|avvia|continuiamo|riprendiamo) (la partita|il gioco|a giocare|pure)?,
        si (parte|comincia|inizia|gioca), partiamo, andiamo (avanti)?, via, giochiamo,
        ci siamo tutti, siamo (pronti|pronte), rigiochiamo, (la)? rivincita,
        giochiamo (ancora|di nuovo), ancora una (partita)?,
        (facciamo|facciamone|ne facciamo)? un altra (partita)?, partiamo pure,
        (dai|distribuisci) le carte
    .solo =
        (voglio|vorrei|posso)? (giocare|gioco) da (solo|sola),
        (voglio|vorrei|posso)? (giocare|gioco) (con|contro|col|coi) (i|il)? (robot|bot|computer)
    .addbot =
        (aggiungi|aggiungiamo|aggiungere|metti|mettiamo) (un|un altro)? (robot|bot|computer),
        (un altro|ancora un) (robot|bot),
        (aggiungi|aggiungiamo|aggiungere|metti) (due|2|dei) (robot|bot)
    .accept =
        (datemela|dammela|dagliela|dategliela) (per)? buona,
        (la|lo)? (accetto|accettiamo), accettala, accettalo, accettata, vale (lo stesso)?, conta,
        (gliela|la)? (do|diamo) (per)? buona, (diamola|diamogliela|dalla) (per)? buona,
        (è|e) (quasi)? (uguale|lo stesso|la stessa cosa), ci (sta|può stare|puo stare)

rulings =
    .drop =
        (annulla|annullare|annullo|togli|togliere|tolgo|togliamo|elimina|eliminare|cancella|leva|scarta) (il|lo|la|l)?,
        via, fuori, (è|e) (fuori|doppio|un doppione), va (tolto|annullato|via),
        non (vale|conta|tenere|lasciare|è valido|e valido),
        (io)? (toglierei|annullerei) (il|lo|la|l)?, bisogna (togliere|annullare) (il|lo|la|l)?,
        doppio, (annulla|togli|elimina|cancella|via) l indizio, va (eliminato|cancellato|levato),
        toglilo, annullalo, eliminalo, (togliete|annullate|eliminate) (il|lo|la|l)?,
        non (dovrebbe|deve) (valere|contare)
    .keep =
        (recupera|recuperare|recupero|tieni|tenere|tengo|teniamo|lascia|lasciamo|rimetti|ripristina|salva) (il|lo|la|l)?,
        dentro, resta, rimane, vale, conta, (è|e) (valido|buono|ok),
        non (togliere|annullare|eliminare|cancellare) (il|lo|la|l)?,
        (io)? (terrei|lascerei) (il|lo|la|l)?, bisogna (tenere|rimettere) (il|lo|la|l)?,
        (recupera|tieni|lascia|rimetti) l indizio, va (tenuto|rimesso|lasciato), lascialo, tienilo,
        rimettilo, (lasciate|tenete|rimettete) (il|lo|la|l)?, (dovrebbe|deve) (valere|contare)

picks =
    .picks =
        numero, num, parola, carta, opzione, prendo, voglio, vorrei, dammi, vada per, per me,
        stavolta, indizio, n, (vai|andiamo|vado|proviamo) (col|con), facciamo, io, va, ancora,
        di nuovo, oggi, adesso, proviamo, (andiamo|vado|punto) (sul|sull), per esempio,
        il mio numero (fortunato|preferito), vada

numbers =
    .cardinal =
        uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici,
        quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti
    .ordinal =
        primo prima, secondo seconda, terzo terza, quarto quarta, quinto quinta, sesto sesta

introductions =
    .openings =
        (io)? (mi chiamo|sono), il mio nome (è|e), nome, (qui)? parla, chiamami, chiamatemi,
        (puoi|potete) chiamarmi, mi chiamano, (io)? sono (la|il)
    .closings = qui, al telefono, (è|e) il mio nome, di nuovo
    .titles = sig, dott
    .names = bella, mia, rosa, primo
    .sign-offs =
        (un|tanti)? (bacio|baci|bacione|bacioni|abbraccio|abbracci|saluto|saluti) (da)?,
        con affetto, da parte di, grazie, un (bacio|abbraccio) (grande|forte)?, vi abbraccio,
        tanti (cari)? saluti
