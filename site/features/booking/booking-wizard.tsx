import { useEffect, useRef, type ReactNode } from 'react';
import { ErrorScreen } from '../../ui/error-screen.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Stepper } from './stepper.tsx';
import { DetailsStep } from './steps/details-step.tsx';
import { ReviewStep } from './steps/review-step.tsx';
import { ServiceStep } from './steps/service-step.tsx';
import { TimeStep } from './steps/time-step.tsx';
import { SuccessPanel } from './success-panel.tsx';
import { Summary } from './summary.tsx';
import { STEP, useWizard, type Catalogue } from './use-wizard.ts';

export function BookingWizard(catalogue: Catalogue): ReactNode {
  return (
    <ErrorScreen>
      <Steps {...catalogue} />
    </ErrorScreen>
  );
}

function Steps({ services, noticeHours }: Catalogue): ReactNode {
  const wizard = useWizard(services);
  const { step, receipt } = wizard;
  const frame = useRef<HTMLDivElement>(null);
  const screen = receipt?.reference ?? step;
  const lastScreen = useRef(screen);

  useEffect(() => {
    if (screen === lastScreen.current) return;
    lastScreen.current = screen;
    scrollTo(0, 0);
    frame.current
      ?.querySelector<HTMLElement>(':is(h1, h2)[tabindex]')
      ?.focus({ preventScroll: true });
  }, [screen]);

  return (
    <div
      ref={frame}
      className="page grid grid-cols-1 gap-x-[6vw] gap-y-6 pt-6 pb-16 md:pt-12 md:pb-28 lg:grid-cols-[minmax(0,1fr)_27%]"
    >
      {receipt ? (
        <SuccessPanel receipt={receipt} services={services} />
      ) : (
        <>
          <div>
            <h1 className="headline mb-5 md:mb-8">Book a session</h1>
            <Stepper step={step} furthest={wizard.furthest} onStep={wizard.goTo} />
            {wizard.offer.error?.field === 'serviceId' && (
              <Notice tone="bad" className="mt-4">
                {wizard.service.name} is no longer offered.{' '}
                <a className="link" href="/booking">
                  Choose another session
                </a>
              </Notice>
            )}
            {step === STEP.service && <ServiceStep wizard={wizard} services={services} />}
            {step === STEP.time && <TimeStep wizard={wizard} />}
            {step === STEP.details && <DetailsStep wizard={wizard} />}
            {step === STEP.review && <ReviewStep wizard={wizard} noticeHours={noticeHours} />}
          </div>
          <Summary wizard={wizard} />
        </>
      )}
    </div>
  );
}
