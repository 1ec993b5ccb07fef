export const button = (page, name) => page.getByRole('button', { name });
export const tile = (page, name) =>
  page.getByRole('list', { name: 'Photos' }).getByRole('img', { name, exact: true });

/** Records what is handed to the share sheet, which a test browser lacks. */
export const withShareSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) =>
      void window.shared.push(files.map(({ name, type, size }) => ({ name, type, size })));
  });

/** Where the order, the size, the slideshow and Share are. A phone keeps them under More. */
export async function lesserTools(page, isMobile) {
  if (!isMobile) return page;
  await page.getByRole('button', { name: 'More' }).click();
  return page.getByRole('dialog', { name: 'More' });
}
