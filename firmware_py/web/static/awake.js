// Keeping the screen on. The Wake Lock API needs HTTPS, which a box on a home network lacks, so
// the fallback is a silent video of one dot: a browser stays awake while it shows a live stream.

import { byId, kept } from "./live.js";

const FRAME_MS = 1000;

let lock = null;
let isAsking = false;

function liveStream() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
  const stream = canvas.captureStream();
  paint();
  setInterval(paint, FRAME_MS);
  return stream;
}

export async function keepAwake() {
  const video = byId("awake");
  if (!kept("stay-awake", true)) return video.pause(), lock?.release();
  if (document.hidden || isAsking || (lock && !lock.released) || !video.paused) return;
  isAsking = true;
  lock = navigator.wakeLock && await navigator.wakeLock.request("screen").catch(() => null);
  isAsking = false;
  if (lock) return;
  video.srcObject ??= liveStream();
  // A browser that wants a touch first gets another try at each one.
  video.play().catch(() => {});
}

addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
