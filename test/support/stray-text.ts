/** Runs in the page: every piece of text that is off the screen, out of its box, or on the grid. */
export function strayText(stage) {
  const grid = stage.querySelector("digit-grid")?.getBoundingClientRect();
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const texts = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT);
  const strays = [];
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (data.trim() === "" || parentElement.matches(".spoken")) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // A name that is cut short on purpose ends where its line does.
    const text = (
      parentElement.matches(".speaker") ? parentElement : range
    ).getBoundingClientRect();
    // A font's own box is a little taller than the lines that are set in it.
    const leading = range.getClientRects()[0].height * 0.11;
    const within = (box) =>
      text.left >= box.left - 1 &&
      text.right <= box.right + 1 &&
      text.top >= box.top - 1 - leading &&
      text.bottom <= box.bottom + 1 + leading;
    const boxes = ["fitted-text", "li", "section", ".side", ".banner"]
      .map((selector) => parentElement.closest(selector)?.getBoundingClientRect())
      .filter(Boolean);
    const onGrid = grid && text.right > grid.left && text.left < grid.right && text.top > grid.top;
    // An example's picture lies on the grid on purpose, before any disk is turned.
    const isPictured = parentElement.closest(".pictured");
    if ((onGrid && !isPictured) || ![screen, ...boxes].every(within)) strays.push(data);
  }
  return strays;
}
