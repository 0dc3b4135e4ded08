### English. docs/languages.md says how a catalogue works.
###
### B(x) is bold and S(x) is struck through, where a channel can. CMD("name") is a command as that
### channel types it; SLASH("name") keeps the slash, for where a bare word would be a clue.
### .sms and .call take the place of the value on those channels. Every text costs: keep it short.

## Small parts

# Whose way of joining a list to follow: American English would add a comma.
list-locale = en_GB
seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
    .sms = { $count } s
minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
    .sms = { $count } min
hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

## Buttons

button-new-game = 🎲 New game
button-solo = 🤖 Play with two computers
button-add-to-group = 👥 Add me to a group
button-join = Join
button-begin = Begin
button-add-computer = 🤖 Add a computer
button-settings = ⚙️ Settings
button-open-chat = 💬 Open my private chat
button-see-word = 👀 Show me the word
button-see-clues = 🔎 Check the clues
button-to-group = ↩️ Back to the group
button-words = Referee in { $title }
button-number = { $number }
button-unknown = I don’t know this word
button-overrule = { $verb ->
        [drop] Cancel “{ $clue }”
       *[keep] Restore “{ $clue }”
    }
button-ok = OK
button-pass = Pass
button-accept = Accept “{ $guess }”
button-let-stand = No, end the game
button-leave = Leave the table
button-end = End it for everyone
button-leave-for-solo = Leave it, and play alone
button-confirm = Yes, “{ $word }”
button-heard = { $number }. { $word }
button-resume = Resume
button-back = I’m back
button-again = Play again
button-choice = { $mark ->
        [chosen] ✓ { $label }
       *[other] { $label }
    }

## Meeting the bot

greeting =
    👋 Hello! I run { B("Just One") }, the word game where you all play on one team.

    One of you guesses a word from the others’ clues, but matching clues cancel out. It takes 3 to 7 players, and computers can fill in. Tap below or send { CMD("newgame") }.
welcome =
    👋 Hello! I run { B("Just One") }, the word game where you all play on one team. When you play in a group, your secret words can come here, or you can stay in the group.

    On your own? Start now with two computer players ({ CMD("solo") }). Got a table’s code? Send it to me.
rules =
    { B("How to play") }
    You are one team. Each round, one player guesses a word that only the others can see.

    1. The guesser picks a number, which chooses the word.
    2. Everyone else gives one word as a clue, in secret. With three players, two each.
    3. Clues that match cancel out, and so do forms of the word itself. Be helpful, but not obvious!
    4. The guesser sees what is left, and guesses once or passes.

    A right guess scores a point. A pass loses the card, and a wrong guess loses one more. How many cards can you win?

    This is an unofficial version of the board game by Repos Production.
    .sms = One player guesses a word. The others each text one clue, but matching clues cancel. Right: 1 point. Pass: lose a card. Wrong: lose two.
    .call = You are one team. Each round, one player guesses a word, and the others each say one word as a clue. But clues that match cancel out, and so do forms of the word itself. A right guess scores a point. A pass loses the card, and a wrong guess loses one more.
help =
    { B("Playing") }
    { CMD("newgame") } opens a table, { CMD("join") } takes a seat, and { CMD("begin") } deals. { CMD("addbot") } seats a computer, and { CMD("solo") } starts at once with two.
    Give clues in private, or behind the group’s “Show me the word”. { CMD("unknown") } asks for another word.
    { CMD("guess") } or { CMD("pass") } on your turn. { CMD("accept") } counts a near miss as right.
    In a review, { CMD("drop") } 2 cancels clue 2, { CMD("keep") } 2 restores it, and { CMD("ok") } agrees.

    { B("The table") }
    { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("kick") } Ben, { CMD("unkick") } Ben, { CMD("endgame") }, { CMD("again") }
    { CMD("name") } Rose, { CMD("settings") }, { CMD("deck") } for your own words, { CMD("voice") } to have it read aloud, { CMD("link") } for your seat in a browser

    { B("Looking things up") }
    { CMD("status") }, { CMD("score") }, { CMD("stats") }, { CMD("rules") }, { CMD("privacy") }
    .sms = { CMD("rules") } explains the game, { CMD("status") } repeats my question, { CMD("settings") } sets length and language. Also: { CMD("name") } Rose, { CMD("score") }, { CMD("pause") }, { CMD("resume") }, { CMD("leave") }, { CMD("addbot") }, { CMD("kick") } Ben, { CMD("endgame") }, { CMD("stats") }, { CMD("privacy") }. While I wait for a word, begin a command with a slash.
    .call = Press star to repeat, 9 to hear where we are, and 8 to leave.
privacy =
    I keep your name, your Telegram id or phone number, your settings, your own deck and your statistics for { $days } days after you last play. Clues are kept until your table closes. A recording is erased once I have heard it, and I keep nothing of a group’s chatter.

    { SLASH("forgetme") } erases what I have on you at once.
    .sms = We keep your name, number and statistics for { $days } days after you last play, and clues until your table closes. No audio. { SLASH("forgetme") } erases it.
forgotten = Done. I have erased your name, seat, settings and statistics.
opt-out = Text STOP to opt out.
opted-out = You will get no more texts from Just One. Text START to undo this.
sms-limit = { $whose ->
        [own] You have reached today’s limit for texts from Just One, so the table plays on. Text anything after midnight UTC to come back.
       *[shared] Just One has reached today’s limit for texts, so your table is paused. Text { SLASH("resume") } after midnight UTC.
    }

## The lobby

lobby = 🎲 { B("Just One") } · { $cards ->
        [one] one card
       *[other] { $cards } cards
    }, one team
    .sms = Just One
    .call = The game has not begun.
lobby-players = Seated ({ $count } of { $most }): { $names }
    .call = At the table: { $names }
lobby-next = { $missing ->
        [0] Tap Begin when everyone is here.
        [one] One more player is needed. { $where ->
                [group] Tap Join, or add a computer.
               *[private] Ask a friend, or add a computer.
            }
       *[other] { $missing } more players are needed. { $where ->
                [group] Tap Join, or add a computer.
               *[private] Ask your friends, or add a computer.
            }
    }
    .sms = { $missing ->
        [0] Text { CMD("begin") } to start,
       *[other] { $missing } more needed. Text { CMD("addbot") } for a computer,
    } or e.g. { CMD("settings") } 5 cards.
    .aloud = { $missing ->
        [0] Say { CMD("begin") } when everyone is here.
       *[other] We need { $missing } more. Say { CMD("addbot") } to add a computer.
    } To change the length, say { CMD("settings") } 5 cards.
    .call = { $missing ->
        [0] Press 9 to begin.
       *[other] We need { $missing } more. Press 0 to add a computer player.
    }
lobby-unopened = { $names }: tap “Open my private chat”, then Start, so that I can send you secret words.
lobby-line = Waiting for a seat: { $names }
lobby-begun = { $names } have begun. Latecomers can still { CMD("join") }.
join-by-code = Friends elsewhere can send me JOIN { $code } in private.
    .sms = { "" }
    .call = { "" }
join-by-phone = No Telegram? Text JOIN { $code } and your name to { $number }, or call it and key in { $digits }.
    .sms = Friends text JOIN { $code } and their name.
    .call = Friends call this number and key in: { $spelled }. Press 1 for the rules, 2 to change the length, or 3 the language.
away-players = Away: { $names }
table-opened = Your table is open. Friends send JOIN { $code } and their name, or call and key in { $digits }. Alone? Send { CMD("solo") }
    .sms = Table open! Friends text JOIN { $code } and a name here, or call and key in { $digits }. Alone? Text { CMD("solo") }. See { CMD("rules") }, { CMD("settings") }.
    .call = Your table is open. Friends call this number and key in: { $spelled }. Or they text JOIN and those digits. Press star to hear that again, 1 for the rules, 2 to change the length, or 3 the language. Press 0 to add a computer player, and 9 to begin.
save-texts = To save texts, { CMD("settings") } pick auto deals each word with no number to pick.
    .sms = { CMD("settings") } PICK AUTO skips picking numbers, and saves texts.
    .call = { "" }
invitation = { $name }, you have a seat. Your clues go in a private chat with me: tap below, then Start.
seated-in-group = You’re in! You can play right here: when there is a secret word, a button shows it to you alone.
only-you = 🤫 Messages like this one are shown only to you, and so are your replies to them.
in-line = { $name }, this game is full: it seats { $most }. You are number { $place } in line, and I’ll tell you when you have a seat.
    .call = This game is full. You are number { $place } in line for a seat. Call again in a little while.
more-seats = A player can make room for up to { $most } with { CMD("settings") } seats { $most }.
    .sms = { "" }
    .call = { "" }
left-line = You are no longer waiting for a seat.
back-to-group = Open the group from your list of chats. Give a clue there, and I stop writing to you here.
link-in-private = A link is for you alone. Open my private chat below, tap Start, and send { CMD("link") } there.
ask-name = What is your name? Reply with just the name.
    .call = Say your first name, or press 1 to go without.
seated = You’re in, { $name }! { $when ->
        [lobby] I’ll write here when the game needs you.
        [next] You play from the next round.
       *[now] You play in this round.
    }
    .sms = You’re in, { $name }! { $when ->
        [lobby] Text { CMD("begin") } when all are here, or wait. { CMD("rules") } explains the game, { CMD("help") } the rest.
        [next] You play from the next round.
       *[now] You play in this round.
    }
    .call = You’re in, { $name }! { $when ->
        [lobby] Press 9 when everyone is here, 1 for the rules, or just wait.
        [next] You play from the next round.
       *[now] You play in this round.
    } Stay on the line. Star repeats what I said, and 8 leaves the table.
seated-toast = You have a seat!
joined = { $name } joined. { $missing ->
        [0] Text { CMD("begin") } when all are here.
       *[other] { $missing } more needed, or text { CMD("addbot") } for a computer.
    }
    .call = { $name } joined. { $missing ->
        [0] Press 9 to begin.
       *[other] We need { $missing } more.
    }
joined-late = 👋 { $name } joins{ $when ->
        [next] { " " }from the next round.
       *[now] { " " }us.
    }
began = The game begins! { $names } are one team.
    .sms = Go!
    .call = The game begins! { $names } are one team. Star repeats what I said, and 8 leaves.
reopened = { $name } wants another game, and you have your seat. Text { CMD("begin") } to start or { CMD("leave") } to sit out.
    .call = { $name } wants another game. Press 9 to begin, or 8 to leave.

## Comings and goings

left = { $why ->
        [forgotten] A player has left the table.
        [kicked] { $name } was removed from the table.
        [opted-out] { $name } turned off texts, and has left the table.
       *[other] { $name } has left the table.
    }
you-left = { $why ->
        [kicked] You were removed from the table.
        [over] You have left the table. Thanks for playing!
       *[other] You have left the table. To come back, send JOIN { $code }
    }
    .call = { $why ->
        [kicked] You were removed from the table.
       *[other] You have left the table. Thanks for playing!
    }
new-host = { $name } is now the host.
renamed = { $names } is now called { $name }.
named = You are { $name } from now on.
how-to-return = Welcome back! To take a seat at your table again, send JOIN { $code }
ask-solo = You are at a table with others, so I have started nothing. { CMD("addbot") } seats a computer there. To play alone, { CMD("leave") } first.
ask-stop = The others are still at the table. { $who ->
        [host] { CMD("leave") } takes only you out, and { CMD("endgame") } ends the game for everyone.
       *[guest] { CMD("leave") } takes you out, and stops my messages about it.
    }
way-out = { SLASH("pause") } stops the clock, and { SLASH("leave") } takes only you out. The host can end the game for everyone with { SLASH("endgame") }
    .call = To leave the table, press 8.
went-away = { $why ->
        [missed] 💤 { $name } seems to be away, so we won’t wait. Any message to me brings them back.
        [blocked] I can’t write to { $name } in private, so we won’t wait. They can open my chat and tap Start to come back.
        [invalid] Texts don’t reach { $name }: the number is not valid. We won’t wait for them.
        [not-mobile] Texts don’t reach { $name }: it is not a mobile number. They can call instead.
        [country] Texts don’t reach { $name }: this bot may not text their country. We won’t wait for them.
        [unreachable] Texts don’t reach { $name }: the phone seems to be off. Any text from them brings them back.
        [unregistered] Texts don’t reach { $name }: this bot’s number is not registered with US carriers. We won’t wait for them.
        [capped] Texts don’t reach { $name }: Twilio allows this bot no more today. We won’t wait for them, but they can call instead.
        [account] Texts don’t reach { $name }: Twilio refuses this bot’s account, which whoever runs it must mend. We won’t wait for them.
        [trial] Texts don’t reach { $name }: this bot has only a trial account at Twilio, which whoever runs it must upgrade. We won’t wait for them.
        [stalled] My messages to { $name } are not getting through, so we play on without them until they do.
        [hung-up] { $name }’s call has dropped. They keep their seat by calling again.
        [filtered] A text to { $name } was blocked by their carrier. They can text { SLASH("status") } to catch up.
        [expired] A text to { $name } ran out of time on its way. They can text { SLASH("status") } to catch up.
        [limit] Texts don’t reach { $name }: today’s limit for texts is used up.
        [call-limit] { $name } was cut off: today’s call minutes are used up. We won’t wait for them.
       *[failed] A message did not reach { $name }. They can send { SLASH("status") } to try again.
    }
you-are-away = You missed two turns, so you’re marked as away. Send me anything to come back.
    .call = You missed two turns, so you’re marked as away. Press 9 to come back.
you-were-cut-off = My messages didn’t reach you for a while, so the table played on.
waiting-out = ⏳ I can’t reach { $name }, as their service is down. The clock stands still until it is back.
from-abroad = Someone texted this table’s code from a country that I may not text, so I couldn’t answer. They can join on Telegram, or from another number.
unkicked = { $name } may join again.
muted = 🔇 { $why ->
        [flood] Telegram is holding up my messages to the group, so I’ll write to you here for a while.
       *[rights] I’m not allowed to write in the group, so I’ll write to you here. An admin can let me send messages, under the group’s permissions.
    }
unmuted = I can write in the group again, so the board and the reveals are back there.
welcome-back = Welcome back!{ $when ->
        [next] { " " }You play from the next round.
       *[other] { "" }
    }
paused = ⏸ { $why ->
        [admin] An admin paused the game. Anyone can { CMD("resume") }.
        [asked] { $name } paused the game. Anyone can { CMD("resume") }.
        [cut-off] The game is paused, as my messages are not reaching the group. When they do, anyone can { CMD("resume") }.
        [sms-limit] The game is paused: the daily limit for texts is reached. { CMD("resume") } after midnight UTC.
       *[too-few] The game is paused until there are three players. JOIN { $code } takes a seat, and { CMD("addbot") } seats a computer.
    }
    .call = { $why ->
        [admin] The game is paused. Press 9 to go on.
        [asked] { $name } paused the game. Press 9 to go on.
        [cut-off] The game is paused, as my messages are not reaching the group. Press 9 to go on.
        [sms-limit] The game is paused: the daily limit for texts is reached.
       *[too-few] The game is paused until there are three players. Press 0 to add a computer.
    }
paused-for-away = ⏸ The game is paused until there are three players. Away: { $names }. Any message to me brings you back.
    .call = The game is paused until there are three players. Away: { $names }. Press 0 to add a computer.
resumed = ▶️ The game goes on.
closed = { $why ->
        [idle] Nobody has played for a while, so I closed the table.
        [empty] Everyone has left, so the table is closed.
        [removed] I was removed from the group, so its table is closed.
        [broken] Sorry, something went wrong on my side, and I had to close the table.
        [operator] Whoever runs this bot has closed the table.
       *[stopped] The game was ended.
    } { CMD("newgame") } opens a new one.
    .call = The table is closed.
replaced = The group has opened a new table. To play on, ask them for its code.

## A round

board = Round { $round } · { B($name) } guesses
    .sms = Round { $round }: { $name } guesses.
board-picking = Waiting for { $name } to pick a number.
board-cluing = ✍️ Waiting for clues from { $names }.
    .sms = Waiting for { $names }.
board-how = Tap below to see the word, which { B("only you") } will be shown. You have { $time }.
board-review = 🔎 The clues are in. Clue-givers, tap below to check them.
board-closed = The clues are closed.
board-your-clues = 💡 { $name }, your clues:
board-ask-guess = { B("Reply to this message") } with your one guess, within { $time }. A wrong guess costs an extra card, so pass if you’re stuck.
    .aloud = What is your guess?
board-reminder = ⏳ { $names }: { $time } left!
go-private = { $task ->
        [review] Check the clues in your private chat with me.
       *[clue] Send { $count ->
                [one] a one-word clue
               *[other] two one-word clues
            } in your private chat with me, not here.
    }
missed-word = I have not taken that, as you had yet to see this word.
board-comparing = The clues are being compared.
board-guessing = Waiting for { $name } to guess from:
surviving-clue = • { B($clue) }
    .sms = { $clue }
fallen-count = { $count ->
        [one] One clue was cancelled.
       *[other] { $count } clues were cancelled.
    }
    .sms = ({ $count } cancelled)
guesses-next = { $name } guesses next.
you-guess = 🎯 You guess this round. The others are writing their clues.
    .sms = You guess next.

ask-pick = 🎯 Your turn to guess! Pick a number, and the others get the word behind it.
    .sms = { $free ->
        [all] You guess! Reply 1-5 to pick the word.
       *[some] Pick again: reply { $numbers }.
    }
    .call = Your turn to guess. First pick a number: press or say { $numbers }.
picked = { $by ->
        [clock] Time was up, so I picked { $number } for you.
       *[player] Number { $number } it is.
    } The others are writing their clues.
the-word = The word is { B($word) }
    .sms = The word is { $word }.
ask-clue = { $count ->
        [one] Reply with one word that will help { $name } guess it.
       *[other] Reply with two clues, one word each, that will help { $name } guess it.
    } Matching clues cancel, so don’t be too obvious. You have { $time }.
    .sms = { $lesson ->
        [first] Text { $count ->
                [one] a one-word clue
               *[other] two one-word clues
            } for { $name } in { $time }. Matching clues cancel! For words like end, text { CMD("clue") } end. Too hard? { SLASH("unknown") }
       *[later] Text { $count ->
                [one] a clue
               *[other] two clues
            } for { $name }.
    }
    .call = Say { $count ->
        [one] one word
       *[other] two clues, one word each,
    } to help { $name } guess it.{ $lesson ->
        [first] { " " }Clues that match another player’s cancel out, so don’t be too obvious. If you don’t know the word, press 0.
       *[later] { "" }
    }
own-clues = You have sent: { $clues }
reminder = ⏳ { $time } left! The word is { B($word) }. Send me { $owed ->
        [one] one clue.
       *[other] two clues.
    }
    .call = { $time } left.
still-waiting = ⏳ The table is still waiting for you.
clue-taken = ✅ { $count ->
        [one] Your clue: { B($clues) }
       *[other] Your clues: { B($clues) }
    }
    { $state ->
        [owed] Now send me one more.
        [open] To change it, send another word before the others finish.
       *[closed] That was the last one in.
    }
    .sms = { $count ->
        [one] Your clue is now { $clues }.
       *[other] Your clues are now { $clues }.
    } { $state ->
        [owed] Text one more.
       *[other] { "" }
    }
    .call = { $state ->
        [owed] Got it. Now say one more clue.
        [open] Got it: { $clues }. Waiting for the others.
       *[closed] Got it: { $clues }.
    }
clue-or-command = For the command, send { SLASH($command) }
clue-warning = ⚠️ Your clue “{ $clue }” will be cancelled: { $why }. Send another while there is time.
    .call = Your clue, { $clue }, will be cancelled: { $why }. Press star to give another.
ask-back = { $verb ->
        [clue] Is “{ $word }” your clue?
       *[guess] Is “{ $word }” your guess?
    } If so, say yes. If not, send your word when you’re ready.
    .sms = { $verb ->
        [clue] Is “{ $word }” your clue?
       *[guess] Is “{ $word }” your guess?
    } Reply YES, or text your word when ready.
ask-two = A clue is a single word. Do you mean these as two separate clues: { $clues }? If so, say yes. If not, send others.
ask-instead = { $verb ->
        [pass] Do you want to pass? That loses this card. Say yes, or send a guess.
       *[unknown] Do you want another word? That drops everyone’s clues. Say yes, or send a clue.
    }
wanted = { $phase ->
        [cluing] { $owed ->
                [one] When you’re ready, send one word as your clue.
               *[other] When you’re ready, send two clues of one word each.
            } { SLASH("unknown") } swaps the word.
        [guessing] When you’re ready, send one word as your guess, or { CMD("pass") }.
        [review] If the clues are fair, send { CMD("ok") }. To cancel or restore one, send its number.
       *[last-call] Send { CMD("accept") } to count the guess as right, or { CMD("ok") } to end the game.
    } { SLASH("rules") } explains the game.
    .call = { $phase ->
        [cluing] When you’re ready, say { $owed ->
                [one] one word as your clue,
               *[other] two clues of one word each,
            } or press 0 for another word. Star repeats the question.
        [guessing] When you’re ready, say one word as your guess, or press 0 to pass.
        [review] Press 0 if the clues are fair, or a clue’s number to cancel or restore it.
       *[last-call] Press 7 to count the guess as right, or 0 to end the game.
    }
    .aloud = { $phase ->
        [cluing] When you’re ready, say { $owed ->
                [one] one word as your clue.
               *[other] two clues of one word each.
            } To hear the word again, say { SLASH("status") }.
        [guessing] When you’re ready, say one word as your guess, or say pass.
        [review] Say OK if the clues are fair, or a clue’s number to cancel or restore it.
       *[last-call] Say accept to count the guess as right, or OK to end the game.
    }
taken-back = I have taken back “{ $clues }”. Send your word again.
never-mind = Fine, that doesn’t count. Send your word when you’re ready.
word-refused = { $name } doesn’t know that word, so { $card ->
        [fresh] we take a fresh card.
        [dealt] I have dealt another.
       *[same] another number will be picked.
    } Any clues for it are dropped.

review-lead = 🔎 Check the clues for { B($word) } before { $name } sees them.
    .sms = Clues for { $word }:
review-clue = { $number }. { $state ->
        [in] ✅ { $clue }
        [doubt] ❓ { $clue } (stays in, but { $why })
       *[out] ❌ { S($clue) } ({ $why })
    }
    .sms = { $number } { $clue }{ $state ->
        [in] { "" }
        [doubt] ? ({ $why })
       *[out] { " " }OUT ({ $why })
    }
    .call = Number { $number }, { $clue }{ $state ->
        [in] { "" }
        [doubt] , stays in, but { $why }
       *[out] , is cancelled: { $why }
    }
ask-review = Tap to overrule me, or OK if this is fair. We go on in { $time }.
    .sms = Reply { CMD("ok") } if fair, or a number to cancel or restore that clue.
    .call = Press a clue’s number to cancel or restore it, or 0 if this is fair.
    .aloud = Say OK if this is fair, or a clue’s number to cancel or restore it.
review-approved = 👍 Thanks.
review-disputed = ↳ { $name } would { $state ->
        [out] restore
       *[other] cancel
    } it, if one more player agrees.
cancelled-by = cancelled by { $name }
restored-by = restored by { $name }

why-duplicate = { $reason ->
        [identical] the same as another clue
        [spelling] another clue, spelled or shortened another way
        [inflection] a form of another clue
        [gender] a gender form of another clue
        [misspelling] nearly the same as another clue
       *[family] in the same word family as another clue
    }
    .sms = { $reason ->
        [identical] same
        [family] related clue
       *[other] duplicate
    }
why-invalid = { $reason ->
        [identical] it is the word itself
        [spelling] it is the word, spelled or shortened another way
        [inflection] it is a form of the word
        [gender] it is a gender form of the word
        [misspelling] it is the word, misspelled
        [homophone] it sounds just like the word
        [translation] it is the word in another language
       *[family] it is in the word’s family
    }
    .sms = { $reason ->
        [identical] the word
        [homophone] sounds the same
        [translation] translation
        [family] word's family
       *[other] form of the word
    }
why-other = { $reason ->
        [compound] it may be too close to the word
        [unknown] I don’t know this word
        [dropped] cancelled by the table
       *[stands] { "" }
    }
    .sms = { $reason ->
        [compound] too close?
        [unknown] a real word?
        [dropped] dropped
       *[stands] { "" }
    }

ask-guess-lead = 💡 Your clues:
ask-guess = What is the word? You get one guess, within { $time }. A wrong guess costs an extra card, so pass if you’re stuck.
    .sms = { $lesson ->
        [first] Text your one guess in { $time }, or { CMD("pass") }: wrong costs an extra card. For words like end, text { CMD("guess") } end.
       *[later] Text your guess in { $time }, or { CMD("pass") }.
    }
    .call = Say your guess, or press 0 to pass.{ $lesson ->
        [first] { " " }You get one guess, and a wrong one costs an extra card.
       *[later] { "" }
    }

reveal = { $outcome ->
        [right] 🎉 { $name } got it: { B($word) }!
        [wrong] 😬 { $name } guessed “{ $guess }”. The word was { B($word) }.
        [passed] 🙈 { $name } passed. The word was { B($word) }.
        [late] ⌛ { $name } ran out of time, which is a pass. The word was { B($word) }.
        [no-clues] 🦗 No clues came for { $name }. The word was { B($word) }.
       *[cancelled] 💥 Every clue was cancelled, so { $name } had nothing to go on. The word was { B($word) }.
    }
    .sms = { $outcome ->
        [right] { $name } got { $word }!
        [wrong] { $name } said { $guess }. It was { $word }.
        [passed] { $name } passed. It was { $word }.
        [late] { $name } timed out. It was { $word }.
        [no-clues] No clues came. It was { $word }.
       *[cancelled] All clues fell. It was { $word }.
    }
reveal-clue = { $name }: { B($clue) }
reveal-fallen = { $name }: { S($clue) } ({ $why })
reveal-restored = { $name }: { B($clue) } ({ $why })
reveal-penalty = { $penalty ->
        [won] With no cards left, a wrong guess costs one that you had won.
       *[pile] A wrong guess costs the next card too.
    }
    .sms = { $penalty ->
        [won] Wrong on the last card: -1 point.
       *[pile] Wrong: -2 cards.
    }
reveal-accept = Close enough? { $who ->
        [you] You can { CMD("accept") } it.
       *[anyone] A clue-giver can { CMD("accept") } it.
    }
    .sms = Close? { SLASH("accept") }
    .call = If that was close enough, press 7 to accept it.
ask-accept = That was the last guess. Is “{ $guess }” close enough? { CMD("accept") } counts it as right, and { CMD("ok") } ends the game. We go on in { $time }.
    .sms = Is { $guess } close enough? Text { CMD("accept") }, or { CMD("ok") } to end.
    .call = Is { $guess } close enough? Press 7 to accept it, or 0 to end the game.
score = Score: { $score } · { $left ->
        [0] no cards left
        [one] 1 card left
       *[other] { $left } cards left
    }
    .sms = Score: { $score }, { $left } left.
score-alone = Score: { $score }
accepted = 🤝 { $name } accepts “{ $guess }”, so it counts as right.
accept-proposed = { $name } would accept “{ $guess }”. It takes a second clue-giver to { CMD("accept") } it.
    .call = { $name } would accept { $guess }. Press 7 if you agree.
computers-stumped = 🤖 { $lacks ->
        [language] The computers can’t play words in this language, so they give no clues, and pass.
       *[word] The computers don’t know all of these words, and give no clues for those.
    }
abandoned = That round is dropped, and no card is lost. The word was { B($word) }.

## The end

game-over = 🏁 { B("Game over!") } { $score }
final-score = Score: { $score } of { $cards }
ended-early = Ended early, with { $count ->
        [one] one card
       *[other] { $count } cards
    } unplayed.
rating = { $band ->
        [1] Perfect! Are you sure you aren’t one person?
        [2] Astonishing! One card short of legend.
        [3] Brilliant! This team deserves a cake.
        [4] Very good! You know how each other think.
        [5] Right on the average. Can you beat it?
        [6] A fair start. You’re finding your wavelength.
       *[7] A tough one. The only way is up!
    }
    .sms = { $band ->
        [1] Perfect!
        [2] Astonishing!
        [3] Brilliant!
        [4] Very good!
        [5] Average.
        [6] A fair start.
       *[7] Tough.
    }
recap-words = { $outcome ->
        [right] ✅ Right
        [wrong] ❌ Wrong
        [passed] 🙈 Passed
       *[cancelled] 💥 No clues left
    }: { $words }
    .sms = { "" }
recap-fallen = Clues that fell: { $clues }
    .sms = { "" }
    .call = { "" }
recap-penalties = ➖ Lost for wrong guesses: { $count ->
        [one] one more card
       *[other] { $count } more cards
    }
    .sms = { "" }
recap-penalty-card = Card lost
recap-penalty-note = For the wrong guess at { $word }
recap-forfeit = { $name } got it, but the last wrong guess cost this card
play-again = { "" }
    .sms = More? Text { CMD("again") }
    .call = Press 9 to play again, or hang up.
recap-title = Just One
recap-note = { $outcome ->
        [right] { $name } got it
        [wrong] { $name } guessed “{ $guess }”
        [passed] { $name } passed
       *[cancelled] No clues left for { $name }
    }
recap-footer = One word each, one team

## Statistics

stats-none = No finished games yet. Play one, and I’ll keep count.
stats-heading = 📊 { $whose ->
        [group] { B("This group’s games") }
       *[person] { B("Your games") }
    }
stats-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $company ->
        [computers] { " " }with computers
       *[people] { "" }
    }
stats-scores = Best: { $best } · Latest: { $recent }
stats-streak = Right guesses in a row: { $streak } (record { $longest })
stats-own = You guessed { $right } of your { $guesses } words, and { $survived } of your { $clues } clues got through.
title-alike = 👯 Great minds: { $names } wrote the same clue { $times ->
        [one] once
       *[other] { $times } times
    }.
title-original = 🦄 Most original: { $name }, with { $kept } of { $of } clues through.
title-mind-reader = 🔮 Mind reader: { $name }, with { $right } of { $of } words guessed.

## Settings and decks

settings =
    ⚙️ { B("Settings") }
    Pace: { $pace }
    Length: { $length }
    Review of clues: { $review }
    Language: { $language }
    Deck: { $deck }
    Words in: { $tongue }
    Each round: { $pick }
    House rules: { $seats }, { $strict } (at a strict one, only the host steers)
    Computers’ clues: { $level } (sly is the hardest)

    Tap to change, or type it: { CMD("settings") } pace slow. A + mixes a deck in. For your own words, see { CMD("deck") }.
    .sms = Now: { $length }, { $language }, pace { $pace }, pick { $pick }. To change, text { CMD("settings") } and e.g. 5 cards, norsk, quick, pick auto or review off.
    .call = { $length }, in { $language }.
    .aloud = { $length }, in { $language }. Pace: { $pace }.
setting-pace = { $choice ->
        [quick] Quick
        [slow] Slow
        [post] By post
       *[normal] Normal
    }
setting-length = { $choice ->
        [one] 1 card
       *[other] { $choice } cards
    }
setting-review = { $choice ->
        [always] Always review
        [off] Never review
       *[auto] If in doubt
    }
setting-pick = { $choice ->
        [auto] Deal the word
       *[number] Pick a number
    }
    .sms = { $choice }
setting-language = { $title }
setting-words = { $title }
setting-seats = { $choice } seats
setting-strict = { $choice ->
        [on] Strict table
       *[off] Friendly table
    }
setting-level = { $choice ->
        [easy] 🤖 Easy
        [sly] 🤖 Sly
       *[normal] 🤖 Normal
    }
setting-deck = { $choice ->
        [usual] 📚 { $title }
        [kids] { $title }, small children
        [famous] { $title }, famous names
        [hard] { $title }, hard
        [own] Your own words
       *[other] { $tag }
    }
    .sms = { $tag }
setting-decks = { $label }
setting-mix = + { $label }
setting-changed = { $name } set { $setting ->
        [pace] the pace
        [length] the length
        [review] reviews
        [language] the language
        [deck] the deck
        [words] the words’ language
        [level] the computers’ clues
       *[other] a house rule
    }: { $label }
deck-language = These words look like { $title }. To have them refereed so, send { CMD("settings") } words { $tag }
deck-needed = I have no words of my own in that language, so send me yours: see { CMD("deck") }.
deck-how = To play with your own words, { $who ->
        [host] the host, { $name }, sends me
       *[you] send me
    } a list of at least { $fewest }: pasted in private, or as a text, CSV, Excel, JSON or YAML file.{ $who ->
        [nobody] { " " }For a group, open its table first.
       *[other] { "" }
    }
deck-taken = 📚 Got it: a deck of { $count } words, { $where ->
        [private] for the tables that you open in this chat. For a group, open its table and send the list again.
       *[table] in use from the next word on. { CMD("settings") } switches back.
    } It begins: { $words }
deck-skipped = I skipped { $count }: { $examples }
deck-skipped-entry = “{ $entry }” ({ $why ->
        [several-words] more than one word
        [too-long] too long
        [repeat] a repeat
        [reserved] reserved by SMS carriers
       *[not-a-word] not a word
    })

## Voice

voice-set = { $state ->
        [on] 🔊 Read-aloud is on. You can answer with voice notes in private, too, and say commands such as { CMD("solo") }. While I wait for a word, say “slash” before a command. { CMD("voice") } turns it off.
        [silent] 🔊 Read-aloud is on, but this bot has no voice just now, so for the moment you will get only text.
       *[off] 🔇 Read-aloud is off.
    }
voice-refused = 🔇 This chat does not take voice messages from me, so read-aloud is off. Allow them, then send { CMD("voice") }.
heard = 🎙 I heard “{ $word }”.
say-a-command = Say { CMD("solo") } to play with computers, { CMD("newgame") } to open a table, { CMD("begin") } to start, or { CMD("help") }.
heard-clue = 🎙 I heard { B($word) }, and that is your clue. { $owed ->
        [0] If I misheard, choose below or send it again.
       *[other] If I misheard, choose below. Then send one more.
    }
    .sms = I heard { $word }, and that is your clue. { $owed ->
        [0] To correct it, reply with a number or the word:
       *[other] Send one more, or correct it with a number:
    }
    .aloud = I heard { $word }, and that is your clue. If I misheard, say no.{ $owed ->
        [0] { "" }
       *[other] { " " }Otherwise, say one more.
    }
heard-guess = 🎙 I heard { B($word) }. You get only one guess, so say yes or tap it below, or send it again.
    .sms = I heard { $word }. To confirm your guess, reply with its number, or type the word:
    .aloud = I heard { $word }. Say yes if that is your guess, or say it again.
heard-choices = { "" }
    .sms = { $choices }
    .aloud = { "" }
heard-choice = { $number } { $word }

call-locale = en-US
call-voice = Polly.Joanna
call-recogniser = en-US
call-welcome = Welcome to Just One.
call-welcome-back = Welcome back, { $name }.
call-ask-code = To join a table, key in its code of { $digits } digits. To open a new one, press 9. To play alone with computers, press 0.
call-this-language = For English, press { $key }.
call-other-languages = For other languages, press 7.
call-confirm = { $verb ->
        [leave] Leave the table?
        [pass] You want to pass.
        [unknown] You don’t know the word.
       *[other] I heard: { $word }.
    } Press 1 or say yes to confirm. Press 2 or say no to go back.
call-waiting = { $verb ->
        [begin] Still here. Press 9 to begin, or star to hear who has come.
        [again] Press 9 to play again, or hang up.
        [resume] The game is paused. Press 9 to go on.
       *[status] Still here, waiting for the others. Press 9 to hear where we are.
    }
call-withheld = Your number is withheld. I need it to keep your seat if the line drops, so please call again with your number shown.
call-limit = Today’s call minutes are used up. Please call again tomorrow.
call-keys-only = I can’t hear speech on this call. The keys still work, and you can text your words to this number.
call-goodbye = Goodbye!

## Refusals. Each says why, and what would work.

refused-no-table = You’re not at a table. Send { CMD("solo") } to play with computers, { CMD("newgame") } to open a table, or a friend’s code to join theirs.
    .sms = This is Just One, a word game. Text JOIN, a table’s code and your name, or { CMD("newgame") } and your name to host. Or name a language.
refused-no-table-here = There is no game here yet. { CMD("newgame") } opens one.
refused-table-damaged = Sorry, your table could not be read back, so that game is over. { CMD("newgame") } opens a new one.
refused-table-closed = That table has closed. { CMD("newgame") } opens a new one.
refused-lobby-open = A table is already open here. Tap Join to take a seat.
    .sms = The table is open. Text { CMD("begin") } to start.
refused-game-on = A game is going on. Send { CMD("join") }, and you play from the next round.
    .sms = The game is still going on.
refused-private-bot = This bot is private: only its owner’s chosen hosts can open a table. You can still join theirs.
refused-too-many-tables = You have opened { $most } tables today, which is the most. You can still join someone else’s.
refused-banned = Whoever runs this bot has barred you from playing.
refused-anonymous = You’re writing anonymously, so I can’t tell who you are. Write as yourself to play.
refused-which-code = Which table? Send JOIN and its code, as the host’s lobby shows it.
    .sms = Which table? Text JOIN, the code your host gave you, and your name.
    .call = I need the code on the keypad.
refused-wrong-code = No open table has that code. Check it with your host and try again.
refused-too-many-codes = That was too many wrong codes. Please try again in an hour.
refused-already-seated = You already have a seat at this table.
refused-seated-elsewhere = You already have a seat at a table. Send me { SLASH("leave") } to give it up first.
refused-table-full = Sorry, this game is full: it seats { $most }.
refused-not-seated = Only players at this table can do that. { CMD("join") } takes a seat.
refused-host-only = Only the host, { $name }, or a group admin can do that.
refused-which-player = Who? Send { SLASH("kick") } and one of these names: { $names }.
refused-which-kicked = Who? Send { SLASH("unkick") } and one of these names: { $names }.
refused-nobody-kicked = Nobody has been removed from this table.
refused-kicked = You were removed from that table. Its host, { $name }, can let you back with { CMD("unkick") }.
refused-still-away = You are marked as away. Send { SLASH("status") } to come back.
refused-too-many-joins = You have come and gone a lot at that table. Try again in an hour.
refused-too-many-texts = That would text the whole table, and you have set off many texts already. Ask another player to do it, or try later.
refused-too-few = It takes three players, so { $missing ->
        [one] one more is
       *[other] { $missing } more are
    } needed. { CMD("addbot") } seats a computer.
    .call = It takes three players. Press 0 to add a computer.
refused-not-begun = The game has not begun. Send { CMD("begin") } when everyone is here.
    .call = The game has not begun. Press 9 when everyone is here.
refused-already-begun = The game has already begun.
refused-game-over = That game is over. { CMD("again") } starts another.
    .call = That game is over. Press 9 to play again.
refused-paused = The game is paused{ $why ->
        [too-few] { " " }until there are three players. { CMD("addbot") } seats a computer.
       *[other] . Send { CMD("resume") } to go on.
    }
    .call = The game is paused. { $why ->
        [too-few] Press 0 to add a computer.
       *[other] Press 9 to go on.
    }
refused-not-paused = The game is not paused.
refused-button-expired = That button has expired. { CMD("status") } shows where we are.
refused-next-round = You’re not in this round. You play from the next one.
refused-guesser-only = Only { $name } can do that this round.
refused-givers-only = You’re the guesser this round, so that is for the others.
refused-already-picked = The number is already picked.
refused-pick-a-number = Pick one of these numbers: { $numbers }.
refused-clue-too-late = That came too late to count as a clue. I’ll write when I need your next one.
refused-before-prompt = That came too late for the last turn, and did not count. Please answer my newest question.
refused-clue-in-group = Everyone could see that clue, so it doesn’t count. Give a different one: tap “Show me the word” and reply to the message that it brings, or write to me in private.
refused-clue-was-seen = “{ $clue }” was written where the guesser could see it. Give a different clue.
refused-no-peeking = No peeking! You are the guesser this round.
refused-one-other-word = At a strict table you may refuse only one word a round.
refused-admin-only = This group is strict, so only an admin or a table’s host can change its settings.
refused-seats-taken = { $count } seats are taken already.
refused-too-many-topics = This group has { $most } open tables, which is the most. Join one, or end one.
refused-too-many-openings = Others are playing in this group, and you have opened tables here already. Join one, or try again in an hour.
refused-no-word = Which word? Send it after the command, or on its own in private.
refused-too-many-words = { $most ->
        [one] Just one word, please! A hyphen is fine, as in T-shirt. Try again.
       *[other] That is too many words: send two clues of one word each. Try again.
    }
refused-word-too-long = That is more than { $most } characters. Try a shorter word.
refused-same-clue-twice = Your two clues must be different, and you have “{ $clue }” twice. Send another.
refused-words-only = I need a word. Type it, or say it in a voice note.
    .sms = I need a word. Please type it.
refused-no-word-open = No word is waiting for clues just now.
refused-no-review = No clues are being reviewed just now.
refused-no-such-clue = Which clue? Add its number, from 1 to { $most }.
refused-word-stays-out = That is the word itself, so it can’t be restored.
refused-just-changed = { $name } has just changed that clue. To change it back, send { CMD($command) } { $number }
refused-no-clues-yet = Not yet! I’ll send you the clues when they are in.
refused-already-guessed = You have already guessed.
refused-nothing-to-accept = There is no guess to accept. It can be done only until the next word is revealed.
refused-last-call = The game is about to end: the last guess may yet be accepted.
refused-late-edit = That edit came too late to count.
refused-name-mid-round = You know the word, so your name can change only after this round.
refused-which-name = Which name? Send { CMD("name") } and the name, with no phone number in it.
refused-not-a-code = A table’s code has { $digits } digits.
refused-givers-accept = Only someone who gave clues for that word can accept the guess.
refused-setting = I don’t know that setting. After { CMD("settings") }, try: pace quick, normal, slow or post; length 1 to { $most }; review auto, always or off; language { $either }; deck { $decks }, or several joined by +; pick auto; seats 3 to 12; strict on; level easy or sly; words and a language.
    .sms = I don’t know that setting. After { CMD("settings") }, try: quick, slow, post, 1 to { $most } cards, review off, pick auto, seats 10, strict on, or a language.
refused-setting-mid-game = The length and languages can change only between games.
refused-deck-host-only = Only the host, { $name }, can change the deck.
refused-too-many-decks = You have sent { $most } lists today, which is the most. Try again tomorrow.
refused-deck = { $why ->
        [too-few] I found { $count } words there, and a deck needs at least { $fewest }.
        [too-many] That is too many words: a deck holds at most { $most }.
        [too-big] That file is too big: a deck can be at most 1 MB, also when unpacked.
        [no-room] I have no room for more lists today. Try a shorter one, or tomorrow.
        [not-fetched] I couldn’t download that file. Please send it again.
       *[unreadable] I can’t read that as a word list. Send plain text, CSV, XLSX, JSON or YAML.
    } The old deck stays.
refused-voice-on-telegram = Read-aloud is for Telegram. To play by ear, call this number.
refused-no-speech = I can’t listen to voice notes just now. Please type it instead.
refused-nothing-to-say = That came too late, or before your turn, so it didn’t count.
refused-no-word-heard = I heard no word. Try again, or type it.
refused-heard-too-much = I heard “{ $word }”, but I need { $most ->
        [one] just one word.
       *[other] one or two words.
    } Try again, or type it.
refused-audio = { $why ->
        [too-long] That is longer than { $seconds } seconds. Say just the word.
        [too-big] That recording is bigger than 1 MB. Say just the word.
        [not-fetched] I couldn’t listen to that recording. Send it again, or type the word.
       *[not-audio] That is not audio I can play. Try a voice note, or type the word.
    }
refused-too-fast = That is more than { $most } messages in a minute, so I skipped it. Wait a minute and send it again.
refused-unheard-of = I don’t know that command. { SLASH("help") } lists them all.
