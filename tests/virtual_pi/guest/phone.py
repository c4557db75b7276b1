"""A phone that opens the box's page, and may ask for a seat: phone.py HOST [NAME]."""

import asyncio
import socket
import sys
from urllib.parse import urlsplit

import aiohttp

MDNS = ("224.0.0.251", 5353)
ANSWER_IS_AN_ADDRESS = b"\0\1\0\1"


def look_up(name):
    """As a phone does for a .local name: by asking everyone on the Wi-Fi."""
    labels = b"".join(bytes([len(part)]) + part.encode() for part in name.split("."))
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"wlan2")
        asker.settimeout(10)
        asker.sendto(b"\0\1\0\0\0\1" + bytes(6) + labels + b"\0" + ANSWER_IS_AN_ADDRESS, MDNS)
        return socket.inet_ntoa(asker.recv(512)[-4:])


async def visit(host, name=None):
    address = look_up(host) if host.endswith(".local") else host
    site = f"http://{address}:8643"
    async with aiohttp.ClientSession(headers={"Host": f"{host}:{urlsplit(site).port}"}) as session:
        async with session.get(f"{site}/join") as page:
            print(address, page.status, "phone.js" in await page.text(), flush=True)
        if name:
            async with session.ws_connect(f"{site}/seat") as seat:
                await seat.send_json({"do": "hello", "token": ""})
                await seat.send_json({"do": "join", "name": name})
                while (await seat.receive_json())["status"] != "seated":
                    pass
                print("seated")


asyncio.run(asyncio.wait_for(visit(*sys.argv[1:]), 120))
