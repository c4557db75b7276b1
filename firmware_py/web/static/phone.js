// A phone as a seat: its link to the box, and its panes.

import { keepAwake } from "./awake.js";
import { followTheQuestion, showChoices } from "./choices.js";
import { keepTime, setClock, sound } from "./clock.js";
import { listenToTheDoor, showDoor } from "./door.js";
import { showEditor } from "./editor.js";
import { showEntry } from "./entry.js";
import { lookAtTheMove, showGlance } from "./glance.js";
import { drawGuide } from "./guide.js";
import { followTheLastLook } from "./last-look.js";
import { button, byId, connect, draw, element, kept, setText, TOKEN } from "./live.js";
import { listenToTheLots, showLots } from "./lots.js";
import { showMenu } from "./menu.js";
import { showMore } from "./more.js";
import { Outbox } from "./outbox.js";
import { showReminders, tipSwitch } from "./reminders.js";
import { showSetup } from "./setup.js";
import { guardTaps, noteWhatWasShown, say } from "./taps.js";
import { showTimer } from "./timer.js";
import { listenToTheTray, showTray } from "./tray.js";

const NOTICE_MS = 8000;
const TABS = { game: "Play", table: "Table", dice: "Dice", timer: "Timer", help: "How to play", more: "More" };
const HOSTS_PANES = { setup: "Set up a game", editor: "Edit a pack or sheet" };
const AT_THE_DOOR = { stranger: "Join the table", waiting: "Confirm your seat on the box", lobby: "You are in" };

const outbox = new Outbox((message) => sendNow(message), say);

/** What each part of the page is given. */
const phone = { state: {}, pane: "game", redraw, openPane, send: (message, how) => outbox.post(message, how) };

const tabOf = (pane) => (pane in TABS ? pane : "more");
const isMyTurn = ({ asked, seat, options, is_own: isOwn }) => !!options?.length && (asked === seat || isOwn);

const sendNow = connect("/seat", show, () => {
  outbox.giveUp();
  return { do: "hello", token: localStorage.getItem(TOKEN) ?? "", pane: tabOf(phone.pane) };
}, (why) => outbox.giveUp(why));

function openPane(pane) {
  phone.pane = pane;
  phone.send({ do: "open", pane: tabOf(pane) }, { done: () => {} });
  redraw();
  if (pane === "game") lookAtTheMove(phone);
}

function showPanes({ state }) {
  const isIn = state.status === "seated" || state.status === "lobby";
  if (!isIn || (phone.pane in HOSTS_PANES && !state.host)) phone.pane = "game";
  byId("panes").hidden = !isIn;
  draw(byId("panes"), Object.entries(TABS).map(([pane, label]) => {
    const isWanted = pane === "game" && phone.pane !== "game" && isMyTurn(state);
    const looks = { class: isWanted && "wanted", "aria-label": isWanted && "Play: your turn", "aria-current": pane === tabOf(phone.pane) && "page" };
    return button(`pane ${pane}`, label, () => openPane(pane), looks);
  }));
  const open = state.status !== "seated" && ["game", "table"].includes(phone.pane) ? "door" : phone.pane;
  for (const pane of document.querySelectorAll(".pane")) pane.hidden = pane.id !== open;
  const playing = state.status === "seated" ? state.headline : AT_THE_DOOR[state.status];
  setText("headline", ["game", "table", "door"].includes(open) ? playing : TABS[open] ?? HOSTS_PANES[open]);
}

function redraw() {
  const { state } = phone;
  const seated = state.status === "seated";
  showPanes(phone);
  document.body.dataset.rev = state.rev ?? "";
  document.body.classList.toggle("my-turn", isMyTurn(state));
  draw(byId("title"), state.unsaved && element("strong", {}, "Not saved!"), isMyTurn(state) && element("strong", {}, "Your turn"),
    seated ? ` ${state.name}, in ${state.title}` : "Starboard");
  draw(byId("help"), seated ? drawGuide(state) : element("p", {}, "Each game teaches itself here, once you have a seat."), tipSwitch(phone));
  for (const showPart of [showDoor, showGlance, showReminders, showChoices, showMenu, showEntry, showTray, showLots, showTimer, showMore, showSetup, showEditor]) showPart(phone);
}

/** What the box tells the whole table. One from before this page opened is old news. */
function showNotice(before, { notice }) {
  if (!notice || !before.status || notice.version === before.notice?.version) return;
  setText("notice", [notice.text, notice.why].filter(Boolean).join(". "));
  setTimeout(() => phone.state.notice?.version === notice.version && setText("notice", ""), NOTICE_MS);
}

function show(state) {
  const before = phone.state;
  phone.state = state;
  if (state.token) localStorage.setItem(TOKEN, state.token);
  const answered = outbox.hear(state);
  const moved = state.rev !== before.rev || state.game !== before.game;
  if (!answered || moved && !answered.isAMove) noteWhatWasShown();
  followTheQuestion(before, phone, answered);
  followTheLastLook(before, state, redraw);
  setClock(state.clock);
  showNotice(before, state);
  redraw();
  const isANewView = state.question !== before.question || state.preview?.option !== before.preview?.option;
  if (isANewView || (moved && !state.options?.length)) lookAtTheMove(phone);
  if (isMyTurn(state) && !isMyTurn(before) && !answered?.isAMove && kept("signals", true)) sound("turn");
}

guardTaps();
keepAwake();
listenToTheDoor(phone);
listenToTheTray(phone);
listenToTheLots(phone);
keepTime(() => showTimer(phone), ({ seat, own_seat: ownSeat }) => seat === ownSeat || phone.pane === "timer");
