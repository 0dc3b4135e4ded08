## How people talk around a move, beside the English. docs/talk.md says what each list does.
## Many type Polish without its accents, so both spellings are listed.

# English talk that is an ordinary word in Polish.
not-english = ten, go, do, by, ty, lot, bit, mate, blank, no, x, n, wanna

# Asked in mid-round these are talk, so they are among the remarks too.
-rules =
    jak (się|sie|mam|mamy)? (w to|tu)? (gra|grać|grac|zagrać|zagrac), jak to (działa|dziala),
    jakie (są|sa) zasady, o co (tu|w tym|w tej grze)? chodzi, na czym (to|ta gra|gra) polega,
    na czym polega (ta)? gra,
    (wyjaśnij|wyjasnij|wytłumacz|wytlumacz|przypomnij|pokaż|pokaz|nie znam|nie rozumiem) (mi)? (zasady|zasad),
    co to za gra, co (ja)? (mam|trzeba|mamy) (teraz)? (robić|robic|zrobić|zrobic),
    co (robić|robic|się robi|sie robi), nie umiem (w to)? (grać|grac),
    jak (się gra|sie gra|grać|grac) w (tę|te|tą|ta) (grę|gre)
-status =
    gdzie (jest|to|moje|są|sa)? (hasło|haslo|słowo|slowo|podpowiedzi),
    nie (widzę|widze|mam|dostałem|dostalem|dostałam|dostalam) (hasła|hasla|słowa|slowa|podpowiedzi),
    nic nie (widzę|widze|przyszło|przyszlo), jakie (było|bylo|jest) (hasło|haslo|słowo|slowo),
    jakie (były|byly) podpowiedzi, co (się|sie) dzieje,
    na czym (stoimy|stanęliśmy|stanelismy|skończyliśmy|skonczylismy), czyja (teraz)? (kolej|tura),
    kto (teraz)? zgaduje, na (kogo|co) czekamy, jaki (jest|mamy)? wynik,
    ile (mamy|jest|zostało|zostalo|jeszcze)? (punktów|punktow|kart|rund),
    ile (mam|mamy|zostało|zostalo|jeszcze) czasu, (która|ktora) (to)? runda,
    (powtórz|powtorz|przypomnij|pokaż|pokaz) (mi)? (hasło|haslo|słowo|slowo|podpowiedzi|pytanie),
    (możesz|mozesz) (powtórzyć|powtorzyc), powtórzcie, powtorzcie,
    (powtórz|powtorz) (proszę|prosze|jeszcze raz),
    (proszę|prosze|można|mozna) (powtórzyć|powtorzyc),
    (nie|słabo|slabo|źle|zle) (słyszę|slysze|słychać|slychac),
    nie (dosłyszałem|doslyszalem|dosłyszałam|doslyszalam|usłyszałem|uslyszalem|usłyszałam|uslyszalam),
    (mów|mow|proszę|prosze|można|mozna|proszę mówić|prosze mowic) (głośniej|glosniej|wolniej)
-voice =
    (czytaj|przeczytaj|czytać|czytac|przeczytać|przeczytac|mów|mow) (mi|to|wszystko)? (na głos|na glos|głośno|glosno),
    (włącz|wlacz) (lektora|czytanie),
    jestem (niewidomy|niewidoma|niedowidzący|niedowidzacy|niedowidząca|niedowidzaca),
    (słabo|slabo) (widzę|widze), niedowidzę, niedowidze, nie (widzę|widze) (ekranu|liter|tekstu)
-go-on =
    gramy (dalej|jeszcze|jeszcze raz|od nowa)?, grajmy (dalej)?,
    zagrajmy (jeszcze|jeszcze raz|ponownie)?, zaczynajmy, zacznijmy, zaczynaj, startujemy, ruszamy,
    (lecimy|jedziemy) (dalej)?, kontynuuj, kontynuujemy, kontynuujmy, wznawiamy, wracamy do gry,
    (możemy|mozemy|można|mozna) (zaczynać|zaczynac|zacząć|zaczac|grać|grac|grać dalej|grac dalej|kontynuować|kontynuowac),
    jeszcze raz,
    jeszcze (jedna|jedną) (gra|grę|gre|partia|partię|partie|runda|rundę|runde|rundka|rundkę|rundke),
    od nowa, (kolejna|następna|nastepna) (gra|partia)

frames =
    .naming =
        moja (pierwsza|druga|ostateczna)? (podpowiedź|podpowiedz|odpowiedź|odpowiedz|wskazówka|wskazowka) (to|brzmi)?,
        moje (pierwsze|drugie)? (słowo|slowo|hasło|haslo) (to)?,
        (mój|moj) (typ|strzał|strzal) (to)?, moje (dwie)? (podpowiedzi|słowa|slowa) (to)?,
        (pierwsza|druga) (podpowiedź|podpowiedz) (to)?, (pierwsze|drugie) (słowo|slowo) (to)?,
        (podpowiedź|podpowiedz) (1|2), ostateczna (odpowiedź|odpowiedz),
        oto moja (podpowiedź|podpowiedz|odpowiedź|odpowiedz), (a)? (pierwsza|druga) to, podpowiadam,
        (moja|moje|mój|moj) (to|będzie|bedzie), (ja)? (podpowiem|odpowiem) tak,
        moje (dwa|dwie) (to)?
    .renaming =
        (miałem|mialem|miałam|mialam|mam) na (myśli|mysli), (chodziło|chodzilo|chodzi) mi o,
        (chciałem|chcialem|chciałam|chcialam) (napisać|napisac|powiedzieć|powiedziec),
        (miało|mialo|powinno|ma) (być|byc), poprawka, nowa (podpowiedź|podpowiedz), to znaczy, tzn,
        (zmień|zmien|zmieniam|zamień|zamien|zamieniam|popraw|poprawiam) (to|podpowiedź|podpowiedz)? na,
        (mogę|moge|chcę|chce) (zmienić|zmienic) (to|podpowiedź|podpowiedz)? na,
        (albo|to|może|moze)? lepiej (daj|dam|wpisz), lepiej, jednak,
        (chciałem|chcialem|chciałam|chcialam),
        (zmień|zmien|zmieńcie|zmiencie|zmieniam|zamień|zamien|popraw) (moją|moja|moją podpowiedź|moja podpowiedz|moje słowo|moje slowo|słowo|slowo) na
    .leads =
        (że|ze) (to)?, to, to jest, czy to (jest)?, (może|moze) to (być|byc|jest)?,
        to (musi|może|moze) (być|byc), to (będzie|bedzie), a (może|moze), czy chodzi o, chodzi o,
        co powiesz na, niech (będzie|bedzie), (wygląda|wyglada) na, brzmi jak,
        (ja)? (zgaduję|zgaduje|strzelam|obstawiam|stawiam na|wybieram|biorę|biore|daję|daje|dam|mówię|mowie|powiem|spróbuję|sprobuje|piszę|pisze),
        (myślę|mysle|sądzę|sadze|zgaduję|zgaduje|obstawiam) (że|ze) (to)?,
        wydaje mi (się|sie) (że|ze) (to)?, no to,
        (podpowiedź|podpowiedz|odpowiedź|odpowiedz|hasło|haslo|słowo|slowo|podpowiedzi) (to)?,
        (no to|to ja|to) (strzelam|obstawiam|daję|daje|dam|powiem), zaryzykuję, zaryzykuje,
        ryzykuję, ryzykuje, typuję, typuje, proponuję, proponuje, wpisz, wpisuję, wpisuje, zapisz,
        powiedzmy (że|ze)?, strzelam (że|ze), czyli,
        (powiedziałbym|powiedzialbym|powiedziałabym|powiedzialabym) (że|ze)?,
        ja bym (powiedział|powiedzial|powiedziała|powiedziala|dał|dal|dała|dala),
        to (przecież|przeciez), (przecież|przeciez) to, (czy)? to (przypadkiem|czasem) nie,
        niech (będą|beda), czy (może|moze), (może|moze) (być|byc),
        (chyba|pewnie|może|moze|raczej|na pewno) (będzie|bedzie|jest),
        niech (już|juz|to) (będzie|bedzie),
        ja (myślę|mysle|sądzę|sadze|uważam|uwazam) (że|ze)? (to)?,
        (że|ze|może|moze|chyba|pewnie) to (jest|będzie|bedzie),
        (podejrzewam|przypuszczam|uważam|uwazam|czuję|czuje|zakładam|zakladam) (że|ze), podejrzewam,
        przypuszczam, (coś|cos)? mi (się|sie) (zdaje|widzi) (że|ze)?, zdaje (mi)? (się|sie) (że|ze),
        (hasłem|haslem|odpowiedzią|odpowiedzia|podpowiedzią|podpowiedzia) (jest|będzie|bedzie),
        wychodzi (mi|na to że|na to ze), (to)? ja (napiszę|napisze|wpiszę|wpisze|podpowiem|dodam),
        wpiszę, wpisze, podpowiem, dodam, napisz, (a|i) (jeszcze|do tego), (no)? dawaj,
        (postawię|postawie) na,
        (przychodzi mi do głowy|przychodzi mi do glowy|kojarzy mi się|kojarzy mi sie) (tylko)?,
        (że|ze)? to (jest|będzie|bedzie) chyba,
        ja (myślę|mysle|sądzę|sadze|uważam|uwazam) (że|ze) to (jest|będzie|bedzie),
        (myślę|mysle|sądzę|sadze|obstawiam|wydaje mi się|wydaje mi sie) (że|ze) to (jest|będzie|bedzie),
        (a)? co (jeśli|jesli), (jakoś|jakos|tak)? mi (się|sie) wydaje (że|ze), napiszmy, wpiszmy,
        dajmy, (dobra)? wpisz, (pani|pan) zapisze, (sądzę|myślę) że chodzi o, strzelam w ciemno
    .hedges =
        może, moze, (być|byc) (może|moze), chyba, pewnie, raczej, prawdopodobnie, zapewne, czyżby,
        czyzby, oczywiście, oczywiscie, na pewno, myślę, mysle, (tak)? mi (się|sie) wydaje,
        wydaje mi (się|sie), moim zdaniem, ode mnie, wiadomo, na bank, jak nic, zdecydowanie,
        ewidentnie, (możliwe|mozliwe) (że|ze), (według|wedlug) mnie, na (przykład|przyklad), np,
        na sto procent, na (stówę|stowe|stówkę|stowke), bankowo, chyba jednak, ewentualnie,
        najpewniej, najwyraźniej, najwyrazniej, najprawdopodobniej, zdaje (się|sie)
    .tails =
        czy (coś|cos|co|jak|nie), (albo|lub|czy) (coś|cos) (takiego|w tym stylu), zamiast tego,
        to moja (podpowiedź|podpowiedz|odpowiedź|odpowiedz),
        mam (nadzieję|nadzieje) (że|ze) (pomoże|pomoze|przejdzie|można|mozna),
        (wysłane|wyslane) z (iphone'a|ipada|telefonu), trzymam kciuki, zgadłem, zgadlem, zgadłam,
        zgadlam, trafiłem, trafilem, trafiłam, trafilam, mam (rację|racje), i tyle, to wszystko,
        proszę (pani|pana)
    .articles = jakiś, jakis, jakaś, jakas, jakieś, jakies
    .reasons = bo, ponieważ, poniewaz, dlatego (że|ze), jak w, w sensie
    .sounds = e, y, ym, ech, ach, och, o
    .fillers =
        tak, no, no (tak|dobra|dobrze|cóż|coz|więc|wiec|wiesz), okej, oki, dobra, dobrze, spoko,
        więc, wiec, a (więc|wiec), zatem, cóż, coz, w takim razie, oj, ojej, ojejku, jejku, ej, uff,
        łał, lal, kurczę, kurcze, kurde, cholera, (o)? (matko|rany|boże|boze|jezu), o nie, masakra,
        hura, hurra, jasne, rozumiem, (już|juz)? wiem, mam to, proszę, prosze, poproszę, poprosze,
        zobaczmy, ale, i, a, kurwa, kurna,
        ja (pierdolę|pierdole|pierdzielę|pierdziele|nie mogę|nie moge|cię|cie),
        o (kurde|kurczę|kurcze|kurwa|cholera), oj tam, no i, niestety, ojoj, oho, aj, ehe,
        no (ładnie|ladnie|proszę|prosze|trudno|właśnie|wlasnie), szczerze, w sumie, luz, git,
        prawie (zgadł|zgadl|zgadła|zgadla|trafił|trafil|trafiła|trafila),
        niech (ci|wam) (będzie|bedzie), w zasadzie, szczerze (mówiąc|mowiac),
        o (mamusiu|mamo|matulu), no co, (no)? dobra (już|juz), essa
    .greetings =
        cześć, czesc, hej, hejka, siema, siemka, witam, witaj, halo, (dzień|dzien) dobry,
        dobry (wieczór|wieczor), dobranoc, (cześć|czesc|hej) wszystkim, pa, papa, na razie, nara,
        do (widzenia|zobaczenia|usłyszenia|uslyszenia), kochani, dzięki, dzieki, dziękuję, dziekuje,
        (dzięki|dzieki) (wielkie|bardzo|za grę|za gre), (dziękuję|dziekuje) (bardzo|za grę|za gre),
        gratulacje, elo, (dzięki|dzieki) (wszystkim|kochani), (dziękuję|dziekuje) wszystkim,
        dziękujemy, dziekujemy, (miłego|milego) (dnia|wieczoru), do jutra, mamo, tato, babciu,
        dziadku, ciociu, wujku, synku, córeczko, coreczko, córciu, corciu, wnusiu,
        (są|sa|już|juz) wszyscy, wszyscy (są|sa|gotowi), (jesteśmy|jestesmy) (wszyscy|w komplecie)
    .corrections =
        nie, sorki, sory, przepraszam, wybacz, ups, literówka, literowka, właściwie, wlasciwie,
        albo nie, nie czekaj, czekaj nie, cofam, zapomnij, (mój|moj) (błąd|blad),
        (pomyliłem|pomylilem|pomyliłam|pomylilam) (się|sie),
        (zmieniłem|zmienilem|zmieniłam|zmienilam) zdanie, pomyłka, pomylka, autokorekta,
        (oj|ups) nie (to|tak)
    .waits =
        czekaj, czekajcie, poczekaj, poczekajcie, zaczekaj, czekam, zaraz, zw, sek, momencik,
        moment, chwila, chwilka,
        (jeszcze|jedną|jedna)? (chwilę|chwile|chwilkę|chwilke|chwileczkę|chwileczke|sekundę|sekunde|sekundkę|sekundke|minutę|minute|minutkę|minutke),
        (poczekaj|czekaj|daj mi|dajcie mi) (chwilę|chwile|chwilkę|chwilke|moment|sekundę|sekunde|minutę|minute),
        (jeszcze|wciąż|wciaz|nadal) (myślę|mysle),
        (niech pomyślę|niech pomysle|daj pomyśleć|daj pomyslec|muszę pomyśleć|musze pomyslec),
        zaraz (wracam|będę|bede), jeszcze nie, prawie (gotowe|mam),
        (potrzebuję|potrzebuje) (więcej|wiecej)? czasu, zastanawiam (się|sie),
        (zaraz|już|juz|jeszcze|to)? (pomyślę|pomysle|napiszę|napisze|wymyślę|wymysle|odpiszę|odpisze|odpowiem|wyślę|wysle),
        (zaraz|już|juz) (piszę|pisze|coś wymyślę|cos wymysle|idę|ide), (myślę|mysle) (myślę|mysle),
        pomyślmy, pomyslmy,
        (daj|dajcie|niech|muszę|musze) (mi)? (się|sie) (zastanowić|zastanowic|zastanowię|zastanowie),
        dajcie (mi)? (pomyśleć|pomyslec), kombinuję, kombinuje,
        (jeszcze)? (sekundka|chwileczka|minutka|chwilunia), spokojnie, zaczekajcie, czekamy,
        (internet|net|telefon|zasięg|zasieg) (muli|padł|padl|siada|się zacina|sie zacina|się zawiesił|sie zawiesil),
        dziecko (płacze|placze|się obudziło|sie obudzilo), dzieci (krzyczą|krzycza|wołają|wolaja),
        jeszcze (trochę|troche|troszkę|troszke)
    .remarks =
        gotowe, gotowy, gotowa, zrobione, wysłane, wyslane, poszło, poszlo, już, juz, co, kto,
        czemu, dlaczego, gdzie, kiedy, serio, naprawdę, naprawde, nieważne, niewazne,
        wszystko jedno, nie jestem (pewien|pewny|pewna), powodzenia, brawo, dobra (robota|gra),
        szybciej, (moja|twoja) (kolej|tura), (to|to jest)? (za|zbyt|bardzo) (trudne|łatwe|latwe),
        (to|to jest|ale) (trudne|łatwe|latwe), (trudne|łatwe|latwe) (słowo|slowo|hasło|haslo),
        (już|juz)? jestem, (wróciłem|wrocilem|wróciłam|wrocilam), nie ten czat, co (teraz|dalej),
        { -rules }, { -status }, { -voice }, { -go-on },
        nie wiem (co|jak) (tu|mam)? (napisać|napisac|wpisać|wpisac|dać|dac|powiedzieć|powiedziec|podpowiedzieć|podpowiedziec|wybrać|wybrac|odpowiedzieć|odpowiedziec),
        co (mam|tu|by tu)? (napisać|napisac|wpisać|wpisac), zgadnij (co|kto),
        (jakaś|jakas|jeszcze jedna|poproszę|poprosze|daj|dajcie) (podpowiedź|podpowiedz),
        (podpowiedź|podpowiedz) (proszę|prosze|poproszę|poprosze),
        (podpowiedzcie|pomóż|pomoz|pomóżcie|pomozcie) (mi|coś|cos)?, pomocy, ratunku,
        (dziwne|słabe|slabe|trudne|dobre|fajne|świetne|swietne|super|kiepskie) podpowiedzi,
        dobre pytanie, (trudna|ciężka|ciezka) sprawa, no (weź|wez), no dalej, poważnie, powaznie,
        żartujesz, zartujesz, żartuję, zartuje, żartowałem, zartowalem, żartowałam, zartowalam,
        nie (wierzę|wierze|ogarniam|działa|dziala|kumam|pamiętam|pamietam|umiem|mogę|moge),
        zobaczymy, zgłupiałem, zglupialem, zgłupiałam, zglupialam, kto (następny|nastepny),
        liczba (mnoga|pojedyncza), (idę|ide|lecę|lece) (spać|spac),
        (muszę|musze) (kończyć|konczyc|iść|isc|lecieć|leciec), (wielka|jaka) szkoda, bez sensu,
        co ty, no co ty, jak to, kto to, gdzie to, wysłałem, wyslalem, wysłałam, wyslalam,
        napisałem, napisalem, napisałam, napisalam, doszło, doszlo, dotarło, dotarlo, słucham,
        slucham, nie (zdążę|zdaze|zdążyłem|zdazylem|zdążyłam|zdazylam), dobra zabawa, a to ciekawe,
        dość, dosc, wystarczy, (kończymy|konczymy) (na dziś|na dzis|na dzisiaj)?,
        (dość|dosc|dosyć|dosyc) (tego|grania), mam (dość|dosc),
        jestem (zmęczony|zmeczony|zmęczona|zmeczona), przyjęte, przyjete, przyjąłeś, przyjales,
        zapisane, (trudne|ciężkie|ciezkie|niełatwe|nielatwe|ciekawe) (zadanie|pytanie),
        (trudna|ciężka|ciezka) (zagadka|runda), (a|i)? jeszcze pytanie,
        (mało|malo|za mało|za malo) podpowiedzi,
        ale (wymyśliliście|wymysliliscie|wymyśliłeś|wymysliles|wymyśliłaś|wymyslilas|daliście|daliscie|hasło|haslo|słowo|slowo|numer),
        lepiej nie, (głośniej|glosniej) (proszę|prosze), dopiero (odczytałam|odczytałem|widzę),
        zły (czat|numer)
    .shrugs =
        (ja)? nie wiem (co to|co to jest)?, niewiem, nwm,
        nie mam (zielonego|bladego)? (pojęcia|pojecia), (pojęcia|pojecia) nie mam,
        (nie mam|brak) (pomysłu|pomyslu), zero (pomysłów|pomyslow),
        nic (mi)? nie przychodzi (mi)? do (głowy|glowy),
        (mam)? (pustka|pustkę|pustke) w (głowie|glowie), (skąd|skad) mam (wiedzieć|wiedziec),
        za (nic|chiny) nie wiem,
        (kompletnie|zupełnie|zupelnie|naprawdę|naprawde|w ogóle|w ogole|totalnie|serio) (nie wiem|nie mam pojęcia|nie mam pojecia|nie mam pomysłu|nie mam pomyslu),
        nic nie (wymyślę|wymysle|mogę wymyślić|moge wymyslic)
    .passes =
        (ja)? (pas|pasuję|pasuje|pasujemy|odpuszczam|pomijam), pomiń, pomin,
        (ja)? (poddaję|poddaje) (się|sie), ja (się|sie) (poddaję|poddaje), nie (zgadnę|zgadne),
        spasuję, spasuje, spasujemy, odpuszczę, odpuszcze, poddam (się|sie), poddajemy (się|sie),
        (chyba|raczej|lepiej|to|muszę|musze) (spasuję|spasuje|spasować|spasowac|odpuszczę|odpuszcze|się poddam|sie poddam|się poddaję|sie poddaje)
    .unknowns =
        (ja)? nie (znam|rozumiem) (tego|tego słowa|tego slowa|tego hasła|tego hasla|słowa|slowa|hasła|hasla)?,
        co to (znaczy|oznacza|jest|takiego|za słowo|za slowo)?, nie wiem co to (znaczy|oznacza),
        (nigdy)? nie (słyszałem|slyszalem|słyszałam|slyszalam) (o tym|tego|tego słowa|tego slowa),
        pierwsze (słyszę|slysze), pierwszy raz (słyszę|slysze|widzę|widze),
        (poproszę|poprosze|można|mozna)? (inne|nowe) (słowo|slowo|hasło|haslo),
        pierwszy raz (słyszę|slysze|widzę|widze) (to|takie) (słowo|slowo|hasło|haslo)?,
        (zmień|zmien|zmieńcie|zmiencie|wymień|wymien|można zmienić|mozna zmienic|proszę zmienić|prosze zmienic) (hasło|haslo|słowo|slowo),
        (daj|dajcie) (inne|nowe) (hasło|haslo|słowo|slowo)?, (poproszę|poprosze) inne,
        (ja)? nie znam takiego (słowa|slowa|hasła|hasla)?,
        (ja)? (tego|takiego) (słowa|slowa|hasła|hasla)? nie znam
    .titles =
        (święty|swiety) (mikołaj|mikolaj), baba jaga, czerwony kapturek, (kubuś|kubus) puchatek,
        myszka miki, kaczor donald, smok wawelski, (miś|mis) uszatek,
        (koziołek|koziolek) (matołek|matolek), (król|krol) lew,
        (królewna|krolewna) (śnieżka|sniezka), (świnka|swinka) peppa, pan tadeusz,
        jan (paweł|pawel), (boże|boze) narodzenie, nowy rok, (tłusty|tlusty) czwartek, morskie oko,
        zielona (góra|gora), ptasie mleczko, (wesołe|wesole) miasteczko,
        (piłka|pilka) (nożna|nozna), (złota|zlota) rybka

templates =
    .swaps =
        NEW (a nie|nie|zamiast) OLD, zamiast OLD NEW,
        (zmień|zmien|zamień|zamien|zmieniam|popraw) OLD na NEW, nie OLD tylko NEW
    .unknowns =
        co (to|to jest|znaczy|oznacza|to znaczy|to za) OLD, (kto to|kim jest) OLD,
        nie wiem co (to|to jest|znaczy) OLD, nie znam (słowa|slowa|hasła|hasla) OLD

cues =
    mówię, powiem, piszę, pisze, wpisz, zapisz, zapisze, napiszę, daję, daje, dam, biorę, biore,
    wybieram, stawiam, strzelam, obstawiam, proponuję, myślę, sądzę, chodzi, będzie, bedzie, być,
    czyżby, jedno, słowo, podpowiedź, ale, zostaw

classes =
    .grammar =
        ja, mnie, mi, mój, moj, moja, moje, ty, ciebie, cię, cie, ci, twój, twoj, twoja, on, ona,
        ono, go, jego, jej, mu, my, nas, nam, wy, was, wam, oni, one, ich, im, się, sie, sobie, to,
        ten, ta, te, tego, tym, tej, tu, tutaj, tam, jest, są, sa, jestem, jesteś, jestes, był, byl,
        była, byla, było, bylo, będzie, bedzie, będę, bede, być, byc, mam, masz, ma, mogę, moge,
        możesz, mozesz, można, mozna, muszę, musze, trzeba, chcę, chce, co, kto, gdzie, jak, kiedy,
        dlaczego, czemu, jaki, jaka, jakie, który, ktory, ile, nie, nigdy, nikt, w, we, na, z, ze,
        do, od, o, u, po, za, dla, bez, przy, przez, że, ze, żeby, zeby, ale, jeśli, jesli, niż,
        niz, by, tak, bardzo, zbyt, trochę, troche, tylko, już, juz, jeszcze, też, tez, znowu,
        prawie, coś, cos, ktoś, ktos, takie, taki, mną, mna, tobie, tobą, toba, sobą, soba, siebie,
        twoje, nasz, nasza, nasze, wasze, tę, te, tą, ta, tych, temu, jesteśmy, jestesmy, jesteście,
        jestescie, były, byly, byłem, bylem, byłam, bylam, będą, beda, mamy, macie, mają, maja,
        możemy, mozemy, musi, musisz, chcesz, wiem, wiesz, widzę, widze, widzisz, czego, kogo, komu,
        czym, skąd, skad, która, ktora, które, ktore, gdy, aż, az, bym, więc, wiec, przecież,
        przeciez, wcale, nawet, ciągle, ciagle, nadal, wciąż, wciaz, strasznie, całkiem, calkiem,
        zupełnie, zupelnie, czegoś, czegos, taka, tyle, żadnych, zadnych, zgaduję, zgaduje,
        strzelam, obstawiam, wybieram, biorę, biore, daję, daje, dam, mówię, mowie, powiem,
        spróbuję, sprobuje, piszę, pisze, zaryzykuję, zaryzykuje, ryzykuję, ryzykuje, typuję,
        typuje, proponuję, proponuje, wpisuję, wpisuje, powiedzmy, sądzę, sadze, czyli, podpowiadam,
        wpisz, zapisz, powiedziałbym, powiedzialbym, powiedziałabym, powiedzialabym, tzn, bo,
        ponieważ, poniewaz, jakiś, jakis, jakaś, jakas, jakieś, jakies, także, takze, również,
        rowniez, aby, nich, niego, niej, nim, ją, ja, je, niech, ani, gdyby, jakby, chociaż,
        chociaz, dopiero, dlatego, wtedy, napisz, wpiszę, wpisze, podpowiem, dodam, podejrzewam,
        przypuszczam, chciałem, chcialem, chciałam, chcialam, jednak, napiszmy, wpiszmy, dajmy,
        wystarczy
    .particles =
        wszystko, wszyscy, teraz, potem, później, pozniej, więcej, wiecej, idę, ide, jadę,
        jade, dzisiaj, dziś, dzis, wreszcie, lecę, lece, wracam, robię, robie
    .opinions =
        trudne, trudno, ciężko, ciezko, ciężkie, ciezkie, niemożliwe, niemozliwe, łatwe, latwe,
        łatwo, latwo, proste, super, fajnie, fajne, świetnie, swietnie, ekstra, pięknie, pieknie,
        idealnie, śmieszne, smieszne, ciekawe, źle, zle, słabo, slabo, dziwne, głupie, glupie,
        nudne, niesprawiedliwe, zajęty, zajety, zajęta, zajeta, działa, dziala, nic, nieźle, niezle,
        dobre, trudna, trudny, słabe, slabe, kiepsko, fatalnie, okropne, genialne, genialnie,
        sprytne, oczywiste, szkoda, następne, nastepne, blisko, cudownie, wspaniale, ładnie, ladnie,
        niezłe, niezle, mocne, rzeczownik, czasownik, przymiotnik, wskazówki, wskazowki, widać,
        widac, słychać, slychac, owszem, dokładnie, dokladnie, taa, potwierdzam, dawaj, zatwierdzam,
        anuluj, zaczynamy, zaliczamy, zaliczone, dalej, lepiej, zgadłem, zgadlem, zgadłam, zgadlam,
        trafiłem, trafilem, trafiłam, trafilam
    .padding = właśnie, wlasnie, normalnie
    .topics =
        słowo, slowo, słowa, slowa, hasło, haslo, podpowiedź, podpowiedz, podpowiedzi,
        odpowiedź, odpowiedz, gra, runda, kolej, karta, zasady
    .people =
        babcia, babciu, dziadek, dziadku, mama, mamo, tata, tato, ciocia, wujek, kochanie, skarbie
    .and = i, oraz
    .or = albo, lub, czy

answers =
    .yes =
        tak, taa, no tak, tak jest, tak tak, t, jasne, pewnie, oczywiście, oczywiscie, owszem,
        dokładnie, dokladnie, właśnie, wlasnie, zgadza (się|sie), zgoda, zgadzam (się|sie),
        potwierdzam, racja, no (jasne|pewnie), (może|moze) (być|byc),
        (wszystko)? (gra|w porządku|w porzadku), wszystko (ok|dobrze|się zgadza|sie zgadza),
        jest (ok|dobrze), to to, bez (zmian|uwag|zastrzeżeń|zastrzezen), czemu nie, dawaj,
        zatwierdzam, akceptuję, akceptuje, nie mam (uwag|zastrzeżeń|zastrzezen),
        (mi|wszystko) pasuje, (wygląda|wyglada) (dobrze|ok|w porządku|w porzadku),
        zostawiamy (tak)? jak jest, wszystko (czysto|okej|git|jasne|uczciwie|fair),
        jest (w porządku|w porzadku|okej|git|czysto), (nie mam|brak|bez) (pytań|pytan),
        brak (uwag|zastrzeżeń|zastrzezen),
        (można|mozna|możesz|mozesz) (pokazać|pokazac|pokazywać|pokazywac|wysłać|wyslac), pokazuj,
        zgadzam (się|sie) ze wszystkim
    .mild-yes =
        okej, dobra, dobrze, no (dobra|dobrze), spoko, super, świetnie, swietnie, git, luz, pasuje,
        (lecimy|gramy|jedziemy) (dalej)?, dalej
    .no =
        nie, nie nie, no nie, nie (dzięki|dzieki|dziękuję|dziekuje), źle, zle, błąd, blad, anuluj,
        zapomnij, (to)? nie (to|tak), nie (całkiem|calkiem|do końca|do konca|chcę|chce|trzeba),
        (jeszcze|raczej|absolutnie|jednak) nie, nie zgadza (się|sie), nie zgadzam (się|sie),
        nie o to (mi)? (chodziło|chodzilo)
    .neither =
        dla mnie, moim zdaniem, to, chyba, no, jak dla mnie, (według|wedlug) mnie, jak na moje,
        raczej, lepiej, jednak

requests =
    .rules = { -rules }
    .status = { -status }
    .voice = { -voice }
    .way-out =
        (potrzebuję|potrzebuje|chwila|chwili|chwilę|chwile) przerwy, (mała|mala|krótka|krotka) przerwa,
        (muszę|musze|musimy) (już|juz)? (lecieć|leciec|iść|isc|kończyć|konczyc|spadać|spadac),
        (chcę|chce|możemy|mozemy) (skończyć|skonczyc|zakończyć|zakonczyc|wyjść|wyjsc),
        (zróbmy|zrobmy|zrobić|zrobic) (przerwę|przerwe),
        jak (wyjść|wyjsc|skończyć|skonczyc|zakończyć|zakonczyc),
        nie (chcę|chce) (już|juz)? (grać|grac), beze mnie, (idę|ide) (spać|spac)
    .go-on =
        { -go-on },
        (no to|to|dawaj|dawajcie) (gramy|lecimy|jedziemy|zaczynamy|jeszcze raz|jeszcze jedną|jeszcze jedna|od nowa),
        zaczynamy (grę|gre)?, (zacznij|wznów|wznow) (grę|gre), jeszcze (jedna|jedną), rewanż,
        rewanz,
        (chcę|chce|chcemy) (grać dalej|grac dalej|jeszcze raz|zagrać jeszcze raz|zagrac jeszcze raz),
        koniec (przerwy|pauzy), (no to|to|dawaj|dawajcie) (gramy|lecimy|jedziemy) dalej,
        (no to|to) (zaczynajmy|zacznijmy|zaczynaj|grajmy|startujemy|ruszamy),
        (zaczynajmy|zacznijmy|zaczynamy|zaczynaj|grajmy) (już|juz|wreszcie|w końcu|w koncu),
        odpalaj (grę|gre)?,
        (zagrajmy|gramy|dawaj) jeszcze (jedną|jedna) (partię|partie|grę|gre|rundę|runde)
    .solo =
        (chcę|chce|mogę|moge|można|mozna|chciałbym|chcialbym|chciałabym|chcialabym)? (grać|grac|zagrać|zagrac|pograć|pograc) (sam|sama|samemu|solo|z komputerem|z botami|z botem|z robotami),
        (zagrajmy|gram|zagram|graj) (sam|sama|solo|z komputerem|z botami|z robotami),
        nie mam z kim (grać|grac)
    .addbot =
        (dodaj|dodajmy|dorzuć|dorzuc|dosadź|dosadz|daj|dawaj) (jeszcze|jeszcze jednego|drugiego|kolejnego)? (bota|robota|komputer|komputera),
        jeszcze (jeden|jednego) (bot|bota|robot|robota)
    .accept =
        (zalicz|zaliczam|zaliczamy|zaliczmy|uznaj|uznaję|uznaje|uznajemy|uznajmy|akceptuję|akceptuje) (to|mu|jej|odpowiedź|odpowiedz)?,
        zaliczone, (to)? (się|sie) liczy, liczy (się|sie), (wystarczająco|wystarczajaco) blisko,
        (to)? (przecież|przeciez|prawie) to samo,
        (zalicz|zaliczcie|zaliczamy|zaliczmy|uznaj|uznajcie|uznajemy|uznajmy) (mu|jej|nam|im) (to|odpowiedź|odpowiedz),
        (zaliczcie|uznajcie) (to|mu|jej)?, (trzeba|można|mozna) (zaliczyć|zaliczyc|uznać|uznac)

rulings =
    .drop =
        odrzuć, odrzuc, odrzucam, odrzucamy, odrzucić, odrzucic, usuń, usun, usuwam, usuwamy,
        usunąć, usunac, skreśl, skresl, skreślam, skreslam, skreślić, skreslic, wykreśl, wykresl,
        wywal, wywalamy, wywalić, wywalic, wyrzuć, wyrzuc, wyrzucić, wyrzucic, skasuj, anuluj,
        odpada, wylatuje, do (kosza|usunięcia|usuniecia|wywalenia), bez,
        (się|sie)? nie liczy (się|sie)?,
        nie (może być|moze byc|może zostać|moze zostac|zostaje|zostawiaj|zostawiamy|przywracaj|pasuje|przejdzie),
        nie jest (ok|okej|dobra|dobre),
        trzeba (usunąć|usunac|odrzucić|odrzucic|skreślić|skreslic|wywalić|wywalic),
        (jest)? (nie fair|nieuczciwa|niedozwolona|niedozwolone|pokrewna|niezgodna z zasadami),
        (lepiej|jednak) (usuń|usun|odrzuć|odrzuc|skreśl|skresl|wywal)
    .keep =
        zostaw, zostawiam, zostawiamy, zostawmy, zostawić, zostawic, zostaje, zostają, zostaja,
        zostanie, (może|moze|mogą|moga) (zostać|zostac|być|byc), przywróć, przywroc, przywracam,
        przywracamy, przywrócić, przywrocic, zachowaj, wraca, uznaj, zalicz, (się|sie) liczy,
        liczy (się|sie), pasuje, przejdzie,
        (jest|są|sa) (ok|okej|dobra|dobre|w porządku|w porzadku),
        nie (usuwaj|odrzucaj|skreślaj|skreslaj|wywalaj|wyrzucaj|odpada),
        (trzeba|można|mozna) (przywrócić|przywrocic|zostawić|zostawic),
        (jest)? (uczciwa|dozwolona|dozwolone), (niesłusznie|nieslusznie) (odpadła|odpadla),
        (lepiej|jednak) (zostaw|przywróć|przywroc), niech (zostanie|zostaje)

picks =
    .picks =
        numer, numerek, słowo, slowo, hasło, haslo, karta, kartę, karte, wybierz, chcę, chce, daj,
        daj mi, dawaj, wezmę, wezme, dla mnie, tym razem, ja, (poproszę|poprosze) o,
        (lecimy|jedziemy) z, pod numerem, szczęśliwa, szczesliwa, szczęśliwy, szczesliwy,
        podpowiedź, podpowiedz, niech, weźmy, wezmy, bierzemy, podpowiedzi,
        (tę|te|tą|ta) (podpowiedź|podpowiedz), spróbujmy, sprobujmy, (idę|ide|lecę|lece|idziemy) w,
        odkryj, odsłoń, odslon, otwórz, otworz, wybieramy, karteczka, ulubiona, ulubiony

numbers =
    .cardinal =
        jeden jedna jedno, dwa dwie, trzy, cztery, pięć piec, sześć szesc, siedem, osiem,
        dziewięć dziewiec, dziesięć dziesiec, jedenaście jedenascie, dwanaście dwanascie,
        trzynaście trzynascie, czternaście czternascie, piętnaście pietnascie,
        szesnaście szesnascie, siedemnaście siedemnascie, osiemnaście osiemnascie,
        dziewiętnaście dziewietnascie, dwadzieścia dwadziescia
    .ordinal =
        pierwszy pierwsza pierwsze pierwszą jedynka jedynkę jedynke jedyneczka jedyneczkę jedyneczke,
        drugi druga drugie drugą dwójka dwojka dwójkę dwojke dwójeczka dwójeczkę dwojeczke,
        trzeci trzecia trzecie trzecią trójka trojka trójkę trojke trójeczka trójeczkę trojeczke,
        czwarty czwarta czwarte czwartą czwórka czworka czwórkę czworke czwóreczka czwóreczkę czworeczke,
        piąty piaty piąta piata piąte piate piątą piątka piatka piątkę piatke piąteczka piąteczkę piateczke
    .misheard = raz

introductions =
    .openings =
        mam na (imię|imie), na (imię|imie) (mi|mam), nazywam (się|sie), (ja)? jestem,
        moje (imię|imie) (to)?, imię, imie, tu, tutaj, to, to ja, mówi, mowi, z tej strony,
        (mów|mow|mówcie|mowcie|możesz mówić|mozesz mowic|możecie mówić|mozecie mowic|mówią|mowia) (mi|na mnie)
    .closings = przy telefonie, dzwoni, (się|sie) (kłania|klania)
    .titles = pan, pani
    .names = ala, ola, ela, ula, iza, ida, jan, maja, róża, roza
    .sign-offs =
        (serdecznie)? pozdrawiam, pozdrowienia (od)?, pozdro, buziaki, całuję, caluje,
        ściskam, sciskam, twoja, twój, twoj, od, z poważaniem, pozdrawiam (serdecznie)?
