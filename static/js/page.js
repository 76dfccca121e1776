// Small helpers that every script needs.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

export const cardsIn = (selector, within = document) =>
  $$(`${selector} [data-card]`, within).map((card) => card.dataset.card);

/** Listens on the document, so that it outlives the elements that updates replace. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

export const BUILD = document.documentElement.dataset.build;

const { lang } = document.documentElement;
const isInMyLanguage = (locale) => locale.split("-")[0] === lang.split("-")[0];
/** The page's language, with the habits of the browser's region, such as a 12-hour clock. */
export const LOCALE = navigator.languages.find(isInMyLanguage) ?? lang;

export const DOUBLE_TAP_MS = 500;
export const PATIENCE_MS = 8000;

/** Every script's request sends these. A hidden page says so, and does not count as present. */
export const headers = () => ({
  "X-CSRFToken": csrfToken(),
  ...(document.hidden && { "Page-Hidden": "true" }),
});

export function request(url, fields) {
  const posting = fields && { method: "POST", body: new URLSearchParams(fields) };
  return fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS), headers: headers(), ...posting });
}

export const siteSentences = $("#site-sentences").dataset;
export const UNREACHABLE = siteSentences.unreachable;

/** The site explains a refusal in plain text. Anything else came from a proxy. */
export const explanation = (type, body) => (type?.startsWith("text/plain") ? body : UNREACHABLE);

let toastTimer;

export function toast(text) {
  const box = $("#toast");
  // An open dialog covers everything outside it.
  ($("dialog[open]") ?? document.body).append(box);
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), 3000 + text.length * 30);
}
