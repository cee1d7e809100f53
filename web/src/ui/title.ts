// The tab's title: the page's name, after any alert that the player must see from another tab.

let page = document.title;
let alert: string | null = null;

function show(): void {
  document.title = alert === null ? page : `${alert} · ${page}`;
}

export function setPageTitle(title: string): void {
  page = title;
  show();
}

export function setTitleAlert(message: string | null): void {
  alert = message;
  show();
}
