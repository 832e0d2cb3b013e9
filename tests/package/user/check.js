// Assertions for Node and browsers alike.

/** Unlike plain JSON, this tells undefined from null, and a Map from an empty object. */
function show(value) {
  const mark = (_, part) => (part === undefined || part instanceof Map ? `<${part}>` : part);
  return JSON.stringify(value, mark);
}

export function same(actual, expected) {
  if (show(actual) !== show(expected)) throw new Error(`${show(actual)} is not ${show(expected)}`);
}

/** The message of the plain Error that `work` throws. A panic would be a RuntimeError. */
export function thrown(work) {
  try {
    work();
  } catch (error) {
    if (error?.constructor === Error) return error.message;
    throw error;
  }
  throw new Error(`${work} did not throw`);
}
