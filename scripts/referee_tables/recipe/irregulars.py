"""Irregular forms that dictionaries file as words of their own. The lists are model-written.

They are mostly participles and comparatives, each as form:headword. A long one also serves the
words that end in it, so scritto:scrivere gives descritto its descrivere.
"""

from scripts.referee_tables.tables import written

_LISTS = {
    "da": """
        bedre:god bedst:god bedste:god værre:dårlig værst:dårlig værste:dårlig mindre:lille
        mindst:lille små:lille ældre:gammel ældst:gammel større:stor størst:stor yngre:ung
        yngst:ung længere:lang længst:lang flere:mange flest:mange færre:få bundet:binde
        drukket:drikke fundet:finde frosset:fryse brudt:bryde skudt:skyde budt:byde bidt:bide
        slidt:slide sunket:synke sprunget:springe stukket:stikke trukket:trække tvunget:tvinge
        svundet:svinde vundet:vinde spundet:spinde stjålet:stjæle båret:bære skåret:skære
        solgt:sælge valgt:vælge talt:tælle lagt:lægge sagt:sige bragt:bringe gjort:gøre
        """,
    "de": """
        mehr:viel meiste:viel meisten:viel besser:gut beste:gut besten:gut nächste:nah
        höchste:hoch verloren:verlieren geboren:gebären gefroren:frieren erfroren:erfrieren
        verboten:verbieten verschwunden:verschwinden verbunden:verbinden verborgen:verbergen
        verdorben:verderben betrunken:betrinken entschlossen:entschliessen
        kakteen:kaktus näher:nah gefallen:fallen geraten:raten gebraten:braten gestanden:stehen
        gebraucht:brauchen gelegen:liegen geschickt:schicken gewandt:wenden gesandt:senden
        """,
    "es": """
        mejor:bueno peor:malo fue:ir fui:ir fuiste:ir fuimos:ir fueron:ir hecho:hacer dicho:decir
        visto:ver muerto:morir roto:romper cubierto:cubrir abierto:abrir frito:freír
        escrito:escribir puesto:poner vuelto:volver impreso:imprimir
        satisfecho:satisfacer
        """,
    "fr": """
        meilleur:bon meilleure:bon mieux:bien pire:mauvais ouvert:ouvrir offert:offrir
        souffert:souffrir mort:mourir
        """,
    "it": """
        migliore:buono peggiore:cattivo maggiore:grande
        minore:piccolo meglio:bene peggio:male scritto:scrivere letto:leggere
        detto:dire fatto:fare cotto:cuocere rotto:rompere fritto:friggere dotto:durre
        tratto:trarre retto:reggere strutto:struggere stretto:stringere
        aperto:aprire coperto:coprire offerto:offrire morto:morire corto:corgere perso:perdere
        corso:correre morso:mordere mosso:muovere messo:mettere presso:primere cusso:cutere
        nascosto:nascondere risposto:rispondere posto:porre chiesto:chiedere visto:vedere
        rimasto:rimanere reso:rendere speso:spendere teso:tendere
        riso:ridere chiuso:chiudere fuso:fondere vinto:vincere pinto:pingere
        tinto:tingere finto:fingere giunto:giungere pianto:piangere spento:spegnere
        scelto:scegliere colto:cogliere tolto:togliere sciolto:sciogliere volto:volgere
        solto:solvere nato:nascere vissuto:vivere
        """,
    "pl": """
        lepszy:dobry gorszy:zły mniejszy:mały większy:duży większy:wielki lepiej:dobrze
        gorzej:źle mniej:mało więcej:dużo lata:rok lat:rok księża:ksiądz ludzie:człowiek
        """,
    "pt": """
        melhor:bom pior:mau maior:grande menor:pequeno foi:ir fui:ir
        fomos:ir foram:ir aberto:abrir coberto:cobrir escrito:escrever feito:fazer dito:dizer
        visto:ver posto:pôr posto:por morto:morrer preso:prender aceso:acender frito:fritar
        impresso:imprimir eleito:eleger
        """,
    "ru": """
        лучше:хороший лучший:хороший хуже:плохой худший:плохой меньше:маленький больше:большой
        выше:высокий ниже:низкий шире:широкий глубже:глубокий дальше:далекий ближе:близкий
        старше:старый моложе:молодой дороже:дорогой легче:легкий чище:чистый толще:толстый
        тоньше:тонкий гуще:густой реже:редкий мягче:мягкий крепче:крепкий дешевле:дешевый
        """,
    "sv": """
        bättre:god bättre:bra bäst:god bäst:bra bästa:bra sämre:dålig sämst:dålig värre:ond
        mindre:liten minst:liten minsta:liten små:liten äldre:gammal äldst:gammal större:stor
        störst:stor drucken:dricka bunden:binda bruten:bryta frusen:frysa stulen:stjäla
        vunnen:vinna svunnen:svinna sprucken:spricka tvungen:tvinga buren:bära skuren:skära
        """,
    "uk": """
        кращий:добрий краще:добрий краще:добре гірший:поганий гірше:погано менший:малий
        більший:великий вищий:високий нижчий:низький ширший:широкий глибший:глибокий
        довший:довгий старший:старий молодший:молодий діти:дитина люди:людина небеса:небо
        йшов:іти йшла:іти йшли:іти дорожчий:дорогий ближчий:близький легший:легкий
        важчий:важкий тяжчий:тяжкий тонший:тонкий коротший:короткий дешевший:дешевий
        """,
}
IRREGULARS = {code: written(text) for code, text in _LISTS.items()}
