// Lists what a bundled stylesheet or script uses that the given browsers lack, by MDN's compatibility data.
//
//   node browsers.mjs chrome=79,firefox=78 FILE...
//
// It prints one line for each finding. television_test.go runs it, and .ci/setup installs what it imports.
// A script has no types here, so a member is reported only if every interface with that member lacks it.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(new URL('../../.cache/compat/', import.meta.url));
const { css, api, javascript } = require('@mdn/browser-compat-data');
const cssTree = require('css-tree');
const acorn = require('acorn');

const [targets, ...files] = process.argv.slice(2);
const browsers = targets.split(',').map((target) => target.split('='));

/** Says whether a browser lacks a feature. One that MDN does not list is taken to be old. */
function isLacking(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  const serves = (version, { version_added, version_removed, flags, prefix, alternative_name }) =>
    versionOf(version_added) <= version &&
    !(versionOf(version_removed) <= version) &&
    !flags &&
    !alternative_name &&
    (!prefix || hasPrefixed(prefix));
  return Boolean(support) && browsers.some(([name, v]) => ![support[name]].flat().some((s) => serves(Number(v), s)));
}

/** Reads "79" or "≤79". Anything else, such as false or "preview", is NaN. */
function versionOf(written) {
  return Number.parseFloat(String(written).replace('≤', ''));
}

/** Returns every feature of a tree of MDN's data, by its own name. */
function byName(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree).filter(([name]) => name !== '__compat')) {
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

function isLackingEverywhere(features, name) {
  return features.get(name)?.every((feature) => isLacking(feature)) ?? false;
}

const cssTypes = byName(css.types);

/** MDN lists these units in groups. */
function unitFeature(unit) {
  const { length } = css.types;
  const viewport = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(unit)?.[1]];
  return unit.startsWith('cq')
    ? length.container_query_length_units
    : (length[`viewport_percentage_units_${viewport}`] ?? length[unit]);
}

function* selectorFindings(selector) {
  for (const node of cssTree.findAll(selector, ({ type }) => type.startsWith('Pseudo') || type === 'Nth')) {
    if (node.type === 'Nth' && node.selector && isLacking(css.selectors['nth-child'].of_syntax)) {
      yield ':nth-child(of)';
    } else if (isLacking(css.selectors[node.name])) {
      yield `:${node.name}`;
    } else if (node.name === 'not' && !isSimple(node.children.first) && isLacking(css.selectors.not.selector_list)) {
      yield ':not(list)';
    }
  }
}

function isSimple(selectorList) {
  return selectorList.children.size === 1 && selectorList.children.first.children.size === 1;
}

function* valueFindings({ property, value }, isFlex) {
  // MDN dates a keyword of alignment from when flex boxes got it. Grids have always had them all.
  const keywords = isFlex || !/^(align|justify|place)-/.test(property) ? css.properties[property] : undefined;
  for (const node of cssTree.findAll(value, () => true)) {
    if (node.type === 'Dimension' && isLacking(unitFeature(node.unit))) {
      yield node.unit;
    } else if (node.type === 'Function' && isLackingEverywhere(cssTypes, node.name)) {
      yield `${node.name}()`;
    } else if (node.type === 'Identifier' && isLacking(keywords?.[node.name])) {
      yield `${property}:${node.name}`;
    }
  }
}

function* blockFindings(block) {
  const declarations = block.children.toArray().filter(({ type }) => type === 'Declaration');
  const textOf = (property) => {
    const declaration = declarations.findLast((d) => d.property === property);
    return declaration ? cssTree.generate(declaration.value) : '';
  };
  const isFlex = textOf('display').endsWith('flex');
  for (const declaration of declarations) {
    const { property } = declaration;
    const feature = css.properties[property];
    if (isLacking(feature, (prefix) => textOf(prefix + property) !== '')) {
      yield property;
      continue;
    }
    // A browser that drops a declaration keeps an earlier one, unless a variable makes it accept the value unread.
    const hasFallback = declarations.find((d) => d.property === property) !== declaration;
    if (!hasFallback || /(var|env)\(/.test(textOf(property))) {
      yield* valueFindings(declaration, isFlex);
    }
    if (isFlex && property.endsWith('gap') && textOf(property) !== '0' && isLacking(feature?.flex_context)) {
      yield 'flex-gap';
    }
  }
}

function stylesheetFindings(source) {
  const found = [];
  const add = (features, where) => found.push(...[...features].map((feature) => `${feature} in ${where}`));
  cssTree.walk(cssTree.parse(source, { parseCustomProperty: true }), (node) => {
    if (node.type === 'Atrule' && node.name === 'supports') {
      return cssTree.walk.skip;
    }
    if (node.type === 'Atrule' && isLacking(css['at-rules'][node.name])) {
      add([`@${node.name}`], 'the stylesheet');
    } else if (node.type === 'Feature' && isLacking(css['at-rules'].media[node.name])) {
      add([node.name], '@media');
    } else if (node.type === 'Rule') {
      add([...selectorFindings(node.prelude), ...blockFindings(node.block)], cssTree.generate(node.prelude));
    }
    return undefined;
  });
  return found;
}

const globals = { ...api, ...javascript.builtins };
const members = byName(globals);

function* nodesOf(node) {
  yield node;
  for (const child of Object.values(node).flat()) {
    if (child?.type) {
      yield* nodesOf(child);
    }
  }
}

function* scriptFindings(source) {
  // esbuild answers for the syntax, and has shortened every name of our own but those of properties.
  for (const node of nodesOf(acorn.parse(source, { ecmaVersion: 'latest' }))) {
    const where = `in ${source.slice(Math.max(0, node.start - 20), node.end + 20).replaceAll('\n', ' ')}`;
    if (node.type === 'MemberExpression' && !node.computed && node.object.property?.name !== 'dataset') {
      const { name } = node.property;
      const owner = globals[node.object.name];
      const known = owner?.[`${name}_static`] ?? owner?.[name];
      if (known ? isLacking(known) : isLackingEverywhere(members, name)) {
        yield `.${name} ${where}`;
      }
    } else if (node.type === 'Identifier' && isLacking(globals[node.name] ?? api.Window[node.name])) {
      yield `${node.name} ${where}`;
    }
    // Any text may be a selector.
    const text = node.type === 'TemplateElement' ? node.value.raw : node.raw;
    for (const [, name] of text?.matchAll(/:([a-z-]+)/g) ?? []) {
      if (isLacking(css.selectors[name])) {
        yield `:${name} ${where}`;
      }
    }
  }
}

for (const file of files) {
  const source = readFileSync(file, 'utf8');
  for (const finding of new Set(file.endsWith('.css') ? stylesheetFindings(source) : scriptFindings(source))) {
    process.stdout.write(`${finding}\n`);
  }
}
