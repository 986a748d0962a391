/** The stored JSON text as a list. Anything else is logged and shown as no points. */
export function readPoints(json: string | null | undefined): string[] {
  try {
    const points: unknown = JSON.parse(json || '[]');
    if (!Array.isArray(points)) throw new TypeError('Not a list');
    return points.filter((point) => typeof point === 'string');
  } catch (error) {
    console.warn('The points of a holiday tip are not a JSON list.', error);
    return [];
  }
}

export const storedPoints = (points: readonly string[] | null): string | null =>
  points?.length ? JSON.stringify(points) : null;
