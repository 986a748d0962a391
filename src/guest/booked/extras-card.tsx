import { Fragment } from 'react';
import type { GuestPage } from '#domain/offers/guest-page';
import { Card, Small } from '../parts/card';
import { ChangeServing } from './change-serving';
import { MenuItem } from './menu-item';
import { OrderList } from './order-list';

export function ExtrasCard({ token, page }: { token: string; page: GuestPage }) {
  const { menu, orders } = page;
  if (menu.length === 0 && orders.length === 0) return null;
  const categories = [...new Set(menu.map(({ category }) => category))];
  return (
    <Card title="Frühstück und Extras">
      <Small>Was Sie hier bestellen, kommt zu Ihrer Buchung hinzu.</Small>
      {orders.length > 0 && <OrderList token={token} orders={orders} />}
      <ChangeServing token={token} page={page} />
      {categories.map((category) => (
        <Fragment key={category}>
          <h3>{category}</h3>
          <div>
            {menu
              .filter((item) => item.category === category)
              .map((item) => (
                <MenuItem key={item.id} token={token} item={item} page={page} />
              ))}
          </div>
        </Fragment>
      ))}
    </Card>
  );
}
