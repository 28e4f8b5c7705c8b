// The grammar of the causal model: `need` and `service` declarations, and what a rule breaks.
import type { ParserMethod } from "chevrotain";
import {
  constantText,
  type DeclarationShape,
  type EffectSyntax,
  type Expr,
  type NeedSyntax,
  type Quorum,
  type ServicePart,
} from "../ast.ts";
import { ExpressionParser, wordOf } from "./expression-parser.ts";
import * as t from "./tokens.ts";

type Rule<Result> = ParserMethod<[], Result>;
const { keyword, sign } = t;

export abstract class ModelParser extends ExpressionParser {
  protected readonly condition: Rule<Expr> = this.RULE("condition", (): Expr => {
    this.CONSUME(keyword.where);
    return this.SUBRULE(this.expression);
  });

  private readonly quorum: Rule<Quorum> = this.RULE("quorum", (): Quorum => {
    const GATE = (): boolean => /^(any|most)$/.test(this.LA(1).image);
    return (this.OPTION({ GATE, DEF: () => this.CONSUME(t.Name).image }) ?? "all") as Quorum;
  });

  private readonly signs: Rule<Expr> = this.RULE("signs", (): Expr => {
    this.CONSUME(keyword.shows);
    this.CONSUME(keyword.as);
    return this.SUBRULE(this.expression);
  });

  protected readonly need: Rule<DeclarationShape> = this.RULE("need", (): DeclarationShape => {
    this.CONSUME(keyword.need);
    const variable = wordOf(this.CONSUME(t.Name));
    this.CONSUME(keyword.in);
    const kinds: NeedSyntax["kinds"] = [];
    const quoted = (): void => {
      const text = this.SUBRULE(this.string);
      this.ACTION(() => kinds.push({ start: text.start, end: text.end, text: constantText(text) ?? "", quoted: true }));
    };
    const bare = (): void => void kinds.push({ ...wordOf(this.CONSUME2(t.Name)), quoted: false });
    this.AT_LEAST_ONE_SEP({ SEP: sign.comma, DEF: () => this.OR([{ ALT: bare }, { ALT: quoted }]), ERR_MSG: "a kind" });
    const condition = this.OPTION(() => this.SUBRULE(this.condition)) ?? null;
    const verb = this.SUBRULE2(this.string);
    const quorum = this.SUBRULE(this.quorum);
    return { type: "need", variable, kinds, condition, verb, quorum, targets: this.SUBRULE(this.expression) };
  });

  protected readonly service: Rule<DeclarationShape> = this.RULE("service", (): DeclarationShape => {
    this.CONSUME(keyword.service);
    const name = wordOf(this.CONSUME(t.Name));
    const title = this.SUBRULE(this.string);
    this.CONSUME(sign.openBrace);
    const provided = (): ServicePart => {
      this.CONSUME(keyword.provided);
      this.CONSUME(keyword.by);
      return { type: "provided", quorum: this.SUBRULE(this.quorum), value: this.SUBRULE(this.expression) };
    };
    const needs = (): ServicePart => {
      this.CONSUME(keyword.needs);
      return { type: "needs", quorum: "all", value: this.SUBRULE2(this.expression) };
    };
    const shows = (): ServicePart => ({ type: "shows", quorum: "all", value: this.SUBRULE(this.signs) });
    const parts: ServicePart[] = [];
    this.MANY(() => parts.push(this.OR([{ ALT: provided }, { ALT: needs }, { ALT: shows }])));
    this.CONSUME(sign.closeBrace, { ERR_MSG: "`provided by`, `needs`, `shows as` or `}`" });
    return { type: "service", name, title, parts };
  });

  protected readonly effect: Rule<EffectSyntax> = this.RULE("effect", (): EffectSyntax => {
    const breaks = (): Omit<EffectSyntax, "condition"> => {
      this.CONSUME(keyword.breaks);
      return { type: "breaks", value: this.SUBRULE(this.expression) };
    };
    const shows = (): Omit<EffectSyntax, "condition"> => ({ type: "shows", value: this.SUBRULE(this.signs) });
    const effect = this.OR([{ ALT: breaks }, { ALT: shows }]);
    return { ...effect, condition: this.OPTION(() => this.SUBRULE(this.condition)) ?? null };
  });
}
