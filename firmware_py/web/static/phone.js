// A phone as a seat: its link to the box, its panes, and its own view of the game.

import { choose, followTheQuestion, showChoices } from "./choices.js";
import { keepTime, setClock } from "./clock.js";
import { showEntry } from "./entry.js";
import { drawGuide } from "./guide.js";
import { button, byId, connect, draw, element, setText, showLog } from "./live.js";
import { listenToTheLots, showLots } from "./lots.js";
import { showMenu } from "./menu.js";
import { putRemindersAway, showReminders, tipSwitch } from "./reminders.js";
import { showTimer } from "./timer.js";
import { listenToTheTray, showTray } from "./tray.js";
import { drawScores, drawWidgets } from "./widgets.js";

// The second half of a double tap would land on the next question's button.
const DOUBLE_TAP_MS = 350;
const PANES = { game: "Game", dice: "Dice", timer: "Timer", help: "How to play" };
const HEADLINES = {
  stranger: "Join the table",
  waiting: "Confirm your seat on the box",
  lobby: "You are in, with no seat yet",
};

let lastTap = -Infinity;
let serial = 0;

/** What each part of the page is given. */
const phone = {
  state: {},
  pane: "game",
  redraw,
  isPastTheGuard: () => performance.now() - lastTap >= DOUBLE_TAP_MS,
  startTheGuard: () => (lastTap = performance.now()),
  tapCounts: () => phone.isPastTheGuard() && !!phone.startTheGuard(),
  /** Returns the message's serial number, or false with no connection. */
  send: (message) => sendNow({ game: phone.state.game, rev: phone.state.rev, ...message, serial: ++serial }) !== false && serial,
  /** The same, unless it is the second half of a double tap. */
  tap: (message) => phone.tapCounts() && phone.send(message),
  /** A tap that changes the game. */
  move(message) {
    const sent = phone.tap(message);
    if (sent && message.do === "answer") putRemindersAway(phone.state);
    return sent;
  },
};

const sendNow = connect("/seat", show, () => ({ do: "hello", token: localStorage.getItem("token") ?? "", pane: phone.pane }));

function openPane(pane) {
  phone.pane = pane;
  phone.send({ do: "open", pane });
  redraw();
  scrollTo(0, 0);
}

function showWidgets() {
  const { widgets = [], players, options = [], scores, preview } = phone.state;
  const context = { players, options: options.filter(({ unavailable }) => !unavailable), choose: (option) => choose(phone, option) };
  const glance = preview?.widgets ?? widgets.filter((widget) => widget.glance);
  draw(byId("glance"), scores ? drawScores(scores) : drawWidgets(glance, context));
  draw(byId("widgets"), drawWidgets(widgets.filter((widget) => scores || !widget.glance), context));
}

function scrollBoardsToTheMove() {
  for (const frame of byId("game").querySelectorAll(".scroller")) {
    const letter = phone.state.players[phone.state.seat].token;
    const mine = [...frame.querySelectorAll(".on-disc")].find((text) => text.textContent === letter);
    const spot = (frame.querySelector(".target") ?? mine)?.getBoundingClientRect();
    if (spot) frame.scrollLeft += spot.left - frame.getBoundingClientRect().left - frame.clientWidth / 3;
  }
}

function showPanes({ status, seat, asked }) {
  const isIn = status === "seated" || status === "lobby";
  if (!isIn) phone.pane = "game";
  byId("panes").hidden = !isIn;
  const isWanted = status === "seated" && asked === seat && phone.pane !== "game";
  draw(byId("panes"), Object.entries(PANES).map(([pane, label]) => button(`pane ${pane}`, pane === "game" && isWanted ? "Your turn" : label, () => openPane(pane),
    { class: pane === "game" && isWanted ? "tab wanted" : "tab", "aria-current": pane === phone.pane && "page" })));
  for (const pane of Object.keys(PANES)) byId(pane).hidden = pane !== phone.pane;
}

function redraw() {
  const { state } = phone;
  const seated = state.status === "seated";
  showPanes(state);
  document.body.dataset.rev = state.rev ?? "";
  setText("title", seated ? `${state.name}, in ${state.title}` : "Starboard");
  setText("headline", phone.pane !== "game" ? PANES[phone.pane] : seated ? state.headline : HEADLINES[state.status]);
  setText("complaint", state.mistake || byId("entry").open ? "" : state.complaint ?? "");
  setText("news", state.status === "lobby" ? "The dice and the timer work without one." : state.log?.[0]?.text ?? "");
  byId("join").hidden = seated || state.status === "waiting";
  byId("name").value ||= state.name ?? "";
  byId("past").hidden = !seated;
  byId("undo").hidden = !state.undo;
  setText("undo-button", `Take back: ${state.undo}`);
  draw(byId("help"), seated ? drawGuide(state) : element("p", {}, "Each game teaches itself here, once you have a seat."), tipSwitch(phone));
  showWidgets();
  for (const showPart of [showReminders, showChoices, showMenu, showEntry, showTray, showLots, showTimer]) showPart(phone);
  showLog(state.log);
}

function show(state) {
  const before = phone.state;
  phone.state = state;
  if (state.token) localStorage.setItem("token", state.token);
  followTheQuestion(before, state);
  setClock(state.clock);
  redraw();
  if (state.rev !== before.rev) {
    byId("undo").open = false;
    scrollBoardsToTheMove();
  }
  if (state.options?.length && !before.options?.length && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  phone.send({ do: "join", name: byId("name").value });
});
byId("undo-button").addEventListener("click", () => phone.move({ do: "undo" }));
listenToTheTray(phone);
listenToTheLots(phone);
keepTime(() => showTimer(phone), ({ seat, own_seat: ownSeat }) => seat === ownSeat || phone.pane === "timer");
