// Who is signed in, and the way to sign out.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";
import { openSheet } from "./sheet.js";

/** `main.js` fills this in before it shows any page. */
export const signedIn = { name: "", isGuest: false, signOut: () => {}, erase: () => {} };

/** A row for a menu, with the user's name and the button that signs them out or erases a guest. */
export function accountRow() {
  const sentence = h("span", {}, t("signed-in-as", { name: signedIn.name }));
  const leave = signedIn.isGuest ? button(t("erase-guest"), askToErase) : button(t("sign-out"), signedIn.signOut);
  return h("div", { class: "menu-row account" }, sentence, leave);
}

/** A guest who signed out could never come back, so they are offered this instead. */
function askToErase() {
  const confirm = button(t("erase-guest.confirm"), signedIn.erase, "danger");
  openSheet(t("erase-guest"), h("div", { class: "text-row" }, h("p", {}, t("erase-guest.advice")), confirm));
}

/** The user's name, for the bar at the top. It opens that row, because not every page has a menu. */
export function accountButton() {
  const label = t("signed-in-as", { name: signedIn.name });
  const onclick = () => openSheet("Chessling", accountRow());
  const attributes = { type: "button", class: "account-button", "aria-label": label, onclick };
  return h("button", attributes, icon("person"), h("span", {}, signedIn.name));
}
