import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type Plugin } from 'vitest/config';

const backend = process.env.FORJA_URL ?? 'http://127.0.0.1:8080';

const installable = () =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectRegister: false,
    injectManifest: { globPatterns: ['**/*.{js,css,html,svg}', '**/*-latin-[0-9w]*.woff2'] },
    manifest: {
      name: 'Forja',
      short_name: 'Forja',
      description: 'Forje, melhore e negocie itens.',
      lang: 'pt-BR',
      display: 'standalone',
      theme_color: '#0e0b10',
      background_color: '#0e0b10',
      icons: [
        { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

/** Only this entry leads to the desktop's code, so the browser's build holds none of it. */
const desktopEntry: Plugin = {
  name: 'desktop-entry',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('/src/main.tsx', '/src/desktop/main.ts'),
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [react(), mode === 'desktop' ? desktopEntry : installable()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: {
    ...(mode === 'desktop' && { outDir: '../desktop/dist', emptyOutDir: true }),
    // Libraries change less often than the game, so a release leaves them in the player's cache.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules.(react|react-dom|react-router|scheduler)[\\/]/ },
          ],
        },
      },
    },
  },
  server: {
    host: '127.0.0.1',
    proxy: Object.fromEntries(
      ['/api/', '/_dev/', '/docs/', '/openapi.json', '/config.json'].map((path) => [path, backend]),
    ),
  },
  test: { include: ['src/**/*.test.ts'] },
}));
