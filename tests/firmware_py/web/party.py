"""The simulated box with its table site on loopback, and phones that speak its protocol."""

import asyncio
import time
from contextlib import closing

import aiohttp

PATIENCE = 30


class Party:
    def __init__(self, box):
        self.box = box
        self._loop = asyncio.new_event_loop()
        self._session = self.run(self._open_session())
        self.open_site()

    def open_site(self):
        self.phones = self.box.open_phones()
        self.phones.turn_on()

    def close(self):
        self.run(self._session.close())
        self.phones.close()
        self._loop.close()

    def restart_box(self):
        self.phones.close()
        self.box.restart()
        self.open_site()

    def run(self, work):
        return self._loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def turn(self):
        """One turn of the daemon's loop."""
        self.box.settle()
        self.box.daemon.step()
        self.phones.tick(self.box.headless.clock.now)

    def until(self, condition):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up
            self.turn()
            self.run(asyncio.sleep(0.002))

    def wait_for_the_inbox(self):
        """Until a message has reached the daemon's queue, which is left unread."""
        self.box.daemon.rig.inbox.wait(PATIENCE, [])

    def get(self, path, **headers):
        async def fetch():
            async with self._session.get(self.phones.address + path, headers=headers) as response:
                return response, await response.text()

        return self.run(fetch())

    def post(self, path, token, **body):
        async def fetch():
            url, headers = self.phones.address + path, {"Authorization": f"Bearer {token}"}
            async with self._session.post(url, headers=headers, json=body) as response:
                is_json = response.content_type == "application/json"
                return response.status, await (response.json() if is_json else response.read())

        asking = self._loop.create_task(fetch())
        self.until(asking.done)
        return asking.result()

    def connect(self, path="seat", token=""):
        page = Page(self, self.run(self._session.ws_connect(self.phones.address + path)))
        if path == "seat":
            page.send(do="hello", token=token)
        self.until(lambda: page.states)
        return page

    def seat(self, name, answer):
        phone = self.connect()
        phone.send(do="join", name=name)
        self.until(lambda: phone.state["status"] == "waiting")
        self.box.settle()
        self.box.pick(answer)
        self.until(lambda: phone.state["status"] != "waiting")
        return phone

    async def _open_session(self):
        return aiohttp.ClientSession()


class Page:
    def __init__(self, party, socket):
        self.party, self.socket, self.states = party, socket, []
        self._listening = party._loop.create_task(self._listen())

    @property
    def state(self):
        return self.states[-1]

    def send(self, **message):
        self.party.run(self.socket.send_json(message))

    def tap(self, option, seen=None):
        seen = seen or self.state
        self.send(do="answer", option=option, game=seen["game"], rev=seen["rev"])

    def catch_up(self):
        """Until the box has dealt with all that was sent."""
        self.send(do="join", name="")
        self.party.until(lambda: self.state["complaint"])
        self.send(do="preview", option="")
        self.party.until(lambda: not self.state["complaint"])

    def close(self):
        self.party.run(self.socket.close())

    async def _listen(self):
        async for message in self.socket:
            self.states.append(message.json())


def party_at(box):
    return closing(Party(box))
