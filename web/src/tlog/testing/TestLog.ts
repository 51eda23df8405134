import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import type { LogSource } from '../follow';

const sha256 = (...parts: (Uint8Array | string)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();

/** Signs notes with Node's own Ed25519, so that the code under test does not check itself. */
export class Signer {
  private readonly pair = generateKeyPairSync('ed25519');
  readonly publicKey = new Uint8Array(
    this.pair.publicKey.export({ type: 'spki', format: 'der' }).subarray(-32),
  );
  private readonly typedKey = Buffer.from([1, ...this.publicKey]);

  private id(name: string) {
    return sha256(`${name}\n`, this.typedKey).subarray(0, 4);
  }

  verifierKey(name: string) {
    return `${name}+${this.id(name).toString('hex')}+${this.typedKey.toString('base64')}`;
  }

  sign(text: string, name = 'forja/first') {
    const signature = sign(null, Buffer.from(text), this.pair.privateKey);
    return `${text}\n— ${name} ${Buffer.concat([this.id(name), signature]).toString('base64')}\n`;
  }
}

/** A log in memory, written straight from RFC 6962's definitions. */
export class TestLog implements LogSource {
  private leaves: Buffer[] = [];
  private readonly roots = new Map<string, Buffer>();
  private statements: string[] = [];

  constructor(
    readonly signer = new Signer(),
    public origin = 'forja/first',
  ) {}

  /** A leaf is the hash of a text, as for a receipt. */
  add(...texts: string[]) {
    for (const text of texts) this.leaves.push(sha256(Buffer.of(0), sha256(text)));
    return this;
  }

  growTo(size: number, label = 'entry') {
    while (this.leaves.length < size) this.add(`${label} ${this.leaves.length}`);
    return this;
  }

  cutTo(size: number) {
    this.leaves = this.leaves.slice(0, size);
    this.roots.clear();
    return this;
  }

  /** `admitted` is how far the statement says that the old origin had come. */
  restore(size: number, origin: string, admitted = this.leaves.length) {
    const previous = `${this.origin} ${admitted} ${this.root(0, admitted).toString('base64')}`;
    this.cutTo(size).origin = origin;
    const tree = `${size} ${this.root(0, size).toString('base64')}`;
    const text = `forja origin v1\norigin ${origin}\ntree ${tree}\nprevious ${previous}\n`;
    this.statements.push(this.signer.sign(text, origin));
    return this;
  }

  root(start: number, end: number): Buffer {
    if (end === start) return sha256();
    if (end - start === 1) return this.leaves[start] as Buffer;
    const middle = start + 2 ** (31 - Math.clz32(end - start - 1));
    const root =
      this.roots.get(`${start} ${end}`) ??
      sha256(Buffer.of(1), this.root(start, middle), this.root(middle, end));
    this.roots.set(`${start} ${end}`, root);
    return root;
  }

  tree(size = this.leaves.length) {
    return { size, root: this.root(0, size) };
  }

  path(index: number, start = 0, end = this.leaves.length): string[] {
    if (end - start === 1) return [];
    const middle = start + 2 ** (31 - Math.clz32(end - start - 1));
    return index < middle
      ? [...this.path(index, start, middle), this.root(middle, end).toString('base64')]
      : [...this.path(index, middle, end), this.root(start, middle).toString('base64')];
  }

  signed(size = this.leaves.length) {
    const root = this.root(0, size).toString('base64');
    return this.signer.sign(`${this.origin}\n${size}\n${root}\n`, this.origin);
  }

  key = () => Promise.resolve(this.signer.verifierKey(this.origin));
  checkpoint = () => Promise.resolve(this.signed());
  originStatements = () => Promise.resolve(this.statements);
  outwaitCaches = () => Promise.resolve();

  tile: LogSource['tile'] = (path) => {
    const [, level, digits = '', width = '256'] = /^(\d+)\/(.+?)(?:\.p\/(\d+))?$/.exec(path) ?? [];
    const first = Number(digits.replace(/\D/g, '')) * 256;
    const span = 256 ** Number(level);
    if ((first + Number(width)) * span > this.leaves.length) return Promise.resolve(undefined);
    const hashes = Array.from({ length: Number(width) }, (_, at) =>
      this.root((first + at) * span, (first + at + 1) * span),
    );
    return Promise.resolve(Buffer.concat(hashes));
  };
}
