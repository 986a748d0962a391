/** A variable that the function's `needs` should have provided. */
export function environment(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: declare the need in the function's resource.ts`);
  return value;
}
