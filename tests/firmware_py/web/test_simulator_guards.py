import asyncio
import os
from pathlib import Path
from socket import create_connection
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.tools import MEMORY_CAP, Running, cap_memory, starboard


def capped_box(*arguments):
    # The cap counts addresses, of which glibc would set 64 MB aside for each thread.
    env = os.environ | {"MALLOC_ARENA_MAX": "1"}
    return Running("sim", "--port", 0, *arguments, env=env, preexec_fn=cap_memory)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with capped_box("--state-dir", tmp_path_factory.mktemp("state")) as box:
        yield box.address


def with_session(use):
    async def run():
        async with aiohttp.ClientSession() as session, asyncio.timeout(30):
            return await use(session)

    return asyncio.run(run())


def status_of(url, **headers):
    async def get(session):
        async with session.get(url, headers=headers) as response:
            return response.status

    return with_session(get)


def test_it_listens_on_loopback_only(address):
    if not Path("/proc/net/tcp").exists():
        pytest.skip("/proc/net/tcp is not there to read")
    port = f":{urlsplit(address).port:04X}"
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()]
    assert {row[1] for row in rows if row[1].endswith(port)} == {f"0100007F{port}"}


@pytest.mark.parametrize("path", ["", "box.js", "socket"])
def test_a_foreign_host_or_origin_is_refused(address, path):
    port = urlsplit(address).port
    assert status_of(address + path, Host=f"elsewhere.example:{port}") == 403
    assert status_of(address + path, Host=f"localhost.elsewhere.example:{port}") == 403
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{port + 1}"):
        assert status_of(address + path, Origin=origin) == 403


def test_its_own_names_are_served(address):
    host = f"localhost:{urlsplit(address).port}"
    assert status_of(address, Host=host, Origin=f"http://{host}") == 200


def test_bad_messages_get_an_error_and_the_socket_goes_on(address):
    bad = ["{", '{"do": "key"}', '{"do": "key", "panel": -1, "key": "ok", "down": true}']

    async def talk(session):
        async with session.ws_connect(address + "socket") as socket:
            assert "panels" in await socket.receive_json()
            for message in bad:
                await socket.send_str(message)
            return [list(await socket.receive_json()) for _ in bad]

    assert with_session(talk) == [["error"]] * 3


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * 70_000], aiohttp.WSCloseCode.MESSAGE_TOO_BIG),
        (["{}"] * 60, aiohttp.WSCloseCode.POLICY_VIOLATION),
    ],
    ids=["size", "rate"],
)
def test_a_client_past_a_limit_is_dropped(address, messages, code):
    async def talk(session):
        async with session.ws_connect(address + "socket") as socket:
            for message in messages:
                await socket.send_str(message)
            while (reply := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                pass
            return reply.data

    assert with_session(talk) == code


def test_a_message_larger_than_memory_leaves_the_box_serving(address):
    url = urlsplit(address)
    upgrade = (
        f"GET /socket HTTP/1.1\r\nHost: {url.netloc}\r\nConnection: Upgrade\r\n"
        f"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    megabyte = bytes(2**20)
    with create_connection((url.hostname, url.port), timeout=30) as line:
        line.sendall(upgrade.encode())
        assert b" 101 " in line.recv(100)
        with pytest.raises(ConnectionError):
            line.sendall(b"\x81\xff" + MEMORY_CAP.to_bytes(8) + b"mask")
            for _ in range(MEMORY_CAP // len(megabyte)):
                line.sendall(megabyte)
    assert status_of(address) == 200


def test_the_thirty_third_client_is_refused():
    async def crowd(session):
        sockets = [await session.ws_connect(box.address + "socket") for _ in range(32)]
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await session.ws_connect(box.address + "socket")
        for socket in sockets:
            await socket.close()
        return refusal.value.status

    with capped_box() as box:
        assert with_session(crowd) == 503


def test_a_port_in_use_is_named(address):
    done = starboard("sim", "--port", urlsplit(address).port)
    assert done.returncode == 2 and "it is in use" in done.stderr
