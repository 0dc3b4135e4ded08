## How people talk around a move, beside the English. docs/talk.md says what each list does.

# English talk that is an ordinary word in Norwegian.
not-english = bro, skip, is, by, do, be, love, bad, mate, sent, turn, lost, gran, ta, and, at, bit, her, n, er

-ordet = (hintet|ordet|svaret|stikkordet|tipset|forslaget)
-det = (det|dette|den|denne|det ordet|dette ordet|ordet)
-vet = (vet|veit|aner)
-sagt = (ordet|hintet|hintene|hinta|stikkordene|spørsmålet)
-igjen = (igjen|en gang til|på nytt|om igjen)
-robotene = (robot|en robot|roboter|robotene|to roboter|boter|botene|datamaskinen|maskinen)

frames =
    .naming =
        { -ordet } (mitt)? (er|blir),
        mitt (første|andre|endelige)? (hint|ord|svar|stikkord|tips|forslag) (er|blir)?,
        { -ordet } mitt, (hintene|ordene|stikkordene) (mine)? er,
        mine (to)? (hint|ord|stikkord) (er)?, min (ledetråd|gjetning) (er)?,
        (ledetråden|gjetningen) (min)? er, (første|andre) (hint|ord) (er)?, det (første|andre) er,
        hint (1|2|en|to), endelig svar, her (er|kommer) (hintet mitt|mitt hint), er ordet
    .renaming =
        (jeg)? (mente|mener), jeg sa, rettelse, (det)? (skulle|skal) (være|stå), nytt hint,
        (kan jeg|kan du|jeg vil|jeg)? (bytt|bytte|bytter|endre|endrer|rett) (det|den|hintet|hintet mitt)? til,
        (ta|jeg tar|jeg sier) heller
    .leads =
        er det, det er, d er, er d, e det, det e, var det, (kan|kunne) det være,
        (det)? (må|kan) (vel|jo)? være, hva med,
        (jeg|eg)? (gjetter|tipper|sier|velger|tar|prøver|svarer|satser|går for|skriver) (på)?,
        jeg (tenker|tror) på, da (sier|tar|gjetter|tipper|prøver|velger) (jeg|vi) (på)?,
        da (blir|er) det, det blir, jeg vil (si|gjette|tippe) (på)?, (høres|ser) ut som, gjett,
        stikkord, ordet, (vi|æ) (sier|tar|prøver|gjetter|tipper|velger|går for) (på)?,
        jeg (bruker|gir|prøver meg på|prøver med), (jeg)? lurer på om det er, er det snakk om,
        (det)? må (da|nesten) (være|bli), det (er|var) (jo|nok|da), skriv
    .hedges =
        kanskje, kanskje det er, muligens, sikkert, sannsynligvis, antakelig, antagelig,
        selvfølgelig, selvsagt, tror, (jeg|eg)? tror, tror (jeg|eg), tipper jeg, vel,
        (jeg|eg|æ)? trur, æ tror, (jeg|eg) tror at
    .tails =
        er mitt (hint|svar|ord), eller (noe|no|hva) (sånt)?, i stedet, isteden, istedenfor,
        ikke sant, fra meg, for meg, håper det (hjelper|går|er greit|er lov),
        sendt fra min (iphone|ipad|telefon), krysser fingrene, igjen, er { -ordet } mitt, eller
    .articles = en, ei, et, ein, eit
    .reasons = fordi, som i, siden
    .sounds = eh, ehm, øh, øhm, æh, åh, å, mm, tja, nja
    .fillers =
        ja, jo, jepp, japp, jada, joda, javel, ja (vel|da), jaha, okei, okidoki, greit, den er grei,
        altså, da, nå, liksom, ass, oi, oj, uff, huff, (uff|huff) da, æsj, isj, usj, au, jøss,
        herregud, herlighet, søren, fillern, faen, pokker, fy (søren|faen), hurra, jippi, åja,
        å (ja|nei), ånei, skjønner, jeg skjønner, nå vet jeg, jeg vet, vær så snill, værsågod,
        vær så god, skal vi se, men, asså, og, jaja, ja ja, jaggu, nåvel, jøsses, ojoj, oioi, uffda,
        huffda, auda, skitt, dæven, sukk, hihi, hoho, plis, jaså, jasså, neimen, næmen, jøssenavn,
        pokker ta
    .greetings =
        hei, heisann, hallo, halla, heihei, morn, god (morgen|dag|kveld|natt), ha det (bra)?, hade,
        hadet, snakkes, folkens, dere, takk, tusen takk, mange takk,
        takk (skal du ha|for det|for nå|for sist), kjære, vennen (min)?, gratulerer, grattis, så
    .corrections =
        nei, neida, nei da, niks, unnskyld, beklager, sori, ops, oisann, forresten, egentlig,
        heller, skrivefeil, nei vent, vent nei, glem det, stryk det, jeg ombestemte meg
    .waits =
        vent, venter, vent (litt|da|nå|på meg), tenker, (jeg)? tenker (litt|fortsatt|ennå),
        jeg tenker, (la meg|må|jeg må) tenke (litt)?,
        (vent|bare|gi meg)? (et|ett|1|to|2|et lite) (øyeblikk|sekund|sekunder|sek|minutt|minutter|min),
        øyeblikk, sek, (straks|snart) (tilbake|klar|ferdig), kommer (straks|snart)?,
        ikke (ennå|enda), (jeg)? trenger (mer)? tid, straks, snart,
        (vent|bare) (et)? (lite)? øyeblikk, litt til, to sek, (telefonen|det) ringer, ringer på,
        tenke (tenke|litt), (jeg)? spiser (middag|nå), (jeg)? legger (ungene|barna)
    .remarks =
        ferdig, klar, sendt, levert, sånn, hva, hæ, hvem, hvorfor, hvordan, hvor, når, ka, kva,
        seriøst, usikker, samma, samme det, lykke til, (godt|bra) (jobba|jobbet|spilt|gjort),
        kom igjen, kjør på, skynd (deg|dere), (min|din|hvem sin) tur,
        (for|så|veldig|altfor) (vanskelig|lett|enkelt),
        (dette|det|den|denne) (er|var) (for|litt|veldig)? (vanskelig|lett|gøy|vrien|vrient),
        ikke sikker, jeg er (usikker|klar|ferdig|tilbake|her), en gang til, feil (chat|nummer),
        helt blank, står fast, hææ, hæh, gjett (hva|hvem|da|igjen),
        (hint|hintene|et hint|flere hint) (takk|da|please), les (høyt|opp),
        gjenta (det|ordet|hintet|hintene|hinta|stikkordene|spørsmålet), hva (nå|da), nå da, går bra,
        ikke (verst|lett), lurt, (godt|bra|fint) (hint|forsøk|tips), stakkars (deg|meg), stemmer,
        enig, skjønte, mottatt, hjelpes, akkurat, nettopp, fasit takk, hva er fasit,
        (les|lese) (det|dem|alt|meldingene|teksten)? for meg
    .shrugs =
        (jeg|eg)? { -vet } (ikke|ikkje) (hva det er|hva dette er)?,
        (jeg)? (har)? ingen (anelse|aning|peiling|idé|ide), (jeg)? (har)? ikke peiling,
        null peiling, det { -vet } jeg ikke, vetikke, (æ|e)? { -vet } itj, æ { -vet } ikke,
        null (anelse|aning)
    .passes =
        (jeg|vi)? (gir opp|passer|melder pass|sier pass|står over|hopper over), (stå|hopp) over,
        jeg gir meg, jeg (må|vil) (passe|si pass|melde pass)
    .unknowns =
        (jeg)? (kan|kjenner|forstår|skjønner) ikke (til)? (ordet|det ordet|dette ordet),
        hva betyr { -det }, hva er (det|det for noe),
        (jeg)? (har)? aldri hørt (om)? { -det } (før)?, (jeg)? { -vet } ikke hva { -det } betyr,
        (ukjent|nytt|annet) ord
    .titles =
        kaptein sabeltann, ole brumm, mikke mus, donald duck, pippi langstrømpe, kong harald,
        dronning sonja, karl johan, albert åberg, kvikk lunsj, (syttende|17) mai, god jul,
        mo i rana, peer gynt, brannmann sam, peppa gris, løvenes konge

templates =
    .swaps =
        NEW (ikke|og ikke|i stedet for|istedenfor|isteden for) OLD, ikke OLD (men|jeg mente)? NEW,
        (bytt|bytte|endre|rett|erstatt) (ut)? OLD (til|med|mot) NEW, OLD (skal|skulle) være NEW,
        OLD (eller)? nei NEW
    .unknowns =
        hva (betyr|er) OLD, hva er OLD for noe, hvem er OLD, (jeg)? (har)? aldri hørt om OLD,
        (jeg)? { -vet } ikke hva OLD (er|betyr)

cues =
    sier, skriver, skriv, velger, valgt, tipper, gjetter, satser, foreslår, svarer, lander, prøver,
    behold

classes =
    .grammar =
        jeg, eg, meg, min, mitt, du, deg, din, ditt, han, hun, henne, vi, oss, dere, de, dem, seg,
        sin, man, det, den, dette, denne, disse, her, der, er, var, være, blir, ble, har, hadde,
        kan, kunne, skal, skulle, vil, ville, må, gjør, gjøre, får, fikk, hva, hvem, hvor, hvordan,
        hvorfor, hvilken, hvilket, når, ikke, ikkje, aldri, ingen, en, et, ei, til, for, med, av,
        om, på, fra, som, at, å, men, hvis, enn, så, veldig, altfor, ganske, litt, bare, fortsatt,
        ennå, enda, snart, nesten, også, igjen, noe, noen, mye, trenger, skjer, skjønner, forstår,
        mæ, dæ, ska, blitt, fått, hos, hver, slik, synes, æ, itj, mange, hvems, åssen, ordet,
        hintet, hintene, hinta, stikkordene, spørsmålet, reglene, spillet, slags
    .particles = opp, ned, ut, inn, over, bort, tilbake, alle, mer, går
    .opinions =
        vanskelig, vanskelige, vrient, vrien, umulig, lett, enkelt, forvirret, blank, bra, fint,
        flott, supert, topp, kult, herlig, perfekt, gøy, morsomt, artig, spennende, interessant,
        dårlig, dårlige, rart, rare, dumt, teit, kjedelig, urettferdig, feil, riktig, opptatt,
        kjører, virker, funker, sikker, neste, ingenting, gode, godt, flertall, entall, substantiv,
        verb, adjektiv, kjempebra, knallbra, glimrende, genialt, håpløst, tricky, vanskeligere,
        kjempevanskelig, nydelig, kjempefint, kjempegøy, koselig
    .padding = helt, vet
    .topics = ord, hint, spill, runde, runden, tur, gjetter
    .people =
        mormor, farmor, bestemor, morfar, farfar, bestefar, besta, oldemor, mamma, pappa, mor, far,
        tante, onkel
    .and = og, pluss, samt, and
    .or = eller

answers =
    .yes =
        ja, jo, jepp, japp, jada, joda, ja da, jaa, j, javisst, ja visst, riktig, stemmer, korrekt,
        nettopp, akkurat, absolutt, selvfølgelig, selvsagt, gjerne, enig, godkjent,
        (jeg)? (bekreft|bekrefter|bekreftet),
        det (stemmer|gjorde jeg|er det|var det), helt (riktig|greit|fint|enig),
        det (er|var) (helt)? (riktig|rett|greit|fint|bra|ok),
        (det|alt)? (ser|høres) (bra|greit|fint|riktig|ok) ut, alt (ok|i orden|vel), i orden,
        kjør (på)?, (det)? går (bra|fint|greit), den er (grei|god), ingen (endringer|innvendinger)
    .mild-yes = okei, greit, javel, ja vel, fint, bra, flott, supert, topp, perfekt
    .no =
        nei, neida, nei da, niks, nix, nei takk, feil, (det)? (er|var) (feil|ikke riktig|ikke det),
        ikke (riktig|det|ennå|helt), (det)? stemmer ikke, glem det, avbryt, absolutt ikke,
        helst ikke, (det var)? ikke det jeg (sa|mente)
    .neither = for meg, det

requests =
    .rules =
        hvordan (spiller|gjør) (jeg|vi|man|du),
        (hvordan|åssen) (funker|fungerer|virker) (det|dette|spillet),
        hvordan spilles (det|dette|spillet), hva (er|var) (reglene|dette|poenget), hva slags spill,
        (forklar|forklare) (reglene|spillet), hva går (det|dette|spillet) ut på,
        hva skal (jeg|eg|vi|man) gjøre, hva gjør (jeg|vi) nå,
        (kan|skjønner|forstår) ikke (reglene|spillet), (har)? aldri spilt
    .status =
        hvor (er|var) vi, hvor langt har vi kommet, hva skjer, hva (er|ble) stillingen,
        hvordan ligger vi an, hvem sin tur, hvems tur, hvem (gjetter|skal gjette),
        hvem er det som (gjetter|skal gjette), er det min tur, hvor mange (kort|poeng|runder),
        (hvem|hva) venter vi på, hva var { -sagt }, hva sa du, gjenta det, gjenta { -sagt },
        kan du gjenta, (si|send|sende|les|lese|vis|vise|få|høre|se) (opp)? { -sagt } { -igjen },
        (si|send|sende|les|lese) (det|dem) { -igjen }, (jeg)? (har glemt|glemte) { -sagt },
        (husker|hørte) ikke { -sagt }
    .voice =
        (les|lese) (det|dem|alt|meldingene|teksten)? (høyt|opp|for meg), (lest|leses) (opp|høyt),
        (slå|skru|sett|sette) på (tale|talen|høytlesing|opplesing|opplesning),
        (vil ha|trenger) (tale|høytlesing|opplesing|opplesning),
        (jeg|eg) er (blind|svaksynt|synshemmet), jeg ser (veldig|så)? dårlig,
        (kan ikke|klarer ikke å) (se|lese) (skjermen|teksten|meldingene)
    .way-out =
        en (liten|kort)? pause, må (gå|stikke),
        (jeg|vi) (må|vil) (gå|stikke|dra|slutte|avslutte), (må|vil) (jeg|vi) (gå|stikke|slutte),
        (kan|skal) vi (slutte|stoppe|avslutte), (ta|tar|trenger) (en)? (liten)? pause,
        hvordan (slutter|avslutter|stopper) (jeg|vi|man),
        (avslutt|avslutte|stopp|stoppe|forlate) spillet, (vil|gidder|orker) ikke (spille)? mer,
        uten meg, (går|må gå) og (legger|legge) meg
    .go-on =
        (la oss|vi kan|nå kan vi|da kan vi|bare)? (begynne|starte|fortsette|spille videre) (spillet|nå)?,
        (begynn|start|fortsett) (spillet|nå)?,
        (vi|nå|da) (begynner|starter|kjører|fortsetter|spiller) (vi)?, kjør (på|i gang)?,
        (sett|vi setter|da setter vi) (i gang|igang), la oss spille, spill videre,
        alle er (her|klare|med), (nå|da) er alle (her|klare|med), vi er klare,
        (en|én) (gang|runde|omgang) til, (et|ett) spill til,
        (vi tar|la oss ta) (en|én) (runde)? til, ny (runde|omgang),
        (la oss|vi vil|jeg vil)? (spill|spille) { -igjen }, omkamp, revansj
    .solo =
        (jeg vil|jeg vil gjerne|kan jeg|la meg)? (spill|spille) (alene|aleine|solo|for meg selv),
        (jeg vil|jeg vil gjerne|kan jeg|la meg)? (spill|spille) (alene|aleine)? (med|mot) { -robotene }
    .addbot =
        (vi trenger|jeg vil ha|kan vi få)? (en|én) (robot|bot) (til)?,
        (legg til|ta med|sett inn|hent) (en|enda en)? (robot|bot|dataspiller) (til)?,
        (enda en|en til|en ny) (robot|bot)
    .accept =
        (jeg|vi)? (godtar|godkjenner) (det|den|svaret)?, (godta|godkjenn) (det|den|svaret)?,
        (det er|det var)? (nær|nært|nærme|godt) nok,
        (det|den) (teller|må telle|får telle|godtas|holder), la (det|den) telle, godtatt,
        (det|den) (godtar|godkjenner) (vi|jeg)

rulings =
    .drop =
        (stryk|stryke|stryker|fjern|fjerne|slett|dropp|kutt) (ut)? (hint|hintet)?,
        (jeg|vi) (stryker|fjerner|vil stryke|vil fjerne), ta (ut|bort|vekk) (hint|hintet)?,
        (må|skal|bør)? (ut|bort|vekk|strykes|fjernes),
        er (ute|ugyldig|ulovlig|juks|ikke lov|ikke greit|ikke ok), (teller|gjelder) ikke,
        (bort|vekk|ut) med, ikke behold
    .keep =
        (behold|beholde|beholder|tillat|godta|gjenopprett) (hint|hintet)?,
        (jeg|vi) (beholder|vil beholde), (ta|hent) (inn|tilbake) (hint|hintet)?,
        (må|skal|bør)? (inn|tilbake) (igjen)?, (kan|må|skal|bør) (stå|bli|beholdes), blir stående,
        er (lov|greit|gyldig), (teller|gjelder), ikke (stryk|fjern), (stryk|fjern) ikke, er ok, la,
        stå

picks =
    .picks =
        nummer, ord, kort, tall, velg, ta, jeg vil ha, gi meg, kan jeg (få|ta), den, det, for meg,
        denne gangen, jeg, vi, kjør, blir, med, lykketallet, la oss ta

numbers =
    .cardinal =
        en én ett ein, to, tre, fire, fem, seks, sju syv, åtte, ni, ti, elleve, tolv, tretten,
        fjorten, femten, seksten, sytten, atten, nitten, tjue
    .ordinal =
        første ener eneren, andre toer toeren, tredje treer treeren, fjerde firer fireren,
        femte femmer femmeren

introductions =
    .openings =
        (jeg|eg) (heter|heiter|er), heter, mitt navn er, navnet (mitt)? er, navn, dette er,
        det er (meg)?, her er, (du kan|dere kan|bare)? (kall|kalle) meg (for)?, du snakker med
    .closings = her, som ringer, heter jeg, er navnet, igjen
    .titles = fru, herr
    .names = jo, siv, liv, dag, per, hans, even
    .sign-offs =
        (med)? (vennlig|kjærlig|beste)? hilsen (fra)?, mvh, (stor|god)? klem (fra)?, klemmer, fra,
        takk
