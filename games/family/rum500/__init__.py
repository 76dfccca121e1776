"""500 Rum: cards score for whoever lays them, and a player may dig into the pile."""
