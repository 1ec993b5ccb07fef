import type { ReactNode } from 'react';
import { slugOf } from '../../../../../shared/content.ts';
import { Field } from '../../../../ui/field.tsx';
import { useDocuments } from '../use-site.ts';
import type { Entry } from './entries.ts';

interface Props {
  entries: Entry[];
  value: string;
  onChange: (category: string) => void;
}

/** Offers the services and the categories in use, and takes a new one. */
export function CategoryField({ entries, value, onChange }: Props): ReactNode {
  const services = useDocuments('service').data?.documents ?? [];
  const names = [
    ...services.filter(({ values }) => !values.retired).map(({ values }) => String(values.name)),
    ...entries.map(({ values }) => values.category ?? ''),
  ];
  const offered = Map.groupBy(names.filter(Boolean), slugOf);

  return (
    <div>
      <Field
        label="Category"
        hint="A service’s pictures also show on its own page."
        maxLength={60}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="mt-2 flex flex-wrap gap-2">
        {[...offered].map(([slug, [name = '']]) => (
          <button
            key={slug}
            type="button"
            className="chip"
            aria-pressed={slug === slugOf(value)}
            onClick={() => onChange(slug === slugOf(value) ? '' : name)}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
