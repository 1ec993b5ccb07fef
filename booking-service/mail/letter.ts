import { createElement as h, type CSSProperties, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

interface Link {
  label: string;
  url: string;
}

interface Sum {
  label: string;
  amount: string;
  isTotal?: boolean;
}

/** What a message says, as plain text. React escapes it on its way into HTML. */
export interface Letter {
  subject: string;
  heading: string;
  paragraphs: string[];
  facts?: [label: string, value: string][];
  sums?: Sum[];
  action?: Link;
  /** Lesser links, which follow the action. */
  more?: { title: string; links: Link[] };
}

export interface Letterhead {
  name: string;
  url: string;
}

// The site's colours. Mail programs read only inline styles, and load no fonts.
const PAPER = '#f7f3ec';
const INK = '#1c1b18';
const MUTED = '#5f5a50';
const PINE = '#1f4536';
const RULE = '1px solid #dad2c3';
const SERIF = "Georgia, 'Times New Roman', serif";
const TABLE = {
  width: '100%',
  margin: '28px 0',
  borderCollapse: 'collapse',
  fontSize: 15,
} as const;

const styles = {
  body: { margin: 0, background: PAPER, color: INK, font: '16px/1.6 Helvetica, Arial, sans-serif' },
  sheet: { maxWidth: 540, margin: '0 auto', padding: '36px 24px', overflowWrap: 'anywhere' },
  name: { margin: 0, paddingBottom: 20, borderBottom: RULE, font: `20px ${SERIF}` },
  heading: { margin: '40px 0 20px', font: `400 34px/1.12 ${SERIF}`, letterSpacing: '-0.02em' },
  paragraph: { margin: '0 0 16px' },
  facts: { ...TABLE, borderTop: RULE },
  label: {
    padding: '10px 28px 10px 0',
    borderBottom: RULE,
    color: MUTED,
    fontWeight: 400,
    textAlign: 'left',
    verticalAlign: 'top',
    whiteSpace: 'nowrap',
  },
  value: { width: '100%', padding: '10px 0', borderBottom: RULE },
  item: { padding: '6px 20px 6px 0', color: MUTED, fontWeight: 400, textAlign: 'left' },
  amount: { padding: '6px 0', textAlign: 'right', verticalAlign: 'top', whiteSpace: 'nowrap' },
  total: { paddingTop: 10, borderTop: RULE, color: INK, fontWeight: 700 },
  action: { margin: '28px 0' },
  button: {
    display: 'inline-block',
    padding: '13px 26px',
    borderRadius: 999,
    background: PINE,
    color: PAPER,
    fontSize: 15,
    textDecoration: 'none',
  },
  foot: { margin: '48px 0 0', fontSize: 13 },
} satisfies Record<string, CSSProperties>;

function withBreaks(text: string): ReactNode[] {
  return text.split(/\r?\n/).flatMap((line, index) => (index > 0 ? [h('br'), line] : [line]));
}

function factsTable(facts: [string, string][]): ReactNode {
  const rows = facts.map(([label, value]) =>
    h(
      'tr',
      null,
      h('th', { scope: 'row', style: styles.label }, label),
      h('td', { style: styles.value }, ...withBreaks(value)),
    ),
  );
  return h('table', { style: styles.facts }, h('tbody', null, ...rows));
}

/** A label is the owner's own words and may be long, so here it wraps and the amount does not. */
function sumsTable(sums: Sum[]): ReactNode {
  const rows = sums.map(({ label, amount, isTotal }) => {
    const emphasis = isTotal ? styles.total : {};
    return h(
      'tr',
      null,
      h('th', { scope: 'row', style: { ...styles.item, ...emphasis } }, label),
      h('td', { style: { ...styles.amount, ...emphasis } }, amount),
    );
  });
  return h('table', { style: TABLE }, h('tbody', null, ...rows));
}

function linkList({ title, links }: NonNullable<Letter['more']>): ReactNode {
  const lines = links.map(({ label, url }) =>
    h('p', { style: { margin: '12px 0 0' } }, h('a', { href: url, style: { color: PINE } }, label)),
  );
  return h('div', null, title, ...lines);
}

export function letterHtml(
  { subject, heading, paragraphs, facts, sums, action, more }: Letter,
  from: Letterhead,
): string {
  const head = h(
    'head',
    null,
    h('meta', { charSet: 'utf-8' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', null, subject),
  );
  const sheet = h(
    'div',
    { style: styles.sheet },
    h('p', { style: styles.name }, from.name),
    h('h1', { style: styles.heading }, heading),
    ...paragraphs.map((text) => h('p', { style: styles.paragraph }, ...withBreaks(text))),
    facts?.length ? factsTable(facts) : null,
    sums && sumsTable(sums),
    action &&
      h(
        'p',
        { style: styles.action },
        h('a', { href: action.url, style: styles.button }, action.label),
      ),
    more && linkList(more),
    h(
      'p',
      { style: styles.foot },
      h('a', { href: from.url, style: { color: MUTED } }, new URL(from.url).host),
    ),
  );
  const page = h('html', { lang: 'en' }, head, h('body', { style: styles.body }, sheet));
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}

function spellOut({ label, url }: Link): string {
  return `${label}:\n${url}`;
}

export function letterText(
  { heading, paragraphs, facts = [], sums = [], action, more }: Letter,
  from: Letterhead,
): string {
  return [
    heading,
    ...paragraphs,
    facts.map(([label, value]) => `${label}: ${value}`).join('\n'),
    sums.map(({ label, amount }) => `${label}: ${amount}`).join('\n'),
    action && spellOut(action),
    ...(more ? [more.title, ...more.links.map(spellOut)] : []),
    `${from.name}\n${from.url}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
