// What a game whose melds belong to sides adds to the page. It runs before main.js, so that its
// cards are in place before anything points at them or flies to them.

import "./tile_cards.js";
import "./hand.js";
import "./aside.js";
import "./stacks.js";
import "./fit.js";
import "./bands.js";
