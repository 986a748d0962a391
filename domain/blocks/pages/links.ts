import { banner, blocksOf, ending } from '../block';

export const LINKS_PAGE = blocksOf('links', {
  banner: banner(
    'Links & Services',
    'Wann ist Ebbe, wann geht die Fähre, und wer hilft im Notfall?',
    'hafen',
  ),
  directory: { label: 'Liste der Links' },
  emergency: { title: 'Im Notfall', text: '', keepsTitle: true },
  ending: ending(
    'Noch auf der Suche nach Ideen?',
    'Was sich bei Sonne und bei Regen lohnt, haben wir in den Urlaubstipps gesammelt.',
  ),
});
