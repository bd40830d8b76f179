import { expect } from 'vitest';
import en from '../../shared/text/languages/en.ts';
import es from '../../shared/text/languages/es.ts';
import { browserTest, CHROMEBOOK, NO_WEBGL, useBrowser } from '../support/browser.ts';
import { faultsAt } from '../support/layout.ts';
import { stretched, stretchedMessage } from '../support/messages.ts';
import { serve } from '../support/server.ts';

const open = useBrowser(NO_WEBGL);

browserTest('each person in a room reads their own language, from the browser, the address or the menu', async () => {
  const site = await serve();
  const host = await site.host({ model: 'ecosystem', preset: 'kelp-forest' });
  const path = `/r/${host.code}`;
  const fetched = [];
  const note = (page) =>
    page.on('request', (request) => fetched.push(...(request.url().match(/(?<=assets.)e[ns](?=-)/) ?? [])));
  const byBrowser = await open(site, path, { ...CHROMEBOOK, locale: 'es-ES' }, note);
  const byAddress = await open(site, `${path}?lang=en`, { ...CHROMEBOOK, locale: 'es-ES' });
  await byBrowser.press('Cambiar', 'Perturbar', 'Quitar todas las nutrias');
  await byBrowser.sees('quitó 90 nutrias');
  await byAddress.sees('removed 90 otters');
  // A catalogue comes in two parts: the first screen's messages, and the rest.
  expect(fetched).toEqual(['es', 'es']);
  expect(await byBrowser.page.getAttribute('html', 'lang')).toBe('es');

  await byAddress.press('Language', 'Español', 'Idioma');
  await byAddress.sees('traducción automática, que aún no ha revisado ningún hablante nativo');
  await byAddress.press('Cerrar', 'Clase', /^Crear un equipo/);
  await byAddress.sees('Equipo 1');
  await byAddress.press('Cambiar', 'Ajustes');
  await byAddress.unfold('Nutrias');
  await byAddress.type('Energía usada por la nutria', '0');
  await byAddress.sees('Usa un número de 0,01 a 10.000.');
  await byAddress.type('Energía usada por la nutria', '0,5');
  await byAddress.sees('cambió «energía usada por la nutria» a 0,5');
});

browserTest('a lesson that ships is answered in Spanish, and handed in with English columns', async () => {
  const site = await serve();
  const host = await site.host({ lesson: 'foxes' });
  const student = await open(site, `/r/${host.code}?lang=es`);
  await student.sees('¿En qué se convertirá el zorro de la fila 2, columna 5?');
  await student.signIn('Ana');
  await student.press('En un tejón');
  await student.sees('Enviada.');
  await student.press('Lección', 'Respuestas');
  const report = String(await student.download('Guardar mi informe'));
  expect(report).toMatch(/lang="es"[\s\S]*¿Por qué murieron los zorros\?[\s\S]*En un tejón/);
  const headers = { authorization: `Bearer ${host.hostKey}` };
  const csv = await (await fetch(`${site.url}/api/rooms/${host.code}/answers.csv`, { headers })).text();
  expect(csv).toMatch(/prompt,answer[\s\S]*column 5 become\?",A badger/);
});

const mapped = (entries, change) =>
  Object.fromEntries(Object.entries(entries).map(([key, text]) => [key, change(text, key)]));
const PSEUDO = {
  locale: 'en',
  messages: mapped(en.messages, stretchedMessage),
  glossary: mapped(es.glossary, (part) => mapped(part, (_, english) => stretched(english))),
};
const inPseudo = (page) =>
  page.route('**/assets/es-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `export default ${JSON.stringify(PSEUDO)}` }),
  );

/** Runs in the page, and gives each text with a plain vowel in a word. Names and codes are the same in every language, and `Intl` words lists and dates. */
function leftInEnglish(names) {
  const texts = [];
  for (const element of document.querySelectorAll('body *:not(script, noscript, [translate=no], [translate=no] *)')) {
    for (const name of ['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder', 'alt'])
      texts.push(element.getAttribute(name) ?? '');
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  const same = new RegExp(
    `${names.join('|')}|Wildlife|\\b(and|or)\\b|Dec|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|[AP]M|\\b[A-Z][a-z]\\b`,
    'g',
  );
  return texts.filter((text) => /\p{L}[aeiou]|[aeiou]\p{L}/u.test(text.replace(same, '')));
}

const SIZES = [
  [360, 640],
  [390, 844],
  [1024, 640],
  [1366, 768],
];

/** The rooms are chosen to show the most: every tool of every model, a lesson, a round, a team and the projector. */
browserTest.for([
  ['a stretched pseudo-language', inPseudo],
  ['Spanish', undefined],
])('in %s, nothing is left in English and everything fits', { timeout: 300_000 }, async ([, prepare]) => {
  const site = await serve({ widestCodes: true });
  // Each fault, with the first place where it showed.
  const found = new Map();
  const look = async (screen, host, view, sizes = SIZES) => {
    await screen.page.locator('.spinner').waitFor({ state: 'detached' });
    await screen.page.locator('details').evaluateAll((all) => all.map((group) => group.toggleAttribute('open', true)));
    const names = [host.code, 'Ana', ...host.view.people.map(({ name }) => name)];
    for (const text of prepare ? await screen.page.evaluate(leftInEnglish, names) : [])
      found.set(`in English: ${text}`, view);
    for (const fault of await faultsAt(screen, sizes, view))
      found.set(fault.replace(/^.*?: /, ''), found.get(fault.replace(/^.*?: /, '')) ?? fault);
  };
  const tour = async (screen, host, groups) => {
    const { page } = screen;
    await page.locator('.rail').waitFor();
    for (const [place, group] of (await page.locator('.rail > button').all()).entries()) {
      if (groups && !groups.includes(place)) continue;
      if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
      for (const tab of await page.locator('.tab').all()) {
        await tab.click();
        await look(screen, host, await tab.textContent());
      }
    }
  };

  const lesson = await site.host({ lesson: 'otters' });
  const teacher = await open(site, `/r/${lesson.code}?lang=es#host=${lesson.hostKey}`, CHROMEBOOK, prepare);
  const student = await open(site, `/r/${lesson.code}?lang=es`, CHROMEBOOK, prepare);
  const projector = await open(site, `/r/${lesson.code}/projector?lang=es`, CHROMEBOOK, prepare);
  await student.page.locator('.pad').waitFor();
  await look(student, lesson, 'steering');
  await lesson.skip(5);
  await lesson.ok('endRound');
  await student.page.locator('.round-results').waitFor();
  await look(student, lesson, 'a life story');
  await look(projector, lesson, 'results', SIZES.slice(2));
  for (const step of [1, 2]) {
    await lesson.ok('lessonStep', { step });
    if (step === 1) await student.signIn('Ana');
    await student.page.locator(step === 1 ? '.sketch' : '.options').waitFor();
    await look(student, lesson, `step ${step}`);
    await look(projector, lesson, `projected step ${step}`, SIZES.slice(2));
  }
  await lesson.ok('fork');
  await teacher.page.locator('.board canvas').click();
  await tour(teacher, lesson);
  for (const [opener, view] of [
    ['.world-button', 'worlds'],
    ['.room-code', 'the invitation'],
    ['.language', 'languages'],
  ]) {
    await teacher.page.locator(opener).click();
    await look(teacher, lesson, view);
    await teacher.page.keyboard.press('Escape');
  }
  await teacher.page.locator('.world-button').click();
  for (const [control, view] of [
    ['dialog .choices > :last-child', 'lessons'],
    ['.cards.lessons > :first-child', 'a lesson'],
    ['dialog .stack > .row:last-child > .button:nth-of-type(2)', 'writing'],
    ['.steps > :nth-child(2) > .button', 'writing a step'],
  ]) {
    await teacher.page.locator(control).click();
    await look(teacher, lesson, view);
  }

  for (const body of [{ model: 'plain' }, { model: 'food-chain', preset: 'living' }]) {
    const host = await site.host({ ...body, seed: 7 });
    await host.skip(2);
    await student.page.goto(new URL(`/r/${host.code}?lang=es`, student.page.url()).href);
    await student.page.locator('.board canvas').waitFor();
    await look(student, host, body.model);
    const square = Array.from({ length: 2500 }, (_, at) => at).find(
      (at) => host.frame.world.pieceAt(at)?.species === 1,
    );
    await student.page.mouse.click(...(await student.centreOf(Math.floor(square / 50), square % 50, 50)));
    await tour(student, host, [0, 1]);
  }
  expect([...found]).toEqual([]);
});
