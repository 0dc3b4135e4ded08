"""Where each name of release 1.0.0 is now."""

ADAPTERS = "justone.released.adapters"

MOVED = {
    "service.channels.call.listening": "service.channels.call.caller_input",
    "service.channels.sms.api": "service.channels.twilio.api",
    "service.channels.sms.numbers": "service.channels.twilio.numbers",
    "service.channels.sms.paths": "service.channels.twilio.paths",
    "service.game.words": "config.words",
    "service.play.closing": "service.play.commit",
    "service.play.codes": "service.play.core.codes",
    "service.play.decks": "service.play.core.decks",
    "service.play.dispatch": "service.play.input.dispatch",
    "service.play.ending": "service.play.output.recap",
    "service.play.guards": "service.play.input.guards",
    "service.play.happenings": "service.play.handlers.platform_events",
    "service.play.hearing": "service.play.handlers.voice_notes",
    "service.play.lookups": "service.play.handlers.info",
    "service.play.names": "service.play.core.names",
    "service.play.options": "service.play.handlers.settings",
    "service.play.own_decks": "service.play.handlers.deck_upload",
    "service.play.posting": "service.channels.chat_mail",
    "service.play.privacy": "service.play.handlers.privacy",
    "service.play.reading": "service.play.input.free_text",
    "service.play.request": "service.play.core.request",
    "service.play.schedule": "service.play.core.agenda",
    "service.play.screens": "service.play.output.screens",
    "service.play.seats": "service.play.handlers.seats",
    "service.play.statistics": "service.play.output.statistics",
    "service.play.telling": "service.play.output.announcements",
    "service.play.texting": "service.channels.sms.outgoing",
    "service.play.turns": "service.play.handlers.moves",
    "service.play.vocabulary": "service.play.core.vocabulary",
    "service.play.work": "service.play.core.work",
    "service.web.bodies": "service.channels.bodies",
    "service.web.telegram": "service.channels.telegram.routes",
    "service.web.twilio": "service.channels.twilio.webhooks",
}
"""A module that is gone, and the one that has most of its names."""


def _at(module: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), module)


def _adapted(names: str) -> dict[str, str]:
    return _at(ADAPTERS, names)


NAMES = {
    "config.catalogue": _at("config.languages", "nearest_language tags_of")
    | _adapted("LANGUAGES LOCALES"),
    "config.decks.entries": _adapted("fold"),
    "config.decks.library": _adapted("SHIPPED_FOLDER SHIPPED_LANGUAGES"),
    "justone.doctor": _at("justone.redis_checks", "OLDEST_REDIS Info judge_redis")
    | _at("service.channels.findings", "Verdict"),
    "justone.wiring": _adapted("renderers"),
    "service.channels.telegram.courier": _at("service.channels.sending", "Painter"),
    "service.game.timing": _adapted("SHORTEST_LAST_ACCEPT_SECONDS"),
    "service.play.ending": _adapted("ending"),
    "service.play.guards": _at(
        "service.play.core.budgets", "TEXTS_A_DAY_WITHOUT_A_SEAT ration_replies"
    )
    | _adapted("MOVES"),
    "service.play.happenings": _at(
        "service.play.handlers.groups", "greet lose_group leave_group move_group"
    ),
    "service.play.hearing": _adapted("CORRECTING_SECONDS CONFIRMING_SECONDS"),
    "service.play.messages": _adapted("CHATS UNMETERED EVERYWHERE ChatRenderer Renderers"),
    "service.play.names": _adapted("distinct_name find_seat"),
    "service.play.options": _adapted("pace_of rules_of")
    | _at("service.play.handlers.choices", "PACES REVIEWS LENGTHS MOST_CARDS SETTINGS"),
    "service.play.posting": _adapted("post"),
    "service.play.schedule": _adapted("ACCEPT_BY_PHONE_SECONDS"),
    "service.play.reading": _at(
        "service.play.core.expected", "Meaning wanted_word meaning_of_choice"
    ),
    "service.play.screens": _at("service.play.view", "plays_from")
    | _adapted("invitation seated lobby board status prompt reminder reveal"),
    "service.play.seats": _at("service.play.handlers.kicks", "kick"),
    "service.play.turns": _adapted("hint_at_private"),
    "service.play.texting": _adapted("compose"),
    "service.play.vocabulary": _adapted("PLAIN_COMMANDS COMMANDS_WITH_TEXT is_small_talk")
    | _at("service.talk", "number_in"),
    "service.play.work": _adapted("OpenTable Services"),
    "service.referee.by_lemmas": _adapted("has_lemmas"),
    "service.speech.candidates": _adapted("frequencies"),
    "service.sandbox.twilio.rest": _at("service.sandbox.twilio.errors", "ERRORS")
    | _adapted("MAX_VALIDITY"),
    "service.sandbox.twilio.standin": _at("service.sandbox.twilio.account", "MAX_RETRIES"),
    "service.store.records": _adapted("Channel"),
    "service.web.twilio": _adapted("twilio_routes"),
    "workers.aside": _at("workers.jobs", "T"),
}
"""For an old module, the names that are elsewhere now, or that need an adapter."""

ATTRIBUTES = {"service.play.core.work": [("Services", "renderers", "renderers_of")]}
"""For a module of today, a class, an attribute that it had, and the adapter that gives it."""
