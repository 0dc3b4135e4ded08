### Swedish, model-written. docs/languages.md says how a catalogue works.
### English typed words work beside these. JOIN, STOP, START and YES are the same in every language.

## Small parts

seconds = { $count ->
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minut
       *[other] { $count } minuter
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } timme
       *[other] { $count } timmar
    }

## Buttons

button-new-game = 🎲 Nytt spel
button-solo = 🤖 Spela med två robotar
button-add-to-group = 👥 Lägg till mig i en grupp
button-join = Hoppa in
button-begin = Börja
button-add-computer = 🤖 Lägg till en robot
button-settings = ⚙️ Inställningar
button-open-chat = 💬 Öppna privat chatt
button-see-word = 👀 Visa ordet
button-see-clues = 🔎 Kolla ledtrådarna
button-to-group = ↩️ Tillbaka till gruppen
button-words = Ordens språk: { $title }
button-number = { $number }
button-unknown = Jag kan inte ordet
button-overrule = { $verb ->
        [drop] Stryk ”{ $clue }”
       *[keep] Behåll ”{ $clue }”
    }
button-ok = OK
button-pass = Pass
button-accept = Godta ”{ $guess }”
button-let-stand = Nej, avsluta spelet
button-leave = Lämna bordet
button-end = Avsluta för alla
button-leave-for-solo = Lämna och spela själv
button-confirm = Ja, ”{ $word }”
button-heard = { $number }. { $word }
button-resume = Fortsätt
button-back = Jag är tillbaka
button-again = Spela igen
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Hej! Jag leder { B("Just One") }, ordspelet där alla är i samma lag.

    En av er gissar ett ord med hjälp av de andras ledtrådar, men likadana ledtrådar stryks. Ni kan vara 3 till 7, och robotar hoppar gärna in. Tryck nedan eller skicka { CMD("newgame") }.
welcome =
    👋 Hej! Jag leder { B("Just One") }, ordspelet där alla är i samma lag. När du spelar i en grupp kan du få de hemliga orden här, eller stanna i gruppen.

    Ensam? Börja direkt med två robotar ({ CMD("solo") }). Har du en bordskod? Skicka den till mig.
rules =
    { B("Så spelar ni") }
    Ni är ett lag. I varje runda gissar en av er ett ord som bara de andra ser.

    1. Den som gissar väljer en siffra, som avgör ordet.
    2. Alla andra ger i hemlighet ett ord som ledtråd. Är ni tre ger ni två var.
    3. Likadana ledtrådar stryks, liksom former av själva ordet. Hjälp till, men undvik det mest självklara!
    4. Den som gissar ser vad som är kvar, och gissar en gång eller passar.

    Rätt svar ger en poäng. Pass kostar kortet, och fel svar kostar ett till. Hur många kort klarar ni?

    Det här är en inofficiell version av brädspelet från Repos Production.
    .sms = En av er gissar ett ord. De andra skickar var sin ledtråd, men likadana stryks. Rätt: 1 poäng. Pass: ett kort bort. Fel: två bort.
    .call = Ni är ett lag. I varje runda gissar en av er ett ord, och de andra säger var sitt ord som ledtråd. Men likadana ledtrådar stryks, liksom former av själva ordet. Rätt svar ger en poäng. Pass kostar kortet, och fel svar kostar ett till.
help =
    { B("Spela") }
    { CMD("newgame") } öppnar ett bord, { CMD("join") } ger dig en plats och { CMD("begin") } delar ut korten. { CMD("addbot") } tar med en robot, och { CMD("solo") } börjar direkt med två.
    Ge ledtrådar privat, eller bakom gruppens ”Visa ordet”. { CMD("unknown") } ber om ett annat ord.
    { CMD("guess") } eller { CMD("pass") } när det är din tur. { CMD("accept") } räknar nästan rätt som rätt.
    När ni kollar ledtrådarna tar { CMD("drop") } 2 bort nummer 2, { CMD("keep") } 2 tar tillbaka den och { CMD("ok") } godkänner.

    { B("Bordet") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Bo, { CMD("unkick") } Bo, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Rut, { CMD("settings") }, { CMD("deck") } för egna ord, { CMD("voice") } för uppläsning, { CMD("link") } för din plats i en webbläsare

    { B("Ta reda på mer") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } förklarar spelet, { CMD("status") } upprepar frågan, { CMD("settings") } ändrar längd och språk. Även: { CMD("name") } Rut, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Bo, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. När jag väntar på ett ord, skriv / före kommandot.
    .call = Tryck stjärna för att höra igen, 9 för att höra läget och 8 för att lämna bordet.
privacy =
    Jag sparar ditt namn, ditt Telegram-id eller telefonnummer, dina inställningar, din egen kortlek och din statistik i { $days } dagar efter att du senast spelade. Ledtrådar sparas tills bordet stänger. En inspelning raderas så fort jag har hört den, och jag sparar inget av gruppens prat.

    { SLASH("forgetme") } raderar genast allt jag har om dig.
    .sms = Namn, nummer och statistik sparas i { $days } dagar efter ditt senaste spel, ledtrådar tills bordet stänger. Inget ljud. { SLASH("forgetme") } raderar allt.
forgotten = Klart. Namn, plats, inställningar och statistik är raderade.
opt-out = Vill du inte ha fler sms? Svara STOP.
opted-out = Du får inga fler sms från Just One. Skicka START för att ångra.
sms-limit = { $whose ->
        [own] Du har nått dagens gräns för sms från Just One, så bordet spelar vidare. Skriv efter midnatt UTC för att komma tillbaka.
       *[shared] Just One har nått dagens gräns för sms, så bordet är pausat. Skicka { SLASH("resume") } efter midnatt UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] ett kort
       *[other] { $cards } kort
    }, ett lag
    .sms = Just One
    .call = Spelet har inte börjat.
lobby-players = Spelare ({ $count } av { $most }): { $names }
    .call = Vid bordet: { $names }
lobby-next = { $missing ->
        [0] Tryck på Börja när alla är här.
        [one] Det behövs en spelare till. { $where ->
                [group] Tryck på Hoppa in, eller lägg till en robot.
               *[private] Fråga en vän, eller lägg till en robot.
            }
       *[other] Det behövs { $missing } spelare till. { $where ->
                [group] Tryck på Hoppa in, eller lägg till en robot.
               *[private] Fråga dina vänner, eller lägg till en robot.
            }
    }
    .sms = { $missing ->
        [0] Alla här? Skicka { CMD("begin") }.
       *[other] { $missing } till behövs. { CMD("addbot") } ger en robot.
    } Kortare spel: { CMD("settings") } 5 kort.
    .aloud = { $missing ->
        [0] Säg { CMD("begin") } när alla är här.
       *[other] Vi behöver { $missing } till. Säg { CMD("addbot") } för att ta med en.
    } För att ändra längden, säg { CMD("settings") } 5 kort.
    .call = { $missing ->
        [0] Tryck 9 för att börja.
       *[other] Vi behöver { $missing } till. Tryck 0 för att lägga till en robot.
    }
lobby-unopened = { $names }: tryck på ”Öppna privat chatt” och sedan Start, så att jag kan skicka hemliga ord.
lobby-line = Väntar på plats: { $names }
lobby-begun = { $names } har börjat. Den som är sen kan skicka { CMD("join") }.
join-by-code = Vänner på annat håll kan skicka JOIN { $code } till mig privat.
    .sms = { "" }
    .call = { "" }
join-by-phone = Inget Telegram? Sms:a JOIN { $code } och ditt namn till { $number }, eller ring dit och knappa in { $digits }.
    .sms = Vänner sms:ar JOIN { $code } och sitt namn.
    .call = Vänner ringer det här numret och knappar in: { $spelled }. Tryck 1 för reglerna, 2 för att ändra längden eller 3 för språket.
away-players = Borta: { $names }
table-opened = Bordet är öppet. Vänner skickar JOIN { $code } och sitt namn, eller ringer och knappar in { $digits }. Ensam? Skicka { CMD("solo") }
    .sms = Bordet är öppet! Vänner sms:ar JOIN { $code } och namn hit, eller ringer och slår { $digits }. Ensam? { CMD("solo") }. Se { CMD("rules") }, { CMD("settings") }.
    .call = Bordet är öppet. Vänner ringer det här numret och knappar in: { $spelled }. Eller så messar de JOIN och de siffrorna. Tryck stjärna för att höra igen, 1 för reglerna, 2 för att ändra längden eller 3 för språket. Tryck 0 för att lägga till en robot, och 9 för att börja.
save-texts = Färre sms: { CMD("settings") } val auto delar ut ordet utan att någon väljer siffra.
    .sms = { CMD("settings") } VAL AUTO slopar siffervalet och sparar sms.
    .call = { "" }
invitation = { $name }, du har en plats. Ledtrådarna skickar du privat till mig: tryck nedan och sedan på Start.
seated-in-group = Du är med! Du kan spela här: när det finns ett hemligt ord visar en knapp det bara för dig.
only-you = 🤫 Meddelanden som det här ser bara du, och detsamma gäller dina svar på dem.
in-line = { $name }, alla { $most } platser är tagna. Du är nummer { $place } i kön, och jag säger till när du får plats.
    .call = Spelet är fullt. Du är nummer { $place } i kön. Ring igen om en stund.
more-seats = En spelare kan göra plats för upp till { $most } med { CMD("settings") } platser { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Du står inte längre i kö.
back-to-group = Öppna gruppen i din chattlista. Ger du en ledtråd där slutar jag skriva till dig här.
link-in-private = En länk är bara för dig. Öppna den privata chatten nedan, tryck på Start och skicka { CMD("link") } där.
ask-name = Vad heter du? Svara med bara namnet.
    .call = Säg ditt förnamn, eller tryck 1 för att spela utan namn.
seated = Du är med, { $name }! { $when ->
        [lobby] Jag skriver här när du behövs.
        [next] Du spelar från nästa runda.
       *[now] Du spelar redan den här rundan.
    }
    .sms = Du är med, { $name }! { $when ->
        [lobby] Skicka { CMD("begin") } när alla är här, eller vänta. { CMD("rules") } förklarar spelet, { CMD("help") } resten.
        [next] Du spelar från nästa runda.
       *[now] Du spelar direkt.
    }
    .call = Du är med, { $name }! { $when ->
        [lobby] Tryck 9 när alla är här, 1 för reglerna, eller vänta bara.
        [next] Du spelar från nästa runda.
       *[now] Du spelar redan den här rundan.
    } Lägg inte på. Stjärna upprepar det jag sa, och med 8 lämnar du bordet.
seated-toast = Du har en plats!
joined = { $name } är med. { $missing ->
        [0] Skicka { CMD("begin") } när alla är här.
       *[other] { $missing } till behövs. { CMD("addbot") } ger en robot.
    }
    .call = { $name } är med. { $missing ->
        [0] Tryck 9 för att börja.
       *[other] Vi behöver { $missing } till.
    }
joined-late = 👋 { $name } är med{ $when ->
        [next] { " " }från nästa runda.
       *[now] { " " }nu.
    }
began = Nu kör vi! { $names } är ett lag.
    .sms = Nu kör vi!
    .call = Nu kör vi! { $names } är ett lag. Stjärna upprepar det jag sa, och med 8 lämnar du bordet.
reopened = { $name } vill spela igen, och du har din plats. Skicka { CMD("begin") }, eller { CMD("leave") } för att stå över.
    .call = { $name } vill spela igen. Tryck 9 för att börja eller 8 för att lämna bordet.

## Comings and goings

left = { $why ->
        [forgotten] En spelare har lämnat bordet.
        [kicked] { $name } togs bort från bordet.
        [opted-out] { $name } stängde av sms och har lämnat bordet.
       *[other] { $name } har lämnat bordet.
    }
you-left = { $why ->
        [kicked] Du togs bort från bordet.
        [over] Du har lämnat bordet. Tack för att du var med!
       *[other] Du har lämnat bordet. Kom tillbaka med JOIN { $code }
    }
    .call = { $why ->
        [kicked] Du togs bort från bordet.
       *[other] Du har lämnat bordet. Tack för att du var med!
    }
new-host = Nu är { $name } värd.
renamed = { $names } heter nu { $name }.
named = Från och med nu heter du { $name }.
how-to-return = Välkommen tillbaka! Ta plats vid bordet igen med JOIN { $code }
ask-solo = Du sitter vid ett bord med andra, så jag har inte startat något. { CMD("addbot") } tar med en robot där. Vill du spela själv, skicka { CMD("leave") } först.
ask-stop = De andra sitter kvar. { $who ->
        [host] Med { CMD("leave") } går bara du, och med { CMD("endgame") } tar spelet slut för alla.
       *[guest] Med { CMD("leave") } går du, och jag slutar skriva om spelet.
    }
way-out = { SLASH("pause") } stoppar klockan, och med { SLASH("leave") } går bara du. Värden kan avsluta spelet för alla med { SLASH("endgame") }
    .call = Tryck 8 för att lämna bordet.
went-away = { $why ->
        [missed] 💤 { $name } verkar vara borta, så vi väntar inte. Det räcker att skriva till mig för att komma tillbaka.
        [blocked] Jag kan inte skriva privat till { $name }, så vi väntar inte. Öppna min chatt och tryck på Start för att komma tillbaka.
        [invalid] Sms når inte { $name }: numret är ogiltigt. Vi väntar inte.
        [not-mobile] Sms når inte { $name }: det är inget mobilnummer. Det går att ringa i stället.
        [country] Sms når inte { $name }: boten får inte skicka till det landet. Vi väntar inte.
        [unreachable] Sms når inte { $name }: telefonen verkar avstängd. Ett sms hit räcker för att komma tillbaka.
        [unregistered] Sms når inte { $name }: botens nummer är inte registrerat hos operatörerna i USA. Vi väntar inte.
        [capped] Sms når inte { $name }: Twilio tillåter inga fler i dag. Vi väntar inte, men det går att ringa.
        [account] Sms når inte { $name }: Twilio nekar botens konto, vilket den som driver den måste ordna. Vi väntar inte.
        [trial] Sms når inte { $name }: boten har bara ett provkonto hos Twilio, som den som driver den måste uppgradera. Vi väntar inte.
        [stalled] Mina meddelanden till { $name } kommer inte fram, så vi spelar vidare tills de gör det.
        [hung-up] Samtalet med { $name } bröts. Platsen finns kvar om hen ringer igen.
        [filtered] Ett sms till { $name } stoppades av operatören. { SLASH("status") } visar vad som hänt.
        [expired] Ett sms till { $name } hann inte fram. { SLASH("status") } visar vad som hänt.
        [limit] Sms når inte { $name }: dagens gräns är nådd.
        [call-limit] Samtalet med { $name } bröts: dagens minuter är slut. Vi väntar inte.
       *[failed] Ett meddelande nådde inte { $name }. Med { SLASH("status") } försöker jag igen.
    }
you-are-away = Du missade två turer och räknas som borta. Skriv vad som helst för att komma tillbaka.
    .call = Du missade två turer och räknas som borta. Tryck 9 för att komma tillbaka.
you-were-cut-off = Jag nådde dig inte på ett tag, så bordet spelade vidare.
waiting-out = ⏳ Jag når inte { $name }, för tjänsten ligger nere. Klockan står still så länge.
from-abroad = Någon skickade bordets kod från ett land som jag inte får sms:a, så jag kunde inte svara. Det går att vara med via Telegram eller ett annat nummer.
unkicked = { $name } får vara med igen.
muted = 🔇 { $why ->
        [flood] Telegram bromsar mina meddelanden till gruppen, så jag skriver till dig här ett tag.
       *[rights] Jag får inte skriva i gruppen, så jag skriver till dig här. En admin kan tillåta det under gruppens behörigheter.
    }
unmuted = Jag kan skriva i gruppen igen, så spelet och svaren visas där.
welcome-back = Välkommen tillbaka!{ $when ->
        [next] { " " }Du spelar från nästa runda.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] En admin pausade spelet. Vem som helst kan skicka { CMD("resume") }.
        [asked] { $name } pausade spelet. Vem som helst kan skicka { CMD("resume") }.
        [cut-off] Spelet är pausat, för mina meddelanden når inte gruppen. När de gör det kan vem som helst skicka { CMD("resume") }.
        [sms-limit] Spelet är pausat: dagens gräns för sms är nådd. Skicka { CMD("resume") } efter midnatt UTC.
       *[too-few] Spelet är pausat tills ni är tre. JOIN { $code } ger en plats, och { CMD("addbot") } tar med en robot.
    }
    .call = { $why ->
        [admin] Spelet är pausat. Tryck 9 för att fortsätta.
        [asked] { $name } pausade spelet. Tryck 9 för att fortsätta.
        [cut-off] Spelet är pausat, för mina meddelanden når inte gruppen. Tryck 9 för att fortsätta.
        [sms-limit] Spelet är pausat: dagens gräns för sms är nådd.
       *[too-few] Spelet är pausat tills ni är tre. Tryck 0 för att lägga till en robot.
    }
paused-for-away = ⏸ Spelet är pausat tills ni är tre. Borta: { $names }. Skriv till mig för att komma tillbaka.
    .call = Spelet är pausat tills ni är tre. Borta: { $names }. Tryck 0 för att lägga till en robot.
resumed = ▶️ Spelet fortsätter.
closed = { $why ->
        [idle] Ingen har spelat på ett tag, så jag stängde bordet.
        [empty] Alla har gått, så bordet är stängt.
        [removed] Jag togs bort ur gruppen, så bordet är stängt.
        [broken] Förlåt, något gick fel hos mig och jag fick stänga bordet.
        [operator] Den som driver boten har stängt bordet.
       *[stopped] Spelet avslutades.
    } { CMD("newgame") } öppnar ett nytt bord.
    .call = Bordet är stängt.
replaced = Gruppen har öppnat ett nytt bord. Be om koden för att spela vidare.

## A round

board = Runda { $round } · { B($name) } gissar
    .sms = Runda { $round }: { $name } gissar.
board-picking = Väntar på att { $name } ska välja en siffra.
board-cluing = ✍️ Väntar på ledtrådar från { $names }.
    .sms = Väntar på { $names }.
board-how = Tryck nedan för att se ordet, som visas { B("bara för dig") }. Du har { $time }.
board-review = 🔎 Ledtrådarna är inne. Ni som gav dem kan kolla dem nedan.
board-closed = Det går inte att ge fler ledtrådar.
board-your-clues = 💡 { $name }, dina ledtrådar:
board-ask-guess = { B("Svara på det här meddelandet") } med din enda gissning inom { $time }. Fel svar kostar ett extra kort, så passa om du kör fast.
    .aloud = Vad gissar du på?
board-reminder = ⏳ { $names }: { $time } kvar!
go-private = { $task ->
        [review] Kolla ledtrådarna i din privata chatt med mig.
       *[clue] Skicka { $count ->
                [one] ett ord som ledtråd
               *[other] två ord som ledtrådar
            } privat till mig, inte här.
    }
missed-word = Det räknar jag inte, för du hade inte sett det här ordet än.
board-comparing = Ledtrådarna jämförs.
board-guessing = { $name } gissar med de här ledtrådarna:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] En ledtråd ströks.
       *[other] { $count } ledtrådar ströks.
    }
    .sms = ({ $count } ströks)
guesses-next = Nu gissar { $name }.
you-guess = 🎯 Du gissar den här rundan. De andra skriver sina ledtrådar.
    .sms = Nu gissar du.

ask-pick = 🎯 Din tur att gissa! Välj en siffra, så får de andra ordet bakom den.
    .sms = { $free ->
        [all] Du gissar! Välj ord: svara 1-5.
       *[some] Välj igen: svara { $numbers }.
    }
    .call = Din tur att gissa. Välj först en siffra: tryck eller säg { $numbers }.
picked = { $by ->
        [clock] Tiden tog slut, så jag valde { $number } åt dig.
       *[player] Då blir det nummer { $number }.
    } De andra skriver sina ledtrådar.
the-word = Ordet är { B($word) }
    .sms = Ordet är { $word }.
ask-clue = { $count ->
        [one] Svara med ett ord som hjälper { $name } att gissa det.
       *[other] Svara med två ledtrådar på ett ord vardera som hjälper { $name } att gissa det.
    } Likadana stryks, så undvik det mest självklara. Du har { $time }.
    .sms = { $lesson ->
        [first] Skicka { $count ->
                [one] ett ord som ledtråd
               *[other] två ord som ledtrådar
            } till { $name } inom { $time }. Likadana stryks! Är ditt ord stop, skriv { CMD("clue") } stop. För svårt? { SLASH("unknown") }
       *[later] Ge { $name } { $count ->
                [one] en ledtråd
               *[other] två ledtrådar
            }.
    }
    .call = Säg { $count ->
        [one] ett ord
       *[other] två ledtrådar på ett ord vardera
    } som hjälper { $name } att gissa det.{ $lesson ->
        [first] { " " }Likadana ledtrådar stryks, så undvik det mest självklara. Tryck 0 om du inte kan ordet.
       *[later] { "" }
    }
own-clues = Du har skickat: { $clues }
reminder = ⏳ { $time } kvar! Ordet är { B($word) }. Skicka { $owed ->
        [one] en ledtråd.
       *[other] två ledtrådar.
    }
    .call = { $time } kvar.
still-waiting = ⏳ Bordet väntar fortfarande på dig.
clue-taken = ✅ { $count ->
        [one] Din ledtråd: { B($clues) }
       *[other] Dina ledtrådar: { B($clues) }
    }
    { $state ->
        [owed] Skicka en till.
        [open] Vill du ändra, skicka ett annat ord innan de andra är klara.
       *[closed] Nu är alla ledtrådar inne.
    }
    .sms = { $count ->
        [one] Din ledtråd: { $clues }.
       *[other] Dina ledtrådar: { $clues }.
    } { $state ->
        [owed] Skicka en till.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Uppfattat. Säg en ledtråd till.
        [open] Uppfattat: { $clues }. Vi väntar på de andra.
       *[closed] Uppfattat: { $clues }.
    }
clue-or-command = Menade du kommandot, skicka { SLASH($command) }
clue-warning = ⚠️ Din ledtråd ”{ $clue }” kommer att strykas: { $why }. Skicka en annan medan du hinner.
    .call = Din ledtråd, { $clue }, kommer att strykas: { $why }. Tryck stjärna för att ge en annan.
ask-back = { $verb ->
        [clue] Är ”{ $word }” din ledtråd?
       *[guess] Är ”{ $word }” din gissning?
    } Säg i så fall ja. Ge mig annars ditt ord när du är redo.
    .sms = { $verb ->
        [clue] Är ”{ $word }” din ledtråd?
       *[guess] Är ”{ $word }” din gissning?
    } Svara JA, eller skicka ditt ord.
ask-two = En ledtråd är ett enda ord. Menar du de här som två ledtrådar: { $clues }? Säg i så fall ja. Skicka annars nya.
ask-instead = { $verb ->
        [pass] Vill du passa? Det kostar kortet. Säg ja, eller skicka en gissning.
       *[unknown] Vill du ha ett annat ord? Då försvinner allas ledtrådar. Säg ja, eller skicka en ledtråd.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Skicka ett ord som ledtråd när du är redo.
               *[other] Skicka två ledtrådar på ett ord vardera när du är redo.
            } { SLASH("unknown") } byter ord.
        [guessing] Skicka ett ord som gissning när du är redo, eller { CMD("pass") }.
        [review] Skicka { CMD("ok") } om allt stämmer, eller ett nummer för att stryka eller behålla den ledtråden.
       *[last-call] Skicka { CMD("accept") } för att räkna svaret som rätt, eller { CMD("ok") } för att avsluta.
    } { SLASH("rules") } förklarar spelet.
    .call = { $phase ->
        [cluing] När du är redo, säg { $owed ->
                [one] ett ord som ledtråd,
               *[other] två ledtrådar på ett ord vardera,
            } eller tryck 0 för ett annat ord. Stjärna upprepar frågan.
        [guessing] Säg ett ord som gissning när du är redo, eller tryck 0 för att passa.
        [review] Tryck 0 om allt stämmer, eller ett nummer för att stryka eller behålla den ledtråden.
       *[last-call] Tryck 7 för att räkna svaret som rätt, eller 0 för att avsluta.
    }
    .aloud = { $phase ->
        [cluing] När du är redo, säg { $owed ->
                [one] ett ord som ledtråd.
               *[other] två ledtrådar på ett ord vardera.
            } Vill du höra ordet igen, säg { SLASH("status") }.
        [guessing] Säg ett ord som gissning när du är redo, eller säg pass.
        [review] Säg OK om allt stämmer, eller ett nummer för att stryka eller behålla den ledtråden.
       *[last-call] Säg godta för att räkna svaret som rätt, eller OK för att avsluta.
    }
taken-back = Jag har tagit tillbaka ”{ $clues }”. Ge mig ditt ord igen.
never-mind = Okej, det räknas inte. Ge mig ditt ord när du är redo.
word-refused = { $name } kan inte ordet, så { $card ->
        [fresh] vi tar ett nytt kort.
        [dealt] jag har delat ut ett annat.
       *[same] det blir en annan siffra.
    } Ledtrådarna till det försvinner.

review-lead = 🔎 Kolla ledtrådarna till { B($word) } innan { $name } ser dem.
    .sms = Ledtrådar till { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (står kvar, men { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }STRUKEN ({ $why })
    }
    .call = Nummer { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , står kvar, men { $why }
       *[out] , är borta: { $why }
    }
ask-review = Tryck på en ledtråd för att ändra mitt beslut, eller på OK om allt stämmer. Om { $time } går vi vidare.
    .sms = Svara { CMD("ok") }, eller ett nummer för att stryka eller behålla den ledtråden.
    .call = Tryck ett nummer för att stryka eller behålla den ledtråden, eller 0 om allt stämmer.
    .aloud = Säg OK om allt stämmer, eller ett nummer för att stryka eller behålla den ledtråden.
review-approved = 👍 Tack.
review-disputed = ↳ { $name } vill { $state ->
        [out] behålla
       *[other] stryka
    } den och behöver en röst till.
cancelled-by = struken av { $name }
restored-by = räddad av { $name }

why-duplicate = { $reason ->
        [identical] samma som en annan ledtråd
        [spelling] en annan ledtråd med annan stavning
        [inflection] en form av en annan ledtråd
        [gender] en manlig eller kvinnlig form av en annan ledtråd
        [misspelling] nästan samma som en annan ledtråd
       *[family] samma ordfamilj som en annan ledtråd
    }
    .sms = { $reason ->
        [identical] dubblett
        [family] besläktad
       *[other] dubblett
    }
why-invalid = { $reason ->
        [identical] det är själva ordet
        [spelling] det är ordet med annan stavning
        [inflection] det är en form av ordet
        [gender] det är en manlig eller kvinnlig form av ordet
        [misspelling] det är ordet, felstavat
        [homophone] det låter precis som ordet
        [translation] det är ordet på ett annat språk
       *[family] det är släkt med ordet
    }
    .sms = { $reason ->
        [identical] själva ordet
        [homophone] låter lika
        [translation] översatt
        [family] samma ordfamilj
       *[other] form av ordet
    }
why-other = { $reason ->
        [compound] den kan ligga för nära ordet
        [unknown] jag kan inte det ordet
        [dropped] struken av bordet
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] för nära?
        [unknown] riktigt ord?
        [dropped] av bordet
       *[stands] { "" }
    }

ask-guess-lead = 💡 Dina ledtrådar:
ask-guess = Vilket är ordet? Du får gissa en gång, inom { $time }. Fel svar kostar ett extra kort, så passa om du kör fast.
    .sms = { $lesson ->
        [first] Gissa en gång inom { $time }, eller svara { CMD("pass") }: fel kostar ett extra kort. Är ditt ord stop, skriv { CMD("guess") } stop.
       *[later] Gissa inom { $time }, eller svara { CMD("pass") }.
    }
    .call = Säg din gissning, eller tryck 0 för att passa.{ $lesson ->
        [first] { " " }Du får gissa en gång, och fel svar kostar ett extra kort.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } gissade rätt: { B($word) }!
        [wrong] 😬 { $name } gissade ”{ $guess }”. Ordet var { B($word) }.
        [passed] 🙈 { $name } passade. Ordet var { B($word) }.
        [late] ⌛ Tiden tog slut för { $name }, så det blir pass. Ordet var { B($word) }.
        [no-clues] 🦗 Det kom inga ledtrådar till { $name }. Ordet var { B($word) }.
       *[cancelled] 💥 Alla ledtrådar ströks, så { $name } hade inget att gå på. Ordet var { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } gissade rätt: { $word }!
        [wrong] { $name } sa { $guess }. Det var { $word }.
        [passed] { $name } passade. Det var { $word }.
        [late] { $name } hann inte. Det var { $word }.
        [no-clues] Inga ledtrådar. Det var { $word }.
       *[cancelled] Alla ledtrådar ströks. Det var { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Korten är slut, så fel svar kostar ett som ni hade vunnit.
       *[pile] Fel svar kostar nästa kort också.
    }
    .sms = { $penalty ->
        [won] Fel på sista kortet: -1 poäng.
       *[pile] Fel: -2 kort.
    }
reveal-accept = Nära nog? { $who ->
        [you] Du kan { CMD("accept") } det.
       *[anyone] Den som gav en ledtråd kan { CMD("accept") } det.
    }
    .sms = Nära? { SLASH("accept") }
    .call = Om det var nära nog, tryck 7 för att godta det.
ask-accept = Det var sista gissningen. Är ”{ $guess }” nära nog? { CMD("accept") } räknar det som rätt, och { CMD("ok") } avslutar spelet. Om { $time } är det avgjort.
    .sms = Är { $guess } nära nog? Skicka { CMD("accept") }, eller { CMD("ok") } för att sluta.
    .call = Är { $guess } nära nog? Tryck 7 för att godta det, eller 0 för att avsluta.
score = Poäng: { $score } · { $left ->
        [0] inga kort kvar
        [one] 1 kort kvar
       *[other] { $left } kort kvar
    }
    .sms = { $score } poäng, { $left } kort kvar.
score-alone = Poäng: { $score }
accepted = 🤝 { $name } godtar ”{ $guess }”, så det räknas som rätt.
accept-proposed = { $name } vill godta ”{ $guess }”. En till som gav en ledtråd måste { CMD("accept") } det.
    .call = { $name } vill godta { $guess }. Tryck 7 om du håller med.
computers-stumped = 🤖 { $lacks ->
        [language] Robotarna kan inte spela på det här språket, så de ger inga ledtrådar och passar.
       *[word] Robotarna kan inte alla de här orden, och ger inga ledtrådar till dem de inte kan.
    }
abandoned = Rundan utgår, och inget kort går förlorat. Ordet var { B($word) }.

## The end

game-over = 🏁 { B("Spelet är slut!") } { $score }
final-score = Poäng: { $score } av { $cards }
ended-early = Avslutat i förtid, med { $count ->
        [one] ett kort
       *[other] { $count } kort
    } kvar.
rating = { $band ->
        [1] Perfekt! Är ni säkra på att ni inte är samma person?
        [2] Otroligt! Ett kort från att bli legender.
        [3] Lysande! Det här laget förtjänar tårta.
        [4] Mycket bra! Ni vet hur de andra tänker.
        [5] Precis på snittet. Kan ni slå det?
        [6] En bra början. Ni är på väg mot samma våglängd.
       *[7] Tufft. Nu kan det bara bli bättre!
    }
    .sms = { $band ->
        [1] Perfekt!
        [2] Otroligt!
        [3] Lysande!
        [4] Mycket bra!
        [5] På snittet.
        [6] Hyfsat.
       *[7] Tufft.
    }
recap-words = { $outcome ->
        [right] ✅ Rätt
        [wrong] ❌ Fel
        [passed] 🙈 Pass
       *[cancelled] 💥 Inga ledtrådar kvar
    }: { $words }
    .sms = { "" }
recap-fallen = Strukna ledtrådar: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Förlorat på fel svar: { $count ->
        [one] ett kort till
       *[other] { $count } kort till
    }
    .sms = { "" }
recap-penalty-card = Förlorat kort
recap-penalty-note = För fel svar på { $word }
recap-forfeit = { $name } klarade det, men sista felet kostade kortet
play-again = { "" }
    .sms = En gång till? Skicka { CMD("again") }
    .call = Tryck 9 för att spela igen, eller lägg på.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } klarade det
        [wrong] { $name } gissade ”{ $guess }”
        [passed] { $name } passade
       *[cancelled] Inga ledtrådar kvar till { $name }
    }
recap-footer = Ett ord var, ett lag

## Statistics

stats-none = Inga färdiga spel än. Spela ett, så håller jag räkningen.
stats-heading = 📊 { $whose ->
        [group] { B("Gruppens spel") }
       *[person] { B("Dina spel") }
    }
stats-games = { $count ->
        [one] 1 spel
       *[other] { $count } spel
    }{ $company ->
        [computers] { " " }med robotar
       *[people] { "" }
    }
stats-scores = Bäst: { $best } · Senast: { $recent }
stats-streak = Rätt i rad: { $streak } (rekord { $longest })
stats-own = Du klarade { $right } av { $guesses } ord, och { $survived } av dina { $clues } ledtrådar kom fram.
title-alike = 👯 Två själar, en tanke: { $names } skrev samma ledtråd { $times ->
        [one] en gång
       *[other] { $times } gånger
    }.
title-original = 🦄 Mest originell: { $name }, som fick igenom { $kept } av { $of } ledtrådar.
title-mind-reader = 🔮 Tankeläsare: { $name }, som klarade { $right } av { $of } ord.

## Settings and decks

settings =
    ⚙️ { B("Inställningar") }
    Tempo: { $pace }
    Längd: { $length }
    Koll av ledtrådar: { $review }
    Språk: { $language }
    Kortlek: { $deck }
    Ordens språk: { $tongue }
    Varje runda: { $pick }
    Husregler: { $seats }, { $strict } (vid ett strängt bord styr bara värden)
    Robotarnas ledtrådar: { $level } (listiga är svårast)

    Tryck för att ändra, eller skriv: { CMD("settings") } tempo lugnt. Ett + blandar in en kortlek. För egna ord, se { CMD("deck") }.
    .sms = Nu: { $length }, { $language }, tempo { $pace }, val { $pick }. Ändra med { CMD("settings") } och t.ex. 5 kort, english, snabbt, val auto eller koll av.
    .call = { $length }. Språk: { $language }.
    .aloud = { $length }. Språk: { $language }. Tempo: { $pace }.
setting-pace = { $choice ->
        [quick] Snabbt
        [slow] Lugnt
        [post] Per brev
       *[normal] Normalt
    }
setting-length = { $choice ->
        [one] 1 kort
       *[other] { $choice } kort
    }
setting-review = { $choice ->
        [always] Kolla alltid
        [off] Kolla aldrig
       *[auto] Vid tvivel
    }
setting-pick = { $choice ->
        [auto] Dra automatiskt
       *[number] Välj en siffra
    }
    .sms = { $choice ->
        [auto] auto
       *[number] siffra
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } platser
setting-strict = { $choice ->
        [on] Strängt bord
       *[off] Snällt bord
    }
setting-level = { $choice ->
        [easy] 🤖 Lätta
        [sly] 🤖 Listiga
       *[normal] 🤖 Normala
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, små barn
        [famous] { $title }, kända namn
        [hard] { $title }, svår
        [own] Egna ord
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } ändrade { $setting ->
        [pace] tempot
        [length] längden
        [review] kollen
        [language] språket
        [deck] kortleken
        [words] ordens språk
        [level] robotarnas ledtrådar
       *[other] en husregel
    }: { $label }
deck-language = Orden ser ut att vara på ett annat språk: { $title }. Ska jag döma på det språket, skicka { CMD("settings") } ord { $tag }
deck-needed = Jag har inga egna ord på det språket, så skicka mig dina: se { CMD("deck") }.
deck-how = För att spela med egna ord { $who ->
        [host] skickar värden, { $name },
       *[you] skickar du
    } mig en lista med minst { $fewest } ord: som ett privat meddelande, eller som text-, CSV-, Excel-, JSON- eller YAML-fil.{ $who ->
        [nobody] { " " }För en grupp, öppna bordet först.
       *[other] { "" }
    }
deck-taken = 📚 Tack! En kortlek med { $count } ord, { $where ->
        [private] till borden du öppnar i den här chatten. För en grupp, öppna bordet och skicka listan igen.
       *[table] som gäller från nästa ord. { CMD("settings") } byter tillbaka.
    } Den börjar: { $words }
deck-skipped = Jag hoppade över { $count }: { $examples }
deck-skipped-entry = ”{ $entry }” ({ $why ->
        [several-words] mer än ett ord
        [too-long] för långt
        [repeat] dubblett
        [reserved] reserverat av sms-operatörer
       *[not-a-word] inget ord
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Uppläsning är på. Du kan också svara med röstmeddelanden privat och säga kommandon som { CMD("solo") }. När jag väntar på ett ord, säg ”kommando” först. { CMD("voice") } stänger av.
        [silent] 🔊 Uppläsning är på, men boten har ingen röst just nu, så du får bara text så länge.
       *[off] 🔇 Uppläsning är av.
    }
voice-refused = 🔇 Chatten tar inte emot röstmeddelanden från mig, så uppläsning är av. Tillåt dem och skicka { CMD("voice") }.
heard = 🎙 Jag hörde ”{ $word }”.
say-a-command = Säg { CMD("solo") } för att spela med robotar, { CMD("newgame") } för att öppna ett bord, { CMD("begin") } för att börja, eller { CMD("help") }.
heard-clue = 🎙 Jag hörde och antecknade: { B($word) }. { $owed ->
        [0] Hörde jag fel, välj nedan eller skicka igen.
       *[other] Hörde jag fel, välj nedan. Skicka sedan en ledtråd till.
    }
    .sms = Jag hörde och antecknade: { $word }. { $owed ->
        [0] Rätta med ett nummer eller ordet:
       *[other] Skicka en till, eller rätta med ett nummer:
    }
    .aloud = Jag hörde och antecknade: { $word }. Säg nej om jag hörde fel.{ $owed ->
        [0] { "" }
       *[other] { " " }Säg annars en ledtråd till.
    }
heard-guess = 🎙 Jag hörde { B($word) }. Du får bara gissa en gång, så bekräfta nedan eller skicka igen.
    .sms = Jag hörde { $word }. Bekräfta gissningen med dess nummer, eller skriv ordet:
    .aloud = Jag hörde { $word }. Säg ja om det är din gissning, eller säg det igen.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = sv-SE
call-voice = Polly.Astrid
call-recogniser = sv-SE
call-welcome = Välkommen till Just One.
call-welcome-back = Välkommen tillbaka, { $name }.
call-ask-code = För att vara med vid ett bord, knappa in koden på { $digits } siffror. Tryck 9 för att öppna ett nytt, eller 0 för att spela själv med robotar.
call-this-language = För svenska, tryck { $key }.
call-other-languages = För andra språk, tryck 7.
call-confirm = { $verb ->
        [leave] Vill du lämna bordet?
        [pass] Du vill passa.
        [unknown] Du kan inte ordet.
       *[other] Jag hörde: { $word }.
    } Tryck 1 eller säg ja för att bekräfta. Tryck 2 eller säg nej för att gå tillbaka.
call-waiting = { $verb ->
        [begin] Jag är kvar. Tryck 9 för att börja, eller stjärna för att höra vilka som är här.
        [again] Tryck 9 för att spela igen, eller lägg på.
        [resume] Spelet är pausat. Tryck 9 för att fortsätta.
       *[status] Jag är kvar och väntar på de andra. Tryck 9 för att höra läget.
    }
call-withheld = Du har dolt nummer. Jag behöver det för att hålla din plats om samtalet bryts, så ring igen och visa numret.
call-limit = Dagens samtalsminuter är slut. Ring gärna igen i morgon.
call-keys-only = Jag kan inte höra tal i det här samtalet. Knapparna fungerar, och dina ord kan du skicka med sms till det här numret.
call-goodbye = Hej då!

## Refusals. Each says why, and what would work.

refused-no-table = Du sitter inte vid något bord. Skicka { CMD("solo") } för att spela med robotar, { CMD("newgame") } för att öppna ett bord, eller koden till en väns bord.
    .sms = Det här är ordspelet Just One. Skicka JOIN, bordets kod och ditt namn, eller { CMD("newgame") } och ditt namn för eget bord. Eller ange ett språk.
refused-no-table-here = Här finns inget spel än. { CMD("newgame") } öppnar ett.
refused-table-damaged = Tyvärr gick ditt bord inte att läsa in, så spelet är slut. { CMD("newgame") } öppnar ett nytt.
refused-table-closed = Bordet har stängt. { CMD("newgame") } öppnar ett nytt.
refused-lobby-open = Här finns redan ett öppet bord. Tryck på Hoppa in för att ta plats.
    .sms = Bordet är öppet. Skicka { CMD("begin") }.
refused-game-on = Ett spel pågår. Skicka { CMD("join") }, så spelar du från nästa runda.
    .sms = Spelet pågår fortfarande.
refused-private-bot = Boten är privat: bara värdar som ägaren valt kan öppna ett bord. Du kan ändå vara med vid deras.
refused-too-many-tables = Du har öppnat { $most } bord i dag, och fler går inte. Du kan ändå vara med vid andras.
refused-banned = Den som driver boten har stängt av dig.
refused-anonymous = Du skriver anonymt, så jag vet inte vem du är. Skriv som dig själv för att spela.
refused-which-code = Vilket bord? Skicka JOIN och koden som värden ser.
    .sms = Vilket bord? Skicka JOIN, koden från värden och ditt namn.
    .call = Du behöver knappa in koden.
refused-wrong-code = Inget öppet bord har den koden. Kolla med värden och försök igen.
refused-too-many-codes = Det blev för många felaktiga koder. Försök igen om en timme.
refused-already-seated = Du har redan en plats vid bordet.
refused-seated-elsewhere = Du sitter redan vid ett bord. Skicka { SLASH("leave") } till mig först.
refused-table-full = Tyvärr, alla { $most } platser är tagna.
refused-not-seated = Det kan bara de som sitter vid bordet. { CMD("join") } ger dig en plats.
refused-host-only = Det kan bara värden, { $name }, eller en gruppadmin.
refused-which-player = Vem? Skicka { SLASH("kick") } och ett av namnen: { $names }.
refused-which-kicked = Vem? Skicka { SLASH("unkick") } och ett av namnen: { $names }.
refused-nobody-kicked = Ingen har tagits bort från bordet.
refused-kicked = Du togs bort från det bordet. Värden, { $name }, kan släppa in dig igen med { CMD("unkick") }.
refused-still-away = Du räknas som borta. Skicka { SLASH("status") } för att komma tillbaka.
refused-too-many-joins = Du har kommit och gått många gånger vid det bordet. Försök igen om en timme.
refused-too-many-texts = Det skulle ge sms till hela bordet, och du har redan orsakat många. Be någon annan, eller försök senare.
refused-too-few = Ni måste vara tre, så det behövs { $missing ->
        [one] en
       *[other] { $missing }
    } till. { CMD("addbot") } tar med en robot.
    .call = Ni måste vara tre. Tryck 0 för att lägga till en robot.
refused-not-begun = Spelet har inte börjat. Skicka { CMD("begin") } när alla är här.
    .call = Spelet har inte börjat. Tryck 9 när alla är här.
refused-already-begun = Spelet har redan börjat.
refused-game-over = Det spelet är slut. { CMD("again") } startar ett nytt.
    .call = Det spelet är slut. Tryck 9 för att spela igen.
refused-paused = Spelet är pausat{ $why ->
        [too-few] { " " }tills ni är tre. { CMD("addbot") } tar med en robot.
       *[other] . Skicka { CMD("resume") } för att gå vidare.
    }
    .call = Spelet är pausat. { $why ->
        [too-few] Tryck 0 för att lägga till en robot.
       *[other] Tryck 9 för att fortsätta.
    }
refused-not-paused = Spelet är inte pausat.
refused-button-expired = Den knappen gäller inte längre. { CMD("status") } visar läget.
refused-next-round = Du är inte med i den här rundan. Du spelar från nästa.
refused-guesser-only = Det kan bara { $name } göra den här rundan.
refused-givers-only = Du gissar den här rundan, så det får de andra göra.
refused-already-picked = Siffran är redan vald.
refused-pick-a-number = Välj en av de här siffrorna: { $numbers }.
refused-clue-too-late = Det kom för sent för att räknas som ledtråd. Jag säger till när jag behöver nästa.
refused-before-prompt = Det kom för sent till förra turen och räknades inte. Svara på min senaste fråga.
refused-clue-in-group = Alla kunde se den ledtråden, så den räknas inte. Ge en annan: tryck på ”Visa ordet” och svara på meddelandet som kommer, eller skriv privat till mig.
refused-clue-was-seen = ”{ $clue }” skrevs där den som gissar kunde se det. Ge en annan ledtråd.
refused-no-peeking = Tjuvkika inte! Du gissar den här rundan.
refused-one-other-word = Vid ett strängt bord får du bara byta ett ord per runda.
refused-admin-only = Gruppen är sträng, så bara en admin eller en värd kan ändra inställningarna.
refused-seats-taken = { $count } platser är redan tagna.
refused-too-many-topics = Gruppen har { $most } öppna bord, och fler går inte. Gå med vid ett, eller avsluta ett.
refused-too-many-openings = Andra spelar i den här gruppen, och du har redan öppnat bord här. Gå med vid ett, eller försök igen om en timme.
refused-no-word = Vilket ord? Skriv det efter kommandot, eller för sig i privat chatt.
refused-too-many-words = { $most ->
        [one] Bara ett ord, tack! Bindestreck går bra, som i T-shirt. Försök igen.
       *[other] För många ord: skicka två ledtrådar på ett ord vardera. Försök igen.
    }
refused-word-too-long = Det är mer än { $most } tecken. Prova ett kortare ord.
refused-same-clue-twice = Dina ledtrådar måste vara olika, och du har ”{ $clue }” två gånger. Skicka en annan.
refused-words-only = Jag behöver ett ord. Skriv det, eller säg det i ett röstmeddelande.
    .sms = Jag behöver ett ord. Skriv det.
refused-no-word-open = Inget ord väntar på ledtrådar just nu.
refused-no-review = Inga ledtrådar kollas just nu.
refused-no-such-clue = Vilken ledtråd? Lägg till numret, från 1 till { $most }.
refused-word-stays-out = Det är själva ordet, så det går inte att behålla.
refused-just-changed = { $name } har precis ändrat den ledtråden. Vill du ändra tillbaka, skicka { CMD($command) } { $number }
refused-no-clues-yet = Inte än! Jag skickar ledtrådarna när de är inne.
refused-already-guessed = Du har redan gissat.
refused-nothing-to-accept = Det finns ingen gissning att godta. Det går bara tills nästa ord avslöjas.
refused-last-call = Spelet är strax slut: sista gissningen kan fortfarande godtas.
refused-late-edit = Ändringen kom för sent.
refused-name-mid-round = Du vet ordet, så du kan byta namn först efter den här rundan.
refused-which-name = Vilket namn? Skicka { CMD("name") } och namnet, utan telefonnummer i.
refused-not-a-code = En bordskod har { $digits } siffror.
refused-givers-accept = Bara den som gav en ledtråd till ordet kan godta gissningen.
refused-setting = Den inställningen känner jag inte till. Prova efter { CMD("settings") }: tempo snabbt, normalt, lugnt eller brev; längd 1 till { $most }; koll auto, alltid eller av; språk { $either }; kortlek { $decks }, eller flera med + emellan; val auto; platser 3 till 12; strängt på; nivå lätt eller listig; ord och ett språk.
    .sms = Okänd inställning. Prova efter { CMD("settings") }: snabbt, lugnt, brev, 1 till { $most } kort, koll av, val auto, platser 10, strängt på eller ett språk.
refused-setting-mid-game = Längd och språk kan bara ändras mellan spelen.
refused-deck-host-only = Bara värden, { $name }, kan byta kortlek.
refused-too-many-decks = Du har skickat { $most } listor i dag, och fler går inte. Försök igen i morgon.
refused-deck = { $why ->
        [too-few] Jag hittade { $count } ord, och en kortlek behöver minst { $fewest }.
        [too-many] För många ord: en kortlek rymmer högst { $most }.
        [too-big] Filen är för stor: högst 1 MB, även uppackad.
        [no-room] Jag har inte plats för fler listor i dag. Prova en kortare, eller vänta till i morgon.
        [not-fetched] Jag kunde inte hämta filen. Skicka den igen.
       *[unreadable] Jag kan inte läsa det som en ordlista. Skicka vanlig text, CSV, XLSX, JSON eller YAML.
    } Den gamla kortleken är kvar.
refused-voice-on-telegram = Uppläsning finns på Telegram. Ring det här numret för att spela med rösten.
refused-no-speech = Jag kan inte lyssna på röstmeddelanden just nu. Skriv i stället.
refused-nothing-to-say = Det kom för sent, eller före din tur, så det räknades inte.
refused-no-word-heard = Jag hörde inget ord. Försök igen, eller skriv det.
refused-heard-too-much = Jag hörde ”{ $word }”, men jag behöver { $most ->
        [one] bara ett ord.
       *[other] ett eller två ord.
    } Försök igen, eller skriv det.
refused-audio = { $why ->
        [too-long] Det är längre än { $seconds } sekunder. Säg bara ordet.
        [too-big] Inspelningen är större än 1 MB. Säg bara ordet.
        [not-fetched] Jag kunde inte lyssna på inspelningen. Skicka den igen, eller skriv ordet.
       *[not-audio] Det där kan jag inte spela upp. Prova ett röstmeddelande, eller skriv ordet.
    }
refused-too-fast = Det blev mer än { $most } meddelanden på en minut, så jag hoppade över det. Vänta en minut och skicka igen.
refused-unheard-of = Det kommandot kan jag inte. { SLASH("help") } visar alla.
