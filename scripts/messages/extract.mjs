// Finds the messages in the source, and any text that a page would show without one.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const MARKERS = new Set(['t', 'rich', 'msg', 'text']);
/** These words are the same in every language, or are the names of keys. */
const NOT_PROSE =
  /^(Rollbook|Pip|Tally|Vega|Escape|Enter|Backspace|Home|End|Page(Up|Down)|Arrow\w+|Notification|Guest)$/;
/** The attributes that hold text. A page shows no other. */
const SHOWN = /^(title|aria-label|aria-description|placeholder|label|alt|lead|yes|no|action)$/;

export function sourceFiles() {
  return ['apps', 'libs']
    .flatMap((root) =>
      readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll('\\', '/')}`),
    )
    .filter((path) => /\/src\/.*(?<!\.spec|\.d)\.tsx?$/.test(path))
    .sort();
}

function* nodesOf(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesOf(child);
}

const parse = (path) => ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
const calleeOf = (node) =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) ? node.expression.text : null;
const isMessage = (node) =>
  ts.isStringLiteralLike(node) && MARKERS.has(calleeOf(node.parent)) && node.parent.arguments[0] === node;
const hasWords = (id) => /\p{L}|\d,\d{3}/u.test(id.replace(/\{\w+(, number)?\}/g, ''));

/** Each message's English, with the files that use it. */
export function messagesIn(paths = sourceFiles()) {
  const found = new Map();
  for (const path of paths.filter((each) => /\b(t|rich|msg|text)\(/.test(readFileSync(each, 'utf8'))))
    for (const node of nodesOf(parse(path)))
      if (isMessage(node) && hasWords(node.text))
        found.set(node.text, new Set(found.get(node.text)).add(path));
  return found;
}

/** Code, and not text: a class name, a query, a type, a key, or what is compared. */
function isCode(node) {
  const { parent } = node;
  const attribute = ts.findAncestor(
    node,
    (each) => ts.isJsxAttribute(each) || ts.isJsxElement(each) || ts.isFunctionLike(each),
  );
  if (
    attribute &&
    ts.isJsxAttribute(attribute) &&
    /^(className|d|rel|autoComplete|aria-\w+by|aria-keyshortcuts|key|accept)$/.test(attribute.name.getText())
  )
    return true;
  const compared = ts.isBinaryExpression(parent) && /^([!=]==|in)$/.test(parent.operatorToken.getText());
  const line = node.getSourceFile().text.slice(node.end).split('\n', 1)[0];
  return (
    compared ||
    line.includes('// not shown') ||
    ts.isLiteralTypeNode(parent) ||
    ts.isCaseClause(parent) ||
    ['graphql', 'matchMedia'].includes(calleeOf(parent)) ||
    !!ts.findAncestor(
      node,
      (each) => calleeOf(each.parent ?? each) === 'useRead' && each.parent.arguments[0] === each,
    )
  );
}

function strayIn(node) {
  if (ts.isJsxText(node))
    return /\p{L}{2}/u.test(node.text) && !NOT_PROSE.test(node.text.trim()) && 'is not in a message';
  if (['t', 'rich'].includes(calleeOf(node)) && !ts.findAncestor(node, ts.isFunctionLike))
    return 'is worded before the catalogue has come: mark it with text()';
  if (!(ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) || isMessage(node) || isCode(node))
    return false;
  const words = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)].map((part) => part.text).join('0')
    : node.text;
  const shown = ts.isJsxAttribute(node.parent) && SHOWN.test(node.parent.name.getText());
  const prose =
    /^\p{Lu}\p{Ll}+(\s|[.,:!?…]|$)|(^|\s)\p{L}{2,}[,.:]? \p{L}|0 \p{Ll}{2}|\p{Ll}{2} 0|^[,;·] \p{Ll}/u;
  return (shown ? /\p{L}{2}/u : prose).test(words) && !NOT_PROSE.test(words) && 'is not in a message';
}

/** Text that would reach a reader in English, whatever their language. End a line with `// not shown` if none does. */
export function straysIn(
  paths = sourceFiles().filter((path) => path.startsWith('apps/web/') && !path.includes('/explorer/')),
) {
  return paths.flatMap((path) => {
    const file = parse(path);
    return [...nodesOf(file)].flatMap((node) => {
      const problem = strayIn(node);
      const line = () => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      return problem ? `${path}:${line()}: ${node.getText().trim().slice(0, 70)} ${problem}` : [];
    });
  });
}
