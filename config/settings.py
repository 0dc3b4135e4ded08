"""Every setting, typed and checked before a process starts."""

import hashlib
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qs, unquote, urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from config.languages import FOLDERS


class SettingsError(Exception):
    """One line that names the setting and says what it should be."""


def downloads_dir() -> Path:
    """Where programs and models that we fetch are kept, for every checkout to share."""
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "justone"


def _shaped(pattern: str, wanted: str) -> AfterValidator:
    def check(value: Any) -> Any:
        text = value.get_secret_value() if isinstance(value, SecretStr) else value
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"should be {wanted}")
        return value

    return AfterValidator(check)


def _url(*schemes: str) -> AfterValidator:
    def check(value: str) -> str:
        try:
            parts = urlsplit(value)
            whole = parts.path if parts.scheme == "unix" else parts.hostname and parts.port != 0
        except ValueError:
            whole = False
        starts = tuple(f"{scheme}://" for scheme in schemes)
        if not whole or not value.startswith(starts) or re.search(r"\s", value):
            raise ValueError(f"should be an address that starts with {' or '.join(starts)}")
        return value.rstrip("/")

    return AfterValidator(check)


def _suits_redis(url: str) -> str:
    """redis-py takes a mistyped database for 0, and trips on a bad option only when it connects."""
    parts = urlsplit(url)
    if parts.scheme != "unix" and not re.fullmatch(r"/?[0-9]*", parts.path):
        raise ValueError("should end in a database's number, such as /0, or in none")
    if parts.query:
        import redis

        try:
            redis.ConnectionPool.from_url(url).make_connection()
        except (TypeError, ValueError, redis.RedisError):
            raise ValueError("should have only redis-py's options after its ?") from None
    return url


def _from_home(folder: Path) -> Path:
    """No shell has expanded a ~ that was written in .env."""
    return folder.expanduser() if folder.parts[:1] == ("~",) else folder


def _split(value: Any) -> Any:
    # Commas alone are malformed, not empty: an empty JUSTONE_HOSTS lets everyone in.
    return (value.replace(",", " ").split() or [value]) if isinstance(value, str) else value


def _by_language(example: str) -> BeforeValidator:
    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        pairs = [re.fullmatch(r"([\w-]+)=([\w.:-]+)", each, re.ASCII) for each in _split(value)]
        chosen = {pair[1].lower(): pair[2] for pair in pairs if pair}
        if len(chosen) < len(pairs) or not chosen.keys() <= set(FOLDERS):
            known = ", ".join(FOLDERS)
            raise ValueError(f"should be pairs such as {example}, at most one for each of {known}")
        return chosen

    return BeforeValidator(read)


Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(gt=0)]
Quota = Annotated[int, Field(ge=0)]
Folder = Annotated[Path, AfterValidator(_from_home)]
WebAddress = Annotated[str, _url("https", "http"), _shaped(r"[^?#]+", "a root, with no ? or #")]
RedisAddress = Annotated[str, _url("redis", "rediss", "unix"), AfterValidator(_suits_redis)]
Prefix = Annotated[str, _shaped(r"\+\d{1,15}", "dialling prefixes, such as +47,+1415")]
Host = Annotated[str, _shaped(r"\+?\d+|@\w+", "Telegram ids, @usernames or +phone numbers")]
BotToken = Annotated[SecretStr, _shaped(r"\d+:[\w-]+", "a token from @BotFather: 123456:ABC-def")]
WebhookSecret = Annotated[SecretStr, _shaped(r"[A-Za-z0-9_-]{1,256}", "1-256 of A-Z a-z 0-9 _ -")]
AccountSid = Annotated[str, _shaped(r"AC\w+", "the account's SID, which starts with AC")]
ServiceSid = Annotated[str, _shaped(r"MG\w+", "a Messaging Service's SID, which starts with MG")]
PhoneNumber = Annotated[str, _shaped(r"\+[1-9]\d{6,14}", "a whole number, such as +15017122661")]


def _named(name: str, default: Any = None) -> Any:
    """A setting whose name is a platform's convention, and so has no JUSTONE_ prefix."""
    return Field(default, validation_alias=name)


class Settings(BaseSettings):
    """docs/settings.md describes each of these."""

    model_config = SettingsConfigDict(
        env_prefix="JUSTONE_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        populate_by_name=True,
    )

    redis_url: RedisAddress | None = _named("REDIS_URL")
    redis_self_signed: bool = False
    port: Annotated[int, Field(gt=0, lt=65536)] = _named("PORT", 8000)
    public_url: WebAddress | None = _named("PUBLIC_URL")
    data_dir: Folder = Path(".justone")
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)
    ] = "info"
    metrics_token: SecretStr | None = None

    telegram_bot_token: BotToken | None = _named("TELEGRAM_BOT_TOKEN")
    telegram_webhook_secret: WebhookSecret | None = _named("TELEGRAM_WEBHOOK_SECRET")
    telegram_api_url: WebAddress = _named("TELEGRAM_API_URL", "https://api.telegram.org")
    telegram_per_second: Positive = 30
    telegram_chat_per_second: Positive = 1
    telegram_group_per_minute: Count = 20
    telegram_ephemeral: bool = True

    twilio_account_sid: AccountSid | None = _named("TWILIO_ACCOUNT_SID")
    twilio_auth_token: SecretStr | None = _named("TWILIO_AUTH_TOKEN")
    twilio_phone_number: PhoneNumber | None = _named("TWILIO_PHONE_NUMBER")
    twilio_messaging_service_sid: ServiceSid | None = _named("TWILIO_MESSAGING_SERVICE_SID")
    twilio_api_url: WebAddress = _named("TWILIO_API_URL", "https://api.twilio.com")
    sms_per_second: Positive = 1
    sms_allowed_prefixes: Annotated[list[Prefix], NoDecode, BeforeValidator(_split)] = []
    sms_daily_limit: Quota = 2000
    sms_daily_limit_per_number: Quota = 300
    sms_daily_limit_per_table: Quota | None = None
    sms_segment_price: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0.0083
    call_daily_minutes: Quota = 600
    call_daily_minutes_per_number: Quota = 120
    call_speech_model: str | None = None
    call_voices: Annotated[dict[str, str], NoDecode, _by_language("nb=Polly.Liv")] = {}
    call_recognisers: Annotated[dict[str, str], NoDecode, _by_language("nb=nb-NO")] = {}
    call_fallback_url: Annotated[str, _url("https", "http")] | None = None

    browser: Annotated[Literal["off", "join", "open"], BeforeValidator(str.lower)] | None = None
    browser_url: WebAddress | None = None
    browser_seats_per_hour: Count = 60
    browser_pages: Count = 2000
    browser_pages_per_address: Count = 50
    proxies: Quota | None = None

    language: str = "en"
    deck: str | None = None
    decks_dir: Folder | None = None
    pick_seconds: Positive = 30
    clue_seconds: Positive = 90
    review_seconds: Positive = 20
    guess_seconds: Positive = 90

    hosts: Annotated[list[Host], NoDecode, BeforeValidator(_split)] = []
    actions_per_minute: Count = 60
    tables_per_day: Count = 50
    wrong_codes_per_hour: Count = 5

    speech_model: str | None = None
    models_dir: Folder = Field(default_factory=lambda: downloads_dir() / "models")

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, values: dict[str, Any]) -> dict[str, Any]:
        """A pasted value brings spaces along, and one of spaces alone is as good as unset."""
        trimmed = {
            name: each.strip() if isinstance(each, str) else each for name, each in values.items()
        }
        return {name: each for name, each in trimmed.items() if each != ""}

    @field_validator("language")
    @classmethod
    def _is_translated(cls, language: str) -> str:
        if language.lower() not in FOLDERS:
            raise ValueError(f"should be one of {', '.join(FOLDERS)}")
        return language.lower()

    @field_validator("decks_dir")
    @classmethod
    def _is_a_folder(cls, folder: Path | None) -> Path | None:
        if folder and not folder.is_dir():
            raise ValueError("should be a folder that exists")
        return folder

    @model_validator(mode="after")
    def _twilio_is_whole(self) -> Self:
        parts = {
            "TWILIO_ACCOUNT_SID": self.twilio_account_sid,
            "TWILIO_AUTH_TOKEN": self.twilio_auth_token,
            "TWILIO_PHONE_NUMBER": self.twilio_phone_number,
        }
        if not any(parts.values()):
            return self
        for name, value in parts.items():
            if not value:
                raise ValueError(f"{name} is missing: Twilio needs all of its three settings")
        if not self.public_url:
            raise ValueError(
                "PUBLIC_URL is missing: Twilio can only reach us by webhook "
                "(docs/phones.md shows a tunnel for a laptop)"
            )
        return self

    @property
    def has_telegram(self) -> bool:
        return self.telegram_bot_token is not None

    @property
    def has_twilio(self) -> bool:
        return self.twilio_account_sid is not None

    @property
    def browsers(self) -> Literal["off", "join", "open"]:
        """What they may do. A private bot's hosts cannot be known in a browser."""
        chosen = self.browser or ("join" if self.has_telegram or self.has_twilio else "open")
        return "join" if chosen == "open" and self.hosts else chosen

    @property
    def pages_url(self) -> str | None:
        """Where the table pages are, if there is an address to show."""
        return None if self.browsers == "off" else self.browser_url or self.public_url

    @property
    def bot_token(self) -> str:
        return self.telegram_bot_token.get_secret_value() if self.telegram_bot_token else ""

    @property
    def twilio_token(self) -> str:
        return self.twilio_auth_token.get_secret_value() if self.twilio_auth_token else ""

    @property
    def webhook_secret(self) -> str:
        if self.telegram_webhook_secret:
            return self.telegram_webhook_secret.get_secret_value()
        return hashlib.sha256(f"justone webhook {self.bot_token}".encode()).hexdigest()

    @property
    def secrets(self) -> list[str]:
        """Everything that must never reach a log."""
        store = urlsplit(self.redis_url or "")
        values = [
            self.bot_token.partition(":")[2],
            self.webhook_secret,
            self.twilio_token,
            self.metrics_token and self.metrics_token.get_secret_value(),
            store.password,
            unquote(store.password or ""),
            *parse_qs(store.query).get("password", []),
        ]
        return [value for value in values if value]


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Not the error's own text: that quotes the value, which may be a secret.
        fault = error.errors()[0]
        why = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
        if not fault["loc"]:
            raise SettingsError(why) from None
        name = str(fault["loc"][0])
        name = name if name.isupper() else f"JUSTONE_{name.upper()}"
        raise SettingsError(f"{name} {why}") from None
    except UnicodeDecodeError:
        raise SettingsError(".env should be saved as UTF-8") from None
    except OSError as error:
        raise SettingsError(f".env cannot be read: {error.strerror}") from None
