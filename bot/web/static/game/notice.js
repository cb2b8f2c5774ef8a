// The line above a game's toolbar, which tells the news or asks a question.

import { fill, h, set } from "../shell/dom.js";

/** A tap within this time was aimed at what stood there before. */
const MS_TO_READ = 1000;
const TWO_LINES_PX = 38;

export class Notice {
  element = h("div", { class: "notice", role: "status", tabindex: -1 });
  #shown = "";
  /** @type {Element | null} */
  #focusedBefore = null;

  /**
   * The line is built again only if it has changed, so a button never vanishes during a tap.
   * @param {HTMLElement} sentence
   * @param {HTMLButtonElement[]} buttons
   * @param {boolean} isExpected True if the player has just asked for these buttons, which then work at once.
   */
  show(sentence, buttons, isExpected) {
    const text = [sentence, ...buttons].map((part) => part.textContent).join("\n");
    if (text === this.#shown) return;
    this.#shown = text;
    const hadFocus = this.element.contains(document.activeElement);
    if (!hadFocus) this.#focusedBefore = document.activeElement;
    set(this.element, "data-asks", buttons.length > 0);
    set(this.element, "data-long", false);
    fill(this.element, sentence, ...buttons);
    set(this.element, "data-long", sentence.offsetHeight > TWO_LINES_PX);
    for (const button of isExpected ? [] : buttons) {
      button.disabled = true;
      setTimeout(() => set(button, "disabled", false), MS_TO_READ);
    }
    if (buttons.length) this.#takeFocus();
    else if (hadFocus) this.#returnFocus();
  }

  /** The line itself takes it, so that an Enter that was meant for the board answers nothing. */
  #takeFocus() {
    const active = document.activeElement;
    const isTyping = active instanceof HTMLInputElement && active.value;
    if (!isTyping) this.element.focus();
  }

  #returnFocus() {
    this.element.blur();
    if (this.#focusedBefore instanceof HTMLElement) this.#focusedBefore.focus({ preventScroll: true });
  }
}
