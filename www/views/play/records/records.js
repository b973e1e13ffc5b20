// The records: one kind of game at a time, and the files that hold them all.

import { join, say } from "../../../app/language.js";
import { parse } from "../../../app/store/store.js";
import { backupControls } from "../../../ui/backup/controls.js";
import { button, field, select } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { undoLine } from "../../../ui/saved-list.js";
import { kindName } from "../words.js";
import { saveCsv } from "./csv.js";
import { figures } from "./figures.js";
import { gameList } from "./list.js";
import { progress } from "./progress.js";
import { replay } from "./replay.js";

export { openRecent } from "./recent.js";

/** @import { Rust } from "../../../engine/types.js" */

/** @param {Rust.GroupName} group */
const groupName = (group) =>
  group.isDaily ? say("daily") : join([kindName(group), group.level ? "" : say("given")], " · ");

/**
 * @param {import("../session.js").Session} session
 * @param {import("./stored.js").StoredRecords} stored
 */
export async function openRecords(session, stored) {
  let chosen = session.view.day === null ? (await stored.catchUp()).groupOf(session.view.id) : "daily";
  let page = { skipped: 0 };
  const deleted = undoLine(draw);
  const [choice, shown, count] = [element("div"), element("div", { class: "stack" }), element("p", { class: "quiet" })];
  const warning = element("p", { class: "warning", role: "alert" });
  const backup = backupControls(session.app, draw);
  backup.buttons.append(button(say("saveCsv"), () => backup.attempt(() => saveCsv(session.app.store, stored.library))));
  const overview = element(
    "div",
    { class: "stack" },
    warning,
    choice,
    shown,
    element("h3", {}, say("backup")),
    count,
    ...backup.parts,
    deleted.root,
  );
  await draw();
  const dialog = openDialog(say("records"), overview);
  dialog.classList.add("records");

  /** @param {Rust.ListedGame & { text: string }} game */
  function tryAgain(game) {
    dialog.close();
    session.act((current) => current.tryAgain(parse(game.text)));
    if (!session.isShowing) location.hash = "view=play";
  }

  /** @param {Rust.ListedGame & { text: string }} game */
  function openReplay(game) {
    const [opener, scrolled] = [/** @type {HTMLElement} */ (document.activeElement), dialog.scrollTop];
    const back = () => {
      shown.root.remove();
      overview.hidden = false;
      opener.focus();
      dialog.scrollTop = scrolled;
    };
    const shown = replay(game, session.app.settings, { back, tryAgain: () => tryAgain(game) });
    overview.hidden = true;
    overview.after(shown.root);
    dialog.scrollTop = 0;
    shown.start();
  }

  /** @param {string} key */
  async function drawGroup(key) {
    if (key !== chosen) [chosen, page] = [key, { skipped: 0 }];
    const summary = /** @type {Rust.Summary} */ (stored.records.summary(key));
    const list = await gameList(summary.games, page, {
      games: (skipped, count) => stored.describe(stored.records.list(key, skipped, count)),
      open: openReplay,
      remove: (game) => deleted.offer(say("gameDeleted"), () => stored.delete(game.id)),
    });
    const names = summary.carried.map((category) => `best/${category}`);
    const forget = () => deleted.offer(say("bestsDeleted"), () => stored.deleteBests(names));
    const carried =
      names.length > 0 &&
      element("p", { class: "quiet old-bests" }, say("carried"), button(say("deleteBests"), forget));
    if (key === chosen) setChildren(shown, ...figures(summary), carried, ...progress(summary), ...list);
  }

  async function draw() {
    const records = await stored.catchUp();
    const groups = records.groups();
    setText(count, join([say("kept", { n: records.count() }), stored.hasUnread ? say("someUnread") : ""]));
    setText(warning, stored.isCutOff ? say("cutOff") : "");
    if (groups.length === 0) {
      setChildren(shown);
      return setChildren(choice, element("p", {}, say("noRecords")));
    }
    const { key } = groups.find(({ key }) => key === chosen) ?? groups[0];
    const kinds = select(
      groups.map((group) => [group.key, groupName(group)]),
      key,
      drawGroup,
    );
    setChildren(choice, field(say("kind"), kinds));
    await drawGroup(key);
  }
}
