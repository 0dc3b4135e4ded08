### The page in a browser, in Danish, model-written. docs/languages.md says how a catalogue works.

## Before a seat is taken

page-home =
    .title = Ét ord hver, ét hold
    .lead = Hjælp en ven med at gætte det hemmelige ord. Men har en anden samme stikord som dig, ryger begge ud.
    .example-match = gul
    .example-clue = abe
    .name = Dit navn
    .code = Bordkode
    .which-code = Skriv koden, der står på værtens skærm.
    .join = Deltag
    .or = eller
    .open = Åbn et nyt bord
    .solo = Spil med to robotter
    .join-only = Værten åbner et bord i en chat med botten og giver dig koden.
    .watch = Vis et bord på denne skærm
    .invited = Spil med { $name }
    .sit = Tag plads
    .knocking = Venter på, at { $name } lukker dig ind
    .knocking-hint = Værten er blevet spurgt. Hold siden åben.
    .in-line = Bordet er fyldt
    .in-line-hint = Du står i kø til en plads. Hold siden åben.
    .leave-line = Forlad køen
    .step-1 = I er ét hold. I hver runde gætter en af jer, og de andre ser et hemmeligt ord.
    .step-2 = De andre skriver hver ét ord som stikord uden at tale sammen. Er I tre, bliver det to hver.
    .step-3 = Ens stikord ryger ud, og det gør former af selve ordet også.
    .step-4 = Gætteren ser de stikord, der er tilbage, og gætter én gang eller melder pas.
    .scoring = Et rigtigt gæt giver et point. Pas koster kortet, og et forkert gæt koster et mere.
    .unofficial = Dette er en uofficiel udgave af brætspillet fra Repos Production.

## The lobby

page-lobby =
    .title = Hvem er med?
    .ready = Begynd, når alle er her.
    .players = Spillere
    .empty-seat = Ledig plads
    .join-at = Scan, eller gå til { $name } og skriv
    .qr = QR-kode til at være med ved bordet
    .invite = Del link
    .copied = Linket er kopieret.
    .only-here = Adressen virker kun på denne computer. Til vennernes telefoner skal spillet startes med: justone run --lan
    .add-computer = Tilføj en robot
    .remove = Fjern { $name }
    .remove-sure = Pladsen bliver ledig, og derefter bliver du spurgt, før nogen kommer med fra en browser.
    .begin = Begynd
page-missing = { $missing ->
        [one] Der mangler én spiller: en ven eller en robot.
       *[other] Der mangler { $missing } spillere: venner eller robotter.
    }
page-by-phone = Eller sms JOIN { $code } og dit navn til { $number }.

## A round

page-round-number = Runde { $round }
page-cards-left = { $left ->
        [0] Ingen kort tilbage
        [one] 1 kort tilbage
       *[other] { $left } kort tilbage
    }
page-round =
    .time-left = Tid tilbage
    .you-pick = Din tur til at gætte
    .you-pick-hint = Vælg et tal. De andre får ordet bag det.
    .picking = { $name } vælger et ord
    .picking-hint = Alle andre ser det og skriver et stikord.
    .you-guess = Du gætter i denne runde
    .guesser-is = { $name } gætter i denne runde
    .writing = De andre skriver deres stikord. Ikke kigge!
    .next-round = Du spiller fra næste runde.
    .the-word = Ordet er
    .write = Giv { $name } ét ord som stikord
    .write-two = Giv { $name } to ord som stikord
    .write-hint = Ens stikord ryger ud, så undgå det mest oplagte.
    .your-clue = Dit stikord
    .send = Send stikord
    .send-two = Send stikord
    .speak = Sig det i stedet. Tryk igen for at stoppe.
    .unknown = Jeg kender ikke ordet
    .unknown-sure = Ordet skiftes ud, og alles stikord til det bortfalder.
    .sent = Sendt!
    .waiting-for = Venter på { $names }.
    .change = Skift
    .comparing = Sammenligner stikordene
    .comparing-hint = Ens stikord ryger ud.
    .review = Er det fair?
    .review-hint = Tjek stikordene, før { $name } ser dem.
    .cancel = Stryg
    .restore = Behold
    .fair = Ser fint ud
    .guess = Hvad er ordet?
    .guess-lead = Alle stikord peger på det samme hemmelige ord.
    .guessing = { $name } gætter
    .your-guess = Dit gæt
    .send-guess = Gæt
    .guess-hint = Du har ét gæt. Et forkert koster et ekstra kort.
    .pass = Pas
    .pass-sure = I mister dette kort, men ikke flere.
    .the-word-was = Ordet var
    .right = { $name } gættede det!
    .wrong = { $name } gættede på “{ $guess }”
    .passed = { $name } meldte pas
    .cancelled = Alle stikord røg ud
    .no-clues = Der kom ingen stikord til { $name }
    .accept = Tæl “{ $guess }” som rigtigt
    .last-call = Det var sidste gæt. Er “{ $guess }” tæt nok på?
    .let-stand = Nej, afslut spillet
    .continue = Videre
    .paused = Spillet er på pause
    .paused-too-few = Det fortsætter, når I er tre.
    .paused-cut-off = Mine beskeder når ikke frem til gruppen.
    .paused-sms-limit = Dagens grænse for sms’er er nået. Den ophæves ved midnat UTC.
    .resume = Fortsæt

## The end

page-end =
    .over = Spillet er slut!
    .again = Spil igen
    .share = Del billede
    .closed = Bordet er lukket.
    .gone = Bordet er lukket, eller din plads er væk.
    .home = Forside
    .return = Deltag igen

## The menu

page-menu =
    .menu = Menu
    .close = Luk
    .sure = Er du sikker?
    .back = Tilbage
    .rules = Sådan spiller I
    .players = Spillere og invitation
    .settings = Indstillinger
    .deck = Egne ord
    .deck-hint = Spil med din egen liste fra næste ord.
    .deck-paste = Indsæt dine ord, ét pr. linje
    .deck-use = Brug ordene
    .deck-file = Eller vælg en tekst-, CSV-, Excel-, JSON- eller YAML-fil
    .deck-reading = Læser din liste…
    .deck-host = Kun værten, { $name }, kan skifte ordene.
    .aloud = Læs højt
    .pause = Pause
    .screen = Vis på et tv
    .screen-hint = Åbn adressen på et tv, eller del den i et videoopkald. Den viser aldrig noget hemmeligt.
    .screen-here = Åbn her
    .stats = Statistik
    .name = Skift navn
    .save = Gem
    .command = Skriv en kommando
    .command-hint = Alle kommandoer, botten kender. /hjaelp viser dem.
    .send = Send
    .privacy = Privatliv
    .forget = Glem mig
    .forget-sure = Dit navn, din plads, dine indstillinger og din statistik slettes.
    .leave = Forlad bordet
    .leave-sure = Du opgiver din plads, og de andre spiller videre.
    .end = Afslut spillet
    .end-sure = Spillet slutter, og bordet lukker for alle.

## How things stand

page-state =
    .you = Dig
    .host = Vært
    .away = Væk
    .guesser = Gætter
    .thinking = Tænker
    .ready = Klar
    .your-turn = Din tur
    .loading = Finder dit bord…
    .offline = Ingen forbindelse. Prøver igen…
    .unreachable = Spillet svarede ikke. Tjek din forbindelse, og prøv igen.
    .too-big = Filen er for stor: højst 1 MB.
    .no-microphone = Browseren tillod ikke mikrofonen. Skriv dit ord i stedet.
    .no-voice = Enheden har ingen stemme til bordets sprog, så intet læses højt.
    .knock = { $name } vil gerne være med.
    .admit = Luk ind
    .decline = Afvis
    .you-are-away = Du står som fraværende, så bordet venter ikke på dig.
    .back = Jeg er tilbage

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Ingen spillede i et stykke tid, så bordet er lukket.
        [broken] Beklager, noget gik galt hos os, og bordet måtte lukke.
        [stopped] Spillet blev afsluttet.
       *[other] Bordet er lukket.
    }
    .you-left = { $why ->
        [kicked] Du blev fjernet fra bordet.
       *[other] Du har forladt bordet. Tak for spillet!
    }
    .went-away = { $name } er væk, så vi venter ikke.
    .voice-set = { $state ->
        [off] Oplæsning er slået fra.
       *[other] Oplæsning er slået til.
    }
    .privacy = Dit navn, dine indstillinger, dine egne ord og din statistik gemmes i { $days } dage, efter du sidst har spillet. Stikord gemmes, til bordet lukker, og en optagelse kun, til den er hørt. Denne browser har nøglen til din plads.
    .refused-button-expired = Spillet var gået videre, så det talte ikke.
    .refused-which-name = Skriv et navn uden telefonnummer i.
    .refused-too-many-words = { $most ->
        [one] Kun ét ord, tak! Bindestreg er fint, som i T-shirt.
       *[other] Kun ét ord pr. stikord, tak! Bindestreg er fint, som i T-shirt.
    }

## Said in chats too

join-by-link = I en browser: { $url }
    .call = { "" }
link = Din plads i en browser: { $url }
    Linket er kun til dig. Det virker én gang, inden for { $minutes } minutter.
    .sms = Din plads, uden sms’er mens den er åben: { $url }
knock = 🚪 { $name } vil være med fra en browser.
    .sms = { $name } vil være med fra en browser. Send { SLASH("admit") } eller { SLASH("decline") }
    .call = { $name } vil være med fra en browser. Er det i orden, så sms { CMD("admit") } til dette nummer.
button-admit = Luk ind
button-decline = Afvis
admitted = { $name } er lukket ind.
declined = { $name } fik nej.
you-were-declined = Værten lukkede dig ikke ind.
refused-nobody-knocks = Ingen beder om at være med.
refused-which-knock = Hvem? Tilføj et af navnene: { $names }.
refused-too-many-knocks = Mange har bedt om plads ved det bord. Prøv igen om en time.
refused-too-many-from-here = Der er taget for mange borde eller pladser fra dette netværk. Prøv igen senere.
refused-too-many-files = Der er sendt for mange filer lige nu. Prøv igen om et minut.
refused-join-only = Her åbnes borde i en chat med botten. Bed værten om en kode.
refused-no-pages = Botten har ingen adresse til browsere.
refused-already-linked = Denne side er allerede din plads.
refused-repeat = Det er sendt før, og det talte ikke.
refused-link-used = Linket er brugt eller for gammelt. Send { SLASH("link") } til botten for at få et nyt.
