// What the owner sees of each type of document.
import type { FieldSpec } from './form/fields.ts';

const FIGURES = 'Write {deposit}, {notice} or {travel}, and the figure from Policies is filled in.';
const PARAGRAPHS = 'Each new line begins a paragraph.';

export const detailsForm: FieldSpec[] = [
  { name: 'name', label: 'Business name' },
  { name: 'email', label: 'Email', as: 'email', half: true, hint: 'Shown on the site.' },
  { name: 'phone', label: 'Phone', as: 'tel', half: true },
  { name: 'tagline', label: 'Tagline', hint: 'In the footer.' },
  { name: 'location', label: 'Location line', hint: 'In the footer.' },
  {
    name: 'description',
    label: 'Description for search engines',
    as: 'passage',
    lines: 3,
    hint: 'About 150 characters read best.',
  },
  {
    name: 'logo',
    label: 'Logo',
    as: 'picture',
    uncropped: true,
    hint: 'A PNG with a clear background looks best. With none, your name is set in type.',
  },
  {
    name: 'homeBase',
    label: 'Home base',
    as: 'group',
    hint: 'Travel fees, drive times and sunsets are worked out from here.',
    fields: [
      { name: 'town', label: 'Town' },
      { name: 'state', label: 'State', half: true },
      { name: 'zip', label: 'ZIP code', half: true },
    ],
  },
  {
    name: 'social',
    label: 'Social links',
    as: 'rows',
    row: 'link',
    fields: [
      { name: 'label', label: 'Name', half: true },
      { name: 'url', label: 'Address', as: 'url', half: true },
    ],
  },
];

export const homeForm: FieldSpec[] = [
  { name: 'picture', label: 'Opening picture', as: 'picture' },
  { name: 'headline', label: 'Headline' },
  { name: 'badge', label: 'Badge', hint: 'A few words, such as “Now booking spring”.' },
  { name: 'introHeading', label: 'Introduction heading' },
  { name: 'intro', label: 'Introduction', as: 'passage', lines: 6, hint: PARAGRAPHS },
  { name: 'introPicture', label: 'Introduction picture', as: 'picture' },
  { name: 'closingHeading', label: 'Closing heading' },
  { name: 'closing', label: 'Closing words', as: 'passage', lines: 3 },
  {
    name: 'steps',
    label: 'How It Works',
    as: 'rows',
    row: 'step',
    fields: [
      { name: 'title', label: 'Title' },
      { name: 'text', label: 'Text', as: 'passage', lines: 2 },
    ],
  },
];

export const aboutForm: FieldSpec[] = [
  { name: 'heading', label: 'Heading' },
  { name: 'body', label: 'Your story', as: 'passage', lines: 10, hint: PARAGRAPHS },
  { name: 'picture', label: 'Picture', as: 'picture' },
];

export const serviceForm: FieldSpec[] = [
  { name: 'name', label: 'Name' },
  {
    name: 'price',
    label: 'Price in dollars',
    as: 'money',
    hint: 'Leave it empty to quote on confirmation. Existing bookings keep their price.',
  },
  { name: 'label', label: 'Length as shown', half: true, hint: 'Such as “45–60 min”.' },
  {
    name: 'minutes',
    label: 'Minutes to reserve',
    as: 'number',
    unit: 'minutes',
    half: true,
    hint: 'The longest it can take.',
  },
  { name: 'description', label: 'Short description', as: 'passage', lines: 2 },
  { name: 'details', label: 'Text of its own page', as: 'passage', lines: 5, hint: PARAGRAPHS },
  { name: 'picture', label: 'Picture', as: 'picture' },
  { name: 'retired', label: 'Retired: no longer shown or bookable', as: 'switch' },
];

export const faqForm: FieldSpec[] = [
  { name: 'question', label: 'Question' },
  { name: 'answer', label: 'Answer', as: 'passage', lines: 5, hint: FIGURES },
];

export const testimonialForm: FieldSpec[] = [
  { name: 'quote', label: 'Their words', as: 'passage', lines: 4 },
  { name: 'name', label: 'Name', half: true },
  { name: 'detail', label: 'Occasion or business', half: true },
];

export const policiesForm: FieldSpec[] = [
  {
    name: 'depositPercent',
    label: 'Deposit, in percent',
    as: 'number',
    unit: 'percent',
    half: true,
  },
  {
    name: 'salesTaxPercent',
    label: 'Sales tax, in percent',
    as: 'number',
    unit: 'percent',
    half: true,
  },
  {
    name: 'noticeHours',
    label: 'Notice, in hours',
    as: 'number',
    unit: 'hours',
    hint: 'Until this long before a session, a client can move or cancel it herself.',
  },
  {
    name: 'travelBands',
    label: 'Travel fees',
    as: 'rows',
    row: 'band',
    hint: 'One way from your home base. Past the last band, travel is a custom quote.',
    fields: [
      { name: 'upToMiles', label: 'Up to miles', as: 'number', unit: 'miles', half: true },
      { name: 'fee', label: 'Fee in dollars', as: 'money', half: true },
    ],
  },
  { name: 'terms', label: 'Terms', as: 'passage', lines: 12, hint: FIGURES },
  { name: 'privacy', label: 'Privacy', as: 'passage', lines: 12, hint: PARAGRAPHS },
];
