import { logged } from '../support/stubs.js';

/** What is tried for each type. Any other word of a type is one of the attribute's choices, and is tried itself. */
const SAMPLES = { boolean: ['', 'false'], number: ['1', '0,25', '70%', '-3', '500'], string: ['red'], null: [] };

/** A study gives its own first variety for another variant's. */
const ORANGES = new Set(['navel', 'blood', 'cara-cara']);

/** For each attribute, its property's value: when it is `unset`, and for each text that draws no warning. */
export function readAttributes(tag, attributes) {
  const warnings = logged('warn');
  const readings = {};
  for (const [name, { property, type }] of Object.entries(attributes)) {
    const texts = name === 'messages' ? ['{"reset": "Encore"}'] : type.flatMap((word) => SAMPLES[word] ?? word);
    readings[name] = { unset: document.createElement(tag)[property] };
    for (const text of texts) {
      const toy = document.createElement(tag);
      warnings.length = 0;
      if (ORANGES.has(text)) toy.setAttribute('variant', 'whole-orange');
      toy.setAttribute(name, text);
      // Too many candles still give twelve, with advice to use `age`.
      if (warnings.every((warning) => name === 'candles' && warning.includes('use age=')))
        readings[name][`=${text}`] = toy[property];
    }
  }
  return readings;
}
