// What a phone offers beside its question: undo, a hint, why, the log and corrections.
// Each opens over the page, so that nothing under it moves.

import { choose } from "./choices.js";
import { openEntry } from "./entry.js";
import { drawLines } from "./glance.js";
import { button, byId, chooser, draw, element, setText } from "./live.js";
import { say } from "./taps.js";

const ROLLERS = [["box", "The box"], ["table", "We do, with real dice"]];
const MOVED_ON = "The game has moved on since you opened this.";

/** The part that is open, and the state in which it was opened. */
let open = null;

const close = () => byId("sheet").close();
const paragraph = (words) => element("p", {}, words);

function sendAndClose(phone, message, words = "") {
  close();
  phone.send(message, { done: (problem) => say(problem || words) });
}

function undoing(phone) {
  const { undo, redo, may_undo: mayUndo, may_redo: mayRedo, game, rev } = open.state;
  const hasMovedOn = phone.state.rev !== rev;
  const offer = (key, label, words, asked) => button(key, [label, element("small", {}, words)],
    () => sendAndClose(phone, { do: key, game, rev }, asked), { disabled: hasMovedOn && "" });
  return [
    paragraph(hasMovedOn ? MOVED_ON : !undo ? "There is nothing to undo." : mayUndo ? "The last move is yours." : "The last move is not yours. Its player or the box has to agree. To mend a number of your own, use Correct."),
    undo && (mayUndo ? offer("undo", "Take back", undo) : offer("askundo", "Ask to take back", undo, "Asked. It is taken back if they agree.")),
    redo && mayRedo && offer("redo", "Redo", redo),
  ];
}

function reasons({ state: { shown, options } }) {
  const all = [...shown, ...options.filter(({ why }) => why).map(({ label, why }) => [label, why])];
  if (!all.length) return paragraph("Nothing needs a reason yet.");
  return element("ul", { class: "log" }, all.map(([about, why]) => element("li", {}, about, " ", element("small", {}, why))));
}

function hint(phone) {
  const { options, shown, reason } = phone.state;
  const option = options.find(({ id }) => id === shown);
  if (!option) return paragraph("Only the player who is asked gets a hint.");
  return [
    element("p", {}, "The bot would pick: ", element("strong", {}, [...option.group, option.label].join(" / "))),
    reason && paragraph(`Why: ${reason}`),
    !option.usual && options.some(({ usual }) => usual) && paragraph("The ★ is a rule of thumb. The bot weighs more, and either will do."),
    button("do it", "Do it", () => (close(), choose(phone, option))),
  ];
}

/** Anyone may move the game on, for a neighbour with full hands, but not by a slip. */
function forAnother(phone) {
  const { option, state: { players, asked, question } } = open;
  const hasMovedOn = phone.state.asked !== asked || phone.state.question !== question;
  return [
    paragraph(hasMovedOn ? MOVED_ON : `This is for ${players[asked].name} to do. Do it for them?`),
    button("for another", option.label, () => (close(), choose(phone, option, { isSure: true })), { disabled: hasMovedOn && "" }),
  ];
}

const log = ({ state }) => element("ol", { class: "log lines" }, drawLines(state.shown, state, { withReasons: true }));

function fieldButton(phone, { id, label, value, choices }) {
  const find = ({ part, shown }) => (part === "correct" ? shown : []).filter((field) => field.id === id)
    .map((field) => ({ ...field, usual: field.value }))[0];
  const correct = (to, done) => phone.send({ do: "correct", field: id, value: to }, { done: (problem) => (done(problem), problem || close()) });
  const now = choices.find(([choice]) => choice === value)?.[1] ?? `${value}`;
  return button(`field ${id}`, [element("span", {}, label), " ", element("strong", {}, now)], () => openEntry(phone, find, correct), { class: "plain slim field" });
}

function corrections(phone) {
  const { shown, dice } = phone.state;
  return [
    !shown.length && paragraph("No value can be corrected until this move is done."),
    shown.map((field) => fieldButton(phone, field)),
    dice && chooser("Who rolls", dice, ROLLERS, (to) => sendAndClose(phone, { do: "dice", dice: to })),
  ];
}

const PARTS = {
  undo: { label: "Undo", content: undoing, isAtHand: true },
  hint: { label: "Hint", content: hint, whyNot: ({ hints }) => !hints && "Hints come on your turn, in a game that the box referees." },
  why: { label: "Why?", content: reasons, isLong: true },
  log: { label: "Log", content: log, isLong: true },
  correct: { label: "Correct", content: corrections, isLong: true, whyNot: ({ dice }) => !dice && "Nothing can be corrected just now." },
};

const SHEETS = { ...PARTS, sure: { label: "Not your turn", content: forAnother, isAtHand: true } };

export const askIfSure = (phone, option) => openPart(phone, "sure", option);

function openPart(phone, part, option) {
  const problem = SHEETS[part].whyNot?.(phone.state);
  if (problem) return say(problem);
  const opened = (open = { part, option, state: phone.state, isAsked: !SHEETS[part].isAtHand });
  if (opened.isAsked) phone.send({ do: "show", part }, { done: (failure) => Object.assign(opened, { isAsked: false, failure }) && showMenu(phone) });
  byId("sheet").className = SHEETS[part].isLong ? "long" : "";
  byId("sheet").onclose = () => {
    if (byId("sheet").open) return;
    open = null;
    if (phone.state.part) phone.send({ do: "show", part: "" }, { done: () => {} });
  };
  showMenu(phone);
  byId("sheet").showModal();
}

function showRequest(phone) {
  const { undo_request: request, undo, players, seat } = phone.state;
  if (request?.was_refused && request.by === seat && !byId("request").dataset.refused) say("The move stays: the answer was no.");
  byId("request").dataset.refused = request?.was_refused ? "yes" : "";
  draw(byId("request"), request?.is_for_the_viewer && [
    paragraph(`${players[request.by].name} asks to take back: ${undo}`),
    button("allow", "Allow", () => phone.send({ do: "undo" }), { class: "slim" }),
    button("keep", "Keep", () => phone.send({ do: "keep" }), { class: "plain slim" }),
  ]);
}

export function showMenu(phone) {
  const { state } = phone;
  draw(byId("menu"), Object.entries(PARTS).map(([part, { label, whyNot }]) =>
    button(part === "undo" ? "undoing" : part, label, () => openPart(phone, part), { class: whyNot?.(state) ? "unavailable slim" : "plain slim" })));
  showRequest(phone);
  if (open && (state.status !== "seated" || state.game !== open.state.game)) return close();
  if (!open) return;
  const { part, isAsked, failure } = open;
  setText("sheet-title", SHEETS[part].label);
  draw(byId("part"), SHEETS[part].isAtHand || state.part === part ? SHEETS[part].content(phone) : paragraph(isAsked ? "One moment…" : failure || MOVED_ON));
}

byId("sheet-close").addEventListener("click", close);
