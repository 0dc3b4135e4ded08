"""Debian's hunspell and espeak-ng libraries, which are far quicker than their commands."""

import ctypes
import re
from ctypes import POINTER, byref, c_char_p, c_int, c_void_p
from pathlib import Path

HUNSPELL, ESPEAK = "libhunspell-1.7.so.0", "libespeak-ng.so.1"
PACKAGES = {HUNSPELL: "libhunspell-1.7-0", ESPEAK: "libespeak-ng1"}
_NO_AUDIO, _UTF_8, _IPA = 2, 1, 2


class Hunspell:
    def __init__(self, folder: Path, name: str) -> None:
        self._library = library = ctypes.CDLL(HUNSPELL)
        library.Hunspell_create.restype = c_void_p
        library.Hunspell_get_dic_encoding.restype = c_char_p
        self._dic = folder / f"{name}.dic"
        paths = (bytes(self._dic.with_suffix(".aff")), bytes(self._dic))
        self._handle = c_void_p(library.Hunspell_create(*paths))
        self._encoding = library.Hunspell_get_dic_encoding(self._handle).decode()

    def entries(self) -> list[str]:
        """Its stems. A few are no words by themselves."""
        return re.findall(r"^[^/\s]+", self._dic.read_text(self._encoding), re.MULTILINE)

    def accepts(self, word: str) -> bool:
        return bool(self._library.Hunspell_spell(self._handle, self._encoded(word)))

    def stems(self, word: str) -> set[str]:
        """The entries that it is made from by affixes alone, and not by compounding."""
        found = POINTER(c_char_p)()
        count = self._library.Hunspell_analyze(self._handle, byref(found), self._encoded(word))
        readings = [found[at].decode(self._encoding, "replace") for at in range(count)]
        self._library.Hunspell_free_list(self._handle, byref(found), count)
        whole = (reading for reading in readings if "pa:" not in reading)
        return set(re.findall(r"st:(\S+)", " ".join(whole)))

    def _encoded(self, word: str) -> bytes:
        return word.encode(self._encoding, "replace")


class Espeak:
    """The library has one voice at a time: the one that was asked for last."""

    def __init__(self, voice: str) -> None:
        self._library = library = ctypes.CDLL(ESPEAK)
        library.espeak_TextToPhonemes.restype = c_char_p
        library.espeak_Initialize(c_int(_NO_AUDIO), 0, None, 0)
        if library.espeak_SetVoiceByName(voice.encode()):
            raise LookupError(f"espeak-ng has no voice {voice}")

    def phonemes(self, word: str) -> str:
        text = c_char_p(word.encode())
        return str(self._library.espeak_TextToPhonemes(byref(text), _UTF_8, _IPA).decode().strip())
