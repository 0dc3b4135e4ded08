### German, model-written. docs/languages.md says how a catalogue works.
### English typed words work beside these. JOIN, STOP, START and YES are the same in every language.

## Small parts

seconds = { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
    .sms = { $count } Sek
minutes = { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
    .sms = { $count } Min
hours = { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

## Buttons

button-new-game = 🎲 Neues Spiel
button-solo = 🤖 Mit zwei Bots spielen
button-add-to-group = 👥 Hol mich in eine Gruppe
button-join = Mitspielen
button-begin = Anfangen
button-add-computer = 🤖 Bot dazuholen
button-settings = ⚙️ Optionen
button-open-chat = 💬 Privaten Chat öffnen
button-see-word = 👀 Zeig mir das Wort
button-see-clues = 🔎 Hinweise prüfen
button-to-group = ↩️ Zurück zur Gruppe
button-words = Auf { $title } prüfen
button-number = { $number }
button-unknown = Das Wort kenne ich nicht
button-overrule = { $verb ->
        [drop] „{ $clue }“ streichen
       *[keep] „{ $clue }“ behalten
    }
button-ok = OK
button-pass = Passen
button-accept = „{ $guess }“ gelten lassen
button-let-stand = Nein, Spiel beenden
button-leave = Tisch verlassen
button-end = Für alle beenden
button-leave-for-solo = Gehen und allein spielen
button-confirm = Ja, „{ $word }“
button-heard = { $number }. { $word }
button-resume = Weiter
button-back = Bin wieder da
button-again = Noch mal spielen
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Hallo! Ich leite { B("Just One") }, das Wortspiel, bei dem ihr alle ein Team seid.

    Eine Person errät ein Wort aus den Hinweisen der anderen, aber doppelte Hinweise fliegen raus. Ihr spielt zu dritt bis zu siebt, und Bots springen gern ein. Tippt unten oder schickt { CMD("newgame") }.
welcome =
    👋 Hallo! Ich leite { B("Just One") }, das Wortspiel, bei dem ihr alle ein Team seid. Spielst du in einer Gruppe, bekommst du die geheimen Wörter hier, oder du bleibst einfach dort.

    Allein hier? Leg gleich mit zwei Bots los ({ CMD("solo") }). Du hast einen Tischcode? Schick ihn mir.
rules =
    { B("So geht’s") }
    Ihr seid ein Team. In jeder Runde rät eine Person ein Wort, das nur die anderen sehen.

    1. Wer rät, wählt eine Zahl und damit das Wort.
    2. Alle anderen geben geheim ein Wort als Hinweis. Zu dritt sind es je zwei.
    3. Doppelte Hinweise fliegen raus, Formen des Wortes selbst auch. Hilf also, aber nimm nicht das Erstbeste!
    4. Wer rät, sieht, was übrig ist, und rät einmal oder passt.

    Richtig geraten gibt einen Punkt. Passen kostet die Karte, falsch raten noch eine dazu. Wie viele Karten schafft ihr?

    Dies ist eine inoffizielle Version des Brettspiels von Repos Production.
    .sms = Reihum rät jemand ein Wort, die anderen geben je einen Hinweis. Doppelte fliegen raus. Richtig: 1 Punkt. Passen: 1 Karte weg. Falsch: 2 weg.
    .call = Ihr seid ein Team. In jeder Runde rät eine Person ein Wort, und die anderen sagen je ein Wort als Hinweis. Doppelte Hinweise fliegen aber raus, Formen des Wortes selbst auch. Richtig geraten gibt einen Punkt. Passen kostet die Karte, falsch raten noch eine dazu.
help =
    { B("Spielen") }
    { CMD("newgame") } öffnet einen Tisch, mit { CMD("join") } nimmst du Platz, mit { CMD("begin") } geht’s los. { CMD("addbot") } holt einen Bot dazu, { CMD("solo") } startet sofort mit zweien.
    Hinweise gibst du privat oder in der Gruppe hinter „Zeig mir das Wort“. { CMD("unknown") } tauscht das Wort.
    Bist du dran: { CMD("guess") } oder { CMD("pass") }. Mit { CMD("accept") } zählt knapp daneben als richtig.
    Beim Prüfen nimmt { CMD("drop") } 2 den Hinweis 2 raus, { CMD("keep") } 2 holt ihn zurück, { CMD("ok") } stimmt zu.

    { B("Am Tisch") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Ben, { CMD("unkick") } Ben, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Rosi, { CMD("settings") }, { CMD("deck") } für eigene Wörter, { CMD("voice") } zum Zuhören, { CMD("link") } für deinen Platz im Browser

    { B("Nachschauen") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } erklärt das Spiel, { CMD("status") } wiederholt die Frage, { CMD("settings") } ändert Länge und Sprache. Auch: { CMD("name") } Rosi, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Ben, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Warte ich auf ein Wort, setz / vor den Befehl.
    .call = Drück Stern zum Wiederholen, die 9 für den Spielstand und die 8 zum Gehen.
privacy =
    Ich speichere deinen Namen, deine Telegram-ID oder Telefonnummer, deine Optionen, deine Wortliste und deine Statistik bis { $days } Tage nach deinem letzten Spiel. Hinweise bleiben, bis dein Tisch schließt. Eine Aufnahme lösche ich, sobald ich sie gehört habe, und vom Geplauder einer Gruppe behalte ich nichts.

    { SLASH("forgetme") } löscht sofort alles, was ich über dich habe.
    .sms = Name, Nummer und Statistik bleiben bis { $days } Tage nach dem letzten Spiel, Hinweise bis der Tisch schließt. Kein Audio. { SLASH("forgetme") } löscht alles.
forgotten = Erledigt. Name, Platz, Optionen und Statistik sind gelöscht.
opt-out = Abmelden mit STOP.
opted-out = Du bekommst keine SMS mehr von Just One. START macht das rückgängig.
sms-limit = { $whose ->
        [own] Dein SMS-Limit bei Just One ist für heute erreicht, der Tisch spielt weiter. Schreib nach Mitternacht UTC, dann bist du wieder dabei.
       *[shared] Just One hat das SMS-Limit für heute erreicht, dein Tisch pausiert. Schick { SLASH("resume") } nach Mitternacht UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] eine Karte
       *[other] { $cards } Karten
    }, ein Team
    .sms = Just One
    .call = Das Spiel hat noch nicht angefangen.
lobby-players = Dabei ({ $count } von { $most }): { $names }
    .call = Am Tisch: { $names }
lobby-next = { $missing ->
        [0] Tippt auf „Anfangen“, wenn alle da sind.
        [one] Eine Person fehlt noch. { $where ->
                [group] Tippt auf „Mitspielen“ oder holt einen Bot dazu.
               *[private] Lade jemanden ein oder hol einen Bot dazu.
            }
       *[other] Es fehlen noch { $missing }. { $where ->
                [group] Tippt auf „Mitspielen“ oder holt einen Bot dazu.
               *[private] Lade Freunde ein oder hol einen Bot dazu.
            }
    }
    .sms = { $missing ->
        [0] Los geht’s mit { CMD("begin") }.
       *[other] Noch { $missing } gesucht. { CMD("addbot") } holt einen Bot.
    } Kürzeres Spiel: { CMD("settings") } 5 Karten.
    .aloud = { $missing ->
        [0] Sag { CMD("begin") }, wenn alle da sind.
        [one] Eine Person fehlt noch. Sag { CMD("addbot") }, dann springt einer ein.
       *[other] Es fehlen noch { $missing }. Sag { CMD("addbot") }, dann springt einer ein.
    } Für eine andere Länge sag { CMD("settings") } 5 Karten.
    .call = { $missing ->
        [0] Drück die 9 zum Anfangen.
        [one] Eine Person fehlt noch. Drück die 0 für einen Bot.
       *[other] Es fehlen noch { $missing }. Drück die 0 für einen Bot.
    }
lobby-unopened = { $names }: Bitte auf „Privaten Chat öffnen“ und dann auf „Starten“ tippen, damit ich geheime Wörter schicken kann.
lobby-line = Auf der Warteliste: { $names }
lobby-begun = { $names } haben angefangen. Wer später kommt, kann noch { CMD("join") }.
join-by-code = Wer woanders ist, schickt mir privat JOIN { $code }.
    .sms = { "" }
    .call = { "" }
join-by-phone = Kein Telegram? Schick JOIN { $code } und deinen Namen per SMS an { $number }, oder ruf dort an und tipp { $digits } ein.
    .sms = Freunde schicken JOIN { $code } und ihren Namen.
    .call = Freunde rufen diese Nummer an und tippen ein: { $spelled }. Drück die 1 für die Regeln, die 2 für die Länge oder die 3 für die Sprache.
away-players = Abwesend: { $names }
table-opened = Dein Tisch ist offen. Freunde schicken JOIN { $code } und ihren Namen, oder sie rufen an und tippen { $digits } ein. Allein? Schick { CMD("solo") }
    .sms = Tisch offen! Freunde schicken JOIN { $code } und Namen hierher oder rufen an: Code { $digits }. Allein? { CMD("solo") }. Mehr: { CMD("rules") }, { CMD("settings") }.
    .call = Dein Tisch ist offen. Freunde rufen diese Nummer an und tippen ein: { $spelled }. Oder sie schicken JOIN und diese Ziffern per SMS. Drück Stern zum Wiederholen, die 1 für die Regeln, die 2 für die Länge oder die 3 für die Sprache. Die 0 holt einen Bot dazu, und mit der 9 geht’s los.
save-texts = Das spart SMS: Mit { CMD("settings") } wahl auto kommt jedes Wort ohne Zahlenwahl.
    .sms = { CMD("settings") } WAHL AUTO spart die Zahlenwahl und SMS.
    .call = { "" }
invitation = { $name }, du hast einen Platz. Hinweise schickst du mir privat: Tipp unten und dann auf „Starten“.
seated-in-group = Du bist dabei! Du kannst gleich hier spielen: Das geheime Wort zeigt ein Knopf nur dir.
only-you = 🤫 Nachrichten wie diese siehst nur du, und deine Antworten darauf auch.
in-line = { $name }, alle { $most } Plätze sind besetzt. Du bist Nummer { $place } auf der Warteliste. Ich sag Bescheid, wenn du dran bist.
    .call = Das Spiel ist voll. Du bist Nummer { $place } auf der Warteliste. Ruf gleich noch mal an.
more-seats = Wer mitspielt, kann mit { CMD("settings") } plätze { $most } Platz für bis zu { $most } schaffen.
    .sms = { "" }
    .call = { "" }
left-line = Du stehst nicht mehr auf der Warteliste.
back-to-group = Öffne die Gruppe in deiner Chatliste. Gibst du dort einen Hinweis, schreibe ich dir hier nicht mehr.
link-in-private = Ein Link ist nur für dich. Öffne unten den privaten Chat, tipp auf „Starten“ und schick dort { CMD("link") }.
ask-name = Wie heißt du? Antworte nur mit dem Namen.
    .call = Sag deinen Vornamen, oder drück die 1, um ohne Namen zu spielen.
seated = Du bist dabei, { $name }! { $when ->
        [lobby] Ich melde mich hier, wenn du gebraucht wirst.
        [next] Du spielst ab der nächsten Runde mit.
       *[now] Du spielst diese Runde schon mit.
    }
    .sms = Hallo { $name }! { $when ->
        [lobby] Schick { CMD("begin") }, wenn alle da sind, oder warte. { CMD("rules") } erklärt das Spiel, { CMD("help") } den Rest.
        [next] Du spielst ab nächster Runde.
       *[now] Du spielst gleich mit.
    }
    .call = Du bist dabei, { $name }! { $when ->
        [lobby] Drück die 9, wenn alle da sind, die 1 für die Regeln, oder warte einfach.
        [next] Du spielst ab der nächsten Runde mit.
       *[now] Du spielst diese Runde schon mit.
    } Bleib dran. Mit Stern wiederhole ich, mit der 8 verlässt du den Tisch.
seated-toast = Du hast einen Platz!
joined = { $name } ist dabei. { $missing ->
        [0] Alle da? Schick { CMD("begin") }.
       *[other] Noch { $missing } gesucht. { CMD("addbot") } holt einen Bot.
    }
    .call = { $name } ist dabei. { $missing ->
        [0] Drück die 9 zum Anfangen.
        [one] Eine Person fehlt noch.
       *[other] Es fehlen noch { $missing }.
    }
joined-late = 👋 { $name } spielt{ $when ->
        [next] { " " }ab der nächsten Runde mit.
       *[now] { " " }jetzt mit.
    }
began = Los geht’s! { $names } sind ein Team.
    .sms = Los geht’s!
    .call = Los geht’s! { $names } sind ein Team. Mit Stern wiederhole ich, mit der 8 verlässt du den Tisch.
reopened = { $name } will noch mal, und du hast deinen Platz. Schick { CMD("begin") } oder { CMD("leave") }.
    .call = { $name } will noch mal spielen. Drück die 9 zum Anfangen oder die 8 zum Gehen.

## Comings and goings

left = { $why ->
        [forgotten] Jemand hat den Tisch verlassen.
        [kicked] { $name } wurde vom Tisch entfernt.
        [opted-out] { $name } hat die SMS abbestellt und ist gegangen.
       *[other] { $name } hat den Tisch verlassen.
    }
you-left = { $why ->
        [kicked] Du wurdest vom Tisch entfernt.
        [over] Du hast den Tisch verlassen. Danke fürs Mitspielen!
       *[other] Du hast den Tisch verlassen. Zurück geht’s mit JOIN { $code }
    }
    .call = { $why ->
        [kicked] Du wurdest vom Tisch entfernt.
       *[other] Du hast den Tisch verlassen. Danke fürs Mitspielen!
    }
new-host = { $name } leitet jetzt den Tisch.
renamed = { $names } heißt jetzt { $name }.
named = Ab jetzt heißt du { $name }.
how-to-return = Willkommen zurück! An deinen Tisch kommst du wieder mit JOIN { $code }
ask-solo = Du sitzt mit anderen am Tisch, also habe ich nichts gestartet. { CMD("addbot") } holt einen Bot dazu. Allein spielen? Erst { CMD("leave") }.
ask-stop = Die anderen sind noch am Tisch. { $who ->
        [host] Mit { CMD("leave") } gehst nur du, mit { CMD("endgame") } ist für alle Schluss.
       *[guest] Mit { CMD("leave") } steigst du aus und hörst nichts mehr davon.
    }
way-out = { SLASH("pause") } hält die Uhr an, und mit { SLASH("leave") } gehst nur du. Wer den Tisch leitet, beendet das Spiel mit { SLASH("endgame") } für alle.
    .call = Mit der 8 verlässt du den Tisch.
went-away = { $why ->
        [missed] 💤 { $name } ist wohl weg, wir warten nicht. Eine Nachricht an mich genügt zum Zurückkommen.
        [blocked] Ich kann { $name } nicht privat schreiben, wir warten nicht. Zum Zurückkommen: meinen Chat öffnen und auf „Starten“ tippen.
        [invalid] { $name } bekommt keine SMS: Die Nummer ist ungültig. Wir warten nicht.
        [not-mobile] { $name } bekommt keine SMS: Es ist keine Handynummer. Anrufen geht aber.
        [country] { $name } bekommt keine SMS: In dieses Land darf der Bot nicht senden. Wir warten nicht.
        [unreachable] { $name } bekommt keine SMS: Das Handy ist wohl aus. Eine SMS an mich genügt zum Zurückkommen.
        [unregistered] { $name } bekommt keine SMS: Die Nummer des Bots ist bei US-Anbietern nicht registriert. Wir warten nicht.
        [capped] { $name } bekommt keine SMS: Twilio erlaubt dem Bot heute keine mehr. Wir warten nicht, aber Anrufen geht.
        [account] { $name } bekommt keine SMS: Twilio lehnt das Konto des Bots ab. Wer ihn betreibt, muss das beheben. Wir warten nicht.
        [trial] { $name } bekommt keine SMS: Der Bot hat bei Twilio nur ein Testkonto. Wer ihn betreibt, muss es aufstocken. Wir warten nicht.
        [stalled] Meine Nachrichten an { $name } kommen nicht an. Bis es wieder klappt, spielen wir so weiter.
        [hung-up] Die Verbindung zu { $name } ist abgebrochen. Wer wieder anruft, behält den Platz.
        [filtered] Der Anbieter hat eine SMS an { $name } blockiert. { SLASH("status") } zeigt das Verpasste.
        [expired] Eine SMS an { $name } war zu lange unterwegs. { SLASH("status") } zeigt das Verpasste.
        [limit] { $name } bekommt keine SMS: Das Limit für heute ist erreicht.
        [call-limit] { $name } wurde getrennt: Die Minuten für heute sind verbraucht. Wir warten nicht.
       *[failed] Eine Nachricht an { $name } kam nicht an. Mit { SLASH("status") } versuche ich es noch mal.
    }
you-are-away = Du hast zwei Züge verpasst und giltst als abwesend. Schreib mir, dann bist du wieder dabei.
    .call = Du hast zwei Züge verpasst und giltst als abwesend. Drück die 9, dann bist du wieder dabei.
you-were-cut-off = Ich habe dich eine Weile nicht erreicht, also ging das Spiel weiter.
waiting-out = ⏳ Ich erreiche { $name } nicht, der Dienst ist gestört. So lange steht die Uhr still.
from-abroad = Jemand hat den Tischcode aus einem Land geschickt, in das ich keine SMS senden darf, also konnte ich nicht antworten. Mitspielen geht über Telegram oder eine andere Nummer.
unkicked = { $name } darf wieder mitspielen.
muted = 🔇 { $why ->
        [flood] Telegram bremst meine Nachrichten an die Gruppe, also schreibe ich dir eine Weile hier.
       *[rights] Ich darf in der Gruppe nicht schreiben, also schreibe ich dir hier. Ein Admin kann es mir in den Gruppenrechten erlauben.
    }
unmuted = Ich darf wieder in der Gruppe schreiben. Spielstand und Auflösungen gibt es wieder dort.
welcome-back = Willkommen zurück!{ $when ->
        [next] { " " }Du spielst ab der nächsten Runde mit.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Ein Admin hat das Spiel angehalten. Alle können es mit { CMD("resume") } fortsetzen.
        [asked] { $name } hat das Spiel angehalten. Alle können es mit { CMD("resume") } fortsetzen.
        [cut-off] Pause, denn meine Nachrichten erreichen die Gruppe nicht. Sobald sie ankommen, geht es mit { CMD("resume") } weiter.
        [sms-limit] Pause: Das SMS-Limit für heute ist erreicht. Schickt { CMD("resume") } nach Mitternacht UTC.
       *[too-few] Pause, bis ihr zu dritt seid. Mit JOIN { $code } nimmt man Platz, { CMD("addbot") } holt einen Bot dazu.
    }
    .call = { $why ->
        [admin] Das Spiel pausiert. Mit der 9 geht’s weiter.
        [asked] { $name } hat das Spiel angehalten. Mit der 9 geht’s weiter.
        [cut-off] Das Spiel pausiert, denn meine Nachrichten erreichen die Gruppe nicht. Mit der 9 geht’s weiter.
        [sms-limit] Das Spiel pausiert: Das SMS-Limit für heute ist erreicht.
       *[too-few] Das Spiel pausiert, bis ihr zu dritt seid. Drück die 0 für einen Bot.
    }
paused-for-away = ⏸ Pause, bis ihr zu dritt seid. Abwesend: { $names }. Wer mir schreibt, ist wieder dabei.
    .call = Das Spiel pausiert, bis ihr zu dritt seid. Abwesend: { $names }. Drück die 0 für einen Bot.
resumed = ▶️ Weiter geht’s.
closed = { $why ->
        [idle] Es hat länger niemand gespielt, also habe ich den Tisch geschlossen.
        [empty] Alle sind gegangen, der Tisch ist geschlossen.
        [removed] Ich wurde aus der Gruppe entfernt, der Tisch ist geschlossen.
        [broken] Tut mir leid, bei mir ging etwas schief, und ich musste den Tisch schließen.
        [operator] Wer diesen Bot betreibt, hat den Tisch geschlossen.
       *[stopped] Das Spiel wurde beendet.
    } { CMD("newgame") } öffnet einen neuen Tisch.
    .call = Der Tisch ist geschlossen.
replaced = Die Gruppe hat einen neuen Tisch. Frag nach dem Code, um weiterzuspielen.

## A round

board = Runde { $round } · { B($name) } rät
    .sms = Runde { $round }: { $name } rät.
board-picking = { $name } wählt noch eine Zahl.
board-cluing = ✍️ Wir warten auf Hinweise von { $names }.
    .sms = Warte auf { $names }.
board-how = Tipp unten, dann siehst { B("nur du") } das Wort. Du hast { $time }.
board-review = 🔎 Die Hinweise sind da. Wer einen gegeben hat, kann sie unten prüfen.
board-closed = Es werden keine Hinweise mehr angenommen.
board-your-clues = 💡 { $name }, deine Hinweise:
board-ask-guess = { B("Antworte auf diese Nachricht") } mit deiner Lösung. Du hast einen Versuch und { $time }. Falsch raten kostet eine Karte extra, im Zweifel also lieber passen.
    .aloud = Was ist deine Lösung?
board-reminder = ⏳ { $names }: noch { $time }!
go-private = { $task ->
        [review] Prüf die Hinweise im privaten Chat mit mir.
       *[clue] Schick mir { $count ->
                [one] ein Wort als Hinweis
               *[other] zwei Wörter als Hinweise
            }, aber privat, nicht hier.
    }
missed-word = Das zähle ich nicht, denn du hattest dieses Wort noch nicht gesehen.
board-comparing = Die Hinweise werden verglichen.
board-guessing = { $name } rät mit diesen Hinweisen:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Ein Hinweis wurde gestrichen.
       *[other] { $count } Hinweise wurden gestrichen.
    }
    .sms = ({ $count } gestrichen)
guesses-next = Jetzt rät { $name }.
you-guess = 🎯 Diese Runde rätst du. Die anderen schreiben ihre Hinweise.
    .sms = Gleich rätst du.

ask-pick = 🎯 Du bist mit Raten dran! Wähl eine Zahl, und die anderen bekommen das Wort dahinter.
    .sms = { $free ->
        [all] Du rätst! Schick eine Zahl von 1 bis 5.
       *[some] Schick eine neue Zahl: { $numbers }.
    }
    .call = Du bist mit Raten dran. Wähl zuerst eine Zahl: Drück oder sag { $numbers }.
picked = { $by ->
        [clock] Die Zeit war um, also habe ich die { $number } für dich gewählt.
       *[player] Also die { $number }.
    } Die anderen schreiben ihre Hinweise.
the-word = Das Wort ist { B($word) }
    .sms = Das Wort: { $word }.
ask-clue = { $count ->
        [one] Antworte mit einem Wort, das { $name } auf die Spur bringt.
       *[other] Antworte mit zwei Hinweisen aus je einem Wort, die { $name } auf die Spur bringen.
    } Doppelte fliegen raus, also nimm nicht das Erstbeste. Du hast { $time }.
    .sms = { $lesson ->
        [first] Schick { $count ->
                [one] 1 Wort als Hinweis
               *[other] 2 Wörter als Hinweise
            } für { $name }, { $time } Zeit. Doppelte fliegen raus! Ist dein Wort stop, schick { CMD("clue") } stop. Zu schwer? { SLASH("unknown") }
       *[later] Schick { $count ->
                [one] 1 Hinweis
               *[other] 2 Hinweise
            } für { $name }.
    }
    .call = Sag { $count ->
        [one] ein Wort,
       *[other] zwei Hinweise aus je einem Wort,
    } um { $name } auf die Spur zu bringen.{ $lesson ->
        [first] { " " }Doppelte Hinweise fliegen raus, also nimm nicht das Erstbeste. Kennst du das Wort nicht, drück die 0.
       *[later] { "" }
    }
own-clues = Du hast geschickt: { $clues }
reminder = ⏳ Noch { $time }! Das Wort ist { B($word) }. Schick mir { $owed ->
        [one] einen Hinweis.
       *[other] zwei Hinweise.
    }
    .call = Noch { $time }.
still-waiting = ⏳ Der Tisch wartet noch auf dich.
clue-taken = ✅ { $count ->
        [one] Dein Hinweis: { B($clues) }
       *[other] Deine Hinweise: { B($clues) }
    }
    { $state ->
        [owed] Jetzt schick mir noch einen.
        [open] Zum Ändern schick ein anderes Wort, bevor alle fertig sind.
       *[closed] Damit sind alle Hinweise da.
    }
    .sms = { $count ->
        [one] Dein Hinweis: { $clues }.
       *[other] Deine Hinweise: { $clues }.
    } { $state ->
        [owed] Schick noch einen.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Hab ich. Jetzt sag noch einen Hinweis.
        [open] Hab ich: { $clues }. Wir warten auf die anderen.
       *[closed] Hab ich: { $clues }.
    }
clue-or-command = Für den Befehl schick { SLASH($command) }
clue-warning = ⚠️ Dein Hinweis „{ $clue }“ wird gestrichen: { $why }. Schick schnell einen anderen.
    .call = Dein Hinweis, { $clue }, wird gestrichen: { $why }. Drück Stern für einen anderen.
ask-back = { $verb ->
        [clue] Ist „{ $word }“ dein Hinweis?
       *[guess] Ist „{ $word }“ deine Lösung?
    } Dann sag ja. Sonst nenn mir dein Wort, wenn du so weit bist.
    .sms = { $verb ->
        [clue] Ist „{ $word }“ dein Hinweis?
       *[guess] Ist „{ $word }“ deine Lösung?
    } Antworte JA oder schick dein Wort.
ask-two = Ein Hinweis ist ein einzelnes Wort. Sollen das zwei Hinweise sein: { $clues }? Dann sag ja. Sonst schick andere.
ask-instead = { $verb ->
        [pass] Willst du passen? Das kostet diese Karte. Sag ja oder schick deine Lösung.
       *[unknown] Willst du ein anderes Wort? Dann verfallen alle Hinweise. Sag ja oder schick einen Hinweis.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Wenn du so weit bist, schick ein Wort als Hinweis.
               *[other] Wenn du so weit bist, schick zwei Hinweise aus je einem Wort.
            } { SLASH("unknown") } tauscht das Wort.
        [guessing] Wenn du so weit bist, schick ein Wort als Lösung oder { CMD("pass") }.
        [review] Ist alles fair, schick { CMD("ok") }. Die Nummer eines Hinweises streicht ihn oder holt ihn zurück.
       *[last-call] Mit { CMD("accept") } zählt die Lösung als richtig, { CMD("ok") } beendet das Spiel.
    } { SLASH("rules") } erklärt das Spiel.
    .call = { $phase ->
        [cluing] Wenn du so weit bist, sag { $owed ->
                [one] ein Wort als Hinweis,
               *[other] zwei Hinweise aus je einem Wort,
            } oder drück die 0 für ein anderes Wort. Stern wiederholt die Frage.
        [guessing] Wenn du so weit bist, sag ein Wort als Lösung, oder drück die 0 zum Passen.
        [review] Drück die 0, wenn alles fair ist. Die Nummer eines Hinweises streicht ihn oder holt ihn zurück.
       *[last-call] Mit der 7 zählt die Lösung als richtig, die 0 beendet das Spiel.
    }
    .aloud = { $phase ->
        [cluing] Wenn du so weit bist, sag { $owed ->
                [one] ein Wort als Hinweis.
               *[other] zwei Hinweise aus je einem Wort.
            } Um das Wort noch mal zu hören, sag { SLASH("status") }.
        [guessing] Wenn du so weit bist, sag ein Wort als Lösung, oder sag { CMD("pass") }.
        [review] Sag OK, wenn alles fair ist. Die Nummer eines Hinweises streicht ihn oder holt ihn zurück.
       *[last-call] Sag { CMD("accept") }, dann zählt die Lösung als richtig. OK beendet das Spiel.
    }
taken-back = Ich habe „{ $clues }“ zurückgenommen. Nenn mir dein Wort noch mal.
never-mind = Gut, das zählt nicht. Nenn mir dein Wort, wenn du so weit bist.
word-refused = { $name } kennt das Wort nicht, also { $card ->
        [fresh] nehmen wir eine neue Karte.
        [dealt] gibt es ein anderes.
       *[same] wird eine andere Zahl gewählt.
    } Die Hinweise dazu verfallen.

review-lead = 🔎 Prüf die Hinweise zu { B($word) }, bevor { $name } sie sieht.
    .sms = Hinweise zu { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (bleibt, aber { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }RAUS ({ $why })
    }
    .call = Nummer { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , bleibt, aber { $why }
       *[out] , ist raus: { $why }
    }
ask-review = Tipp auf einen Hinweis, um mich zu überstimmen, oder auf OK, wenn alles fair ist. In { $time } geht’s weiter.
    .sms = Fair? Schick { CMD("ok") }. Eine Nummer streicht den Hinweis oder rettet ihn.
    .call = Die Nummer eines Hinweises streicht ihn oder holt ihn zurück. Drück die 0, wenn alles fair ist.
    .aloud = Sag OK, wenn alles fair ist. Die Nummer eines Hinweises streicht ihn oder holt ihn zurück.
review-approved = 👍 Danke.
review-disputed = ↳ { $name } will ihn { $state ->
        [out] behalten
       *[other] streichen
    } und braucht eine zweite Stimme.
cancelled-by = gestrichen von { $name }
restored-by = zurückgeholt von { $name }

why-duplicate = { $reason ->
        [identical] doppelt
        [spelling] doppelt, nur anders geschrieben
        [inflection] eine Form eines anderen Hinweises
        [gender] männliche oder weibliche Form eines anderen Hinweises
        [misspelling] doppelt, nur anders geschrieben
       *[family] gleiche Wortfamilie wie ein anderer Hinweis
    }
    .sms = { $reason ->
        [identical] doppelt
        [family] verwandt
       *[other] doppelt
    }
why-invalid = { $reason ->
        [identical] es ist das Wort selbst
        [spelling] es ist das Wort, nur anders geschrieben
        [inflection] es ist eine Form des Wortes
        [gender] es ist die männliche oder weibliche Form des Wortes
        [misspelling] es ist das Wort, nur vertippt
        [homophone] es klingt genau wie das Wort
        [translation] es ist das Wort in einer anderen Sprache
       *[family] es gehört zur Familie des Wortes
    }
    .sms = { $reason ->
        [identical] das Wort selbst
        [homophone] klingt gleich
        [translation] übersetzt
        [family] Wortfamilie
       *[other] Form des Wortes
    }
why-other = { $reason ->
        [compound] vielleicht zu nah am Wort
        [unknown] ich kenne dieses Wort nicht
        [dropped] vom Tisch gestrichen
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] zu nah?
        [unknown] echtes Wort?
        [dropped] gestrichen
       *[stands] { "" }
    }

ask-guess-lead = 💡 Deine Hinweise:
ask-guess = Wie heißt das Wort? Du hast einen Versuch und { $time }. Falsch raten kostet eine Karte extra, im Zweifel also lieber passen.
    .sms = { $lesson ->
        [first] Ein Versuch, { $time } Zeit. Falsch kostet eine Karte extra, { CMD("pass") } nicht. Ist dein Wort stop, schick { CMD("guess") } stop.
       *[later] Rate oder schick { CMD("pass") }, { $time } Zeit.
    }
    .call = Sag deine Lösung, oder drück die 0 zum Passen.{ $lesson ->
        [first] { " " }Du hast einen Versuch, und falsch raten kostet eine Karte extra.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } hat’s erraten: { B($word) }!
        [wrong] 😬 { $name } hat „{ $guess }“ geraten. Das Wort war { B($word) }.
        [passed] 🙈 { $name } hat gepasst. Das Wort war { B($word) }.
        [late] ⌛ Die Zeit ist um, damit passt { $name }. Das Wort war { B($word) }.
        [no-clues] 🦗 Für { $name } kam kein Hinweis. Das Wort war { B($word) }.
       *[cancelled] 💥 Alle Hinweise sind rausgeflogen, für { $name } blieb nichts übrig. Das Wort war { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } hat’s erraten: { $word }!
        [wrong] { $name } riet { $guess }. Es war { $word }.
        [passed] { $name } passt. Es war { $word }.
        [late] Zeit um für { $name }. Es war { $word }.
        [no-clues] Kein Hinweis. Es war { $word }.
       *[cancelled] Alles gestrichen. Es war { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Der Stapel ist leer, also kostet der Fehler eine gewonnene Karte.
       *[pile] Falsch raten kostet auch die nächste Karte.
    }
    .sms = { $penalty ->
        [won] Letzte Karte falsch: -1 Punkt.
       *[pile] Falsch: -2 Karten.
    }
reveal-accept = Nah genug dran? { $who ->
        [you] Mit { CMD("accept") } lässt du es zählen.
       *[anyone] Wer einen Hinweis gab, kann es mit { CMD("accept") } zählen lassen.
    }
    .sms = Fast richtig? { SLASH("accept") }
    .call = War das nah genug dran, drück die 7, dann zählt es.
ask-accept = Das war der letzte Versuch. Ist „{ $guess }“ nah genug dran? Mit { CMD("accept") } zählt es, { CMD("ok") } beendet das Spiel. In { $time } bleibt es dabei.
    .sms = Soll { $guess } zählen? Dann schick { CMD("accept") }, sonst { CMD("ok") }.
    .call = Ist { $guess } nah genug dran? Mit der 7 zählt es, die 0 beendet das Spiel.
score = Punkte: { $score } · { $left ->
        [0] keine Karte mehr
        [one] noch 1 Karte
       *[other] noch { $left } Karten
    }
    .sms = Punkte: { $score }, { $left ->
        [0] keine Karte mehr
        [one] noch 1 Karte
       *[other] noch { $left } Karten
    }.
score-alone = Punkte: { $score }
accepted = 🤝 { $name } lässt „{ $guess }“ gelten, es zählt also als richtig.
accept-proposed = { $name } würde „{ $guess }“ gelten lassen. Wer auch einen Hinweis gab, kann mit { CMD("accept") } zustimmen.
    .call = { $name } würde { $guess } gelten lassen. Drück die 7, wenn du zustimmst.
computers-stumped = 🤖 { $lacks ->
        [language] Die Bots können in dieser Sprache nicht spielen. Sie geben keine Hinweise und passen.
       *[word] Die Bots kennen nicht alle diese Wörter und geben dann keine Hinweise.
    }
abandoned = Die Runde fällt aus und kostet keine Karte. Das Wort war { B($word) }.

## The end

game-over = 🏁 { B("Das war’s!") } { $score }
final-score = Punkte: { $score } von { $cards }
ended-early = Vorzeitig beendet, { $count ->
        [one] eine Karte blieb
       *[other] { $count } Karten blieben
    } übrig.
rating = { $band ->
        [1] Perfekt! Sicher, dass ihr nicht eine Person seid?
        [2] Unglaublich! Nur eine Karte fehlt zur Legende.
        [3] Großartig! Dieses Team hat Kuchen verdient.
        [4] Sehr gut! Ihr wisst, wie die anderen ticken.
        [5] Genau im Schnitt. Geht da noch was?
        [6] Ein guter Anfang. Ihr findet eure Wellenlänge.
       *[7] Harte Nuss. Ab jetzt geht’s bergauf!
    }
    .sms = { $band ->
        [1] Perfekt!
        [2] Unglaublich!
        [3] Großartig!
        [4] Sehr gut!
        [5] Mittelfeld.
        [6] Solide.
       *[7] Harte Nuss.
    }
recap-words = { $outcome ->
        [right] ✅ Richtig
        [wrong] ❌ Falsch
        [passed] 🙈 Gepasst
       *[cancelled] 💥 Kein Hinweis übrig
    }: { $words }
    .sms = { "" }
recap-fallen = Gestrichene Hinweise: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Durch falsches Raten verloren: { $count ->
        [one] eine weitere Karte
       *[other] { $count } weitere Karten
    }
    .sms = { "" }
recap-penalty-card = Karte verloren
recap-penalty-note = Für den Fehler bei { $word }
recap-forfeit = { $name } hatte es, aber der letzte Fehler kostete diese Karte
play-again = { "" }
    .sms = Noch ein Spiel? Schick { CMD("again") }
    .call = Drück die 9 für ein neues Spiel, oder leg auf.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } hat’s erraten
        [wrong] { $name } riet „{ $guess }“
        [passed] { $name } hat gepasst
       *[cancelled] Kein Hinweis übrig für { $name }
    }
recap-footer = Je ein Wort, ein Team

## Statistics

stats-none = Noch kein Spiel beendet. Spielt eins, ich zähle mit.
stats-heading = 📊 { $whose ->
        [group] { B("Spiele dieser Gruppe") }
       *[person] { B("Deine Spiele") }
    }
stats-games = { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }{ $company ->
        [computers] { " " }mit Bots
       *[people] { "" }
    }
stats-scores = Bestwert: { $best } · Zuletzt: { $recent }
stats-streak = Richtige in Folge: { $streak } (Rekord { $longest })
stats-own = Wörter erraten: { $right } von { $guesses }. Hinweise durchgebracht: { $survived } von { $clues }.
title-alike = 👯 Ein Herz und eine Seele: { $names } hatten { $times ->
        [one] einmal
       *[other] { $times }-mal
    } denselben Hinweis.
title-original = 🦄 Am originellsten: { $name }, { $kept } von { $of } Hinweisen kamen durch.
title-mind-reader = 🔮 Kann Gedanken lesen: { $name }, { $right } von { $of } Wörtern erraten.

## Settings and decks

settings =
    ⚙️ { B("Optionen") }
    Tempo: { $pace }
    Länge: { $length }
    Hinweise prüfen: { $review }
    Sprache: { $language }
    Wortliste: { $deck }
    Wörter auf: { $tongue }
    Jede Runde: { $pick }
    Hausregeln: { $seats }, { $strict } (am strengen Tisch bestimmt nur die Spielleitung)
    Hinweise der Bots: { $level } (listig ist am schwersten)

    Zum Ändern antippen oder schreiben: { CMD("settings") } tempo langsam. Ein + mischt eine Liste dazu. Eigene Wörter gibt’s mit { CMD("deck") }.
    .sms = Jetzt: { $length }, { $language }, Tempo { $pace }, Wahl { $pick }. Ändern mit { CMD("settings") } und z.B. 5 Karten, english, schnell, wahl auto oder prüfen aus.
    .call = { $length }, auf { $language }.
    .aloud = { $length }, auf { $language }. Tempo: { $pace }.
setting-pace = { $choice ->
        [quick] Schnell
        [slow] Langsam
        [post] Per Post
       *[normal] Normal
    }
setting-length = { $choice ->
        [one] 1 Karte
       *[other] { $choice } Karten
    }
setting-review = { $choice ->
        [always] Immer prüfen
        [off] Nie prüfen
       *[auto] Im Zweifel
    }
setting-pick = { $choice ->
        [auto] Automatisch ziehen
       *[number] Zahl wählen
    }
    .sms = { $choice ->
        [auto] auto
       *[number] Zahl
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } Plätze
setting-strict = { $choice ->
        [on] Strenger Tisch
       *[off] Lockerer Tisch
    }
setting-level = { $choice ->
        [easy] 🤖 Leicht
        [sly] 🤖 Listig
       *[normal] 🤖 Normal
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, für Kleine
        [famous] { $title }, Berühmtheiten
        [hard] { $title }, schwer
        [own] Eigene Wörter
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } ändert { $setting ->
        [pace] das Tempo
        [length] die Länge
        [review] das Prüfen
        [language] die Sprache
        [deck] die Wortliste
        [words] die Sprache der Wörter
        [level] die Hinweise der Bots
       *[other] eine Hausregel
    }: { $label }
deck-language = Diese Wörter sehen nach { $title } aus. Soll ich sie so prüfen, schick { CMD("settings") } wörter { $tag }
deck-needed = In dieser Sprache habe ich keine Wörter, schick mir also deine eigenen: siehe { CMD("deck") }.
deck-how = Für eigene Wörter { $who ->
        [host] schickt mir die Spielleitung, { $name },
       *[you] schick mir
    } eine Liste mit mindestens { $fewest } Wörtern: privat als Nachricht oder als Text-, CSV-, Excel-, JSON- oder YAML-Datei.{ $who ->
        [nobody] { " " }Für eine Gruppe öffne erst ihren Tisch.
       *[other] { "" }
    }
deck-taken = 📚 Hab ich: eine Liste mit { $count } Wörtern, { $where ->
        [private] für die Tische, die du in diesem Chat öffnest. Für eine Gruppe öffne ihren Tisch und schick die Liste noch mal.
       *[table] gültig ab dem nächsten Wort. Zurück geht’s über { CMD("settings") }.
    } Sie beginnt so: { $words }
deck-skipped = Ich habe { $count } ausgelassen: { $examples }
deck-skipped-entry = „{ $entry }“ ({ $why ->
        [several-words] mehr als ein Wort
        [too-long] zu lang
        [repeat] doppelt
        [reserved] von SMS-Anbietern reserviert
       *[not-a-word] kein Wort
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Vorlesen ist an. Du kannst privat auch per Sprachnachricht antworten und Befehle wie { CMD("solo") } sagen. Warte ich auf ein Wort, sag vorher „Befehl“. { CMD("voice") } schaltet es aus.
        [silent] 🔊 Vorlesen ist an, aber dieser Bot hat gerade keine Stimme. Vorerst bekommst du nur Text.
       *[off] 🔇 Vorlesen ist aus.
    }
voice-refused = 🔇 Dieser Chat nimmt von mir keine Sprachnachrichten an, also ist Vorlesen aus. Erlaube sie und schick dann { CMD("voice") }.
heard = 🎙 Ich habe „{ $word }“ verstanden.
say-a-command = Sag { CMD("solo") } für ein Spiel mit Bots, { CMD("newgame") } für einen Tisch, { CMD("begin") } zum Loslegen oder { CMD("help") }.
heard-clue = 🎙 Gehört und notiert: { B($word) }. { $owed ->
        [0] Habe ich mich verhört, wähl unten oder schick es noch mal.
       *[other] Habe ich mich verhört, wähl unten. Dann schick noch einen Hinweis.
    }
    .sms = Gehört und notiert: { $word }. { $owed ->
        [0] Zum Korrigieren schick eine Nummer oder das Wort:
       *[other] Schick noch einen Hinweis, oder korrigier per Nummer:
    }
    .aloud = Ich habe notiert: { $word }. Habe ich mich verhört, sag nein.{ $owed ->
        [0] { "" }
       *[other] { " " }Sonst sag noch einen Hinweis.
    }
heard-guess = 🎙 Ich habe { B($word) } verstanden. Du hast nur einen Versuch, also bestätige unten oder schick es noch mal.
    .sms = Gehört: { $word }. Bestätige deine Lösung mit ihrer Nummer, oder schreib das Wort:
    .aloud = Ich habe { $word } verstanden. Sag ja, wenn das deine Lösung ist, oder sag es noch mal.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = de-DE
call-voice = Polly.Marlene
call-recogniser = de-DE
call-welcome = Willkommen bei Just One.
call-welcome-back = Willkommen zurück, { $name }.
call-ask-code = Zum Mitspielen tipp den Tischcode mit { $digits } Ziffern ein. Für einen neuen Tisch drück die 9. Für ein Spiel allein mit Bots drück die 0.
call-this-language = Für Deutsch drück die { $key }.
call-other-languages = Für weitere Sprachen drück die 7.
call-confirm = { $verb ->
        [leave] Willst du den Tisch verlassen?
        [pass] Du willst passen.
        [unknown] Du kennst das Wort nicht.
       *[other] Ich habe verstanden: { $word }.
    } Zum Bestätigen drück die 1 oder sag ja. Sonst drück die 2 oder sag nein.
call-waiting = { $verb ->
        [begin] Ich bin noch da. Drück die 9 zum Anfangen, oder Stern, um zu hören, wer da ist.
        [again] Drück die 9 für ein neues Spiel, oder leg auf.
        [resume] Das Spiel pausiert. Mit der 9 geht’s weiter.
       *[status] Ich bin noch da, wir warten auf die anderen. Drück die 9 für den Spielstand.
    }
call-withheld = Deine Nummer ist unterdrückt. Ich brauche sie, um deinen Platz zu halten, falls die Leitung abbricht. Ruf bitte mit sichtbarer Nummer noch mal an.
call-limit = Die Anrufminuten für heute sind verbraucht. Ruf bitte morgen wieder an.
call-keys-only = In diesem Anruf kann ich keine Sprache verstehen. Die Tasten funktionieren, und deine Wörter kannst du per SMS an diese Nummer schicken.
call-goodbye = Tschüss!

## Refusals. Each says why, and what would work.

refused-no-table = Du sitzt an keinem Tisch. Schick { CMD("solo") } für ein Spiel mit Bots, { CMD("newgame") } für einen eigenen Tisch oder den Code von Freunden.
    .sms = Hier ist Just One, ein Wortspiel. Schick JOIN, Tischcode und Namen, oder { CMD("newgame") } und Namen für einen Tisch. Oder nenn eine Sprache.
refused-no-table-here = Hier läuft noch kein Spiel. { CMD("newgame") } öffnet eins.
refused-table-damaged = Tut mir leid, dein Tisch ließ sich nicht laden, das Spiel ist vorbei. { CMD("newgame") } öffnet ein neues.
refused-table-closed = Dieser Tisch ist geschlossen. { CMD("newgame") } öffnet einen neuen.
refused-lobby-open = Hier ist schon ein Tisch offen. Tipp auf „Mitspielen“.
    .sms = Der Tisch ist offen. Schick { CMD("begin") }.
refused-game-on = Es läuft schon ein Spiel. Schick { CMD("join") }, dann spielst du ab der nächsten Runde mit.
    .sms = Das Spiel läuft noch.
refused-private-bot = Dieser Bot ist privat: Nur ausgewählte Personen können einen Tisch öffnen. Mitspielen kannst du dort trotzdem.
refused-too-many-tables = Du hast heute { $most } Tische geöffnet, mehr geht nicht. Bei anderen kannst du weiter mitspielen.
refused-banned = Wer diesen Bot betreibt, hat dich gesperrt.
refused-anonymous = Du schreibst anonym, so weiß ich nicht, wer du bist. Schreib zum Spielen unter deinem Namen.
refused-which-code = Welcher Tisch? Schick JOIN und den Code, den die Spielleitung sieht.
    .sms = Welcher Tisch? Schick JOIN, den Tischcode und deinen Namen.
    .call = Gib den Code bitte über die Tasten ein.
refused-wrong-code = Kein offener Tisch hat diesen Code. Frag noch mal nach und versuch’s erneut.
refused-too-many-codes = Das waren zu viele falsche Codes. Versuch’s in einer Stunde wieder.
refused-already-seated = Du sitzt schon an diesem Tisch.
refused-seated-elsewhere = Du sitzt schon an einem Tisch. Schick mir erst { SLASH("leave") }.
refused-table-full = Tut mir leid, alle { $most } Plätze sind besetzt.
refused-not-seated = Das geht nur, wenn du am Tisch sitzt. Mit { CMD("join") } nimmst du Platz.
refused-host-only = Das kann nur die Spielleitung, { $name }, oder ein Gruppenadmin.
refused-which-player = Wen? Schick { SLASH("kick") } und einen dieser Namen: { $names }.
refused-which-kicked = Wen? Schick { SLASH("unkick") } und einen dieser Namen: { $names }.
refused-nobody-kicked = Von diesem Tisch wurde niemand entfernt.
refused-kicked = Du wurdest von diesem Tisch entfernt. { $name } leitet ihn und kann dich mit { CMD("unkick") } wieder zulassen.
refused-still-away = Du giltst als abwesend. Mit { SLASH("status") } bist du wieder dabei.
refused-too-many-joins = Du bist an diesem Tisch oft gekommen und gegangen. Versuch’s in einer Stunde wieder.
refused-too-many-texts = Das ginge per SMS an alle, und du hast schon viele ausgelöst. Bitte jemand anderen darum, oder versuch’s später.
refused-too-few = Ihr müsst zu dritt sein, es { $missing ->
        [one] fehlt noch eine Person
       *[other] fehlen noch { $missing }
    }. { CMD("addbot") } holt einen Bot dazu.
    .call = Ihr müsst zu dritt sein. Drück die 0 für einen Bot.
refused-not-begun = Das Spiel läuft noch nicht. Schick { CMD("begin") }, wenn alle da sind.
    .call = Das Spiel läuft noch nicht. Drück die 9, wenn alle da sind.
refused-already-begun = Das Spiel läuft schon.
refused-game-over = Das Spiel ist vorbei. { CMD("again") } startet ein neues.
    .call = Das Spiel ist vorbei. Drück die 9 für ein neues.
refused-paused = Das Spiel pausiert{ $why ->
        [too-few] , bis ihr zu dritt seid. { CMD("addbot") } holt einen Bot dazu.
       *[other] . Schick { CMD("resume") } zum Fortsetzen.
    }
    .call = Das Spiel pausiert. { $why ->
        [too-few] Drück die 0 für einen Bot.
       *[other] Mit der 9 geht’s weiter.
    }
refused-not-paused = Das Spiel pausiert gar nicht.
refused-button-expired = Dieser Knopf gilt nicht mehr. { CMD("status") } zeigt, wo wir sind.
refused-next-round = In dieser Runde bist du nicht dabei. Du spielst ab der nächsten mit.
refused-guesser-only = Das kann in dieser Runde nur { $name }.
refused-givers-only = Du rätst in dieser Runde, das ist also Sache der anderen.
refused-already-picked = Die Zahl ist schon gewählt.
refused-pick-a-number = Wähl eine dieser Zahlen: { $numbers }.
refused-clue-too-late = Für einen Hinweis kam das zu spät. Ich melde mich, wenn ich den nächsten brauche.
refused-before-prompt = Das kam für den letzten Zug zu spät und zählt nicht. Antworte bitte auf meine neueste Frage.
refused-clue-in-group = Den Hinweis konnten alle sehen, er zählt nicht. Gib einen anderen: Tipp auf „Zeig mir das Wort“ und antworte auf die Nachricht, die dann kommt, oder schreib mir privat.
refused-clue-was-seen = „{ $clue }“ stand da, wo es alle sehen konnten. Gib einen anderen Hinweis.
refused-no-peeking = Nicht spicken! Du rätst in dieser Runde.
refused-one-other-word = Am strengen Tisch darfst du nur ein Wort pro Runde ablehnen.
refused-admin-only = Diese Gruppe ist streng: Nur ein Admin oder die Spielleitung kann die Optionen ändern.
refused-seats-taken = Es sind schon { $count } Plätze besetzt.
refused-too-many-topics = Diese Gruppe hat { $most } offene Tische, mehr geht nicht. Spiel an einem mit oder beende einen.
refused-too-many-openings = In dieser Gruppe wird schon gespielt, und du hast hier bereits Tische eröffnet. Setz dich dazu, oder versuch es in einer Stunde wieder.
refused-no-word = Welches Wort? Schick es hinter dem Befehl oder einzeln im privaten Chat.
refused-too-many-words = { $most ->
        [one] Nur ein Wort, bitte! Ein Bindestrich geht, wie in T-Shirt. Versuch’s noch mal.
       *[other] Zu viele Wörter: Schick zwei Hinweise aus je einem Wort. Versuch’s noch mal.
    }
refused-word-too-long = Das sind mehr als { $most } Zeichen. Nimm ein kürzeres Wort.
refused-same-clue-twice = Deine Hinweise müssen verschieden sein, und du hast „{ $clue }“ doppelt. Schick einen anderen.
refused-words-only = Ich brauche ein Wort. Schreib es oder schick eine Sprachnachricht.
    .sms = Ich brauche ein Wort. Bitte schreib es.
refused-no-word-open = Gerade wartet kein Wort auf Hinweise.
refused-no-review = Gerade werden keine Hinweise geprüft.
refused-no-such-clue = Welcher Hinweis? Schreib die Nummer dazu, von 1 bis { $most }.
refused-word-stays-out = Das ist das Wort selbst, es bleibt gestrichen.
refused-just-changed = { $name } hat diesen Hinweis gerade geändert. Zum Rückgängigmachen schick { CMD($command) } { $number }
refused-no-clues-yet = Noch nicht! Ich schicke dir die Hinweise, sobald sie da sind.
refused-already-guessed = Du hast schon geraten.
refused-nothing-to-accept = Gerade gibt es keine Lösung, die du gelten lassen könntest. Das geht nur, bis das nächste Wort aufgelöst ist.
refused-last-call = Das Spiel ist gleich vorbei: Der letzte Versuch kann noch anerkannt werden.
refused-late-edit = Diese Änderung kam zu spät.
refused-name-mid-round = Du kennst das Wort, darum kannst du deinen Namen erst nach dieser Runde ändern.
refused-which-name = Welcher Name? Schick { CMD("name") } und den Namen, ohne Telefonnummer darin.
refused-not-a-code = Ein Tischcode hat { $digits } Ziffern.
refused-givers-accept = Gelten lassen kann das nur, wer zu dem Wort einen Hinweis gegeben hat.
refused-setting = Diese Option kenne ich nicht. Versuch nach { CMD("settings") }: tempo schnell, normal, langsam oder post; länge 1 bis { $most }; prüfen auto, immer oder aus; sprache { $either }; wortliste { $decks }, oder mehrere mit +; wahl auto; plätze 3 bis 12; streng an; stufe leicht oder listig; wörter und eine Sprache.
    .sms = Unbekannte Option. Versuch nach { CMD("settings") }: schnell, langsam, post, 1 bis { $most } Karten, prüfen aus, wahl auto, plätze 10, streng an oder eine Sprache.
refused-setting-mid-game = Länge und Sprachen lassen sich nur zwischen den Spielen ändern.
refused-deck-host-only = Nur die Spielleitung, { $name }, kann die Wortliste ändern.
refused-too-many-decks = Du hast heute { $most } Listen geschickt, mehr geht nicht. Versuch’s morgen wieder.
refused-deck = { $why ->
        [too-few] Gefundene Wörter: { $count }. Eine Liste braucht mindestens { $fewest }.
        [too-many] Zu viele Wörter: Eine Liste fasst höchstens { $most }.
        [too-big] Die Datei ist zu groß: Höchstens 1 MB, auch entpackt.
        [no-room] Für heute habe ich keinen Platz mehr für Listen. Versuch es mit einer kürzeren oder morgen.
        [not-fetched] Ich konnte die Datei nicht laden. Schick sie bitte noch mal.
       *[unreadable] Das kann ich nicht als Wortliste lesen. Schick Text, CSV, XLSX, JSON oder YAML.
    } Die alte Liste bleibt.
refused-voice-on-telegram = Vorlesen gibt es bei Telegram. Zum Spielen nach Gehör ruf diese Nummer an.
refused-no-speech = Ich kann gerade keine Sprachnachrichten anhören. Schreib es bitte.
refused-nothing-to-say = Das kam zu spät oder vor deinem Zug und zählt nicht.
refused-no-word-heard = Ich habe kein Wort gehört. Versuch’s noch mal oder schreib es.
refused-heard-too-much = Ich habe „{ $word }“ verstanden, brauche aber { $most ->
        [one] nur ein Wort.
       *[other] ein oder zwei Wörter.
    } Versuch’s noch mal oder schreib es.
refused-audio = { $why ->
        [too-long] Das ist länger als { $seconds } Sekunden. Sag nur das Wort.
        [too-big] Die Aufnahme ist größer als 1 MB. Sag nur das Wort.
        [not-fetched] Ich konnte die Aufnahme nicht anhören. Schick sie noch mal oder schreib das Wort.
       *[not-audio] Das kann ich nicht abspielen. Schick eine Sprachnachricht oder schreib das Wort.
    }
refused-too-fast = Das waren mehr als { $most } Nachrichten in einer Minute, diese habe ich ausgelassen. Warte eine Minute und schick sie noch mal.
refused-unheard-of = Den Befehl kenne ich nicht. { SLASH("help") } zeigt alle.
