"""`justone run` with no credentials, stopped and started again."""

import httpx

from benchmarks.cluster import open_cluster, until

UNSET = (
    "TELEGRAM_BOT_TOKEN", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_PHONE_NUMBER",
    "REDIS_URL", "PUBLIC_URL",
)  # fmt: skip


async def test_a_table_and_its_chats_survive(tmp_path):
    async with (
        open_cluster(tmp_path, webs=0, workers=0) as cluster,
        httpx.AsyncClient(base_url=f"{cluster.url}/api", trust_env=False, timeout=60) as page,
    ):

        async def state(having):
            async def found():
                now = (await page.get("state")).json()
                return now if having(now) else None

            return await until(found, "the page")

        run = await cluster.start("run", "--speech-command", "true", **dict.fromkeys(UNSET))
        await cluster.ready(run)
        await state(lambda now: now["ready"])
        await page.post("say", json={"player": 0, "text": "/start"})
        await page.post("say", json={"player": 0, "group": True, "text": "/newgame@JustOneBot"})
        lobby = (await state(lambda now: now["code"]))["group"]["messages"][-1]
        await run.stop()

        await run.start()
        await cluster.ready(run)
        assert lobby in (await state(lambda now: now["ready"]))["group"]["messages"]
        join = {"message": lobby["id"], "label": lobby["buttons"][0][0], "row": 0, "column": 0}
        await page.post("tap", json={"player": 1, "group": True, **join})
        await state(
            lambda now: any(
                each["id"] == lobby["id"] and "Ana" in each["text"] and "Ben" in each["text"]
                for each in now["group"]["messages"]
            )
        )
