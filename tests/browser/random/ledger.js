// The model: all that the user was shown to have made, and has not deleted, is stored and can be reached.
// There is one allowance. What the browser refused to store is lost if its tab crashes before a retry works.

import assert from "node:assert/strict";
import { boardAfter, entriesOf, hasPlayersMoves, movesOf, realScreen, shownGame, shownPuzzle } from "./state.js";

/** After these, the puzzle that was open must still be there as it was. */
const BEGINS_ANOTHER =
  /^(New puzzle|ปริศนาใหม่|Enter its numbers|Try an example|Use the board in play|ป้อนตัวเลขบนแผ่น|ลองตัวอย่าง|ใช้กระดานที่เล่นอยู่)$/;

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const placeOf = ({ seen }) => JSON.stringify(seen);

/** Whether a stored game still has the moves that led to a board. */
const leadsTo = (game, { board, moveCount }) =>
  movesOf(game).length >= moveCount && boardAfter(game, moveCount) === board;

export class Ledger {
  /** What is owed: `{ name, seen, holds(entry), tab, isRefused }`. */
  #owed = [];
  /** Each result and each puzzle's steps that were ever stored, by name. */
  #results = new Map();
  /** Each place that the user has gone on from. A later backup may take it on again. */
  #left = new Set();
  #stored = {};

  /** How many things it has held the store to. */
  get size() {
    return this.#owed.length;
  }

  /** @param archive The entries in IndexedDB. */
  check(tab, deed, archive) {
    const stored = { ...archive, ...tab.look.shared };
    assert.deepEqual(
      Object.keys(stored).filter((name) => name.startsWith("unreadable")),
      [],
    );
    if (deed.isDeleting) this.#forgetDeleted(stored);
    if (deed.isCrash) this.#owed = this.#owed.filter((debt) => !(debt.isRefused && debt.tab === tab.name));
    if (!deed.isCrash && !deed.isReload)
      for (const note of [this.#noteGame, this.#notePuzzle]) note.call(this, tab, deed);
    if (deed.isImport)
      for (const debt of this.#owed.filter(({ name }) => !isSame(stored[name], this.#stored[name])))
        debt.isGoneOnFrom ||= debt.name in stored && this.#left.has(placeOf(debt));
    this.#checkOwed(tab, stored);
    this.#checkResults(stored);
    this.#stored = stored;
  }

  #owe(tab, name, seen, holds, kind = "place") {
    this.#owed.push({ name, seen, holds, kind, tab: tab.name, isRefused: name in tab.look.unsaved });
  }

  /** A tab may go on from where the work stood, and from nowhere else. */
  #release(tab, name, wasUpToDate) {
    const isOwn = (debt) => (debt.isRefused ? debt.tab === tab.name : wasUpToDate && !(name in tab.look.unsaved));
    const isLeft = (debt) => debt.name === name && debt.kind === "place" && isOwn(debt);
    for (const debt of this.#owed.filter(isLeft)) this.#left.add(placeOf(debt));
    this.#owed = this.#owed.filter((debt) => !isLeft(debt));
    // What stays stored while this tab's write is refused is no longer owed once the retry works.
    if (name in tab.look.unsaved && wasUpToDate)
      for (const debt of this.#owed) debt.isGoneOnFrom ||= debt.name === name && debt.kind === "place";
  }

  #noteGame(tab, deed) {
    const [was, is] = [tab.before, tab.look].map(shownGame);
    if (!is.name || isSame(was, is)) return;
    const before = tab.before.unsaved[is.name] ?? this.#stored[is.name];
    if (was.name === is.name)
      this.#release(
        tab,
        is.name,
        !before || (leadsTo(before, was) && movesOf(before).length - (before.undone ?? 0) === was.moveCount),
      );
    // Only the solver moves in a tab that is behind, and the user may have gone on from there since.
    if (deed.wasBehind) return;
    const game = tab.look.mine(is.name);
    if (!hasPlayersMoves(game ?? { moves: is.moveCount > 0 ? "U" : "" })) return;
    this.#owe(tab, is.name, is, (entry) => leadsTo(entry, is));
    if (!is.isWon || was.isWon || is.moveCount <= was.moveCount || before?.wonWith) return;
    this.#owe(
      tab,
      is.name,
      is,
      (entry) => entry.began && entry.wonWith?.replace(/[()]/g, "").length === is.moveCount,
      "win",
    );
  }

  #notePuzzle(tab, deed) {
    const [was, is] = [tab.before, tab.look].map(shownPuzzle);
    if (!was || !is || deed.wasBehind || deed.isDeleting || isSame(was, is)) return;
    const before = tab.before.unsaved[was.name] ?? this.#stored[was.name];
    const isAnother = BEGINS_ANOTHER.test(deed.label) || deed.hash || tab.before.showing !== "real";
    const isEmptied = before && !tab.look.mine(was.name);
    if (isEmptied) assert.ok(!before.steps, `a puzzle with steps is gone: ${was.name}`);
    if ((was.name === is.name || isEmptied) && !isAnother)
      this.#release(tab, was.name, !before || isSame(realScreen(before), was.screen));
    // A search may end in a tab that is behind, and then the entered board is there beneath its steps.
    const screensOf = (entry) => [entry, { ...entry, isFollowing: false }].map(realScreen);
    if (is.name && tab.look.showing === "real")
      this.#owe(tab, is.name, is, (entry) => screensOf(entry).some((screen) => isSame(screen, is.screen)));
  }

  /** One tap deletes one thing. */
  #forgetDeleted(stored) {
    const isWork = (name) => /^(game|puzzle)\//.test(name) && this.#stored[name].moves !== "";
    const gone = Object.keys(this.#stored).filter((name) => !(name in stored) && isWork(name));
    assert.ok(gone.length <= 1, `one Delete took ${gone}`);
    this.#owed = this.#owed.filter((debt) => debt.name !== gone[0] && !(debt.isRefused && gone.length === 0));
    this.#results.delete(gone[0]);
  }

  #checkOwed(tab, stored) {
    this.#owed = this.#owed.filter((debt) => {
      const { name, holds } = debt;
      if (debt.isRefused) {
        const held = tab.look.unsaved[name];
        if (debt.tab !== tab.name || (held && holds(held))) return true;
        // The retry has worked, under another id if another tab had changed it meanwhile.
        const isCopy = ([, it]) => it.parent && it.moves !== "" && holds(it);
        const isOwn = stored[name] && holds(stored[name]);
        const copy = isOwn ? undefined : entriesOf(stored, name.split("/")[0]).findLast(isCopy);
        Object.assign(debt, { name: copy?.[0] ?? name, isRefused: false });
      }
      if (debt.checked === stored[debt.name] && debt.checked) return true;
      const was = debt.checked;
      debt.checked = stored[debt.name];
      const isKept = Boolean(debt.checked && holds(debt.checked));
      if (!isKept && !debt.isGoneOnFrom) assert.fail(`this is lost: ${JSON.stringify({ ...debt, was }, null, 1)}`);
      return isKept;
    });
  }

  /** A win never changes, an abandoned game can only be won, and progress in the lessons only grows. */
  #checkResults(stored) {
    for (const [name, old] of this.#results) {
      const now = stored[name];
      if (now === old) continue;
      const win = ({ wonWith, milliseconds, isHelpedWin }) => [wonWith, milliseconds, isHelpedWin];
      assert.ok(now && (now.wonWith || now.isAbandoned || now.steps), `${name} has lost its result or its steps`);
      if (old.wonWith) assert.deepEqual(win(now), win(old), `the win of ${name} has changed`);
    }
    for (const [name, entry] of Object.entries(stored))
      if (entry.wonWith || entry.isAbandoned || entry.steps) this.#results.set(name, entry);
    for (const { lesson, passed } of this.#stored.progress?.lessons ?? [])
      assert.ok(stored.progress.lessons.find((it) => it.lesson === lesson).passed >= passed, `${lesson} is lost`);
  }

  /** A new tab's lists lead to every stored game, record and puzzle. */
  async checkLists(user) {
    const tab = await user.open("visitor");
    const stored = { ...(await user.archive(tab)), ...tab.look.shared };
    const lists = await tab.act("readLists");
    await user.crash(tab);
    const games = entriesOf(stored, "game").map(([, game]) => game);
    const left = games.filter(
      (game) => hasPlayersMoves(game) && !game.wonWith && game.id !== tab.look.own.play?.current,
    );
    for (const game of left) {
      const boards = [boardAfter(game, movesOf(game).length - (game.undone ?? 0)), game.start];
      assert.ok(
        boards.some((board) => lists.recent.includes(board)),
        `${game.id} is not among the recent games`,
      );
    }
    assert.ok(lists.recent.length >= left.length);
    assert.equal(lists.records, games.filter((game) => game.began && (game.wonWith || game.isAbandoned)).length);
    assert.equal(lists.puzzles, entriesOf(stored, "puzzle").length);
  }
}
