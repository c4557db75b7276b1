// A phone's options as buttons, and the submenu that it is in.
//
// The list stands on the bottom of the screen, and only its own player lays it out afresh. Through
// other players' moves an entry that has gone keeps its place, and a new one goes on top.
// Where it has to scroll, the options that have keys on a panel stand still in a row below it.

import { openEntry } from "./entry.js";
import { button, byId, draw, element } from "./live.js";
import { askIfSure } from "./menu.js";
import { groupButton, optionButtons, priceOf, widthsOf } from "./option-buttons.js";
import { putRemindersAway } from "./reminders.js";
import { openSetup } from "./setup.js";
import { say } from "./taps.js";

const MOST_BESIDE_THE_CARDS = 6;
const MOST_BESIDE_THE_BOARD = 8;
const PLACES_LEFT_UNFOLDED = 3;
const LITTLE_PX = 8;

let path = [];
/** A place on the board that several options lead to, while its player picks one. */
let spot = null;
let layout = null;

const isBelow = (option) => (spot ? `${option.mark}` === spot : path.every((name, depth) => option.group[depth] === name));

function goTo(newPath, newSpot = null) {
  [path, spot, layout] = [newPath, newSpot, null];
}

export const hasAPlace = ({ mark }) => Array.isArray(mark);
export const isInThisList = ({ group }) => `${group}` === `${path}`;

/** A long list of moves would crowd the board out, so all but a few go in a submenu. */
function folded(options) {
  const atTheTop = new Set(options.map(({ id, group }) => group[0] ?? `option ${id}`));
  const onTheBoard = options.filter((option) => hasAPlace(option) && !option.group.length);
  if (atTheTop.size <= MOST_BESIDE_THE_BOARD || !onTheBoard.length) return options;
  const oneAPlace = onTheBoard.filter((option) => onTheBoard.find(({ mark }) => `${mark}` === `${option.mark}`) === option);
  const stays = (option) => option.usual || option.stays_in_sight || option.group.length > 0 ||
    !(hasAPlace(option) || option.previews) || oneAPlace.slice(0, PLACES_LEFT_UNFOLDED).includes(option);
  return options.map((option) => (stays(option) ? option : { ...option, group: ["Other moves"] }));
}

/** `answered` is the message of this phone's own that brought the change, if one did. */
export function followTheQuestion(before, { state }, answered) {
  const options = folded(state.options ?? []);
  if (answered?.isAMove) {
    if (!answered.repeats || (state.is_own && state.kind !== before.kind)) goTo([]);
    while (path.length && !options.some(isBelow)) goTo(path.slice(0, -1));
    if (!entries(state).some(({ key }) => layout?.settled.some((old) => old.key === key))) layout = null;
  } else if (state.game !== before.game || state.scores || (state.is_own && state.question !== before.question)) {
    goTo([]);
  }
}

/** What keeps a tap on this option from meaning the same in a later state. */
function whyNot(tapped, then) {
  return ({ game, question, options = [], log }) => {
    const now = options.find(({ id }) => id === tapped.id);
    const isTheSame = now?.label === tapped.label && priceOf(now) === priceOf(tapped) && game === then.game;
    if (!isTheSame || !(tapped.stay || question === then.question)) return `${tapped.label} did not count: the game has moved on. ${log?.[0]?.text ?? ""}`;
    return now.unavailable && `${tapped.label} did not count. ${now.unavailable}`;
  };
}

function answer(phone, option, value, done = say) {
  putRemindersAway(phone.state);
  phone.send({ do: "answer", option: option.id, value }, { done, whyNot: whyNot(option, phone.state), repeats: option.stay });
}

export function choose(phone, option, { isSure = false } = {}) {
  if (option.unavailable) return say(`${option.label}: ${option.unavailable}`);
  if (phone.state.is_anothers && option.is_the_movers && !isSure) return askIfSure(phone, option);
  if (!option.number) return answer(phone, option);
  const find = ({ options = [] }) => options.filter(({ id, number }) => id === option.id && number)
    .map((found) => ({ ...found, usual: found.number.usual }))[0];
  openEntry(phone, find, (value, done) => answer(phone, find(phone.state), value, done));
}

/** A tap on the board. Options that say the same of themselves are one move, listed twice. */
export function chooseAt(phone, { mark }) {
  const [first, ...others] = phone.state.options.filter((option) => `${option.mark}` === `${mark}` && !option.unavailable);
  if (others.every((other) => first.detail && other.detail === first.detail && priceOf(other) === priceOf(first))) return choose(phone, first);
  goTo([], `${mark}`);
  showChoices(phone);
}

/** A long list leaves out what a card in sight is the button for. */
function entries({ options = [], widgets = [] }) {
  const cards = widgets.filter(({ glance }) => glance).flatMap((widget) => widget.cards ?? []);
  const isACard = ({ mark, detail, unavailable }) => !detail && !unavailable && cards.some(({ id }) => id && id === mark);
  const here = folded(options).filter((option) => isBelow(option) && (spot || options.length <= MOST_BESIDE_THE_CARDS || !isACard(option)));
  return here.flatMap((option) => {
    const name = spot ? undefined : option.group[path.length];
    if (name === undefined) return { key: `option ${option.id}`, option };
    const members = here.filter(({ group }) => group[path.length] === name);
    return members[0] === option ? { key: `group ${name}`, name, members } : [];
  });
}

function arrange(now) {
  const inPlace = (old) => old.map((entry) => now.find(({ key }) => key === entry.key) ?? { ...entry, gone: true });
  const hasAny = (list) => list.some(({ gone }) => !gone);
  const [settled, newcomers] = [inPlace(layout?.settled ?? []), inPlace(layout?.newcomers ?? [])];
  if (!layout || !(path.length || spot || hasAny([...settled, ...newcomers]))) return { settled: now, newcomers: [], pinned: [], ...widthsOf(now), isFresh: true };
  const staying = hasAny(newcomers) ? newcomers : [];
  const arriving = now.filter(({ key }) => ![...settled, ...staying].some((entry) => entry.key === key));
  return { ...layout, settled, newcomers: [...staying, ...arriving], isFresh: false };
}

function ending(phone) {
  const { people, want_another: willing, players, seat, host } = phone.state;
  const names = (seats) => seats.map((other) => players[other].name).join(", ");
  const words = willing.includes(seat) ? ["Waiting to play again", element("small", {}, `For ${names(people.filter((other) => !willing.includes(other)))}, or for the box`)] :
    ["Play again", element("small", {}, willing.length ? `Ready: ${names(willing)}` : people.length > 1 && "It starts when everyone is ready")];
  return [
    button("again", words, () => phone.send({ do: "again" }), { class: willing.includes(seat) ? "unavailable" : "pick" }),
    host && button("another game", "Another game", () => openSetup(phone), { class: "plain slim" }),
  ];
}

function drawList(phone) {
  const { scores, bot } = phone.state;
  const walkTo = (newPath) => {
    goTo(newPath);
    phone.redraw();
  };
  const drawn = (entry) => {
    const made = entry.option ? optionButtons(phone, entry, choose) : groupButton(entry, () => walkTo([...path, entry.name]));
    made.classList.toggle("whole", layout.wide.includes(entry.key));
    return made;
  };
  const isPinned = ({ key }) => layout.pinned.includes(key);
  for (const list of [byId("settled"), byId("pinned")]) {
    list.style.gridTemplateRows = layout.isFresh ? "" : list.style.gridTemplateRows || getComputedStyle(list).gridTemplateRows;
  }
  byId("options").className = layout.width;
  byId("game").classList.toggle("crowded", !!layout.scrolls);
  // Newcomers fill their rows from the bottom up, so that those before them stay put too.
  draw(byId("newcomers"), layout.newcomers.map(drawn));
  draw(byId("settled"), layout.settled.filter((entry) => !isPinned(entry)).map(drawn), scores && ending(phone),
    bot && !layout.settled.length && button("hurry", "Hurry the bot", () => phone.send({ do: "hurry" }, { done: () => {} }), { class: "plain slim" }));
  draw(byId("pinned"), layout.settled.filter(isPinned).map(drawn));
  draw(byId("way-back"), (path.length > 0 || spot) &&
    button("back", spot ? "‹ Back" : `‹ Back from ${path.at(-1)}`, () => walkTo(path.slice(0, -1)), { class: "plain slim" }));
}

/** A list that has just been laid out may turn out too long for the screen. */
function keepTheMainOptionsInSight(phone) {
  const list = byId("options");
  list.scrollTop = 0;
  if (!hasMoreBelow(list)) return;
  layout.scrolls = true;
  layout.pinned = layout.settled.filter(({ option }) => option?.stays_in_sight).map(({ key }) => key);
  drawList(phone);
  list.querySelector(".usual")?.scrollIntoView({ block: "nearest" });
}

const hasMoreBelow = (list) => list.scrollHeight - list.scrollTop - list.clientHeight > LITTLE_PX;
const sayIfThereIsMore = () => byId("options").classList.toggle("has-more", hasMoreBelow(byId("options")));

byId("options").addEventListener("scroll", sayIfThereIsMore);

export function showChoices(phone) {
  if (byId("game").hidden) return void (layout = null);
  const lists = [byId("options"), byId("pinned"), byId("way-back")];
  const focused = lists.some((list) => list.contains(document.activeElement)) && document.activeElement.dataset.key;
  layout = arrange(entries(phone.state));
  drawList(phone);
  if (layout.isFresh) keepTheMainOptionsInSight(phone);
  sayIfThereIsMore();
  if (!focused) return;
  const buttons = lists.flatMap((list) => [...list.querySelectorAll("button")]);
  const next = buttons.find((one) => one.dataset.key === focused) ?? buttons.find((one) => one.matches(".usual")) ?? buttons[0];
  (next ?? byId("headline")).focus({ preventScroll: true });
}
