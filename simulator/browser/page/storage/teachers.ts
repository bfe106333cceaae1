// What the teacher has set up in this browser: her settings, and the classes that links brought.

import { facts, type Settings } from "../facts.ts";
import { ofBrowser } from "./storage.ts";

// They hold for pages that were built with the same settings.
const SETTINGS = `settings.${JSON.stringify(facts.settings)}`;

export const storedSettings = (): Settings => ofBrowser.object(SETTINGS);
export const storeSettings = (values: Settings) => ofBrowser.set(SETTINGS, JSON.stringify(values));

export const storedClasses = (): string[] =>
  ofBrowser.keys("class.").map((mark) => ofBrowser.get(`class.${mark}`));

/** No handout takes the class off. Its records stay. */
export const storeClass = (mark: string, handout: string) =>
  ofBrowser.set(`class.${mark}`, handout);
