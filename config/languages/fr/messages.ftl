### French, model-written. docs/languages.md says how a catalogue works.
### English typed words work beside these. JOIN, STOP and START are the same in every language.
### The spaces inside « » and before ! ? : and ; are no-break spaces.
### A player’s word is quoted with “ ”, since by SMS the spaces inside « » would stay.

## Small parts

seconds = { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }

## Buttons

button-new-game = 🎲 Nouvelle partie
button-solo = 🤖 Jouer avec deux robots
button-add-to-group = 👥 M’ajouter à un groupe
button-join = Rejoindre
button-begin = Commencer
button-add-computer = 🤖 Ajouter un robot
button-settings = ⚙️ Options
button-open-chat = 💬 Ouvrir le chat privé
button-see-word = 👀 Voir le mot
button-see-clues = 🔎 Vérifier les indices
button-to-group = ↩️ Retour au groupe
button-words = Arbitrer en { $title }
button-number = { $number }
button-unknown = Je ne connais pas ce mot
button-overrule = { $verb ->
        [drop] Barrer “{ $clue }”
       *[keep] Garder “{ $clue }”
    }
button-ok = OK
button-pass = Passer
button-accept = Accepter “{ $guess }”
button-let-stand = Non, finir la partie
button-leave = Quitter la table
button-end = Terminer pour tous
button-leave-for-solo = Quitter et jouer en solo
button-confirm = Oui, “{ $word }”
button-heard = { $number }. { $word }
button-resume = Reprendre
button-back = Me revoilà
button-again = Rejouer
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Salut ! J’anime { B("Just One") }, le jeu où l’on fait deviner des mots, tous dans la même équipe.

    Une personne devine un mot grâce aux indices des autres, mais les indices identiques s’annulent. On joue de 3 à 7, et des robots peuvent compléter. Appuyez ci-dessous ou envoyez { CMD("newgame") }.
welcome =
    👋 Salut ! J’anime { B("Just One") }, le jeu où l’on fait deviner des mots, tous dans la même équipe. Quand tu joues en groupe, tu peux recevoir les mots secrets ici, ou rester dans le groupe.

    Personne avec toi ? Lance-toi avec deux robots ({ CMD("solo") }). Tu as le code d’une table ? Envoie-le-moi.
rules =
    { B("Comment jouer") }
    Vous formez une équipe. À chaque manche, une personne devine un mot que seuls les autres voient.

    1. Elle choisit un numéro, qui désigne le mot.
    2. Les autres donnent chacun un mot en indice, en secret. À trois, c’est deux chacun.
    3. Les indices identiques s’annulent, tout comme les formes du mot lui-même. Aidez, sans être trop évidents !
    4. Elle découvre ce qui reste, puis tente une seule réponse ou passe.

    Une bonne réponse vaut un point. Passer coûte la carte, et se tromper en coûte une de plus. Combien en gagnerez-vous ?

    Ceci est une version non officielle du jeu de société de Repos Production.
    .sms = Une personne devine un mot. Les autres envoient un indice, les doublons s’annulent. Juste: 1 point. Passe: -1 carte. Faux: -2.
    .call = Vous formez une équipe. À chaque manche, une personne devine un mot, et les autres disent chacun un mot en indice. Mais les indices identiques s’annulent, tout comme les formes du mot lui-même. Une bonne réponse vaut un point. Passer coûte la carte, et se tromper en coûte une de plus.
help =
    { B("Jouer") }
    { CMD("newgame") } ouvre une table, { CMD("join") } t’y installe et { CMD("begin") } distribue. { CMD("addbot") } ajoute un robot, et { CMD("solo") } démarre aussitôt avec deux.
    Donne tes indices en privé, ou derrière « Voir le mot » dans le groupe. { CMD("unknown") } demande un autre mot.
    À ton tour, { CMD("guess") } ou { CMD("pass") }. { CMD("accept") } compte une réponse presque juste.
    À la vérification, { CMD("drop") } 2 annule l’indice 2, { CMD("keep") } 2 le rétablit et { CMD("ok") } approuve.

    { B("La table") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Léo, { CMD("unkick") } Léo, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Rose, { CMD("settings") }, { CMD("deck") } pour tes propres mots, { CMD("voice") } pour la lecture à voix haute, { CMD("link") } pour ta place dans un navigateur

    { B("S’informer") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } explique le jeu, { CMD("status") } répète ma question, { CMD("settings") } règle durée et langue. Aussi: { CMD("name") } Rose, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Léo, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. Si j’attends un mot, mets / avant la commande.
    .call = Tape étoile pour réécouter, 9 pour savoir où on en est, et 8 pour partir.
privacy =
    Je garde ton nom, ton identifiant Telegram ou ton numéro, tes options, ta liste de mots et tes statistiques pendant { $days } jours après ta dernière partie. Les indices restent jusqu’à la fermeture de ta table. Un enregistrement est effacé dès que je l’ai écouté, et je ne garde rien des discussions d’un groupe.

    { SLASH("forgetme") } efface aussitôt tout ce que j’ai sur toi.
    .sms = Nom, numéro et stats: gardés { $days } jours après ta dernière partie. Indices: jusqu’à la fermeture de la table. Aucun audio. { SLASH("forgetme") } efface tout.
forgotten = C’est fait. J’ai effacé ton nom, ta place, tes options et tes statistiques.
opt-out = STOP pour te désinscrire.
opted-out = Tu ne recevras plus de SMS de Just One. Envoie START pour annuler.
sms-limit = { $whose ->
        [own] Tu as atteint ta limite de SMS Just One du jour, la table continue. Écris après minuit UTC pour revenir.
       *[shared] Just One a atteint sa limite de SMS du jour, ta table est en pause. Envoie { SLASH("resume") } après minuit UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] une carte
       *[other] { $cards } cartes
    }, une équipe
    .sms = Just One
    .call = La partie n’a pas commencé.
lobby-players = À table ({ $count } sur { $most }) : { $names }
    .call = À table : { $names }
lobby-next = { $missing ->
        [0] Appuie sur Commencer quand tout le monde est là.
        [one] Il manque une personne. { $where ->
                [group] Appuie sur Rejoindre, ou ajoute un robot.
               *[private] Invite quelqu’un, ou ajoute un robot.
            }
       *[other] Il manque { $missing } personnes. { $where ->
                [group] Appuie sur Rejoindre, ou ajoute un robot.
               *[private] Invite tes amis, ou ajoute un robot.
            }
    }
    .sms = { $missing ->
        [0] Envoie { CMD("begin") } pour jouer,
       *[other] Il en manque { $missing }. Envoie { CMD("addbot") },
    } ou par ex. { CMD("settings") } 5 cartes.
    .aloud = { $missing ->
        [0] Dis { CMD("begin") } quand tout le monde est là.
       *[other] Il en manque { $missing }. Dis { CMD("addbot") } pour inviter un robot.
    } Pour changer la durée, dis { CMD("settings") } 5 cartes.
    .call = { $missing ->
        [0] Tape 9 pour commencer.
       *[other] Il en manque { $missing }. Tape 0 pour ajouter un robot.
    }
lobby-unopened = { $names } : un appui sur « Ouvrir le chat privé » puis sur Démarrer, et je pourrai envoyer les mots secrets.
lobby-line = En attente d’une place : { $names }
lobby-begun = { $names } ont commencé. Les retardataires peuvent encore { CMD("join") }.
join-by-code = À distance, vos amis peuvent m’envoyer JOIN { $code } en privé.
    .sms = { "" }
    .call = { "" }
join-by-phone = Pas de Telegram ? Envoie JOIN { $code } et ton prénom par SMS au { $number }, ou appelle et tape { $digits }.
    .sms = Tes amis envoient JOIN { $code } et leur prénom.
    .call = Tes amis appellent ce numéro et tapent : { $spelled }. Tape 1 pour les règles, 2 pour changer la durée, ou 3 pour la langue.
away-players = Pas là : { $names }
table-opened = Ta table est ouverte. Tes amis envoient JOIN { $code } et leur prénom, ou appellent et tapent { $digits }. Personne avec toi ? Envoie { CMD("solo") }
    .sms = Table ouverte! Tes amis envoient ici JOIN { $code } et un prénom, ou appellent et tapent { $digits }. Sinon, { CMD("solo") }. Voir { CMD("rules") }, { CMD("settings") }.
    .call = Ta table est ouverte. Tes amis appellent ce numéro et tapent : { $spelled }. Ou ils envoient JOIN et ces chiffres par SMS. Tape étoile pour réécouter, 1 pour les règles, 2 pour changer la durée, ou 3 pour la langue. Tape 0 pour ajouter un robot, et 9 pour commencer.
save-texts = Pour économiser des SMS, { CMD("settings") } choix auto tire chaque mot sans numéro à choisir.
    .sms = { CMD("settings") } CHOIX AUTO évite de choisir un numéro et économise des SMS.
    .call = { "" }
invitation = { $name }, tu as ta place. Tes indices passent par un chat privé avec moi : appuie ci-dessous, puis sur Démarrer.
seated-in-group = Tu es de la partie ! Tu peux jouer ici même : quand il y a un mot secret, un bouton ne le montre qu’à toi.
only-you = 🤫 Personne d’autre ne voit ce genre de message, ni ce que tu y réponds.
in-line = { $name }, les { $most } places sont prises. Tu es numéro { $place } dans la file, et je te préviens dès que tu as une place.
    .call = La table est complète. Tu es numéro { $place } dans la file. Rappelle dans un moment.
more-seats = À table, on peut monter à { $most } avec { CMD("settings") } places { $most }.
    .sms = { "" }
    .call = { "" }
left-line = Tu n’es plus dans la file d’attente.
back-to-group = Ouvre le groupe depuis ta liste de discussions. Donnes-y un indice, et je ne t’écrirai plus ici.
link-in-private = Ce lien est personnel. Ouvre le chat privé ci-dessous, appuie sur Démarrer, puis envoie { CMD("link") }.
ask-name = Comment tu t’appelles ? Réponds juste par ton prénom.
    .call = Dis ton prénom, ou tape 1 pour jouer sans.
seated = Bienvenue, { $name } ! { $when ->
        [lobby] Je t’écris ici dès qu’on a besoin de toi.
        [next] Tu joues dès la prochaine manche.
       *[now] Tu joues dès cette manche.
    }
    .sms = Salut { $name }! { $when ->
        [lobby] Envoie { CMD("begin") } quand tout le monde est là, ou attends. { CMD("rules") } explique le jeu, { CMD("help") } le reste.
        [next] Tu joues la prochaine manche.
       *[now] Tu joues cette manche.
    }
    .call = Bienvenue, { $name } ! { $when ->
        [lobby] Tape 9 quand tout le monde est là, 1 pour les règles, ou patiente.
        [next] Tu joues dès la prochaine manche.
       *[now] Tu joues dès cette manche.
    } Reste en ligne. Tape étoile pour réécouter, et 8 pour quitter la table.
seated-toast = Tu as ta place !
joined = { $name } est là. { $missing ->
        [0] Au complet ? Envoie { CMD("begin") }.
       *[other] Il en manque { $missing }. Pour un robot : { CMD("addbot") }.
    }
    .call = { $name } est là. { $missing ->
        [0] Tape 9 pour commencer.
       *[other] Il en manque { $missing }.
    }
joined-late = 👋 { $name } nous rejoint{ $when ->
        [next] { " " }à la prochaine manche.
       *[now] .
    }
began = C’est parti ! { $names } font équipe.
    .sms = C’est parti!
    .call = C’est parti ! { $names } font équipe. Tape étoile pour réécouter, et 8 pour partir.
reopened = { $name } veut rejouer, et tu as ta place. Envoie { CMD("begin") } ou { CMD("leave") }.
    .call = { $name } veut rejouer. Tape 9 pour commencer, ou 8 pour partir.

## Comings and goings

left = { $why ->
        [forgotten] Quelqu’un a quitté la table.
        [kicked] On a retiré { $name } de la table.
        [opted-out] { $name } a coupé les SMS et quitté la table.
       *[other] { $name } a quitté la table.
    }
you-left = { $why ->
        [kicked] On t’a retiré ta place à la table.
        [over] Tu as quitté la table. Merci d’avoir joué !
       *[other] Tu as quitté la table. Pour revenir, envoie JOIN { $code }
    }
    .call = { $why ->
        [kicked] On t’a retiré ta place à la table.
       *[other] Tu as quitté la table. Merci d’avoir joué !
    }
new-host = { $name } est maintenant l’hôte.
renamed = { $names } s’appelle maintenant { $name }.
named = Tu t’appelles désormais { $name }.
how-to-return = Te revoilà ! Pour reprendre ta place, envoie JOIN { $code }
ask-solo = Tu es à une table avec d’autres, alors je n’ai rien lancé. { CMD("addbot") } y ajoute un robot. Pour jouer en solo, envoie d’abord { CMD("leave") }.
ask-stop = Les autres sont encore à table. { $who ->
        [host] { CMD("leave") } ne fait sortir que toi, et { CMD("endgame") } arrête la partie pour tous.
       *[guest] Avec { CMD("leave") }, tu sors et je ne t’en parle plus.
    }
way-out = { SLASH("pause") } arrête le chrono, et { SLASH("leave") } ne fait sortir que toi. L’hôte peut arrêter la partie pour tous avec { SLASH("endgame") }
    .call = Pour quitter la table, tape 8.
went-away = { $why ->
        [missed] 💤 { $name } ne semble plus là, on ne l’attend pas. Il lui suffit de m’écrire pour revenir.
        [blocked] Je ne peux pas écrire à { $name } en privé, on ne l’attend pas. Pour revenir : ouvrir mon chat et appuyer sur Démarrer.
        [invalid] { $name } ne reçoit pas les SMS : le numéro n’est pas valide. On ne l’attend pas.
        [not-mobile] { $name } ne reçoit pas les SMS : ce n’est pas un portable. Il lui reste l’appel.
        [country] { $name } ne reçoit pas les SMS : ce bot ne peut pas écrire vers son pays. On ne l’attend pas.
        [unreachable] { $name } ne reçoit pas les SMS : son téléphone semble éteint. Un SMS lui suffit pour revenir.
        [unregistered] { $name } ne reçoit pas les SMS : le numéro du bot n’est pas déclaré aux opérateurs américains. On ne l’attend pas.
        [capped] { $name } ne reçoit pas les SMS : Twilio n’en permet plus aujourd’hui. On ne l’attend pas, mais il lui reste l’appel.
        [account] { $name } ne reçoit pas les SMS : Twilio refuse le compte du bot, son responsable doit s’en occuper. On ne l’attend pas.
        [trial] { $name } ne reçoit pas les SMS : le bot n’a qu’un compte d’essai Twilio, son responsable doit le changer. On ne l’attend pas.
        [stalled] Mes messages à { $name } ne passent pas, alors on continue en attendant.
        [hung-up] L’appel avec { $name } a été coupé. Il lui suffit de rappeler pour garder sa place.
        [filtered] L’opérateur a bloqué un SMS pour { $name }. { SLASH("status") } lui dira où on en est.
        [expired] Un SMS pour { $name } a expiré en route. { SLASH("status") } lui dira où on en est.
        [limit] { $name } ne reçoit pas les SMS : la limite du jour est atteinte.
        [call-limit] L’appel avec { $name } a été coupé : les minutes du jour sont épuisées. On ne l’attend pas.
       *[failed] { $name } n’a pas reçu un message. Avec { SLASH("status") }, je réessaie.
    }
you-are-away = Tu as manqué deux tours, on ne t’attend plus. Écris-moi pour revenir.
    .call = Tu as manqué deux tours, on ne t’attend plus. Tape 9 pour revenir.
you-were-cut-off = Mes messages ne t’arrivaient plus, alors la table a continué.
waiting-out = ⏳ Je n’arrive pas à joindre { $name } : son service est en panne. Le chrono attend son retour.
from-abroad = Quelqu’un a envoyé le code de la table depuis un pays où je ne peux pas répondre par SMS. Il lui reste Telegram, ou un autre numéro.
unkicked = { $name } peut revenir.
muted = 🔇 { $why ->
        [flood] Telegram retient mes messages au groupe, alors je t’écris ici un moment.
       *[rights] Je n’ai pas le droit d’écrire dans le groupe, alors je t’écris ici. Un admin peut m’y autoriser dans les permissions du groupe.
    }
unmuted = Je peux de nouveau écrire dans le groupe : le jeu et les réponses s’y affichent.
welcome-back = Te revoilà !{ $when ->
        [next] { " " }Tu joues dès la prochaine manche.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] Un admin a mis la partie en pause. Tout le monde peut { CMD("resume") }.
        [asked] { $name } a mis la partie en pause. Tout le monde peut { CMD("resume") }.
        [cut-off] La partie est en pause, car mes messages n’arrivent pas au groupe. Dès qu’ils arrivent, tout le monde peut { CMD("resume") }.
        [sms-limit] Partie en pause : la limite de SMS du jour est atteinte. { CMD("resume") } après minuit UTC.
       *[too-few] Partie en pause : il faut être trois. JOIN { $code } donne une place, et { CMD("addbot") } ajoute un robot.
    }
    .call = { $why ->
        [admin] La partie est en pause. Tape 9 pour reprendre.
        [asked] { $name } a mis la partie en pause. Tape 9 pour reprendre.
        [cut-off] La partie est en pause, car mes messages n’arrivent pas au groupe. Tape 9 pour reprendre.
        [sms-limit] La partie est en pause : la limite de SMS du jour est atteinte.
       *[too-few] La partie est en pause : il faut être trois. Tape 0 pour ajouter un robot.
    }
paused-for-away = ⏸ Partie en pause : il faut être trois. Pas là : { $names }. Il suffit de m’écrire pour revenir.
    .call = La partie est en pause : il faut être trois. Pas là : { $names }. Tape 0 pour ajouter un robot.
resumed = ▶️ La partie reprend.
closed = { $why ->
        [idle] Personne ne jouait plus, alors j’ai fermé la table.
        [empty] Tout le monde est parti, la table est fermée.
        [removed] On m’a retiré du groupe, sa table est fermée.
        [broken] Désolé, j’ai eu un problème et j’ai dû fermer la table.
        [operator] La personne qui gère ce bot a fermé la table.
       *[stopped] La partie a été interrompue.
    } { CMD("newgame") } en ouvre une autre.
    .call = La table est fermée.
replaced = Le groupe a ouvert une nouvelle table. Demande son code pour continuer.

## A round

board = Manche { $round } · { B($name) } devine
    .sms = Manche { $round }: { $name } devine.
board-picking = { $name } choisit un numéro.
board-cluing = ✍️ Pour les indices, on attend { $names }.
    .sms = On attend { $names }.
board-how = Appuie ci-dessous pour voir le mot, affiché { B("rien que pour toi") }. Tu as { $time }.
board-review = 🔎 Les indices sont là. Si tu en as donné un, vérifie-les ci-dessous.
board-closed = Les indices ne sont plus acceptés.
board-your-clues = 💡 { $name }, tes indices :
board-ask-guess = { B("Réponds à ce message") } : tu as un seul essai et { $time }. Une erreur coûte une carte de plus, alors passe si tu sèches.
    .aloud = Quelle est ta réponse ?
board-reminder = ⏳ { $names } : encore { $time } !
go-private = { $task ->
        [review] Vérifie les indices dans ton chat privé avec moi.
       *[clue] Envoie-moi { $count ->
                [one] un indice d’un mot
               *[other] deux indices d’un mot
            } en privé, pas ici.
    }
missed-word = Je ne le compte pas, car tu n’avais pas encore vu ce mot.
board-comparing = On compare les indices.
board-guessing = { $name } doit deviner avec :
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] Un indice a été annulé.
       *[other] { $count } indices ont été annulés.
    }
    .sms = ({ $count } { $count ->
        [one] annulé
       *[other] annulés
    })
guesses-next = C’est à { $name } de deviner.
you-guess = 🎯 C’est toi qui devines. Les autres écrivent leurs indices.
    .sms = C’est toi qui devines.

ask-pick = 🎯 À toi de deviner ! Choisis un numéro, et les autres verront le mot qui se cache derrière.
    .sms = { $free ->
        [all] À toi de deviner! Choisis un numéro de 1 à 5.
       *[some] Choisis un autre numéro: { $numbers }.
    }
    .call = À toi de deviner. Choisis d’abord un numéro : tape ou dis { $numbers }.
picked = { $by ->
        [clock] Temps écoulé, j’ai choisi le { $number } pour toi.
       *[player] Va pour le { $number }.
    } Les autres écrivent leurs indices.
the-word = Le mot est { B($word) }
    .sms = Le mot: { $word }.
ask-clue = { $count ->
        [one] Réponds par un mot qui aidera { $name } à le deviner.
       *[other] Réponds par deux indices, d’un mot chacun, qui aideront { $name } à le deviner.
    } Les indices identiques s’annulent, alors évite le plus évident. Tu as { $time }.
    .sms = { $lesson ->
        [first] Envoie { $count ->
                [one] un indice d’un mot
               *[other] deux indices d’un mot
            } pour { $name } en { $time }. Les doublons s’annulent! Si c’est stop, écris { CMD("clue") } stop. Trop dur? { SLASH("unknown") }
       *[later] Envoie { $count ->
                [one] un indice
               *[other] 2 indices
            } pour { $name }.
    }
    .call = Dis { $count ->
        [one] un mot
       *[other] deux indices, d’un mot chacun,
    } pour aider { $name } à le deviner.{ $lesson ->
        [first] { " " }Les indices identiques s’annulent, alors évite le plus évident. Si tu ne connais pas le mot, tape 0.
       *[later] { "" }
    }
own-clues = Tu as envoyé : { $clues }
reminder = ⏳ Encore { $time } ! Le mot est { B($word) }. Envoie-moi { $owed ->
        [one] un indice.
       *[other] deux indices.
    }
    .call = Encore { $time }.
still-waiting = ⏳ La table t’attend toujours.
clue-taken = ✅ { $count ->
        [one] Ton indice : { B($clues) }
       *[other] Tes indices : { B($clues) }
    }
    { $state ->
        [owed] Envoie-m’en un deuxième.
        [open] Pour changer, envoie un autre mot avant que les autres aient fini.
       *[closed] Tous les indices sont là.
    }
    .sms = { $count ->
        [one] Ton indice: { $clues }.
       *[other] Tes indices: { $clues }.
    } { $state ->
        [owed] Encore un.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] C’est noté. Dis un deuxième indice.
        [open] C’est noté : { $clues }. On attend les autres.
       *[closed] C’est noté : { $clues }.
    }
clue-or-command = Pour la commande, envoie { SLASH($command) }
clue-warning = ⚠️ Ton indice “{ $clue }” sera annulé : { $why }. Envoies-en vite un autre.
    .call = Ton indice, { $clue }, sera annulé : { $why }. Tape étoile pour en donner un autre.
ask-back = { $verb ->
        [clue] “{ $word }”, c’est ton indice ?
       *[guess] “{ $word }”, c’est ta réponse ?
    } Alors dis oui. Sinon, envoie ton mot quand tu veux.
    .sms = { $verb ->
        [clue] “{ $word }”, c’est ton indice?
       *[guess] “{ $word }”, c’est ta réponse?
    } Réponds OUI, ou envoie ton mot.
ask-two = Un indice, c’est un seul mot. Tu veux en faire deux indices : { $clues } ? Alors dis oui. Sinon, envoies-en d’autres.
ask-instead = { $verb ->
        [pass] Tu veux passer ? La carte sera perdue. Dis oui, ou envoie une réponse.
       *[unknown] Tu veux un autre mot ? Tous les indices seront effacés. Dis oui, ou envoie un indice.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] Quand tu veux, envoie un mot en indice.
               *[other] Quand tu veux, envoie deux indices d’un mot chacun.
            } { SLASH("unknown") } change le mot.
        [guessing] Quand tu veux, envoie ta réponse en un mot, ou { CMD("pass") }.
        [review] Si tout est bon, envoie { CMD("ok") }. Pour barrer ou garder un indice, envoie son numéro.
       *[last-call] Envoie { CMD("accept") } pour compter la réponse, ou { CMD("ok") } pour finir la partie.
    } { SLASH("rules") } explique le jeu.
    .call = { $phase ->
        [cluing] Quand tu veux, dis { $owed ->
                [one] un mot en indice,
               *[other] deux indices d’un mot chacun,
            } ou tape 0 pour un autre mot. Étoile répète la question.
        [guessing] Quand tu veux, dis ta réponse en un mot, ou tape 0 pour passer.
        [review] Tape 0 si tout est bon, ou le numéro d’un indice pour le barrer ou le garder.
       *[last-call] Tape 7 pour compter la réponse, ou 0 pour finir la partie.
    }
    .aloud = { $phase ->
        [cluing] Quand tu veux, dis { $owed ->
                [one] un mot en indice.
               *[other] deux indices d’un mot chacun.
            } Pour réentendre le mot, dis { SLASH("status") }.
        [guessing] Quand tu veux, dis ta réponse en un mot, ou dis { CMD("pass") }.
        [review] Dis OK si tout est bon, ou le numéro d’un indice pour le barrer ou le garder.
       *[last-call] Dis { CMD("accept") } pour compter la réponse, ou OK pour finir la partie.
    }
taken-back = J’ai retiré “{ $clues }”. Renvoie ton mot.
never-mind = D’accord, ça ne compte pas. Envoie ton mot quand tu veux.
word-refused = { $name } ne connaît pas ce mot, alors { $card ->
        [fresh] on prend une nouvelle carte.
        [dealt] j’en ai tiré un autre.
       *[same] on choisit un autre numéro.
    } Les indices déjà donnés sont effacés.

review-lead = 🔎 Vérifie les indices pour { B($word) } avant de les montrer à { $name }.
    .sms = Indices pour { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (gardé, mais { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }BARRÉ ({ $why })
    }
    .call = Numéro { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , est gardé, mais { $why }
       *[out] , est annulé : { $why }
    }
ask-review = Appuie pour me corriger, ou sur OK si tout est bon. Dans { $time }, on en reste là.
    .sms = Réponds { CMD("ok") }, ou un numéro pour barrer ou garder cet indice.
    .call = Tape le numéro d’un indice pour le barrer ou le garder, ou 0 si tout est bon.
    .aloud = Dis OK si tout est bon, ou le numéro d’un indice pour le barrer ou le garder.
review-approved = 👍 Merci.
review-disputed = ↳ { $name } veut le { $state ->
        [out] garder
       *[other] barrer
    }, et il faut une deuxième voix.
cancelled-by = barré par { $name }
restored-by = rétabli par { $name }

why-duplicate = { $reason ->
        [identical] identique à un autre indice
        [spelling] un autre indice, écrit autrement
        [inflection] une forme d’un autre indice
        [gender] le masculin ou le féminin d’un autre indice
        [misspelling] presque identique à un autre indice
       *[family] de la même famille qu’un autre indice
    }
    .sms = { $reason ->
        [identical] doublon
        [family] proche d’un autre
       *[other] quasi-doublon
    }
why-invalid = { $reason ->
        [identical] c’est le mot lui-même
        [spelling] c’est le mot, écrit autrement
        [inflection] c’est une forme du mot
        [gender] c’est le masculin ou le féminin du mot
        [misspelling] c’est le mot, mal orthographié
        [homophone] ça se prononce comme le mot
        [translation] c’est le mot dans une autre langue
       *[family] il est de la même famille que le mot
    }
    .sms = { $reason ->
        [identical] c’est le mot
        [homophone] homophone
        [translation] traduction
        [family] dérivé du mot
       *[other] forme du mot
    }
why-other = { $reason ->
        [compound] il est peut-être trop proche du mot
        [unknown] je ne connais pas ce mot
        [dropped] barré par la table
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] trop proche?
        [unknown] un vrai mot?
        [dropped] par la table
       *[stands] { "" }
    }

ask-guess-lead = 💡 Tes indices :
ask-guess = Quel est le mot ? Tu as un seul essai et { $time }. Une erreur coûte une carte de plus, alors passe si tu sèches.
    .sms = { $lesson ->
        [first] Un seul essai en { $time }, ou { CMD("pass") }: une erreur coûte 2 cartes. Si c’est stop, écris { CMD("guess") } stop.
       *[later] Réponds en { $time }, ou envoie { CMD("pass") }.
    }
    .call = Dis ta réponse, ou tape 0 pour passer.{ $lesson ->
        [first] { " " }Tu n’as qu’un essai, et une erreur coûte une carte de plus.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } a trouvé : { B($word) } !
        [wrong] 😬 { $name } a dit “{ $guess }”. Le mot était { B($word) }.
        [passed] 🙈 { $name } a passé. Le mot était { B($word) }.
        [late] ⌛ Temps écoulé, donc { $name } passe. Le mot était { B($word) }.
        [no-clues] 🦗 Aucun indice pour { $name }. Le mot était { B($word) }.
       *[cancelled] 💥 Tous les indices sont annulés, { $name } n’avait plus rien. Le mot était { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } trouve { $word }!
        [wrong] { $name } a dit { $guess }. C’était { $word }.
        [passed] { $name } passe. C’était { $word }.
        [late] { $name }: trop tard. C’était { $word }.
        [no-clues] Aucun indice. C’était { $word }.
       *[cancelled] Tous les indices sont annulés. C’était { $word }.
    }
reveal-clue = { $name } : { B($clue) }
reveal-fallen = { $name } : { S($clue) } ({ $why })
reveal-restored = { $name } : { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] La pioche est vide, alors l’erreur coûte une carte déjà gagnée.
       *[pile] Une erreur coûte aussi la carte suivante.
    }
    .sms = { $penalty ->
        [won] Faux sur la dernière carte: -1 point.
       *[pile] Faux: -2 cartes.
    }
reveal-accept = C’était presque ça ? { $who ->
        [you] Tu peux { CMD("accept") } la réponse.
       *[anyone] Ceux qui ont donné un indice peuvent { CMD("accept") } la réponse.
    }
    .sms = Presque? { SLASH("accept") }
    .call = Si c’était presque ça, tape 7 pour l’accepter.
ask-accept = C’était la dernière réponse. “{ $guess }”, ça passe ? { CMD("accept") } la compte comme juste, et { CMD("ok") } finit la partie. Dans { $time }, on en reste là.
    .sms = On compte { $guess }? Envoie { CMD("accept") }, ou { CMD("ok") } pour finir.
    .call = { $guess }, ça passe ? Tape 7 pour l’accepter, ou 0 pour finir la partie.
score = Score : { $score } · { $left ->
        [0] plus de cartes
        [one] encore 1 carte
       *[other] encore { $left } cartes
    }
    .sms = Score: { $score }, reste { $left }.
score-alone = Score : { $score }
accepted = 🤝 { $name } accepte “{ $guess }”, la réponse compte.
accept-proposed = { $name } veut accepter “{ $guess }”. Une autre personne ayant donné un indice doit { CMD("accept") }.
    .call = { $name } veut accepter { $guess }. Tape 7 si tu es d’accord.
computers-stumped = 🤖 { $lacks ->
        [language] Les robots ne savent pas jouer dans cette langue : ils ne donnent pas d’indices, et passent.
       *[word] Les robots ne connaissent pas tous ces mots, et ne donnent alors pas d’indices.
    }
abandoned = Manche annulée, sans perdre de carte. Le mot était { B($word) }.

## The end

game-over = 🏁 { B("C’est fini !") } { $score }
final-score = Score : { $score } sur { $cards }
ended-early = Partie écourtée, il restait { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
rating = { $band ->
        [1] Parfait ! Vous êtes télépathes ?
        [2] Incroyable ! À une carte de la légende.
        [3] Génial ! Cette équipe mérite un gâteau.
        [4] Très bien ! Vous vous comprenez à demi-mot.
        [5] Pile dans la moyenne. Vous ferez mieux ?
        [6] Un bon début. Vous cherchez votre longueur d’onde.
       *[7] Pas facile. Ça ne peut que s’améliorer !
    }
    .sms = { $band ->
        [1] Parfait!
        [2] Incroyable!
        [3] Génial!
        [4] Très bien!
        [5] Dans la moyenne.
        [6] Pas mal.
       *[7] Pas facile!
    }
recap-words = { $outcome ->
        [right] ✅ Trouvés
        [wrong] ❌ Ratés
        [passed] 🙈 Passés
       *[cancelled] 💥 Sans indice
    } : { $words }
    .sms = { "" }
recap-fallen = Indices annulés : { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Prix des erreurs : { $count ->
        [one] une carte de plus
       *[other] { $count } cartes de plus
    }
    .sms = { "" }
recap-penalty-card = Carte perdue
recap-penalty-note = Pour l’erreur sur { $word }
recap-forfeit = { $name } a trouvé, mais la dernière erreur a coûté cette carte
play-again = { "" }
    .sms = Encore? { CMD("again") }
    .call = Tape 9 pour rejouer, ou raccroche.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } a trouvé
        [wrong] { $name } a dit “{ $guess }”
        [passed] { $name } a passé
       *[cancelled] Plus d’indice pour { $name }
    }
recap-footer = Un mot chacun, une équipe

## Statistics

stats-none = Aucune partie terminée. Je tiendrai les comptes dès la première.
stats-heading = 📊 { $whose ->
        [group] { B("Les parties du groupe") }
       *[person] { B("Tes parties") }
    }
stats-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }{ $company ->
        [computers] { " " }avec des robots
       *[people] { "" }
    }
stats-scores = Record : { $best } · Récemment : { $recent }
stats-streak = Bonnes réponses d’affilée : { $streak } (record { $longest })
stats-own = Mots trouvés : { $right } sur { $guesses }. Indices retenus : { $survived } sur { $clues }.
title-alike = 👯 Les grands esprits : { $names } ont écrit le même indice { $times ->
        [one] une fois
       *[other] { $times } fois
    }.
title-original = 🦄 Prix de l’originalité : { $name }, indices retenus : { $kept } sur { $of }.
title-mind-reader = 🔮 Télépathe : { $name }, mots trouvés : { $right } sur { $of }.

## Settings and decks

settings =
    ⚙️ { B("Options") }
    Rythme : { $pace }
    Durée : { $length }
    Vérification des indices : { $review }
    Langue : { $language }
    Paquet : { $deck }
    Mots en : { $tongue }
    À chaque manche : { $pick }
    Règles maison : { $seats }, { $strict } (à une table stricte, l’hôte décide de tout)
    Niveau des robots : { $level } (rusé est le plus dur)

    Appuie pour changer, ou écris : { CMD("settings") } rythme lent. Un + mélange un paquet aux autres. Pour tes propres mots, voir { CMD("deck") }.
    .sms = Réglages: { $length }, { $language }, rythme { $pace }, choix { $pick }. Pour changer: { CMD("settings") } et par ex. 5 cartes, english, rapide, choix auto ou vérif jamais.
    .call = { $length }, en { $language }.
    .aloud = { $length }, en { $language }. Rythme : { $pace }.
setting-pace = { $choice ->
        [quick] Rapide
        [slow] Lent
        [post] Par courrier
       *[normal] Normal
    }
setting-length = { $choice ->
        [one] 1 carte
       *[other] { $choice } cartes
    }
setting-review = { $choice ->
        [always] Toujours vérifier
        [off] Ne jamais vérifier
       *[auto] En cas de doute
    }
setting-pick = { $choice ->
        [auto] Tirer le mot
       *[number] Choisir un numéro
    }
    .sms = { $choice ->
        [auto] auto
       *[number] numéro
    }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } places
setting-strict = { $choice ->
        [on] Table stricte
       *[off] Table détendue
    }
setting-level = { $choice ->
        [easy] 🤖 Facile
        [sly] 🤖 Rusé
       *[normal] 🤖 Normal
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, pour les petits
        [famous] { $title }, noms célèbres
        [hard] { $title }, difficile
        [own] Tes propres mots
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } a changé { $setting ->
        [pace] le rythme
        [length] la durée
        [review] la vérification
        [language] la langue
        [deck] le paquet
        [words] la langue des mots
        [level] le niveau des robots
       *[other] une règle maison
    } : { $label }
deck-language = Ces mots semblent être en { $title }. Pour que j’arbitre dans cette langue, envoie { CMD("settings") } mots { $tag }
deck-needed = Je n’ai pas de mots dans cette langue, alors envoie-moi les tiens : voir { CMD("deck") }.
deck-how = Pour jouer avec des mots perso, { $who ->
        [host] l’hôte, { $name }, m’envoie
       *[you] envoie-moi
    } une liste d’au moins { $fewest } : collée en privé, ou en fichier texte, CSV, Excel, JSON ou YAML.{ $who ->
        [nobody] { " " }Pour un groupe, ouvre d’abord sa table.
       *[other] { "" }
    }
deck-taken = 📚 Bien reçu : un paquet de { $count } mots, { $where ->
        [private] pour les tables que tu ouvres dans ce chat. Pour un groupe, ouvre sa table et renvoie la liste.
       *[table] en jeu dès le prochain mot. { CMD("settings") } permet de revenir en arrière.
    } Il commence par : { $words }
deck-skipped = J’en ai ignoré { $count } : { $examples }
deck-skipped-entry = “{ $entry }” ({ $why ->
        [several-words] plus d’un mot
        [too-long] trop long
        [repeat] doublon
        [reserved] réservé par les opérateurs SMS
       *[not-a-word] pas un mot
    })

## Voice

voice-set = { $state ->
        [on] 🔊 La lecture à voix haute est activée. Tu peux aussi répondre par message vocal en privé, et dire des commandes comme { CMD("solo") }. Quand j’attends un mot, dis d’abord « commande ». Pour la désactiver : { CMD("voice") }
        [silent] 🔊 La lecture à voix haute est activée, mais ce bot n’a pas de voix pour l’instant : tu n’auras que du texte.
       *[off] 🔇 La lecture à voix haute est désactivée.
    }
voice-refused = 🔇 Ce chat refuse mes messages vocaux, alors la lecture est désactivée. Autorise-les, puis envoie { CMD("voice") }.
heard = 🎙 J’ai entendu “{ $word }”.
say-a-command = Dis { CMD("solo") } pour jouer avec des robots, { CMD("newgame") } pour ouvrir une table, { CMD("begin") } pour démarrer, ou { CMD("help") }.
heard-clue = 🎙 J’ai entendu et noté : { B($word) }. { $owed ->
        [0] Si j’ai mal compris, choisis ci-dessous ou recommence.
       *[other] Si j’ai mal compris, choisis ci-dessous. Puis envoie un autre indice.
    }
    .sms = J’ai entendu et noté: { $word }. { $owed ->
        [0] Pour corriger, envoie un numéro ou le mot:
       *[other] Encore un indice, ou corrige par un numéro:
    }
    .aloud = J’ai entendu et noté : { $word }. Si j’ai mal compris, dis non.{ $owed ->
        [0] { "" }
       *[other] { " " }Sinon, dis un deuxième indice.
    }
heard-guess = 🎙 J’ai entendu { B($word) }. Tu n’as qu’un essai, alors confirme ci-dessous, ou renvoie ta réponse.
    .sms = J’ai entendu { $word }. Confirme ta réponse par son numéro, ou écris le mot:
    .aloud = J’ai entendu { $word }. Dis oui si c’est ta réponse, ou répète-la.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = fr-FR
call-voice = Polly.Lea
call-recogniser = fr-FR
call-welcome = Bienvenue à Just One.
call-welcome-back = Te revoilà, { $name }.
call-ask-code = Pour rejoindre une table, tape son code à { $digits } chiffres. Pour en ouvrir une, tape 9. Pour jouer en solo avec des robots, tape 0.
call-this-language = Pour le français, tape { $key }.
call-other-languages = Pour d’autres langues, tape 7.
call-confirm = { $verb ->
        [leave] Quitter la table ?
        [pass] Tu veux passer.
        [unknown] Tu ne connais pas le mot.
       *[other] J’ai entendu : { $word }.
    } Tape 1 ou dis oui pour confirmer. Tape 2 ou dis non pour revenir en arrière.
call-waiting = { $verb ->
        [begin] Je suis toujours là. Tape 9 pour commencer, ou étoile pour savoir qui est arrivé.
        [again] Tape 9 pour rejouer, ou raccroche.
        [resume] La partie est en pause. Tape 9 pour reprendre.
       *[status] Je suis toujours là, on attend les autres. Tape 9 pour savoir où on en est.
    }
call-withheld = Ton numéro est masqué. J’en ai besoin pour garder ta place si ça coupe, alors rappelle en l’affichant.
call-limit = Les minutes d’appel du jour sont épuisées. Rappelle demain.
call-keys-only = Je ne peux pas comprendre la voix pendant cet appel. Les touches fonctionnent, et tu peux envoyer tes mots par SMS à ce numéro.
call-goodbye = Au revoir !

## Refusals. Each says why, and what would work.

refused-no-table = Tu n’es à aucune table. Envoie { CMD("solo") } pour jouer avec des robots, { CMD("newgame") } pour ouvrir une table, ou le code de tes amis pour les rejoindre.
    .sms = Just One, le jeu des mots à deviner. Envoie JOIN, le code et ton prénom, ou { CMD("newgame") } et ton prénom pour créer une table. Autre langue? Écris son nom.
refused-no-table-here = Pas encore de partie ici. { CMD("newgame") } en ouvre une.
refused-table-damaged = Désolé, je n’ai pas pu relire ta table, la partie est finie. { CMD("newgame") } en ouvre une autre.
refused-table-closed = Cette table est fermée. { CMD("newgame") } en ouvre une autre.
refused-lobby-open = Une table est déjà ouverte ici. Appuie sur Rejoindre pour t’installer.
    .sms = La table est ouverte. Envoie { CMD("begin") }.
refused-game-on = Une partie est en cours. Envoie { CMD("join") }, et tu joues dès la prochaine manche.
    .sms = La partie est en cours.
refused-private-bot = Ce bot est privé : seules les personnes autorisées ouvrent une table. Tu peux quand même les rejoindre.
refused-too-many-tables = Tu as ouvert { $most } tables aujourd’hui, c’est le maximum. Tu peux encore rejoindre celles des autres.
refused-banned = La personne qui gère ce bot t’a interdit de jouer.
refused-anonymous = Tu écris en anonyme, je ne sais donc pas qui tu es. Écris en ton nom pour jouer.
refused-which-code = Quelle table ? Envoie JOIN et le code affiché chez l’hôte.
    .sms = Quelle table? Envoie JOIN, le code de la table et ton prénom.
    .call = Il faut taper le code sur le clavier.
refused-wrong-code = Aucune table ouverte n’a ce code. Vérifie avec l’hôte et réessaie.
refused-too-many-codes = Trop de codes erronés. Réessaie dans une heure.
refused-already-seated = Tu as déjà une place à cette table.
refused-seated-elsewhere = Tu as déjà une place à une table. Envoie-moi d’abord { SLASH("leave") }.
refused-table-full = Désolé, les { $most } places sont prises.
refused-not-seated = Il faut être à cette table pour ça. { CMD("join") } t’y installe.
refused-host-only = C’est réservé à l’hôte, { $name }, et aux admins du groupe.
refused-which-player = Qui ? Envoie { SLASH("kick") } et l’un de ces noms : { $names }.
refused-which-kicked = Qui ? Envoie { SLASH("unkick") } et l’un de ces noms : { $names }.
refused-nobody-kicked = Personne n’a été exclu de cette table.
refused-kicked = On t’a retiré ta place à cette table. L’hôte, { $name }, peut te la rendre avec { CMD("unkick") }.
refused-still-away = La table joue sans toi. Envoie { SLASH("status") } pour revenir.
refused-too-many-joins = Tu as fait beaucoup d’allers-retours à cette table. Réessaie dans une heure.
refused-too-many-texts = Ça enverrait un SMS à toute la table, et tu en as déjà déclenché beaucoup. Demande à quelqu’un d’autre, ou réessaie plus tard.
refused-too-few = Il faut être trois, il manque donc { $missing ->
        [one] une personne
       *[other] { $missing } personnes
    }. { CMD("addbot") } ajoute un robot.
    .call = Il faut être trois. Tape 0 pour ajouter un robot.
refused-not-begun = La partie n’a pas commencé. Envoie { CMD("begin") } quand tout le monde est là.
    .call = La partie n’a pas commencé. Tape 9 quand tout le monde est là.
refused-already-begun = La partie a déjà commencé.
refused-game-over = Cette partie est finie. { CMD("again") } en lance une autre.
    .call = Cette partie est finie. Tape 9 pour rejouer.
refused-paused = La partie est en pause{ $why ->
        [too-few] , car il faut être trois. { CMD("addbot") } ajoute un robot.
       *[other] . Envoie { CMD("resume") } pour continuer.
    }
    .call = La partie est en pause. { $why ->
        [too-few] Tape 0 pour ajouter un robot.
       *[other] Tape 9 pour reprendre.
    }
refused-not-paused = La partie n’est pas en pause.
refused-button-expired = Ce bouton a expiré. { CMD("status") } montre où on en est.
refused-next-round = Tu n’es pas dans cette manche. Tu joues dès la prochaine.
refused-guesser-only = Pour cette manche, c’est réservé à { $name }.
refused-givers-only = C’est toi qui devines, alors ça, c’est pour les autres.
refused-already-picked = Le numéro est déjà choisi.
refused-pick-a-number = Choisis l’un de ces numéros : { $numbers }.
refused-clue-too-late = C’est arrivé trop tard pour compter comme indice. Je t’écris quand il m’en faut un autre.
refused-before-prompt = C’est arrivé trop tard pour le tour précédent, ça ne compte pas. Réponds à ma dernière question.
refused-clue-in-group = Tout le monde a pu voir cet indice, il ne compte pas. Donnes-en un autre : appuie sur « Voir le mot » et réponds au message qui arrive, ou écris-moi en privé.
refused-clue-was-seen = “{ $clue }” a été écrit à la vue de tous. Donne un autre indice.
refused-no-peeking = On ne triche pas ! C’est toi qui devines.
refused-one-other-word = À une table stricte, tu ne peux refuser qu’un mot par manche.
refused-admin-only = Ce groupe est strict : seuls les admins et l’hôte d’une table changent ses options.
refused-seats-taken = { $count } places sont déjà prises.
refused-too-many-topics = Ce groupe a { $most } tables ouvertes, c’est le maximum. Rejoins-en une, ou termines-en une.
refused-too-many-openings = On joue déjà dans ce groupe, et tu y as déjà ouvert des tables. Rejoins-en une, ou réessaie dans une heure.
refused-no-word = Quel mot ? Écris-le après la commande, ou tout seul en privé.
refused-too-many-words = { $most ->
        [one] Un seul mot, s’il te plaît ! Le trait d’union est permis, comme dans T-shirt. Réessaie.
       *[other] Trop de mots : envoie deux indices d’un mot chacun. Réessaie.
    }
refused-word-too-long = Ça dépasse { $most } caractères. Essaie un mot plus court.
refused-same-clue-twice = Tes deux indices doivent être différents, et tu as deux fois “{ $clue }”. Envoies-en un autre.
refused-words-only = Il me faut un mot. Écris-le, ou dis-le dans un message vocal.
    .sms = Il me faut un mot. Écris-le.
refused-no-word-open = Aucun mot n’attend d’indice pour l’instant.
refused-no-review = Aucun indice n’est à vérifier pour l’instant.
refused-no-such-clue = Quel indice ? Ajoute son numéro, de 1 à { $most }.
refused-word-stays-out = C’est le mot lui-même, on ne peut pas le garder.
refused-just-changed = { $name } vient de changer cet indice. Pour revenir en arrière, envoie { CMD($command) } { $number }
refused-no-clues-yet = Pas encore ! Je t’envoie les indices dès qu’ils sont là.
refused-already-guessed = Tu as déjà répondu.
refused-nothing-to-accept = Aucune réponse à accepter. Ce n’est possible que jusqu’à la révélation du mot suivant.
refused-last-call = La partie se termine : la dernière réponse peut encore être acceptée.
refused-late-edit = Cette modification est arrivée trop tard.
refused-name-mid-round = Tu connais le mot, donc tu ne peux changer de nom qu’après cette manche.
refused-which-name = Quel nom ? Envoie { CMD("name") } et le nom, sans numéro de téléphone.
refused-not-a-code = Le code d’une table a { $digits } chiffres.
refused-givers-accept = Il faut avoir donné un indice pour ce mot pour accepter la réponse.
refused-setting = Je ne connais pas cette option. Après { CMD("settings") }, essaie : rythme rapide, normal, lent ou courrier ; durée 1 à { $most } ; vérif auto, toujours ou jamais ; langue { $either } ; paquet { $decks }, ou plusieurs reliés par + ; choix auto ; places 3 à 12 ; strict oui ; niveau facile ou rusé ; mots et une langue.
    .sms = Option inconnue. Après { CMD("settings") }, essaie: rapide, lent, courrier, 1 à { $most } cartes, vérif jamais, choix auto, places 10, strict oui, ou une langue.
refused-setting-mid-game = La durée et les langues ne changent qu’entre deux parties.
refused-deck-host-only = C’est à l’hôte, { $name }, de changer le paquet.
refused-too-many-decks = Tu as envoyé { $most } listes aujourd’hui, c’est le maximum. Réessaie demain.
refused-deck = { $why ->
        [too-few] Mots trouvés : { $count }. Il en faut au moins { $fewest }.
        [too-many] Trop de mots : un paquet en contient au plus { $most }.
        [too-big] Ce fichier est trop gros : 1 Mo au plus, même décompressé.
        [not-fetched] Je n’ai pas pu télécharger ce fichier. Renvoie-le.
        [no-room] Je n’ai plus de place pour des listes aujourd’hui. Essaie avec une plus courte, ou demain.
       *[unreadable] Je n’y lis pas de liste de mots. Envoie du texte brut, CSV, XLSX, JSON ou YAML.
    } L’ancien paquet reste.
refused-voice-on-telegram = La lecture à voix haute, c’est sur Telegram. Pour jouer à l’oreille, appelle ce numéro.
refused-no-speech = Je ne peux pas écouter les messages vocaux pour l’instant. Écris plutôt.
refused-nothing-to-say = C’est arrivé trop tard, ou avant ton tour : ça ne compte pas.
refused-no-word-heard = Je n’ai entendu aucun mot. Réessaie, ou écris-le.
refused-heard-too-much = J’ai entendu “{ $word }”, mais il me faut { $most ->
        [one] un seul mot.
       *[other] un ou deux mots.
    } Réessaie, ou écris-le.
refused-audio = { $why ->
        [too-long] Ça dépasse { $seconds } secondes. Dis juste le mot.
        [too-big] Cet enregistrement dépasse 1 Mo. Dis juste le mot.
        [not-fetched] Je n’ai pas pu écouter cet enregistrement. Renvoie-le, ou écris le mot.
       *[not-audio] Je ne peux pas lire ce son. Essaie un message vocal, ou écris le mot.
    }
refused-too-fast = Plus de { $most } messages en une minute : j’ai ignoré celui-ci. Attends une minute et renvoie-le.
refused-unheard-of = Je ne connais pas cette commande. { SLASH("help") } les donne toutes.
