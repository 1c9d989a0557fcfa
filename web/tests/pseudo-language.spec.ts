// English with every vowel doubled and accented: a third longer, and plain to tell from English
// that never went through a catalogue. It is served in place of Russian, whose dates are no English.

import { readdirSync } from "node:fs";
import { parse, serialize, type TextElement, Visitor } from "@fluent/syntax";
import { expect, readText, test } from "./support";
import { TOURS } from "./tour";

const ACCENTED = { a: "áá", e: "éé", i: "íí", o: "óó", u: "úú" };
const stretch = (text: string) => text.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel]);

/** What is the same in every language. */
const NAMES =
  /Picklock|Breach|English|Español|Português|Français|Deutsch|Italiano|Nederlands|\S*[/+]\S*|[\w-]{14,}/g;

class Stretcher extends Visitor {
  visitTextElement(text: TextElement) {
    text.value = stretch(text.value);
  }
}

const english = ["", "pages/"]
  .flatMap((folder) => readdirSync(`../locales/en/${folder}`).map((file) => folder + file))
  .filter((file) => file.endsWith(".ftl") && file !== "packs.ftl")
  .map((file) => readText(`locales/en/${file}`))
  .join("\n");
const resource = parse(english, {});
new Stretcher().visit(resource);
const messages = serialize(resource, {}) + readText("locales/ru/packs.ftl");
const phrases = [...english.matchAll(/^markup-\S+ = (.*)$/gm)].map(([, it]) => [it, stretch(it)]);

/** All that can be read or heard, but for the sheet's preview and what was typed. */
function allText() {
  const labels = [...document.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts.
  return [document.title, document.body.innerText, ...labels].join("\n");
}

/** Text that runs out of the screen, its button, or a box that hides the rest and cannot scroll. */
function clippedText() {
  const clipped = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, nodeValue } = texts.currentNode;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!/[áéíóú]/.test(nodeValue) || !isSeen || parent.closest(".unseen, svg")) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    // A line's box is a little taller than its letters.
    const slack = Number.parseFloat(getComputedStyle(parent).fontSize) / 3;
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      const isForReaders = width <= 1;
      const holds = (overflow) => /hidden|clip/.test(overflow) || box.matches("button");
      const isWide = text.left < left - 1 || text.right > right + 1;
      const isTall = text.top < top - slack || text.bottom > bottom + slack;
      if (isForReaders || !text.width) break;
      if (isWide && (holds(overflowX) || box.matches("html, dialog"))) clipped.push(nodeValue);
      else if (isTall && holds(overflowY)) clipped.push(nodeValue);
      if (/auto|scroll/.test(overflowY + overflowX)) break;
    }
  }
  return [...new Set(clipped)];
}

test.use({ locale: "ru", viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

for (const [name, tour] of Object.entries(TOURS))
  test(`${name}: nothing is untranslated or clipped`, async ({ page, context }) => {
    const json = { messages, phrases: Object.fromEntries(phrases) };
    await context.route("**/words-ru*.json", (route) => route.fulfill({ json }));
    await tour({
      page,
      words: (id) => stretch(english.match(new RegExp(`^${id} = (.*)$`, "m"))[1]),
      async look(screen) {
        const text = (await page.evaluate(allText)).replace(NAMES, "");
        const untranslated = text.match(/\S*[aeiou]\S*/g) ?? [];
        expect.soft([...new Set(untranslated)], `untranslated on ${screen}`).toEqual([]);
        expect.soft(await page.evaluate(clippedText), `clipped on ${screen}`).toEqual([]);
      },
    });
  });
