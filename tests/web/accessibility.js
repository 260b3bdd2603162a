import AxeBuilder from '@axe-core/playwright';
import { expect } from './support.js';

/** Two ways of seeing a page that differ in everything. */
export const LOOKS = {
  'wide, light, in English': { colorScheme: 'light' },
  '360 px, dark, in Chinese': {
    colorScheme: 'dark',
    locale: 'zh-CN',
    viewport: { width: 360, height: 740 },
  },
};

/** axe finds nothing, and nothing scrolls sideways. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual(
    [],
  );
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
