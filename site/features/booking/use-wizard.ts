import { useState } from 'react';
import type { Output } from '../../../shared/api.ts';
import type { Offer } from '../../../shared/api/bookings.ts';
import type { Policies, Service } from '../../../shared/content.ts';
import type { AppError } from '../../../shared/errors.ts';
import type { WallTime } from '../../../shared/time.ts';
import { call } from '../../api/client.ts';
import { useAnswer, type Answer } from '../../api/use-answer.ts';
import { placeIn, problemsIn, type Draft, type Problems } from './draft.ts';
import { changeDraft, moveTo, useProgress, type Receipt } from './progress.ts';

export const STEP = { service: 0, time: 1, details: 2, review: 3 } as const;

const TYPING_PAUSE = 300;

/** What the page was built with. The server's offer has the last word on price and length. */
export interface Catalogue {
  services: Service[];
  noticeHours: Policies['noticeHours'];
}

export interface Wizard {
  draft: Draft;
  service: Catalogue['services'][number];
  step: number;
  furthest: number;
  receipt: Receipt | undefined;
  /** The typed town, once it is known to be a real one. */
  town: string;
  place: Answer<Output<'GET /api/place'>>;
  check: Answer<Output<'GET /api/check'> & { session: WallTime }>;
  offer: Answer<Offer>;
  problems: Problems;
  /** Why the last submission failed, until something is changed. */
  refusal: AppError | undefined;
  setRefusal: (error: AppError | undefined) => void;
  change: (changes: Partial<Draft>) => void;
  goTo: (step: number) => void;
}

/** While a submission is unanswered, the session in the way may be her own. */
export function isBlocking(check: { available: boolean } | undefined, draft: Draft): boolean {
  return check?.available === false && !draft.isInDoubt;
}

export function useWizard(services: Catalogue['services']): Wizard {
  const { draft, receipt, step: wantedStep } = useProgress();
  const [refusal, setRefusal] = useState<AppError>();
  const service = services.find(({ id }) => id === draft.serviceId) ?? services[0];
  if (!service) throw new Error('There are no services to book.');

  const typedTown = placeIn(draft).town;
  const place = useAnswer(
    typedTown || null,
    (signal) => call('GET /api/place', { input: { town: typedTown }, signal }),
    { delay: TYPING_PAUSE },
  );
  const isBadTown = place.error?.field === 'town';
  const isPlacing = typedTown && !place.data && !place.error;
  const town = isPlacing || isBadTown ? '' : typedTown;

  const session = { service: service.id, date: draft.date, time: draft.time, town };
  const check = useAnswer(
    draft.check === 'none' || isPlacing ? null : session,
    async (signal) => ({ ...(await call('GET /api/check', { input: session, signal })), session }),
    { revision: wantedStep },
  );

  const order = { service: service.id, location: draft.location, town };
  const offer = useAnswer(
    wantedStep === STEP.service || isPlacing ? null : order,
    (signal) => call('GET /api/offer', { input: order, signal }),
    { revision: wantedStep },
  );

  const refusedDetail = refusal?.field?.match(/^(?:details\.(\w+)|(town))$/);
  const problems: Problems = {
    ...problemsIn(draft),
    ...(isBadTown && { town: place.error?.message }),
    ...(refusedDetail && { [refusedDetail[1] ?? 'town']: refusal?.message }),
  };
  const hasTime = draft.check === 'passed' || check.data?.available;
  const hasDetails = Object.keys(problems).length === 0;
  const furthest = hasTime ? (hasDetails ? STEP.review : STEP.details) : STEP.time;
  const step = Math.min(wantedStep, furthest);

  function change(changes: Partial<Draft>): void {
    // Mending what held a step back must not throw her forward in the middle of a word.
    if (step !== wantedStep) moveTo({ step }, 'replaceState');
    setRefusal(undefined);
    changeDraft(changes);
  }

  function goTo(next: number): void {
    if (next > STEP.time) changeDraft({ check: 'passed' });
    if (next !== step) moveTo({ step: next }, 'pushState');
  }

  return {
    draft,
    service,
    step,
    furthest,
    receipt,
    town,
    place,
    check,

    offer,
    problems,
    refusal,
    setRefusal,
    change,
    goTo,
  };
}
