"""Apertium's analysers and bilingual dictionaries, through Debian's lt-proc."""

import re
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_UNIT = re.compile(r"\^([^/^]+)/([^$]+)\$")
_READING = re.compile(r"([^\W\d_¹²³⁴]+)[¹²³⁴]?<(\w+)>((?:<[\w-]+>)*)")  # ¹ numbers a homonym


class Reading(NamedTuple):
    form: str
    lemma: str
    part: str  # of speech: n, adj, vblex
    tags: str  # the rest: <f><pl>


def run(option: str, transducer: Path, lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each word, with all that the transducer makes of it, divided by slashes."""
    text = " ,\n".join(lines) + "\n"  # the commas keep neighbours from being read as one phrase
    command = ["lt-proc", option, str(transducer)]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return ((unit[1], unit[2]) for unit in _UNIT.finditer(done.stdout))


def analyse(share: Path, name: str, forms: Iterable[str]) -> Iterator[Reading]:
    """The readings of each form as one word that is no name. `name` is such as rus-ukr/ukr-rus."""
    analyser = share / f"apertium/apertium-{name}.automorf.bin"
    return _readings(run("-w", analyser, sorted(forms)))


def translate(share: Path, name: str, headwords: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each headword with a word for it in the pair's other language."""
    own = (each for each in analyse(share, name, headwords) if each.form == each.lemma)
    asked = sorted({f"^{each.lemma}<{each.part}>{each.tags}$" for each in own})
    found = run("-b", share / f"apertium/apertium-{name}.autobil.bin", asked)
    return ((each.form.partition("<")[0], each.lemma) for each in _readings(found))


def _readings(units: Iterable[tuple[str, str]]) -> Iterator[Reading]:
    for form, readings in units:
        for match in map(_READING.fullmatch, readings.split("/")):
            if match and match[1].islower() and match[2] != "np":
                yield Reading(form, match[1], match[2], match[3])
