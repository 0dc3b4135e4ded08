## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does.

# English talk that is an ordinary word in Swedish.
not-english = get, bro, is, by, be, bad, sent, gran, ta, and, bit, n, lost, fine, mate, ur, hard, in

-ordet = (ledtråden|ordet|svaret|gissningen|tipset)
-det = (det|det här|det där|detta|ordet|det ordet|det här ordet)
-sagt = (ordet|ledtråden|ledtrådarna|frågan)
-igen = (igen|en gång till|på nytt)
-robotarna = (robot|en robot|robotar|robotarna|två robotar|bottar|bottarna|datorn)
-val = (väl|nog|bara|ju)
-verkligen = (verkligen|faktiskt|tyvärr|absolut)

frames =
    .naming =
        min (första|andra|slutliga)? (ledtråd|gissning) (är|blir)?,
        mitt (första|andra|slutliga)? (ord|svar|tips|förslag) (är|blir)?, { -ordet } (är|blir),
        mina (två)? (ledtrådar|ord) (är)?, (första|andra) (ledtråden|ordet) (är)?,
        ledtråd (1|2|ett|två), slutgiltigt svar, här (är|kommer) min ledtråd, är ordet,
        min (ledtråd|gissning) (får bli|får vara), mitt (ord|svar) (får bli|får vara),
        mina två (är)?
    .renaming =
        (jag)? (menade|menar), jag sa, rättelse, (det)? (skulle|ska) (vara|stå), ny ledtråd,
        (kan jag|kan du|jag vill|jag)? (byt|byta|byter|ändra|ändrar) (det|den|min ledtråd)? till,
        (ta|jag tar|jag säger) hellre, får jag (byta|ändra) till, (nej|nä) (ta|skriv)
    .leads =
        är det, det är, e det, det e, är de, var det, (kan|kunde) det vara, vad sägs om,
        (det)? (måste|kan|borde|bör|lär) (väl|ju|nog)? (bara)? vara,
        (jag)? (gissar|tippar|säger|väljer|tar|provar|testar|svarar|satsar|chansar|skriver) (på)?,
        jag (tänker|tror|kör) på, då (säger|tar|gissar|väljer|kör) (jag|vi) (på)?, då (blir|är) det,
        det blir, jag (vill|skulle) (säga|gissa) (på)?, (låter|ser ut) som, ledtråd, gissning,
        vi (säger|tar|provar|testar|gissar|väljer) (på|med)?, vi kör på,
        jag (använder|ger|provar med|testar med|drar till med), (jag)? undrar om det är, att det är,
        de (e|är), (det)? måste nästan vara, det (är|var) ju, skriv, menar (ni|du),
        (jag|vi) (kör|låser) (med)?, (då|det) får (det)? bli, (skulle|vill) (nog)? (säga|gissa på),
        jag skulle nog (säga|gissa på), det lutar åt,
        jag (lutar åt|håller fast vid|bestämmer mig för|föreslår|röstar på|slänger in),
        från mig (blir det|kommer), (jag|vi) (tar|säger|kör) bara, (får|kan) jag (säga|ta|skriva),
        (kan|skulle) det (kanske|kunna) vara, det (låter|ser ut|känns) som, känns som, är det inte,
        då (chansar|provar|testar) (jag|vi) (på|med)?, ni menar, om jag (måste|ska) gissa,
        då (skriver|svarar) jag, (det)? lutar åt, (det)? (måste|borde) (ju|väl|nog)? (vara|va),
        kan det (månne|möjligen) vara, (det)? blir (nog|väl), jag har valt (ordet|orden)?,
        (då|så) svarar jag, det kan inte vara annat än, vi tar (väl)?
    .hedges =
        kanske, kanske det är, möjligen, möjligtvis, säkert, troligen, antagligen, förmodligen,
        såklart, förstås, nog, väl, (jag)? tror (att)?, tror jag, gissar jag, solklart, helt klart,
        definitivt, garanterat, uppenbarligen, spontant, kanske det kan vara, typ som, till exempel,
        snarare, månne, utan tvekan
    .tails =
        är (min gissning|mitt svar), eller (nåt|något|hur|vad) (sånt)?, eller, i stället, istället,
        från mig, för mig, hoppas det (hjälper|funkar|är okej),
        (skickat|skickad) från min (iphone|ipad|mobil), håller tummarna, menade jag,
        (blir|är) (bra|min ledtråd|mitt ord), som (ledtråd|gissning|svar), säger jag, får det bli,
        blir det, för min del, så länge, åt mig, som min ledtråd
    .articles = en, ett
    .reasons =
        för att, eftersom, som i, pga, för (det|att)
    .sounds = öh, öhm, äh, åh, nja, tja
    .fillers =
        ja, jo, japp, jepp, jaha, jaså, jodå, jadå, okej, alltså, asså, då, nu, liksom, typ, oj,
        oj då, ojdå, usch, aj, jösses, herregud, fan, sjutton, attans, hurra, åh (ja|nej), ånej,
        jag (fattar|förstår|vet), nu vet jag, snälla, varsågod, (få|ska vi) se, men, och, nämen,
        jaja, ja ja, nåväl, nåja, jahapp, ojoj, oj oj, jisses, jäklar, jävlar, tusan, suck, hihi,
        fy, äsch, okejdå, puh, men gud, åh gud, jag tycker (att)?, (nu)? har jag det, jag har det,
        herre gud, herre jösses, men åh, åh herregud, fy (fan|sjutton|farao), shit också, typiskt,
        aa, najs, gud
    .greetings =
        hej, hejsan, hallå, tjena, tjenare, hej (hej|allihop|alla|på er),
        god (morgon|dag|kväll|natt), hej då, hejdå, vi (ses|hörs), hörni, tack, tackar, tusen tack,
        tack (så mycket|ska du ha|för det|för idag|snälla), grattis, så, godnatt, godmorgon,
        allihop, allihopa, kära (ni|barn|alla)
    .corrections =
        nej, nä, nää, nejdå, nix, förlåt, ursäkta, hoppsan, förresten, egentligen, hellre, stavfel,
        (nej|nä) vänta, vänta nej, glöm det, stryk det, jag (ångrar|ångrade) mig, näe, nepp
    .waits =
        vänta, väntar, vänta (lite|nu|på mig), (jag)? (tänker|funderar) (lite|fortfarande)?,
        (låt mig|måste|jag måste) (tänka|fundera) (lite)?,
        (vänta|bara|ge mig)? (en|ett|1|två|2) (ögonblick|sekund|sekunder|sek|minut|minuter|min|stund),
        ögonblick, sek, strax, (strax|snart) (tillbaka|klar), kommer (strax|snart)?, inte än,
        (jag)? behöver (mer)? tid, snart, lite till, (telefonen|det) ringer, tänka tänka,
        (jag)? äter (middag|nu), (jag)? nattar (barnen)?, (kort|liten|en liten) paus, paus tack,
        (ska|måste) (bara)? på toa, tänker efter, få tänka, (jag)? kör bil,
        (får|kan) (jag|vi) ta (en)? paus, (mobilen|telefonen|nätet) (krånglar|strular), lagar mat,
        senare, (jag)? svarar (sen|senare|snart)
    .remarks =
        klar, klart, färdig, redo, skickat, va, vad, vem, varför, hur, när, seriöst, osäker,
        strunt samma, lycka till, bra (jobbat|spelat|gjort), kom igen, kör på, nu kör vi,
        skynda (dig|er|på), (min|din|vems) tur, (för|så|väldigt) (svårt|lätt|enkelt),
        (det|den|det här|den här) (är|var) (för|lite|väldigt)? (svårt|svår|lätt|kul|klurigt|klurig),
        inte säker, jag är (osäker|klar|redo|tillbaka|här), en gång till, fel (chatt|nummer),
        ingen fara, vaa, vadå, vaddå, gissa (vad|vem|igen|då),
        (ledtråd|hint|en ledtråd|fler ledtrådar) (tack|please), läs (högt|upp),
        upprepa (det|ordet|ledtråden|ledtrådarna|frågan), vad nu, nu då, inte (illa|lätt),
        (bra|fin) (ledtråd|försök|gissning), håller med, uppfattat, (det är)? lugnt, synd, precis,
        exakt, (läs|läsa) (det|dem|allt|meddelandena|texten)? för mig, avsluta (spel|spelet),
        lämna (bordet|spelet), sluta (spela|nu)?, dålig täckning, batteriet (dör|slut),
        (bra|kul) idé, (svårt|knepigt|konstigt|dumt|lätt) ord, nära ögat, vad (svårt|synd|kul),
        (jag)? (skojar|skojade) (bara)?, menar (du|ni) allvar, är allt rätt, fel (chatt|tråd|nummer),
        heja, (är|var) det allt, poängställning
    .shrugs =
        (jag)? vet (inte|ej) (vad det är)?, (jag)? (har)? ingen (aning|susning|idé),
        (jag)? (har)? inte en (aning|susning), det vet jag inte, vetefan, vetinte,
        (jag)? har { -verkligen } ingen (aning|idé), (jag)? vet { -verkligen } inte,
        (jag)? (har)? inte den blekaste (aning)?, (det)? står (helt)? still,
        { -det } säger mig (inget|ingenting), (jag)? kommer inte på (det|ordet)
    .passes =
        (jag|vi)? (ger upp|passar|säger pass|står över|hoppar över), (stå|hoppa) över, jag ger mig,
        jag vill passa, (jag|vi) (får|måste) (nog|tyvärr|väl)? passa, (då|här) passar (jag|vi),
        jag passar (nog|hellre|på den|på den här), det (blir|får bli) pass,
        pass på (den|det|den här)
    .unknowns =
        (jag)? (kan|förstår|fattar|känner) inte (till)? (ordet|det ordet|det här ordet),
        vad betyder { -det }, vad är (det|det för något|det för nåt),
        (jag)? (har)? aldrig hört (talas om)? { -det } (förut)?,
        (jag)? vet inte vad { -det } betyder, (okänt|annat) ord, { -det } (kan|förstår) jag inte,
        (kan|får) (vi|jag) (få|ta)? ett (annat|nytt) ord, (kan vi|kan jag|jag vill) byta ord,
        byt ord, { -det } har jag aldrig hört (talas om|förut)?
    .titles =
        pippi långstrump, alfons åberg, kalle anka, musse pigg, nalle puh, astrid lindgren,
        lille skutt, gustav vasa, god jul, gamla stan, gröna lund, greta gris, pelle svanslös

templates =
    .swaps =
        NEW (inte|och inte|i stället för|istället för) OLD, inte OLD (utan|jag menade)? NEW,
        (byt|byta|ändra|ersätt) (ut)? OLD (till|mot|med) NEW, OLD (ska|skulle) vara NEW,
        är NEW rätt, (funkar|går|duger) NEW som ledtråd, ta NEW (istället|i stället)
    .unknowns =
        vad (betyder|är) OLD, vad är OLD för (något|nåt), vem är OLD,
        (jag)? (har)? aldrig hört (talas om)? OLD, (jag)? vet inte vad OLD (är|betyder)

cues =
    säger, säga, säg, skriv, skriver, skriva, tar, ta, väljer, valt, gissar, chansar, svarar, kör,
    föreslår, satsar, lutar, bidrar, testar, tror, tänker, vara, va, bli, blir, snarare, ledtråd,
    ordet, orden, men, behåll

classes =
    .grammar =
        jag, mig, mej, min, mitt, mina, du, dig, dej, din, ditt, han, hon, hen, honom, henne, vi,
        oss, ni, er, de, dem, dom, sig, sin, man, det, den, detta, denna, här, där, är, var, vara,
        blir, blev, har, hade, kan, kunde, ska, skulle, vill, måste, gör, göra, fick, vad, vem,
        vems, hur, varför, vilken, vilket, när, inte, aldrig, ingen, inga, en, ett, till, för, med,
        av, om, på, från, som, att, men, än, så, väldigt, ganska, lite, bara, fortfarande, snart,
        nästan, också, något, nåt, någon, nån, mycket, behöver, händer, fattar, förstår, ju, hos,
        tycker, många, vilka, ordet, ledtråden, ledtrådarna, frågan, reglerna, spelet, borde, ens,
        dags
    .particles = upp, ner, ut, in, över, bort, tillbaka, alla, mer, går, hem
    .opinions =
        svårt, svår, svåra, jättesvårt, klurigt, omöjligt, lätt, enkelt, förvirrad, bra, jättebra,
        fint, toppen, super, härligt, perfekt, snyggt, kul, roligt, spännande, intressant, dåligt,
        dåliga, konstigt, dumt, tråkigt, orättvist, fel, rätt, upptagen, funkar, säker, nästa,
        inget, ingenting, plural, singular, substantiv, verb, adjektiv, grymt, utmärkt, genialt,
        hopplöst, kanonbra, svårare, skitsvårt, najs, klockrent, mysigt, hjälp, knepigt, knepig,
        lurigt, krångligt, jobbigt, pinsamt, logiskt, svårast, sjukt, galet, löjligt, fusk, grym,
        duktig
    .padding = helt, vet
    .topics =
        ord, ledtråd, ledtrådar, spel, runda, tur, gissar
    .people =
        mormor, farmor, morfar, farfar, mamma, pappa, mor, far, moster, faster, morbror, farbror,
        älskling, gumman, gubben
    .and =
        och, samt, o, å, respektive
    .or = eller

answers =
    .yes =
        ja, jaa, j, jo, japp, jepp, jadå, jodå, jajamän, jajamen, javisst, visst, rätt, stämmer,
        korrekt, precis, exakt, absolut, självklart, såklart, gärna, godkänt, (jag)? håller med,
        det (stämmer|gjorde jag|är det|var det), helt (rätt|okej),
        det (är|var) (rätt|okej|ok|bra|lugnt), (det|allt)? ser (väl|ju)? (bra|rätt|okej|ok) ut,
        (det)? låter bra, kör (på)?, (det)? går bra, inga (ändringar|invändningar),
        (allt|alla) (stämmer|är okej|är ok|är bra|är rätt|är godkända), det blir bra,
        (det är)? rättvist, inget att (klaga på|anmärka|invända), det (funkar|duger),
        (de|dom) får stå, just det, det menade jag, funkar (bra)?
    .mild-yes = okej, fint, bra, toppen, super, perfekt
    .no =
        nej, nä, nää, nejdå, nix, nej tack, fel, det (är|var) (fel|inte rätt|inte det),
        inte (rätt|det|än|riktigt|alls), (det)? stämmer inte, glöm det, avbryt,
        (absolut|helst) inte, (det var)? inte det jag (sa|menade), näe, nepp
    .neither = för mig, det, allt, helt, av mig

requests =
    .rules =
        hur (spelar|gör) (jag|vi|man|du), hur (funkar|fungerar|spelas) (det|detta|spelet),
        hur går (det|det här|spelet) till, (vad|vilka|hur) (är|var) reglerna,
        vad är (det|det här|detta) för spel, förklara (reglerna|spelet),
        vad går (det|det här|spelet) ut på, vad ska (jag|vi|man) göra, vad gör (jag|vi) nu,
        (kan|fattar|förstår) inte (reglerna|spelet), (har)? aldrig spelat,
        (jag)? (fattar|förstår) (ingenting|inget|noll)
    .status =
        (var|vart) (är|var) vi, hur långt har vi kommit, vad händer, (vad|hur) är ställningen,
        vad står det, hur ligger vi till, vems tur, vem (gissar|ska gissa),
        vem är det som (gissar|ska gissa), är det min tur, hur många (kort|poäng|rundor),
        (vem|vad) väntar vi på, (vad|vilket|vilka) var { -sagt }, vad sa du, upprepa det,
        upprepa { -sagt }, kan du (upprepa|repetera),
        (säg|säga|skicka|läs|läsa|visa|få|höra|se) (upp)? { -sagt } { -igen },
        (säg|säga|skicka|läs|läsa|ta) (det|dem|dom) { -igen }, (har glömt|glömde) { -sagt },
        (minns|hörde) inte { -sagt }, hur (lång|mycket) tid, va sa du, jag hörde inte,
        poängställning, hur står det
    .voice =
        (läs|läsa) (det|dem|allt|meddelandena|texten)? (högt|upp|för mig),
        (slå|sätt|sätta) på (tal|talet|uppläsning|uppläsningen|högläsning),
        (vill ha|behöver) (uppläsning|högläsning),
        få (det|dem|allt|meddelandena) (uppläst|upplästa), jag är (blind|synskadad|synsvag),
        jag ser (väldigt|så)? dåligt, kan inte (se|läsa) (skärmen|texten|meddelandena)
    .way-out =
        en (liten|kort)? paus, måste (gå|dra|sticka),
        (jag|vi) (måste|vill) (gå|dra|sticka|sluta|avsluta), (måste|vill) (jag|vi) (gå|sluta),
        (kan|ska) vi (sluta|pausa|avsluta), (ta|tar|behöver) (en)? (liten)? paus,
        hur (slutar|avslutar|pausar) (jag|vi|man), (stoppa|pausa) spelet,
        (vill|orkar) inte (spela)? mer, utan mig, går och lägger mig
    .go-on =
        (låt oss|vi kan|nu kan vi|då kan vi|bara att)? (börja|starta|fortsätta|spela vidare) (spelet|nu)?,
        fortsätt (spelet|nu)?, (vi|nu|då) (börjar|startar|kör|fortsätter|spelar) (vi)? (igång)?,
        kör (på|igång|i gång)?, (sätt|dra|då sätter vi|nu sätter vi) (i gång|igång), låt oss spela,
        alla är (här|redo|med), (nu|då) är alla (här|redo|med), vi är (redo|klara),
        en (gång|runda|omgång) till, ett spel till, (vi tar|vi kör) en (runda|gång|omgång)? till,
        ny (runda|omgång), (låt oss|vi vill|jag vill)? (spela|kör|köra) { -igen }, returmatch,
        revansch, (då|nu) är vi (redo|klara|alla här)
    .solo =
        (jag vill|jag vill gärna|kan jag|får jag|låt mig)? spela (ensam|själv|solo|för mig själv),
        (jag vill|jag vill gärna|kan jag|får jag|låt mig)? spela (ensam|själv)? (med|mot) { -robotarna }
    .addbot =
        (vi behöver|jag vill ha|kan vi få)? en (robot|bot) (till)?,
        (lägg till|ta med|sätt in|hämta) (en|ännu en|en till)? (robot|bot|dator|datorspelare) (till)?,
        (ännu en|en till|en ny|en extra) (robot|bot)
    .accept =
        (jag|vi)? (godtar|godkänner|accepterar) (det|den|svaret)?,
        (godta|godkänn|acceptera) (det|den|svaret)?, (det är|det var)? (nära nog|tillräckligt nära),
        (det|den) (räknas|gäller|duger|får duga|godkänns) (väl|ju|ändå)?,
        räkna (det|den) (som rätt)?, godkänt, (det|den) (godtar|godkänner|accepterar) (vi|jag),
        (det|den) (måste|borde|får|ska) { -val }? (räknas|gälla|godkännas),
        det (är|var) (ju|väl) (nästan)? (samma sak|rätt|nära nog)

rulings =
    .drop =
        (stryk|stryka|stryker|radera|slopa|skippa) (ledtråd|ledtråden)?,
        (jag|vi) (stryker|tar bort|vill stryka|vill ta bort), ta (ut|bort) (ledtråd|ledtråden)?,
        (måste|ska|bör|borde|kan|åker)? (ut|bort|strykas), stryks,
        är (ute|struken|ogiltig|fusk|inte tillåten|inte okej|inte ok),
        (räknas|gäller|går|funkar|duger) inte, (bort|ut) med, behåll inte, plocka bort,
        är för (nära|lik|likt) (ordet)?, (måste|ska|borde) tas bort,
        är inte (rättvis|rättvist|schysst|giltig)
    .keep =
        (behåll|behålla|behåller|spara|tillåt|godkänn|återställ) (ledtråd|ledtråden)?,
        (jag|vi) (behåller|vill behålla), ta (in|tillbaka) (ledtråd|ledtråden)?,
        (måste|ska|bör)? (in|tillbaka) (igen)?,
        (kan|får|ska|bör|borde|måste) (väl)? (få)? (stå|vara) kvar, (står|är)? kvar,
        är (tillåten|okej|giltig|bra), (räknas|gäller), stryk inte, ta inte bort, är ok, låt,
        stå (kvar)?, vara kvar, är (väl|ju|helt) (okej|ok|tillåten|bra), (borde|ska|måste) räknas,
        (ska|borde) inte (strykas|bort), är (ju|väl)? inte samma (ord|sak)?

picks =
    .picks =
        nummer, siffra, ord, kort, välj, ta, jag vill ha, ge mig, kan jag (få|ta), den, det,
        för mig, den här gången, jag, vi, kör (på)?, idag, i dag,
        (mitt)? (turnummer|lyckonummer|lyckotal), igen, (jag)? skulle vilja ha, bara, gärna, blir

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
        (stor|puss och)? (kram|kramar) (från)?, från, tack,
        (många|stor|varma)? (kram|kramar) (från)?
