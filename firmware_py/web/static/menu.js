// What a phone offers beside its question: why, a hint, corrections, redo and who rolls.

import { byId, element } from "./live.js";

const PARTS = { why: "Why?", hint: "Hint", correct: "Correct" };

function reasons({ shown }) {
  if (!shown.length) return [element("p", {}, "Nothing needs a reason yet.")];
  return [element("ul", { class: "log" }, shown.map(([about, why]) => element("li", {}, about, " ", element("small", {}, why))))];
}

function hint({ shown, options }, move) {
  const option = options.find(({ id }) => id === shown);
  if (!option) return [element("p", {}, "Only the player who is asked gets a hint.")];
  return [
    element("p", {}, `The bot would pick: ${[...option.group, option.label].join(" / ")}`),
    element("button", { click: () => move({ do: "answer", option: option.id }) }, "Do it"),
  ];
}

function corrections({ shown, dice }, move) {
  const chooser = (label, now, choices, send) => element("label", {}, label, " ",
    element("select", { change: ({ target }) => send(choices[target.selectedIndex][0]) },
      choices.map(([value, words]) => element("option", { selected: value === now && "" }, words))));
  const rollers = [["box", "The box"], ["table", "We do, with real dice"]];
  return [
    !shown.length && element("p", {}, "No value can be corrected until this move is done."),
    ...shown.map(({ id, label, value, choices }) => chooser(label, value, choices, (to) => move({ do: "correct", field: id, value: to }))),
    chooser("Who rolls", dice, rollers, (to) => move({ do: "dice", dice: to })),
  ].filter(Boolean);
}

const DRAW = { why: reasons, hint, correct: corrections };
let drawn = "";

/** `move` sends a tap that changes the game, and `ask` one that only looks. */
export function showMenu(state, move, ask) {
  // Drawing it again would close a list that is open under a finger.
  const wanted = JSON.stringify([state.game, state.rev, state.status, state.part, state.shown, state.hints, state.dice, state.redo]);
  if (wanted === drawn) return;
  drawn = wanted;
  const offered = { why: state.status === "seated", hint: state.hints, correct: state.dice };
  const buttons = Object.keys(PARTS).filter((part) => offered[part]).map((part) =>
    element("button", { class: "plain", "aria-expanded": `${state.part === part}`, click: () => ask({ do: "show", part: state.part === part ? "" : part }) }, PARTS[part]));
  if (state.redo) buttons.push(element("button", { class: "plain", click: () => move({ do: "redo" }) }, "Redo"));
  byId("menu").replaceChildren(...buttons);
  byId("part").replaceChildren(...(DRAW[state.part]?.(state, move) ?? []));
}
