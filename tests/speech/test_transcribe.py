import pytest

pytest.importorskip("faster_whisper", reason="needs the speech extra")

import numpy as np
from click.testing import CliRunner

from justone.transcribe import prepare_speech, transcribe
from service.speech import voice
from service.speech.audio import SAMPLE_RATE
from tests.speech.clips import TEST_MODEL, prepared_test_model, spoken
from tests.speech.formats import encoded


def test_bad_files_are_named_and_the_rest_are_read(tmp_path, monkeypatch):
    prepared_test_model()
    monkeypatch.chdir(tmp_path)
    files = {
        "notes.txt": b"banana",
        "long.ogg": encoded(np.zeros(11 * SAMPLE_RATE, np.float32), "ogg"),
        "big.wav": bytes(2_000_000),
        "quiet.ogg": encoded(np.zeros(SAMPLE_RATE, np.float32), "ogg"),
        "clue.ogg": spoken("monkey"),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)

    result = CliRunner().invoke(transcribe, ["--model", TEST_MODEL, "gone.ogg", *files])

    assert result.exit_code == 1
    assert [line.split("\t")[:2] for line in result.stdout.splitlines()] == [
        ["quiet.ogg"],
        ["clue.ogg", "monkey"],
    ]
    assert result.stderr.splitlines() == [
        "gone.ogg: No such file or directory",
        "notes.txt: not audio in a format that can be read",
        "long.ogg: longer than 10 seconds",
        "big.wav: larger than 1 MB",
    ]


def test_prepare_speech_says_where_the_configured_model_is(monkeypatch):
    folder = prepared_test_model()
    monkeypatch.setenv("JUSTONE_SPEECH_MODEL", TEST_MODEL)
    monkeypatch.setattr(voice, "PIPER_VOICES", {})
    result = CliRunner().invoke(prepare_speech)
    assert result.exit_code == 0
    assert f"Recognition: {folder}\n" in result.stdout


def test_a_missing_model_is_one_line(tmp_path, monkeypatch):
    monkeypatch.setenv("JUSTONE_MODELS_DIR", str(tmp_path))
    result = CliRunner().invoke(prepare_speech, ["--model", str(tmp_path / "gone")])
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert "JUSTONE_SPEECH_MODEL" in line
