"""The picture that ends a game."""

from service.recap.model import Outcome, Recap, RecapRound

__all__ = ["Outcome", "Recap", "RecapRound", "draw_recap"]


def draw_recap(recap: Recap) -> bytes:
    """The recap as a PNG."""
    from service.recap.picture import draw  # so that describing a recap does not load Pillow

    return draw(recap)
