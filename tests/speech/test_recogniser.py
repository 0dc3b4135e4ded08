import re
import shutil
import subprocess

import pytest

pytest.importorskip("faster_whisper", reason="needs the speech extra")

import ctranslate2
import numpy as np

from service.speech import activity
from service.speech.audio import SAMPLE_RATE, decode
from service.speech.languages import LANGUAGES
from service.speech.recogniser import Recogniser
from service.speech.whisper import Whisper
from tests.speech.clips import MODELS_DIR, TEST_MODEL, prepared_test_model, spoken
from tests.speech.formats import FORMATS, amr_as_3gp, encoded


@pytest.fixture(scope="module")
def hear():
    prepared_test_model()
    recogniser = Recogniser(TEST_MODEL, MODELS_DIR)
    return lambda audio, language="en": recogniser.hear(audio, language)


@pytest.mark.parametrize(
    "word", ["banana", "yellow", "monkey", "one", "two", "three", "four", "five", "pass"]
)
def test_a_lone_word_comes_first(hear, word):
    assert hear(spoken(word))[0] == word


@pytest.mark.parametrize("text", ["My clue is banana", "I guess banana", "The word is banana"])
def test_a_sentence_gives_its_word(hear, text):
    assert hear(spoken(text))[0] == "banana"


def test_two_clues_come_back_as_two_words(hear):
    assert hear(spoken("yellow, monkey"))[0] == "yellow monkey"


@pytest.mark.parametrize("name", FORMATS)
def test_the_word_survives_each_format(hear, name):
    assert hear(encoded(decode(spoken("monkey")), name))[0] == "monkey"


def test_the_word_survives_amr_with_pauses(hear):
    if not shutil.which("sox"):
        pytest.skip("writing AMR needs sox")
    wav = encoded(np.pad(decode(spoken("monkey")), SAMPLE_RATE), "mu-law")
    sox = subprocess.run(
        ["sox", "-R", "-t", "wav", "-", "-t", "amr-nb", "-C", "7", "-"],
        input=wav,
        capture_output=True,
    )
    if sox.returncode:
        pytest.skip("this sox cannot write AMR")
    assert hear(sox.stdout)[0] == hear(amr_as_3gp(sox.stdout))[0] == "monkey"


def test_a_quiet_word_late_in_a_long_note_is_found(hear):
    samples = np.pad(decode(spoken("monkey")) / 50, (8 * SAMPLE_RATE, 0))
    assert hear(encoded(samples, "ogg"))[0] == "monkey"


def noises():
    times = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
    hiss = np.random.default_rng(1).normal(0, 0.1, len(times))
    return {
        "silence": times * 0,
        "hiss": hiss,
        "hum": sum(np.sin(2 * np.pi * 50 * n * times) / n for n in range(1, 8)) / 4,
        "knocks": hiss * 3 * np.exp(-40 * (times % 0.4)),
        "siren": np.sin(2 * np.pi * (600 * times + 40 * np.sin(6 * times))) / 2,
    }


@pytest.mark.parametrize("name", noises())
def test_noise_gives_no_word(hear, name):
    assert hear(encoded(noises()[name].astype(np.float32), "ogg")) == []


@pytest.mark.parametrize(("language", "heard"), [("en", []), ("es", ["metro"])])
def test_faint_speech_needs_a_less_likely_reading_outside_english(
    hear, monkeypatch, language, heard
):
    monkeypatch.setattr(activity, "speech_in", lambda samples: activity.Speech(samples, False))
    monkeypatch.setattr(Whisper, "hypotheses", lambda *_: [(" Metro", -3.5)])
    assert hear(spoken("monkey"), language) == heard


def test_an_unknown_language_is_named(hear):
    with pytest.raises(ValueError, match="'fi'"):
        hear(spoken("banana"), "fi")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_is_heard_in_its_own_script(hear, language):
    [best, *_] = hear(spoken("banana"), language) or [""]
    assert re.match("[а-я]" if language in ("ru", "uk") else "[a-z]", best)


def test_a_language_is_heard_by_the_model_named_for_it(tmp_path, monkeypatch):
    own = tmp_path / "own"
    own.symlink_to(prepared_test_model())
    loaded, load = [], ctranslate2.models.Whisper

    def noting(path, **options):
        loaded.append(path)
        return load(path, **options)

    monkeypatch.setattr(ctranslate2.models, "Whisper", noting)
    recogniser = Recogniser(f"{TEST_MODEL},nb={own}", MODELS_DIR)
    for language in ("nb", "en", "nb"):
        loaded.clear()
        assert recogniser.hear(spoken("banana"), language)
        assert loaded[-1].startswith(str(own)) == (language == "nb")
