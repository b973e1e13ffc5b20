// Runs other programs, on any system.

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import spawn from "cross-spawn";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Ends the script with a message that says what to do.
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/**
 * Reads the script's flags. PowerShell drops the `--` of `npm start -- --lan`, and npm then takes each
 * flag for its own, and hands it on only in the environment.
 * @template {import("node:util").ParseArgsConfig} Config
 * @param {Config} config
 * @param {string} usage
 */
export function readFlags(config, usage) {
  const swallowed = Object.entries(config.options ?? {}).flatMap(([name, { type }]) => {
    const value = process.env[`npm_config_${name.replaceAll("-", "_")}`];
    if (!value) return [];
    if (type === "boolean") return [`--${name}`];
    // Its value was parted from it, and can't be told from the other words.
    return value === "true" ? giveUp(`In PowerShell, write --${name}=VALUE.\n${usage}`) : [`--${name}=${value}`];
  });
  try {
    return parseArgs({ ...config, args: [...swallowed, ...process.argv.slice(2)] });
  } catch (error) {
    return giveUp(`${/** @type {Error} */ (error).message}\n${usage}`);
  }
}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Says which step this is, and how long it took. The program's own output shows only if it fails.
 * @param {string} title
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(title, program, args, options = {}) {
  console.log(`${title}…`);
  const started = performance.now();
  const { status, stdout, stderr, error } = spawn.sync(program, args, { cwd: ROOT, maxBuffer: 1 << 28, ...options });
  const seconds = Math.round((performance.now() - started) / 1000);
  if (status !== 0) console.error(`\n$ ${program} ${args.join(" ")}\n${error ?? ""}${stdout ?? ""}${stderr ?? ""}`);
  else if (seconds >= 10) console.log(`✓ ${title}, in ${seconds} s`);
  return status === 0;
}

/**
 * As `attempt`, but a failure ends the script.
 * @param {Parameters<typeof attempt>} step
 */
export function run(...step) {
  if (!attempt(...step)) giveUp(`Failed: ${step[0]}`);
}

/**
 * As `run`, but the script goes on meanwhile.
 * @param {string} title
 * @param {string} program
 * @param {string[]} args
 */
export async function runInBackground(title, program, args) {
  const child = spawn(program, args, { cwd: ROOT, stdio: "inherit" });
  const stop = () => child.kill();
  process.on("exit", stop);
  const [status] = await once(child, "exit");
  process.off("exit", stop);
  if (status !== 0) giveUp(`Failed: ${title}`);
}

/** For a step whose output is worth watching. */
export const ALOUD = /** @type {const} */ ({ stdio: "inherit" });

/**
 * What the program printed, or null if it failed.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function output(program, args, options = {}) {
  const result = spawn.sync(program, args, { cwd: ROOT, maxBuffer: 1 << 28, ...options });
  return result.status === 0 ? String(result.stdout).trim() : null;
}
