// The lag of this page's connection.
import { LagMeter } from '../client';
import { connection } from './session';

export const lagMeter = new LagMeter(connection);
