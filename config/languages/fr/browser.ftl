### The page in a browser, in French, model-written. docs/languages.md says how a catalogue works.

## Before a seat is taken

page-home =
    .title = Un mot chacun, une équipe
    .lead = Aide à faire deviner le mot secret. Mais si quelqu’un a le même indice que toi, les deux s’annulent.
    .example-match = jaune
    .example-clue = singe
    .name = Ton prénom
    .code = Code de la table
    .which-code = Tape le code affiché sur l’écran de l’hôte.
    .join = Rejoindre
    .or = ou
    .open = Ouvrir une table
    .solo = Jouer avec deux robots
    .join-only = L’hôte ouvre une table depuis un chat avec le bot, et te donne son code.
    .watch = Afficher une table sur cet écran
    .invited = Viens jouer avec { $name }
    .sit = Prendre place
    .knocking = { $name } doit te faire entrer
    .knocking-hint = L’hôte a reçu ta demande. Garde cette page ouverte.
    .in-line = La table est complète
    .in-line-hint = Tu es dans la file d’attente. Garde cette page ouverte.
    .leave-line = Ne plus attendre
    .step-1 = Vous formez une équipe. À chaque manche, une personne devine, et les autres voient un mot secret.
    .step-2 = Les autres écrivent chacun un mot en indice, sans se concerter. À trois, c’est deux chacun.
    .step-3 = Les indices identiques s’annulent, tout comme les formes du mot lui-même.
    .step-4 = La personne qui devine voit les indices restants, puis tente une seule réponse ou passe.
    .scoring = Une bonne réponse vaut un point. Passer coûte la carte, et se tromper en coûte une de plus.
    .unofficial = Ceci est une version non officielle du jeu de société de Repos Production.

## The lobby

page-lobby =
    .title = Qui joue ?
    .ready = Commencez quand tout le monde est là.
    .players = À table
    .empty-seat = Place libre
    .join-at = Scanne, ou va sur { $name } et tape
    .qr = QR code pour rejoindre cette table
    .invite = Partager le lien
    .copied = Lien copié.
    .only-here = Cette adresse ne marche que sur cet ordinateur. Pour les téléphones de tes amis, lance le jeu avec : justone run --lan
    .add-computer = Ajouter un robot
    .remove = Retirer { $name }
    .remove-sure = Sa place se libère, et on te demandera ensuite ton accord avant toute arrivée par navigateur.
    .begin = Commencer
page-missing = { $missing ->
        [one] Il reste une place à remplir : un ami ou un robot.
       *[other] Il reste { $missing } places à remplir : des amis ou des robots.
    }
page-by-phone = Ou envoie JOIN { $code } et ton prénom par SMS au { $number }.

## A round

page-round-number = Manche { $round }
page-cards-left = { $left ->
        [0] Plus de cartes
        [one] Encore 1 carte
       *[other] Encore { $left } cartes
    }
page-round =
    .time-left = Temps restant
    .you-pick = À toi de deviner
    .you-pick-hint = Choisis un numéro. Les autres verront le mot caché derrière.
    .picking = { $name } choisit un mot
    .picking-hint = Tous les autres le verront et écriront un indice.
    .you-guess = C’est toi qui devines
    .guesser-is = C’est { $name } qui devine
    .writing = Les autres écrivent leurs indices. On ne regarde pas !
    .next-round = Tu joues dès la prochaine manche.
    .the-word = Le mot est
    .write = Donne à { $name } un indice d’un mot
    .write-two = Donne à { $name } deux indices d’un mot
    .write-hint = Les indices identiques s’annulent, alors évite le plus évident.
    .your-clue = Ton indice
    .send = Envoyer l’indice
    .send-two = Envoyer les indices
    .speak = Dis-le plutôt. Appuie encore pour arrêter.
    .unknown = Je ne connais pas ce mot
    .unknown-sure = Le mot est remplacé, et tous ses indices sont effacés.
    .sent = Envoyé !
    .waiting-for = On attend { $names }.
    .change = Modifier
    .comparing = On compare les indices
    .comparing-hint = Les doublons seront annulés.
    .review = Tout est bon ?
    .review-hint = Vérifie les indices avant de les montrer à { $name }.
    .cancel = Barrer
    .restore = Rétablir
    .fair = C’est bon
    .guess = Quel est le mot ?
    .guess-lead = Tous les indices mènent au même mot secret.
    .guessing = { $name } cherche
    .your-guess = Ta réponse
    .send-guess = Répondre
    .guess-hint = Tu n’as qu’un essai. Une erreur coûte une carte de plus.
    .pass = Passer
    .pass-sure = Vous perdez cette carte, mais pas d’autre.
    .the-word-was = Le mot était
    .right = { $name } a trouvé !
    .wrong = { $name } a dit « { $guess } »
    .passed = { $name } a passé
    .cancelled = Tous les indices sont annulés
    .no-clues = Aucun indice pour { $name }
    .accept = Accepter « { $guess } »
    .last-call = C’était la dernière réponse. « { $guess } », ça passe ?
    .let-stand = Non, finir la partie
    .continue = Continuer
    .paused = La partie est en pause
    .paused-too-few = Elle reprend dès que vous êtes trois.
    .paused-cut-off = Mes messages n’arrivent pas au groupe.
    .paused-sms-limit = La limite de SMS du jour est atteinte, jusqu’à minuit UTC.
    .resume = Reprendre

## The end

page-end =
    .over = C’est fini !
    .again = Rejouer
    .share = Partager l’image
    .closed = La table est fermée.
    .gone = Cette table est fermée, ou tu n’y as plus de place.
    .home = Accueil
    .return = Revenir

## The menu

page-menu =
    .menu = Menu
    .close = Fermer
    .sure = Tu confirmes ?
    .back = Retour
    .rules = Comment jouer
    .players = Équipe et invitation
    .settings = Options
    .deck = Tes propres mots
    .deck-hint = Joue avec ta propre liste, dès le prochain mot.
    .deck-paste = Colle tes mots, un par ligne
    .deck-use = Utiliser ces mots
    .deck-file = Ou choisis un fichier texte, CSV, Excel, JSON ou YAML
    .deck-reading = Lecture de ta liste…
    .deck-host = C’est à l’hôte, { $name }, de changer les mots.
    .aloud = Lire à voix haute
    .pause = Pause
    .screen = Afficher sur une télé
    .screen-hint = Ouvre cette adresse sur une télé, ou partage-la en visio. Elle ne montre jamais de secret.
    .screen-here = Ouvrir ici
    .stats = Statistiques
    .name = Changer de nom
    .save = Enregistrer
    .command = Taper une commande
    .command-hint = N’importe quelle commande du bot. /aide en donne la liste.
    .send = Envoyer
    .privacy = Confidentialité
    .forget = Oublie-moi
    .forget-sure = Ton nom, ta place, tes options et tes statistiques seront effacés.
    .leave = Quitter la table
    .leave-sure = Tu laisses ta place, et les autres continuent.
    .end = Terminer la partie
    .end-sure = La partie s’arrête et la table ferme, pour tout le monde.

## How things stand

page-state =
    .you = Toi
    .host = Hôte
    .away = Pas là
    .guesser = Devine
    .thinking = Réfléchit
    .ready = A fini
    .your-turn = À toi
    .loading = Recherche de ta table…
    .offline = Pas de connexion. Nouvel essai…
    .unreachable = Le jeu ne répond pas. Vérifie ta connexion et réessaie.
    .too-big = Ce fichier est trop gros : 1 Mo au plus.
    .no-microphone = Le navigateur n’a pas autorisé le micro. Écris plutôt ton mot.
    .no-voice = Cet appareil n’a pas de voix dans la langue de la table, alors rien n’est lu.
    .knock = { $name } demande à jouer.
    .admit = Faire entrer
    .decline = Refuser
    .you-are-away = Tu ne semblais plus là, alors la table ne t’attend pas.
    .back = Me revoilà

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Personne ne jouait plus, alors la table a fermé.
        [broken] Désolé, nous avons eu un problème et la table a dû fermer.
        [stopped] La partie a été arrêtée.
       *[other] La table est fermée.
    }
    .you-left = { $why ->
        [kicked] On t’a retiré ta place à la table.
       *[other] Tu as quitté la table. Merci d’avoir joué !
    }
    .went-away = { $name } n’est pas là, on ne l’attend pas.
    .voice-set = { $state ->
        [off] La lecture à voix haute est désactivée.
       *[other] La lecture à voix haute est activée.
    }
    .privacy = Ton nom, tes options, tes propres mots et tes statistiques sont gardés { $days } jours après ta dernière partie. Les indices restent jusqu’à la fermeture de ta table, et un enregistrement seulement le temps de l’écouter. Ce navigateur détient la clé de ta place.
    .refused-button-expired = La partie avait avancé, ça n’a pas compté.
    .refused-which-name = Écris un nom, sans numéro de téléphone.
    .refused-too-many-words = { $most ->
        [one] Un seul mot, s’il te plaît ! Le trait d’union est permis, comme dans T-shirt.
       *[other] Un seul mot par indice, s’il te plaît ! Le trait d’union est permis, comme dans T-shirt.
    }

## Said in chats too

join-by-link = Dans un navigateur : { $url }
    .call = { "" }
link = Ta place dans un navigateur : { $url }
    Ce lien n’est que pour toi. Il marche une fois, dans les { $minutes } minutes.
    .sms = Ta place, sans SMS tant qu’elle est ouverte: { $url }
knock = 🚪 { $name } demande à jouer depuis un navigateur.
    .sms = { $name } veut jouer par navigateur. Envoie { SLASH("admit") } ou { SLASH("decline") }
    .call = { $name } demande à jouer depuis un navigateur. Pour accepter, envoie { CMD("admit") } par SMS à ce numéro.
button-admit = Faire entrer
button-decline = Refuser
admitted = { $name } peut entrer.
declined = C’est non pour { $name }.
you-were-declined = L’hôte a refusé ta demande.
refused-nobody-knocks = Personne ne demande à jouer.
refused-which-knock = Qui ? Ajoute l’un de ces noms : { $names }.
refused-too-many-knocks = Cette table a reçu beaucoup de demandes. Réessaie dans une heure.
refused-too-many-from-here = Trop de tables ou de places ont été prises depuis ce réseau. Réessaie plus tard.
refused-too-many-files = Trop de fichiers viennent d’être envoyés. Réessaie dans une minute.
refused-join-only = Ici, les tables s’ouvrent depuis un chat avec le bot. Demande un code à l’hôte.
refused-no-pages = Ce bot n’a pas d’adresse pour les navigateurs.
refused-already-linked = Cette page est déjà ta place.
refused-repeat = Cela a déjà été envoyé, et n’a pas compté.
refused-link-used = Ce lien a déjà servi, ou il est trop vieux. Envoie { SLASH("link") } au bot pour en avoir un autre.
