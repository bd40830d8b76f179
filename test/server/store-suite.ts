// The engine's contract with a store. `open` gives a new, empty one.
import { expect, test } from 'vitest';
import { under } from '../../shared/engine/storage/records.ts';
import { LeaseLost } from '../../shared/engine/storage/store.ts';

const CODE = 'CCCCCC';
const CLAIM = { classCode: CODE, fence: 0 };
const ALL = under('');
const put = (key, ...bytes) => ({ key, value: Uint8Array.from(bytes) });

export function storeSuite(open) {
  async function withClass(...writes) {
    const store = await open();
    expect(await store.createClass(CODE, writes)).toBe(true);
    const keysIn = async (...args) => (await store.read(CODE, ...args)).map(({ key }) => key);
    return { store, keysIn };
  }

  test('gives back every byte that it was given', async () => {
    const everyByte = put('a', ...Array.from({ length: 256 }, (_, byte) => byte));
    const { store } = await withClass(everyByte, put('b', 0x31, 0x32));
    expect(await store.read(CODE, ALL)).toEqual([everyByte, put('b', 0x31, 0x32)]);
  });

  test('orders keys by their bytes, and reads a range from either end', async () => {
    const ordered = ['A-1/2', 'A/1', 'A/10', 'A/2', 'B', '_', 'a', 'a!'];
    const { keysIn } = await withClass(...ordered.toReversed().map((key) => put(key, 1)));
    expect(await keysIn(ALL)).toEqual(ordered);
    expect(await keysIn({ from: 'A/1', to: 'B' })).toEqual(['A/1', 'A/10', 'A/2']);
    expect(await keysIn(under('A/'), { limit: 2 })).toEqual(['A/1', 'A/10']);
    expect(await keysIn(under('A/'), { limit: 1, reverse: true })).toEqual(['A/2']);
  });

  test('adds, replaces and deletes in one write, and measures what is left', async () => {
    const { store } = await withClass(put('kept', 1), put('replaced', 1), put('deleted', 1));
    await store.write(CLAIM, [put('added', 2, 2), put('replaced', 3, 3, 3), { key: 'deleted', value: null }]);
    expect(await store.read(CODE, ALL)).toEqual([put('added', 2, 2), put('kept', 1), put('replaced', 3, 3, 3)]);
    expect(await store.measure(CODE, ALL)).toEqual({ records: 3, bytes: 6 });
    expect(await store.measure(CODE, under('none'))).toEqual({ records: 0, bytes: 0 });
  });

  test('erases a range of any size, and nothing beside it', async () => {
    const many = Array.from({ length: 1200 }, (_, at) => ({ key: `b/${at}`, value: new Uint8Array(3000) }));
    const { store, keysIn } = await withClass(put('a', 1), ...many, put('c', 1));
    expect(await store.erase(CLAIM, under('b/'))).toEqual({ records: 1200, bytes: 3_600_000 });
    expect(await keysIn(ALL)).toEqual(['a', 'c']);
  });

  test('gives a code out once, and keeps classes apart', async () => {
    const { store, keysIn } = await withClass(put('first', 1));
    expect(await store.createClass(CODE, [put('second', 1)])).toBe(false);
    expect(await store.createClass('DDDDDD', [put('other', 1)])).toBe(true);
    await store.erase({ classCode: 'DDDDDD', fence: 0 }, ALL);
    expect([await keysIn(ALL), await store.countClasses()]).toEqual([['first'], 2]);
  });

  test('refuses every change under a claim that is not the newest', async () => {
    const { store, keysIn } = await withClass(put('a', 1));
    const wrong = { ...CLAIM, fence: 7 };
    await expect(store.write(wrong, [put('b', 1)])).rejects.toBeInstanceOf(LeaseLost);
    await expect(store.erase(wrong, ALL)).rejects.toBeInstanceOf(LeaseLost);
    await expect(store.deleteClass(wrong)).rejects.toBeInstanceOf(LeaseLost);
    expect(await keysIn(ALL)).toEqual(['a']);
  });

  test('deletes a class whole, after which its code is free', async () => {
    const { store, keysIn } = await withClass(put('a', 1));
    await store.deleteClass(CLAIM);
    expect([await keysIn(ALL), await store.countClasses()]).toEqual([[], 0]);
    await expect(store.write(CLAIM, [put('a', 1)])).rejects.toBeInstanceOf(LeaseLost);
    expect([await store.createClass(CODE, []), await keysIn(ALL)]).toEqual([true, []]);
    await store.check();
  });
}
