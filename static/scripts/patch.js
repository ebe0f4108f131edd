// Makes #app match the HTML that Python rendered, touching as little as it can.
import { Idiomorph } from "../runtime/idiomorph.js";

const FIELDS = "input, textarea, select, option";

// Equal markup can be skipped, except in fields: what was typed or ticked is not in the markup.
function needsMorph(current, wanted) {
  if (!current.isEqualNode(wanted)) return true;
  return current instanceof Element && (current.matches(FIELDS) || !!current.querySelector(FIELDS));
}

export function patch(html) {
  const field = document.activeElement;
  const { value, selectionStart, selectionEnd } = field ?? {};

  Idiomorph.morph(document.getElementById("app"), html, {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: needsMorph },
  });

  // A new value sends the caret to the end.
  if (field === document.activeElement && selectionStart != null && field.value !== value) {
    field.setSelectionRange(selectionStart, selectionEnd);
  }
}
