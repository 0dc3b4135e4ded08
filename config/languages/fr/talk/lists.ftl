## How people talk around a move, beside the English. Model-written.
## docs/talk.md says what each list does. Common words are also listed without their accents.

# English talk that is an ordinary word in French.
not-english = or, but, as, an, ours, mine, lot, mate, sent, bit, n, these, fine

-mot = (indice|mot|réponse|reponse|proposition)
-cest = (c'est|c)
-ca = (ça|ca)
-je-ne = (je|je ne)
-peut-etre = (peut-être|peut-etre|peut être|peut etre)
-celui = (celui-là|celui-la|celle-là|celle-la|celui-ci|celle-ci)

frames =
    .naming =
        (mon|ma) (premier|deuxième|second|autre)? { -mot } (est|c'est|sera|ce sera)?,
        mes (deux)? (indices|mots) (sont|c'est)?, (premier|deuxième|second) (indice|mot) (c'est)?,
        indice (1|2), (réponse|reponse) finale, (voici|voilà|voila) mon indice,
        le mot (mystère|secret)? (est|c'est), (l indice|la réponse) (est|c'est),
        (comme|en) indice (je mets|je donne)?, (le mien|la mienne) (c'est)?,
        et (le deuxième|le second|l autre) (c'est)?, le premier c'est,
        mon (indice|mot) (serait|ça sera|ca sera), voici mes (deux)? indices,
        mon (mot|indice) (c|cé|sera) (donc)?
    .renaming =
        (je)? voulais (dire|écrire|ecrire|mettre), j'ai (dit|voulu dire), je veux dire, je corrige,
        nouvel indice, (je change|change|je remplace|remplace) (mon indice)? (pour|par|en),
        (mets|je mets) (plutôt|plutot), plutôt, plutot,
        (prends|prenez|mettez|disons) (plutôt|plutot), je (préfère|prefere),
        (change|remplace) (plutôt|plutot) (pour|par)
    .leads =
        (est-ce|est ce) (que c'est)?, { -cest }, (c'était|c'etait), (ce|ça|ca) (serait|sera),
        serait-ce, (ce|ça|ca) (ne)? serait pas, { -ca } (doit|pourrait|peut) (être|etre),
        je (dis|dirais|dirai|propose|tente|choisis|prends|mets|vote|réponds), j'essaie,
        je (pense|penche) (à|a|au|pour), je (pense|crois) que c'est,
        je vais (dire|tenter|mettre|prendre), on (dirait|va dire), disons, va pour, pourquoi pas,
        indice, réponse, reponse, moi je (dis|dirais|mets|propose|tente), moi c'est,
        je (dirais|tenterais) bien, je (pars|partirais|mise) sur, je donne, mets,
        (jpense|j'pense|jcrois|j'crois) que c'est, jdirais, j'dirais, on (tente|essaie),
        ce sont (des|les), (ce|ça|ca) (ne)? seraient (pas)?, (je pense|je crois|jpense|jcrois) que,
        je (pencherais|opte) pour, je (songe|pensais) (à|a|au), j'ai pensé (à|a|au),
        { -ca } (me fait penser|fait penser|ressemble) (à|a|au|aux), { -ca } me rappelle,
        il s'agit (de|du|d'un|d'une), j'aurais (dit|mis), je tente (le coup|ma chance) avec,
        je vais (donner|écrire|ecrire|proposer|essayer|partir sur), je (lui|te) (donne|dis),
        j'envoie, j'écris, j'ecris, je mettrais, inscris, écris, je note,
        je (ne)? vois (que|rien d'autre que),
        (je suis|chui|chuis) (presque)? (sûr|sûre|sur) (que)? c'est, d'abord, (moi)? (j'dis|jdis),
        { -ca } sent, je (parie|parierais) sur, vous parlez (de|du|d'un|d'une), je (lui|te) dirais,
        jtente, je di, cé, ne serait-ce pas, j'opte pour, je mise (tout)? sur,
        je vous propose (le mot)?, j'ai choisi, j'ai pas mieux que, (vous me)? mettez,
        par élimination, tiens
    .hedges =
        { -peut-etre }, ptet, ptêt, probablement, sûrement, surement, sans doute, évidemment,
        forcément, bien (sûr|sur), je (pense|crois|suppose), j'imagine, au (hasard|pif), genre,
        pour moi, selon moi, (à|a) mon avis, jpense, j'pense, jcrois, j'crois, au pif (total)?
    .tails =
        (est|c'est) (mon indice|ma réponse|mon mot), ou (un truc|quelque chose) comme { -ca },
        ou (pas|quoi), à la place, n'est-ce pas, par hasard, c'est { -ca },
        j'espère que { -ca } (aide|passe|ira), envoyé de mon (iphone|ipad), je croise les doigts,
        c'est mieux, c'est (sûr|sur|obligé), par exemple, c'est mon dernier mot, pour ma part, nn,
        et basta
    .articles = un, une, le, la, l, les, des, du, de la
    .reasons = parce que, parce qu'il, parce qu'elle, pcq, puisque, comme (dans|un|une|le|la)
    .sounds = euh, heu, hum, bah, ben, beh, hein
    .fillers =
        oui, ouais, ouai, bon, bon (ben|bah|alors), alors, donc, eh (bien|ben), enfin, bref, voilà,
        voila, allez, d'accord, dac, mdr, ptdr, hihi, oh (là là|la la|non|mon dieu), ohlala, oula,
        zut, mince, merde, putain, punaise, aïe, ouf, youpi, stp, svp, s'il (te|vous) (plaît|plait),
        je (vois|sais), j'ai trouvé, voyons (voir)?, mais, et, du coup, aussi, okok, oki, rho, roh,
        oups là, ouch, mouais, wesh, tkt, (oh|ah) la vache, ah (oui|bon|ok), { -cest } bon, hop,
        allez hop, vazy, oh (purée|punaise|la vache|la galère)
    .greetings =
        salut, slt, bonjour, bjr, bonsoir, coucou, cc, allô, allo, bonne (nuit|soirée|journée),
        (salut|bonjour|coucou) (tout le monde|à tous|les amis), au revoir, à (plus|bientôt|demain),
        merci, merci (beaucoup|bien|à tous), mille mercis, les amis, bravo, félicitations, re, biz,
        de rien, les (gars|filles|enfants), mes chers (enfants|petits|amis),
        (bonsoir|bonjour) à tous
    .corrections =
        non, nan, pardon, désolé, désolée, desole, dsl, oups, en fait, finalement, faute de frappe,
        non attends, attends non, oublie { -ca }, je me suis (trompé|trompée), j'ai changé d'avis,
        au temps pour moi, autant pour moi, ah non
    .waits =
        attends, attend, attendez, att, (attends|attendez) (un peu|voir), attends-moi, attendez-moi,
        je (réfléchis|reflechis|cherche) (encore)?,
        (laisse-moi|laissez-moi|laisse moi) (réfléchir|reflechir),
        (attends|juste|encore|donne-moi)? (un|une|1|deux|2|cinq|5) (petite|petit)? (instant|moment|seconde|secondes|sec|minute|minutes|min),
        j'arrive, je reviens (tout de suite)?, pas encore, presque fini,
        il me faut (du|plus de) temps, j'hésite, j'hesite, minute papillon, patientez,
        je (préfère|prefere) attendre, je te (dis|redis) { -ca }, j'écoute, j'attends, jréfléchis,
        jreflechis, plus tard, tout à l'heure
    .remarks =
        fini, envoyé, prêt, prête, quoi, qui, comment, pourquoi, où, quand, sérieux, sérieusement,
        tant pis, peu importe, bonne chance, bien (joué|vu|trouvé), allez-y, vas-y, on y va,
        dépêche-toi, dépêchez-vous, { -cest } (fait|parti|envoyé), { -ca } y est,
        (c'est)? (à|a) (qui|moi|toi) (le tour|de jouer)?,
        (c'est|c'était)? (trop|très|super|pas) (dur|difficile|facile|évident),
        { -cest } (dur|difficile|facile|chaud), pas (sûr|sûre|sur),
        je suis (là|prêt|prête|de retour|perdu|perdue), j'ai fini, mauvaise (conversation|conv),
        pas de (souci|soucis|problème|réseau), dommage, { -ca } (va|marche), répète, repete,
        répétez, aide-moi, aidez-moi, (à|a) l aide, au secours,
        (un|des)? (indice|indices) (svp|stp), devine (quoi|qui),
        allez (l équipe|l equipe|les gars|les filles), bon courage,
        { -cest } (une blague|de la triche|abusé|abuse|long), j'arrête, j'arrete,
        on (arrête|arrete), (j'en ai|y en a)? marre, je (quitte|pars|file|rame), j'y vais,
        je dois y aller, je (veux|voudrais) (arrêter|arreter|quitter), j'adore, j'aime, j'abuse,
        j'hallucine, j'avoue, j'espère, j'insiste, n'importe quoi,
        { -ca } me rappelle (quelque chose|un truc), terminé, (quels|ces|vos) indices,
        { -cest } pas (un|une|le|la|l|des|les), (grosse|la) flemme, (on)? croise les doigts
    .shrugs =
        { -je-ne }? (sais|vois) pas (du tout|trop|ce que c'est)?, j'sais pas, chais pas, chépa, jsp,
        (j'ai|je n'ai)? aucune (idée|idee), (j'en|je n'en) sais rien, pas la moindre (idée|idee),
        je vois que dalle, { -je-ne }? (sais|vois) (vraiment|même|meme) pas (ce que c'est)?
    .passes =
        (je|on)? passe, je passe mon tour, je (vais|préfère|veux) passer, j'abandonne, on abandonne,
        (je donne)? (ma)? langue au chat, je (sèche|seche), { -je-ne } trouve pas,
        (je|on) passe { -celui }
    .unknowns =
        { -je-ne }? (connais|comprends) pas (ce mot|le mot)?, { -ca } veut dire quoi,
        (qu'est-ce|qu'est ce) que (ça veut dire|ca veut dire|c'est), { -cest } quoi (ce mot|ça|ca)?,
        que veut dire ce mot, (j'ai|je n'ai)? jamais entendu (parler|ce mot|ça|ca)?,
        { -je-ne } sais pas ce que { -ca } veut dire, mot inconnu, (autre|nouveau) mot,
        { -je-ne }? connais pas { -celui }, { -celui } je (ne)? (le|la)? connais pas,
        (on peut|je peux) changer de mot, (on)? change de mot, un autre mot,
        { -cest } quoi ce (truc|machin)
    .titles =
        tour eiffel, père noël, petit prince, blanche neige, lucky luke, roi lion, mont blanc,
        moulin rouge, notre dame, jeanne d'arc, victor hugo, louis xiv, pomme de terre,
        arc en ciel, barbe à papa, tour de france, chat botté, chaperon rouge, new york

templates =
    .swaps =
        NEW (pas|et pas|et non|au lieu de|à la place de|plutôt que) OLD, pas OLD (mais)? NEW,
        (change|remplace|remplacer|changer) OLD (par|en|pour) NEW
    .unknowns =
        (que veut dire|que signifie|c'est quoi|c quoi|c'est qui|qui est) OLD, { -ca } veut dire quoi OLD,
        OLD (c'est quoi|ça veut dire quoi), (j'ai|je n'ai)? jamais entendu parler de OLD

cues =
    dis, di, dirais, dire, mets, mettez, mettre, note, notez, écris, propose, choisi, choisis,
    j'opte, tente, jtente, mise, parie, pense, crois, jcrois, semble, s'agit, sera, serait,
    serait-ce, sent, indice, mot, cé, donc, mais, remets, garde

classes =
    .grammar =
        je, j'ai, j'en, j'y, me, moi, mon, ma, mes, tu, t'as, t'es, te, toi, ta, il, elle, on, nous,
        vous, ils, elles, lui, leur, notre, votre, vos, nos, sa, ses, se, ce, cet, cette, ces, ça, ca,
        cela, c'est, ici, là, y, en, suis, es, est, sommes, êtes, sont, était, ai, a, avez, avons, ont,
        fait, fais, peux, peut, veux, veut, faut, dois, doit, vais, vas, va, que, qu'il, qu'on, qui,
        quoi, où, quand, comment, pourquoi, quel, quelle, est-ce, ne, n'ai, n'est, pas, jamais, aucun,
        un, une, le, la, les, de, du, des, à, au, aux, pour, avec, sans, par, dans, chez, si, mais,
        trop, très, assez, peu, déjà, encore, presque, aussi, vraiment, beaucoup, quelqu'un, jfais,
        jsuis, jsais, jpeux, jvais, chuis
    .particles = sur, sous, tout, tous, plus, maintenant, après, bientôt, dehors
    .opinions =
        dur, dure, difficile, compliqué, facile, évident, perdu, perdue, bien, super, génial, top,
        parfait, sympa, drôle, marrant, intéressant, nul, nuls, bizarre, bête, injuste, faux, vrai,
        occupé, occupée, sûr, rien, suivant, bof, gagné, raté, trouvé, chaud, grave, courage,
        impossible, pareil, pluriel, singulier, verbe, adjectif, aide, bisous, durs, difficiles,
        faciles, bizarres, nulle, horrible, horribles, pourri, pourris, absurde, ridicule,
        infaisable, introuvable
    .padding = franchement, mec, frérot
    .topics = mot, mots, indice, indices, jeu, partie, manche, carte, devine, règles
    .people = mamie, mamy, mémé, papi, papy, pépé, maman, papa, tata, tatie, tonton, chéri, chérie
    .and = et, puis
    .or = ou

answers =
    .yes =
        oui, ouais, ouai, ouaip, ouep, o, si, exact, exactement, tout à fait, absolument, carrément,
        bien (sûr|sur), évidemment, voilà, voila, d'accord, dac, entendu, validé,
        je (confirme|valide), { -cest } (bien)? (ça|ca|bon|juste|correct|ok|parfait),
        tout (est bon|est ok|va bien), { -ca } (marche|va|me va|roule|passe), vas-y, allez-y,
        pas de (souci|problème), rien à (dire|changer), tout bon, ras, on (valide|confirme),
        { -ca } a l air (bon|bien|correct),
        (ça|ca|tout) (me)? (paraît|parait|semble) (bien|bon|correct|ok), affirmatif,
        tout est (correct|juste|parfait), { -ca } me convient, rien (à|a) (signaler|redire),
        { -cest } (bien)? { -celui }, (ils sont)? tous bons, j'approuve
    .mild-yes = bon, bien, très bien, super, parfait, nickel, top, impec, impeccable
    .no =
        non, nan, non merci, faux, pas (du tout|encore|vraiment|ça|ca|question),
        (c'est|ce n'est) pas (ça|ca|bon|mon indice|ma réponse), c'est faux, annule, annuler,
        laisse tomber, (surtout|absolument) pas, (c'est|ce n'est)? pas ce que j'ai dit,
        (c'était|c'etait|ce n'était) pas { -ca }, négatif, negatif
    .neither = pour moi, mais, monsieur, madame, moi, de mon (côté|cote)

requests =
    .rules =
        comment (on|je|ça se|ca se|est-ce qu'on|est ce qu'on) joue, comment (jouer|joue-t-on),
        comment { -ca } (marche|fonctionne), (on|ça se|ca se) joue comment, { -ca } marche comment,
        (c'est quoi|c quoi|quelles sont) (les règles|les regles|la règle|la regle|le but|ce jeu|le principe),
        (explique|explique-moi|explique moi|m'expliquer|m'expliques) (les règles|les regles|le jeu),
        (je dois|faut|on doit) faire quoi, (je fais|on fait) quoi, que dois-je faire,
        (qu'est-ce|qu'est ce) (que je dois faire|qu'il faut faire|que je fais),
        (sais|sait) pas jouer, comprends (rien|pas le jeu|pas les règles|pas les regles),
        comment on fait, (sais|sait) pas quoi faire, (c|cé) (koi|quoi) les (règles|regles)
    .status =
        (où|ou) (on en est|en est-on|en est on|en sommes-nous|en étions-nous), on en est (où|ou),
        (qu'est-ce|qu'est ce) qui se passe, il se passe quoi, { -cest } (à|a) qui,
        (à|a) qui (le tour|de jouer), qui devine, on attend qui,
        combien de (cartes|manches|points|tours), (reste|on a|on est à) combien,
        (c'est quoi|quel est) le score, (c'était|c'etait) quoi (le mot|les indices|mon indice|la question),
        (répète|repete|redonne|redonne-moi|redis|renvoie) (le mot|les indices|la question),
        (peux|pouvez|peux-tu) (répéter|repeter), (répète|repete|répétez|repetez),
        (c'est quoi|c quoi|quel est|quel était) le mot, { -cest } (à|a) moi, { -cest } mon tour
    .voice =
        (lis|lire|lis-le|lis-moi) (tout|ça|ca|les messages)? (à|a) (voix haute|haute voix),
        (lis-moi|lis moi) les messages, je suis (aveugle|malvoyant|malvoyante),
        (vois pas|vois mal|peux pas lire|arrive pas à lire|n'arrive pas à lire) (l écran|l ecran|le texte|les messages)
    .way-out =
        une (petite)? pause,
        (dois|faut) (y aller|partir|filer),
        (veux|voudrais|peut|peux) (arrêter|arreter|quitter|partir), (fait|faire|faisons) une pause,
        petite pause, comment (on)? (arrêter|arreter|arrête|arrete|quitter|quitte),
        (quitte|quitter|arrêter|arreter|terminer) (la partie|le jeu), veux plus jouer, sans moi,
        vais (me coucher|dormir)
    .go-on =
        (on)? (commence|démarre|demarre|lance|continue|reprend) (la partie|le jeu)?,
        on peut (commencer|continuer|reprendre|y aller), commençons, commencons, continuons,
        reprenons, on y va, allons-y, allons y, vas-y, { -cest } parti, go, on joue, jouons,
        tout le monde est (là|la), on est (tous là|tous la|prêts|prets|au complet),
        on (rejoue|recommence|en refait une|remet ça|remet ca), (encore une|une autre) (partie)?,
        (la)? revanche, on attaque, tu peux (commencer|lancer|démarrer|demarrer), distribue
    .solo =
        (je veux|je voudrais|je peux|j'aimerais)? jouer (seul|seule|tout seul|toute seule|en solo),
        (je veux|je voudrais|je peux|j'aimerais)? jouer (avec|contre) (les|des|l)? (robots|bots|ordi|ordinateur)
    .addbot =
        (ajoute|ajouter|ajoutez|rajoute|mets|on ajoute) (un|un autre)? (robot|bot|ordi),
        (encore un|un autre) (robot|bot), un (robot|bot) de plus,
        (ajoute|ajouter|ajoutez|rajoute|mets) (deux|2|des) (robots|bots)
    .accept =
        j'accepte, (on|je) (accepte|valide|le compte|la compte|lui accorde), accepte,
        accepté, acceptée, accordé, { -ca } (compte|passe), on (le|la) prend,
        { -cest } (presque)? (pareil|la même chose|la meme chose), (c'est)? assez proche,
        (on|je) l accepte

# "Pas" is listed only with the verbs that it turns round.
rulings =
    .drop =
        (on|je)? (barre|annule|enlève|enleve|retire|supprime|vire|raye) (le|la|l)?,
        (barrer|annuler|enlever|retirer|supprimer|barrez|enlevez) (le|la|l)?, dehors, saute,
        (ne)? (compte|passe|va) pas, (est|n'est)? pas (bon|valable|valide), est un doublon,
        (on)? (ne)? garde pas, (il)? faut (enlever|barrer|retirer|annuler) (le|la|l)?,
        (j'enlève|j'enleve|j'enlèverais|j'annule) (le|la|l)?,
        (barre|annule|enlève|enleve|retire|supprime) l indice,
        (il)? faut (l enlever|le barrer|le retirer|l annuler),
        (enlève-le|enleve-le|barre-le|retire-le), (retirez|annulez|supprimez) (le|la|l)?,
        (ne)? (devrait|doit) pas compter
    .keep =
        (on|je)? (garde|remets|remet|laisse|rétablis|retablis|récupère|recupere) (le|la|l)?,
        (garder|remettre|laisser|rétablir|retablir|gardez|remettez) (le|la|l)?, reste, compte,
        est (bon|valable|valide|ok), (ne)? (barre|retire|supprime|enlève|enleve|annule) pas,
        (il)? faut (garder|remettre|laisser) (le|la|l)?, je garderais (le|la|l)?,
        (garde|remets|laisse) l indice, (il)? faut le (garder|remettre|laisser),
        (garde-le|remets-le|laisse-le), (n'enlève|n'enleve|n'annule) pas, (devrait|doit) compter

picks =
    .picks =
        numéro, numero, chiffre, mot, carte, prends, je (veux|voudrais), donne-moi, pour moi,
        cette fois, indice, moi, donne moi, encore, (on part|partons) sur, aujourd'hui, maintenant,
        par exemple, mon (chiffre|numéro|numero) (porte-bonheur|préféré|fétiche)

numbers =
    .cardinal =
        un une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze,
        quinze, seize, dix-sept, dix-huit, dix-neuf, vingt
    .ordinal =
        premier première 1er, deuxième deuxieme 2e, troisième troisieme 3e, quatrième quatrieme 4e,
        cinquième cinquieme 5e

introductions =
    .openings =
        (moi)? je (m'appelle|m'apelle|suis), (moi)? c'est, c'est moi, mon (nom|prénom|prenom) (est|c'est)?,
        ici, appelle-moi, appelez-moi, (on|tu peux) (m'appelle|m'appeler)
    .closings = à l appareil, au téléphone
    .titles = mme, mlle, madame, monsieur
    .names = ben, jo, marine
    .sign-offs =
        (gros|grosses)? (bisous|bises) (de)?, biz, je t'embrasse, amitiés, cordialement, de la part de,
        signé, merci, je vous embrasse, affectueusement, (grosses|gros|bons) (bises|bisous|baisers)
