/**
 * Starts a module from its bytes, as some hosts serve .wasm with a type that streaming refuses.
 * @param {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} init
 * @param {URL} address
 */
export async function instantiate(init, address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  await init({ module_or_path: await response.arrayBuffer() });
}
