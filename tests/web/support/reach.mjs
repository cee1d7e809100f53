// Whether a finger can get at everything on the screen.

/** Runs in the page, and names each control that is off the screen, covered or cut. */
function findUnreachable() {
  const faults = [];
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const nameOf = (element) =>
    `${element.localName}.${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
  const isShown = (element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  };
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;

  function isCovered(element, { left, top, width, height }) {
    return [0.25, 0.5, 0.75].some((part) => {
      const hit = document.elementFromPoint(left + width * part, top + height * part);
      return !element.contains(hit) && !hit?.contains(element.labels?.[0]);
    });
  }

  /** Its text leaves its box. A name that ends in an ellipsis is not cut. */
  function isCut(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const holder = node.parentElement;
      const shortened = [holder, holder.parentElement].some((each) => getComputedStyle(each).textOverflow === 'ellipsis');
      if (!isShown(holder) || holder.closest('svg, select, textarea') || (shortened && element.localName === 'a')) continue;
      const range = document.createRange();
      range.selectNode(node);
      const [text, box] = [range, element].map((each) => each.getBoundingClientRect());
      if (text.width > 0 && (text.left < box.left - 1 || text.right > box.right + 1)) return true;
      if (shortened && holder.scrollWidth > holder.clientWidth) return true;
    }
    return false;
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth) faults.push(`the page is ${scrollWidth} px wide`);
  if (document.querySelector('.match') && scrollHeight > innerHeight) faults.push(`the match is ${scrollHeight} px high`);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  scrollTo(0, 0);
  for (const part of document.querySelectorAll('.stage .board, .match :is(.clock, .headline, .notice), .match-prompt')) {
    if (isShown(part) && !isWithin(part.getBoundingClientRect(), screen)) faults.push(`${nameOf(part)} is off the screen`);
    if (isShown(part) && !part.matches('.board') && part.scrollHeight > part.clientHeight + 2) faults.push(`${nameOf(part)} is cut`);
  }
  for (const control of (dialog ?? document).querySelectorAll('button, a[href], label, select, textarea, input')) {
    if (!isShown(control) || control.matches(':is(.board, .list) *, label input, label:has(textarea)')) continue;
    // These must be in view as the page opens. The rest may be scrolled to, and so may the moves of a list.
    if (!dialog && control.closest('.header, .match, .palette')) scrollTo(0, 0);
    else control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const box = control.getClientRects()[0];
    const tall = box.height > innerHeight;
    if (!tall && !isWithin(box, screen)) faults.push(`${nameOf(control)} is off the screen`);
    else if (!tall && !control.disabled && isCovered(control, box)) faults.push(`${nameOf(control)} is covered`);
    else if (isCut(control)) faults.push(`${nameOf(control)} is cut`);
  }
  scrollTo(0, 0);
  return faults;
}

export const unreachable = (page) => page.evaluate(findUnreachable);
