import { english, msg, type Message } from '@rollbook/messages';

/** A name for each seat that tells it from the others: two "Computer"s become "Computer 1" and "Computer 2". */
export function seatLabels(
  names: readonly (string | null)[],
  say: (message: Message) => string = english,
): string[] {
  const labels = names.map((name, seat) => {
    if (name === null) return say(msg('Seat {seat}', { seat: seat + 1 }));
    const namesakes = names.flatMap((other, index) => (other === name ? [index] : []));
    return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seat) + 1}` : name;
  });
  // A player may really be called "Computer 1" or "Seat 2".
  return new Set(labels).size === labels.length
    ? labels
    : names.map((name, seat) =>
        say(msg('{name} (seat {seat})', { name: name ?? msg('Open'), seat: seat + 1 })),
      );
}
