"""Playing a game under a table view, and measuring what it shows."""

from firmware_py.table.actions import Actor, Answer, Role
from firmware_py.table.page import Viewer
from rules_core.engine import Draws

LONG_NAMES = ["Alexander", "Christopher A", "W" * 40, "Mohammed al Khwarizmi", *"李Ł12"]

_MISFITS = """() => {
  const faults = [];
  const isOutside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
    || inner.top < outer.top - 4 || inner.bottom > outer.bottom + 4;
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement, range = new Range();
    if (!text.data.trim() || parent.closest("svg") || !parent.checkVisibility()) continue;
    range.selectNode(text);
    const boxes = [parent.closest(".widget, #players > li:not(:has(.rank)), #turn"),
      parent.closest(".stage, #news, footer"), page];
    // A long name on a player's card is shortened on purpose.
    const box = (parent.matches(".who strong") ? parent : range).getBoundingClientRect();
    if (boxes.some((outer) => outer && isOutside(box, outer.getBoundingClientRect())))
      faults.push(`cut: ${text.data}`);
    if (parseFloat(getComputedStyle(parent).fontSize) < 0.025 * innerHeight)
      faults.push(`small: ${text.data}`);
  }
  const parts = [...document.querySelectorAll("#turn, .board, #players > li, #news, footer")]
    .filter((part) => part.checkVisibility()).map((part) => [part, part.getBoundingClientRect()]);
  for (const [n, [one, a]] of parts.entries()) for (const [other, b] of parts.slice(n + 1))
    if (Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2)
      faults.push(`overlap: ${one.id || one.tagName} and ${other.id || other.tagName}`);
  return faults;
}"""


def misfits(page):
    """Whatever scrolls, is cut, overlaps, or is lettered under 2.5% of the screen's height."""
    return page.evaluate(_MISFITS)


def play(room, answers):
    """As the bot would. Where there is none, mostly by the usual option."""
    box = room.box
    for _ in range(answers):
        if (prompt := box.match.prompt) is None:
            break
        whims = Draws(box.match.step)
        option = whims.pick("option", prompt.options[: 1 if whims.below("usual", 2) else None])
        option = prompt.option(box.match.hint()) if box.match.can_hint else option
        number = option.number and min(
            max(whims.below("n", 30), option.number.least), option.number.most
        )
        box.daemon.table.perform(Actor(Role.SCRIPT), Answer(option.id, number))


def catch_up(table):
    """Until the page has drawn the game as it stands."""
    game = table.room.box.daemon.table.page_for(Viewer(Actor(Role.WATCHER))).game
    at = f"{game.position.game} {game.position.rev}" if game else "none"
    table.room.until(lambda: table.page.get_attribute("body", "data-at") == at)
    table.page.evaluate("new Promise(requestAnimationFrame)")
