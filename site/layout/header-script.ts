// The few things in the header that a built page cannot know.
const SHADOW_PAST_PX = 6;

const header = document.querySelector('body > header');
const markScrolled = (): void => {
  header?.toggleAttribute('data-scrolled', scrollY > SHADOW_PAST_PX);
};
addEventListener('scroll', markScrolled, { passive: true });

// The wordmark shows whenever no logo stands before it.
const logo = document.querySelector<HTMLImageElement>('#logo');
logo?.addEventListener('error', () => logo.remove());
if (logo?.complete && logo.naturalWidth === 0) logo.remove();

// Back restores a page as it was left, so the menu is closed on the way out.
const menu = document.getElementById('menu');
menu?.addEventListener('click', () => menu.hidePopover());
addEventListener('pagehide', () => menu?.hidePopover());
