import { textOf } from '../bytes.ts';
import { certainly, type Read } from '../reader.ts';
import { decodeLink, LINK } from '../saved/link.ts';

/** A link, alone or inside a message or an embed's code. */
export const read: Read = async (bytes) => certainly([await decodeLink(LINK.exec(textOf(bytes))![1])]);
