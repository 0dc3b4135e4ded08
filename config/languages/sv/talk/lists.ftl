## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does.

# English talk that is an ordinary word in Swedish.
not-english = get, bro, is, by, be, bad, sent, gran, ta, and, bit, n, lost, fine, mate, ur, hard, in

-ordet = (ledtråden|ordet|svaret|gissningen|tipset)
-det = (det|det här|det där|detta|ordet|det ordet|det här ordet)

frames =
    .naming =
        min (första|andra|slutliga)? (ledtråd|gissning) (är|blir)?,
        mitt (första|andra|slutliga)? (ord|svar|tips|förslag) (är|blir)?, { -ordet } (är|blir),
        mina (två)? (ledtrådar|ord) (är)?, (första|andra) (ledtråden|ordet) (är)?,
        ledtråd (1|2|ett|två), slutgiltigt svar, här (är|kommer) min ledtråd, är ordet
    .renaming =
        (jag)? (menade|menar), jag sa, rättelse, (det)? (skulle|ska) (vara|stå), ny ledtråd,
        (kan jag|kan du|jag vill|jag)? (byt|byta|byter|ändra|ändrar) (det|den|min ledtråd)? till
    .leads =
        är det, det är, e det, det e, är de, var det, (kan|kunde) det vara, vad sägs om,
        (det)? (måste|kan|borde) (väl|ju)? vara,
        (jag)? (gissar|tippar|säger|väljer|tar|provar|testar|svarar|satsar|chansar|skriver) (på)?,
        jag (tänker|tror|kör) på, då (säger|tar|gissar|väljer|kör) (jag|vi) (på)?, då (blir|är) det,
        det blir, jag (vill|skulle) (säga|gissa) (på)?, (låter|ser ut) som, ledtråd, gissning
    .hedges =
        kanske, kanske det är, möjligen, möjligtvis, säkert, troligen, antagligen, förmodligen,
        såklart, förstås, nog, väl, (jag)? tror (att)?, tror jag, gissar jag
    .tails =
        är (min ledtråd|min gissning|mitt svar|mitt ord), eller (nåt|något|hur|vad) (sånt)?, eller,
        i stället, istället, från mig, för mig, hoppas det (hjälper|funkar|är okej),
        (skickat|skickad) från min (iphone|ipad|mobil), håller tummarna
    .articles = en, ett
    .reasons = för att, eftersom, som i
    .sounds = öh, öhm, äh, åh, nja, tja
    .fillers =
        ja, jo, japp, jepp, jaha, jaså, jodå, jadå, okej, alltså, asså, då, nu, liksom, typ, oj,
        oj då, ojdå, usch, aj, jösses, herregud, fan, sjutton, attans, hurra, åh (ja|nej), ånej,
        jag (fattar|förstår|vet), nu vet jag, snälla, varsågod, (få|ska vi) se, men, och, nämen
    .greetings =
        hej, hejsan, hallå, tjena, tjenare, hej (hej|allihop|alla|på er), god (morgon|dag|kväll|natt),
        hej då, hejdå, vi (ses|hörs), hörni, tack, tackar, tusen tack,
        tack (så mycket|ska du ha|för det|för idag|snälla), grattis, så
    .corrections =
        nej, nä, nää, nejdå, nix, förlåt, ursäkta, hoppsan, förresten, egentligen, hellre, stavfel,
        (nej|nä) vänta, vänta nej, glöm det, stryk det, jag (ångrar|ångrade) mig
    .waits =
        vänta, väntar, vänta (lite|nu|på mig), (jag)? (tänker|funderar) (lite|fortfarande)?,
        (låt mig|måste|jag måste) (tänka|fundera) (lite)?,
        (vänta|bara|ge mig)? (en|ett|1|två|2) (ögonblick|sekund|sekunder|sek|minut|minuter|min|stund),
        ögonblick, sek, strax, (strax|snart) (tillbaka|klar), kommer (strax|snart)?, inte än,
        (jag)? behöver (mer)? tid
    .remarks =
        klar, klart, färdig, redo, skickat, va, vad, vem, varför, hur, när, seriöst, osäker,
        strunt samma, lycka till, bra (jobbat|spelat|gjort), kom igen, kör på, nu kör vi,
        skynda (dig|er|på), (min|din|vems) tur, (för|så|väldigt) (svårt|lätt|enkelt),
        (det|den|det här|den här) (är|var) (för|lite|väldigt)? (svårt|svår|lätt|kul|klurigt|klurig),
        inte säker, jag är (osäker|klar|redo|tillbaka|här), en gång till, fel (chatt|nummer), ingen fara
    .shrugs =
        (jag)? vet (inte|ej) (vad det är)?, (jag)? (har)? ingen (aning|susning|idé),
        (jag)? (har)? inte en (aning|susning), det vet jag inte, vetefan, vetinte
    .passes =
        (jag|vi)? (ger upp|passar|säger pass|står över|hoppar över), (stå|hoppa) över, jag ger mig,
        jag (måste|vill) passa
    .unknowns =
        (jag)? (kan|förstår|fattar|känner) inte (till)? (ordet|det ordet|det här ordet),
        vad betyder { -det }, vad är (det|det för något|det för nåt),
        (jag)? (har)? aldrig hört (talas om)? { -det } (förut)?, (jag)? vet inte vad { -det } betyder,
        (okänt|annat) ord
    .titles =
        pippi långstrump, alfons åberg, kalle anka, musse pigg, nalle puh, astrid lindgren,
        lille skutt, gustav vasa, god jul, gamla stan, gröna lund, greta gris, pelle svanslös

templates =
    .swaps =
        NEW (inte|och inte|i stället för|istället för) OLD, inte OLD (utan|jag menade)? NEW,
        (byt|byta|ändra|ersätt) (ut)? OLD (till|mot|med) NEW, OLD (ska|skulle) vara NEW
    .unknowns =
        vad (betyder|är) OLD, vad är OLD för (något|nåt), vem är OLD,
        (jag)? (har)? aldrig hört (talas om)? OLD, (jag)? vet inte vad OLD (är|betyder)

classes =
    .grammar =
        jag, mig, mej, min, mitt, mina, du, dig, dej, din, ditt, han, hon, hen, honom, henne, vi, oss,
        ni, er, de, dem, dom, sig, sin, man, det, den, detta, denna, här, där, är, var, vara, blir,
        blev, har, hade, kan, kunde, ska, skulle, vill, måste, gör, göra, fick, vad, vem, vems, hur,
        varför, vilken, vilket, när, inte, aldrig, ingen, inga, en, ett, till, för, med, av, om, på,
        från, som, att, men, än, så, väldigt, ganska, lite, bara, fortfarande, snart, nästan, också,
        något, nåt, någon, nån, mycket, behöver, händer, fattar, förstår, ju, hos, tycker
    .particles = upp, ner, ut, in, över, bort, tillbaka, alla, mer, går
    .opinions =
        svårt, svår, svåra, jättesvårt, klurigt, omöjligt, lätt, enkelt, förvirrad, bra, jättebra,
        fint, toppen, super, härligt, perfekt, snyggt, kul, roligt, spännande, intressant, dåligt,
        dåliga, konstigt, dumt, tråkigt, orättvist, fel, rätt, upptagen, funkar, säker, nästa,
        inget, ingenting
    .padding = helt, vet
    .topics = ord, ordet, ledtråd, ledtråden, ledtrådar, ledtrådarna, spel, spelet, runda, tur, gissar
    .people = mormor, farmor, morfar, farfar, mamma, pappa, mor, far, moster, faster, morbror, farbror
    .and = och, samt, o
    .or = eller

answers =
    .yes =
        ja, jaa, j, jo, japp, jepp, jadå, jodå, jajamän, jajamen, javisst, visst, rätt, stämmer,
        korrekt, precis, exakt, absolut, självklart, såklart, gärna, godkänt, (jag)? håller med,
        det (stämmer|gjorde jag|är det|var det), helt (rätt|okej), det (är|var) (rätt|okej|ok|bra|lugnt),
        (det|allt)? ser (bra|rätt|okej|ok) ut, (det)? låter bra, kör (på)?, (det)? går bra,
        inga (ändringar|invändningar)
    .mild-yes = okej, fint, bra, toppen, super, perfekt
    .no =
        nej, nä, nää, nejdå, nix, nej tack, fel, det (är|var) (fel|inte rätt|inte det),
        inte (rätt|det|än|riktigt|alls), (det)? stämmer inte, glöm det, avbryt, (absolut|helst) inte,
        (det var)? inte det jag (sa|menade)
    .neither = för mig, det

picks =
    .picks =
        nummer, siffra, ord, kort, välj, ta, jag vill ha, ge mig, kan jag (få|ta), den, det, för mig,
        den här gången

numbers =
    .cardinal =
        ett en, två, tre, fyra, fem, sex, sju, åtta, nio, tio, elva, tolv, tretton, fjorton, femton,
        sexton, sjutton, arton, nitton, tjugo
    .ordinal = första etta ettan, andra tvåa tvåan, tredje trea trean, fjärde fyran, femte femma femman

introductions =
    .openings =
        jag (heter|är), heter, mitt namn är, namnet är, namn, det (här)? är, här är,
        (du kan|ni kan)? kalla mig (för)?, jag kallas, du pratar med
    .closings = här, som ringer, heter jag, är namnet, igen
    .titles = fru, herr
    .names = bo, per, hans, dag, liv, siv, my, love, tove
    .sign-offs =
        (med)? (vänlig|vänliga|bästa)? (hälsning|hälsningar) (från)?, mvh,
        (stor|puss och)? (kram|kramar) (från)?, från, tack
