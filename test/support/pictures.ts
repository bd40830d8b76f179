import { mkdirSync } from 'node:fs';

/** Set LESSON_PICTURES to a folder to get a picture of every screen at every stage. */
export async function snap(stage, screens) {
  const folder = process.env.LESSON_PICTURES;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  for (const [name, { page }] of Object.entries(screens)) {
    await page.waitForTimeout(500);
    await page.screenshot({ path: `${folder}/${stage}-${name}.png` });
  }
}
