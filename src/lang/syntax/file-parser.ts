// The grammar of a rule file, above expressions. docs/language.md has it as EBNF.
import { type IToken, type ParserMethod, tokenLabel } from "chevrotain";
import { parseDuration } from "../../base/time.ts";
import type {
  Clause,
  ClauseShape,
  Declaration,
  DeclarationShape,
  EffectSyntax,
  Expr,
  Field,
  GradeSyntax,
  LinkSyntax,
  QuerySyntax,
  ReportSyntax,
  Step,
  Word,
} from "../ast.ts";
import { wordOf } from "./expression-parser.ts";
import { ModelParser } from "./model-parser.ts";
import * as t from "./tokens.ts";

type Rule<Result> = ParserMethod<[], Result>;
const { keyword, sign } = t;

export class FileParser extends ModelParser {
  constructor() {
    super();
    // Each message is only what was expected; parse.ts adds what was found.
    Object.assign(this, {
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected }: { expected: IToken["tokenType"] }) => tokenLabel(expected),
        buildNotAllInputParsedMessage: ({ ruleName }: { ruleName: string }) =>
          ruleName === "file" ? "`rule`, `def`, `log`, `journal`, `need` or `service`" : "an operator, or the end",
        buildNoViableAltMessage: ({ customUserDescription }: { customUserDescription: string }) =>
          customUserDescription,
        buildEarlyExitMessage: ({ customUserDescription }: { customUserDescription: string }) => customUserDescription,
      },
    });
    this.performSelfAnalysis();
  }

  readonly file: Rule<Declaration[]> = this.RULE("file", (): Declaration[] => {
    const declarations: Declaration[] = [];
    const language = (): DeclarationShape => {
      this.CONSUME(keyword.language);
      return { type: "language", version: Number(this.CONSUME(t.Numeral).image) };
    };
    this.MANY(() => {
      const start = this.nextOffset();
      const shape = this.OR([
        { ALT: () => this.SUBRULE(this.rule) },
        { ALT: () => this.SUBRULE(this.def) },
        { ALT: () => this.SUBRULE(this.log) },
        { ALT: () => this.SUBRULE(this.need) },
        { ALT: () => this.SUBRULE(this.service) },
        { ALT: language },
      ]);
      declarations.push(this.spanned(start, shape));
    });
    return declarations;
  });

  private readonly names: Rule<Word[]> = this.RULE("names", (): Word[] => {
    const names: Word[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: sign.comma, DEF: () => names.push(wordOf(this.CONSUME(t.Name))), ERR_MSG: "a name" });
    return names;
  });

  private readonly strings: Rule<Expr[]> = this.RULE("strings", (): Expr[] => {
    const all: Expr[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: sign.comma, DEF: () => all.push(this.SUBRULE(this.string)), ERR_MSG: "a string" });
    return all;
  });

  private readonly def: Rule<DeclarationShape> = this.RULE("def", (): DeclarationShape => {
    this.CONSUME(keyword.def);
    const name = wordOf(this.CONSUME(t.Name));
    const params = this.OPTION(() => {
      this.CONSUME(sign.openParen);
      const names = this.SUBRULE(this.names);
      this.CONSUME(sign.closeParen, { ERR_MSG: "`,` or `)`" });
      return names;
    });
    this.CONSUME(sign.equals);
    return { type: "def", name, params: params ?? [], body: this.SUBRULE(this.expression) };
  });

  private readonly log: Rule<DeclarationShape> = this.RULE("log", (): DeclarationShape => {
    const { image } = this.OR([{ ALT: () => this.CONSUME(keyword.log) }, { ALT: () => this.CONSUME(keyword.journal) }]);
    const name = wordOf(this.CONSUME(t.Name));
    this.CONSUME(keyword.in);
    const globs: Expr[] = [];
    this.AT_LEAST_ONE_SEP2({
      SEP: sign.comma,
      DEF: () => globs.push(this.SUBRULE2(this.postfix)),
      ERR_MSG: "a string",
    });
    this.OR2({
      DEF: [{ ALT: () => this.CONSUME(keyword.matches) }, { ALT: () => this.CONSUME(keyword.contains) }],
      ERR_MSG: "`matches` or `contains`",
    });
    const tests: Expr[] = [];
    this.AT_LEAST_ONE_SEP({
      SEP: keyword.and,
      DEF: () => tests.push(this.SUBRULE(this.postfix)),
      ERR_MSG: "a `pattern`, a string or a list of strings",
    });
    return { type: "log", source: image === "log" ? "pod" : "journal", name, globs, tests };
  });

  private readonly rule: Rule<DeclarationShape> = this.RULE("rule", (): DeclarationShape => {
    this.CONSUME(keyword.rule);
    const id = this.SUBRULE(this.string);
    this.CONSUME(sign.openBrace);
    const fields = this.SUBRULE(this.fields);
    const queries = [this.SUBRULE(this.query)];
    this.MANY(() => {
      const { image } = this.OR([
        { ALT: () => this.CONSUME(keyword.also) },
        { ALT: () => this.CONSUME(keyword.otherwise) },
      ]);
      queries.push({ ...this.SUBRULE2(this.query), fallback: image === "otherwise" });
    });
    const links: LinkSyntax[] = [];
    const effects: EffectSyntax[] = [];
    this.MANY2(() =>
      this.OR2([
        { ALT: () => links.push(this.SUBRULE(this.link)) },
        { ALT: () => effects.push(this.SUBRULE(this.effect)) },
      ]),
    );
    this.CONSUME(sign.closeBrace, {
      ERR_MSG: "`report`, `also`, `otherwise`, `breaks`, `shows as`, `causes`, `caused by` or `}`",
    });
    return { type: "rule", id, fields, queries, links, effects };
  });

  private readonly fields: Rule<Field[]> = this.RULE("fields", (): Field[] => {
    const fields: Field[] = [];
    const bareWords = (): Expr[] => {
      const names = this.SUBRULE(this.names);
      return this.ACTION(() => names.map(({ text, ...span }): Expr => ({ type: "literal", value: text, ...span })));
    };
    this.MANY({
      GATE: () => this.LA(2).tokenType === sign.colon || `${this.LA(1).image} ${this.LA(2).image}` === "quiet during",
      DEF: () => {
        const start = this.nextOffset();
        const words = [this.CONSUME(t.Name).image, this.OPTION(() => this.CONSUME2(t.Name).image) ?? []].flat();
        const name = this.spanned(start, { text: words.join(" ") });
        this.CONSUME(sign.colon);
        const DEF = [{ ALT: () => this.SUBRULE(this.strings) }, { ALT: bareWords }];
        fields.push({ name, values: this.OR({ DEF, ERR_MSG: "a string" }) });
      },
    });
    return fields;
  });

  private readonly query: Rule<QuerySyntax> = this.RULE("query", (): QuerySyntax => {
    const query: QuerySyntax = { fallback: false, clauses: [], began: [], cited: [], reports: [] };
    this.MANY(() => query.clauses.push(this.SUBRULE(this.clause)));
    this.MANY2(() => {
      const { image } = this.OR([
        { ALT: () => this.CONSUME(keyword.began) },
        { ALT: () => this.CONSUME(keyword.cite) },
      ]);
      (image === "began" ? query.began : query.cited).push(this.SUBRULE(this.expression));
    });
    this.AT_LEAST_ONE({
      DEF: () => query.reports.push(this.SUBRULE(this.report)),
      ERR_MSG:
        "`for`, `let`, `where`, `unless`, `lasted`, `recent`, `group by` or `sequence`; then `began` or `cite`; then `report`",
    });
    return query;
  });

  private readonly clause: Rule<Clause> = this.RULE("clause", (): Clause => {
    const start = this.nextOffset();
    const forClause = (): ClauseShape => {
      this.CONSUME(keyword.for);
      const variable = wordOf(this.CONSUME(t.Name));
      this.CONSUME(keyword.in);
      return { type: "for", variable, source: this.SUBRULE(this.expression) };
    };
    const letClause = (): ClauseShape => {
      this.CONSUME(keyword.let);
      const variable = wordOf(this.CONSUME2(t.Name));
      this.CONSUME(sign.equals);
      return { type: "let", variable, value: this.SUBRULE2(this.expression) };
    };
    const unless = (): ClauseShape => {
      this.CONSUME(keyword.unless);
      const operand = this.SUBRULE3(this.expression);
      return { type: "where", condition: this.spanned(start, { type: "not", operand, lenient: true } as const) };
    };
    const lasted = (): ClauseShape => {
      this.CONSUME(keyword.lasted);
      const span = this.SUBRULE4(this.expression);
      this.CONSUME(keyword.since);
      return { type: "lasted", span, time: this.SUBRULE5(this.expression) };
    };
    const recent = (): ClauseShape => {
      this.CONSUME(keyword.recent);
      const span = this.SUBRULE6(this.expression);
      this.CONSUME(keyword.at);
      return { type: "recent", span, time: this.SUBRULE7(this.expression) };
    };
    const shape = this.OR<ClauseShape>([
      { ALT: forClause },
      { ALT: letClause },
      { ALT: () => ({ type: "where", condition: this.SUBRULE(this.condition) }) },
      { ALT: unless },
      { ALT: lasted },
      { ALT: recent },
      { ALT: () => this.SUBRULE(this.group) },
      { ALT: () => this.SUBRULE(this.sequence) },
    ]);
    return this.spanned(start, shape);
  });

  private readonly group: Rule<ClauseShape> = this.RULE("group", (): ClauseShape => {
    const keys: { variable: Word; value: Expr }[] = [];
    const key = (): void => {
      const variable = wordOf(this.CONSUME(t.Name));
      const value = this.OPTION(() => {
        this.CONSUME(sign.equals);
        return this.SUBRULE(this.expression);
      });
      const itself = this.spanned(variable.start, { type: "name", name: variable.text, args: null } as const);
      keys.push({ variable, value: value ?? itself });
    };
    this.CONSUME(keyword.group);
    this.OPTION2(() => {
      this.CONSUME(keyword.by);
      this.AT_LEAST_ONE_SEP({ SEP: sign.comma, DEF: key, ERR_MSG: "a name, or `name = value`" });
    });
    return { type: "group", keys };
  });

  private readonly sequence: Rule<ClauseShape> = this.RULE("sequence", (): ClauseShape => {
    this.CONSUME(keyword.sequence);
    this.CONSUME(keyword.within);
    const window = parseDuration(this.CONSUME(t.Duration).image) ?? 0;
    this.CONSUME(sign.openBrace);
    this.CONSUME(keyword.start);
    const steps = [this.SUBRULE(this.step)];
    this.MANY(() => {
      const { image } = this.OR([
        { ALT: () => this.CONSUME(keyword.thenKeyword) },
        { ALT: () => this.CONSUME(keyword.no) },
      ]);
      steps.push({ ...this.SUBRULE2(this.step), absent: image === "no" });
    });
    this.CONSUME(sign.closeBrace, { ERR_MSG: "`then`, `no` or `}`" });
    return { type: "sequence", window, steps };
  });

  private readonly step: Rule<Step> = this.RULE("step", (): Step => {
    const variable = wordOf(this.CONSUME(t.Name));
    this.CONSUME(keyword.in);
    const source = this.SUBRULE(this.expression);
    return { absent: false, variable, source, condition: this.OPTION(() => this.SUBRULE(this.condition)) ?? null };
  });

  private readonly report: Rule<ReportSyntax> = this.RULE("report", (): ReportSyntax => {
    const start = this.CONSUME(keyword.report).startOffset;
    const severity = this.OPTION(() => wordOf(this.CONSUME(t.Severity))) ?? null;
    const status = this.OPTION2(() => wordOf(this.CONSUME(t.Status))) ?? null;
    const subject = this.SUBRULE(this.expression);
    const condition = this.OPTION3(() => this.SUBRULE(this.condition)) ?? null;
    const grades: GradeSyntax[] = [];
    this.MANY(() => {
      this.CONSUME(sign.comma);
      grades.push({
        severity: wordOf(this.CONSUME2(t.Severity, { ERR_MSG: "`critical`, `warning` or `info`" })),
        status: this.OPTION4(() => wordOf(this.CONSUME2(t.Status))) ?? null,
        condition: this.SUBRULE2(this.condition),
      });
    });
    this.CONSUME(sign.colon, { ERR_MSG: '`:`, as in `report warning node: "message"`' });
    const head = this.spanned(start, { severity, status, subject, condition, grades });
    return { ...head, message: this.SUBRULE(this.string), fields: this.SUBRULE(this.fields) };
  });

  private readonly link: Rule<LinkSyntax> = this.RULE("link", (): LinkSyntax => {
    const causes = (): LinkSyntax["direction"] => {
      this.CONSUME(keyword.causes);
      return "causes";
    };
    const causedBy = (): LinkSyntax["direction"] => {
      this.CONSUME(keyword.caused);
      this.CONSUME(keyword.by);
      return "caused by";
    };
    const direction = this.OR([{ ALT: causes }, { ALT: causedBy }]);
    const rules = this.SUBRULE(this.strings);
    const via = this.OPTION(() => {
      this.CONSUME(keyword.via);
      return this.SUBRULE(this.names);
    });
    return { direction, rules, via: via ?? [], condition: this.OPTION2(() => this.SUBRULE(this.condition)) ?? null };
  });
}
