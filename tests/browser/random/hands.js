// What runs in the page. An action and the look after it are one call, as the calls are what is slow.

/** Runs before each load, so it names nothing outside itself. */
export function installHands(seed) {
  if (location.href === "about:blank") return;

  // So that a seed deals the same boards. Each load has dice of its own, or two tabs would draw the same id.
  localStorage.loads = Number(localStorage.loads ?? 0) + 1;
  let dice = BigInt(seed) * 1_000_003n + BigInt(localStorage.loads);
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      dice = BigInt.asUintN(64, dice * 6_364_136_223_846_793_005n + 1_442_695_040_888_963_407n);
      bytes[at] = Number(dice >> 56n);
    }
    return bytes;
  };

  // While the disk is full, or once the tab has crashed.
  const refusing = (owner, name, isRefused) => {
    const write = owner.prototype[name];
    owner.prototype[name] = function (...details) {
      if (isRefused(this)) throw new DOMException("", "QuotaExceededError");
      return write.apply(this, details);
    };
  };
  refusing(Storage, "setItem", (area) => sessionStorage.isFull && area === localStorage);
  refusing(IDBObjectStore, "put", (store) => sessionStorage.isFull && store.name === "entries");

  let download;
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    download = blob;
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) HTMLElement.prototype.click.call(this);
  };

  // It is still laid out, but painting it would be a fifth of the cost.
  addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("opacity", 0));

  const find = (selector) => document.querySelector(selector);
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const isShown = (selector) => all(selector).some((node) => node.checkVisibility());
  const showing = () => find("main > :is(#play, #real, #learn, #lessons):not([hidden])").id;

  // The clock stands still, so these wait without timers.
  const nextTask = () => scheduler.postTask(() => {});
  const until = (holds, root = document) =>
    holds() ||
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    });

  function hasArrived() {
    const named = new URLSearchParams(location.hash.slice(1)).get("view");
    return find("#tools:not([hidden])") && showing() === (/^(real|learn|lessons)$/.test(named) ? named : "play");
  }

  /** Whichever visible control the number falls on, as a finger would. */
  function control(selector, number) {
    const controls = all(selector, find("dialog[open]") ?? document).filter(
      (node) =>
        node.checkVisibility() &&
        !node.closest("[inert]") &&
        !/Save|Export|Delete everything|บันทึก|ส่งออก|ลบทุกอย่าง/.test(node.textContent),
    );
    return controls[number % controls.length];
  }

  /** A board as its tiles stand. */
  function drawn(board) {
    const rows = board.dataset.board.split("/").map((row) => row.split(" ").fill(0));
    for (const { style, dataset } of all("[data-tile]", board))
      rows[style.getPropertyValue("--y")][style.getPropertyValue("--x")] = dataset.tile;
    return rows.map((row) => row.join(" ")).join("/");
  }

  addEventListener("pagehide", () => sessionStorage.setItem("lastSeen", drawn(find("#board"))));

  const isRealBusy = () =>
    isShown("#real .activity") || /Looking at|กำลังดูรูป/.test(find("#real > :not([hidden])")?.textContent);

  const screens = {
    play: () => ({
      board: drawn(find("#board")),
      moveCount: Number(find("#move-count").textContent.replace(",", "")),
      isSolved: find("#status.solved") !== null,
      isUnsolvable: find("#warning") !== null,
      isPaused: find("#play .paused") !== null,
      results: find("#results").textContent.length,
      daily: Number(find("#daily").textContent.match(/\d+/)),
      step: find("#solution .player:not([hidden]) [type=range]")?.valueAsNumber,
      showsWin: find("#win") !== null,
    }),
    real() {
      const [steps, entry] = ["following", "entering"].map((name) => find(`#real > .${name}`));
      const { value, max } = steps?.querySelector("progress") ?? {};
      return (
        find("#real > *") && {
          steps: steps && { board: drawn(steps.querySelector(".board")), made: value, pushes: max },
          cells: entry && all(".cells button", entry).map((cell) => cell.textContent),
          isAtStart: find("#real > .starting") !== null,
          isBusy: isRealBusy(),
        }
      );
    },
    learn: () =>
      find("#learn > *") && {
        board: find("#learn .subject textarea")?.value,
        goal: all("#learn .subject select")[1]?.value,
        tab: find("#learn .tabs [aria-pressed=true]")?.value,
        hasSubject:
          isShown("#learn .subject") && !find("#learn .subject .message .warning, #learn .subject .message > .quiet"),
      },
    lessons: () =>
      find("#lessons > *") && {
        open: find("#lessons .lesson")?.dataset.lesson,
        board: find("#lessons .board") && drawn(find("#lessons .board")),
        isExample: /Example|ตัวอย่าง/.test(find("#lessons .brief .quiet")?.textContent),
        passed: all("#lessons .course li").map((stop) => stop.hasAttribute("data-passed")),
      },
  };

  const entriesOf = (area) =>
    Object.fromEntries(
      Object.entries(area).flatMap(([key, text]) => (key.startsWith("eight-puzzle:") ? [[key.slice(13), text]] : [])),
    );

  /** Only what differs from the last look is sent. */
  let sent = {};
  function changes() {
    const [before, now] = [sent, entriesOf(localStorage)];
    sent = now;
    const names = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
    return Object.fromEntries(names.map((name) => [name, now[name] ?? null]));
  }

  async function openList(opener, ready) {
    // A dialog that is still on its way would take this one's place.
    while (find("body.loading")) await Promise.resolve(until(() => !find("body.loading"))).then(nextTask);
    find("dialog[open]")?.close();
    find(opener).click();
    await until(() => find(`dialog[open] ${ready}`));
  }

  async function openBackup() {
    await openList("#open-records", "#backup-tab");
    find("#backup-tab").click();
    await until(() => find("dialog[open] [type=file]"));
  }

  const report = () => find("dialog[open] p[role=status]");
  const untilReported = () => until(() => report().textContent && report().className !== "quiet");

  async function startImport(text) {
    await openBackup();
    const [input, transfer] = [find("dialog[open] [type=file]"), new DataTransfer()];
    transfer.items.add(new File([text], "backup.json"));
    Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
  }

  const hands = {
    nothing() {},
    async click(selector, number) {
      const node = control(selector, number);
      const label = node?.textContent || node?.title;
      // The line is held, as another dialog that was on its way may take its own dialog's place.
      const line = node?.closest("dialog")?.querySelector(".undo-line");
      const said = line?.firstChild;
      const changesLine = line && node.matches(".undo-line button, .saved .square, .old-bests button");
      node?.click();
      if (changesLine) await until(() => line.firstChild !== said, line);
      return label;
    },
    openList,
    setFull(isFull) {
      if (isFull) sessionStorage.isFull = true;
      else delete sessionStorage.isFull;
    },
    /** Nothing that it does from now on is stored. */
    crash() {
      for (const name of ["setItem", "removeItem"]) Storage.prototype[name] = () => {};
      IDBDatabase.prototype.transaction = () => JSON.parse("{");
    },
    async export() {
      await openBackup();
      find("dialog[open] .backup-way button").click();
      await untilReported();
      return download.text();
    },
    startImport,
    async import(text) {
      await startImport(text);
      await untilReported();
    },
    async readLists() {
      await openList("#your-games", "#recent-tab");
      while (find("dialog[open] .recent + button")) {
        const last = find("dialog[open] .recent li");
        find("dialog[open] .recent + button").click();
        await until(() => !last.isConnected);
      }
      const recent = all("dialog[open] .recent .mini").map((board) => board.ariaLabel);
      await openBackup();
      const count = find("dialog[open] .games-kept").textContent;
      await hands.go("#view=real");
      await until(() => find(".to-my-puzzles"));
      await openList(".to-my-puzzles", ".my-puzzles");
      const puzzles = all("dialog[open] .my-puzzles li").length;
      return { recent, records: Number(count.replace(/\D/g, "")), puzzles };
    },
    select(number) {
      const menu = control("select", number);
      const options = [...(menu?.options ?? [])].filter((option) => !option.disabled);
      if (options.length === 0) return;
      menu.value = options[number % options.length].value;
      menu.dispatchEvent(new Event("change"));
      return menu.value;
    },
    type(selector, number, value) {
      const field = control(selector, number);
      if (field) Object.assign(field, { value }).dispatchEvent(new InputEvent("input", { inputType: "insertText" }));
    },
    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    press(key, modifiers) {
      const init = { key, code: `Key${key.toUpperCase()}`, bubbles: true, cancelable: true, ...modifiers };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init));
    },
    tap(tiles) {
      for (const tile of tiles) control(`#${showing()} [data-tile="${tile}"]`, 0)?.click();
    },
    dismiss: () => find("dialog[open]")?.close(),
    async go(hash) {
      const before = location.href;
      location.replace(hash);
      if (location.href !== before)
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    },
    awaitReal: () => until(() => !isRealBusy()),
    awaitShown: (selector) => until(() => isShown(selector)),
    /** What one tab stores reaches the other a moment later, in order. */
    sign: (name, turn) => void Object.assign(localStorage, { [name]: turn }),
    async awaitSign(name, turn) {
      while (localStorage[name] !== turn)
        await new Promise((resolve) => addEventListener("storage", resolve, { once: true }));
    },
  };

  /** Does that, and returns the screens and the storage. */
  window.act = async (hand, details, isSaved) => {
    await until(hasArrived);
    const label = await hands[hand](...details);
    await nextTask();
    await until(hasArrived);
    // Play saves a change at once, but its running timer only as its tab is hidden.
    if (isSaved) document.dispatchEvent(new Event("visibilitychange"));
    return JSON.stringify({
      label,
      now: Date.now(),
      hash: location.hash,
      showing: showing(),
      dialog: find("dialog[open]")?.querySelector("h2").textContent,
      screens: Object.fromEntries(Object.entries(screens).map(([place, read]) => [place, read()])),
      own: entriesOf(sessionStorage),
      isFull: Boolean(sessionStorage.isFull),
      lastSeen: sessionStorage.lastSeen,
      changes: isSaved ? changes() : {},
    });
  };
}

/** The entries in IndexedDB, but for the photos' bytes. */
export async function readArchive() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  if (!localStorage["eight-puzzle:archive"]) return [];
  const database = await result(indexedDB.open("eight-puzzle-archive"));
  const entries = database.transaction("entries").objectStore("entries");
  const [names, texts] = await Promise.all([entries.getAllKeys(), entries.getAll()].map(result));
  database.close();
  return names.map((name, place) => [name, name.startsWith("photo/") ? "{}" : texts[place]]);
}
