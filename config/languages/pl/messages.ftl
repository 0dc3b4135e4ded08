### Polish. docs/languages.md says how a catalogue works.
###
### A name has no known gender and is never declined, so it is the subject of a verb in the present
### tense, or follows a colon. $time is accusative, as it always follows a verb.

## Small parts

seconds = { $count ->
        [one] { $count } sekundę
        [few] { $count } sekundy
       *[other] { $count } sekund
    }
    .sms = { $count } s
minutes = { $count ->
        [one] minutę
        [few] { $count } minuty
       *[other] { $count } minut
    }
    .sms = { $count } min
hours = { $count ->
        [one] godzinę
        [few] { $count } godziny
       *[other] { $count } godzin
    }

## Buttons

button-new-game = 🎲 Nowa gra
button-solo = 🤖 Graj z dwoma robotami
button-add-to-group = 👥 Dodaj mnie do grupy
button-join = Gram!
button-begin = Zaczynamy
button-add-computer = 🤖 Dodaj robota
button-settings = ⚙️ Ustawienia
button-open-chat = 💬 Otwórz czat prywatny
button-see-word = 👀 Pokaż mi hasło
button-see-clues = 🔎 Sprawdź podpowiedzi
button-to-group = ↩️ Wróć do grupy
button-words = Język haseł: { $title }
button-number = { $number }
button-unknown = Nie znam tego słowa
button-overrule = { $verb ->
        [drop] Odrzuć „{ $clue }”
       *[keep] Przywróć „{ $clue }”
    }
button-ok = OK
button-pass = Pas
button-accept = Uznaj „{ $guess }”
button-let-stand = Nie, zakończ grę
button-leave = Odejdź od stołu
button-end = Zakończ dla wszystkich
button-leave-for-solo = Odejdź i graj solo
button-confirm = Tak, „{ $word }”
button-heard = { $number }. { $word }
button-resume = Gramy dalej
button-back = Już jestem
button-again = Zagraj ponownie
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Cześć! Prowadzę { B("Just One") }, grę słowną, w której wszyscy gracie w jednej drużynie.

    Jedna osoba zgaduje hasło z podpowiedzi pozostałych, ale takie same podpowiedzi odpadają. Gra jest dla 3–7 osób, a skład mogą uzupełnić roboty. Stuknijcie poniżej albo wyślijcie { CMD("newgame") }.
welcome =
    👋 Cześć! Prowadzę { B("Just One") }, grę słowną, w której wszyscy gracie w jednej drużynie. Gdy grasz w grupie, tajne hasła możesz dostawać tutaj albo w samej grupie.

    Nie masz z kim grać? Zacznij od razu z dwoma robotami ({ CMD("solo") }). Masz kod stołu? Wyślij mi go.
rules =
    { B("Jak grać") }
    Jesteście jedną drużyną. W każdej rundzie jedna osoba zgaduje hasło, które widzą tylko pozostali.

    1. Kto zgaduje, wybiera numer, a pod nim kryje się hasło.
    2. Pozostali po kryjomu dają po jednym słowie podpowiedzi. Gdy gracie we troje, po dwa.
    3. Takie same podpowiedzi odpadają, formy samego hasła też. Pomagajcie, ale unikajcie oczywistości!
    4. Kto zgaduje, widzi to, co zostało, i odpowiada raz albo pasuje.

    Dobra odpowiedź to punkt. Pas kosztuje kartę, a pomyłka jeszcze jedną. Ile kart zdobędziecie?

    To nieoficjalna wersja gry planszowej wydawnictwa Repos Production.
    .sms = Jedna osoba zgaduje hasło. Reszta wysyła po jednej podpowiedzi, ale takie same odpadają. Trafienie: punkt. Pas: minus 1 karta. Błąd: minus 2.
    .call = Jesteście jedną drużyną. W każdej rundzie jedna osoba zgaduje hasło, a pozostali mówią po jednym słowie podpowiedzi. Ale takie same podpowiedzi odpadają, i formy samego hasła też. Dobra odpowiedź to punkt. Pas kosztuje kartę, a pomyłka jeszcze jedną.
help =
    { B("Gra") }
    { CMD("newgame") } otwiera stół, { CMD("join") } zajmuje miejsce, a { CMD("begin") } rozdaje karty. { CMD("addbot") } dosadza robota, a { CMD("solo") } zaczyna od razu z dwoma.
    Podpowiadaj prywatnie albo przez „Pokaż mi hasło” w grupie. { CMD("unknown") } to prośba o inne hasło.
    W swojej kolejce: { CMD("guess") } albo { CMD("pass") }. { CMD("accept") } zalicza prawie dobrą odpowiedź.
    Przy sprawdzaniu { CMD("drop") } 2 odrzuca podpowiedź 2, { CMD("keep") } 2 ją przywraca, a { CMD("ok") } to zgoda.

    { B("Stół") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Kuba, { CMD("unkick") } Kuba, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Ola, { CMD("settings") }, { CMD("deck") } to własne hasła, { CMD("voice") } czyta grę na głos, { CMD("link") } to twoje miejsce w przeglądarce

    { B("Informacje") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } objaśnia grę, { CMD("status") } powtarza pytanie, { CMD("settings") } to długość i język. Też: { CMD("name") } Ola, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Kuba, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Gdy czekam na słowo, zacznij komendę od /
    .call = Naciśnij gwiazdkę, żeby powtórzyć, 9, żeby usłyszeć stan gry, albo 8, żeby wyjść.
privacy =
    Przechowuję twoje imię, identyfikator w Telegramie lub numer telefonu, ustawienia, własną talię i statystyki przez { $days } dni od twojej ostatniej gry. Podpowiedzi trzymam do zamknięcia stołu. Nagranie usuwam zaraz po odsłuchaniu, a rozmów w grupie nie zapisuję.

    { SLASH("forgetme") } od razu usuwa wszystko, co o tobie wiem.
    .sms = Imię, numer i statystyki trzymamy { $days } dni od ostatniej gry, podpowiedzi do zamknięcia stołu. Nagrań nie zapisujemy. { SLASH("forgetme") } to usuwa.
forgotten = Gotowe. Twoje imię, miejsce, ustawienia i statystyki są usunięte.
opt-out = Rezygnacja: wyślij STOP.
opted-out = Nie dostaniesz już SMS-ów od Just One. Wyślij START, żeby to cofnąć.
sms-limit = { $whose ->
        [own] Twój dzisiejszy limit SMS-ów od Just One się wyczerpał, więc gra toczy się bez ciebie. Żeby wrócić, napisz po północy UTC.
       *[shared] Dzisiejszy limit SMS-ów Just One się wyczerpał, więc gra jest wstrzymana. Po północy UTC wyślij { SLASH("resume") }
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] jedna karta
        [few] { $cards } karty
       *[other] { $cards } kart
    }, jedna drużyna
    .sms = Just One
    .call = Gra jeszcze się nie zaczęła.
lobby-players = Przy stole ({ $count } z { $most }): { $names }
    .call = Przy stole: { $names }
lobby-next = { $missing ->
        [0] Gdy będą wszyscy, stuknijcie „Zaczynamy”.
        [one] Brakuje jeszcze jednej osoby. { $where ->
                [group] Stuknij „Gram!” albo dodaj robota.
               *[private] Zaproś kogoś albo dodaj robota.
            }
       *[other] Brakuje jeszcze { $missing } osób. { $where ->
                [group] Stuknij „Gram!” albo dodaj robota.
               *[private] Zaproś znajomych albo dodaj robota.
            }
    }
    .sms = { $missing ->
        [0] Wszyscy są? Wyślij { CMD("begin") }.
       *[other] Brakuje graczy: { $missing }. { CMD("addbot") } dodaje robota.
    } Długość gry: { CMD("settings") } 5 kart.
    .aloud = { $missing ->
        [0] Gdy będą wszyscy, powiedz: { CMD("begin") }.
       *[other] Brakuje graczy: { $missing }. Możesz powiedzieć: { CMD("addbot") }.
    } Żeby zmienić długość gry, powiedz: { CMD("settings") } 5 kart.
    .call = { $missing ->
        [0] Żeby zacząć, naciśnij 9.
       *[other] Brakuje graczy: { $missing }. Żeby dodać robota, naciśnij 0.
    }
lobby-unopened = { $names }: stuknijcie „Otwórz czat prywatny”, a potem Start. Inaczej nie wyślę tajnych haseł.
lobby-line = W kolejce po miejsce: { $names }
lobby-begun = { $names } już grają. Dla spóźnialskich: { CMD("join") }.
join-by-code = Znajomi spoza czatu mogą wysłać mi prywatnie JOIN { $code }
    .sms = { "" }
    .call = { "" }
join-by-phone = Nie masz Telegrama? Wyślij SMS o treści JOIN { $code } i swoje imię na { $number } albo zadzwoń tam i wpisz { $digits }.
    .sms = Znajomi wysyłają JOIN { $code } i imię.
    .call = Znajomi dzwonią pod ten numer i wpisują: { $spelled }. Naciśnij 1, żeby poznać zasady, 2, żeby zmienić długość gry, albo 3, żeby zmienić język.
away-players = Nieobecni: { $names }
table-opened = Stół otwarty. Znajomi wysyłają JOIN { $code } i swoje imię albo dzwonią i wpisują { $digits }. Nie masz z kim grać? Wyślij { CMD("solo") }
    .sms = Stół otwarty! Znajomi piszą tu JOIN { $code } i imię lub dzwonią i wpisują { $digits }. Z robotami: { CMD("solo") }. Zobacz { CMD("rules") }, { CMD("settings") }.
    .call = Stół otwarty. Znajomi dzwonią pod ten numer i wpisują: { $spelled }. Mogą też wysłać SMS ze słowem JOIN i tymi cyframi. Naciśnij gwiazdkę, żeby usłyszeć to jeszcze raz, 1, żeby poznać zasady, 2, żeby zmienić długość gry, albo 3, żeby zmienić język. Naciśnij 0, żeby dodać robota, i 9, żeby zacząć.
save-texts = Żeby oszczędzać SMS-y, wyślij { CMD("settings") } wybór auto: hasła będą rozdawane bez wybierania numeru.
    .sms = { CMD("settings") } WYBOR AUTO pomija numery i oszczędza SMS-y.
    .call = { "" }
invitation = { $name }, masz miejsce. Podpowiedzi wysyłasz mi prywatnie: stuknij poniżej, a potem Start.
seated-in-group = Grasz! Możesz zostać w grupie: po stuknięciu przycisku tajne hasło zobaczysz tylko ty.
only-you = 🤫 Takie wiadomości i twoje odpowiedzi na nie widzisz tylko ty.
in-line = { $name }, mamy komplet: miejsc jest { $most }. Twój numer w kolejce to { $place }. Dam znać, gdy coś się zwolni.
    .call = Mamy komplet. Twój numer w kolejce to { $place }. Zadzwoń za chwilę.
more-seats = Każdy gracz może zwiększyć liczbę miejsc do { $most }: { CMD("settings") } miejsca { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Nie czekasz już na miejsce.
back-to-group = Otwórz grupę z listy czatów. Daj tam podpowiedź, a przestanę pisać do ciebie tutaj.
link-in-private = Link jest tylko dla ciebie. Otwórz poniżej czat prywatny, stuknij Start i wyślij tam { CMD("link") }.
ask-name = Jak masz na imię? Odpisz samym imieniem.
    .call = Powiedz swoje imię albo naciśnij 1, żeby grać bez niego.
seated = { $name }, grasz z nami! { $when ->
        [lobby] Napiszę tutaj, gdy przyjdzie twoja kolej.
        [next] Wchodzisz od następnej rundy.
       *[now] Wchodzisz już w tej rundzie.
    }
    .sms = { $name }, grasz! { $when ->
        [lobby] Czekaj albo wyślij { CMD("begin") }, gdy będą wszyscy. Zobacz też { CMD("rules") } i { CMD("help") }.
        [next] Wchodzisz od następnej rundy.
       *[now] Wchodzisz już w tej rundzie.
    }
    .call = { $name }, grasz z nami! { $when ->
        [lobby] Naciśnij 9, gdy będą wszyscy, 1, żeby poznać zasady, albo po prostu poczekaj.
        [next] Wchodzisz od następnej rundy.
       *[now] Wchodzisz już w tej rundzie.
    } Nie rozłączaj się. Gwiazdka powtarza moje słowa, a 8 to wyjście z gry.
seated-toast = Masz miejsce!
joined = { $name } dołącza. { $missing ->
        [0] Gdy będą wszyscy, wyślij { CMD("begin") }.
       *[other] Brakuje graczy: { $missing }. { CMD("addbot") } dodaje robota.
    }
    .call = { $name } dołącza. { $missing ->
        [0] Żeby zacząć, naciśnij 9.
       *[other] Brakuje graczy: { $missing }.
    }
joined-late = 👋 { $name } dołącza { $when ->
        [next] od następnej rundy.
       *[now] do nas.
    }
began = Zaczynamy! { $names } to jedna drużyna.
    .sms = Gramy!
    .call = Zaczynamy! { $names } to jedna drużyna. Gwiazdka powtarza moje słowa, a 8 to wyjście z gry.
reopened = { $name } chce zagrać jeszcze raz, a ty masz swoje miejsce. Wyślij { CMD("begin") } albo { CMD("leave") }.
    .call = { $name } chce zagrać jeszcze raz. Naciśnij 9, żeby zacząć, albo 8, żeby wyjść.

## Comings and goings

left = { $why ->
        [forgotten] Ktoś odszedł od stołu.
        [kicked] Usunięto z gry: { $name }.
        [opted-out] { $name } wyłącza SMS-y i odchodzi od stołu.
       *[other] { $name } odchodzi od stołu.
    }
you-left = { $why ->
        [kicked] Usunięto cię z gry.
        [over] Nie ma cię już przy stole. Dzięki za grę!
       *[other] Nie ma cię już przy stole. Żeby wrócić, wyślij JOIN { $code }
    }
    .call = { $why ->
        [kicked] Usunięto cię z gry.
       *[other] Nie ma cię już przy stole. Dzięki za grę!
    }
new-host = Stół prowadzi teraz { $name }.
renamed = { $names } to teraz { $name }.
named = Od teraz nazywasz się { $name }.
how-to-return = Witaj z powrotem! Żeby znów usiąść przy stole, wyślij JOIN { $code }
ask-solo = Siedzisz przy stole z innymi, więc nic nie zaczynam. { CMD("addbot") } dosadza tam robota. Żeby grać solo, najpierw wyślij { CMD("leave") }.
ask-stop = Pozostali wciąż są przy stole. { $who ->
        [host] Po { CMD("leave") } wychodzisz tylko ty, a { CMD("endgame") } kończy grę dla wszystkich.
       *[guest] Po { CMD("leave") } wychodzisz z gry, a ja przestaję o niej pisać.
    }
way-out = { SLASH("pause") } zatrzymuje zegar, a po { SLASH("leave") } wychodzisz tylko ty. Kto prowadzi stół, może zakończyć grę dla wszystkich: { SLASH("endgame") }
    .call = Aby odejść od stołu, naciśnij 8.
went-away = { $why ->
        [missed] 💤 { $name } chyba ma przerwę, więc nie czekamy. Żeby wrócić, wystarczy do mnie napisać.
        [blocked] { $name } nie dostaje moich prywatnych wiadomości, więc nie czekamy. Żeby wrócić, trzeba otworzyć czat ze mną i stuknąć Start.
        [invalid] { $name } nie dostaje SMS-ów: numer jest nieprawidłowy. Nie czekamy.
        [not-mobile] { $name } nie dostaje SMS-ów: to nie numer komórkowy. Może za to zadzwonić.
        [country] { $name } nie dostaje SMS-ów: ten bot nie może pisać do tego kraju. Nie czekamy.
        [unreachable] { $name } nie dostaje SMS-ów: telefon jest chyba wyłączony. Żeby wrócić, wystarczy dowolny SMS.
        [unregistered] { $name } nie dostaje SMS-ów: numer bota nie jest zarejestrowany u operatorów w USA. Nie czekamy.
        [capped] { $name } nie dostaje SMS-ów: Twilio nie pozwala dziś na więcej. Nie czekamy, ale można zadzwonić.
        [account] { $name } nie dostaje SMS-ów: Twilio odrzuca konto bota, co musi naprawić jego właściciel. Nie czekamy.
        [trial] { $name } nie dostaje SMS-ów: bot ma w Twilio tylko konto próbne, a właściciel musi wykupić pełne. Nie czekamy.
        [stalled] { $name } nie dostaje moich wiadomości, więc gramy dalej, aż zaczną dochodzić.
        [hung-up] { $name } traci połączenie. Żeby zachować miejsce, wystarczy zadzwonić ponownie.
        [filtered] { $name } nie dostanie jednego SMS-a: zablokował go operator. Stan gry pokaże { SLASH("status") }
        [expired] { $name } nie dostanie jednego SMS-a: szedł zbyt długo. Stan gry pokaże { SLASH("status") }
        [limit] { $name } nie dostaje SMS-ów: dzisiejszy limit się wyczerpał.
        [call-limit] { $name } traci połączenie: dzisiejsze minuty się skończyły. Nie czekamy.
       *[failed] { $name } nie dostanie jednej wiadomości, bo nie doszła. Może spróbować ponownie: { SLASH("status") }
    }
you-are-away = Minęły dwie kolejki bez ciebie, więc gramy dalej i nie czekamy. Napisz cokolwiek, żeby wrócić.
    .call = Minęły dwie kolejki bez ciebie, więc gramy dalej i nie czekamy. Żeby wrócić, naciśnij 9.
you-were-cut-off = Moje wiadomości przez jakiś czas do ciebie nie docierały, więc gra toczyła się dalej.
waiting-out = ⏳ { $name } jest poza zasięgiem przez awarię usługi. Zegar stoi, aż wszystko wróci.
from-abroad = Ktoś wysłał kod tego stołu z kraju, do którego nie mogę pisać SMS-ów, więc nie dostał odpowiedzi. Może dołączyć przez Telegram albo z innego numeru.
unkicked = { $name } może znów dołączyć.
muted = 🔇 { $why ->
        [flood] Telegram wstrzymuje moje wiadomości do grupy, więc na razie będę pisać do ciebie tutaj.
       *[rights] Nie wolno mi pisać w grupie, więc będę pisać do ciebie tutaj. Admin może mi na to pozwolić w uprawnieniach grupy.
    }
unmuted = Znów mogę pisać w grupie, więc przebieg gry i odpowiedzi wracają tam.
welcome-back = Witaj z powrotem!{ $when ->
        [next] { " " }Wchodzisz od następnej rundy.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Admin wstrzymuje grę. Każdy może ją wznowić: { CMD("resume") }.
        [asked] { $name } wstrzymuje grę. Każdy może ją wznowić: { CMD("resume") }.
        [cut-off] Gra jest wstrzymana, bo moje wiadomości nie docierają do grupy. Gdy zaczną, każdy może ją wznowić: { CMD("resume") }.
        [sms-limit] Gra wstrzymana: dzienny limit SMS-ów się wyczerpał. Po północy UTC wyślijcie { CMD("resume") }.
       *[too-few] Gra czeka, aż będą trzy osoby. JOIN { $code } zajmuje miejsce, a { CMD("addbot") } dosadza robota.
    }
    .call = { $why ->
        [admin] Gra jest wstrzymana. Żeby grać dalej, naciśnij 9.
        [asked] { $name } wstrzymuje grę. Żeby grać dalej, naciśnij 9.
        [cut-off] Gra jest wstrzymana, bo moje wiadomości nie docierają do grupy. Aby wznowić, naciśnij 9.
        [sms-limit] Gra jest wstrzymana: dzienny limit SMS-ów się wyczerpał.
       *[too-few] Gra czeka, aż będą trzy osoby. Żeby dodać robota, naciśnij 0.
    }
paused-for-away = ⏸ Gra czeka, aż będą trzy osoby. Nieobecni: { $names }. Żeby wrócić, wystarczy do mnie napisać.
    .call = Gra czeka, aż będą trzy osoby. Nieobecni: { $names }. Żeby dodać robota, naciśnij 0.
resumed = ▶️ Gramy dalej.
closed = { $why ->
        [idle] Od dawna nikt nie grał, więc zamykam stół.
        [empty] Wszyscy wyszli, więc zamykam stół.
        [removed] Usunięto mnie z grupy, więc jej stół jest zamknięty.
        [broken] Przepraszam, coś się u mnie zepsuło i muszę zamknąć stół.
        [operator] Właściciel bota zamknął stół.
       *[stopped] Gra została zakończona.
    } { CMD("newgame") } otwiera nowy stół.
    .call = Stół jest zamknięty.
replaced = Grupa otworzyła nowy stół. Żeby grać dalej, poproś o jego kod.

## A round

board = Runda { $round } · zgaduje { B($name) }
    .sms = Runda { $round }: zgaduje { $name }.
board-picking = { $name } wybiera numer.
board-cluing = ✍️ Czekamy na podpowiedzi: { $names }.
    .sms = Czekamy na podpowiedzi: { $names }.
board-how = Stuknij poniżej, a hasło zobaczysz { B("tylko ty") }. Masz { $time }.
board-review = 🔎 Są już podpowiedzi. Kto podpowiadał, może je sprawdzić poniżej.
board-closed = Nie przyjmuję już podpowiedzi.
board-your-clues = 💡 { $name }, oto twoje podpowiedzi:
board-ask-guess = { B("Odpowiedz na tę wiadomość") }: masz jedną próbę i { $time }. Pomyłka kosztuje dodatkową kartę, więc w razie czego spasuj.
    .aloud = Jaka jest twoja odpowiedź?
board-reminder = ⏳ { $names }: czekam jeszcze { $time }!
go-private = { $task ->
        [review] Sprawdź podpowiedzi w prywatnym czacie ze mną.
       *[clue] Wyślij { $count ->
                [one] jedno słowo podpowiedzi
               *[other] dwie jednowyrazowe podpowiedzi
            } w prywatnym czacie ze mną, nie tutaj.
    }
missed-word = Tego nie liczę: najpierw zobacz nowe hasło.
board-comparing = Porównuję podpowiedzi.
board-guessing = { $name } zgaduje na podstawie:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Odpadła jedna podpowiedź.
        [few] Odpadły { $count } podpowiedzi.
       *[other] Odpadło { $count } podpowiedzi.
    }
    .sms = (odpadło: { $count })
guesses-next = Teraz zgaduje { $name }.
you-guess = 🎯 W tej rundzie zgadujesz ty. Pozostali piszą podpowiedzi.
    .sms = Teraz zgadujesz ty.

ask-pick = 🎯 Twoja kolej na zgadywanie! Wybierz numer, a pozostali zobaczą ukryte pod nim hasło.
    .sms = { $free ->
        [all] Zgadujesz! Wybierz hasło: odpisz 1-5.
       *[some] Wybierz ponownie: { $numbers }.
    }
    .call = Twoja kolej na zgadywanie. Najpierw wybierz numer, naciśnij albo powiedz: { $numbers }.
picked = { $by ->
        [clock] Czas minął, więc wybieram za ciebie numer { $number }.
       *[player] A więc numer { $number }.
    } Pozostali piszą podpowiedzi.
the-word = Hasło: { B($word) }
    .sms = Hasło: { $word }.
ask-clue = { $count ->
        [one] Zgaduje { $name }. Odpowiedz na tę wiadomość jednowyrazową podpowiedzią.
       *[other] Zgaduje { $name }. Odpowiedz na tę wiadomość dwiema jednowyrazowymi podpowiedziami.
    } Takie same odpadają, więc unikaj oczywistych. Masz { $time }.
    .sms = { $lesson ->
        [first] Zgaduje { $name }. Wyślij { $count ->
                [one] jednowyrazową podpowiedź
               *[other] 2 jednowyrazowe podpowiedzi
            }, masz { $time }. Takie same odpadają! Samo „stop” wyłącza SMS-y, więc takie słowo wyślij jako { CMD("clue") } stop. Nie znasz hasła? { SLASH("unknown") }
       *[later] Zgaduje { $name }. Wyślij { $count ->
                [one] podpowiedź
               *[other] dwie podpowiedzi
            }.
    }
    .call = Zgaduje { $name }. Powiedz { $count ->
        [one] jedno słowo podpowiedzi.
       *[other] dwie jednowyrazowe podpowiedzi.
    }{ $lesson ->
        [first] { " " }Podpowiedzi, które się powtórzą, odpadają, więc unikaj oczywistych. Jeśli nie znasz tego słowa, naciśnij 0.
       *[later] { "" }
    }
own-clues = Mam już od ciebie: { $clues }
reminder = ⏳ Masz jeszcze { $time }! Hasło to { B($word) }. Wyślij mi { $owed ->
        [one] jedną podpowiedź.
       *[other] dwie podpowiedzi.
    }
    .call = Masz jeszcze { $time }.
still-waiting = ⏳ Wszyscy czekają na ciebie.
clue-taken = ✅ { $count ->
        [one] Twoja podpowiedź: { B($clues) }
       *[other] Twoje podpowiedzi: { B($clues) }
    }
    { $state ->
        [owed] Teraz wyślij jeszcze jedną.
        [open] Żeby coś zmienić, wyślij inne słowo, zanim reszta skończy.
       *[closed] Mamy już wszystkie.
    }
    .sms = { $count ->
        [one] Twoja podpowiedź: { $clues }.
       *[other] Twoje podpowiedzi: { $clues }.
    } { $state ->
        [owed] Wyślij jeszcze jedną.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Mam. Teraz powiedz jeszcze jedną podpowiedź.
        [open] Zapisuję: { $clues }. Czekamy na pozostałych.
       *[closed] Zapisuję: { $clues }.
    }
clue-or-command = Jeśli to komenda, wyślij { SLASH($command) }
clue-warning = ⚠️ Twoja podpowiedź „{ $clue }” odpadnie: { $why }. Wyślij inną, póki jest czas.
    .call = Twoja podpowiedź, { $clue }, odpadnie: { $why }. Żeby dać inną, naciśnij gwiazdkę.
ask-back = { $verb ->
        [clue] Czy „{ $word }” to twoja podpowiedź?
       *[guess] Czy „{ $word }” to twoja odpowiedź?
    } Odpowiedz „tak” albo wyślij swoje słowo, gdy je wymyślisz.
    .sms = { $verb ->
        [clue] Czy „{ $word }” to twoja podpowiedź?
       *[guess] Czy „{ $word }” to twoja odpowiedź?
    } Odpisz TAK albo wyślij swoje słowo.
ask-two = Podpowiedź to jedno słowo. Czy to dwie osobne podpowiedzi: { $clues }? Odpowiedz „tak” albo wyślij inne.
ask-instead = { $verb ->
        [pass] Chcesz spasować? Ta karta przepadnie. Odpowiedz „tak” albo zgaduj.
       *[unknown] Chcesz inne hasło? Wszystkie podpowiedzi przepadną. Odpowiedz „tak” albo wyślij podpowiedź.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Gdy coś wymyślisz, wyślij jedno słowo podpowiedzi.
               *[other] Gdy coś wymyślisz, wyślij dwie jednowyrazowe podpowiedzi.
            } { SLASH("unknown") } zmienia hasło.
        [guessing] Gdy coś wymyślisz, wyślij jedno słowo odpowiedzi albo { CMD("pass") }.
        [review] Jeśli wszystko gra, wyślij { CMD("ok") }. Żeby odrzucić lub przywrócić podpowiedź, wyślij jej numer.
       *[last-call] Wyślij { CMD("accept") }, żeby zaliczyć odpowiedź, albo { CMD("ok") }, żeby zakończyć grę.
    } Jak grać: { SLASH("rules") }
    .call = { $phase ->
        [cluing] Gdy coś wymyślisz, powiedz { $owed ->
                [one] jedno słowo podpowiedzi
               *[other] dwie jednowyrazowe podpowiedzi
            } albo naciśnij 0, żeby zmienić hasło. Gwiazdka powtarza pytanie.
        [guessing] Gdy coś wymyślisz, powiedz jedno słowo odpowiedzi albo naciśnij 0, żeby spasować.
        [review] Naciśnij 0, jeśli wszystko gra, albo numer podpowiedzi, żeby ją odrzucić lub przywrócić.
       *[last-call] Naciśnij 7, żeby zaliczyć odpowiedź, albo 0, żeby zakończyć grę.
    }
    .aloud = { $phase ->
        [cluing] Gdy coś wymyślisz, powiedz { $owed ->
                [one] jedno słowo podpowiedzi.
               *[other] dwie jednowyrazowe podpowiedzi.
            } Żeby usłyszeć hasło jeszcze raz, powiedz: { SLASH("status") }.
        [guessing] Gdy coś wymyślisz, powiedz jedno słowo odpowiedzi albo powiedz: pas.
        [review] Powiedz „okej”, jeśli wszystko gra, albo numer podpowiedzi, żeby ją odrzucić lub przywrócić.
       *[last-call] Powiedz „uznaj”, żeby zaliczyć odpowiedź, albo „okej”, żeby zakończyć grę.
    }
taken-back = Wycofuję „{ $clues }”. Wyślij swoje słowo jeszcze raz.
never-mind = Dobrze, to się nie liczy. Wyślij swoje słowo, gdy je wymyślisz.
word-refused = { $name } nie zna tego słowa, więc { $card ->
        [fresh] bierzemy nową kartę.
        [dealt] daję inne.
       *[same] wybierzemy inny numer.
    } Podpowiedzi do niego przepadają.

review-lead = 🔎 Sprawdź podpowiedzi do hasła { B($word) }, zanim { $name } je zobaczy.
    .sms = Do hasła { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (zostaje, ale { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }ODPADA ({ $why })
    }
    .call = Numer { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , zostaje, ale { $why }
       *[out] , odpada: { $why }
    }
ask-review = Popraw mnie przyciskiem albo stuknij OK, jeśli wszystko gra. Masz na to { $time }.
    .sms = Odpisz { CMD("ok") } albo podaj numer, żeby odrzucić lub przywrócić podpowiedź.
    .call = Naciśnij numer podpowiedzi, żeby ją odrzucić lub przywrócić, albo 0, jeśli wszystko gra.
    .aloud = Powiedz „okej”, jeśli wszystko gra, albo numer podpowiedzi, żeby ją odrzucić lub przywrócić.
review-approved = 👍 Dzięki.
review-disputed = ↳ { $name } chce ją { $state ->
        [out] przywrócić
       *[other] odrzucić
    } i potrzebuje drugiego głosu.
cancelled-by = odrzuca ją { $name }
restored-by = przywraca ją { $name }

why-duplicate = { $reason ->
        [identical] taka sama jak inna podpowiedź
        [spelling] powtórka innej podpowiedzi, inaczej zapisana
        [inflection] forma innej podpowiedzi
        [gender] męska lub żeńska forma innej podpowiedzi
        [misspelling] prawie taka sama jak inna podpowiedź
       *[family] z tej samej rodziny wyrazów co inna podpowiedź
    }
    .sms = { $reason ->
        [identical] powtórka
        [family] pokrewna innej
       *[other] powtórka
    }
why-invalid = { $reason ->
        [identical] to jest hasło
        [spelling] to hasło w innej pisowni
        [inflection] to forma hasła
        [gender] to męska lub żeńska forma hasła
        [misspelling] to hasło z literówką
        [homophone] brzmi tak samo jak hasło
        [translation] to hasło w innym języku
       *[family] to wyraz pokrewny hasłu
    }
    .sms = { $reason ->
        [identical] to hasło
        [homophone] brzmi jak hasło
        [translation] tłumaczenie
        [family] pokrewna hasłu
       *[other] forma hasła
    }
why-other = { $reason ->
        [compound] może być zbyt bliska hasłu
        [unknown] nie znam tego słowa
        [dropped] odrzucona przez graczy
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] zbyt bliska?
        [unknown] jest takie słowo?
        [dropped] odrzucona
       *[stands] { "" }
    }

ask-guess-lead = 💡 Twoje podpowiedzi:
ask-guess = Jakie to hasło? Masz jedną próbę i { $time }. Pomyłka kosztuje dodatkową kartę, więc w razie czego spasuj.
    .sms = { $lesson ->
        [first] Wyślij jedną odpowiedź lub { CMD("pass") }, masz { $time }. Błąd kosztuje dodatkową kartę. Samo „stop” wyłącza SMS-y, więc pisz { CMD("guess") } stop.
       *[later] Wyślij odpowiedź lub { CMD("pass") }, masz { $time }.
    }
    .call = Powiedz odpowiedź albo naciśnij 0, żeby spasować.{ $lesson ->
        [first] { " " }Masz jedną próbę, a pomyłka kosztuje dodatkową kartę.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } trafia: { B($word) }!
        [wrong] 😬 { $name } mówi „{ $guess }”. A hasło to { B($word) }.
        [passed] 🙈 { $name } pasuje. Hasło to { B($word) }.
        [late] ⌛ { $name } nie odpowiada na czas, więc to pas. Hasło to { B($word) }.
        [no-clues] 🦗 { $name } nie dostaje żadnej podpowiedzi. Hasło to { B($word) }.
       *[cancelled] 💥 Wszystkie podpowiedzi odpadły, więc { $name } zostaje z niczym. Hasło to { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } trafia: { $word }!
        [wrong] { $name } mówi { $guess }. Hasło: { $word }.
        [passed] { $name } pasuje. Hasło: { $word }.
        [late] { $name }: czas minął. Hasło: { $word }.
        [no-clues] Brak podpowiedzi. Hasło: { $word }.
       *[cancelled] Wszystkie odpadły. Hasło: { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Kart już nie ma, więc pomyłka kosztuje jedną ze zdobytych.
       *[pile] Przez pomyłkę przepada też następna karta.
    }
    .sms = { $penalty ->
        [won] Błąd na ostatniej karcie: -1 punkt.
       *[pile] Błąd: -2 karty.
    }
reveal-accept = Wystarczająco blisko? { $who ->
        [you] Możesz to zaliczyć: { CMD("accept") }.
       *[anyone] Kto podpowiadał, może to zaliczyć: { CMD("accept") }.
    }
    .sms = Blisko? { SLASH("accept") }
    .call = Jeśli to wystarczająco blisko, naciśnij 7, żeby zaliczyć.
ask-accept = To była ostatnia odpowiedź. Czy „{ $guess }” jest wystarczająco blisko? { CMD("accept") } ją zalicza, a { CMD("ok") } kończy grę. Masz na to { $time }.
    .sms = Zaliczamy { $guess }? Wyślij { CMD("accept") } albo { CMD("ok") }, żeby zakończyć.
    .call = Zaliczamy odpowiedź { $guess }? Naciśnij 7, żeby ją uznać, albo 0, żeby zakończyć grę.
score = Wynik: { $score } · { $left ->
        [0] nie ma już kart
        [one] została 1 karta
        [few] zostały { $left } karty
       *[other] zostało { $left } kart
    }
    .sms = Wynik: { $score }, zostało kart: { $left }.
score-alone = Wynik: { $score }
accepted = 🤝 { $name } uznaje „{ $guess }”, więc odpowiedź się liczy.
accept-proposed = { $name } chce uznać „{ $guess }”. Potrzebny drugi głos kogoś, kto podpowiadał: { CMD("accept") }.
    .call = { $name } chce uznać odpowiedź { $guess }. Jeśli się zgadzasz, naciśnij 7.
computers-stumped = 🤖 { $lacks ->
        [language] Roboty nie umieją grać w tym języku, więc nie podpowiadają i pasują.
       *[word] Roboty nie znają wszystkich tych haseł i do nieznanych nie podpowiadają.
    }
abandoned = Ta runda się nie liczy, a karta nie przepada. Hasło to { B($word) }.

## The end

game-over = 🏁 { B("Koniec gry!") } { $score }
final-score = Wynik: { $score } z { $cards }
ended-early = Koniec przed czasem: { $count ->
        [one] została jedna karta
        [few] zostały { $count } karty
       *[other] zostało { $count } kart
    }.
rating = { $band ->
        [1] Idealnie! Na pewno nie jesteście jedną osobą?
        [2] Niesamowite! O jedną kartę od legendy.
        [3] Wspaniale! Tej drużynie należy się tort.
        [4] Bardzo dobrze! Rozumiecie się w pół słowa.
        [5] Całkiem przyzwoicie. Dacie radę lepiej?
        [6] Niezły początek. Zaczynacie nadawać na tych samych falach.
       *[7] Pierwsze koty za płoty. Teraz może być tylko lepiej!
    }
    .sms = { $band ->
        [1] Idealnie!
        [2] Niesamowite!
        [3] Wspaniale!
        [4] Bardzo dobrze!
        [5] Przyzwoicie.
        [6] Niezły początek.
       *[7] Było ciężko.
    }
recap-words = { $outcome ->
        [right] ✅ Trafione
        [wrong] ❌ Pomyłki
        [passed] 🙈 Pas
       *[cancelled] 💥 Bez podpowiedzi
    }: { $words }
    .sms = { "" }
recap-fallen = Podpowiedzi, które odpadły: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Kara za pomyłki: jeszcze { $count ->
        [one] jedna karta
        [few] { $count } karty
       *[other] { $count } kart
    }
    .sms = { "" }
recap-penalty-card = Stracona karta
recap-penalty-note = Za pomyłkę przy haśle { $word }
recap-forfeit = { $name } trafia, ale kartę zabrała ostatnia pomyłka
play-again = { "" }
    .sms = Jeszcze raz? Wyślij { CMD("again") }
    .call = Naciśnij 9, żeby zagrać ponownie, albo się rozłącz.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } trafia
        [wrong] { $name } mówi „{ $guess }”
        [passed] { $name } pasuje
       *[cancelled] { $name } bez podpowiedzi
    }
recap-footer = Po jednym słowie, jedna drużyna

## Statistics

stats-none = Nie ma jeszcze ukończonych gier. Zagraj, a ja będę liczyć.
stats-heading = 📊 { $whose ->
        [group] { B("Gry tej grupy") }
       *[person] { B("Twoje gry") }
    }
stats-games = { $count ->
        [one] 1 gra
        [few] { $count } gry
       *[other] { $count } gier
    }{ $company ->
        [computers] { " " }z robotami
       *[people] { "" }
    }
stats-scores = Najlepszy wynik: { $best } · Ostatnie: { $recent }
stats-streak = Trafienia z rzędu: { $streak } (rekord: { $longest })
stats-own = Odgadnięte hasła: { $right } z { $guesses }. Twoje podpowiedzi, które przeszły: { $survived } z { $clues }.
title-alike = 👯 Bratnie dusze: { $names }, ta sama podpowiedź { $times ->
        [one] raz
       *[other] { $times } razy
    }.
title-original = 🦄 Sama oryginalność: { $name }, ocalałe podpowiedzi: { $kept } z { $of }.
title-mind-reader = 🔮 Czyta w myślach: { $name }, odgadnięte hasła: { $right } z { $of }.

## Settings and decks

settings =
    ⚙️ { B("Ustawienia") }
    Tempo: { $pace }
    Długość: { $length }
    Sprawdzanie podpowiedzi: { $review }
    Język: { $language }
    Talia: { $deck }
    Język haseł: { $tongue }
    W każdej rundzie: { $pick }
    Stół: { $seats }, { $strict } (przy ścisłych decyduje tylko gospodarz)
    Podpowiedzi robotów: { $level } (sprytne są najtrudniejsze)

    Zmień przyciskiem albo napisz: { CMD("settings") } tempo wolne. Przycisk z + dodaje talię. Własne hasła: { CMD("deck") }.
    .sms = Teraz: { $length }, { $language }, tempo { $pace }, wybór { $pick }. Zmiana: { CMD("settings") } i np. 5 kart, english, szybkie, wybór auto.
    .call = { $length }, język: { $language }.
    .aloud = { $length }, język: { $language }. Tempo: { $pace }.
setting-pace = { $choice ->
        [quick] Szybkie
        [slow] Wolne
        [post] Korespondencyjne
       *[normal] Zwykłe
    }
setting-length = { $choice ->
        [one] 1 karta
        [few] { $choice } karty
       *[other] { $choice } kart
    }
setting-review = { $choice ->
        [always] Sprawdzaj zawsze
        [off] Nie sprawdzaj
       *[auto] W razie wątpliwości
    }
setting-pick = { $choice ->
        [auto] Hasło od razu
       *[number] Wybór numeru
    }
    .sms = { $choice ->
        [auto] auto
       *[number] numer
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice ->
        [few] { $choice } miejsca
       *[other] { $choice } miejsc
    }
setting-strict = { $choice ->
        [on] Ścisłe zasady
       *[off] Luźne zasady
    }
setting-level = { $choice ->
        [easy] 🤖 Łatwe
        [sly] 🤖 Sprytne
       *[normal] 🤖 Zwykłe
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, dla maluchów
        [famous] { $title }, znane nazwy
        [hard] { $title }, trudna
        [own] Własne hasła
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } zmienia { $setting ->
        [pace] tempo
        [length] długość gry
        [review] sprawdzanie
        [language] język
        [deck] talię
        [words] język haseł
        [level] podpowiedzi robotów
       *[other] zasadę stołu
    }: { $label }
deck-language = Język tych haseł to chyba { $title }. Żeby sędziować według niego, wyślij { CMD("settings") } hasła { $tag }
deck-needed = Nie mam haseł w tym języku, więc wyślij mi swoje: zobacz { CMD("deck") }.
deck-how = Żeby grać własnymi hasłami, { $who ->
        [host] niech gospodarz ({ $name }) wyśle mi
       *[you] wyślij mi
    } listę co najmniej { $fewest } słów: wklejoną prywatnie albo jako plik tekstowy, CSV, Excel, JSON lub YAML.{ $who ->
        [nobody] { " " }Dla grupy najpierw otwórz w niej stół.
       *[other] { "" }
    }
deck-taken = 📚 Mam: talia z { $count } haseł, { $where ->
        [private] do stołów, które otworzysz w tym czacie. Dla grupy otwórz jej stół i wyślij listę jeszcze raz.
       *[table] w grze od następnego hasła. Poprzednią przywrócisz w { CMD("settings") }.
    } Zaczyna się tak: { $words }
deck-skipped = Pominięte ({ $count }): { $examples }
deck-skipped-entry = „{ $entry }” ({ $why ->
        [several-words] więcej niż jedno słowo
        [too-long] za długie
        [repeat] powtórka
        [reserved] zastrzeżone przez operatorów SMS
       *[not-a-word] to nie słowo
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Lektor włączony. Prywatnie możesz też odpowiadać głosówkami i mówić komendy, na przykład { CMD("solo") }. Gdy czekam na słowo, powiedz najpierw „komenda”. { CMD("voice") } go wyłącza.
        [silent] 🔊 Lektor włączony, ale bot nie ma teraz głosu, więc na razie dostaniesz sam tekst.
       *[off] 🔇 Lektor wyłączony.
    }
voice-refused = 🔇 Ten czat nie przyjmuje ode mnie wiadomości głosowych, więc lektor jest wyłączony. Zezwól na nie i wyślij { CMD("voice") }.
heard = 🎙 Słyszę „{ $word }”.
say-a-command = Powiedz { CMD("solo") }, żeby grać z robotami, { CMD("newgame") }, żeby otworzyć stół, { CMD("begin") } albo { CMD("help") }.
heard-clue = 🎙 Słyszę i zapisuję: { B($word) }. { $owed ->
        [0] Jeśli źle słyszę, wybierz poniżej albo wyślij jeszcze raz.
       *[other] Jeśli źle słyszę, wybierz poniżej. Potem wyślij drugą podpowiedź.
    }
    .sms = Słyszę i zapisuję: { $word }. { $owed ->
        [0] Żeby to poprawić, odpisz numerem lub słowem:
       *[other] Wyślij drugą podpowiedź albo popraw tę numerem:
    }
    .aloud = Słyszę i zapisuję: { $word }. Jeśli źle słyszę, powiedz „nie”.{ $owed ->
        [0] { "" }
       *[other] { " " }Jeśli dobrze, powiedz drugą podpowiedź.
    }
heard-guess = 🎙 Słyszę { B($word) }. Masz tylko jedną próbę, więc potwierdź poniżej albo wyślij jeszcze raz.
    .sms = Słyszę { $word }. Potwierdź odpowiedź jej numerem albo wpisz słowo:
    .aloud = Słyszę { $word }. Powiedz „tak”, jeśli to twoja odpowiedź, albo ją powtórz.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = pl-PL
call-voice = Polly.Ewa
call-recogniser = pl-PL
call-welcome = Witaj w Just One.
call-welcome-back = { $name }, witaj z powrotem.
call-ask-code = Żeby dołączyć do stołu, wpisz jego kod z { $digits } cyfr. Żeby otworzyć nowy, naciśnij 9. Żeby grać z robotami, naciśnij 0.
call-this-language = Żeby grać po polsku, naciśnij { $key }.
call-other-languages = Żeby wybrać inny język, naciśnij 7.
call-confirm = { $verb ->
        [leave] Odejść od stołu?
        [pass] Chcesz spasować.
        [unknown] Nie znasz tego słowa.
       *[other] Słyszę: { $word }.
    } Żeby potwierdzić, naciśnij 1 albo powiedz „tak”. Żeby wrócić, naciśnij 2 albo powiedz „nie”.
call-waiting = { $verb ->
        [begin] Jestem. Naciśnij 9, żeby zacząć, albo gwiazdkę, żeby usłyszeć, kto już jest.
        [again] Naciśnij 9, żeby zagrać ponownie, albo się rozłącz.
        [resume] Gra jest wstrzymana. Żeby grać dalej, naciśnij 9.
       *[status] Jestem, czekamy na pozostałych. Żeby usłyszeć stan gry, naciśnij 9.
    }
call-withheld = Twój numer jest zastrzeżony. Potrzebuję go, żeby zachować twoje miejsce, gdy połączenie się zerwie, więc zadzwoń ponownie z widocznym numerem.
call-limit = Dzisiejsze minuty się skończyły. Zadzwoń jutro.
call-keys-only = W tej rozmowie nie rozpoznaję mowy. Klawisze działają, a słowa możesz wysyłać SMS-em na ten numer.
call-goodbye = Do usłyszenia!

## Refusals. Each says why, and what would work.

refused-no-table = Nie siedzisz przy żadnym stole. Wyślij { CMD("solo") }, żeby grać z robotami, { CMD("newgame") }, żeby otworzyć stół, albo kod stołu znajomych.
    .sms = Tu Just One, gra słowna. Wyślij JOIN, kod stołu i imię albo { CMD("newgame") } i imię, żeby otworzyć stół. Albo podaj język.
refused-no-table-here = Nie ma tu jeszcze gry. { CMD("newgame") } otwiera stół.
refused-table-damaged = Przepraszam, nie udało się odczytać twojego stołu, więc ta gra się skończyła. { CMD("newgame") } otwiera nowy.
refused-table-closed = Ten stół jest już zamknięty. { CMD("newgame") } otwiera nowy.
refused-lobby-open = Stół jest tu już otwarty. Stuknij „Gram!”, żeby usiąść.
    .sms = Stół jest otwarty. Wyślij { CMD("begin") }.
refused-game-on = Gra już trwa. Wyślij { CMD("join") }, a wejdziesz od następnej rundy.
    .sms = Gra jeszcze trwa.
refused-private-bot = To prywatny bot: stoły otwierają tylko osoby wybrane przez właściciela. Możesz do nich dołączyć.
refused-too-many-tables = Twój dzisiejszy limit stołów ({ $most }) się wyczerpał. Możesz dołączyć do cudzego.
refused-banned = Właściciel bota zablokował ci grę.
refused-anonymous = Piszesz anonimowo, więc nie wiem, kim jesteś. Żeby grać, napisz z własnego konta.
refused-which-code = Który stół? Wyślij JOIN i kod, który widzi gospodarz.
    .sms = Który stół? Wyślij JOIN, kod od gospodarza i swoje imię.
    .call = Wpisz kod na klawiaturze.
refused-wrong-code = Żaden otwarty stół nie ma takiego kodu. Sprawdź go u gospodarza i spróbuj ponownie.
refused-too-many-codes = Za dużo błędnych kodów. Spróbuj za godzinę.
refused-already-seated = Masz już miejsce przy tym stole.
refused-seated-elsewhere = Masz już miejsce przy innym stole. Najpierw wyślij mi { SLASH("leave") }.
refused-table-full = Niestety mamy komplet: liczba miejsc to { $most }.
refused-not-seated = To mogą zrobić tylko gracze przy tym stole. { CMD("join") } zajmuje miejsce.
refused-host-only = To może zrobić tylko gospodarz ({ $name }) albo admin grupy.
refused-which-player = Kogo? Wyślij { SLASH("kick") } i jedno z imion: { $names }.
refused-which-kicked = Kogo? Wyślij { SLASH("unkick") } i jedno z imion: { $names }.
refused-nobody-kicked = Z tej gry nikogo nie usunięto.
refused-kicked = Usunięto cię z tej gry. Stół prowadzi { $name } i może cię wpuścić z powrotem: { CMD("unkick") }.
refused-still-away = Gra toczy się bez ciebie. Żeby wrócić, wyślij { SLASH("status") }.
refused-too-many-joins = Za często wchodzisz i wychodzisz przy tym stole. Spróbuj za godzinę.
refused-too-many-texts = To wysłałoby SMS-y do całego stołu, a od ciebie poszło ich już dużo. Poproś kogoś innego albo spróbuj później.
refused-too-few = Do gry potrzeba trzech osób, więc brakuje jeszcze { $missing ->
        [one] jednej
       *[other] { $missing }
    }. { CMD("addbot") } dosadza robota.
    .call = Do gry potrzeba trzech osób. Żeby dodać robota, naciśnij 0.
refused-not-begun = Gra jeszcze się nie zaczęła. Gdy będą wszyscy, wyślij { CMD("begin") }.
    .call = Gra jeszcze się nie zaczęła. Gdy będą wszyscy, naciśnij 9.
refused-already-begun = Gra już się zaczęła.
refused-game-over = Ta gra się skończyła. { CMD("again") } zaczyna następną.
    .call = Ta gra się skończyła. Żeby zagrać ponownie, naciśnij 9.
refused-paused = Gra jest wstrzymana{ $why ->
        [too-few] , aż będą trzy osoby. { CMD("addbot") } dosadza robota.
       *[other] . Żeby ją wznowić, wyślij { CMD("resume") }.
    }
    .call = Gra jest wstrzymana. { $why ->
        [too-few] Żeby dodać robota, naciśnij 0.
       *[other] Żeby grać dalej, naciśnij 9.
    }
refused-not-paused = Gra nie jest wstrzymana.
refused-button-expired = Ten przycisk już nie działa. { CMD("status") } pokaże stan gry.
refused-next-round = Ta runda toczy się bez ciebie. Wchodzisz od następnej.
refused-guesser-only = W tej rundzie może to zrobić tylko { $name }.
refused-givers-only = W tej rundzie zgadujesz, więc to jest dla pozostałych.
refused-already-picked = Numer jest już wybrany.
refused-pick-a-number = Wybierz jeden z numerów: { $numbers }.
refused-clue-too-late = Na podpowiedź jest już za późno. Napiszę, gdy będzie potrzebna następna.
refused-before-prompt = Na poprzednią kolejkę już za późno, więc to się nie liczy. Odpowiedz na moje najnowsze pytanie.
refused-clue-in-group = Tę podpowiedź widzieli wszyscy, więc się nie liczy. Daj inną: stuknij „Pokaż mi hasło” i odpowiedz na wiadomość, która się pojawi, albo napisz do mnie prywatnie.
refused-clue-was-seen = Słowo „{ $clue }” padło tam, gdzie widzi je osoba zgadująca. Daj inną podpowiedź.
refused-no-peeking = Nie podglądaj! W tej rundzie zgadujesz ty.
refused-one-other-word = Przy ścisłych zasadach możesz odrzucić tylko jedno hasło na rundę.
refused-admin-only = Ta grupa ma ścisłe zasady, więc ustawienia zmienia tylko admin albo gospodarz stołu.
refused-seats-taken = Liczba zajętych miejsc to już { $count }.
refused-too-many-topics = Ta grupa ma już limit otwartych stołów ({ $most }). Dołącz do któregoś albo któryś zamknij.
refused-too-many-openings = W tej grupie trwa już gra, a twój limit nowych stołów się wyczerpał. Dołącz do któregoś albo spróbuj za godzinę.
refused-no-word = Jakie słowo? Wpisz je po komendzie albo wyślij prywatnie samo.
refused-too-many-words = { $most ->
        [one] Tylko jedno słowo! Może być z myślnikiem, np. „ping-pong”. Spróbuj jeszcze raz.
       *[other] Za dużo słów: wyślij dwie jednowyrazowe podpowiedzi. Spróbuj jeszcze raz.
    }
refused-word-too-long = Za długie: limit znaków to { $most }. Spróbuj krótszego słowa.
refused-same-clue-twice = Podpowiedzi muszą się różnić, a masz dwa razy „{ $clue }”. Wyślij inną.
refused-words-only = Potrzebuję słowa. Wpisz je albo nagraj głosówkę.
    .sms = Potrzebuję słowa. Wpisz je.
refused-no-word-open = Żadne hasło nie czeka teraz na podpowiedzi.
refused-no-review = Nie sprawdzamy teraz podpowiedzi.
refused-no-such-clue = Która podpowiedź? Dodaj jej numer, od 1 do { $most }.
refused-word-stays-out = To jest samo hasło, więc nie można go przywrócić.
refused-just-changed = Decyzja o tej podpowiedzi właśnie się zmieniła ({ $name }). Żeby ją cofnąć, wyślij { CMD($command) } { $number }
refused-no-clues-yet = Jeszcze nie! Wyślę ci podpowiedzi, gdy będą gotowe.
refused-already-guessed = Mam już twoją odpowiedź.
refused-nothing-to-accept = Nie ma czego uznać. Można to zrobić tylko do odsłonięcia następnego hasła.
refused-last-call = Gra zaraz się skończy: ostatnia odpowiedź może jeszcze zostać uznana.
refused-late-edit = Na tę poprawkę jest już za późno.
refused-name-mid-round = Znasz hasło, więc imię możesz zmienić dopiero po tej rundzie.
refused-which-name = Jakie imię? Wyślij { CMD("name") } i imię, bez numeru telefonu.
refused-not-a-code = Kod stołu ma { $digits } cyfr.
refused-givers-accept = Odpowiedź może uznać tylko ktoś, kto podpowiadał do tego hasła.
refused-setting = Nie znam takiego ustawienia. Po { CMD("settings") } wpisz: tempo szybkie, zwykłe, wolne lub korespondencyjne; długość od 1 do { $most }; sprawdzanie auto, zawsze lub nigdy; język { $either }; talia { $decks } lub kilka połączonych znakiem +; wybór auto; miejsca od 3 do 12; ścisłe tak; poziom łatwe lub sprytne; hasła i język.
    .sms = Nie znam tego. Po { CMD("settings") } wpisz: szybkie, wolne, 1-{ $most } kart, sprawdzanie nigdy, wybór auto, miejsca 10, ścisłe tak lub język.
refused-setting-mid-game = Długość i języki można zmieniać tylko między grami.
refused-deck-host-only = Talię może zmienić tylko gospodarz: { $name }.
refused-too-many-decks = Twój dzisiejszy limit list ({ $most }) się wyczerpał. Spróbuj jutro.
refused-deck = { $why ->
        [too-few] Znalezione słowa: { $count }, a talia potrzebuje co najmniej { $fewest }.
        [too-many] Za dużo słów: talia mieści najwyżej { $most }.
        [too-big] Plik jest za duży: talia może mieć najwyżej 1 MB, także po rozpakowaniu.
        [no-room] Nie mam dziś miejsca na kolejne listy. Wyślij krótszą albo spróbuj jutro.
        [not-fetched] Nie udało się pobrać pliku. Wyślij go jeszcze raz.
       *[unreadable] Nie umiem odczytać tego jako listy słów. Wyślij zwykły tekst, CSV, XLSX, JSON lub YAML.
    } Zostaje stara talia.
refused-voice-on-telegram = Lektor działa w Telegramie. Żeby grać ze słuchu, zadzwoń pod ten numer.
refused-no-speech = Nie mogę teraz słuchać głosówek. Napisz to, proszę.
refused-nothing-to-say = To przyszło za późno albo przed twoją kolejką, więc się nie liczy.
refused-no-word-heard = Nie słyszę żadnego słowa. Spróbuj jeszcze raz albo je wpisz.
refused-heard-too-much = Słyszę „{ $word }”, a potrzebuję { $most ->
        [one] tylko jednego słowa.
       *[other] jednego lub dwóch słów.
    } Spróbuj jeszcze raz albo napisz.
refused-audio = { $why ->
        [too-long] To trwa dłużej niż { $seconds } sekund. Powiedz samo słowo.
        [too-big] Nagranie ma ponad 1 MB. Powiedz samo słowo.
        [not-fetched] Nie udało się odsłuchać nagrania. Wyślij je jeszcze raz albo wpisz słowo.
       *[not-audio] Nie umiem tego odtworzyć. Nagraj głosówkę albo wpisz słowo.
    }
refused-too-fast = To ponad { $most } wiadomości na minutę, więc tę pomijam. Odczekaj minutę i wyślij ją ponownie.
refused-unheard-of = Nie znam takiej komendy. { SLASH("help") } pokaże wszystkie.
