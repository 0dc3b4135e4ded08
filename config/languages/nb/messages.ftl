### Norwegian Bokmål. Follows en.ftl, whose header explains the functions and attributes.
### English typed words work beside these. JOIN and STOP are the same in every language.

## Small parts

seconds = { $count ->
        [one] ett sekund
       *[other] { $count } sekunder
    }
    .sms = { $count } s
minutes = { $count ->
        [one] ett minutt
       *[other] { $count } minutter
    }
    .sms = { $count } min
hours = { $count ->
        [one] én time
       *[other] { $count } timer
    }

## Buttons

button-new-game = 🎲 Nytt spill
button-solo = 🤖 Spill med to roboter
button-add-to-group = 👥 Legg meg til i en gruppe
button-join = Bli med
button-begin = Begynn
button-add-computer = 🤖 Ta med en robot
button-settings = ⚙️ Innstillinger
button-open-chat = 💬 Åpne privat chat
button-see-word = 👀 Vis meg ordet
button-see-clues = 🔎 Sjekk hintene
button-to-group = ↩️ Tilbake til gruppa
button-words = Ordenes språk: { $title }
button-number = { $number }
button-unknown = Jeg kan ikke dette ordet
button-overrule = { $verb ->
        [drop] Stryk «{ $clue }»
       *[keep] Behold «{ $clue }»
    }
button-ok = OK
button-pass = Pass
button-accept = Godta «{ $guess }»
button-let-stand = Nei, avslutt spillet
button-leave = Gå fra bordet
button-end = Avslutt for alle
button-leave-for-solo = Gå, og spill alene
button-confirm = Ja, «{ $word }»
button-heard = { $number }. { $word }
button-resume = Fortsett
button-back = Jeg er tilbake
button-again = Spill igjen
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Hei! Jeg leder { B("Just One") }, ordspillet der alle er på samme lag.

    Én av dere skal gjette et ord, og de andre gir hint. Men like hint blir strøket! Dere må være 3 til 7 spillere, og roboter kan steppe inn. Trykk nedenfor, eller send { CMD("newgame") }.
welcome =
    👋 Hei! Jeg leder { B("Just One") }, ordspillet der alle er på samme lag. Når du spiller i en gruppe, kan du få de hemmelige ordene her, eller bli i gruppa.

    Er du alene? Sett i gang med to roboter ({ CMD("solo") }). Har du koden til et bord? Send den til meg.
rules =
    { B("Slik spiller dere") }
    Alle er på samme lag. I hver runde skal én av dere gjette et ord som bare de andre får se.

    1. Gjetteren velger et tall, og tallet bestemmer ordet.
    2. De andre gir ett ord hver som hint, i hemmelighet. Er dere tre, gir dere to hver.
    3. Like hint blir strøket, og det samme blir former av selve ordet. Hjelp til, men styr unna det mest opplagte!
    4. Gjetteren får se hintene som er igjen, og gjetter én gang eller sier pass.

    Riktig svar gir ett poeng. Ved pass mister dere kortet, og ved feil svar ryker ett til. Hvor mange kort klarer dere?

    Dette er en uoffisiell utgave av brettspillet fra Repos Production.
    .sms = Én gjetter et ord. De andre sender ett ord hver som hint, men like hint strykes. Rett: 1 poeng. Pass: kortet ryker. Feil: to kort ryker.
    .call = Alle er på samme lag. I hver runde gjetter én av dere et ord, og de andre sier ett ord hver som hint. Men like hint blir strøket, og det samme blir former av selve ordet. Riktig svar gir ett poeng. Ved pass mister dere kortet, og ved feil svar ryker ett til.
help =
    { B("Spillet") }
    { CMD("newgame") } åpner et bord, { CMD("join") } gir deg plass, og { CMD("begin") } deler ut kortene. { CMD("addbot") } tar med en robot, og { CMD("solo") } starter straks med to.
    Hint gir du privat, eller bak «Vis meg ordet» i gruppa. { CMD("unknown") } ber om et annet ord.
    Bruk { CMD("guess") } eller { CMD("pass") } når det er din tur. { CMD("accept") } lar et nesten riktig svar telle.
    I hintsjekken: { CMD("drop") } 2 stryker hint 2, { CMD("keep") } 2 tar det inn igjen, og { CMD("ok") } godkjenner.

    { B("Bordet") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Ola, { CMD("unkick") } Ola, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Kari, { CMD("settings") }, { CMD("deck") } for egne ord, { CMD("voice") } for høytlesing, { CMD("link") } for plassen din i nettleseren

    { B("Lurer du på noe?") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } forklarer spillet, { CMD("status") } gjentar spørsmålet, { CMD("settings") } endrer lengde og språk. Ellers: { CMD("name") } Kari, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Ola, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Når jeg venter på et ord, må kommandoen ha skråstrek foran.
    .call = Tast stjerne for å høre det igjen, 9 for å høre hvor vi er, og 8 for å gå fra bordet.
privacy =
    Jeg lagrer navnet ditt, Telegram-ID-en eller telefonnummeret, innstillingene, din egen kortstokk og statistikken din i { $days } dager etter at du sist spilte. Hint lagres til bordet stenger. Lydopptak slettes så snart jeg har hørt dem, og jeg tar ikke vare på noe av praten i en gruppe.

    { SLASH("forgetme") } sletter straks det jeg har om deg.
    .sms = Vi lagrer navn, nummer og statistikk i { $days } dager etter siste spill, og hint til bordet stenger. Aldri lyd. { SLASH("forgetme") } sletter alt.
forgotten = Sånn! Navnet ditt, plassen, innstillingene og statistikken er slettet.
opt-out = Avmelding: send STOP.
opted-out = Du får ikke flere meldinger fra Just One. Send START for å angre.
sms-limit = { $whose ->
        [own] Du har nådd dagens grense for SMS fra Just One, så bordet spiller videre. Send hva som helst etter midnatt UTC for å bli med igjen.
       *[shared] Just One har nådd dagens SMS-grense, så spillet står på pause. Send { SLASH("resume") } etter midnatt UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] ett kort
       *[other] { $cards } kort
    }, ett lag
    .sms = Just One
    .call = Spillet har ikke begynt.
lobby-players = Spillere ({ $count } av { $most }): { $names }
    .call = Ved bordet: { $names }
lobby-next = { $missing ->
        [0] Trykk på Begynn når alle er her.
        [one] Vi mangler én spiller. { $where ->
                [group] Trykk på Bli med, eller ta med en robot.
               *[private] Spør en venn, eller ta med en robot.
            }
       *[other] Vi mangler { $missing } spillere. { $where ->
                [group] Trykk på Bli med, eller ta med en robot.
               *[private] Spør noen venner, eller ta med en robot.
            }
    }
    .sms = { $missing ->
        [0] Start med { CMD("begin") }.
       *[other] Mangler { $missing }. { CMD("addbot") } fyller på.
    } Kortere spill: { CMD("settings") } 5 kort.
    .aloud = { $missing ->
        [0] Si { CMD("begin") } når alle er her.
       *[other] Vi trenger { $missing } til. Si { CMD("addbot") } for å ta med en robot.
    } Vil dere endre lengden, si { CMD("settings") } 5 kort.
    .call = { $missing ->
        [0] Tast 9 for å begynne.
       *[other] Vi trenger { $missing } til. Tast 0 for å ta med en robot.
    }
lobby-unopened = { $names }: trykk på «Åpne privat chat» og så Start, så kan jeg sende deg hemmelige ord.
lobby-line = Venter på plass: { $names }
lobby-begun = { $names } er i gang. Kommer du sent, kan du fortsatt sende { CMD("join") }.
join-by-code = Venner andre steder kan sende JOIN { $code } til meg privat.
    .sms = { "" }
    .call = { "" }
join-by-phone = Ikke på Telegram? Send JOIN { $code } og navnet ditt på SMS til { $number }, eller ring dit og tast { $digits }.
    .sms = Venner sender JOIN { $code } og navn.
    .call = Venner ringer dette nummeret og taster: { $spelled }. Tast 1 for reglene, 2 for å endre lengden, eller 3 for språket.
away-players = Borte: { $names }
table-opened = Bordet er åpent. Venner sender JOIN { $code } og navnet sitt, eller ringer og taster { $digits }. Alene? Send { CMD("solo") }
    .sms = Bordet er åpent! Venner sender JOIN { $code } og navn hit, eller ringer og taster { $digits }. Alene? { CMD("solo") }. Se { CMD("rules") }, { CMD("settings") }.
    .call = Bordet er åpent. Venner ringer dette nummeret og taster: { $spelled }. Eller de sender JOIN og de sifrene på SMS. Tast stjerne for å høre det igjen, 1 for reglene, 2 for å endre lengden, eller 3 for språket. Tast 0 for å ta med en robot, og 9 for å begynne.
save-texts = Spar SMS: { CMD("settings") } valg auto deler ut ordene uten at noen velger tall.
    .sms = { CMD("settings") } VALG AUTO dropper tallvalget og sparer SMS.
    .call = { "" }
invitation = { $name }, du har fått plass. Hintene sender du til meg privat: trykk nedenfor, og så på Start.
seated-in-group = Du er med! Du kan spille rett her: når det er et hemmelig ord, viser en knapp det bare til deg.
only-you = 🤫 Meldinger som denne er det bare du som ser, og det samme gjelder svarene dine på dem.
in-line = { $name }, spillet er fullt: det har { $most } plasser. Du er nummer { $place } i køen, og jeg sier fra når du får plass.
    .call = Spillet er fullt. Du er nummer { $place } i køen. Ring igjen om en liten stund.
more-seats = En spiller kan gi plass til opptil { $most } med { CMD("settings") } plasser { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Du står ikke lenger i køen.
back-to-group = Åpne gruppa fra samtalelista di. Gir du et hint der, slutter jeg å skrive til deg her.
link-in-private = En lenke er bare for deg. Åpne den private chatten nedenfor, trykk Start, og send { CMD("link") } der.
ask-name = Hva heter du? Svar med bare navnet.
    .call = Si fornavnet ditt, eller tast 1 for å spille uten navn.
seated = Du er med, { $name }! { $when ->
        [lobby] Jeg sier fra her når det er din tur.
        [next] Du spiller fra neste runde.
       *[now] Du spiller allerede denne runden.
    }
    .sms = Du er med, { $name }! { $when ->
        [lobby] Vent, eller send { CMD("begin") } når alle er her. { CMD("rules") } forklarer spillet, { CMD("help") } resten.
        [next] Du spiller fra neste runde.
       *[now] Du spiller alt nå.
    }
    .call = Du er med, { $name }! { $when ->
        [lobby] Tast 9 når alle er her, 1 for reglene, eller bare vent.
        [next] Du spiller fra neste runde.
       *[now] Du spiller allerede denne runden.
    } Ikke legg på. Tast stjerne for å høre noe en gang til, og 8 for å gå fra bordet.
seated-toast = Du er med!
joined = { $name } er med. { $missing ->
        [0] Send { CMD("begin") } når alle er her.
       *[other] Vi trenger { $missing } til. { CMD("addbot") } tar med en robot.
    }
    .call = { $name } er med. { $missing ->
        [0] Tast 9 for å begynne.
       *[other] Vi trenger { $missing } til.
    }
joined-late = 👋 { $name } blir med{ $when ->
        [next] { " " }fra neste runde.
       *[now] { " " }nå.
    }
began = Da er vi i gang! { $names } er på lag.
    .sms = Kjør!
    .call = Da er vi i gang! { $names } er på lag. Stjerne gjentar det jeg sa, og 8 forlater bordet.
reopened = { $name } vil spille igjen, og du har plass. Send { CMD("begin") } for å starte eller { CMD("leave") } for å stå over.
    .call = { $name } vil spille igjen. Tast 9 for å begynne, eller 8 for å gå fra bordet.

## Comings and goings

left = { $why ->
        [forgotten] En spiller har gått fra bordet.
        [kicked] { $name } ble fjernet fra bordet.
        [opted-out] { $name } har meldt seg av SMS og gått fra bordet.
       *[other] { $name } har gått fra bordet.
    }
you-left = { $why ->
        [kicked] Du ble fjernet fra bordet.
        [over] Du har gått fra bordet. Takk for spillet!
       *[other] Du har gått fra bordet. Vil du tilbake, sender du JOIN { $code }
    }
    .call = { $why ->
        [kicked] Du ble fjernet fra bordet.
       *[other] Du har gått fra bordet. Takk for spillet!
    }
new-host = Nå er { $name } vert.
renamed = { $names } heter nå { $name }.
named = Fra nå av heter du { $name }.
how-to-return = Velkommen tilbake! Vil du sette deg ved bordet igjen, sender du JOIN { $code }
ask-solo = Du sitter ved et bord med andre, så jeg har ikke startet noe. { CMD("addbot") } tar med en robot der. Vil du spille alene, sender du { CMD("leave") } først.
ask-stop = De andre sitter fortsatt ved bordet. { $who ->
        [host] { CMD("leave") } tar bare deg ut, og { CMD("endgame") } avslutter spillet for alle.
       *[guest] { CMD("leave") } tar deg ut, og da får du ikke flere meldinger om det.
    }
way-out = { SLASH("pause") } stopper klokka, og { SLASH("leave") } tar bare deg ut. Verten kan avslutte spillet for alle med { SLASH("endgame") }
    .call = Tast 8 for å forlate bordet.
went-away = { $why ->
        [missed] 💤 { $name } ser ut til å være borte, så vi venter ikke. En melding til meg er nok for å bli med igjen.
        [blocked] Jeg får ikke skrevet privat til { $name }, så vi venter ikke. For å bli med igjen: åpne chatten med meg og trykk på Start.
        [invalid] SMS når ikke fram til { $name }: nummeret er ugyldig. Vi spiller videre.
        [not-mobile] SMS når ikke fram til { $name }: det er ikke et mobilnummer. Det går an å ringe i stedet.
        [country] SMS når ikke fram til { $name }: jeg får ikke sende til det landet. Vi spiller videre.
        [unreachable] SMS når ikke fram til { $name }: telefonen er visst avslått. Én SMS hit er nok for å bli med igjen.
        [unregistered] SMS når ikke fram til { $name }: nummeret mitt er ikke registrert hos operatørene i USA. Vi spiller videre.
        [capped] SMS når ikke fram til { $name }: Twilio lar meg ikke sende flere i dag. Vi spiller videre, men det går an å ringe i stedet.
        [account] SMS når ikke fram til { $name }: Twilio avviser kontoen min, og det må den som driver boten, ordne. Vi spiller videre.
        [trial] SMS når ikke fram til { $name }: jeg har bare prøvekonto hos Twilio, og den må den som driver boten, oppgradere. Vi spiller videre.
        [stalled] Meldingene mine til { $name } kommer ikke fram, så vi spiller videre til de gjør det.
        [hung-up] Samtalen med { $name } ble brutt. Plassen er der når de ringer igjen.
        [filtered] Operatøren stoppet en SMS til { $name }, som kan sende { SLASH("status") } for å se hvor vi er.
        [expired] En SMS brukte for lang tid på vei til { $name }, som kan sende { SLASH("status") } for å se hvor vi er.
        [limit] SMS når ikke fram til { $name }: dagens SMS-grense er nådd.
        [call-limit] Samtalen med { $name } ble brutt: dagens ringeminutter er brukt opp. Vi spiller videre.
       *[failed] En melding kom ikke fram til { $name }, som kan sende { SLASH("status") } for å prøve igjen.
    }
you-are-away = Du har ikke svart de to siste gangene, så du står som borte. Send hva som helst for å bli med igjen.
    .call = Du har ikke svart de to siste gangene, så du står som borte. Tast 9 for å bli med igjen.
you-were-cut-off = Meldingene mine kom ikke fram til deg en stund, så bordet spilte videre.
waiting-out = ⏳ Jeg når ikke { $name }, for tjenesten er nede. Klokka står stille til den er tilbake.
from-abroad = Noen sendte koden til dette bordet fra et land jeg ikke får sende SMS til, så jeg kunne ikke svare. Det går an å bli med på Telegram, eller fra et annet nummer.
unkicked = { $name } kan bli med igjen.
muted = 🔇 { $why ->
        [flood] Telegram holder igjen meldingene mine til gruppa, så jeg skriver til deg her en stund.
       *[rights] Jeg får ikke lov til å skrive i gruppa, så jeg skriver til deg her. En administrator kan la meg sende meldinger, under gruppas tillatelser.
    }
unmuted = Jeg kan skrive i gruppa igjen, så rundene og svarene kommer der.
welcome-back = Velkommen tilbake!{ $when ->
        [next] { " " }Du spiller fra neste runde.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] En administrator satte spillet på pause. Alle kan sende { CMD("resume") }.
        [asked] { $name } satte spillet på pause. Hvem som helst kan sende { CMD("resume") }.
        [cut-off] Spillet står på pause, for meldingene mine når ikke gruppa. Når de gjør det, kan alle sende { CMD("resume") }.
        [sms-limit] Spillet står på pause: dagens SMS-grense er nådd. Send { CMD("resume") } etter midnatt UTC.
       *[too-few] Spillet står på pause til dere er tre. JOIN { $code } gir plass ved bordet, og { CMD("addbot") } tar med en robot.
    }
    .call = { $why ->
        [admin] Spillet står på pause. Tast 9 for å fortsette.
        [asked] { $name } satte spillet på pause. Tast 9 for å fortsette.
        [cut-off] Spillet står på pause, for meldingene mine når ikke gruppa. Tast 9 for å fortsette.
        [sms-limit] Spillet står på pause: dagens SMS-grense er nådd.
       *[too-few] Spillet står på pause til dere er tre. Tast 0 for å ta med en robot.
    }
paused-for-away = ⏸ Spillet står på pause til dere er tre. Borte: { $names }. Send meg hva som helst for å bli med igjen.
    .call = Spillet står på pause til dere er tre. Borte: { $names }. Tast 0 for å ta med en robot.
resumed = ▶️ Da spiller vi videre.
closed = { $why ->
        [idle] Ingen har spilt på en stund, så jeg har stengt bordet.
        [empty] Alle har gått, så bordet er stengt.
        [removed] Jeg ble fjernet fra gruppa, så bordet der er stengt.
        [broken] Beklager, noe gikk galt hos meg, og jeg måtte stenge bordet.
        [operator] Den som driver denne boten, har stengt bordet.
       *[stopped] Spillet ble avsluttet.
    } { CMD("newgame") } åpner et nytt bord.
    .call = Bordet er stengt.
replaced = Gruppa har åpnet et nytt bord. Be om den nye koden hvis du vil være med videre.

## A round

board = Runde { $round } · { B($name) } gjetter
    .sms = Runde { $round }: { $name } gjetter.
board-picking = Venter på at { $name } velger et tall.
board-cluing = ✍️ Venter på hint fra { $names }.
    .sms = Venter på { $names }.
board-how = Trykk nedenfor for å se ordet, som vises { B("bare for deg") }. Dere har { $time }.
board-review = 🔎 Hintene er inne. Dere som ga hint: trykk nedenfor for å sjekke dem.
board-closed = Det er for sent å gi hint nå.
board-your-clues = 💡 { $name }, hintene dine:
board-ask-guess = { B("Svar på denne meldingen") } med én gjetning, innen { $time }. Feil svar koster et ekstra kort, så si pass hvis du står fast.
    .aloud = Hva gjetter du?
board-reminder = ⏳ { $names }: { $time } igjen!
go-private = { $task ->
        [review] Sjekk hintene i den private samtalen med meg.
       *[clue] Send { $count ->
                [one] ett ord som hint
               *[other] to hint på ett ord hvert
            } til meg privat, ikke her.
    }
missed-word = Det tok jeg ikke imot, for du hadde ikke sett dette ordet ennå.
board-comparing = Hintene sammenlignes.
board-guessing = { $name } skal gjette ut fra dette:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Ett hint ble strøket.
       *[other] { $count } hint ble strøket.
    }
    .sms = ({ $count } strøket)
guesses-next = Nå gjetter { $name }.
you-guess = 🎯 Du gjetter denne runden. De andre skriver hint nå.
    .sms = Du gjetter nå.

ask-pick = 🎯 Din tur til å gjette! Velg et tall, så får de andre se ordet bak det.
    .sms = { $free ->
        [all] Du gjetter! Velg ordet: svar 1-5.
       *[some] Nytt tall: svar { $numbers }.
    }
    .call = Din tur til å gjette. Velg først et tall: tast eller si { $numbers }.
picked = { $by ->
        [clock] Tiden gikk ut, så jeg valgte { $number } for deg.
       *[player] Da blir det nummer { $number }.
    } De andre skriver hint nå.
the-word = Ordet er { B($word) }
    .sms = Ordet er { $word }.
ask-clue = { $count ->
        [one] Svar med ett ord som hjelper { $name } å gjette det.
       *[other] Svar med to hint, på ett ord hvert, som hjelper { $name } å gjette det.
    } Like hint blir strøket, så styr unna det mest opplagte. Du har { $time } på deg.
    .sms = { $lesson ->
        [first] Gi { $name } { $count ->
                [one] ett ord
               *[other] to ord
            } som hint innen { $time }. Like hint strykes! Er hintet stop, send { CMD("clue") } stop. Vrient? { SLASH("unknown") }
       *[later] Gi { $name } { $count ->
                [one] ett hint
               *[other] to hint
            }.
    }
    .call = Si { $count ->
        [one] ett ord
       *[other] to hint, på ett ord hvert,
    } som hjelper { $name } å gjette det.{ $lesson ->
        [first] { " " }Like hint blir strøket, så styr unna det mest opplagte. Hvis du ikke kan ordet, taster du 0.
       *[later] { "" }
    }
own-clues = Du har sendt: { $clues }
reminder = ⏳ { $time } igjen! Ordet er { B($word) }. Send meg { $owed ->
        [one] ett hint.
       *[other] to hint.
    }
    .call = { $time } igjen.
still-waiting = ⏳ Bordet venter fortsatt på deg.
clue-taken = ✅ { $count ->
        [one] Hintet ditt: { B($clues) }
       *[other] Hintene dine: { B($clues) }
    }
    { $state ->
        [owed] Send meg ett til.
        [open] Vil du bytte, sender du et nytt ord før de andre er ferdige.
       *[closed] Da er alle hintene inne.
    }
    .sms = { $count ->
        [one] Ditt hint er nå { $clues }.
       *[other] Dine hint er nå { $clues }.
    } { $state ->
        [owed] Send ett til.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Notert. Si ett hint til.
        [open] Notert: { $clues }. Vi venter på de andre.
       *[closed] Notert: { $clues }.
    }
clue-or-command = Mente du kommandoen? Send { SLASH($command) }
clue-warning = ⚠️ Hintet «{ $clue }» blir strøket: { $why }. Send et nytt mens det ennå er tid.
    .call = Hintet ditt, { $clue }, blir strøket: { $why }. Tast stjerne for å gi et nytt.
ask-back = { $verb ->
        [clue] Er «{ $word }» hintet ditt?
       *[guess] Er «{ $word }» det du gjetter?
    } Svar i så fall ja. Ellers gir du meg ordet når du er klar.
    .sms = { $verb ->
        [clue] Er «{ $word }» hintet ditt?
       *[guess] Er «{ $word }» det du gjetter?
    } Svar JA, eller send ordet når du er klar.
ask-two = Et hint er ett ord. Mener du disse som to hint: { $clues }? Svar i så fall ja. Ellers gir du meg to andre.
ask-instead = { $verb ->
        [pass] Vil du si pass? Da ryker kortet. Svar ja, eller gjett.
       *[unknown] Vil du ha et annet ord? Da ryker alles hint. Svar ja, eller gi et hint.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Send ett ord som hint når du er klar.
               *[other] Send to hint, på ett ord hvert, når du er klar.
            } { SLASH("unknown") } bytter ord.
        [guessing] Send ordet du gjetter når du er klar, eller { CMD("pass") }.
        [review] Er hintene greie, sender du { CMD("ok") }. Send nummeret til et hint for å stryke det eller ta det inn.
       *[last-call] Send { CMD("accept") } for å godta svaret, eller { CMD("ok") } for å avslutte spillet.
    } { SLASH("rules") } forklarer spillet.
    .call = { $phase ->
        [cluing] Si { $owed ->
                [one] ett ord som hint
               *[other] to hint på ett ord hvert
            } når du er klar, eller tast 0 for å få et annet ord. Stjerne gjentar spørsmålet.
        [guessing] Si ordet du gjetter når du er klar, eller tast 0 for pass.
        [review] Tast 0 hvis hintene er greie, eller nummeret til et hint for å stryke det eller ta det inn.
       *[last-call] Tast 7 for å godta svaret, eller 0 for å avslutte spillet.
    }
    .aloud = { $phase ->
        [cluing] Si { $owed ->
                [one] ett ord som hint
               *[other] to hint på ett ord hvert
            } når du er klar. Vil du høre ordet igjen, si { SLASH("status") }.
        [guessing] Si ordet du gjetter når du er klar, eller si pass.
        [review] Si OK hvis hintene er greie, eller nummeret til et hint for å stryke det eller ta det inn.
       *[last-call] Si godta for å la svaret telle, eller OK for å avslutte spillet.
    }
taken-back = Jeg har trukket tilbake «{ $clues }». Gi meg ordet på nytt.
never-mind = Greit, det teller ikke. Gi meg ordet ditt når du er klar.
word-refused = { $name } kan ikke det ordet, så { $card ->
        [fresh] vi trekker et nytt kort.
        [dealt] jeg har delt ut et nytt.
       *[same] det velges et nytt tall.
    } Hint som er sendt, teller ikke.

review-lead = 🔎 Sjekk hintene til { B($word) } før { $name } får se dem.
    .sms = Hint til { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (blir stående, men { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }UTE ({ $why })
    }
    .call = Nummer { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , blir stående, men { $why }
       *[out] , er strøket: { $why }
    }
ask-review = Trykk på et hint hvis du er uenig med meg, eller på OK hvis alt er greit. Om { $time } blir det som det står.
    .sms = Svar { CMD("ok") }, eller et tall for å stryke eller ta inn det hintet.
    .call = Tast nummeret til et hint for å stryke det eller ta det inn igjen, eller 0 hvis alt er greit.
    .aloud = Si OK hvis alt er greit, eller nummeret til et hint for å stryke det eller ta det inn igjen.
review-approved = 👍 Takk.
review-disputed = ↳ { $name } vil { $state ->
        [out] beholde
       *[other] stryke
    } det, og trenger støtte fra én til.
cancelled-by = strøket av { $name }
restored-by = hentet tilbake av { $name }

why-duplicate = { $reason ->
        [identical] likt et annet hint
        [spelling] et annet hint, bare stavet annerledes eller forkortet
        [inflection] en bøyd form av et annet hint
        [gender] hankjønns- eller hunkjønnsformen av et annet hint
        [misspelling] nesten likt et annet hint
       *[family] i samme ordfamilie som et annet hint
    }
    .sms = { $reason ->
        [identical] likt
        [family] i slekt
       *[other] dobbelt
    }
why-invalid = { $reason ->
        [identical] det er selve ordet
        [spelling] det er ordet, bare stavet annerledes eller forkortet
        [inflection] det er en bøyd form av ordet
        [gender] det er hankjønns- eller hunkjønnsformen av ordet
        [misspelling] det er ordet, bare feilstavet
        [homophone] det høres akkurat ut som ordet
        [translation] det er ordet på et annet språk
       *[family] det er i samme familie som ordet
    }
    .sms = { $reason ->
        [identical] ordet
        [homophone] uttales likt
        [translation] oversatt
        [family] ordets slekt
       *[other] form av ordet
    }
why-other = { $reason ->
        [compound] det ligner kanskje for mye på ordet
        [unknown] jeg kjenner ikke dette ordet
        [dropped] strøket av medspillerne
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] for nært?
        [unknown] et ekte ord?
        [dropped] strøket
       *[stands] { "" }
    }

ask-guess-lead = 💡 Dine hint:
ask-guess = Hva er ordet? Du har ett forsøk og { $time } på deg. Feil svar koster et ekstra kort, så si heller pass hvis du står fast.
    .sms = { $lesson ->
        [first] Gjett én gang innen { $time }, eller svar { CMD("pass") }: feil koster et ekstra kort. Er svaret stop, send { CMD("guess") } stop.
       *[later] Gjett innen { $time }, eller svar { CMD("pass") }.
    }
    .call = Si hva du gjetter, eller tast 0 for pass.{ $lesson ->
        [first] { " " }Du har ett forsøk, og feil svar koster et ekstra kort.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } klarte det: { B($word) }!
        [wrong] 😬 { $name } gjettet «{ $guess }». Ordet var { B($word) }.
        [passed] 🙈 { $name } sa pass. Ordet var { B($word) }.
        [late] ⌛ Tiden gikk ut for { $name }, og det teller som pass. Ordet var { B($word) }.
        [no-clues] 🦗 Det kom ingen hint til { $name }. Ordet var { B($word) }.
       *[cancelled] 💥 Alle hintene ble strøket, så { $name } hadde ingenting å gå etter. Ordet var { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } tok { $word }!
        [wrong] { $name } sa { $guess }. Fasit: { $word }.
        [passed] { $name }: pass. Fasit: { $word }.
        [late] { $name } rakk ikke. Fasit: { $word }.
        [no-clues] Ingen hint. Det var { $word }.
       *[cancelled] Alle hint røk. Fasit: { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Bunken er tom, så feil svar koster et av kortene dere har vunnet.
       *[pile] Feil svar koster også neste kort.
    }
    .sms = { $penalty ->
        [won] Feil på siste kort: -1 poeng.
       *[pile] Feil: -2 kort.
    }
reveal-accept = Nær nok? { $who ->
        [you] Du kan sende { CMD("accept") }.
       *[anyone] En som ga hint, kan sende { CMD("accept") }.
    }
    .sms = Nesten? { SLASH("accept") }
    .call = Hvis det var nær nok, taster du 7 for å godta svaret.
ask-accept = Det var siste svar. Er «{ $guess }» nær nok? { CMD("accept") } lar det telle, og { CMD("ok") } avslutter spillet. Om { $time } blir det som det står.
    .sms = Er { $guess } nær nok? Send { CMD("accept") }, eller { CMD("ok") } for å slutte.
    .call = Er { $guess } nær nok? Tast 7 for å godta det, eller 0 for å avslutte spillet.
score = Poeng: { $score } · { $left ->
        [0] ingen kort igjen
        [one] 1 kort igjen
       *[other] { $left } kort igjen
    }
    .sms = Poeng: { $score }. Kort: { $left }
score-alone = Poeng: { $score }
accepted = 🤝 { $name } godtar «{ $guess }», så det teller som riktig.
accept-proposed = { $name } vil godta «{ $guess }». Én til av dem som ga hint, må sende { CMD("accept") }.
    .call = { $name } vil godta { $guess }. Tast 7 hvis du er enig.
computers-stumped = 🤖 { $lacks ->
        [language] Robotene kan ikke ord på dette språket, så de gir ingen hint, og sier pass.
       *[word] Robotene kan ikke alle disse ordene, og gir ingen hint til dem de ikke kan.
    }
abandoned = Den runden utgår, og dere mister ingen kort. Ordet var { B($word) }.

## The end

game-over = 🏁 { B("Spillet er slutt!") } { $score }
final-score = Poeng: { $score } av { $cards }
ended-early = Avsluttet før tiden, med { $count ->
        [one] ett kort
       *[other] { $count } kort
    } igjen.
rating = { $band ->
        [1] Full pott! Deler dere hjerne, eller?
        [2] Helt rått! Ett kort unna full pott.
        [3] Strålende! Dette laget fortjener kake.
        [4] Kjempebra! Dere kjenner hverandre godt.
        [5] Midt på treet. Klarer dere mer?
        [6] En grei start. Snart er dere på bølgelengde.
       *[7] Den var seig. Nå kan det bare gå oppover!
    }
    .sms = { $band ->
        [1] Full pott!
        [2] Helt rått!
        [3] Strålende!
        [4] Kjempebra!
        [5] Middels.
        [6] Greit.
       *[7] Seig en.
    }
recap-words = { $outcome ->
        [right] ✅ Riktig
        [wrong] ❌ Feil
        [passed] 🙈 Pass
       *[cancelled] 💥 Ingen hint igjen
    }: { $words }
    .sms = { "" }
recap-fallen = Hint som røk: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Tapt for feil svar: { $count ->
        [one] ett kort til
       *[other] { $count } kort til
    }
    .sms = { "" }
recap-penalty-card = Tapt kort
recap-penalty-note = For feil svar på { $word }
recap-forfeit = { $name } klarte det, men det siste feilsvaret kostet dette kortet
play-again = { "" }
    .sms = Mer? Send { CMD("again") }
    .call = Tast 9 for å spille igjen, eller legg på.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } klarte det
        [wrong] { $name } gjettet «{ $guess }»
        [passed] { $name } sa pass
       *[cancelled] Ingen hint igjen til { $name }
    }
recap-footer = Ett ord hver, ett lag

## Statistics

stats-none = Ingen spill er fullført ennå. Spill ett, så fører jeg regnskap.
stats-heading = 📊 { $whose ->
        [group] { B("Gruppas spill") }
       *[person] { B("Dine spill") }
    }
stats-games = { $count ->
        [one] Ett spill
       *[other] { $count } spill
    }{ $company ->
        [computers] { " " }med roboter
       *[people] { "" }
    }
stats-scores = Beste: { $best } · Siste: { $recent }
stats-streak = Riktige på rad: { $streak } (rekord: { $longest })
stats-own = Du klarte { $right } av { $guesses } ord, og { $survived } av { $clues } hint fra deg slapp gjennom.
title-alike = 👯 To sjeler, én tanke: { $names } skrev samme hint { $times ->
        [one] én gang
       *[other] { $times } ganger
    }.
title-original = 🦄 Mest original: { $name }, som fikk gjennom { $kept } av { $of } hint.
title-mind-reader = 🔮 Tankeleser: { $name }, som klarte { $right } av { $of } ord.

## Settings and decks

settings =
    ⚙️ { B("Innstillinger") }
    Tempo: { $pace }
    Lengde: { $length }
    Hintsjekk: { $review }
    Språk: { $language }
    Kortstokk: { $deck }
    Ordenes språk: { $tongue }
    Hver runde: { $pick }
    Husregler: { $seats }, { $strict } (ved et strengt bord styrer bare verten)
    Robotenes hint: { $level } (lure er vanskeligst)

    Trykk for å endre, eller skriv for eksempel { CMD("settings") } tempo rolig. En + blander inn en kortstokk. Vil dere bruke egne ord, se { CMD("deck") }.
    .sms = Nå: { $length }, { $language }, tempo { $pace }, valg { $pick }. Endre med { CMD("settings") } og f.eks. 5 kort, english, raskt, valg auto eller sjekk av.
    .call = { $length }. Språk: { $language }.
    .aloud = { $length }. Språk: { $language }. Tempo: { $pace }.
setting-pace = { $choice ->
        [quick] Raskt
        [slow] Rolig
        [post] Per brev
       *[normal] Vanlig
    }
setting-length = { $choice ->
        [one] 1 kort
       *[other] { $choice } kort
    }
setting-review = { $choice ->
        [always] Sjekk alltid
        [off] Sjekk aldri
       *[auto] Ved tvil
    }
setting-pick = { $choice ->
        [auto] Trekk automatisk
       *[number] Velg et tall
    }
    .sms = { $choice ->
        [auto] auto
       *[number] tall
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } plasser
setting-strict = { $choice ->
        [on] Strengt bord
       *[off] Vennlig bord
    }
setting-level = { $choice ->
        [easy] 🤖 Lette
        [sly] 🤖 Lure
       *[normal] 🤖 Vanlige
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, små barn
        [famous] { $title }, kjente navn
        [hard] { $title }, vanskelig
        [own] Egne ord
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } endret { $setting ->
        [pace] tempoet
        [length] lengden
        [review] hintsjekken
        [language] språket
        [deck] kortstokken
        [words] ordenes språk
        [level] robotenes hint
       *[other] en husregel
    }: { $label }
deck-language = Ordene ser ut til å være på et annet språk: { $title }. Skal de dømmes på det språket, send { CMD("settings") } ord { $tag }
deck-needed = Jeg har ingen egne ord på det språket, så send meg dine: se { CMD("deck") }.
deck-how = Vil dere spille med egne ord, { $who ->
        [host] sender verten, { $name }, meg
       *[you] sender du meg
    } en liste med minst { $fewest }: limt inn privat, eller som tekst-, CSV-, Excel-, JSON- eller YAML-fil.{ $who ->
        [nobody] { " " }For en gruppe åpner du bordet der først.
       *[other] { "" }
    }
deck-taken = 📚 Takk! Kortstokken har { $count } ord og { $where ->
        [private] brukes ved bord du åpner i denne chatten. For en gruppe åpner du bordet der og sender lista på nytt.
       *[table] brukes fra neste ord. Bytt tilbake med { CMD("settings") }.
    } Den begynner slik: { $words }
deck-skipped = Jeg hoppet over { $count }: { $examples }
deck-skipped-entry = «{ $entry }» ({ $why ->
        [several-words] mer enn ett ord
        [too-long] for langt
        [repeat] står der fra før
        [reserved] reservert av mobiloperatørene
       *[not-a-word] ikke et ord
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Høytlesing er på. Du kan også svare med talemeldinger privat, og si kommandoer som { CMD("solo") }. Mens jeg venter på et ord, sier du «kommando» foran. { CMD("voice") } slår den av.
        [silent] 🔊 Høytlesing er på, men jeg har ingen stemme akkurat nå, så foreløpig får du bare tekst.
       *[off] 🔇 Høytlesing er av.
    }
voice-refused = 🔇 Denne chatten tar ikke imot talemeldinger fra meg, så høytlesing er av. Tillat dem, og send { CMD("voice") }.
heard = 🎙 Jeg hørte «{ $word }».
say-a-command = Si { CMD("solo") } for å spille med roboter, { CMD("newgame") } for å åpne et bord, { CMD("begin") } for å starte, eller { CMD("help") }.
heard-clue = 🎙 Jeg hørte og noterte: { B($word) }. { $owed ->
        [0] Hørte jeg feil, kan du velge nedenfor eller sende det på nytt.
       *[other] Hørte jeg feil, kan du velge nedenfor. Send så ett hint til.
    }
    .sms = Jeg hørte og noterte: { $word }. { $owed ->
        [0] Feil? Svar med et tall eller riktig ord:
       *[other] Send ett til, eller rett det med et tall:
    }
    .aloud = Jeg hørte og noterte: { $word }. Hørte jeg feil, sier du nei.{ $owed ->
        [0] { "" }
       *[other] { " " }Ellers sier du ett hint til.
    }
heard-guess = 🎙 Jeg hørte { B($word) }. Du har bare ett forsøk, så si ja eller trykk nedenfor, eller send det på nytt.
    .sms = Jeg hørte { $word }. Bekreft svaret med tallet foran, eller skriv ordet:
    .aloud = Jeg hørte { $word }. Si ja hvis det er svaret ditt, eller si det på nytt.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = nb-NO
call-voice = Polly.Liv
call-recogniser = no-NO
call-welcome = Velkommen til Just One.
call-welcome-back = Velkommen tilbake, { $name }.
call-ask-code = For å bli med ved et bord taster du koden på { $digits } sifre. Tast 9 for å åpne et nytt, eller 0 for å spille alene med roboter.
call-this-language = For norsk, tast { $key }.
call-other-languages = For andre språk, tast 7.
call-confirm = { $verb ->
        [leave] Vil du gå fra bordet?
        [pass] Du vil si pass.
        [unknown] Du kan ikke ordet.
       *[other] Jeg hørte: { $word }.
    } Tast 1 eller si ja for å bekrefte. Tast 2 eller si nei for å gå tilbake.
call-waiting = { $verb ->
        [begin] Jeg er her fortsatt. Tast 9 for å begynne, eller stjerne for å høre hvem som er med.
        [again] Tast 9 for å spille igjen, eller legg på.
        [resume] Spillet står på pause. Tast 9 for å fortsette.
       *[status] Jeg er her fortsatt, og venter på de andre. Tast 9 for å høre hvor vi er.
    }
call-withheld = Du ringer fra skjult nummer. Jeg trenger nummeret for å holde av plassen din hvis samtalen blir brutt, så ring igjen med synlig nummer.
call-limit = Dagens ringeminutter er brukt opp. Ring gjerne igjen i morgen.
call-keys-only = Jeg kan ikke høre tale i denne samtalen. Tastene virker, og ordene dine kan du sende på SMS til dette nummeret.
call-goodbye = Ha det bra!

## Refusals. Each says why, and what would work.

refused-no-table = Du sitter ikke ved noe bord. Send { CMD("solo") } for å spille med roboter, { CMD("newgame") } for å åpne et bord, eller koden fra en venn for å bli med der.
    .sms = Dette er ordspillet Just One. Bli med: send JOIN, bordets kode og navnet ditt. Nytt bord: { CMD("newgame") } og navnet. Eller nevn et språk.
refused-no-table-here = Her er det ikke noe spill ennå. { CMD("newgame") } åpner et bord.
refused-table-damaged = Beklager, jeg fikk ikke hentet fram bordet ditt, så det spillet er over. { CMD("newgame") } åpner et nytt.
refused-table-closed = Det bordet er stengt. { CMD("newgame") } åpner et nytt.
refused-lobby-open = Her er det allerede et åpent bord. Trykk på Bli med for å få plass.
    .sms = Bordet er åpent. Start med { CMD("begin") }.
refused-game-on = Et spill er i gang. Send { CMD("join") }, så spiller du fra neste runde.
    .sms = Spillet pågår fortsatt.
refused-private-bot = Denne boten er privat: bare verter som eieren har valgt, kan åpne bord. Du kan likevel bli med hos dem.
refused-too-many-tables = Du har nådd dagens grense på { $most } bord. Du kan fortsatt bli med hos andre.
refused-banned = Den som driver denne boten, har utestengt deg.
refused-anonymous = Du skriver anonymt, så jeg ser ikke hvem du er. Skriv som deg selv for å spille.
refused-which-code = Hvilket bord? Send JOIN og koden. Verten ser den i oversikten over bordet.
    .sms = Hvilket bord? Send JOIN, koden du fikk av verten, og navnet ditt.
    .call = Du må taste inn koden.
refused-wrong-code = Ingen åpne bord har den koden. Hør med verten, og prøv igjen.
refused-too-many-codes = Det ble for mange feil koder. Prøv igjen om en time.
refused-already-seated = Du har allerede plass ved dette bordet.
refused-seated-elsewhere = Du sitter allerede ved et bord. Send meg { SLASH("leave") } for å gå fra det først.
refused-table-full = Beklager, bordet er fullt: det er plass til { $most }.
refused-not-seated = Det kan bare spillerne ved bordet gjøre. { CMD("join") } gir deg plass.
refused-host-only = Det kan bare verten, { $name }, eller en administrator i gruppa gjøre.
refused-which-player = Hvem da? Send { SLASH("kick") } og et av disse navnene: { $names }.
refused-which-kicked = Hvem da? Send { SLASH("unkick") } og et av disse navnene: { $names }.
refused-nobody-kicked = Ingen er fjernet fra dette bordet.
refused-kicked = Du ble fjernet fra det bordet. Verten, { $name }, kan slippe deg inn igjen med { CMD("unkick") }.
refused-still-away = Du står som borte. Send { SLASH("status") } for å bli med igjen.
refused-too-many-joins = Du har kommet og gått mye ved det bordet. Prøv igjen om en time.
refused-too-many-texts = Det ville sendt SMS til hele bordet, og du har alt utløst mange. Be en annen spiller gjøre det, eller prøv senere.
refused-too-few = Dere må være tre, så det mangler { $missing ->
        [one] én spiller
       *[other] { $missing } spillere
    }. { CMD("addbot") } tar med en robot.
    .call = Dere må være tre. Tast 0 for å ta med en robot.
refused-not-begun = Spillet har ikke begynt. Send { CMD("begin") } når alle er her.
    .call = Spillet har ikke begynt. Tast 9 når alle er her.
refused-already-begun = Spillet er allerede i gang.
refused-game-over = Det spillet er slutt. { CMD("again") } starter et nytt.
    .call = Det spillet er slutt. Tast 9 for å spille igjen.
refused-paused = Spillet står på pause{ $why ->
        [too-few] { " " }til dere er tre. { CMD("addbot") } tar med en robot.
       *[other] . Send { CMD("resume") } for å spille videre.
    }
    .call = Spillet står på pause. { $why ->
        [too-few] Tast 0 for å ta med en robot.
       *[other] Tast 9 for å fortsette.
    }
refused-not-paused = Spillet står ikke på pause.
refused-button-expired = Den knappen gjelder ikke lenger. { CMD("status") } viser hvor vi er.
refused-next-round = Du er ikke med i denne runden. Du spiller fra neste.
refused-guesser-only = Det kan bare { $name } gjøre denne runden.
refused-givers-only = Du er gjetter denne runden, så det må de andre ta seg av.
refused-already-picked = Tallet er allerede valgt.
refused-pick-a-number = Velg et av disse tallene: { $numbers }.
refused-clue-too-late = Det kom for sent til å telle som hint. Jeg sier fra når jeg trenger det neste.
refused-before-prompt = Meldingen kom for sent til forrige tur og teller ikke. Svar på det siste jeg spurte om.
refused-clue-in-group = Alle kunne se det hintet, så det teller ikke. Gi et annet: trykk på «Vis meg ordet» og svar på meldingen som kommer, eller skriv til meg privat.
refused-clue-was-seen = «{ $clue }» ble skrevet der gjetteren kunne se det. Gi et annet hint.
refused-no-peeking = Ikke kikk! Det er du som gjetter denne runden.
refused-one-other-word = Ved et strengt bord kan du bare be om ett nytt ord per runde.
refused-admin-only = Denne gruppa er streng, så bare en administrator eller verten kan endre innstillingene.
refused-seats-taken = { $count } plasser er allerede tatt.
refused-too-many-topics = Gruppa har { $most } åpne bord, og flere går ikke. Bli med ved et av dem, eller avslutt et.
refused-too-many-openings = Andre spiller i denne gruppa, og du har allerede åpnet bord her. Bli med ved et av dem, eller prøv igjen om en time.
refused-no-word = Hvilket ord? Skriv det etter kommandoen, eller send bare ordet til meg privat.
refused-too-many-words = { $most ->
        [one] Bare ett ord, takk! Bindestrek går fint, som i T-skjorte. Prøv igjen.
       *[other] Det ble for mange ord: send to hint på ett ord hvert. Prøv igjen.
    }
refused-word-too-long = Det er mer enn { $most } tegn. Prøv et kortere ord.
refused-same-clue-twice = De to hintene må være ulike, og du har «{ $clue }» to ganger. Send et annet.
refused-words-only = Jeg trenger et ord. Skriv det, eller si det i en talemelding.
    .sms = Jeg trenger et ord. Skriv det.
refused-no-word-open = Ingen ord venter på hint akkurat nå.
refused-no-review = Det er ingen hint å sjekke akkurat nå.
refused-no-such-clue = Hvilket hint? Ta med nummeret, fra 1 til { $most }.
refused-word-stays-out = Det er selve ordet, så det kan ikke tas inn igjen.
refused-just-changed = { $name } har nettopp endret det hintet. Vil du endre det tilbake, send { CMD($command) } { $number }
refused-no-clues-yet = Ikke ennå! Du får hintene så snart de er klare.
refused-already-guessed = Du har allerede gjettet.
refused-nothing-to-accept = Det er ikke noe svar å godta. Det går bare fram til neste ord er avslørt.
refused-last-call = Spillet er straks slutt: det siste svaret kan ennå bli godtatt.
refused-late-edit = Den endringen kom for sent til å telle.
refused-name-mid-round = Du kjenner ordet, så navnet kan du først endre etter denne runden.
refused-which-name = Hvilket navn? Send { CMD("name") } og navnet, uten telefonnummer.
refused-not-a-code = Koden til et bord har { $digits } sifre.
refused-givers-accept = Bare de som ga hint til det ordet, kan godta svaret.
refused-setting = Den innstillingen kjenner jeg ikke. Prøv etter { CMD("settings") }: tempo raskt, vanlig, rolig eller brev; lengde 1 til { $most }; sjekk auto, alltid eller av; språk { $either }; kortstokk { $decks }, eller flere med + mellom; valg auto; plasser 3 til 12; streng på; nivå lett eller lur; ord og et språk.
    .sms = Den innstillingen kjenner jeg ikke. Prøv etter { CMD("settings") }: raskt, rolig, brev, 1 til { $most } kort, sjekk av, valg auto, plasser 10, streng på, eller et språk.
refused-setting-mid-game = Lengde og språk kan bare endres mellom spillene.
refused-deck-host-only = Bare verten, { $name }, kan bytte kortstokk.
refused-too-many-decks = Du har nådd grensen på { $most } lister i dag. Prøv igjen i morgen.
refused-deck = { $why ->
        [too-few] Jeg fant { $count } ord der, og en kortstokk må ha minst { $fewest }.
        [too-many] Det ble for mange ord: en kortstokk kan ha høyst { $most }.
        [too-big] Fila er for stor: en kortstokk kan være på høyst 1 MB, også utpakket.
        [no-room] Jeg har ikke plass til flere lister i dag. Prøv en kortere, eller vent til i morgen.
        [not-fetched] Jeg fikk ikke lastet ned fila. Send den en gang til.
       *[unreadable] Jeg får ikke lest det som en ordliste. Send ren tekst, CSV, XLSX, JSON eller YAML.
    } Vi beholder den gamle kortstokken.
refused-voice-on-telegram = Høytlesing finnes bare på Telegram. Vil du høre spillet, kan du ringe dette nummeret.
refused-no-speech = Jeg kan ikke høre på talemeldinger akkurat nå. Skriv det i stedet.
refused-nothing-to-say = Det kom for sent, eller før det var din tur, så det teller ikke.
refused-no-word-heard = Jeg hørte ikke noe ord. Prøv igjen, eller skriv det.
refused-heard-too-much = Jeg hørte «{ $word }», men jeg skal ha { $most ->
        [one] bare ett ord.
       *[other] ett eller to ord.
    } Prøv igjen, eller skriv det.
refused-audio = { $why ->
        [too-long] Det varer mer enn { $seconds } sekunder. Si bare ordet.
        [too-big] Opptaket er større enn 1 MB. Si bare ordet.
        [not-fetched] Jeg fikk ikke hørt på opptaket. Send det på nytt, eller skriv ordet.
       *[not-audio] Den lyden får jeg ikke spilt av. Prøv en talemelding, eller skriv ordet.
    }
refused-too-fast = Det ble over { $most } meldinger på ett minutt, så jeg hoppet over denne. Vent et minutt, og send den på nytt.
refused-unheard-of = Den kommandoen kjenner jeg ikke. { SLASH("help") } viser alle.
