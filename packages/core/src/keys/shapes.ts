/** Numbers the shapes of records, so that a key holds one number in place of its fields' names. */
import { notComparable } from './content';

/** A class, and the names of an instance's fields in the order in which their values are written. */
interface Shape {
  readonly id: number;
  readonly names: readonly string[];
  /** Undefined for a plain record. */
  readonly prototype: object | undefined;
}

const MOST_CHILDREN = 64;
const PRIVATE_FIELD = /[\s{;}/](#[\p{ID_Continue}$]+)\s*(?=[=;}\n])/gu;

/** A node of a trie of field names. Following a record's names from the root finds its shape, and makes no garbage. */
class FieldPath {
  shape: Shape | undefined = undefined;
  /** The shape's id, if the names that lead here are in the shape's order. */
  idIfInOrder = -1;
  private child: FieldPath | undefined = undefined;
  private sibling: FieldPath | undefined = undefined;

  constructor(private readonly name = '') {}

  after(name: string): FieldPath {
    const { child } = this;
    return child !== undefined && child.name === name ? child : this.laterChild(name);
  }

  private laterChild(name: string): FieldPath {
    let child = (this.child ??= new FieldPath(name));
    for (let passed = 1; child.name !== name; passed++) {
      // A dictionary can bring any number of names, and a short list keeps the search quick.
      if (passed === MOST_CHILDREN) return new FieldPath(name);
      child = child.sibling ??= new FieldPath(name);
    }
    return child;
  }
}

export class Shapes {
  readonly all: Shape[] = [];
  readonly plainRoot = new FieldPath();
  /** So far, each shape has been met by one path. */
  hasOneOrder = true;
  hasMetPoint = false;
  private classRoots: Map<object, FieldPath> | undefined = undefined;
  private bySortedNames: Map<string, Shape[]> | undefined = undefined;

  /** The first order in which some names come is their shape's order. */
  of(record: object, prototype: object | undefined): Shape {
    let path = prototype ? this.rootOf(prototype) : this.plainRoot;
    for (const name in record) path = path.after(name);
    if (path.shape) return path.shape;

    const names: string[] = [];
    for (const name in record) names.push(name);
    if (prototype && names.length === 0)
      throw notComparable(`${nameOf(prototype)}, which has no public fields`);
    const sorted = JSON.stringify(names.toSorted());
    const alike = (this.bySortedNames ??= new Map<string, Shape[]>()).get(sorted) ?? [];
    path.shape = alike.find((other) => other.prototype === prototype);
    if (path.shape) {
      this.hasOneOrder = false;
      return path.shape;
    }
    // Whether `new Spot(1, 2)` is meant to be `{ x: 1, y: 2 }` cannot be known.
    if (alike.length > 0 && !(prototype && alike[0].prototype))
      throw notComparable(`${nameOf(prototype ?? alike[0].prototype)} beside a record with the same fields`);
    path.shape = { id: this.all.length, names, prototype };
    path.idIfInOrder = this.all.push(path.shape) - 1;
    if (!prototype && sorted === '["x","y"]') this.hasMetPoint = true;
    this.bySortedNames.set(sorted, [...alike, path.shape]);
    return path.shape;
  }

  /** Refuses a class whose instances may differ in something that cannot be read. */
  private rootOf(prototype: object): FieldPath {
    let root = (this.classRoots ??= new Map<object, FieldPath>()).get(prototype);
    if (root) return root;
    for (let at = prototype; Object.getPrototypeOf(at); at = Object.getPrototypeOf(at)) {
      const source = String(at.constructor);
      if (source.includes('[native code]') || hasPrivateField(source))
        throw notComparable(`${nameOf(prototype)}, which has fields that are not public`);
    }
    this.classRoots.set(prototype, (root = new FieldPath()));
    return root;
  }
}

/** Only its source shows that: a `#name` that is declared, and also used. */
function hasPrivateField(source: string): boolean {
  return [...source.matchAll(PRIVATE_FIELD)].some(([, name]) => source.includes(`.${name}`));
}

function nameOf(prototype: object | undefined): string {
  return `an instance of ${prototype?.constructor?.name || 'a class'}`;
}
