// `#puzzle/330134` is a puzzle. `#puzzle/next` and `#puzzle/daily` find one. A theme may follow, as in `/fork`.

import { redirect } from "../shell/router.js";
import { openExercise } from "../study/exercise.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const [which, theme] = page.path;
  const ending = theme ? `/${theme}` : "";
  if (Number(which)) return openExercise(page, "puzzle", `puzzle/next${ending}`);
  const number = await (which === "daily" ? page.ask("daily-puzzle") : page.ask("next-puzzle", { theme }));
  redirect(`puzzle/${number}${ending}`);
}
