// No linter or formatter can parse the `@inline` decorator on a function, so the core writes it as the last
// tag of the function's doc comment, and this turns it back into the decorator.
import { FunctionDeclaration, Node, type Source } from "assemblyscript";

const ENDS_WITH_INLINE_TAG = /@inline\s*\*\/\s*$/;
const LONGEST_TAG = 32;

export function applyInlineTags(source: Source): void {
  for (const statement of source.statements) {
    if (!(statement instanceof FunctionDeclaration)) continue;
    const { range } = statement;
    const before = source.text.slice(Math.max(range.start - LONGEST_TAG, 0), range.start);
    if (!ENDS_WITH_INLINE_TAG.test(before)) continue;
    statement.decorators = [
      Node.createDecorator(Node.createIdentifierExpression("inline", range), null, range),
    ];
  }
}
