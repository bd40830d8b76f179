import { isValidElement, type VNode } from 'preact';
import type { English, MessageKey } from '../../shared/text/language.ts';
import { type Argument, inParts, type Names } from '../../shared/text/message.ts';

/** Translates like `t`, for a sentence that contains elements. Each language puts them where it needs them. */
export function rich<Key extends MessageKey>(
  key: Key,
  given: Record<Names<English[Key]>, Argument | VNode>,
): (string | VNode)[] {
  const args: Record<string, Argument> = {};
  const elements: Record<string, VNode> = {};
  for (const [name, value] of Object.entries<Argument | VNode>(given)) {
    if (isValidElement(value)) elements[name] = value;
    else args[name] = value;
  }
  return inParts(key, args, elements);
}
