// What there is to try: a starter file, a trace, and a class.

/** @param {"starter.py" | "trace.txt" | "program.py" | "class.json"} name */
export async function sampleFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  return response.text();
}

/**
 * Each student's program is one program with a few edits.
 * @returns {Promise<{ path: string, text: string }[]>}
 */
export async function sampleClass() {
  const [program, students] = await Promise.all([sampleFile("program.py"), sampleFile("class.json")]);
  return JSON.parse(students).map((/** @type {[string, string][]} */ edits, /** @type {number} */ place) => ({
    path: `student-${String(place + 1).padStart(2, "0")}.py`,
    text: edits.reduce((text, [old, fresh]) => text.replace(old, fresh), program),
  }));
}
