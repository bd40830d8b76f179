import { defineConfig } from 'vite';
import { TARGETS } from './config/floor/browsers.ts';
import { keepToFloor, tellOldBrowsers } from './config/floor/plugins.ts';
import { preloadApp, withoutEnglish } from './config/languages.ts';
import { singleFile } from './config/single-file.ts';
import { splitCatalogues } from './config/split-catalogues.ts';
import { finish, icons, leanMessageFormat, leanPixi, leanZod } from './config/vite-plugins.ts';

const checks = { bundlerTimings: false };

export default defineConfig({
  root: 'client',
  // The page's files find each other from wherever they are served.
  base: './',
  plugins: [
    icons(),
    leanMessageFormat(),
    leanPixi(),
    leanZod(),
    withoutEnglish(),
    splitCatalogues(),
    preloadApp(),
    tellOldBrowsers(),
    keepToFloor(),
    finish(),
    singleFile(),
  ],
  // Firefox 102 has no module workers, and runs one as a plain script.
  worker: { format: 'iife', plugins: () => [withoutEnglish(), keepToFloor()], rolldownOptions: { checks } },
  build: {
    target: TARGETS,
    cssTarget: TARGETS,
    outDir: '../dist/client',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks },
  },
});
