// The page's own words, in the language of the moment. They only ever enter it as text.

import { byId, element } from "./elements.ts";
import { facts } from "./facts.ts";

export type Filling = string | number;

/** Empty if there are no such words. */
export function say(name: string, ...fillings: Filling[]): string {
  const words = facts.words[document.documentElement.lang]?.[name] ?? facts.words.en[name] ?? "";
  return words.replace(/\{\}/g, () => String(fillings.shift()));
}

/** The first of the browser's languages that the game has. */
export function browserLanguage(): string | undefined {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((language) => Object.hasOwn(facts.words, language));
}

/** Gives every marked element its words. */
export function translate(language = document.documentElement.lang): void {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll<HTMLElement>("[data-say], [data-label]")) {
    const { say: text, label, fillings = "[]" } = part.dataset;
    const words = say(text ?? label ?? "", ...JSON.parse(fillings));
    if (text) part.textContent = words;
    else part.setAttribute("aria-label", words);
    if (label && part.parentElement?.id === "tools") part.title = words;
  }
}

/** Shows a message over the game, until it is closed. */
export function notify(name: string, ...fillings: Filling[]): HTMLElement {
  const [words, close] = [element("span"), element("button", { className: "cross" })];
  const notice = element("p", { className: "notice" }, words, close);
  Object.assign(words.dataset, { say: name, fillings: JSON.stringify(fillings) });
  close.dataset.label = "close";
  close.onclick = () => notice.remove();
  byId("notices").append(notice);
  translate();
  return notice;
}
