"""Slow work has limits, and holds up nobody else."""

import asyncio
import os
import signal
from dataclasses import asdict

import psutil
import pytest

from benchmarks.cluster import until
from config.decks import MAX_BYTES, DeckLibrary
from service.store.records import Errand
from tests.recap.samples import LARGEST
from tests.workers import endless
from workers import side_work
from workers.aside import DECK_LIMITS, PICTURE_LIMITS, PICTURES_KEPT, Aside
from workers.files import FILES_AT_ONCE, file_jobs
from workers.side_process import Limits, SideProcess

WORDS = list(DeckLibrary().words("en-kids")[:70])
DECK = "\n".join(WORDS).encode()
AMPLE = Limits(cpu_seconds=1000, megabytes=150, seconds=None)


@pytest.fixture
async def make_aside():
    made = []

    def make(limits=AMPLE, late_seconds=None, draw=endless.draw):
        painter, reader = SideProcess(draw, limits), SideProcess(endless.obey, limits)
        made.append(Aside(painter=painter, reader=reader, late_seconds=late_seconds))
        return made[-1]

    yield make
    for aside in made:
        aside.close()


async def hanging(start, folder):
    """A task whose work has begun and will never end, and the process that does it."""
    note = folder / "pid"
    task = asyncio.create_task(start(f"hang {note}"))
    pid = await until(lambda: note.exists() and note.read_text(), "the work to begin")
    return task, psutil.Process(int(pid))


@pytest.mark.parametrize(
    ("work", "limits", "cause"),
    [
        (b"spin", Limits(0.2, 150, None), "too much CPU time"),
        (b"swell", AMPLE, "too much memory"),
        (b"fail", AMPLE, "failed"),
        (b"die", AMPLE, "failed"),
    ],
)
async def test_a_deck_that_cannot_be_finished_is_refused_and_the_next_is_read(
    make_aside, work, limits, cause
):
    aside = make_aside(limits)
    refusal, reading = await asyncio.gather(aside.read_deck(work), aside.read_deck(DECK))
    assert refusal.reason == "unreadable"
    assert cause in str(refusal)
    assert reading.words == WORDS


async def test_work_that_only_waits_is_stopped_by_the_clock(make_aside):
    refusal = await make_aside(Limits(1000, 150, seconds=0.05)).read_deck(b"hang")
    assert "too much time" in str(refusal)


async def test_a_refusal_keeps_its_reason_and_count(make_aside):
    refusal = await make_aside().read_deck(b"cat, dog")
    assert (refusal.reason, refusal.count) == ("too-few", 2)


async def test_a_crash_is_logged_without_what_was_sent(make_aside, caplog):
    await make_aside().read_deck(b"fail")
    assert "ValueError" in caplog.text
    assert "b'fail'" not in caplog.text


async def test_the_largest_deck_and_picture_fit_in_the_memory_allowed(make_aside):
    rows = (f"qq{number}x,{number},a,b,c,d,e,{'note ' * 5}\n" for number in range(20_000))
    data = "".join(rows).encode()
    assert 0.9 * MAX_BYTES < len(data) <= MAX_BYTES
    megabytes = min(DECK_LIMITS.megabytes, PICTURE_LIMITS.megabytes)
    aside = make_aside(Limits(1000, megabytes, None), draw=side_work.draw)
    assert len((await aside.read_deck(data)).words) == 20_000
    assert (await aside.paint(asdict(LARGEST))).startswith(b"\x89PNG")


async def test_an_endless_deck_holds_up_no_picture(make_aside, tmp_path):
    aside = make_aside()
    deck, _ = await hanging(lambda text: aside.read_deck(text.encode()), tmp_path)
    assert await aside.paint({"title": "Just One"})
    deck.cancel()


async def test_an_endless_picture_holds_up_no_deck(make_aside, tmp_path):
    aside = make_aside()
    picture, _ = await hanging(lambda text: aside.paint({"title": text}), tmp_path)
    assert (await aside.read_deck(DECK)).words == WORDS
    assert not picture.done()


async def test_a_late_picture_gives_way_and_so_do_those_behind_it(make_aside):
    aside = make_aside(late_seconds=0.05)
    recaps = [{"title": title} for title in ("hang", "hang", "Just One")]
    assert await asyncio.gather(*map(aside.paint, recaps)) == [None] * 3


async def test_a_picture_that_was_late_for_one_recipient_is_kept_for_the_next(make_aside):
    aside = make_aside(late_seconds=0.001)
    assert await until(lambda: aside.paint({"title": "Just One"}), "the picture")


async def test_a_picture_is_drawn_once_for_all_recipients_and_few_are_kept(make_aside):
    aside, recap = make_aside(), {"title": "Just One"}
    [picture] = {*await asyncio.gather(*(aside.paint(dict(recap)) for _ in range(7)))}
    assert picture
    assert await aside.paint(recap) == picture

    for number in range(PICTURES_KEPT):
        assert await aside.paint({"title": str(number)}) != picture
    assert await aside.paint(recap) != picture


async def test_a_picture_that_cannot_be_drawn_is_tried_once(make_aside, caplog):
    aside = make_aside(Limits(0.2, 150, None))
    assert [await aside.paint({"title": "spin"}) for _ in range(3)] == [None] * 3
    assert caplog.text.count("could not be drawn") == 1
    assert await aside.paint({"title": "Just One"})


async def test_closing_waits_for_no_deck_and_refuses_none(make_aside, tmp_path):
    aside = make_aside()
    deck, process = await hanging(lambda text: aside.read_deck(text.encode()), tmp_path)
    aside.close()
    assert not process.is_running()
    with pytest.raises(RuntimeError, match="closed"):
        await deck


async def test_a_cancelled_job_takes_its_process_with_it(make_aside, tmp_path):
    aside = make_aside()
    deck, process = await hanging(lambda text: aside.read_deck(text.encode()), tmp_path)
    deck.cancel()
    await until(lambda: not process.is_running(), "the process to end")
    assert (await aside.read_deck(DECK)).words == WORDS


async def test_a_signal_to_every_process_spoils_no_deck_even_as_its_reader_starts(make_aside):
    before = psutil.Process().children()
    deck = asyncio.create_task(make_aside().read_deck(DECK))
    await asyncio.sleep(0)
    [reader] = [child for child in psutil.Process().children() if child not in before]
    os.kill(reader.pid, signal.SIGTERM)
    assert (await deck).words == WORDS


class Shelf:
    """A courier and a reader in one, which notes the order and how many files it holds."""

    def __init__(self):
        self.read, self.held, self.most_held = [], 0, 0

    async def fetch(self, file, most_bytes):
        self.held += 1
        self.most_held = max(self.most_held, self.held)
        return file.encode()

    async def read_deck(self, data):
        await asyncio.sleep(0)
        self.held -= 1
        self.read.append(data.decode())

    async def take(self, files):
        read = file_jobs({"telegram": self}, self)["deck"].keywords["do"]
        await asyncio.gather(
            *(
                read(Errand(id=file, address=file[0], channel="telegram", language="en", file=file))
                for file in files
            )
        )


async def test_a_file_is_fetched_only_when_there_is_room_to_read_it():
    shelf = Shelf()
    await shelf.take("abcdefghijklmnopqrstuvwxyz")
    assert (len(shelf.read), shelf.most_held) == (26, FILES_AT_ONCE)


async def test_one_sender_with_many_files_holds_one_place_in_the_line():
    shelf, many = Shelf(), [f"a{number}" for number in range(30)]
    await shelf.take([*many, "b", "c", "d"])
    assert shelf.read == [many[0], "b", "c", "d", *many[1:]]
