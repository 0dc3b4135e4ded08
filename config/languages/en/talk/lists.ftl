## How people talk around a move. docs/talk.md says what each list does.
## (a|b) is a choice, and (a|b)? may be left out. Case and apostrophes do not matter.

-will = (i'll|i will|i'd|i would|i'm going to|i'm gonna|let's|let me|i want to|i'd like to|we'll)
-dont = (i)? (don't|do not|don't really|really don't)
-it = (it|this|that|this one|that one|this word|that word|the word)
-its = (it's|it is|this is|that's|that is|this one's|this one is|that was)
-moment = (sec|secs|second|min|mins|minute|moment|mo|tick|bit)

frames =
    .naming =
        my (first|second|other|two)? (clue|clues|hint|guess|answer|word),
        my (clue's|guess's|answer's|word's), here's my (clue|hint|guess), here are my clues,
        mine is, the (mystery|secret) word is, final answer, for my clue,
        (first|second|other) (clue|hint) (is)?, (clue|hint) (1|2|one|two) (is)?,
        (is it|it's) the word, is the (word|answer),
        (my|our) (final|first|second|next|best|only)? (clue|hint|guess|answer|word) (is|will be|would be),
        my (two)? (clues|hints|words) are, (the|my) (first|second|other) (one|clue|word)? is,
        (first|second|other) one is
    .renaming =
        i (meant|mean|said) (to say|to write|to type)?, meant, make (it|that), correction,
        it should (be|say),
        (please|can i|can you|could you|i want to|i'd like to)? (change|switch|swap) (it|that|mine|my clue|my guess)? to,
        should (be|say|have been), that should (be|say), my new clue is, new clue,
        replace (it|that) with
    .leads =
        is it, is this, is that, it's, it is, was it, (could|would|might|can) it be,
        (how|what) about, it's (got to|gotta) be, gotta be, (sounds|looks) like,
        { -will } (say|guess|try|go with|go for|use|give|put|take|pick|choose|do),
        (i'm)? (going with|going for|guessing|thinking of), i'm thinking, go with,
        i (say|choose|pick|vote), i reckon, put me down for, how bout, clue, clues, hint, guess,
        answer, try, (it)? (must|might|could|may|has to) be,
        (the)? (clue|hint|guess|answer|word) is, (the)? (clues|hints) are,
        i (think|guess|believe) that, use, the clue, isit, { -will } take a guess
    .hedges =
        maybe, perhaps, probably, possibly, definitely, surely, obviously, prob, mayb,
        i (think|guess|suppose|believe|bet), i'm (pretty|fairly|quite) sure, pretty sure,
        (wild|random|just a) guess, of course
    .tails =
        is my (final|first|second)? (clue|hint|guess|answer|word), are my clues, or something,
        by any chance, isn't it, instead, for me, from me, it is then, for sure, again,
        (i hope|hope) (that|it|this) (helps|works|counts|is ok),
        hope (that's|it's) (ok|okay|right|allowed), fingers crossed,
        sent from my (iphone|ipad|phone|android|galaxy), am i right,
        is (that|it) (right|ok|okay|allowed), is the clue, x, or (not|what)
    .articles = a, an, the
    .reasons = because, cos, cuz, coz, as in, like in, like the, like a, since
    .sounds =
        um, umm, uh, uhh, uhm, er, erm, err, eh, ehh, em, hm, hmm, mm, mhm, ah, ahh, aah, oh, ohh,
        ooh, aha
    .fillers =
        ok, okay, okey, oki, okie, k, kk, alright, all right, yes, yeah, yea, yep, yup, ya, yah,
        sure, anyway, lol, lmao, lmfao, rofl, haha, hah, ha, heh, xd, omg, omfg, wtf, wth, smh, tbh,
        btw, ffs, jk, np, wow, whoa, woah, ugh, argh, agh, aargh, gah, grr, meh, pff, pfft, phew,
        sigh, yikes, eek, oof, aw, aww, ew, eww, yay, woohoo, hooray, gosh, geez, jeez, blimey,
        crikey, damn, dammit, darn, dang, crap, shit, fuck, bruh, duh, doh,
        oh (no|dear|god|my|my god|man|boy|well|right|i know|i see), good grief, please, pls, plz,
        xx, xxx, xo, xoxo, got it, i got it, i've got it, i know, gotcha, i see, here goes,
        here you go, let's see, honestly, literally, 👍, 👌, 🤔, 🤷, 🤷‍♀️, 🤷‍♂️, 😂, 🤣, 😅, 😬, 🙏, 🤞, but,
        then, heck, welp, wha, yeh, aye, ay, oi, oy, gee, golly, goodness, drat, bah, hmph, ack,
        whew, woo, woot, irl, imo, stfu, righto, and, also, oh (snap|shoot|bother|lord|hell|wow),
        bloody hell, holy (cow|moly|crap|shit), ok so
    .greetings =
        hi, hiya, hello, hey, heya, yo, howdy, (hi|hello|hey) (there|all|everyone),
        good (morning|afternoon|evening|night), thanks, thank you, thankyou, thx, thanx, ty, tysm,
        ta, cheers, (thanks|thank you) (a lot|so much|very much), many thanks, bye, goodbye,
        see (you|ya), cya, dear, guys, folks, everyone, y'all, love you, congrats, so
    .corrections =
        no, nope, nah, sorry, sry, soz, oops, whoops, woops, actually, typo, rather, my bad,
        my mistake, (wait|oh wait) no, no wait, (scratch|scrap|forget|ignore) that,
        on second (thought|thoughts), autocorrect, (i)? changed my mind
    .waits =
        wait, waiting, brb, afk, sec, gtg, g2g, thinking, (hold|hang) on, hold up, wait (up|for me),
        bear with (me)?,
        (wait|just|hang on|hold on|give me|gimme|i need|need|back in|in)? (a|one|1|two|2|a few) { -moment },
        (1|2)(sec|secs|min|mins), (two|2|five|5|ten|10|a few) (minutes|seconds), be right back,
        back soon, not yet, (let me|lemme) (think|see), (i'm)? still thinking,
        (almost|nearly) (there|done|ready), (i)? need (more)? time, more time,
        (please)? hold please, please (hold|wait), stand by, standby, (one|1) (more)? { -moment }
    .remarks =
        done, ready, finished, sent, submitted, what, wat, wut, huh, why, who, how, when, where,
        which, pardon, whatever, nevermind, never mind, nvm, gg, gl, glhf, wp, seriously, really,
        testing, anyone, anybody, unsure, stumped, hurry up, come on, go (on|ahead), let's go,
        carry on, keep going, slow down, shut up, excuse me, (good|bad|tough|hard) luck,
        well (done|played), (good|nice|great) (job|work|try|one|game|guess|clue|clues),
        (tough|hard|tricky|easy|difficult|last|next|another) one,
        (too|so|very) (hard|easy|difficult|tough|tricky),
        no (way|worries|problem|rush|fair|thanks|signal), not sure, i'm not sure, fair enough,
        all (done|set|good), (my|your|whose) (turn|go), (sounds|looks) (good|fine|great), have fun,
        say (again|that again), come again,
        { -its } (so|too|really|a bit)? (hard|tough|tricky|difficult|impossible|easy|fun),
        { -its } a (hard|tough|tricky) one, wrong (chat|number|window|group), try again, will do,
        i'm (back|here|ready|done|stuck|lost|confused), same, same here, ditto, agreed, noted,
        guess (what|who|not|so|again), (clue|hint|hints) (please|pls), cmon,
        understood, roger that, (what|now) (now|what)
    .shrugs =
        { -dont } know (it|this|that|this one|that one|what it is|what this is|what that is)?,
        (i)? dunno, idk, (i have|i've|i've got)? no (idea|clue),
        (i have|i haven't|haven't)? (got|not)? (a clue|the foggiest), not a clue, beats me,
        no idea what (it|this|that) is
    .passes =
        (i|i'll|i will|i'd like to|i want to|i'm going to|i'm gonna|let's|we|i have to|i'll have to|gonna|can i)? (pass|skip|give up) (it|this|this one|on this|on this one)?,
        passing, i'm passing, i give in, (i've|i)? got nothing, no guess,
        i (can't|cannot) (guess|get) (it)?, i surrender
    .unknowns =
        { -dont } (know|understand|recognise|recognize|get) (this word|that word|the word|what it means|what that means|what this means),
        what does { -it } mean, what's { -it } mean, (what's|what is) (that|this word|that word),
        no idea what (it|this|that) means, (i've|i have|i)? never heard of { -it },
        (i've|i have)? never (heard|seen) { -it } (before)?,
        (i)? (haven't|have not) heard of { -it }, (unknown|new|another|different) word,
        can (we|i) (have|get) (a new|another|a different) word
    .titles =
        (star|iron|spider|bat|super|ant|pac) man, star (wars|trek), wonder woman,
        captain (america|hook|marvel), darth vader, harry potter, james bond, indiana jones,
        snow white, sleeping beauty, lion king, toy story, king kong, jurassic park, super mario,
        hello kitty, lady gaga, coca cola, burger king, big mac, red bull, black (panther|friday),
        doctor who, scooby doo, bugs bunny, peppa pig, top gun, hunger games, pink floyd

templates =
    .swaps =
        NEW (not|instead of|rather than|and not) OLD, not OLD (but|i meant|it's)? NEW,
        instead of OLD (use|put)? NEW, (change|switch|swap|correct) OLD (to|for|into) NEW,
        (replace|swap) OLD with NEW, OLD should be NEW, OLD (or)? no NEW
    .unknowns =
        what does OLD mean, (what's|what is|what are|who's|who is) OLD,
        (i've|i have|i)? never heard of OLD,
        { -dont } know (what OLD is|what OLD means|word OLD|who OLD is),
        no idea what OLD (is|means)

cues =
    say, saying, write, put, choose, chosen, picked, suggest, reckon, betting, settle, settled,
    leaning, keep

classes =
    .grammar =
        i, i'm, i've, me, my, myself, you, you're, you've, your, yours, u, ur, he, he's, him, his,
        she, she's, her, it, it's, we, we've, us, our, they, they're, them, their, this, that,
        that's, these, those, there, there's, here, here's, am, is, are, was, were, be, been, being,
        do, does, did, doing, have, has, had, having, would, could, should, shall, isn't, aren't,
        wasn't, don't, doesn't, didn't, haven't, hasn't, can't, cannot, won't, wouldn't, couldn't,
        ain't, what, what's, who, who's, whose, how, how's, why, when, where, where's, which, not,
        no, never, a, an, the, of, to, for, with, at, from, by, about, as, if, but, than, too, very,
        so, really, quite, just, still, almost, already, also, yet, again, any, some, such, much,
        anyone, someone, somebody, nobody, everybody, anything, something, gonna, wanna, gotta,
        gimme, lemme, let's, got, get, went, kinda, bit, totally, way, ever, else, need, needs,
        into, onto, until, whether, unless, yourself, ours, theirs, hers, sorta, outta, alot
    .particles =
        in, on, off, up, down, out, over, away, around, all, more, now, can, will, going, coming,
        go, later, soon, lot
    .opinions =
        hard, harder, tough, tricky, difficult, impossible, easy, obvious, confusing, confused,
        stuck, lost, clueless, good, great, nice, cool, fine, awesome, amazing, brilliant,
        excellent, perfect, lovely, interesting, fun, funny, bad, terrible, awful, horrible, weird,
        strange, stupid, silly, boring, unfair, useless, wrong, correct, true, busy, driving,
        working, broken, late, allowed, sure, close, nothing, next, blank, random, clever,
        ridiculous, stop, hints, plural, singular, noun, verb, adjective, hint
    .padding = well, right, like, love, mate, dude, bro, man
    .topics =
        word, words, clue, clues, guess, guesses, guessing, game, round, turn, card, one,
        ones, bot, rules
    .people =
        grandma, granny, gran, nan, nana, grandpa, grandad, granddad, mum, mom, mummy, mommy, dad,
        daddy, auntie, aunt, uncle, honey, darling
    .and = and, plus, n, then
    .or = or

answers =
    .yes =
        yes, yeah, yea, yep, yup, ya, yah, ye, y, aye, yess, sure, correct, exactly, indeed,
        absolutely, definitely, certainly, of course, affirmative, confirm, confirmed, agreed,
        i agree, approved, uh huh, uh-huh, mhm, mm-hmm, i (do|did|am), it is,
        { -its } (right|correct|it|fine|good|ok|okay|the one|what i said|what i meant|my clue|my guess|my word),
        you got it,
        (it|that|they|all|it all|everything|they all)? (looks|look|sounds|seems) (fine|good|great|ok|okay|right|fair),
        that's fair, lgtm, all (good|fine|ok|okay|correct), (fine|good|ok|okay) (by|with|to|for) me,
        go (ahead|on|for it), do it, please do, (send|keep|use) it,
        no (problem|problems|changes|objection|objections), spot on, why not, 👍, 👌, ✅, ✔, ☑, 🆗, 💯
    .mild-yes =
        ok, okay, okey, oki, k, kk, alright, all right, right, fine, good, great, perfect, lovely,
        cool
    .no =
        no, nope, nah, naw, n, negative, wrong, incorrect, no way, no (thanks|thank you),
        never mind, nevermind, nvm, cancel,
        (it's|it is|that's|that is)? (wrong|not right|not it|not correct|not what i said|not what i meant|not my clue|not my guess),
        not (really|quite|that|yet|at all|that one),
        (of course|definitely|absolutely|certainly) not, i (didn't|did not|don't),
        it (isn't|is not), it's not, (don't|do not) (send it|do that)?, (i)? don't think so,
        forget it, 👎, ❌, 🚫
    .neither = to me, for me, then, i think so, very, just, i think, x

requests =
    .rules =
        how (do|does|did) (i|we|you|one) play, how to play, how does (it|this|this game|the game) work,
        what are the rules, explain (the rules|the game), what's this (game|about),
        what is this (game|about), what (do i|should i|am i supposed to|am i meant to) do
    .status =
        where (are|were) we, what's (going on|happening|the score), what is (going on|the score),
        whose (turn|go) is it, (who's|who is) guessing, how many cards,
        who are we waiting for, what (was|were) (the|my) (word|clue|clues|question),
        (say|read|send) (it|that|them|the word|the clues) again,
        repeat (it|that|the word|the clues|the question)
    .voice =
        read (it|them|this|the messages|everything)? (aloud|out loud|to me), read-aloud,
        (i'm|i am) blind, i (can't|cannot) (see|read) (the screen|the text|the messages)
    .way-out =
        a (short|quick|little)? (break|pause),
        (i|we) (have to|need to|must|gotta|got to|want to|wanna|would like to) (leave|stop|quit|go now|go home|go to bed),
        (i'm|i am) (leaving|going to bed|off to bed), (i have|i've got|i need|got) to go, gotta go,
        (can|could|shall|should) (we|i) (stop|pause|quit|leave|end it|take a break),
        let's (stop|pause|quit|take a break), how (do|can) (i|we) (stop|pause|quit|leave|end),
        (stop|end|pause|quit|leave) (the|this) game, stop playing, (don't|do not) want to play,
        (play|go on|carry on|continue) without me, count me out, (i|we) need a break
    .go-on =
        (let's|let us|we can|please)? (start|begin|continue|resume|carry on) (the game|playing|now)?,
        let's (go|play), (let's)? (play|go) again, (one more|another) (game|round), rematch,
        keep going
    .solo =
        (i want to|i'd like to|can i|let me)? play (alone|solo|by myself|on my own),
        (i want to|i'd like to|can i|let me)? play (alone)? (with|against) (the)? (computer|computers|bots)
    .addbot = (add|another|one more|add a|add another) (computer|bot|robot) (player)?
    .accept =
        (i|we)? accept (it|that)?, (that's|it's|that is)? close enough, (count|allow) (it|that),
        (that|it) counts

rulings =
    .drop = cancel, drop, remove, delete, strike, reject, scrap, out, is out, not
    .keep = restore, keep, allow, stays, in, is in, is (fine|ok|okay), put back, bring back

picks =
    .picks =
        number, num, nr, no, word, clue, card, option, lucky, pick, take, choose, i (take|want|like),
        i'd like, i'll have, give me, gimme, (can|could|may) i (have|get|take|pick), for me,
        this time, then, { -will } have, x

numbers =
    .cardinal =
        one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
        fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
    .ordinal = first 1st, second 2nd, third 3rd, fourth 4th, fifth 5th, sixth 6th
    .misheard = won, to too, tree free, for fore, , , , ate

introductions =
    .openings =
        my (name is|name's|name), (the)? (name is|name's), name, this is, it's, it is, it's me,
        i am, i'm, i go by, (you can|just|they|people|everyone)? (call|calls) me, i'm called,
        i am called, put me down as
    .closings = here, speaking, calling, again, is my name, is fine
    .titles = mr, mrs, ms, dr, prof, st
    .names = will, em, ty, ed, may, an, k
    .sign-offs =
        (lots of|much|with|all my)? love (from)?, luv, from, (best|kind)? regards, best wishes,
        hugs, xx, xxx, xoxo, thanks, cheers
