// Finding the parts of index.html.

/**
 * The first element with that tag, and that id if one is given.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {"" | `#${string}`} id
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, id = "") {
  const found = /** @type {HTMLElementTagNameMap[Tag] | null} */ (document.querySelector(tag + id));
  if (!found) throw new Error(`the page has no ${tag}${id}`);
  return found;
}
