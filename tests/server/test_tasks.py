import asyncio

import pytest

from bitrook.server.tasks import detached, outcome_of


def test_work_outlives_its_waiter_and_fails_quietly(caplog):
    async def work(may_end):
        await may_end.wait()
        raise LookupError

    async def main():
        task = detached(work(may_end := asyncio.Event()))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(outcome_of(task), 0.01)
        may_end.set()
        with pytest.raises(LookupError):
            await outcome_of(task)

    asyncio.run(main())
    assert not caplog.records
