### Danish, model-written. docs/languages.md says how a catalogue works.
### English typed words work beside these. JOIN, STOP, START and YES are the same in every language.

## Small parts

seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minut
       *[other] { $count } minutter
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } time
       *[other] { $count } timer
    }

## Buttons

button-new-game = 🎲 Nyt spil
button-solo = 🤖 Spil med to robotter
button-add-to-group = 👥 Føj mig til en gruppe
button-join = Deltag
button-begin = Begynd
button-add-computer = 🤖 Tilføj en robot
button-settings = ⚙️ Indstillinger
button-open-chat = 💬 Åbn privat chat
button-see-word = 👀 Vis mig ordet
button-see-clues = 🔎 Tjek stikordene
button-to-group = ↩️ Tilbage til gruppen
button-words = Ordenes sprog: { $title }
button-number = { $number }
button-unknown = Jeg kender ikke ordet
button-overrule = { $verb ->
        [drop] Stryg “{ $clue }”
       *[keep] Behold “{ $clue }”
    }
button-ok = OK
button-pass = Pas
button-accept = Godkend “{ $guess }”
button-let-stand = Nej, afslut spillet
button-leave = Forlad bordet
button-end = Afslut for alle
button-leave-for-solo = Gå, og spil alene
button-confirm = Ja, “{ $word }”
button-heard = { $number }. { $word }
button-resume = Fortsæt
button-back = Jeg er tilbage
button-again = Spil igen
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Hej! Jeg styrer { B("Just One") }, ordspillet hvor I alle er på samme hold.

    En af jer gætter et ord ud fra de andres stikord, men ens stikord ryger ud. I kan være 3 til 7, og robotter kan fylde op. Tryk nedenfor, eller send { CMD("newgame") }.
welcome =
    👋 Hej! Jeg styrer { B("Just One") }, ordspillet hvor I alle er på samme hold. Når du spiller i en gruppe, kan du få de hemmelige ord her eller blive i gruppen.

    Alene? Gå i gang nu med to robotter ({ CMD("solo") }). Har du en bordkode? Så send den til mig.
rules =
    { B("Sådan spiller I") }
    I er ét hold. I hver runde gætter en af jer et ord, som kun de andre kan se.

    1. Gætteren vælger et tal, som bestemmer ordet.
    2. Alle andre giver i hemmelighed ét ord som stikord. Er I tre, giver I to hver.
    3. Ens stikord ryger ud, og det gør former af selve ordet også. Hjælp, men undgå det mest oplagte!
    4. Gætteren ser, hvad der er tilbage, og gætter én gang eller melder pas.

    Et rigtigt gæt giver et point. Pas koster kortet, og et forkert gæt koster et mere. Hvor mange kort kan I vinde?

    Dette er en uofficiel udgave af brætspillet fra Repos Production.
    .sms = En af jer gætter et ord. De andre sender hver et stikord, men ens stikord ryger ud. Rigtigt: 1 point. Pas: mist et kort. Forkert: mist to.
    .call = I er ét hold. I hver runde gætter en af jer et ord, og de andre siger hver ét ord som stikord. Men ens stikord ryger ud, og det gør former af selve ordet også. Et rigtigt gæt giver et point. Pas koster kortet, og et forkert gæt koster et mere.
help =
    { B("Spillet") }
    { CMD("newgame") } åbner et bord, { CMD("join") } giver dig en plads, og { CMD("begin") } starter spillet. { CMD("addbot") } henter en robot, og { CMD("solo") } starter straks med to.
    Giv stikord privat eller bag gruppens “Vis mig ordet”. { CMD("unknown") } beder om et andet ord.
    { CMD("guess") } eller { CMD("pass") }, når det er din tur. { CMD("accept") } tæller næsten rigtigt som rigtigt.
    Når I tjekker stikord: { CMD("drop") } 2 fjerner nummer 2, { CMD("keep") } 2 henter det tilbage, og { CMD("ok") } siger god for dem.

    { B("Bordet") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Bo, { CMD("unkick") } Bo, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Ida, { CMD("settings") }, { CMD("deck") } til egne ord, { CMD("voice") } til oplæsning, { CMD("link") } til din plads i en browser

    { B("Slå op") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } forklarer spillet, { CMD("status") } gentager spørgsmålet, { CMD("settings") } ændrer længde og sprog. Også: { CMD("name") } Ida, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Bo, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Når jeg venter på et ord, så sæt / foran kommandoen.
    .call = Tryk stjerne for at høre det igen, 9 for at høre, hvor vi er, og 8 for at forlade bordet.
privacy =
    Jeg gemmer dit navn, dit Telegram-id eller telefonnummer, dine indstillinger, din egen ordliste og din statistik i { $days } dage, efter du sidst har spillet. Stikord gemmes, til bordet lukker. En optagelse slettes, så snart jeg har hørt den, og jeg gemmer intet af en gruppes snak.

    { SLASH("forgetme") } sletter straks alt, hvad jeg har om dig.
    .sms = Navn, nummer og statistik gemmes i { $days } dage efter dit sidste spil, og stikord til bordet lukker. Ingen lyd. { SLASH("forgetme") } sletter det.
forgotten = Sådan. Dit navn, din plads, dine indstillinger og din statistik er slettet.
opt-out = Afmeld med STOP.
opted-out = Du får ikke flere sms’er fra Just One. Send START for at fortryde.
sms-limit = { $whose ->
        [own] Du har nået dagens grænse for sms’er fra Just One, så bordet spiller videre. Skriv efter midnat UTC for at komme tilbage.
       *[shared] Just One har nået dagens grænse for sms’er, så dit bord holder pause. Send { SLASH("resume") } efter midnat UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] ét kort
       *[other] { $cards } kort
    }, ét hold
    .sms = Just One
    .call = Spillet er ikke begyndt.
lobby-players = Spillere ({ $count } af { $most }): { $names }
    .call = Ved bordet: { $names }
lobby-next = { $missing ->
        [0] Tryk på Begynd, når alle er her.
        [one] Der mangler én spiller. { $where ->
                [group] Tryk på Deltag, eller tilføj en robot.
               *[private] Spørg en ven, eller tilføj en robot.
            }
       *[other] Der mangler { $missing } spillere. { $where ->
                [group] Tryk på Deltag, eller tilføj en robot.
               *[private] Spørg dine venner, eller tilføj en robot.
            }
    }
    .sms = { $missing ->
        [0] Start med { CMD("begin") }.
       *[other] Vi mangler { $missing }. { CMD("addbot") } henter en robot.
    } Kortere spil: { CMD("settings") } 5 kort.
    .aloud = { $missing ->
        [0] Sig { CMD("begin") }, når alle er her.
       *[other] Vi mangler { $missing }. Sig { CMD("addbot") } for at hente en.
    } Vil du ændre længden, så sig { CMD("settings") } 5 kort.
    .call = { $missing ->
        [0] Tryk 9 for at begynde.
       *[other] Vi mangler { $missing }. Tryk 0 for at tilføje en robot.
    }
lobby-unopened = { $names }: tryk på “Åbn privat chat” og så Start, så jeg kan sende hemmelige ord.
lobby-line = Venter på en plads: { $names }
lobby-begun = { $names } er gået i gang. Kommer du senere, så send { CMD("join") }.
join-by-code = Venner andre steder kan sende mig JOIN { $code } privat.
    .sms = { "" }
    .call = { "" }
join-by-phone = Har du ikke Telegram? Send JOIN { $code } og dit navn på sms til { $number }, eller ring dertil og tast { $digits }.
    .sms = Venner sender JOIN { $code } og deres navn.
    .call = Venner ringer til dette nummer og taster: { $spelled }. Tryk 1 for reglerne, 2 for at ændre længden eller 3 for sproget.
away-players = Fraværende: { $names }
table-opened = Dit bord er åbent. Venner sender JOIN { $code } og deres navn eller ringer og taster { $digits }. Alene? Send { CMD("solo") }
    .sms = Bordet er åbent! Venner sender JOIN { $code } og navn hertil eller ringer og taster { $digits }. Alene? { CMD("solo") }. Se { CMD("rules") }, { CMD("settings") }.
    .call = Dit bord er åbent. Venner ringer til dette nummer og taster: { $spelled }. Eller de sender JOIN og de cifre på sms. Tryk stjerne for at høre det igen, 1 for reglerne, 2 for at ændre længden eller 3 for sproget. Tryk 0 for at tilføje en robot og 9 for at begynde.
save-texts = Spar sms’er: { CMD("settings") } valg auto giver hvert ord, uden at nogen vælger et tal.
    .sms = { CMD("settings") } VALG AUTO springer tallet over og sparer sms’er.
    .call = { "" }
invitation = { $name }, du har en plads. Dine stikord sender du privat til mig: tryk nedenfor og så på Start.
seated-in-group = Du er med! Du kan spille lige her: når der er et hemmeligt ord, viser en knap det kun til dig.
only-you = 🤫 Beskeder som denne kan kun du se, og det samme gælder dine svar på dem.
in-line = { $name }, alle { $most } pladser er optaget. Du er nummer { $place } i køen, og jeg siger til, når du får en plads.
    .call = Spillet er fyldt. Du er nummer { $place } i køen. Ring igen om lidt.
more-seats = En spiller kan gøre plads til op til { $most } med { CMD("settings") } pladser { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Du står ikke længere i kø.
back-to-group = Åbn gruppen fra din chatliste. Giver du et stikord der, holder jeg op med at skrive til dig her.
link-in-private = Et link er kun til dig. Åbn den private chat nedenfor, tryk på Start, og send { CMD("link") } dér.
ask-name = Hvad hedder du? Svar kun med navnet.
    .call = Sig dit fornavn, eller tryk 1 for at spille uden navn.
seated = Du er med, { $name }! { $when ->
        [lobby] Jeg skriver her, når der er brug for dig.
        [next] Du spiller fra næste runde.
       *[now] Du spiller med i denne runde.
    }
    .sms = Du er med, { $name }! { $when ->
        [lobby] Send { CMD("begin") }, når alle er her, eller vent. { CMD("rules") } forklarer spillet, { CMD("help") } resten.
        [next] Du spiller fra næste runde.
       *[now] Du spiller med det samme.
    }
    .call = Du er med, { $name }! { $when ->
        [lobby] Tryk 9, når alle er her, 1 for reglerne, eller vent bare.
        [next] Du spiller fra næste runde.
       *[now] Du spiller med i denne runde.
    } Bliv på linjen. Stjerne gentager, hvad jeg sagde, og med 8 forlader du bordet.
seated-toast = Du har en plads!
joined = { $name } er med. { $missing ->
        [0] Send { CMD("begin") }, når alle er her.
       *[other] Vi mangler { $missing }. { CMD("addbot") } henter en robot.
    }
    .call = { $name } er med. { $missing ->
        [0] Tryk 9 for at begynde.
       *[other] Vi mangler { $missing }.
    }
joined-late = 👋 { $name } er med{ $when ->
        [next] { " " }fra næste runde.
       *[now] { " " }nu.
    }
began = Så går vi i gang! { $names } er ét hold.
    .sms = Så er vi i gang!
    .call = Så går vi i gang! { $names } er ét hold. Stjerne gentager, hvad jeg sagde, og med 8 forlader du bordet.
reopened = { $name } vil spille igen, og du har din plads. Send { CMD("begin") }, eller { CMD("leave") } for at sidde over.
    .call = { $name } vil spille igen. Tryk 9 for at begynde eller 8 for at forlade bordet.

## Comings and goings

left = { $why ->
        [forgotten] En spiller har forladt bordet.
        [kicked] { $name } blev fjernet fra bordet.
        [opted-out] { $name } har afmeldt sms’er og forladt bordet.
       *[other] { $name } har forladt bordet.
    }
you-left = { $why ->
        [kicked] Du blev fjernet fra bordet.
        [over] Du har forladt bordet. Tak for spillet!
       *[other] Du har forladt bordet. Kom tilbage med JOIN { $code }
    }
    .call = { $why ->
        [kicked] Du blev fjernet fra bordet.
       *[other] Du har forladt bordet. Tak for spillet!
    }
new-host = Nu er { $name } vært.
renamed = { $names } hedder nu { $name }.
named = Fra nu af hedder du { $name }.
how-to-return = Velkommen tilbage! Sæt dig ved bordet igen med JOIN { $code }
ask-solo = Du sidder ved et bord med andre, så jeg har ikke startet noget. { CMD("addbot") } henter en robot dertil. Vil du spille alene, så send { CMD("leave") } først.
ask-stop = De andre sidder stadig ved bordet. { $who ->
        [host] Med { CMD("leave") } går kun du, og { CMD("endgame") } slutter spillet for alle.
       *[guest] Med { CMD("leave") } går du, og jeg skriver ikke mere om det.
    }
way-out = { SLASH("pause") } stopper uret, og med { SLASH("leave") } går kun du. Værten kan slutte spillet for alle med { SLASH("endgame") }
    .call = Tast 8 for at forlade bordet.
went-away = { $why ->
        [missed] 💤 { $name } er vist væk, så vi venter ikke. En besked til mig er nok til at komme tilbage.
        [blocked] Jeg kan ikke skrive privat til { $name }, så vi venter ikke. Åbn min chat og tryk på Start for at komme tilbage.
        [invalid] { $name } får ingen sms’er: nummeret er ugyldigt. Vi venter ikke.
        [not-mobile] { $name } får ingen sms’er: det er ikke et mobilnummer. Man kan ringe i stedet.
        [country] { $name } får ingen sms’er: botten må ikke sende til det land. Vi venter ikke.
        [unreachable] { $name } får ingen sms’er: telefonen er vist slukket. En sms hertil er nok til at komme tilbage.
        [unregistered] { $name } får ingen sms’er: bottens nummer er ikke registreret hos selskaberne i USA. Vi venter ikke.
        [capped] { $name } får ingen sms’er: Twilio tillader ikke flere i dag. Vi venter ikke, men man kan ringe.
        [account] { $name } får ingen sms’er: Twilio afviser bottens konto, og det må ejeren ordne. Vi venter ikke.
        [trial] { $name } får ingen sms’er: botten har kun en prøvekonto hos Twilio, som ejeren må opgradere. Vi venter ikke.
        [stalled] Mine beskeder til { $name } når ikke frem, så vi spiller videre, til de gør.
        [hung-up] Opkaldet fra { $name } blev afbrudt. Et nyt opkald sikrer pladsen.
        [filtered] En sms til { $name } blev blokeret af teleselskabet. { SLASH("status") } viser, hvad der er sket.
        [expired] En sms til { $name } nåede ikke frem i tide. { SLASH("status") } viser, hvad der er sket.
        [limit] { $name } får ingen sms’er: dagens grænse er nået.
        [call-limit] { $name } blev afbrudt: dagens minutter er brugt. Vi venter ikke.
       *[failed] En besked nåede ikke frem til { $name }. Med { SLASH("status") } prøver jeg igen.
    }
you-are-away = Du missede to ture, så du står som fraværende. Send hvad som helst for at komme tilbage.
    .call = Du missede to ture, så du står som fraværende. Tryk 9 for at komme tilbage.
you-were-cut-off = Mine beskeder nåede dig ikke i et stykke tid, så bordet spillede videre.
waiting-out = ⏳ Jeg kan ikke nå { $name }, for tjenesten er nede. Uret står stille imens.
from-abroad = Nogen sendte bordets kode fra et land, jeg ikke må sms’e til, så jeg kunne ikke svare. Man kan være med via Telegram eller et andet nummer.
unkicked = { $name } må være med igen.
muted = 🔇 { $why ->
        [flood] Telegram holder mine beskeder til gruppen tilbage, så jeg skriver til dig her et stykke tid.
       *[rights] Jeg må ikke skrive i gruppen, så jeg skriver til dig her. En admin kan give mig lov under gruppens tilladelser.
    }
unmuted = Jeg kan skrive i gruppen igen, så spillet og svarene vises der.
welcome-back = Velkommen tilbage!{ $when ->
        [next] { " " }Du spiller fra næste runde.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] En admin satte spillet på pause. Alle kan fortsætte det med { CMD("resume") }.
        [asked] { $name } satte spillet på pause. Alle kan fortsætte det med { CMD("resume") }.
        [cut-off] Spillet holder pause, for mine beskeder når ikke frem til gruppen. Når de gør, kan alle sende { CMD("resume") }.
        [sms-limit] Spillet er på pause: dagens grænse for sms’er er nået. Send { CMD("resume") } efter midnat UTC.
       *[too-few] Spillet er på pause, til I er tre. JOIN { $code } giver en plads, og { CMD("addbot") } henter en robot.
    }
    .call = { $why ->
        [admin] Spillet er på pause. Tryk 9 for at fortsætte.
        [asked] { $name } satte spillet på pause. Tryk 9 for at fortsætte.
        [cut-off] Spillet holder pause, for mine beskeder når ikke frem til gruppen. Tast 9 for at fortsætte.
        [sms-limit] Spillet er på pause: dagens grænse for sms’er er nået.
       *[too-few] Spillet er på pause, til I er tre. Tryk 0 for at tilføje en robot.
    }
paused-for-away = ⏸ Spillet er på pause, til I er tre. Fraværende: { $names }. Skriv til mig for at komme tilbage.
    .call = Spillet er på pause, til I er tre. Fraværende: { $names }. Tryk 0 for at tilføje en robot.
resumed = ▶️ Spillet fortsætter.
closed = { $why ->
        [idle] Ingen har spillet i et stykke tid, så jeg lukkede bordet.
        [empty] Alle er gået, så bordet er lukket.
        [removed] Jeg blev fjernet fra gruppen, så bordet er lukket.
        [broken] Beklager, noget gik galt hos mig, og jeg måtte lukke bordet.
        [operator] Bottens ejer har lukket bordet.
       *[stopped] Spillet blev afsluttet.
    } { CMD("newgame") } åbner et nyt bord.
    .call = Bordet er lukket.
replaced = Gruppen har åbnet et nyt bord. Bed om koden for at spille videre.

## A round

board = Runde { $round } · { B($name) } gætter
    .sms = Runde { $round }: { $name } gætter.
board-picking = Venter på, at { $name } vælger et tal.
board-cluing = ✍️ Venter på stikord fra { $names }.
    .sms = Venter på { $names }.
board-how = Tryk nedenfor for at se ordet, som { B("kun du") } får vist. Du har { $time }.
board-review = 🔎 Stikordene er klar. I, der gav dem, kan tjekke dem nedenfor.
board-closed = Der er lukket for stikord.
board-your-clues = 💡 { $name }, dine stikord:
board-ask-guess = { B("Svar på denne besked") } med dit gæt. Du har ét forsøg og { $time }. Et forkert gæt koster et ekstra kort, så meld pas, hvis du er på bar bund.
    .aloud = Hvad gætter du på?
board-reminder = ⏳ { $names }: { $time } tilbage!
go-private = { $task ->
        [review] Tjek stikordene i din private chat med mig.
       *[clue] Send { $count ->
                [one] ét stikord
               *[other] to stikord
            } privat til mig, ikke her.
    }
missed-word = Det tæller jeg ikke med, for du havde ikke set dette ord endnu.
board-comparing = Stikordene bliver sammenlignet.
board-guessing = { $name } gætter ud fra disse stikord:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Ét stikord røg ud.
       *[other] { $count } stikord røg ud.
    }
    .sms = ({ $count } røg ud)
guesses-next = Nu gætter { $name }.
you-guess = 🎯 Du gætter i denne runde. De andre skriver deres stikord.
    .sms = Nu gætter du.

ask-pick = 🎯 Din tur til at gætte! Vælg et tal, så får de andre ordet bag det.
    .sms = { $free ->
        [all] Du gætter! Vælg ordet: svar 1-5.
       *[some] Vælg igen: svar { $numbers }.
    }
    .call = Din tur til at gætte. Vælg først et tal: tryk eller sig { $numbers }.
picked = { $by ->
        [clock] Tiden løb ud, så jeg valgte { $number } for dig.
       *[player] Så bliver det nummer { $number }.
    } De andre skriver deres stikord.
the-word = Ordet er { B($word) }
    .sms = Ordet er { $word }.
ask-clue = { $count ->
        [one] Svar med ét ord, der hjælper { $name } med at gætte det.
       *[other] Svar med to stikord på ét ord hver, der hjælper { $name } med at gætte det.
    } Ens stikord ryger ud, så undgå det mest oplagte. Du har { $time }.
    .sms = { $lesson ->
        [first] Send { $count ->
                [one] ét ord som stikord
               *[other] to ord som stikord
            } til { $name } inden { $time }. Ens stikord ryger ud! Er dit ord stop, så send { CMD("clue") } stop. For svært? { SLASH("unknown") }
       *[later] Send { $count ->
                [one] ét stikord
               *[other] to stikord
            } til { $name }.
    }
    .call = Sig { $count ->
        [one] ét ord,
       *[other] to stikord på ét ord hver,
    } der hjælper { $name } med at gætte det.{ $lesson ->
        [first] { " " }Ens stikord ryger ud, så undgå det mest oplagte. Tryk 0, hvis du ikke kender ordet.
       *[later] { "" }
    }
own-clues = Du har sendt: { $clues }
reminder = ⏳ { $time } tilbage! Ordet er { B($word) }. Send mig { $owed ->
        [one] ét stikord.
       *[other] to stikord.
    }
    .call = { $time } tilbage.
still-waiting = ⏳ Bordet venter stadig på dig.
clue-taken = ✅ { $count ->
        [one] Dit stikord: { B($clues) }
       *[other] Dine stikord: { B($clues) }
    }
    { $state ->
        [owed] Send mig et mere.
        [open] Vil du ændre det, så send et andet ord, før de andre er færdige.
       *[closed] Nu er alle stikord kommet.
    }
    .sms = { $count ->
        [one] Dit stikord: { $clues }.
       *[other] Dine stikord: { $clues }.
    } { $state ->
        [owed] Send et mere.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Modtaget. Sig et stikord mere.
        [open] Modtaget: { $clues }. Vi venter på de andre.
       *[closed] Modtaget: { $clues }.
    }
clue-or-command = Mente du kommandoen, så send { SLASH($command) }
clue-warning = ⚠️ Dit stikord “{ $clue }” ryger ud: { $why }. Send et andet, mens der er tid.
    .call = Dit stikord, { $clue }, ryger ud: { $why }. Tryk stjerne for at give et andet.
ask-back = { $verb ->
        [clue] Er “{ $word }” dit stikord?
       *[guess] Er “{ $word }” dit gæt?
    } Så sig ja. Giv mig ellers dit ord, når du er klar.
    .sms = { $verb ->
        [clue] Er “{ $word }” dit stikord?
       *[guess] Er “{ $word }” dit gæt?
    } Svar JA, eller send dit ord.
ask-two = Et stikord er ét enkelt ord. Mener du dem som to stikord: { $clues }? Så sig ja. Send ellers nogle andre.
ask-instead = { $verb ->
        [pass] Vil du melde pas? Det koster kortet. Sig ja, eller send et gæt.
       *[unknown] Vil du have et andet ord? Så bortfalder alles stikord. Sig ja, eller send et stikord.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Send ét ord som stikord, når du er klar.
               *[other] Send to stikord på ét ord hver, når du er klar.
            } { SLASH("unknown") } skifter ordet ud.
        [guessing] Send ét ord som dit gæt, når du er klar, eller { CMD("pass") }.
        [review] Send { CMD("ok") }, hvis det er fair, eller et nummer for at stryge eller beholde det stikord.
       *[last-call] Send { CMD("accept") } for at tælle gættet som rigtigt, eller { CMD("ok") } for at afslutte.
    } { SLASH("rules") } forklarer spillet.
    .call = { $phase ->
        [cluing] Når du er klar, så sig { $owed ->
                [one] ét ord som stikord,
               *[other] to stikord på ét ord hver,
            } eller tryk 0 for et andet ord. Stjerne gentager spørgsmålet.
        [guessing] Sig ét ord som dit gæt, når du er klar, eller tryk 0 for at melde pas.
        [review] Tryk 0, hvis det er fair, eller et nummer for at stryge eller beholde det stikord.
       *[last-call] Tryk 7 for at tælle gættet som rigtigt, eller 0 for at afslutte.
    }
    .aloud = { $phase ->
        [cluing] Når du er klar, så sig { $owed ->
                [one] ét ord som stikord.
               *[other] to stikord på ét ord hver.
            } Vil du høre ordet igen, så sig { SLASH("status") }.
        [guessing] Sig ét ord som dit gæt, når du er klar, eller sig pas.
        [review] Sig OK, hvis det er fair, eller et nummer for at stryge eller beholde det stikord.
       *[last-call] Sig godkend for at tælle gættet som rigtigt, eller OK for at afslutte.
    }
taken-back = Jeg har trukket “{ $clues }” tilbage. Giv mig dit ord igen.
never-mind = Fint, det tæller ikke. Giv mig dit ord, når du er klar.
word-refused = { $name } kender ikke ordet, så { $card ->
        [fresh] vi tager et nyt kort.
        [dealt] jeg har givet et andet.
       *[same] der vælges et andet tal.
    } Stikordene til det bortfalder.

review-lead = 🔎 Tjek stikordene til { B($word) }, før { $name } ser dem.
    .sms = Stikord til { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (bliver stående, men { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }STRØGET ({ $why })
    }
    .call = Nummer { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , bliver stående, men { $why }
       *[out] , er ude: { $why }
    }
ask-review = Tryk på et stikord for at ændre min afgørelse, eller på OK, hvis det er fair. Om { $time } går vi videre.
    .sms = Svar { CMD("ok") }, eller et nummer for at stryge eller beholde det stikord.
    .call = Tryk et nummer for at stryge eller beholde det stikord, eller 0, hvis det er fair.
    .aloud = Sig OK, hvis det er fair, eller et nummer for at stryge eller beholde det stikord.
review-approved = 👍 Tak.
review-disputed = ↳ { $name } vil { $state ->
        [out] beholde
       *[other] stryge
    } det og mangler en stemme mere.
cancelled-by = strøget af { $name }
restored-by = reddet af { $name }

why-duplicate = { $reason ->
        [identical] samme som et andet stikord
        [spelling] et andet stikord, stavet anderledes
        [inflection] en form af et andet stikord
        [gender] en han- eller hunkønsform af et andet stikord
        [misspelling] næsten magen til et andet stikord
       *[family] samme ordfamilie som et andet stikord
    }
    .sms = { $reason ->
        [identical] ens
        [family] beslægtet
       *[other] dublet
    }
why-invalid = { $reason ->
        [identical] det er selve ordet
        [spelling] det er ordet, stavet anderledes
        [inflection] det er en form af ordet
        [gender] det er en han- eller hunkønsform af ordet
        [misspelling] det er ordet med stavefejl
        [homophone] det lyder præcis som ordet
        [translation] det er ordet på et andet sprog
       *[family] det er i familie med ordet
    }
    .sms = { $reason ->
        [identical] selve ordet
        [homophone] lyder ens
        [translation] oversat
        [family] ordets familie
       *[other] form af ordet
    }
why-other = { $reason ->
        [compound] det ligger måske for tæt på ordet
        [unknown] jeg kender ikke det ord
        [dropped] strøget af bordet
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] for tæt på?
        [unknown] rigtigt ord?
        [dropped] af bordet
       *[stands] { "" }
    }

ask-guess-lead = 💡 Dine stikord:
ask-guess = Hvad er ordet? Du har ét gæt og { $time }. Et forkert gæt koster et ekstra kort, så meld pas, hvis du er på bar bund.
    .sms = { $lesson ->
        [first] Du har ét gæt og { $time }. Forkert koster et ekstra kort, { CMD("pass") } gør ikke. Er dit ord stop, så send { CMD("guess") } stop.
       *[later] Gæt inden { $time }, eller send { CMD("pass") }.
    }
    .call = Sig dit gæt, eller tryk 0 for at melde pas.{ $lesson ->
        [first] { " " }Du har ét gæt, og et forkert koster et ekstra kort.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } gættede det: { B($word) }!
        [wrong] 😬 { $name } gættede på “{ $guess }”. Ordet var { B($word) }.
        [passed] 🙈 { $name } meldte pas. Ordet var { B($word) }.
        [late] ⌛ Tiden løb ud for { $name }, så det er pas. Ordet var { B($word) }.
        [no-clues] 🦗 Der kom ingen stikord til { $name }. Ordet var { B($word) }.
       *[cancelled] 💥 Alle stikord røg ud, så { $name } havde intet at gå efter. Ordet var { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } gættede { $word }!
        [wrong] { $name } sagde { $guess }. Det var { $word }.
        [passed] { $name } meldte pas. Det var { $word }.
        [late] { $name } nåede det ikke. Det var { $word }.
        [no-clues] Ingen stikord. Det var { $word }.
       *[cancelled] Alle stikord røg ud. Det var { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Bunken er tom, så et forkert gæt koster et kort, I havde vundet.
       *[pile] Et forkert gæt koster også næste kort.
    }
    .sms = { $penalty ->
        [won] Forkert på sidste kort: -1 point.
       *[pile] Forkert: -2 kort.
    }
reveal-accept = Tæt nok på? { $who ->
        [you] Så send { CMD("accept") }.
       *[anyone] En, der gav stikord, kan sende { CMD("accept") }.
    }
    .sms = Tæt på? { SLASH("accept") }
    .call = Var det tæt nok på, så tryk 7 for at godkende det.
ask-accept = Det var sidste gæt. Er “{ $guess }” tæt nok på? { CMD("accept") } tæller det som rigtigt, og { CMD("ok") } afslutter spillet. Om { $time } er det afgjort.
    .sms = Er { $guess } tæt nok på? Send { CMD("accept") }, eller { CMD("ok") } for at slutte.
    .call = Er { $guess } tæt nok på? Tryk 7 for at godkende det, eller 0 for at afslutte.
score = Point: { $score } · { $left ->
        [0] ingen kort tilbage
        [one] 1 kort tilbage
       *[other] { $left } kort tilbage
    }
    .sms = { $score } point, { $left } kort tilbage.
score-alone = Point: { $score }
accepted = 🤝 { $name } godkender “{ $guess }”, så det tæller som rigtigt.
accept-proposed = { $name } vil godkende “{ $guess }”. En mere, der gav stikord, skal sende { CMD("accept") }.
    .call = { $name } vil godkende { $guess }. Tryk 7, hvis du er enig.
computers-stumped = 🤖 { $lacks ->
        [language] Robotterne kan ikke spille på dette sprog, så de giver ingen stikord og melder pas.
       *[word] Robotterne kender ikke alle disse ord og giver ingen stikord til de ukendte.
    }
abandoned = Runden udgår, og I mister intet kort. Ordet var { B($word) }.

## The end

game-over = 🏁 { B("Spillet er slut!") } { $score }
final-score = Point: { $score } af { $cards }
ended-early = Afsluttet før tid med { $count ->
        [one] ét kort
       *[other] { $count } kort
    } tilbage.
rating = { $band ->
        [1] Perfekt! Er I sikre på, at I ikke er én person?
        [2] Utroligt! Ét kort fra at blive legender.
        [3] Fremragende! Det hold fortjener kage.
        [4] Rigtig godt! I ved, hvordan de andre tænker.
        [5] Lige på gennemsnittet. Kan I slå det?
        [6] En fin start. I er ved at komme på bølgelængde.
       *[7] Den var svær. Nu kan det kun gå fremad!
    }
    .sms = { $band ->
        [1] Perfekt!
        [2] Utroligt!
        [3] Fremragende!
        [4] Rigtig godt!
        [5] Middel.
        [6] En fin start.
       *[7] Svært.
    }
recap-words = { $outcome ->
        [right] ✅ Rigtigt
        [wrong] ❌ Forkert
        [passed] 🙈 Pas
       *[cancelled] 💥 Ingen stikord tilbage
    }: { $words }
    .sms = { "" }
recap-fallen = Stikord, der røg ud: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Mistet på forkerte gæt: { $count ->
        [one] ét kort mere
       *[other] { $count } kort mere
    }
    .sms = { "" }
recap-penalty-card = Mistet kort
recap-penalty-note = For det forkerte gæt på { $word }
recap-forfeit = { $name } gættede det, men sidste fejl kostede kortet
play-again = { "" }
    .sms = Et spil til? Send { CMD("again") }
    .call = Tryk 9 for at spille igen, eller læg på.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } gættede det
        [wrong] { $name } gættede på “{ $guess }”
        [passed] { $name } meldte pas
       *[cancelled] Ingen stikord tilbage til { $name }
    }
recap-footer = Ét ord hver, ét hold

## Statistics

stats-none = Ingen færdige spil endnu. Spil et, så holder jeg regnskab.
stats-heading = 📊 { $whose ->
        [group] { B("Gruppens spil") }
       *[person] { B("Dine spil") }
    }
stats-games = { $count ->
        [one] 1 spil
       *[other] { $count } spil
    }{ $company ->
        [computers] { " " }med robotter
       *[people] { "" }
    }
stats-scores = Bedst: { $best } · Senest: { $recent }
stats-streak = Rigtige i træk: { $streak } (rekord { $longest })
stats-own = Du gættede { $right } af { $guesses } ord, og { $survived } af dine { $clues } stikord slap igennem.
title-alike = 👯 To sjæle, én tanke: { $names } skrev samme stikord { $times ->
        [one] én gang
       *[other] { $times } gange
    }.
title-original = 🦄 Mest original: { $name }, som fik { $kept } af { $of } stikord igennem.
title-mind-reader = 🔮 Tankelæser: { $name }, som gættede { $right } af { $of } ord.

## Settings and decks

settings =
    ⚙️ { B("Indstillinger") }
    Tempo: { $pace }
    Længde: { $length }
    Tjek af stikord: { $review }
    Sprog: { $language }
    Ordliste: { $deck }
    Ordenes sprog: { $tongue }
    Hver runde: { $pick }
    Husregler: { $seats }, { $strict } (ved et strengt bord styrer kun værten)
    Robotternes stikord: { $level } (snedige er sværest)

    Tryk for at ændre, eller skriv: { CMD("settings") } tempo roligt. Et + blander en ordliste i. Egne ord: se { CMD("deck") }.
    .sms = Nu: { $length }, { $language }, tempo { $pace }, valg { $pick }. Skift med { CMD("settings") } og fx 5 kort, english, hurtigt, valg auto eller tjek fra.
    .call = { $length }. Sprog: { $language }.
    .aloud = { $length }. Sprog: { $language }. Tempo: { $pace }.
setting-pace = { $choice ->
        [quick] Hurtigt
        [slow] Roligt
        [post] Med posten
       *[normal] Normalt
    }
setting-length = { $choice ->
        [one] 1 kort
       *[other] { $choice } kort
    }
setting-review = { $choice ->
        [always] Tjek altid
        [off] Tjek aldrig
       *[auto] Ved tvivl
    }
setting-pick = { $choice ->
        [auto] Træk automatisk
       *[number] Vælg et tal
    }
    .sms = { $choice ->
        [auto] auto
       *[number] tal
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } pladser
setting-strict = { $choice ->
        [on] Strengt bord
       *[off] Hyggebord
    }
setting-level = { $choice ->
        [easy] 🤖 Lette
        [sly] 🤖 Snedige
       *[normal] 🤖 Normale
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, små børn
        [famous] { $title }, kendte navne
        [hard] { $title }, svær
        [own] Egne ord
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } ændrede { $setting ->
        [pace] tempoet
        [length] længden
        [review] tjekket
        [language] sproget
        [deck] ordlisten
        [words] ordenes sprog
        [level] robotternes stikord
       *[other] en husregel
    }: { $label }
deck-language = Ordene ser ud til at være på et andet sprog: { $title }. Skal jeg dømme på det sprog, så send { CMD("settings") } ord { $tag }
deck-needed = Jeg har ingen ord på det sprog, så send mig dine egne: se { CMD("deck") }.
deck-how = For at spille med egne ord { $who ->
        [host] sender værten, { $name },
       *[you] sender du
    } mig en liste med mindst { $fewest } ord: i en privat besked eller som tekst-, CSV-, Excel-, JSON- eller YAML-fil.{ $who ->
        [nobody] { " " }Til en gruppe skal du først åbne dens bord.
       *[other] { "" }
    }
deck-taken = 📚 Tak! En liste med { $count } ord, { $where ->
        [private] til de borde, du åbner i denne chat. Til en gruppe skal du åbne dens bord og sende listen igen.
       *[table] som bruges fra næste ord. { CMD("settings") } skifter tilbage.
    } Den begynder: { $words }
deck-skipped = Jeg sprang { $count } over: { $examples }
deck-skipped-entry = “{ $entry }” ({ $why ->
        [several-words] mere end ét ord
        [too-long] for langt
        [repeat] en gentagelse
        [reserved] reserveret af teleselskaber
       *[not-a-word] ikke et ord
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Oplæsning er slået til. Du kan også svare med talebeskeder privat og sige kommandoer som { CMD("solo") }. Når jeg venter på et ord, så sig “kommando” først. { CMD("voice") } slår det fra.
        [silent] 🔊 Oplæsning er slået til, men botten har ingen stemme lige nu, så du får kun tekst indtil videre.
       *[off] 🔇 Oplæsning er slået fra.
    }
voice-refused = 🔇 Chatten tager ikke imod talebeskeder fra mig, så oplæsning er slået fra. Tillad dem, og send så { CMD("voice") }.
heard = 🎙 Jeg hørte “{ $word }”.
say-a-command = Sig { CMD("solo") } for at spille med robotter, { CMD("newgame") } for at åbne et bord, { CMD("begin") } for at starte, eller { CMD("help") }.
heard-clue = 🎙 Jeg hørte og noterede: { B($word) }. { $owed ->
        [0] Hørte jeg forkert, så vælg nedenfor eller send det igen.
       *[other] Hørte jeg forkert, så vælg nedenfor. Send derefter et stikord mere.
    }
    .sms = Jeg hørte og noterede: { $word }. { $owed ->
        [0] Ret det med et nummer eller ordet:
       *[other] Send et mere, eller ret med et nummer:
    }
    .aloud = Jeg hørte og noterede: { $word }. Sig nej, hvis jeg hørte forkert.{ $owed ->
        [0] { "" }
       *[other] { " " }Sig ellers et stikord mere.
    }
heard-guess = 🎙 Jeg hørte { B($word) }. Du har kun ét gæt, så bekræft nedenfor eller send det igen.
    .sms = Jeg hørte { $word }. Bekræft dit gæt med dets nummer, eller skriv ordet:
    .aloud = Jeg hørte { $word }. Sig ja, hvis det er dit gæt, eller sig det igen.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = da-DK
call-voice = Polly.Naja
call-recogniser = da-DK
call-welcome = Velkommen til Just One.
call-welcome-back = Velkommen tilbage, { $name }.
call-ask-code = Vil du være med ved et bord, så tast koden på { $digits } cifre. Tryk 9 for at åbne et nyt, eller 0 for at spille alene med robotter.
call-this-language = For dansk, tryk { $key }.
call-other-languages = For andre sprog, tryk 7.
call-confirm = { $verb ->
        [leave] Vil du forlade bordet?
        [pass] Du vil melde pas.
        [unknown] Du kender ikke ordet.
       *[other] Jeg hørte: { $word }.
    } Tryk 1 eller sig ja for at bekræfte. Tryk 2 eller sig nej for at gå tilbage.
call-waiting = { $verb ->
        [begin] Jeg er her stadig. Tryk 9 for at begynde, eller stjerne for at høre, hvem der er kommet.
        [again] Tryk 9 for at spille igen, eller læg på.
        [resume] Spillet er på pause. Tryk 9 for at fortsætte.
       *[status] Jeg er her stadig og venter på de andre. Tryk 9 for at høre, hvor vi er.
    }
call-withheld = Dit nummer er skjult. Jeg skal bruge det til at holde din plads, hvis linjen ryger, så ring igen med synligt nummer.
call-limit = Dagens opkaldsminutter er brugt. Ring igen i morgen.
call-keys-only = Jeg kan ikke høre tale i dette opkald. Tasterne virker, og dine ord kan du sende på sms til dette nummer.
call-goodbye = Farvel!

## Refusals. Each says why, and what would work.

refused-no-table = Du sidder ikke ved et bord. Send { CMD("solo") } for at spille med robotter, { CMD("newgame") } for at åbne et bord, eller koden til en vens bord.
    .sms = Dette er ordspillet Just One. Send JOIN, bordets kode og dit navn, eller { CMD("newgame") } og dit navn for at være vært. Eller nævn et sprog.
refused-no-table-here = Her er intet spil endnu. { CMD("newgame") } åbner et.
refused-table-damaged = Beklager, dit bord kunne ikke indlæses, så spillet er slut. { CMD("newgame") } åbner et nyt.
refused-table-closed = Det bord er lukket. { CMD("newgame") } åbner et nyt.
refused-lobby-open = Her er allerede et åbent bord. Tryk på Deltag for at få en plads.
    .sms = Bordet er åbent. Send { CMD("begin") }.
refused-game-on = Et spil er i gang. Send { CMD("join") }, så spiller du fra næste runde.
    .sms = Spillet er stadig i gang.
refused-private-bot = Botten er privat: kun værter, som ejeren har valgt, kan åbne et bord. Du kan stadig være med ved deres.
refused-too-many-tables = Du har åbnet { $most } borde i dag, og det er grænsen. Du kan stadig være med ved andres.
refused-banned = Bottens ejer har udelukket dig fra at spille.
refused-anonymous = Du skriver anonymt, så jeg ved ikke, hvem du er. Skriv som dig selv for at spille.
refused-which-code = Hvilket bord? Send JOIN og den kode, værten kan se.
    .sms = Hvilket bord? Send JOIN, koden fra værten og dit navn.
    .call = Du skal taste koden.
refused-wrong-code = Intet åbent bord har den kode. Tjek med værten, og prøv igen.
refused-too-many-codes = Det var for mange forkerte koder. Prøv igen om en time.
refused-already-seated = Du har allerede en plads ved bordet.
refused-seated-elsewhere = Du sidder allerede ved et bord. Send mig { SLASH("leave") } først.
refused-table-full = Beklager, alle { $most } pladser er optaget.
refused-not-seated = Det kan kun spillerne ved bordet. { CMD("join") } giver dig en plads.
refused-host-only = Det kan kun værten, { $name }, eller en gruppeadmin.
refused-which-player = Hvem? Send { SLASH("kick") } og et af navnene: { $names }.
refused-which-kicked = Hvem? Send { SLASH("unkick") } og et af navnene: { $names }.
refused-nobody-kicked = Ingen er blevet fjernet fra bordet.
refused-kicked = Du blev fjernet fra det bord. Værten, { $name }, kan lukke dig ind igen med { CMD("unkick") }.
refused-still-away = Du står som fraværende. Send { SLASH("status") } for at komme tilbage.
refused-too-many-joins = Du er kommet og gået mange gange ved det bord. Prøv igen om en time.
refused-too-many-texts = Det ville sende sms til hele bordet, og du har allerede udløst mange. Bed en anden om det, eller prøv senere.
refused-too-few = I skal være tre, så der mangler { $missing ->
        [one] én
       *[other] { $missing }
    }. { CMD("addbot") } henter en robot.
    .call = I skal være tre. Tryk 0 for at tilføje en robot.
refused-not-begun = Spillet er ikke begyndt. Send { CMD("begin") }, når alle er her.
    .call = Spillet er ikke begyndt. Tryk 9, når alle er her.
refused-already-begun = Spillet er allerede begyndt.
refused-game-over = Det spil er slut. { CMD("again") } starter et nyt.
    .call = Det spil er slut. Tryk 9 for at spille igen.
refused-paused = Spillet er på pause{ $why ->
        [too-few] , til I er tre. { CMD("addbot") } henter en robot.
       *[other] . Send { CMD("resume") } for at komme i gang.
    }
    .call = Spillet er på pause. { $why ->
        [too-few] Tryk 0 for at tilføje en robot.
       *[other] Tryk 9 for at fortsætte.
    }
refused-not-paused = Spillet er ikke på pause.
refused-button-expired = Den knap er udløbet. { CMD("status") } viser, hvor vi er.
refused-next-round = Du er ikke med i denne runde. Du spiller fra den næste.
refused-guesser-only = Det kan kun { $name } i denne runde.
refused-givers-only = Du gætter i denne runde, så det er op til de andre.
refused-already-picked = Tallet er allerede valgt.
refused-pick-a-number = Vælg et af disse tal: { $numbers }.
refused-clue-too-late = Det kom for sent til at tælle som stikord. Jeg skriver, når jeg skal bruge det næste.
refused-before-prompt = Det kom for sent til forrige tur og talte ikke. Svar på mit nyeste spørgsmål.
refused-clue-in-group = Alle kunne se det stikord, så det tæller ikke. Giv et andet: tryk på “Vis mig ordet” og svar på den besked, der kommer, eller skriv privat til mig.
refused-clue-was-seen = “{ $clue }” blev skrevet, hvor gætteren kunne se det. Giv et andet stikord.
refused-no-peeking = Ikke kigge! Du gætter i denne runde.
refused-one-other-word = Ved et strengt bord må du kun afvise ét ord pr. runde.
refused-admin-only = Gruppen er streng, så kun en admin eller en vært kan ændre indstillingerne.
refused-seats-taken = { $count } pladser er allerede optaget.
refused-too-many-topics = Gruppen har { $most } åbne borde, og det er grænsen. Deltag ved et, eller afslut et.
refused-too-many-openings = Andre spiller i denne gruppe, og du har allerede åbnet borde her. Vær med ved et af dem, eller prøv igen om en time.
refused-no-word = Hvilket ord? Skriv det efter kommandoen eller alene i privat chat.
refused-too-many-words = { $most ->
        [one] Kun ét ord, tak! Bindestreg er fint, som i T-shirt. Prøv igen.
       *[other] For mange ord: send to stikord på ét ord hver. Prøv igen.
    }
refused-word-too-long = Det er mere end { $most } tegn. Prøv et kortere ord.
refused-same-clue-twice = Dine to stikord skal være forskellige, og du har “{ $clue }” to gange. Send et andet.
refused-words-only = Jeg skal bruge et ord. Skriv det, eller sig det i en talebesked.
    .sms = Jeg skal bruge et ord. Skriv det.
refused-no-word-open = Intet ord venter på stikord lige nu.
refused-no-review = Der tjekkes ingen stikord lige nu.
refused-no-such-clue = Hvilket stikord? Tilføj nummeret, fra 1 til { $most }.
refused-word-stays-out = Det er selve ordet, så det kan ikke beholdes.
refused-just-changed = { $name } har lige ændret det stikord. Vil du ændre det tilbage, så send { CMD($command) } { $number }
refused-no-clues-yet = Ikke endnu! Jeg sender stikordene, når de er klar.
refused-already-guessed = Du har allerede gættet.
refused-nothing-to-accept = Der er intet gæt at godkende. Det kan kun gøres, til næste ord afsløres.
refused-last-call = Spillet er ved at slutte: det sidste gæt kan stadig godkendes.
refused-late-edit = Den rettelse kom for sent.
refused-name-mid-round = Du kender ordet, så du kan først skifte navn efter denne runde.
refused-which-name = Hvilket navn? Send { CMD("name") } og navnet, uden telefonnummer i.
refused-not-a-code = En bordkode har { $digits } cifre.
refused-givers-accept = Kun en, der gav stikord til ordet, kan godkende gættet.
refused-setting = Den indstilling kender jeg ikke. Prøv efter { CMD("settings") }: tempo hurtigt, normalt, roligt eller post; længde 1 til { $most }; tjek auto, altid eller fra; sprog { $either }; ordliste { $decks }, eller flere med + imellem; valg auto; pladser 3 til 12; strengt til; niveau let eller snedig; ord og et sprog.
    .sms = Ukendt indstilling. Prøv efter { CMD("settings") }: hurtigt, roligt, post, 1 til { $most } kort, tjek fra, valg auto, pladser 10, strengt til eller et sprog.
refused-setting-mid-game = Længde og sprog kan kun ændres mellem spillene.
refused-deck-host-only = Kun værten, { $name }, kan skifte ordliste.
refused-too-many-decks = Du har sendt { $most } lister i dag, og det er grænsen. Prøv igen i morgen.
refused-deck = { $why ->
        [too-few] Jeg fandt { $count } ord, og en liste skal have mindst { $fewest }.
        [too-many] For mange ord: en liste kan højst rumme { $most }.
        [too-big] Filen er for stor: højst 1 MB, også udpakket.
        [no-room] Jeg har ikke plads til flere lister i dag. Prøv med en kortere, eller vent til i morgen.
        [not-fetched] Jeg kunne ikke hente filen. Send den igen.
       *[unreadable] Det kan jeg ikke læse som en ordliste. Send ren tekst, CSV, XLSX, JSON eller YAML.
    } Den gamle liste bliver.
refused-voice-on-telegram = Oplæsning er til Telegram. Ring til dette nummer for at spille med stemmen.
refused-no-speech = Jeg kan ikke lytte til talebeskeder lige nu. Skriv det i stedet.
refused-nothing-to-say = Det kom for sent eller før din tur, så det talte ikke.
refused-no-word-heard = Jeg hørte intet ord. Prøv igen, eller skriv det.
refused-heard-too-much = Jeg hørte “{ $word }”, men jeg skal { $most ->
        [one] kun bruge ét ord.
       *[other] bruge et eller to ord.
    } Prøv igen, eller skriv det.
refused-audio = { $why ->
        [too-long] Det er længere end { $seconds } sekunder. Sig kun ordet.
        [too-big] Optagelsen er større end 1 MB. Sig kun ordet.
        [not-fetched] Jeg kunne ikke høre optagelsen. Send den igen, eller skriv ordet.
       *[not-audio] Det kan jeg ikke afspille. Prøv en talebesked, eller skriv ordet.
    }
refused-too-fast = Det var mere end { $most } beskeder på et minut, så jeg sprang den over. Vent et minut, og send den igen.
refused-unheard-of = Den kommando kender jeg ikke. { SLASH("help") } viser dem alle.
