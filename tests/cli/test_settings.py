from pathlib import Path

import pytest

from config.settings import SettingsError, load_settings

TOKEN = "4242:abc-DEF_1"
TWILIO = {
    "TWILIO_ACCOUNT_SID": "AC123",
    "TWILIO_AUTH_TOKEN": "hunter2",
    "TWILIO_PHONE_NUMBER": "+12025550100",
    "PUBLIC_URL": "https://bot.example",
}


def refusal():
    with pytest.raises(SettingsError) as caught:
        load_settings()
    [line] = str(caught.value).splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "hunter2"),
        ("TELEGRAM_BOT_TOKEN", "42:hunter2æ"),
        ("TELEGRAM_WEBHOOK_SECRET", "hunter2!"),
        ("TELEGRAM_API_URL", "ftp://hunter2.example"),
        ("PUBLIC_URL", "hunter2.example"),
        ("PUBLIC_URL", "https://hunter2.example/?page=1"),
        ("PUBLIC_URL", "https://hunter2.example:port"),
        ("PUBLIC_URL", "https://hunter2 .example"),
        ("PUBLIC_URL", "https://[hunter2"),
        ("REDIS_URL", "http://:hunter2@db"),
        ("REDIS_URL", "REDIS://:hunter2@db"),
        ("REDIS_URL", "redis://:hunter2@"),
        ("REDIS_URL", "redis://:hunter2@db/one"),
        ("REDIS_URL", "redis://db?hunter2=1"),
        ("REDIS_URL", "redis://db?socket_timeout=hunter2"),
        ("REDIS_URL", "unix://hunter2"),
        ("PORT", "hunter2"),
        ("PORT", "70000"),
        ("TWILIO_ACCOUNT_SID", "SKhunter2"),
        ("TWILIO_PHONE_NUMBER", "202 555 0100"),
        ("TWILIO_MESSAGING_SERVICE_SID", "AChunter2"),
        ("JUSTONE_SMS_DAILY_LIMIT_PER_TABLE", "-7"),
        ("JUSTONE_CALL_VOICES", "hunter2"),
        ("JUSTONE_CALL_VOICES", "zz=hunter2"),
        ("JUSTONE_CALL_VOICES", "nb=hunter2,nb=Polly.Liv"),
        ("JUSTONE_CALL_RECOGNISERS", "en=hunter2,nb="),
        ("JUSTONE_CALL_FALLBACK_URL", "hunter2.example"),
        ("JUSTONE_REDIS_SELF_SIGNED", "hunter2"),
        ("JUSTONE_LOG_LEVEL", "hunter2"),
        ("JUSTONE_LANGUAGE", "hunter2"),
        ("JUSTONE_DECKS_DIR", "hunter2"),
        ("JUSTONE_CLUE_SECONDS", "-7"),
        ("JUSTONE_CLUE_SECONDS", "nan"),
        ("JUSTONE_SMS_SEGMENT_PRICE", "Infinity"),
        ("JUSTONE_SMS_DAILY_LIMIT", "-7"),
        ("JUSTONE_ACTIONS_PER_MINUTE", "1.5"),
        ("JUSTONE_SMS_ALLOWED_PREFIXES", "+46,0047"),
        ("JUSTONE_HOSTS", "@ana hunter2"),
        ("JUSTONE_HOSTS", ",,"),
    ],
)
def test_a_malformed_setting_is_named_but_never_quoted(set_env, name, value):
    set_env(**{name: value})
    line = refusal()
    assert line.startswith(f"{name} should ")
    assert value not in line
    assert "hunter2" not in line


@pytest.mark.parametrize("name", TWILIO)
def test_twilio_names_the_part_that_is_missing(set_env, name):
    set_env(**TWILIO | {name: None})
    line = refusal()
    assert line.startswith(f"{name} is missing")
    assert "hunter2" not in line


@pytest.mark.parametrize(
    "url",
    [
        "redis://db",
        "redis://user:p%40ss@db:6380/3",
        "rediss://:pass@db:6380?ssl_cert_reqs=none",
        "redis://[::1]:6379",
        "unix:///run/redis.sock?db=1",
    ],
)
def test_redis_is_named_in_any_of_its_forms(set_env, url):
    set_env(REDIS_URL=url)
    assert load_settings().redis_url == url


def test_values_are_read_as_they_were_meant(set_env):
    set_env(
        TELEGRAM_BOT_TOKEN=f" {TOKEN}\n",
        PUBLIC_URL="https://bot.example/",
        PORT=" ",
        JUSTONE_LOG_LEVEL="DEBUG ",
        JUSTONE_LANGUAGE="NB",
        JUSTONE_HOSTS="@ana, 42 +4712345678",
        JUSTONE_DATA_DIR="~/games",
        JUSTONE_CALL_VOICES="NB=Polly.Liv, en=Google.en-GB-Neural2-A",
    )
    settings = load_settings()
    assert (settings.bot_token, settings.public_url) == (TOKEN, "https://bot.example")
    assert (settings.port, settings.log_level, settings.language) == (8000, "debug", "nb")
    assert settings.hosts == ["@ana", "42", "+4712345678"]
    assert settings.call_voices == {"nb": "Polly.Liv", "en": "Google.en-GB-Neural2-A"}
    assert settings.data_dir == Path.home() / "games"


@pytest.mark.parametrize(
    "text",
    [
        "TELEGRAM_BOT_TOKEN={}",
        "\ufeffTELEGRAM_BOT_TOKEN={}\r\nPORT=\r\n",
        'export TELEGRAM_BOT_TOKEN="{}"\n',
        "TELEGRAM_BOT_TOKEN = '{}'  # from BotFather\n",
        "# blåbær\n\ntelegram_bot_token={}  \nEDITOR=vi\nJUSTONE_EXTRAS=speech\n",
    ],
)
def test_dotenv_is_read_as_people_save_it(text):
    Path(".env").write_bytes(text.format(TOKEN).encode())
    assert load_settings().bot_token == TOKEN


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_dotenv_in_another_encoding_says_so(encoding):
    Path(".env").write_text(f"# blåbær\nTELEGRAM_BOT_TOKEN={TOKEN}\n", encoding)
    assert refusal() == ".env should be saved as UTF-8"


def test_a_folder_named_dotenv_is_passed_over():
    Path(".env").mkdir()
    assert not load_settings().has_telegram


def test_the_environment_wins_over_dotenv(set_env):
    Path(".env").write_text("PORT=1\nJUSTONE_LANGUAGE=nb\n")
    set_env(PORT=2)
    settings = load_settings()
    assert (settings.port, settings.language) == (2, "nb")


def test_the_webhook_secret_follows_the_token_unless_it_is_set(set_env):
    secrets = []
    for token, secret in ((TOKEN, None), (TOKEN, None), (TOKEN + "x", None), (TOKEN, "chosen")):
        set_env(TELEGRAM_BOT_TOKEN=token, TELEGRAM_WEBHOOK_SECRET=secret)
        secrets.append(load_settings().webhook_secret)
    assert secrets[0] == secrets[1] != secrets[2]
    assert secrets[3] == "chosen"
