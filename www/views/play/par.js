// Par: the length of a shortest solution from the start, or the range that it lies in.

import { Slot } from "../solver/client.js";
import { secondsFor } from "../solver/searches.js";
import { byId, setText } from "../ui/dom.js";
import { isSameStart, view, watch } from "./session.js";

const slot = new Slot();

/** @type {{ least: number, most: number } | null} */
export let par = null;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function watchPar(listener) {
  listeners.push(listener);
}

/** @param {typeof par} next */
function setPar(next) {
  par = next;
  setText(byId("par"), !par ? "–" : par.least === par.most ? par.most : `${par.least}–${par.most}`);
  for (const listener of listeners) listener();
}

/**
 * Narrows par by what any search from the start has found.
 * @param {import("../types.js").SearchReport | null} report
 */
export function narrowPar(report) {
  if (!report?.solution) return;
  const { lowerBound, length } = report.solution;
  setPar({ least: Math.max(lowerBound, par?.least ?? 0), most: Math.min(length, par?.most ?? length) });
}

async function findPar() {
  const { start, position } = view;
  slot.close();
  setPar(null);
  if (start === position.target || position.unsolvable) return;
  // Par is a courtesy: if the solver can't run, Solve is where the player hears of it.
  const run = slot
    .start("search", start, { goal: position.goal })
    .run({ seconds: secondsFor(start), onprogress: narrowPar });
  narrowPar(await run.then(({ report }) => report).catch(() => null));
  slot.close();
}

export function startPar() {
  setPar(null);
  watch((now, before) => isSameStart(now, before) || findPar());
}
