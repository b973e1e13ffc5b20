// Runs other programs, on any system.

import { fileURLToPath } from "node:url";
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

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Shows the program's output, and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(program, args, options = {}) {
  console.log(`\n$ ${program} ${args.join(" ")}`);
  return spawn.sync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/**
 * As `attempt`, but a failure ends the script.
 * @param {Parameters<typeof attempt>} command
 */
export function run(...command) {
  if (!attempt(...command)) giveUp(`Failed: ${command[0]} ${command[1].join(" ")}`);
}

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
