## How people talk around a move, beside the English. docs/talk.md says what each list does.
## Many type Polish without its accents, so both spellings are listed.

# English talk that is an ordinary word in Polish.
not-english = ten, go, do, by, ty, lot, bit, mate, blank, no, x, n, wanna

frames =
    .naming =
        moja (pierwsza|druga|ostateczna)? (podpowiedź|podpowiedz|odpowiedź|odpowiedz|wskazówka|wskazowka) (to|brzmi)?,
        moje (pierwsze|drugie)? (słowo|slowo|hasło|haslo) (to)?,
        (mój|moj) (typ|strzał|strzal) (to)?, moje (dwie)? (podpowiedzi|słowa|slowa) (to)?,
        (pierwsza|druga) (podpowiedź|podpowiedz) (to)?, (pierwsze|drugie) (słowo|slowo) (to)?,
        (podpowiedź|podpowiedz) (1|2), ostateczna (odpowiedź|odpowiedz),
        oto moja (podpowiedź|podpowiedz|odpowiedź|odpowiedz)
    .renaming =
        (miałem|mialem|miałam|mialam|mam) na (myśli|mysli), (chodziło|chodzilo|chodzi) mi o,
        (chciałem|chcialem|chciałam|chcialam) (napisać|napisac|powiedzieć|powiedziec),
        (miało|mialo|powinno|ma) (być|byc), poprawka, nowa (podpowiedź|podpowiedz), to znaczy, tzn,
        (zmień|zmien|zmieniam|zamień|zamien|zamieniam|popraw|poprawiam) (to|podpowiedź|podpowiedz)? na,
        (mogę|moge|chcę|chce) (zmienić|zmienic) (to|podpowiedź|podpowiedz)? na
    .leads =
        (że|ze) (to)?,
        to, to jest, czy to (jest)?, (może|moze) to (być|byc|jest)?, to (musi|może|moze) (być|byc),
        to (będzie|bedzie), a (może|moze), czy chodzi o, chodzi o, co powiesz na,
        niech (będzie|bedzie), (wygląda|wyglada) na, brzmi jak,
        (ja)? (zgaduję|zgaduje|strzelam|obstawiam|stawiam na|wybieram|biorę|biore|daję|daje|dam|mówię|mowie|powiem|spróbuję|sprobuje|piszę|pisze),
        (myślę|mysle|sądzę|sadze|zgaduję|zgaduje|obstawiam) (że|ze) (to)?,
        wydaje mi (się|sie) (że|ze) (to)?, no to,
        (podpowiedź|podpowiedz|odpowiedź|odpowiedz|hasło|haslo|słowo|slowo|podpowiedzi) (to)?
    .hedges =
        może, moze, (być|byc) (może|moze), chyba, pewnie, raczej, prawdopodobnie, zapewne,
        czyżby, czyzby, oczywiście, oczywiscie, na pewno, myślę, mysle, (tak)? mi (się|sie) wydaje,
        wydaje mi (się|sie), moim zdaniem
    .tails =
        czy (coś|cos|co|jak|nie), (albo|lub|czy) (coś|cos) (takiego|w tym stylu), zamiast tego,
        ode mnie, to moja (podpowiedź|podpowiedz|odpowiedź|odpowiedz),
        mam (nadzieję|nadzieje) (że|ze) (pomoże|pomoze|przejdzie|można|mozna),
        (wysłane|wyslane) z (iphone'a|ipada|telefonu), trzymam kciuki
    .articles = jakiś, jakis, jakaś, jakas, jakieś, jakies
    .reasons = bo, ponieważ, poniewaz, dlatego (że|ze), jak w, w sensie
    .sounds = e, y, ym, ech, ach, och, o
    .fillers =
        tak, no, no (tak|dobra|dobrze|cóż|coz|więc|wiec|nie|wiesz), okej, oki, dobra, dobrze, spoko,
        więc, wiec, a (więc|wiec), zatem, cóż, coz, w takim razie, oj, ojej, ojejku, jejku, ej, uff,
        łał, lal, kurczę, kurcze, kurde, cholera, (o)? (matko|rany|boże|boze|jezu), o nie, masakra,
        hura, hurra, jasne, rozumiem, (już|juz)? wiem, mam to, proszę, prosze, poproszę, poprosze,
        zobaczmy, ale, i, a
    .greetings =
        cześć, czesc, hej, hejka, siema, siemka, witam, witaj, halo, (dzień|dzien) dobry,
        dobry (wieczór|wieczor), dobranoc, (cześć|czesc|hej) wszystkim, pa, papa, na razie, nara,
        do (widzenia|zobaczenia|usłyszenia|uslyszenia), kochani, dzięki, dzieki, dziękuję, dziekuje,
        (dzięki|dzieki) (wielkie|bardzo|za grę|za gre), (dziękuję|dziekuje) (bardzo|za grę|za gre),
        gratulacje
    .corrections =
        nie, sorki, sory, przepraszam, wybacz, ups, literówka, literowka, jednak,
        właściwie, wlasciwie, albo nie, nie czekaj, czekaj nie, cofam, zapomnij,
        (mój|moj) (błąd|blad), (pomyliłem|pomylilem|pomyliłam|pomylilam) (się|sie),
        (zmieniłem|zmienilem|zmieniłam|zmienilam) zdanie
    .waits =
        czekaj, czekajcie, poczekaj, poczekajcie, zaczekaj, czekam, zaraz, zw, sek, momencik,
        moment, chwila, chwilka,
        (jeszcze|jedną|jedna)? (chwilę|chwile|chwilkę|chwilke|chwileczkę|chwileczke|sekundę|sekunde|sekundkę|sekundke|minutę|minute|minutkę|minutke),
        (poczekaj|czekaj|daj mi|dajcie mi) (chwilę|chwile|chwilkę|chwilke|moment|sekundę|sekunde|minutę|minute),
        (jeszcze|wciąż|wciaz|nadal) (myślę|mysle),
        (niech pomyślę|niech pomysle|daj pomyśleć|daj pomyslec|muszę pomyśleć|musze pomyslec),
        zaraz (wracam|będę|bede), jeszcze nie, prawie (gotowe|mam),
        (potrzebuję|potrzebuje) (więcej|wiecej)? czasu, zastanawiam (się|sie)
    .remarks =
        gotowe, gotowy, gotowa, zrobione, wysłane, wyslane, poszło, poszlo, już, juz, co, kto,
        czemu, dlaczego, gdzie, kiedy, serio, naprawdę, naprawde, nieważne, niewazne,
        wszystko jedno, nie jestem (pewien|pewny|pewna), powodzenia, brawo, dobra (robota|gra),
        szybciej, (moja|twoja|czyja) (kolej|tura),
        (to|to jest)? (za|zbyt|bardzo) (trudne|łatwe|latwe), (to|to jest|ale) (trudne|łatwe|latwe),
        (trudne|łatwe|latwe) (słowo|slowo|hasło|haslo), (już|juz)? jestem,
        (wróciłem|wrocilem|wróciłam|wrocilam), jeszcze raz, nie ten czat, co (teraz|dalej),
        kto (teraz)? zgaduje, o co chodzi
    .shrugs =
        (ja)? nie wiem (co to|co to jest)?, niewiem, nwm,
        nie mam (zielonego|bladego)? (pojęcia|pojecia), (pojęcia|pojecia) nie mam,
        (nie mam|brak) (pomysłu|pomyslu), zero (pomysłów|pomyslow)
    .passes =
        (ja)? (pas|pasuję|pasuje|pasujemy|odpuszczam|pomijam), pomiń, pomin,
        (ja)? (poddaję|poddaje) (się|sie), ja (się|sie) (poddaję|poddaje), nie (zgadnę|zgadne)
    .unknowns =
        (ja)? nie (znam|rozumiem) (tego|tego słowa|tego slowa|tego hasła|tego hasla|słowa|slowa|hasła|hasla)?,
        co to (znaczy|oznacza|jest|takiego|za słowo|za slowo)?, nie wiem co to (znaczy|oznacza),
        (nigdy)? nie (słyszałem|slyszalem|słyszałam|slyszalam) (o tym|tego|tego słowa|tego slowa),
        pierwsze (słyszę|slysze), pierwszy raz (słyszę|slysze|widzę|widze),
        (poproszę|poprosze|można|mozna)? (inne|nowe) (słowo|slowo|hasło|haslo)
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
        (zmień|zmien|zamień|zamien|zmieniam|popraw) OLD na NEW
    .unknowns =
        co (to|to jest|znaczy|oznacza|to znaczy|to za) OLD, (kto to|kim jest) OLD,
        nie wiem co (to|to jest|znaczy) OLD, nie znam (słowa|slowa|hasła|hasla) OLD

classes =
    .grammar =
        ja, mnie, mi, mój, moj, moja, moje, ty, ciebie, cię, cie, ci, twój, twoj, twoja, on, ona,
        ono, go, jego, jej, mu, my, nas, nam, wy, was, wam, oni, one, ich, im, się, sie, sobie, to,
        ten, ta, te, tego, tym, tej, tu, tutaj, tam, jest, są, sa, jestem, jesteś, jestes, był, byl,
        była, byla, było, bylo, będzie, bedzie, będę, bede, być, byc, mam, masz, ma, mogę, moge,
        możesz, mozesz, można, mozna, muszę, musze, trzeba, chcę, chce, co, kto, gdzie, jak, kiedy,
        dlaczego, czemu, jaki, jaka, jakie, który, ktory, ile, nie, nigdy, nikt, w, we, na, z, ze,
        do, od, o, u, po, za, dla, bez, przy, przez, że, ze, żeby, zeby, ale, jeśli, jesli,
        niż, niz, by, tak, bardzo, zbyt, trochę, troche, tylko, już, juz, jeszcze, też, tez, znowu,
        prawie, coś, cos, ktoś, ktos, takie, taki
    .particles =
        wszystko, wszyscy, teraz, potem, później, pozniej, dalej, więcej, wiecej, idę, ide,
        jadę, jade
    .opinions =
        trudne, trudno, ciężko, ciezko, ciężkie, ciezkie, niemożliwe, niemozliwe, łatwe, latwe,
        łatwo, latwo, proste, super, fajnie, fajne, świetnie, swietnie, ekstra, pięknie, pieknie,
        idealnie, śmieszne, smieszne, ciekawe, źle, zle, słabo, slabo, dziwne, głupie, glupie,
        nudne, niesprawiedliwe, zajęty, zajety, zajęta, zajeta, działa, dziala, nic, nieźle, niezle
    .padding = właśnie, wlasnie, normalnie
    .topics =
        słowo, slowo, słowa, slowa, hasło, haslo, podpowiedź, podpowiedz, podpowiedzi,
        odpowiedź, odpowiedz, gra, runda, kolej, karta, zasady, zgaduje
    .people = babcia, babciu, dziadek, dziadku, mama, mamo, tata, tato, ciocia, wujek, kochanie
    .and = i, oraz
    .or = albo, lub, czy

answers =
    .yes =
        tak, taa, no tak, tak jest, tak tak, t, jasne, pewnie, oczywiście, oczywiscie, owszem,
        dokładnie, dokladnie, właśnie, wlasnie, zgadza (się|sie), zgoda, zgadzam (się|sie),
        potwierdzam, racja, no (jasne|pewnie), (może|moze) (być|byc),
        (wszystko)? (gra|w porządku|w porzadku), wszystko (ok|dobrze|się zgadza|sie zgadza),
        jest (ok|dobrze), to to, bez (zmian|uwag|zastrzeżeń|zastrzezen), czemu nie, dawaj
    .mild-yes = okej, dobra, dobrze, no (dobra|dobrze), spoko, super, świetnie, swietnie
    .no =
        nie, nie nie, no nie, nie (dzięki|dzieki|dziękuję|dziekuje), źle, zle, błąd, blad, anuluj,
        zapomnij, (to)? nie (to|tak), nie (całkiem|calkiem|do końca|do konca|chcę|chce|trzeba),
        (jeszcze|raczej|absolutnie|jednak) nie, nie zgadza (się|sie), nie zgadzam (się|sie),
        nie o to (mi)? (chodziło|chodzilo)
    .neither = dla mnie, moim zdaniem, to, chyba, no

picks =
    .picks =
        numer, numerek, słowo, slowo, hasło, haslo, karta, kartę, karte, wybierz, chcę, chce, daj,
        daj mi, dawaj, wezmę, wezme, dla mnie, tym razem

numbers =
    .cardinal =
        jeden jedna jedno, dwa dwie, trzy, cztery, pięć piec, sześć szesc, siedem, osiem,
        dziewięć dziewiec, dziesięć dziesiec, jedenaście jedenascie, dwanaście dwanascie,
        trzynaście trzynascie, czternaście czternascie, piętnaście pietnascie,
        szesnaście szesnascie, siedemnaście siedemnascie, osiemnaście osiemnascie,
        dziewiętnaście dziewietnascie, dwadzieścia dwadziescia
    .ordinal =
        pierwszy pierwsza pierwsze pierwszą jedynka jedynkę jedynke,
        drugi druga drugie drugą dwójka dwojka dwójkę dwojke,
        trzeci trzecia trzecie trzecią trójka trojka trójkę trojke,
        czwarty czwarta czwarte czwartą czwórka czworka czwórkę czworke,
        piąty piaty piąta piata piąte piate piątą piątka piatka piątkę piatke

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
        ściskam, sciskam, twoja, twój, twoj, od
