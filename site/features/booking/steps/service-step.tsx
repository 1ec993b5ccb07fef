import type { ReactNode } from 'react';
import { formatMoney } from '../../../../shared/money.ts';
import { Picture } from '../../../ui/picture.tsx';
import { STEP, type Catalogue, type Wizard } from '../use-wizard.ts';
import { StepForm } from './step-form.tsx';

interface Props {
  wizard: Wizard;
  services: Catalogue['services'];
}

export function ServiceStep({ wizard, services }: Props): ReactNode {
  return (
    <StepForm
      wizard={wizard}
      title="What shall we photograph?"
      note={wizard.service.name}
      onSubmit={() => wizard.goTo(STEP.time)}
    >
      <div role="radiogroup" aria-label="Service" className="-mb-8">
        {services.map(({ id, name, label, description, priceCents, picture }) => (
          <label
            key={id}
            className="border-line group flex cursor-pointer items-center gap-4 border-t py-3.5 md:gap-6"
          >
            {picture && (
              <Picture
                picture={{ ...picture, alt: '' }}
                loading="first"
                sizes="8rem"
                className="h-24 w-19 shrink-0 md:h-22 md:w-28"
              />
            )}
            <span className="min-w-0 grow">
              <span className="flex flex-wrap items-baseline gap-x-4 max-sm:flex-col">
                <span className="group-has-checked:text-pine group-hover:text-pine font-serif text-2xl leading-tight">
                  {name}
                </span>{' '}
                <span className="text-sm">
                  {label}
                  {priceCents !== null && ` · ${formatMoney(priceCents)}`}
                </span>
              </span>{' '}
              <span className="text-muted mt-1 block max-w-lg text-sm leading-snug">
                {description}
              </span>
            </span>
            <input
              type="radio"
              name="service"
              value={id}
              checked={id === wizard.service.id}
              onChange={() => wizard.change({ serviceId: id })}
              className="border-edge checked:border-pine size-6 shrink-0 cursor-pointer appearance-none rounded-full border checked:border-[7px]"
            />
          </label>
        ))}
      </div>
    </StepForm>
  );
}
