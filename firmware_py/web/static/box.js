// Draws the emulated chips' pixels, and turns mouse, touch and keyboard into key edges.

const KEYBOARD = {
  ArrowLeft: "prev", ArrowUp: "prev", ArrowRight: "next", ArrowDown: "next",
  Enter: "ok", " ": "ok", Backspace: "back", Escape: "back", 1: "1", 2: "2", 3: "3",
};
const LIT = [190, 232, 255];
const RECONNECT_MS = 1000;

const table = document.getElementById("table");
const status = document.getElementById("status");
const pressedByKeyboard = new Map();
let socket;
let panels = [];
let layout = "";
let typingOn = 0;
let buzzer;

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
  const panel = document.getElementById("panel").content.firstElementChild.cloneNode(true);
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
    document.getElementById("switching").hidden = panels.length === 1;
    typeOn(0);
  }
  state.panels.forEach((shown, number) => {
    const panel = panels[number];
    paint(panel.querySelector("canvas"), shown);
    const words = panel.querySelector(".words");
    const text = shown.text.join(". ");
    if (words.textContent !== text) words.textContent = text;
    panel.querySelector(".led").classList.toggle("on", Boolean(shown.led));
    panel.querySelector(".led").ariaLabel = shown.led ? "Turn light on" : "Turn light off";
    panel.classList.toggle("unplugged", !shown.plugged);
    panel.querySelector(".plug").textContent = shown.plugged ? "Unplug" : "Plug in";
  });
  setStatus(`Simulating the ${state.profile} profile`, false);
  sound(state.tone);
}

function setStatus(text, offline) {
  if (status.textContent !== text) status.textContent = text;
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

function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.addEventListener("message", (event) => {
    const message = JSON.parse(event.data);
    if (message.panels) show(message);
  });
  socket.addEventListener("close", () => {
    setStatus("The box is off. Your game is saved; waiting for it to come back…", true);
    sound(0);
    setTimeout(connect, RECONNECT_MS);
  });
}

connect();
