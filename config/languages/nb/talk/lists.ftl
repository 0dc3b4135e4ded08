## How people talk around a move, beside the English. docs/talk.md says what each list does.

# English talk that is an ordinary word in Norwegian.
not-english = bro, skip, is, by, do, be, love, bad, mate, sent, turn, lost, gran, ta, and, at, bit, her, n, er

-ordet = (hintet|ordet|svaret|stikkordet|tipset|forslaget)
-det = (det|dette|den|denne|det ordet|dette ordet|ordet)
-vet = (vet|veit|aner)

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
        (kan jeg|kan du|jeg vil|jeg)? (bytt|bytte|bytter|endre|endrer|rett) (det|den|hintet|hintet mitt)? til
    .leads =
        er det, det er, d er, er d, e det, det e, var det, (kan|kunne) det være,
        (det)? (må|kan) (vel|jo)? være, hva med,
        (jeg|eg)? (gjetter|tipper|sier|velger|tar|prøver|svarer|satser|går for|skriver) (på)?,
        jeg (tenker|tror) på, da (sier|tar|gjetter|tipper|prøver|velger) (jeg|vi) (på)?,
        da (blir|er) det, det blir, jeg vil (si|gjette|tippe) (på)?, (høres|ser) ut som, gjett,
        stikkord, ordet
    .hedges =
        kanskje, kanskje det er, muligens, sikkert, sannsynligvis, antakelig, antagelig,
        selvfølgelig, selvsagt, tror, (jeg|eg)? tror, tror (jeg|eg), tipper jeg, vel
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
        vær så god, skal vi se, men, asså, og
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
        ikke (ennå|enda), (jeg)? trenger (mer)? tid
    .remarks =
        ferdig, klar, sendt, levert, sånn, hva, hæ, hvem, hvorfor, hvordan, hvor, når, ka, kva,
        seriøst, usikker, samma, samme det, lykke til, (godt|bra) (jobba|jobbet|spilt|gjort),
        kom igjen, kjør på, skynd (deg|dere), (min|din|hvem sin) tur,
        (for|så|veldig|altfor) (vanskelig|lett|enkelt),
        (dette|det|den|denne) (er|var) (for|litt|veldig)? (vanskelig|lett|gøy|vrien|vrient),
        ikke sikker, jeg er (usikker|klar|ferdig|tilbake|her), en gang til, feil (chat|nummer),
        helt blank, står fast
    .shrugs =
        (jeg|eg)? { -vet } (ikke|ikkje) (hva det er|hva dette er)?,
        (jeg)? (har)? ingen (anelse|aning|peiling|idé|ide), (jeg)? (har)? ikke peiling,
        null peiling, det { -vet } jeg ikke, vetikke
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
        (bytt|bytte|endre|rett|erstatt) (ut)? OLD (til|med|mot) NEW, OLD (skal|skulle) være NEW
    .unknowns =
        hva (betyr|er) OLD, hva er OLD for noe, hvem er OLD, (jeg)? (har)? aldri hørt om OLD,
        (jeg)? { -vet } ikke hva OLD (er|betyr)

classes =
    .grammar =
        jeg, eg, meg, min, mitt, du, deg, din, ditt, han, hun, henne, vi, oss, dere, de, dem,
        seg, sin, man, det, den, dette, denne, disse, her, der, er, var, være, blir, ble, har,
        hadde, kan, kunne, skal, skulle, vil, ville, må, gjør, gjøre, får, fikk, hva, hvem, hvor,
        hvordan, hvorfor, hvilken, hvilket, når, ikke, ikkje, aldri, ingen, en, et, ei, til, for,
        med, av, om, på, fra, som, at, å, men, hvis, enn, så, veldig, altfor, ganske, litt, bare,
        fortsatt, ennå, enda, snart, nesten, også, igjen, noe, noen, mye, trenger, skjer, skjønner,
        forstår, mæ, dæ, ska, blitt, fått, hos, hver, slik, synes
    .particles = opp, ned, ut, inn, over, bort, tilbake, alle, mer, går
    .opinions =
        vanskelig, vanskelige, vrient, vrien, umulig, lett, enkelt, forvirret, blank, bra, fint,
        flott, supert, topp, kult, herlig, perfekt, gøy, morsomt, artig, spennende, interessant,
        dårlig, dårlige, rart, rare, dumt, teit, kjedelig, urettferdig, feil, riktig, opptatt,
        kjører, virker, funker, sikker, neste, ingenting, gode, godt
    .padding = helt, vet
    .topics = ord, ordet, hint, hintet, hintene, spill, spillet, runde, runden, tur, gjetter
    .people =
        mormor, farmor, bestemor, morfar, farfar, bestefar, besta, oldemor, mamma, pappa, mor, far,
        tante, onkel
    .and = og, pluss, samt, and
    .or = eller

answers =
    .yes =
        ja, jo, jepp, japp, jada, joda, ja da, jaa, j, javisst, ja visst, riktig, stemmer, korrekt,
        nettopp, akkurat, absolutt, selvfølgelig, selvsagt, gjerne, enig, godkjent,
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

picks =
    .picks =
        nummer, ord, kort, tall, velg, ta, jeg vil ha, gi meg, kan jeg (få|ta), den, det, for meg,
        denne gangen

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
