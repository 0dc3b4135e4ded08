"""The one way to say no."""


class Refusal(Exception):
    """Nothing was changed. `reason` names the message that says why, and what would work."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
