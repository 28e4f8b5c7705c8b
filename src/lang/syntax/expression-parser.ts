// Expressions, loosest first: if, or, and, not, comparisons, ??, + and -, * and /, fields and methods.
import { EmbeddedActionsParser, type IToken, type ParserMethod, type TokenType } from "chevrotain";
import { parseDuration } from "../../base/time.ts";
import type { Expr, ExprShape, Operator, Span, Word } from "../ast.ts";
import * as t from "./tokens.ts";

type Rule<Result> = ParserMethod<[], Result>;

/** Later stages recurse over the tree, so its depth is limited here, long chains of operators included. */
const MAX_DEPTH = 200;
/** One level of brackets costs the parser a dozen calls. */
const BRACKET_DEPTH = 4;

export class TooDeep extends Error {
  constructor(readonly token: IToken) {
    super("nested too deeply");
  }
}

export function wordOf(token: IToken): Word {
  return { text: token.image, start: token.startOffset, end: token.startOffset + token.image.length };
}

const ESCAPES: Record<string, string> = { "\\n": "\n", "\\t": "\t", '\\"': '"', "\\\\": "\\", "\\{": "{", "\\}": "}" };

/** A line break and the space around it read as one space, so that long messages can be wrapped. */
function textOf({ image }: IToken): string {
  if (image.startsWith("\\")) return ESCAPES[image] ?? image;
  return image.replace(/\s+/g, (space) => (space.includes("\n") ? " " : space));
}

export abstract class ExpressionParser extends EmbeddedActionsParser {
  private depth = 0;

  constructor() {
    super(t.allTokens, { maxLookahead: 1, skipValidations: true });
  }

  load(tokens: IToken[]): void {
    this.input = tokens;
    this.depth = 0;
  }

  /** From the given offset to the end of the last token read. */
  protected spanned<Shape extends object>(start: number, shape: Shape): Shape & Span {
    return { ...shape, start, end: wordOf(this.LA(0)).end };
  }

  protected nextOffset(): number {
    return this.LA(1).startOffset;
  }

  private deepen(levels = 1): void {
    this.ACTION(() => {
      this.depth += levels;
      if (this.depth > MAX_DEPTH) throw new TooDeep(this.LA(0));
    });
  }

  private chain(name: string, operator: TokenType, operand: () => Rule<Expr>): Rule<Expr> {
    return this.RULE(name, (): Expr => {
      const [start, depth] = [this.nextOffset(), this.depth];
      let left = this.SUBRULE(operand());
      this.MANY(() => {
        const { image } = this.CONSUME(operator);
        this.deepen();
        const right = this.SUBRULE2(operand());
        left = this.spanned(start, { type: "binary", operator: image as Operator, left, right } as const);
      });
      this.depth = depth;
      return left;
    });
  }

  readonly expression: Rule<Expr> = this.RULE("expression", (): Expr => {
    const depth = this.depth;
    this.deepen(BRACKET_DEPTH);
    const expr = this.SUBRULE(this.disjunction);
    this.depth = depth;
    return expr;
  });

  private readonly disjunction: Rule<Expr> = this.chain("disjunction", t.keyword.or, () => this.conjunction);
  private readonly conjunction: Rule<Expr> = this.chain("conjunction", t.keyword.and, () => this.negation);

  private readonly negation: Rule<Expr> = this.RULE("negation", (): Expr => {
    const start = this.nextOffset();
    const negated = (): Expr => {
      this.CONSUME(t.keyword.not);
      this.deepen();
      return this.spanned(start, { type: "not", operand: this.SUBRULE(this.negation) } as const);
    };
    return this.OR({ DEF: [{ ALT: negated }, { ALT: () => this.SUBRULE(this.comparison) }], ERR_MSG: "a value" });
  });

  private readonly comparison: Rule<Expr> = this.RULE("comparison", (): Expr => {
    const start = this.nextOffset();
    const left = this.SUBRULE(this.fallback);
    const compared = this.OPTION((): Expr => {
      const negated = this.OPTION2(() => this.CONSUME(t.keyword.not));
      const operator = this.CONSUME(t.Comparator).image as Operator;
      const right = this.SUBRULE2(this.fallback);
      const operand = this.spanned(start, { type: "binary", operator, left, right } as const);
      return negated ? this.spanned(start, { type: "not", operand } as const) : operand;
    });
    return compared ?? left;
  });

  private readonly fallback: Rule<Expr> = this.chain("fallback", t.sign.coalesce, () => this.sum);
  private readonly sum: Rule<Expr> = this.chain("sum", t.Additive, () => this.product);
  private readonly product: Rule<Expr> = this.chain("product", t.Multiplicative, () => this.postfix);

  protected readonly postfix: Rule<Expr> = this.RULE("postfix", (): Expr => {
    const [start, depth] = [this.nextOffset(), this.depth];
    let target: Expr = this.spanned(start, this.SUBRULE(this.primary));
    const member = (): ExprShape => {
      this.CONSUME(t.sign.dot);
      const field = wordOf(this.CONSUME(t.AnyWord));
      const method = this.OPTION((): ExprShape => {
        this.CONSUME(t.sign.openParen);
        const variable = wordOf(this.CONSUME(t.Name, { ERR_MSG: "a name for each item, as in `.filter(x, test)`" }));
        this.CONSUME(t.sign.comma, { ERR_MSG: "`,` after the name for each item, as in `.filter(x, test)`" });
        const body = this.SUBRULE(this.expression);
        this.CONSUME(t.sign.closeParen);
        return { type: "method", target, method: field, variable, body };
      });
      return method ?? { type: "member", target, field };
    };
    const index = (): ExprShape => {
      this.CONSUME(t.sign.openBracket);
      const position = this.SUBRULE2(this.expression);
      this.CONSUME(t.sign.closeBracket);
      return { type: "index", target, index: position };
    };
    this.MANY(() => {
      this.deepen();
      target = this.spanned(start, this.OR([{ ALT: member }, { ALT: index }]));
    });
    this.depth = depth;
    return target;
  });

  private readonly primary: Rule<ExprShape> = this.RULE("primary", (): ExprShape => {
    const parenthesized = (): Expr => {
      this.CONSUME(t.sign.openParen);
      const inner = this.SUBRULE(this.expression);
      this.CONSUME(t.sign.closeParen);
      return inner;
    };
    const list = (): ExprShape => {
      this.CONSUME(t.sign.openBracket);
      const items = this.SUBRULE(this.expressions);
      this.CONSUME(t.sign.closeBracket, { ERR_MSG: "`,` or `]`" });
      return { type: "list", items };
    };
    const negative = (): ExprShape => {
      this.CONSUME(t.sign.minus);
      return { type: "literal", value: -Number(this.CONSUME2(t.Numeral).image) };
    };
    const CONSTANTS: Record<string, boolean> = { true: true, false: false };
    return this.OR<ExprShape>({
      DEF: [
        { ALT: () => this.SUBRULE(this.name) },
        { ALT: () => this.SUBRULE(this.string) },
        { ALT: () => this.SUBRULE(this.record) },
        { ALT: () => this.SUBRULE(this.choice) },
        { ALT: () => ({ type: "literal", value: Number(this.CONSUME(t.Numeral).image) }) },
        { ALT: () => ({ type: "literal", value: CONSTANTS[this.CONSUME(t.Constant).image] ?? null }) },
        { ALT: () => ({ type: "duration", value: parseDuration(this.CONSUME(t.Duration).image) ?? 0 }) },
        { ALT: () => ({ type: "pattern", source: this.CONSUME(t.Regex).image.slice(1, -1) }) },
        { ALT: negative },
        { ALT: list },
        { ALT: parenthesized },
      ],
      ERR_MSG: "a value",
    });
  });

  /** Separated by commas; one may trail. */
  private readonly expressions: Rule<Expr[]> = this.RULE("expressions", (): Expr[] => {
    const items: Expr[] = [];
    this.MANY({
      GATE: () => items.length === 0 || this.LA(0).image === ",",
      DEF: () => {
        items.push(this.SUBRULE(this.expression));
        this.OPTION(() => this.CONSUME(t.sign.comma));
      },
    });
    return items;
  });

  private readonly name: Rule<ExprShape> = this.RULE("name", (): ExprShape => {
    const name = this.CONSUME(t.Name).image;
    const args = this.OPTION(() => {
      this.CONSUME(t.sign.openParen);
      const given = this.SUBRULE(this.expressions);
      this.CONSUME(t.sign.closeParen, { ERR_MSG: "`,` or `)`" });
      return given;
    });
    return { type: "name", name, args: args ?? null };
  });

  private readonly record: Rule<ExprShape> = this.RULE("record", (): ExprShape => {
    const fields: { name: Word; value: Expr }[] = [];
    this.CONSUME(t.sign.openBrace);
    this.MANY({
      GATE: () => fields.length === 0 || this.LA(0).image === ",",
      DEF: () => {
        const bare = (): Word => wordOf(this.CONSUME(t.AnyWord));
        const quoted = (): Word => {
          this.CONSUME(t.OpenQuote);
          const key = this.CONSUME(t.Text);
          this.CONSUME(t.CloseQuote);
          return { ...wordOf(key), text: textOf(key) };
        };
        const name = this.OR({ DEF: [{ ALT: bare }, { ALT: quoted }], ERR_MSG: "a key" });
        this.CONSUME(t.sign.colon);
        fields.push({ name, value: this.SUBRULE(this.expression) });
        this.OPTION(() => this.CONSUME(t.sign.comma));
      },
    });
    this.CONSUME(t.sign.closeBrace, { ERR_MSG: "`,` or `}`" });
    return { type: "record", fields };
  });

  private readonly choice: Rule<ExprShape> = this.RULE("choice", (): ExprShape => {
    this.CONSUME(t.keyword.if);
    const condition = this.SUBRULE(this.expression);
    this.CONSUME(t.keyword.thenKeyword);
    const whenTrue = this.SUBRULE2(this.expression);
    this.CONSUME(t.keyword.else);
    return { type: "if", condition, whenTrue, whenFalse: this.SUBRULE3(this.expression) };
  });

  protected readonly string: Rule<Expr> = this.RULE("string", (): Expr => {
    const start = this.CONSUME(t.OpenQuote).startOffset;
    // Text and placeholders alternate, with text at both ends.
    const parts: Expr[] = [];
    let value = "";
    const endText = (): Expr => this.spanned(start, { type: "literal", value } as const);
    const text = (): void => {
      value += textOf(this.CONSUME(t.Text));
    };
    const placeholder = (): void => {
      this.CONSUME(t.sign.openBrace);
      parts.push(endText(), this.SUBRULE(this.expression));
      this.CONSUME(t.sign.closeBrace, { ERR_MSG: "`}`; for a plain brace in a string, write `\\{`" });
      value = "";
    };
    this.MANY(() => this.OR([{ ALT: text }, { ALT: placeholder }]));
    this.CONSUME(t.CloseQuote);
    if (parts.length === 0) return endText();
    return this.spanned(start, { type: "template" as const, parts: [...parts, endText()] });
  });
}
