### The page in a browser, in Polish. docs/languages.md says how a catalogue works.

## Before a seat is taken

page-home =
    .title = Po jednym słowie, jedna drużyna
    .lead = Pomóż odgadnąć tajne hasło. Ale jeśli ktoś da taką samą podpowiedź jak ty, odpadną obie.
    .example-match = żółty
    .example-clue = małpa
    .name = Twoje imię
    .code = Kod stołu
    .which-code = Wpisz kod z ekranu gospodarza.
    .join = Dołącz
    .or = albo
    .open = Otwórz nowy stół
    .solo = Graj z dwoma robotami
    .join-only = Gospodarz otwiera stół w czacie z botem i podaje ci kod.
    .watch = Pokaż stół na tym ekranie
    .invited = { $name } zaprasza do gry
    .sit = Usiądź przy stole
    .knocking = Czekamy, aż { $name } cię wpuści
    .knocking-hint = Gospodarz dostał pytanie. Nie zamykaj tej strony.
    .in-line = Mamy komplet
    .in-line-hint = Czekasz w kolejce na miejsce. Nie zamykaj tej strony.
    .leave-line = Nie czekam
    .step-1 = Jesteście jedną drużyną. W każdej rundzie jedna osoba zgaduje, a pozostali widzą tajne hasło.
    .step-2 = Pozostali bez narady piszą po jednym słowie podpowiedzi. Gdy gracie we troje, po dwa.
    .step-3 = Takie same podpowiedzi odpadają, formy samego hasła też.
    .step-4 = Kto zgaduje, widzi podpowiedzi, które zostały, i odpowiada raz albo pasuje.
    .scoring = Dobra odpowiedź to punkt. Pas kosztuje kartę, a pomyłka jeszcze jedną.
    .unofficial = To nieoficjalna wersja gry planszowej wydawnictwa Repos Production.

## The lobby

page-lobby =
    .title = Kto gra?
    .ready = Zacznijcie, gdy będą wszyscy.
    .players = Gracze
    .empty-seat = Wolne miejsce
    .join-at = Zeskanuj albo wejdź na { $name } i wpisz
    .qr = Kod QR do tego stołu
    .invite = Udostępnij link
    .copied = Link skopiowany.
    .only-here = Ten adres działa tylko na tym komputerze. Dla telefonów znajomych uruchom grę tak: justone run --lan
    .add-computer = Dodaj robota
    .remove = Usuń: { $name }
    .remove-sure = Ta osoba straci miejsce, a każdy nowy gracz z przeglądarki będzie potrzebował twojej zgody.
    .begin = Zaczynamy
page-missing = { $missing ->
        [one] Brakuje jeszcze jednego gracza: znajomego albo robota.
       *[other] Brakuje jeszcze { $missing } graczy: znajomych albo robotów.
    }
page-by-phone = Albo wyślij SMS o treści JOIN { $code } i swoje imię na { $number }.

## A round

page-round-number = Runda { $round }
page-cards-left = { $left ->
        [0] Koniec kart
        [one] Została 1 karta
        [few] Zostały { $left } karty
       *[other] Zostało { $left } kart
    }
page-round =
    .time-left = Pozostały czas
    .you-pick = Twoja kolej na zgadywanie
    .you-pick-hint = Wybierz dowolny numer. Pozostali zobaczą ukryte pod nim hasło.
    .picking = { $name } wybiera hasło
    .picking-hint = Pozostali je zobaczą i napiszą podpowiedzi.
    .you-guess = W tej rundzie zgadujesz ty
    .guesser-is = W tej rundzie zgaduje { $name }
    .writing = Pozostali piszą podpowiedzi. Nie podglądaj!
    .next-round = Wchodzisz od następnej rundy.
    .the-word = Hasło to
    .write = { $name } czeka na jedno słowo podpowiedzi
    .write-two = { $name } czeka na dwie podpowiedzi po jednym słowie
    .write-hint = Takie same odpadają, więc unikaj oczywistych.
    .your-clue = Twoja podpowiedź
    .send = Wyślij
    .send-two = Wyślij obie
    .speak = Powiedz na głos. Naciśnij ponownie, żeby skończyć.
    .unknown = Nie znam tego słowa
    .unknown-sure = Hasło zmieni się na inne, a wszystkie podpowiedzi do niego przepadną.
    .sent = Wysłane!
    .waiting-for = Jeszcze czekamy: { $names }.
    .change = Zmień
    .comparing = Porównujemy podpowiedzi
    .comparing-hint = Takie same odpadną.
    .review = Wszystko gra?
    .review-hint = Sprawdź podpowiedzi, zanim { $name } je zobaczy.
    .cancel = Odrzuć
    .restore = Przywróć
    .fair = Wszystko gra
    .guess = Jakie to hasło?
    .guess-lead = Każda podpowiedź prowadzi do tego samego hasła.
    .guessing = { $name } zgaduje
    .your-guess = Twoja odpowiedź
    .send-guess = Zgaduję
    .guess-hint = Masz jedną próbę. Pomyłka kosztuje dodatkową kartę.
    .pass = Pas
    .pass-sure = Ta karta przepadnie, ale tylko ta.
    .the-word-was = Hasło brzmiało
    .right = { $name } trafia!
    .wrong = { $name } mówi „{ $guess }”
    .passed = { $name } pasuje
    .cancelled = Wszystkie podpowiedzi odpadły
    .no-clues = { $name } nie dostaje podpowiedzi
    .accept = Uznaj „{ $guess }”
    .last-call = To była ostatnia odpowiedź. Czy „{ $guess }” jest wystarczająco blisko?
    .let-stand = Nie, zakończ grę
    .continue = Dalej
    .paused = Gra jest wstrzymana
    .paused-too-few = Ruszy, gdy będą trzy osoby.
    .paused-cut-off = Moje wiadomości nie docierają do grupy.
    .paused-sms-limit = Dzisiejszy limit SMS-ów się wyczerpał. Odnowi się o północy UTC.
    .resume = Gramy dalej

## The end

page-end =
    .over = Koniec gry!
    .again = Zagraj ponownie
    .share = Udostępnij obrazek
    .closed = Stół jest zamknięty.
    .gone = Ten stół jest zamknięty albo nie masz już przy nim miejsca.
    .home = Strona główna
    .return = Dołącz ponownie

## The menu

page-menu =
    .menu = Menu
    .close = Zamknij
    .sure = Na pewno?
    .back = Wróć
    .rules = Jak grać
    .players = Gracze i zaproszenie
    .settings = Ustawienia
    .deck = Własne hasła
    .deck-hint = Grajcie własną listą, od następnego hasła.
    .deck-paste = Wklej hasła, każde w osobnym wierszu
    .deck-use = Użyj tych haseł
    .deck-file = Albo wybierz plik tekstowy, CSV, Excel, JSON lub YAML
    .deck-reading = Czytamy twoją listę…
    .deck-host = Hasła może zmienić tylko gospodarz: { $name }.
    .aloud = Czytaj na głos
    .pause = Pauza
    .screen = Pokaż na telewizorze
    .screen-hint = Otwórz ten adres na telewizorze albo udostępnij w wideorozmowie. Nigdy nie zdradza tajemnic.
    .screen-here = Otwórz tutaj
    .stats = Statystyki
    .name = Zmień imię
    .save = Zapisz
    .command = Wpisz komendę
    .command-hint = Dowolna komenda, którą zna bot. /pomoc pokaże listę.
    .send = Wyślij
    .privacy = Prywatność
    .forget = Zapomnij mnie
    .forget-sure = Twoje imię, miejsce, ustawienia i statystyki zostaną usunięte.
    .leave = Odejdź od stołu
    .leave-sure = Zwalniasz miejsce, a pozostali grają dalej.
    .end = Zakończ grę
    .end-sure = Gra się skończy, a stół zamknie się dla wszystkich.

## How things stand

page-state =
    .you = Ty
    .host = Prowadzi
    .away = Poza grą
    .guesser = Zgaduje
    .thinking = Myśli
    .ready = Gotowe
    .your-turn = Twoja kolej
    .loading = Szukamy twojego stołu…
    .offline = Brak połączenia. Próbujemy ponownie…
    .unreachable = Gra nie odpowiada. Sprawdź połączenie i spróbuj ponownie.
    .too-big = Plik jest za duży: może mieć najwyżej 1 MB.
    .no-microphone = Przeglądarka nie pozwala użyć mikrofonu. Wpisz swoje słowo.
    .no-voice = To urządzenie nie ma głosu w języku stołu, więc nic nie będzie czytane.
    .knock = { $name } chce dołączyć.
    .admit = Wpuść
    .decline = Odmów
    .you-are-away = Wygląda na to, że cię nie ma, więc stół na ciebie nie czeka.
    .back = Już jestem

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Od dawna nikt nie grał, więc stół jest zamknięty.
        [broken] Przepraszamy, coś się u nas zepsuło i trzeba było zamknąć stół.
        [stopped] Gra została zakończona.
       *[other] Stół jest zamknięty.
    }
    .you-left = { $why ->
        [kicked] Usunięto cię z gry.
       *[other] Nie ma cię już przy stole. Dzięki za grę!
    }
    .went-away = { $name } jest poza grą, więc nie czekamy.
    .voice-set = { $state ->
        [off] Czytanie na głos wyłączone.
       *[other] Czytanie na głos włączone.
    }
    .privacy = Twoje imię, ustawienia, własne hasła i statystyki przechowujemy przez { $days } dni od twojej ostatniej gry. Podpowiedzi do zamknięcia stołu, a nagranie tylko do jego rozpoznania. Klucz do twojego miejsca jest w tej przeglądarce.
    .refused-button-expired = Gra poszła już dalej, więc to się nie liczy.
    .refused-which-name = Wpisz imię, bez numeru telefonu.
    .refused-too-many-words = { $most ->
        [one] Tylko jedno słowo! Łącznik jest w porządku, jak w „ping-pong”.
       *[other] Tylko jedno słowo w każdej podpowiedzi! Łącznik jest w porządku, jak w „ping-pong”.
    }

## Said in chats too

join-by-link = W przeglądarce: { $url }
    .call = { "" }
link = Twoje miejsce w przeglądarce: { $url }
    Ten link jest tylko dla ciebie. Działa raz, w ciągu { $minutes } minut.
    .sms = Twoje miejsce, bez SMS-ów, póki jest otwarte: { $url }
knock = 🚪 { $name } chce dołączyć z przeglądarki.
    .sms = { $name } chce dołączyć z przeglądarki. Wyślij { SLASH("admit") } lub { SLASH("decline") }
    .call = { $name } chce dołączyć z przeglądarki. Żeby się zgodzić, wyślij na ten numer SMS o treści { CMD("admit") }.
button-admit = Wpuść
button-decline = Odmów
admitted = { $name } może wejść.
declined = { $name } dostaje odmowę.
you-were-declined = Gospodarz cię nie wpuścił.
refused-nobody-knocks = Nikt nie prosi o dołączenie.
refused-which-knock = Kogo? Dodaj jedno z imion: { $names }.
refused-too-many-knocks = Do tego stołu chce dołączyć zbyt wiele osób. Spróbuj za godzinę.
refused-too-many-from-here = Z tej sieci zajęto zbyt wiele stołów lub miejsc. Spróbuj później.
refused-too-many-files = Wysłano teraz zbyt wiele plików. Spróbuj za minutę.
refused-join-only = Tutaj stoły otwiera się w czacie z botem. Poproś gospodarza o kod.
refused-no-pages = Ten bot nie ma adresu dla przeglądarek.
refused-already-linked = Ta strona jest już twoim miejscem.
refused-repeat = To już zostało wysłane i nie zostało zaliczone.
refused-link-used = Ten link został użyty albo jest za stary. Wyślij botowi { SLASH("link") }, żeby dostać nowy.
