// Each text's key, and the file that has it.

export type Files = {
  first: typeof import("./en/first.json");
  controls: typeof import("./en/controls.json");
  backup: typeof import("./en/backup.json");
  coach: typeof import("./en/coach.json");
  embed: typeof import("./en/embed.json");
  play: typeof import("./en/play.json");
  dialogs: typeof import("./en/dialogs.json");
  lessons: typeof import("./en/lessons.json");
  real: typeof import("./en/real.json");
  photo: typeof import("./en/photo.json");
  learn: typeof import("./en/learn.json");
  explorer: typeof import("./en/explorer.json");
  teachers: typeof import("./en/teachers.json");
  testing: typeof import("./en/testing.json");
};

export type Key = { [Name in keyof Files]: keyof Files[Name] }[keyof Files];
