## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does.

# English talk that is an ordinary word in Danish.
not-english = have, bro, is, by, bad, sent, gran, and, love, bit, n, fine, ur, mine, dear, lot

-ordet = (stikordet|ordet|svaret|gættet|hintet|ledetråden)
-det = (det|det her|det der|dette|ordet|det ord|det her ord|dette ord)

frames =
    .naming =
        mit (første|andet|endelige)? (stikord|ord|svar|gæt|hint|bud) (er|bliver)?,
        min ledetråd (er)?, { -ordet } (er|bliver), mine (to)? (stikord|ord|ledetråde) (er)?,
        (første|andet) stikord (er)?, (første|andet) ord er, stikord (1|2|et|to), endeligt svar,
        her (er|kommer) mit (stikord|gæt), er ordet
    .renaming =
        (jeg)? (mente|mener), jeg sagde, rettelse, (det|der)? (skulle|skal) (være|stå), nyt stikord,
        (kan jeg|kan du|jeg vil|jeg)? (skift|skifte|skifter|ændre|ændrer|ret) (det|mit stikord)? til
    .leads =
        er det, det er, var det, (kan|kunne) det være, (det)? (må|kan) (da|vel|jo)? være, hvad med,
        (jeg)? (gætter|tipper|siger|vælger|tager|prøver|svarer|satser|skriver) (på|med)?,
        jeg (tænker|tror) på, jeg går med, så (siger|tager|gætter|prøver|vælger) (jeg|vi) (på)?,
        så (bliver|er) det, det bliver, jeg vil (sige|gætte) (på)?, (det)? (lyder som|ligner), gæt,
        stikord
    .hedges =
        måske, måske det er, muligvis, sikkert, sandsynligvis, formentlig, selvfølgelig, nok, vel,
        vist, mon, (jeg)? tror, tror jeg, gætter jeg (på)?
    .tails =
        er mit (stikord|gæt|svar|ord|bud), eller (sådan)? noget, eller hvad, eller, i stedet,
        istedet, ikke (sandt|også), fra mig, for mig, håber det (hjælper|går|er ok),
        sendt fra min (iphone|ipad|telefon), krydser fingre
    .articles = en, et
    .reasons = fordi, som i, ligesom
    .sounds = øh, øhm, æh, åh, tja, nja, arh
    .fillers =
        ja, jo, jep, jeps, jaja, jamen, javel, nå, nåh, nå (ja|da|okay), altså, så, nu, da, sgu, hov,
        av, uha, puha, øv, wauw, hold da op, for (søren|pokker|fanden), pokkers, hurra, jubii,
        åh (ja|nej), jeg (forstår|ved det), nu ved jeg det, værsgo, lad (os|mig) se, men, og
    .greetings =
        hej, hejsa, halløj, hallo, dav, davs, goddag, godmorgen, godaften, godnat, mojn,
        god (morgen|aften|nat), hej (hej|alle|allesammen|med jer|med dig), farvel, vi ses, tak,
        (mange|tusind) tak, tak (skal du have|for det|for nu|for spillet|for i dag), kære, tillykke
    .corrections =
        nej, næ, næh, niks, undskyld, beklager, ups, hovsa, forresten, egentlig, hellere, tastefejl,
        stavefejl, nej vent, vent nej, glem det, stryg det, jeg (fortryder|har ombestemt mig)
    .waits =
        vent, venter, vent (lige|lidt|lige lidt|på mig), (jeg)? tænker (lige|lidt|stadig)?,
        (lad mig|skal|jeg skal) (lige)? tænke (lidt)?,
        (vent|lige|bare|giv mig)? (et|1|to|2|et lille) (øjeblik|sekund|sekunder|sek|minut|minutter|min),
        øjeblik, sek, (straks|snart) (tilbage|klar|færdig), kommer (straks|snart|nu)?, ikke endnu,
        (jeg)? skal bruge mere tid
    .remarks =
        færdig, klar, sendt, sådan, hvad, hva, hvabehar, hvem, hvorfor, hvordan, hvor, hvornår,
        seriøst, usikker, lige meget, pyt med det, held og lykke, godt (gået|spillet|klaret|gættet),
        kom (nu|så), skynd (dig|jer), (min|din|hvis) tur, (for|så|meget|alt for) (svært|let|nemt),
        (det|den|det her|den her) (er|var) (for|lidt|meget)? (svært|svær|let|nemt|nem|sjovt),
        ikke sikker, jeg er (usikker|klar|færdig|tilbage|her), en gang til, forkert (chat|nummer),
        helt blank
    .shrugs =
        (jeg)? (ved|aner) (det)? ikke, jeg (ved|aner) ikke hvad det er,
        (jeg)? (har)? ingen (anelse|idé|ide), det (ved|aner) jeg ikke, (jeg er)? på bar bund
    .passes =
        (jeg|vi)? (giver op|passer|melder pas|siger pas|springer over), spring over,
        jeg (må|vil) (melde|sige) pas
    .unknowns =
        (jeg)? (kender|forstår) ikke (ordet|det ord|det her ord|dette ord), { -det } kender jeg ikke,
        hvad betyder { -det }, hvad er (det|det for noget),
        (jeg)? (har)? aldrig hørt (om)? { -det } (før)?, (jeg)? ved ikke hvad { -det } betyder,
        (ukendt|nyt|andet) ord
    .titles =
        anders and, peter plys, rasmus klump, gurli gris, pippi langstrømpe, holger danske,
        dronning margrethe, kong frederik, kim larsen, olsen banden, sankt hans, god jul,
        den lille havfrue, den grimme ælling, løvernes konge

templates =
    .swaps =
        NEW (ikke|og ikke|i stedet for|istedet for) OLD, ikke OLD (men|jeg mente)? NEW,
        (skift|byt|ret|erstat) OLD (ud)? (til|med) NEW, OLD (skal|skulle) være NEW
    .unknowns =
        hvad (betyder|er) OLD, hvad er OLD for noget, hvem er OLD, (jeg)? (har)? aldrig hørt om OLD,
        (jeg)? ved ikke hvad OLD (er|betyder)

classes =
    .grammar =
        jeg, mig, min, mit, du, dig, din, dit, han, hun, ham, hende, vi, os, jer, de, dem, sig, sin,
        man, det, den, dette, denne, disse, her, der, er, var, være, bliver, blev, har, havde, kan,
        kunne, skal, skulle, vil, ville, må, gør, gøre, fik, hvad, hvem, hvor, hvordan, hvorfor,
        hvornår, hvilken, hvilket, når, ikke, ik, aldrig, ingen, en, et, til, for, med, af, om, på,
        fra, som, at, men, hvis, end, så, meget, ret, lidt, bare, stadig, endnu, snart, næsten, også,
        noget, nogen, sker, forstår, hos, synes
    .particles = op, ned, ud, ind, over, væk, tilbage, alle, mere, går, lige
    .opinions =
        svært, svær, svære, umuligt, let, nemt, forvirret, godt, gode, fint, flot, super, fedt, sejt,
        dejligt, perfekt, sjovt, spændende, interessant, dårligt, dårlige, mærkeligt, dumt, kedeligt,
        uretfærdigt, forkert, rigtigt, optaget, kører, virker, sikker, næste, intet, ingenting
    .padding = helt, ved
    .topics = ord, ordet, stikord, stikordet, stikordene, spil, spillet, runde, runden, tur, gætter
    .people =
        mormor, farmor, bedstemor, morfar, farfar, bedstefar, bedste, oldemor, mor, far, moster,
        faster, tante, onkel
    .and = og, samt
    .or = eller

answers =
    .yes =
        ja, jaa, j, jo, jep, jeps, jaja, ja da, jo da, rigtigt, korrekt, netop, præcis, lige præcis,
        nemlig, absolut, selvfølgelig, klart, gerne, enig, godkendt,
        det (passer|stemmer|gjorde jeg|er det|var det), helt (rigtigt|fint|enig|sikkert),
        det (er|var) (helt)? (rigtigt|fint|godt|ok|okay|fair), (det|alt)? ser (godt|fint|rigtigt|ok) ud,
        (det)? lyder (godt|fint), (det er|alt)? i orden, kør (bare)?, ingen (ændringer|indvendinger)
    .mild-yes = fint, godt, flot, super, perfekt, javel, fair
    .no =
        nej, næ, næh, niks, nix, nej tak, forkert, det (er|var) (forkert|ikke rigtigt|ikke det),
        ikke (rigtigt|det|endnu|helt), (det)? (passer|stemmer) ikke, glem det, annuller,
        (absolut|helst|slet) ikke, (det var)? ikke det jeg (sagde|mente)
    .neither = for mig, det

picks =
    .picks =
        nummer, ord, kort, tal, vælg, tag, jeg vil (gerne)? have, giv mig, (kan|må) jeg (få|tage),
        den, det, for mig, denne gang

numbers =
    .cardinal =
        en én et ét, to, tre, fire, fem, seks, syv, otte, ni, ti, elleve, tolv, tretten, fjorten,
        femten, seksten, sytten, atten, nitten, tyve
    .ordinal =
        første etter etteren, anden andet toer toeren, tredje treer treeren, fjerde firer fireren,
        femte femmer femmeren

introductions =
    .openings =
        jeg (hedder|er), hedder, mit navn er, navnet er, navn, det (her)? er, dette er, her er,
        (du kan|i kan|bare)? (kald|kalde) mig (bare|for)?, du taler med
    .closings = her, der ringer, hedder jeg, er navnet, igen
    .titles = fru, hr
    .names = bo, per, hans, liv, jo, my
    .sign-offs =
        (med)? (venlig|kærlig|bedste)? (hilsen|hilsner) (fra)?, mvh, kh, vh,
        (stort)? (knus|kram) (fra)?, fra, tak
