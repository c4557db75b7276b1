"""Phone seats, through their protocol."""

import json
import socket
from urllib.parse import urlsplit

import pytest

from firmware_py.devices.keys import Key
from firmware_py.script.protocol import ScriptPlayer
from firmware_py.store.folder import StateFolder
from firmware_py.store.store import Store
from firmware_py.table.actions import Answer, Begin
from firmware_py.table.table import Table
from firmware_py.web import clients
from rules_core import catalog
from rules_core.engine import Advice, Level, Option, choose, settings_for
from tests.firmware_py.pixels import has_code
from tests.firmware_py.web.party import party_at
from tests.rules_core import pig


@pytest.fixture
def party(build_box):
    with party_at(build_box(seed=987_654_321_987)) as party:
        yield party


@pytest.fixture
def race(party):
    party.box.start("cosmic-race", mode="assist")
    party.box.pick("Red")
    return party


def options(phone):
    return [option["id"] for option in phone.state["options"] if not option["unavailable"]]


def test_it_is_off_until_the_menu_turns_it_on_and_that_is_remembered(box):
    phones = box.open_phones()
    box.press("next", "prev")
    assert phones.address == ""
    box.pick("Phones", "Show the code")
    assert has_code(box.image, f"{phones.address}join") and box.clipped == []
    phones.close()
    box.restart()
    phones = box.open_phones()
    assert phones.address
    box.press("next")
    box.pick("Phones", "Turn off")
    assert not box.open_phones().address


def test_a_phone_gets_its_seat_only_when_the_table_says_yes(race):
    phone = race.connect()
    phone.send(do="join", name=" Zoë ")
    race.until(lambda: race.box.shows("Zoë asks for a seat"))
    phone.send(do="answer", option="stop", game=1, rev=1)
    race.until(lambda: phone.state["complaint"])
    assert "widgets" not in phone.state and race.box.match.step == 1
    race.box.pick("Yes, as Red")
    race.until(lambda: phone.state["status"] == "seated")
    assert phone.state["headline"] == "Zoë at speed 1" and race.box.shows("Zoë at speed 1")


def test_a_no_shuts_the_door_until_the_code_is_shown_again(race):
    phone = race.seat("Prank", "No")
    phone.send(do="join", name="Prank")
    race.until(lambda: "not taking phones" in phone.state["complaint"])
    assert race.box.shows("Red at speed 1")


def asking(party, name):
    phone = party.connect()
    phone.send(do="join", name=name)
    party.until(lambda: party.box.shows("asks for a seat"))
    party.box.settle()
    return phone


def test_ok_gives_away_no_seat_not_even_an_absent_players(race):
    ada = race.seat("Ada", "Yes, as Red")
    ada.close()
    for name, answer in (("ada", "Yes, as Blue"), ("Cy", "Yes, with no seat")):
        asking(race, name)
        assert race.box.cursor == answer
        race.box.press("ok")
    assert race.box.match.setup.names == ("Ada", "ada 2")
    ada = race.connect(token=ada.state["token"])
    assert ada.state["seat"] == 0

    new_phone = asking(race, "Ada")
    race.box.move_to("Replace Ada")
    assert race.box.shows("Ada loses the seat") and race.box.clipped == []
    race.box.press("ok")
    race.until(lambda: new_phone.state.get("seat") == 0 and ada.state["status"] == "stranger")


def test_between_games_a_name_that_is_taken_gets_a_number(party):
    first, second = party.seat("Ada", "Yes"), party.seat("Ada", "Yes")
    first.catch_up()
    assert [(p.state["status"], p.state["name"]) for p in (first, second)] == [
        ("lobby", "Ada"),
        ("lobby", "Ada 2"),
    ]


def test_phones_are_let_in_in_the_order_in_which_they_asked(party):
    for name in ("Ada", "Bo", "Cy"):
        phone = party.connect()
        phone.send(do="join", name=name)
        party.until(lambda phone=phone: phone.state["status"] == "waiting")
    for name in ("Ada", "Bo", "Cy"):
        party.box.settle()
        assert party.box.shows(f"{name} asks for a seat")
        party.box.pick("Yes")
    assert party.box.shows("STARBOARD")


def test_the_box_has_no_tip_for_players_who_are_on_phones(build_box):
    with party_at(build_box(tips=True)) as party:
        for name in ("Ada", "Bo"):
            party.seat(name, "Yes")
        party.box.pick("Blast-Off!", "Start")
        assert party.box.match.prompt and party.box.text[0] != "Tip"


def test_the_box_is_asked_about_a_move_that_was_made_on_it(race):
    blue = race.seat("Bo", "Yes, as Blue")
    for answer in ("Keep", "Undo"):
        race.box.perform(Answer("faster"))
        blue.catch_up()
        before = race.box.match.step
        blue.send(do="askundo", game=1, rev=blue.state["rev"])
        race.until(lambda: race.box.shows("Bo asks to undo"))
        race.box.settle()
        race.box.pick(answer)
        assert race.box.match.step == before - (answer == "Undo")


def test_backing_out_of_the_question_is_a_no(race):
    phone = race.connect()
    phone.send(do="join", name="Ada")
    race.until(lambda: phone.state["status"] == "waiting")
    race.box.settle()
    race.box.press("back")
    race.until(lambda: phone.state["status"] == "stranger")


def test_phones_that_join_first_start_out_in_the_seats(party):
    phones = [party.seat(name, "Yes") for name in ("Ada", "李", "Cy")]
    party.box.pick("Blast-Off!", "Start")
    party.until(lambda: all(phone.state["status"] == "seated" for phone in phones))
    assert party.box.match.settings.names == ("Ada", "李", "Cy")


def test_a_double_tap_and_a_late_answer_count_once(race):
    red = race.seat("Ada", "Yes, as Red")
    seen = red.state
    red.tap("faster")
    red.tap("faster", seen)
    red.catch_up()
    assert race.box.shows("Ada at speed 2")
    race.box.pick("Stop", "Stop")
    red.tap("crash", seen)
    red.catch_up()
    assert race.box.shows("Ada at speed 2") and race.box.match.step == 4


def test_a_phone_cannot_answer_for_another_seat(race):
    blue = race.seat("Bo", "Yes, as Blue")
    assert options(blue) == []
    blue.tap("faster")
    blue.catch_up()
    assert race.box.match.step == 1


def test_taps_from_two_seats_at_once_both_stand_and_neither_twice(party):
    party.box.start("uranus", mode="assist")
    blue, green = party.seat("Ada", "Yes, as Blue"), party.seat("Bo", "Yes, as Green")
    party.until(lambda: blue.state["rev"] == green.state["rev"])
    seen = blue.state
    for phone, option in ((blue, "fuel+1:0"), (green, "fuel+1:1"), (green, "fuel+1:1")):
        phone.tap(option, seen)
        phone.catch_up()
    assert party.box.match.step == 2 and "fuel+1:1" not in options(blue)


def test_a_token_outlives_a_restart_until_the_box_revokes_it(race):
    token = race.seat("Ada", "Yes, as Red").state["token"]
    race.restart_box()
    phone = race.connect(token=token)
    assert phone.state["headline"] == "Ada at speed 1"
    assert race.connect(token=token[:-1]).state["status"] == "stranger"
    saved = b"".join(path.read_bytes() for path in race.box.folder.path.glob("games.*"))
    assert len(token) >= 32 and token.encode() not in saved
    race.box.hold_back()
    race.box.pick("Phones", "Remove Ada")
    race.until(lambda: phone.state["status"] == "stranger")
    phone.send(do="answer", option="stop", game=1, rev=1)
    race.until(lambda: phone.state["complaint"])
    assert race.box.match.step == 1 and race.connect(token=token).state["token"] == ""


def test_a_sleeping_phones_seat_falls_to_the_curtain(party):
    party.box.start("constellations")
    name = party.box.match.setup.names[party.box.match.prompt.seat]
    phone = party.seat("Ada", f"Yes, as {name}")
    assert party.box.shows("Waiting for Ada")
    phone.close()
    party.until(lambda: party.box.shows("Pass the box to Ada"))


def test_the_table_view_has_no_secret_no_options_and_no_seed(party):
    party.box.start("constellations", players=3)
    table = party.connect("table")
    for _ in range(12):
        told = len(table.states)
        party.box.follow_hints(most=1)
        party.until(lambda told=told: len(table.states) > told)
    table.send(do="undo", game=1, rev=12)
    match = party.box.match
    secrets = [e.text for seat in range(3) for e in match.past_events(seat) if e.seats]
    sent = json.dumps(table.states, ensure_ascii=False)
    assert secrets and not any(f'"{secret}"' in sent for secret in secrets)
    assert not any(word in sent for word in ("Your hand", '"options"', "987654321987"))
    assert match.step == 12


def test_the_site_checks_host_and_origin_and_has_no_simulator(party):
    port = urlsplit(party.phones.address).port
    response, _ = party.get("join")
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    for path in ("", "seat", "history"):
        assert party.get(path, Host=f"elsewhere.example:{port}")[0].status == 403
        assert party.get(path, Origin="http://elsewhere.example")[0].status == 403
    assert [party.get(path)[0].status for path in ("socket", "box.js", "history/9")] == [404] * 3


def test_a_client_that_never_reads_delays_no_key(race):
    address = urlsplit(race.phones.address)
    with socket.socket() as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        slow.connect((address.hostname, address.port))
        slow.sendall(
            f"GET /table HTTP/1.1\r\nHost: {address.netloc}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        race.until(lambda: race.phones.browsers._tabs)
        (client,) = race.phones.browsers._tabs
        for megabyte in range(12):
            race.phones.browsers._site.show(client, f"{megabyte:01000000}")
            race.box.press("ok")
        table = race.connect("table")
        assert race.box.match.step == 13 and table.state["headline"] == "Red at speed 1"


def test_a_key_pressed_as_a_phone_answers_does_not_answer_the_next_question(race):
    red = race.seat("Ada", "Yes, as Red")
    red.tap("stop")
    race.wait_for_the_inbox()
    race.box.mock.set_key(Key.OK, True)
    race.box.headless.clock.now += 0.001
    race.turn()
    assert race.box.shows("Blue at speed 1") and race.box.match.step == 2


def shown(phone, part):
    phone.send(do="show", part=part, game=phone.state["game"], rev=phone.state["rev"])
    phone.party.until(lambda: phone.state["part"] == part)
    return phone.state["shown"]


def test_a_phone_has_why_a_hint_corrections_and_redo(party):
    party.box.start("blast-off", players=1)
    phone, match = party.seat("Ada", "Yes, as Red"), party.box.match

    def do(move, **details):
        rev = phone.state["rev"]
        phone.send(do=move, game=phone.state["game"], rev=rev, **details)
        party.until(lambda: phone.state["rev"] > rev)

    assert shown(phone, "hint") == "roll"
    field = next(field for field in shown(phone, "correct") if len(field["choices"]) > 1)
    value = next(value for value, _ in field["choices"] if value != field["value"])
    do("correct", field=field["id"], value=value)
    assert phone.state["part"] == "" and shown(phone, "why")[-1][1] == "The table is always right"
    do("undo")
    do("redo")
    do("dice", dice="table")
    assert (match.step, match.dice) == (2, "table")
    assert "correction" in [event.kind for event in match.past_events()]


def test_a_reason_that_is_worked_out_reaches_phones_and_scripts(party, monkeypatch, tmp_path):
    odd = [Option("go", "Go", 0, why=lambda: "One in six")]
    game = pig.pig_with(turn=lambda state: choose(0, "go", "Ready?", odd, wait=True))
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    party.box.perform(Begin(settings_for(game, seed=1)))
    assert party.seat("Ada", "Yes, as Red").state["options"][0]["why"] == "One in six"
    with Store(StateFolder(tmp_path / "other"), "a test") as store:
        script = ScriptPlayer(Table(store, is_live=False), Begin(settings_for(game, seed=1)))
        assert script.position()["options"][0]["why"] == "One in six"


def test_a_menu_that_is_open_when_a_seat_is_renamed_follows_the_game(race):
    race.box.hold_back()
    race.box.pick("Correct")
    red = race.seat("Ada", "Yes, as Red")
    red.tap("faster")
    red.catch_up()
    race.box.settle()
    race.box.pick("Ada's speed", "3")
    assert race.box.shows("Ada at speed 3") and race.box.match.step == 3


def test_a_phone_that_stops_pinging_is_counted_as_gone(party, monkeypatch):
    monkeypatch.setattr(clients, "LONGEST_SILENCE", 0.05)
    party.box.start("constellations")
    name = party.box.match.setup.names[party.box.match.prompt.seat]
    phone = party.seat("Ada", f"Yes, as {name}")
    party.run(phone.socket.send_str('{"do":"ping"}'))
    party.until(lambda: party.box.shows("Pass the box to Ada") and phone.state == {"pong": True})


def test_a_hint_is_the_hard_bots_with_its_reason(party, monkeypatch):
    options = [Option("bold", "Bold", 0), Option("wise", "Wise", 0)]
    game = pig.pig_with(
        turn=lambda state: choose(0, "go", "Which?", options),
        bot=lambda seat: "bold",
        other_bots={Level.HARD: lambda seat: Advice("wise", "It risks nothing")},
    )
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    party.box.perform(Begin(settings_for(game, seed=1)))
    phone = party.seat("Ada", "Yes, as Red")
    assert (shown(phone, "hint"), phone.state["reason"]) == ("wise", "It risks nothing")
