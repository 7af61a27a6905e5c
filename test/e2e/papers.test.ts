import { expect } from 'vitest';
import { endToEnd, launch } from './launch';

endToEnd('train by the papers’ methods, see why they decide, and compare them', async () => {
  const { page, click, see } = await launch();
  async function chooseMethod(name) {
    await page.locator('label', { hasText: 'Method' }).locator('.n-select').click();
    await page.locator('.n-base-select-option').getByText(name, { exact: true }).click();
  }
  await click('Try the sample');
  await see('Next: classify');
  await click('Evaluate');
  await see('Measured on 144 documents');
  await click('Models');
  await page.getByText('Options · Default').click();
  await chooseMethod('OVA-WWT');
  await click('Train again');
  await page.getByRole('img', { name: 'Weight' }).locator('svg').waitFor();

  await chooseMethod('KNN');
  await page.getByLabel('Neighbours k').fill('4');
  await click('Train again');
  await see('Neighbours k: 4');
  await click('Classify');
  await page.getByText(/of the 4 sorted documents most like it/).click();
  const neighbours = page.getByRole('table').filter({ hasText: 'Neighbour' }).locator('tbody tr');
  await expect.poll(() => neighbours.count(), { timeout: 30_000 }).toBe(4);

  await click('Evaluate');
  await click('Compare');
  const bayes = page.getByRole('checkbox', { name: 'Naive Bayes' });
  await bayes.click();
  await click('Run the comparison');
  await see('144 documents, 48 of them tested');
  expect(await page.locator('table').first().locator('tbody tr').count()).toBe(7);
  await page.getByRole('img', { name: 'F1 by class' }).getByText('Meeting minutes').waitFor();
  await page.reload();
  await click('Evaluate');
  await click('Compare');
  await bayes.and(page.locator('[aria-checked=true]')).waitFor();
});
