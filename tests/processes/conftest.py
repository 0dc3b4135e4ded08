from contextlib import AsyncExitStack

import pytest

from tests.processes.watching import checked_cluster


@pytest.fixture
async def make_cluster(tmp_path, specs):
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(
            checked_cluster(tmp_path, specs, **options)
        )
