// Draws the emulated chips' pixels, and turns mouse, touch and keyboard into key edges.

const KEYBOARD = {
  ArrowLeft: "prev", ArrowUp: "prev", ArrowRight: "next", ArrowDown: "next",
  Enter: "ok", " ": "ok", Backspace: "back", Escape: "back", 1: "1", 2: "2", 3: "3",
};
const LIT = [190, 232, 255];
const RECONNECT_MS = 1000;
const ASLEEP = "The screen is asleep. Press any key to wake it.";
const POWERED_OFF = "A real box would now be off. Press BACK to wake this one.";
const STOPPED = "Start it again with “make run” or “starboard sim”, and this page will find it.";

const byId = (id) => document.getElementById(id);
const table = byId("table");
const pressedByKeyboard = new Map();
let socket;
let panels = [];
let layout = "";
let typingOn = 0;
let buzzer;
let roomAddress;

function send(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function setKey(number, key, down) {
  const button = panels[number]?.querySelector(`[data-key="${key}"]`);
  if (!button || button.classList.contains("down") === down) return;
  button.classList.toggle("down", down);
  wakeBuzzer();
  send({ do: "key", panel: number, key, down });
}

function typeOn(number) {
  typingOn = (number + panels.length) % panels.length;
  panels.forEach((panel, n) => panel.classList.toggle("typing", n === typingOn));
}

function wireKey(button, number) {
  const { key } = button.dataset;
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    button.setPointerCapture(event.pointerId);
    setKey(number, key, true);
  });
  button.addEventListener("lostpointercapture", () => setKey(number, key, false));
  // Focus stays off it, so that Enter goes on meaning OK.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  button.addEventListener("click", (event) => {
    if (event.detail === 0 && !event.pointerType) [true, false].forEach((down) => setKey(number, key, down));
  });
}

function buildPanel(state, number, all) {
  const panel = byId("panel").content.firstElementChild.cloneNode(true);
  const title = all.length === 1 ? "The box" : number ? `Seat panel ${number}` : "Shared panel";
  panel.querySelector("h2").textContent = title;
  panel.setAttribute("aria-label", title);
  for (const button of panel.querySelectorAll("[data-key]")) {
    if (state.keys.includes(button.dataset.key)) wireKey(button, number);
    else button.remove();
  }
  panel.querySelector(".dial").hidden = !panel.querySelector(".dial button");
  panel.querySelector(".led").hidden = state.led === null;
  const plug = panel.querySelector(".plug");
  plug.hidden = number === 0;
  plug.addEventListener("mousedown", (event) => event.preventDefault());
  plug.addEventListener("click", () =>
    send({ do: "plug", panel: number, plugged: panel.classList.contains("unplugged") }));
  panel.addEventListener("pointerdown", () => typeOn(number));
  panel.addEventListener("focusin", () => typeOn(number));
  return panel;
}

function paint(canvas, { pixels, contrast }) {
  const bits = atob(pixels);
  const context = canvas.getContext("2d");
  const image = context.createImageData(canvas.width, canvas.height);
  const glow = Math.min(255, 120 + contrast);
  for (let n = 0; n < canvas.width * canvas.height; n++) {
    if (bits.charCodeAt(n >> 3) & (0x80 >> (n & 7))) image.data.set([...LIT, glow], n * 4);
  }
  context.putImageData(image, 0, 0);
}

function show(state) {
  const wanted = JSON.stringify(state.panels.map((panel) => [panel.keys, panel.led === null]));
  if (wanted !== layout) {
    layout = wanted;
    panels = state.panels.map(buildPanel);
    table.replaceChildren(...panels);
    byId("switching").hidden = panels.length === 1;
    typeOn(0);
  }
  state.panels.forEach((shown, number) => {
    const panel = panels[number];
    paint(panel.querySelector("canvas"), shown);
    const words = panel.querySelector(".words");
    setText(words, shown.spoken);
    panel.querySelector(".led").classList.toggle("on", Boolean(shown.led));
    panel.querySelector(".led").ariaLabel = shown.led ? "Turn light on" : "Turn light off";
    panel.classList.toggle("unplugged", !shown.plugged);
    panel.querySelector(".plug").textContent = shown.plugged ? "Unplug" : "Plug in";
  });
  setStatus(`Simulating the ${state.profile} profile`, false);
  setText(byId("hint"), state.asleep ? ASLEEP : state.powered_off ? POWERED_OFF : "");
  showRoom(state.table_view);
  sound(state.tone);
}

/** The table view and a way to phones, while the box serves them. */
function showRoom(address) {
  if (address === roomAddress) return;
  roomAddress = address;
  byId("room").hidden = !address;
  byId("no-room").hidden = Boolean(address);
  document.querySelector("iframe").src = address ? `${address}framed` : "about:blank";
  for (const [id, path] of [["phone", "join"], ["whole", ""], ["past", "history"]]) byId(id).href = address + path;
}

function setText(part, text) {
  if (part.textContent !== text) part.textContent = text;
}

function setStatus(text, offline) {
  setText(byId("status"), text);
  table.classList.toggle("offline", offline);
}

// A browser allows sound only after the first press.
function wakeBuzzer() {
  if (buzzer || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  const audio = new AudioContext();
  buzzer = { tone: new OscillatorNode(audio, { type: "square" }), volume: new GainNode(audio, { gain: 0 }) };
  buzzer.tone.connect(buzzer.volume).connect(audio.destination);
  buzzer.tone.start();
}

function sound(hertz) {
  if (!buzzer) return;
  if (hertz) buzzer.tone.frequency.value = hertz;
  buzzer.volume.gain.value = hertz ? 0.03 : 0;
}

function releaseKeyboard(code) {
  if (pressedByKeyboard.has(code)) setKey(...pressedByKeyboard.get(code), false);
  pressedByKeyboard.delete(code);
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "[" || event.key === "]") typeOn(typingOn + (event.key === "]" ? 1 : -1));
  let key = KEYBOARD[event.key];
  if (key === "ok" && event.target instanceof HTMLAnchorElement) return;
  // On a button reached with Tab, Enter presses that button.
  if (key === "ok" && event.target instanceof HTMLButtonElement) key = event.target.dataset.key;
  if (!key) return;
  event.preventDefault();
  if (event.repeat) return;
  pressedByKeyboard.set(event.code, [typingOn, key]);
  setKey(typingOn, key, true);
});
addEventListener("keyup", (event) => releaseKeyboard(event.code));
addEventListener("blur", () => [...pressedByKeyboard.keys()].forEach(releaseKeyboard));

let phonesOpened = 0;
byId("phone").addEventListener("click", (event) => {
  event.preventDefault();
  open(`${event.target.href}#${++phonesOpened}`, "_blank", "popup,noopener,width=390,height=740");
});
byId("tv").addEventListener("click", () => byId("whole").click());
// As on the keys: a click leaves Enter meaning OK.
byId("room").addEventListener("mousedown", (event) => event.preventDefault());

function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.addEventListener("message", (event) => {
    const message = JSON.parse(event.data);
    if (message.panels) show(message);
  });
  socket.addEventListener("close", () => {
    setStatus("The box is off. Your game is saved.", true);
    setText(byId("hint"), STOPPED);
    sound(0);
    setTimeout(connect, RECONNECT_MS);
  });
}

connect();
