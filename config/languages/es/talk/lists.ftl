## How people talk around a move, beside the English. docs/talk.md says what each list does.
## Model-written. People leave accents out, so both spellings are listed.

# English talk that is an ordinary word in Spanish.
not-english = mate, dude, use, be, do, to, as, can, gran, late, mine, ate, nan, nana, n

frames =
    .naming =
        mi (primera|segunda|otra|última|ultima)? (pista|respuesta|palabra) (final|definitiva)? (es|será|sera|sería|seria)?,
        mis (dos)? (pistas|palabras) (son)?, la (mía|mia|primera|segunda|otra) es,
        (la)? (primera|segunda|otra) pista (es)?, pista (1|2|uno|dos), respuesta (final|definitiva),
        la palabra secreta es, (aquí|aqui|ahí|ahi) va mi (pista|respuesta), la (mía|mia),
        (de|como) pista (doy|pongo)?, y la (otra|segunda) (es)?, (ahí)? van las mías,
        las (mías|mias) son
    .renaming =
        (quise|quería|queria|quiero) (decir|poner|escribir), me (refería|referia) a,
        (he dicho|dije), corrijo, corrección, correccion,
        (debería|deberia|tenía que|tenia que) (ser|decir|poner), nueva pista, mi nueva pista es,
        (puedo|puedes|quiero)? (cambio|cambia|cambiar|cámbiala|cambiala|cámbialo|cambialo|cambiarla) (mi pista)? (a|por),
        mejor (pon|pongo|digo), mejor dicho, mejor (ponme|ponle|que sea)
    .leads =
        es, será, sera, sería, seria, era, (puede|podría|podria) (ser|que sea),
        (tiene|tendrá|tendra) que ser, debe (de)? ser, no (será|sera), a que es, (qué|que) tal,
        y si es, (yo)? (digo|diría|diria|pongo|elijo|escojo) (que es)?,
        (yo)? (creo|pienso|supongo|imagino) (que|q) (es|será|sera|puede ser)?,
        (yo)? (diría|diria) que, (para mí|para mi|seguro|capaz) que es, para (mí|mi) es,
        me (parece|da) que (es)?, me suena a, parece, voy a (decir|poner|probar con),
        (voy|vamos|pruebo|me quedo|me la juego|me arriesgo) con, apuesto (por|a que es),
        estoy pensando en, pon, ponle, pista, pistas, respuesta, la (pista|respuesta|palabra) es,
        las pistas son, (yo)? (diré|dire|respondo|contesto|propongo|escribo), (te|le)? doy,
        va a ser, me la juego, me arriesgo,
        (seguro|segurísimo|segurisimo|juraría|juraria) que (es)?, puede que sea, prefiero, mejor,
        (creo|pienso|diría|diria) que la (palabra|respuesta) es, tiene pinta de (ser)?,
        (serán|seran|serían|serian), son (los|las|unos|unas), no (serán|seran), una es,
        (pueden|deben|deben de|tienen que) ser, (solo|sólo)? se me (ocurre|viene|viene a la cabeza),
        lo (único|unico|primero) que se me ocurre es, me (inclino|decanto|decido) por,
        me (recuerda|huele) a, me hace pensar en, (yo)? (pienso|pensaba|he pensado|pensé|pense) en,
        se trata de,
        voy a (arriesgarme con|arriesgar con|ir con|quedarme con|escribir|responder|mandar),
        (le|te)? voy a dar, (te|le) (mando|envío|envio|pongo|digo),
        (yo)? (pondría|pondria|pondré|pondre), ponme, apunta, apúntame, anota,
        estoy (casi)? (seguro|segura) (de)? que (es)?, (kreo|creo) (k|q) (es)?, para (mí|mi) que,
        (diría|diria|creo|digo) yo que (es)?, voy a tirar por, (yo)? (apostaría|apostaria) por,
        (hablan|habláis|hablais) de, (le|te) (diría|diria|pondría|pondria), fijo (que|q) es,
        me late que es, capaz que (es)?, se me (ocurre|ocurren), (ha de|tiene que|tiene q) ser,
        se me hace que (es)?, (yo)? voy con, (apunta|apunte|anota|anotá|ponle|póngale),
        por decir algo
    .hedges =
        quizá, quiza, quizás, quizas, (quizá|quiza|quizás|quizas|tal vez) sea, tal vez, talvez,
        a lo mejor, igual es, acaso, probablemente, seguramente, posiblemente, obviamente,
        (yo)? creo, creo yo, supongo, me parece, por supuesto, sin duda, segurísimo, segurisimo,
        igual
    .tails =
        es mi (pista|respuesta|palabra), son mis pistas, o algo (así|asi)?, o (qué|que|no),
        en su lugar, de mi parte, por mi parte, por casualidad, otra vez,
        (a ver si|espero que) (ayude|sirva|valga), cruzo los dedos,
        enviado desde mi (iphone|ipad|móvil|movil|celular), no es (así|asi|eso), por ejemplo,
        (seguro|fijo) que (sí|si), a que (sí|si), nada más, a ver si cuela, mismo
    .articles = el, la, los, las, un, una, unos, unas
    .reasons = porque, pq, xq, como en, como (el|la), ya que, por lo de
    .sounds = eh, em, ehm, mm, ah, oh, uh, ajá, aja
    .fillers =
        sí, si, sip, vale, venga, dale, va, bueno, pues, pos, ps, a ver, aver, entonces, o sea,
        osea, ya, ya (sé|se|lo sé|lo se|lo tengo|veo), lo tengo, entiendo, de acuerdo, oye, jaja,
        jajaja, jajajaja, jajaj, jajajaj, jajajajaja, ja, jeje, jejeje, jiji, ay, uy, huy, uf, buf,
        puf, vaya, anda, hala, guau, caramba, caray, jo, jolín, jolin, joder, ostras, hostia,
        mierda, órale, orale, híjole, hijole, che, madre (mía|mia), dios (mío|mio), por dios,
        por favor, porfa, porfis, xfa, pero, y, (ahí|ahi|allá|alla) va, también, tambien, ostia,
        oki, okis, okok, sii, chale, pucha, epa, bah, jajs, jsjs, jsjsjs, jajsjs, ándale, andale,
        buah, bueno va, (ahí|ahi|aquí|aqui) van, porfi, ándele, oiga, viste
    .greetings =
        hola, holi, buenas, buenos (días|dias), buen (día|dia), buenas (tardes|noches),
        hola a todos, adiós, adios, chao, chau, hasta (luego|mañana|manana|pronto), nos vemos,
        gracias, (muchas|mil) gracias, chicos, chicas, enhorabuena, felicidades, te quiero,
        graciass, de nada, hola familia, buenas noches familia,
        (queridos|querida) (nietos|hijos|familia)
    .corrections =
        no, nop, perdón, perdon, perdona, perdonad, disculpa, lo siento, ups, en realidad, errata,
        no espera, espera no, no mejor, olvídalo, olvidalo, olvida eso,
        me (equivoqué|equivoque|he equivocado), (pensándolo|pensandolo) (bien|mejor),
        (el)? autocorrector, (cambié|cambie|he cambiado) de idea
    .waits =
        espera, espere, esperad, esperen, espérame, esperame, espérate, esperate, esperando,
        pensando, momentito,
        (espera|esperad|esperen|dame|dadme|denme|solo)? (un|1) (momento|momentito|segundo|segundito|seg|minuto|minutito|min|rato|ratito),
        (espera|esperad|esperen) un poco, (dame)? (dos|2|cinco|5|unos) (minutos|segundos),
        (ahora|ya|ahorita|enseguida) (vuelvo|voy|vengo), (todavía|todavia|aún|aun) no,
        (déjame|dejame|dejadme|déjenme|dejenme|tengo que) (pensar|ver), (estoy|sigo) pensando,
        casi (estoy|lo tengo), (necesito|dame)? (más|mas) tiempo, aguanta, aguarda, voy, dudo,
        dudando, un (segundín|segundin|momentín|momentin), (mejor|prefiero) (espero|esperar),
        ya casi, (espérame|esperame|espérenme|esperenme) (tantito|un poco),
        (ahora|ahorita|ya) te digo, (déjame|dejame) que piense, (le)? voy a dar vueltas, ahorita,
        al rato, dame chance, luego
    .remarks =
        listo, hecho, enviado, enviada,
        ya (está|esta|estoy|volví|volvi|la mandé|la mande|la envié|la envie), qué, que, cómo, como,
        quién, quien, cuál, cual, dónde, donde, cuándo, cuando, por (qué|que), en serio, da igual,
        vamos, date prisa, (buena|mala|mucha) suerte, bien (hecho|jugado), muy bien,
        buena (pista|partida|esa), (me|te|le) toca, a (quién|quien) le toca, (mi|tu) turno,
        (qué|que|muy|demasiado) (difícil|dificil|fácil|facil|complicado|complicada),
        (es|está|esta|esta es) (muy|demasiado|súper|super)? (difícil|dificil|fácil|facil|complicado|complicada|imposible),
        (qué|que) (bien|bueno|pena|rabia|risa|fuerte|va), no estoy (seguro|segura), estoy en blanco,
        no (pasa nada|hay problema|hay prisa|es justo), me (equivoqué|equivoque) de chat,
        chat equivocado, y ahora (qué|que), repite, repítelo, repitelo, ayúdame, ayudame, ayúdenme,
        ayudadme, dime, tranqui, llegué, llegue, volví, volvi, acerté, acerte, acertamos, fallé,
        perdí, perdi, perdimos, gané, ganamos, (una|otra|más|mas)? (pista|pistas) (por favor|porfa),
        (más|mas) pistas, adivina (qué|que|quién|quien), (vamos|venga|ánimo|animo) (equipo|chicos),
        no vale, vaya tela, doy fe, (es|era) (una)? broma, eso es trampa, basta, ya basta,
        me (cansé|canse|aburro|salgo|voy|piro|retiro), lo dejo, hasta (aquí|aqui),
        (quiero|vamos a) (terminar|parar|salir|dejarlo), no quiero (jugar|seguir) (más|mas)?,
        (ya)? (mandé|terminé|acabé), ya (mande|termine|acabe), (qué|que|vaya|menudas) pistas,
        no es (un|una|el|la), (eso|esto) es, ya (te|se) la (envié|envie|mandé|mande),
        (repítemelas|repítemela|repítelo|repitemelas), (cómo|como) (dices|dice)
    .shrugs =
        (yo)? no (lo|la)? (sé|se) (qué es|que es)?, nose, npi,
        (no tengo)? ni (la menor|la más remota|la mas remota)? idea, no tengo idea,
        (yo)? (qué|que) (sé|se) (yo)?, (quién|quien) sabe, no me (suena|la sé|la se), ni flores
    .passes =
        (yo)? (paso|me rindo), (pasamos|nos rendimos),
        (voy a|quiero|prefiero|tengo que|puedo)? pasar, mejor paso, paso palabra, pasapalabra,
        me doy por (vencido|vencida), no se me ocurre (nada)?, no caigo,
        no (lo|la) (saco|veo|adivino|pillo), (yo)? paso (de)? (esta|esto|de largo)
    .unknowns =
        no (conozco|entiendo|sé|se) (la|esa|esta) palabra, no (la|lo) conozco,
        (no sé|no se)? (qué|que) (significa|quiere decir) (eso|esto|esa palabra|esta palabra)?,
        (qué|que) es (eso|esto),
        nunca (la|lo)? (he|había|habia) (oído|oido|escuchado|visto) (eso|esa palabra)?,
        (otra|nueva) palabra, (cambia|cambiar|cambiamos|podemos cambiar) (la|de) palabra,
        (dame|danos|ponme|no hay|hay) otra (palabra)?,
        (esa|esta) no (la conozco|me la sé|me la se|la sé|la se),
        (no tengo)? ni idea de (qué|que) es (eso)?, (eso|esto) (qué|que) es
    .titles =
        don quijote, sancho panza, (papá|papa) noel, reyes magos, caperucita roja,
        ratoncito (pérez|perez), real madrid, nueva york, buenos aires, estados unidos, costa rica,
        puerto rico, rey (león|leon), bob esponja, pato donald, semana santa, (año|ano) nuevo,
        torre eiffel, arco iris, frida kahlo, mejor (amigo|amiga)

# "Gato no perro" may mean either word, so it is no template.
templates =
    .swaps =
        NEW (y no|en vez de|en lugar de) OLD, no OLD sino NEW,
        (en vez de|en lugar de) OLD (pon)? NEW,
        (cambia|cambio|cambiar|sustituye|reemplaza) OLD (por|a) NEW
    .unknowns =
        (no sé|no se)? (qué|que) (significa|es|son|quiere decir) OLD,
        (no sé|no se)? (quién|quien) es OLD, no conozco (palabra)? OLD,
        nunca he (oído|oido|escuchado) OLD

cues =
    digo, diría, diria, decir, pongo, poner, pon, ponle, póngale, ponga, escribo, escribe, apunta,
    apunte, apúntele, anota, anotá, elijo, escojo, escogido, mando, voy, quedo, apuesto, propongo,
    creo, ocurre, ocurren, ser, sería, serían, sea, mejor, suena, late, pista, palabra, pero, deja,
    dejo

classes =
    .grammar =
        yo, me, mi, mí, mis, tú, tu, te, ti, tus, vos, usted, él, el, ella, nos, nosotros, os,
        vosotros, ustedes, ellos, ellas, se, le, les, lo, su, sus, esto, eso, esta, esa, ese, aquí,
        aqui, ahí, ahi, allí, alli, es, soy, eres, somos, son, era, fue, está, estoy, estás, estas,
        estamos, están, estan, estaba, he, has, ha, hemos, han, hay, había, habia, tengo, tienes,
        tiene, tenemos, puedo, puedes, puede, podemos, quiero, voy, vas, hago, hace, sé, qué, que,
        q, quién, quien, cómo, como, cuál, cual, cuándo, cuando, dónde, donde, cuánto, cuanto,
        cuántas, cuantas, no, ni, nunca, nadie, alguien, algo, la, los, las, un, una, de, del, a,
        al, en, con, sin, por, para, desde, hasta, pero, si, muy, tan, demasiado, bastante,
        todavía, todavia, aún, aun, casi, también, tambien, tampoco, otra, otro, mucho, necesito,
        entiendo
    .particles =
        más, mas, menos, ahora, luego, después, despues, todo, todos, poco, toca, falta, pasa,
        sigue
    .opinions =
        difícil, dificil, difíciles, dificiles, complicado, complicada, imposible, fácil, facil,
        obvio, bien, buena, genial, guay, chévere, chevere, perfecto, excelente, estupendo,
        increíble, increible, divertido, gracioso, interesante, mal, malo, mala, fatal, raro, rara,
        aburrido, injusto, correcto, ocupado, ocupada, conduciendo, manejando, perdido, perdida,
        seguro, siguiente, nada, buenísimo, buenisimo, buenísima, complicadísimo, complicadisimo,
        dificilísimo, dificilisimo, facilísimo, facilisimo, ánimo, animo, ayuda, socorro, tranquilo,
        tranquila, plural, singular, verbo, sustantivo, adjetivo, besos, saludos, malas, raras,
        fáciles, faciles, horrible, horribles, malísimas, malisimas, rarísimas, rarisimas, absurdo,
        ridículo, ridiculo, tremendo, perdidísima, perdidísimo
    .padding = claro, verdad, mejor, hombre, mira, tipo, este
    .topics =
        palabra, palabras, pista, pistas, respuesta, juego, partida, ronda, turno, carta, reglas
    .people =
        abuela, abuelo, abu, yaya, yayo, mamá, mama, papá, papa, mami, papi, tía, tia, tío, tio,
        hijo, hija, cariño, carino, mijo, mija
    .and = y, e
    .or = o, u

answers =
    .yes =
        sí, si, sip, sep, s, claro, claro que (sí|si), que (sí|si), correcto, exacto, exactamente,
        efectivamente, eso, (eso|así|asi|esa|ese) es, (eso mismo|esa misma), por supuesto,
        desde luego, afirmativo, confirmo, confirmado, (estoy)? de acuerdo, adelante, ajá, aja,
        (está|esta|están|estan|todo|me parece|por mí|por mi) (bien|ok), (es|todo) (correcto|justo),
        sin (problema|cambios), por (qué|que) no, sii, me vale, me sirve, todo en orden,
        (me parece|me parecen|lo veo|la veo|las veo) (bien|justo|correcto),
        (así|asi) (está|esta|están|estan) bien,
        (está|esta|están|estan) (perfecto|perfecta|perfectas|genial), todas (bien|valen), ándale,
        andale, órale, orale, (cómo|como) no, tal cual, conforme, aprobado,
        nada que (objetar|decir|cambiar), (están|estan) todas bien, (esa|ese) (mismo|era)
    .mild-yes = vale, venga, dale, va, bueno, bien, muy bien, genial, perfecto, listo, okey
    .no =
        no, nop, nel, negativo, no gracias, (qué|que) va, para nada, (claro)? que no, mejor no,
        (todavía|todavia|aún|aun) no, (está|esta)? mal, incorrecto,
        no es (eso|esa|así|asi|correcto|mi pista|mi respuesta), (eso|esa) no,
        no (dije|he dicho) eso, olvídalo, olvidalo, déjalo, dejalo, cancela, cancelar, ni hablar,
        no (era|fue) (eso|esa|ese), nada de eso, ni de broma, no vale
    .neither =
        por (mí|mi), para (mí|mi), creo, creo que, señor, señora, senor, senora, señorita, yo,
        (por|de) mi parte

requests =
    .rules =
        (cómo|como) (se juega|juego|jugamos|jugar|funciona|va esto|va el juego|es el juego),
        (cuáles|cuales) son las reglas, de (qué|que) (va|trata|se trata) (esto|el juego|este juego),
        (explica|explícame|explicame|me explicas|dime) (las reglas|el juego),
        no (sé|se) jugar, no entiendo (el juego|este juego|las reglas|nada), nunca he jugado,
        (qué|que|q) (hago|tengo que hacer|hay que hacer|debo hacer), (qué|que) juego es este,
        (cómo|como) (se hace|era esto|es esto), no (sé|se) (qué|que) hacer
    .status =
        (por)? (dónde|donde) (vamos|íbamos|ibamos|estábamos|estabamos), (cómo|como) vamos,
        (qué|que) (está|esta) pasando, a (quién|quien) (le)? toca, de (quién|quien) es el turno,
        (quién|quien) (adivina|falta|sigue), a (quién|quien) (esperamos|estamos esperando),
        (cuántas|cuantas) (cartas|rondas|quedan|faltan|llevamos), (cuántos|cuantos) puntos,
        (cuánto|cuanto) (queda|falta|llevamos|vamos), en (qué|que) ronda,
        (cuál|cual) era (la|mi) (palabra|pista|pregunta), (cuáles|cuales) eran las pistas,
        (repite|repíteme|repiteme|me repites|puedes repetir) (la palabra|las pistas|la pregunta|eso),
        (puedes|podrías|podrias) (repetir|repetirlo), repítelo, repitelo,
        (repite|repita|repíteme|repiteme), (qué|que) palabra (era|es|tocaba),
        (cuál|cual) es la palabra, me toca (a mí|a mi|ya), es mi turno,
        (cuál|cual) es el (marcador|puntaje), (cómo|como) (dices|dice)
    .voice =
        (lee|léelo|leelo|léeme|leeme|léemelo|leemelo|leer|leerlo) (todo|los mensajes)? en voz alta,
        (léeme|leeme) los mensajes, soy (ciego|ciega|invidente),
        no (veo|puedo ver|puedo leer) (bien)? (la pantalla|el texto|los mensajes)
    .way-out =
        (una pausa|un descanso),
        (quiero|queremos|podemos|puedo) (terminar|parar|salir|dejarlo|pausar|irme),
        tengo que (irme|salir), me tengo que ir, me voy (ya|a dormir|a la cama),
        (hacemos|hacer|hagamos) una pausa, (cómo|como) (salgo|paro|termino|se sale|se termina),
        (terminar|parar|dejar|dejo) (la partida|el juego), no quiero (jugar|seguir), sin (mí|mi)
    .go-on =
        (vamos a|podemos|ya podemos|quiero)? (empezar|comenzar|seguir|continuar) (la partida|el juego|jugando)?,
        (empezamos|empecemos|empieza|comenzamos|comencemos|arranca|arrancamos) (la partida|el juego)?,
        seguimos, sigamos, continuamos, continuemos, (vamos)? a jugar, juguemos, jugamos, vamos,
        vamos allá, (ya)? estamos (todos|todas|listos|listas), (otra|una) (más|mas), revancha,
        (jugamos|juguemos|echamos|jugar|quiero jugar) (otra|otra vez|de nuevo|otra partida),
        otra (partida|ronda), otravez, arranquemos, (puedes|pueden) (empezar|comenzar), reparte,
        a empezar
    .solo =
        (quiero|puedo|me gustaría|me gustaria)? jugar (yo)? (solo|sola|a solas|por mi cuenta),
        (quiero|puedo|me gustaría|me gustaria)? jugar (con|contra) (los|el|la)? (robots|bots|ordenador|computadora|máquina|maquina)
    .addbot =
        (añade|anade|añadir|anadir|agrega|agregar|pon|mete) (un|otro)? (robot|bot) (más|mas)?,
        otro (robot|bot), un (robot|bot) (más|mas),
        (añade|anade|añadir|anadir|agrega|agregar|pon|mete) (dos|2|unos)? (robots|bots)
    .accept =
        (la|lo|se la|se lo)? (acepto|aceptamos), acéptala, aceptala, acéptalo, aceptalo,
        (se la|se lo|la|lo)? (doy|damos) por (buena|bueno|válida|valida), dala por buena,
        (eso|esa|sí que|si que) (cuenta|vale), que cuente, es (casi)? lo mismo

# "No" is listed with the verbs that it turns round.
rulings =
    .drop =
        (anula|anular|anulo|quita|quitar|quito|elimina|eliminar|borra|borrar|tacha|saca|descarta|cancela) (el|la)?,
        fuera, (va|queda) fuera, sobra, se anula, no (vale|cuenta|sirve|se queda),
        (está|esta) repetida, no (deja|dejes|dejar|recuperes|recuperar|mantener),
        (yo)? (quitaría|quitaria|anularía|anularia) (el|la)?, hay que (quitar|anular) (el|la)?,
        (está|esta) mal, (anula|anular|quita|quitar|elimina|borra|fuera) la pista, se repite,
        (hay que)? (quitarla|anularla|borrarla), quítala, quitala, anúlala, anulala, bórrala,
        borrala, (quitad|quiten|anulad|anulen) (el|la)?, no (debería|deberia) (contar|valer)
    .keep =
        (recupera|recuperar|recupero|deja|dejar|dejo|mantén|manten|mantener|salva|restaura|devuelve) (el|la)?,
        dentro, se queda, cuenta, (sí|si) (que)? (vale|cuenta), es (válida|valida),
        no (quites|quitar|quita|anules|anular|anula|borres|borrar|elimines|eliminar|sobra|se anula) (el|la)?,
        (yo)? (dejaría|dejaria) (el|la)?, hay que (dejar|recuperar) (el|la)?, (está|esta) bien,
        (recupera|recuperar|deja|dejar) la pista, (hay que)? (dejarla|recuperarla), déjala, dejala,
        recupérala, recuperala, (dejad|dejen) (el|la)?, (debería|deberia) (contar|valer),
        (recuperen|recuperad) (el|la)?

picks =
    .picks =
        número, numero, num, palabra, carta, opción, opcion, elige, quiero, dame, ponme, me pido,
        para (mí|mi), esta vez, pista, cojo, tomo, mismo, misma, nº, otra vez, de nuevo, ahora, hoy,
        (vamos|voy) a por, (tiro|voy) por, que sea, por ejemplo,
        mi (número|numero) (de la suerte|favorito)

numbers =
    .cardinal =
        uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce,
        quince, dieciséis dieciseis, diecisiete, dieciocho, diecinueve, veinte
    .ordinal =
        primero primera, segundo segunda, tercero tercera, cuarto cuarta, quinto quinta, sexto sexta

introductions =
    .openings =
        (yo)? (me llamo|soy), mi nombre es, nombre, (aquí|aqui|te habla|habla), me (llaman|dicen),
        llámame, llamame, llamadme, llámenme, llamenme, puedes llamarme, ponme, (yo)? soy (la|el)
    .closings = al habla, es mi nombre, otra vez, de nuevo
    .titles = sr, sra, srta, dra
    .names = abril, mar, sol, paz, luz, rosa
    .sign-offs =
        (un|muchos)? (beso|besos|besito|besitos|abrazo|abrazos|saludo|saludos) (de)?,
        con (cariño|carino), de parte de, gracias, un (beso|abrazo) (muy)? (fuerte|grande)? (de)?
