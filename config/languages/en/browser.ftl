### The page in a browser, in English. docs/languages.md says how a catalogue works.
###
### Labels stand on a phone's buttons, so keep them short. The page fills in their variables
### itself, and so a label cannot choose between wordings.

## Before a seat is taken

page-home =
    .title = One word each, one team
    .lead = Help a friend guess the secret word. But if your clue matches another, both are cancelled.
    .example-match = yellow
    .example-clue = monkey
    .name = Your name
    .code = Table code
    .which-code = Type the code that your host’s screen shows.
    .join = Join
    .or = or
    .open = Open a new table
    .solo = Play with two computers
    .join-only = Your host opens a table from a chat with the bot, and gives you its code.
    .watch = Show a table on this screen
    .invited = Join { $name } for a game
    .sit = Take a seat
    .knocking = Waiting for { $name } to let you in
    .knocking-hint = The host has been asked. Keep this page open.
    .in-line = The table is full
    .in-line-hint = You are in line for a seat. Keep this page open.
    .leave-line = Stop waiting
    .step-1 = You are one team. Each round, one of you guesses, and the others see a secret word.
    .step-2 = The others each write one word as a clue, without conferring. With three players, two each.
    .step-3 = Clues that match are cancelled, and so are forms of the word itself.
    .step-4 = The guesser sees the clues that are left, and guesses once or passes.
    .scoring = A right guess scores a point. A pass loses the card, and a wrong guess loses one more.
    .unofficial = This is an unofficial version of the board game by Repos Production.

## The lobby

page-lobby =
    .title = Who is playing?
    .ready = Begin when everyone is here.
    .players = Players
    .empty-seat = Free seat
    .join-at = Scan, or go to { $name } and type
    .qr = QR code for joining this table
    .invite = Share link
    .copied = The link is copied.
    .only-here = This address works only on this computer. For friends’ phones, start the game with: justone run --lan
    .add-computer = Add a computer
    .remove = Remove { $name }
    .remove-sure = They lose their seat, and after that you are asked before anyone joins from a browser.
    .begin = Begin
page-missing = { $missing ->
        [one] One more player is needed: a friend or a computer.
       *[other] { $missing } more players are needed: friends or computers.
    }
page-by-phone = Or text JOIN { $code } and your name to { $number }.

## A round

page-round-number = Round { $round }
page-cards-left = { $left ->
        [0] No cards left
        [one] 1 card left
       *[other] { $left } cards left
    }
page-round =
    .time-left = Time left
    .you-pick = Your turn to guess
    .you-pick-hint = Pick any number. The others get the word behind it.
    .picking = { $name } is picking a word
    .picking-hint = Everyone else will see it, and write a clue.
    .you-guess = You guess this round
    .guesser-is = { $name } guesses this round
    .writing = The others are writing their clues. No peeking!
    .next-round = You play from the next round.
    .the-word = The word is
    .write = Give { $name } a one-word clue
    .write-two = Give { $name } two one-word clues
    .write-hint = Matching clues cancel, so don’t be too obvious.
    .your-clue = Your clue
    .send = Send clue
    .send-two = Send clues
    .speak = Say it instead. Press again to stop.
    .unknown = I don’t know this word
    .unknown-sure = The word is swapped for another, and everyone’s clues for it are dropped.
    .sent = Sent!
    .waiting-for = Waiting for { $names }.
    .change = Change
    .comparing = Comparing the clues
    .comparing-hint = Any that match will be cancelled.
    .review = Is this fair?
    .review-hint = Check the clues before { $name } sees them.
    .cancel = Cancel clue
    .restore = Restore clue
    .fair = Looks fair
    .guess = What is the word?
    .guess-lead = Each clue points to the same secret word.
    .guessing = { $name } is guessing
    .your-guess = Your guess
    .send-guess = Guess
    .guess-hint = You get one guess. A wrong one costs an extra card.
    .pass = Pass
    .pass-sure = You lose this card, but no extra one.
    .the-word-was = The word was
    .right = { $name } got it!
    .wrong = { $name } guessed “{ $guess }”
    .passed = { $name } passed
    .cancelled = Every clue was cancelled
    .no-clues = No clues came for { $name }
    .accept = Count “{ $guess }” as right
    .last-call = That was the last guess. Is “{ $guess }” close enough?
    .let-stand = No, end the game
    .continue = Continue
    .paused = The game is paused
    .paused-too-few = It goes on when there are three players.
    .paused-cut-off = My messages are not reaching the group.
    .paused-sms-limit = Today’s limit for texts is reached. It lifts at midnight UTC.
    .resume = Resume

## The end

page-end =
    .over = Game over!
    .again = Play again
    .share = Share picture
    .closed = The table has closed.
    .gone = This table has closed, or your seat is gone.
    .home = Start page
    .return = Join again

## The menu

page-menu =
    .menu = Menu
    .close = Close
    .sure = Are you sure?
    .back = Go back
    .rules = How to play
    .players = Players and invitation
    .settings = Settings
    .deck = Your own words
    .deck-hint = Play with a list of your own, from the next word on.
    .deck-paste = Paste your words, one on each line
    .deck-use = Use these words
    .deck-file = Or choose a text, CSV, Excel, JSON or YAML file
    .deck-reading = Reading your list…
    .deck-host = Only the host, { $name }, can change the words.
    .aloud = Read aloud
    .pause = Pause
    .screen = Show on a TV
    .screen-hint = Open this address on a television, or share it in a video call. It never shows a secret.
    .screen-here = Open it here
    .stats = Statistics
    .name = Change name
    .save = Save
    .command = Type a command
    .command-hint = Any command that the bot knows. /help lists them.
    .send = Send
    .privacy = Privacy
    .forget = Forget me
    .forget-sure = Your name, seat, settings and statistics are erased.
    .leave = Leave the table
    .leave-sure = You give up your seat, and the others play on.
    .end = End the game
    .end-sure = The game ends and the table closes, for everyone.

## How things stand

page-state =
    .you = You
    .host = Host
    .away = Away
    .guesser = Guesser
    .thinking = Thinking
    .ready = Ready
    .your-turn = Your turn
    .loading = Finding your table…
    .offline = No connection. Trying again…
    .unreachable = The game did not answer. Check your connection, and try again.
    .too-big = That file is too big: it can be at most 1 MB.
    .no-microphone = The browser did not allow the microphone. Type your word instead.
    .no-voice = This device has no voice for the table’s language, so nothing is read aloud.
    .knock = { $name } asks to join.
    .admit = Let in
    .decline = Decline
    .you-are-away = You are marked as away, so the table is not waiting for you.
    .back = I’m back

## What a page says in place of these entries of messages.ftl, which tell a chat what to type

page-instead =
    .closed = { $why ->
        [idle] Nobody played for a while, so the table has closed.
        [broken] Sorry, something went wrong on our side, and the table had to close.
        [stopped] The game was ended.
       *[other] The table has closed.
    }
    .you-left = { $why ->
        [kicked] You were removed from the table.
       *[other] You have left the table. Thanks for playing!
    }
    .went-away = { $name } is away, so we won’t wait for them.
    .voice-set = { $state ->
        [off] Read-aloud is off.
       *[other] Read-aloud is on.
    }
    .privacy = Your name, your settings, your own words and your statistics are kept for { $days } days after you last play. Clues are kept until your table closes, and a recording only until it has been heard. This browser holds the key to your seat.
    .refused-button-expired = The game had moved on, so that did not count.
    .refused-which-name = Type a name, with no phone number in it.
    .refused-too-many-words = { $most ->
        [one] Just one word, please! A hyphen is fine, as in T-shirt.
       *[other] Just one word for each clue, please! A hyphen is fine, as in T-shirt.
    }

## Said in chats too

join-by-link = In a browser: { $url }
    .call = { "" }
link = Your seat in a browser: { $url }
    This link is for you alone. It works once, within { $minutes } minutes.
    .sms = Your own seat, with no texts while it is open: { $url }
knock = 🚪 { $name } asks to join from a browser.
    .sms = { $name } asks to join from a browser. Text { SLASH("admit") } or { SLASH("decline") }
    .call = { $name } asks to join from a browser. To let them in, text { CMD("admit") } to this number.
button-admit = Let in
button-decline = Decline
admitted = { $name } is let in.
declined = { $name } was told no.
you-were-declined = The host did not let you in.
refused-nobody-knocks = Nobody is asking to join.
refused-which-knock = Who? Add one of these names: { $names }.
refused-too-many-knocks = Many have asked to join that table. Try again in an hour.
refused-too-many-from-here = Too many tables or seats have been taken from this network. Try again later.
refused-too-many-files = Too many files have been sent just now. Try again in a minute.
refused-join-only = Tables are opened from a chat with the bot here. Ask your host for a code.
refused-no-pages = This bot has no address for browsers.
refused-already-linked = This page is your seat already.
refused-repeat = That was sent before, and did not count.
refused-link-used = That link has been used, or is too old. Send { SLASH("link") } to the bot for a new one.
