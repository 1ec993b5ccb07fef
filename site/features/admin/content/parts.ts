import { formatMoney } from '../../../../shared/money.ts';
import type { ListSpec } from './document-list.tsx';
import type { FieldSpec } from './form/fields.ts';
import * as forms from './forms.ts';

/** A tab of the editor. */
export interface Part {
  id: string;
  name: string;
  type: string;
  /** Where visitors see it. */
  page: string;
  /** The portfolio has none: it has an editor of its own. */
  fields?: FieldSpec[];
  list?: ListSpec;
}

const services: ListSpec = {
  noun: 'service',
  empty: 'No services yet.',
  canRemove: false,
  describe: ({ name, label, price, retired }) => ({
    title: String(name),
    detail: [
      typeof price === 'number' ? formatMoney(Math.round(price * 100)) : 'Quoted on confirmation',
      label,
    ]
      .filter(Boolean)
      .join(' · '),
    badge: retired ? 'Retired' : undefined,
  }),
};

const questions: ListSpec = {
  noun: 'question',
  empty: 'No questions yet.',
  canRemove: true,
  describe: ({ question, answer }) => ({ title: String(question), detail: String(answer) }),
};

const testimonials: ListSpec = {
  noun: 'testimonial',
  empty: 'When a client says something kind, ask if you may quote her. It shows on the home page.',
  canRemove: true,
  describe: ({ name, quote }) => ({ title: String(name), detail: String(quote) }),
};

export const PARTS: Part[] = [
  { id: 'portfolio', name: 'Portfolio', type: 'portfolioPicture', page: '/portfolio' },
  {
    id: 'services',
    name: 'Services',
    type: 'service',
    page: '/',
    fields: forms.serviceForm,
    list: services,
  },
  { id: 'home', name: 'Home', type: 'homePage', page: '/', fields: forms.homeForm },
  { id: 'about', name: 'About', type: 'aboutPage', page: '/about', fields: forms.aboutForm },
  { id: 'faq', name: 'FAQ', type: 'faq', page: '/faq', fields: forms.faqForm, list: questions },
  {
    id: 'testimonials',
    name: 'Testimonials',
    type: 'testimonial',
    page: '/',
    fields: forms.testimonialForm,
    list: testimonials,
  },
  {
    id: 'policies',
    name: 'Policies',
    type: 'policies',
    page: '/terms',
    fields: forms.policiesForm,
  },
  { id: 'details', name: 'Details', type: 'siteDetails', page: '/', fields: forms.detailsForm },
];
