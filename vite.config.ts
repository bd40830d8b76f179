import { defineConfig } from 'vite';
import { finish, icons } from './config/vite-plugins.ts';

export default defineConfig({
  root: 'client',
  plugins: [icons(), finish()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
