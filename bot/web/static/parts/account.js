// Who is signed in, and the way to sign out.

import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { signedIn, signOut } from "../shell/sign-in.js";
import { t } from "../shell/words.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";
import { askToDestroy, openSheet } from "./sheet.js";

/** A row for a menu, with the user's name and the button that signs them out or erases a guest. */
export function accountRow() {
  const sentence = h("span", {}, t("signed-in-as", { name: signedIn.name }));
  const way = signedIn.isGuest ? button(t("erase-guest"), askToErase) : button(t("sign-out"), leave);
  return h("div", { class: "menu-row" }, sentence, way);
}

function leave() {
  signOut(signedIn);
  connection.signOut();
}

/** A guest who signed out could never come back, so they are offered this instead. */
function askToErase() {
  const question = { title: t("erase-guest"), text: t("erase-guest.advice"), action: t("erase-guest.confirm") };
  askToDestroy(question, () => connection.ask("erase-guest", {}, { repeatable: true }));
}

/** The user's name, for the bar at the top. It opens that row, because not every page has a menu. */
export function accountButton() {
  const label = t("signed-in-as", { name: signedIn.name });
  const onclick = () => openSheet("Chessling", accountRow());
  const attributes = { type: "button", class: "account-button", "aria-label": label, onclick };
  return h("button", attributes, icon("person"), h("span", {}, signedIn.name));
}
