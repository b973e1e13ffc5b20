// Someone with three tabs, a clock that moves only when told to, and seeded dice.

import { drawPuzzle } from "../../../scripts/lib/puzzle-picture.js";
import { installHands, readArchive } from "./hands.js";
import { playView, realView } from "./state.js";

const PATIENCE_MS = 20_000;

const parsed = (texts) =>
  Object.entries(texts).map(([name, text]) => [name, text?.startsWith("{") ? JSON.parse(text) : text]);

class Tab {
  /** The latest look at it, and the one before the latest action. */
  look;
  before;
  #shared = {};

  /** `session` is the browser's own protocol, whose calls cost half as much as Playwright's. */
  constructor(page, session, name) {
    [this.page, this.session, this.name] = [page, session, name];
  }

  /** Uses one of the hands, and looks. Returns the words on the control, if it used one. */
  async act(hand, ...details) {
    const { changes, ...look } = await this.#call(hand, details, true);
    const kept = parsed(changes).filter(([, entry]) => entry !== null);
    const same = Object.entries(this.#shared).filter(([name]) => !(name in changes));
    this.#shared = Object.fromEntries([...same, ...kept]);
    look.own = Object.fromEntries(parsed(look.own));
    const held = Object.entries(look.own.unsaved ?? {}).map(([name, [text]]) => [name, JSON.parse(text)]);
    const [shared, unsaved] = [this.#shared, Object.fromEntries(held)];
    const mine = (name) => unsaved[name] ?? shared[name];
    const [{ play }, open] = [look.own, look.own["open-puzzle"] ?? shared["open-puzzle"]];
    const [game, puzzle] = [mine(`game/${play?.current}`), open?.empty ?? mine(`puzzle/${open?.id}`)];
    const state = { play: playView(play, game), real: realView(puzzle) };
    for (const [name, value] of Object.entries({ shared, unsaved, mine, game, puzzle, state }))
      Object.defineProperty(look, name, { value });
    this.look = look;
    return look.label;
  }

  async reload() {
    await this.page.reload();
    this.#shared = {};
    await this.act("nothing");
  }

  /** Gives Play no chance to save its timer. */
  async actUnsaved(hand, ...details) {
    await this.#call(hand, details, false);
  }

  /** A page that never answers fails here, and not at the end of a long run's time. */
  async #call(...call) {
    const expression = `act(...${JSON.stringify(call)})`;
    const timer = setTimeout(() => this.page.close({ reason: `no answer to ${expression}` }), PATIENCE_MS);
    try {
      const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
        expression,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(result.description);
      return JSON.parse(result.value);
    } finally {
      clearTimeout(timer);
    }
  }
}

export class User {
  errors = [];
  tabs = [];
  backups = [];
  #seed;
  #archive = { edition: undefined, entries: {} };

  static async arrive({ page, url }, seed, reloads) {
    const context = page.context();
    const user = Object.assign(new User(), { context, url, reloads });
    user.#seed = (seed * 2_654_435_761) % 2_147_483_647;
    context.on("weberror", (error) => user.errors.push(error.error().stack));
    await context.addInitScript(installHands, seed);
    await context.clock.install({ time: "2025-03-01T23:00Z" });
    await context.clock.pauseAt("2025-03-01T23:50Z");
    user.tabs = [await user.open("A", page), await user.open("B"), await user.open("C")];
    const draw = async (scene) => Buffer.from(await page.evaluate(drawPuzzle, { ...scene, pixels: 400 }), "base64");
    user.photos = [
      await draw({ board: "4 1 2/7 6 3/8 9 0" }),
      await draw({ board: "1 2 3/4 5 6/8 7 0", isNumbered: true }),
    ];
    return user;
  }

  /** The one in front. */
  get tab() {
    return this.tabs[0];
  }

  async open(name, given) {
    const page = given ?? (await this.context.newPage());
    const tab = new Tab(page, await this.context.newCDPSession(page), name);
    await tab.page.goto(this.url);
    await tab.act("nothing");
    return tab;
  }

  below(end) {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed % end;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Waits until the tab in front has all that the others have stored. */
  async hearFromBehind() {
    const turn = String(this.below(1e9));
    for (const tab of this.tabs.slice(1)) await tab.actUnsaved("sign", tab.name, turn);
    for (const tab of this.tabs.slice(1)) await this.tab.actUnsaved("awaitSign", tab.name, turn);
    await this.tab.act("nothing");
  }

  /** Closes a tab with no chance to save anything. */
  async crash(tab) {
    await tab.actUnsaved("crash");
    await tab.page.close();
  }

  /** It is read again whenever the page has changed it, or may have without being able to say so. */
  async archive({ page, look }) {
    if (look.shared.archive !== this.#archive.edition || (look.isFull && look.dialog)) {
      const entries = Object.fromEntries(parsed(Object.fromEntries(await page.evaluate(readArchive))));
      this.#archive = { edition: look.shared.archive, entries };
    }
    return this.#archive.entries;
  }
}
