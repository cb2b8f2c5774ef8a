// `#lesson/3` is a lesson. `#lesson/next` finds the first that is not done, and `#lesson/next/3` the one after it.

import { button, buttonRow } from "../parts/buttons.js";
import { connection } from "../shell/connection.js";
import { showMessagePage } from "../shell/notices.js";
import { go, redirect, wayHome } from "../shell/router.js";
import { signedIn } from "../shell/sign-in.js";
import { rich, t } from "../shell/words.js";
import { openExercise } from "../study/exercise.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const { path, ask } = page;
  if (path[0] !== "next") return openExercise(page, "lesson", `lesson/next/${path[0]}`);
  const after = path[1] ? Number(path[1]) : null;
  const { lesson, heading, text, nextCourse } = await ask("next-lesson", { after });
  if (lesson !== undefined) return redirect(`lesson/${lesson}`);
  const playComputer = async () => go(`game/${await connection.ask("first-game")}`);
  const buttons = buttonRow(
    !signedIn.isGuest && button(t("play-computer"), playComputer, "primary"),
    !signedIn.isGuest && button(t("puzzles"), () => go("puzzle/next")),
    nextCourse && button(t("next-course"), () => go(`lesson/${nextCourse}`)),
    wayHome(),
  );
  showMessagePage(heading, rich(text), buttons);
}
