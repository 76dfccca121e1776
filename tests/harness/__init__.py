"""Real servers, and scripted players to use them."""
