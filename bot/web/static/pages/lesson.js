// `#lesson/3` is a lesson. `#lesson/next` finds the first that is not done, and `#lesson/next/3` the one after it.

import { signedIn } from "../parts/account.js";
import { button } from "../parts/buttons.js";
import { showMessagePage } from "../shell/notices.js";
import { go, redirect, wayHome } from "../shell/router.js";
import { rich, t } from "../shell/words.js";
import { openExercise } from "../study/exercise.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const { path, connection, signal } = page;
  if (path[0] !== "next") return openExercise(page, "lesson", `lesson/next/${path[0]}`);
  const after = path[1] ? Number(path[1]) : null;
  const { lesson, heading, text, nextCourse } = await connection.ask("next-lesson", { after }, { repeatable: true });
  if (signal.aborted) return;
  if (lesson !== undefined) return redirect(`lesson/${lesson}`);
  const forMembers = [
    button(t("play-computer"), async () => go(`game/${await connection.ask("first-game")}`), "primary"),
    button(t("puzzles"), () => go("puzzle/next")),
  ];
  showMessagePage(
    heading,
    rich(text),
    ...(signedIn.isGuest ? [] : forMembers),
    ...(nextCourse ? [button(t("next-course"), () => go(`lesson/${nextCourse}`))] : []),
    wayHome(),
  );
}
