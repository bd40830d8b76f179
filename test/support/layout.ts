// Finds what overlaps, is cut off, scrolls sideways or breaks inside a word.

/** Runs in the page, and names whatever is wrong with it. */
function faults() {
  const found = [];
  const root = document.querySelector('dialog[open]') ?? document.body;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !element.closest('.unseen'));
  const name = (element) => `${element.className || element.localName} "${element.textContent.slice(0, 20)}"`;
  const box = (element) => element.getBoundingClientRect();
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth || page.scrollHeight > innerHeight) found.push('the page scrolls');

  // A gradebook has a column for each question, so it alone may scroll sideways.
  for (const element of all(
    '.scrolls:not(.gradebook), .card, .now, .top-bar, .transport, .button, .counts button, .counts b, .counts .name, .clock, .big-code',
  )) {
    if (element.scrollWidth > element.clientWidth + 1) found.push(`${name(element)} is too narrow`);
  }
  if (root.scrollWidth > root.clientWidth) found.push('it scrolls sideways');
  for (const element of all('.card:not(.tool), .now, summary')) {
    if (element.scrollHeight > element.clientHeight + 1) found.push(`${name(element)} is too low`);
  }
  const parts = all(
    '.top-bar > *, .board, .wall, .clock, .transport > *, .pace > *, .now, .counts, .plot, .tool, .task, .overview, .invitation, .rail > *',
  );
  for (const [at, part] of parts.entries()) {
    const one = box(part);
    const inTool = part.parentElement.closest('.tool, .task');
    if (!inTool && (one.left < 0 || one.top < 0 || one.right > innerWidth || one.bottom > innerHeight + 0.5))
      found.push(`${name(part)} is off the screen`);
    for (const other of parts.slice(at + 1)) {
      const two = box(other);
      const across = Math.min(one.right, two.right) - Math.max(one.left, two.left);
      const down = Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top);
      const meant =
        inTool !== other.parentElement.closest('.tool, .task') || (part.matches('.board') && other.closest('.remote'));
      if (across > 1 && down > 1 && !meant) found.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const [selector, least] of [
    // The board is only a reminder while a tool has the stage.
    [':not([data-tool-place=stage]) > main .board, .projector .board', 150],
    ['.board', 90],
    ['.plot', 40],
    ['.tool-body', 90],
  ]) {
    for (const element of all(selector))
      if (box(element).height < least) found.push(`${selector} is only ${box(element).height} high`);
  }
  return found;
}

/** Runs in the page, and names each word that lies on more than one line. An address may break anywhere. */
function brokenWords() {
  const found = [];
  const range = document.createRange();
  const isOnOneLine = () => new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size <= 1;
  const walker = document.createTreeWalker(
    document.querySelector('dialog[open]') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const text = walker.currentNode;
    range.selectNodeContents(text);
    if (isOnOneLine() || text.parentElement.closest('.unseen, svg') || /^\S+:\d+$/.test(text.data)) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (!isOnOneLine()) found.push(`"${word}" breaks in ${text.parentElement.closest('[class]').className}`);
    }
  }
  return found;
}

/** Runs in the page, and names each button whose label does not fit inside it, or that does not fit inside its bar. */
function spillingLabels() {
  return [...document.querySelectorAll('.button, .choices button, .transport, .rail, .top-bar')]
    .filter((element) => element.scrollWidth > element.clientWidth + 1)
    .map((element) => `"${element.textContent.slice(0, 20)}" spills out of ${element.className}`);
}

/** Resizes the window, and waits for the parts of the layout that scripts choose by its size. */
async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))));
}

/** Quicker than `faultsAt`, for very many sizes. Each fault is given once, with the sizes at which it shows. */
export async function labelFaultsAt({ page }, sizes, view) {
  const found = new Map();
  for (const [width, height] of sizes) {
    await resize(page, width, height);
    for (const fault of await page.evaluate(`[...(${brokenWords})(), ...(${spillingLabels})()]`))
      found.set(fault, [...(found.get(fault) ?? []), `${width}×${height}`]);
  }
  return [...found].map(([fault, where]) => `${view}: ${fault}, at ${where.join(' ')}`);
}

export async function faultsAt({ page }, sizes, view, more = async () => []) {
  const found = [];
  for (const [width, height] of sizes) {
    await resize(page, width, height);
    const here = [
      ...(await page.evaluate(faults)),
      ...(await page.evaluate(brokenWords)),
      ...(await more(width, height)),
    ];
    found.push(...here.map((fault) => `${view}, ${width}×${height}: ${fault}`));
  }
  return found;
}
