from benchmarks import readers


async def test_every_reader_takes_the_input_that_it_is_measured_on(redis_server, store):
    """`measure` raises if a deck is refused, or a request turned away, that should not be."""
    _, _, *rows = await readers.measure(redis_server.url, turns=1)
    names = {row.split("|")[1].strip() for row in rows}
    assert {"Deck, XLSX", "Callback data", "Page, an upload"} <= names
    assert store.exists("person:tg:7")
