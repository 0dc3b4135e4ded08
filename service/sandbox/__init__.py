"""Local stand-ins for Telegram and Twilio, and the page that plays through them.

The real client libraries talk to the stand-ins over HTTP, and Python code plays the people::

    telegram = TelegramStandIn(token, now=clock, limits=NO_LIMITS)
    twilio = TwilioStandIn(account_sid, auth_token, "+12025550100", now=clock)
    async with serve(telegram, twilio) as url:  # TELEGRAM_API_URL and TWILIO_API_URL
        ...  # the bot registers its webhooks, or polls

On Telegram, every action returns once the webhook has answered::

    ana, ben = telegram.person("Ana"), telegram.person("Ben", language="nb")
    group = telegram.group("Family", ana, ben)  # Ana owns it; also forum=, admins=
    await group.add_bot()
    await ana.start()  # opens the private chat
    await ana.say("/newgame@JustOneBot", group)  # also topic=, reply_to=, anonymous=
    tap = await ben.tap("Join", group)  # tap.text, .alert, .url; follow=False stays put
    await ben.say("yellow")  # with no chat: in private
    await ben.send_voice(ogg)  # send_sticker, send_photo, send_document, edit, block, unblock
    await ben.paste(long_text)  # send_unknown, open_topic; ben.chat.refuses_voice
    await group.migrate()  # remove_bot, promote_bot, mute_bot, join, leave, remove, open_topic

    update = await ben.say("late", send=False)  # built now,
    await update.send()  # sent later, as often as you like; see update.status
    await telegram.feed.catch_up()  # retries what the webhook refused, or an outage held back

    ben.chat.last.text  # the bot's newest message; .html, .labels, .topic, .media, .edits
    ben.chat.received  # all of the bot's messages, as they read now
    ben.chat.unread()  # its sends and edits since the last call
    group.log  # every send and edit: .kind, .at, .text, .html, .buttons, .message
    telegram.listeners.append(print)  # told of each, and of what people do; see .viewer

In a group, `group.log`, `.messages` and `.last` hold only what everyone sees::

    await ben.tap("See the word", group)  # finds buttons on his ephemeral messages too
    await ben.reply("yellow", group)  # to his newest ephemeral message; also quoted=True
    await ben.reply(ogg, group)  # the same by voice note
    await ana.reply("banana", group.last)  # to a public message, in public
    await ana.say("/kick@JustOneBot Ben", group, mention=ben)  # or @name, given a username=
    group.mentions_of(ana), group.last.mentioned  # sends that alerted her; the ids it names

    view = group.seen_by(ben)  # .log, .messages, .last, .unread(): public and his own
    view.ephemeral[-1].text, view.reply_box, view.answers  # for him alone; answers are Taps
    view.vanish()  # go_offline and go_online: sends succeed, but never arrive
    group.ephemerals.log  # every ephemeral send and edit, each with its .viewer
    telegram.ephemeral.known = False  # an older server, which posts them to everyone
    telegram.ephemeral.flooded_until = now + 30  # a 429; also count_in_group, chat_types

On a plain phone::

    liv = twilio.phone("+12025550142")
    await liv.text("JOIN K7QX4 Liv")  # also media=, twice=, send=False
    liv.last.body, liv.received, liv.unread(), liv.segments, twilio.segments, twilio.cost
    liv.refusal = 21614  # sending to her fails
    liv.undelivered = 30003  # sending is accepted, but nothing arrives,
    await twilio.send_statuses()  # as the status callbacks then say
    twilio.refusal = 63038  # for every phone; also daily_cap, account_type, segments_per_second
    liv.on_t_mobile, twilio.t_mobile_cap = True, 1000  # past it, texts to her fail later
    with liv.out_of_order(): ...  # what is sent meanwhile arrives afterwards, the newest first
    twilio.advanced_opt_out = True  # also own_keywords, shared_key

    call = await liv.call()  # also withheld=
    await call.press("48213#")  # each step returns what was heard next
    await call.say("Liv")
    await call.wait()  # silence, or one turn of a wait loop; it would take call.patience seconds
    await call.hang_up()  # call.heard, call.transcript, call.ended

Both log their requests, and fail when asked to::

    telegram.traffic.log  # .method, .params, .status, .at; see also keep_log and on_request
    telegram.traffic.fail_next(Fault(429, retry_after=30), "sendMessage", chat_id=group.id)
    twilio.traffic.fail_next(Fault(delay=NEVER, after_effect=True), "CreateMessage")
    twilio.traffic.faults = random_faults(seed=7, rate=0.05)
    telegram.traffic.outage = Fault(502)  # until it is None again; webhooks stop too
"""

from service.sandbox.serving import serve, serve_app
from service.sandbox.telegram.chats import Button, Chat, Event, Message
from service.sandbox.telegram.ephemeral import View
from service.sandbox.telegram.floods import NO_LIMITS, Limits
from service.sandbox.telegram.groups import Group
from service.sandbox.telegram.people import Person
from service.sandbox.telegram.standin import TelegramStandIn
from service.sandbox.telegram.updates import Tap, Update
from service.sandbox.traffic import NEVER, ApiRequest, CannotDo, Fault, Media, random_faults
from service.sandbox.twilio.calls import Call, CallFailed
from service.sandbox.twilio.phones import Phone, Text
from service.sandbox.twilio.standin import TwilioStandIn
from service.sandbox.twilio.twiml import BadTwiml

__all__ = [
    "NEVER",
    "NO_LIMITS",
    "ApiRequest",
    "BadTwiml",
    "Button",
    "Call",
    "CallFailed",
    "CannotDo",
    "Chat",
    "Event",
    "Fault",
    "Group",
    "Limits",
    "Media",
    "Message",
    "Person",
    "Phone",
    "Tap",
    "TelegramStandIn",
    "Text",
    "TwilioStandIn",
    "Update",
    "View",
    "random_faults",
    "serve",
    "serve_app",
]
