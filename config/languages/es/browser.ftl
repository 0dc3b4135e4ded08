### The page in a browser, in Spanish. Labels stand on a phone's buttons, so keep them short.

## Before a seat is taken

page-home =
    .title = Una palabra por cabeza, un solo equipo
    .lead = Ayuda a alguien a adivinar la palabra secreta. Pero si tu pista coincide con otra, se anulan las dos.
    .example-match = amarillo
    .example-clue = mono
    .name = Tu nombre
    .code = Código de la mesa
    .which-code = Escribe el código que ve en su pantalla quien abrió la mesa.
    .join = Unirme
    .or = o
    .open = Abrir una mesa
    .solo = Jugar con dos robots
    .join-only = Quien organiza abre la mesa desde un chat con el bot, y te da el código.
    .watch = Mostrar una mesa en esta pantalla
    .invited = Juega una partida con { $name }
    .sit = Sentarme
    .knocking = Esperando a que { $name } te deje entrar
    .knocking-hint = Ya le hemos avisado. No cierres esta página.
    .in-line = La mesa está llena
    .in-line-hint = Estás en la cola. No cierres esta página.
    .leave-line = Dejar de esperar
    .step-1 = Todos forman un equipo. En cada ronda alguien adivina, y los demás ven una palabra secreta.
    .step-2 = Los demás escriben una pista de una palabra, sin hablar entre sí. Con tres jugadores, dos por cabeza.
    .step-3 = Las pistas repetidas se anulan, y también las formas de la propia palabra.
    .step-4 = Quien adivina ve las pistas que quedan, y responde una vez o pasa.
    .scoring = Acertar da un punto. Al pasar se pierde la carta, y al fallar, otra más.
    .unofficial = Esta es una versión no oficial del juego de mesa de Repos Production.

## The lobby

page-lobby =
    .title = ¿Quién juega?
    .ready = Empieza cuando estén todos.
    .players = Jugadores
    .empty-seat = Sitio libre
    .join-at = Escanea, o entra en { $name } y escribe
    .qr = Código QR para unirse a esta mesa
    .invite = Compartir enlace
    .copied = Enlace copiado.
    .only-here = Esta dirección solo funciona en este equipo. Para los teléfonos de tus amigos, arranca el juego con: justone run --lan
    .add-computer = Añadir un robot
    .remove = Expulsar a { $name }
    .remove-sure = Pierde su sitio, y a partir de ahí se te preguntará antes de que alguien entre desde un navegador.
    .begin = Empezar
page-missing = { $missing ->
        [one] Falta un jugador: una persona o un robot.
       *[other] Faltan { $missing } jugadores: personas o robots.
    }
page-by-phone = O envía un SMS con JOIN { $code } y tu nombre al { $number }.

## A round

page-round-number = Ronda { $round }
page-cards-left = { $left ->
        [0] No quedan cartas
        [one] Queda 1 carta
       *[other] Quedan { $left } cartas
    }
page-round =
    .time-left = Tiempo restante
    .you-pick = Te toca adivinar
    .you-pick-hint = Elige un número. Los demás verán la palabra que esconde.
    .picking = { $name } está eligiendo palabra
    .picking-hint = Los demás la verán y escribirán una pista.
    .you-guess = En esta ronda adivinas tú
    .guesser-is = En esta ronda adivina { $name }
    .writing = Los demás están escribiendo sus pistas. ¡No vale mirar!
    .next-round = Juegas desde la próxima ronda.
    .the-word = La palabra es
    .write = Dale a { $name } una pista de una palabra
    .write-two = Dale a { $name } dos pistas de una palabra
    .write-hint = Las pistas repetidas se anulan: no vayas a lo obvio.
    .your-clue = Tu pista
    .send = Enviar pista
    .send-two = Enviar pistas
    .speak = Dila en voz alta. Pulsa otra vez para parar.
    .unknown = No conozco esta palabra
    .unknown-sure = La palabra se cambia por otra, y se descartan las pistas de todos.
    .sent = ¡Enviado!
    .waiting-for = Esperando a { $names }.
    .change = Cambiar
    .comparing = Comparando las pistas
    .comparing-hint = Las repetidas se anularán.
    .review = ¿Es justo?
    .review-hint = Revisa las pistas antes de que las vea { $name }.
    .cancel = Anular pista
    .restore = Recuperar pista
    .fair = Está bien
    .guess = ¿Cuál es la palabra?
    .guess-lead = Todas las pistas apuntan a la misma palabra secreta.
    .guessing = { $name } está adivinando
    .your-guess = Tu respuesta
    .send-guess = Responder
    .guess-hint = Tienes un intento. Fallar cuesta una carta más.
    .pass = Paso
    .pass-sure = Se pierde esta carta, pero ninguna más.
    .the-word-was = La palabra era
    .right = ¡{ $name } acierta!
    .wrong = { $name } ha dicho «{ $guess }»
    .passed = { $name } pasa
    .cancelled = Se anularon todas las pistas
    .no-clues = No llegaron pistas para { $name }
    .accept = Dar por buena «{ $guess }»
    .last-call = Era el último intento. ¿Vale «{ $guess }»?
    .let-stand = No, terminar la partida
    .continue = Continuar
    .paused = Partida en pausa
    .paused-too-few = Seguirá cuando haya tres jugadores.
    .paused-cut-off = Mis mensajes no llegan al grupo.
    .paused-sms-limit = Se ha agotado el límite de SMS de hoy. Se renueva a medianoche UTC.
    .resume = Seguir

## The end

page-end =
    .over = ¡Fin de la partida!
    .again = Jugar otra vez
    .share = Compartir imagen
    .closed = La mesa se ha cerrado.
    .gone = Esta mesa se ha cerrado, o ya no tienes sitio.
    .home = Inicio
    .return = Volver a unirme

## The menu

page-menu =
    .menu = Menú
    .close = Cerrar
    .sure = ¿Seguro?
    .back = Volver
    .rules = Cómo se juega
    .players = Jugadores e invitación
    .settings = Ajustes
    .deck = Tus palabras
    .deck-hint = Juega con tu propia lista, desde la próxima palabra.
    .deck-paste = Pega tus palabras, una por línea
    .deck-use = Usar estas palabras
    .deck-file = O elige un archivo de texto, CSV, Excel, JSON o YAML
    .deck-reading = Leyendo tu lista…
    .deck-host = Solo { $name }, que lleva la mesa, puede cambiar las palabras.
    .aloud = Leer en voz alta
    .pause = Pausa
    .screen = Ver en la tele
    .screen-hint = Abre esta dirección en un televisor, o compártela en una videollamada. Nunca muestra secretos.
    .screen-here = Abrir aquí
    .stats = Estadísticas
    .name = Cambiar de nombre
    .save = Guardar
    .command = Escribir un comando
    .command-hint = Cualquier comando que conozca el bot. En /ayuda están todos.
    .send = Enviar
    .privacy = Privacidad
    .forget = Olvídame
    .forget-sure = Se borran tu nombre, tu sitio, tus ajustes y tus estadísticas.
    .leave = Dejar la mesa
    .leave-sure = Dejas tu sitio, y los demás siguen jugando.
    .end = Terminar la partida
    .end-sure = La partida termina y la mesa se cierra para todos.

## How things stand

page-state =
    .you = Tú
    .host = Organiza
    .away = Ausente
    .guesser = Adivina
    .thinking = Pensando
    .ready = Ya está
    .your-turn = Te toca
    .loading = Buscando tu mesa…
    .offline = Sin conexión. Reintentando…
    .unreachable = El juego no responde. Comprueba tu conexión y prueba otra vez.
    .too-big = El archivo es demasiado grande: puede ocupar 1 MB como mucho.
    .no-microphone = El navegador no deja usar el micrófono. Escribe tu palabra.
    .no-voice = Este dispositivo no tiene voz para el idioma de la mesa, así que no se lee nada en voz alta.
    .knock = { $name } quiere unirse.
    .admit = Dejar entrar
    .decline = Rechazar
    .you-are-away = Figuras como ausente, así que la mesa no te espera.
    .back = Ya estoy aquí

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Hacía rato que nadie jugaba, así que la mesa se ha cerrado.
        [broken] Lo sentimos, algo nos ha fallado y ha habido que cerrar la mesa.
        [stopped] Han terminado la partida.
       *[other] La mesa se ha cerrado.
    }
    .you-left = { $why ->
        [kicked] Te han expulsado de la mesa.
       *[other] Has dejado la mesa. ¡Gracias por jugar!
    }
    .went-away = { $name } no está, así que no esperamos.
    .voice-set = { $state ->
        [off] Lectura en voz alta desactivada.
       *[other] Lectura en voz alta activada.
    }
    .privacy = Tu nombre, tus ajustes, tus palabras y tus estadísticas se guardan { $days } días desde la última vez que juegas. Las pistas, hasta que se cierra tu mesa, y una grabación, solo hasta que se escucha. Este navegador guarda la llave de tu sitio.
    .refused-button-expired = La partida ya había avanzado, así que eso no cuenta.
    .refused-which-name = Escribe un nombre, sin números de teléfono.
    .refused-too-many-words = { $most ->
        [one] ¡Solo una palabra, por favor! Con guion vale, como en ping-pong.
       *[other] ¡Solo una palabra por pista, por favor! Con guion vale, como en ping-pong.
    }

## Said in chats too

join-by-link = En un navegador: { $url }
    .call = { "" }
link = Tu sitio en un navegador: { $url }
    Este enlace es solo para ti. Sirve una vez, durante { $minutes } minutos.
    .sms = Tu sitio, sin SMS mientras esté abierto: { $url }
knock = 🚪 { $name } quiere unirse desde un navegador.
    .sms = { $name } quiere unirse por la web. Envía { SLASH("admit") } o { SLASH("decline") }
    .call = { $name } quiere unirse desde un navegador. Para que entre, envía un SMS con { CMD("admit") } a este número.
button-admit = Dejar entrar
button-decline = Rechazar
admitted = { $name } puede entrar.
declined = A { $name } se le ha dicho que no.
you-were-declined = Quien lleva la mesa no te ha dejado entrar.
refused-nobody-knocks = Nadie está pidiendo unirse.
refused-which-knock = ¿A quién? Añade uno de estos nombres: { $names }.
refused-too-many-knocks = Mucha gente ha pedido unirse a esa mesa. Prueba dentro de una hora.
refused-too-many-from-here = Se han ocupado demasiadas mesas o sitios desde esta red. Prueba más tarde.
refused-too-many-files = Se acaban de enviar demasiados archivos. Prueba dentro de un minuto.
refused-join-only = Aquí las mesas se abren desde un chat con el bot. Pide el código a quien organiza.
refused-no-pages = Este bot no tiene dirección para navegadores.
refused-already-linked = Esta página ya es tu sitio.
refused-repeat = Eso ya se había enviado, y no contó.
refused-link-used = Ese enlace ya se ha usado o ha caducado. Envía { SLASH("link") } al bot para tener otro.
