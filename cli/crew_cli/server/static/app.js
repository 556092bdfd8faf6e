// Sends each tap to the server with the link, and shows what comes back. It knows no rule.

import { contentOf, copy, save } from "./saving.js";

/**
 * @typedef {{do?: string, values?: Record<string, string>, link?: string, isUndo?: boolean}} Tap
 * @typedef {object} ServerEvent
 * @property {string} [link] With `screen`, `lang` and `html`: a whole new screen.
 * @property {string} [screen]
 * @property {string} [lang]
 * @property {string} [html]
 * @property {string} [slot] With `html`: the id of the part that it replaces.
 * @property {string} [more] More for the panel.
 * @property {string} [whole] The key of the panel, which is now complete.
 * @property {{done: number, total: number}} [progress]
 * @property {{name: string, text: string}} [download]
 * @property {string} [error]
 */

const A_CHOICE = /^(play|choose|give|under|call)\b/;
const MOST_UNDOS = 200;
const LONGEST_PRESS = 500; // In milliseconds.
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

let link = location.hash.slice(1) || (stored("localStorage", "link") ?? "");
let lang = stored("localStorage", "lang");
let screen = "";
let wholePanel = "";
/** @type {string[]} */
const undos = JSON.parse(stored("sessionStorage", "undos") ?? "[]");
let request = new AbortController();
let turn = Promise.resolve();
let waiting = 0;
/** A button that is drawn anew while it is pressed would never be clicked. */
let released = Promise.resolve();
/** @type {WeakSet<Element>} The fields whose text has gone to the server. */
const sent = new WeakSet();
/** @type {string | null} The control that had the focus, until it has been drawn again. */
let focusKey = null;

/** @param {"localStorage" | "sessionStorage"} where @param {string} key @param {string} [value] */
function stored(where, key, value) {
  try {
    if (value !== undefined) window[where].setItem(key, value);
    return window[where].getItem(key);
  } catch {
    return null; // Storage is switched off. The address still holds the game.
  }
}

/** A tap waits for the link that the one before leads to, but not for its slower parts. */
function send(/** @type {Tap} */ tap) {
  waiting += 1;
  app.ariaBusy = "true";
  turn = turn.then(() => new Promise((hasLink) => void run(tap, hasLink)));
}

/** @param {Tap} tap @param {() => void} hasLink */
async function run(tap, hasLink) {
  request.abort();
  const own = (request = new AbortController());
  tell("");
  try {
    const response = await fetch(`/screen${location.search}`, {
      method: "POST",
      body: JSON.stringify({ link, has: wholePanel, lang, ...tap }),
      signal: own.signal,
    });
    if (!response.ok) tell(response.status === 413 ? word("tooLarge") : (await response.json()).error);
    for await (const event of response.ok ? eventsOf(response) : []) {
      await released;
      if (own.signal.aborted) break;
      handle(event, tap);
      if (event.link !== undefined) hasLink();
    }
  } catch {
    if (!own.signal.aborted) tell(word("offline"));
    if (!own.signal.aborted && !screen) {
      screen = "none"; // Home is better than an empty page. The link stays in the history.
      send({ link: "" });
    }
  }
  waiting -= 1;
  app.ariaBusy = String(waiting > 0);
  if (request === own) document.getElementById("working")?.setAttribute("hidden", "");
  hasLink();
}

/** @param {Response} response @returns {AsyncGenerator<ServerEvent>} */
async function* eventsOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @param {ServerEvent} event @param {Tap} tap */
function handle(event, tap) {
  const panel = document.getElementById("panel");
  if (event.link !== undefined) {
    keep(event.link, event.screen ?? "", tap);
    const position = scrollY;
    document.documentElement.lang = event.lang ?? "en";
    draw(app, event.html ?? "");
    keepThePanel(panel);
    scrollTo(0, position);
    const needsALook = A_CHOICE.test(tap.do ?? "") ? ".fault, .prompt" : ".fault";
    app.querySelector(needsALook)?.scrollIntoView({ block: "nearest" });
  } else if (event.slot) {
    draw(document.getElementById(event.slot), event.html ?? "");
  } else if (event.more !== undefined && panel) {
    if (panel.classList.contains("stale")) panel.replaceChildren();
    panel.classList.remove("stale");
    panel.inert = false;
    panel.insertAdjacentHTML("beforeend", event.more);
    restoreFocus();
  } else if (event.whole && panel) {
    if (panel.classList.contains("stale")) panel.replaceChildren();
    panel.style.minHeight = "";
    wholePanel = event.whole;
  }
  if (event.progress) showProgress(event.progress);
  if (event.download) save(event.download);
  if (event.error) tell(event.error);
}

/** The old panel stays, dimmed, until the new one comes, so that the page does not jump. */
function keepThePanel(/** @type {HTMLElement | null} */ old) {
  const panel = document.getElementById("panel");
  if (panel?.dataset.panel !== wholePanel) wholePanel = "";
  if (!panel || !old) return;
  panel.append(...old.childNodes);
  if (wholePanel) return;
  panel.classList.add("stale");
  panel.inert = true;
  panel.style.minHeight = `${panel.offsetHeight}px`;
}

/** @param {string} newLink @param {string} newScreen @param {Tap} tap */
function keep(newLink, newScreen, tap) {
  const isAnotherScreen = screen !== "" && newScreen !== screen;
  if (newLink !== link && screen && !tap.isUndo) undos.push(link);
  undos.splice(0, undos.length - MOST_UNDOS);
  const address = `${location.search}#${newLink}`;
  if (isAnotherScreen && !tap.isUndo) history.pushState(null, "", address);
  else history.replaceState(null, "", address);
  if (isAnotherScreen) scrollTo(0, 0);
  link = newLink;
  screen = newScreen;
  stored("localStorage", "link", link);
  stored("sessionStorage", "undos", JSON.stringify(undos));
}

/** @param {HTMLElement | null} part @param {string} html The server has escaped all text in it. */
function draw(part, html) {
  if (!part) return;
  const focused = document.activeElement;
  const typed = focused instanceof HTMLInputElement && focused.value !== focused.defaultValue;
  if (part.contains(focused) && !focused?.matches("#board")) focusKey = keyOf(focused) ?? focusKey;
  part.innerHTML = html;
  restoreFocus();
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text") {
    if (typed && keyOf(field) === keyOf(focused) && !sent.has(focused)) field.value = focused.value;
    else field.select();
  }
  const spoken = [...part.querySelectorAll("[data-speak]")].map((each) => each.textContent);
  document.getElementById("spoken")?.replaceChildren(spoken.join(" "));
}

/** @param {Element | null} control */
function keyOf(control) {
  const data = control instanceof HTMLElement ? control.dataset : {};
  return data.key ?? data.do ?? data.go ?? data.local ?? null;
}

/** If the control is gone, as a card that has been played is, the next one to choose gets it. */
function restoreFocus() {
  if (focusKey === null || document.activeElement?.matches("#app :not(#board)")) return;
  const controls = [...app.querySelectorAll("button, input, select")];
  const same = controls.find((control) => keyOf(control) === focusKey);
  const next = app.querySelector("#board button") ?? app.querySelector(".prompt button");
  const control = same ?? (A_CHOICE.test(focusKey) ? next : null) ?? app.querySelector("#board, .grid button");
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}

/** @param {{done: number, total: number}} progress */
function showProgress({ done, total }) {
  const bar = app.querySelector("progress");
  document.getElementById("working")?.removeAttribute("hidden");
  if (total) bar?.setAttribute("value", String(done / total));
  else bar?.removeAttribute("value");
}

/** @param {string} name */
function word(name) {
  return app.querySelector("main")?.dataset[name] ?? "…";
}

/** @param {string} message */
function tell(message) {
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  trouble.textContent = message;
  trouble.hidden = !message;
}

/** @param {HTMLFormElement | null} form @returns {Promise<Record<string, string>>} */
async function valuesOf(form) {
  /** @type {Record<string, string>} */
  const values = {};
  for (const [name, value] of form ? new FormData(form) : []) {
    values[name] = value instanceof File ? (value.size ? await contentOf(value) : "") : value;
  }
  return values;
}

/** @param {HTMLElement} button What it does needs no new state from the server. */
async function actLocally(button) {
  switch (button.dataset.local) {
    case "cancel":
      request.abort();
      return tell(word("cancelled"));
    case "undo":
      await turn;
      return undos.length && send({ link: undos.pop(), isUndo: true });
    case "language":
      lang = button.dataset.value ?? null;
      stored("localStorage", "lang", lang ?? "en");
      return send({});
    case "copy":
      await copy(location.href);
      return tell(button.dataset.done ?? "");
  }
}

app.addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button || button.closest(".replay")) return;
  const { do: action, go, link: otherLink, local } = button.dataset;
  event.preventDefault();
  if (local) actLocally(button);
  else if (go) send({ do: `go:${go}` });
  else if (otherLink) send({ do: action, link: otherLink });
  else if (action && button.form) send({ do: action, values: await valuesOf(button.form) });
  else if (action) send({ do: action });
});

app.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (!target.dataset.do) return;
  sent.add(target);
  const values = target.form ? await valuesOf(target.form) : { value: target.value };
  send({ do: target.dataset.do, values });
});

app.addEventListener("pointerdown", () => {
  released = new Promise((release) => {
    addEventListener("pointerup", () => setTimeout(release), { once: true });
    setTimeout(release, LONGEST_PRESS);
  });
});

app.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("keydown", (event) => {
  const way = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
  const isTaken = event.target instanceof Element && event.target.closest("form, label, .replay");
  if (!way || screen !== "board" || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  send({ do: `go:${event.shiftKey ? "trick" : "card"}-${way}` });
});

addEventListener("popstate", () => send({ link: location.hash.slice(1), isUndo: true }));
send({});
