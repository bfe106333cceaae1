// The page's own words, in the language of the moment. They only ever enter it as text.

import { byId, element, facts } from "./facts.js";

/** A problem for the teacher to read: the name of its words, and what fills their gaps. */
export class Refusal extends Error {
  constructor(name, ...fillings) {
    super(name);
    this.fillings = fillings;
  }
}

/** Undefined if there are no such words. */
export function say(name, ...fillings) {
  const words = facts.words[document.documentElement.lang]?.[name] ?? facts.words.en[name];
  return words?.replace(/\{\}/g, () => fillings.shift());
}

export function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((language) => Object.hasOwn(facts.words, language)) ?? "en";
}

/** Gives every marked element its words. */
export function speak(language = document.documentElement.lang) {
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-say], [data-label]")) {
    const fillings = JSON.parse(part.dataset.fillings ?? "[]");
    if (part.dataset.say) part.textContent = say(part.dataset.say, ...fillings);
    else part.setAttribute("aria-label", (part.title = say(part.dataset.label, ...fillings)));
    if (part.matches("[data-key], canvas")) part.removeAttribute("title");
  }
}

/** Shows a message over the game, until it is closed. */
export function notify(name, ...fillings) {
  const [words, close] = [element("span"), element("button", { className: "cross" })];
  Object.assign(words.dataset, { say: name, fillings: JSON.stringify(fillings) });
  close.dataset.label = "close";
  close.onclick = () => close.parentNode.remove();
  byId("notices").append(element("p", { className: "notice" }, words, close));
  speak();
  return close.parentNode;
}
