import { vi } from 'vitest';

// A unit test imports this first: it is as much of a browser as loading the texts takes.
vi.stubGlobal('navigator', { language: 'en' });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('document', { documentElement: {} });
