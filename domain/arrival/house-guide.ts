import { z } from 'zod';
import { line, text } from '../input/fields';
import { blankOr } from '../settings/setting-fields';

export const MAX_GUIDE_SECTIONS = 20;

export interface GuideSection {
  title: string;
  text: string;
}

export interface Wifi {
  wifiName: string;
  /** Empty for an open network. */
  wifiPassword: string;
}

/** Not tidied like other text: two spaces within a name or password are a part of it. */
const exactly = (max: number, message: string) => z.string().trim().max(max, message);

export const houseFields = {
  wifiName: blankOr(exactly(32, 'Der Name eines WLANs hat höchstens 32 Zeichen.')),
  wifiPassword: blankOr(
    exactly(64, 'Ein WLAN-Passwort hat höchstens 64 Zeichen.').min(
      8,
      'Ein WLAN-Passwort hat mindestens 8 Zeichen.',
    ),
  ),
  houseGuide: z
    .array(z.object({ title: line('Überschrift', 80), text: text('Text', 2000) }))
    .max(MAX_GUIDE_SECTIONS, `Die Hausmappe hat höchstens ${MAX_GUIDE_SECTIONS} Abschnitte.`),
};

const escaped = (value: string) => value.replace(/[\\;,":]/g, '\\$&');

/** What a phone's camera takes for a network to join. `WPA` stands for its successors too. */
export function wifiPayload({ wifiName, wifiPassword }: Wifi): string {
  const name = `S:${escaped(wifiName)};`;
  return wifiPassword ? `WIFI:T:WPA;${name}P:${escaped(wifiPassword)};;` : `WIFI:T:nopass;${name};`;
}

/** Key and Wi-Fi, for a mail. */
export const accessText = (house: Wifi & { accessInformation: string }): string =>
  [
    house.accessInformation,
    house.wifiName && `WLAN: ${house.wifiName}`,
    house.wifiPassword && `WLAN-Passwort: ${house.wifiPassword}`,
  ]
    .filter(Boolean)
    .join('\n');
