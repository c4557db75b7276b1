"""A tap does what it showed, once: several small phones in a real browser, with real touches."""

from playwright.sync_api import expect

from firmware_py.table.actions import Actor, Answer, Role
from rules_core import catalog
from rules_core.engine import Grid, Option, Piece, choose
from tests.firmware_py.web.test_phone_pages import serious_faults
from tests.firmware_py.web.tv import play
from tests.rules_core import pig

PLACES = """[...document.querySelectorAll("#options button, #pinned button, #way-back button")]
    .map((button) => [button.dataset.key, button.getBoundingClientRect()])
    .map(([key, { x, y, width, height }]) => [key, `${[x, y, width, height].map(Math.round)}`])"""
# The page's clock stands still, so each tap comes hard on the heels of the last.
HURRIED = "{ const now = performance.now(); performance.now = () => now; }"
AT_LEISURE = "{ let now = performance.now(); performance.now = () => (now += 400); }"


def middle_of(phone, key):
    phone.room.until(phone.key(key).count)
    box = phone.key(key).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def catch_up(room, *phones):
    for phone in phones:
        body = phone.page.locator("body")
        room.until(lambda body=body: body.get_attribute("data-rev") == str(room.box.match.rev))


def test_neighbours_move_nothing_under_a_finger_and_every_quick_tap_counts(room):
    room.begin("uranus", mode="assist", names=["Ada", "Bo", "Cy", "Di"])
    ada, bo, cy, di = (room.phone(name, n) for n, name in enumerate(["Ada", "Bo", "Cy", "Di"]))
    ada.tap("group Gain")
    before = [dict(phone.page.evaluate(PLACES)) for phone in (ada, bo)]
    for option in ("hit:2", "done", "end-turn", "roll:d6", "fuel+1:3", "hit:3", "hit:3"):
        room.box.perform(Answer(option))
        catch_up(room, ada, bo)
        assert dict(ada.page.evaluate(PLACES)) == before[0]
        assert dict(bo.page.evaluate(PLACES)).items() >= before[1].items()

    # The box hears none of these until all are made, and a die is rolled ahead of them.
    ada.page.evaluate(HURRIED + "0")
    place = middle_of(ada, "option fuel+1:0")
    for _ in range(6):
        ada.page.touchscreen.tap(*place)
    room.box.daemon.table.perform(Actor(Role.SCRIPT), Answer("roll:d6"))
    ada.sees("8 fuel", "#glance")

    # Two more tap before the box has heard either.
    for phone in (cy, di):
        phone.tap("group Gain")
    cy.tap("option scraps+1:2")
    di.tap("option scraps+1:3")
    for phone in (cy, di):
        phone.sees("3 scraps", "#glance")
    ada.page.touchscreen.tap(*place)
    ada.sees("9 fuel", "#glance")

    bo.tap("undoing", "askundo")
    ada.sees("Bo asks to take back: Ada's fuel: from 8 to 9")
    assert dict(ada.page.evaluate(PLACES)) == before[0] and serious_faults(ada.page) == []
    ada.tap("allow")
    ada.sees("8 fuel", "#glance")

    # Anyone can end a turn, but another's takes a second tap.
    owner = room.box.match.prompt.owner
    other = di if owner == 2 else cy
    other.tap("back", "option end-turn")
    other.sees("Not your turn")
    assert room.box.match.prompt.owner == owner
    other.tap("for another")
    room.until(lambda: room.box.match.prompt.owner != owner)


def test_a_double_tap_and_a_tap_on_what_has_just_changed_say_why_they_do_nothing(room):
    room.begin("uranus", names=["Ada", "Bo"])
    ada, match = room.phone("Ada", 0), lambda: room.box.match

    def previewed():
        """Only an option that moves something is sure to have a Preview."""
        options = match().prompt.options if match().prompt.seat == 0 else ()
        return next((o for o in options if o.preview and o.leads_to and o.leads_to()), None)

    while (first := previewed()) is None:
        room.box.daemon.table.perform(Actor(Role.SCRIPT), Answer(match().hint()))
    step = match().step
    catch_up(room, ada)
    place, places = middle_of(ada, f"preview {first.id}"), ada.page.evaluate(PLACES)
    ada.page.evaluate(AT_LEISURE + "performance.now(), performance.now();" + HURRIED + "0")
    ada.page.touchscreen.tap(*place)
    room.until(ada.page.locator("#glance.preview").count)
    ada.page.touchscreen.tap(*place)
    ada.sees("A double tap counts once")
    assert room.box.match.step == step and ada.page.evaluate(PLACES) == places

    room.begin("score-pad", names=["Ada", "Bo"])
    place = middle_of(ada, "option score:0")
    room.box.perform(Answer("finish"))
    ada.sees("Play again")
    ada.page.touchscreen.tap(*place)
    ada.sees("That changed as you tapped it")


def test_a_card_of_uranus_is_played_by_tapping_where_it_leads(room):
    room.begin("uranus", names=["Ada", "Bo"])
    ada, match = room.phone("Ada", 0), lambda: room.box.match
    while not (match().prompt.seat == 0 and any(o.leads_to for o in match().prompt.options)):
        room.box.daemon.table.perform(Actor(Role.SCRIPT), Answer(match().hint()))
    catch_up(room, ada)
    marks = [o.leads_to() for o in match().prompt.options if o.leads_to]
    play = next(
        o
        for o in match().prompt.options
        if o.leads_to and o.leads_to() and marks.count(o.leads_to()) == 1
    )
    place, step = play.leads_to(), match().step
    ada.page.locator(f'#glance .target[data-option="{play.id}"]').tap()
    room.until(lambda: match().step > step)
    assert match().journal[step + 1].inputs[0].option == play.id
    assert match()._runner.state.players[0].cell == place


def test_a_cut_link_is_noticed_within_five_seconds_and_mends_itself(room):
    room.begin("score-pad", names=["Ada", "Bo"])
    ada, table, link = room.phone("Ada", 0), room.table_view(), {"is_cut": False}

    def relay(socket):
        box = socket.connect_to_server()
        socket.on_message(lambda text: link["is_cut"] or box.send(text))
        box.on_message(lambda text: link["is_cut"] or socket.send(text))

    for screen in (ada, table):
        screen.page.route_web_socket("**", relay)
        screen.page.clock.install()
        screen.page.reload()
        screen.sees("Score pad")
    link["is_cut"] = True
    ada.tap("option finish")
    for screen in (ada, table):
        screen.page.clock.run_for(4500)
        screen.sees("out of reach", "#offline")
    ada.sees("See whether your last tap counted")
    link["is_cut"] = False
    room.box.perform(Answer("score:1", 77))
    for screen in (ada, table):
        screen.page.clock.run_for(3000)
        screen.sees("77")
    # Beats that are run through at once can outrun the box's answers, so a page may give up again.
    room.until(lambda: not any(screen.page.text_content("#offline") for screen in (ada, table)))


def test_with_no_wake_lock_a_video_plays_and_a_turn_is_signalled(room):
    room.begin("score-pad", names=["Ada", "Bo"])
    bo = room.phone("Bo", 1)
    bo.page.add_init_script(
        "delete Navigator.prototype.wakeLock; navigator.vibrate = () => (window.buzzed = true)"
    )
    bo.page.reload()
    bo.sees("Score pad")
    bo.key("pane dice").tap()
    room.until(lambda: bo.page.evaluate("!awake.paused && awake.videoWidth > 0"))
    assert not bo.page.evaluate("window.buzzed")
    room.box.perform(Answer("score:0", 3))
    bo.sees("Your turn")
    assert bo.page.evaluate("window.buzzed")


def test_a_list_that_scrolls_keeps_its_suggestion_and_the_end_of_the_turn_in_sight(room):
    room.begin("uranus", names=["Ada", "Bo"], preset="evening")
    while room.box.match.prompt.ask != "produce":
        play(room, 1)
    seat = room.box.match.prompt.seat
    phone = room.phone(room.box.match.setup.names[seat], seat)
    phone.page.set_viewport_size({"width": 360, "height": 480})
    phone.tap("pane table", "pane game")
    phone.sees("End turn", "#pinned")
    assert phone.page.evaluate("options.scrollHeight > options.clientHeight")
    for wanted in (phone.key("option done"), phone.page.locator("#options .usual")):
        expect(wanted).to_be_in_viewport(ratio=0.95)


def test_the_tile_that_crashed_a_ship_is_seen_for_a_moment_and_not_after_a_reload(room):
    room.begin("cosmic-race", names=["Ada", "Bo"])
    phone, table = room.phone("Bo", 1), room.table_view()
    table.sees("Cosmic Race")
    for screen in (phone, table):
        screen.page.clock.install()
        screen.page.clock.pause_at(screen.page.evaluate("Date.now()") / 1000 + 1)
    while not any(event.kind == "accident" for event in room.box.match.news):
        # Nobody stops, so someone crashes.
        first = room.box.match.prompt.options[0]
        room.box.daemon.table.perform(Actor(Role.SCRIPT), Answer(first.id))
    on_the_phone = phone.page.locator("#glance .card.back")
    on_the_tv = table.page.locator("#widgets .card.back")
    room.until(lambda: 0 < on_the_phone.count() < 9 and 0 < on_the_tv.count() < 9)
    table.page.clock.run_for(3600)
    phone.page.reload()
    room.until(lambda: on_the_phone.count() == on_the_tv.count() == 9)


def test_a_far_place_in_a_submenu_does_not_scroll_the_mover_out_of_sight(room, monkeypatch):
    def turn(state):
        step = Option("step", "Step", 0, mark=(3, 2))
        yield from choose(
            0, "act", "What now?", [step, Option("far", "Far", 1, ("More",), mark=(3, 59))]
        )

    def view(state, viewer):
        return [Grid(12, 60, [Piece(3, 1, token="A")], glance=True)]

    game = pig.pig_with(turn=turn, view=view)
    monkeypatch.setattr(catalog, "_plug_ins", lambda: {"pig": game})
    room.begin("pig", names=["Ada", "Bo"])
    ada = room.phone("Ada", 0)
    ada.sees("What now?")
    for part in ('[data-piece="A"]', '.target[data-option="step"]'):
        expect(ada.page.locator(f"#glance {part}")).to_be_in_viewport()
