// Steps through lines, tries a puzzle's cards, and lights up the cards of an argument.
// Every position comes ready drawn, in a <template>. This only chooses which is shown.

/** @param {Element} replay */
function framesOf(replay) {
  return [...replay.querySelectorAll("template")];
}

/** @param {HTMLElement} replay */
function indexNow(replay) {
  return framesOf(replay).findIndex((frame) => frame.dataset.number === replay.dataset.at);
}

/** @param {HTMLElement} replay @param {number} index */
function show(replay, index) {
  const frames = framesOf(replay);
  const frame = frames[Math.max(0, Math.min(frames.length - 1, index))];
  const view = /** @type {HTMLElement} */ (replay.querySelector(".view"));
  const hadFocus = view.contains(document.activeElement);
  replay.dataset.at = frame.dataset.number;
  view.replaceChildren(frame.content.cloneNode(true));
  if (hadFocus) view.focus({ preventScroll: true });
  for (const row of replay.querySelectorAll("li[data-trick]")) {
    row.classList.toggle("now", row.getAttribute("data-trick") === frame.dataset.trick);
  }
  // A button that is `disabled` would lose the focus.
  for (const button of replay.querySelectorAll("[data-move]")) {
    const end = button.getAttribute("data-move")?.endsWith("back") ? frames[0] : frames.at(-1);
    button.setAttribute("aria-disabled", String(frame === end));
  }
  tell(replay, view.querySelector(".caption"), true);
}

/** @param {Element} replay @param {Element | null} message @param {boolean} isOnlySpoken */
function tell(replay, message, isOnlySpoken) {
  const copy = document.createElement("p");
  copy.className = isOnlySpoken ? "spoken" : (message?.className ?? "");
  copy.append(...(message?.cloneNode(true).childNodes ?? []));
  replay.querySelector(".feedback")?.replaceChildren(copy);
}

/** @param {HTMLElement} replay @param {string} move */
function step(replay, move) {
  const frames = framesOf(replay);
  const direction = move.endsWith("back") ? -1 : 1;
  let index = indexNow(replay) + direction;
  while (move.startsWith("trick") && frames[index] && !("stop" in frames[index].dataset)) {
    index += direction;
  }
  show(replay, index);
}

/** @param {HTMLElement} replay @param {string} card It may also be the word `hint`. */
function tryCard(replay, card) {
  const reply = replay.querySelector(`.view [data-reply="${card}"]`);
  if (reply?.hasAttribute("data-goes-on")) step(replay, "card-on");
  if (reply) tell(replay, reply, false);
}

/** @param {HTMLElement} replay @param {string | null} trick */
function showTrick(replay, trick) {
  show(replay, framesOf(replay).findLastIndex((frame) => frame.dataset.trick === trick));
  replay.querySelector(".pinned")?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} button */
function light(button) {
  const area = button.closest("[data-lit-here]") ?? document;
  const isOn = button.getAttribute("aria-pressed") !== "true";
  /** @type {{cards: string[], seats: string[], suits: string[]}} An empty list rules nothing out. */
  const { cards, seats, suits } = JSON.parse(button.dataset.lights ?? "");
  const allows = (/** @type {string[]} */ list, name = "") => !list.length || list.includes(name);
  for (const other of area.querySelectorAll(".step")) {
    other.setAttribute("aria-pressed", String(isOn && other === button));
  }
  const board = area.querySelector(".board");
  board?.classList.toggle("has-lights", isOn);
  for (const card of board?.querySelectorAll(".card[data-card]") ?? []) {
    const name = card.getAttribute("data-card") ?? "";
    const seat = card.closest(".seat")?.ariaLabel ?? "";
    const isMeant = allows(cards, name) && allows(seats, seat) && allows(suits, name[0]);
    card.classList.toggle("lit", isOn && isMeant);
  }
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const button = target.closest("button");
  const row = target.closest("li[data-trick]");
  const replay = target.closest(".replay");
  if (button?.matches(".step")) light(button);
  if (!(replay instanceof HTMLElement)) return;
  if (button?.dataset.move) step(replay, button.dataset.move);
  else if (button?.dataset.do) tryCard(replay, button.dataset.do.replace("try:", ""));
  else if (row && !replay.matches(".puzzle")) showTrick(replay, row.getAttribute("data-trick"));
});

document.addEventListener("keydown", (event) => {
  const replay = event.target instanceof Element && event.target.closest(".replay:not(.puzzle)");
  const way = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
  if (replay instanceof HTMLElement && way && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    step(replay, `${event.shiftKey ? "trick" : "card"}-${way}`);
    replay.querySelector(".pinned")?.scrollIntoView({ block: "nearest" });
  }
});

document.documentElement.classList.add("scripted");

export {};
