import type { ReactNode } from 'react';
import { formatWhen } from '../../../shared/time.ts';
import { Picture } from '../../ui/picture.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { moveTo, type Receipt } from './progress.ts';
import { STEP, type Catalogue } from './use-wizard.ts';

interface Props {
  receipt: Receipt;
  services: Catalogue['services'];
}

export function SuccessPanel({ receipt, services }: Props): ReactNode {
  const { reference, clientLink, draft } = receipt;
  const service = services.find(({ id }) => id === draft.serviceId);
  return (
    <>
      <div className="max-w-2xl">
        <p className="eyebrow">Request received</p>
        <h1 tabIndex={-1} className="headline mt-3 wrap-anywhere">
          Thank you, {draft.name.trim()}.
        </h1>
        <p className="lede mt-5 wrap-anywhere">
          {service?.name} on <span className="text-ink">{formatWhen(draft, draft.timeZone)}</span>{' '}
          is held for you. You’ll get a confirmation within 24 hours at {draft.email.trim()}.
        </p>
        <div className="border-line mt-10 flex flex-wrap items-end justify-between gap-4 border-t py-6">
          <dl>
            <dt className="text-muted text-sm">Your reference</dt>
            <dd className="mt-1 font-serif text-4xl tracking-widest md:text-5xl">{reference}</dd>
          </dl>
          <CopyButton text={reference}>Copy reference</CopyButton>
        </div>
        <div className="border-line border-t py-6">
          <h2 className="subtitle">Your private link</h2>
          <p className="text-muted mt-2 max-w-lg text-sm">
            It lets you move or cancel the session, pay the deposit and collect your photos, so keep
            it to yourself. It comes with your email too.
          </p>
          {clientLink && (
            <div className="mt-5 flex flex-wrap gap-3">
              <a className="button button-primary" href={clientLink}>
                Open my booking
              </a>
              <CopyButton text={clientLink}>Copy private link</CopyButton>
            </div>
          )}
        </div>
        <Button
          look="quiet"
          className="-ml-2"
          onClick={() => moveTo({ step: STEP.service }, 'pushState')}
        >
          Book another
        </Button>
      </div>
      {service?.picture && (
        <Picture
          picture={service.picture}
          sizes="36rem"

          className="aspect-4/5 w-full max-lg:hidden"
        />
      )}
    </>
  );
}
