// Says each push aloud, for someone whose eyes and hands are on their puzzle.

import { language, say } from "../../app/language.js";
import { iconOf } from "../../ui/controls.js";
import { element } from "../../ui/dom.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @import { Kit } from "./kit.js"
 */

const SPEAKER = "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 010 5M18 7a7.5 7.5 0 010 10";

const voices = () => speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(language()));

/** Some browsers list their voices only after they have first spoken. */
const canSpeak = () => "speechSynthesis" in window && (voices().length > 0 || speechSynthesis.getVoices().length === 0);

/** @param {Rust.Stage} stage */
function spoken({ coming: [push], photos, labels }) {
  if (!push) return say("statusSolved");
  const way = say(`way${push.way}`);
  return photos ? say("sayPiece", { ...push, way }) : say("sayTile", { tile: labels[push.tile], way });
}

/**
 * @param {Kit} kit
 * @returns {(stage: Rust.Stage | null) => void} To be told of the step that is showing, if one is.
 */
export function speaker({ app: { settings }, session }) {
  let said = "";
  return (stage) => {
    const isWanted = stage && settings.get("speak") === "on" && canSpeak();
    const now = isWanted ? `${session.id} ${stage.position}` : "";
    if (now === said) return;
    said = now;
    speechSynthesis.cancel();
    if (!isWanted) return;
    const utterance = new SpeechSynthesisUtterance(spoken(stage)());
    utterance.lang = language();
    // A voice on the device needs no connection.
    const voice = voices().find(({ localService }) => localService);
    if (voice) utterance.voice = voice;
    utterance.onerror = ({ error }) => {
      // The next push cuts this one short, and a page that was just loaded may not speak before a tap.
      if (["canceled", "interrupted", "not-allowed"].includes(error)) return;
      settings.choose("speak", "off");
      session.update({ news: say("cannotSpeak"), isRefused: true });
    };
    speechSynthesis.speak(utterance);
  };
}

/** @param {Kit} kit */
export function speakButton({ app: { settings } }) {
  const isOn = settings.get("speak") === "on";
  const onclick = () => settings.choose("speak", isOn ? "off" : "on");
  const names = { "aria-label": say("speak"), title: say("speak") };
  return (
    canSpeak() &&
    element("button", { class: "square", "aria-pressed": String(isOn), onclick, ...names }, iconOf(SPEAKER))
  );
}
