// This is the only uncompressed module in the single file. It inflates the rest, and starts it.
import { inflateSync, strFromU8 } from 'fflate';
import { fromBase64 } from '../../shared/protocol/base64.ts';
import { idOf } from './parts.ts';

function add(tag: 'script' | 'style', fields: Partial<HTMLScriptElement>): void {
  document.head.append(Object.assign(document.createElement(tag), fields));
}

const loading = document.getElementById('loading');
if (loading) {
  const file = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const packed = fromBase64(document.getElementById(idOf('packed'))?.textContent ?? '');
  const { page, styles, ...parts }: Record<string, string> = JSON.parse(strFromU8(inflateSync(packed)));
  for (const [name, textContent] of Object.entries({ ...parts, file }))
    add('script', { type: 'text/plain', id: idOf(name), textContent });
  add('style', { textContent: styles });
  loading.dataset.started = 'true';
  add('script', { textContent: page });
}
