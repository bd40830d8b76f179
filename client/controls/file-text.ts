import { decodeText } from '../../shared/grids/decode.ts';

/** Reads a file as text, in whichever encoding it was saved. `Blob.text()` would read only UTF-8. */
export async function textOfFile(file: Blob): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
