// Setting and working the timer from a phone.

import { drawFace, duration, readClock, timesOf } from "./clock.js";
import { button, byId, chooser, draw, element, range } from "./live.js";
import { drawWidgets } from "./widgets.js";

const THE_GAMES = 0;

/** What is being set up. It is this phone's own until Start. */
let draft = null;

const passButton = (phone, clock, look, words = "Pass the turn") => clock.by_hand && clock.seat !== null &&
  button("pass", words, () => phone.send({ do: "pass", seen: clock.passes }), { class: look });

const pauseButton = (phone, { paused, seat }, look) => seat !== null &&
  button("pause", paused ? "Go on" : "Pause", () => phone.send({ do: "pause", paused: !paused }), { class: look });

function settings(phone, { styles, usual, has_game: hasGame, most_players: mostPlayers, names }) {
  draft ??= { ...usual.limit, byHand: usual.by_hand, players: hasGame ? THE_GAMES : Math.min(Math.max(names.length, 2), mostPlayers), names: [...names] };
  if (!hasGame) draft.players ||= 2;
  const set = (change) => {
    Object.assign(draft, change);
    showTimer(phone);
  };
  const offered = styles.find(({ style }) => style === draft.style);
  const times = (all) => all.map((seconds) => [seconds, duration(seconds)]);
  const counts = range(mostPlayers).map((n) => [n + 1, `${n + 1}`]);
  const nameOf = (seat) => draft.names[seat]?.trim() || `Player ${seat + 1}`;
  const start = () => phone.send({
    do: "start",
    limit: { style: draft.style, seconds: draft.seconds, bonus: offered.bonuses.length ? draft.bonus : 0 },
    names: range(draft.players).map(nameOf),
    by_hand: draft.byHand,
  });
  return [
    chooser("Kind", draft.style, styles.map(({ style }) => [style, style]), (style) => set({ style, seconds: styles.find((one) => one.style === style).usual })),
    element("small", {}, offered.about),
    offered.seconds.length > 0 && chooser("Time", draft.seconds, times(offered.seconds), (seconds) => set({ seconds })),
    offered.bonuses.length > 0 && chooser("Added after each turn", draft.bonus, times(offered.bonuses), (bonus) => set({ bonus })),
    chooser("Players", draft.players, hasGame ? [[THE_GAMES, "This game's"], ...counts] : counts, (players) => set({ players })),
    draft.players === THE_GAMES && chooser("The turn passes", draft.byHand, [[false, "With the game"], [true, "By a tap"]], (byHand) => set({ byHand })),
    range(draft.players).map((seat) => element("input", {
      "data-key": `name ${seat}`, "aria-label": `Player ${seat + 1}`, placeholder: `Player ${seat + 1}`, maxlength: 40, value: draft.names[seat],
      input: ({ target }) => (draft.names[seat] = target.value),
    })),
    button("start", "Start", start, { class: "pick" }),
  ];
}

function controls(phone, clock) {
  const isByHand = clock.by_hand && clock.seat !== null;
  return [
    element("div", { class: "widget dial-face" }, element("h2", {}, clock.style), drawFace(clock) || element("p", {}, "Nobody's time is going.")),
    passButton(phone, clock, "pick tall"),
    element("div", { class: "buttons" }, pauseButton(phone, clock, "group"),
      isByHand && button("unpass", "Take back", () => phone.send({ do: "unpass" }), { class: "plain", disabled: !clock.can_take_back && "" })),
    drawWidgets([timesOf(clock)], {}),
    isByHand && chooser("Whose turn", clock.seat, clock.players.map(({ name }, seat) => [seat, name]), (to) => phone.send({ do: "pass", seen: clock.passes, to })),
    element("details", {}, element("summary", {}, "Turn off"), button("stop", "Turn off, and forget these times", () => phone.send({ do: "stop" }), { class: "plain" })),
  ];
}

export function showTimer(phone) {
  const [clock, { timer }] = [readClock(), phone.state];
  if (clock || !timer) draft = null;
  const isBeside = clock && phone.pane !== "timer";
  draw(byId("clock-bar"), isBeside && [drawFace(clock), passButton(phone, clock, "pick slim", "Pass") || pauseButton(phone, clock, "plain slim")]);
  if (phone.pane === "timer") draw(byId("timer"), clock ? controls(phone, clock) : timer && settings(phone, timer));
}
