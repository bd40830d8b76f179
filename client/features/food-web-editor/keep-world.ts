import { dequal } from 'dequal';
import { writeEcosystem } from '../../../shared/models/ecosystem/report.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { myWorlds } from '../teacher/library.ts';

const asKept = (web: Ecosystem): Ecosystem => JSON.parse(writeEcosystem(web));

/** Adds a world to the teacher's own. It replaces only `earlier`, the world that it was edited from, and only under the same name. */
export async function keepWorld(web: Ecosystem, earlier?: Ecosystem): Promise<void> {
  await myWorlds.load().catch(() => undefined);
  const idOf = (one: Ecosystem): string | undefined =>
    Object.entries(myWorlds.items.value).find(([, { world }]) => dequal(world, asKept(one)))?.[0];
  if (idOf(web)) return;
  myWorlds.keep((earlier?.name === web.name && idOf(earlier)) || `world ${Date.now()}`, { world: asKept(web) });
}
