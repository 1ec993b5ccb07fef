import { test as base } from './fixtures.ts';
import { gatherCast } from './story/cast.ts';
import * as diary from './story/diary.ts';
import * as photos from './story/photos.ts';
import * as setUp from './story/set-up.ts';
import * as upkeep from './story/upkeep.ts';

const test = base.extend({
  async cast({ browser, service }, use) {
    const cast = await gatherCast(browser, service);
    await use(cast);
    await cast.leave();
  },
});

test.use({ env: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '', ALLOW_PRIVATE_CALENDARS: 'true' } });

const NOVEMBER = {
  'Ruth creates her sign-in': setUp.createSignIn,
  'she replaces the samples': setUp.replaceSamples,
  'she sets her prices, and how to pay': setUp.setPrices,
  'she sets her hours, and adds her calendar': setUp.setHours,
  'Theo’s inquiry becomes a booking': diary.takeInquiry,
  'Nora books a studio portrait by keyboard': diary.bookPortrait,
  'Ana books outdoors in Asheville': diary.bookCouple,
  'Ruth confirms both, and enters a brand shoot': diary.confirmAndEnter,
  'the deposits come in': diary.takeDeposits,
  'it rains on Ana’s day': diary.getRainedOut,
  'Nora picks from her proofs': photos.proof,
  'her gallery is delivered, and one photo joins the portfolio': photos.deliverPortraits,
  'Ana loses her link, and still gets her photos': photos.deliverCouple,
  'the roastery opens its gallery by code': photos.deliverBrand,
  'Nora asks for her records, and to be erased': upkeep.eraseClient,
  'the disk is lost, and the backup restored': upkeep.restoreBackup,
};

test('a photographer and her clients live through a month', async ({ cast }) => {
  test.setTimeout(900_000);
  for (const [name, step] of Object.entries(NOVEMBER)) await test.step(name, () => step(cast));
});
