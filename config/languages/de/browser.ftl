### The page in a browser, in German, model-written. docs/languages.md says how a catalogue works.

## Before a seat is taken

page-home =
    .title = Je ein Wort, ein Team
    .lead = Hilf mit, das geheime Wort zu erraten. Aber hat noch jemand deinen Hinweis, fliegen beide raus.
    .example-match = gelb
    .example-clue = Affe
    .name = Dein Name
    .code = Tischcode
    .which-code = Gib den Code ein, den die Spielleitung auf dem Bildschirm hat.
    .join = Mitspielen
    .or = oder
    .open = Neuen Tisch öffnen
    .solo = Mit zwei Bots spielen
    .join-only = Die Spielleitung öffnet einen Tisch im Chat mit dem Bot und gibt dir den Code.
    .watch = Einen Tisch hier anzeigen
    .invited = Spiel eine Runde mit { $name }
    .sit = Platz nehmen
    .knocking = Warte, bis { $name } dich reinlässt
    .knocking-hint = Die Spielleitung ist gefragt. Lass diese Seite offen.
    .in-line = Der Tisch ist voll
    .in-line-hint = Du stehst auf der Warteliste. Lass diese Seite offen.
    .leave-line = Nicht mehr warten
    .step-1 = Ihr seid ein Team. In jeder Runde rät eine Person, und die anderen sehen ein geheimes Wort.
    .step-2 = Die anderen schreiben je ein Wort als Hinweis, ohne sich abzusprechen. Zu dritt je zwei.
    .step-3 = Doppelte Hinweise fliegen raus, Formen des Wortes selbst auch.
    .step-4 = Wer rät, sieht die übrigen Hinweise und rät einmal oder passt.
    .scoring = Richtig geraten gibt einen Punkt. Passen kostet die Karte, falsch raten noch eine dazu.
    .unofficial = Dies ist eine inoffizielle Version des Brettspiels von Repos Production.

## The lobby

page-lobby =
    .title = Wer spielt mit?
    .ready = Fangt an, wenn alle da sind.
    .players = Am Tisch
    .empty-seat = Freier Platz
    .join-at = Scannen, oder { $name } öffnen und eingeben:
    .qr = QR-Code zum Mitspielen an diesem Tisch
    .invite = Link teilen
    .copied = Der Link ist kopiert.
    .only-here = Diese Adresse geht nur auf diesem Computer. Für andere Handys starte das Spiel mit: justone run --lan
    .add-computer = Bot dazuholen
    .remove = { $name } entfernen
    .remove-sure = Der Platz wird frei, und danach wirst du gefragt, bevor jemand per Browser dazukommt.
    .begin = Anfangen
page-missing = { $missing ->
        [one] Ein Platz muss noch besetzt werden: mit Mensch oder Bot.
       *[other] { $missing } Plätze müssen noch besetzt werden: mit Menschen oder Bots.
    }
page-by-phone = Oder schick JOIN { $code } und deinen Namen per SMS an { $number }.

## A round

page-round-number = Runde { $round }
page-cards-left = { $left ->
        [0] Keine Karte mehr
        [one] Noch 1 Karte
       *[other] Noch { $left } Karten
    }
page-round =
    .time-left = Restzeit
    .you-pick = Du bist mit Raten dran
    .you-pick-hint = Wähl eine Zahl. Die anderen bekommen das Wort dahinter.
    .picking = { $name } wählt ein Wort
    .picking-hint = Alle anderen sehen es und schreiben einen Hinweis.
    .you-guess = Diese Runde rätst du
    .guesser-is = Diese Runde rät { $name }
    .writing = Die anderen schreiben ihre Hinweise. Nicht spicken!
    .next-round = Du spielst ab der nächsten Runde mit.
    .the-word = Das Wort ist
    .write = Gib { $name } ein Wort als Hinweis
    .write-two = Gib { $name } zwei Wörter als Hinweise
    .write-hint = Doppelte fliegen raus, also nimm nicht das Erstbeste.
    .your-clue = Dein Hinweis
    .send = Hinweis senden
    .send-two = Hinweise senden
    .speak = Lieber sprechen. Zum Beenden noch mal drücken.
    .unknown = Das Wort kenne ich nicht
    .unknown-sure = Das Wort wird getauscht, und alle Hinweise dazu verfallen.
    .sent = Gesendet!
    .waiting-for = Wir warten auf { $names }.
    .change = Ändern
    .comparing = Hinweise werden verglichen
    .comparing-hint = Doppelte werden gestrichen.
    .review = Ist das fair?
    .review-hint = Prüf die Hinweise, bevor { $name } sie sieht.
    .cancel = Streichen
    .restore = Zurückholen
    .fair = Passt so
    .guess = Wie heißt das Wort?
    .guess-lead = Alle Hinweise meinen dasselbe geheime Wort.
    .guessing = { $name } rät
    .your-guess = Deine Lösung
    .send-guess = Raten
    .guess-hint = Du hast einen Versuch. Falsch raten kostet eine Karte extra.
    .pass = Passen
    .pass-sure = Ihr verliert diese Karte, aber keine weitere.
    .the-word-was = Das Wort war
    .right = { $name } hat’s!
    .wrong = { $name } hat „{ $guess }“ geraten
    .passed = { $name } hat gepasst
    .cancelled = Alle Hinweise sind rausgeflogen
    .no-clues = Für { $name } kam kein Hinweis
    .accept = „{ $guess }“ gelten lassen
    .last-call = Das war der letzte Versuch. Ist „{ $guess }“ nah genug dran?
    .let-stand = Nein, Spiel beenden
    .continue = Weiter
    .paused = Das Spiel pausiert
    .paused-too-few = Es geht weiter, sobald ihr zu dritt seid.
    .paused-cut-off = Meine Nachrichten erreichen die Gruppe nicht.
    .paused-sms-limit = Das SMS-Limit für heute ist erreicht. Es gilt bis Mitternacht UTC.
    .resume = Fortsetzen

## The end

page-end =
    .over = Das war’s!
    .again = Noch mal spielen
    .share = Bild teilen
    .closed = Der Tisch ist geschlossen.
    .gone = Dieser Tisch ist geschlossen, oder dein Platz ist weg.
    .home = Startseite
    .return = Wieder mitspielen

## The menu

page-menu =
    .menu = Menü
    .close = Schließen
    .sure = Bist du sicher?
    .back = Zurück
    .rules = So geht’s
    .players = Mitspielende und Einladung
    .settings = Optionen
    .deck = Eigene Wörter
    .deck-hint = Spielt ab dem nächsten Wort mit eurer eigenen Liste.
    .deck-paste = Füg deine Wörter ein, eins pro Zeile
    .deck-use = Diese Wörter nehmen
    .deck-file = Oder wähl eine Text-, CSV-, Excel-, JSON- oder YAML-Datei
    .deck-reading = Deine Liste wird gelesen…
    .deck-host = Nur die Spielleitung, { $name }, kann die Wörter ändern.
    .aloud = Vorlesen
    .pause = Pause
    .screen = Auf dem Fernseher zeigen
    .screen-hint = Öffne diese Adresse auf einem Fernseher oder teil sie im Videoanruf. Sie verrät nie etwas Geheimes.
    .screen-here = Hier öffnen
    .stats = Statistik
    .name = Namen ändern
    .save = Speichern
    .command = Befehl eingeben
    .command-hint = Jeder Befehl, den der Bot kennt. /hilfe zeigt alle.
    .send = Senden
    .privacy = Datenschutz
    .forget = Vergiss mich
    .forget-sure = Dein Name, dein Platz, deine Optionen und deine Statistik werden gelöscht.
    .leave = Tisch verlassen
    .leave-sure = Du gibst deinen Platz auf, und die anderen spielen weiter.
    .end = Spiel beenden
    .end-sure = Das Spiel endet und der Tisch schließt, für alle.

## How things stand

page-state =
    .you = Du
    .host = Leitung
    .away = Abwesend
    .guesser = Rät
    .thinking = Überlegt
    .ready = Fertig
    .your-turn = Du bist dran
    .loading = Dein Tisch wird gesucht…
    .offline = Keine Verbindung. Neuer Versuch…
    .unreachable = Das Spiel antwortet nicht. Prüf deine Verbindung und versuch’s noch mal.
    .too-big = Die Datei ist zu groß: höchstens 1 MB.
    .no-microphone = Der Browser erlaubt das Mikrofon nicht. Schreib dein Wort einfach.
    .no-voice = Dieses Gerät hat keine Stimme für die Sprache des Tisches, also wird nichts vorgelesen.
    .knock = { $name } möchte mitspielen.
    .admit = Einlassen
    .decline = Ablehnen
    .you-are-away = Du giltst als abwesend, der Tisch wartet nicht auf dich.
    .back = Bin wieder da

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Es hat länger niemand gespielt, also ist der Tisch geschlossen.
        [broken] Tut uns leid, bei uns ging etwas schief, und der Tisch musste schließen.
        [stopped] Das Spiel wurde beendet.
       *[other] Der Tisch ist geschlossen.
    }
    .you-left = { $why ->
        [kicked] Du wurdest vom Tisch entfernt.
       *[other] Du hast den Tisch verlassen. Danke fürs Mitspielen!
    }
    .went-away = { $name } ist abwesend, wir warten nicht.
    .voice-set = { $state ->
        [off] Vorlesen ist aus.
       *[other] Vorlesen ist an.
    }
    .privacy = Dein Name, deine Optionen, deine eigenen Wörter und deine Statistik bleiben bis { $days } Tage nach deinem letzten Spiel gespeichert. Hinweise bleiben, bis dein Tisch schließt, eine Aufnahme nur, bis sie angehört ist. Dieser Browser hat den Schlüssel zu deinem Platz.
    .refused-button-expired = Das Spiel war schon weiter, also zählt das nicht.
    .refused-which-name = Gib einen Namen ohne Telefonnummer ein.
    .refused-too-many-words = { $most ->
        [one] Nur ein Wort, bitte! Ein Bindestrich geht, wie in T-Shirt.
       *[other] Nur ein Wort pro Hinweis, bitte! Ein Bindestrich geht, wie in T-Shirt.
    }

## Said in chats too

join-by-link = Im Browser: { $url }
    .call = { "" }
link = Dein Platz im Browser: { $url }
    Der Link ist nur für dich. Er geht einmal, innerhalb von { $minutes } Minuten.
    .sms = Dein Platz, ohne SMS, solange er offen ist: { $url }
knock = 🚪 { $name } möchte per Browser mitspielen.
    .sms = { $name } will per Browser dazu. Schick { SLASH("admit") } oder { SLASH("decline") }
    .call = { $name } möchte per Browser mitspielen. Wenn das passt, schick { CMD("admit") } per SMS an diese Nummer.
button-admit = Einlassen
button-decline = Ablehnen
admitted = { $name } darf rein.
declined = { $name } hat eine Absage bekommen.
you-were-declined = Die Spielleitung hat dich nicht reingelassen.
refused-nobody-knocks = Gerade will niemand dazukommen.
refused-which-knock = Wen? Schreib einen dieser Namen dazu: { $names }.
refused-too-many-knocks = An diesen Tisch wollten schon viele. Versuch’s in einer Stunde wieder.
refused-too-many-from-here = Aus diesem Netzwerk wurden zu viele Tische oder Plätze belegt. Versuch’s später wieder.
refused-too-many-files = Gerade kamen zu viele Dateien. Versuch’s in einer Minute wieder.
refused-join-only = Tische öffnet man hier im Chat mit dem Bot. Frag die Spielleitung nach einem Code.
refused-no-pages = Dieser Bot hat keine Adresse für Browser.
refused-already-linked = Diese Seite ist schon dein Platz.
refused-repeat = Das wurde schon einmal gesendet und hat nicht gezählt.
refused-link-used = Der Link ist schon benutzt oder zu alt. Schick dem Bot { SLASH("link") } für einen neuen.
