## How people talk around a move, beside the English. docs/talk.md says what each list does.
## Model-written, for Brazil. People leave accents out, so both spellings are listed.

# English talk that is an ordinary word in Portuguese.
not-english = mate, use, be, mine, late, ate, come, time, nana, n

frames =
    .naming =
        (a)? minha (primeira|segunda|outra|última|ultima)? (dica|pista|resposta|palavra) (final)? (é|e|eh|vai ser|será|sera)?,
        (o)? meu (palpite|chute) (final)? (é|e|eh|vai ser|será|sera)?,
        (as)? minhas (duas)? (dicas|palavras) (são|sao)?, a (minha|primeira|segunda|outra) (é|e),
        (a)? (primeira|segunda|outra) dica (é|e)?, dica (1|2), (resposta|palpite) final,
        a palavra secreta (é|e), (aí|ai|lá|la|aqui) vai (a)? minha dica, (de|como) dica,
        e a (outra|segunda) (é|e)?, (a)? minha (dica|palavra|resposta) seria,
        a minha (pista|dica|palavra) é (a palavra)?
    .renaming =
        (eu)? (quis|queria) (dizer|escrever), quer dizer, (eu)? (disse|falei), digo, corrigindo,
        correção, correcao, era (para|pra) ser, nova dica, minha nova dica (é|e), ou melhor,
        (posso|pode|quero|vou)? (troca|trocar|troque|muda|mudar|mude) (minha dica)? (para|pra|por),
        (é|e|acho) melhor, melhor (colocar|botar), (eu)? prefiro
    .leads =
        é, eh, será, sera, seria, era, (será|sera) que (é|e),
        (pode|deve|só pode|so pode|tem que|vai) ser, (não|nao) (seria|será|sera), que tal, e se for,
        (eu)? (acho|creio|aposto|imagino|diria) (que|q) (é|e|eh|seja)?, (para|pra) mim (é|e),
        (tá|ta|está|esta) com cara de, parece (ser|que é|que e)?, (eu)? (vou|vamos) de,
        (eu)? vou (chutar|dizer|arriscar|tentar|colocar|botar),
        (eu)? (chuto|escolho|fico com|diria), (estou|tô|to) pensando em, coloca, dica, dicas,
        palpite, resposta, a (dica|resposta|palavra) (é|e), as dicas (são|sao),
        (eu)? (coloco|boto|dou|arrisco|respondo), bora de, (tô|to|estou) achando que (é|e),
        bota (aí|ai), (eu)? vou responder, melhor, tem cara de, acho que a (palavra|resposta) (é|e),
        (não|nao)? (seriam|serão), (são|sao) (os|as|uns|umas), uma é, vai ver (que)? (é|e),
        (só|so)? me (vem|veio|ocorre) (à cabeça|na cabeça)?, (só|so) consigo pensar em,
        (eu)? pensei (em|no|na), me (lembra|faz pensar em), (tá|ta|está|esta) parecendo,
        (eu)? vou (ficar com|com|apostar em|arriscar em|dar|mandar|escrever|pôr|falar),
        (eu)? (chutaria|colocaria|aposto em), põe, poe, (anota|coloca|põe|poe|escreve) (aí|ai),
        anota, tenho (quase)? certeza (de)? que (é|e), (axo|acho) (k|q) (é|e|eh), axo que (é|e|eh),
        pode ser que seja, (eu)? (apostaria em|falaria), (tava|estava) pensando em,
        (vocês|vcs)? (estão|tão|tao) falando de, opto por, pode colocar,
        (tá|ta|está) com cara de (ser)?, julgo tratar-se de, ctz (q|que) é, parece-me que é,
        cá para mim (é|fica)?, só consegui pensar em
    .hedges =
        talvez, talvez seja, quem sabe, provavelmente, possivelmente, obviamente, (com)? certeza,
        (eu)? acho, acho eu, de repente, (pra|para) mim, sem (dúvida|duvida), se calhar, imagino,
        porventura, por exclusão (de partes)?
    .tails =
        (é|e) (a)? minha (dica|resposta|palavra), (é|e) (o)? meu (palpite|chute),
        (são|sao) (as)? minhas dicas, ou algo (assim|do tipo), ou (não|nao), né, ne,
        (não|nao) (é|e), no lugar, por acaso, de novo, mesmo,
        (espero|tomara) que (ajude|valha|sirva), dedos cruzados,
        enviado do meu (iphone|ipad|celular), acertei, por exemplo, msm, viu, fazendo favor,
        e é isso, foi (oq|o que) deu
    .articles = o, a, os, as, um, uma, uns, umas
    .reasons = porque, pq, pois, como em, (já|ja) que, por causa (de|do|da)
    .sounds = hum, hm, ahn, hã, ha, ah, oh, ãh
    .fillers =
        sim, tá, ta, (tá|ta) (bom|bem), blz, beleza, então, entao, bom, aí, ai, daí, dai, olha,
        pronto, (já|ja) sei, entendi, saquei, rs, rsrs, rsrsrs, rsrsrsrs, kk, hehe, huahua, ui, ih,
        xi, ixi, vixe, eita, opa, oba, eba, ufa, aff, afe, nossa, nossa senhora, caramba, caraca,
        putz, puts, poxa, pô, po, droga, merda, uai, oxe, ué, ue, meu deus, mds, por favor, pf, pfv,
        mas, e, (lá|la) vai, vamos ver, também, tambem, okok, simm, vish, oxi, oxente, puxa,
        eita (lasqueira|nós|nois), rsrsrsrsrs, ah (tá|ta), minha nossa, (meu filho|minha filha),
        (aí|ai|lá|la) (vão|vao), por gentileza
    .greetings =
        oi, oie, olá, ola, e (aí|ai), eai, bom dia, boa (tarde|noite), tchau,
        (até|ate) (logo|mais|amanhã|amanha), falou, flw, (muito)? (obrigado|obrigada), brigado,
        brigada, obg, valeu, vlw, gente, pessoal, galera, parabéns, parabens, te amo, de nada,
        imagina, bjs, beijos, (oii|oiê|oie), (oi|oii|olá) (gente|pessoal), boa (tarde|noite) a todos,
        (meus)? queridos (netos|filhos)?, beijinhos
    .corrections =
        não, nao, desculpa, desculpe, perdão, perdao, foi mal, ops, na verdade, aliás, alias,
        errei, escrevi errado, (não|nao) (pera|espera), (pera|espera) (não|nao), esquece,
        pensando (bem|melhor), mudei de ideia, (foi o)? corretor
    .waits =
        espera, pera, espere, esperem, peraí, perai, perae, (pera|espera|calma) (aí|ai), espera um pouco,
        calma, pensando, esperando,
        (espera|só|so|me dá|me da|me dê|me de)? (um|1) (momento|momentinho|segundo|segundinho|seg|minuto|minutinho|min|instante|pouquinho),
        (só|so|me dá|me da)? (dois|2|cinco|5|uns) (minutos|segundos), (já|ja) (volto|vou|vai|mando),
        volto (já|ja), ainda (não|nao), (deixa eu|deixa|me deixa|preciso) (pensar|ver),
        (ainda)? (estou|tô|to) pensando, quase (lá|la), (preciso de)? mais tempo, aguarde, aguarda,
        aguenta (aí|ai)?, (só|so) um pouco, (melhor|prefiro) esperar, (já|ja) te (falo|digo),
        (só|so) um (pouco mais|tiquinho)
    .remarks =
        feito, enviado, (já|ja)? (mandei|enviei|foi), voltei, cheguei, (o)? (quê|que), oq, hein,
        como, como assim, quem, qual, onde, quando, cadê, cade, por (quê|que), sério, serio,
        tanto faz, vamos, bora, vamos (lá|la), anda logo, boa sorte, muito (bem|bom), mandou bem,
        boa (dica|jogada), bom jogo, (é|e)? (minha|sua) vez, (é a|e a)? vez de quem,
        de quem (é|e) a vez, (que|muito|tá|ta|está|esta) (difícil|dificil|fácil|facil|complicado),
        (difícil|dificil|fácil|facil) demais,
        (é|e|essa é|essa e|essa tá|essa ta) (muito)? (difícil|dificil|fácil|facil|impossível|impossivel),
        que (pena|legal|bom|raiva), (não|nao) tenho certeza, deu branco, sem (problema|pressa),
        (não|nao) vale, (chat|grupo|número|numero) errado, e agora, tudo bem, repete, repita,
        (me)? ajuda (aí|ai), relaxa, arrasou, arrasamos, complicou, travei, demorou, acertou,
        acertamos, erramos, ganhamos, perdemos, perdi,
        (uma|outra|mais uma)? dica (por favor|pf|pfv), mais dicas, adivinha (só|so|quem),
        (vai|bora|vamos) (time|galera), pois (é|e), (é|e|era) brincadeira, chega, cansei, parei,
        fui, enjoei, vou (sair|nessa|parar|embora), quero (parar|sair),
        (não|nao) quero mais (jogar)?, acabou, terminei, mandado, nada a ver, que dicas,
        (não|nao) é (um|uma|o|a), isso é, (já|ja)? chegou (aí|ai), (já|ja) chegou,
        (tá|ta) (osso|tenso|puxado), (conversa|janela) errada, desculpa a demora
    .shrugs =
        (eu)? (não|nao|n|ñ|num|nem) sei (o que é|o que e)?, sei (lá|la|não|nao), sla,
        (não faço|nao faco|nem|sem) ideia,
        (não|nao) (faço|faco|tenho) a (menor|mínima|minima) (ideia)?, (não|nao) tenho ideia
    .passes =
        (eu)? (passo|desisto|pulo essa), passo (a vez|essa), (passamos|desistimos),
        (eu)? (vou|quero|prefiro|posso|vou ter que) (passar|pular|desistir), passar,
        (não|nao) vem nada, (não|nao) (consigo|vou acertar), essa eu (passo|pulo), (não|nao) achei
    .unknowns =
        (eu)? (não|nao|n) (conheço|conheco|entendi|sei) (a|essa|esta) palavra,
        (eu)? (não|nao|n) (conheço|conheco) (essa)?,
        (não sei|nao sei)? (o)? que (isso)? (significa|quer dizer) (isso|essa palavra)?,
        (o)? que (é|e) isso, nunca (ouvi|vi) (falar|isso|essa palavra|falar nisso|falar disso),
        (outra|nova) palavra, (pode|podemos)? (troca|trocar|muda|mudar) (a|de) palavra,
        (não tem|nao tem|tem|manda|me dá|me da) outra (palavra)?,
        essa (aí|ai)? (eu)? (não|nao) (conheço|conheco), que (diabo|diabos|raio) (é|e) isso
    .titles =
        papai noel, (são|sao) (paulo|joão|joao), rio de janeiro, nova york, estados unidos,
        cristo redentor, (pão|pao) de (queijo|açúcar|acucar), chapeuzinho vermelho, branca de neve,
        rei (leão|leao), bob esponja, homem aranha, pato donald, ano novo, torre eiffel,
        arco (íris|iris), guarda (chuva|roupa|sol), beija flor, cachorro quente,
        melhor (amigo|amiga)

# "Gato não cachorro" may mean either word, so it is no template.
templates =
    .swaps =
        NEW (e não|e nao|em vez de|ao invés de|ao inves de|no lugar de) OLD,
        (não|nao) OLD mas (sim)? NEW, (em vez de|no lugar de) OLD (coloca)? NEW,
        (troca|troque|trocar|muda|mude) OLD (por|para|pra) NEW
    .unknowns =
        (não sei|nao sei)? (que|oq) (significa|é|e|eh|são|sao|quer dizer) OLD,
        (não sei|nao sei)? quem (é|e) OLD, (não|nao) (conheço|conheco) (palavra)? OLD,
        nunca ouvi falar (de|em) OLD

cues =
    digo, diria, dizer, falar, escrevo, escreve, põe, poe, ponho, botar, bota, colocar, coloca,
    anota, escolho, opto, fico, fica, chutar, chuto, aposto, avanço, acho, julgo, pensar, parece,
    parece-me, tratar-se, ser, será, pista, dica, palavra, mas, deixa, volta

classes =
    .grammar =
        eu, me, mim, meu, minha, você, voce, vocês, voces, vc, vcs, tu, te, seu, sua, ele, ela,
        eles, elas, nos, se, isso, isto, esse, essa, este, aqui, ali, lá, la, é, sou, somos, são,
        sao, foi, está, esta, estou, tô, to, tá, ta, estamos, estão, estao, estava, tem, tenho,
        temos, tinha, posso, pode, podemos, quero, vou, vai, faço, faco, faz, sei, quê, que, q,
        quem, qual, como, quando, onde, quanto, quantas, cadê, cade, não, nao, nem, nunca, ninguém,
        ninguem, alguém, alguem, algo, o, os, as, um, uma, de, do, da, dos, das, em, no, na, ao,
        com, sem, por, para, pra, pro, até, ate, mas, muito, tão, tao, demais, ainda, já, ja,
        quase, também, tambem, tb, tbm, só, so, outra, outro, preciso
    .particles = mais, menos, agora, depois, tudo, todos, pouco, falta
    .opinions =
        difícil, dificil, difíceis, dificeis, complicado, complicada, impossível, impossivel, fácil,
        facil, óbvio, obvio, bem, boa, legal, ótimo, otimo, ótima, otima, show, top, perfeito,
        excelente, incrível, incrivel, divertido, engraçado, engracado, interessante, ruim, mal,
        péssimo, pessimo, horrível, horrivel, estranho, chato, injusto, errado, errada, correto,
        ocupado, ocupada, dirigindo, perdido, perdida, próxima, proxima, próximo, proximo, nada,
        melhor, acertei, socorro, ajuda, fala, tranquilo, dificílimo, dificilimo, facílimo,
        facilimo, plural, singular, verbo, substantivo, adjetivo, estranhas, ruins, fáceis, faceis,
        péssimas, pessimas, horríveis, horriveis, absurdo, ridículo, ridiculo, sacanagem, arrasou
    .padding = tipo, cara, mano, certo, claro
    .topics = palavra, palavras, dica, dicas, palpite, resposta, jogo, rodada, vez, carta, regras
    .people =
        vó, vo, vovó, vovo, vovô, avó, avo, mãe, mae, pai, mamãe, mamae, papai, tia, tio, filho,
        filha, querido, querida, vô
    .and = e
    .or = ou

answers =
    .yes =
        sim, s, ss, é, e, isso, (é|e)? isso (mesmo|aí|ai), (é|e) (isso|sim|essa|esse), claro,
        claro que sim, correto, exato, exatamente, com certeza, positivo, confirmo, confirmado,
        concordo, de acordo, aham, uhum, pode (ser|mandar|sim)?, quero,
        (tá|ta|está|esta|tudo|por mim) (certo|ok|justo), (por mim)? tudo bem,
        sem (problema|problemas), por que (não|nao), simm,
        (parece|parecem) (certo|certas|ok|bom|justo), pode (seguir|ir),
        (tá|ta|está|esta) tudo (certo|ok|bem), pode crer, (essa mesma|esse mesmo), tudo certinho,
        certinho, aprovado, nada a (mudar|declarar),
        (estão|estao|tão|tao) (todas)? (boas|certas|ok)
    .mild-yes =
        tá, ta, (tá|ta|está|esta) (bom|bem|ótimo|otimo), beleza, blz, certo, fechado, ótimo, otimo,
        perfeito, legal, show, de boa, tranquilo, suave, joia, jóia
    .no =
        não, nao, ñ, n, negativo, claro que (não|nao), melhor (não|nao), ainda (não|nao),
        (tá|ta|está|esta)? errado, incorreto, (não|nao) (é|e|era) (isso|essa|esse)?,
        (não|nao) (quero|pode), (não|nao) (falei|disse) isso, nada disso, esquece,
        deixa (pra|para) (lá|la), cancela, cancelar, de jeito nenhum,
        (não|nao) foi (isso|essa|esse)
    .neither = por mim, pra mim, acho que, eu acho que, senhor, senhora, da minha parte

requests =
    .rules =
        como (é que|e que|que)? (se joga|joga|eu jogo|a gente joga|funciona), como (jogar|jogo),
        quais (são|sao)? as regras, qual (é|e)? a regra, que jogo (é|e) (esse|este),
        (explica|explique|explicar) (as regras|o jogo), (não|nao|n) sei jogar, nunca joguei,
        (que|oq) (eu)? (faço|faco|tenho que fazer|devo fazer|é pra fazer|e pra fazer|tem que fazer),
        (não|nao|n) entendi (o jogo|as regras|nada), como (é que|e que|que)? (se)? faz,
        (não|nao) sei o que fazer
    .status =
        onde (estamos|paramos|a gente parou|a gente estava|a gente tá|a gente ta),
        (que|oq) (tá|ta|está|esta) (acontecendo|rolando), vez de quem, de quem (é|e) a vez,
        quem (adivinha|vai adivinhar|falta|tá faltando|ta faltando), esperando quem,
        quantas (cartas|rodadas|faltam), quantos pontos, quanto falta, faltam quantas,
        (qual|qual é|qual e|quanto tá|quanto ta|como tá|como ta|como está) o placar,
        qual era (mesmo)? (a palavra|a dica|a pergunta|minha dica), quais eram as dicas,
        (repete|repita|repetir) (a palavra|as dicas|a pergunta), pode repetir,
        (manda|fala) (a palavra|as dicas) de novo, (repete|repita), qual (é|e)? (mesmo)? a palavra,
        que palavra (era|é), (é|e) (a)? minha vez, qual (era|é) a palavra (mesmo)?,
        quem (tá|ta|está|esta) adivinhando
    .voice =
        (lê|le|leia|ler) (tudo|isso|as mensagens)? (em voz alta|pra mim|para mim), sou (cego|cega),
        (não|nao) (enxergo|consigo ver|consigo ler) (bem|direito)? (a tela|o texto|as mensagens)
    .way-out =
        (uma pausa|um intervalo),
        (quero|queremos|podemos|posso|vamos) (parar|sair|terminar|pausar),
        (tenho que|tenho de|preciso) (ir|sair|parar), vou (dormir|sair|embora),
        (fazer|dar) uma pausa, como (eu)? (saio|paro|se sai|termino),
        (parar|terminar|encerrar) o jogo, sair do jogo, (não|nao) quero mais (jogar)?, sem mim
    .go-on =
        (vamos|vamo|bora|pode|podemos) (começar|comecar|iniciar|continuar|seguir|jogar) (o jogo|logo)?,
        (começa|comeca|comece|inicia|continua|segue) (o jogo|logo)?, vamos (lá|la|nessa)?,
        bora (lá|la)?, partiu, valendo, todo mundo (chegou|aqui), estamos (prontos|prontas),
        (vamos|bora|quero)? (jogar)? (de novo|denovo|outra vez|novamente), revanche,
        (vamos|bora)? (jogar)? (mais uma|outra) (partida|rodada|vez)?, (dá|da|pode dar) as cartas
    .solo =
        (eu)? (quero|queria|posso|dá pra|da pra)? jogar (sozinho|sozinha),
        (eu)? (quero|queria|posso|dá pra|da pra)? jogar (com|contra) (os|o)? (robôs|robos|bots|computador)
    .addbot =
        (chama|chamar|adiciona|adicionar|coloca|bota|põe|poe) (um|outro|mais um)? (robô|robo|bot),
        (mais um|outro) (robô|robo|bot),
        (chama|chamar|adiciona|adicionar|coloca|bota|põe|poe) (dois|2|uns) (robôs|robos|bots)
    .accept =
        (eu)? aceito, aceitamos, (a gente)? aceita, pode (aceitar|contar), (tá|ta) valendo,
        (isso|essa)? (vale|conta), conta como (acerto|certo), (é|e) (quase)? a mesma coisa,
        (dá|da) (na mesma|no mesmo), (vamos|bora) aceitar

# "Não" is listed with the verbs that it turns round.
rulings =
    .drop =
        (pode)? (anula|anular|anule|tira|tirar|tire|remove|remover|apaga|elimina|corta|cancela|exclui) (o|a)?,
        fora, (tá|ta|está|esta|fica) fora, sai, cai, (é|e|tá|ta) repetida,
        (não|nao|n) (vale|conta|serve|fica|deixa|mantém|mantem|recupera), vale (não|nao),
        (eu)? (tiraria|anularia) (o|a)?, tem que (tirar|anular) (o|a)?, (tá|ta|está|esta) errada,
        repetida, (anula|anular|tira|tirar|remove|apaga) a dica, tem que (sair|cair),
        (tirem|anulem) (o|a)?, (não|nao) (devia|deveria|pode) (valer|contar|ficar)
    .keep =
        (pode)? (recupera|recuperar|recupere|mantém|mantem|manter|mantenha|deixa|deixar|deixe|volta|devolve) (o|a)?,
        dentro, fica, vale, conta, (tá|ta) valendo, (é|e) (válida|valida),
        (não|nao|n) (tira|tire|tirar|anula|anule|anular|remove|apaga|corta|cancela|sai|cai) (o|a)?,
        (eu)? (deixaria|manteria) (o|a)?, tem que (deixar|manter) (o|a)?,
        (tá|ta|está|esta) (certa|boa|ok), (recupera|recuperar|deixa|mantém|mantem|volta) a dica,
        tem que (ficar|voltar), pode ficar, (deixem|mantenham) (o|a)?,
        (devia|deveria) (valer|contar), (voltem|recuperem) (o|a)?

picks =
    .picks =
        número, numero, num, palavra, carta, opção, opcao, (eu)? quero, me (dá|da|dê|de), manda,
        vou (no|na), pra mim, dessa vez, dica, vai, nº, mesmo, de novo, hoje, agora,
        (bora|vamos) (no|na), vou querer, por exemplo, meu (número|numero) (da sorte|favorito)

numbers =
    .cardinal =
        um uma, dois duas, três tres, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze,
        catorze quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte
    .ordinal =
        primeiro primeira, segundo segunda, terceiro terceira, quarto quarta, quinto quinta, sexto sexta

introductions =
    .openings =
        (o)? meu nome (é|e|eh), nome, (eu)? me chamo, (eu)? sou (o|a)?, (aqui)? (é|e) (o|a),
        aqui (é|e), quem fala (é|e) (o|a)?, (pode|podem)? me (chama|chame|chamam|chamar) de
    .closings = aqui, falando, (é|e) (o)? meu nome, de novo
    .titles = sr, sra, dra
    .names = bela, mel, sol, rosa
    .sign-offs =
        (um)? (beijo|beijos|beijinhos|abraço|abraco|abraços|abracos|bj|bjo|bjs|abs) (da|do|de)?,
        com (carinho|amor), att, obrigado, obrigada, com (saudades|carinho),
        um (abraço|beijo) (apertado|grande)?
