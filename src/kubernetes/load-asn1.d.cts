/** What is used of the library's tree. The package has no types. */
export interface DerElement {
  tag: { tagNumber: number };
  length: number;
  sub: DerElement[] | null;
  posContent(): number;
}

export function decodeDer(der: Uint8Array): DerElement;
