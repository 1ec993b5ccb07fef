import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ChecklistStep } from '../../../../shared/api/content.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { useSite } from './use-site.ts';

/** A step with `keep` can be ticked off as it stands. */
const STEPS: Record<ChecklistStep, { title: string; why: string; href: string; keep?: string }> = {
  details: {
    title: 'Add your name and email',
    why: 'And your home base, which travel is measured from.',
    href: '/admin/site/details',
  },
  portfolio: {
    title: 'Add your own pictures',
    why: 'Drop in as many as you like at once.',
    href: '/admin/site/portfolio',
  },
  samples: {
    title: 'Remove the sample pictures',
    why: 'One tap takes them off every page.',
    href: '/admin/site/portfolio',
  },
  services: {
    title: 'Set your prices',
    why: 'A session with no price is quoted on confirmation.',
    href: '/admin/site/services',
    keep: 'I quote each one',
  },
  about: {
    title: 'Introduce yourself',
    why: 'The About page is written for someone else.',
    href: '/admin/site/about',
    keep: 'Keep it',
  },
  policies: {
    title: 'Read your policies',
    why: 'Clients agree to the deposit, notice and terms.',
    href: '/admin/site/policies',
    keep: 'They suit me',
  },
  hours: {
    title: 'Set your hours',
    why: 'Until then, visitors can book any day, into the evening.',
    href: '/admin/calendar/hours',
    keep: 'Keep them',
  },
  payment: {
    title: 'Say how to pay you',
    why: 'A client sees it when her deposit is due.',
    href: '/admin/settings',
    keep: 'Cards only',
  },
};

/** The way from the samples to her own site. It goes away once every step is done. */
export function SiteChecklist(): ReactNode {
  const { data: site } = useSite();
  const tick = useWrite('POST /api/admin/site/checklist');
  const left = site?.checklist.filter(({ done }) => !done).length;
  if (!site || !left) return null;

  const total = site.checklist.length;
  return (
    <Section
      title="Make the site yours"
      actions={<span className="text-muted text-sm">{`${total - left} of ${total} done`}</span>}
    >
      <WriteError write={tick} />
      <ul className="grid gap-x-12 md:grid-cols-2">
        {site.checklist.map(({ step, done }) => {
          const { title, why, href, keep } = STEPS[step];
          return (
            <li
              key={step}
              className="border-line flex items-center gap-3 border-b py-1.5 last:border-b-0 md:nth-last-2:border-b-0"
            >
              <span
                className={`grid size-6 shrink-0 place-items-center rounded-full ${done ? 'bg-pine text-paper' : 'border-edge border'}`}
              >
                {done && <Icon name="check" className="size-4" />}
              </span>
              <Link
                href={href}
                className="group flex min-h-11 min-w-0 grow flex-col justify-center py-1"
              >
                <span className={done ? 'text-muted' : 'font-medium group-hover:underline'}>
                  {title}
                  {done && <span className="sr-only"> (done)</span>}
                </span>
                {!done && <span className="text-muted text-sm">{why}</span>}
              </Link>
              {!done && keep && (
                <Button
                  look="quiet"
                  className="shrink-0"
                  onClick={() => tick.mutate({ input: { step } })}
                >
                  {keep}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
