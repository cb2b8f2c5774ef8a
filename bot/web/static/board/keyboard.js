// The board by keyboard and by screen reader: arrows move the focus, and Enter or Space taps.

/** @type {Record<string, number[] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./board.js").Board} board
 * @param {HTMLElement[]} surfaces The board and both hands.
 */
export function listenToKeys(board, surfaces) {
  const { squares } = board;
  const tabStop = () => /** @type {HTMLElement | null} */ (squares.element.querySelector("[tabindex='0']"));

  for (const surface of surfaces) {
    // A click that follows a pointer's press has been handled there. Any other comes from a key or a screen reader.
    let isPointerDown = false;
    surface.addEventListener("pointerdown", () => {
      isPointerDown = true;
    });
    surface.addEventListener("click", (event) => {
      const isHandled = isPointerDown && event.detail > 0;
      isPointerDown = false;
      const spot = board.spotOf(event.target);
      if (isHandled || !spot) return;
      if (spot === board.selected) board.deselect();
      else if (board.press(spot) && surface !== board.element) tabStop()?.focus();
    });
    surface.addEventListener("keydown", (event) => event.key === "Escape" && board.reset());
  }

  for (const { element } of [board.topHand, board.bottomHand]) {
    element.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (!direction) return;
      event.preventDefault();
      const slots = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[tabindex='0'], :focus")]);
      slots[slots.indexOf(/** @type {HTMLElement} */ (event.target)) + direction[0] + direction[1]]?.focus();
    });
  }

  squares.element.addEventListener("focusin", ({ target }) => {
    tabStop()?.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (target).tabIndex = 0;
  });
  squares.element.addEventListener("keydown", (event) => {
    const [direction, square] = [DIRECTIONS[event.key], board.spotOf(event.target)];
    if (!direction || !square) return;
    event.preventDefault();
    const [column, row] = squares.placeOf(square);
    squares.cell(squares.inView(column + direction[0], row + direction[1]) ?? square)?.focus();
  });
}
