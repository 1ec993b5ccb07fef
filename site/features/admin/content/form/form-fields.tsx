import type { ChangeEvent, ReactNode } from 'react';
import type { EditorPicture } from '../../../../../shared/api/content.ts';
import type { AppError } from '../../../../../shared/errors.ts';
import { Button } from '../../../../ui/button.tsx';
import { Checkbox, Field, TextArea } from '../../../../ui/field.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { errorAt } from '../../parts/write-error.tsx';
import { FieldGroup } from './field-group.tsx';
import type { FieldSpec, Values } from './fields.ts';
import { PictureField } from './picture-field.tsx';

interface Props {
  fields: FieldSpec[];
  values: Values;
  error: AppError | null;
  /** Goes before each field's name, as in "social.0.". */
  path?: string;
  onChange: (name: string, value: unknown) => void;
}

export function FormFields({ fields, values, error, path = '', onChange }: Props): ReactNode {
  return (
    <div className="grid min-w-0 grow grid-cols-2 gap-x-4 gap-y-5">
      {fields.map((field) => (
        <div key={field.name} className={`min-w-0 ${spanOf(field)}`}>
          <FormField
            field={field}
            value={values[field.name]}
            error={error}
            path={path + field.name}
            onChange={(value) => onChange(field.name, value)}
          />
        </div>
      ))}
    </div>
  );
}

/** Half of a phone's width is too little for an address or a phone number. */
function spanOf({ half, as }: FieldSpec): string {
  if (!half) return 'col-span-2';
  return as === 'email' || as === 'tel' || as === 'url' ? 'max-sm:col-span-2' : '';
}

interface OneProps<Spec = FieldSpec, Value = unknown> {
  field: Spec;
  value: Value;
  error: AppError | null;
  path: string;
  onChange: (value: unknown) => void;
}

const KEYBOARDS = {
  line: {},
  email: { type: 'email' },
  tel: { type: 'tel' },
  url: { inputMode: 'url', autoCapitalize: 'none' },
  number: { inputMode: 'decimal' },
  money: { inputMode: 'decimal' },
} as const;

function FormField({ field, value, error, path, onChange }: OneProps): ReactNode {
  const labelled = { label: field.label, hint: field.hint, error: errorAt({ error }, path) };
  const typed = {
    value: String(value ?? ''),
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };

  switch (field.as) {
    case 'passage':
      return (
        <TextArea
          {...labelled}
          {...typed}
          rows={field.lines}
          style={{ fieldSizing: 'content', minHeight: `${field.lines + 0.75}lh` }}
        />
      );
    case 'switch':
      return (
        <Checkbox
          label={field.label}
          checked={value === true}
          onChange={(event) => onChange(event.target.checked)}
        />
      );
    case 'picture':
      return (
        <FieldGroup {...labelled}>
          <PictureField
            picture={(value ?? null) as EditorPicture | null}
            uncropped={field.uncropped}
            onChange={onChange}
          />
        </FieldGroup>
      );
    case 'group':
      return (
        <FieldGroup {...labelled}>
          <FormFields
            fields={field.fields}
            values={value as Values}
            error={error}
            path={`${path}.`}
            onChange={(name, part) => onChange({ ...(value as Values), [name]: part })}
          />
        </FieldGroup>
      );
    case 'rows':
      return (
        <FieldGroup {...labelled}>
          <Rows
            field={field}
            error={error}
            path={path}
            onChange={onChange}
            value={(value ?? []) as Values[]}
          />
        </FieldGroup>
      );
    default:
      return <Field {...labelled} {...typed} {...KEYBOARDS[field.as ?? 'line']} />;
  }
}

type RowsProps = OneProps<Extract<FieldSpec, { as: 'rows' }>, Values[]>;

function Rows({ field, value: rows, error, path, onChange }: RowsProps): ReactNode {
  return (
    <div className="space-y-4">
      {rows.map((row, index) => (
        <div
          key={index}
          role="group"
          aria-label={`${field.row} ${index + 1}`}
          className="flex items-start gap-1"
        >
          <FormFields
            fields={field.fields}
            values={row}
            error={error}
            path={`${path}.${index}.`}
            onChange={(name, part) => onChange(rows.with(index, { ...row, [name]: part }))}
          />
          <Button
            look="quiet"
            className="mt-6.5"
            aria-label={`Remove ${field.row} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Icon name="close" className="size-4" />
          </Button>
        </div>
      ))}
      <Button onClick={() => onChange([...rows, {}])}>Add a {field.row}</Button>
    </div>
  );
}
