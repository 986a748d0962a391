/** What differs between deployments. None of it is secret: the browser's bundle holds it too. */
export interface DeployConfig {
  /** Where the site is served, without a closing slash. */
  siteAddress: string;
  /** The domain that SES sends from. */
  mailDomain: string;
  /** Who is told when a function fails. No branch deploys without it. */
  alarmAddress?: string;
  /** A Bedrock inference profile that adds its opinion to the fraud rules. */
  fraudModel?: string;
  /** The origin of a Plausible-compatible analytics service. */
  analyticsHost?: string;
}

export const config: DeployConfig = {
  siteAddress: 'https://www.example.org',
  mailDomain: 'example.org',
};

/** Where `npm run dev:sandbox` serves the site, and so where a sandbox's links lead. */
export const SANDBOX_ADDRESS = 'http://localhost:5173';
