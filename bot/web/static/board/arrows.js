// Arrows and rings over the board.

import { fill, set, svg } from "../shell/dom.js";
import { isInHand, partsOf } from "./position.js";

/**
 * A move is drawn as an arrow. A placement, or a square by itself, is drawn as a ring.
 * @typedef {{action: string, tone?: "good" | "bad"}} Arrow
 */

const SHAFT = 0.085;
const HEAD_WIDTH = 0.25;
const HEAD_LENGTH = 0.4;
const GAP_AT_START = 0.25;

/**
 * @param {SVGElement} layer
 * @param {Arrow[]} arrows
 * @param {import("./squares.js").Squares} squares
 * @param {import("./position.js").Position} position
 */
export function drawArrows(layer, arrows, squares, { files, ranks }) {
  set(layer, "viewBox", `-0.5 -0.5 ${files} ${ranks}`);
  const shapes = arrows.map(({ action, tone = "good" }) => {
    const { source, target } = partsOf(action);
    const [x, y] = squares.placeOf(target || action);
    if (!source || isInHand(source)) return svg("circle", { cx: x, cy: y, r: 0.45, "data-tone": tone });
    const [fromX, fromY] = squares.placeOf(source);
    const length = Math.hypot(x - fromX, y - fromY);
    const neck = length - HEAD_LENGTH;
    const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
    return svg("path", {
      d: `M${GAP_AT_START} ${-SHAFT}H${neck}V${-HEAD_WIDTH}L${length} 0L${neck} ${HEAD_WIDTH}V${SHAFT}H${GAP_AT_START}Z`,
      transform: `translate(${fromX} ${fromY}) rotate(${degrees})`,
      "data-tone": tone,
    });
  });
  fill(layer, ...shapes);
}
