// Rewrites a program as the body of a function that reports to a Recorder, and returns what the program declares.

import type { AnyNode, ImportDeclaration, Program as Tree } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { DEFAULT_EXPORT, exportedName, isFunction, namesIn, type Outline } from './outline.ts';
import MagicString from 'magic-string';

export const RECORDER = '$mazestack';
/** The driver's say in the statements at the top level. */
export const TOP = '$top';
const CONTAINER_METHODS = /^(push|unshift|add|enqueue|insert|offer|put|pop|shift|dequeue|poll|remove|splice)$/;

export function rewrite(source: string, tree: Tree, { callables, classes, variables }: Outline): string {
  const code = new MagicString(source);
  // Inner nodes come first, so what is added later goes outside.
  const wrap = ({ start, end }: { start: number; end: number }, before: string, after: string): unknown =>
    code.prependRight(start, before).appendLeft(end, after);

  fullAncestor(tree, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    const place = `${node.loc!.start.line},${node.loc!.start.column}`;
    const step = `${RECORDER}.step(${node.loc!.start.line})`;
    if (isFunction(node)) {
      if (node.body.type === 'BlockStatement') code.appendLeft(node.body.start + 1, `${step};`);
      else wrap(node.body, `(${step},`, ')');
    } else if (/^(For|While|DoWhile)/.test(node.type) && 'body' in node) {
      wrap(node.body as AnyNode, `{${step};`, '}');
      if (node.type === 'ForOfStatement' && !node.await) wrap(node.right, `${RECORDER}.each(`, `,${place})`);
    } else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
      const { object, property, computed } = node.callee;
      const isChained = ancestors.some(({ type }) => type === 'ChainExpression') || object.type === 'Super';
      if (!computed && !isChained && property.type === 'Identifier' && CONTAINER_METHODS.test(property.name)) {
        wrap(object, `${RECORDER}.watch(`, `,${place})`);
      }
    } else if (node.type === 'MemberExpression' && node.computed && node.object.type === 'Identifier') {
      const isWritten = parent?.type === 'AssignmentExpression' && parent.left === node;
      if (!isWritten) wrap(node.property, `${RECORDER}.at(${node.object.name},(`, `),${place})`);
      else if (node.property.type === 'UpdateExpression')
        wrap(parent.right, `${RECORDER}.stored(${node.object.name},`, `,${place})`);
    }
    const isUnbroken = parent?.type !== 'NewExpression' && !ancestors.some(({ type }) => type === 'ChainExpression');
    const isMade =
      ['NewExpression', 'ArrayExpression', 'ObjectExpression'].includes(node.type) ||
      (node.type === 'CallExpression' && node.callee.type !== 'Super');
    if (isMade && isUnbroken) wrap(node, ` ${RECORDER}.made(`, ')');
    const isStatement = parent?.type === 'BlockStatement' || (parent?.type === 'SwitchCase' && node !== parent.test);
    if (isStatement) code.prependRight(node.start, `${RECORDER}.line=${node.loc!.start.line};`);
  });

  const give = variables.map((name) => `if(${TOP}.gives("${name}"))${name}=${TOP}.given("${name}");`).join('');
  for (const top of tree.body) {
    const node = ('declaration' in top && top.declaration) || top;
    const exported = exportedName(node);
    if (node !== top) code.remove(top.start, node.start);
    if (node.type === 'ImportDeclaration') code.overwrite(node.start, node.end, importsOf(node));
    else if (node.type.startsWith('Export')) code.remove(node.start, node.end);
    else if (isFunction(node) || node.type === 'ClassDeclaration') {
      if (!node.id) wrap(node, `var ${DEFAULT_EXPORT}=`, ';');
    } else if (exported) wrap(node, `var ${exported}=`, ';');
    else {
      // With var, a statement can stand in a block of its own, and its variables can be given other values.
      if (node.type === 'VariableDeclaration') code.update(node.start, node.start + node.kind.length, 'var');
      const isDefinition =
        node.type === 'VariableDeclaration' && node.declarations.some(({ init }) => isFunction(init));
      const names = JSON.stringify(isDefinition ? [] : namesIn(node));
      wrap(
        node,
        `;if(${TOP}.runs(${names},${node.loc!.start.line}))try{`,
        `}catch(error){${TOP}.passOver(error)};$give();`,
      );
    }
  }
  const declared = new Set([
    ...callables.map(({ name, owner }) => owner?.name ?? name),
    ...classes.map(({ name }) => name),
    ...variables,
  ]);
  return `const $give=()=>{${give}};${code.toString().replace(/^#!.*/, '')}\n;return {${[...declared].join()}};`;
}

function importsOf({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const statements = specifiers.map((each) => {
    const name = each.type === 'ImportSpecifier' && each.imported.type === 'Identifier' ? `.${each.imported.name}` : '';
    return `var ${each.local.name}=${module}${name};`;
  });
  return statements.join('') || ';';
}
