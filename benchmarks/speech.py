"""Accuracy, speed and memory of speech recognition on a folder of clips.

    python -m benchmarks.speech FOLDER [--model NAME] [--language CODE] [--threads N]
        [--stock-clips N] [--misses]

FOLDER holds `clips.tsv` (with the columns file, language and word; `a|b` allows either word) and,
if wanted, `noise/` with clips that hold no speech and `phone/` with listed clips in other formats,
under the same stem.
"""

import csv
import io
import multiprocessing
import resource
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click

from config.settings import load_settings
from service.speech.languages import LANGUAGES
from service.speech.limits import AudioRefused, RefusalReason, SpeechUnavailable
from service.speech.models import (
    DEFAULT_MODEL,
    HALVES,
    HUB_FILES,
    THREADS,
    download,
    halves_of,
    models_by_language,
    prepare,
)
from service.speech.recogniser import Recogniser

Result = TypeVar("Result")


@dataclass(frozen=True)
class Clip:
    path: Path
    language: str
    word: str

    def is_among(self, candidates: Sequence[str]) -> bool:
        spellings = {candidate.replace("ё", "е") for candidate in candidates}
        return not spellings.isdisjoint(self.word.replace("ё", "е").split("|"))


@dataclass(frozen=True)
class Heard:
    candidates: list[str] | None  # None: refused
    seconds: float
    cpu_seconds: float


@dataclass(frozen=True)
class Run:
    heard: dict[Clip, Heard]
    peak_mb: int


def read_folder(
    folder: Path, languages: Collection[str]
) -> tuple[list[Clip], list[Clip], list[Clip]]:
    """The words, the noises, and the words in phone formats."""
    with (folder / "clips.tsv").open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        words = [Clip(folder / row["file"], row["language"], row["word"].lower()) for row in rows]
    by_stem = {clip.path.stem: clip for clip in words}
    phones = [
        Clip(path, by_stem[path.stem].language, by_stem[path.stem].word)
        for path in sorted(folder.glob("phone/*"))
    ]
    words, phones = ([c for c in clips if c.language in languages] for clips in (words, phones))
    if not words:
        raise click.ClickException(f"{folder} has no clips in {', '.join(languages)}.")
    noises = [Clip(path, words[0].language, "") for path in sorted(folder.glob("noise/*"))]
    return words, noises, phones


def run_ours(model: str, folder: Path, threads: int, clips: Sequence[Clip]) -> Run:
    recogniser = Recogniser(model, folder, threads)
    return Run(_timed(recogniser.hear, clips), _peak_mb())


def whole_model(model: str, prepared: Path, work: Path) -> Path:
    """The same weights in one file, which is how stock faster-whisper loads them."""
    from service.speech.convert import write_model

    if prepared in halves_of(prepared):
        return prepared
    source = Path(model).expanduser()
    if not source.is_dir():
        download(model, HUB_FILES, source := work / "download")
    write_model(source, work / "whole", HALVES)
    shutil.copy(prepared / "tokenizer.json", work / "whole")
    return work / "whole"


def run_stock(model: Path, threads: int, clips: Sequence[Clip]) -> Run:
    """faster-whisper's defaults, on the same weights and threads, and told the language."""
    from av import FFmpegError
    from faster_whisper import WhisperModel

    from service.speech.candidates import answer

    whisper = WhisperModel(str(model), device="cpu", compute_type="int8", cpu_threads=threads)

    def hear(audio: bytes, language: str) -> list[str]:
        try:
            segments, _ = whisper.transcribe(io.BytesIO(audio), LANGUAGES[language].whisper_code)
        except FFmpegError as error:  # as on AMR with pauses
            raise AudioRefused(RefusalReason.NOT_AUDIO) from error
        said = answer("".join(segment.text for segment in segments), language)
        return [said] if said else []

    return Run(_timed(hear, clips), _peak_mb())


def _timed(hear: Callable[[bytes, str], list[str]], clips: Sequence[Clip]) -> dict[Clip, Heard]:
    hear(clips[0].path.read_bytes(), clips[0].language)  # warm up
    heard = {}
    for clip in clips:
        audio = clip.path.read_bytes()
        start, cpu_start = time.perf_counter(), time.process_time()
        try:
            candidates = hear(audio, clip.language)
        except AudioRefused:
            candidates = None
        heard[clip] = Heard(
            candidates, time.perf_counter() - start, time.process_time() - cpu_start
        )
    return heard


def _peak_mb() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20)


def _in_own_process(work: Callable[..., Result], *arguments: Any) -> Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def _right(run: Run, clips: Sequence[Clip], among: int) -> str:
    right = sum(clip.is_among((run.heard[clip].candidates or [])[:among]) for clip in clips)
    return f"{right}/{len(clips)} ({right / len(clips):.0%})"


def _mean_times(run: Run, clips: Sequence[Clip]) -> tuple[float, float]:
    heard = [run.heard[clip] for clip in clips]
    return statistics.mean(h.seconds for h in heard), statistics.mean(h.cpu_seconds for h in heard)


def _report_accuracy(run: Run, words: list[Clip], noises: list[Clip], phones: list[Clip]) -> None:
    for language in sorted({clip.language for clip in words}):
        clips = [clip for clip in words if clip.language == language]
        print(
            f"{language}: first {_right(run, clips, 1)}, top three {_right(run, clips, 3)}, "
            f"{sum(not run.heard[clip].candidates for clip in clips)} called noise"
        )
    if noises:
        invented = sum(bool(run.heard[clip].candidates) for clip in noises)
        print(f"noise: a word from {invented}/{len(noises)}")
    if phones:
        read = sum(run.heard[clip].candidates is not None for clip in phones)
        print(
            f"phone formats: read {read}/{len(phones)}, "
            f"first {_right(run, phones, 1)}, top three {_right(run, phones, 3)}"
        )


def _report(run: Run, words: list[Clip], noises: list[Clip], phones: list[Clip]) -> None:
    _report_accuracy(run, words, noises, phones)
    seconds, cpu = _mean_times(run, words)
    print(f"{seconds:.2f} s a clip ({cpu:.2f} s CPU), peak {run.peak_mb} MB", flush=True)


def _report_misses(run: Run) -> None:
    for clip, heard in run.heard.items():
        if not clip.is_among((heard.candidates or [""])[:1]):
            print(f"  {clip.path.name} ({clip.word or 'noise'}): {heard.candidates}")


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", default=DEFAULT_MODEL, show_default=True, help="As JUSTONE_SPEECH_MODEL.")
@click.option(
    "--language",
    "languages",
    type=click.Choice(list(LANGUAGES)),
    multiple=True,
    default=list(LANGUAGES),
    help="Only this language's clips. May be repeated.",
)
@click.option("--threads", type=click.IntRange(1), default=THREADS, show_default=True)
@click.option(
    "--stock-clips",
    type=click.IntRange(0),
    help="Give stock faster-whisper, which is slow, only the first so many words.",
)
@click.option("--misses", is_flag=True, help="List each clip whose first candidate is wrong.")
def main(
    folder: Path,
    model: str,
    languages: Sequence[str],
    threads: int,
    stock_clips: int | None,
    misses: bool,
) -> None:
    models_dir = load_settings().models_dir
    try:
        words, noises, phones = read_folder(folder, languages)
    except (OSError, LookupError) as error:
        raise click.ClickException(f"{folder} is not laid out as --help says: {error!r}") from error
    try:
        models = models_by_language(model)
        paths = {name: prepare(name, models_dir) for name in set(models.values())}
    except SpeechUnavailable as error:
        raise click.ClickException(str(error)) from error
    name, *others = {models[clip.language] for clip in words}
    if others and stock_clips != 0:
        raise click.UsageError("Stock runs one model: add --language, or --stock-clips 0.")

    ours = _in_own_process(run_ours, model, models_dir, threads, words + noises + phones)
    print(model)
    _report(ours, words, noises, phones)
    if misses:
        _report_misses(ours)
    if stock_clips == 0:
        return
    if stock_clips:
        words, noises, phones = words[:stock_clips], [], []
    with tempfile.TemporaryDirectory() as work:
        whole = _in_own_process(whole_model, name, paths[name], Path(work))
        stock = _in_own_process(run_stock, whole, threads, words + noises + phones)
    print("stock faster-whisper")
    _report(stock, words, noises, phones)
    if misses:
        _report_misses(stock)
    (seconds, cpu), (our_seconds, our_cpu) = _mean_times(stock, words), _mean_times(ours, words)
    print(f"on those words: {seconds / our_seconds:.1f} times as fast ({cpu / our_cpu:.1f} by CPU)")


if __name__ == "__main__":
    main()
