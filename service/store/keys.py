"""Every Redis key of ours. docs/storage.md says what each holds and what bounds it."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

AGENDA = "agenda"
HEARTBEAT = "heartbeat"
METRICS = "metrics"
OUTAGES = "outages"
NO_WHISPERS = "no-whispers"
WAKE = "wake"  # a pub/sub channel
CHANGES = "changes"  # another, of "CODE VERSION"
NOTICES = "notices"  # and another, of the players whose pages have new ones

DAMAGED_SECONDS = 7 * DAY


def record(kind: str, name: str) -> str:
    return f"{kind}:{name}"


def damaged(key: str) -> str:
    return f"damaged:{key}"


def seen(bucket: str) -> str:
    return f"seen:{bucket}"


def quota(name: str, window: int) -> str:
    return f"quota:{name}:{window}"


def sources(table: str) -> str:
    return f"sources:{table}"


def version(table: str) -> str:
    return f"version:{table}"


def prompts(table: str) -> str:
    return f"prompts:{table}"


def tries(entry: str) -> str:
    return f"tries:{entry}"


def outbox(channel: str) -> str:
    return f"outbox:{channel}"


def courtesies(channel: str) -> str:
    return f"outbox:{channel}:courtesy"


def letters(lane: str) -> str:
    return f"letters:{lane}"


def notices(player: str) -> str:
    return f"notices:{player}"


def file(owner: str, name: str) -> str:
    return f"file:{owner}:{name}"


def recipient(address: str) -> str:
    return f"recipient:{address}"
