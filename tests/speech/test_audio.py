import io
import random
import wave

import pytest

pytest.importorskip("av", reason="needs the speech extra")

import av
import numpy as np

from service.speech.audio import SAMPLE_RATE, decode, voice_note
from service.speech.limits import MAX_BYTES, AudioRefused
from tests.speech.formats import FORMATS, amr_as_3gp, encoded


def tone(seconds):
    times = np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    return (0.5 * np.sin(2 * np.pi * 440 * times)).astype(np.float32)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * SAMPLE_RATE / len(samples)


def refusal(audio):
    with pytest.raises(AudioRefused) as caught:
        decode(audio)
    return caught.value.reason


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_keeps_length_and_pitch(name):
    samples = decode(encoded(tone(1), name))
    assert len(samples) / SAMPLE_RATE == pytest.approx(1, abs=0.1)
    assert pitch(samples) == pytest.approx(440, abs=2)


@pytest.mark.parametrize("name", FORMATS)
def test_ten_seconds_are_taken_and_more_are_not(name):
    assert len(decode(encoded(tone(10), name))) >= 9.9 * SAMPLE_RATE
    assert refusal(encoded(tone(10.5), name)) == "too-long"


def amr(kinds, header=b"#!AMR\n", sizes=None):
    """Frames of the given types. Any bits are valid AMR speech; random ones sound like a rasp."""
    sizes = sizes or {7: 31, 8: 5, 15: 0}
    bits = random.Random(1)
    return header + b"".join(bytes([kind << 3 | 4]) + bits.randbytes(sizes[kind]) for kind in kinds)


@pytest.mark.parametrize(
    "audio",
    [
        amr([7] * 25 + [8] + [15] * 24 + [7] * 25),
        amr_as_3gp(amr([7] * 25 + [8] + [15] * 24 + [7] * 25)),
        amr([2] * 25 + [9] + [15] * 24 + [2] * 25, b"#!AMR-WB\n", {2: 32, 9: 5, 15: 0}),
    ],
    ids=["amr", "3gp", "amr-wb"],
)
def test_a_pause_that_the_phone_did_not_send_is_silence(audio):
    before, pause, after = np.array_split(decode(audio), 3)
    assert len(pause) == SAMPLE_RATE // 2
    assert not pause[400:-400].any()
    assert before.any()
    assert after.any()


def test_hours_of_pause_in_a_small_file_are_too_long():
    assert refusal(amr([7] + [15] * 500_000)) == "too-long"


def test_a_recording_cut_off_in_transfer_is_read_as_far_as_it_goes():
    whole = encoded(tone(4), "mp3")
    assert 1.5 < len(decode(whole[: len(whole) // 2])) / SAMPLE_RATE < 2.5


def test_more_than_a_megabyte_is_too_big():
    assert refusal(bytes(MAX_BYTES + 1)) == "too-big"


@pytest.mark.parametrize(
    "data", [b"", b"banana", b"OggS" + bytes(100), b"\x89PNG\r\n\x1a\n" + bytes(100), b"#!AMR\n"]
)
def test_other_files_are_not_audio(data):
    assert refusal(data) == "not-audio"


def test_an_absurd_sample_rate_is_not_audio():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 1_000_000_007, 0, "NONE", ""))
        sound.writeframes(bytes(2000))
    assert refusal(file.getvalue()) == "not-audio"


def test_a_playlist_does_not_open_the_file_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "private.mp3").write_bytes(encoded(tone(1), "mp3"))
    playlist = b"ffconcat version 1.0\nfile private.mp3\n"
    with av.open(io.BytesIO(playlist)) as unguarded:
        assert next(unguarded.decode(audio=0)).samples
    assert refusal(playlist) == "not-audio"


@pytest.mark.parametrize("name", FORMATS)
def test_a_damaged_file_is_read_or_refused(name):
    chance, whole = random.Random(name), encoded(tone(0.3), name)
    for _ in range(30):
        damaged = bytearray(whole)
        for _ in range(5):
            damaged[chance.randrange(min(len(whole), 1500))] = chance.randrange(256)
        try:
            samples = decode(bytes(damaged))
        except AudioRefused:
            continue
        assert np.abs(samples).max() <= 1


def test_a_voice_note_is_mono_opus_in_ogg():
    note = voice_note((tone(1) * 32767).astype(np.int16), SAMPLE_RATE)
    with av.open(io.BytesIO(note)) as box:
        codec = box.streams.audio[0].codec_context
        assert (box.format.name, codec.name, codec.layout.name) == ("ogg", "opus", "mono")
    assert pitch(decode(note)) == pytest.approx(440, abs=2)
