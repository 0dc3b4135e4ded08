import shutil
import sys
import weakref

import pytest

pytest.importorskip("faster_whisper", reason="needs the speech extra")

from service.speech import voice
from service.speech.audio import SAMPLE_RATE, decode
from service.speech.languages import LANGUAGES
from service.speech.limits import SpeechUnavailable
from service.speech.memory import LargeModel
from service.speech.recogniser import Recogniser
from service.speech.voice import Speaker, speakable
from tests.speech.clips import MODELS_DIR, TEST_MODEL, prepared_test_model

needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.fixture
def without_piper(monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)


def test_what_piper_says_can_be_understood(monkeypatch):
    pytest.importorskip("piper", reason="needs the voices extra")
    prepared_test_model()
    monkeypatch.setattr(voice, "espeak", lambda *_: pytest.fail("Piper was not used"))
    note = Speaker(MODELS_DIR).speak("Everybody is waiting for your answer", "en")
    # Piper never says a thing the same way twice, so no one word is relied on.
    heard = Recogniser(TEST_MODEL, MODELS_DIR).hear(note, "en")[0]
    assert len({"everybody", "is", "waiting", "for", "your", "answer"} & set(heard.split())) >= 3


@needs_espeak
@pytest.mark.parametrize("language", LANGUAGES)
def test_espeak_stands_in_for_piper(without_piper, tmp_path, language):
    samples = decode(Speaker(tmp_path).speak("Banan, blåbær og fem", language))
    assert len(samples) > SAMPLE_RATE
    assert samples.max() > 0.1


@needs_espeak
def test_a_voice_that_cannot_be_fetched_is_asked_for_once(tmp_path, monkeypatch):
    pytest.importorskip("piper", reason="needs the voices extra")
    asked = []

    def unreachable(*arguments):
        asked.append(arguments)
        raise SpeechUnavailable("no network")

    monkeypatch.setattr(voice, "download", unreachable)
    speaker = Speaker(tmp_path)
    assert speaker.speak("One", "en")
    assert speaker.speak("Two", "en")
    assert len(asked) == 1


@needs_espeak
def test_a_damaged_voice_falls_back_to_espeak(tmp_path, monkeypatch):
    pytest.importorskip("piper", reason="needs the voices extra")
    monkeypatch.setitem(voice.PIPER_VOICES, "en", "damaged.onnx")
    (tmp_path / "damaged").mkdir()
    assert Speaker(tmp_path).speak("One", "en").startswith(b"OggS")


def test_the_operators_voice_reads_its_language(tmp_path, monkeypatch):
    pytest.importorskip("piper", reason="needs the voices extra")
    (tmp_path / "voices").mkdir()
    (tmp_path / "voices/de").symlink_to(voice.prepare_voice("en", MODELS_DIR).parent)
    monkeypatch.setattr(voice, "espeak", lambda *_: None)
    speaker = Speaker(tmp_path)
    assert speaker.speak("Banane", "de").startswith(b"OggS")
    assert speaker.speak("Banane", "fr") is None


def test_without_an_engine_there_is_no_note(without_piper, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Speaker(tmp_path).speak("Banana", "en") is None


@needs_espeak
def test_an_option_is_read_out_and_not_obeyed(without_piper, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert decode(Speaker(tmp_path).speak("-wout.wav", "en")).max() > 0.1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[[h@l'oU]]", "h@l'oU."),
        ('<break time="9s"/>', 'break time="9s"/.'),
        ("\x0150S slow\x00", "50S slow."),
        ("Clues:\n\nyellow\nmonkey", "Clues: yellow. monkey."),
        (" \n\u200b", ""),
    ],
)
def test_markup_is_only_text(text, said):
    assert speakable(text) == said


def test_one_large_model_is_gone_before_the_next_loads():
    class Weights:
        pass

    alive, alive_at_load = weakref.WeakSet(), []

    def load():
        alive_at_load.append(len(alive))
        alive.add(weights := Weights())
        return weights

    ear, mouth = LargeModel(load), LargeModel(load)
    for model in (ear, ear, mouth, ear):
        model.run(id)
    assert alive_at_load == [0, 0, 0]
