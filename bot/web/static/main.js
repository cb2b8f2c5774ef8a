// Signs in, connects, and shows the page that the address names.

import { watchOwnGames } from "./parts/own-games.js";
import { connection, Refusal } from "./shell/connection.js";
import { byId, h } from "./shell/dom.js";
import { showMessagePage, toast } from "./shell/notices.js";
import { startRouting, stopRouting } from "./shell/router.js";
import { applyAppearance } from "./shell/settings.js";
import { hasLink, heldAccount, holdAccount, invitationToken, signedIn, signIn } from "./shell/sign-in.js";
import { loadWords, rich, t } from "./shell/words.js";

const PATIENCE_MS = 10_000;

/**
 * Replaces the page with one of the explanations in `web.ftl`.
 * @param {string} problem
 * @param {string} [detail]
 */
function explain(problem, detail = "") {
  const needsLink = ["no-key", "link-spent", "signed-out"].includes(problem);
  const isApp = matchMedia("(display-mode: standalone)").matches;
  showMessagePage(t(problem), t(`${problem}.advice`, { detail }), needsLink && isApp && linkBox());
}

/** On an iPhone's home screen the page has its own storage, and a link from Discord cannot open it. */
function linkBox() {
  const box = h("input", { placeholder: t("paste-link"), "aria-label": t("paste-link") });
  box.addEventListener("input", () => {
    const link = /#([\w/]+~[\w.-]+)/.exec(box.value);
    if (link) location.hash = link[1];
  });
  return box;
}

async function start() {
  applyAppearance();
  // A new link that is opened in this tab changes only the part after "#", and loads nothing.
  addEventListener("hashchange", () => hasLink() && location.reload());

  const before = heldAccount();
  const words = loadWords(before?.language ?? navigator.language);
  const invitation = invitationToken();
  if (invitation !== undefined) {
    const [{ join }] = await Promise.all([import("./guest/joining.js"), words]);
    history.replaceState(null, "", `#${await join(invitation)}`);
  }
  const patience = setTimeout(() => words.then(() => explain("cannot-connect")), PATIENCE_MS);
  const [account] = await Promise.all([signIn(), words]);
  if ("problem" in account) {
    clearTimeout(patience);
    return explain(account.problem, account.detail);
  }
  if (account.language !== document.documentElement.lang) await loadWords(account.language);

  const isGuest = Number(account.user) < 0;
  Object.assign(signedIn, { key: account.key, isGuest });
  connection.open(account.key);
  watchOwnGames();
  // A page need not catch a refusal unless it has something better to do than to show it.
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    toast(rich(event.reason.message));
  });
  // Another tab has signed out, or has signed somebody else in.
  addEventListener("storage", (event) => {
    if (event.key?.endsWith("account") && heldAccount()?.key !== account.key) connection.signOut();
  });
  connection.onStatus = (status) => {
    document.body.dataset.connection = status;
    byId("offline").textContent = status === "offline" ? t("reconnecting") : "";
    if (status === "offline") return;
    clearTimeout(patience);
    if (status === "online") return enter(account);
    stopRouting();
    if (!(isGuest && status === "signed-out")) return explain(status);
    if (heldAccount()?.key === account.key) holdAccount(null);
    explain("guest-gone");
  };
  if (before?.user && before.user !== account.user && account.name) toast(t("signed-in-as", { name: account.name }));
}

/**
 * Takes over what the bot says in its welcome. This runs after every reconnection too.
 * @param {import("./shell/sign-in.js").Account} account
 */
function enter(account) {
  const { welcome } = connection;
  // The bot has been updated, and no longer serves the files that this page has yet to load.
  if (welcome.version !== document.body.dataset.version) return location.reload();
  signedIn.user = welcome.user;
  signedIn.name = welcome.name ?? account.name ?? t("someone");
  document.documentElement.dataset.theme = welcome.theme;
  startRouting();
}

await start();
