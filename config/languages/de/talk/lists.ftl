## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does.

# English talk that is an ordinary word in German.
not-english = bad, not, wut, man, bit, mate, fine, lot, n, er, an, am, will, so, these, as, ur, gran

-wort = (hinweis|wort|tipp|lösung|antwort|vorschlag|begriff)
-das = (das|es|dieses wort|das wort|den begriff)
-weiss = (weiß|weiss)
-ich-habe = (ich hab|ich habe|hab|habe)
-gesagtes = (das wort|den hinweis|die hinweise|die tipps|die frage)
-nochmal = (nochmal|nochmals|noch mal|noch einmal)
-bots = (bot|bots|den bots|die bots|zwei bots|robotern|dem computer|den computer)
-mal = (mal|einfach|einfach mal|jetzt|jetzt mal|jetzt einfach mal|doch|doch mal)
-nehme = (sage|sag|nehme|nehm|rate|wähle|schreibe|schreib|gebe|geb|versuche|versuch|probiere)
-echt = (echt|wirklich|leider|absolut|überhaupt|gar)

frames =
    .naming =
        (mein|meine) (erster|zweiter|erstes|zweites|endgültige)? { -wort } (ist|lautet|wäre)?,
        meine (zwei|beiden)? (hinweise|wörter|tipps) (sind|lauten)?, meins ist,
        (erster|zweiter) (hinweis|tipp) (ist)?, (der|mein) (erste|erster|zweite|zweiter) ist,
        (hinweis|tipp) (1|2|eins|zwei), das (gesuchte|geheime) wort ist, hier (ist)? mein hinweis,
        ist (es)? das wort, (mein|meine) { -wort } (heißt|bleibt), ich logge ein,
        meine (beiden|zwei) (sind)?
    .renaming =
        (ich)? meinte, ich (meine|sagte), korrektur, (das|es)? (soll|sollte|muss) heißen,
        neuer hinweis, (ändere|änder|bitte ändern|ändern) (das|es|meinen hinweis)? (in|zu|auf),
        (ich nehme|ich nehm|nimm|dann|doch) lieber, gemeint (war|ist),
        ich (wollte|will) (doch)? lieber, (nehm|nehme|sag|sage) (ich)? (doch)? lieber,
        (dann|ich nehme|ich nehm|nimm) doch lieber, (nee|ne|nein|ach) (doch)? lieber
    .leads =
        ist (es|das), ists, isses, (es|das) ist, war es, (könnte|kann) (es|das),
        (es|das) (muss|könnte), wie (wärs|wäre es|wär es) mit, was ist mit,
        (dann)? { -nehme } ich { -mal }?, ich (tippe|tipp|setze) (mal)? (auf)?, ich denke (mal)? an,
        ich (versuchs|probiers) mit, (ich)? (würde|würd) (mal|jetzt)? (sagen|tippen auf),
        klingt (nach|wie), (der|das|die) { -wort } (ist|lautet|wäre), tipp, lösung, antwort,
        sind (es|das), (es|das) sind, (könnten|können|koennte|koennten) (es|das),
        (es|das) (müssen|muessen|müsste|müssten|könnten|koennte|kann|dürfte|dürften|wird|werden),
        (es|das) (muss|müssen|ist|sind) (doch|ja), ich tippe mal, geht es um,
        wir (sagen|nehmen|raten) (mal)?, (nehmen|sagen) wir { -mal }?,
        ich (versuche|versuch|probiere|probier) es (mal)? mit, ich (würde|würd),
        (es|das) (kann|können) (ja|doch|eigentlich)? nur, (als)? hinweis, schreib, erst,
        (wort|lösung|antwort) ist, ich { -nehme } { -mal }?, (spontan|dann|da) (würde|würd) ich,
        (meint ihr|meinst du), ich (bleibe|bleib) bei, ich entscheide mich für,
        von mir (kommt|gibts|gibt es), (sieht|riecht) (aus wie|nach), ich (bin|wäre) für,
        ich (schlage|schlag) vor, ist (es|das) (doch|nicht vielleicht), handelt es sich um,
        ich denk an, gesucht (ist|wird), ist damit, wenn ich raten (muss|müsste),
        (könnte|müsste|muss) (ein|eine), (ich)? tippe auf, es handelt sich um, probieren wirs mit,
        ich (versuchs|probiers) mal mit, mein bauchgefühl sagt, (das|es) wird (doch)? wohl,
        des (müsste|ist|is) (dann)?, auf gut glück
    .hedges =
        vielleicht, vllt, vlt, evtl, eventuell, wahrscheinlich, vermutlich, bestimmt, wohl, etwa,
        natürlich, ich (glaube|glaub|denke|denk|vermute|schätze) (mal)?,
        (glaube|glaub|denke|denk|schätze) ich, würde ich sagen, auf jeden fall,
        (ich)? (glaube|glaub|denke|denk|vermute|schätze) (mal)? (das|es) (ist|sind|könnte|muss),
        eindeutig, ganz klar, definitiv, spontan, sicherlich, möglicherweise, womöglich,
        zum beispiel, safe, eher, (würd|wuerd|wuerde) ich sagen
    .tails =
        ist (mein|meine) { -wort }, oder (so|sowas|so was|was|nicht)?, stattdessen, von mir,
        für mich, nicht wahr, gell, sein, hoffe (das|es) (hilft|passt|geht|zählt),
        von meinem (iphone|ipad|handy) gesendet, gesendet von meinem (iphone|ipad|handy), stimmts,
        sagen, nehmen, meinte ich, ist (gemeint|gesucht), (wäre|bleibt) (mein|meine) { -wort },
        als (wort|tipp|lösung|antwort), gemeint, fällt mir (da)? (spontan)? ein, was sonst, das wars
    .articles = ein, eine, einen, einem, der, die, das, den, nen
    .reasons = weil, wegen, wie (in|bei|beim), denn
    .sounds = äh, ähm, öh, öhm, ach, tja, puh, hui, mh, och, ui, uiuiui, oho
    .fillers =
        ja, jo, joa, jep, jup, jap, na, naja, na (ja|gut|klar|dann), nun, also, dann, halt, eben,
        alles klar, achso, ach (so|ja|je|nein), oje, ohje, oh (je|nein|gott|mann|mein gott), auweia,
        uff, boah, mist, verdammt, scheiße, menno, herrje, hurra, juhu, bitte, bitteschön, verstehe,
        ich { -weiss }, ich habs, mal (sehen|schauen), aber, und, hihi, lg, okidoki, jaja, ja ja,
        nun ja, oha, ohoh, hach, seufz, ach du (meine güte|schande|je), meine güte, manno, juchhu,
        aua, autsch, (ach|oh|och) mensch, ich finde, (jetzt)? (hab|habe) (ichs|ich es),
        jetzt { -weiss } ichs, oh mann ey, um himmels willen, ach du liebe zeit, oh weh, ohgott,
        amal, trommelwirbel
    .greetings =
        hallo, hallöchen, huhu, moin, moin moin, servus, grüß (dich|euch|gott), grüezi,
        guten (morgen|tag|abend), gute nacht, (hallo|hi|moin) (zusammen|leute|ihr lieben), tschüss,
        tschüs, tschau, ciao, bis (dann|bald|später), danke, dankeschön,
        danke (schön|sehr|dir|euch), vielen dank, glückwunsch, leute, so, tschuess,
        liebe (kinder|familie|leute|enkel)
    .corrections =
        nein, nee, ne, nö, entschuldigung, tschuldigung, tut mir leid, ups, huch, hoppla, eigentlich,
        lieber, doch, tippfehler, vertippt, autokorrektur, (nein|nee|ne) (warte|moment|doch),
        warte nein, vergiss (es|das), streich das, mein fehler
    .waits =
        warte, wartet, warte (mal|kurz), wartet (mal|kurz), moment, momentchen, sekunde, sek,
        gleich, moment (mal|noch),
        (nur|noch|gib mir|gebt mir)? (einen|ein|nen|kleinen|kurzen) (moment|augenblick),
        (nur|noch|gib mir|gebt mir)? (eine|1|ne|zwei|2|fünf|5) (sekunde|sekunden|minute|minuten),
        augenblick, (ich)? (überlege|überleg) (noch)?,
        (lass|lasst) mich (kurz|mal)? (überlegen|nachdenken),
        (ich)? muss (kurz|noch)? (überlegen|nachdenken),
        (bin)? gleich (wieder)? (da|zurück|fertig|so weit), noch nicht,
        (ich)? brauche (noch|mehr)? zeit, komme gleich, sofort, sekündchen, (das)? telefon klingelt,
        es klingelt, bald, grübel, (kurze|kleine|kurz|mal) pause, pause (bitte|machen),
        (bin)? (kurz|gleich) weg, (muss|bin) (kurz)? (aufs|auf) klo, kurz warten,
        (mal|kurz) (überlegen|nachdenken), ich (versuche|versuch) nachzudenken,
        (handy|internet|netz) (spinnt|hängt), nachher, später bitte
    .remarks =
        fertig, bereit, erledigt, gesendet, abgeschickt, was, hä, häh, wer, wie, wo, wann, warum,
        wieso, wie bitte, echt (jetzt)?, ernsthaft, egal, viel (glück|spaß|erfolg),
        gut (gemacht|gespielt|geraten), los gehts, auf gehts, (mach|macht) (schon|hin), komm schon,
        beeil dich, beeilt euch, (wer ist|bin ich|ich bin|du bist) dran,
        (zu|so|sehr|ganz schön|echt|voll) (schwer|schwierig|leicht|einfach),
        (das|es) (ist|war) (ja|aber|echt|zu|so)? (schwer|schwierig|leicht|einfach|gemein|lustig),
        (bin)? nicht sicher, (ich)? bin (fertig|bereit|da|wieder da|zurück|raus), falscher chat,
        kein (problem|ding|netz|empfang), schade, hää, hae, (rate|rat) mal,
        (hinweis|hinweise|tipp|einen tipp|mehr hinweise) (bitte|please), lies (vor|laut),
        (bitte|laut) vorlesen, vorlesen (an|bitte|einschalten),
        sprachausgabe (an|bitte|einschalten), (was|und) (nun|jetzt),
        nicht (schlecht|leicht|einfach), (guter|schöner|netter) (hinweis|tipp|versuch), stimmt,
        genau, verstanden, einverstanden, passt (schon)?, pech gehabt, gute frage, wer (rät|raet),
        wie stehts, was passiert (jetzt|denn|gerade|hier), (das|alles|nachrichten) vorlesen,
        das (bitte|nochmal)? wiederholen, das (wort|spiel) (wiederholen|vergessen|erklären),
        die (regeln|frage) (erklären|wiederholen|vergessen), den hinweis (wiederholen|vergessen),
        (das spiel|die regeln) erklaeren, (das)? spiel (beenden|abbrechen|verlassen),
        tisch verlassen, aufhören, (keine|keinen|kein) (lust|bock) (mehr)?, akku (leer|alle),
        schlechter empfang, (gute|tolle) idee,
        (schweres|schwieriges|blödes|doofes|leichtes|schönes) wort, (knapp|leider) daneben,
        { -echt } (schade|knapp), nur spaß, ist alles richtig, (hab)? verpennt,
        (eben|gerade|grad) erst gesehen, gern geschehen, muss los, punktestand, spielstand
    .shrugs =
        (ich)? { -weiss } (es)? nicht, ich { -weiss } nicht was das ist,
        { -ich-habe }? (keinen plan|keinen schimmer), kein plan, ka, kp, null (ahnung|plan),
        keine ahnung was das ist, (ich)? { -weiss } (es)? (net|nich|ned),
        { -ich-habe }? { -echt }? (keine ahnung|keine idee|keinen blassen schimmer|keinen blassen),
        (ich)? { -weiss } (es)? { -echt } nicht, (das)? { -weiss } ich { -echt }? nicht,
        { -das } sagt mir (gar)? (nichts|nix), sagt mir (nichts|nix)
    .passes =
        (ich)? passe, wir passen, ich (muss|will|möchte) passen, (ich)? (gebe|geb) auf,
        wir geben auf, überspringen, ich (komme|komm) nicht drauf, mir fällt (nichts|nix) ein,
        (da|dann)? (muss|werde) ich (leider|wohl)? passen, ich muss (leider|wohl) passen,
        (da|dann) passe ich (lieber)?, ich passe (lieber|mal|diesmal), lieber passen,
        ich pass (lieber)?, ich (stehe|steh) (total|voll)? auf dem schlauch
    .unknowns =
        (ich)? (kenne|kenn|verstehe|versteh) { -das } nicht,
        { -das }? (kenne|kenn) ich { -echt }? nicht, was (bedeutet|heißt|ist) { -das },
        was soll das (sein|heißen|bedeuten), { -ich-habe }? { -das }? (noch)? nie gehört,
        (ich)? { -weiss } nicht was das (bedeutet|heißt), (neues|anderes|unbekanntes) wort,
        (können|könnten) wir ein (anderes|neues) wort (haben|nehmen|bekommen),
        (kann ich|ich will|ich möchte|bitte) ein (anderes|neues) wort (haben|bekommen)?
    .titles =
        pippi langstrumpf, biene maja, micky maus, donald duck, jim knopf, benjamin blümchen,
        bibi blocksberg, frau holle, peppa wutz, könig der löwen, brandenburger tor, kölner dom,
        rotes kreuz, heiliger abend, sankt martin, hänsel und gretel, max und moritz, new york

templates =
    .swaps =
        NEW (nicht|und nicht|statt|anstatt|anstelle von) OLD, nicht OLD (sondern|ich meinte)? NEW,
        statt OLD (lieber|bitte)? NEW,
        (ändere|änder|tausche|tausch|ersetze) OLD (in|zu|gegen|durch) NEW,
        OLD (soll|sollte) NEW (sein|heißen), (ist|wäre) NEW richtig,
        (geht|zählt|stimmt) NEW als hinweis, ich logge NEW, (mach|macht) NEW (draus|daraus),
        ich (schlage|schlag) NEW vor, (kann|darf) ich (noch)? (auf|zu|in) NEW (ändern|wechseln),
        NEW (nehme ich|sage ich|sag ich|als hinweis)
    .unknowns =
        was (bedeutet|heißt|ist|sind) (denn)? OLD, wer ist OLD, (noch)? nie von OLD gehört,
        (ich)? { -weiss } nicht was OLD (ist|bedeutet|heißt)

cues =
    sag, sage, sagen, sagt, schreib, schreibe, schreiben, nehm, nehme, nehmen, nimm, wähle, rate,
    tippe, logge, probieren, versuchs, entschieden, vermute, glaube, denke, wäre, müsste, dürfte,
    handelt, eher, einmal, eine, hinweis, aber, lass

classes =
    .grammar =
        ich, mich, mir, mein, meine, meinen, du, dich, dir, dein, deine, er, ihn, ihm, sie, ihr, es,
        wir, uns, euch, sich, man, der, die, das, den, dem, des, dies, diese, dieser, dieses, hier,
        da, bin, bist, ist, sind, seid, war, waren, wird, werden, wurde, hab, habe, hast, hat, habt,
        haben, hatte, kann, kannst, können, könnt, soll, sollen, will, muss, müssen, darf, was, wer,
        wen, wem, wo, wie, wann, warum, wieso, welche, welches, nicht, nie, kein, keine, keinen,
        ein, eine, einen, zu, zum, zur, für, mit, von, vom, bei, beim, am, im, ins, nach, dass, ob,
        wenn, als, aber, so, sehr, ziemlich, nur, noch, schon, fast, auch, wieder, mal, etwas,
        jemand, niemand, viel, brauche, gibt, geht, gehts, macht, kommt, dran, gerade, grad, gar,
        viele, wieviel, wieviele, nochmal, nochmals, hinweise, tipps, keins, keiner, hätte, würde,
        könnte, sollte, möchte, kannste, haste, wirklich
    .particles = auf, ab, an, aus, um, über, raus, rein, weg, zurück, alle, alles, mehr, jetzt, später
    .opinions =
        schwer, schwierig, knifflig, unmöglich, leicht, einfach, verwirrt, ratlos, gut, super, toll,
        prima, klasse, schön, perfekt, genial, krass, geil, lustig, witzig, spannend, interessant,
        schlecht, komisch, seltsam, blöd, doof, langweilig, gemein, fies, falsch, richtig,
        beschäftigt, sicher, nichts, nix, nächste, gute, guter, mehrzahl, einzahl, plural, singular,
        nomen, substantiv, verb, adjektiv, wunderbar, großartig, hervorragend, sauschwer, schwerer,
        hoffnungslos, schoen, bloed, blöde, schlechte, schwere, hilfe, heftig, kompliziert,
        ärgerlich, peinlich, unfair, logisch, schwieriger, quatsch, unsinn, blödsinn, verrückt,
        irre
    .padding = ganz, alter, digga, ey
    .topics =
        wort, wörter, hinweis, tipp, spiel, runde, karte, rät, regeln
    .people =
        oma, omi, opa, opi, uroma, mama, mami, mutti, papa, papi, vati, tante, onkel, schatzi,
        schatz, liebling
    .and =
        und, sowie, plus, u
    .or = oder, bzw

answers =
    .yes =
        ja, jaa, j, jo, joa, jep, jup, jap, jawohl, jawoll, doch, genau, richtig, stimmt, korrekt,
        exakt, klar, na klar, sicher, natürlich, absolut, gern, gerne, einverstanden, bestätigt,
        auf jeden fall, (das)? (stimmt|passt) (so|schon)?,
        (das)? ist (richtig|korrekt|gut|ok|okay|fair), (das|alles)? sieht (doch|alles)? gut aus,
        klingt gut, alles (gut|ok|okay|klar|fair|richtig), (geht)? in ordnung, geht klar,
        von mir aus, mach (das|mal), keine (einwände|änderungen),
        (das)? passt (alles|doch|für mich), alles (in ordnung|bestens|prima|korrekt),
        (das|alles)? (kann|darf) so bleiben, (so)? lassen wir (es|das)? so,
        (nichts|nix) (zu meckern|einzuwenden|dagegen), kein einwand,
        ist (in ordnung|alles ok|alles okay|alles fair), so ist (es|das) (richtig|gut)?,
        (das)? (meinte|meine) ich
    .mild-yes = gut, na gut, schön, super, prima, toll, perfekt, fair
    .no =
        nein, nee, ne, nö, nein danke, falsch, (das)? ist (falsch|nicht richtig), (das)? stimmt nicht,
        nicht (richtig|ganz|das|wirklich), (noch|lieber|doch|natürlich) nicht, auf keinen fall,
        vergiss es, abbrechen, das (meinte|sagte) ich nicht
    .neither = für mich, das, ganz, sehr, so, alles

requests =
    .rules =
        wie (spielt man|spiele ich|spielen wir|wird das gespielt),
        wie (geht|funktioniert|läuft) (das|es|dieses spiel), wie man (das)? spielt,
        (was|wie) (sind|waren|lauten|gehen) die regeln, was ist das (hier)? f(ü|ue)r ein spiel,
        erkl(ä|ae)r(e)? (mir|uns)? (mal|bitte)? (die regeln|das spiel),
        (die regeln|das spiel) erkl(ä|ae)ren, worum (geht es|gehts),
        was (soll|muss) (ich|man) (jetzt|hier|denn)? (tun|machen), was (mache|mach) ich jetzt,
        (kenne|kenn|verstehe|versteh) (die regeln|das spiel) nicht, noch nie gespielt,
        ich (verstehe|versteh|kapier|kapiere) (gar|überhaupt)? (nichts|nix),
        ich (kapier|kapiere) (das|es) nicht
    .status =
        wo (sind|waren|stehen) wir, wie weit sind wir, was passiert (jetzt|gerade|denn|hier),
        was ist (jetzt|gerade|denn|hier) los, was ist los, wie (stehts|steht es),
        wie ist der (stand|spielstand|punktestand),
        wer ist (jetzt|denn|gerade)? (dran|an der reihe), bin ich (jetzt|schon)? dran,
        wer (rät|raet|muss raten), (wie viele|wieviele|wieviel) (karten|punkte|runden),
        (auf wen|worauf) warten wir,
        (was|wie) (war|waren|hieß|lautete) (nochmal|noch mal)? (das wort|der hinweis|die hinweise|die tipps|die frage),
        was hast du gesagt, wiederhol(e)? (bitte)? { -gesagtes }, wiederhol(e)? das,
        { -gesagtes } wiederholen, das (bitte|nochmal)? wiederholen,
        { -gesagtes } (bitte)? { -nochmal }, { -nochmal } { -gesagtes },
        (sag|schick|lies) (mir)? (das|es) (bitte)? { -nochmal }, { -gesagtes } vergessen,
        (wie viel|wieviel) zeit, wie lange (noch|habe ich|hab ich),
        (kannst du|können sie) (das|es) (bitte)? { -nochmal } sagen,
        ich (hab|habe) (das|dich|es) nicht (verstanden|gehört), (punktestand|spielstand) (bitte)?
    .voice =
        lies (mir)? (das|es|alles|die nachrichten)? (bitte)? (vor|laut),
        (bitte|laut|mir|das|alles|nachrichten) vorlesen, vorlesen (an|bitte|einschalten),
        sprachausgabe (an|bitte|einschalten), vorgelesen (bekommen|haben),
        ich bin (blind|sehbehindert), ich (sehe|seh) (sehr|so)? schlecht,
        (den bildschirm|den text|die nachrichten|die schrift) nicht (sehen|lesen)
    .way-out =
        (brauche|brauch|brauchen) (ne|mal)? pause,
        (muss|müssen) (jetzt|leider|gleich)? (los|weg|gehen|aufhören|ins bett),
        (will|möchte|wollen) (jetzt)? (aufhören|aussteigen|raus),
        (können|wollen|sollen) wir (aufhören|pausieren), (lass|lasst) uns aufhören,
        (kurze|kleine|eine) pause, pause machen, wie (höre|hört) (ich|man) auf,
        wie (beende|beendet|verlasse) (ich|man), keine lust mehr, (will|mag|möchte) nicht mehr,
        ohne mich, (geh|gehe) (jetzt)? (schlafen|ins bett), ich (steige|steig) aus
    .go-on =
        los (gehts|geht es|jetzt)?, (auf|weiter|ab) gehts,
        (es)? kann (losgehen|los gehen|weitergehen),
        (lass uns|lasst uns|wir können|wir koennen)? (anfangen|beginnen|starten|loslegen|weiterspielen|weitermachen),
        (lass|lasst) uns spielen, (fang|fangt|fangen wir|wir fangen) an, (leg|legt|legen wir) los,
        (mach|macht|machen wir)? weiter, spiel starten, starte (das spiel)?, alle (sind)? da,
        wir sind (komplett|vollzählig), noch (eine runde|ne runde|ein spiel|eine partie|eins),
        neue runde, (lass uns|lasst uns|gleich)? { -nochmal } (spielen)?, revanche,
        wir (sind|wären) (dann|jetzt|alle)? (startklar|so weit|soweit|bereit),
        von mir aus (kann es|kanns) losgehen
    .solo =
        (ich will|ich möchte|ich moechte|kann ich|lass mich)? (allein|alleine|solo) spielen,
        (ich will|ich möchte|ich moechte|kann ich|lass mich)? (allein|alleine)? (mit|gegen) { -bots } spielen,
        ich (spiele|spiel) (allein|alleine)
    .addbot =
        (wir brauchen)? (noch)? (ein|einen|nen) (bot|roboter|computer) (mehr|dazu)?,
        (ein|einen|noch einen)? (bot|roboter|computer) (hinzufügen|hinzufuegen|dazuholen),
        (bot|roboter|computer) dazu, (hol|nimm) (noch)? einen (bot|roboter|computer) (dazu)?,
        (füg|füge) (noch)? einen (bot|roboter|computer) hinzu
    .accept =
        (das)? (gilt|zählt|zaehlt) (auch|trotzdem)?,
        (lass|lasst|lassen wir|lasse ich|lass ich) (es|das)? (gelten|zählen),
        (ich lasse|ich lass|wir lassen) (es|das) gelten, (kann man)? gelten lassen,
        (das ist|das war)? (nah|nahe) genug (dran)?, (ich)? akzeptiere (es|das)?, akzeptiert,
        (das)? (sollte|muss|müsste|kann) (doch|ja|schon)? (auch|trotzdem)? (zählen|gelten),
        das (zählt|gilt) (doch|ja|schon) (auch)?,
        das (ist|war) (doch|ja) (fast)? (dasselbe|das gleiche|richtig|nah genug)

rulings =
    .drop =
        (streich|streiche|lösch|lösche|loesche|entferne) (hinweis)?, ich streiche,
        (streichen|löschen|loeschen|entfernen|rausnehmen|gestrichen),
        (muss|soll|sollte|kann|fliegt|ist|gehört)? (raus|weg),
        (ist)? (ungültig|ungueltig|verboten|doppelt|nicht erlaubt|nicht ok),
        (gilt|zählt|zaehlt|geht) (gar|so|leider)? nicht, (raus|weg) mit, nicht behalten,
        (würde ich|ich würde) (streichen|rausnehmen),
        ist (zu nah|zu ähnlich|geschummelt|unfair) (dran|am wort)?, schmeiß,
        (muss|sollte) gestrichen werden, ist nicht (fair|okay|in ordnung|gültig)
    .keep =
        (behalte|behalt|erlaube|rette) (hinweis)?,
        (behalten|erlauben|zulassen|zurückholen|wiederherstellen),
        (muss|soll)? (wieder)? (rein|zurück|zurueck), bleibt (drin|stehen)?,
        (kann|darf|soll|muss) (drin)? bleiben, (drin|stehen|gelten) lassen, drinlassen,
        (ist)? (gültig|gueltig|erlaubt), ist (gut|fair|in ordnung), (gilt|zählt|zaehlt),
        nicht (streichen|löschen|raus), ist ok, lass, drin,
        ist (doch|schon|völlig) (ok|okay|gut|fair|erlaubt|in ordnung), ist okay,
        (würde ich|ich würde) (drin lassen|drinlassen|behalten|gelten lassen),
        sollte (drin)? bleiben, (sollte|muss) (zählen|gelten), ist (gar|doch)? nicht doppelt, hol,
        (darf|soll|muss) nicht (raus|weg)

picks =
    .picks =
        nummer, zahl, wort, karte, nimm, nehme, ich (will|möchte|hätte gern|hätte gerne), gib mir,
        für mich, diesmal, mal, mach, wir, heute, jetzt, wieder, nochmal, (meine)? glückszahl,
        einfach, gern, gerne, ich probier

numbers =
    .cardinal =
        eins, zwei zwo, drei, vier, fünf fuenf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn,
        vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
    .ordinal =
        erste ersten erstes, zweite zweiten zweites, dritte dritten drittes, vierte vierten viertes,
        fünfte fünften fünftes

introductions =
    .openings =
        ich (heiße|heisse|heiß), (ich)? (bin|bins) (die|der)?, mein name (ist)?, der name ist,
        hier (ist|spricht) (die|der)?, (nenn|nennt) mich (einfach)?, man nennt mich
    .closings = hier, am (apparat|telefon), (heiße|bin) ich, ist mein name
    .titles = frau, herr
    .names = jo, ben, ole, kai
    .sign-offs =
        (liebe|viele|beste|schöne|herzliche)? (grüße|grüsse) (von)?, (lieben)? gruß (von)?, lg, vg,
        glg, mfg, hdl, bussi, (deine|dein|eure|euer), danke, alles liebe,
        mit (freundlichen|lieben|herzlichen) grüßen
