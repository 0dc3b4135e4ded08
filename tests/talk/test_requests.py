"""Wishes that every language has to understand. The messages are model-written."""

import pytest

from config.languages import FOLDERS
from service.talk import read, request_in

LEAVING = {
    "en": ("sorry, I have to go now", "can we take a break?"),
    "nb": ("jeg må gå nå, ha det", "kan vi ta en pause?"),
    "da": ("jeg er nødt til at gå", "kan vi holde en pause"),
    "sv": ("jag vill sluta nu", "jag måste gå nu, hejdå"),
    "de": ("ich hab keine Lust mehr", "ich muss jetzt los"),
    "es": ("quiero terminar", "me tengo que ir, chao"),
    "fr": ("je dois y aller, je quitte la partie", "on peut arrêter ?"),
    "it": ("scusate, devo andare", "facciamo una pausa?"),
    "pt": ("gente, tenho que ir", "quero parar"),
    "pl": ("muszę lecieć, pa", "grajcie beze mnie"),
    "ru": ("всё, мне пора", "давайте закончим"),
    "uk": ("я пішов спати, грайте без мене", "хочу вийти"),
}


@pytest.mark.parametrize("language", FOLDERS)
def test_wanting_to_stop_is_understood_and_is_no_move(language):
    for text in LEAVING[language]:
        assert request_in(text, language) == "way-out"
        for asked, most in (("guess", 1), ("clue", 2)):
            assert read(text, language, asked=asked, most=most).kind not in ("move", "pass")
