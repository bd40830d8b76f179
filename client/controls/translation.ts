// A browser that translates the page swaps each text node for a <font>, and Preact goes on writing to the node that is
// gone. So each such node is put back, empty, beside its translation. When the page next changes that element's text
// or children, the translation is dropped and the words return, for the browser to translate afresh.

/** Maps each translated element to its original text nodes and the words that they held. */
const originals = new WeakMap<Node, Map<Text, string>>();

const isTranslation = (node: Node): boolean => node.nodeName === 'FONT';

export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const translated = new Set(
      records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation)).map(({ target }) => target),
    );
    // The records are undone in reverse order, so that each node finds the neighbours that it had.
    for (const record of [...records].reverse()) if (translated.has(record.target)) putBack(record, records);
    const changes = records.filter((record) => !translated.has(elementOf(record)));
    for (const record of changes) noteChange(record, changes);
    for (const record of changes) dropTranslation(elementOf(record));
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true, characterDataOldValue: true });
}

function elementOf({ target }: MutationRecord): Node {
  return target instanceof Text ? (target.parentNode ?? target) : target;
}

function putBack({ target, removedNodes, previousSibling, nextSibling }: MutationRecord, all: MutationRecord[]): void {
  if (isTranslation(target)) return;
  const texts = originals.get(target) ?? new Map<Text, string>();
  originals.set(target, texts);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  const before = previousSibling?.parentNode === target ? previousSibling.nextSibling : next;
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    // A translator may first have joined this node's neighbours to it.
    if (!texts.has(node)) texts.set(node, all.find((record) => record.target === node)?.oldValue ?? node.data);
    node.data = '';
    target.insertBefore(node, before);
  }
}

function noteChange(record: MutationRecord, all: MutationRecord[]): void {
  const texts = originals.get(elementOf(record));
  if (!texts) return;
  // The page has written newer words to this node, so its saved words are out of date.
  if (record.target instanceof Text) texts.delete(record.target);
  // "Show original" may bring copies of the nodes, which would say everything twice.
  const undone = all.some(
    ({ target, removedNodes }) => target === record.target && [...removedNodes].some(isTranslation),
  );
  if (undone) for (const node of record.addedNodes) if (node instanceof Text && !texts.has(node)) node.remove();
}

function dropTranslation(element: Node): void {
  const texts = originals.get(element);
  if (!texts) return;
  originals.delete(element);
  for (const child of [...element.childNodes]) if (isTranslation(child)) child.remove();
  for (const [node, words] of texts) node.data = words;
}
