// What a lesson needs is in view together, at every size and in both languages.

import { expect } from 'vitest';
import { browserTest, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { crowdedLesson } from '../support/lessons.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

const steps = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => from + at * step);

/** Each width takes every third height, beginning at a different one, so that the steps are small both ways. */
const SIZES = [
  ...steps(340, 1920, 40).flatMap((width, at) =>
    steps(570 + (at % 3) * 40, 1080, 120).map((height) => [width, height]),
  ),
  [390, 720],
  [1280, 800],
  [1366, 650],
  [1920, 1080],
];

/** Runs in the page, and returns how much of each part's height can be seen, in pixels and as a share. */
function seen(selectors) {
  return selectors.map((selector) => {
    const element = document.querySelector(selector);
    if (!element?.checkVisibility()) return [0, 0];
    const own = element.getBoundingClientRect();
    const frame = element.parentElement.closest('.scrolls')?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    const height = Math.min(own.bottom, frame.bottom, innerHeight) - Math.max(own.top, frame.top, 0);
    return [height, height / own.height];
  });
}

const [TASK, ANSWER, BOARD, PLOT] = ['task', 'answer', 'board', 'plot'].map((id) => `[data-testid=${id}]`);

/** `wanted` gives, for a size, the pixels of each part that must be seen, or 'all'. */
function sweep(screen, view, wanted) {
  return faultsAt(screen, SIZES, view, async (width, height) => {
    const parts = Object.entries(wanted({ isWide: width >= 900, isChromebook: width >= 1280 && height >= 650 }));
    const heights = await screen.page.evaluate(
      seen,
      parts.map(([selector]) => selector),
    );
    return parts.flatMap(([selector, least], at) => {
      const [pixels, share] = heights[at];
      return (least === 'all' ? share > 0.99 : pixels >= least) ? [] : `${selector} is not in view`;
    });
  });
}

browserTest.for(['en', 'es'])(
  'in %s, a lesson’s parts are in view together',
  { timeout: 400_000 },
  async (language) => {
    const site = await serve({ widestCodes: true });
    const host = await site.host(crowdedLesson());
    await host.skip(30);
    const student = await open(site, `/r/${host.code}?lang=${language}`);
    await student.signIn('Ana');
    const always = { [TASK]: 'all', '.transport': 'all' };
    const found = await sweep(student, 'playing', ({ isWide, isChromebook }) => ({
      ...always,
      [BOARD]: 150,
      '.counts': 'all',
      ...(isWide ? { [ANSWER]: 'all', [PLOT]: 60 } : { '.task-answers': 'all' }),
      '.step-controls': isChromebook ? 'all' : 40,
      ...(isChromebook && { [PLOT]: 140 }),
    }));

    await host.ok('lessonStep', { step: 1 });
    await student.page.locator('.measured').first().waitFor();
    await student.page.setViewportSize({ width: 390, height: 720 });
    await student.inTask();
    found.push(
      ...(await sweep(student, 'measuring', ({ isWide }) => ({
        ...always,
        [ANSWER]: 44,
        '.fitted': 90,
        ...(isWide && { [BOARD]: 'all' }),
      }))),
    );
    await student.page.close();

    await Promise.all(Array.from({ length: 34 }, (_, at) => site.student(host.code, `Student ${at + 1}`)));
    const teacher = await open(site, `/r/${host.code}?lang=${language}#host=${host.hostKey}`);
    await teacher.page.locator('.rail > button').first().click();
    await expect.poll(() => teacher.page.locator('.class-grid tbody tr').count()).toBe(35);
    found.push(
      ...(await sweep(teacher, 'the class grid', ({ isWide, isChromebook }) => ({
        ...always,
        ...(isWide && { [BOARD]: 'all', [PLOT]: isChromebook ? 140 : 60 }),
        ...(isChromebook && { '.class-grid table': 'all' }),
      }))),
    );
    expect(found).toEqual([]);
  },
);
