### The page in a browser, in Norwegian Bokmål.

## Before a seat is taken

page-home =
    .title = Ett ord hver, ett lag
    .lead = Hjelp en venn å gjette det hemmelige ordet. Men er hintet ditt likt et annet, strykes begge.
    .example-match = gul
    .example-clue = ape
    .name = Navnet ditt
    .code = Bordkode
    .which-code = Skriv koden som står på vertens skjerm.
    .join = Bli med
    .or = eller
    .open = Åpne et nytt bord
    .solo = Spill med to roboter
    .join-only = Verten åpner et bord i en chat med boten, og gir deg koden.
    .watch = Vis et bord på denne skjermen
    .invited = Bli med { $name } på et spill
    .sit = Ta plass
    .knocking = Venter på at { $name } slipper deg inn
    .knocking-hint = Verten er spurt. La denne siden stå åpen.
    .in-line = Bordet er fullt
    .in-line-hint = Du står i kø til en plass. La denne siden stå åpen.
    .leave-line = Slutt å vente
    .step-1 = Dere er ett lag. I hver runde gjetter én av dere, og de andre ser et hemmelig ord.
    .step-2 = De andre skriver ett ord hver som hint, uten å snakke sammen. Med tre spillere: to hver.
    .step-3 = Like hint strykes, og det samme gjør former av selve ordet.
    .step-4 = Gjetteren ser hintene som er igjen, og gjetter én gang eller sier pass.
    .scoring = Riktig svar gir ett poeng. Pass koster kortet, og feil svar koster ett til.
    .unofficial = Dette er en uoffisiell utgave av brettspillet fra Repos Production.

## The lobby

page-lobby =
    .title = Hvem er med?
    .ready = Begynn når alle er her.
    .players = Spillere
    .empty-seat = Ledig plass
    .join-at = Skann, eller gå til { $name } og skriv
    .qr = QR-kode for å bli med ved dette bordet
    .invite = Del lenke
    .copied = Lenken er kopiert.
    .only-here = Denne adressen virker bare på denne maskinen. For venners telefoner, start spillet med: justone run --lan
    .add-computer = Legg til en robot
    .remove = Fjern { $name }
    .remove-sure = Spilleren mister plassen, og heretter blir du spurt før noen blir med fra en nettleser.
    .begin = Begynn
page-missing = { $missing ->
        [one] Dere trenger én spiller til: en venn eller en robot.
       *[other] Dere trenger { $missing } spillere til: venner eller roboter.
    }
page-by-phone = Eller send JOIN { $code } og navnet ditt på SMS til { $number }.

## A round

page-round-number = Runde { $round }
page-cards-left = { $left ->
        [0] Ingen kort igjen
       *[other] { $left } kort igjen
    }
page-round =
    .time-left = Tid igjen
    .you-pick = Din tur til å gjette
    .you-pick-hint = Velg et tall. De andre får ordet bak det.
    .picking = { $name } velger et ord
    .picking-hint = Alle de andre får se det, og skriver et hint.
    .you-guess = Du gjetter denne runden
    .guesser-is = { $name } gjetter denne runden
    .writing = De andre skriver hint. Ikke kikk!
    .next-round = Du er med fra neste runde.
    .the-word = Ordet er
    .write = Gi { $name } et hint på ett ord
    .write-two = Gi { $name } to hint på ett ord hver
    .write-hint = Like hint strykes, så ikke velg det mest opplagte.
    .your-clue = Ditt hint
    .send = Send hintet
    .send-two = Send hintene
    .speak = Si det i stedet. Trykk igjen for å stoppe.
    .unknown = Jeg kan ikke dette ordet
    .unknown-sure = Ordet byttes ut, og alle hintene til det forkastes.
    .sent = Sendt!
    .waiting-for = Venter på { $names }.
    .change = Endre
    .comparing = Hintene sammenlignes
    .comparing-hint = De som er like, blir strøket.
    .review = Er dette rettferdig?
    .review-hint = Se over hintene før { $name } får dem.
    .cancel = Stryk hintet
    .restore = Behold hintet
    .fair = Ser greit ut
    .guess = Hva er ordet?
    .guess-lead = Alle hintene peker på det samme hemmelige ordet.
    .guessing = { $name } gjetter
    .your-guess = Ditt svar
    .send-guess = Gjett
    .guess-hint = Du får gjette én gang. Feil svar koster et ekstra kort.
    .pass = Pass
    .pass-sure = Dere mister dette kortet, men ikke noe ekstra.
    .the-word-was = Ordet var
    .right = { $name } klarte det!
    .wrong = { $name } gjettet «{ $guess }»
    .passed = { $name } sa pass
    .cancelled = Alle hintene ble strøket
    .no-clues = { $name } fikk ingen hint
    .accept = Godta «{ $guess }» som riktig
    .last-call = Det var siste svar. Er «{ $guess }» nær nok?
    .let-stand = Nei, avslutt spillet
    .continue = Fortsett
    .paused = Spillet har pause
    .paused-too-few = Det fortsetter når dere er tre spillere.
    .paused-cut-off = Meldingene mine når ikke gruppa.
    .paused-sms-limit = Dagens grense for SMS er nådd. Den oppheves ved midnatt UTC.
    .resume = Fortsett

## The end

page-end =
    .over = Spillet er slutt!
    .again = Spill igjen
    .share = Del bilde
    .closed = Bordet er stengt.
    .gone = Bordet er stengt, eller plassen din er borte.
    .home = Til forsiden
    .return = Bli med igjen

## The menu

page-menu =
    .menu = Meny
    .close = Lukk
    .sure = Er du sikker?
    .back = Gå tilbake
    .rules = Slik spiller dere
    .players = Spillere og invitasjon
    .settings = Innstillinger
    .deck = Egne ord
    .deck-hint = Spill med din egen liste, fra og med neste ord.
    .deck-paste = Lim inn ordene, ett på hver linje
    .deck-use = Bruk disse ordene
    .deck-file = Eller velg en tekst-, CSV-, Excel-, JSON- eller YAML-fil
    .deck-reading = Leser listen …
    .deck-host = Bare verten, { $name }, kan bytte ord.
    .aloud = Les høyt
    .pause = Pause
    .screen = Vis på TV
    .screen-hint = Åpne denne adressen på en TV, eller del den i en videosamtale. Den viser aldri noe hemmelig.
    .screen-here = Åpne den her
    .stats = Statistikk
    .name = Bytt navn
    .save = Lagre
    .command = Skriv en kommando
    .command-hint = Alle kommandoer som boten kan. /hjelp viser dem.
    .send = Send
    .privacy = Personvern
    .forget = Glem meg
    .forget-sure = Navnet, plassen, innstillingene og statistikken din slettes.
    .leave = Forlat bordet
    .leave-sure = Du gir fra deg plassen, og de andre spiller videre.
    .end = Avslutt spillet
    .end-sure = Spillet avsluttes og bordet stenges, for alle.

## How things stand

page-state =
    .you = Du
    .host = Vert
    .away = Borte
    .guesser = Gjetter
    .thinking = Tenker
    .ready = Klar
    .your-turn = Din tur
    .loading = Finner bordet ditt …
    .offline = Ingen forbindelse. Prøver igjen …
    .unreachable = Spillet svarte ikke. Sjekk forbindelsen, og prøv igjen.
    .too-big = Filen er for stor: den kan være på høyst 1 MB.
    .no-microphone = Nettleseren ga ikke tilgang til mikrofonen. Skriv ordet i stedet.
    .no-voice = Denne enheten har ingen stemme for bordets språk, så ingenting leses høyt.
    .knock = { $name } vil bli med.
    .admit = Slipp inn
    .decline = Avvis
    .you-are-away = Du står som borte, så bordet venter ikke på deg.
    .back = Jeg er tilbake

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Ingen har spilt på en stund, så bordet er stengt.
        [broken] Beklager, noe gikk galt hos oss, og bordet måtte stenges.
        [stopped] Spillet ble avsluttet.
       *[other] Bordet er stengt.
    }
    .you-left = { $why ->
        [kicked] Du ble fjernet fra bordet.
       *[other] Du har forlatt bordet. Takk for spillet!
    }
    .went-away = { $name } er borte, så vi venter ikke.
    .voice-set = { $state ->
        [off] Høytlesing er av.
       *[other] Høytlesing er på.
    }
    .privacy = Navnet, innstillingene, egne ord og statistikken din lagres i { $days } dager etter at du sist spilte. Hint lagres til bordet stenges, og et opptak bare til det er hørt. Denne nettleseren har nøkkelen til plassen din.
    .refused-button-expired = Spillet hadde gått videre, så det telte ikke.
    .refused-which-name = Skriv et navn, uten telefonnummer.
    .refused-too-many-words = { $most ->
        [one] Bare ett ord, takk! Bindestrek går fint, som i T-skjorte.
       *[other] Bare ett ord i hvert hint, takk! Bindestrek går fint, som i T-skjorte.
    }

## Said in chats too

join-by-link = I en nettleser: { $url }
    .call = { "" }
link = Plassen din i en nettleser: { $url }
    Lenken er bare for deg. Den virker én gang, innen { $minutes } minutter.
    .sms = Din egen plass, uten SMS mens den er åpen: { $url }
knock = 🚪 { $name } vil bli med fra en nettleser.
    .sms = { $name } vil bli med fra en nettleser. Send { SLASH("admit") } eller { SLASH("decline") }
    .call = { $name } vil bli med fra en nettleser. For å si ja, send { CMD("admit") } på SMS til dette nummeret.
button-admit = Slipp inn
button-decline = Avvis
admitted = { $name } er sluppet inn.
declined = { $name } har fått nei.
you-were-declined = Verten slapp deg ikke inn.
refused-nobody-knocks = Ingen ber om å bli med.
refused-which-knock = Hvem? Legg til ett av disse navnene: { $names }.
refused-too-many-knocks = Mange har bedt om å bli med ved det bordet. Prøv igjen om en time.
refused-too-many-from-here = For mange bord eller plasser er tatt fra dette nettverket. Prøv igjen senere.
refused-too-many-files = Det er sendt for mange filer akkurat nå. Prøv igjen om et minutt.
refused-join-only = Her åpnes bord i en chat med boten. Be verten om en kode.
refused-no-pages = Denne boten har ingen adresse for nettlesere.
refused-already-linked = Denne siden er allerede plassen din.
refused-repeat = Det er sendt før, og det telte ikke.
refused-link-used = Lenken er brukt, eller for gammel. Send { SLASH("link") } til boten for å få en ny.
