import type { ReactNode } from 'react';

interface Props<Tab extends string> {
  label: string;
  tabs: Record<Tab, string>;
  current: Tab;
  onChoose: (tab: Tab) => void;
}

/** The tab that an address names, or else the first. */
export function tabNamed<Tab extends string>(tabs: Record<Tab, string>, name: string | null): Tab {
  const names = Object.keys(tabs) as Tab[];
  return names.find((tab) => tab === name) ?? (names[0] as Tab);
}

export function Tabs<Tab extends string>({
  label,
  tabs,
  current,
  onChoose,
}: Props<Tab>): ReactNode {
  return (
    <nav aria-label={label} className="tabs">
      {(Object.keys(tabs) as Tab[]).map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current || undefined}
          onClick={() => onChoose(tab)}
          className="tab"
        >
          {tabs[tab]}
        </button>
      ))}
    </nav>
  );
}
