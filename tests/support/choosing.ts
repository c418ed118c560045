/** The command that takes an offer, with its first valid set or its least amount. */
export function choosing({ id, pick, sets, amount }) {
  return { type: 'choose', offer: id, cards: sets?.[0] ?? pick?.cards.slice(0, pick.min), amount: amount?.min };
}
