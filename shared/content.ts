// The snapshot that the site is built from and the service reads. It is the same for either source.

export interface Picture {
  /** Safe in an address. In the portfolio, it is the id of the picture's document. */
  id: string;
  alt: string;
  width: number;
  height: number;
  /** The point to keep in view when a layout crops, as fractions from the top left. */
  hotspot: { x: number; y: number };
  /** A tiny blurred copy as a data: address, or "" when there is none. */
  placeholder: string;
  /** Narrowest first, and never empty. */
  sources: { width: number; url: string }[];
  /** A JPEG about 1,200 px wide, for link previews. Like the sources, it may be a local path. */
  shareUrl: string;
  sample: boolean;
}

export interface PortfolioPicture extends Picture {
  /** The id of one of `Content.categories`. */
  category: string | null;
  order: number | null;
  /** In ISO form. */
  addedAt: string;
}

/** A category named like a service has that service's id. */
export interface Category {
  id: string;
  name: string;
}

export interface Service {
  id: string;
  name: string;
  description: string;
  /** The longer text of the service's own page. */
  details: string;
  /** The length as visitors read it, such as "45–60 min". */
  label: string;
  minutes: number;
  /** Null means that it is quoted on confirmation. */
  priceCents: number | null;
  picture: Picture | null;
  /** No longer shown or bookable. */
  retired: boolean;
}

/** Covers every distance past the band before it, up to and including its own. */
export interface TravelBand {
  upToMiles: number;
  feeCents: number;
}

export interface Policies {
  depositPercent: number;
  noticeHours: number;
  /** Nearest first. Past the last one, travel is a custom quote. */
  travelBands: TravelBand[];
  salesTaxPercent: number;
  terms: string;
  /** With {deposit} and the like left in, so that an agreement can name its own booking's rate. */
  termsAsWritten: string;
  privacy: string;
}

export interface SiteDetails {
  name: string;
  /** The footer's blurb. */
  tagline: string;
  /** For search engines and link previews. */
  description: string;
  email: string;
  phone: string;
  /** The footer's location line. */
  location: string;
  /** Where travel is measured from, and where the studio is. */
  homeBase: { town: string; state: string; zip: string };
  logo: Picture | null;
  social: { label: string; url: string }[];
}

export interface HomePage {
  badge: string;
  headline: string;
  picture: Picture | null;
  introHeading: string;
  intro: string;
  introPicture: Picture | null;
  steps: { title: string; text: string }[];
  closingHeading: string;
  closing: string;
}

export interface AboutPage {
  heading: string;
  body: string;
  picture: Picture | null;
}

/** All text is plain, and is "" where the owner left it out. */
export interface Content {
  site: SiteDetails;
  home: HomePage;
  about: AboutPage;
  /** Retired ones included. */
  services: Service[];
  /** Those with an order come first, then the rest, newest first. */
  portfolio: PortfolioPicture[];
  /** Only those that have pictures. */
  categories: Category[];
  faq: { id: string; question: string; answer: string }[];
  testimonials: { id: string; quote: string; name: string; detail: string }[];
  policies: Policies;
}

export function offeredServices({ services }: Pick<Content, 'services'>): Service[] {
  return services.filter((service) => !service.retired);
}

/** Each line of a longer text is a paragraph. */
export function paragraphsOf(text: string): string[] {
  return text.split(/\s*\n\s*/).filter(Boolean);
}

/** "Zoë’s Mini Sessions" becomes "zoes-mini-sessions". */
export function slugOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}
