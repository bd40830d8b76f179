// Shows Markdown as elements. The text is never given to the browser as HTML, so tags in it stay text.

import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { Explained } from '../definitions/explained.tsx';

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;

export interface MarkdownProps {
  text: string;
  /** Shows one of the lesson's own pictures. No other picture is ever fetched. */
  Picture: ComponentType<{ name: string; alt: string }>;
}

const tokensOf = (text: string): Token[] => Lexer.lex(text, { gfm: true, breaks: true });

export function Markdown({ text, Picture }: MarkdownProps): VNode {
  const all = (tokens: Token[]): ComponentChildren[] => tokens.map((token) => one(token as MarkedToken));
  const cell = (Tag: 'th' | 'td', { tokens, align }: Tokens.TableCell): VNode => (
    <Tag style={{ textAlign: align }}>{all(tokens)}</Tag>
  );
  const one = (token: MarkedToken): ComponentChildren => {
    switch (token.type) {
      case 'space':
        return null;
      case 'br':
        return <br />;
      case 'hr':
        return <hr />;
      case 'text':
        return token.tokens ? all(token.tokens) : <Explained text={token.text} />;
      case 'escape':
        return token.text;
      case 'codespan':
        return <code>{token.text}</code>;
      case 'code':
        return <p>{token.text}</p>;
      case 'paragraph':
        return <p dir="auto">{all(token.tokens)}</p>;
      case 'heading':
        return <h4 dir="auto">{all(token.tokens)}</h4>;
      case 'strong':
      case 'em':
      case 'blockquote':
        return <token.type>{all(token.tokens)}</token.type>;
      case 'del':
        // One tilde means "about" in a science lesson, so only two strike words out.
        return token.raw.startsWith('~~') ? <del>{all(token.tokens)}</del> : ['~', all(token.tokens), '~'];
      case 'list':
        return token.ordered ? <ol start={token.start || 1}>{all(token.items)}</ol> : <ul>{all(token.items)}</ul>;
      case 'list_item':
        return <li dir="auto">{all(token.tokens)}</li>;
      case 'table':
        return (
          <table>
            <thead>
              <tr>{token.header.map((heading) => cell('th', heading))}</tr>
            </thead>
            <tbody>
              {token.rows.map((row, place) => (
                <tr key={place}>{row.map((value) => cell('td', value))}</tr>
              ))}
            </tbody>
          </table>
        );
      case 'link':
        if (!SAFE_LINK.test(token.href)) return token.raw;
        return (
          <a href={token.href} target="_blank" rel="noopener noreferrer">
            {wordsOf(token.tokens)}
          </a>
        );
      case 'image':
        return token.href.startsWith('picture:') ? (
          <Picture name={token.href.slice('picture:'.length)} alt={token.text} />
        ) : (
          token.text
        );
      default:
        return token.raw;
    }
  };
  return <div class="markdown">{all(tokensOf(text))}</div>;
}

function wordsOf(tokens: Token[]): string {
  return tokens
    .map((given) => {
      const token = given as MarkedToken;
      if (token.type === 'list') return token.items.map((entry) => `${wordsOf(entry.tokens)} `).join('');
      return 'tokens' in token && token.tokens ? wordsOf(token.tokens) : 'text' in token ? token.text : ' ';
    })
    .join('');
}

/** Shows only the words, for a place that has room for one line. */
export function MarkdownWords({ text }: { text: string }): VNode {
  return <>{wordsOf(tokensOf(text))}</>;
}
