// Which taps were meant for what they hit. One that was not is told so, and does nothing.

import { byId, setText } from "./live.js";

const DOUBLE_TAP_MS = 350;
const FINGER_PX = 32;
// It takes a person about this long to stop a finger that is on its way.
const REACTION_MS = 350;
const SAID_FOR_MS = 4000;
const TAPPABLE = "button, summary, .board";

let lastTap = null;
let touchedAt = 0;
let replaced = [];
let fading;

export function say(words) {
  setText("complaint", words ?? "");
  clearTimeout(fading);
  fading = setTimeout(() => setText("complaint", ""), SAID_FOR_MS);
}

const meaningOf = (button) => button.dataset.key ?? button.id;

/** Before a change that this player did not make. */
export function noteWhatWasShown() {
  const at = performance.now();
  const front = [byId("entry"), byId("sheet")].find((dialog) => dialog.open) ?? document;
  const places = [...front.querySelectorAll("button[data-key]")].map((button) => [meaningOf(button), button.getBoundingClientRect()]);
  replaced = [...replaced.filter((old) => at - old.at < SAID_FOR_MS), { at, places }];
}

function hasJustChanged(target, { clientX: x, clientY: y }) {
  const isAnother = ([meaning, box]) => box.left < x && x < box.right && box.top < y && y < box.bottom && meaning !== meaningOf(target);
  return replaced.some(({ at, places }) => at > touchedAt - REACTION_MS && places.some(isAnother));
}

/** A button that `data-repeats` is for tapping quickly, and leaves the others where they are. */
function isASlip(target, { clientX: x, clientY: y }, now) {
  if (!lastTap || now - lastTap.at >= DOUBLE_TAP_MS || Math.hypot(x - lastTap.x, y - lastTap.y) > FINGER_PX) return false;
  return !(lastTap.repeats && lastTap.buttons.has(target));
}

export function guardTaps() {
  addEventListener("pointerdown", () => (touchedAt = performance.now()), true);
  addEventListener("click", (event) => {
    const [target, at] = [event.target.closest(TAPPABLE), performance.now()];
    if (!target) return;
    const problem = isASlip(target, event, at) ? "A double tap counts once." :
      event.detail && hasJustChanged(target, event) ? "That changed as you tapped it. Look, then tap again." : "";
    if (problem) {
      event.preventDefault();
      event.stopPropagation();
      return say(problem);
    }
    const buttons = new Set([...document.querySelectorAll(TAPPABLE)].filter((one) => one.getClientRects().length));
    lastTap = { at, x: event.clientX, y: event.clientY, repeats: "repeats" in target.dataset, buttons };
  }, true);
}
