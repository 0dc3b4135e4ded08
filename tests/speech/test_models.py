import json
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import pytest

from service.speech import models
from service.speech.limits import SpeechUnavailable
from service.speech.models import build_once, is_prepared, models_by_language, prepare
from tests.speech.clips import prepared_test_model, spoken

needs_extra = pytest.mark.skipif(not find_spec("faster_whisper"), reason="needs the speech extra")


def test_the_light_modules_import_nothing_heavy():
    code = (
        "import sys, service.speech.limits, service.speech.recogniser, justone.transcribe;"
        "print({'av', 'ctranslate2', 'huggingface_hub', 'numpy', 'piper'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_missing_extra_is_named_with_its_fix(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)
    with pytest.raises(SpeechUnavailable, match=r"pip install '\.\[speech\]'"):
        prepare(models.DEFAULT_MODEL, tmp_path)


@pytest.mark.parametrize(
    ("setting", "english", "norwegian"),
    [
        ("a/b", "a/b", "a/b"),
        ("a/b,nb=c/d", "a/b", "c/d"),
        (" nb = /models/c=d , a/b", "a/b", "/models/c=d"),
        ("nb=c/d", models.DEFAULT_MODEL, "c/d"),
    ],
)
def test_a_language_may_have_its_own_model(setting, english, norwegian):
    chosen = models_by_language(setting)
    assert (chosen["en"], chosen["nb"]) == (english, norwegian)


def test_a_folder_may_have_a_comma_in_its_name(tmp_path):
    (folder := tmp_path / "a,nb=b").mkdir()
    assert set(models_by_language(str(folder)).values()) == {str(folder)}


@pytest.mark.parametrize(
    ("setting", "complaint"),
    [
        ("no=c/d", "no is not one of en, nb"),
        ("a/b,nb=", "nb should have exactly one"),
        ("nb=a/b,nb=c/d", "nb should have exactly one"),
        ("a/b,c/d", "the other languages should have exactly one"),
    ],
)
def test_a_bad_choice_of_models_is_named(setting, complaint, tmp_path):
    with pytest.raises(SpeechUnavailable, match=complaint):
        models_by_language(setting)
    assert not is_prepared(setting, tmp_path)


def test_of_several_at_once_one_builds_and_none_sees_half_a_model(tmp_path):
    target, builds, together = tmp_path / "model", [], threading.Barrier(4)

    def build(work):
        builds.append(work)
        (work / "weights").write_bytes(bytes(5_000_000))
        assert not target.exists()
        return work

    def use(_):
        together.wait()
        build_once(target, build)
        return (target / "weights").stat().st_size

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(use, range(4))) == [5_000_000] * 4
    assert len(builds) == 1


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SpeechUnavailable, match="JUSTONE_MODELS_DIR"):
        build_once(tmp_path / "file" / "model", lambda work: work)


@needs_extra
def test_an_operators_ctranslate2_folder_is_used_in_place(tmp_path):
    folder = prepared_test_model()
    assert is_prepared(str(folder), tmp_path)
    assert prepare(str(folder), tmp_path) == folder
    assert not list(tmp_path.iterdir())


@needs_extra
def test_an_operators_hugging_face_folder_is_converted_and_hears(tmp_path):
    from huggingface_hub import snapshot_download

    from service.speech.recogniser import Recogniser

    note = spoken("monkey")
    source = snapshot_download("openai/whisper-tiny", allow_patterns=["*.json", "*.safetensors"])
    assert not is_prepared(source, tmp_path)
    assert Recogniser(source, tmp_path).hear(note, "en")[0] == "monkey"
    assert is_prepared(source, tmp_path)


@needs_extra
def test_a_model_in_one_file_hears_as_its_halves_do(tmp_path):
    from huggingface_hub import snapshot_download

    from service.speech.audio import decode
    from service.speech.convert import write_model
    from service.speech.whisper import Whisper

    source = snapshot_download("openai/whisper-tiny", allow_patterns=["*.json", "*.safetensors"])
    halves, whole = prepare(source, tmp_path), tmp_path / "whole"
    write_model(Path(source), whole, models.HALVES)
    shutil.copy(halves / "tokenizer.json", whole)
    assert prepare(str(whole), tmp_path) == whole
    samples = decode(spoken("monkey"))
    assert Whisper(whole).hypotheses(samples, "en") == Whisper(halves).hypotheses(samples, "en")


@needs_extra
@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        (None, "neither a folder nor a hub name"),
        (["config.json"], "lacks tokenizer.json"),
        (["config.json", "tokenizer.json", "model.safetensors"], "not a Whisper model"),
        (["tokenizer.json", "model.bin"], "Cannot load the model"),
    ],
)
def test_a_bad_model_gets_one_line_and_leaves_nothing(tmp_path, files, complaint):
    from service.speech.recogniser import Recogniser

    source = tmp_path / "source"
    for name in files or []:
        source.mkdir(exist_ok=True)
        (source / name).write_text(json.dumps({"model_type": "bert"}))
    with pytest.raises(SpeechUnavailable, match=complaint) as caught:
        Recogniser(str(source), tmp_path / "models")
    assert "\n" not in str(caught.value)
    assert not list(tmp_path.glob("models/*/"))


@needs_extra
def test_an_unreachable_hub_gets_one_line(tmp_path, monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError("no route\nand a page of advice")

    monkeypatch.setattr("huggingface_hub.snapshot_download", unreachable)
    with pytest.raises(
        SpeechUnavailable, match=r"^Cannot fetch a/b .*\(no route\).*prepare-speech"
    ):
        prepare("a/b", tmp_path)
    assert not is_prepared("a/b", tmp_path)
