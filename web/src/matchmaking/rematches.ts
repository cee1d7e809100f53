// The player's rematch offers. The server keeps them through a reload, and the page remembers which matches to ask about.
import { Rematches } from '../client';
import { connection } from '../state/session';
import { persistedStore, textsIn } from '../state/storage';

export const rematches = new Rematches(connection);

const offered = persistedStore('rematches', ({ ids }) => ({ ids: textsIn(ids) }));

rematches.offers.subscribe((offers) => {
  // The offers are also dropped at a disconnect, when they may still stand.
  if (connection.status.value === 'online') offered.set({ ids: [...offers.keys()] });
});

connection.welcome.subscribe((welcome) => {
  if (welcome?.token) for (const id of offered.value.ids) rematches.refresh(id);
});
