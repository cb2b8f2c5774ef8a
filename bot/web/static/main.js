// Signs in, connects, and shows the page that the address names.

import { Connection } from "./shell/connection.js";
import { byId } from "./shell/dom.js";
import { showMessagePage } from "./shell/notices.js";
import { Router } from "./shell/router.js";
import { applyAppearance } from "./shell/settings.js";
import { hasLink, signIn } from "./shell/sign-in.js";
import { loadWords, t } from "./shell/words.js";

async function start() {
  applyAppearance();
  // A new link that is opened in this tab changes only the part after "#", and loads nothing.
  addEventListener("hashchange", () => hasLink() && location.reload());

  const account = await signIn();
  await loadWords(account?.language ?? navigator.language);
  if (!account) return showMessagePage(t("link-spent"), t("ask-for-link"));

  const connection = new Connection(account.key);
  const router = new Router(connection);
  connection.onStatus = (status) => {
    document.body.dataset.connection = status;
    byId("offline").textContent = status === "offline" ? t("reconnecting") : "";
    if (status === "signed-out" || status === "replaced") {
      router.stop();
      showMessagePage(t(status), t(`${status}.advice`));
    }
  };
  const { theme } = await connection.welcomed;
  document.documentElement.dataset.theme = theme;
  router.start();
}

await start();
