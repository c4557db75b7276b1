// A finished game, move by move, as the table view showed it.

import { byId, setText } from "./live.js";
import { forgetTrails } from "./motion.js";
import { showOverview } from "./overview.js";

const MOVE_MS = 1200;
const FETCH_AHEAD = 8;

/** By their first move. Each is the promise of some moves in a row. */
const batches = new Map();
let [batchSize, last] = [1, 0];
let wanted = 0;
let shown = null;
let playing = null;

function batchWith(move) {
  const first = move - (move % batchSize);
  if (!batches.has(first)) batches.set(first, fetchFrom(first));
  return batches.get(first);
}

async function fetchFrom(first) {
  const response = await fetch(`${location.pathname}/${first}`).catch(() => null);
  if (!response?.ok) {
    batches.delete(first);
    throw new Error(response ? await response.text() : "The box is out of reach.");
  }
  const batch = await response.json();
  [batchSize, last] = [batch.size, batch.total - 1];
  return batch.moments;
}

async function goTo(move) {
  const from = wanted;
  move = wanted = Math.min(Math.max(move, 0), last);
  byId("place").value = move;
  try {
    const moments = await batchWith(move);
    if (move !== wanted) return;
    showOverview((shown = moments[move % batchSize]));
    if (move !== from + 1) {
      forgetTrails();
      showOverview(shown);
    }
    byId("place").max = last;
    setText("count", `Move ${move} of ${last}`);
    setText("offline", "");
    batchWith(Math.min(move + FETCH_AHEAD, last)).catch(() => {});
  } catch (error) {
    setText("offline", error.message);
    play(false);
  }
}

function play(on) {
  clearInterval(playing);
  playing = on && setInterval(() => (wanted < last ? goTo(wanted + 1) : play(false)), MOVE_MS);
  setText("play", on ? "Pause" : "Play");
  if (on && wanted === last) goTo(0);
}

function byHand(move) {
  play(false);
  goTo(move);
}

byId("back").addEventListener("click", () => byHand(wanted - 1));
byId("next").addEventListener("click", () => byHand(wanted + 1));
byId("play").addEventListener("click", () => play(!playing));
byId("place").addEventListener("input", ({ target }) => setText("count", `Move ${target.value} of ${last}`));
byId("place").addEventListener("change", ({ target }) => byHand(Number(target.value)));
addEventListener("keydown", ({ key, target }) => {
  const move = { ArrowLeft: wanted - 1, ArrowRight: wanted + 1, Home: 0, End: last }[key];
  if (move !== undefined && target !== byId("place")) byHand(move);
});
addEventListener("resize", () => shown && showOverview(shown));
goTo(0);
