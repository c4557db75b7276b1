// The game as a phone draws it: the board to tap, what has happened lately, and the whole table.

import { chooseAt, hasAPlace, isInThisList } from "./choices.js";
import { byId, draw, element, setText } from "./live.js";
import { withTheLastLook } from "./last-look.js";
import { colourOf, drawScores, drawWidgets } from "./widgets.js";

const NEAR_PX = 24;
const FIRST = ["cards", "roster"];
const MARGIN = 3;

/** Each with its player's token, and its dice. In assist mode its details are shown to be copied. */
export const drawLines = (lines, { players, mode }, { withReasons = false } = {}) => lines.map(({ text, why, details = [], owner, dice }) => {
  const asides = [...(mode === "referee" ? details : []), withReasons && why].filter(Boolean);
  const who = players[owner];
  return element("li", {},
    who && element("span", { class: `token ${colourOf(who.token, players)}`, role: "img", "aria-label": `${who.name}:` }, who.token),
    element("span", {}, text, asides.map((aside) => element("small", {}, aside))), dice && drawWidgets([{ ...dice, title: "" }], { players }));
});

export function showGlance(phone) {
  const { widgets = [], players, options = [], scores, preview, lately = [] } = phone.state;
  const available = options.filter(({ unavailable }) => !unavailable);
  const oneAPlace = available.filter((option) => option.mark && available.find(({ mark }) => `${mark}` === `${option.mark}`) === option);
  const context = { players, options: oneAPlace, choose: (option) => chooseAt(phone, option) };
  const glance = withTheLastLook(widgets.filter((widget) => widget.glance || widget.glance_if_room));
  const board = available.some((option) => hasAPlace(option) && isInThisList(option)) && widgets.find(({ type }) => type === "grid" || type === "orbits");
  const inSight = board && !glance.some(({ type }) => type === board.type) ? [...glance, board] : glance;
  // A preview may be a cut from the board, so nothing on it can be tapped.
  draw(byId("glance"), scores ? drawScores(scores) : preview ? drawWidgets(preview.widgets, { players }) : drawWidgets(inSight, context));
  byId("glance").className = preview ? "preview" : available.length ? "" : "watching";
  closeInOnTheOrbits();
  setText("lately-title", lately.length > 1 ? `Since your last move: ${lately.length}, newest first` : "");
  draw(byId("news"), drawLines(lately.length ? lately : phone.state.log?.slice(0, 1) ?? [], phone.state));
  if (phone.pane !== "table") return;
  const scoresFirst = [...widgets].sort((a, b) => FIRST.indexOf(b.type) - FIRST.indexOf(a.type));
  draw(byId("widgets"), scores && drawScores(scores), drawWidgets(scoresFirst, { players }));
}

/** The whole sky is too fine to tap, so it is cut to the places on offer and the goal. */
function closeInOnTheOrbits() {
  for (const board of byId("glance").querySelectorAll(".orbits .board:has(.target)")) {
    const boxes = [...board.querySelectorAll(".target, .goal")].map((part) => part.getBBox());
    const [left, top] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])) - MARGIN);
    const [right, bottom] = [["x", "width"], ["y", "height"]].map(([axis, size]) => Math.max(...boxes.map((box) => box[axis] + box[size])) + MARGIN);
    board.setAttribute("viewBox", [left, top, right - left, bottom - top].join(" "));
  }
}

const middleOf = (boxes, near, far) => (Math.min(...boxes.map((box) => box[near])) + Math.max(...boxes.map((box) => box[far]))) / 2;

/** A board that is larger than its frame is scrolled to the places on offer, or else to the mover. */
export function lookAtTheMove({ state: { players, seat, asked, options = [] } }) {
  // A place that a closed submenu offers may be far from the move.
  const inTheList = options.filter(isInThisList).map(({ id }) => id);
  for (const frame of byId("glance").querySelectorAll(".scroller")) {
    const letter = players[asked ?? seat].token;
    const targets = [...frame.querySelectorAll(".target")].filter(({ dataset }) => inTheList.includes(dataset.option));
    const mover = [...frame.querySelectorAll(".on-disc")].filter((text) => text.textContent === letter);
    const boxes = [...targets, ...mover].map((part) => part.getBoundingClientRect());
    if (!boxes.length) continue;
    const around = [frame.getBoundingClientRect()];
    // Where they do not all fit, the mover's end is the one to keep.
    const toTheMover = Math.min(...boxes.map(({ left }) => left)) - around[0].left - NEAR_PX;
    frame.scrollBy(Math.min(middleOf(boxes, "left", "right") - middleOf(around, "left", "right"), toTheMover), middleOf(boxes, "top", "bottom") - middleOf(around, "top", "bottom"));
  }
}

// A place on a board can be smaller than a finger, so a near miss goes to the nearest.
byId("glance").addEventListener("click", (event) => {
  if (event.target.closest(".target")) return;
  const away = (target) => {
    const box = [target.getBoundingClientRect()];
    return Math.hypot(middleOf(box, "left", "right") - event.clientX, middleOf(box, "top", "bottom") - event.clientY);
  };
  const [nearest] = [...event.target.closest(".board")?.querySelectorAll(".target") ?? []].sort((a, b) => away(a) - away(b));
  if (nearest && away(nearest) < NEAR_PX) nearest.onclick(event);
});
