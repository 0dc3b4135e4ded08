"""Lays out Debian's recorded words as a folder for `benchmarks.speech`.

    python -m benchmarks.speech_clips SHARE FOLDER

SHARE is /usr/share, with tuxpaint-stamps-default and ktuberling-data installed. Tux Paint writes
down what each recording says. KTuberling does not, so speech_labels.tsv is model-labelled, from
the files' names; where the speaker had a choice of words, it lists them.
"""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
import numpy as np

from service.speech.audio import SAMPLE_RATE, decode, voice_note

Recording = tuple[str, str, Path]  # language, word, file

_LABELS = Path(__file__).with_name("speech_labels.tsv")
_STAMP_LOCALES = {"da": "da", "es": "es", "fr": "fr", "pt": "pt_BR", "ru": "ru"}
_STAMPS_A_LANGUAGE = 60
_LONE_NOUN = re.compile(r"(?:(?:e[nt]|un[ae]?|uma?) )?([^\W\d]{3,})[.!]?")


def ktuberling(share: Path) -> Iterator[Recording]:
    with _LABELS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            [path] = (share / "ktuberling/sounds").glob(f"{row['sound']}.*")
            yield row["language"], row["word"], path


def tux_paint(share: Path) -> Iterator[Recording]:
    """A seeded sample of the stamps that are named by one word, with or without an article."""
    for language, locale in _STAMP_LOCALES.items():
        found: dict[str, Path] = {}
        for path in sorted((share / "tuxpaint/stamps").rglob(f"*_desc_{locale}.*")):
            texts = path.with_name(f"{path.name.partition('_desc_')[0]}.txt")
            lines = texts.read_text(encoding="utf-8").splitlines() if texts.exists() else []
            said = dict(line.partition("=")[::2] for line in lines).get(f"{locale}.utf8", "")
            if noun := _LONE_NOUN.fullmatch(said.strip().lower()):
                found.setdefault(noun[1], path)
        for word in Random(0).sample(sorted(found), min(len(found), _STAMPS_A_LANGUAGE)):
            yield language, word, found[word]


@click.command(help=__doc__)
@click.argument("share", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(share: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["file\tlanguage\tword\n"]
    for number, (language, word, path) in enumerate([*ktuberling(share), *tux_paint(share)]):
        samples = (decode(path.read_bytes()) * 32767).astype(np.int16)
        name = f"{language}-{number:03}.ogg"
        (folder / name).write_bytes(voice_note(samples, SAMPLE_RATE))
        rows.append(f"{name}\t{language}\t{word}\n")
    (folder / "clips.tsv").write_text("".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
