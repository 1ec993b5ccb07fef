import { checklistStep, type ChecklistStep } from '../../shared/api/content.ts';
import { offeredServices, type Content } from '../../shared/content.ts';
import { perContext, type Context } from '../platform/context.ts';
import { runQuery } from './embedded/documents.ts';
import { sampleDocuments } from './embedded/samples.ts';
import { renderEmbedded } from './embedded/sizes.ts';
import { currentContent } from './snapshot.ts';
import { toContent } from './to-content.ts';

const sampleContent = perContext(() => toContent(runQuery(sampleDocuments()), renderEmbedded));

function showsSamples(content: Content): boolean {
  const { home, about, portfolio } = content;
  const ofServices = offeredServices(content).map(({ picture }) => picture);
  return [home.picture, home.introPicture, about.picture, ...ofServices, ...portfolio].some(
    (picture) => picture?.sample,
  );
}

/** The way from the samples to her own site, judged by what is live. */
export function checklist(context: Context): { step: ChecklistStep; done: boolean }[] {
  const [live, sample] = [currentContent(context), sampleContent(context)];
  // Hours and payment are not content: they are ticked when she saves them.
  const isHerOwn: Partial<Record<ChecklistStep, boolean>> = {
    details: live.site.email !== sample.site.email,
    portfolio: live.portfolio.some((picture) => !picture.sample),
    samples: !showsSamples(live),
    services: offeredServices(live).some(({ priceCents }) => priceCents !== null),
    about: live.about.body !== sample.about.body,
    policies: JSON.stringify(live.policies) !== JSON.stringify(sample.policies),
  };
  return checklistStep.options.map((step) => ({
    step,
    done:
      isHerOwn[step] ||
      Boolean(context.db.value('SELECT 1 FROM checklist_ticks WHERE step = ?', step)),
  }));
}

export function tickStep({ db }: Context, step: ChecklistStep): void {
  db.run('INSERT OR IGNORE INTO checklist_ticks (step) VALUES (?)', step);
}
