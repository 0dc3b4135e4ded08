### The page in a browser, in Swedish, model-written. docs/languages.md says how a catalogue works.

## Before a seat is taken

page-home =
    .title = Ett ord var, ett lag
    .lead = Hjälp en vän att gissa det hemliga ordet. Men har någon samma ledtråd som du stryks båda.
    .example-match = gul
    .example-clue = apa
    .name = Ditt namn
    .code = Bordskod
    .which-code = Skriv koden som syns på värdens skärm.
    .join = Hoppa in
    .or = eller
    .open = Öppna ett nytt bord
    .solo = Spela med två robotar
    .join-only = Värden öppnar ett bord i en chatt med boten och ger dig koden.
    .watch = Visa ett bord på den här skärmen
    .invited = Spela med { $name }
    .sit = Ta plats
    .knocking = Väntar på att { $name } ska släppa in dig
    .knocking-hint = Värden har fått frågan. Ha sidan öppen.
    .in-line = Bordet är fullt
    .in-line-hint = Du står i kö till en plats. Ha sidan öppen.
    .leave-line = Sluta vänta
    .step-1 = Ni är ett lag. I varje runda gissar en av er, och de andra ser ett hemligt ord.
    .step-2 = De andra skriver var sitt ord som ledtråd, utan att prata ihop sig. Är ni tre blir det två var.
    .step-3 = Likadana ledtrådar stryks, liksom former av själva ordet.
    .step-4 = Den som gissar ser ledtrådarna som är kvar, och gissar en gång eller passar.
    .scoring = Rätt svar ger en poäng. Pass kostar kortet, och fel svar kostar ett till.
    .unofficial = Det här är en inofficiell version av brädspelet från Repos Production.

## The lobby

page-lobby =
    .title = Vilka är med?
    .ready = Börja när alla är här.
    .players = Spelare
    .empty-seat = Ledig plats
    .join-at = Skanna, eller gå till { $name } och skriv
    .qr = QR-kod för att vara med vid bordet
    .invite = Dela länk
    .copied = Länken är kopierad.
    .only-here = Adressen fungerar bara på den här datorn. För vännernas mobiler, starta spelet med: justone run --lan
    .add-computer = Lägg till en robot
    .remove = Ta bort { $name }
    .remove-sure = Platsen blir ledig, och sedan får du frågan innan någon går med från en webbläsare.
    .begin = Börja
page-missing = { $missing ->
        [one] Det behövs en spelare till: en vän eller en robot.
       *[other] Det behövs { $missing } spelare till: vänner eller robotar.
    }
page-by-phone = Eller sms:a JOIN { $code } och ditt namn till { $number }.

## A round

page-round-number = Runda { $round }
page-cards-left = { $left ->
        [0] Inga kort kvar
        [one] 1 kort kvar
       *[other] { $left } kort kvar
    }
page-round =
    .time-left = Tid kvar
    .you-pick = Din tur att gissa
    .you-pick-hint = Välj en siffra. De andra får ordet bakom den.
    .picking = { $name } väljer ett ord
    .picking-hint = Alla andra får se det och skriva en ledtråd.
    .you-guess = Du gissar den här rundan
    .guesser-is = { $name } gissar den här rundan
    .writing = De andra skriver sina ledtrådar. Tjuvkika inte!
    .next-round = Du spelar från nästa runda.
    .the-word = Ordet är
    .write = Ge { $name } ett ord som ledtråd
    .write-two = Ge { $name } två ord som ledtrådar
    .write-hint = Likadana stryks, så undvik det mest självklara.
    .your-clue = Din ledtråd
    .send = Skicka ledtråd
    .send-two = Skicka ledtrådar
    .speak = Säg det i stället. Tryck igen för att sluta.
    .unknown = Jag kan inte ordet
    .unknown-sure = Ordet byts ut, och allas ledtrådar till det försvinner.
    .sent = Skickat!
    .waiting-for = Väntar på { $names }.
    .change = Ändra
    .comparing = Jämför ledtrådarna
    .comparing-hint = Likadana stryks.
    .review = Är det rättvist?
    .review-hint = Kolla ledtrådarna innan { $name } ser dem.
    .cancel = Stryk
    .restore = Behåll
    .fair = Ser bra ut
    .guess = Vilket är ordet?
    .guess-lead = Alla ledtrådar pekar på samma hemliga ord.
    .guessing = { $name } gissar
    .your-guess = Din gissning
    .send-guess = Gissa
    .guess-hint = Du får gissa en gång. Fel svar kostar ett extra kort.
    .pass = Pass
    .pass-sure = Ni förlorar kortet, men inget extra.
    .the-word-was = Ordet var
    .right = { $name } klarade det!
    .wrong = { $name } gissade ”{ $guess }”
    .passed = { $name } passade
    .cancelled = Alla ledtrådar ströks
    .no-clues = Det kom inga ledtrådar till { $name }
    .accept = Räkna ”{ $guess }” som rätt
    .last-call = Det var sista gissningen. Är ”{ $guess }” nära nog?
    .let-stand = Nej, avsluta spelet
    .continue = Vidare
    .paused = Spelet är pausat
    .paused-too-few = Det fortsätter när ni är tre.
    .paused-cut-off = Mina meddelanden når inte gruppen.
    .paused-sms-limit = Dagens gräns för sms är nådd. Den släpper vid midnatt UTC.
    .resume = Fortsätt

## The end

page-end =
    .over = Spelet är slut!
    .again = Spela igen
    .share = Dela bild
    .closed = Bordet har stängt.
    .gone = Bordet har stängt, eller så är din plats borta.
    .home = Startsida
    .return = Hoppa in igen

## The menu

page-menu =
    .menu = Meny
    .close = Stäng
    .sure = Är du säker?
    .back = Tillbaka
    .rules = Så spelar ni
    .players = Spelare och inbjudan
    .settings = Inställningar
    .deck = Egna ord
    .deck-hint = Spela med en egen lista från nästa ord.
    .deck-paste = Klistra in dina ord, ett per rad
    .deck-use = Använd orden
    .deck-file = Eller välj en text-, CSV-, Excel-, JSON- eller YAML-fil
    .deck-reading = Läser din lista…
    .deck-host = Bara värden, { $name }, kan byta ord.
    .aloud = Läs upp
    .pause = Pausa
    .screen = Visa på en tv
    .screen-hint = Öppna adressen på en tv, eller dela den i ett videosamtal. Den visar aldrig något hemligt.
    .screen-here = Öppna här
    .stats = Statistik
    .name = Byt namn
    .save = Spara
    .command = Skriv ett kommando
    .command-hint = Alla kommandon som boten kan. /kommandon visar dem.
    .send = Skicka
    .privacy = Integritet
    .forget = Glöm mig
    .forget-sure = Ditt namn, din plats, dina inställningar och din statistik raderas.
    .leave = Lämna bordet
    .leave-sure = Du lämnar din plats, och de andra spelar vidare.
    .end = Avsluta spelet
    .end-sure = Spelet tar slut och bordet stänger, för alla.

## How things stand

page-state =
    .you = Du
    .host = Värd
    .away = Borta
    .guesser = Gissar
    .thinking = Tänker
    .ready = Klar
    .your-turn = Din tur
    .loading = Letar efter ditt bord…
    .offline = Ingen anslutning. Försöker igen…
    .unreachable = Spelet svarade inte. Kolla anslutningen och försök igen.
    .too-big = Filen är för stor: högst 1 MB.
    .no-microphone = Webbläsaren tillät inte mikrofonen. Skriv ordet i stället.
    .no-voice = Enheten har ingen röst för bordets språk, så inget läses upp.
    .knock = { $name } vill vara med.
    .admit = Släpp in
    .decline = Neka
    .you-are-away = Du räknas som borta, så bordet väntar inte på dig.
    .back = Jag är tillbaka

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Ingen spelade på ett tag, så bordet har stängt.
        [broken] Förlåt, något gick fel hos oss och bordet fick stänga.
        [stopped] Spelet avslutades.
       *[other] Bordet har stängt.
    }
    .you-left = { $why ->
        [kicked] Du togs bort från bordet.
       *[other] Du har lämnat bordet. Tack för att du var med!
    }
    .went-away = { $name } är borta, så vi väntar inte.
    .voice-set = { $state ->
        [off] Uppläsning är av.
       *[other] Uppläsning är på.
    }
    .privacy = Ditt namn, dina inställningar, dina egna ord och din statistik sparas i { $days } dagar efter att du senast spelade. Ledtrådar sparas tills bordet stänger, och en inspelning bara tills den är avlyssnad. Den här webbläsaren har nyckeln till din plats.
    .refused-button-expired = Spelet hade gått vidare, så det räknades inte.
    .refused-which-name = Skriv ett namn utan telefonnummer i.
    .refused-too-many-words = { $most ->
        [one] Bara ett ord, tack! Bindestreck går bra, som i T-shirt.
       *[other] Bara ett ord per ledtråd, tack! Bindestreck går bra, som i T-shirt.
    }

## Said in chats too

join-by-link = I en webbläsare: { $url }
    .call = { "" }
link = Din plats i en webbläsare: { $url }
    Länken är bara till dig. Den fungerar en gång, inom { $minutes } minuter.
    .sms = Din plats, utan sms medan den är öppen: { $url }
knock = 🚪 { $name } vill vara med från en webbläsare.
    .sms = { $name } vill vara med via webben. Skicka { SLASH("admit") } eller { SLASH("decline") }
    .call = { $name } vill vara med från en webbläsare. Går det bra, messa { CMD("admit") } till det här numret.
button-admit = Släpp in
button-decline = Neka
admitted = { $name } får vara med.
declined = { $name } fick nej.
you-were-declined = Värden släppte inte in dig.
refused-nobody-knocks = Ingen ber om att få vara med.
refused-which-knock = Vem? Lägg till ett av namnen: { $names }.
refused-too-many-knocks = Många har bett om plats vid det bordet. Försök igen om en timme.
refused-too-many-from-here = För många bord eller platser har tagits från det här nätverket. Försök senare.
refused-too-many-files = Det har kommit för många filer just nu. Försök igen om en minut.
refused-join-only = Här öppnas bord i en chatt med boten. Be värden om en kod.
refused-no-pages = Boten har ingen adress för webbläsare.
refused-already-linked = Den här sidan är redan din plats.
refused-repeat = Det har skickats förut, och räknades inte.
refused-link-used = Länken är använd eller för gammal. Skicka { SLASH("link") } till boten för att få en ny.
