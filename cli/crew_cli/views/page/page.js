"use strict";

// A board holds one <template> for each position. Stepping only chooses which is shown.
const KEYS = {
  ArrowLeft: "card-back",
  ArrowRight: "card-on",
  ArrowUp: "trick-back",
  ArrowDown: "trick-on",
};

function setUp(board) {
  const frames = board.querySelectorAll("template");
  const tricks = board.querySelectorAll(".tricks li");
  const seats = Number(board.dataset.seats);
  const first = Number(board.dataset.first);
  const last = frames.length - 1;
  let at = 0;

  function show(frame) {
    at = Math.max(0, Math.min(last, frame));
    board.dataset.at = at;
    board.querySelector(".view").replaceChildren(frames[at].content.cloneNode(true));
    tricks.forEach((row, index) => row.classList.toggle("now", first + index === Math.ceil(at / seats)));
    for (const button of board.querySelectorAll("nav button")) {
      button.disabled = at === (button.dataset.move.endsWith("back") ? 0 : last);
    }
  }

  function step(move) {
    show({
      "card-back": at - 1,
      "card-on": at + 1,
      "trick-back": (Math.ceil(at / seats) - 1) * seats,
      "trick-on": (Math.floor(at / seats) + 1) * seats,
    }[move]);
  }

  for (const button of board.querySelectorAll("nav button")) {
    button.addEventListener("click", () => step(button.dataset.move));
  }
  tricks.forEach((row, index) => row.addEventListener("click", () => show((first + index) * seats)));
  show(Number(board.dataset.start));
  return { board, step };
}

const boards = [...document.querySelectorAll(".board")].map(setUp);

// The keys go to the board that fills most of the window; with none in sight they scroll.
function heightInSight({ board }) {
  if (board.closest("details:not([open])")) return 0;
  const box = board.getBoundingClientRect();
  return Math.min(box.bottom, innerHeight) - Math.max(box.top, 0);
}

document.addEventListener("keydown", (event) => {
  const [nearest] = boards.filter((b) => heightInSight(b) > 0).sort((a, b) => heightInSight(b) - heightInSight(a));
  if (nearest && KEYS[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    nearest.step(KEYS[event.key]);
  }
});
