import { printoutHtml } from "./html.ts";
import { printoutMarkdown } from "./markdown.ts";

export const WRITERS = { html: printoutHtml, markdown: printoutMarkdown };

export type PrintFormat = keyof typeof WRITERS;
