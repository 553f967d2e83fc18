/** An element is known by its id, and any other node by its place among those without one. */
function childrenByKey(parent: Node): Map<string | number, ChildNode> {
  let unnamed = 0;
  return new Map([...parent.childNodes].map((child) => [(child instanceof Element && child.id) || unnamed++, child]));
}

/**
 * Applies to what is shown the difference between two versions that were served, and returns what is then shown.
 * Whatever is the same in both is left alone, with its scroll position, focus and anything that a script has set.
 */
export function patch(shown: ChildNode, after: Node, before: Node = shown.cloneNode(true)): ChildNode {
  if (before.isEqualNode(after)) return shown;
  const areElements = shown instanceof Element && before instanceof Element && after instanceof Element;
  if (!areElements || shown.tagName !== after.tagName) {
    const replacement = after.cloneNode(true) as ChildNode;
    shown.replaceWith(replacement);
    return replacement;
  }

  for (const { name } of before.attributes) if (!after.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of after.attributes) {
    if (before.getAttribute(name) !== value) shown.setAttribute(name, value);
  }

  const shownChildren = childrenByKey(shown);
  const oldChildren = childrenByKey(before);
  const newChildren = childrenByKey(after);
  for (const key of oldChildren.keys()) if (!newChildren.has(key)) shownChildren.get(key)?.remove();
  let previous: ChildNode | undefined;
  for (const [key, next] of newChildren) {
    const current = shownChildren.get(key);
    const child = current ? patch(current, next, oldChildren.get(key)) : (next.cloneNode(true) as ChildNode);
    const place = previous ? previous.nextSibling : shown.firstChild;
    if (place !== child) shown.insertBefore(child, place);
    previous = child;
  }
  return shown;
}
