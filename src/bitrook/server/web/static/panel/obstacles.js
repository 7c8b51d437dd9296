// Why a button is greyed out, by its id. The answer is empty if it is not.

export const OBSTACLES = {
  "offer-takeback": (game, color) => {
    if (game.takeback_offer) return "Answer your opponent's request for a takeback first.";
    const hasMoved = game.ply > (game.turn === color ? 1 : 0);
    return hasMoved ? "" : "You have no move to take back yet.";
  },
  "offer-draw": (game, color) => {
    if (!game.may_agree_draw) return "A draw can be agreed once both sides have moved.";
    if (game.draw_offer === color) return "You have already offered a draw.";
    return game.draw_offer ? "Answer your opponent's offer of a draw first." : "";
  },
};
