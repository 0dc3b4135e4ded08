### Spanish, model-written. The English file explains the functions and attributes.
### It says "tú" and "nosotros", never "vosotros", so that it reads well on both sides of the Atlantic.

## Small parts

seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

## Buttons

button-new-game = 🎲 Nueva partida
button-solo = 🤖 Jugar con dos robots
button-add-to-group = 👥 Añádeme a un grupo
button-join = Unirme
button-begin = Empezar
button-add-computer = 🤖 Añadir un robot
button-settings = ⚙️ Ajustes
button-open-chat = 💬 Abrir mi chat privado
button-see-word = 👀 Ver la palabra
button-see-clues = 🔎 Revisar las pistas
button-to-group = ↩️ Volver al grupo
button-words = Arbitrar en { $title }
button-number = { $number }
button-unknown = No conozco esta palabra
button-overrule = { $verb ->
        [drop] Anular «{ $clue }»
       *[keep] Recuperar «{ $clue }»
    }
button-ok = OK
button-pass = Paso
button-accept = Aceptar «{ $guess }»
button-let-stand = No, terminar la partida
button-leave = Dejar la mesa
button-end = Terminar para todos
button-leave-for-solo = Dejarla y jugar por mi cuenta
button-confirm = Sí, «{ $word }»
button-heard = { $number }. { $word }
button-resume = Seguir
button-back = Ya estoy aquí
button-again = Jugar otra vez
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 ¡Hola! Traigo { B("Just One") }, el juego de palabras en el que todos van en el mismo equipo.

    Alguien adivina una palabra con las pistas de los demás, pero las pistas repetidas se anulan. Es para 3 a 7 jugadores, y si falta gente juegan robots. Toca abajo o envía { CMD("newgame") }.
welcome =
    👋 ¡Hola! Traigo { B("Just One") }, el juego de palabras en el que todos van en el mismo equipo. Si juegas en un grupo, puedes recibir aquí las palabras secretas o quedarte en el grupo.

    ¿Sin compañía? Empieza ya con dos robots ({ CMD("solo") }). ¿Tienes el código de una mesa? Envíamelo.
rules =
    { B("Cómo se juega") }
    Todos forman un equipo. En cada ronda, alguien adivina una palabra que solo ven los demás.

    1. Quien adivina elige un número, que decide la palabra.
    2. Los demás dan en secreto una pista de una sola palabra. Con tres jugadores, dos por cabeza.
    3. Las pistas repetidas se anulan, y también las formas de la propia palabra. ¡Ayuda, pero sin ir a lo obvio!
    4. Quien adivina ve las que quedan, y responde una vez o pasa.

    Acertar da un punto. Al pasar se pierde la carta, y al fallar, otra más. ¿Cuántas cartas ganará tu equipo?

    Esta es una versión no oficial del juego de mesa de Repos Production.
    .sms = Uno adivina una palabra. Los demás envían una pista, y las repetidas se anulan. Acierto: 1 punto. Pasar: se pierde una carta. Fallo: dos.
    .call = Todos forman un equipo. En cada ronda, alguien adivina una palabra, y cada uno de los demás dice una palabra como pista. Pero las pistas repetidas se anulan, y también las formas de la propia palabra. Acertar da un punto. Al pasar se pierde la carta, y al fallar, otra más.
help =
    { B("Para jugar") }
    { CMD("newgame") } abre una mesa, { CMD("join") } te da sitio y { CMD("begin") } reparte. { CMD("addbot") } sienta a un robot, y { CMD("solo") } empieza ya con dos.
    Da tus pistas en privado, o con el botón «Ver la palabra» del grupo. { CMD("unknown") } pide otra palabra.
    En tu turno, { CMD("guess") } o { CMD("pass") }. { CMD("accept") } da por buena una respuesta casi exacta.
    En una revisión, { CMD("drop") } 2 anula la pista 2, { CMD("keep") } 2 la recupera y { CMD("ok") } da el visto bueno.

    { B("La mesa") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Luis, { CMD("unkick") } Luis, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Ana, { CMD("settings") }, { CMD("deck") } para usar tus palabras, { CMD("voice") } para oírlo en voz alta, { CMD("link") } para jugar en un navegador

    { B("Para consultar") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } explica el juego, { CMD("status") } repite mi pregunta, { CMD("settings") } cambia duración e idioma. Más: { CMD("name") } Ana, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Luis, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Si espero una palabra, pon una barra antes del comando.
    .call = Pulsa asterisco para repetir, 9 para saber por dónde vamos y 8 para salir.
privacy =
    Guardo tu nombre, tu id de Telegram o tu teléfono, tus ajustes, tu mazo y tus estadísticas durante { $days } días desde la última vez que juegas. Las pistas se guardan hasta que se cierra tu mesa. Borro cada grabación en cuanto la oigo, y no guardo nada de lo que se habla en un grupo.

    { SLASH("forgetme") } borra al momento lo que tengo sobre ti.
    .sms = Guardamos nombre, número y estadísticas { $days } días tras tu última partida, y las pistas hasta cerrar la mesa. Sin audio. { SLASH("forgetme") } lo borra.
forgotten = Hecho. He borrado tu nombre, tu sitio, tus ajustes y tus estadísticas.
opt-out = Baja: envía STOP.
opted-out = No recibirás más SMS de Just One. Envía START para deshacerlo.
sms-limit = { $whose ->
        [own] Has llegado al límite diario de SMS de Just One, y la mesa sigue sin ti. Para volver, escribe tras la medianoche UTC.
       *[shared] Just One ha llegado al límite diario de SMS, y tu mesa queda en pausa. Envía { SLASH("resume") } tras la medianoche UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] una carta
       *[other] { $cards } cartas
    }, un equipo
    .sms = Just One
    .call = La partida aún no ha empezado.
lobby-players = En la mesa ({ $count } de { $most }): { $names }
    .call = En la mesa: { $names }
lobby-next = { $missing ->
        [0] Toca Empezar cuando estén todos.
        [one] Falta una persona. { $where ->
                [group] Toca Unirme o añade un robot.
               *[private] Invita a alguien o añade un robot.
            }
       *[other] Faltan { $missing } personas. { $where ->
                [group] Toca Unirme o añade un robot.
               *[private] Invita a tus amigos o añade un robot.
            }
    }
    .sms = { $missing ->
        [0] Envía { CMD("begin") } para jugar,
       *[other] Necesitamos { $missing } más. Envía { CMD("addbot") },
    } o p. ej. { CMD("settings") } 5 cartas.
    .aloud = { $missing ->
        [0] Di { CMD("begin") } cuando estén todos.
       *[other] Necesitamos { $missing } más. Di { CMD("addbot") } para añadir un robot.
    } Para cambiar la duración, di { CMD("settings") } 5 cartas.
    .call = { $missing ->
        [0] Pulsa 9 para empezar.
       *[other] Necesitamos { $missing } más. Pulsa 0 para añadir un robot.
    }
lobby-unopened = { $names }: hay que tocar «Abrir mi chat privado» y luego Iniciar, para que pueda enviar las palabras secretas.
lobby-line = Esperando sitio: { $names }
lobby-begun = { $names } han empezado. ¿Llegas tarde? Aún puedes entrar con { CMD("join") }.
join-by-code = Quien no esté aquí puede enviarme JOIN { $code } en privado.
    .sms = { "" }
    .call = { "" }
join-by-phone = ¿Sin Telegram? Envía un SMS con JOIN { $code } y tu nombre al { $number }, o llama y marca { $digits }.
    .sms = Tus amigos envían JOIN { $code } y su nombre.
    .call = Tus amigos llaman a este número y marcan: { $spelled }. Pulsa 1 para oír las reglas, 2 para cambiar la duración o 3 para el idioma.
away-players = Ausentes: { $names }
table-opened = Tu mesa está abierta. Tus amigos envían JOIN { $code } y su nombre, o llaman y marcan { $digits }. ¿Sin compañía? Envía { CMD("solo") }
    .sms = ¡Mesa abierta! Tus amigos envían aquí JOIN { $code } y su nombre, o llaman y marcan { $digits }. ¿Solo tú? { CMD("solo") }. Ver { CMD("rules") }, { CMD("settings") }.
    .call = Tu mesa está abierta. Tus amigos llaman a este número y marcan: { $spelled }. O envían un SMS con JOIN y esas cifras. Pulsa asterisco para repetirlo, 1 para oír las reglas, 2 para cambiar la duración o 3 para el idioma. Pulsa 0 para añadir un robot y 9 para empezar.
save-texts = Para ahorrar SMS, { CMD("settings") } elegir auto reparte cada palabra sin elegir número.
    .sms = { CMD("settings") } ELEGIR AUTO evita elegir número y ahorra SMS.
    .call = { "" }
invitation = { $name }, ya tienes sitio. Las pistas se dan en un chat privado conmigo: toca abajo y luego Iniciar.
seated-in-group = ¡Estás dentro! Puedes jugar aquí mismo: cuando haya una palabra secreta, un botón te la enseña solo a ti.
only-you = 🤫 Los mensajes como este solo los ves tú, igual que tus respuestas a ellos.
in-line = { $name }, la partida está llena: caben { $most }. Tienes el número { $place } en la cola, y te aviso cuando haya sitio.
    .call = La partida está llena. Tienes el número { $place } en la cola. Vuelve a llamar dentro de un rato.
more-seats = Quien ya juega puede hacer sitio hasta para { $most } con { CMD("settings") } plazas { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Ya no estás en la cola.
back-to-group = Abre el grupo desde tu lista de chats. Si das una pista allí, dejo de escribirte aquí.
link-in-private = El enlace es solo para ti. Abre abajo mi chat privado, toca Iniciar y envía allí { CMD("link") }.
ask-name = ¿Cómo te llamas? Responde solo con el nombre.
    .call = Di tu nombre, o pulsa 1 para jugar sin él.
seated = ¡Estás dentro, { $name }! { $when ->
        [lobby] Te escribo aquí cuando te toque.
        [next] Juegas desde la próxima ronda.
       *[now] Juegas en esta ronda.
    }
    .sms = ¡Estás dentro, { $name }! { $when ->
        [lobby] Envía { CMD("begin") } cuando estén todos, o espera. { CMD("rules") } explica el juego, y { CMD("help") } el resto.
        [next] Juegas desde la próxima ronda.
       *[now] Juegas en esta ronda.
    }
    .call = ¡Estás dentro, { $name }! { $when ->
        [lobby] Pulsa 9 cuando estén todos, 1 para oír las reglas, o espera sin más.
        [next] Juegas desde la próxima ronda.
       *[now] Juegas en esta ronda.
    } No cuelgues. Con asterisco repito lo que he dicho, y con 8 dejas la mesa.
seated-toast = ¡Ya tienes sitio!
joined = Se une { $name }. { $missing ->
        [0] Envía { CMD("begin") } cuando estén todos.
       *[other] Necesitamos { $missing } más. Para un robot: { CMD("addbot") }.
    }
    .call = Se une { $name }. { $missing ->
        [0] Pulsa 9 para empezar.
       *[other] Necesitamos { $missing } más.
    }
joined-late = 👋 { $name } se une{ $when ->
        [next] { " " }desde la próxima ronda.
       *[now] { " " }a la partida.
    }
began = ¡Empieza la partida! { $names } forman un equipo.
    .sms = ¡Vamos!
    .call = ¡Empieza la partida! { $names } forman un equipo. Con asterisco repito lo que he dicho, y con 8 sales.
reopened = { $name } quiere otra partida, y conservas tu sitio. Envía { CMD("begin") } para jugar o { CMD("leave") } para dejarlo.
    .call = { $name } quiere otra partida. Pulsa 9 para empezar u 8 para salir.

## Comings and goings

left = { $why ->
        [forgotten] Alguien ha dejado la mesa.
        [kicked] Han expulsado a { $name } de la mesa.
        [opted-out] { $name } ha desactivado los SMS y deja la mesa.
       *[other] { $name } ha dejado la mesa.
    }
you-left = { $why ->
        [kicked] Te han expulsado de la mesa.
        [over] Has dejado la mesa. ¡Gracias por jugar!
       *[other] Has dejado la mesa. Para volver, envía JOIN { $code }
    }
    .call = { $why ->
        [kicked] Te han expulsado de la mesa.
       *[other] Has dejado la mesa. ¡Gracias por jugar!
    }
new-host = Ahora { $name } lleva la mesa.
renamed = { $names } ahora se llama { $name }.
named = Desde ahora eres { $name }.
how-to-return = ¡Hola de nuevo! Para volver a tu mesa, envía JOIN { $code }
ask-solo = Estás en una mesa con más gente, así que no he empezado nada. { CMD("addbot") } sienta ahí a un robot. Para jugar por tu cuenta, envía antes { CMD("leave") }.
ask-stop = Los demás siguen en la mesa. { $who ->
        [host] Con { CMD("leave") } te vas solo tú, y { CMD("endgame") } acaba la partida para todos.
       *[guest] Con { CMD("leave") } te vas, y dejo de escribirte sobre ella.
    }
way-out = { SLASH("pause") } para el reloj, y con { SLASH("leave") } te vas solo tú. Quien lleva la mesa puede acabar la partida para todos con { SLASH("endgame") }
    .call = Para dejar la mesa, pulsa 8.
went-away = { $why ->
        [missed] 💤 Parece que { $name } no está, así que no esperamos. Para volver, basta con escribirme.
        [blocked] No puedo escribir a { $name } en privado, así que no esperamos. Puede volver abriendo mi chat y tocando Iniciar.
        [invalid] A { $name } no le llegan los SMS: el número no es válido. No esperamos.
        [not-mobile] A { $name } no le llegan los SMS: el número no es de móvil. Puede llamar.
        [country] A { $name } no le llegan los SMS: este bot no puede enviarlos a su país. No esperamos.
        [unreachable] A { $name } no le llegan los SMS: el teléfono parece apagado. Para volver, le basta con enviar uno.
        [unregistered] A { $name } no le llegan los SMS: el número de este bot no está registrado en las operadoras de EE. UU. No esperamos.
        [capped] A { $name } no le llegan los SMS: Twilio no deja enviar más por hoy. No esperamos, pero puede llamar.
        [account] A { $name } no le llegan los SMS: Twilio rechaza la cuenta del bot, y quien lo gestiona debe arreglarlo. No esperamos.
        [trial] A { $name } no le llegan los SMS: la cuenta de Twilio es de prueba, y quien gestiona el bot debe ampliarla. No esperamos.
        [stalled] A { $name } no le llegan mis mensajes, así que seguimos jugando hasta que le lleguen.
        [hung-up] Se ha cortado la llamada de { $name }. Conserva su sitio si vuelve a llamar.
        [filtered] La operadora ha bloqueado un SMS para { $name }. Puede enviar { SLASH("status") } para ponerse al día.
        [expired] Un SMS para { $name } ha caducado por el camino. Puede enviar { SLASH("status") } para ponerse al día.
        [limit] A { $name } no le llegan los SMS: se ha agotado el límite de hoy.
        [call-limit] Se ha cortado la llamada de { $name }: no quedan minutos por hoy. No esperamos.
       *[failed] A { $name } no le ha llegado un mensaje. Puede enviar { SLASH("status") } para reintentarlo.
    }
you-are-away = Te has perdido dos turnos y figuras como ausente. Escríbeme lo que sea para volver.
    .call = Te has perdido dos turnos y figuras como ausente. Pulsa 9 para volver.
you-were-cut-off = Durante un rato no te llegaron mis mensajes, y la mesa siguió jugando.
waiting-out = ⏳ No puedo contactar con { $name }: su servicio está caído. El reloj se para hasta que vuelva.
from-abroad = Alguien ha enviado el código de esta mesa desde un país al que no puedo mandar SMS, y no he podido responder. Puede unirse por Telegram o desde otro número.
unkicked = { $name } ya puede volver a unirse.
muted = 🔇 { $why ->
        [flood] Telegram está frenando mis mensajes al grupo, así que te escribo aquí un rato.
       *[rights] No tengo permiso para escribir en el grupo, así que te escribo aquí. Un admin puede dármelo en los permisos del grupo.
    }
unmuted = Ya puedo escribir en el grupo, así que el tablero y los resultados vuelven allí.
welcome-back = ¡Hola de nuevo!{ $when ->
        [next] { " " }Juegas desde la próxima ronda.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Un admin ha pausado la partida. Cualquiera puede { CMD("resume") }.
        [asked] { $name } ha pausado la partida. Cualquiera puede { CMD("resume") }.
        [cut-off] Partida en pausa: mis mensajes no llegan al grupo. Cuando lleguen, cualquiera puede { CMD("resume") }.
        [sms-limit] Partida en pausa: se ha agotado el límite diario de SMS. Envía { CMD("resume") } tras la medianoche UTC.
       *[too-few] Partida en pausa hasta que haya tres jugadores. Se entra con JOIN { $code }, y { CMD("addbot") } sienta a un robot.
    }
    .call = { $why ->
        [admin] La partida está en pausa. Pulsa 9 para seguir.
        [asked] { $name } ha pausado la partida. Pulsa 9 para seguir.
        [cut-off] Partida en pausa: mis mensajes no llegan al grupo. Pulsa 9 para seguir.
        [sms-limit] La partida está en pausa: se ha agotado el límite diario de SMS.
       *[too-few] La partida está en pausa hasta que haya tres jugadores. Pulsa 0 para añadir un robot.
    }
paused-for-away = ⏸ Partida en pausa hasta que haya tres jugadores. Ausentes: { $names }. Para volver, basta con escribirme.
    .call = La partida está en pausa hasta que haya tres jugadores. Ausentes: { $names }. Pulsa 0 para añadir un robot.
resumed = ▶️ Sigue la partida.
closed = { $why ->
        [idle] Hace rato que nadie juega, así que he cerrado la mesa.
        [empty] Se han ido todos, así que la mesa se cierra.
        [removed] Me han sacado del grupo, así que su mesa se cierra.
        [broken] Lo siento, algo me ha fallado y he tenido que cerrar la mesa.
        [operator] Quien gestiona este bot ha cerrado la mesa.
       *[stopped] La partida se ha dado por terminada.
    } { CMD("newgame") } abre otra.
    .call = La mesa está cerrada.
replaced = El grupo ha abierto otra mesa. Para seguir jugando, pide el código.

## A round

board = Ronda { $round } · Adivina { B($name) }
    .sms = Ronda { $round }: adivina { $name }.
board-picking = Esperando a que { $name } elija un número.
board-cluing = ✍️ Faltan las pistas de { $names }.
    .sms = Esperando a { $names }.
board-how = Toca abajo para ver la palabra, que verás { B("solo tú") }. Tienes { $time }.
board-review = 🔎 Ya están las pistas. Si has dado alguna, toca abajo para revisarlas.
board-closed = Ya no se admiten pistas.
board-your-clues = 💡 { $name }, tus pistas:
board-ask-guess = { B("Responde a este mensaje") } con tu único intento. Tienes { $time }. Fallar cuesta una carta más, así que pasa si no lo ves.
    .aloud = ¿Cuál es tu respuesta?
board-reminder = ⏳ { $names }: ¡solo { $time } más!
go-private = { $task ->
        [review] Revisa las pistas en tu chat privado conmigo.
       *[clue] Envía { $count ->
                [one] una pista de una palabra
               *[other] dos pistas de una palabra
            } en tu chat privado conmigo, no aquí.
    }
missed-word = Eso no cuenta, porque aún no habías visto esta palabra.
board-comparing = Estoy comparando las pistas.
board-guessing = Esperando a que { $name } adivine con:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Se ha anulado una pista.
       *[other] Se han anulado { $count } pistas.
    }
    .sms = (anuladas: { $count })
guesses-next = Le toca adivinar a { $name }.
you-guess = 🎯 En esta ronda adivinas tú. Los demás están escribiendo sus pistas.
    .sms = Adivinas tú.

ask-pick = 🎯 ¡Te toca adivinar! Elige un número, y los demás verán la palabra que esconde.
    .sms = { $free ->
        [all] ¡Adivinas tú! Elige un número del 1 al 5.
       *[some] Elige de nuevo: { $numbers }.
    }
    .call = Te toca adivinar. Primero elige un número: pulsa o di { $numbers }.
picked = { $by ->
        [clock] Se acabó el tiempo, así que he elegido el { $number } por ti.
       *[player] ¡Pues el { $number }!
    } Los demás están escribiendo sus pistas.
the-word = La palabra es { B($word) }
    .sms = La palabra es { $word }.
ask-clue = { $count ->
        [one] Responde con una palabra que ayude a { $name } a adivinarla.
       *[other] Responde con dos pistas, de una palabra cada una, que ayuden a { $name } a adivinarla.
    } Las pistas repetidas se anulan, así que no vayas a lo obvio. Tienes { $time }.
    .sms = { $lesson ->
        [first] Envía { $count ->
                [one] una pista
               *[other] dos pistas
            } de una palabra para { $name } en { $time }. ¡Las repetidas se anulan! Si tu pista es stop, pon { CMD("clue") } stop. ¿Difícil? { SLASH("unknown") }
       *[later] Envía { $count ->
                [one] una pista
               *[other] dos pistas
            } para { $name }.
    }
    .call = Di { $count ->
        [one] una palabra
       *[other] dos pistas, de una palabra cada una,
    } para ayudar a { $name } a adivinarla.{ $lesson ->
        [first] { " " }Si tu pista coincide con otra, se anulan, así que no vayas a lo obvio. Si no conoces la palabra, pulsa 0.
       *[later] { "" }
    }
own-clues = Has enviado: { $clues }
reminder = ⏳ ¡Solo { $time } más! La palabra es { B($word) }. Envíame { $owed ->
        [one] una pista.
       *[other] dos pistas.
    }
    .call = Solo { $time } más.
still-waiting = ⏳ La mesa sigue esperándote.
clue-taken = ✅ { $count ->
        [one] Tu pista: { B($clues) }
       *[other] Tus pistas: { B($clues) }
    }
    { $state ->
        [owed] Ahora envíame otra.
        [open] Para cambiar, envía otra palabra antes de que acaben los demás.
       *[closed] Ya están todas.
    }
    .sms = { $count ->
        [one] Tu pista es { $clues }.
       *[other] Tus pistas son { $clues }.
    } { $state ->
        [owed] Envía otra.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Anotada. Ahora di otra pista.
        [open] Anotado: { $clues }. Esperamos a los demás.
       *[closed] Anotado: { $clues }.
    }
clue-or-command = Para el comando, envía { SLASH($command) }
clue-warning = ⚠️ Tu pista «{ $clue }» se anulará: { $why }. Envía otra mientras haya tiempo.
    .call = Tu pista, { $clue }, se anulará: { $why }. Pulsa asterisco para dar otra.
ask-back = { $verb ->
        [clue] ¿Tu pista es «{ $word }»?
       *[guess] ¿Tu respuesta es «{ $word }»?
    } Si es así, di que sí. Si no, envía tu palabra cuando la tengas.
    .sms = { $verb ->
        [clue] ¿Tu pista es «{ $word }»?
       *[guess] ¿Tu respuesta es «{ $word }»?
    } Responde SI, o envía tu palabra.
ask-two = Una pista es una sola palabra. ¿Son dos pistas distintas: { $clues }? Si es así, di que sí. Si no, envía otras.
ask-instead = { $verb ->
        [pass] ¿Quieres pasar? Se pierde esta carta. Di que sí, o envía una respuesta.
       *[unknown] ¿Quieres otra palabra? Se descartan las pistas de todos. Di que sí, o envía una pista.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Cuando quieras, envía una palabra como pista.
               *[other] Cuando quieras, envía dos pistas de una palabra cada una.
            } { SLASH("unknown") } cambia la palabra.
        [guessing] Cuando quieras, envía una palabra como respuesta, o { CMD("pass") }.
        [review] Si las pistas están bien, envía { CMD("ok") }. Para anular o recuperar una, envía su número.
       *[last-call] Envía { CMD("accept") } para dar la respuesta por buena, u { CMD("ok") } para terminar.
    } { SLASH("rules") } explica el juego.
    .call = { $phase ->
        [cluing] Cuando quieras, di { $owed ->
                [one] una palabra como pista,
               *[other] dos pistas de una palabra,
            } o pulsa 0 para cambiar de palabra. Con asterisco repito la pregunta.
        [guessing] Cuando quieras, di una palabra como respuesta, o pulsa 0 para pasar.
        [review] Pulsa 0 si las pistas están bien, o el número de una para anularla o recuperarla.
       *[last-call] Pulsa 7 para dar la respuesta por buena, o 0 para terminar la partida.
    }
    .aloud = { $phase ->
        [cluing] Cuando quieras, di { $owed ->
                [one] una palabra como pista.
               *[other] dos pistas de una palabra.
            } Para volver a oír la palabra, di { SLASH("status") }.
        [guessing] Cuando quieras, di una palabra como respuesta, o di paso.
        [review] Di OK si las pistas están bien, o el número de una para anularla o recuperarla.
       *[last-call] Di aceptar para dar la respuesta por buena, u OK para terminar la partida.
    }
taken-back = He retirado «{ $clues }». Envía tu palabra otra vez.
never-mind = Bien, eso no cuenta. Envía tu palabra cuando la tengas.
word-refused = { $name } no conoce esa palabra, así que { $card ->
        [fresh] sacamos otra carta.
        [dealt] he repartido otra.
       *[same] se elegirá otro número.
    } Las pistas que hubiera se descartan.

review-lead = 🔎 Revisa las pistas de { B($word) } antes de que las vea { $name }.
    .sms = Pistas de { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (se queda, pero { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }FUERA ({ $why })
    }
    .call = Número { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , se queda, pero { $why }
       *[out] , se anula: { $why }
    }
ask-review = Toca para corregirme, u OK si todo está bien. En { $time } se queda así.
    .sms = Responde { CMD("ok") }, o un número para anular o recuperar esa pista.
    .call = Pulsa el número de una pista para anularla o recuperarla, o 0 si todo está bien.
    .aloud = Di OK si todo está bien, o el número de una pista para anularla o recuperarla.
review-approved = 👍 Gracias.
review-disputed = ↳ { $name } quiere { $state ->
        [out] recuperarla
       *[other] anularla
    }, y necesita otro voto.
cancelled-by = anulada por { $name }
restored-by = recuperada por { $name }

why-duplicate = { $reason ->
        [identical] igual que otra pista
        [spelling] otra pista, escrita de otro modo
        [inflection] variante de otra pista
        [gender] otra pista, en otro género
        [misspelling] casi igual que otra pista
       *[family] de la misma familia que otra pista
    }
    .sms = { $reason ->
        [identical] repetida
        [family] pariente de otra
       *[other] casi repetida
    }
why-invalid = { $reason ->
        [identical] es la propia palabra
        [spelling] es la palabra, escrita de otro modo
        [inflection] es una forma de la palabra
        [gender] es la palabra, en otro género
        [misspelling] es la palabra, con una errata
        [homophone] suena igual que la palabra
        [translation] es la palabra en otro idioma
       *[family] es de la familia de la palabra
    }
    .sms = { $reason ->
        [identical] es la palabra
        [homophone] suena igual
        [translation] traducción
        [family] derivada de la palabra
       *[other] forma de la palabra
    }
why-other = { $reason ->
        [compound] quizá se parece demasiado a la palabra
        [unknown] no conozco esta palabra
        [dropped] anulada por la mesa
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] ¿muy parecida?
        [unknown] ¿existe?
        [dropped] anulada
       *[stands] { "" }
    }

ask-guess-lead = 💡 Tus pistas:
ask-guess = ¿Cuál es la palabra? Tienes un intento y { $time }. Fallar cuesta una carta más, así que pasa si no lo ves.
    .sms = { $lesson ->
        [first] Envía tu único intento en { $time }, o { CMD("pass") }: fallar cuesta otra carta. Si es «stop», pon { CMD("guess") } stop.
       *[later] Responde en { $time }, o envía { CMD("pass") }.
    }
    .call = Di tu respuesta, o pulsa 0 para pasar.{ $lesson ->
        [first] { " " }Tienes un solo intento, y fallar cuesta una carta más.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 ¡{ $name } acierta: { B($word) }!
        [wrong] 😬 { $name } ha dicho «{ $guess }». La palabra era { B($word) }.
        [passed] 🙈 { $name } pasa. La palabra era { B($word) }.
        [late] ⌛ A { $name } se le acabó el tiempo, que es como pasar. La palabra era { B($word) }.
        [no-clues] 🦗 No llegaron pistas para { $name }. La palabra era { B($word) }.
       *[cancelled] 💥 Se anularon todas las pistas, y { $name } se quedó sin nada. La palabra era { B($word) }.
    }
    .sms = { $outcome ->
        [right] ¡{ $name } acierta { $word }!
        [wrong] { $name } dijo { $guess }. Era { $word }.
        [passed] { $name } pasa. Era { $word }.
        [late] { $name } no respondió. Era { $word }.
        [no-clues] No hubo pistas. Era { $word }.
       *[cancelled] Todas las pistas anuladas. Era { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] Como no quedan cartas, el fallo cuesta una de las ganadas.
       *[pile] El fallo cuesta también la carta siguiente.
    }
    .sms = { $penalty ->
        [won] Fallo en la última carta: -1 punto.
       *[pile] Fallo: -2 cartas.
    }
reveal-accept = ¿Casi, casi? { $who ->
        [you] Puedes darla por buena con { CMD("accept") }.
       *[anyone] Quien dio pistas puede darla por buena con { CMD("accept") }.
    }
    .sms = ¿Casi? { SLASH("accept") }
    .call = Si se acerca lo bastante, pulsa 7 para aceptarla.
ask-accept = Era el último intento. ¿Vale «{ $guess }»? { CMD("accept") } lo da por bueno, y { CMD("ok") } termina la partida. En { $time } se queda así.
    .sms = ¿Vale { $guess }? Envía { CMD("accept") }, u { CMD("ok") } para terminar.
    .call = ¿Vale { $guess }? Pulsa 7 para aceptarlo, o 0 para terminar la partida.
score = Puntos: { $score } · { $left ->
        [0] no quedan cartas
        [one] queda 1 carta
       *[other] quedan { $left } cartas
    }
    .sms = Puntos: { $score }, quedan: { $left }.
score-alone = Puntos: { $score }
accepted = 🤝 { $name } acepta «{ $guess }», así que cuenta como acierto.
accept-proposed = { $name } aceptaría «{ $guess }». Falta que otra persona que haya dado pistas envíe { CMD("accept") }.
    .call = { $name } aceptaría { $guess }. Pulsa 7 si estás de acuerdo.
computers-stumped = 🤖 { $lacks ->
        [language] Los robots no saben jugar con palabras en este idioma, así que no dan pistas y pasan.
       *[word] Los robots no conocen todas estas palabras, y para esas no dan pistas.
    }
abandoned = Esa ronda se descarta, sin perder ninguna carta. La palabra era { B($word) }.

## The end

game-over = 🏁 { B("¡Fin de la partida!") } { $score }
final-score = Puntos: { $score } de { $cards }
ended-early = Terminó antes de tiempo, con { $count ->
        [one] una carta
       *[other] { $count } cartas
    } sin jugar.
rating = { $band ->
        [1] ¡Perfecto! ¿Seguro que no hay telepatía?
        [2] ¡Increíble! A una carta de la leyenda.
        [3] ¡Genial! Este equipo se merece una tarta.
        [4] ¡Muy bien! Este equipo se entiende.
        [5] Justo en la media. ¿La superamos?
        [6] No está mal para empezar. Ya nos vamos entendiendo.
       *[7] Ha costado. ¡Solo se puede mejorar!
    }
    .sms = { $band ->
        [1] ¡Perfecto!
        [2] ¡Increíble!
        [3] ¡Genial!
        [4] ¡Muy bien!
        [5] En la media.
        [6] No está mal.
       *[7] ¡Qué difícil!
    }
recap-words = { $outcome ->
        [right] ✅ Aciertos
        [wrong] ❌ Fallos
        [passed] 🙈 Sin responder
       *[cancelled] 💥 Sin pistas
    }: { $words }
    .sms = { "" }
recap-fallen = Pistas anuladas: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Fallar costó { $count ->
        [one] una carta más
       *[other] { $count } cartas más
    }
    .sms = { "" }
recap-penalty-card = Carta perdida
recap-penalty-note = Por fallar { $word }
recap-forfeit = { $name } acertó, pero el último fallo costó esta carta
play-again = { "" }
    .sms = ¿Otra? Envía { CMD("again") }
    .call = Pulsa 9 para jugar otra vez, o cuelga.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } acertó
        [wrong] { $name } dijo «{ $guess }»
        [passed] { $name } pasó
       *[cancelled] { $name } se quedó sin pistas
    }
recap-footer = Una palabra por cabeza, un solo equipo

## Statistics

stats-none = Aún no hay partidas terminadas. Juega una, y yo llevo la cuenta.
stats-heading = 📊 { $whose ->
        [group] { B("Las partidas de este grupo") }
       *[person] { B("Tus partidas") }
    }
stats-games = { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }{ $company ->
        [computers] { " " }con robots
       *[people] { "" }
    }
stats-scores = Récord: { $best } · Últimas: { $recent }
stats-streak = Aciertos seguidos: { $streak } (récord: { $longest })
stats-own = Palabras que acertaste: { $right } de { $guesses }. Pistas tuyas que se salvaron: { $survived } de { $clues }.
title-alike = 👯 Almas gemelas: { $names } escribieron la misma pista { $times ->
        [one] una vez
       *[other] { $times } veces
    }.
title-original = 🦄 Más original: { $name }, con { $kept } de { $of } pistas salvadas.
title-mind-reader = 🔮 Lee la mente: { $name }, con { $right } de { $of } palabras acertadas.

## Settings and decks

settings =
    ⚙️ { B("Ajustes") }
    Ritmo: { $pace }
    Duración: { $length }
    Revisión de pistas: { $review }
    Idioma: { $language }
    Mazo: { $deck }
    Palabras en: { $tongue }
    En cada ronda: { $pick }
    Reglas de la casa: { $seats }, { $strict } (en la mesa estricta solo decide quien la organiza)
    Nivel de los robots: { $level } (astuto es lo más difícil)

    Toca para cambiar, o escríbelo: { CMD("settings") } ritmo lento. Un + añade un mazo a la mezcla. Para usar tus palabras, mira { CMD("deck") }.
    .sms = Ahora: { $length }, { $language }, ritmo { $pace }, elegir { $pick }. Cambia con { CMD("settings") } y p. ej. 5 cartas, english, rápido, elegir auto o revisión nunca.
    .call = { $length }, en { $language }.
    .aloud = { $length }, en { $language }. Ritmo: { $pace }.
setting-pace = { $choice ->
        [quick] Rápido
        [slow] Lento
        [post] Sin prisa
       *[normal] Normal
    }
setting-length = { $choice ->
        [one] 1 carta
       *[other] { $choice } cartas
    }
setting-review = { $choice ->
        [always] Revisar siempre
        [off] No revisar
       *[auto] Si hay dudas
    }
setting-pick = { $choice ->
        [auto] Repartir la palabra
       *[number] Elegir un número
    }
    .sms = { $choice ->
        [auto] auto
       *[number] número
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } plazas
setting-strict = { $choice ->
        [on] Mesa estricta
       *[off] Mesa amistosa
    }
setting-level = { $choice ->
        [easy] 🤖 Fácil
        [sly] 🤖 Astuto
       *[normal] 🤖 Normal
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, para peques
        [famous] { $title }, nombres famosos
        [hard] { $title }, difícil
        [own] Tus palabras
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } ha cambiado { $setting ->
        [pace] el ritmo
        [length] la duración
        [review] la revisión
        [language] el idioma
        [deck] el mazo
        [words] el idioma de las palabras
        [level] el nivel de los robots
       *[other] una regla de la casa
    }: { $label }
deck-language = Estas palabras parecen estar en { $title }. Para que las arbitre así, envía { CMD("settings") } palabras { $tag }
deck-needed = No tengo palabras en ese idioma, así que envíame las tuyas: mira { CMD("deck") }.
deck-how = Para jugar con palabras propias, { $who ->
        [host] { $name }, que lleva la mesa, me envía
       *[you] envíame
    } una lista de al menos { $fewest }: pegada en privado, o en un archivo de texto, CSV, Excel, JSON o YAML.{ $who ->
        [nobody] { " " }Si es para un grupo, abre antes su mesa.
       *[other] { "" }
    }
deck-taken = 📚 Recibido: un mazo de { $count } palabras, { $where ->
        [private] para las mesas que abras en este chat. Si es para un grupo, abre su mesa y envía la lista otra vez.
       *[table] que se usa desde la próxima palabra. Puedes volver al otro en { CMD("settings") }.
    } Empieza así: { $words }
deck-skipped = Me he saltado { $count }: { $examples }
deck-skipped-entry = «{ $entry }» ({ $why ->
        [several-words] más de una palabra
        [too-long] demasiado larga
        [repeat] repetida
        [reserved] reservada por las operadoras de SMS
       *[not-a-word] no es una palabra
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Lectura en voz alta activada. En privado también puedes responder con notas de voz y decir comandos como { CMD("solo") }. Si espero una palabra, di «comando» antes. Para desactivarla: { CMD("voice") }
        [silent] 🔊 Lectura en voz alta activada, pero ahora mismo este bot no tiene voz, así que de momento solo recibirás texto.
       *[off] 🔇 Lectura en voz alta desactivada.
    }
voice-refused = 🔇 Este chat no admite mis mensajes de voz, así que desactivo la lectura. Permítelos y envía { CMD("voice") }.
heard = 🎙 He oído «{ $word }».
say-a-command = Di { CMD("solo") } para jugar con robots, { CMD("newgame") } para abrir una mesa, { CMD("begin") } para repartir, o { CMD("help") }.
heard-clue = 🎙 He oído y anotado: { B($word) }. { $owed ->
        [0] Si he oído mal, elige abajo o repítelo.
       *[other] Si he oído mal, elige abajo. Luego envía otra pista.
    }
    .sms = He oído y anotado: { $word }. { $owed ->
        [0] Para corregir, envía un número o la palabra:
       *[other] Envía otra pista, o corrige con un número:
    }
    .aloud = He oído y anotado: { $word }. Si he oído mal, di no.{ $owed ->
        [0] { "" }
       *[other] { " " }Si está bien, di otra pista.
    }
heard-guess = 🎙 He oído { B($word) }. Solo tienes un intento, así que confírmalo abajo o envíalo otra vez.
    .sms = He oído { $word }. Para confirmar, envía su número o escribe la palabra:
    .aloud = He oído { $word }. Di sí si es tu respuesta, o repítela.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = es-ES
call-voice = Polly.Lucia
call-recogniser = es-ES
call-welcome = Te damos la bienvenida a Just One.
call-welcome-back = Hola de nuevo, { $name }.
call-ask-code = Para unirte a una mesa, marca su código de { $digits } cifras. Para abrir una nueva, pulsa 9. Para jugar con robots, pulsa 0.
call-this-language = Para español, pulsa { $key }.
call-other-languages = Para otros idiomas, pulsa 7.
call-confirm = { $verb ->
        [leave] ¿Dejar la mesa?
        [pass] Quieres pasar.
        [unknown] No conoces la palabra.
       *[other] He oído: { $word }.
    } Pulsa 1 o di sí para confirmar. Pulsa 2 o di no para corregir.
call-waiting = { $verb ->
        [begin] Sigo aquí. Pulsa 9 para empezar, o asterisco para oír quién ha llegado.
        [again] Pulsa 9 para jugar otra vez, o cuelga.
        [resume] La partida está en pausa. Pulsa 9 para seguir.
       *[status] Sigo aquí, esperando a los demás. Pulsa 9 para saber por dónde vamos.
    }
call-withheld = Llamas con número oculto. Lo necesito para guardarte el sitio si se corta, así que vuelve a llamar con el número visible, por favor.
call-limit = Se han agotado los minutos de llamada de hoy. Vuelve a llamar mañana.
call-keys-only = En esta llamada no puedo entender la voz. Las teclas funcionan, y puedes enviar tus palabras por SMS a este número.
call-goodbye = ¡Hasta luego!

## Refusals. Each says why, and what would work.

refused-no-table = No estás en ninguna mesa. Envía { CMD("solo") } para jugar con robots, { CMD("newgame") } para abrir una mesa, o el código de alguien para unirte a la suya.
    .sms = Esto es Just One, un juego de palabras. Envía JOIN, el código y tu nombre, o { CMD("newgame") } y tu nombre para abrir mesa. ¿Otro idioma? Di cuál.
refused-no-table-here = Aquí aún no hay partida. { CMD("newgame") } abre una.
refused-table-damaged = Lo siento, no he podido recuperar tu mesa, así que esa partida se acabó. { CMD("newgame") } abre otra.
refused-table-closed = Esa mesa ya está cerrada. { CMD("newgame") } abre otra.
refused-lobby-open = Aquí ya hay una mesa abierta. Toca Unirme para sentarte.
    .sms = La mesa está abierta. Envía { CMD("begin") }.
refused-game-on = Hay una partida en marcha. Envía { CMD("join") } y juegas desde la próxima ronda.
    .sms = La partida sigue en marcha.
refused-private-bot = Este bot es privado: solo abren mesa las personas autorizadas. Puedes unirte a una de las suyas.
refused-too-many-tables = Hoy has abierto { $most } mesas, que es el máximo. Puedes unirte a la de otra persona.
refused-banned = Quien gestiona este bot te ha prohibido jugar.
refused-anonymous = Escribes de forma anónima, y no sé quién eres. Para jugar, escribe con tu cuenta.
refused-which-code = ¿Qué mesa? Envía JOIN y su código, tal como lo ve quien la abrió.
    .sms = ¿Qué mesa? Envía JOIN, el código que te dieron y tu nombre.
    .call = Marca el código en el teclado.
refused-wrong-code = Ninguna mesa abierta tiene ese código. Compruébalo con quien te invitó y prueba otra vez.
refused-too-many-codes = Demasiados códigos equivocados. Prueba otra vez dentro de una hora.
refused-already-seated = Ya tienes sitio en esta mesa.
refused-seated-elsewhere = Ya tienes sitio en una mesa. Envíame antes { SLASH("leave") } para dejarlo.
refused-table-full = Lo siento, la partida está llena: caben { $most }.
refused-not-seated = Eso es solo para quienes juegan en esta mesa. Siéntate con { CMD("join") }.
refused-host-only = Eso solo puede hacerlo { $name }, que lleva la mesa, o un admin del grupo.
refused-which-player = ¿A quién? Envía { SLASH("kick") } y uno de estos nombres: { $names }.
refused-which-kicked = ¿A quién? Envía { SLASH("unkick") } y uno de estos nombres: { $names }.
refused-nobody-kicked = No se ha expulsado a nadie de esta mesa.
refused-kicked = Te han expulsado de esa mesa. { $name }, que la lleva, puede dejarte volver con { CMD("unkick") }.
refused-still-away = Figuras como ausente. Envía { SLASH("status") } para volver.
refused-too-many-joins = Has entrado y salido mucho de esa mesa. Prueba dentro de una hora.
refused-too-many-texts = Eso mandaría SMS a toda la mesa, y ya has provocado muchos. Pídeselo a otra persona, o prueba más tarde.
refused-too-few = Se juega entre tres como mínimo, así que { $missing ->
        [one] falta uno
       *[other] faltan { $missing }
    }. { CMD("addbot") } sienta a un robot.
    .call = Hacen falta tres jugadores. Pulsa 0 para añadir un robot.
refused-not-begun = La partida aún no ha empezado. Envía { CMD("begin") } cuando estén todos.
    .call = La partida aún no ha empezado. Pulsa 9 cuando estén todos.
refused-already-begun = La partida ya ha empezado.
refused-game-over = Esa partida ha terminado. { CMD("again") } empieza una nueva.
    .call = Esa partida ha terminado. Pulsa 9 para jugar otra vez.
refused-paused = La partida está en pausa{ $why ->
        [too-few] { " " }hasta que haya tres jugadores. { CMD("addbot") } sienta a un robot.
       *[other] . Envía { CMD("resume") } para continuar.
    }
    .call = La partida está en pausa. { $why ->
        [too-few] Pulsa 0 para añadir un robot.
       *[other] Pulsa 9 para seguir.
    }
refused-not-paused = La partida no está en pausa.
refused-button-expired = Ese botón ha caducado. { CMD("status") } muestra por dónde vamos.
refused-next-round = No estás en esta ronda. Juegas desde la próxima.
refused-guesser-only = En esta ronda solo { $name } puede hacer eso.
refused-givers-only = En esta ronda adivinas tú, así que eso es cosa de los demás.
refused-already-picked = El número ya está elegido.
refused-pick-a-number = Elige uno de estos números: { $numbers }.
refused-clue-too-late = Ha llegado tarde para contar como pista. Te aviso cuando necesite la siguiente.
refused-before-prompt = Ha llegado tarde para el turno anterior, y no cuenta. Responde a mi última pregunta.
refused-clue-in-group = Esa pista la han podido ver todos, así que no cuenta. Da otra distinta: toca «Ver la palabra» y responde al mensaje que aparece, o escríbeme en privado.
refused-clue-was-seen = «{ $clue }» se escribió a la vista de quien adivina. Da otra pista.
refused-no-peeking = ¡No vale mirar! En esta ronda adivinas tú.
refused-one-other-word = En una mesa estricta solo puedes rechazar una palabra por ronda.
refused-admin-only = Este grupo es estricto: solo un admin o quien lleva la mesa puede cambiar los ajustes.
refused-seats-taken = Ya hay { $count } plazas ocupadas.
refused-too-many-topics = Este grupo tiene { $most } mesas abiertas, que es el máximo. Únete a una, o termina alguna.
refused-too-many-openings = Ya se está jugando en este grupo y tú ya has abierto mesas aquí. Únete a una o vuelve a intentarlo dentro de una hora.
refused-no-word = ¿Qué palabra? Envíala tras el comando, o sola en privado.
refused-too-many-words = { $most ->
        [one] ¡Solo una palabra, por favor! Con guion vale, como en ping-pong. Prueba otra vez.
       *[other] Son demasiadas palabras: envía dos pistas de una palabra cada una.
    }
refused-word-too-long = Tiene más de { $most } caracteres. Prueba con una palabra más corta.
refused-same-clue-twice = Tus dos pistas deben ser distintas, y tienes «{ $clue }» dos veces. Envía otra.
refused-words-only = Necesito una palabra. Escríbela, o dila en una nota de voz.
    .sms = Necesito una palabra. Escríbela.
refused-no-word-open = Ahora mismo ninguna palabra espera pistas.
refused-no-review = Ahora mismo no hay pistas en revisión.
refused-no-such-clue = ¿Qué pista? Añade su número, del 1 al { $most }.
refused-word-stays-out = Es la propia palabra, así que no se puede recuperar.
refused-just-changed = { $name } acaba de cambiar esa pista. Para deshacerlo, envía { CMD($command) } { $number }
refused-no-clues-yet = ¡Todavía no! Te envío las pistas cuando estén.
refused-already-guessed = Ya has respondido.
refused-nothing-to-accept = No hay respuesta que aceptar. Solo se puede hasta que se desvela la siguiente palabra.
refused-last-call = La partida está a punto de acabar: aún se puede aceptar la última respuesta.
refused-late-edit = Ese cambio ha llegado tarde, y no cuenta.
refused-name-mid-round = Conoces la palabra, así que solo puedes cambiar de nombre después de esta ronda.
refused-which-name = ¿Qué nombre? Envía { CMD("name") } y el nombre, sin números de teléfono.
refused-not-a-code = El código de una mesa tiene { $digits } cifras.
refused-givers-accept = Solo quien dio pistas para esa palabra puede aceptar la respuesta.
refused-setting = No conozco ese ajuste. Tras { CMD("settings") }, prueba: ritmo rápido, normal, lento o correo; duración 1 a { $most }; revisión auto, siempre o nunca; idioma { $either }; mazo { $decks }, o varios unidos con +; elegir auto; plazas 3 a 12; estricta sí; nivel fácil o astuto; palabras y un idioma.
    .sms = No conozco ese ajuste. Tras { CMD("settings") }, prueba: rápido, lento, correo, 1 a { $most } cartas, revisión no, elegir auto, plazas 10, estricta, o un idioma.
refused-setting-mid-game = La duración y los idiomas solo se cambian entre partidas.
refused-deck-host-only = Solo { $name }, que lleva la mesa, puede cambiar el mazo.
refused-too-many-decks = Hoy has enviado { $most } listas, que es el máximo. Prueba mañana.
refused-deck = { $why ->
        [too-few] Palabras que he encontrado: { $count }. Un mazo necesita al menos { $fewest }.
        [too-many] Son demasiadas palabras: en un mazo caben { $most } como mucho.
        [too-big] El archivo es demasiado grande: un mazo puede ocupar 1 MB, también descomprimido.
        [not-fetched] No he podido descargar el archivo. Envíalo otra vez.
        [no-room] Hoy no me caben más listas. Prueba con una más corta, o mañana.
       *[unreadable] No puedo leer eso como lista de palabras. Envía texto, CSV, XLSX, JSON o YAML.
    } Seguimos con el mazo de antes.
refused-voice-on-telegram = La lectura en voz alta es para Telegram. Para jugar de oído, llama a este número.
refused-no-speech = Ahora mismo no puedo escuchar notas de voz. Escríbelo, por favor.
refused-nothing-to-say = Ha llegado tarde, o antes de tu turno, así que no cuenta.
refused-no-word-heard = No he oído ninguna palabra. Prueba otra vez, o escríbela.
refused-heard-too-much = He oído «{ $word }», pero necesito { $most ->
        [one] una sola palabra.
       *[other] una o dos palabras.
    } Prueba otra vez, o escríbelo.
refused-audio = { $why ->
        [too-long] Dura más de { $seconds } segundos. Di solo la palabra.
        [too-big] La grabación ocupa más de 1 MB. Di solo la palabra.
        [not-fetched] No he podido escuchar la grabación. Envíala otra vez, o escribe la palabra.
       *[not-audio] No puedo reproducir ese audio. Prueba con una nota de voz, o escribe la palabra.
    }
refused-too-fast = Son más de { $most } mensajes en un minuto, así que me he saltado este. Espera un minuto y envíalo otra vez.
refused-unheard-of = No conozco ese comando. En { SLASH("help") } están todos.
