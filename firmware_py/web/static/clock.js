// The table's clock, which a page counts on from the times that it was last sent.

import { element } from "./live.js";

const TICK_MS = 200;
const TUNES = { turn: [660, 880], warning: [880, 0, 880, 0, 880], up: [330, 262, 220, 220] };
const NOTE_SECONDS = 0.1;

let sent = null;
let sentAt = 0;
let speaker;

// A browser allows sound only after a touch.
addEventListener("click", () => (speaker ??= new AudioContext()).resume());

export function duration(seconds) {
  const [hours, minutes, rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, Math.floor(seconds) % 60];
  const two = (n) => `${n}`.padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}

const countdown = (left) => (Math.ceil(left) < 0 ? "−" : "") + duration(Math.abs(Math.ceil(left)));

export function setClock(clock) {
  [sent, sentAt] = [clock ?? null, performance.now()];
}

/** As it stands now, with its `face` and its `stage`: "", "warning" or "up". */
export function readClock() {
  if (!sent) return null;
  const gone = sent.paused || sent.seat === null ? 0 : (performance.now() - sentAt) / 1000;
  const players = sent.players.map((player, seat) => seat !== sent.seat ? player :
    { ...player, spent: player.spent + gone, left: player.left === null ? null : player.left - gone });
  const left = players[sent.seat]?.left ?? null;
  const stage = left === null || left > sent.warns_at ? "" : left > 0 ? "warning" : "up";
  return { ...sent, players, stage, face: left === null ? duration(sent.this_turn + gone) : countdown(left) };
}

export function drawFace({ players, seat, face, stage, paused }) {
  if (seat === null) return false;
  const remark = paused ? "paused" : stage === "up" && "time is up";
  return element("p", { class: `clock ${stage}`, role: "timer" },
    element("span", {}, players[seat].name, remark && `, ${remark}`), " ", element("strong", {}, face));
}

export const timesOf = ({ players, seat, has_stores: hasStores }) => ({
  type: "roster",
  title: "Times",
  columns: hasStores ? ["Used", "Left"] : ["Used"],
  rows: players.map(({ name, spent, left }, n) => ({ name, values: [duration(spent), ...(hasStores ? [countdown(left)] : [])], current: n === seat })),
});

export function sound(stage) {
  if (!speaker) return;
  navigator.vibrate?.(stage === "up" ? 400 : [80, 80, 80]);
  const [tone, volume] = [new OscillatorNode(speaker), new GainNode(speaker, { gain: 0.2 })];
  TUNES[stage].forEach((pitch, n) => tone.frequency.setValueAtTime(pitch, speaker.currentTime + n * NOTE_SECONDS));
  tone.connect(volume).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + TUNES[stage].length * NOTE_SECONDS);
}

/** Calls `show` as time goes by, and sounds the warnings that `concerns` this page. */
export function keepTime(show, concerns) {
  let before = null;
  setInterval(() => {
    const now = readClock();
    if (now?.stage && now.passes === before?.passes && now.stage !== before.stage && concerns(now)) sound(now.stage);
    if (now) show();
    before = now;
  }, TICK_MS);
}
