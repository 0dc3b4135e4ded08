"""Fetches a Whisper model and puts it in the form that the recogniser loads."""

import fcntl
import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from service.speech.languages import LANGUAGES
from service.speech.limits import SpeechUnavailable

DEFAULT_MODEL = "openai/whisper-small"
HALVES = ("encoder", "decoder")
THREADS = 2

_EXTRA_PACKAGES = ("av", "ctranslate2", "faster_whisper", "safetensors", "wordfreq")
HUB_FILES = ("config.json", "tokenizer.json", "vocabulary.*", "model.bin", "model*.safetensors")


def require_extra() -> None:
    if not all(map(find_spec, _EXTRA_PACKAGES)):
        raise SpeechUnavailable(
            "Speech needs the speech extra: run `pip install '.[speech]'` in the project's folder."
        )


def models_by_language(setting: str) -> dict[str, str]:
    """`a/b,nb=c/d` gives Norwegian the model c/d, and every other language a/b."""
    parts = [setting] if Path(setting).expanduser().is_dir() else setting.split(",")
    named: dict[str | None, str] = {}
    for part in parts:
        match = re.fullmatch(r"(?:([\w-]+)\s*=\s*)?(.*)", part.strip(), re.DOTALL)
        assert match is not None
        language, model = match.groups()
        if language and language not in LANGUAGES:
            fault = f"{language} is not one of {', '.join(LANGUAGES)}"
        elif language in named or not model:
            fault = f"{language or 'the other languages'} should have exactly one model"
        else:
            named[language] = model
            continue
        raise SpeechUnavailable(
            f"In JUSTONE_SPEECH_MODEL, {fault}: write it as {DEFAULT_MODEL},nb=NAME."
        )
    return {language: named.get(language, named.get(None, DEFAULT_MODEL)) for language in LANGUAGES}


def is_prepared(model: str, folder: Path) -> bool:
    try:
        models = set(models_by_language(model).values())
    except SpeechUnavailable:
        return False  # preparing says what is wrong
    return all(_is_converted(_location(each, folder)) for each in models)


def prepare(model: str, folder: Path) -> Path:
    """The folder from which `model`, a hub name or a folder, can be loaded. Cheap once done."""
    require_extra()
    target = _location(model, folder)
    if not _is_converted(target):
        build_once(target, lambda work: _build(model, work))
    return target


def halves_of(model: Path) -> list[Path]:
    """The encoder's folder and the decoder's. In a model that came converted, they are one."""
    return [model if (model / "model.bin").is_file() else model / half for half in HALVES]


def build_once(target: Path, build: Callable[[Path], Path]) -> None:
    """Makes `target` appear whole or not at all, built by one process while others wait.

    `build` gets a scratch folder and returns the finished folder inside it.
    """
    work = target.with_name(f".{target.name}.work")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.with_name(f".{target.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if target.exists():
                return
            shutil.rmtree(work, ignore_errors=True)  # left by a process that was killed
            work.mkdir()
            try:
                build(work).rename(target)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    except OSError as error:
        raise SpeechUnavailable(
            f"Cannot write to {target.parent} ({error.strerror}): "
            "set JUSTONE_MODELS_DIR to a writable folder with 2 GB free."
        ) from error


def download(repository: str, patterns: Sequence[str], folder: Path) -> None:
    """Fetches files from the hub with a progress bar, and keeps no copy in the hub's cache."""
    from huggingface_hub import snapshot_download

    try:
        snapshot_download(repository, allow_patterns=list(patterns), local_dir=folder)
    except Exception as error:  # the hub's client lets its HTTP library's errors through
        raise SpeechUnavailable(
            f"Cannot fetch {repository} from the Hugging Face hub ({_first_line(error)}): "
            "check the name, the network and the free space, then run `justone prepare-speech`."
        ) from error


def _location(model: str, folder: Path) -> Path:
    source = Path(model).expanduser()
    if not source.is_dir():
        return folder / re.sub(r"[^\w.-]", "--", model)
    if _is_converted(source):
        return source
    # Named after the files too, so that new weights in the same folder are converted afresh.
    weights = [(p, p.stat().st_mtime_ns) for p in sorted(source.resolve().glob("*.safetensors"))]
    digest = hashlib.sha256(repr(weights).encode()).hexdigest()[:12]
    return folder / f"{source.resolve().name}-{digest}"


def _is_converted(folder: Path) -> bool:
    files = [folder / "tokenizer.json", *(half / "model.bin" for half in halves_of(folder))]
    return all(file.is_file() for file in files)


def _build(model: str, work: Path) -> Path:
    source = Path(model).expanduser()
    if not source.is_dir():
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
            raise SpeechUnavailable(
                f"{model} is neither a folder nor a hub name such as {DEFAULT_MODEL}: "
                "check JUSTONE_SPEECH_MODEL."
            )
        source = work / "download"
        download(model, HUB_FILES, source)
        if _is_converted(source):
            return source
    if not ((source / "tokenizer.json").is_file() and any(source.glob("model*.safetensors"))):
        raise SpeechUnavailable(
            f"{model} lacks tokenizer.json, or both model.safetensors and model.bin: "
            "set JUSTONE_SPEECH_MODEL to a whole Whisper model."
        )
    converted = work / "converted"
    converted.mkdir()
    _convert(model, source, converted)
    return converted


def _convert(model: str, source: Path, target: Path) -> None:
    # In a child, because a Python process rarely gives its peak memory back.
    child = subprocess.run(
        [sys.executable, "-m", "service.speech.convert", source.resolve(), target.resolve()],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    if child.returncode:
        cause = (child.stderr.strip().splitlines() or ["killed, perhaps for lack of memory"])[-1]
        raise SpeechUnavailable(
            f"Cannot convert {model} ({cause}): "
            f"set JUSTONE_SPEECH_MODEL to a Whisper model such as {DEFAULT_MODEL}."
        )


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:160] or type(error).__name__
