/** A fault of ours must never reach the runner. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

type Method = (...args: never[]) => unknown;
type MethodNames<Owner> = { [Name in keyof Owner]-?: Owner[Name] extends Method ? Name : never }[keyof Owner];
type ArgumentsOf<Member> = Member extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Member> = Member extends (...args: never[]) => infer Result ? Result : never;

interface Advice<Owner, Member> {
  /** May change the list of arguments. */
  before?(self: Owner, args: ArgumentsOf<Member>): void;
  /** Gets the result, which is awaited if it is a promise, and may change it in place. */
  after?(self: Owner, result: Awaited<ResultOf<Member>>, args: ArgumentsOf<Member>): void;
  failed?(self: Owner, error: unknown): void;
}

/** Watches the calls of a method, which returns and throws as it did. Throws if there is no such method. */
export function watchMethod<Owner extends object, Name extends MethodNames<Owner>>(
  owner: Owner,
  name: Name,
  advice: Advice<Owner, Owner[Name]>,
): void {
  const original: unknown = owner[name];
  if (typeof original !== 'function') throw new TypeError(`${String(name)} is not a method.`);

  function watched(this: Owner, ...args: ArgumentsOf<Owner[Name]>): unknown {
    const after = (result: unknown): unknown => {
      quietly(() => advice.after?.(this, result as Awaited<ResultOf<Owner[Name]>>, args));
      return result;
    };
    const failed = (error: unknown): never => {
      quietly(() => advice.failed?.(this, error));
      throw error;
    };
    quietly(() => advice.before?.(this, args));
    if (!advice.after && !advice.failed) return Reflect.apply(original as Method, this, args);
    const result: unknown = Reflect.apply(original as Method, this, args);
    return result instanceof Promise ? result.then(after, failed) : after(result);
  }
  Object.defineProperty(owner, name, { value: watched, writable: true, configurable: true });
}
