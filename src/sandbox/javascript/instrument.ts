import { type AnyNode, type Function as FunctionNode, type ImportDeclaration, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import {
  collectBindings,
  collectMutations,
  getFunctionName,
  getLine,
  isFunction,
  isStatement,
  listBoundNames,
  listVisibleNames,
  type Mutations,
} from "./syntax.ts";

/** The names under which instrumented code finds its `JavaScriptTracer` and its current frame. */
export const TRACER_NAME = "__tracer";
export const FRAME_NAME = "__frame";

export interface CompiledProgram {
  /** A function body with the line numbers of the source. */
  body: string;
  mutations: Map<number, Mutations>;
}

function replaceImport(text: MagicString, node: ImportDeclaration): void {
  const declarations = node.specifiers.map((specifier) => {
    const member =
      specifier.type === "ImportSpecifier" ? `.${text.slice(specifier.imported.start, specifier.imported.end)}` : "";
    return `const ${specifier.local.name}=require(${node.source.raw})${member};`;
  });
  text.overwrite(node.start, node.end, declarations.join("") + text.slice(node.start, node.end).replace(/.+/g, ""));
}

/** Adds a call of the tracer before each statement and loop iteration, and at each function's entry and exit. */
function addHooks(text: MagicString, program: Program, code: string): void {
  const bindings = collectBindings(program);
  const formatGetter = (ancestors: AnyNode[], offset: number): string =>
    `()=>({${listVisibleNames(bindings, ancestors, offset)}})`;
  const formatHook = (line: number, ancestors: AnyNode[], offset: number): string =>
    `${TRACER_NAME}.isActive&&${TRACER_NAME}.startLine(${FRAME_NAME},${line},${formatGetter(ancestors, offset)})`;
  const exitPrefix = ` ${TRACER_NAME}.exitCall(${FRAME_NAME}`;

  // The walk is in postorder, so each insertion surrounds the earlier ones.
  function wrapNode({ start, end }: AnyNode, prefix: string, suffix: string): void {
    text.prependRight(start, prefix).appendLeft(end, suffix);
  }

  function instrumentFunction(node: FunctionNode, ancestors: AnyNode[]): void {
    const { body } = node;
    const name = getFunctionName(node, ancestors[ancestors.length - 2], code);
    // A callback such as `(a, b) => a - b` would only add noise.
    if (name === undefined && node.expression) return;
    const entryArguments = `${JSON.stringify(name ?? "function")},[${node.params.flatMap(listBoundNames)}]`;
    const entry = `;const ${FRAME_NAME}=${TRACER_NAME}.isActive&&${TRACER_NAME}.enterCall(${entryArguments},${formatGetter(ancestors, body.start)});`;
    if (body.type !== "BlockStatement")
      wrapNode(body, `{${entry}${formatHook(getLine(body), ancestors, body.start)};return${exitPrefix},`, ")}");
    else {
      const lastDirective = body.body.findLast((statement) => "directive" in statement);
      text.appendLeft(lastDirective?.end ?? body.start + 1, entry).prependRight(body.end - 1, `;${exitPrefix})`);
    }
  }

  function instrumentLoop(node: AnyNode, ancestors: AnyNode[]): void {
    const line = getLine(node);
    if (node.type === "WhileStatement" || node.type === "DoWhileStatement")
      text.prependRight(node.test.start, `${formatHook(getLine(node.test), ancestors, node.start)},`);
    else if (node.type === "ForStatement" && node.update)
      text.prependRight(node.update.start, `${formatHook(line, ancestors, node.update.start)},`);
    // Reported without the loop variable, so that its new value is the effect of this line.
    else if (/^For/.test(node.type) && "body" in node)
      wrapNode(
        node.body as AnyNode,
        `{${formatHook(line, ancestors, node.type === "ForStatement" ? (node.body as AnyNode).start : node.start)};`,
        "}",
      );
  }

  function instrumentStatement(node: AnyNode, ancestors: AnyNode[]): void {
    const parent = ancestors[ancestors.length - 2];
    if (node.type === "ReturnStatement") {
      if (node.argument) wrapNode(node.argument, `${exitPrefix},(`, "))");
      else text.appendLeft(node.start + "return".length, `${exitPrefix})`);
    }
    instrumentLoop(node, ancestors);
    const isLoopHeader = /^For/.test(parent.type) && (parent as { body?: unknown }).body !== node;
    const isTransparent = /^(Block|Empty|While|DoWhile|Try)Statement$/.test(node.type) || "directive" in node;
    if (isLoopHeader || isTransparent || /^(Labeled|Export)/.test(parent.type)) return;
    const hook = `${formatHook(getLine(node), ancestors, node.start)};`;
    if (/^(Program|BlockStatement|SwitchCase|StaticBlock)$/.test(parent.type)) text.prependRight(node.start, hook);
    else wrapNode(node, `{${hook}`, "}");
  }

  fullAncestor(program, (node, _, ancestors) => {
    if (isFunction(node)) instrumentFunction(node, ancestors);
    else if (isStatement(node)) instrumentStatement(node, ancestors);
  });
  text.append(`\n;${FRAME_NAME}.getVariables=${formatGetter([program], code.length)};`);
}

/** Throws acorn's `SyntaxError`, which has a `loc`. */
export function compileProgram(source: string, isTraced: boolean): CompiledProgram {
  const code = source.replace(/^#!/, "//");
  const program = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });
  const text = new MagicString(code);
  for (const node of program.body) if (node.type === "ImportDeclaration") replaceImport(text, node);
  if (isTraced) addHooks(text, program, code);
  return { body: text.toString(), mutations: collectMutations(program, code) };
}
