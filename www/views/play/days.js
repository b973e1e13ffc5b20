// The daily puzzle's days, counted from 1970 in UTC.

const MS_A_DAY = 86_400_000;

export const today = () => Math.floor(Date.now() / MS_A_DAY);

/** @param {number} day */
export const dateOf = (day) => new Date(day * MS_A_DAY).toJSON()?.slice(0, 10);
