import { useId, type ReactNode } from 'react';
import type { StringInputProps } from 'sanity';
import { useLiveQuery } from '../collection/use-live-query.ts';

const IN_USE = '*[_type in ["service", "portfolioPicture"]]{ "name": coalesce(name, category) }';

/** Offers the services and the categories already in use to the input that names `id` as its list. */
export function CategoryList({ id }: { id: string }): ReactNode {
  const { data = [] } = useLiveQuery<{ name: string | null }[]>(IN_USE);
  const names = new Set(data.flatMap(({ name }) => name || []));
  return (
    <datalist id={id}>
      {[...names].sort().map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

export function CategoryInput(props: StringInputProps): ReactNode {
  const list = useId();
  const elementProps = { ...props.elementProps, list };
  return (
    <>
      {props.renderDefault({ ...props, elementProps })}
      <CategoryList id={list} />
    </>
  );
}
