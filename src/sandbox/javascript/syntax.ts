import type { AnyNode, Function as FunctionNode, Pattern, Program, VariableDeclaration } from "acorn";
import { ancestor } from "acorn-walk";

// Static facts about a parsed program. `ancestors` runs from the root to the node itself.

export const getLine = (node: AnyNode): number => node.loc?.start.line as number;

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => /Function/.test(node.type);

export const isStatement = (node: AnyNode): boolean => /Statement$|^VariableDeclaration$/.test(node.type);

export function listBoundNames(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(listBoundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) => listBoundNames(part.type === "Property" ? part.value : part));
    case "RestElement":
      return listBoundNames(pattern.argument);
    case "AssignmentPattern":
      return listBoundNames(pattern.left);
    default:
      return [];
  }
}

interface Binding {
  name: string;
  /** The offset at which it is initialized. */
  offset: number;
}

const isBlockScope = ({ type }: AnyNode): boolean =>
  /^(Program|BlockStatement|SwitchStatement|For.*Statement)$/.test(type);

/** Maps each scope's node to the variables that it declares. */
export function collectBindings(program: Program): Map<AnyNode, Binding[]> {
  const bindings = new Map<AnyNode, Binding[]>();
  function addBindings(scope: AnyNode, pattern: Pattern | null | undefined, offset: number): void {
    bindings.set(scope, [...(bindings.get(scope) ?? []), ...listBoundNames(pattern).map((name) => ({ name, offset }))]);
  }
  ancestor(program, {
    VariableDeclaration(node: VariableDeclaration, _: unknown, ancestors: AnyNode[]) {
      const scope = ancestors.findLast(node.kind === "var" ? isFunction : isBlockScope) ?? program;
      for (const { id } of node.declarations) addBindings(scope, id, node.end);
    },
    Function(node) {
      for (const parameter of node.params) addBindings(node as AnyNode, parameter, 0);
    },
    CatchClause: (node) => addBindings(node, node.param, 0),
  });
  return bindings;
}

/** The variables of the innermost function that can be read at `offset`, outermost first. */
export function listVisibleNames(bindings: Map<AnyNode, Binding[]>, ancestors: AnyNode[], offset: number): string[] {
  const isInitialized = new Map<string, boolean>();
  for (const scope of ancestors.slice(Math.max(0, ancestors.findLastIndex(isFunction)))) {
    const declared = (bindings.get(scope) ?? []).toSorted((a, b) => a.offset - b.offset);
    // An inner declaration hides an outer one even before it is initialized.
    for (const { name } of declared) isInitialized.set(name, false);
    for (const binding of declared) if (binding.offset <= offset) isInitialized.set(binding.name, true);
  }
  return [...isInitialized].flatMap(([name, isReadable]) => (isReadable ? name : []));
}

/** The variables whose containers a line can change, or "all". */
export type Mutations = string[] | "all";

const PURE_CALLEE_PATTERN =
  /^(Math\.\w+|console\.\w+|Number|BigInt|String|parseInt|parseFloat|\w+\.(has|get|includes))$/;

/** Maps the first line of each statement to its mutations, so that the tracer compares only those containers. */
export function collectMutations(program: Program, code: string): Map<number, Mutations> {
  const mutations = new Map<number, Mutations>();
  function addMutation(ancestors: AnyNode[], name?: string): void {
    const line = getLine(ancestors.findLast(isStatement) ?? program);
    const names = mutations.get(line) ?? [];
    mutations.set(line, name === undefined || names === "all" ? "all" : [...names, name]);
  }
  function addTarget(target: AnyNode, ancestors: AnyNode[]): void {
    if (target.type === "Identifier") return;
    let root: AnyNode = target;
    while (root.type === "MemberExpression") root = root.object;
    addMutation(ancestors, root.type === "Identifier" ? root.name : undefined);
  }
  ancestor(program, {
    AssignmentExpression: (node, _, ancestors) => addTarget(node.left, ancestors),
    UpdateExpression: (node, _, ancestors) => addTarget(node.argument, ancestors),
    UnaryExpression: (node, _, ancestors) => node.operator === "delete" && addTarget(node.argument, ancestors),
    CallExpression: ({ callee }, _, ancestors) =>
      PURE_CALLEE_PATTERN.test(code.slice(callee.start, callee.end)) || addMutation(ancestors),
  });
  return mutations;
}

/** Undefined for an anonymous function. */
export function getFunctionName(node: FunctionNode, parent: AnyNode, code: string): string | undefined {
  const owner = parent as Partial<Record<"id" | "key" | "left", AnyNode>>;
  const nameNode = node.id ?? (isFunction(parent) ? undefined : (owner.id ?? owner.key ?? owner.left));
  return nameNode && code.slice(nameNode.start, nameNode.end);
}
