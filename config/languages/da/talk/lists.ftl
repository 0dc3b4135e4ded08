## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does.

# English talk that is an ordinary word in Danish.
not-english = er, have, bro, is, by, bad, sent, gran, and, love, bit, n, fine, ur, mine, dear, lot

-ordet = (stikordet|ordet|svaret|gættet|hintet|ledetråden)
-det = (det|det her|det der|dette|ordet|det ord|det her ord|dette ord)
-sagt = (ordet|stikordet|stikordene|ledetrådene|spørgsmålet)
-igen = (igen|en gang til|én gang til)
-robotterne = (robot|en robot|robotter|robotterne|to robotter|botter|botterne|computeren)
-da = (da|jo|vel|nok|bare)
-virkelig = (virkelig|faktisk|desværre|slet|sgu|simpelthen|altså)

frames =
    .naming =
        mit (første|andet|endelige)? (stikord|ord|svar|gæt|hint|bud) (er|bliver)?,
        min ledetråd (er)?, { -ordet } (er|bliver), mine (to)? (stikord|ord|ledetråde) (er)?,
        (første|andet) stikord (er)?, (første|andet) ord er, stikord (1|2|et|to), endeligt svar,
        her (er|kommer) mit (stikord|gæt), er ordet, mit (stikord|gæt|svar|bud) må (være|blive)
    .renaming =
        (jeg)? (mente|mener), jeg sagde, rettelse, (det|der)? (skulle|skal) (være|stå), nyt stikord,
        (kan jeg|kan du|jeg vil|jeg)? (skift|skifte|skifter|ændre|ændrer|ret) (det|mit stikord)? til,
        (tag|jeg tager|jeg siger) hellere, må jeg (skifte|ændre|rette) til, nej (tag|skriv)
    .leads =
        er det, det er, var det, (kan|kunne) det være,
        (det)? (må|kan|kunne) (da|vel|jo|nok|godt)? (kun)? være, hvad med,
        (jeg)? (gætter|tipper|siger|vælger|tager|prøver|svarer|satser|skriver) (på|med)?,
        jeg (tænker|tror) på, jeg går med, så (siger|tager|gætter|prøver|vælger) (jeg|vi) (på)?,
        så (bliver|er) det, det bliver, jeg vil (sige|gætte) (på)?, (det)? (lyder som|ligner), gæt,
        stikord, vi (siger|tager|prøver|gætter|vælger) (på|med)?, jeg (bruger|giver|skyder på),
        gad vide om det er, (det)? må næsten være, det (er|var) (jo|da), skriv, mener (i|du),
        (jeg|vi) (kører med|låser|går efter), så må det (blive|være),
        (vil|ville) (nok)? (sige|gætte på), jeg (vil|ville) nok (sige|gætte på),
        jeg (hælder til|holder fast i|holder på|beslutter mig for|foreslår|stemmer på),
        fra mig (bliver det|kommer),
        (jeg|vi) (tager|siger|prøver|skriver|gætter) (bare|lige|sgu) (med|på)?,
        så (siger|tager|prøver) (jeg|vi) bare, (må|kan) jeg (sige|bruge|skrive),
        lad os (sige|prøve), er det (ikke|så), (kan|kunne) det (mon|måske) være, i mener,
        hvis jeg skal gætte, så (skriver|svarer) jeg, det må (næsten|vel|da)? (blive|være),
        (jeg)? hælder (mest)? til, mon (ikke)? det er, jeg ender på, (jeg)? snupper (lige)?,
        skal vi (ikke)? sige, der er tale om, jeg har valgt, (skriv|tag) bare
    .hedges =
        måske, måske det er, muligvis, sikkert, sandsynligvis, formentlig, selvfølgelig, nok, vel,
        vist, mon, (jeg)? tror, tror jeg, gætter jeg (på)?, (jeg)? tror at, helt klart,
        helt sikkert, garanteret, tydeligvis, umiddelbart, for eksempel, fx, maaske, uden tvivl,
        lowkey
    .tails =
        er mit (stikord|gæt|svar|ord|bud), eller (sådan)? noget, eller hvad, eller, i stedet,
        istedet, ikke (sandt|også), fra mig, for mig, håber det (hjælper|går|er ok),
        sendt fra min (iphone|ipad|telefon), krydser fingre, mente jeg, i stedet for, istedet for,
        som (stikord|gæt|svar), siger jeg, bliver det, må det (blive|være), agtigt,
        er mit (bud|bidrag)
    .articles = en, et
    .reasons =
        fordi, som i, ligesom, pga
    .sounds = øh, øhm, æh, åh, tja, nja, arh
    .fillers =
        ja, jo, jep, jeps, jaja, jamen, javel, nå, nåh, nå (ja|da|okay), altså, så, nu, da, sgu,
        hov, av, uha, puha, øv, wauw, hold da op, for (søren|pokker|fanden), pokkers, hurra, jubii,
        åh (ja|nej), jeg (forstår|ved det), nu ved jeg det, værsgo, lad (os|mig) se, men, og, ja ja,
        nåå, nåja, jøsses, føj, pis, satans, suk, hihi, hold nu op, ih, ej, altså nu, puh,
        jamen dog, tja bum, for hulen, jeg synes (at)?, nu har jeg (den|det), jeg har den,
        (åh|ih|ej) gud, du godeste, hold da (kæft|fast), av av, for (dælen|katten|helvede), typisk,
        nårh, øv bøv
    .greetings =
        hej, hejsa, halløj, hallo, dav, davs, goddag, godmorgen, godaften, godnat, mojn,
        god (morgen|aften|nat), hej (hej|alle|allesammen|med jer|med dig), farvel, vi ses, tak,
        (mange|tusind) tak, tak (skal du have|for det|for nu|for spillet|for i dag), kære, tillykke,
        hej igen, kære (alle|alle sammen|børn|familie)
    .corrections =
        nej, næ, næh, niks, undskyld, beklager, ups, hovsa, forresten, egentlig, hellere, tastefejl,
        stavefejl, nej vent, vent nej, glem det, stryg det, jeg (fortryder|har ombestemt mig)
    .waits =
        vent, venter, vent (lige|lidt|lige lidt|på mig), (jeg)? tænker (lige|lidt|stadig)?,
        (lad mig|skal|jeg skal) (lige)? tænke (lidt)?,
        (vent|lige|bare|giv mig)? (et|1|to|2|et lille) (øjeblik|sekund|sekunder|sek|minut|minutter|min),
        øjeblik, sek, (straks|snart) (tilbage|klar|færdig), kommer (straks|snart|nu)?, ikke endnu,
        (jeg)? skal bruge mere tid, straks, snart, lidt endnu, (telefonen|det) ringer,
        vent lige (et)? øjeblik, tænke tænke, (jeg)? spiser (aftensmad|lige|nu),
        (jeg)? putter (børn|børnene|ungerne), (kort|lille|en lille) pause, pause tak,
        skal (lige)? på (toilettet|wc), tænker mig om, (mobilen|telefonen|nettet) driller,
        laver mad, senere, om lidt
    .remarks =
        færdig, klar, sendt, sådan, hvad, hva, hvabehar, hvem, hvorfor, hvordan, hvor, hvornår,
        seriøst, usikker, lige meget, pyt med det, held og lykke, godt (gået|spillet|klaret|gættet),
        kom (nu|så), skynd (dig|jer), (min|din|hvis) tur, (for|så|meget|alt for) (svært|let|nemt),
        (det|den|det her|den her) (er|var) (for|lidt|meget)? (svært|svær|let|nemt|nem|sjovt),
        ikke sikker, jeg er (usikker|klar|færdig|tilbage|her), en gang til, forkert (chat|nummer),
        helt blank, hvaa, hvaba, gæt (hvad|hvem|igen|engang),
        (stikord|hint|et stikord|flere stikord) (tak|please), (læs|laes) (højt|op|hoejt),
        gentag (det|ordet|stikordet|stikordene|ledetrådene|spørgsmålet), hvad (nu|så),
        ikke (dårligt|nemt), (godt|fint|flot) (stikord|forsøg|gæt|bud), enig, forstået, modtaget,
        (det er)? i orden, præcis, netop, nemlig, mega (svært|nemt),
        (læs|læse|laes) (det|dem|alt|beskederne|teksten)? for mig, (afslut|stop) (spil|spillet),
        forlad (bordet|spillet), dårlig (forbindelse|dækning), (god|sjov) (idé|ide),
        (svært|mærkeligt|dumt|nemt) ord, tæt på, (jeg)? (laver|lavede) (bare)? sjov, er alt rigtigt,
        forkert (tråd|chat|nummer|samtale), beklager ventetiden, (jeg)? gider (ik|ikke) (mere)?
    .shrugs =
        (jeg)? (ved|aner) (det)? ikke, jeg (ved|aner) ikke hvad det er,
        (jeg)? (har)? ingen (anelse|idé|ide), (jeg er)? på bar bund,
        (jeg)? (ved|aner) (det)? { -virkelig } ikke, det (ved|aner) jeg { -virkelig }? ikke (lige)?,
        jeg har { -virkelig } ingen (anelse|idé|ide),
        (jeg har)? ikke den fjerneste (anelse|idé|ide)?, jeg er (helt)? blank,
        (det|ordet|det ord) siger mig (ingenting|intet|ikke noget)
    .passes =
        (jeg|vi)? (giver op|passer|melder pas|siger pas|springer over), spring over,
        jeg (må|vil) (nok|desværre)? (hellere)? (melde|sige) pas,
        (så|der|her) (melder|siger) jeg pas, det (bliver|må blive) pas, pas på den (her)?,
        jeg melder (hellere|sgu) pas
    .unknowns =
        (jeg)? (kender|forstår) ikke (ordet|det ord|det her ord|dette ord),
        { -det } kender jeg ikke, hvad betyder { -det }, hvad er (det|det for noget),
        (jeg)? (har)? aldrig hørt (om)? { -det } (før)?, (jeg)? ved ikke hvad { -det } betyder,
        (ukendt|nyt|andet) ord, (kan|må) (vi|jeg) få et (andet|nyt) ord,
        (kan vi|kan jeg|jeg vil) skifte ord, skift ord, { -det } har jeg aldrig hørt (om|før)?
    .titles =
        anders and, peter plys, rasmus klump, gurli gris, pippi langstrømpe, holger danske,
        dronning margrethe, kong frederik, kim larsen, olsen banden, sankt hans, god jul,
        den lille havfrue, den grimme ælling, løvernes konge

templates =
    .swaps =
        NEW (ikke|og ikke|i stedet for|istedet for) OLD, ikke OLD (men|jeg mente)? NEW,
        (skift|byt|ret|erstat) OLD (ud)? (til|med) NEW, OLD (skal|skulle) være NEW, er NEW rigtigt,
        (går|dur) NEW som stikord, tag NEW (i stedet|i stedet for)
    .unknowns =
        hvad (betyder|er) OLD, hvad er OLD for noget, hvem er OLD, (jeg)? (har)? aldrig hørt om OLD,
        (jeg)? ved ikke hvad OLD (er|betyder)

cues =
    siger, sige, skriv, skriver, skrive, tager, tag, tage, vælger, valgt, gætter, gæt, svarer,
    snupper, smid, sæt, foreslår, byder, satser, hælder, ender, låser, prøver, går, gaar, tror,
    tænker, være, blive, bliver, bud, ledetråd, ordet, ordene, men, behold

classes =
    .grammar =
        jeg, mig, min, mit, du, dig, din, dit, han, hun, ham, hende, vi, os, jer, de, dem, sig, sin,
        man, det, den, dette, denne, disse, her, der, er, var, være, bliver, blev, har, havde, kan,
        kunne, skal, skulle, vil, ville, må, gør, gøre, fik, hvad, hvem, hvor, hvordan, hvorfor,
        hvornår, hvilken, hvilket, når, ikke, ik, aldrig, ingen, en, et, til, for, med, af, om, på,
        fra, som, at, men, hvis, end, så, meget, ret, lidt, bare, stadig, endnu, snart, næsten,
        også, noget, nogen, sker, forstår, hos, synes, mange, ordet, stikordet, stikordene,
        ledetrådene, spørgsmålet, reglerne, spillet, burde, nogle
    .particles = op, ned, ud, ind, over, væk, tilbage, alle, mere, går, lige, hjem
    .opinions =
        svært, svær, svære, umuligt, let, nemt, forvirret, godt, gode, fint, flot, super, fedt,
        sejt, dejligt, perfekt, sjovt, spændende, interessant, dårligt, dårlige, mærkeligt, dumt,
        kedeligt, uretfærdigt, forkert, rigtigt, optaget, kører, virker, sikker, næste, intet,
        ingenting, flertal, ental, navneord, udsagnsord, tillægsord, genialt, håbløst, skønt,
        glimrende, fremragende, sværere, megasvært, ærgerligt, hyggeligt, hjælp, vanskeligt,
        indviklet, irriterende, pinligt, logisk, sværest, vildt, skørt, latterligt, snyd, sej,
        dygtig
    .padding = helt, ved
    .topics = ord, stikord, spil, runde, runden, tur, gætter
    .people =
        mormor, farmor, bedstemor, morfar, farfar, bedstefar, bedste, oldemor, mor, far, moster,
        faster, tante, onkel, skat
    .and = og, samt
    .or = eller

answers =
    .yes =
        ja, jaa, j, jo, jep, jeps, jaja, ja da, jo da, rigtigt, korrekt, netop, præcis, lige præcis,
        nemlig, absolut, selvfølgelig, klart, gerne, enig, godkendt,
        det (passer|stemmer|gjorde jeg|er det|var det), helt (rigtigt|fint|enig|sikkert),
        det (er|var) (helt)? (rigtigt|fint|godt|ok|okay|fair),
        (det|alt)? ser (da|jo)? (godt|fint|rigtigt|ok) ud, (det)? lyder (godt|fint),
        (det er|alt)? i orden, kør (bare)?, ingen (ændringer|indvendinger),
        (alt|de|alle) er (ok|okay|fint|fine|i orden|godkendt),
        (det er)? (fint|ok|okay) (med|for) mig, (det er)? fair nok, ingen (klager|protester),
        det (går|dur|mente jeg), de må (gerne|godt) (stå|blive)
    .mild-yes = fint, godt, flot, super, perfekt, javel, fair
    .no =
        nej, næ, næh, niks, nix, nej tak, forkert, det (er|var) (forkert|ikke rigtigt|ikke det),
        ikke (rigtigt|det|endnu|helt), (det)? (passer|stemmer) ikke, glem det, annuller,
        (absolut|helst|slet) ikke, (det var)? ikke det jeg (sagde|mente),
        (det)? kan (vi|jeg) ikke godkende, det (tæller|gælder) ikke
    .neither = for mig, det, sådan, herfra, alt, helt

requests =
    .rules =
        hvordan (spiller|gør) (jeg|vi|man|du),
        hvordan (fungerer|virker|foregår|spilles) (det|spillet), hvad (er|var) reglerne,
        hvad er det (her)? for et spil, (forklar|forklare) (lige)? (reglerne|spillet),
        hvad går (det|det her|spillet) ud på, hvad skal (jeg|vi|man) (gøre|nu),
        hvad gør (jeg|vi) nu, (kender|forstår) ikke (reglerne|spillet), (har)? aldrig spillet,
        (jeg)? (forstår|fatter) (ingenting|intet|ikke noget|ikke en pind)
    .status =
        hvor (er|var) vi, hvor (kom|nåede) vi til, hvor langt er vi, hvad sker der,
        hvad er stillingen, hvad står (det|der), hvis tur, hvem (gætter|skal gætte),
        hvem er det der (gætter|skal gætte), er det min tur, hvor mange (kort|point|runder),
        (hvem|hvad) venter vi på, hvad var { -sagt }, hvad sagde du, gentag det,
        (gentag|gentage) (lige)? { -sagt }, (kan|vil) du (lige)? gentage,
        (sig|sige|send|sende|læs|læse|vis|vise|få|høre|se) (lige)? { -sagt } (op)? { -igen },
        (sig|sige|send|sende|læs|læse) (det|dem) (lige|op)? { -igen }, (har glemt|glemte) { -sagt },
        ikke huske { -sagt }, hvor (lang|meget) tid, hvad siger du, det hørte jeg ikke
    .voice =
        (læs|læse|laes) (det|dem|alt|beskederne|teksten)? (højt|op|hoejt|for mig),
        (læst|læses) (op|højt), slå (tale|oplæsning|højtlæsning) til,
        (vil have|vil gerne have|brug for|tænd for) (oplæsning|højtlæsning),
        jeg er (blind|svagtseende|synshandicappet|ordblind), jeg ser (meget|så)? dårligt,
        kan ikke (se|læse) (skærmen|teksten|beskederne)
    .way-out =
        en (lille|kort)? pause, må (gå|smutte|løbe),
        (jeg|vi) (må|skal|vil) (gerne)? (gå|smutte|løbe|stoppe|slutte),
        nødt til at (gå|smutte|stoppe), jeg smutter, (kan|skal) vi (ikke)? (stoppe|slutte),
        (holde|holder|tage|tager|brug for) (en)? (lille)? pause,
        hvordan (stopper|slutter|afslutter) (jeg|vi|man), (stop|stoppe|afslutte|forlade) spillet,
        (gider|vil|orker) ikke (spille)? mere, uden mig, går i seng
    .go-on =
        skal vi (tage)? (et spil|en runde|en) (mere|til),
        (lad os|vi kan|nu kan vi|så kan vi)? (bare)? (begynde|starte|fortsætte|spille videre) (spillet|nu)?,
        (begynd|start|fortsæt) (spillet|nu|bare)?,
        (vi|nu|så) (begynder|starter|kører|fortsætter|spiller) (vi)?, kør (bare|på)?,
        (sæt|gå|så går vi|lad os gå|lad os komme|kom) (i gang|igang), lad os spille, spil videre,
        alle er (her|klar|med), (nu|så) er (alle|vi alle) (her|klar|med), vi er klar,
        (en|én) (gang|runde|omgang) (til|mere), (et|ét) spil (til|mere),
        (vi tager|lad os tage) (en|én) (runde)? (til|mere), ny (runde|omgang),
        (lad os|vi vil|jeg vil)? (spil|spille) { -igen }, omkamp, revanche, (så|nu) er vi klar
    .solo =
        (jeg vil|jeg vil gerne|kan jeg|må jeg|lad mig)? (spil|spille) (alene|solo|selv|for mig selv),
        (jeg vil|jeg vil gerne|kan jeg|må jeg|lad mig)? (spil|spille) (alene)? (med|mod) { -robotterne }
    .addbot =
        (vi mangler|jeg vil have|kan vi få)? (en|én) (robot|bot) (til|mere)?,
        (tilføj|tilfoej|hent|indsæt) (en|endnu en)? (robot|bot|computer) (til|mere)?,
        (endnu en|en ny|en ekstra) (robot|bot)
    .accept =
        den får du,
        (jeg|vi)? (godkender|accepterer) (det|den|svaret|gættet)?,
        (godkend|accepter) (det|den|svaret|gættet)?,
        (det er|det var)? (tæt nok|tæt nok på|godt nok),
        (det|den) (tæller|gælder|godkendes) (da|vel|også|da også)?, lad (det|den) (tælle|gælde),
        godkendt, (det|den) (godkender|accepterer) (vi|jeg),
        (det|den) (må|bør|burde|skal) { -da }? (tælle|gælde|godkendes),
        det (er|var) (da|jo) (næsten)? (det samme|rigtigt|tæt nok på|godt nok)

rulings =
    .drop =
        (stryg|stryge|stryger|fjern|fjerne|slet|annuller) (stikord|stikordet)?,
        (jeg|vi) (stryger|fjerner|vil stryge|vil fjerne), (må|skal|bør|burde|ryger)? (ud|væk),
        (skal|bør|burde)? (stryges|fjernes|slettes),
        er (ude|ugyldigt|ulovligt|snyd|ikke tilladt|ikke ok),
        (tæller|gælder|dur|duer|går) (altså|slet)? ikke, (væk|ud) med, behold ikke, ikke beholde,
        smid, er for tæt på (ordet)?, er ikke (fair|okay|i orden|gyldigt)
    .keep =
        (behold|beholde|beholder|tillad|godkend|gendan) (stikord|stikordet)?,
        (jeg|vi) (beholder|vil beholde), (må|skal|bør)? (ind|tilbage) (igen)?,
        (kan|må|skal|bør|burde) (godt|gerne|have lov at|få lov at)? (stå|blive|beholdes),
        bliver (stående)?, er (tilladt|fint|gyldigt|fair|i orden), (tæller|gælder),
        ikke (stryge|fjerne), (stryg|fjern|slet) ikke, er ok, lad, stå, blive,
        er (da|jo|helt) (ok|okay|fint|fin|tilladt|i orden), er (okay|fin), (skal)? med igen,
        (bør|burde|skal) tælle, (skal|bør) ikke (stryges|ud), er (da|jo)? ikke ens

picks =
    .picks =
        nummer, ord, kort, tal, vælg, tag, jeg vil (gerne)? have, giv mig, (kan|må) jeg (få|tage),
        den, det, for mig, denne gang, jeg, vi, snupper, lad os tage, i dag, (mit)? lykketal, igen,
        bare, napper, (jeg vil gerne|må jeg) bede om, bliver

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
        (stort)? (knus|kram) (fra)?, fra, tak, (mange|kærlige|de bedste) hilsner (fra)?
