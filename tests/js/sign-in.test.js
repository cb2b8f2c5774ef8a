// Signing in, in a browser that is only an address, two storages and a scripted server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { heldAccount, signIn, signOut } from "../../bot/web/static/shell/sign-in.js";

const ALICE = { key: "key of Alice", user: "1", language: "en" };
const BOB = { key: "key of Bob", user: "2", language: "cs" };

function storage() {
  const items = new Map();
  return { items, getItem: (name) => items.get(name) ?? null, setItem: (name, text) => items.set(name, text) };
}

function openBrowser({ isSecureContext = true } = {}) {
  const replaceState = (_state, _title, hash) => Object.assign(location, { hash });
  Object.assign(globalThis, { isSecureContext, window: globalThis, history: { replaceState } });
  Object.assign(globalThis, { localStorage: storage(), sessionStorage: storage() });
}

/** Each answer is an account, a status, or null for a network that is down. Returns what was posted. */
function answerWith(...answers) {
  const posted = [];
  globalThis.fetch = async (path, { body }) => {
    posted.push([path, JSON.parse(body)]);
    const answer = answers.shift();
    if (!answer) throw new TypeError("The network is down.");
    return typeof answer === "number" ? new Response("the reason", { status: answer }) : Response.json(answer);
  };
  return posted;
}

function visit(hash, ...answers) {
  globalThis.location = { hash, pathname: "/" };
  if (answers.length) answerWith(...answers);
  return signIn();
}

const stored = (area) => [...area.items.values()].join();

test("a browser holds one key, and hands the old one in", async () => {
  openBrowser();
  assert.deepEqual(await visit("#game/1"), { problem: "no-key" });
  await visit("#game/1~1.a", ALICE);
  const posted = answerWith(BOB);
  assert.deepEqual(await visit("#game/2~2.b"), BOB);
  assert.deepEqual(posted, [["sign-in", { token: "2.b", key: ALICE.key }]]);
  assert.equal(location.hash, "#game/2");
  assert.deepEqual(await visit("#game/1"), BOB);
  assert.doesNotMatch(stored(localStorage) + stored(sessionStorage), /Alice/);
});

test("a spent link opens its own user's account and nobody else's, even after a reload", async () => {
  openBrowser();
  await visit("#game/1~1.a", ALICE);
  for (const hash of ["#game/1~2.b", "#game/1~", "#game/1~nonsense"]) {
    assert.deepEqual(await visit(hash, 410), { problem: "link-spent" });
    assert.equal(location.hash, hash);
  }
  assert.deepEqual(await visit("#game/1~1.a", 410), ALICE);
});

test("only the bot can call a link spent", async (context) => {
  openBrowser();
  context.mock.method(globalThis, "setTimeout", (resume) => resume());
  assert.deepEqual(await visit("#game/1~1.a", 403), { problem: "wrong-address", detail: "the reason" });
  assert.equal(location.hash, "#game/1~1.a");
  assert.deepEqual(await visit("#game/1~1.a", null, 404, 408, 429, 502, ALICE), ALICE);
});

test("signing out forgets the key even if the bot cannot be reached", async () => {
  openBrowser();
  await visit("#game/1~1.a", ALICE);
  const posted = answerWith(null);
  signOut(ALICE);
  assert.deepEqual([posted, heldAccount()], [[["sign-out", { key: ALICE.key }]], null]);
});

test("a key for a plain http address ends with its tab", async () => {
  openBrowser({ isSecureContext: false });
  await visit("#game/1~1.a", ALICE);
  assert.deepEqual([await visit("#game/1"), stored(localStorage)], [ALICE, ""]);
});

test("of a list of keys only the newest stays", async () => {
  openBrowser();
  const list = [BOB, ALICE].map((account) => ["game/1", account]);
  localStorage.setItem("chessling/accounts", JSON.stringify(list));
  assert.deepEqual(await visit("#game/1"), BOB);
  assert.doesNotMatch(stored(localStorage), /Alice/);
});
