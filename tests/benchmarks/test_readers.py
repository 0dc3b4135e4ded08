from benchmarks import readers


async def test_every_reader_takes_the_input_that_it_is_measured_on(redis_server, store):
    """`measure` raises if a deck is refused, or a request turned away, that should not be."""
    _, _, *rows = await readers.measure(redis_server.url, turns=1)
    assert {"| Deck, XLSX", "| Callback data"} <= {row.partition(" | ")[0] for row in rows}
    assert store.exists("person:tg:7")
