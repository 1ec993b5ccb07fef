/** An address may hold "?", "&" or "%", which a mail program would read as more than the address. */
export function mailtoLink(email: string): string {
  return `mailto:${encodeURIComponent(email).replace('%40', '@')}`;
}

/** A phone is free text, so only what is plainly one number is dialed. */
export function telLink(phone: string): string | undefined {
  return /^\+?[\d ().-]{7,}$/.test(phone) ? `tel:${phone.replace(/[^\d+]/g, '')}` : undefined;
}
