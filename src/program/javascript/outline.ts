// What a JavaScript program declares at its top level.

import type { AnyNode, Class, Function as FunctionNode, ObjectPattern, Pattern, Program as Tree } from 'acorn';
import { full } from 'acorn-walk';
import { type Entry, Inventory, type Slot } from '../protocol.ts';

export interface Callable extends Entry {
  /** Set where it takes its parameters in one object: `solve({ grid, start, end })`. */
  readonly takesObject?: boolean;
  /** The class of a method, with how many of the parameters its constructor takes. */
  readonly owner?: { readonly name: string; readonly count: number; readonly isStatic: boolean };
}

export interface Outline {
  readonly callables: Callable[];
  readonly classes: Inventory['cellClasses'];
  readonly variables: string[];
}

export const DEFAULT_EXPORT = 'defaultExport';

export function namesIn(root: AnyNode): string[] {
  const names = new Set<string>();
  full(root, (node) => {
    if (node.type === 'Identifier') names.add(node.name);
    if (node.type === 'MemberExpression' && node.property.type === 'Identifier') names.add(node.property.name);
  });
  return [...names];
}

export function isFunction(node?: AnyNode | null): node is AnyNode & FunctionNode {
  return (
    node?.type === 'FunctionDeclaration' ||
    node?.type === 'FunctionExpression' ||
    node?.type === 'ArrowFunctionExpression'
  );
}

/** The name under which `module.exports = function …` or `exports.solve = function …` is kept. */
export function exportedName(node: AnyNode): string | null {
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return null;
  const { left, right } = node.expression;
  if (!isFunction(right) || left.type !== 'MemberExpression' || !namesIn(left).includes('exports')) return null;
  return left.property.type === 'Identifier' && left.property.name !== 'exports'
    ? left.property.name
    : (right.id?.name ?? DEFAULT_EXPORT);
}

function slotsOf(params: readonly Pattern[]): Slot[] {
  return params.map((param, place) => {
    const target = param.type === 'AssignmentPattern' ? param.left : param;
    const isSwitch =
      param.type === 'AssignmentPattern' && param.right.type === 'Literal' && typeof param.right.value === 'boolean';
    const isOptional = param !== target || param.type === 'RestElement';
    if (target.type !== 'Identifier') return { name: `cell${place}`, kind: 'cell', isOptional };
    return { name: target.name, kind: isSwitch ? 'other' : 'unknown', isOptional };
  });
}

function fieldsOf({ properties }: ObjectPattern): Slot[] {
  return properties.flatMap((field) =>
    field.type === 'Property' && field.key.type === 'Identifier'
      ? { ...slotsOf([field.value])[0], name: field.key.name }
      : [],
  );
}

export function outlineOf(tree: Tree): Outline {
  const outline: Outline = { callables: [], classes: [], variables: [] };
  const addFunction = (name: string, { params, body }: AnyNode & FunctionNode): void => {
    const fields = params.length === 1 && params[0].type === 'ObjectPattern' ? fieldsOf(params[0]) : null;
    outline.callables.push({
      name,
      params: fields ?? slotsOf(params),
      takesObject: fields !== null,
      mentions: namesIn(body),
    });
  };
  const addClass = (name: string, { body }: Class): void => {
    const methods = body.body.filter((member) => member.type === 'MethodDefinition');
    const setup = methods.find(({ kind }) => kind === 'constructor')?.value;
    const taken = slotsOf(setup?.params ?? []);
    const required = taken.filter(({ isOptional }) => !isOptional);
    outline.classes.push({ name, least: Math.min(2, required.length), most: taken.length });
    for (const { kind, key, value, static: isStatic } of methods) {
      if (kind !== 'method' || key.type !== 'Identifier') continue;
      const first = isStatic ? [] : required;
      const mentions = [value, setup].flatMap((node) => (node ? namesIn(node.body) : []));
      outline.callables.push({
        name: `${name}.${key.name}`,
        params: [...first, ...slotsOf(value.params)],
        mentions,
        owner: { name, count: first.length, isStatic },
      });
    }
  };

  for (const top of tree.body) {
    const node = 'declaration' in top ? top.declaration : top;
    if (isFunction(node)) addFunction(node.id?.name ?? DEFAULT_EXPORT, node);
    else if (node?.type === 'ClassDeclaration') addClass(node.id?.name ?? DEFAULT_EXPORT, node);
    else if (node?.type === 'ExpressionStatement' && exportedName(node))
      addFunction(exportedName(node)!, (node.expression as { right: AnyNode & FunctionNode }).right);
    else if (node?.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations) {
        if (id.type === 'Identifier' && isFunction(init)) addFunction(id.name, init);
        else
          outline.variables.push(
            ...(id.type === 'Identifier'
              ? [id.name]
              : id.type === 'ArrayPattern'
                ? id.elements.flatMap((part) => (part?.type === 'Identifier' ? part.name : []))
                : []),
          );
      }
    }
  }
  return outline;
}
