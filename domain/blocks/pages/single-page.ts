import { blocksOf } from '../block';

export const SINGLE_PAGE = blocksOf('single-page', {
  pictures: { title: 'Ein erster Eindruck', text: '' },
  write: { title: 'Schreiben Sie uns', text: '', keepsTitle: true },
});
