// The language server for .rule files. It speaks over the two streams that it is given, and never opens a socket.
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type CompletionItem,
  createConnection,
  type Diagnostic,
  DiagnosticSeverity,
  type Location,
  type MessageReader,
  type MessageWriter,
  Range,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node.js";
import { TextDocument } from "vscode-languageserver-textdocument";
import { UserError } from "../base/user-error.ts";
import type { Diagnostic as Mistake } from "../lang/diagnostics.ts";
import { TOOL } from "../result/tool.ts";
import { checkFile, type OpenTexts, placeOf } from "./check-file.ts";
import { completionsAt } from "./completion.ts";
import { type Meaning, meaningAt } from "./meaning.ts";

/** How long typing must pause before the files are checked, in milliseconds. */
const PAUSE = 150;

/** A file that was never saved has no path, and gets one in a folder that does not exist. */
const placeOfUri = (uri: string): string =>
  placeOf(uri.startsWith("file:") ? fileURLToPath(uri) : `/unsaved/${encodeURIComponent(uri)}`);

/** As a file is read from disk. Lines and columns stay the same, though offsets do not. */
const plainText = (document: TextDocument): string =>
  document
    .getText()
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff/, " ");

const linesOf = (text: string): TextDocument => TextDocument.create("", "rule", 0, text);

function diagnosticOf(
  { code, message, hint, line, column, length }: Mistake,
  severity: DiagnosticSeverity,
): Diagnostic {
  const range = Range.create(line - 1, column - 1, line - 1, column - 1 + length);
  return { range, severity, code, source: TOOL.name, message: hint ? `${message}\n${hint}` : message };
}

function diagnosticsOf(place: string, open: OpenTexts): Diagnostic[] {
  try {
    const { errors, warnings } = checkFile(place, open);
    return [
      ...errors.map((one) => diagnosticOf(one, DiagnosticSeverity.Error)),
      ...warnings.map((one) => diagnosticOf(one, DiagnosticSeverity.Warning)),
    ];
  } catch (error) {
    const message = error instanceof UserError ? error.message : `this file could not be checked: ${error}`;
    return [{ range: Range.create(0, 0, 0, 1), severity: DiagnosticSeverity.Error, source: TOOL.name, message }];
  }
}

/** Given streams, the library ends the process when the input ends. */
export function serve(
  input: NodeJS.ReadableStream | MessageReader,
  output: NodeJS.WritableStream | MessageWriter,
): void {
  const connection = createConnection(input as MessageReader, output as MessageWriter);
  const documents = new TextDocuments(TextDocument);
  const openTexts = (): OpenTexts => new Map(documents.all().map((one) => [placeOfUri(one.uri), plainText(one)]));

  // A change to one file can break another, so all that are open are checked.
  let timer: NodeJS.Timeout | undefined;
  const checkSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const open = openTexts();
      for (const { uri, version } of documents.all())
        void connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(placeOfUri(uri), open) });
    }, PAUSE);
  };
  documents.onDidChangeContent(checkSoon);
  documents.onDidSave(checkSoon);
  documents.onDidClose(({ document }) => {
    void connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
    checkSoon();
  });

  const cursorOf = ({ textDocument, position }: TextDocumentPositionParams): [string, OpenTexts, number] => {
    const [place, open] = [placeOfUri(textDocument.uri), openTexts()];
    return [place, open, linesOf(open.get(place) ?? "").offsetAt(position)];
  };
  const meaningFor = (params: TextDocumentPositionParams): Meaning | null => {
    const [place, open, offset] = cursorOf(params);
    return meaningAt(checkFile(place, open), offset);
  };

  connection.onInitialize(() => ({
    serverInfo: TOOL,
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      completionProvider: { triggerCharacters: ["."] },
      hoverProvider: true,
      definitionProvider: true,
    },
  }));
  connection.onCompletion((params): CompletionItem[] => {
    const { items, replaces } = completionsAt(...cursorOf(params));
    const { line, character } = params.position;
    const range = Range.create(line, character - replaces, line, character);
    return items.map((item) => ({ ...item, textEdit: { range, newText: item.label } }));
  });
  connection.onHover((params) => {
    const meaning = meaningFor(params);
    return meaning && { contents: { kind: "markdown", value: meaning.markdown } };
  });
  connection.onDefinition((params): Location | null => {
    const declared = meaningFor(params)?.declared;
    if (!declared?.file.place) return null;
    const { place, text } = declared.file;
    const uri = documents.keys().find((one) => placeOfUri(one) === place) ?? pathToFileURL(place).href;
    const lines = linesOf(text);
    return { uri, range: { start: lines.positionAt(declared.start), end: lines.positionAt(declared.end) } };
  });
  documents.listen(connection);
  connection.listen();
}
