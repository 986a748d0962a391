import type { Stay } from '../days/day';
import type { Party } from '../stays/party';
import { linesTotal, priceLines, type PriceLine } from '../pricing/price-lines';
import type { Tariff } from '../pricing/tariff';
import type { PublicSettings } from '../settings/public-settings';

const isExtraGuest = ({ kind }: PriceLine) => kind === 'EXTRA_GUEST';

/**
 * The offered lines for the ages that the guest states. Only the charge for further guests can
 * change, and only where the ages change it: the nights and an agreed price stay as offered.
 */
export function repriceForAges(
  offered: Stay & Party & { lines: readonly PriceLine[] },
  childAges: readonly number[],
  tariffs: readonly Tariff[],
  rules: PublicSettings['stay'],
): PriceLine[] {
  const extras = (party: Party) => priceLines(offered, party, tariffs, rules)?.filter(isExtraGuest);
  const [before, after] = [extras(offered), extras({ guests: offered.guests, childAges })];
  const isAgreed = offered.lines.some(({ kind }) => kind === 'AGREED');
  if (isAgreed || !before || !after || linesTotal(before) === linesTotal(after)) {
    return [...offered.lines];
  }
  return [...offered.lines.filter((line) => !isExtraGuest(line)), ...after];
}
