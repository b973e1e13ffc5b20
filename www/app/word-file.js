/**
 * One file of www/words/. The npm package has its own copy of this function, which other people's bundlers can follow.
 * @param {string} language
 * @param {string} name
 * @returns {Promise<Record<string, string>>}
 */
export async function readWordFile(language, name) {
  const response = await fetch(new URL(`../words/${language}/${name}.json`, import.meta.url));
  return response.json();
}
