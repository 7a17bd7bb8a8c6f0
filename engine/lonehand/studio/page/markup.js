// HTML from Markdown, made again from a few harmless elements. A hover may quote a stranger's words.

import { element } from "./dom.js";

const KEPT = /^(P|H[1-4]|UL|OL|LI|PRE|CODE|EM|STRONG|BR|BLOCKQUOTE|TABLE|THEAD|TBODY|TR|TH|TD)$/;

// `link` makes what stands for a link, from its address and its children.
export function rebuilt(html, link = (_, children) => children) {
  const copy = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const children = [...node.childNodes].flatMap(copy);
    if (node.nodeName === "A") return link(node.getAttribute("href") ?? "", children);
    return KEPT.test(node.nodeName) ? element(node.nodeName, {}, ...children) : children;
  };
  return [...element("template", { innerHTML: html }).content.childNodes].flatMap(copy);
}
