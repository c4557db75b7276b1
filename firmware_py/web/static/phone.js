// A phone as a seat: its own view, and its prompts as buttons.

import { byId, connect, element, setText, showLog } from "./live.js";
import { showMenu } from "./menu.js";
import { drawScores, drawWidgets } from "./widgets.js";

// The second half of a double tap would land on the next question's button.
const DOUBLE_TAP_MS = 350;
const HEADLINES = {
  stranger: "Join the table",
  waiting: "Confirm your seat on the box",
  lobby: "You are in. Your seat comes with the next game.",
};

let state = {};
let path = [];
let lastTap = -Infinity;

const send = connect("/seat", show, () => ({ do: "hello", token: localStorage.getItem("token") ?? "" }));

function tapCounts() {
  const now = performance.now();
  if (now - lastTap < DOUBLE_TAP_MS) return false;
  lastTap = now;
  return true;
}

const ask = (message) => send({ ...message, game: state.game, rev: state.rev });

function move(message) {
  const counts = tapCounts();
  if (counts) ask(message);
  return counts;
}

function choose(option) {
  if (move({ do: "answer", option: option.id }) && !option.stay) path = [];
}

const isBelow = (option) => path.every((name, depth) => option.group[depth] === name);

function walkTo(newPath) {
  if (!tapCounts()) return;
  path = newPath;
  showChoices();
}

function button(key, label, click, className, ...asides) {
  const small = asides.filter(Boolean).map((aside) => element("small", {}, aside));
  return element("button", { "data-key": key, class: className, click }, label, small);
}

function optionButtons(option) {
  const price = option.cost.map(({ value, label }) => `${value} ${label}`).join(", ");
  const pick = button(`option ${option.id}`, option.label, () => choose(option), "pick", price && `Costs ${price}`, option.detail, option.why);
  if (!option.previews) return pick;
  const showing = state.preview?.option === option.id;
  const look = button(`preview ${option.id}`, showing ? "Hide" : "Preview", () => send({ do: "preview", option: showing ? "" : option.id }), "plain");
  look.ariaLabel = `${look.textContent} ${option.label}`;
  return element("div", { class: "pair" }, pick, look);
}

function choices() {
  if (state.scores) return [button("again", "Play again", () => move({ do: "again" }), "pick")];
  if (state.bot) return [button("hurry", "Hurry the bot", () => move({ do: "hurry" }), "plain")];
  const groups = new Set();
  const buttons = (state.options ?? []).filter(isBelow).flatMap((option) => {
    const group = option.group[path.length];
    if (group === undefined) return [optionButtons(option)];
    if (groups.has(group)) return [];
    groups.add(group);
    return [button(`group ${group}`, `${group} ›`, () => walkTo([...path, group]), "group")];
  });
  return path.length ? [button("back", `‹ ${path.join(" / ")}`, () => walkTo(path.slice(0, -1)), "plain"), ...buttons] : buttons;
}

function showChoices() {
  const focused = byId("options").contains(document.activeElement) && document.activeElement.dataset.key;
  byId("options").replaceChildren(...choices());
  if (!focused) return;
  const buttons = [...byId("options").querySelectorAll("button")];
  (buttons.find((one) => one.dataset.key === focused) ?? buttons[0] ?? byId("headline")).focus({ preventScroll: true });
}

function showWidgets() {
  const { widgets = [], players, options = [], scores, preview } = state;
  const context = { players, options, choose };
  const glance = preview?.widgets ?? widgets.filter((widget) => widget.glance);
  byId("glance").replaceChildren(...(scores ? drawScores(scores) : drawWidgets(glance, context)));
  byId("widgets").replaceChildren(...drawWidgets(widgets.filter((widget) => scores || !widget.glance), context));
  for (const frame of document.querySelectorAll(".scroller")) {
    const letter = players[state.seat].token;
    const mine = [...frame.querySelectorAll(".on-disc")].find((text) => text.textContent === letter);
    const spot = (frame.querySelector(".target") ?? mine)?.getBoundingClientRect();
    if (spot) frame.scrollLeft += spot.left - frame.getBoundingClientRect().left - frame.clientWidth / 3;
  }
}

function show(next) {
  const wasAsked = state.options?.length > 0;
  const moved = next.rev !== state.rev;
  const isNewQuestion = next.question !== state.question;
  if (next.kind !== state.kind) path = [];
  state = next;
  if (state.token) localStorage.setItem("token", state.token);
  while (path.length && !state.options?.some(isBelow)) path.pop();
  if (isNewQuestion && !state.options?.some((option) => isBelow(option) && option.stay)) path = [];

  const seated = state.status === "seated";
  document.body.dataset.rev = state.rev ?? "";
  setText("title", seated ? `${state.name}, in ${state.title}` : "Starboard");
  setText("headline", seated ? state.headline : HEADLINES[state.status]);
  setText("news", state.complaint || (state.log?.[0]?.text ?? ""));
  byId("join").hidden = seated || state.status === "waiting";
  byId("name").value ||= state.name ?? "";
  byId("past").hidden = !seated;
  byId("undo").hidden = !state.undo;
  byId("undo").open &&= !moved;
  setText("undo-button", `Take back: ${state.undo}`);
  showWidgets();
  showChoices();
  showMenu(state, move, ask);
  showLog(state.log);
  if (state.options?.length && !wasAsked && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  send({ do: "join", name: byId("name").value });
});
byId("undo-button").addEventListener("click", () => move({ do: "undo" }));
