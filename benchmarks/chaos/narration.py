"""A page's view in the words of a chat, so that one script answers it and one checker judges it."""

from collections.abc import Iterator

from benchmarks.pages import View


def narrate(view: View) -> Iterator[tuple[object, str]]:
    """Each line comes with what it is about, so that it can be said only once."""
    for notice in view["notices"]:
        if not notice["kind"].startswith("refused"):
            yield notice["id"], notice.get("text", "")
    if "you" not in view:
        return
    you, phase, step, secret = view["you"], view["phase"], view["step"], view.get("secret")
    yield "seated", f"You're in, {you['name']}!"
    if reveal := view["reveal"]:
        clues = " ".join(f"{clue['author']}: {clue['text']}" for clue in reveal["clues"])
        score = f"Score: {view['score']}, {view['cards_left']} left"
        yield ("reveal", reveal["step"]), f"The word was {reveal['word']}. {clues} {score}"
    if recap := view["recap"]:
        yield "recap", f"Game over! {recap['score_line']}"
    if you["name"] in view["away"]:
        yield ("away", step), "Send anything to come back."
    for clue in secret["own_clues"] if secret else ():
        yield ("receipt", view["round_step"], clue), f"Your clue: {clue}"
    if you["is_awaited"]:
        yield step, _prompt(view, phase, secret or {})


def _prompt(view: View, phase: str, secret: View) -> str:
    match phase:
        case "picking":
            return "Your turn to guess"
        case "cluing":
            clues = "two clues" if secret["clues_each"] == 2 else "one clue"
            return f"The word is {secret['word']}. Say {clues} to help {view['guesser']} guess."
        case "guessing":
            return f"Your clues: {' '.join(view['surviving_clues'])}. You get one guess."
    return f"Check the clues for {(secret or view['reveal'])['word']}"
