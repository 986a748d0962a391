export const panel = (page, name) =>
  page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
export const setting = async (backend, id) =>
  JSON.parse((await backend.visitor.call('getBookingConfig', { id })).settingValue);
export const tariffsNamed = async (backend, name) =>
  (await backend.visitor.list('listPricingConfigs')).filter((tariff) => tariff.name === name);
