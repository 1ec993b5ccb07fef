export const button = (page, name) => page.getByRole('button', { name });
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const viewer = (page) => page.getByRole('dialog', { name: 'Photo viewer' });
export const tile = (page, name) =>
  page.getByRole('list', { name: 'Photos' }).getByRole('img', { name, exact: true });

export async function download(page, control) {
  const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return saved;
}

/** Records what is handed to the share sheet, which a test browser lacks. */
export const withShareSheet = (page) =>
  page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) =>
      void window.shared.push(files.map(({ name, type, size }) => ({ name, type, size })));
  });
