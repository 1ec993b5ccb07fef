export const SANITY_API_VERSION = '2025-02-19';

const image = `{
  alt, hotspot, crop,
  asset->{ _id, originalFilename, metadata { lqip, dimensions { width, height } } }
}`;

/** The one query. Sanity runs it, or groq-js does over the `documents` table. */
export const contentQuery = `{
  "site": *[_type == "siteDetails" && _id == "siteDetails"][0] {
    name, tagline, description, email, phone, location,
    homeBase { town, state, zip }, logo ${image}, social[] { label, url }
  },
  "home": *[_type == "homePage" && _id == "homePage"][0] {
    badge, headline, picture ${image}, introHeading, intro, introPicture ${image},
    steps[] { title, text }, closingHeading, closing
  },
  "about": *[_type == "aboutPage" && _id == "aboutPage"][0] { heading, body, picture ${image} },
  "services": *[_type == "service"] | order(coalesce(order, 1000000) asc, _createdAt asc, _id asc) {
    _id, slug { current }, name, description, details, label, minutes, price, retired,
    picture ${image}
  },
  "portfolio": *[_type == "portfolioPicture" && defined(picture.asset)]
    | order(coalesce(order, 1000000) asc, _createdAt desc, _id asc) {
    _id, _createdAt, category, order, picture ${image}
  },
  "faq": *[_type == "faq"] | order(coalesce(order, 1000000) asc, _createdAt asc, _id asc) {
    _id, question, answer
  },
  "testimonials": *[_type == "testimonial"]
    | order(coalesce(order, 1000000) asc, _createdAt asc, _id asc) {
    _id, quote, name, detail
  },
  "policies": *[_type == "policies" && _id == "policies"][0] {
    depositPercent, noticeHours, travelBands[] { upToMiles, fee }, salesTaxPercent, terms, privacy
  }
}`;
