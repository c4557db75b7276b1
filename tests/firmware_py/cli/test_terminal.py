from tests.tools import starboard


def test_enter_alone_plays_blast_off_to_the_end_with_the_board_drawn():
    done = starboard("play", "blast-off", "--bot", 1, "--seed", 2, stdin="\n" * 400)
    assert done.returncode == 0 and done.stderr == ""
    assert "☾" in done.stdout and "✓ Venus" in done.stdout
    assert " wins!" in done.stdout and ": 8 planets" in done.stdout


def test_the_commands_and_a_slip():
    typed = ["red", "faster", "undo", "redo", "correct", "red's speed (2)", "3", "99", "tray 2d6"]
    done = starboard("play", "cosmic-race", "--mode", "assist", stdin="\n".join([*typed, "quit"]))
    speeds = [line[-1] for line in done.stdout.splitlines() if line.startswith("Red at speed")]
    assert speeds == list("12123")
    assert "'99' is not on the list" in done.stdout
    assert "`starboard resume 1`" in done.stdout
    assert "Red at speed 3" in starboard("resume").stdout


def test_a_name_is_never_markup():
    name = "[/bold]:cat: Zoë"
    done = starboard("play", "cosmic-race", "--name", name, stdin="1\n1\n2\n")
    assert done.returncode == 0 and f"{name}: flip a tile?" in done.stdout


def test_stars_show_only_to_the_player_who_asks():
    table = starboard("play", "cosmic-race", "--seed", 1, stdin="1\n1\n2\n").stdout
    assert "Your stars" not in table
    before, after = starboard("resume", stdin="secrets\nred\n\n").stdout.split("Pass the keyboard")
    assert "Your stars" not in before and "Your stars" in after


def test_a_large_view_keeps_its_reading_until_it_is_asked_for():
    done = starboard("play", "uranus", "--bot", 1, "--seed", 2, stdin="look\n")
    first, whole = done.stdout.split("Type look for the rest.")
    assert "Map" in first and "Map" in whole and len(whole) > len(first)
