// Bytes to text, for a page that is served as it stands. A built site has any-text.js in its place.

/**
 * The browser reads UTF-8, and UTF-16 by its mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
