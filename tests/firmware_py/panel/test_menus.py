import pytest

from rules_core.catalog import find_game


def dial_game(box):
    box.start("cosmic-race", mode="assist")
    box.pick("Red")


def test_two_presses_start_a_game(box):
    assert box.shows("STARBOARD")
    box.press("ok")
    assert box.shows("No board needed")
    box.press("ok")
    assert box.shows("Who starts?")


def test_the_set_up_says_that_the_components_are_house_values(box):
    box.press("ok")
    box.move_to("Pack")
    assert box.cursor == "Pack: house values" and box.shows("Stand-in")


def test_back_names_what_it_would_undo_and_the_menu_redoes_it(box):
    dial_game(box)
    box.pick("Faster")
    box.press("back")
    assert box.shows("Red speeds up to 2") and box.match.step == 2
    box.press("ok")
    assert box.shows("Red at speed 1")
    box.hold_back()
    box.pick("Redo")
    assert box.shows("Red at speed 2")


def test_back_twice_changes_nothing(box):
    dial_game(box)
    box.press("back", "back")
    assert box.match.rev == 1 and box.shows("Red at speed 1")


def test_undoing_a_roll_tells_the_table_and_the_same_roll_comes(box):
    box.start("blast-off")
    box.press("ok")
    rolled = box.text[0]
    box.press("back", "ok")
    assert box.shows("the luck stays")
    box.press("ok")
    assert box.text[0] == rolled


def test_a_correction(box):
    dial_game(box)
    box.hold_back()
    box.pick("Correct", "Red's speed", "3")
    assert box.shows("Red at speed 3")


def test_why_names_the_rule_behind_the_last_result(box):
    dial_game(box)
    box.pick("Crash")
    box.hold_back()
    box.pick("Why")
    pages = []
    while box.shows("Why ◀"):
        pages.append(" ".join(box.text))
        box.press("ok")
    assert any("Red drops a star Why: An accident costs a star" in page for page in pages)


def test_a_hint_can_be_taken(box):
    box.start("blast-off")
    box.hold_back()
    box.pick("Hint")
    assert box.shows("The bot would pick Roll")
    box.pick("Do it")
    assert box.shows("rolled")


def test_the_dice_change_hands_in_mid_game(box):
    box.start("blast-off")
    box.hold_back()
    box.pick("Who rolls", "5")
    assert box.shows("rolled 5")


def test_play_again_asks_first_and_keeps_the_table_with_new_dice(box):
    box.start("cosmic-race", players=1, mode="assist", options={"rival-steps": "4"})
    box.pick("More", "Rival finished")
    before = box.match.settings
    box.press("ok", "ok")
    assert box.match.result
    box.pick("Play again", "Yes, start")
    assert box.shows("Red at speed 1")
    assert box.match.settings.options == before.options
    assert box.match.settings.seed != before.seed


def test_the_last_game_is_back_at_boot_and_the_others_can_be_resumed(box):
    dial_game(box)
    box.pick("Faster")
    box.hold_back()
    box.pick("Other games")
    box.start("blast-off")
    prompt = box.text[0]
    box.restart()
    assert box.text[0] == prompt
    box.hold_back()
    box.pick("Other games", "Resume a game", "Cosmic Race")
    assert box.shows("Red at speed 2")


def test_deleting_a_game_needs_a_second_thought(box):
    dial_game(box)
    box.hold_back()
    box.pick("Other games", "Past games", "Cosmic Race", "Delete")
    box.press("ok")
    assert len(box.store.listings()) == 1
    box.pick("Delete", "Delete for good")
    box.restart()
    assert box.shows("STARBOARD") and box.store.listings() == []


def test_names_come_from_the_state_folder(box):
    (box.folder.path / "names.txt").write_bytes("\ufeff Łukasz \r\n\r\n李\r\n".encode())
    box.pick("Cosmic Race")
    box.set("Mode", "assist")
    box.pick("Names and bots", "Seat 1", "Łukasz", "Seat 2", "李", "Start", "Łukasz")
    assert box.match.settings.names == ("Łukasz", "李")
    assert box.shows("Łukasz at speed 1")


def test_a_name_that_cannot_be_used_is_explained(box):
    (box.folder.path / "names.txt").write_text("Ada\n" + "x" * 41)
    box.pick("Cosmic Race")
    assert box.shows("names.txt line 2")


def test_long_names_leave_room_for_the_words(box):
    (box.folder.path / "names.txt").write_text("W" * 40 + "\n" + "M" * 40)
    box.pick("Blast-Off!", "Names and bots")
    box.press(*["ok"] * 5)
    box.clipped.clear()
    box.press(*["ok"] * 12)
    assert box.match.settings.names == ("W" * 40, "M" * 40)
    assert box.clipped == []


def test_the_last_person_cannot_be_made_a_bot(box):
    box.pick("Blast-Off!", "Names and bots", "Seat 1", "Bot", "Seat 2", "Bot")
    assert box.shows("One person has to play")
    box.press("back")
    assert box.shows("Seat 1: Red (bot)") and not box.shows("Blue (bot)")


@pytest.fixture
def packs(box):
    folder, house = box.folder.path / "packs", find_game("blast-off").house_pack_text()
    folder.mkdir()
    (folder / "ours.toml").write_text(house.replace("house = true", "house = false"))
    (folder / "typo.toml").write_text(house.replace("house = true", "hause = true"))
    (folder / "other.toml").write_text(find_game("cosmic-race").house_pack_text())
    return folder


def test_an_owners_pack_is_played_and_the_save_outlives_its_file(box, packs):
    box.pick("Blast-Off!", "Pack")
    assert not box.shows("other")
    box.pick("ours", "Start")
    (packs / "ours.toml").unlink()
    box.restart()
    assert box.shows("needs Venus") and not box.match.setup.pack.house


def test_a_broken_pack_says_what_is_wrong_and_is_not_chosen(box, packs):
    box.pick("Blast-Off!", "Pack", "typo")
    assert box.shows("typo.toml: hause is an unknown key; did you mean 'house'?")
    box.press("back", "back")
    box.pick("Start")
    assert box.match.setup.pack.house


def test_power_off_says_when_it_is_safe_to_unplug(box):
    box.pick("Power off")
    assert not box.simulator.board.powered_off
    box.press("ok")
    assert box.simulator.board.powered_off and box.shows("Safe to unplug")
    assert box.clipped == []


def entries_in_the_list(box):
    seen = []
    while box.cursor not in seen:
        seen.append(box.cursor)
        box.press("next")
    return seen


def test_a_long_list_of_corrections_is_cut_up_by_player(box):
    box.start("uranus", players=4)
    while not box.match.fields():
        box.follow_hints(most=1)
    fields = {field.id: field for field in box.match.fields()}
    box.hold_back()
    box.pick("Correct")
    assert len(fields) > 40 and len(entries_in_the_list(box)) <= 12
    box.pick("Yellow")
    assert len(entries_in_the_list(box)) <= 12
    box.pick(fields["fuel:3"].label, "9")
    assert next(field.value for field in box.match.fields() if field.id == "fuel:3") == 9


def test_a_finished_game_is_deleted_and_its_dice_are_never_dealt_again(box):
    box.watchful = False
    box.start("cosmic-race", bots=[1])
    box.follow_hints()
    box.pick("Games", "Past games", "Cosmic Race", "Delete", "Delete for good")
    assert box.store.listings() == []
    box.restart()
    box.pick("Cosmic Race", "Start")
    assert box.match.settings.seed == box.seed + 1


def test_a_list_has_as_many_rows_whether_or_not_an_entry_has_a_note(box):
    box.start("blast-off")
    box.hold_back()
    labels = [item.label for item in box.front_end._dialog().sheet.items]
    rows = set()
    for _ in labels:
        listed = [line.removeprefix("▶ ").split("] ")[-1].split(":")[0] for line in box.text]
        rows.add(sum(line in labels for line in listed))
        box.press("next")
    assert rows == {5}


def test_the_start_line_tells_the_people_from_the_bots(box):
    box.pick("Cosmic Race")
    box.set("Players", 3)
    box.pick("Names and bots", "Seat 2", "Bot", "Seat 3", "Bot")
    box.press("back")
    box.move_to("Start")
    assert box.shows("Red vs 2 bots")
