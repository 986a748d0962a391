import { connect } from '../../local/control/connection';

const LOOK_EVERY_MS = 10_000;

/**
 * Publishes the site, as a deploy does, and then runs the function that republishes it more often
 * than its schedule would: here a build takes seconds and costs nothing. Returns how to stop that.
 */
export async function keepPublished(dataFolder: string, isRestoring: boolean): Promise<() => void> {
  const { control } = await connect(dataFolder);
  const look = () =>
    control('runSchedule', 'publish').catch((error: Error) => console.error(error.message));
  if (!isRestoring) {
    // The first look notes the content, and the second that it is published.
    await look();
    await control('release');
    await look();
  }
  const timer = setInterval(() => void look(), LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
